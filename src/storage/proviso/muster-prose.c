#include "storage/proviso/muster-prose.h"

#include "core/muster-text.h"

/* Figures are kept in hundredths, so that 1.5 is exact. */
#define ONE 100

typedef struct
{
  int value;
  gboolean is_spelt; /* “one of these two lines” sets no limit, so such a figure may go unused */
  gboolean is_most;
  gboolean is_least;
  gboolean is_points;
  gboolean is_factor;
  gboolean is_used;
} Figure;

struct MusterProse
{
  GArray *figures;
  gboolean has_several_sentences;
};

/* Group 1 is a bound, 2 the figure, and 3 its unit. The alternatives before them swallow profiles,
 * modifiers and years. %s stands for the titles of the game's columns. */
static const char figure_pattern[] =
    "\\d+ ?[\\[(]\\d+[\\])] ?\\d+|(?<!\\d)\\+\\d+|\\b(?:%s) ?\\d+"
    "|(?:\\d+ ?(?:-|–|to) ?)?\\d+ ?(?:AD|BC|A\\.D|B\\.C)\\b|\\bAD ?\\d+"
    "|(?:(<=|≤|>=|≥|\\b(?:at most|up to|no more than|max(?:imum)?(?: of)?|at least|min(?:imum)?(?: "
    "of)?)) ?)?"
    "(?<![\\w.])(\\d{1,3}(?:\\.\\d\\d?)?)(?!\\d|\\.\\d|st\\b|nd\\b|rd\\b|th\\b)"
    " ?((?:bonus )?(?:points?|pts?)\\b|×|x(?![\\w-])|times\\b)?";

static const char *const number_words[] = {
  "\\b(no|none|not|never)\\b",
  "\\b(one|an?|single)\\b",
  "\\b(two|both|twice)\\b",
  "\\bthree\\b",
  "\\bfour\\b",
  "\\bfive\\b",
  "\\bsix\\b",
  "\\bseven\\b",
  "\\beight\\b",
  "\\bnine\\b",
  "\\bten\\b",
};

static gboolean
matches (const char *pattern, const char *text)
{
  return text != NULL &&
         g_regex_match_simple (pattern, text, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

static GRegex *
new_figure_regex (const MusterGame *game)
{
  g_autoptr (GString) titles = g_string_new ("(?!)");
  g_autofree char *pattern = NULL;

  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      g_autofree char *title =
          column->is_notation ? g_regex_escape_string (column->title, -1) : NULL;

      muster_text_join (titles, "|", title);
    }
  pattern = g_strdup_printf (figure_pattern, titles->str);

  return g_regex_new (pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
}

static void
add_figure (MusterProse *self, const GMatchInfo *match)
{
  g_autofree char *bound = g_match_info_fetch (match, 1);
  g_autofree char *digits = g_match_info_fetch (match, 2);
  g_autofree char *unit = g_match_info_fetch (match, 3);
  Figure figure = { 0 };

  if (muster_text_is_empty (digits))
    return;

  figure.value = (int) (g_ascii_strtod (digits, NULL) * ONE * 10 + 5) / 10;
  figure.is_least = matches (">|≥|least|min", bound);
  figure.is_most = !figure.is_least && !muster_text_is_empty (bound);
  figure.is_points = matches ("p", unit);
  figure.is_factor = !figure.is_points && !muster_text_is_empty (unit);
  g_array_append_val (self->figures, figure);
}

static const Figure *
get_figure (const MusterProse *self, guint nth)
{
  return &g_array_index (self->figures, Figure, nth);
}

/* Those in digits come first. */
static guint
count_digit_figures (const MusterProse *self)
{
  guint count = 0;

  while (count < self->figures->len && !get_figure (self, count)->is_spelt)
    count++;

  return count;
}

static gboolean
speaks_of_points (const MusterProse *self)
{
  for (guint i = 0; i < self->figures->len; i++)
    if (get_figure (self, i)->is_points)
      return TRUE;

  return FALSE;
}

static gboolean
has_amount (const MusterProviso *proviso)
{
  switch (proviso->kind)
    {
    case MUSTER_PROVISO_CAP:
    case MUSTER_PROVISO_RATIO:
    case MUSTER_PROVISO_PACKAGE:
    case MUSTER_PROVISO_MINIMUM_SPEND:
    case MUSTER_PROVISO_SWITCH:
      return TRUE;
    case MUSTER_PROVISO_NEEDS:
      return !proviso->all;
    case MUSTER_PROVISO_ONE_OF:
      return proviso->is_new && proviso->amount != 0;
    default:
      return FALSE;
    }
}

static gboolean
is_amount (const MusterProviso *proviso, int value)
{
  if (!has_amount (proviso) || muster_proviso_lacks_figure (proviso))
    return FALSE;
  if (proviso->kind != MUSTER_PROVISO_RATIO)
    return value == proviso->amount * ONE;

  /* “3 for every 2” and “1.5 times” are the same, whichever side is named first. */
  return value * proviso->per == proviso->amount * ONE ||
         value * proviso->amount == proviso->per * ONE || value == proviso->amount * ONE ||
         value == proviso->per * ONE;
}

static gboolean
is_whole (int value, int number)
{
  return value % ONE == 0 && value / ONE == number;
}

static gboolean
has_figure (const MusterProviso *proviso, int value)
{
  gboolean has =
      is_amount (proviso, value) ||
      ((proviso->parts & MUSTER_PATCH_COUNT) && is_whole (value, proviso->values.count)) ||
      ((proviso->parts & MUSTER_PATCH_COST) && is_whole (value, proviso->values.cost));

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    has = has || is_whole (value, proviso->ratings[i]) || is_whole (value, proviso->raise[i]);
  for (guint i = 0; i < proviso->when->len; i++)
    {
      const MusterProvisoClause *clause = proviso->when->pdata[i];

      has = has || is_whole (value, clause->at_least) || is_whole (value, clause->at_most);
    }

  return has;
}

/* Strikes off one of each value, since “1 HC and 1 FT” are two needs. Returns how many are left. */
static guint
strike_off (GArray *figures, const MusterProviso *proviso)
{
  g_autoptr (GHashTable) struck = g_hash_table_new (NULL, NULL);
  guint n_left = 0;

  for (guint i = 0; i < figures->len; i++)
    {
      Figure *figure = &g_array_index (figures, Figure, i);

      if (!figure->is_used && has_figure (proviso, figure->value))
        figure->is_used = g_hash_table_add (struck, GINT_TO_POINTER (figure->value));
      n_left += !figure->is_used && !figure->is_spelt;
    }

  return n_left;
}

static void
fill_in_ratio (MusterProviso *ratio, const Figure *figure)
{
  ratio->amount = ratio->per = MUSTER_UNKNOWN;
  if (!figure->is_factor || figure->is_most == figure->is_least || figure->value == 0)
    return;

  ratio->at_least = figure->is_least;
  ratio->per = 1;
  while (figure->value * ratio->per % ONE != 0)
    ratio->per++;
  ratio->amount = figure->value * ratio->per / ONE;
}

static gboolean
suits (const Figure *figure, MusterProvisoKind kind)
{
  if (figure->value % ONE != 0 || figure->value == 0 || figure->is_factor)
    return FALSE;
  if (kind == MUSTER_PROVISO_CAP)
    return figure->is_most && !figure->is_points;
  if (kind == MUSTER_PROVISO_NEEDS || kind == MUSTER_PROVISO_PACKAGE)
    return figure->is_least && !figure->is_points;
  return figure->is_points && !figure->is_most;
}

/* A need is for one unit, and an option or an ally has no price, unless the words say otherwise. */
static gboolean
keeps_default (const MusterProse *self, const MusterProviso *proviso)
{
  if (proviso->kind == MUSTER_PROVISO_ONE_OF || proviso->kind == MUSTER_PROVISO_SWITCH)
    return !speaks_of_points (self);

  for (guint i = 0; proviso->kind == MUSTER_PROVISO_NEEDS && i < self->figures->len; i++)
    if (get_figure (self, i)->value > ONE)
      return FALSE;

  return proviso->kind == MUSTER_PROVISO_NEEDS || !has_amount (proviso);
}

MusterProse *
muster_prose_new (const MusterGame *game, const char *text)
{
  MusterProse *self = g_new0 (MusterProse, 1);
  g_autoptr (GRegex) regex = new_figure_regex (game);
  g_autoptr (GMatchInfo) match = NULL;

  self->figures = g_array_new (FALSE, FALSE, sizeof (Figure));
  self->has_several_sentences = matches ("(;|(?<!\\.\\w)[.!?])\\s+\\S", text);
  for (g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    add_figure (self, match);

  for (guint i = 0; i < G_N_ELEMENTS (number_words); i++)
    {
      Figure figure = { (int) i * ONE, .is_spelt = TRUE };

      if (matches (number_words[i], text))
        g_array_append_val (self->figures, figure);
    }

  return self;
}

void
muster_prose_free (MusterProse *self)
{
  g_array_unref (self->figures);
  g_free (self);
}

gboolean
muster_prose_is_simple (const MusterProse *self)
{
  return !self->has_several_sentences && count_digit_figures (self) <= 1;
}

void
muster_prose_fill_in (const MusterProse *self, MusterProviso *proviso)
{
  static const Figure none = { 0 };
  const Figure *only = count_digit_figures (self) == 1 ? get_figure (self, 0) : &none;

  if (proviso->kind == MUSTER_PROVISO_RATIO)
    fill_in_ratio (proviso, only);
  else if (!keeps_default (self, proviso))
    proviso->amount = suits (only, proviso->kind) ? only->value / ONE : MUSTER_UNKNOWN;
}

gboolean
muster_prose_disagrees (const MusterProse *self, const MusterProviso *proviso)
{
  /* Beside “at most 3”, the “two” of “these two lines” is not the limit. */
  gboolean has_bound = FALSE;

  if (!has_amount (proviso) || muster_proviso_lacks_figure (proviso))
    return FALSE;

  for (guint i = 0; i < self->figures->len; i++)
    {
      const Figure *figure = get_figure (self, i);

      has_bound = has_bound || figure->is_most || figure->is_least;
      if (is_amount (proviso, figure->value) && !(figure->is_spelt && has_bound))
        return FALSE;
    }

  /* “With 3 of these, some of those” gives no figure for the need. */
  return has_bound || (count_digit_figures (self) > 0 && proviso->when->len == 0);
}

gboolean
muster_prose_is_covered_by (const MusterProse *self, const MusterProviso *proviso)
{
  g_autoptr (GArray) rest = g_array_copy (self->figures);

  return strike_off (rest, proviso) == 0 && !self->has_several_sentences;
}

void
muster_prose_use (MusterProse *self, const MusterProviso *proviso)
{
  strike_off (self->figures, proviso);
}

char *
muster_prose_list_unused (const MusterProse *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count_digit_figures (self); i++)
    {
      char digits[G_ASCII_DTOSTR_BUF_SIZE];

      if (!get_figure (self, i)->is_used)
        muster_text_join (text, ", ",
                          g_ascii_formatd (digits, sizeof digits, "%g",
                                           (double) get_figure (self, i)->value / ONE));
    }

  return g_string_free (text, text->len == 0);
}
