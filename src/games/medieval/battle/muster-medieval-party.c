#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-bout.h"

#include <glib/gi18n.h>

Party
muster_medieval_new_party (const MusterState *state,
                           MusterSubject side,
                           MusterSubject unit,
                           const MusterType *type)
{
  Party party = { side, unit, { type } };

  if (unit != MUSTER_NOBODY)
    party.fighter = (MusterMedievalFighter){
      .type = muster_state_get_type (state, unit),
      .leader = muster_state_get (state, unit, UNIT_LEADER) ? MUSTER_MEDIEVAL_LEADER_ATTACHED
                                                            : MUSTER_MEDIEVAL_NO_LEADER,
      .is_worn = muster_state_get (state, unit, MUSTER_UNIT_HITS) > 0,
    };

  return party;
}

Party
muster_medieval_get_party (const MusterState *state, MusterSubject side)
{
  const int *fields = state->fields[side];
  Party party =
      muster_medieval_new_party (state, side, fields[SIDE_FIGHTER_UNIT] - 1,
                                 muster_medieval_type_from_value (fields[SIDE_FIGHTER_TYPE]));

  party.loss = fields[SIDE_FIGHTER_LOSS];
  party.fighter.terrain = fields[SIDE_FIGHTER_TERRAIN];
  party.fighter.is_supported = fields[SIDE_FIGHTER_SUPPORTED];
  if (party.unit == MUSTER_NOBODY)
    party.fighter.is_worn = fields[SIDE_FIGHTER_WORN] || party.loss > 0;
  if (party.unit == MUSTER_NOBODY || fields[SIDE_FIGHTER_LEADER] == MUSTER_MEDIEVAL_LEADER_ADJACENT)
    party.fighter.leader = fields[SIDE_FIGHTER_LEADER];

  return party;
}

Party
muster_medieval_get_victim (const MusterState *state)
{
  MusterSubject striker = muster_medieval_get_side (state, BATTLE_STRIKER);

  if (striker == MUSTER_NOBODY)
    return (Party){ MUSTER_SIDE_A, MUSTER_NOBODY };

  return muster_medieval_get_party (state, muster_enemy_of (striker));
}

void
muster_medieval_keep_party (MusterMove *move, const Party *party)
{
  const MusterMedievalFighter *fighter = &party->fighter;
  MusterSubject side = party->side;

  muster_move_set (move, side, SIDE_FIGHTER_TYPE, muster_medieval_type_to_value (fighter->type));
  muster_move_set (move, side, SIDE_FIGHTER_UNIT, party->unit + 1);
  muster_move_set (move, side, SIDE_FIGHTER_TERRAIN, (int) fighter->terrain);
  muster_move_set (move, side, SIDE_FIGHTER_LEADER, (int) fighter->leader);
  muster_move_set (move, side, SIDE_FIGHTER_SUPPORTED, fighter->is_supported);
  muster_move_set (move, side, SIDE_FIGHTER_WORN, fighter->is_worn);
  muster_move_set (move, side, SIDE_FIGHTER_LOSS, party->loss);
  muster_move_set (move, side, SIDE_FIGHTER_GONE, FALSE);
  if (party->unit != MUSTER_NOBODY)
    muster_move_update (move, party->unit, UNIT_LEADER,
                        fighter->leader == MUSTER_MEDIEVAL_LEADER_ATTACHED);
}

gboolean
muster_medieval_is_gone (const MusterState *state, MusterSubject side)
{
  MusterSubject unit = muster_state_get_subject (state, side, SIDE_FIGHTER_UNIT);

  return unit != MUSTER_NOBODY ? !muster_state_is_standing (state, unit)
                               : muster_state_get (state, side, SIDE_FIGHTER_GONE);
}

gboolean
muster_medieval_is_same_party (const Party *party, const Party *other)
{
  return party->side == other->side && party->unit == other->unit &&
         party->fighter.type == other->fighter.type;
}

MusterSubject
muster_medieval_get_advancer (const MusterState *state)
{
  MusterSubject striker = muster_medieval_get_side (state, BATTLE_STRIKER);

  return muster_medieval_get (state, BATTLE_STAGE) == STAGE_AMBUSH ? muster_enemy_of (striker)
                                                                   : striker;
}

gboolean
muster_medieval_has_bonus (const MusterState *state, MusterSubject side)
{
  const MusterType *type = muster_medieval_get_party (state, side).fighter.type;

  if (muster_medieval_get (state, BATTLE_BONUS_SPENT) &&
      muster_rule_values_lookup (state->rules, "one-bonus-combat"))
    return FALSE;

  return type != NULL && (muster_medieval_get_traits (type)->is_mounted ||
                          muster_medieval_is_of (type, MUSTER_MEDIEVAL_WARRIOR));
}

/* For a target of close combat that is still in its hex, or has evaded. */
static Step
find_answer (const MusterState *state, Stage stage, MusterSubject victim)
{
  if (stage == STAGE_AMBUSH)
    return muster_medieval_has_bonus (state, victim) ? STEP_BONUS : STEP_NONE;
  if (stage == STAGE_BATTLE_BACK || muster_medieval_get (state, BATTLE_AMBUSHED))
    return STEP_NONE;

  return muster_rule_values_lookup (state->rules, muster_medieval_get (state, BATTLE_EVADED)
                                                      ? "evader-battles-back"
                                                      : "battle-back")
             ? STEP_BATTLE_BACK
             : STEP_NONE;
}

static gboolean
shoots_first (const MusterState *state)
{
  return muster_rule_values_lookup (state->rules, "parthian-first");
}

static gboolean
owes_shot (const MusterState *state)
{
  return muster_medieval_get (state, BATTLE_EVADED) && !shoots_first (state) &&
         muster_medieval_has_parthian_shot (&(MusterGrounds){ state->rules },
                                            muster_medieval_get_victim (state).fighter.type);
}

Step
muster_medieval_find_step_after_leader (const MusterState *state)
{
  Stage stage = muster_medieval_get (state, BATTLE_STAGE);
  MusterSubject striker = muster_medieval_get_side (state, BATTLE_STRIKER);
  gboolean is_defender = stage == STAGE_BATTLE_BACK || stage == STAGE_AMBUSH;
  gboolean is_gone;

  if (stage == STAGE_NONE || stage >= STAGE_PURSUED || striker == MUSTER_NOBODY ||
      muster_medieval_is_gone (state, striker))
    return STEP_NONE;
  if (stage == STAGE_ADVANCED)
    return STEP_BONUS;

  is_gone = muster_medieval_is_gone (state, muster_enemy_of (striker));
  if (!is_gone && muster_medieval_get (state, BATTLE_FLAGS) > 0)
    return STEP_RETREAT;
  if (stage == STAGE_FIRE)
    return STEP_NONE;
  if (stage == STAGE_CLOSED || stage == STAGE_PARTHIAN_SHOT)
    return is_gone || (stage == STAGE_PARTHIAN_SHOT && !shoots_first (state)) ? STEP_NONE
                                                                              : STEP_ATTACK;
  if (!is_gone && owes_shot (state))
    return STEP_PARTHIAN_SHOT;
  if (!is_gone && !muster_medieval_get (state, BATTLE_RETREATED))
    return find_answer (state, stage, muster_enemy_of (striker));

  return !is_defender || muster_rule_values_lookup (state->rules, "defender-advances")
             ? STEP_ADVANCE
             : STEP_NONE;
}

Step
muster_medieval_find_step (const MusterState *state)
{
  Step step = muster_medieval_find_step_after_leader (state);

  if (step == STEP_RETREAT && !muster_rule_values_lookup (state->rules, "leader-before-flags"))
    return step;
  if (muster_medieval_get (state, BATTLE_LEADER_DUE) &&
      muster_medieval_get_victim (state).fighter.leader == MUSTER_MEDIEVAL_LEADER_ATTACHED)
    return STEP_LEADER;

  return step;
}

const char *
muster_medieval_get_party_id (const Party *party)
{
  g_autofree char *id = NULL;

  if (party->unit != MUSTER_NOBODY)
    return ID (party->unit);

  id = g_strconcat (ID (party->side), ":", party->fighter.type->id, NULL);
  return g_intern_string (id);
}

const char *
muster_medieval_get_party_name (const MusterState *state, const Party *party)
{
  g_autofree char *name = NULL;

  if (party->unit == MUSTER_NOBODY)
    /* Translators: a type of unit and its side, as in “Crossbows (Crusaders)”. */
    name = g_strdup_printf (C_ ("unit", "%s (%s)"), _ (party->fighter.type->name),
                            muster_state_get_name (state, party->side));
  else if (*muster_state_get_text (state, party->unit, MUSTER_UNIT_NAME) == '\0')
    name = g_strjoin (" ", _ (party->fighter.type->name),
                      muster_state_get_name (state, party->unit), NULL);

  return name != NULL ? g_intern_string (name) : muster_state_get_name (state, party->unit);
}

GArray *
muster_medieval_parse_faces (const char *text)
{
  g_autofree char *folded = g_ascii_strdown (text != NULL ? text : "", -1);
  g_auto (GStrv) words = g_strsplit_set (folded, ", ", -1);
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; words[i] != NULL; i++)
    {
      int face = muster_terms_find (muster_medieval_faces, words[i]);

      if (face >= 0)
        g_array_append_val (faces, face);
      else if (*words[i] != '\0')
        return NULL;
    }

  return g_steal_pointer (&faces);
}

static char *
word_faces (const char *text)
{
  g_autoptr (GArray) faces = muster_medieval_parse_faces (text);
  GString *words = faces != NULL ? g_string_new (NULL) : NULL;

  for (guint i = 0; faces != NULL && i < faces->len; i++)
    muster_text_join (words, ", ", _ (muster_medieval_faces[g_array_index (faces, int, i)].name));

  return words != NULL ? g_string_free (words, FALSE) : NULL;
}

static char *
word_party (const MusterState *state, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  MusterSubject subject = muster_subject_parse (parts[0]);
  int type = 0;
  Party party;

  if (subject == MUSTER_NOBODY || subject > MUSTER_SIDE_B)
    return NULL;
  if (parts[1] != NULL)
    muster_param_parse (&(MusterParam){ .kind = MUSTER_PARAM_TYPE }, state->game, parts[1], &type,
                        NULL);

  party = muster_medieval_new_party (state, muster_side_of (subject),
                                     subject < MUSTER_SIDE_A ? subject : MUSTER_NOBODY,
                                     muster_medieval_type_from_value (type));
  return party.fighter.type != NULL ? g_strdup (muster_medieval_get_party_name (state, &party))
                                    : NULL;
}

char *
muster_medieval_word_argument (const MusterState *state, const char *key, const char *text)
{
  if (g_str_equal (key, "faces"))
    return word_faces (text);

  return g_str_equal (key, "party") || g_str_equal (key, "enemy") ? word_party (state, text) : NULL;
}
