#include "games/armati/text/muster-armati-text-sheet.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "games/armati/text/muster-armati-listing.h"
#include "import/muster-unfolder.h"

#include <glib/gi18n.h>

#define DOT " · "
#define PRICE " +(-?\\d{1,4}) +(-?\\d{1,7})"

typedef struct
{
  MusterReading *reading;
  MusterUnfolder *lines;
  Sheet sheet;
  gboolean has_bonus;
} Walk;

static const char *
keep_group (Walk *self, const MusterCaptures *match, guint group)
{
  return muster_captures_keep (match, group, self->reading->strings);
}

/* Stricter than the reader, since a finding such as “- 3 FT for 2 LHI” begins as a row does. */
static gboolean
is_row (const char *text)
{
  static MusterPattern row = { "^\\d.*\\d ?[[(]\\d+[])] ?\\d" };

  return muster_pattern_find (&row, text, NULL) && muster_armati_text_begins_row (text);
}

/* Returns @start with the lines that hang below it, as prose. */
static const char *
gather (Walk *self, const char *start)
{
  return muster_unfolder_take_lines (self->lines, start, self->lines->line + 1,
                                     muster_unfolder_find_end_of_hanging (self->lines));
}

/* The subtitle is the army's name, the years and the period, of which any may be missing. */
static void
unfold_subtitle (Walk *self, guint first)
{
  static MusterPattern one_year = { "^\\d{1,4} (?:AD|BC)$" };
  const char *text = muster_unfolder_take_lines (self->lines, NULL, first, self->lines->line);
  g_auto (GStrv) parts = g_strsplit (text, DOT, -1);

  /* The years come to stand on the line. */
  for (guint n = g_strv_length (parts); n > 0; n--)
    if (muster_armati_header_is_fact (parts[n - 1]))
      muster_unfolder_set_line (
          self->lines, first, muster_reading_keep (self->reading, g_steal_pointer (&parts[n - 1])));
    else if (muster_pattern_find (&one_year, parts[n - 1], NULL))
      g_clear_pointer (&parts[n - 1], g_free);
    else
      break;

  if (*parts != NULL)
    self->sheet.name = muster_reading_keep (self->reading, g_strjoinv (DOT, parts));
}

static void
unfold_heading (Walk *self)
{
  guint title;

  if (!muster_unfolder_find_title (self->lines, &title))
    return;

  muster_unfolder_set_line (self->lines, title,
                            muster_reading_printf (self->reading, "List: %s",
                                                   muster_unfolder_get_line (self->lines, title)));
  unfold_subtitle (self, title + 2);
}

/* Points are worked out afresh, so that the list's cost is compared with the sheet's. */
static int
work_out_points (Walk *self, const MusterCaptures *match, int count, guint cost_group)
{
  int cost = muster_captures_get_int (match, cost_group, 0);
  int points = muster_captures_get_int (match, cost_group + 1, 0);

  if (points != count * cost)
    muster_reading_doubt (self->reading, self->lines->line, MUSTER_DOUBT_WARNING, "line-points",
                          _ ("This line gives its points as %d, but %d × %d is %d."), points, count,
                          cost, count * cost);

  return count * cost;
}

/* What hangs left of the FV's column is more of the name, and the rest is more of the weapon. */
static void
gather_cells (Walk *self, glong fv_column, GString *name, GString *weapon)
{
  guint end = muster_unfolder_find_end_of_hanging (self->lines);

  for (guint i = self->lines->line + 1; i < end; i++)
    {
      const char *more = muster_unfolder_get_line (self->lines, i);
      glong room = fv_column - muster_unfolder_get_indent (self->lines, i);
      const char *split =
          g_utf8_offset_to_pointer (more, CLAMP (room, 0, g_utf8_strlen (more, -1)));
      g_autofree char *left = g_strndup (more, (gsize) (split - more));

      muster_text_join (name, " ", g_strchomp (left));
      muster_text_join (weapon, " ", split + strspn (split, " "));
      muster_unfolder_set_line (self->lines, i, MUSTER_LINE_IGNORED);
    }
}

/* @name begins with the type. A sheet gives a nameless row its type's name, and a variant's may
 * hold an FV. */
static void
tidy_name (GString *name)
{
  static MusterPattern fv = { "\\d+\\[\\d+\\]\\d+" };
  static MusterPattern nameless = { "^(\\S+) +(.*?)(?: \\(d!?\\))?(?:" DOT ".*)?$" };
  g_autofree char *own = NULL;
  const MusterType *type;
  MusterCaptures match;

  while (muster_pattern_blank (&fv, name->str))
    continue;
  if (!muster_pattern_find (&nameless, name->str, &match))
    return;

  type = muster_armati_text_find_type (name->str, match.end[1]);
  own = muster_captures_dup (&match, 2);
  if (type != NULL && g_str_equal (own, type->name))
    g_string_erase (name, match.start[2], match.end[2] - match.start[2]);
}

static gboolean
unfold_unit (Walk *self, const char *text)
{
  static MusterPattern row = { "^(\\d{1,3}) +(\\S.*?) +((?:key +)?(\\d+\\[\\d+\\]\\d+ +[+-]?\\d+))"
                               " +(?:\\* )?\\d+\\b *(.*?)(?:" PRICE ")?$" };
  static MusterPattern bare_price = { "^(-?\\d{1,4}) +(-?\\d{1,7})$" };
  g_autoptr (GString) name = NULL;
  g_autoptr (GString) weapon = NULL;
  MusterCaptures match;
  MusterCaptures price;
  guint cost_group = 6;
  int count;

  if (!muster_pattern_find (&row, text, &match))
    return FALSE;

  count = muster_captures_get_int (&match, 1, 0);
  name = g_string_new (keep_group (self, &match, 2));
  weapon = g_string_new (keep_group (self, &match, 5));
  if (muster_pattern_find (&bare_price, keep_group (self, &match, 5), &price))
    {
      g_string_truncate (weapon, 0);
      cost_group = 1;
    }
  else
    price = match;

  gather_cells (self,
                muster_unfolder_get_indent (self->lines, self->lines->line) +
                    g_utf8_strlen (text, match.start[4]),
                name, weapon);
  tidy_name (name);
  if (self->has_bonus && muster_captures_has (&price, cost_group))
    g_string_append_printf (weapon, "  %d", work_out_points (self, &price, count, cost_group));
  muster_unfolder_printf (self->lines, "%d %s  %s  %s", count, name->str,
                          keep_group (self, &match, 3), weapon->str);
  return TRUE;
}

/* Terrain, an extra or an option. */
static gboolean
unfold_purchase (Walk *self, const char *text, gboolean is_priced)
{
  static MusterPattern priced = { "^(\\d{1,3}) +(\\S.*?)" PRICE "$" };
  static MusterPattern unpriced = { "^(\\d{1,3}) +(\\S.*)$" };
  static MusterPattern terrain = { "^(GR|SH|RG|W) " };
  static MusterPattern veteran = { "^veteran:(?: ([a-z0-9/-]+\\d), (?:core|bonus)\\b)?" };
  MusterCaptures match;
  const char *name;
  const char *points = "";
  int count;

  if (muster_armati_text_has_fv (text) ||
      !muster_pattern_find (is_priced ? &priced : &unpriced, text, &match))
    return FALSE;

  count = muster_captures_get_int (&match, 1, 0);
  if (is_priced)
    points =
        muster_reading_printf (self->reading, "  %d", work_out_points (self, &match, count, 3));
  name = gather (self, keep_group (self, &match, 2));
  if (muster_pattern_find (&terrain, name, &match))
    name = keep_group (self, &match, 1);
  else if (muster_pattern_find (&veteran, name, &match))
    {
      self->sheet.veteran = keep_group (self, &match, 1);
      name = "Veteran";
    }
  else if (!muster_armati_text_is_extra (name) && count == 1)
    {
      g_ptr_array_add (self->sheet.options, (gpointer) name);
      muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);
      return TRUE;
    }

  muster_unfolder_printf (self->lines, "%d %s%s", count, name, points);
  return TRUE;
}

/* Returns FALSE at the end of the table. What it does not know is left for the reader. */
static gboolean
unfold_top (Walk *self, const char *text)
{
  static MusterPattern field = { "^(player|club|event|submitted)(?: or team)? +(.*)$" };
  static MusterPattern section = { "^(?:core: free.*|(bonus))$" };
  static MusterPattern columns = { "^(?:(?:key|fv|prot|bp|weapon|cost|points)(?: +|$))+$" };
  static MusterPattern end = { "^terrain(?: and options)?$" };
  MusterCaptures match;

  if (muster_pattern_find (&end, text, NULL) && muster_unfolder_is_underlined (self->lines, '-'))
    return FALSE;

  if (muster_pattern_find (&field, text, &match))
    {
      const char *value = gather (self, text + match.start[2]);

      muster_unfolder_set (self->lines,
                           strchr ("ES", *text) != NULL
                               ? MUSTER_LINE_IGNORED
                               : muster_reading_printf (self->reading, "%s: %s",
                                                        keep_group (self, &match, 1), value));
    }
  else if (muster_unfolder_is_underlined (self->lines, '!'))
    for (; *muster_unfolder_get (self->lines) != '\0'; self->lines->line++)
      {
        if (!is_row (muster_unfolder_get (self->lines)))
          muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);
      }
  else if (muster_pattern_find (&section, text, &match))
    {
      self->has_bonus = muster_captures_has (&match, 1);
      muster_unfolder_set (self->lines, self->has_bonus ? "Bonus units" : "Core units");
    }
  else if (muster_pattern_find (&columns, text, NULL))
    muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);
  else if (!unfold_unit (self, text))
    unfold_purchase (self, text, !self->sheet.is_opponents_copy);

  return TRUE;
}

/* The line on the core terrain, or the one that sums up the bonus terrain of the rows. */
static void
note_terrain (Walk *self, const char *text)
{
  static MusterPattern core = { "^core +(?:1 (GR|SH|RG|W), [a-z ]+|none given)$" };
  static MusterPattern bonus = {
    "^bonus +(?:none|(\\d{1,4}) pieces?)(?:, of \\d+ allowed|; limit not known)$"
  };
  MusterCaptures match;

  if (muster_pattern_find (&core, text, &match))
    self->sheet.core_terrain =
        muster_types_lookup (self->reading->game->terrain_types, keep_group (self, &match, 1));
  else if (muster_pattern_find (&bonus, text, &match))
    {
      self->sheet.n_bonus_terrain = muster_captures_get_int (&match, 1, 0);
      self->sheet.bonus_terrain_line = self->lines->line;
    }
  else
    muster_reader_ask_checker (self->reading, self->lines->line, "sheet-terrain", text);
}

/* Each choice follows the core and the bonus terrain. */
static void
unfold_options (Walk *self)
{
  static MusterPattern terrain = { "^(?:core|bonus) (?: |\\d|none)" };

  muster_unfolder_set (self->lines, self->has_bonus ? MUSTER_LINE_IGNORED : "Bonus units");
  for (self->lines->line += 2; *muster_unfolder_get (self->lines) != '\0'; self->lines->line++)
    {
      const char *text = muster_unfolder_get (self->lines);
      const char *whole = gather (self, text);

      muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);
      if (muster_pattern_find (&terrain, text, NULL))
        note_terrain (self, whole);
      /* Free terrain is the event's to say, and no part of the army. */
      else if (!g_str_equal (text, MUSTER_LINE_IGNORED) &&
               !g_str_has_prefix (text, "From the event "))
        g_ptr_array_add (self->sheet.options, (gpointer) whole);
    }
}

/* The rest is Muster's own prose, but for the total and any row that somebody has added. Returns
 * FALSE after its last line. */
static gboolean
unfold_foot (Walk *self, const char *text)
{
  static MusterPattern total = { " (-?\\d{1,6}) of (\\d{1,5}) points?$" };
  static MusterPattern last = { "(?:^|unofficial )aid\\.$" };
  MusterCaptures match;

  if (self->sheet.budget == MUSTER_UNKNOWN && muster_pattern_find (&total, text, &match))
    {
      self->sheet.budget = muster_captures_get_int (&match, 2, 0);
      self->sheet.says_illegal = g_str_has_prefix (text, "Illegal");
      muster_unfolder_printf (self->lines, "Total: %s", keep_group (self, &match, 1));
    }
  else if (*text != '\0' && !is_row (text) && !unfold_purchase (self, text, TRUE))
    muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);

  if (!muster_pattern_find (&last, text, NULL))
    return TRUE;

  if (g_str_has_prefix (muster_unfolder_get_line (self->lines, self->lines->line + 2),
                        "To open this army"))
    muster_unfolder_set_line (self->lines, self->lines->line + 2, MUSTER_LINE_IGNORED);
  return FALSE;
}

static void
unfold_body (Walk *self)
{
  self->sheet.is_markdown =
      g_str_has_prefix (muster_unfolder_get_line (self->lines, self->lines->line + 2), "**H:");
  self->lines->line++;
  while (muster_unfolder_has_more (self->lines) &&
         unfold_top (self, muster_unfolder_get (self->lines)))
    self->lines->line++;
  if (muster_unfolder_has_more (self->lines))
    unfold_options (self);
  while (muster_unfolder_has_more (self->lines) &&
         !muster_unfolder_is_underlined (self->lines, '=') &&
         unfold_foot (self, muster_unfolder_get (self->lines)))
    self->lines->line++;
  self->sheet.end_line = self->lines->line;
}

static void
clear_sheet (gpointer sheet)
{
  g_ptr_array_unref (((Sheet *) sheet)->options);
}

GArray *
muster_armati_sheets_unfold (MusterReading *reading, GError **error)
{
  static MusterPattern kicker = { "^(.*armati.*) \\S (?:tournament sheet|(opponent's copy))$",
                                  .is_hot = TRUE };
  static MusterPattern other = { "^(?:.*armati.* \\S blank list$|heading\\t+sheet\\t+.*armati)",
                                 .is_hot = TRUE };
  MusterUnfolder lines = { reading, &kicker, is_row };
  MusterCaptures match;
  GArray *sheets;

  /* Their columns would be misread, with a unit's BP for its cost. */
  if (muster_reader_has_line (reading, &other))
    {
      muster_fail (
          error,
          _ ("This sheet of Muster’s cannot be opened. Ask for the tournament sheet as a PDF, "
             "as plain text or as a code."));
      return NULL;
    }

  sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));
  g_array_set_clear_func (sheets, clear_sheet);
  while (muster_unfolder_next_sheet (&lines, &match))
    {
      Walk self = { reading,
                    &lines,
                    { .first_line = lines.first_line,
                      .budget = MUSTER_UNKNOWN,
                      .options = g_ptr_array_new (),
                      .is_opponents_copy = muster_captures_has (&match, 2),
                      .n_bonus_terrain = MUSTER_UNKNOWN } };

      unfold_heading (&self);
      unfold_body (&self);
      g_array_append_val (sheets, self.sheet);
    }

  return sheets;
}
