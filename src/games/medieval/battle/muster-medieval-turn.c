#include "core/muster-error.h"
#include "core/muster-text.h"
#include "games/common/muster-field-tables.h"
#include "games/medieval/battle/muster-medieval-actions.h"

#include <glib/gi18n.h>

/* Cards, and the other things that a side does in its turn. */

#define REQUIRED MUSTER_PARAM_REQUIRED

const MusterTerm muster_medieval_procedures[] = {
  [PROCEDURE_ARMY_ACTION] = { "army-action", N_ ("The Army’s Own Action") },
  [PROCEDURE_FEIGNED_FLIGHT] = { "feigned-flight", N_ ("Feigned Flight") },
  [PROCEDURE_IMPETUOUS_PURSUIT] = { "impetuous-pursuit", N_ ("Impetuous Pursuit") },
  [PROCEDURE_SHOWER_SHOOTING] = { "shower-shooting", N_ ("Shower Shooting") },
  [PROCEDURE_RELIC] = { "relic", N_ ("Relic") },
  [PROCEDURE_PANIC] = { "panic", N_ ("Panic") },
  { NULL },
};

static MusterSubject
get_side (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");

  return side != MUSTER_NOBODY ? side : muster_medieval_get_active (move->state);
}

/* A card that is named anew takes the place of the one before. */
static void
play_card (MusterMove *move)
{
  MusterSubject side = muster_medieval_get_active (move->state);
  Card before = muster_medieval_get (move->state, BATTLE_CARD);
  Card card = muster_move_get (move, "kind");

  if (card == before)
    muster_move_fail_unchanged (move);

  muster_move_tell (move, "card-%s side=%s", muster_medieval_cards[card].id, ID (side));
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_CARD, (int) card);
  muster_move_add (move, side, SIDE_TOKENS, before == CARD_CONVERTED);
  if (card == CARD_CONVERTED)
    muster_medieval_spend_tokens (move, side, 1);
}

void
muster_medieval_end_turn (MusterMove *move)
{
  MusterSubject side = muster_medieval_get_active (move->state);
  MusterSubject ambusher = muster_medieval_get_side (move->state, BATTLE_DRAWS_FIRST);

  if (ambusher != MUSTER_NOBODY)
    muster_move_tell (move, "draws-first side=%s", ID (ambusher));
  if (muster_medieval_get (move->state, BATTLE_CARD) == CARD_LEADERSHIP)
    {
      muster_move_tell (move, "token-earned side=%s", ID (side));
      muster_move_add (move, side, SIDE_TOKENS, 1);
    }

  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTIVE, muster_enemy_of (side) + 1);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_NEW_TURN, TRUE);
}

static void
move_leader (MusterMove *move)
{
  muster_move_tell (move, "leader-moved side=%s", ID (get_side (move)));
  muster_medieval_pay_for_action (move, get_side (move));
}

static void
forget_shots (MusterMove *move)
{
  for (guint field = BATTLE_SHOOTER; field < BATTLE_SHOTS; field++)
    muster_move_update (move, MUSTER_THE_BATTLE, field, 0);
}

/* Players need not say when a turn ends, but the enemy's own attack shows that it has. */
void
muster_medieval_note_shot (MusterMove *move, const Bout *bout)
{
  gboolean is_shooter =
      muster_medieval_get_side (move->state, BATTLE_SHOOTER) == bout->attacker.side;
  int place = muster_medieval_find_shot (move->state, &bout->attacker);
  int shot = place % MAX_SHOTS;
  const int values[N_SHOT_FIELDS] = {
    muster_medieval_type_to_value (bout->attacker.fighter.type),
    bout->attacker.unit + 1,
    muster_medieval_type_to_value (bout->defender.fighter.type),
    bout->defender.unit + 1,
    (int) bout->defender.fighter.terrain,
  };

  if (!is_shooter && !bout->is_sequel)
    forget_shots (move);
  if (bout->stage != STAGE_FIRE || !bout->is_fire_and_close)
    return;

  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_SHOOTER, bout->attacker.side + 1);
  if (!is_shooter || place == muster_medieval_get (move->state, BATTLE_N_SHOTS))
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_N_SHOTS, shot + 1);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_CLOSING, FALSE);
  for (guint field = 0; field < N_SHOT_FIELDS; field++)
    muster_move_set (move, MUSTER_THE_BATTLE, muster_medieval_get_shot_field (shot, field),
                     values[field]);
}

gboolean
muster_medieval_get_shot (const MusterState *state, int shot, Party *firer, Party *target)
{
  MusterSubject side = muster_medieval_get_side (state, BATTLE_SHOOTER);
  const int *values = &state->fields[MUSTER_THE_BATTLE][muster_medieval_get_shot_field (shot, 0)];

  if (side == MUSTER_NOBODY || shot >= muster_medieval_get (state, BATTLE_N_SHOTS) ||
      values[SHOT_TYPE] == 0 || values[SHOT_TARGET_TYPE] == 0)
    return FALSE;

  *firer = muster_medieval_new_party (state, side, values[SHOT_UNIT] - 1,
                                      muster_medieval_type_from_value (values[SHOT_TYPE]));
  *target = muster_medieval_new_party (state, muster_enemy_of (side), values[SHOT_TARGET_UNIT] - 1,
                                       muster_medieval_type_from_value (values[SHOT_TARGET_TYPE]));
  target->fighter.terrain = values[SHOT_TARGET_TERRAIN];

  return (firer->unit == MUSTER_NOBODY || muster_state_is_standing (state, firer->unit)) &&
         (target->unit == MUSTER_NOBODY || muster_state_is_standing (state, target->unit));
}

static void
close_in (MusterMove *move)
{
  int shot = muster_move_get (move, "shot") - 1;
  Party firer;
  Party target;

  if (!muster_medieval_get_shot (move->state, shot, &firer, &target))
    {
      muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                        _ ("Only a unit that has fired with Fire and Close may close, once, and "
                           "with its own target."));
      return;
    }
  if (muster_move_get (move, "hexes") > CLOSING_HEXES)
    muster_move_refuse (move, _ ("Fire and Close"),
                        _ ("A unit that cannot reach its target in 2 hexes does not move."));

  muster_move_tell (move, "close side=%s party=%s enemy=%s", ID (firer.side),
                    muster_medieval_get_party_id (&firer), muster_medieval_get_party_id (&target));
  muster_medieval_begin_stage (move, STAGE_CLOSED, firer.side);
  muster_medieval_keep_party (move, &firer);
  muster_medieval_keep_party (move, &target);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_BONUS_SPENT, FALSE);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_CLOSING, TRUE);
  muster_move_set (move, MUSTER_THE_BATTLE, muster_medieval_get_shot_field (shot, SHOT_TYPE), 0);
}

static void
stay (MusterMove *move)
{
  MusterSubject side = muster_medieval_get_side (move->state, BATTLE_SHOOTER);

  if (side == MUSTER_NOBODY)
    {
      muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                        _ ("No unit has fired with Fire and Close."));
      return;
    }

  muster_move_tell (move, "stay side=%s", ID (side));
  forget_shots (move);
}

static void
check_crusades (MusterMove *move)
{
  if (muster_medieval_get_battle_set (move->state) != MUSTER_MEDIEVAL_CRUSADES)
    muster_move_refuse (move, _ ("The scenario"), _ ("That is a rule of the Crusades only."));
}

static void
throw_for_passage (MusterMove *move, const Party *foot)
{
  int counts[MUSTER_MEDIEVAL_N_FACES] = { 0 };
  const char *faces = muster_medieval_throw_dice (
      move, muster_rule_values_lookup (move->state->rules, "pass-through-dice"), counts);

  if (move->error != NULL)
    return;

  muster_move_tell (move, "passage-dice side=%s faces=%s", ID (foot->side), faces);
  muster_medieval_begin_stage (move, STAGE_PASSED, muster_enemy_of (foot->side));
  muster_medieval_keep_party (move, foot);
  muster_move_set_text (move, MUSTER_THE_BATTLE, BATTLE_FACES, faces);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_HITS,
                   counts[muster_medieval_get_traits (foot->fighter.type)->colour]);
  muster_medieval_hit_victim (move,
                              counts[muster_medieval_get_traits (foot->fighter.type)->colour]);
}

static void
pass_through (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  Party foot = muster_medieval_new_party (
      move->state, unit != MUSTER_NOBODY ? muster_side_of (unit) : get_side (move), unit,
      muster_medieval_type_from_value (muster_move_get (move, "type")));

  check_crusades (move);
  if (foot.fighter.type == NULL)
    {
      muster_move_fail_without (move, "type", "unit");
      return;
    }
  if (unit != MUSTER_NOBODY && !muster_state_is_standing (move->state, unit))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("That unit has been destroyed: %s."),
                      muster_medieval_get_party_name (move->state, &foot));
  if (muster_medieval_get_traits (foot.fighter.type)->is_mounted)
    muster_move_refuse (move, _ ("Passing through"), _ ("Cavalry pass through foot only."));

  muster_move_tell (move, "pass-through side=%s party=%s", ID (foot.side),
                    muster_medieval_get_party_id (&foot));
  if (unit != MUSTER_NOBODY)
    muster_move_set (move, unit, UNIT_PASSED, TRUE);
  if (muster_state_get (move->state, foot.side, SIDE_MID_EASTERN))
    throw_for_passage (move, &foot);
  else if (muster_move_has (move, "dice"))
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("dice: only a Mid-Eastern army throws for this"));
}

static void
record_procedure (MusterMove *move)
{
  int kind = muster_move_get (move, "kind");
  MusterSubject side = get_side (move);
  MusterSubject unit = muster_move_get_subject (move, "unit");
  int blocks = muster_move_get (move, "blocks");
  int banners = muster_move_get (move, "banners");
  g_autofree char *outcome = muster_text_to_line (
      muster_move_has (move, "outcome") ? muster_command_get (move->command, "outcome") : "");

  if (kind != PROCEDURE_ARMY_ACTION)
    check_crusades (move);
  if (blocks > 0 && unit == MUSTER_NOBODY)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("Say which unit loses the blocks."));

  muster_move_tell (move, "%s side=%s", muster_medieval_procedures[kind].id, ID (side));
  if (kind == PROCEDURE_IMPETUOUS_PURSUIT)
    muster_medieval_begin_stage (move, STAGE_PURSUED, side);
  if (*g_strstrip (outcome) != '\0')
    muster_command_set (muster_move_tell (move, "outcome side=%s", ID (side)), "text", outcome);

  muster_medieval_spend_tokens (move, side, muster_move_get (move, "tokens"));
  if (unit != MUSTER_NOBODY)
    muster_medieval_hit_unit (move, unit, blocks);
  if (banners > 0)
    {
      muster_move_tell (move, "banner side=%s count=%d", ID (side), banners);
      muster_move_add (move, side, SIDE_OTHER_BANNERS, banners);
    }
}

static gboolean
procedure_uses (const MusterState *state, const MusterCommand *command, const char *key)
{
  return (!g_str_equal (key, "unit") && !g_str_equal (key, "blocks")) ||
         muster_medieval_get (state, BATTLE_TRACKING) || muster_command_get (command, key) != NULL;
}

static const MusterParam card_params[] = {
  CHOICE ("kind", N_ ("Card"), muster_medieval_cards, REQUIRED),
  { NULL },
};

static const MusterParam side_params[] = { { "side", N_ ("Side"), MUSTER_PARAM_SIDE }, { NULL } };

static const MusterParam close_params[] = {
  NUMBER ("shot", N_ ("Which shot, in the order of fire"), 1, MAX_SHOTS, 0, .initial = 1),
  NUMBER ("hexes", N_ ("Hexes moved"), 0, MAX_FIGURE, 0),
  { NULL },
};

static const MusterParam passage_params[] = {
  { "side", N_ ("Side"), MUSTER_PARAM_SIDE },
  { "type", N_ ("Type of the foot"), MUSTER_PARAM_TYPE },
  { "unit", N_ ("Foot unit"), MUSTER_PARAM_UNIT },
  FACES_PARAM,
  { NULL },
};

static const MusterParam procedure_params[] = {
  CHOICE ("kind", N_ ("What happened"), muster_medieval_procedures, REQUIRED),
  SIDE_PARAM,
  { "outcome", N_ ("Outcome"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NOTE_LENGTH },
  NUMBER ("tokens", N_ ("Tokens spent"), 0, MAX_FIGURE, 0),
  NUMBER ("banners", N_ ("Other banners won"), 0, MAX_FIGURE, 0),
  { "unit", N_ ("Unit that loses blocks"), MUSTER_PARAM_UNIT },
  NUMBER ("blocks", N_ ("Blocks lost"), 0, MUSTER_MEDIEVAL_BLOCKS, 0),
  { NULL },
};

const MusterActionKind muster_medieval_turn_actions[] = {
  { "card", N_ ("Play a Card"), card_params, play_card },
  { "move-leader", N_ ("Move a Leader"), side_params, move_leader },
  { "close", N_ ("Close with the Target"), close_params, close_in },
  { "stay", N_ ("End Fire and Close"), NULL, stay },
  { "pass-through", N_ ("Pass Through"), passage_params, pass_through },
  { "procedure", N_ ("Enter an Outcome"), procedure_params, record_procedure,
    .uses = procedure_uses },
  { NULL },
};
