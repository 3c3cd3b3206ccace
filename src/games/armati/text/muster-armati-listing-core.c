#include "games/armati/muster-armati-formula.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"

#include <glib/gi18n.h>

/* No published core has more than ten rows. */
#define MAX_GUESSED_ROWS 30

/* What each sign is worth, in points for a place where the core may end. */
enum
{
  FOR_COLUMNS = 12,
  FOR_VALUE = 6,
  FOR_PRINTED_TOTAL = 6,
  FOR_ONLY_GAP = 5,
  FOR_REPEAT = 3,
  FOR_REPEAT_OF_FIRST = 1,
  FOR_HEAVY_AFTER_LIGHT = 2,
  AGAINST_REPEAT_WITHIN = 4,
  AGAINST_MARKED_ALTERNATIVE = 1,
  AGAINST_ALTERNATIVE = 3,
};

typedef struct
{
  int points;
  gboolean by_value;
  gboolean by_printed_total;
  gboolean by_repeat;
} Evidence;

static const MusterProfile *
get_profile (const Listing *self, guint row)
{
  return &listing_get_row (self, row)->text.profile;
}

static gboolean
is_repeat (const Listing *self, guint row, guint of)
{
  const ListingRow *a = listing_get_row (self, row);
  const ListingRow *b = listing_get_row (self, of);
  const MusterProfile *first = &a->text.profile;
  const MusterProfile *second = &b->text.profile;

  return first->type == second->type &&
         g_strcmp0 (a->text.invented_type, b->text.invented_type) == 0 &&
         memcmp (first->stats, second->stats, sizeof (int) * MUSTER_ARMATI_KEY) == 0 &&
         g_ascii_strncasecmp (first->weapon, second->weapon, 3) == 0 &&
         g_ascii_strncasecmp (first->name, second->name,
                              MIN (strlen (first->name), strlen (second->name))) == 0;
}

/* The first earlier row that @row repeats, or -1. */
static int
find_repeated (const Listing *self, guint row)
{
  for (guint i = 0; i < row; i++)
    if (is_repeat (self, row, i))
      return (int) i;

  return -1;
}

static int
value_row (const Listing *self, guint index)
{
  const ListingRow *row = listing_get_row (self, index);
  int cost = row->printed_cost;

  if (muster_armati_listing_weigh_cost (self, row) > 0)
    return cost;
  if (cost == MUSTER_UNKNOWN)
    cost = muster_armati_listing_expect_cost (self, row);

  return cost != MUSTER_UNKNOWN ? cost * row->text.profile.count : 0;
}

static gboolean
is_printed_core (const Listing *self, int value)
{
  for (guint i = 0; i < self->footer.n_core_totals; i++)
    if (self->footer.core_totals[i] == value)
      return TRUE;

  return FALSE;
}

static Evidence
weigh_value (const Listing *self, int value)
{
  int distance =
      MAX (MAX (MUSTER_ARMATI_MIN_CORE_VALUE - value, value - MUSTER_ARMATI_MAX_CORE_VALUE), 0);
  Evidence evidence = {
    .points = MAX (FOR_VALUE - (distance + 1) / 2, -FOR_VALUE),
    .by_value = distance == 0,
    .by_printed_total = is_printed_core (self, value),
  };

  evidence.points += evidence.by_printed_total ? FOR_PRINTED_TOTAL : 0;

  return evidence;
}

/* Rows under “or” are no part of the sum. Where two totals are printed, nor may one other be. */
static Evidence
weigh_core (const Listing *self, guint n_core)
{
  int value = 0;
  Evidence best;

  for (guint i = 0; muster_armati.ratings[i].id != NULL; i++)
    if (self->header.ratings[i] == MUSTER_UNKNOWN || self->edition != EDITION_2ND)
      return (Evidence){ 0 };

  for (guint i = 0; i < n_core; i++)
    value += muster_armati_text_is_or (listing_get_row (self, i)->under) ? 0 : value_row (self, i);
  value += muster_armati_price_ratings (self->header.ratings);

  best = weigh_value (self, value);
  for (guint i = 0; self->footer.n_core_totals > 1 && i < n_core; i++)
    {
      Evidence other = weigh_value (self, value - value_row (self, i));

      other.points -= *listing_get_row (self, i)->text.marks != '\0' ? AGAINST_MARKED_ALTERNATIVE
                                                                     : AGAINST_ALTERNATIVE;
      best = other.points > best.points ? other : best;
    }

  return best;
}

static gboolean
is_skirmishing (const MusterProfile *profile)
{
  return profile->type != NULL &&
         (g_str_equal (profile->type->id, "SI") || g_str_equal (profile->type->id, "SK"));
}

static Evidence
weigh_place (const Listing *self, guint n_core, int bonus_total, gboolean has_one_gap)
{
  const ListingRow *next = listing_get_row (self, n_core);
  Evidence evidence = weigh_core (self, n_core);
  int repeated = find_repeated (self, n_core);

  evidence.by_repeat = repeated >= 0;
  evidence.points += (repeated >= 0 ? FOR_REPEAT : 0) + (repeated == 0 ? FOR_REPEAT_OF_FIRST : 0);

  if (bonus_total == self->footer.bonus_total)
    {
      evidence.by_printed_total = TRUE;
      evidence.points += FOR_PRINTED_TOTAL;
    }
  if (is_skirmishing (get_profile (self, n_core - 1)) && !is_skirmishing (&next->text.profile))
    evidence.points += FOR_HEAVY_AFTER_LIGHT;
  evidence.points += (next->follows_columns ? FOR_COLUMNS : 0) +
                     (next->follows_gap && has_one_gap ? FOR_ONLY_GAP : 0);

  return evidence;
}

static guint
guess (const Listing *self, Evidence *best)
{
  guint n_core = self->rows->len;
  guint n_gaps = 0;
  int n_repeats = 0;
  int bonus_total = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      n_gaps += listing_get_row (self, i)->follows_gap;
      bonus_total += value_row (self, i);
    }

  best->points = G_MININT;
  for (guint i = 1; i < MIN (self->rows->len, MAX_GUESSED_ROWS); i++)
    {
      Evidence evidence;

      bonus_total -= value_row (self, i - 1);
      evidence = weigh_place (self, i, bonus_total, n_gaps == 1);
      evidence.points -= n_repeats * AGAINST_REPEAT_WITHIN;
      n_repeats += evidence.by_repeat && listing_get_row (self, i)->under == NULL;
      if (evidence.points > best->points)
        {
          *best = evidence;
          n_core = i;
        }
    }

  return n_core;
}

static const char *
explain (const Evidence *evidence)
{
  if (evidence->by_printed_total)
    return _ ("The printed totals fit this place.");
  if (evidence->by_value && evidence->by_repeat)
    return _ ("The core has the usual value here, and the next row repeats one of it.");
  if (evidence->by_value)
    return _ ("The core has the usual value here.");
  if (evidence->by_repeat)
    return _ ("The next row repeats one of the core.");
  return _ ("There is little to go by, so compare it with the book.");
}

static guint
find_first_row (const Listing *self, gboolean (*is_wanted) (const ListingRow *row))
{
  guint index = 0;

  while (index < self->rows->len && !is_wanted (listing_get_row (self, index)))
    index++;

  return index;
}

static gboolean
is_bonus (const ListingRow *row)
{
  return row->text.section == SECTION_BONUS;
}

static gboolean
has_cost (const ListingRow *row)
{
  return row->printed_cost != MUSTER_UNKNOWN;
}

static void
propose (Listing *self)
{
  guint first_priced = find_first_row (self, has_cost);
  Evidence evidence = { 0 };
  guint n_core = first_priced <= 1 ? guess (self, &evidence) : first_priced;
  const char *reason = explain (&evidence);

  /* One row without a cost may be a slip. */
  if (first_priced > 1 || (first_priced == 1 && !(evidence.by_value && evidence.by_repeat)))
    {
      n_core = first_priced;
      reason = _ ("The rows have costs from here on.");
    }

  self->part.n_core_rows = n_core;
  self->part.core_is_guess = n_core < self->rows->len;
  if (self->part.core_is_guess)
    muster_reading_doubt (
        self->reading, listing_get_row (self, n_core)->line, MUSTER_DOUBT_GUESS, "core-guess",
        /* Translators: %s is a sentence that gives the reason. */
        ngettext ("The text does not say where the core ends. Muster’s guess is after %u row. %s",
                  "The text does not say where the core ends. Muster’s guess is after %u rows. %s",
                  n_core),
        n_core, reason);
}

/* A heading of the core, or one put after the bonus rows, does not reach across. */
static void
part_sections (Listing *self)
{
  guint n_core = self->part.n_core_rows;
  const char *under = n_core > 0 ? listing_get_row (self, n_core - 1)->under : NULL;

  for (guint i = n_core; under != NULL && i < self->rows->len; i++)
    if (listing_get_row (self, i)->under == under)
      {
        listing_get_row (self, i)->under = NULL;
        listing_get_row (self, i)->heading_marks = NULL;
      }
}

static int
compare_sections (gconstpointer a, gconstpointer b)
{
  return is_bonus (a) - is_bonus (b);
}

/* A finished army that is kept as a fixed force must not pass for a checked one. */
static void
fix_all_rows (Listing *self)
{
  if (self->part.n_core_rows < self->rows->len)
    muster_armati_listing_add_note (
        self, NULL,
        "The bonus units were taken as written. Their points and limits are not checked.",
        listing_get_row (self, self->part.n_core_rows)->line);
  self->part.n_core_rows = self->rows->len;
}

void
muster_armati_listing_settle_core (Listing *self)
{
  int answer = muster_armati_listing_get_answer (self, MUSTER_ANSWER_CORE_ROWS, -1);

  g_array_sort (self->rows, compare_sections);
  self->part.n_core_rows = find_first_row (self, is_bonus);
  if (muster_armati_listing_get_answer (self, MUSTER_ANSWER_KIND, -1) == MUSTER_PART_FORCE)
    fix_all_rows (self);
  else if (answer >= 0)
    self->part.n_core_rows = MIN ((guint) answer, self->rows->len);
  else if (self->part.n_core_rows == self->rows->len)
    propose (self);

  part_sections (self);
}
