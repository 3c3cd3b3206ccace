#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-line.h"
#include "games/armati/battle/muster-armati-rules.h"
#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

static const struct
{
  const char *key;
  guint field;
  guint stat;
} figures[] = {
  { "fv", UNIT_FV, MUSTER_ARMATI_FV_FRONT },
  { "fv_flank", UNIT_FV_FLANK, MUSTER_ARMATI_FV_FLANK },
  { "fv_special", UNIT_FV_SPECIAL, MUSTER_ARMATI_FV_SPECIAL },
  { "prot", UNIT_PROT, MUSTER_ARMATI_PROT },
};

static gboolean
is_renaissance (const MusterState *state, MusterSubject unit)
{
  MusterSubject side =
      muster_state_is_stranger (state, unit) ? MUSTER_SIDE_A : muster_side_of (unit);

  return muster_armati_is_renaissance (state->armies[muster_side_index (side)]->roster.list);
}

static void
set_type (MusterMove *move, MusterSubject unit, const MusterType *type, gboolean is_light)
{
  Troops kind = muster_armati_get_troops_of_type (type);

  muster_move_set (move, unit, MUSTER_UNIT_TYPE, (int) (type - muster_armati_troop_types) + 1);
  muster_move_update (move, unit, UNIT_LIGHT, is_light);
  muster_move_update (move, unit, UNIT_IMPETUS,
                      kind == TROOPS_WARBAND || kind == TROOPS_HEAVY_CAVALRY ||
                          kind == TROOPS_KNIGHTS || kind == TROOPS_CATAPHRACTS ||
                          kind == TROOPS_ELEPHANTS || kind == TROOPS_HEAVY_CHARIOTS);
  muster_move_update (move, unit, UNIT_PIKES,
                      kind == TROOPS_PIKE_AND_SHOT ||
                          (kind == TROOPS_PHALANX && is_renaissance (move->state, unit)));
}

static void
make_veteran (MusterMove *move, MusterSubject unit, gboolean is_veteran)
{
  muster_move_set (move, unit, UNIT_VETERAN, is_veteran);
  muster_move_add (move, unit, UNIT_BP, is_veteran ? 1 : -1);
  muster_move_set (move, muster_side_of (unit), SIDE_VETERAN, is_veteran ? unit + 1 : 0);
}

static void
field_unit (MusterMove *move, MusterSubject unit, const MusterRoster *roster, guint slot, int nth)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterSlot *veteran = muster_armati_get_veteran (roster);

  set_type (move, unit, muster_armati_get_base_type (profile->type),
            muster_armati_is_light (profile, roster->rules));
  if (profile->stats[MUSTER_ARMATI_IMPETUS] != MUSTER_ARMATI_SILENT)
    muster_move_set (move, unit, UNIT_IMPETUS,
                     profile->stats[MUSTER_ARMATI_IMPETUS] == MUSTER_ARMATI_YES);
  muster_move_label_unit (move, unit, profile->type->id,
                          muster_roster_get_first_number (roster, slot) + nth);
  muster_move_set_text (move, unit, MUSTER_UNIT_NAME, profile->name);
  muster_move_set_text (move, unit, UNIT_WEAPON, profile->weapon);
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    muster_move_set (move, unit, figures[i].field, profile->stats[figures[i].stat]);
  muster_move_set (move, unit, UNIT_BP, muster_armati_get_unit_bp (roster, slot));
  muster_move_set (move, unit, UNIT_SLOT, (int) slot + 1);
  muster_move_update (move, unit, UNIT_KEY, profile->stats[MUSTER_ARMATI_KEY] != 0);
  muster_move_update (move, unit, UNIT_VETERAN, profile->stats[MUSTER_ARMATI_VETERAN] != 0);
  muster_move_update (move, unit, UNIT_MAY_DISMOUNT, profile->stats[MUSTER_ARMATI_DISMOUNT] != 0);
  if (nth == 0 && veteran != NULL && veteran->index == slot)
    make_veteran (move, unit, TRUE);
}

static void
field_army (MusterMove *move, MusterSubject side, const MusterRoster *roster)
{
  guint pick = muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index;

  /* The four fields are in the order of the ratings. */
  for (guint i = MUSTER_ARMATI_HEAVY; i <= MUSTER_ARMATI_INITIATIVE; i++)
    muster_move_set (move, side, SIDE_HEAVY + i, CLAMP (roster->ratings[i], 0, MAX_FIGURE));
  muster_move_update (move, side, SIDE_HAS_VETERAN, roster->purchases[pick] != MUSTER_PICK_NONE);
  muster_move_field_units (move, side, field_unit);
}

void
muster_armati_start (MusterMove *move)
{
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_state_is_stranger (move->state, side))
      field_army (move, side, &move->state->armies[muster_side_index (side)]->roster);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_EVADE,
                      muster_armati_has_rulings (move->state));

  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_state_is_stranger (move->state, side))
      muster_armati_recall_line (move, side);
}

/* Takes a unit's type and figures from the command. Those left out are unknown. */
static const MusterType *
take_profile (MusterMove *move, MusterSubject unit, int bonus_bp)
{
  const MusterType *type = &muster_armati_troop_types[muster_move_get (move, "type") - 1];
  const MusterRuleValues *rules = move->state->rules;
  gboolean advanced = muster_armati_is_advanced (move->state->armies[0]->roster.list);
  int bp = muster_move_has (move, "bp")
               ? muster_move_get (move, "bp")
               : muster_rule_values_lookup (rules, muster_armati_get_type_bp_rule (type, advanced));

  set_type (move, unit, type, muster_armati_is_light (&(MusterProfile){ type }, rules));
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    muster_move_set (move, unit, figures[i].field, muster_move_get (move, figures[i].key));
  muster_move_set (move, unit, UNIT_BP, MIN (bp + bonus_bp, MAX_FIGURE));
  if (muster_move_has (move, "key"))
    muster_move_set (move, unit, UNIT_KEY, muster_move_get (move, "key"));

  return type;
}

static void
add_unit (MusterMove *move)
{
  MusterSubject unit = muster_move_claim_unit (move);
  Line line;

  if (unit == MUSTER_NOBODY)
    return;

  muster_move_label_unit (move, unit, take_profile (move, unit, 0)->id, 0);
  muster_move_set (move, unit, MUSTER_UNIT_NAME, muster_move_get (move, "name"));

  muster_armati_line_read (&line, move->state, muster_side_of (unit));
  muster_armati_line_insert (&line, line.len, (Post){ unit, TRUE, FALSE, TRUE });
  muster_armati_line_write (&line, move);
}

static void
supply_number (MusterMove *move, const char *key, int number)
{
  if (!muster_move_has (move, key))
    muster_command_set_number (move->command, key, number);
}

/* Gives the command what it leaves out and the list says, unless it names another type. Returns the
 * weapon on foot, or NULL. */
static const char *
supply_listed_profile (MusterMove *move, MusterSubject unit)
{
  MusterProfile on_foot;
  gboolean has_figures =
      muster_armati_get_profile_on_foot (muster_armati_get_row (move->state, unit), &on_foot);

  if (on_foot.type != NULL && !muster_move_has (move, "type"))
    muster_command_set (move->command, "type", on_foot.type->id);
  if (on_foot.type == NULL ||
      muster_move_get (move, "type") != on_foot.type - muster_armati_troop_types + 1)
    return NULL;

  for (guint i = 0; has_figures && i < G_N_ELEMENTS (figures); i++)
    supply_number (move, figures[i].key, on_foot.stats[figures[i].stat]);
  if (on_foot.stats[MUSTER_ARMATI_BP] > 0)
    supply_number (move, "bp", on_foot.stats[MUSTER_ARMATI_BP]);
  if (!muster_move_has (move, "key"))
    muster_command_set (move->command, "key", on_foot.stats[MUSTER_ARMATI_KEY] ? "yes" : "no");

  return on_foot.weapon;
}

static void
dismount (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  const int *fields = move->state->fields[unit];
  gboolean is_dragoon = muster_armati_get_troops (move->state, unit) == TROOPS_DRAGOONS;
  gboolean deploying = muster_state_get_phase (move->state) == PHASE_DEPLOY;
  const char *weapon = supply_listed_profile (move, unit);
  const MusterType *type;

  if (muster_armati_is_on_foot (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is on foot already."), unit);
  else if (!is_dragoon && !fields[UNIT_MAY_DISMOUNT] && fields[UNIT_SLOT] != 0)
    muster_armati_refuse_by_rules (move, _ ("The list does not mark {name} (d) or (d!)."), unit);
  else if (!is_dragoon && !deploying)
    muster_armati_refuse_by_rules (move, _ ("{name} may dismount only at deployment."), unit);

  if (is_dragoon && !muster_move_has (move, "type"))
    muster_command_set (move->command, "type", "SK");
  if (muster_move_get (move, "type") == 0)
    {
      muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("type: give the unit’s type on foot"));
      return;
    }

  if (!muster_move_has (move, "fv"))
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("Give the unit’s front FV on foot, which its list does not."));

  muster_move_tell (move, "dismount unit=%s", ID (unit));
  if (weapon != NULL)
    muster_move_set_text (move, unit, UNIT_WEAPON, weapon);
  type = take_profile (move, unit, fields[UNIT_VETERAN]);
  if (muster_armati_is_mounted (type))
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("type: this should be a type of foot"));
  else if (is_dragoon && muster_armati_get_troops_of_type (type) != TROOPS_SKIRMISHERS)
    muster_armati_refuse_by_ruling (move, 13, _ ("{name} dismounts as skirmishers."), unit);

  muster_move_set (move, unit, UNIT_DISMOUNTED,
                   deploying && !is_dragoon ? DISMOUNTED_AT_DEPLOYMENT : DISMOUNTED_LATER);
  if (is_dragoon)
    muster_move_set (move, unit, MUSTER_UNIT_HITS, 0);
}

static void
name_veteran (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  MusterSubject side = muster_side_of (unit);
  MusterSubject former = muster_state_get_subject (move->state, side, SIDE_VETERAN);
  const int *fields = move->state->fields[unit];
  gboolean is_stranger = muster_state_is_stranger (move->state, side);

  if (fields[UNIT_VETERAN])
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s is a veteran already."),
                      muster_state_get_name (move->state, unit));
  else if (!is_stranger && !move->state->fields[side][SIDE_HAS_VETERAN])
    muster_armati_refuse_by_rules (move, _ ("“{name}” has not bought a veteran."), side);
  else if (!is_stranger && muster_state_get_phase (move->state) != PHASE_DEPLOY)
    muster_armati_refuse_by_rules (move, _ ("The veteran is declared at deployment."), side);

  muster_move_tell (move, "veteran unit=%s", ID (unit));
  if (former != MUSTER_NOBODY)
    make_veteran (move, former, FALSE);
  make_veteran (move, unit, TRUE);
}

#define FIGURE(id, name, min)                                                                      \
  {                                                                                                \
    id, name, MUSTER_PARAM_NUMBER, min, MAX_FIGURE, MUSTER_PARAM_UNKNOWABLE,                       \
        .initial = MUSTER_UNKNOWN                                                                  \
  }
#define PROFILE_PARAMS(fv_flags)                                                                   \
  { "fv", N_ ("Front FV"), MUSTER_PARAM_NUMBER, 0, MAX_FIGURE, fv_flags },                         \
      { "key", N_ ("Key unit"), MUSTER_PARAM_FLAG }, FIGURE ("fv_flank", N_ ("Flank FV"), 0),      \
      FIGURE ("fv_special", N_ ("Special FV"), 0), FIGURE ("prot", "PROT", -MAX_FIGURE),           \
  {                                                                                                \
    "bp", N_ ("Unit BP, if not the type’s"), MUSTER_PARAM_NUMBER, 1, MAX_FIGURE                    \
  }

static const MusterParam add_params[] = {
  NEW_UNIT_SIDE_PARAM,
  { "type", N_ ("Type"), MUSTER_PARAM_TYPE, .flags = MUSTER_PARAM_REQUIRED },
  PROFILE_PARAMS (MUSTER_PARAM_REQUIRED),
  { "name", N_ ("Name"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH },
  NEW_UNIT_NUMBER_PARAM,
  { NULL },
};

static const MusterParam dismount_params[] = {
  { "unit", N_ ("Unit"), MUSTER_PARAM_UNIT,
    .flags = MUSTER_PARAM_REQUIRED | MUSTER_PARAM_UNLISTED },
  { "type", N_ ("Type on foot"), MUSTER_PARAM_TYPE },
  PROFILE_PARAMS (0),
  { NULL },
};

const MusterActionKind muster_armati_muster_actions[] = {
  { "add-unit", N_ ("Add a Unit"), add_params, add_unit },
  { "dismount", N_ ("Dismount"), dismount_params, dismount },
  { "veteran", N_ ("Name the Veteran"), muster_unit_params, name_veteran },
  { NULL },
};
