#include "games/impetus/text/muster-impetus-text-row.h"

#include "core/muster-text.h"
#include "games/impetus/muster-impetus-troops.h"
#include "games/impetus/muster-impetus.h"
#include "import/muster-pattern.h"

#include <glib/gi18n.h>

#define GAP "[\\s,;|]++"
#define FIGURE "\\+?(\\d++)(?:\\.0+)?"
#define END "(?![\\w[]|[.:]\\d)"
#define STAR "(?:\\( ?\\* ?\\)|\\*)"
#define LABEL(words) "(?<![\\w'])(?:" words ")\\s*+[:=]?\\s*+"
#define VD FIGURE "(?: ?/ ?(\\d++) ?" STAR "?| ?\\((\\d++) ?\\*?\\))?"

static gboolean
take_labelled (MusterPattern *pattern, char *text, int *stat, MusterCaptures *match)
{
  if (!muster_pattern_find (pattern, text, match))
    return FALSE;

  *stat = muster_captures_get_int (match, 1, 0);
  muster_captures_blank (match, text);
  return TRUE;
}

static int
get_vd_with_general (const MusterCaptures *match, guint first_group)
{
  return muster_captures_get_int (match, first_group,
                                  muster_captures_get_int (match, first_group + 1, 0));
}

/* Both of these blank the figures in @text, and return where they began; or else -1. */
static int
take_labelled_figures (char *text, MusterImpetusRowText *row)
{
  static MusterPattern move = { LABEL ("M|mov|move|movement") FIGURE "(?: ?U)?" END };
  static MusterPattern vbu = { LABEL ("VBU") FIGURE END };
  static MusterPattern bonus = { LABEL ("I|imp|impetus") "(?:" FIGURE END "|-(?![\\w]))" };
  static MusterPattern vd = { LABEL ("VD") VD END };
  int *stats = row->profile.stats;
  MusterCaptures match;
  int start;

  if (!muster_pattern_find (&vd, text, NULL) ||
      !take_labelled (&vbu, text, &stats[MUSTER_IMPETUS_VBU], &match))
    return -1;

  start = match.start[0];
  take_labelled (&vd, text, &stats[MUSTER_IMPETUS_VD], &match);
  stats[MUSTER_IMPETUS_VD_WITH_GENERAL] = get_vd_with_general (&match, 2);
  start = MIN (start, match.start[0]);
  row->lacks_move = !take_labelled (&move, text, &stats[MUSTER_IMPETUS_MOVE], &match);
  start = MIN (start, match.start[0]);
  row->lacks_bonus = !take_labelled (&bonus, text, &stats[MUSTER_IMPETUS_BONUS], &match);

  return MIN (start, match.start[0]);
}

/* Full Impetus has a letter for discipline before the VD. */
static int
take_plain_figures (char *text, GString *left_out, MusterImpetusRowText *row)
{
  static MusterPattern figures = { "^.*?(?:[a-z]{2}|\\b[a-z])[^\\s,;|]*+(?:" GAP STAR
                                   ")?\\K" GAP FIGURE "(?: ?U)?" GAP FIGURE GAP "(?:" FIGURE
                                   "|-)" GAP "(?:([A-C])" GAP ")?" VD END };
  int *stats = row->profile.stats;
  MusterCaptures match;

  if (!muster_pattern_find (&figures, text, &match))
    return -1;

  stats[MUSTER_IMPETUS_MOVE] = muster_captures_get_int (&match, 1, 0);
  stats[MUSTER_IMPETUS_VBU] = muster_captures_get_int (&match, 2, 0);
  stats[MUSTER_IMPETUS_BONUS] = muster_captures_get_int (&match, 3, 0);
  stats[MUSTER_IMPETUS_VD] = muster_captures_get_int (&match, 5, 0);
  stats[MUSTER_IMPETUS_VD_WITH_GENERAL] = get_vd_with_general (&match, 6);
  if (muster_captures_has (&match, 4))
    g_string_append_c (left_out, text[match.start[4]]);
  muster_captures_blank (&match, text);

  return match.start[0];
}

static void
take_other_figures (char *tail, GString *left_out)
{
  static MusterPattern other = {
    "^[\\s,;|]*+((?:(?:D|pts|points|cost) ?[:=] ?\\w+|\\d++(?:\\.\\d+)?"
    "(?: ?(?:pts|points))?))(?![^\\s,;|])"
  };
  MusterCaptures match;

  while (muster_pattern_find (&other, tail, &match))
    {
      g_autofree char *figure = muster_captures_dup (&match, 1);

      muster_text_join (left_out, " ", figure);
      muster_captures_blank (&match, tail);
    }
}

static void
take_count (char *head, MusterImpetusRowText *row)
{
  static MusterPattern first = { "^[\\s,;|•*-]*+(\\d++)(?:\\.0+)?(?: ?(?:x(?![a-z]{4})|×))?" };
  static MusterPattern later = { "(?<![^\\s,;|])(?:[x×] ?)?(\\d++)[x×]?(?![^\\s,;|])" };
  MusterCaptures match;

  row->profile.count = 1;
  row->has_count = take_labelled (&first, head, &row->profile.count, &match) ||
                   take_labelled (&later, head, &row->profile.count, &match);
}

const MusterType *
muster_impetus_text_find_type (const char *word)
{
  for (const MusterType *type = muster_impetus_troop_types; type->id != NULL; type++)
    if (g_ascii_strcasecmp (type->id, word) == 0 || g_ascii_strcasecmp (type->name, word) == 0)
      return type;

  return NULL;
}

/* “CP2” is like CP. */
static void
set_type (const char *word, GStringChunk *strings, MusterImpetusRowText *row)
{
  g_autofree char *id = NULL;

  row->profile.type = muster_impetus_text_find_type (word);
  if (row->profile.type != NULL)
    return;

  id = g_ascii_strup (word, -1);
  row->own_type = g_string_chunk_insert_const (strings, id);
  id[strcspn (id, G_CSET_DIGITS "-")] = '\0';
  row->profile.type = muster_impetus_text_find_type (id);
  row->type_is_alien = row->profile.type == NULL;
  if (row->type_is_alien)
    row->profile.type = &muster_impetus_troop_types[MUSTER_IMPETUS_FP];
}

static gboolean
take_type (char *head, GStringChunk *strings, MusterImpetusRowText *row)
{
  static MusterPattern places[] = {
    { "(?<![^\\s,;|(:])(" MUSTER_IMPETUS_TYPE_PATTERN "\\d?)(?![^\\s,;|):])" },
    { "\\b((?:heavy|medium|light) cavalry|(?:heavy|light|scythed) chariots|(?:heavy|light) infantry"
      "|missile troops|skirmishers|elephants|artillery|wagons)\\b" },
    { "^[\\s,;|]*+((?-i)[A-Z][A-Z\\d-]{0,7})(?![^\\s,;|:])" },
    { "^[\\s,;|]*+([a-z][a-z\\d-]{0,15})[\\s,;|:]*$" },
  };
  MusterCaptures match;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (muster_pattern_find (&places[i], head, &match))
      {
        g_autofree char *word = muster_captures_dup (&match, 1);

        set_type (word, strings, row);
        muster_captures_blank (&match, head);
        return TRUE;
      }

  return FALSE;
}

gboolean
muster_impetus_text_parse_row (const char *line, GStringChunk *strings, MusterImpetusRowText *row)
{
  static MusterPattern star = { "(?<=\\S) ?\\K" STAR };
  static MusterPattern late_star = { "\\( ?\\* ?\\)" };
  static MusterPattern brackets = { "\\([\\s,;]*\\)|\\([\\s,;]*$" };
  g_autoptr (GString) left_out = g_string_new (NULL);
  g_autofree char *text = g_strdup (line);
  g_autofree char *head = NULL;
  g_autofree char *notes = NULL;
  int *stats = row->profile.stats;
  int start;

  *row = (MusterImpetusRowText){ 0 };
  start = take_labelled_figures (text, row);
  if (start < 0)
    start = take_plain_figures (text, left_out, row);
  if (start < 0)
    return FALSE;

  head = g_strndup (text, (gsize) start);
  stats[MUSTER_IMPETUS_LEADS] = muster_pattern_blank (&star, head) ||
                                muster_pattern_blank (&late_star, text + start) ||
                                stats[MUSTER_IMPETUS_VD_WITH_GENERAL] > 0;
  take_count (head, row);
  if (!take_type (head, strings, row))
    return FALSE;

  muster_pattern_blank (&brackets, head);
  take_other_figures (text + start, left_out);
  if (left_out->len > 0)
    row->left_out = g_string_chunk_insert (strings, left_out->str);
  notes = g_strconcat (head, "\t", text + start + strspn (text + start, " ,;)"), NULL);
  muster_impetus_text_parse_notes (notes, strings, row);

  return TRUE;
}

gboolean
muster_impetus_text_begins_row (const char *line)
{
  static MusterPattern start = { "^[\\s•*-]*+\\d++ ?[x×]?[\\s,;|]*+" MUSTER_IMPETUS_TYPE_PATTERN
                                 "\\d? ?" STAR "?(?:" GAP "(?:\\S{1,4}" GAP
                                 ")?(?:\\d|(?:M|VBU)\\b)|$)"
                                 "|^\\d.*\\bVBU ?[:=]" };

  return muster_pattern_find (&start, line, NULL);
}

char *
muster_impetus_text_explain_line (const char *line)
{
  static MusterPattern vbu = { LABEL ("VBU") };
  static MusterPattern vbu_figure = { LABEL ("VBU") FIGURE END };
  static MusterPattern vd_figure = { LABEL ("VD") FIGURE END };

  if (!muster_impetus_text_begins_row (line))
    return g_strdup (_ ("A row gives a number of units, a troop type, and then M, VBU, I and VD, "
                        "as in “3 CP 8 6 4 3”"));
  if (!muster_pattern_find (&vbu, line, NULL))
    return g_strdup (_ ("A row needs four whole numbers after its troop type: M, VBU, I and VD"));
  if (!muster_pattern_find (&vbu_figure, line, NULL))
    return g_strdup (_ ("The row’s VBU is not a whole number"));
  if (!muster_pattern_find (&vd_figure, line, NULL))
    return g_strdup (_ ("The row’s VD is missing, or is not a whole number"));
  return g_strdup (_ ("The row has no troop type, such as CP or FL"));
}

char *
muster_impetus_text_check_row (const MusterImpetusRowText *row)
{
  if (row->profile.count > MUSTER_MAX_COUNT)
    return g_strdup_printf (ngettext ("A row can have at most %d unit",
                                      "A row can have at most %d units", MUSTER_MAX_COUNT),
                            MUSTER_MAX_COUNT);

  for (const MusterField *field = muster_impetus.fields; field->id != NULL; field++)
    {
      int value = row->profile.stats[field->stat];

      if (field->kind == MUSTER_FIELD_NUMBER && (field->required || value != 0) &&
          (value < field->min || value > field->max))
        /* Translators: the first is the name of a figure, such as VBU. */
        return g_strdup_printf (_ ("%s must be from %d to %d, and is %d here"), _ (field->name),
                                field->min, field->max, value);
    }

  return NULL;
}
