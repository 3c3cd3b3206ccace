#include "games/armati/battle/muster-armati-fight.h"

#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-line.h"

#include <glib/gi18n.h>

static MusterSubject
parse_unit (const MusterState *state, const char *id)
{
  MusterSubject unit = id != NULL ? muster_subject_parse (id) : MUSTER_NOBODY;

  return unit != MUSTER_NOBODY && unit < MUSTER_SIDE_A && muster_state_has_unit (state, unit)
             ? unit
             : MUSTER_NOBODY;
}

static guint8 *
get_contact (Fight *self, MusterSubject unit, MusterSubject enemy)
{
  return &self->state->pairs[muster_pair_of (unit, enemy) - MUSTER_FIRST_PAIR][PAIR_CONTACT];
}

static gboolean
are_opponents (const MusterState *state, MusterSubject unit, MusterSubject enemy)
{
  return unit != MUSTER_NOBODY && enemy != MUSTER_NOBODY &&
         muster_side_of (unit) != muster_side_of (enemy) &&
         muster_state_is_standing (state, unit) && muster_state_is_standing (state, enemy);
}

/* Reads “a1-b1,a2-b1”. In a flank contact the first of a pair is on the second's flank. */
static gboolean
add_contacts (Fight *self, const MusterCommand *command, const char *key, GError **error)
{
  const char *text = muster_command_get (command, key);
  g_auto (GStrv) pairs = g_strsplit_set (text != NULL ? text : "", ", ", -1);

  for (guint i = 0; pairs[i] != NULL; i++)
    {
      g_auto (GStrv) ids = g_strsplit (pairs[i], "-", 2);
      MusterSubject unit = parse_unit (self->state, ids[0]);
      MusterSubject enemy = ids[0] != NULL ? parse_unit (self->state, ids[1]) : MUSTER_NOBODY;

      if (*pairs[i] == '\0')
        continue;
      if (!are_opponents (self->state, unit, enemy))
        {
          g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("%s: “%s” should be two standing enemies, as in a1-b2"), key, pairs[i]);
          return FALSE;
        }

      *get_contact (self, unit, enemy) =
          g_str_equal (key, "flank") ? muster_contact_flanking_by (unit) : CONTACT_FRONT;
    }

  return TRUE;
}

static void
add_answers (Fight *self, const MusterCommand *command, const char *key, Motion motion)
{
  const char *text = muster_command_get (command, key);
  g_auto (GStrv) ids = g_strsplit_set (text != NULL ? text : "", ", ", -1);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      MusterSubject unit = parse_unit (self->state, ids[i]);

      if (unit != MUSTER_NOBODY)
        self->state->fields[unit][UNIT_STANCE] = self->state->fields[unit][UNIT_MOTION] =
            (int) motion;
    }
}

static gboolean
list_contacts (Fight *self, GError **error)
{
  for (guint i = 0; i < self->units.len && muster_side_of (self->units.at[i]) == MUSTER_SIDE_A; i++)
    {
      MusterUnits opponents = muster_state_list_opponents (self->state, self->units.at[i]);

      if (self->n_contacts + opponents.len > MAX_CONTACTS)
        {
          g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                       ngettext ("A melee can have no more than %d contact.",
                                 "A melee can have no more than %d contacts.", MAX_CONTACTS),
                       MAX_CONTACTS);
          return FALSE;
        }
      for (guint j = 0; j < opponents.len; j++)
        self->contacts[self->n_contacts++] = muster_pair_of (self->units.at[i], opponents.at[j]);
    }

  return TRUE;
}

/* A unit that was held by an unlisted enemy takes the first that it now faces for that same one,
 * and their melee goes on. */
static void
identify_opponents (Fight *self, const MusterState *before)
{
  for (guint i = 0; i < self->n_contacts; i++)
    for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
      {
        MusterSubject pair = self->contacts[i];
        int *fields = self->state->fields[muster_pair_get_unit (pair, side)];

        if (!fields[UNIT_HELD] || muster_state_get_pair (before, pair, PAIR_ROUNDS) > 0 ||
            muster_state_get_pair (self->state, pair, PAIR_CONTACT) != CONTACT_FRONT)
          continue;

        self->state->pairs[pair - MUSTER_FIRST_PAIR][PAIR_ROUNDS] = (guint8) fields[UNIT_FATIGUE];
        fields[UNIT_HELD] = FALSE;
      }
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return *(const MusterSubject *) a - *(const MusterSubject *) b;
}

gboolean
muster_armati_fight_init (Fight *self,
                          const MusterState *state,
                          const MusterCommand *command,
                          GError **error)
{
  MusterSubject unit = parse_unit (state, muster_command_get (command, "unit"));
  MusterSubject enemy = parse_unit (state, muster_command_get (command, "vs"));

  g_return_val_if_fail (unit != MUSTER_NOBODY, FALSE);

  *self = (Fight){ muster_state_copy (state) };
  if (are_opponents (state, unit, enemy) && *get_contact (self, unit, enemy) == CONTACT_NONE)
    *get_contact (self, unit, enemy) = CONTACT_FRONT;
  if (!add_contacts (self, command, "front", error) ||
      !add_contacts (self, command, "flank", error))
    return FALSE;

  add_answers (self, command, "stood", MOTION_STILL);
  add_answers (self, command, "moved", MOTION_MOVED);
  self->units = muster_armati_list_fight_units (self->state, unit);

  if (!list_contacts (self, error))
    return FALSE;

  if (g_strcmp0 (muster_command_get (command, "newcomer"), "yes") != 0)
    identify_opponents (self, state);

  return TRUE;
}

void
muster_armati_fight_clear (Fight *self)
{
  g_clear_pointer (&self->state, muster_state_free);
}

MusterUnits
muster_armati_list_fight_units (const MusterState *state, MusterSubject unit)
{
  MusterUnits units = { 1, { unit } };

  for (guint i = 0; i < units.len; i++)
    {
      MusterUnits opponents = muster_state_list_opponents (state, units.at[i]);

      for (guint j = 0; j < opponents.len; j++)
        muster_units_add (&units, opponents.at[j]);
    }
  qsort (units.at, units.len, sizeof unit, compare_ids);

  return units;
}

MusterUnits
muster_armati_list_fights_due (const MusterState *state)
{
  gboolean from_right = state->fields[MUSTER_THE_BATTLE][BATTLE_FROM_RIGHT];
  gboolean is_listed[MUSTER_SIDE_A] = { FALSE };
  MusterUnits due = { 0 };
  Line line;

  muster_armati_line_read (&line, state, MUSTER_SIDE_A);
  for (guint i = 0; i < line.len; i++)
    {
      MusterSubject unit = line.at[from_right ? line.len - 1 - i : i].unit;
      MusterUnits fight;

      if (is_listed[unit] || state->fields[unit][UNIT_FOUGHT] ||
          !muster_armati_is_engaged (state, unit))
        continue;

      muster_units_add (&due, unit);
      fight = muster_armati_list_fight_units (state, unit);
      for (guint j = 0; j < fight.len; j++)
        is_listed[fight.at[j]] = TRUE;
    }

  return due;
}
