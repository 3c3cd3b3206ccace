#include "games/impetus/text/muster-impetus-text-roster.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "games/impetus/text/muster-impetus-listing.h"
#include "import/muster-unfolder.h"

#include <glib/gi18n.h>

#define NO_LINE G_MAXUINT
#define EDITION "(basic impetus.*) · "

typedef struct
{
  guint first_line;
  guint end_line;
  guint led_line; /* of the general's row */
  const char *name;
  GPtrArray *options;
  gboolean has_totals;
  gboolean says_illegal;
} Roster;

typedef struct
{
  MusterReading *reading;
  MusterUnfolder *lines;
  Roster roster;
  GHashTable *row_lines; /* by the label of a row's first unit */
} Walk;

static const char *
keep_group (Walk *self, const MusterCaptures *match, guint group)
{
  return muster_reading_keep_prose (self->reading,
                                    muster_captures_keep (match, group, self->reading->strings));
}

static gboolean
is_row (const char *text)
{
  static MusterPattern row = { "^\\d.*(?:[\\s,;]+\\d+){3}|^\\d.*\\bVBU ?[:=]" };

  return muster_pattern_find (&row, text, NULL);
}

/* Above the kicker are the list's name, underlined, and the army's name and the years. */
static void
unfold_heading (Walk *self)
{
  static MusterPattern dated = { "^(?:(.*) · )?(\\d+(?: BC)?(?:-\\d+)? (?:AD|BC))$" };
  const char *subtitle;
  guint title;
  MusterCaptures match;

  if (!muster_unfolder_find_title (self->lines, &title))
    return;

  subtitle = muster_unfolder_take_lines (self->lines, NULL, title + 2, self->lines->line);
  self->roster.name = subtitle;
  if (muster_pattern_find (&dated, subtitle, &match))
    {
      self->roster.name = keep_group (self, &match, 1);
      subtitle = keep_group (self, &match, 2);
    }
  else
    subtitle = "";

  if (*self->roster.name == '\0')
    self->roster.name = NULL;
  muster_unfolder_set_line (
      self->lines, title,
      muster_reading_printf (
          self->reading, "List: \"%s\" %s",
          muster_reading_keep_prose (self->reading, muster_unfolder_get_line (self->lines, title)),
          subtitle));
}

/* What hangs left of the figures is more of the name, and the rest is more of the weapon. */
static void
gather_cells (Walk *self, guint figures_indent, GString *name, GString *weapon)
{
  for (guint i = self->lines->line + 1, end = muster_unfolder_find_end_of_hanging (self->lines);
       i < end; i++)
    {
      g_auto (GStrv) cells = g_strsplit (muster_unfolder_get_line (self->lines, i), "    ", 2);

      muster_text_join (muster_unfolder_get_indent (self->lines, i) < figures_indent ? name
                                                                                     : weapon,
                        " ", cells[0]);
      muster_text_join (weapon, " ", cells[1]);
      muster_unfolder_set_line (self->lines, i, MUSTER_LINE_IGNORED);
    }
}

static const char *
format_row (Walk *self, const MusterCaptures *match, GString *name, const GString *weapon)
{
  gboolean leads = g_string_replace (name, "(*)", "", 0) > 0;
  const char *start = muster_reading_printf (self->reading, "%s%s %s", keep_group (self, match, 1),
                                             leads ? "(*)" : "", keep_group (self, match, 3));
  MusterImpetusRowText row = { 0 };
  GString *line = g_string_new (start);

  g_string_replace (name, "...", "…", 0);
  muster_impetus_text_parse_row (start, self->reading->strings, &row);

  /* A row without a name is shown by its type's. */
  row.profile.name = muster_reading_keep_prose (self->reading, name->str);
  if (row.profile.type != NULL &&
      g_str_equal (row.profile.name, row.own_type != NULL ? row.own_type : row.profile.type->name))
    row.profile.name = "";
  row.weapons[0].weapon =
      weapon->len > 0 ? muster_reading_keep_prose (self->reading, weapon->str) : NULL;
  row.n_weapons = weapon->len > 0;
  muster_impetus_text_append_notes (line, &row);

  return muster_reading_keep (self->reading, g_string_free (line, FALSE));
}

/* A line that is not laid out as Muster's rows are is left for the reader of lists. */
static void
unfold_rows (Walk *self)
{
  static MusterPattern row = {
    "^(\\d++ ++\\S++) ++(.*) (\\d++(?: ++\\d++){3}) (.*?)([^\\s]+?\\d)(?:-\\d+)?$"
  };
  guint figures_indent = muster_unfolder_get_indent (self->lines, self->lines->line);
  MusterCaptures match;

  muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);
  for (self->lines->line++; *muster_unfolder_get (self->lines) != '\0'; self->lines->line++)
    if (muster_pattern_find (&row, muster_unfolder_get (self->lines), &match))
      {
        g_autoptr (GString) name = g_string_new (keep_group (self, &match, 2));
        g_autoptr (GString) weapon = g_string_new (keep_group (self, &match, 4));

        g_hash_table_insert (self->row_lines, (gpointer) keep_group (self, &match, 5),
                             GUINT_TO_POINTER (self->lines->line));
        gather_cells (self, figures_indent, name, weapon);
        muster_unfolder_set (self->lines, format_row (self, &match, name, weapon));
      }
}

/* “Arab archers  taken”, or an option and its choice. */
static void
unfold_options (Walk *self)
{
  static MusterPattern none = { "^taken none(?: offered)?$" };

  muster_unfolder_set (self->lines, MUSTER_LINE_IGNORED);
  self->lines->line += 2;
  for (guint end; *muster_unfolder_get (self->lines) != '\0'; self->lines->line = end)
    {
      const char *text;

      end = muster_unfolder_find_end_of_hanging (self->lines);
      text = muster_unfolder_take_lines (self->lines, NULL, self->lines->line, end);
      if (g_str_has_suffix (text, " taken"))
        text = g_string_chunk_insert_len (self->reading->strings, text,
                                          (gssize) (strlen (text) - strlen (" taken")));
      if (!muster_pattern_find (&none, text, NULL))
        g_ptr_array_add (self->roster.options, (gpointer) text);
    }
}

/* The reader of lists adds up the VD as if the general were with the first unit that he may join,
 * so the roster's own total is left out. */
static void
raise_led_row (Walk *self, int vd)
{
  static MusterPattern figures = { "^(\\S+ \\S+(?: \\d+){4})(.*)$" };
  MusterCaptures match;

  if (!muster_pattern_find (&figures, muster_unfolder_get_line (self->lines, self->roster.led_line),
                            &match))
    return;

  muster_unfolder_set_line (self->lines, self->roster.led_line,
                            muster_reading_printf (self->reading, "%s/%d(*) %s",
                                                   keep_group (self, &match, 1), vd,
                                                   keep_group (self, &match, 2)));
  muster_unfolder_set_line (self->lines, self->roster.first_line + 1, MUSTER_LINE_IGNORED);
}

/* Returns what the line in hand is to a list. */
static const char *
unfold_fact (Walk *self, const char *text)
{
  static MusterPattern badges = { "^units: \\d+ +(VDT: \\d+)(?: +(breaks at: \\d+))?$" };
  static MusterPattern person = { "^(player|club)(?: or team)?  +(.+)" };
  static MusterPattern general = { "^with  +([^\\s,]+)" };
  static MusterPattern raised = { "^VD with the general  +(\\d\\d?)$" };
  static MusterPattern totals = { "^(?:(illegal)|[a-z ]+?)  +VDT \\d+(?:[,\\t] breaks at \\d+)?$" };
  MusterCaptures match;
  gpointer line;

  if (muster_pattern_find (&badges, text, &match))
    return muster_reading_printf (self->reading, "%s %s", keep_group (self, &match, 1),
                                  keep_group (self, &match, 2));
  if (muster_pattern_find (&person, text, &match))
    return muster_reading_printf (self->reading, "%s: %s", keep_group (self, &match, 1),
                                  keep_group (self, &match, 2));

  if (muster_pattern_find (&general, text, &match) &&
      g_hash_table_lookup_extended (self->row_lines, keep_group (self, &match, 1), NULL, &line))
    self->roster.led_line = GPOINTER_TO_UINT (line);
  else if (muster_pattern_find (&raised, text, &match))
    raise_led_row (self, muster_captures_get_int (&match, 1, 0));
  else if (muster_pattern_find (&totals, text, &match))
    {
      self->roster.has_totals = TRUE;
      self->roster.says_illegal = muster_captures_has (&match, 1);
    }

  /* A row that somebody has added counts wherever it stands. */
  return *text == '\0' || is_row (text) ? text : MUSTER_LINE_IGNORED;
}

static void
unfold_body (Walk *self)
{
  static MusterPattern columns = { "^M +VBU +I +VD\\b" };
  gboolean is_last = FALSE;

  for (self->lines->line++; !is_last && muster_unfolder_has_more (self->lines) &&
                            !muster_unfolder_is_underlined (self->lines, '=');
       self->lines->line++)
    {
      const char *text = muster_unfolder_get (self->lines);

      is_last = g_str_has_prefix (text, "To open this army");
      if (muster_pattern_find (&columns, text, NULL))
        unfold_rows (self);
      else if (g_str_equal (text, "Options"))
        unfold_options (self);
      else if (*text != '\0')
        muster_unfolder_set (self->lines, unfold_fact (self, text));
    }
  self->roster.end_line = self->lines->line;
}

static void
clear_roster (gpointer roster)
{
  g_ptr_array_unref (((Roster *) roster)->options);
}

GArray *
muster_impetus_rosters_unfold (MusterReading *reading, GError **error)
{
  static MusterPattern kicker = { "^" EDITION "roster$" };
  static MusterPattern other = { "^" EDITION "blank list$|^\\*\\*units: \\d+\\*\\* · \\*\\*VDT|"
                                 "^heading\\t+sheet\\t+" EDITION };
  MusterUnfolder lines = { reading, &kicker, is_row };
  MusterCaptures match;
  GArray *rosters;

  if (muster_reader_has_line (reading, &other))
    {
      muster_fail (error,
                   _ ("This sheet of Muster’s cannot be opened. Ask for the roster as a PDF, as "
                      "plain text or as a code."));
      return NULL;
    }

  rosters = g_array_new (FALSE, FALSE, sizeof (Roster));
  g_array_set_clear_func (rosters, clear_roster);
  while (muster_unfolder_next_sheet (&lines, &match))
    {
      g_autoptr (GHashTable) row_lines = g_hash_table_new (g_str_hash, g_str_equal);
      Walk self = { reading,
                    &lines,
                    { lines.first_line, .led_line = NO_LINE, .options = g_ptr_array_new () },
                    row_lines };

      unfold_heading (&self);
      unfold_body (&self);
      g_array_append_val (rosters, self.roster);
    }

  return rosters;
}

static void
apply (const Roster *roster, MusterReading *reading, const MusterItem *row)
{
  MusterPart *part = &g_array_index (reading->parts, MusterPart, row->part);

  if (row->first_line == roster->led_line)
    muster_impetus_text_post_general (part, row->slot);
  if (part->options != NULL)
    return;

  part->kind = (MusterPartKind) muster_reading_get_answer (reading, row->part, MUSTER_ANSWER_KIND,
                                                           MUSTER_PART_ENTRY);
  part->name = roster->name;
  part->options = g_ptr_array_ref (roster->options);
  part->says_illegal = roster->says_illegal;
  if (!roster->has_totals)
    muster_reading_doubt (reading, roster->first_line, MUSTER_DOUBT_WARNING, "sheet-cut-off",
                          _ ("This roster breaks off before its totals, so rows or options may be "
                             "missing. Copy the whole text again."))
        ->needs_checker = TRUE;
}

void
muster_impetus_rosters_apply (const GArray *rosters, MusterReading *reading)
{
  guint next = 0;

  for (guint i = 0; i < reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      while (next < rosters->len &&
             g_array_index (rosters, Roster, next).end_line <= item->first_line)
        next++;
      if (next < rosters->len && item->role == MUSTER_ITEM_ROW &&
          item->first_line > g_array_index (rosters, Roster, next).first_line)
        apply (&g_array_index (rosters, Roster, next), reading, item);
    }
}
