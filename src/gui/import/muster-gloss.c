#include "gui/import/muster-gloss.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

#define CORE_GUESS "core-guess"

static const struct
{
  const char *style;
  const char *glyph;
} levels[] = {
  [MUSTER_DOUBT_REMARK] = { "put-right", "check" },
  [MUSTER_DOUBT_GUESS] = { "guess", "assumed" },
  [MUSTER_DOUBT_WARNING] = { "suspect", "warning" },
  [MUSTER_DOUBT_FATAL] = { "fatal", "close" },
};

static const struct
{
  const char *style;
  const char *caption;
} roles[] = {
  [MUSTER_ITEM_IGNORED] = { "ignored", N_ ("Left out") },
  [MUSTER_ITEM_HEADER] = { "header", N_ ("Header") },
  [MUSTER_ITEM_SECTION] = { "ignored", N_ ("Section") },
  [MUSTER_ITEM_HEADING] = { "header", N_ ("Heading") },
  [MUSTER_ITEM_TERRAIN] = { NULL, N_ ("Terrain") },
  [MUSTER_ITEM_TOTALS] = { NULL, N_ ("Totals") },
  [MUSTER_ITEM_EXTRA] = { NULL, N_ ("Extra") },
  [MUSTER_ITEM_NOTE] = { "note", N_ ("Check by hand") },
  [MUSTER_ITEM_UNREAD] = { "unread", N_ ("Not read") },
};

typedef struct
{
  MusterGlosses *glosses;
  MusterImport *import;
  const MusterReading *reading;
  GArray *doubts; /* of MusterGloss, by line */
  guint n_doubts_placed;
  const MusterOutcome *outcome; /* of the part in hand */
  guint part;
  gboolean has_dates;
  gboolean has_core_title;
  gboolean has_bonus_title;
} Glossator;

static const char *
keep (Glossator *self, char *text)
{
  g_autofree char *taken = text;

  return g_string_chunk_insert (self->glosses->strings, taken);
}

static const MusterItem *
get_item (const Glossator *self, guint index)
{
  return &g_array_index (self->reading->items, MusterItem, index);
}

static MusterGloss *
add_doubt (GArray *to, guint part, guint line, MusterDoubtLevel level, const char *text)
{
  MusterGloss gloss = {
    MUSTER_GLOSS_DOUBT,           part,         line,           line, .style = levels[level].style,
    .glyph = levels[level].glyph, .text = text, .level = level,
  };

  g_array_append_val (to, gloss);

  return &g_array_index (to, MusterGloss, to->len - 1);
}

static void
set_offer (MusterGloss *gloss, const char *offer, MusterAnswer answer)
{
  gloss->deed = offer != NULL ? MUSTER_DEED_ANSWER : MUSTER_DEED_NONE;
  gloss->offer = offer;
  gloss->answer = answer;
}

static guint
find_part (const MusterReading *reading, guint line)
{
  guint part = reading->parts->len - 1;

  while (part > 0 && muster_reading_get_part (reading, part)->first_line > line)
    part--;

  return part;
}

static void
add_readers_doubt (Glossator *self, const MusterDoubt *doubt)
{
  set_offer (add_doubt (self->doubts, find_part (self->reading, doubt->line), doubt->line,
                        doubt->level, doubt->message),
             doubt->offer, doubt->answer);
}

static void
add_amendment (Glossator *self, guint part, const MusterOutcome *outcome)
{
  GString *changes = g_string_new (NULL);
  MusterGloss *gloss;

  for (guint i = 0; i < outcome->changes->len; i++)
    muster_text_join (changes, "\n", outcome->changes->pdata[i]);

  gloss = add_doubt (self->doubts, part, outcome->part->first_line, MUSTER_DOUBT_GUESS,
                     keep (self, g_string_free (changes, FALSE)));
  gloss->glyph = "edit";
  gloss->caption = keep (
      self, g_strdup_printf (_ ("Apply the official amendment “%s”"), outcome->amendment->title));
  gloss->deed = MUSTER_DEED_TOGGLE_AMENDMENT;
  gloss->is_on = !muster_import_get_choices (self->import, part)->declines_amendment;
}

static void
add_lack_of_list (Glossator *self, guint part, const MusterOutcome *outcome)
{
  guint line = outcome->part->first_line;
  MusterGloss *gloss =
      add_doubt (self->doubts, part, line, MUSTER_DOUBT_FATAL,
                 _ ("This is a finished army, and Muster has not found its list."));

  gloss->deed = MUSTER_DEED_PASTE_LIST;
  gloss->offer = _ ("Paste the List First…");
  if (outcome->nearest != NULL)
    {
      gloss = add_doubt (self->doubts, part, line, MUSTER_DOUBT_GUESS,
                         keep (self, g_strdup_printf (_ ("The list that it is most like is “%s”."),
                                                      outcome->nearest->name)));
      gloss->deed = MUSTER_DEED_CLAIM_NEAREST;
      gloss->offer = _ ("Use That List");
    }

  set_offer (add_doubt (self->doubts, part, line, MUSTER_DOUBT_GUESS,
                        _ ("Without its list the army can be played, but not checked.")),
             _ ("Keep as a Fixed Force"),
             (MusterAnswer){ part, MUSTER_ANSWER_KIND, MUSTER_PART_FORCE });
}

static void
add_outcomes_doubts (Glossator *self, guint part)
{
  const MusterOutcome *outcome = muster_import_get_outcome (self->import, part);

  if (outcome->problem != NULL)
    add_doubt (self->doubts, part, outcome->part->first_line, MUSTER_DOUBT_FATAL, outcome->problem);
  if (outcome->amendment != NULL)
    add_amendment (self, part, outcome);
  if (outcome->part->kind == MUSTER_PART_ENTRY && outcome->claimed == NULL)
    add_lack_of_list (self, part, outcome);

  for (guint i = 0; outcome->mismatches != NULL && i < outcome->mismatches->len; i++)
    {
      const MusterMismatch *mismatch = outcome->mismatches->pdata[i];

      add_doubt (self->doubts, part, mismatch->line, MUSTER_DOUBT_WARNING, mismatch->message);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const MusterGloss *) a)->first_line - (int) ((const MusterGloss *) b)->first_line;
}

/* A guess at the end of a core goes under the title of the bonus, if there is one. */
static gboolean
is_about_divider (const MusterReading *reading, const MusterDoubt *doubt)
{
  const MusterPart *part = muster_reading_get_part (reading, find_part (reading, doubt->line));

  return g_str_equal (doubt->id, CORE_GUESS) && part->n_core_rows < part->n_rows;
}

static void
collect_doubts (Glossator *self)
{
  for (guint i = 0; i < self->reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (!is_about_divider (self->reading, doubt))
        add_readers_doubt (self, doubt);
    }
  for (guint i = 0; i < self->reading->parts->len; i++)
    add_outcomes_doubts (self, i);

  g_array_sort (self->doubts, compare_lines);
}

static void
place_doubts_above (Glossator *self, guint line)
{
  for (; self->n_doubts_placed < self->doubts->len; self->n_doubts_placed++)
    {
      const MusterGloss *doubt = &g_array_index (self->doubts, MusterGloss, self->n_doubts_placed);

      if (doubt->first_line >= line)
        break;
      g_array_append_vals (self->glosses->all, doubt, 1);
    }
}

/* The row that the item at @index is or introduces, or NULL. */
static const MusterItem *
find_row_led_by (const Glossator *self, guint index)
{
  MusterItemRole role = get_item (self, index)->role;

  if (role != MUSTER_ITEM_SECTION && role != MUSTER_ITEM_HEADING)
    return role == MUSTER_ITEM_ROW ? get_item (self, index) : NULL;

  do
    index++;
  while (index < self->reading->items->len &&
         (get_item (self, index)->role == MUSTER_ITEM_IGNORED ||
          get_item (self, index)->role == MUSTER_ITEM_HEADING));

  return index < self->reading->items->len && get_item (self, index)->role == MUSTER_ITEM_ROW
             ? get_item (self, index)
             : NULL;
}

static void
add_core_guess (Glossator *self, const MusterDoubt *doubt)
{
  const char *text =
      keep (self, g_strjoin (" ", doubt->message,
                             _ ("To end it after another row, press that row’s button."), NULL));

  set_offer (add_doubt (self->glosses->all, self->part, doubt->line, doubt->level, text),
             _ ("That’s Right"),
             (MusterAnswer){ self->part, MUSTER_ANSWER_CORE_ROWS,
                             (int) self->outcome->part->n_core_rows });
}

static void
add_section (Glossator *self, const MusterItem *item, gboolean is_core)
{
  const MusterPart *part = self->outcome->part;
  gboolean is_guess = !is_core && part->core_is_guess;
  MusterGloss gloss = {
    MUSTER_GLOSS_SECTION,
    item->part,
    item->first_line,
    item->first_line,
    item->role == MUSTER_ITEM_SECTION,
    is_core    ? NULL
    : is_guess ? "guessed-divider"
               : "divider",
    .caption = part->kind == MUSTER_PART_FORCE ? _ ("Fixed Force")
               : is_core                       ? _ ("Core")
               : is_guess                      ? _ ("Bonus, at a Guess")
                                               : _ ("Bonus"),
  };

  g_array_append_val (self->glosses->all, gloss);
  for (guint i = 0; !is_core && i < self->reading->doubts->len; i++)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (is_about_divider (self->reading, doubt) &&
          find_part (self->reading, doubt->line) == item->part)
        add_core_guess (self, doubt);
    }
}

/* Returns whether a title now stands for the item at @index. */
static gboolean
add_section_if_due (Glossator *self, guint index)
{
  const MusterItem *row =
      self->has_core_title && self->has_bonus_title ? NULL : find_row_led_by (self, index);
  gboolean is_core = row != NULL && row->row < self->outcome->part->n_core_rows;
  gboolean *has_title = is_core ? &self->has_core_title : &self->has_bonus_title;

  if (row == NULL || row->part != self->part || *has_title)
    return FALSE;

  *has_title = TRUE;
  add_section (self, get_item (self, index), is_core);

  return get_item (self, index)->role == MUSTER_ITEM_SECTION;
}

static void
describe_row (Glossator *self, const MusterItem *item, MusterGloss *gloss)
{
  const MusterPart *part = self->outcome->part;
  const MusterSlot *amended = muster_list_find_slot (self->outcome->list, item->slot->id);

  gloss->kind = MUSTER_GLOSS_UNIT;
  gloss->slot = amended != NULL ? amended : item->slot;
  gloss->style = item->row < part->n_core_rows ? "core" : NULL;
  if (part->kind != MUSTER_PART_FORCE &&
      (item->row + 1 != part->n_core_rows || part->core_is_guess))
    set_offer (gloss, _ ("End the Core After This Row"),
               (MusterAnswer){ item->part, MUSTER_ANSWER_CORE_ROWS, (int) item->row + 1 });
}

static gboolean
ends_header (const Glossator *self, guint index)
{
  return index + 1 == self->reading->items->len ||
         get_item (self, index + 1)->role != MUSTER_ITEM_HEADER;
}

/* The years and the period may have come from any line of the header. */
static const char *
add_dates (Glossator *self, const char *header)
{
  const MusterList *list = self->outcome->list;
  g_autofree char *years = muster_list_format_years (list);
  GString *text = g_string_new (header);

  if (strstr (header, years) == NULL)
    muster_text_join (text, " · ", years);
  for (guint i = 0; i < list->periods->len; i++)
    if (strstr (header, list->periods->pdata[i]) == NULL)
      muster_text_join (text, " · ", list->periods->pdata[i]);
  self->has_dates = TRUE;

  return keep (self, g_string_free (text, FALSE));
}

static void
add_item (Glossator *self, guint index)
{
  const MusterItem *item = get_item (self, index);
  MusterGloss gloss = { MUSTER_GLOSS_MEANING, item->part, item->first_line, item->last_line, TRUE };

  if (item->role == MUSTER_ITEM_ROW && item->slot != NULL)
    describe_row (self, item, &gloss);
  else
    {
      MusterItemRole role = item->role != MUSTER_ITEM_ROW ? item->role : MUSTER_ITEM_UNREAD;

      gloss.style = roles[role].style;
      gloss.caption = _ (roles[role].caption);
      gloss.text = !muster_text_is_empty (item->meaning)
                       ? item->meaning
                       : keep (self, muster_text_lines_to_prose (
                                         &self->reading->text,
                                         self->reading->text.lines->pdata[item->first_line], -1));
      if (role == MUSTER_ITEM_HEADER && !self->has_dates && ends_header (self, index))
        gloss.text = add_dates (self, gloss.text);
    }

  gloss.begins_part = index > 0 && get_item (self, index - 1)->part != item->part;
  g_array_append_val (self->glosses->all, gloss);
}

static void
add_items (Glossator *self)
{
  for (guint i = 0; i < self->reading->items->len; i++)
    {
      const MusterItem *item = get_item (self, i);

      if (self->outcome == NULL || item->part != self->part)
        {
          self->part = item->part;
          self->outcome = muster_import_get_outcome (self->import, item->part);
          self->has_dates = self->has_core_title = self->has_bonus_title = FALSE;
        }

      place_doubts_above (self, item->first_line);
      if (!add_section_if_due (self, i))
        add_item (self, i);
    }
  place_doubts_above (self, G_MAXUINT);
}

MusterGlosses *
muster_glosses_new (MusterImport *import)
{
  g_autoptr (GArray) doubts = g_array_new (FALSE, FALSE, sizeof (MusterGloss));
  MusterGlosses *self = g_new0 (MusterGlosses, 1);
  Glossator glossator = { self, import, muster_import_get_reading (import), doubts };

  self->all = g_array_new (FALSE, FALSE, sizeof (MusterGloss));
  self->strings = g_string_chunk_new (1024);
  if (glossator.reading == NULL)
    return self;

  self->game = glossator.reading->game;
  collect_doubts (&glossator);
  add_items (&glossator);

  return self;
}

void
muster_glosses_free (MusterGlosses *self)
{
  g_array_unref (self->all);
  g_string_chunk_free (self->strings);
  g_free (self);
}

guint
muster_glosses_find_line (const MusterGlosses *self, guint line)
{
  guint nearest = 0;

  for (guint i = 0; i < self->all->len; i++)
    if (muster_glosses_get (self, i)->is_numbered &&
        muster_glosses_get (self, i)->first_line <= line)
      nearest = i;

  return nearest;
}

guint
muster_glosses_count (const MusterGlosses *self, MusterDoubtLevel level)
{
  guint count = 0;

  for (guint i = 0; i < self->all->len; i++)
    count += muster_glosses_get (self, i)->kind == MUSTER_GLOSS_DOUBT &&
             muster_glosses_get (self, i)->level == level;

  return count;
}

const MusterGloss *
muster_glosses_find_fatal (const MusterGlosses *self)
{
  for (guint i = 0; i < self->all->len; i++)
    if (muster_glosses_get (self, i)->level == MUSTER_DOUBT_FATAL)
      return muster_glosses_get (self, i);

  return NULL;
}

const char *
muster_doubt_level_get_glyph (MusterDoubtLevel level)
{
  return levels[level].glyph;
}
