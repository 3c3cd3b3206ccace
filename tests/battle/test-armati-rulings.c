#include "battle/battle-support.h"

/* Ruling 8 is in test-armati-splits.c. */

#define A_MOVES_FIRST "phase to=move-option; move-option winner=a first=a; next"
#define B_MOVES_FIRST "phase to=move-option; move-option winner=a first=b; next"

/* The pike and shot a4 move in the first move, are charged in the second, and stay in melee. */
#define PIKES_MOVE_AND_ARE_HELD                                                                    \
  A_MOVES_FIRST "; move unit=a4; next; contact unit=b1 vs=a4; phase to=melee; melee unit=a4 "      \
                "outcome=tie; next-turn"

/* Returns the whole of a prompt of this phase as a static text, or NULL. */
static const char *
find_prompt (MusterBattle *battle, const char *id)
{
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (GPtrArray) prompts = battle_list_prompts (state, MUSTER_PROMPTS_OF_PHASE);
  const MusterPrompt *prompt = battle_find_prompt (prompts, id);
  g_autofree char *text =
      prompt != NULL ? g_strjoin ("\n", prompt->line, prompt->more, prompt->source, NULL) : NULL;

  return g_intern_string (text);
}

static void
test_1_general_goes_first (MusterBattle *battle)
{
  battle_do (battle,
             A_MOVES_FIRST "; general unit=a1; general side=a; general unit=a2; move unit=a3");
  battle_assert_refused (battle, "general unit=a1", "ruling 1)");
  battle_assert_refused (battle, "general side=a", "ruling 1)");
  assert_state (battle, "a.general=a2");
}

static void
test_1_general_waits_for_his_move (MusterBattle *battle)
{
  battle_do (battle, "next");
  battle_assert_refused (battle, "general unit=a1", "ruling 1)");
  battle_do (battle, A_MOVES_FIRST);
  battle_assert_refused (battle, "general unit=b1", "ruling 1)");
  battle_do (battle, "move unit=a1; next; general unit=b1");
  assert_state (battle, "b.general=b1");
}

static void
test_1_unit_cannot_leave_him (MusterBattle *battle)
{
  battle_do (battle, "general unit=a1; " A_MOVES_FIRST);
  battle_assert_refused (battle, "move unit=a1 leave_general=yes", "ruling 1)");
  battle_do (battle, "phase to=melee; hit unit=b1 count=3; melee unit=a1 vs=b1 outcome=a; next");
  battle_assert_refused (battle, "move unit=a1 leave_general=yes", "ruling 1)");
  battle_do (battle, "move unit=a1");
  assert_state (battle, "a.general=a1 a1.broke_through=yes");
}

static void
test_2_rally_asks_both_parts (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a1; phase to=rally");
  battle_assert_fails (battle, "rally unit=a1 passed=yes", MUSTER_ERROR_QUESTION,
                       "of a type allowed to charge");
  battle_assert_fails (battle, "rally unit=a1 passed=yes", MUSTER_ERROR_QUESTION,
                       "6″ or less, shortened by terrain");
  battle_assert_fails (battle, "rally unit=a1 passed=yes", MUSTER_ERROR_QUESTION,
                       "even if it may not move");
}

static void
test_2_any_charger_denies_rally (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a1 count=2; phase to=rally");
  battle_assert_refused (battle, "rally unit=a1 passed=yes threat=light", "ruling 2)");
  battle_assert_refused (battle, "rally unit=a1 passed=yes threat=massed", "ruling 2)");
  battle_do (battle, "rally unit=a1 passed=yes threat=nobody");
  assert_state (battle, "a1.hits=1");
  battle_assert_refused (battle, "rally unit=a1 passed=yes", "already");
}

static void
test_2_failed_or_engaged (MusterBattle *battle)
{
  battle_do (
      battle,
      "hit unit=a1; hit unit=a2; phase to=melee; melee unit=a2 vs=b1 outcome=tie; phase to=rally");
  battle_do (battle, "rally unit=a1 passed=no threat=nobody");
  assert_state (battle, "a1.hits=1");
  battle_assert_refused (battle, "rally unit=a2 passed=yes threat=nobody", "held in melee");
}

static void
test_3_only_massed_deny_rest (MusterBattle *battle)
{
  battle_do (battle, "tire unit=a1; tire unit=a1; phase to=rally");
  battle_assert_fails (battle, "rest unit=a1", MUSTER_ERROR_QUESTION, "6″");
  battle_assert_refused (battle, "rest unit=a1 threat=massed", "ruling 3)");
  battle_do (battle, "rest unit=a1 threat=light");
  assert_state (battle, "a1.fatigue=1");
  battle_assert_refused (battle, "rest unit=a1", "already");
}

static void
test_4_rally_and_rest (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a1; tire unit=a1; phase to=rally");
  battle_do (battle, "rally unit=a1 passed=yes threat=nobody; rest unit=a1");
  assert_state (battle, "a1.hits=0 a1.fatigue=0");
}

static void
test_4_answer_lasts_a_turn (MusterBattle *battle)
{
  battle_do (
      battle,
      "set unit=a1 fatigue=2; phase to=rally; rest unit=a1 threat=nobody; next; phase to=rally");
  battle_assert_fails (battle, "rest unit=a1", MUSTER_ERROR_QUESTION, "6″");
}

static void
test_5_moved_pikes_are_swept_away (MusterBattle *battle)
{
  battle_do (battle, A_MOVES_FIRST "; move unit=a4; next; contact unit=b5 vs=a4");
  battle_do (battle, "phase to=melee; melee unit=a4 outcome=b");
  assert_state (battle, "a4.broken=yes");
}

/* Held in melee through its own move, the unit has been stationary when the lancers come. */
static void
test_5_example_owner_moves_first (MusterBattle *battle)
{
  battle_do (battle, PIKES_MOVE_AND_ARE_HELD);
  battle_do (battle, A_MOVES_FIRST "; next; contact unit=b5 vs=a4");
  battle_do (battle, "phase to=melee; melee unit=a4 outcomes=tie,b");
  assert_state (battle, "a4.broken=no a4.hits=1");
}

/* Its last move before the lancers come is still the one in which it advanced. */
static void
test_5_example_owner_moves_second (MusterBattle *battle)
{
  battle_do (battle, PIKES_MOVE_AND_ARE_HELD);
  battle_do (battle, B_MOVES_FIRST "; contact unit=b5 vs=a4");
  battle_do (battle, "phase to=melee; melee unit=a4 outcomes=tie,b");
  assert_state (battle, "a4.broken=yes");
}

static void
test_5_example_a_turn_later (MusterBattle *battle)
{
  battle_do (battle, PIKES_MOVE_AND_ARE_HELD);
  battle_do (battle, B_MOVES_FIRST "; phase to=melee; melee unit=a4 outcome=tie; next-turn");
  battle_do (battle, B_MOVES_FIRST "; contact unit=b5 vs=a4");
  battle_do (battle, "phase to=melee; melee unit=a4 outcomes=tie,b");
  assert_state (battle, "a4.broken=no a4.hits=1");
}

static void
test_5_example_after_a_breakthrough (MusterBattle *battle)
{
  battle_do (battle, PIKES_MOVE_AND_ARE_HELD);
  battle_do (battle,
             A_MOVES_FIRST "; phase to=melee; hit unit=b1 count=3; melee unit=a4 outcome=a");
  battle_do (battle, "next; move unit=a4; next-turn");
  battle_do (battle, B_MOVES_FIRST "; contact unit=b5 vs=a4");
  battle_do (battle, "phase to=melee; melee unit=a4 outcome=b");
  assert_state (battle, "a4.broken=yes");
}

static void
test_5_breakthrough_not_recorded (MusterBattle *battle)
{
  battle_do (battle, PIKES_MOVE_AND_ARE_HELD);
  battle_do (battle, A_MOVES_FIRST
             "; phase to=melee; hit unit=b1 count=3; melee unit=a4 outcome=a; next-turn");
  battle_do (battle, B_MOVES_FIRST "; contact unit=b5 vs=a4; phase to=melee");
  battle_assert_fails (battle, "melee unit=a4 outcome=b", MUSTER_ERROR_QUESTION, "stand still");
  battle_do (battle, "melee unit=a4 outcome=b stood=a4");
  assert_state (battle, "a4.broken=no a4.hits=1");
}

static void
test_5_shield_wall_held_in_melee (MusterBattle *battle)
{
  battle_do (
      battle,
      "mark unit=a1 shield_wall=yes; phase to=melee; melee unit=a1 vs=b1 outcome=tie; next-turn");
  battle_do (battle, A_MOVES_FIRST "; next; contact unit=b8 vs=a1");
  battle_do (battle, "phase to=melee; melee unit=a1 outcomes=tie,b");
  assert_state (battle, "a1.broken=no a1.hits=1");
}

static void
test_5_pikes_that_charge_are_not_stationary (MusterBattle *battle)
{
  battle_do (battle, A_MOVES_FIRST "; stand unit=a4; next-turn");
  battle_do (battle, B_MOVES_FIRST "; next; contact unit=a4 vs=b8");
  battle_do (battle, "phase to=melee; melee unit=a4 outcome=b");
  assert_state (battle, "a4.broken=yes");
}

static void
test_5_support_charge_meets_the_latest_move (MusterBattle *battle)
{
  battle_do (battle, A_MOVES_FIRST "; move unit=a4; next-turn");
  battle_do (battle,
             B_MOVES_FIRST "; support unit=b5; next; stand unit=a4; next; contact unit=b5 vs=a4");
  battle_do (battle, "next; melee unit=a4 outcome=b");
  assert_state (battle, "a4.broken=no a4.hits=1");
}

static void
test_6_no_complex_breakthrough (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a5 vs=b1 outcome=a; next");
  battle_assert_refused (battle, "move unit=a5 complex=yes", "ruling 6)");
  battle_assert_refused (battle, "mark unit=a5 undressed=yes", "ruling 6)");
  battle_assert_refused (battle, "move unit=a6", "has not broken its opponent");
  battle_do (battle, "move unit=a5");
  assert_state (battle, "a5.undressed=no a5.broke_through=yes");
}

static void
test_7_redressing_bars_rally_and_rest (MusterBattle *battle)
{
  battle_do (
      battle,
      "hit unit=a1; tire unit=a1; mark unit=a1 undressed=yes; phase to=rally; redress unit=a1");
  assert_state (battle, "a1.undressed=no");
  battle_assert_refused (battle, "rally unit=a1 passed=yes threat=nobody", "ruling 7)");
  battle_assert_refused (battle, "rest unit=a1 threat=nobody", "ruling 7)");
  battle_do (battle, "next; phase to=rally; rally unit=a1 passed=yes threat=nobody; rest unit=a1");
  assert_state (battle, "a1.hits=0 a1.fatigue=0");
}

static void
test_7_rally_or_rest_bars_redressing (MusterBattle *battle)
{
  battle_do (battle,
             "hit unit=a1; tire unit=a2; mark unit=a1 undressed=yes; mark unit=a2 undressed=yes");
  battle_do (battle, "phase to=rally; rally unit=a1 passed=no threat=nobody still=yes");
  battle_do (battle, "rest unit=a2 threat=nobody still=yes");
  battle_assert_refused (battle, "redress unit=a1", "ruling 7)");
  battle_assert_refused (battle, "redress unit=a2", "ruling 7)");
}

static void
test_7_undressed_must_be_stationary (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a1; tire unit=a1; " A_MOVES_FIRST
                     "; move unit=a1 complex=yes; phase to=rally");
  battle_assert_refused (battle, "rest unit=a1 threat=nobody", "ruling 7)");
  battle_assert_refused (battle, "redress unit=a1", "standing still");
  battle_do (battle, "next; phase to=rally");
  battle_assert_fails (battle, "rest unit=a1 threat=nobody", MUSTER_ERROR_QUESTION, "stood still");
  battle_do (battle, "rest unit=a1 threat=nobody still=yes; rally unit=a1 passed=yes");
  assert_state (battle, "a1.hits=0 a1.fatigue=0 a1.undressed=yes");
}

static void
test_9_break_off_past_a_front (MusterBattle *battle)
{
  battle_do (battle, A_MOVES_FIRST);
  g_assert_null (find_prompt (battle, "ruling-9"));
  battle_do (battle, "phase to=melee; melee unit=a5 vs=b5 outcome=tie; next-turn; " A_MOVES_FIRST);
  g_assert_nonnull (find_prompt (battle, "ruling-9"));
  battle_assert_refused (battle, "break-off unit=a5 past_front=yes", "ruling 9)");
  battle_do (battle, "break-off unit=a5");
  assert_state (battle, "a5.broke_off=yes a5-b5.contact=none");
}

static void
test_10_warbands_against_foot (MusterBattle *battle)
{
  static const char *const victims[] = { "FT", "PH", "COH", "DMA", "Levy", "LHI" };

  battle_do (battle, "phase to=melee");
  for (guint i = 0; i < G_N_ELEMENTS (victims); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "add-unit side=b type=%s fv=4; melee unit=a8 vs=b19 outcome=a moved=b19", victims[i]);

      battle_do (battle, script);
      assert_state (battle, "b19.broken=yes b19.hits=0");
      battle_do (battle, "undo; undo");
    }
}

static void
test_10_warbands_against_others (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a8 vs=b5 outcome=a; melee unit=a9 vs=b13 outcome=a");
  assert_state (battle, "b5.broken=no b5.hits=1 b13.broken=no b13.hits=1");
}

static void
test_10_warbands_against_warbands (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a8 vs=b8 outcome=a");
  assert_state (battle, "b8.broken=no b8.hits=1");
  battle_do (battle, "undo; set unit=b8 impetus=no; melee unit=a8 vs=b8 outcome=a");
  assert_state (battle, "b8.broken=yes");
  battle_do (battle, "set unit=b9 fatigue=4; melee unit=a9 vs=b9 outcome=a");
  assert_state (battle, "b9.broken=yes");
}

/* Equal dice tie, unless one unit has the bonus. */
static void
test_11_dismounted_at_deployment (MusterBattle *battle)
{
  battle_do (battle, "dismount unit=a5 type=FT fv=5; division units=a1,a5,a2,a3; phase to=melee");
  battle_do (
      battle,
      "melee unit=a1 vs=b1 dice=3,3; melee unit=a2 vs=b2 dice=3,3; melee unit=a3 vs=b3 dice=3,3");
  assert_state (battle, "b1.hits=1 b2.hits=1 b3.hits=0 a3.hits=0");
}

static void
test_11_not_dma_nor_mounted (MusterBattle *battle)
{
  battle_do (battle, "division units=a10,a1,a5; phase to=melee");
  battle_assert_refused (battle, "mark unit=a1 beside_dismounted=yes", "ruling 11)");
  battle_do (battle, "melee unit=a1 vs=b1 dice=3,3");
  assert_state (battle, "a1.hits=0 b1.hits=0");
}

static void
test_11_not_dismounted_later (MusterBattle *battle)
{
  battle_do (battle, "division units=a1,a5; next");
  battle_assert_refused (battle, "dismount unit=a5 type=FT fv=5", "only at deployment");
  g_assert_true (battle_try (battle, "dismount unit=a5 type=FT fv=5", TRUE, NULL));
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 dice=3,3");
  assert_state (battle, "a1.hits=0 b1.hits=0");
}

static void
test_11_only_for_infantry (MusterBattle *battle)
{
  battle_do (battle, "dismount unit=a5 type=FT fv=5; division units=a5,a6; phase to=melee");
  battle_do (battle, "melee unit=a6 vs=b6 dice=3,3");
  assert_state (battle, "a6.hits=0 b6.hits=0");
}

static void
test_12_pistols_are_reiters (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee");
  g_assert_nonnull (find_prompt (battle, "ruling-12"));
  assert_contains (find_prompt (battle, "ruling-12"), "13.3.1");
  battle_do (battle, "set unit=a7 weapon=Lances; set unit=b7 weapon=Lances");
  g_assert_null (find_prompt (battle, "ruling-12"));
}

static void
test_13_dragoons_dismount (MusterBattle *battle)
{
  battle_do (battle, "next; hit unit=a17; " A_MOVES_FIRST);
  battle_assert_refused (battle, "dismount unit=a17 type=LI fv=2", "ruling 13)");
  battle_do (battle, "dismount unit=a17 fv=2");
  assert_state (battle, "a17.type=SK a17.bp=1 a17.hits=0 a17.broken=no");
}

static void
test_14_undressed_keep_impetus (MusterBattle *battle)
{
  battle_do (battle,
             A_MOVES_FIRST "; move unit=a5 complex=yes; move unit=a8 complex=yes; phase to=melee");
  battle_do (battle, "melee unit=a5 vs=b1 outcome=a; melee unit=a8 vs=b2 outcome=a");
  assert_state (battle, "a5.undressed=yes b1.broken=yes b2.broken=yes");
}

static void
test_15_prompt_for_skirmishers_in_front (MusterBattle *battle)
{
  battle_do (battle, "division units=a13 rear=a14; " A_MOVES_FIRST);
  g_assert_null (find_prompt (battle, "ruling-15"));
  battle_do (battle, "place unit=a13 to=behind other=a14");
  g_assert_nonnull (find_prompt (battle, "ruling-15"));
}

static void
test_15_dispersal (MusterBattle *battle)
{
  battle_do (battle, "division units=a14 rear=a13; " A_MOVES_FIRST);
  battle_assert_refused (battle, "disperse unit=a13", "only skirmishers");
  battle_do (battle, "disperse unit=a14");
  assert_state (battle, "a14.broken=yes a13.broken=no a.key_lost=0");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "1/general-goes-first", test_1_general_goes_first },
    { "1/general-waits-for-his-move", test_1_general_waits_for_his_move },
    { "1/unit-cannot-leave-him", test_1_unit_cannot_leave_him },
    { "2/rally-asks-both-parts", test_2_rally_asks_both_parts },
    { "2/any-charger-denies-rally", test_2_any_charger_denies_rally },
    { "2/failed-or-engaged", test_2_failed_or_engaged },
    { "3/only-massed-deny-rest", test_3_only_massed_deny_rest },
    { "4/rally-and-rest", test_4_rally_and_rest },
    { "4/answer-lasts-a-turn", test_4_answer_lasts_a_turn },
    { "5/moved-pikes-are-swept-away", test_5_moved_pikes_are_swept_away },
    { "5/example-owner-moves-first", test_5_example_owner_moves_first },
    { "5/example-owner-moves-second", test_5_example_owner_moves_second },
    { "5/example-a-turn-later", test_5_example_a_turn_later },
    { "5/example-after-a-breakthrough", test_5_example_after_a_breakthrough },
    { "5/breakthrough-not-recorded", test_5_breakthrough_not_recorded },
    { "5/shield-wall-held-in-melee", test_5_shield_wall_held_in_melee },
    { "5/pikes-that-charge-are-not-stationary", test_5_pikes_that_charge_are_not_stationary },
    { "5/support-charge-meets-the-latest-move", test_5_support_charge_meets_the_latest_move },
    { "6/no-complex-breakthrough", test_6_no_complex_breakthrough },
    { "7/redressing-bars-rally-and-rest", test_7_redressing_bars_rally_and_rest },
    { "7/rally-or-rest-bars-redressing", test_7_rally_or_rest_bars_redressing },
    { "7/undressed-must-be-stationary", test_7_undressed_must_be_stationary },
    { "9/break-off-past-a-front", test_9_break_off_past_a_front },
    { "10/warbands-against-foot", test_10_warbands_against_foot },
    { "10/warbands-against-others", test_10_warbands_against_others },
    { "10/warbands-against-warbands", test_10_warbands_against_warbands },
    { "11/dismounted-at-deployment", test_11_dismounted_at_deployment },
    { "11/not-dma-nor-mounted", test_11_not_dma_nor_mounted },
    { "11/not-dismounted-later", test_11_not_dismounted_later },
    { "11/only-for-infantry", test_11_only_for_infantry },
    { "12/pistols-are-reiters", test_12_pistols_are_reiters },
    { "13/dragoons-dismount", test_13_dragoons_dismount },
    { "14/undressed-keep-impetus", test_14_undressed_keep_impetus },
    { "15/prompt-for-skirmishers-in-front", test_15_prompt_for_skirmishers_in_front },
    { "15/dispersal", test_15_dispersal },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/rulings", battle_new_test, tests);

  return g_test_run ();
}
