#include "games/medieval/text/muster-medieval-text-lines.h"

#include "core/muster-text.h"

#define LABEL(words) "^[#\\s*-]*+(?:" words ")[\\s*]*[:\\t,][\\s*]*+"
#define RATING(words, after)                                                                       \
  {                                                                                                \
    { "\\b(?:" words ")[\\s:=]*+(\\d++)(?! ?[a-z]+(?:$|[,;.]))" },                                 \
    {                                                                                              \
      "\\b(\\d++) (?:" after ")\\b"                                                                \
    }                                                                                              \
  }

/* “Foot Knights” and “foot-knight” are the same. */
static char *
fold_type (const char *name)
{
  g_autofree char *words = muster_text_to_words (name);
  GString *folded = g_string_new (words);

  g_string_append_c (folded, ' ');
  g_string_replace (folded, " units ", " ", 0);
  g_string_replace (folded, " unit ", " ", 0);
  g_string_replace (folded, "smen ", " ", 0);
  g_string_replace (folded, "men ", " ", 0);
  g_string_replace (folded, "s ", " ", 0);

  return g_string_free (folded, FALSE);
}

static const MusterType *
find_type (const char *name)
{
  static GHashTable *types;
  g_autofree char *folded = fold_type (name);

  if (g_once_init_enter (&types))
    {
      GHashTable *all = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (const MusterType *type = muster_medieval_troop_types; type->id != NULL; type++)
        {
          g_hash_table_insert (all, fold_type (type->short_name), (gpointer) type);
          g_hash_table_insert (all, fold_type (type->id), (gpointer) type);
          g_hash_table_insert (all, fold_type (type->name), (gpointer) type);
        }
      g_once_init_leave (&types, all);
    }

  return g_hash_table_lookup (types, folded);
}

gboolean
muster_medieval_text_take_row (const char **text, GStringChunk *strings, MusterProfile *row)
{
  static MusterPattern pattern = {
    "^[\\s,;•*-]*+(?:and )?(?:(\\d++) ?(?:x\\b|×)?[\\s,;]*+)?([a-z][a-z -]*?)"
    "(?: ?\\((.+?)\\)(?=$|[\\s,;.]))?(?(1)|[\\s:,;]+(?:[x×] ?)?(\\d++))\\.?\\s*(?:$|[,;\\t]|(?=and "
    "\\d))"
  };
  MusterCaptures match;

  if (!muster_pattern_find (&pattern, *text, &match))
    return FALSE;

  *row = (MusterProfile){
    find_type (muster_captures_keep (&match, 2, strings)),
    muster_captures_has (&match, 3) ? muster_captures_keep (&match, 3, strings) : NULL,
    .count = muster_captures_get_int (&match, 1, muster_captures_get_int (&match, 4, 0)),
  };
  *text += match.end[0];

  return TRUE;
}

static gboolean
read_label (Line *line)
{
  static MusterLineLabel labels[] = {
    { LINE_TITLE, { LABEL ("scenario|title|battle") } },
    { LINE_SET,
      { LABEL ("set|rules?(?: set)?|edition|game") "|^(?=.{0,9}commands? (?:&|and) col)" } },
    { LINE_SIDE, { LABEL ("(?:side|army)(?: [ab12])?") } },
    { LINE_BEGINS, { LABEL ("begins|first(?: player| move)?|moves? first") } },
    { LINE_NOTE, { LABEL ("notes?|special(?: rules?)?") } },
    { LINE_GAP, { LABEL ("gap") } },
    { LINE_SOURCE, { LABEL ("source|book") } },
    { LINE_FORCES, { LABEL ("forces|units") } },
  };
  int kind = muster_reader_take_label (&line->text, labels, G_N_ELEMENTS (labels));

  if (kind >= 0)
    line->kind = (LineKind) kind;

  return kind >= 0;
}

/* Returns FALSE unless the line is ratings, with at most a name before them. */
static gboolean
read_ratings (Line *line, GStringChunk *strings)
{
  static MusterPattern numbers[][2] = {
    [MUSTER_MEDIEVAL_COMMAND] = RATING ("command(?: cards)?|cards", "(?:command )?cards|command"),
    [MUSTER_MEDIEVAL_TOKENS] = RATING ("(?:inspired actions? |IA )?tokens?|inspired actions?",
                                       "(?:inspired actions? |IA )?tokens?"),
    [MUSTER_MEDIEVAL_LEADERS] = RATING ("leaders?", "leaders?"),
    [MUSTER_MEDIEVAL_BANNERS] =
        RATING ("(?:victory )?banners?(?: to win)?", "(?:victory )?banners?(?: to win)?"),
  };
  static MusterPattern begins = { "\\b(?:begins?|(?:moves?|goes|go) first)\\b" };
  static MusterPattern mid_eastern = { "\\bmid(?:dle)?[ -]eastern(?: army)?" };
  static MusterPattern both = { "\\b(?:victory|each(?: side)?|both(?: sides)?)\\b" };
  static MusterPattern rest = { "^[#\\s*•-]*+(?:(\\pL[^\\d:\\t]*?)[*\\s]*(?:[:(\\t-]|  ))?"
                                "(?:[\\s,;.:()·•*-]|\\b(?:and|with|take)\\b)*+$" };
  g_autofree char *text = g_strdup (line->text);
  gboolean has_any = FALSE;
  MusterCaptures match;
  /* In “5 cards 3 tokens” the 3 is not the cards'. */
  guint order = g_ascii_isdigit (*text);

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (muster_pattern_find (&numbers[i][order], text, &match) ||
        muster_pattern_find (&numbers[i][!order], text, &match))
      {
        line->ratings[i] = muster_captures_get_int (&match, 1, 0);
        muster_captures_blank (&match, text);
        has_any = TRUE;
      }
  if (muster_pattern_blank (&begins, text))
    has_any = line->ratings[MUSTER_MEDIEVAL_BEGINS] = TRUE;
  if (muster_pattern_blank (&mid_eastern, text))
    has_any = line->ratings[MUSTER_MEDIEVAL_MID_EASTERN] = TRUE;
  while (has_any && muster_pattern_blank (&both, text))
    line->is_for_both = TRUE;
  if (!has_any || !muster_pattern_find (&rest, text, &match))
    return FALSE;

  line->text = muster_captures_keep (&match, 1, strings);
  return TRUE;
}

Line
muster_medieval_text_read_line (MusterReading *reading, guint number)
{
  static MusterPattern clutter = {
    "^(?:[\\s=_~:|+#*-]+|`{3}\\w*|--option .*|(?:options|forces|units):?|"
    "(?:forces[\\s:,]+)?not (?:entered|known)\\.?)$"
  };
  static MusterPattern counted = { "^[\\s•*-]*+\\d{1,2} ?[x×]?[\\s,;]*[a-z]" };
  Line line = { LINE_PROSE, number, muster_reader_get_line (reading, number) };
  const char *rows = line.text;
  MusterProfile row;

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    line.ratings[i] = MUSTER_UNKNOWN;

  if (muster_text_line_is_long (line.text))
    line.kind = read_label (&line) && line.kind == LINE_GAP ? LINE_GAP : LINE_NOTE;
  else if (muster_pattern_find (&clutter, line.text, NULL))
    line.kind = LINE_CLUTTER;
  else if (read_label (&line))
    return line;
  else if (read_ratings (&line, reading->strings))
    line.kind = LINE_RATINGS;
  else if (muster_medieval_text_take_row (&rows, reading->strings, &row) &&
           (row.type != NULL || muster_pattern_find (&counted, line.text, NULL)))
    line.kind = LINE_FORCES;

  return line;
}
