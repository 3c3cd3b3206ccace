#include "games/armati/battle/muster-armati-units.h"

#include "games/armati/muster-armati-troops.h"

static const struct
{
  const char *types; /* each between spaces */
  const char *move_rule;
} troops[N_TROOPS] = {
  [TROOPS_FOOT] = { " FT DMA Levy ", "move-heavy-infantry" },
  [TROOPS_PHALANX] = { " PH ", "move-heavy-infantry" },
  [TROOPS_COHORT] = { " COH ", "move-heavy-infantry" },
  [TROOPS_WARBAND] = { " WB ", "move-heavy-infantry" },
  [TROOPS_LONGBOWS] = { " LB ", "move-longbows" },
  [TROOPS_PIKE_AND_SHOT] = { " P/S ", "move-longbows" },
  [TROOPS_LIGHT_HEAVY_INFANTRY] = { " LHI ", "move-light-heavy-infantry" },
  [TROOPS_LIGHT_INFANTRY] = { " LI ", "move-light-infantry" },
  [TROOPS_SKIRMISHERS] = { " SI SK ", "move-skirmishers" },
  [TROOPS_HEAVY_CAVALRY] = { " HC ", "move-heavy-cavalry" },
  [TROOPS_KNIGHTS] = { " KN MA MAA ", "move-knights" },
  [TROOPS_CATAPHRACTS] = { " CAT ", "move-cataphracts" },
  [TROOPS_LIGHT_CAVALRY] = { " LC ", "move-light-cavalry" },
  [TROOPS_DRAGOONS] = { " DR ", "move-dragoons" },
  [TROOPS_LIGHT_CHARIOTS] = { " 2CH L2CH LCH ", "move-light-chariots" },
  [TROOPS_MEDIUM_CHARIOTS] = { " M2CH ", "move-heavy-chariots" },
  [TROOPS_HEAVY_CHARIOTS] = { " H4CH HCH ", "move-heavy-chariots" },
  [TROOPS_ELEPHANTS] = { " EL ", "move-elephants" },
  [TROOPS_CAMELRY] = { " CAM ", "move-camelry" },
  [TROOPS_ARTILLERY] = { " ART ", "move-artillery" },
};

/* In this order, each word being taken out once found, so that a crossbow is not a bow too. */
static const struct
{
  const char *word;
  Missile missile;
} missile_words[] = {
  { "x-bow", MISSILE_CROSSBOW },  { "xbow", MISSILE_CROSSBOW },   { "crossbow", MISSILE_CROSSBOW },
  { "longbow", MISSILE_LONGBOW }, { "bow", MISSILE_BOW },         { "sling", MISSILE_SLING },
  { "jav", MISSILE_JAVELIN },     { "gun", MISSILE_FIREARM },     { "arquebus", MISSILE_FIREARM },
  { "musket", MISSILE_FIREARM },  { "carbine", MISSILE_FIREARM }, { "pistol", MISSILE_FIREARM },
  { "firearm", MISSILE_FIREARM },
};

static const struct
{
  const char *on_foot;
  const char *mounted;
  const char *modifier;
} missile_rules[N_MISSILES] = {
  [MISSILE_BOW] = { "range-foot-bow", "range-mounted-bow", "bow-modifier" },
  [MISSILE_LONGBOW] = { "range-foot-bow", "range-mounted-bow", "longbow-modifier" },
  [MISSILE_CROSSBOW] = { "range-crossbow", "range-crossbow", "crossbow-modifier" },
  [MISSILE_SLING] = { "range-sling", "range-sling", "sling-modifier" },
  [MISSILE_JAVELIN] = { "range-foot-javelin", "range-mounted-javelin", "javelin-modifier" },
  [MISSILE_FIREARM] = { "range-firearms", "range-firearms", "firearm-modifier" },
  [MISSILE_ARTILLERY] = { "range-artillery-long", "range-artillery-long", "artillery-modifier" },
};

static char *
dup_weapon (const MusterState *state, MusterSubject unit)
{
  return g_ascii_strdown (muster_state_get_text (state, unit, UNIT_WEAPON), -1);
}

Troops
muster_armati_get_troops_of_type (const MusterType *type)
{
  char word[16];

  g_snprintf (word, sizeof word, " %s ", type->id);
  for (Troops kind = 0; kind < N_TROOPS; kind++)
    if (strstr (troops[kind].types, word) != NULL)
      return kind;

  g_return_val_if_reached (TROOPS_FOOT);
}

Troops
muster_armati_get_troops (const MusterState *state, MusterSubject unit)
{
  return muster_armati_get_troops_of_type (muster_state_get_type (state, unit));
}

const MusterProfile *
muster_armati_get_row (const MusterState *state, MusterSubject unit)
{
  static const MusterProfile blank;
  const MusterVerdict *army = state->armies[muster_side_index (unit)];
  guint slot = (guint) state->fields[unit][UNIT_SLOT];

  if (army == NULL || slot == 0 || slot > army->roster.list->slots->len)
    return &blank;

  return &army->roster.lines[slot - 1].profile;
}

MusterArmatiSay
muster_armati_get_listed_impetus (const MusterState *state, MusterSubject unit)
{
  if (state->fields[unit][UNIT_DISMOUNTED] != MOUNTED)
    return MUSTER_ARMATI_SILENT;

  return muster_armati_get_row (state, unit)->stats[MUSTER_ARMATI_IMPETUS];
}

MusterArmatiSay
muster_armati_get_listed_wall (const MusterState *state, MusterSubject unit)
{
  return muster_armati_get_row (state, unit)->stats[MUSTER_ARMATI_SHIELD_WALL];
}

gboolean
muster_armati_must_charge (const MusterState *state, MusterSubject unit)
{
  return state->fields[unit][UNIT_DISMOUNTED] == MOUNTED &&
         muster_armati_get_row (state, unit)->stats[MUSTER_ARMATI_MUST_CHARGE];
}

const char *
muster_armati_get_move_rule (const MusterState *state, MusterSubject unit)
{
  return troops[muster_armati_get_troops (state, unit)].move_rule;
}

guint
muster_armati_get_missiles (const MusterState *state, MusterSubject unit)
{
  Troops kind = muster_armati_get_troops (state, unit);
  g_autofree char *weapon = dup_weapon (state, unit);
  guint missiles = 0;

  if (kind == TROOPS_ARTILLERY)
    return 1U << MISSILE_ARTILLERY;
  if (kind == TROOPS_LONGBOWS || g_str_equal (weapon, "lb"))
    return 1U << MISSILE_LONGBOW;

  for (guint i = 0; i < G_N_ELEMENTS (missile_words); i++)
    for (char *found; (found = strstr (weapon, missile_words[i].word)) != NULL;)
      {
        missiles |= 1U << missile_words[i].missile;
        memset (found, ' ', strlen (missile_words[i].word));
      }

  if (missiles == 0 && (kind == TROOPS_PIKE_AND_SHOT || kind == TROOPS_DRAGOONS))
    return 1U << MISSILE_FIREARM;
  return missiles;
}

const char *
muster_armati_get_range_rule (const MusterState *state, MusterSubject unit, Missile missile)
{
  return muster_armati_is_on_foot (state, unit) ? missile_rules[missile].on_foot
                                                : missile_rules[missile].mounted;
}

const char *
muster_armati_get_weapon_rule (Missile missile)
{
  return missile_rules[missile].modifier;
}

gboolean
muster_armati_may_shoot (const MusterState *state, MusterSubject unit)
{
  return state->fields[unit][UNIT_WEAPON] == 0 || muster_armati_get_missiles (state, unit) != 0;
}

gboolean
muster_armati_is_on_foot (const MusterState *state, MusterSubject unit)
{
  return !muster_armati_is_mounted (muster_state_get_type (state, unit));
}

gboolean
muster_armati_is_infantry (const MusterState *state, MusterSubject unit)
{
  return muster_armati_is_on_foot (state, unit) &&
         muster_armati_get_troops (state, unit) != TROOPS_ARTILLERY;
}

gboolean
muster_armati_is_reiter (const MusterState *state, MusterSubject unit)
{
  g_autofree char *weapon = dup_weapon (state, unit);

  return muster_armati_get_troops (state, unit) == TROOPS_HEAVY_CAVALRY &&
         strstr (weapon, "pistol") != NULL;
}

gboolean
muster_armati_is_fatigued (const MusterState *state, MusterSubject unit)
{
  return state->fields[unit][UNIT_FATIGUE] >= state->fields[unit][UNIT_BP];
}

gboolean
muster_armati_is_engaged (const MusterState *state, MusterSubject unit)
{
  return muster_state_is_standing (state, unit) &&
         (state->fields[unit][UNIT_HELD] || muster_state_list_opponents (state, unit).len > 0);
}

gboolean
muster_armati_has_general (const MusterState *state, MusterSubject unit)
{
  MusterSubject side = muster_side_of (unit);

  return muster_state_get_subject (state, side, SIDE_GENERAL) == unit &&
         !state->fields[side][SIDE_GENERAL_LOST] && muster_state_is_standing (state, unit);
}

gboolean
muster_armati_is_evasive (const MusterState *state, MusterSubject unit)
{
  Troops kind = muster_armati_get_troops (state, unit);

  return kind == TROOPS_LIGHT_CAVALRY || kind == TROOPS_LIGHT_INFANTRY ||
         kind == TROOPS_SKIRMISHERS ||
         (kind == TROOPS_DRAGOONS && muster_state_holds (state, "dragoons-evade"));
}

gboolean
muster_armati_causes_rout (const MusterState *state, MusterSubject unit)
{
  return !state->fields[unit][UNIT_LIGHT] &&
         muster_armati_get_troops (state, unit) != TROOPS_LIGHT_HEAVY_INFANTRY;
}

gboolean
muster_armati_may_break_through (const MusterState *state, MusterSubject unit)
{
  MusterUnits enemies = muster_state_list_units (state, muster_enemy_of (unit));
  int this_melee = muster_state_get_now (state) - muster_state_get_phase (state) + PHASE_MELEE;
  gboolean broke_one = state->fields[unit][UNIT_BROKE_ENEMY];

  for (guint i = 0; i < enemies.len; i++)
    broke_one |= state->fields[enemies.at[i]][UNIT_LOST_IN] == this_melee &&
                 muster_state_get_pair (state, muster_pair_of (unit, enemies.at[i]), PAIR_CONTACT);

  return broke_one && muster_state_is_standing (state, unit) &&
         !muster_armati_is_engaged (state, unit);
}

gboolean
muster_armati_has_rulings (const MusterState *state)
{
  return (state->armies[0] != NULL && muster_armati_is_advanced (state->armies[0]->army->list)) ||
         muster_state_holds (state, "rulings-hold-in-2nd");
}
