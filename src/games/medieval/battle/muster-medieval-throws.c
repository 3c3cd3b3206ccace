#include "core/muster-error.h"
#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-actions.h"

#include <glib/gi18n.h>

gboolean
muster_medieval_knows_die (MusterGrounds *grounds)
{
  return muster_grounds_consult (grounds, "die-faces") == 0;
}

static GArray *
roll_faces (MusterMove *move, int n_dice)
{
  GArray *faces = g_array_new (FALSE, FALSE, sizeof (int));

  if (!muster_medieval_knows_die (&(MusterGrounds){ move->state->rules }))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("Muster cannot roll a die whose faces it does not know."));

  for (int i = 0; i < n_dice; i++)
    {
      int face = muster_move_roll (move, MUSTER_MEDIEVAL_N_FACES) - 1;

      g_array_append_val (faces, face);
    }

  return faces;
}

const char *
muster_medieval_throw_dice (MusterMove *move, int n_dice, int counts[MUSTER_MEDIEVAL_N_FACES])
{
  const char *given = muster_command_get (move->command, "dice");
  g_autoptr (GArray) faces =
      given != NULL ? muster_medieval_parse_faces (given) : roll_faces (move, n_dice);
  g_autoptr (GString) text = g_string_new (NULL);

  if (faces == NULL || (int) faces->len != n_dice)
    {
      g_autofree char *ids = muster_terms_join_ids (muster_medieval_faces);

      muster_move_fail (
          move, MUSTER_ERROR_INVALID,
          ngettext ("dice: this should be %d face, out of: %s",
                    "dice: this should be %d faces with commas between them, out of: %s",
                    (gulong) n_dice),
          n_dice, ids);
      return "";
    }

  for (guint i = 0; i < faces->len; i++)
    {
      counts[g_array_index (faces, int, i)]++;
      muster_text_join (text, ",", muster_medieval_faces[g_array_index (faces, int, i)].id);
    }
  muster_command_set (move->command, "dice", text->str);

  return muster_command_get (move->command, "dice");
}

void
muster_medieval_begin_stage (MusterMove *move, Stage stage, MusterSubject striker)
{
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_STAGE, (int) stage);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_STRIKER, striker + 1);
  for (guint field = BATTLE_FACES; field <= BATTLE_EVADED; field++)
    muster_move_set (move, MUSTER_THE_BATTLE, field, 0);
}

static void
check_party (MusterMove *move, const Party *party, const char *type_key, const char *unit_key)
{
  const MusterState *state = move->state;
  const MusterType *type = party->fighter.type;
  const MusterType *given = muster_medieval_type_from_value (muster_move_get (move, type_key));

  if (type == NULL)
    muster_move_fail_without (move, type_key, unit_key);
  else if (given != NULL && given != type)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("%s: the unit %s is of another type"),
                      type_key, ID (party->unit));
  else if (party->unit != MUSTER_NOBODY && !muster_state_is_standing (state, party->unit))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("That unit has been destroyed: %s."),
                      muster_medieval_get_party_name (state, party));
  else if (!muster_medieval_may_field (state, party->side, type))
    muster_move_refuse (move, _ ("The scenario"), _ ("There is no such unit in this battle: %s."),
                        muster_medieval_get_party_name (state, party));
}

static void
check_parties (MusterMove *move, const Bout *bout)
{
  MusterSubject side = muster_move_get_subject (move, "side");

  if (bout->attacker.side == bout->defender.side ||
      (side != MUSTER_NOBODY && side != bout->attacker.side))
    muster_move_fail (
        move, MUSTER_ERROR_INVALID,
        _ ("The attacker must be of the attacking side, and the defender of the other."));
  if (bout->stage >= STAGE_BATTLE_BACK && !bout->is_sequel && !move->force)
    muster_move_refuse (move, _ ("The turn sequence"),
                        _ ("That does not follow from the latest combat."));
  if (bout->stage == STAGE_AMBUSH &&
      muster_medieval_get (move->state, BATTLE_STAGE) == STAGE_PURSUED)
    muster_move_refuse (
        move, _ ("Ambush"),
        _ ("An Ambush cannot be played against the impetuous pursuit of a feigned flight."));
  check_party (move, &bout->attacker, "attacker", "unit");
  check_party (move, &bout->defender, "defender", "target");
}

static void
note_type (MusterMove *move, const Party *party)
{
  const char *id = party->fighter.type->id;
  g_auto (GStrv) before =
      g_strsplit (muster_state_get_text (move->state, party->side, SIDE_RECENT), ",", -1);
  g_autoptr (GString) after = g_string_new (id);

  if (move->state->n_units[muster_side_index (party->side)] > 0 || g_strcmp0 (before[0], id) == 0)
    return;

  for (guint i = 0; before[i] != NULL; i++)
    muster_text_join (after, ",", g_str_equal (before[i], id) ? NULL : before[i]);
  muster_move_set_text (move, party->side, SIDE_RECENT, after->str);
}

/* What lasts from one throw of a combat to the next. */
static void
keep_bout (MusterMove *move, const Bout *bout)
{
  const MusterState *state = move->state;
  Party before = muster_medieval_get_party (state, bout->defender.side);
  gboolean is_bonus = bout->stage == STAGE_BONUS ||
                      (bout->stage == STAGE_PARTHIAN_SHOT && bout->shot_at == STAGE_BONUS);
  gboolean is_at_ambusher = is_bonus && muster_medieval_get (state, BATTLE_STAGE) == STAGE_AMBUSH &&
                            muster_medieval_is_same_party (&before, &bout->defender);
  gboolean waits = bout->stage == STAGE_PARTHIAN_SHOT;

  muster_medieval_keep_party (move, &bout->attacker);
  muster_medieval_keep_party (move, &bout->defender);
  note_type (move, &bout->attacker);
  note_type (move, &bout->defender);
  muster_medieval_note_shot (move, bout);

  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_EVADED, bout->is_evaded);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_AMBUSHED,
                   bout->stage == STAGE_AMBUSH || is_at_ambusher);
  if (is_bonus || !bout->is_sequel)
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_BONUS_SPENT, is_bonus);
  if (bout->stage == STAGE_AMBUSH)
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_DRAWS_FIRST, bout->attacker.side + 1);
  if (waits)
    {
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_CARD_DICE, bout->card_dice);
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_ACTION, bout->has_action);
    }
}

static void
tell_throw (MusterMove *move, const Bout *bout, const MusterMedievalThrow *throw)
{
  gboolean is_shot = bout->stage == STAGE_PARTHIAN_SHOT;
  const Party *striker = is_shot ? &bout->defender : &bout->attacker;
  const Party *victim = is_shot ? &bout->attacker : &bout->defender;
  int counts[MUSTER_MEDIEVAL_N_FACES] = { 0 };
  const char *faces = muster_medieval_throw_dice (move, throw->dice, counts);
  MusterMedievalScore score = muster_medieval_score (throw, counts);

  if (move->error != NULL)
    return;

  muster_move_tell (move, "%s side=%s party=%s enemy=%s faces=%s", move->command->name,
                    ID (striker->side), muster_medieval_get_party_id (striker),
                    muster_medieval_get_party_id (victim), faces);
  muster_medieval_begin_stage (move, bout->stage, striker->side);
  keep_bout (move, bout);
  muster_move_set_text (move, MUSTER_THE_BATTLE, BATTLE_FACES, faces);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_HITS, score.hits);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_IGNORED, score.ignored);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FLAGS, score.flags);

  if (bout->has_action && !is_shot)
    muster_medieval_pay_for_action (move, striker->side);
  if (bout->is_evaded && !is_shot)
    muster_move_tell (move, "evaded side=%s party=%s", ID (victim->side),
                      muster_medieval_get_party_id (victim));
  if (score.ignored > 0)
    muster_move_tell (move, "ignored side=%s party=%s count=%d", ID (victim->side),
                      muster_medieval_get_party_id (victim), score.ignored);
  muster_medieval_hit_victim (move, score.hits);
}

static void
fight (MusterMove *move)
{
  Bout bout = muster_medieval_read_bout (move->state, move->command);
  MusterMedievalThrow throw;
  const MusterRule *unknown;
  const char *objection;

  check_parties (move, &bout);
  if (move->error != NULL)
    return;

  throw = muster_medieval_work_out_bout (move->state, &bout);
  objection = muster_medieval_find_objection (move->state, &bout, &throw.grounds);
  if (objection != NULL)
    muster_move_refuse (move, _ ("The rules of combat"), "%s", objection);
  /* Overruling the rules spares the values that only an objection needs. */
  unknown = move->force ? throw.unknown : muster_grounds_find_unknown (&throw.grounds);
  if (unknown != NULL)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("Muster does not know “%s”. Copy it from your reference card with the "
                         "action “rule id=%s value=…”."),
                      _ (unknown->title), unknown->id);
  if (throw.dice == 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("There are no dice to throw."));
  if (move->error == NULL)
    tell_throw (move, &bout, &throw);
}

/* A form names the parties in the way that the command already does. */
static gboolean
uses (G_GNUC_UNUSED const MusterState *state, const MusterCommand *command, const char *key)
{
  static const char *const of_parties[] = {
    "side", "attacker", "defender", "unit", "target", NULL
  };

  return muster_command_get (command, "dice") == NULL ||
         muster_command_get (command, key) != NULL || !g_strv_contains (of_parties, key);
}

const MusterActionKind muster_medieval_throw_actions[] = {
  { "attack", N_ ("Close Combat"), muster_medieval_bout_params, fight, .uses = uses },
  { "fire", N_ ("Fire"), muster_medieval_bout_params, fight, .uses = uses },
  { "parthian-shot", N_ ("Parthian Shot"), muster_medieval_bout_params, fight, .uses = uses },
  { "battle-back", N_ ("Battle Back"), muster_medieval_bout_params, fight, .uses = uses },
  { "bonus", N_ ("Bonus Combat"), muster_medieval_bout_params, fight, .uses = uses },
  { "ambush", N_ ("Ambush"), muster_medieval_bout_params, fight, .uses = uses },
  { NULL },
};
