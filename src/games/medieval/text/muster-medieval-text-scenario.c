#include "core/muster-text.h"
#include "games/medieval/text/muster-medieval-text-lines.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;
  guint line;
  int ratings[MUSTER_MAX_RATINGS];
} Side;

typedef struct
{
  MusterProfile profile;
  int side;
  guint line;
} Row;

typedef struct
{
  MusterReading *reading;
  MusterPart part;
  MusterHeading heading;
  int set; /* or MUSTER_UNKNOWN */
  Side sides[MUSTER_N_SIDES];
  int n_sides;
  const Line *beginner; /* that names the side, or NULL */
  GArray *rows;
} Scenario;

static void
open_side (Scenario *self, const char *name, guint line)
{
  static MusterPattern words = { "^[#\\s*]*+(.+?)[\\s*:]*$" };
  MusterCaptures match;

  if (self->n_sides == MUSTER_N_SIDES)
    {
      muster_reading_doubt (self->reading, line, MUSTER_DOUBT_FATAL, "sides",
                            _ ("A scenario has two sides, and “%s” would be a third."), name);
      return;
    }

  if (muster_pattern_find (&words, name, &match))
    self->sides[self->n_sides].name = muster_captures_keep (&match, 1, self->reading->strings);
  self->sides[self->n_sides++].line = line;
}

static int
find_side (const Scenario *self, const char *name)
{
  g_autofree char *wanted = muster_text_to_words (name);

  for (int i = 0; i < self->n_sides; i++)
    {
      g_autofree char *own = muster_text_to_words (self->sides[i].name);

      if (g_str_equal (own, wanted) ||
          (g_str_has_prefix (wanted, "the ") && g_str_equal (own, wanted + strlen ("the "))))
        return i;
    }

  return MUSTER_UNKNOWN;
}

/* Ratings above the first side are both sides'. */
static void
read_ratings (Scenario *self, const Line *line, MusterItem *item)
{
  GString *meaning = g_string_new (line->text);
  int side = *line->text != '\0' ? find_side (self, line->text) : MUSTER_UNKNOWN;

  if (*line->text != '\0' && side == MUSTER_UNKNOWN)
    open_side (self, line->text, line->number);
  if (side == MUSTER_UNKNOWN && !line->is_for_both)
    side = self->n_sides - 1;

  for (guint i = 0; muster_medieval.ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &muster_medieval.ratings[i];

      if (line->ratings[i] > MUSTER_MAX_RATING)
        muster_reading_doubt (self->reading, line->number, MUSTER_DOUBT_FATAL, "figure",
                              _ ("%s can be at most %d."), _ (rating->name), MUSTER_MAX_RATING);
      if (line->ratings[i] == MUSTER_UNKNOWN || line->ratings[i] > MUSTER_MAX_RATING)
        continue;

      for (int each = 0; each < MUSTER_N_SIDES; each++)
        if (side < 0 || side == each)
          self->sides[each].ratings[i] = line->ratings[i];
      muster_text_join (meaning, " · ", _ (rating->name));
      if (rating->kind != MUSTER_RATING_FLAG)
        g_string_append_printf (meaning, " %d", line->ratings[i]);
    }

  item->role = MUSTER_ITEM_TOTALS;
  item->meaning = muster_reading_keep (self->reading, g_string_free (meaning, FALSE));
}

static void
read_forces (Scenario *self, const Line *line, MusterItem *item)
{
  Row row = { .side = self->n_sides - 1, .line = line->number };
  guint first = self->rows->len;
  const char *text = line->text;
  const char *rest = text;

  while (self->n_sides > 0 && self->rows->len <= MUSTER_MAX_ROWS &&
         muster_medieval_text_take_row (&text, self->reading->strings, &row.profile) &&
         row.profile.type != NULL && row.profile.count <= MUSTER_MAX_COUNT)
    {
      g_array_append_val (self->rows, row);
      rest = text;
    }

  rest += strspn (rest, " \t,;");
  if (self->n_sides == 0)
    muster_reading_doubt (
        self->reading, line->number, MUSTER_DOUBT_FATAL, "sides",
        _ ("These units have no side. Put a line such as “Side: Turks” above them."));
  else if (*rest != '\0')
    muster_reading_doubt (self->reading, line->number, MUSTER_DOUBT_FATAL, "row",
                          _ ("“%s” is not a number of units and a unit type of Medieval, such as "
                             "“3 light cavalry”."),
                          rest);
  else
    item->role = self->rows->len == first + 1 ? MUSTER_ITEM_ROW : MUSTER_ITEM_FORCES;
  item->row = first;
}

/* A side's figures with other words among them, which would else pass for the name of a side. */
static gboolean
holds_figures (const Scenario *self, const Line *line)
{
  return self->n_sides > 0 && line[-1].kind == LINE_SIDE &&
         line->ratings[MUSTER_MEDIEVAL_COMMAND] != MUSTER_UNKNOWN;
}

static void
read_figures (Scenario *self, const Line *line, MusterItem *item)
{
  Line figures = *line;

  figures.text = "";
  figures.is_for_both = FALSE;
  read_ratings (self, &figures, item);
  muster_reading_doubt (self->reading, line->number, MUSTER_DOUBT_WARNING, "rating",
                        _ ("Of this line, only the side’s figures are read."));
}

static void
read_prose (Scenario *self, const Line *line, const Line *end, MusterItem *item)
{
  const Line *next = line + 1;
  gboolean leads_side;

  while (next < end && next->kind == LINE_CLUTTER)
    next++;
  leads_side =
      next < end && (next->kind == LINE_FORCES ||
                     (next->kind == LINE_RATINGS && *next->text == '\0' && !next->is_for_both));

  if (leads_side && !g_str_has_suffix (line->text, "."))
    {
      open_side (self, line->text, line->number);
      item->role = MUSTER_ITEM_SIDE;
    }
  else if (self->heading.name == NULL && self->n_sides == 0)
    {
      muster_heading_read_title (&self->heading, line->text, self->reading->strings);
      item->role = MUSTER_ITEM_HEADER;
      item->meaning = self->heading.name != NULL ? self->heading.name : line->text;
    }
  else
    item->role = MUSTER_ITEM_REMARK;
}

static void
read_set (Scenario *self, const Line *line, MusterItem *item)
{
  static MusterPattern crusades = { "crusade" };
  static MusterPattern base = { "\\bbase\\b" };

  if (muster_pattern_find (&crusades, line->text, NULL))
    self->set = MUSTER_MEDIEVAL_CRUSADES;
  else if (muster_pattern_find (&base, line->text, NULL))
    self->set = MUSTER_MEDIEVAL_BASE;
  item->role = MUSTER_ITEM_HEADER;
}

static void
read_line (Scenario *self, const Line *line, const Line *end)
{
  MusterItem item = { MUSTER_ITEM_UNREAD, line->number, line->number, self->reading->parts->len,
                      line->text };

  if (line->kind == LINE_PROSE && holds_figures (self, line))
    read_figures (self, line, &item);
  else if (line->kind == LINE_PROSE)
    read_prose (self, line, end, &item);
  else if (line->kind == LINE_RATINGS)
    read_ratings (self, line, &item);
  else if (line->kind == LINE_FORCES)
    read_forces (self, line, &item);
  else if (line->kind == LINE_SET)
    read_set (self, line, &item);
  else if (line->kind == LINE_CLUTTER)
    item.role = MUSTER_ITEM_IGNORED;
  else if (line->kind == LINE_NOTE || line->kind == LINE_GAP)
    item.role = MUSTER_ITEM_REMARK;
  else
    item.role = line->kind == LINE_SIDE ? MUSTER_ITEM_SIDE : MUSTER_ITEM_HEADER;

  if (line->kind == LINE_SIDE)
    open_side (self, line->text, line->number);
  else if (line->kind == LINE_TITLE)
    muster_heading_read_title (&self->heading, line->text, self->reading->strings);
  else if (line->kind == LINE_SOURCE)
    muster_heading_read_source (&self->heading, line->text, self->reading->strings);
  else if (line->kind == LINE_BEGINS)
    self->beginner = line;
  g_array_append_val (self->reading->items, item);
}

static gboolean
is_in_set (const Row *row, int set)
{
  return muster_medieval.has_type (&muster_medieval.editions[set], row->profile.type);
}

static void
settle_set (Scenario *self)
{
  guint index = self->reading->parts->len;
  MusterDoubt *doubt;

  self->set = muster_reading_get_answer (self->reading, index, MUSTER_ANSWER_EDITION, self->set);
  for (guint i = 0; i < self->rows->len && self->set < 0; i++)
    for (int set = MUSTER_MEDIEVAL_BASE; set <= MUSTER_MEDIEVAL_CRUSADES; set++)
      if (!is_in_set (&g_array_index (self->rows, Row, i), !set))
        self->set = set;
  if (self->set < 0 && (self->sides[0].ratings[MUSTER_MEDIEVAL_MID_EASTERN] > 0 ||
                        self->sides[1].ratings[MUSTER_MEDIEVAL_MID_EASTERN] > 0))
    self->set = MUSTER_MEDIEVAL_CRUSADES;
  self->set = MIN (self->set, MUSTER_MEDIEVAL_CRUSADES);
  if (self->set >= 0)
    return;

  self->set = MUSTER_MEDIEVAL_BASE;
  doubt =
      muster_reading_doubt (self->reading, self->part.first_line, MUSTER_DOUBT_GUESS, "set",
                            _ ("The text does not name its rule set, and the base game is taken."));
  muster_reader_offer (self->reading, doubt, _ ("It’s Crusades"), MUSTER_ANSWER_EDITION,
                       MUSTER_MEDIEVAL_CRUSADES);
}

static void
settle_sides (Scenario *self)
{
  int side = self->beginner != NULL ? find_side (self, self->beginner->text) : MUSTER_UNKNOWN;
  int *first = &self->sides[0].ratings[MUSTER_MEDIEVAL_BEGINS];
  int *second = &self->sides[1].ratings[MUSTER_MEDIEVAL_BEGINS];

  if (side >= 0)
    self->sides[side].ratings[MUSTER_MEDIEVAL_BEGINS] = TRUE;
  if (self->n_sides < MUSTER_N_SIDES)
    muster_reading_doubt (self->reading, self->part.first_line, MUSTER_DOUBT_FATAL, "sides",
                          _ ("A scenario needs two sides. Begin each with a line such as “Side: "
                             "Turks”."));
  else if ((*first > 0) == (*second > 0))
    muster_reading_doubt (self->reading, self->sides[0].line, MUSTER_DOUBT_GUESS, "begins",
                          _ ("The text does not say which one side begins, and “%s” is taken."),
                          self->sides[0].name);

  *second = *second > 0 && *first <= 0;
  *first = !*second;
}

static void
write_side (Scenario *self, JsonObject *scenario, int index)
{
  const Side *side = &self->sides[index];
  JsonObject *json = json_object_new ();
  JsonObject *ratings;

  json_array_add_object_element (muster_json_ensure_array (scenario, "sides"), json);
  json_object_set_string_member (json, "name", side->name);
  ratings = muster_json_ensure_object (json, "ratings");
  for (guint i = 0; muster_medieval.ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &muster_medieval.ratings[i];
      int value = side->ratings[i];

      if (rating->kind == MUSTER_RATING_LISTED && value == MUSTER_UNKNOWN)
        {
          value = rating->usual;
          if (index < self->n_sides)
            muster_reading_doubt (self->reading, side->line, MUSTER_DOUBT_GUESS, "rating",
                                  _ ("The text does not give “%s” for %s, and %d is taken."),
                                  _ (rating->name), side->name, value);
        }

      if (rating->kind != MUSTER_RATING_FLAG && value != MUSTER_UNKNOWN)
        json_object_set_int_member (ratings, rating->id, value);
      else if (value > 0 && (rating->editions == 0 || rating->editions & 1U << self->set))
        json_object_set_boolean_member (ratings, rating->id, TRUE);
      else if (value > 0)
        muster_reading_doubt (self->reading, side->line, MUSTER_DOUBT_WARNING, "rating",
                              _ ("This rule set has no “%s”, so that is left out."),
                              _ (rating->name));
    }
}

static void
write_rows (Scenario *self, JsonObject *scenario)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      JsonObject *json;

      if (!is_in_set (row, self->set))
        {
          muster_reading_doubt (
              self->reading, row->line, MUSTER_DOUBT_FATAL, "type", _ ("%s has no unit type “%s”."),
              _ (muster_medieval.editions[self->set].name), _ (row->profile.type->name));
          continue;
        }

      json = muster_json_add_item (scenario, "core",
                                   muster_reader_get_row_id (self->reading, &self->part, i));
      json_object_set_string_member (json, "side", row->side == 0 ? "a" : "b");
      muster_list_json_set_row (json, &muster_medieval,
                                &(MusterPatch){ row->profile, ~(guint) MUSTER_PATCH_COST });
    }
}

gboolean
muster_medieval_text_read_scenario (MusterReading *reading,
                                    const Line *lines,
                                    guint n_lines,
                                    GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  Scenario self = { reading,
                    { .first_line = lines->number },
                    .set = MUSTER_UNKNOWN,
                    .sides = { { "A" }, { "B" } },
                    .rows = rows };
  g_autoptr (JsonObject) json = NULL;
  guint first_item = reading->items->len;

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    self.sides[0].ratings[i] = self.sides[1].ratings[i] = MUSTER_UNKNOWN;
  for (guint i = 0; i < n_lines; i++)
    read_line (&self, &lines[i], lines + n_lines);
  if (!muster_reader_check_rows (rows->len, error))
    return FALSE;
  self.part.n_rows = self.part.n_core_rows = rows->len;
  settle_set (&self);
  settle_sides (&self);

  json = muster_heading_to_json (&self.heading, reading, lines->number);
  json_object_set_string_member (json, "edition", muster_medieval.editions[self.set].id);
  json_object_remove_member (json, "ratings");
  json_object_set_array_member (json, "sides", json_array_new ());
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    write_side (&self, json, side);
  write_rows (&self, json);
  for (guint i = 0; i < n_lines; i++)
    if (g_array_index (reading->items, MusterItem, first_item + i).role == MUSTER_ITEM_REMARK)
      muster_reader_add_sentence (reading, json, lines[i].kind == LINE_GAP ? "gaps" : "notes",
                                  lines[i].text, lines[i].number);

  if (!muster_reader_make_list (&self.part, json, error))
    return FALSE;

  muster_reader_link_rows (reading, &self.part, first_item);
  g_array_append_val (reading->parts, self.part);

  return TRUE;
}
