#include "games/common/muster-contacts.h"

#include <glib/gi18n.h>

const MusterTerm muster_contacts[] = {
  [CONTACT_NONE] = { "none", N_ ("No contact") },
  [CONTACT_FRONT] = { "front", N_ ("Front") },
  [CONTACT_A_FLANKS] = { "a-flanks", N_ ("Flank") },
  [CONTACT_B_FLANKS] = { "b-flanks", N_ ("Flank") },
  { NULL },
};

gboolean
muster_state_flanks (const MusterState *self, MusterSubject unit, MusterSubject enemy)
{
  return muster_state_get_pair (self, muster_pair_of (unit, enemy), PAIR_CONTACT) ==
         (int) muster_contact_flanking_by (unit);
}

MusterUnits
muster_state_list_opponents (const MusterState *self, MusterSubject unit)
{
  MusterUnits enemies = muster_state_list_units (self, muster_enemy_of (unit));
  guint n_enemies = muster_state_is_standing (self, unit) ? enemies.len : 0;

  enemies.len = 0;
  for (guint i = 0; i < n_enemies; i++)
    if (muster_state_get_pair (self, muster_pair_of (unit, enemies.at[i]), PAIR_CONTACT) &&
        muster_state_is_standing (self, enemies.at[i]))
      enemies.at[enemies.len++] = enemies.at[i];

  return enemies;
}

void
muster_state_clear_pairs (MusterState *self, MusterSubject unit)
{
  MusterUnits enemies = muster_state_list_units (self, muster_enemy_of (unit));

  for (guint i = 0; i < enemies.len; i++)
    memset (self->pairs[muster_pair_of (unit, enemies.at[i]) - MUSTER_FIRST_PAIR], 0,
            sizeof self->pairs[0]);
}
