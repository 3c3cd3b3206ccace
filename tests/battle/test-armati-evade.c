#include "battle/battle-support.h"

#define EVADE_RULE "Advanced Armati 16.0"

static void
test_between_missiles_and_the_option (MusterBattle *battle)
{
  battle_do (battle, "next");
  battle_assert_refused (battle, "evade side=a units=a13", "The turn sequence");
  battle_do (battle, "next");
  assert_state (battle, "battle.phase=evade");
  battle_do (battle, "next");
  assert_state (battle, "battle.phase=move-option battle.move_option=none");
  battle_assert_refused (battle, "evade side=a units=a13", "The turn sequence");
}

static void
test_only_light_troops (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade");
  battle_assert_refused (battle, "evade side=a units=a12", EVADE_RULE);
  battle_assert_refused (battle, "evade side=a units=a5", EVADE_RULE);
  battle_assert_refused (battle, "evade side=a units=a13,a1", EVADE_RULE);
  battle_do (battle, "evade side=a units=a13,a14,a16");
  assert_state (battle, "a13.evaded=yes a14.evaded=yes a16.evaded=yes a15.evaded=no");
}

static void
test_dragoons (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=evade; evade side=a units=a17; undo; rule id=dragoons-evade value=no");
  battle_assert_refused (battle, "evade side=a units=a17", EVADE_RULE);
}

static void
test_not_broken_nor_engaged (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a13 vs=b13 outcome=tie; next-turn; hit unit=a14; next");
  battle_assert_refused (battle, "evade side=a units=a13", EVADE_RULE);
  battle_assert_refused (battle, "evade side=a units=a14", "is broken");
  battle_assert_fails (battle, "evade side=a units=b14", MUSTER_ERROR_IMPOSSIBLE,
                       "not on that side");
}

static void
test_needs_an_enemy_able_to_charge (MusterBattle *battle)
{
  battle_do (battle, "set side=b break_point=99; phase to=evade");
  for (int i = 2; i <= 18; i++)
    {
      g_autofree char *line = g_strdup_printf ("break unit=b%d", i);

      battle_do (battle, line);
    }
  battle_do (battle, "evade side=a units=a13; undo; contact unit=a1 vs=b1");
  battle_assert_refused (battle, "evade side=a units=a13", "nothing to evade");
}

static void
test_one_side_at_most (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade; evade side=b units=b13; evade side=b units=b14");
  battle_assert_refused (battle, "evade side=a units=a13", EVADE_RULE);
  battle_assert_refused (battle, "evade-roll dice=6,1", EVADE_RULE);
  battle_do (battle, "next-turn; next; evade side=a units=a13");
  assert_state (battle, "battle.evader=a");
}

static void
test_roll_adds_the_difference (MusterBattle *battle)
{
  battle_do (battle, "set side=b initiative=3; phase to=evade; evade-roll dice=2,3");
  assert_state (battle, "battle.evader=a");
  battle_assert_log (battle, "2+2 = 4", TRUE);
  battle_assert_log (battle, "3+0 = 3", TRUE);
  battle_assert_refused (battle, "evade side=b units=b13", EVADE_RULE);
  battle_do (battle, "correct entry=3 dice=2,5");
  assert_state (battle, "battle.evader=b");
}

static void
test_tied_roll_is_rolled_again (MusterBattle *battle)
{
  battle_do (battle, "set side=b initiative=3; phase to=evade; evade-roll dice=2,4");
  assert_state (battle, "battle.evader=none battle.move_option=none");
  battle_do (battle, "evade-roll dice=1,6");
  assert_state (battle, "battle.evader=b");
}

static void
test_roll_needs_light_troops (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade; break unit=b13; break unit=b14; break unit=b15; break "
                     "unit=b16; break unit=b17");
  battle_assert_refused (battle, "evade-roll dice=1,6", EVADE_RULE);
}

static void
test_at_least_one_unit (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade");
  battle_assert_refused (battle, "evade side=a", EVADE_RULE);
  battle_do (battle, "evade-roll winner=a");
  battle_assert_refused (battle, "next", EVADE_RULE);
  battle_do (battle, "evade side=a units=a16; next");
  assert_state (battle, "battle.phase=move-option");
}

static void
test_loses_the_move_option (MusterBattle *battle)
{
  battle_do (battle, "set side=a initiative=20; phase to=evade; evade side=a units=a16; next");
  assert_state (battle, "battle.move_option=b");
  battle_assert_refused (battle, "move-option dice=6,1", EVADE_RULE);
  battle_assert_refused (battle, "move-option winner=a", EVADE_RULE);
  battle_do (battle, "next");
  assert_state (battle, "battle.move_option=b");
  battle_do (battle, "next-turn");
  assert_state (battle, "battle.move_option=none");
  battle_do (battle, "phase to=move-a");
  assert_state (battle, "battle.move_option=a");
}

static void
test_evaders_stay_put (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade; evade side=a units=a16");
  battle_assert_refused (battle, "evade side=a units=a16", EVADE_RULE);
  battle_do (battle, "next; move-option first=a next=yes");
  battle_assert_refused (battle, "move unit=a16", EVADE_RULE);
  battle_assert_refused (battle, "contact unit=a16 vs=b13", EVADE_RULE);
  battle_assert_refused (battle, "support unit=a16", EVADE_RULE);
  battle_do (battle, "move unit=a13; phase to=melee");
  battle_assert_refused (battle, "melee unit=a1 vs=b1 flank=a16-b1 outcome=tie", EVADE_RULE);
  battle_do (battle, "next-turn; phase to=move-a roll=no; move unit=a16");
  assert_state (battle, "a16.evaded=no");
}

static void
test_evaders_can_be_caught (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=evade; evade side=a units=a16; phase to=move-a; contact unit=b16 vs=a16");
  battle_do (battle, "phase to=melee; melee unit=a16 outcome=b");
  assert_state (battle, "a16.hits=1");
}

static void
test_others_wait_for_their_move (MusterBattle *battle)
{
  battle_do (battle, "phase to=evade; evade side=a units=a16");
  battle_assert_refused (battle, "move unit=a1", "The turn sequence");
  battle_assert_refused (battle, "general unit=a1", "ruling 1)");
}

static void
test_having_fired_is_no_bar (MusterBattle *battle)
{
  battle_do (battle,
             "next; shoot unit=a14 target=b1 outcome=miss; shoot unit=a16 target=b1 outcome=miss");
  battle_do (battle, "next; evade side=a units=a14,a16");
  assert_state (battle, "a14.fired=yes a14.evaded=yes a16.evaded=yes");
}

static void
test_may_disperse_and_capture (MusterBattle *battle)
{
  battle_do (
      battle,
      "phase to=evade; evade side=a units=a16; disperse unit=b14; general-risk side=b lost=yes");
  assert_state (battle, "b14.broken=yes b.general_lost=yes");
}

static void
test_switch (MusterBattle *battle)
{
  battle_do (battle, "set evade=no; next; next");
  assert_state (battle, "battle.phase=move-option");
  battle_assert_fails (battle, "phase to=evade", MUSTER_ERROR_IMPOSSIBLE, "played without");
  battle_do (battle, "set evade=yes; next-turn; next");
  assert_state (battle, "battle.phase=evade");
}

static void
test_move_option_adds_initiative (MusterBattle *battle)
{
  battle_do (battle, "split side=a; phase to=move-option; move-option dice=5,3");
  assert_state (battle, "battle.move_option=none");
  battle_do (battle, "move-option dice=5,4");
  assert_state (battle, "battle.move_option=b");
  battle_do (battle, "move-option first=a next=yes");
  assert_state (battle, "battle.move_option=b battle.first_mover=a battle.phase=move-a");
  battle_assert_refused (battle, "move unit=b1", "This move belongs to");
}

static void
test_next_rolls_if_nobody_said (MusterBattle *battle)
{
  battle_do (battle, "phase to=move-option; next roll=no");
  assert_state (battle, "battle.move_option=none battle.phase=move-a");
  battle_do (battle, "undo; next");
  g_assert_cmpstr (battle_get (battle, "battle", "move_option"), !=, "none");
}

static void
test_odds (MusterBattle *battle)
{
  battle_do (battle, "set side=b initiative=3; phase to=evade");
  battle_assert_odds (battle, "evade-roll", "evade-roll", 2, TRUE);
  battle_do (battle, "next");
  battle_assert_odds (battle, NULL, "move-option", 2, TRUE);
  battle_do (battle, "set side=b initiative=9");
  battle_assert_odds (battle, NULL, "move-option", 2, TRUE);
  battle_do (battle, "rule id=reroll-ties value=no");
  battle_assert_odds (battle, NULL, "move-option", 2, FALSE);
}

static void
test_stranger (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "phase to=evade; evade side=b");
  battle_assert_refused (battle, "evade side=a units=a13", EVADE_RULE);
  battle_do (battle, "next");
  assert_state (battle, "battle.move_option=a");
}

static void
test_prompts (MusterBattle *battle)
{
  static const char *const clauses[] = { "about-face", "3″",    "2″",      "back",    "through",
                                         "reach",      "flank", "general", "disperse" };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) prompts = NULL;
  const MusterState *state;

  battle_do (battle, "phase to=evade");
  state = muster_battle_get_state (battle);
  prompts = battle_list_prompts (state, MUSTER_PROMPTS_OF_PHASE);
  for (guint i = 0; i < prompts->len; i++)
    {
      const MusterPrompt *prompt = prompts->pdata[i];

      g_string_append_printf (text, "%s\n%s\n", prompt->line, prompt->more);
    }
  for (guint i = 0; i < G_N_ELEMENTS (clauses); i++)
    assert_contains (text->str, clauses[i]);
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "between-missiles-and-the-option", test_between_missiles_and_the_option },
    { "only-light-troops", test_only_light_troops },
    { "dragoons", test_dragoons },
    { "not-broken-nor-engaged", test_not_broken_nor_engaged },
    { "needs-an-enemy-able-to-charge", test_needs_an_enemy_able_to_charge },
    { "one-side-at-most", test_one_side_at_most },
    { "roll-adds-the-difference", test_roll_adds_the_difference },
    { "tied-roll-is-rolled-again", test_tied_roll_is_rolled_again },
    { "roll-needs-light-troops", test_roll_needs_light_troops },
    { "at-least-one-unit", test_at_least_one_unit },
    { "loses-the-move-option", test_loses_the_move_option },
    { "evaders-stay-put", test_evaders_stay_put },
    { "evaders-can-be-caught", test_evaders_can_be_caught },
    { "others-wait-for-their-move", test_others_wait_for_their_move },
    { "having-fired-is-no-bar", test_having_fired_is_no_bar },
    { "may-disperse-and-capture", test_may_disperse_and_capture },
    { "switch", test_switch },
    { "move-option-adds-initiative", test_move_option_adds_initiative },
    { "next-rolls-if-nobody-said", test_next_rolls_if_nobody_said },
    { "odds", test_odds },
    { "prompts", test_prompts },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/evade", battle_new_test, tests);
  g_test_add_func ("/evade/stranger", test_stranger);

  return g_test_run ();
}
