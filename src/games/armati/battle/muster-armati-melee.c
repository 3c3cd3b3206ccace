#include "core/muster-error.h"
#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-fight.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

#define MAX_LIST_LENGTH (MAX_CONTACTS * (int) sizeof "a99-b99")

/* In the order of MusterDuelResult, as side A fares. */
const MusterTerm muster_armati_melee_outcomes[] = {
  { "a" }, { "tie", N_ ("Tie") }, { "b" }, { NULL }
};

static gboolean
read_outcomes (MusterMove *move, const Fight *fight, MusterDuelResult *results)
{
  g_auto (GStrv) words = g_strsplit (muster_command_get (move->command, "outcomes"), ",", -1);
  g_autoptr (GString) contacts = g_string_new (NULL);
  gboolean is_sound = g_strv_length (words) == fight->n_contacts;

  for (guint i = 0; i < fight->n_contacts; i++)
    {
      int result =
          is_sound ? muster_terms_find (muster_armati_melee_outcomes, g_strstrip (words[i])) : -1;

      is_sound = result >= 0;
      results[i] = (MusterDuelResult) result;
      muster_text_join (contacts, ", ", ID (fight->contacts[i]));
    }

  if (!is_sound)
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("outcomes: this should be a, b or tie for each of: %s"), contacts->str);

  return is_sound;
}

static gboolean
throw_dice (MusterMove *move, const Fight *fight, Throw *throw, MusterDuelResult *results)
{
  throw->len = fight->units.len;
  for (guint i = 0; i < throw->len; i++)
    {
      throw->subjects[i] = fight->units.at[i];
      throw->bonuses[i] = muster_armati_fight_get_strength (fight, fight->units.at[i]).total;
    }
  if (!muster_armati_throw (move, throw))
    return FALSE;

  for (guint i = 0; i < fight->n_contacts; i++)
    results[i] = muster_armati_compare_throw (
        throw,
        (guint) muster_units_find (&fight->units,
                                   muster_pair_get_unit (fight->contacts[i], MUSTER_SIDE_A)),
        (guint) muster_units_find (&fight->units,
                                   muster_pair_get_unit (fight->contacts[i], MUSTER_SIDE_B)));

  return TRUE;
}

static gboolean
find_results (MusterMove *move, const Fight *fight, Throw *throw, MusterDuelResult *results)
{
  if (!muster_move_has (move, "outcome"))
    return muster_move_has (move, "outcomes") ? read_outcomes (move, fight, results)
                                              : throw_dice (move, fight, throw, results);

  for (guint i = 0; i < fight->n_contacts; i++)
    results[i] = muster_move_get (move, "outcome");

  return TRUE;
}

static void
add_answer (MusterMove *move, const char *label, const char *key, MusterSubject unit)
{
  MusterUnits units = muster_move_get_units (move, key);
  g_autofree char *ids = NULL;

  muster_units_add (&units, unit);
  ids = muster_units_to_ids (&units);
  muster_move_add_answer (move, label, key, ids);
}

static void
ask_whether_moved (MusterMove *move, MusterSubject unit)
{
  if (move->error != NULL)
    return;

  muster_move_fail (
      move, MUSTER_ERROR_QUESTION,
      _ ("Did %s stand still in its last move before this contact? If so, it denies the impetus."),
      muster_state_get_name (move->state, unit));
  add_answer (move, _ ("It Stood Still"), "stood", unit);
  add_answer (move, _ ("It Moved"), "moved", unit);
}

static void
check_fighters (MusterMove *move, const Fight *fight)
{
  for (guint i = 0; i < fight->units.len; i++)
    {
      MusterSubject unit = fight->units.at[i];
      MusterUnits opponents = muster_state_list_opponents (fight->state, unit);

      if (move->state->fields[unit][UNIT_FOUGHT])
        muster_armati_refuse_by_rules (move, _ ("{name} has fought its round this turn."), unit);
      for (guint j = 0; j < opponents.len && move->state->fields[unit][UNIT_EVADED]; j++)
        if (muster_state_flanks (fight->state, unit, opponents.at[j]))
          muster_armati_refuse_by_evade_rule (
              move,
              _ ("{name} has evaded, and may not move, charge or support-charge again this turn."),
              unit);
    }
}

static void
record_round (MusterMove *move, const Fight *fight)
{
  MusterUnits stood = muster_move_get_units (move, "stood");
  MusterUnits moved = muster_move_get_units (move, "moved");

  for (guint i = 0; i < fight->n_contacts; i++)
    {
      muster_move_set (move, fight->contacts[i], PAIR_CONTACT,
                       muster_state_get_pair (fight->state, fight->contacts[i], PAIR_CONTACT));
      muster_move_add (move, fight->contacts[i], PAIR_ROUNDS,
                       1 + muster_state_get_pair (fight->state, fight->contacts[i], PAIR_ROUNDS) -
                           muster_state_get_pair (move->state, fight->contacts[i], PAIR_ROUNDS));
    }

  for (guint i = 0; i < fight->units.len; i++)
    {
      MusterSubject unit = fight->units.at[i];

      muster_move_add (move, unit, UNIT_FATIGUE, 1);
      muster_move_set (move, unit, UNIT_FOUGHT, TRUE);
      muster_move_update (move, unit, UNIT_HELD, fight->state->fields[unit][UNIT_HELD]);
      if (muster_units_find (&stood, unit) >= 0 || muster_units_find (&moved, unit) >= 0)
        muster_armati_record_stance (move, unit, fight->state->fields[unit][UNIT_STANCE]);
    }
}

static void
tell_contact (MusterMove *move, const Fight *fight, MusterSubject pair, MusterDuelResult result)
{
  static const char *const events[] = {
    [BLOW_HIT] = "won",
    [BLOW_IMPETUS] = "impetus",
    [BLOW_IMPETUS_IF_MOVED] = "won",
    [BLOW_IMPETUS_ON_DEPTH] = "depth",
    [BLOW_FLANK] = "flank",
  };
  MusterSubject winner =
      muster_pair_get_unit (pair, result == MUSTER_DUEL_LOSE ? MUSTER_SIDE_B : MUSTER_SIDE_A);
  MusterSubject loser = muster_pair_get_unit (pair, muster_enemy_of (winner));

  muster_move_tell (
      move, "melee-%s unit=%s other=%s",
      result == MUSTER_DUEL_TIE ? "tied" : events[muster_armati_fight_judge (fight, winner, loser)],
      ID (winner), ID (loser));
}

static void
tell_parties (MusterMove *move, const Fight *fight)
{
  MusterUnits sides[MUSTER_N_SIDES] = { { 0 }, { 0 } };
  g_autofree char *ours = NULL;
  g_autofree char *theirs = NULL;

  for (guint i = 0; i < fight->units.len; i++)
    muster_units_add (&sides[muster_side_index (fight->units.at[i])], fight->units.at[i]);
  ours = muster_units_to_ids (&sides[0]);
  theirs = muster_units_to_ids (&sides[1]);

  muster_move_tell (move, "melee units=%s others=%s", ours, theirs);
}

/* The whole toll is in the first event, since a round's blows fall at once. */
static void
fight_round (MusterMove *move, const Fight *fight)
{
  MusterDuelResult results[MAX_CONTACTS] = { 0 };
  Throw throw = { 0 };
  Toll toll;

  if (muster_move_get (move, "breaks"))
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("breaks: this is only for a melee against an unlisted enemy"));
  if (!find_results (move, fight, &throw, results))
    return;

  muster_armati_fight_count_toll (fight, results, &toll);
  if (toll.in_doubt != MUSTER_NOBODY)
    ask_whether_moved (move, toll.in_doubt);

  if (fight->n_contacts > 1)
    tell_parties (move, fight);
  else
    tell_contact (move, fight, fight->contacts[0], results[0]);

  record_round (move, fight);
  for (guint i = 0; i < fight->units.len; i++)
    if (toll.breaks[fight->units.at[i]])
      muster_armati_break_unit (move, fight->units.at[i]);
    else
      muster_armati_deal_hits (move, fight->units.at[i], toll.hits[fight->units.at[i]]);

  muster_armati_tell_throw (move, &throw);
  for (guint i = 0; fight->n_contacts > 1 && i < fight->n_contacts; i++)
    tell_contact (move, fight, fight->contacts[i], results[i]);
}

/* Against a stranger's unit that nobody has described, only the outcome is known. */
static void
fight_unseen (MusterMove *move, const Fight *fight)
{
  MusterSubject unit = fight->units.at[0];
  MusterDuelResult result = muster_move_get (move, "outcome");
  gboolean breaks = muster_move_get (move, "breaks");
  gboolean is_key = muster_move_get (move, "key");
  const char *event = "round-tied";
  gboolean tied = result == MUSTER_DUEL_TIE;
  gboolean won = !tied && (result == MUSTER_DUEL_WIN) == (muster_side_of (unit) == MUSTER_SIDE_A);
  const MusterRuleValues *rules = move->state->rules;

  if (!muster_state_is_stranger (move->state, muster_enemy_of (unit)))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s has no opponent. Name one."),
                      muster_state_get_name (move->state, unit));
  if (!muster_move_has (move, "outcome"))
    muster_move_fail_without (move, "outcome", NULL);

  if (won && breaks)
    event = is_key ? "key-enemy-broken" : "enemy-broken";
  else if (!tied)
    event = won ? "round-won" : breaks ? "round-broken" : "round-lost";

  muster_move_tell (move, "%s unit=%s", event, ID (unit));
  muster_move_add (move, muster_enemy_of (unit), SIDE_OTHER_KEY_LOST, won && breaks && is_key);
  record_round (move, fight);
  muster_move_set (move, unit, UNIT_HELD, !(won && breaks));
  if (tied)
    muster_armati_deal_hits (move, unit, muster_rule_values_lookup (rules, "melee-tie"));
  else if (won && breaks)
    muster_move_set (move, unit, UNIT_BROKE_ENEMY, TRUE);
  else if (breaks)
    muster_armati_break_unit (move, unit);
  else if (!won)
    muster_armati_deal_hits (move, unit, muster_rule_values_lookup (rules, "melee-hits"));
}

static void
melee (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  MusterSubject enemy = muster_armati_take_unit (move, "vs");
  g_auto (Fight) fight = { 0 };

  if (muster_move_get (move, "newcomer"))
    muster_command_set (move->command, "newcomer", "yes");
  if (enemy != MUSTER_NOBODY)
    muster_move_require_enemies (move, unit, enemy);
  if (move->error != NULL ||
      !muster_armati_fight_init (&fight, move->state, move->command, &move->error))
    return;

  check_fighters (move, &fight);
  if (fight.n_contacts > 0)
    fight_round (move, &fight);
  else
    fight_unseen (move, &fight);
}

static gboolean
melee_uses (const MusterState *state, const MusterCommand *command, const char *key)
{
  g_auto (Fight) fight = { 0 };

  if (!muster_armati_fight_init (&fight, state, command, NULL))
    return TRUE;
  if (g_str_equal (key, "breaks") || g_str_equal (key, "key"))
    return fight.n_contacts == 0;
  if (g_str_equal (key, "outcomes"))
    return fight.n_contacts > 1;

  return !g_str_equal (key, "dice") || fight.n_contacts > 0;
}

#define UNLISTED MUSTER_PARAM_UNLISTED

static const MusterParam melee_params[] = {
  UNIT_PARAM,
  { "vs", N_ ("Its opponent"), MUSTER_PARAM_UNIT },
  { "outcome", N_ ("Winner"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_RESULT,
    .choices = muster_armati_melee_outcomes },
  { "outcomes", N_ ("Winners, contact by contact (a, b or tie)"), MUSTER_PARAM_TEXT, 0,
    MAX_LIST_LENGTH, MUSTER_PARAM_RESULT },
  DICE_PARAM,
  { "breaks", N_ ("The loser breaks, against an unlisted enemy"), MUSTER_PARAM_FLAG },
  { "key", N_ ("The unlisted enemy that breaks is a key unit"), MUSTER_PARAM_FLAG },
  { "newcomer", N_ ("The opponent is not the unlisted one of earlier rounds"), MUSTER_PARAM_FLAG,
    .flags = UNLISTED },
  { "front", N_ ("Contacts to the front"), MUSTER_PARAM_TEXT, 0, MAX_LIST_LENGTH, UNLISTED },
  { "flank", N_ ("Contacts to the flank"), MUSTER_PARAM_TEXT, 0, MAX_LIST_LENGTH, UNLISTED },
  { "stood", N_ ("Units that stood still"), MUSTER_PARAM_UNITS, .flags = UNLISTED },
  { "moved", N_ ("Units that moved"), MUSTER_PARAM_UNITS, .flags = UNLISTED },
  { NULL },
};

const MusterActionKind muster_armati_melee_actions[] = {
  { "melee", N_ ("Fight a Melee"), melee_params, melee, IN_PHASE (PHASE_MELEE),
    .uses = melee_uses },
  { NULL },
};
