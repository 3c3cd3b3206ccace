#include "games/armati/text/muster-armati-text-header.h"

#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-text-row.h"
#include "import/muster-heading.h"

#define N_RATINGS 4

#define HEAVY "(?:h|hvy|heavy(?: div[a-z]*)?)"
#define LIGHT "(?:l|lt|light(?: div[a-z]*)?)"
#define BREAK_POINT "(?:bp|b\\.p|(?:army )?break ?point)"
#define INITIATIVE "(?:init[a-z]*|ini|i)"
#define CONTROL "(?:cr|control ratings?)"
#define RATING(label) "(?<![\\pL'])" label "[\\s.:=-]*(\\d{1,2})(?!\\d)"

#define PERIODS                                                                                    \
  "biblical|antiquity|(?:age|triumph)\\s+of\\s+(?:empires|cavalry|chivalry)|renaissance"

static MusterPattern ratings[N_RATINGS] = {
  [MUSTER_ARMATI_HEAVY] = { RATING (HEAVY), .is_hot = TRUE },
  [MUSTER_ARMATI_LIGHT] = { RATING (LIGHT), .is_hot = TRUE },
  [MUSTER_ARMATI_BREAK_POINT] = { RATING (BREAK_POINT), .is_hot = TRUE },
  [MUSTER_ARMATI_INITIATIVE] = { RATING (INITIATIVE), .is_hot = TRUE },
};
static MusterPattern ratings_in_columns = {
  "\\b" HEAVY "\\s+" LIGHT "\\s+" BREAK_POINT "\\s+" INITIATIVE
  "\\s+(\\d\\d?)\\s+(\\d\\d?)\\s+(\\d\\d?)\\s+(\\d\\d?)\\b",
  .is_hot = TRUE
};
static MusterPattern figures_first = { "\\b(\\d)h\\b[\\s,;/]*(\\d)l\\b", .is_hot = TRUE };
static MusterPattern control = { "(?<![a-z])" CONTROL "(?![a-z])", .is_hot = TRUE };

static MusterPattern period_fact = { "^(?|(?:era|period)[\\s:]+([^\\t]+)|(" PERIODS
                                     "))\\s*(?:\\(\\d+\\))?\\s*$" };
static MusterPattern legend_fact = {
  "^key(?: units?)?\\s*[=:]\\s*(\\S)$|^(\\S)\\s*=\\s*key(?: units?)?$"
};
static MusterPattern years_fact = { "^\\(?(?:(?:dates?|years?)[\\s:]*)?" MUSTER_SPAN_PATTERN
                                    "\\)?$" };
static MusterPattern labelled_fact = {
  "^(army(?: name| "
  "list)?|list|name|source|book|page|edition|player|club|team)\\s*[:\\t][\\s:]*(.+)$"
};
static MusterPattern book_fact = {
  "^\\(?(?:from )?(?:the )?((?:advanced )?(?:armati|rule ?book)"
  "(?: (?:advanced|ii|2|2nd|second|ed\\.?|edition|rules|rule ?book|book))*)?"
  "(?:[\\s,:(-]*\\b(?:page|pp?\\.?) ?(\\d+))?(?<=[\\w.])\\)?$"
};
static MusterPattern edition_name = {
  "\\b(?:(advanced armati|armati advanced)|armati (?:ii|2|2nd|second)|(?:2nd|second) edition)\\b",
  .is_hot = TRUE
};

static void
replace (char **field, const MusterTextLines *lines, const char *text, gssize length)
{
  g_free (*field);
  *field = muster_text_lines_to_prose (lines, text, length);
}

static void
replace_with_group (char **field,
                    const MusterTextLines *lines,
                    const MusterCaptures *match,
                    guint group)
{
  replace (field, lines, match->text + match->start[group],
           match->end[group] - match->start[group]);
}

/* Returns where the ratings begin. */
static int
find_ratings (const char *text, int *values)
{
  int start = (int) strlen (text);
  MusterCaptures match;
  int from = muster_pattern_find (&control, text, &match) ? match.start[0] : 0;
  MusterPattern *together[] = { &figures_first, &ratings_in_columns };

  if (from > 0)
    start = from;
  for (guint i = 0; i < N_RATINGS; i++)
    if (muster_pattern_find (&ratings[i], text + from, &match) ||
        (from > 0 && muster_pattern_find (&ratings[i], text, &match)))
      {
        values[i] = muster_captures_get_int (&match, 1, 0);
        start = MIN (start, (int) (match.text - text) + match.start[0]);
      }

  for (guint i = 0; i < G_N_ELEMENTS (together); i++)
    if (muster_pattern_find (together[i], text, &match))
      {
        for (guint j = 0; j < N_RATINGS; j++)
          values[j] = muster_captures_get_int (&match, j + 1, values[j]);
        start = MIN (start, match.start[0]);
      }

  return muster_pattern_find (&control, text, &match) ? MIN (start, match.start[0]) : start;
}

static void
set_period (Header *self, const MusterTextLines *lines, const MusterCaptures *match)
{
  g_autofree char *id = g_strdelimit (muster_captures_dup (match, 1), " \t", '-');

  replace_with_group (&self->period, lines, match, 1);
  for (const MusterTerm *period = muster_armati.periods; period->id != NULL; period++)
    if (g_ascii_strncasecmp (period->id, id, strlen (period->id)) == 0)
      replace (&self->period, lines, period->name, -1);
}

static void
read_source (Header *self, const MusterTextLines *lines, const char *text)
{
  static MusterPattern page = { "(?:^|[\\s,]+)(?:page|pp?\\.)\\s*(\\S+)$" };
  MusterCaptures match;
  gssize length = -1;

  if (muster_pattern_find (&page, text, &match))
    {
      replace_with_group (&self->page, lines, &match, 1);
      length = match.start[0];
    }
  replace (&self->source, lines, text, length);
}

/* “Advanced Armati, p. 42”. Without a page it may be a site's title, and names only the edition. */
static void
read_book (Header *self, const MusterTextLines *lines, const MusterCaptures *match)
{
  muster_armati_header_read_title (self, match->text);
  if (!muster_captures_has (match, 2))
    return;

  replace_with_group (&self->page, lines, match, 2);
  if (muster_captures_has (match, 1))
    replace_with_group (&self->source, lines, match, 1);
}

static void
read_labelled (Header *self, const MusterTextLines *lines, const MusterCaptures *match)
{
  g_autofree char *written = muster_captures_dup (match, 1);
  g_autofree char *label = g_ascii_strdown (written, -1);
  g_autofree char *value = muster_captures_dup (match, 2);

  if (g_str_equal (label, "source") || g_str_equal (label, "book"))
    read_source (self, lines, value);
  else if (g_str_equal (label, "page"))
    replace (&self->page, lines, value, -1);
  else if (g_str_equal (label, "edition"))
    self->edition = strpbrk (value, "2sS") != NULL ? EDITION_2ND : EDITION_ADVANCED;
  else if (g_str_equal (label, "player"))
    replace (&self->player, lines, value, -1);
  else if (g_str_equal (label, "club") || g_str_equal (label, "team"))
    replace (&self->club, lines, value, -1);
  else if (!g_str_equal (label, "name") || !self->has_labelled_name)
    {
      muster_armati_header_read_name (self, lines, value);
      self->has_labelled_name = TRUE;
    }
}

void
muster_armati_header_init (Header *self)
{
  *self = (Header){ .edition = -1 };
  for (guint i = 0; i < N_RATINGS; i++)
    self->ratings[i] = MUSTER_UNKNOWN;
}

void
muster_armati_header_clear (Header *self)
{
  g_free (self->name);
  g_free (self->period);
  g_free (self->source);
  g_free (self->page);
  g_free (self->player);
  g_free (self->club);
}

guint
muster_armati_header_count_ratings (const char *text)
{
  int values[N_RATINGS] = { -1, -1, -1, -1 };
  guint count = 0;

  find_ratings (text, values);
  for (guint i = 0; i < N_RATINGS; i++)
    count += values[i] >= 0;

  return count;
}

gboolean
muster_armati_header_has_ratings (const char *text)
{
  gboolean has_control = muster_pattern_find (&control, text, NULL);
  guint count = muster_armati_header_count_ratings (text);

  if (has_control && count == N_RATINGS)
    return TRUE;

  return (has_control || count >= N_RATINGS - 1) && !muster_armati_text_is_sentence (text);
}

gboolean
muster_armati_header_is_cell (const char *text)
{
  static MusterPattern cell = { "^(?=.*[a-z])(?:(?:" CONTROL "|" HEAVY "|" LIGHT "|" BREAK_POINT
                                "|" INITIATIVE ")(?![a-z])|\\d\\d?(?!\\d)|[\\s.:;,=*/-])++$" };

  return muster_pattern_find (&cell, text, NULL);
}

gboolean
muster_armati_header_is_fact (const char *text)
{
  static MusterPattern has_era = { "[a-z]|\\d{3}" };

  return muster_pattern_find (&period_fact, text, NULL) ||
         muster_pattern_find (&legend_fact, text, NULL) ||
         muster_pattern_find (&labelled_fact, text, NULL) ||
         muster_pattern_find (&book_fact, text, NULL) ||
         (muster_pattern_find (&years_fact, text, NULL) &&
          muster_pattern_find (&has_era, text, NULL));
}

void
muster_armati_header_read_ratings (Header *self, const MusterTextLines *lines, const char *text)
{
  g_autofree char *before = g_strndup (text, (gsize) find_ratings (text, self->ratings));

  muster_armati_header_read_name (self, lines, before);
}

void
muster_armati_header_read_fact (Header *self, const MusterTextLines *lines, const char *text)
{
  static MusterPattern period_and_more = { "^(?:era|period)[\\s:]+(?:" PERIODS ")\\s+[a-z]" };
  MusterCaptures match;

  if (muster_pattern_find (&period_and_more, text, NULL))
    muster_armati_header_read_name (self, lines, text);
  else if (muster_pattern_find (&period_fact, text, &match))
    set_period (self, lines, &match);
  else if (muster_pattern_find (&legend_fact, text, &match))
    self->key_legend = text[match.start[muster_captures_has (&match, 1) ? 1 : 2]];
  else if (muster_pattern_find (&labelled_fact, text, &match))
    read_labelled (self, lines, &match);
  else if (muster_pattern_find (&book_fact, text, &match))
    read_book (self, lines, &match);
  else if (muster_pattern_find (&years_fact, text, &match))
    muster_years_set (&self->years, &match);
}

void
muster_armati_header_read_name (Header *self, const MusterTextLines *lines, const char *text)
{
  static MusterPattern period = { "(?|\\b(?:era|period)[\\s:]+(" PERIODS
                                  ")\\b|^(?:era|period)\\s*:\\s*(.+?)(?=\\t| {2})|"
                                  "^(" PERIODS ")(?=\\t| {2}|\\s*[:-])|\\((" PERIODS ")\\))" };
  static MusterPattern label = { "^[\\s:,;-]*army(?: name)?\\s*:" };
  static MusterPattern edition = { "[(,-]\\s*(?:advanced armati|armati (?:ii|2nd edition))\\)?" };
  static MusterPattern core = { "^[\\s:,;=-]*(.*?)[\\s:,;=(-]*$" };
  g_autoptr (GString) marks = g_string_new (NULL);
  g_autofree char *name = g_strdup (text);
  MusterCaptures match;

  if (muster_pattern_find (&period, name, &match))
    {
      set_period (self, lines, &match);
      muster_captures_blank (&match, name);
    }
  muster_armati_header_read_title (self, name);
  muster_pattern_blank (&edition, name);
  muster_pattern_blank (&label, name);
  muster_armati_text_take_marks (name, marks);
  if (muster_pattern_find (&core, name, &match) && muster_captures_has (&match, 1))
    name[match.end[1]] = '\0';
  muster_years_take (&self->years, name);
  if (muster_pattern_find (&core, name, &match) && muster_captures_has (&match, 1))
    replace_with_group (&self->name, lines, &match, 1);
}

void
muster_armati_header_read_title (Header *self, const char *text)
{
  MusterCaptures match;

  if (self->edition < 0 && muster_pattern_find (&edition_name, text, &match))
    self->edition = muster_captures_has (&match, 1) ? EDITION_ADVANCED : EDITION_2ND;
}
