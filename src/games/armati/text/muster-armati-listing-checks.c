#include "core/muster-army-data.h"
#include "core/muster-text.h"
#include "games/armati/muster-armati-formula.h"
#include "games/armati/text/muster-armati-listing.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

/* The published lists are often 1 or 2 away from the formula. */
#define FAR_FROM_FORMULA 3

static void
check_cost (Listing *self, const ListingRow *row)
{
  int cost = row->text.profile.cost;
  int expected = muster_armati_listing_expect_cost (self, row);

  if (cost != MUSTER_UNKNOWN && expected != MUSTER_UNKNOWN &&
      ABS (cost - expected) >= FAR_FROM_FORMULA)
    muster_reading_doubt (
        self->reading, row->line, MUSTER_DOUBT_WARNING, "cost",
        _ ("This row costs %d, where the design formula gives %d. It is kept as printed: "
           "look for a typing error."),
        cost, expected);
}

static void
check_bonus_total (Listing *self)
{
  int printed = self->footer.bonus_total;
  int sum = 0;

  for (guint i = self->part.n_core_rows; i < self->rows->len; i++)
    sum += listing_get_row (self, i)->text.profile.count *
           MAX (listing_get_row (self, i)->text.profile.cost, 0);

  if (printed != MUSTER_UNKNOWN && printed != sum)
    muster_reading_doubt (
        self->reading, self->footer.totals_line, MUSTER_DOUBT_WARNING, "totals",
        _ ("The printed bonus total is %d, but the bonus rows come to %d. The rows count."),
        printed, sum);
}

/* Returns MUSTER_UNKNOWN if the formula does not cover the list. */
static int
value_core (MusterList *list, int alternative)
{
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));
  g_auto (MusterRoster) roster = { 0 };
  MusterCoreValue core;

  if (alternative > 0)
    army->purchases[muster_list_find_slot (list, CORE_OPTION)->index] = alternative;
  muster_roster_init (&roster, list, army->purchases, army->rules);
  if (!muster_armati_value_core (&roster, &core))
    return MUSTER_UNKNOWN;

  g_free (core.working);
  return core.value;
}

static void
check_core_total (Listing *self)
{
  const Footer *footer = &self->footer;
  const MusterSlot *option = muster_list_find_slot (self->part.list, CORE_OPTION);
  g_autoptr (GString) printed = g_string_new (NULL);
  g_autoptr (GString) values = g_string_new (NULL);
  int value = 0;

  for (int i = 0; i == 0 || (option != NULL && option->choices[i].id != NULL); i++)
    {
      value = value_core (self->part.list, i);
      g_string_append_printf (values, "%s%d", i > 0 ? "/" : "", value);
    }
  for (guint i = 0; i < footer->n_core_totals; i++)
    g_string_append_printf (printed, "%s%d", i > 0 ? "/" : "", footer->core_totals[i]);
  if (value == MUSTER_UNKNOWN || g_string_equal (printed, values))
    return;

  if (footer->n_core_totals > 1 && option == NULL && value > MUSTER_ARMATI_MAX_CORE_VALUE)
    muster_reading_doubt (
        self->reading, footer->totals_line, MUSTER_DOUBT_WARNING, "totals",
        _ ("The printed core totals are %s, but all the core rows come to %s with the ratings. "
           "Some of them may be alternatives, which the editor can set."),
        printed->str, values->str);
  else
    muster_reading_doubt (self->reading, footer->totals_line, MUSTER_DOUBT_WARNING, "totals",
                          _ ("The printed core total is %s, but the core rows come to %s with the "
                             "ratings. The rows count."),
                          printed->str, values->str);
}

void
muster_armati_listing_check_figures (Listing *self)
{
  if (self->part.kind == MUSTER_PART_ENTRY)
    return;

  for (guint i = 0; self->edition == EDITION_2ND && i < self->rows->len; i++)
    check_cost (self, listing_get_row (self, i));
  if (self->footer.n_core_totals > 0)
    check_core_total (self);
  check_bonus_total (self);
}
