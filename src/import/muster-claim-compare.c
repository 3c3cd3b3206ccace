#include "core/muster-text.h"
#include "import/muster-claim-private.h"

#include <glib/gi18n.h>

static char *
format_field (const MusterGame *game, const MusterField *field, const MusterProfile *profile)
{
  int value = profile->stats[field->stat];

  if (field->kind == MUSTER_FIELD_FLAG)
    return g_strdup (value ? _ ("yes") : _ ("no"));
  if (field->kind == MUSTER_FIELD_CHOICE)
    return g_strdup (value > 0 ? field->choices[value - 1].id : _ ("not given"));

  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    if (g_str_equal (column->id, field->id))
      return column->format (profile);

  return value != 0 ? g_strdup_printf ("%d", value) : g_strdup (_ ("not given"));
}

static MusterMismatch *
report_difference (MusterClaim *self,
                   const char *id,
                   const MusterSlot *row,
                   const char *what,
                   const char *given,
                   const char *listed)
{
  g_autofree char *label = muster_slot_dup_label (
      muster_list_get_slot (self->army->list, (guint) self->placed[row->index]));

  /* Translators: “FT Commoners, FV: the entry has 5[1]0, and the list has 5[1]1.” */
  return muster_claim_report (
      self, id, muster_claim_is_all_core (self) ? MUSTER_SEVERITY_MANUAL : MUSTER_SEVERITY_WARNING,
      self->lines[row->index], _ ("%s, %s: the entry has %s, and the list has %s."), label, what,
      given, listed);
}

static void
compare_profile (MusterClaim *self, const MusterSlot *row, const MusterProfile *listed)
{
  const MusterGame *game = self->army->list->game;
  guint parts = muster_patch_between (&row->profile, listed).parts;

  if (parts & MUSTER_PATCH_TYPE)
    report_difference (self, "entry-profile", row, _ ("type"), row->profile.type->id,
                       listed->type->id);

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if ((parts & muster_field_get_parts (field)) && muster_claim_states (self->entry, row, field))
      {
        g_autofree char *given_text = format_field (game, field, &row->profile);
        g_autofree char *listed_text = format_field (game, field, listed);

        report_difference (self, "entry-profile", row, _ (field->name), given_text, listed_text);
      }

  if (muster_claim_words_clash (row->profile.weapon, listed->weapon))
    report_difference (self, "entry-profile", row, _ ("weapon"), row->profile.weapon,
                       listed->weapon);
}

static void
compare_cost (MusterClaim *self, const MusterSlot *slot, const MusterLine *line)
{
  int count = slot->kind == MUSTER_SLOT_UNIT_PICK ? 1 : self->entry->purchases[slot->index];
  int given = self->entry->points[slot->index];
  g_autofree char *given_text = NULL;
  g_autofree char *listed_text = NULL;

  if (muster_claim_fits_price (self->entry, slot, line->price))
    return;

  given_text = g_strdup_printf ("%d", given);
  listed_text = count > 1
                    ? g_strdup_printf ("%d × %d = %d", count, line->price, count * line->price)
                    : g_strdup_printf ("%d", line->price);
  report_difference (self, "entry-cost", slot, _ ("cost"), given_text, listed_text)->claims_more =
      given > count * line->price;
}

static guint
find_line (const MusterClaim *self, MusterItemRole role)
{
  for (guint i = 0; i < self->reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (self->reading->items, MusterItem, i);

      if (item->part == self->index && item->role == role)
        return item->first_line;
    }

  return self->entry->first_line;
}

static void
compare_ratings (MusterClaim *self, const MusterRoster *roster)
{
  static const int none[MUSTER_MAX_RATINGS] = { 0 };
  const MusterRating *ratings = roster->list->game->ratings;
  const int *given = self->entry->list->ratings;

  if (memcmp (given, none, sizeof none) == 0)
    return;

  for (guint i = 0; ratings[i].id != NULL; i++)
    {
      gboolean is_printed = ratings[i].kind == MUSTER_RATING_PRINTED;
      guint own = is_printed ? ratings[i].claims : i;

      /* An entry may copy what its list prints, right or wrong. */
      if ((ratings[i].kind == MUSTER_RATING_LISTED || (is_printed && given[i] > 0)) &&
          given[i] != roster->ratings[i] && given[i] != roster->ratings[own])
        muster_claim_report (self, "entry-rating", MUSTER_SEVERITY_WARNING, self->entry->first_line,
                             _ ("The entry gives %s as %d, and the army’s is %d."),
                             ratings[own].notation != NULL ? ratings[own].notation
                                                           : _ (ratings[own].name),
                             given[i], roster->ratings[own])
            ->claims_more = given[i] > roster->ratings[own];
    }
}

static void
compare_core_terrain (MusterClaim *self, const MusterRoster *roster)
{
  const MusterType *given = self->entry->list->core_terrain;

  if (given != NULL && given != roster->core_terrain)
    muster_claim_report (self, "entry-core-terrain", MUSTER_SEVERITY_WARNING,
                         find_line (self, MUSTER_ITEM_TERRAIN),
                         _ ("Core terrain: the entry has %s, and the list has %s."), given->id,
                         roster->core_terrain != NULL ? roster->core_terrain->id : _ ("none"));
}

void
muster_claim_compare (MusterClaim *self, const MusterRoster *roster)
{
  const MusterPart *entry = self->entry;

  for (guint i = 0; i < entry->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (entry->list, i);

      if (self->placed[i] < 0)
        continue;

      if (muster_slot_is_unit (slot))
        compare_profile (self, slot, &roster->lines[self->placed[i]].profile);
      compare_cost (self, slot, &roster->lines[self->placed[i]]);
    }

  compare_ratings (self, roster);
  compare_core_terrain (self, roster);
  if (entry->total != MUSTER_UNKNOWN && entry->total != roster->spent)
    muster_claim_report (
        self, "entry-total", MUSTER_SEVERITY_WARNING, find_line (self, MUSTER_ITEM_TOTALS),
        _ ("The entry gives its total as %d, and the army costs %d."), entry->total, roster->spent)
        ->claims_more = entry->total > roster->spent;
}
