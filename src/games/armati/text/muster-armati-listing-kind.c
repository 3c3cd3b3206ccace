/* Whether a text is a list, a force or an entry, and whether its costs are line totals. */

#include "games/armati/text/muster-armati-listing.h"

#include <glib/gi18n.h>

#define ANSWER_LINE_TOTALS "line-totals"

/* More than any event's budget. */
#define MAX_ENTRY_POINTS 110
#define MAX_OVERSPENT_POINTS 150

static gboolean
are_totals (const Listing *self, guint first, guint end)
{
  int votes = 0;

  for (guint i = first; i < end; i++)
    {
      const ListingRow *row = listing_get_row (self, i);
      int vote = muster_armati_listing_weigh_cost (self, row);

      /* Advanced Armati has no formula, so it takes a cost that divides to show a total. */
      if (vote > 0 && self->edition == EDITION_ADVANCED &&
          row->printed_cost % row->text.profile.count != 0)
        vote = -1;
      votes += vote;
    }

  return votes > 0;
}

/* A book's prices may be far from the formula's, but are seldom twice them. */
static gboolean
are_nearer_totals (const Listing *self)
{
  int votes = 0;

  for (guint i = self->part.n_core_rows; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);
      int expected = muster_armati_listing_expect_cost (self, row);
      int count = row->text.profile.count;

      if (expected == MUSTER_UNKNOWN || row->printed_cost == MUSTER_UNKNOWN || count < 2)
        continue;
      if (row->printed_cost % count != 0)
        return FALSE;

      votes +=
          ABS (row->printed_cost / count - expected) < ABS (row->printed_cost - expected) ? 1 : -1;
    }

  return votes > 0;
}

static int
add_up_bonus (const Listing *self)
{
  int sum = 0;

  for (guint i = self->part.n_core_rows; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);

      sum +=
          MAX (row->printed_cost, 0) * (self->bonus_costs_are_totals ? 1 : row->text.profile.count);
    }

  return sum;
}

static gboolean
has_unit_prices (const Listing *self)
{
  for (guint i = self->part.n_core_rows; i < self->rows->len; i++)
    if (muster_armati_listing_weigh_cost (self, listing_get_row (self, i)) < 0)
      return TRUE;

  return FALSE;
}

static gboolean
is_plainly_entry (const Listing *self)
{
  return self->header.player != NULL || self->extras->len > 0;
}

/* Entries mark key with a star, but so do lists, which give the price of one unit. */
static gboolean
looks_like_entry (const Listing *self)
{
  return is_plainly_entry (self) ||
         (add_up_bonus (self) <= MAX_ENTRY_POINTS &&
          (self->bonus_costs_are_totals || (self->star_is_key && !has_unit_prices (self)) ||
           self->footer.total != MUSTER_UNKNOWN));
}

static MusterPartKind
guess_kind (Listing *self)
{
  gboolean has_bonus = self->part.n_core_rows < self->rows->len;
  MusterDoubt *doubt;

  if (!self->part.may_be_entry)
    return MUSTER_PART_LIST;

  if (looks_like_entry (self) && (has_bonus || self->extras->len > 0))
    {
      doubt = muster_reading_doubt (
          self->reading, self->header_line,
          is_plainly_entry (self) ? MUSTER_DOUBT_REMARK : MUSTER_DOUBT_GUESS, "entry",
          _ ("This is read as a finished army, and not as a list to buy from."));
      muster_reader_offer (self->reading, doubt, _ ("It Is a List"), MUSTER_ANSWER_KIND,
                           MUSTER_PART_LIST);
      return MUSTER_PART_ENTRY;
    }

  if (has_bonus && self->star_is_key && add_up_bonus (self) <= MAX_ENTRY_POINTS)
    {
      doubt = muster_reading_doubt (
          self->reading, self->header_line, MUSTER_DOUBT_GUESS, "entry",
          _ ("This is read as a list to buy from, because its costs are for one unit each."));
      muster_reader_offer (self->reading, doubt, _ ("It Is a Finished Army"), MUSTER_ANSWER_KIND,
                           MUSTER_PART_ENTRY);
    }

  return has_bonus ? MUSTER_PART_LIST : MUSTER_PART_FORCE;
}

void
muster_armati_listing_settle_kind (Listing *self)
{
  MusterPart *part = &self->part;
  int answer = muster_armati_listing_get_answer (self, MUSTER_ANSWER_KIND, -1);

  self->bonus_costs_are_totals = are_totals (self, part->n_core_rows, self->rows->len);
  part->may_be_entry = !muster_armati_footer_has_limits (&self->footer) && self->details->len == 0;
  if (add_up_bonus (self) > MAX_OVERSPENT_POINTS && !looks_like_entry (self) &&
      !are_nearer_totals (self))
    part->may_be_entry = FALSE;
  part->kind = answer >= MUSTER_PART_LIST && answer <= MUSTER_PART_ENTRY ? (MusterPartKind) answer
                                                                         : guess_kind (self);
  if (part->kind == MUSTER_PART_ENTRY && are_nearer_totals (self))
    self->bonus_costs_are_totals = TRUE;
}

/* Returns the first row whose cost was divided, or NULL. */
static const ListingRow *
divide_costs (Listing *self, guint first, guint end, gboolean all)
{
  const ListingRow *divided = NULL;

  for (guint i = first; i < end; i++)
    {
      ListingRow *row = listing_get_row (self, i);
      MusterProfile *profile = &row->text.profile;

      if (profile->cost == MUSTER_UNKNOWN || profile->count < 2 ||
          (!all && (profile->cost % profile->count != 0 ||
                    muster_armati_listing_weigh_cost (self, row) < 0)))
        continue;

      profile->cost /= profile->count;
      divided = divided != NULL ? divided : row;
    }

  return divided;
}

static void
report_undivided (Listing *self, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const ListingRow *row = listing_get_row (self, i);

      if (row->printed_cost > 0 && row->text.profile.count > 1 &&
          row->text.profile.cost == row->printed_cost)
        muster_reading_doubt (
            self->reading, row->line, MUSTER_DOUBT_GUESS, "undivided",
            _ ("Unlike the others, this cost does not look like a line total. It is kept as the "
               "cost of one unit."));
    }
}

static void
settle_line_totals (Listing *self, guint first, guint end)
{
  gboolean divides = muster_armati_listing_get_answer (self, ANSWER_LINE_TOTALS, TRUE);
  const ListingRow *row;
  MusterDoubt *doubt;

  if (!are_totals (self, first, end))
    return;

  row = divides ? divide_costs (self, first, end, FALSE) : listing_get_row (self, first);
  if (row == NULL)
    return;

  if (!divides)
    doubt = muster_reading_doubt (
        self->reading, row->line, MUSTER_DOUBT_REMARK, "line-totals",
        _ ("These costs look like line totals. As you chose, they are kept as printed."));
  else
    doubt = muster_reading_doubt (
        self->reading, row->line, MUSTER_DOUBT_GUESS, "line-totals",
        first < self->part.n_core_rows ? _ ("The core’s costs are line totals, so each is divided "
                                            "by its count: %d for %d is %d each.")
                                       : _ ("The bonus costs are line totals, so each is divided "
                                            "by its count: %d for %d is %d each."),
        row->printed_cost, row->text.profile.count, row->text.profile.cost);
  muster_reader_offer (self->reading, doubt, divides ? _ ("Keep as Printed") : _ ("Divide Them"),
                       ANSWER_LINE_TOTALS, !divides);
  if (divides)
    report_undivided (self, first, end);
}

void
muster_armati_listing_settle_costs (Listing *self)
{
  guint n_core = self->part.n_core_rows;

  settle_line_totals (self, 0, n_core);
  if (self->part.kind != MUSTER_PART_ENTRY)
    settle_line_totals (self, n_core, self->rows->len);
  else if (self->bonus_costs_are_totals)
    divide_costs (self, n_core, self->rows->len, TRUE);
}
