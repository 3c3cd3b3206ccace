#include "games/armati/text/muster-armati-text-sheet.h"

#include "core/muster-text.h"
#include "games/armati/text/muster-armati-listing.h"
#include "games/common/muster-sheet-lines.h"
#include "import/muster-pattern.h"

#include <glib/gi18n.h>

#define DOT " · "
#define PRICE " +(-?\\d{1,4}) +(-?\\d{1,7})"

static MusterPattern kicker = { "^(.*armati.*) \\S (?:tournament sheet|(opponent's copy))$",
                                .is_hot = TRUE };

typedef struct
{
  MusterReading *reading;
  Sheet sheet;
  guint line;
  gboolean has_bonus;
} Unfolder;

static const char *
keep_group (Unfolder *self, const MusterCaptures *match, guint group)
{
  return muster_reading_keep (self->reading, muster_captures_dup (match, group));
}

static gboolean
is_underlined (const Unfolder *self, guint line, const char *stroke)
{
  const char *next = get_line (self->reading, line + 1);

  return *next != '\0' && next[strspn (next, stroke)] == '\0';
}

/* Stricter than the reader, since a finding such as “- 3 FT for 2 LHI” begins as a row does. */
static gboolean
is_row (const char *text)
{
  static MusterPattern row = { "^\\d.*\\d ?[[(]\\d+[])] ?\\d" };

  return muster_pattern_find (&row, text, NULL) && muster_armati_text_begins_row (text);
}

/* Takes the next line that goes on from the one in hand, of which @n_taken have gone. */
static const char *
take_hanging (Unfolder *self, guint n_taken)
{
  guint line = self->line + 1 + n_taken;
  const char *text = get_line (self->reading, line);

  if (n_taken == MAX_WRAPPED_LINES || *text == '\0' ||
      get_indent (self->reading, line) <
          get_indent (self->reading, self->sheet.first_line) + MIN_HANGING_INDENT ||
      is_row (text))
    return NULL;

  set_line (self->reading, line, IGNORED);
  return text;
}

/* Returns @start with the lines that hang below it, as prose. */
static const char *
gather (Unfolder *self, const char *start)
{
  g_autoptr (GString) text = g_string_new (start);
  const char *more;

  for (guint i = 0; (more = take_hanging (self, i)) != NULL; i++)
    muster_text_join (text, " ", more);

  return muster_reading_keep_prose (self->reading, text->str);
}

/* The subtitle is the army's name, the years and the period, of which any may be missing. */
static void
unfold_subtitle (Unfolder *self, guint first)
{
  static MusterPattern one_year = { "^\\d{1,4} (?:AD|BC)$" };
  const char *text = take_lines (self->reading, first, self->line);
  g_auto (GStrv) parts = g_strsplit (text, DOT, -1);

  /* The years come to stand on the line. */
  for (guint n = g_strv_length (parts); n > 0; n--)
    if (muster_armati_header_is_fact (parts[n - 1]))
      set_line (self->reading, first,
                muster_reading_keep (self->reading, g_steal_pointer (&parts[n - 1])));
    else if (muster_pattern_find (&one_year, parts[n - 1], NULL))
      g_clear_pointer (&parts[n - 1], g_free);
    else
      break;

  if (*parts != NULL)
    self->sheet.name = muster_reading_keep (self->reading, g_strjoinv (DOT, parts));
}

/* The line in hand is the one that names the edition and the sheet. */
static void
unfold_heading (Unfolder *self, const MusterCaptures *edition, guint top)
{
  set_line (self->reading, self->line,
            muster_reading_printf (self->reading, "Edition: %s", keep_group (self, edition, 1)));
  self->sheet.first_line = self->line;
  self->sheet.is_opponents_copy = muster_captures_has (edition, 2);

  for (guint i = self->line; i > top && self->line - i < MAX_HEADING_LINES; i--)
    if (is_underlined (self, i - 1, "="))
      {
        set_line (
            self->reading, i - 1,
            muster_reading_printf (self->reading, "List: %s", get_line (self->reading, i - 1)));
        unfold_subtitle (self, i + 1);
        return;
      }
}

/* Points are worked out afresh, so that the list's cost is compared with the sheet's. */
static int
work_out_points (Unfolder *self, const MusterCaptures *match, int count, guint cost_group)
{
  int cost = muster_captures_get_int (match, cost_group, 0);
  int points = muster_captures_get_int (match, cost_group + 1, 0);

  if (points != count * cost)
    muster_reading_doubt (self->reading, self->line, MUSTER_DOUBT_WARNING, "line-points",
                          _ ("This line gives its points as %d, but %d × %d is %d."), points, count,
                          cost, count * cost);

  return count * cost;
}

/* What hangs left of the FV's column is more of the name, and the rest is more of the weapon. */
static void
gather_cells (Unfolder *self, glong fv_column, GString *name, GString *weapon)
{
  const char *more;

  for (guint i = 0; (more = take_hanging (self, i)) != NULL; i++)
    {
      glong room = fv_column - get_indent (self->reading, self->line + 1 + i);
      const char *split =
          g_utf8_offset_to_pointer (more, CLAMP (room, 0, g_utf8_strlen (more, -1)));
      g_autofree char *left = g_strndup (more, (gsize) (split - more));

      muster_text_join (name, " ", g_strchomp (left));
      muster_text_join (weapon, " ", split + strspn (split, " "));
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
unfold_unit (Unfolder *self, const char *text)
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

  gather_cells (self, get_indent (self->reading, self->line) + g_utf8_strlen (text, match.start[4]),
                name, weapon);
  tidy_name (name);
  if (self->has_bonus && muster_captures_has (&price, cost_group))
    g_string_append_printf (weapon, "  %d", work_out_points (self, &price, count, cost_group));
  set_line (self->reading, self->line,
            muster_reading_printf (self->reading, "%d %s  %s  %s", count, name->str,
                                   keep_group (self, &match, 3), weapon->str));
  return TRUE;
}

/* Terrain, an extra or an option. */
static gboolean
unfold_purchase (Unfolder *self, const char *text, gboolean is_priced)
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
      set_line (self->reading, self->line, IGNORED);
      return TRUE;
    }

  set_line (self->reading, self->line,
            muster_reading_printf (self->reading, "%d %s%s", count, name, points));
  return TRUE;
}

/* Returns FALSE at the end of the table. What it does not know is left for the reader. */
static gboolean
unfold_top (Unfolder *self, const char *text)
{
  static MusterPattern field = { "^(player|club|event|submitted)(?: or team)? +(.*)$" };
  static MusterPattern section = { "^(?:core: free.*|(bonus))$" };
  static MusterPattern columns = { "^(?:(?:key|fv|prot|bp|weapon|cost|points)(?: +|$))+$" };
  static MusterPattern end = { "^terrain(?: and options)?$" };
  MusterCaptures match;

  if (muster_pattern_find (&end, text, NULL) && is_underlined (self, self->line, "-"))
    return FALSE;

  if (muster_pattern_find (&field, text, &match))
    {
      const char *value = gather (self, text + match.start[2]);

      set_line (self->reading, self->line,
                strchr ("ES", *text) != NULL
                    ? IGNORED
                    : muster_reading_printf (self->reading, "%s: %s", keep_group (self, &match, 1),
                                             value));
    }
  else if (is_underlined (self, self->line, "!"))
    for (; *get_line (self->reading, self->line) != '\0'; self->line++)
      {
        if (!is_row (get_line (self->reading, self->line)))
          set_line (self->reading, self->line, IGNORED);
      }
  else if (muster_pattern_find (&section, text, &match))
    {
      self->has_bonus = muster_captures_has (&match, 1);
      set_line (self->reading, self->line, self->has_bonus ? "Bonus units" : "Core units");
    }
  else if (muster_pattern_find (&columns, text, NULL))
    set_line (self->reading, self->line, IGNORED);
  else if (!unfold_unit (self, text))
    unfold_purchase (self, text, !self->sheet.is_opponents_copy);

  return TRUE;
}

/* The line on the core terrain, or the one that sums up the bonus terrain of the rows. */
static void
note_terrain (Unfolder *self, const char *text)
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
      self->sheet.bonus_terrain_line = self->line;
    }
  else
    muster_reading_doubt (self->reading, self->line, MUSTER_DOUBT_WARNING, "sheet-terrain",
                          _ ("Muster has taken no account of “%s”."), text)
        ->needs_checker = TRUE;
}

/* Each choice follows the core and the bonus terrain. */
static void
unfold_options (Unfolder *self)
{
  static MusterPattern terrain = { "^(?:core|bonus) (?: |\\d|none)" };

  set_line (self->reading, self->line, self->has_bonus ? IGNORED : "Bonus units");
  for (self->line += 2; *get_line (self->reading, self->line) != '\0'; self->line++)
    {
      const char *text = get_line (self->reading, self->line);
      const char *whole = gather (self, text);

      set_line (self->reading, self->line, IGNORED);
      if (muster_pattern_find (&terrain, text, NULL))
        note_terrain (self, whole);
      /* Free terrain is the event's to say, and no part of the army. */
      else if (!g_str_equal (text, IGNORED) && !g_str_has_prefix (text, "From the event "))
        g_ptr_array_add (self->sheet.options, (gpointer) whole);
    }
}

/* The rest is Muster's own prose, but for the total and any row that somebody has added. Returns
 * FALSE after its last line. */
static gboolean
unfold_foot (Unfolder *self, const char *text)
{
  static MusterPattern total = { " (-?\\d{1,6}) of (\\d{1,5}) points?$" };
  static MusterPattern last = { "(?:^|unofficial )aid\\.$" };
  MusterCaptures match;

  if (self->sheet.budget == MUSTER_UNKNOWN && muster_pattern_find (&total, text, &match))
    {
      self->sheet.budget = muster_captures_get_int (&match, 2, 0);
      self->sheet.says_illegal = g_str_has_prefix (text, "Illegal");
      set_line (self->reading, self->line,
                muster_reading_printf (self->reading, "Total: %s", keep_group (self, &match, 1)));
    }
  else if (*text != '\0' && !is_row (text) && !unfold_purchase (self, text, TRUE))
    set_line (self->reading, self->line, IGNORED);

  if (!muster_pattern_find (&last, text, NULL))
    return TRUE;

  if (g_str_has_prefix (get_line (self->reading, self->line + 2), "To open this army"))
    set_line (self->reading, self->line + 2, IGNORED);
  return FALSE;
}

static gboolean
has_more (const Unfolder *self)
{
  return self->line < self->reading->text.lines->len &&
         !muster_pattern_find (&kicker, get_line (self->reading, self->line), NULL);
}

static void
unfold_body (Unfolder *self)
{
  self->sheet.is_markdown = g_str_has_prefix (get_line (self->reading, self->line + 2), "**H:");
  self->line++;
  while (has_more (self) && unfold_top (self, get_line (self->reading, self->line)))
    self->line++;
  if (has_more (self))
    unfold_options (self);
  while (has_more (self) && !is_underlined (self, self->line, "=") &&
         unfold_foot (self, get_line (self->reading, self->line)))
    self->line++;
  self->sheet.end_line = self->line;
}

static void
clear_sheet (gpointer sheet)
{
  g_ptr_array_unref (((Sheet *) sheet)->options);
}

GArray *
muster_armati_sheets_unfold (MusterReading *reading)
{
  GArray *sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));
  Unfolder self = { reading };
  MusterCaptures match;

  g_array_set_clear_func (sheets, clear_sheet);
  while (self.line < reading->text.lines->len)
    if (muster_pattern_find (&kicker, get_line (reading, self.line), &match))
      {
        guint top = self.sheet.end_line;

        self.sheet = (Sheet){ .budget = MUSTER_UNKNOWN,
                              .n_bonus_terrain = MUSTER_UNKNOWN,
                              .options = g_ptr_array_new () };
        self.has_bonus = FALSE;
        unfold_heading (&self, &match, top);
        unfold_body (&self);
        g_array_append_val (sheets, self.sheet);
      }
    else
      self.line++;

  return sheets;
}
