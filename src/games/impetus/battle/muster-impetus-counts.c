#include "games/impetus/battle/muster-impetus-clash.h"
#include "games/impetus/muster-impetus.h"

#include <glib/gi18n.h>

/* The lists publish these. */
#define SHIELDWALL_BONUS 1
#define PAVISE_PENALTY 1
#define SUPPORT_PILUM 1

enum
{
  SHARE_HALF_UP,
  SHARE_HALF_DOWN,
  SHARE_ALL,
};

static int
consult (Clash *self, const char *rule_id)
{
  return muster_grounds_consult (&self->grounds, rule_id);
}

static gboolean
holds (Clash *self, const char *rule_id)
{
  return consult (self, rule_id) == 0;
}

static gboolean
has_errata (Clash *self)
{
  return !muster_impetus_is_2008 (self->state) || holds (self, "errata-in-2008");
}

static void
add_reason (Sum *sum, Reason reason)
{
  if (sum->len < MOST_REASONS)
    sum->at[sum->len++] = reason;
  sum->total = sum->total == MUSTER_UNKNOWN || reason.amount == MUSTER_UNKNOWN
                   ? MUSTER_UNKNOWN
                   : sum->total + reason.amount;
}

static void
note (Sum *sum, const char *label, int amount)
{
  add_reason (sum, (Reason){ label, amount });
}

static void
remark (Sum *sum, const char *label)
{
  add_reason (sum, (Reason){ label, .is_remark = TRUE });
}

static void
add (Sum *sum, const char *label, int amount)
{
  if (amount != 0)
    note (sum, label, amount);
}

static gboolean
contains (const MusterUnits *units, MusterSubject unit)
{
  return muster_units_find (units, unit) >= 0;
}

static gboolean
is_in_wall (const Clash *self, MusterSubject unit)
{
  return self->state->fields[unit][UNIT_IN_WALL] && !contains (&self->chargers, unit);
}

static gboolean
is_disordered (Clash *self, MusterSubject unit)
{
  const Party *party = &self->parties[muster_impetus_get_party (self, unit)];
  const int *fields = self->state->fields[unit];

  if (self->kind == CLASH_SHOT && party == &self->parties[ACTOR] &&
      fields[UNIT_MOTION] == MOTION_NONE)
    return self->motion != MOTION_REORDER &&
           (fields[UNIT_DISORDERED] ||
            muster_impetus_motion_disorders (self->state, unit, self->motion));
  if (fields[UNIT_DISORDERED])
    return TRUE;
  if (fields[UNIT_SCHILTRON])
    return contains (&self->chargers, unit);

  return unit == party->unit && party->is_flanked && holds (self, "flank-disorders");
}

static void
add_impetus (Clash *self, Sum *sum, MusterSubject unit, MusterSubject enemy)
{
  const MusterState *state = self->state;
  const int *fields = state->fields[unit];
  MusterImpetusArms arms = muster_impetus_get_arms (state, enemy);
  gboolean rides_at_front =
      muster_impetus_is_unit_mounted (state, unit) && !contains (&self->flankers, unit);
  MusterImpetusSteadiness kept = fields[UNIT_IMPETUOUS] && muster_impetus_is_infantry (state, unit)
                                     ? state->fields[enemy][UNIT_STEADY]
                                     : MUSTER_IMPETUS_KEEP_ALL;

  if (fields[UNIT_BONUS] == 0)
    return;

  if (fields[UNIT_WORN])
    remark (sum, _ ("no impetus when worn"));
  else if (is_in_wall (self, enemy))
    remark (sum, _ ("no impetus against a shieldwall"));
  else if (rides_at_front && state->fields[enemy][UNIT_PAVISE])
    remark (sum, _ ("no impetus against pavises"));
  else if (rides_at_front && (arms.has_pikes || arms.has_long_spear) &&
           holds (self, "spears-cancel-impetus"))
    remark (sum,
            arms.has_pikes ? _ ("no impetus against pikes") : _ ("no impetus against long spears"));
  else if (kept == MUSTER_IMPETUS_KEEP_NONE)
    remark (sum, _ ("no impetus against these troops"));
  else if (kept == MUSTER_IMPETUS_KEEP_HALF)
    note (sum, _ ("half impetus"),
          (fields[UNIT_BONUS] + (fields[UNIT_BONUS] % 2 == 1 && holds (self, "half-bonus"))) / 2);
  else
    note (sum, _ ("impetus"), fields[UNIT_BONUS]);
}

/* What a unit would roll by itself, without its pilum. */
static Sum
count_own_dice (Clash *self, MusterSubject unit)
{
  const MusterState *state = self->state;
  MusterSubject enemy = self->parties[!muster_impetus_get_party (self, unit)].unit;
  Sum sum = { 0 };

  note (&sum, "VBU", state->fields[unit][UNIT_VBU]);
  if (contains (&self->chargers, unit))
    add_impetus (self, &sum, unit, enemy);
  if (is_disordered (self, unit))
    add (&sum, _ ("disordered"), -consult (self, "disorder-dice"));
  if (is_in_wall (self, unit))
    add (&sum, _ ("shieldwall"), SHIELDWALL_BONUS);
  if (muster_impetus_get_rear (state, unit) != MUSTER_NOBODY)
    add (&sum, _ ("depth"),
         consult (self, muster_impetus_is_unit_mounted (state, enemy) ? "depth-dice-mounted"
                                                                      : "depth-dice-foot"));
  if (contains (&self->flankers, unit))
    add (&sum, _ ("flank"), consult (self, "flank-dice"));

  return sum;
}

int
muster_impetus_count_pilum (Clash *self, MusterSubject unit)
{
  const MusterState *state = self->state;
  const Party *party = &self->parties[muster_impetus_get_party (self, unit)];
  gboolean charges = contains (&self->chargers, unit);
  gboolean is_charged = FALSE;

  for (guint i = 0; party == &self->parties[TARGET] && i < self->chargers.len; i++)
    is_charged |= !contains (&self->flankers, self->chargers.at[i]);

  if (!muster_impetus_get_arms (state, unit).has_pilum || state->fields[unit][UNIT_THREW_PILUM] ||
      !(charges || (is_charged && !muster_impetus_is_engaged (state, unit))) ||
      (state->fields[unit][UNIT_WORN] && has_errata (self)))
    return 0;
  if (unit != party->unit && has_errata (self))
    return charges ? 0 : SUPPORT_PILUM;

  return consult (self, charges ? "pilum-charging" : "pilum-charged");
}

static void
add_support (Clash *self, Sum *sum, MusterSubject unit)
{
  int own = count_own_dice (self, unit).total;
  int share = consult (self, "support-share");
  int amount = own == MUSTER_UNKNOWN ? own
               : share == SHARE_ALL  ? MAX (own, 0)
                                     : (MAX (own, 0) + (share == SHARE_HALF_UP)) / 2;

  add_reason (sum, (Reason){ .amount = amount, .support = unit, .whole = MAX (own, 0) });
}

static void
count_melee_dice (Clash *self, Party *party)
{
  int pilum = 0;

  party->dice = count_own_dice (self, party->unit);
  for (guint i = 1; i < party->units.len; i++)
    add_support (self, &party->dice, party->units.at[i]);

  for (guint i = 0; i < party->units.len; i++)
    pilum += muster_impetus_count_pilum (self, party->units.at[i]);
  if (pilum > 0 && holds (self, "pilum-timing"))
    add (&party->dice, _ ("pilum"), pilum);
}

static int
look_up_fire (Clash *self, const MusterImpetusArms *arms)
{
  const MusterRule *cell;

  if (self->table != MUSTER_UNKNOWN)
    return self->table;

  cell = arms->missile == NULL
             ? NULL
             : muster_impetus_find_fire_cell (
                   self->state, arms->missile, self->range,
                   muster_impetus_is_unit_mounted (self->state, self->parties[TARGET].unit));
  self->lacks_weapon = cell == NULL;

  return cell != NULL ? muster_grounds_add (&self->grounds, cell) : MUSTER_UNKNOWN;
}

static void
count_shot_dice (Clash *self)
{
  const MusterState *state = self->state;
  Party *shooter = &self->parties[ACTOR];
  const int *fields = state->fields[shooter->unit];
  MusterImpetusArms arms = muster_impetus_get_arms (state, shooter->unit);
  MusterImpetusTroops troops = muster_impetus_get_unit_troops (state, shooter->unit);
  gboolean throws_javelins =
      arms.is_javelin && (troops == MUSTER_IMPETUS_S || troops == MUSTER_IMPETUS_FL);

  note (&shooter->dice, "VBU", fields[holds (self, "shooting-dice") ? UNIT_VBU : UNIT_FULL_VBU]);
  note (&shooter->dice, _ ("firing table"), look_up_fire (self, &arms));
  if (self->motion == MOTION_REORDER)
    add (&shooter->dice, _ ("reordered"), -consult (self, "moving-penalty"));
  else if (self->motion >= MOTION_MOVE && throws_javelins && has_errata (self))
    remark (&shooter->dice, _ ("javelins may move"));
  else if (self->motion >= MOTION_MOVE)
    add (&shooter->dice, _ ("moved"), -consult (self, "moving-penalty"));
  if (shooter->is_disordered)
    add (&shooter->dice, _ ("disordered"), -consult (self, "disorder-dice"));
  if (state->fields[self->parties[TARGET].unit][UNIT_PAVISE] && !self->is_from_side)
    add (&shooter->dice, _ ("pavises"), -PAVISE_PENALTY);
}

static void
count_critical (Clash *self, Party *party)
{
  const MusterState *state = self->state;
  MusterSubject rear = muster_impetus_get_rear (state, party->unit);
  int vbu = state->fields[party->unit][UNIT_VBU];

  note (&party->critical, "VBU", vbu);
  if (party->is_disordered)
    add (&party->critical, _ ("disordered"), -consult (self, "disorder-test"));
  else
    consult (self, "pass-disorders");
  if (is_in_wall (self, party->unit))
    add (&party->critical, _ ("shieldwall"), SHIELDWALL_BONUS);
  if (muster_impetus_has_general (state, party->unit) ||
      (rear != MUSTER_NOBODY && muster_impetus_has_general (state, rear)))
    add (&party->critical, _ ("general"), consult (self, "general-test"));

  party->is_block = rear != MUSTER_NOBODY;
  party->strength = vbu + (party->is_block ? state->fields[rear][UNIT_VBU] : 0);
  party->most_losses = MIN (
      party->is_block && !holds (self, "block-overflow") ? party->strength - vbu : party->strength,
      MAX_FIGURE);
}

static void
count_party (Clash *self, int index)
{
  Party *party = &self->parties[index];

  party->is_disordered = is_disordered (self, party->unit);
  if (index >= muster_impetus_get_first_victim (self))
    {
      count_critical (self, party);
      add (&party->critical, _ ("other"), party->test_modifier);
    }
  if (index >= muster_impetus_count_throwers (self))
    return;

  if (self->kind == CLASH_MELEE)
    count_melee_dice (self, party);
  else if (self->kind == CLASH_SHOT)
    count_shot_dice (self);
  else
    note (&party->dice, _ ("pilum"), self->n_pila);
  add (&party->dice, _ ("other"), party->modifier);
  if (party->dice.total != MUSTER_UNKNOWN)
    party->dice.total = CLAMP (party->dice.total, 0, MAX_DICE);
}

void
muster_impetus_count_clash (Clash *self)
{
  gboolean is_melee = self->kind == CLASH_MELEE;

  for (int i = self->kind == CLASH_TEST ? TARGET : ACTOR; i < N_PARTIES; i++)
    count_party (self, i);

  self->has_floor = holds (self, "critical-floor");
  self->both_test = !is_melee || holds (self, "melee-tests");
  self->losses_decide = !is_melee || holds (self, "melee-loser");
  self->flank_routs = self->flankers.len > 0 && holds (self, "flank-routs");
}
