#include "battle/battle-support.h"

/* Asserts what a unit adds to its die in a fight, as the board shows it. */
#define assert_total(battle, hand, unit, expected)                                                 \
  g_assert_cmpstr (get_total (battle, hand, unit), ==, expected)

static const char *
get_total (MusterBattle *battle, const char *hand, const char *unit)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);

  return g_intern_string (battle_find_fighter (board, unit)->total);
}

static gboolean
is_asked (MusterBattle *battle, const char *hand, const char *rule_id)
{
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
  const MusterRuleBook *book = muster_rule_values_get_book (board->state->rules);

  return g_ptr_array_find (board->asked, muster_rule_book_lookup (book, rule_id), NULL);
}

static void
test_die_and_fv (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a1 vs=b10 dice=5,3; melee unit=a2 vs=b11 dice=4,3");
  assert_state (battle, "a1.hits=0 b10.hits=1 a2.hits=1 b11.hits=0");
  battle_assert_refused (battle, "melee unit=a1 outcome=a", "has fought its round");
}

static void
test_ties (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b10 dice=4,3");
  assert_state (battle, "a1.hits=0 b10.hits=0 a1.fatigue=1 b10.fatigue=1");
  battle_do (battle, "rule id=melee-tie value=one-each; melee unit=a5 vs=b2 dice=3,3");
  assert_state (battle, "a5.hits=1 b2.hits=1 b2.broken=no");
}

static void
test_modifiers (MusterBattle *battle)
{
  const char *hand = "melee unit=a1 vs=b1";

  battle_do (battle, "general unit=a1; phase to=melee");
  assert_total (battle, hand, "a1", "6");
  battle_do (battle, "mark unit=a1 defending=yes");
  assert_total (battle, hand, "a1", "7");
  battle_do (battle, "mark unit=b1 undressed=yes");
  assert_total (battle, hand, "b1", "4");
  battle_do (battle, "set unit=b1 fatigue=4; modifier unit=b1 value=-2");
  assert_total (battle, hand, "b1", "1");
  battle_do (battle, "melee unit=a1 vs=b1 dice=1,6");
  battle_assert_log (battle, "1+7 = 8", TRUE);
  battle_assert_log (battle, "6+1 = 7", TRUE);
  battle_assert_refused (battle, "mark unit=a5 defending=yes", "for infantry");
}

static void
test_terrain_lasts_as_long_as_the_melee (MusterBattle *battle)
{
  battle_do (
      battle,
      "phase to=melee; mark unit=a1 in_terrain=yes; melee unit=a1 vs=b1 outcome=tie; next-turn");
  assert_state (battle, "a1.in_terrain=yes");
  battle_do (battle, "break unit=b1; next-turn");
  assert_state (battle, "a1.in_terrain=no");
}

static void
test_which_fv (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; mark unit=a2 in_terrain=yes; mark unit=a18 in_terrain=yes");
  assert_total (battle, "melee unit=a1 flank=b1-a1", "a1", "1");
  assert_total (battle, "melee unit=a1 flank=b1-a1", "b1", "5");
  assert_total (battle, "melee unit=a2 vs=b1", "a2", "2");
  assert_total (battle, "melee unit=a5 vs=b18", "a5", "0");
  assert_total (battle, "melee unit=a5 vs=b18", "b18", "5");
  assert_total (battle, "melee unit=a1 vs=b18", "a1", "5");
  assert_total (battle, "melee unit=a18 flank=b1-a18", "a18", "1");
  battle_do (battle, "rule id=flanked-in-terrain value=flank");
  assert_total (battle, "melee unit=a18 flank=b1-a18", "a18", "3");
}

static void
test_impetus_against_foot (MusterBattle *battle)
{
  battle_do (battle,
             "phase to=melee; melee unit=a5 vs=b1 outcome=a; melee unit=a18 vs=b13 outcome=a");
  battle_do (battle, "melee unit=a6 vs=b6 outcome=a; melee unit=a16 vs=b2 outcome=a; melee unit=a7 "
                     "vs=b3 outcome=b");
  assert_state (
      battle,
      "b1.broken=yes b13.broken=yes b6.hits=1 b6.broken=no b2.broken=no a7.broken=no b.key_lost=1");
}

static void
test_impetus_first_round_only (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a5 vs=b1 outcome=tie; next-turn; phase to=melee");
  battle_do (battle, "melee unit=a5 outcome=a");
  assert_state (battle, "b1.broken=no b1.hits=1");
  battle_do (battle, "undo; rule id=impetus-rounds value=every; melee unit=a5 outcome=a");
  assert_state (battle, "b1.broken=yes");
}

static void
test_impetus_denied_by_terrain (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; mark unit=b1 in_terrain=yes; melee unit=a8 vs=b1 outcome=a");
  assert_state (battle, "b1.broken=no b1.hits=1");
}

static void
test_impetus_lost_by_fatigue (MusterBattle *battle)
{
  battle_do (battle, "set unit=a5 fatigue=3; set unit=a6 fatigue=2; phase to=melee");
  battle_do (battle, "melee unit=a5 vs=b1 outcome=a; melee unit=a6 vs=b2 outcome=a");
  assert_state (battle, "b1.broken=no b2.broken=yes");
}

static void
test_impetus_phalanx_denies_only_mounted (MusterBattle *battle)
{
  battle_do (battle,
             "set unit=b11 pikes=no; phase to=melee; melee unit=a5 vs=b11 outcome=a stood=b11");
  assert_state (battle, "b11.broken=no b11.hits=1");
  battle_do (battle, "undo; melee unit=a5 vs=b11 outcome=a moved=b11");
  assert_state (battle, "b11.broken=yes");
  battle_do (battle, "undo; melee unit=a8 vs=b11 outcome=a stood=b11");
  assert_state (battle, "b11.broken=yes");
}

static void
test_impetus_asks_only_when_it_decides (MusterBattle *battle)
{
  battle_do (battle, "mark unit=b1 shield_wall=yes; phase to=melee");
  battle_do (battle, "melee unit=a5 vs=b1 outcome=b; undo; melee unit=a1 vs=b1 outcome=a; undo");
  battle_assert_fails (battle, "melee unit=a5 vs=b1 outcome=a", MUSTER_ERROR_QUESTION,
                       "stand still");
  battle_do (battle, "hit unit=b1 count=3; melee unit=a5 vs=b1 outcome=a");
  assert_state (battle, "b1.broken=yes");
}

static void
test_impetus_depth_takes_hits (MusterBattle *battle)
{
  battle_do (battle, "mark unit=b1 depth=yes; rule id=depth-impetus-hits value=2; phase to=melee");
  battle_do (battle, "melee unit=a5 vs=b1 outcome=a");
  assert_state (battle, "b1.broken=no b1.hits=2");
}

static void
test_flank_by_a_heavy_unit (MusterBattle *battle)
{
  battle_do (
      battle,
      "phase to=melee; melee unit=b1 flank=a1-b1 outcome=a; melee unit=b2 flank=a2-b2 outcome=b");
  assert_state (battle, "b1.broken=yes a2.hits=1 a2.broken=no b2.broken=no");
}

static void
test_flank_by_a_light_unit (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 flank=a13-b1 outcome=a");
  assert_state (battle, "b1.broken=no b1.hits=2");
}

static void
test_flank_any_heavy_winner_breaks (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 flank=a2-b1 outcomes=a,b");
  assert_state (battle, "b1.broken=yes a2.hits=1");
}

static void
test_flank_a_light_winner_does_not (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a13 vs=b1 flank=a2-b1 outcomes=tie,a");
  assert_state (battle, "b1.broken=no b1.hits=1");
}

/* Flanked, b1 has FV 1: its 6 ties with a1's 2, and loses to a2's 3. */
static void
test_flank_joining_in_the_second_round (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 vs=b1 dice=2,6; next-turn");
  battle_do (battle, "phase to=move-a roll=no; contact unit=a2 vs=b1 face=flank; phase to=melee");
  battle_do (battle, "melee unit=a1 dice=2,3,6");
  assert_state (battle, "b1.broken=yes a1.hits=1 a2.hits=0 a1.fatigue=2 a2.fatigue=1");
}

static void
test_fatigue_after_as_many_rounds_as_bp (MusterBattle *battle)
{
  battle_do (battle, "hit unit=a5 count=2; phase to=melee; melee unit=a5 vs=b5 outcome=tie");
  battle_do (battle,
             "next-turn; phase to=melee; melee unit=a5 outcome=tie; next-turn; phase to=melee");
  assert_total (battle, "melee unit=a5", "a5", "5");
  battle_do (battle, "melee unit=a5 outcome=tie; next-turn; phase to=melee");
  assert_total (battle, "melee unit=a5", "a5", "4");
  assert_total (battle, "melee unit=a5", "b5", "4");
}

static void
test_two_against_one (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=b1 front=a1-b1,a2-b1 dice=4,5,3");
  assert_state (battle, "b1.hits=2 b1.fatigue=1 a1.fatigue=1 a2.fatigue=1");
  battle_do (battle, "undo; melee unit=b1 front=a1-b1,a2-b1 dice=1,2,3");
  assert_state (battle, "b1.hits=0 a1.hits=1 a2.hits=1");
  battle_do (
      battle,
      "undo; rule id=compare-each-pair value=no; melee unit=b1 front=a1-b1,a2-b1 dice=4,5,3");
  assert_state (battle, "b1.hits=1");
}

/* Each unit has one die, for all of its contacts. */
static void
test_offset_line (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee; melee unit=a1 front=a1-b1,a2-b1,a2-b2,a3-b2 dice=6,3,1,4,2");
  assert_state (battle, "a1.hits=0 a2.hits=1 a3.hits=1 b1.hits=1 b2.hits=1 a2.fatigue=1");
  battle_do (battle, "next-turn; phase to=melee");
  battle_assert_fails (battle, "melee unit=a3 dice=1,2", MUSTER_ERROR_INVALID,
                       "a1, a2, a3, b1, b2");
  battle_do (battle, "break unit=a2; melee unit=a3 dice=2,1");
  assert_state (battle, "b2.hits=2 b1.hits=1");
}

static void
test_blows_fall_at_once (MusterBattle *battle)
{
  battle_do (battle,
             "hit unit=b1 count=3; phase to=melee; melee unit=b1 front=a1-b1,a2-b1 outcomes=a,b");
  assert_state (battle, "b1.broken=yes a2.hits=1");
}

static void
test_bad_fights (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee");
  battle_assert_fails (battle, "melee unit=a1 vs=a2 outcome=a", MUSTER_ERROR_IMPOSSIBLE,
                       "same side");
  battle_assert_fails (battle, "melee unit=a1 outcome=a", MUSTER_ERROR_IMPOSSIBLE, "no opponent");
  battle_assert_fails (battle, "melee unit=a1 front=a1-b99 outcome=a", MUSTER_ERROR_INVALID,
                       "a1-b99");
  battle_assert_fails (battle, "melee unit=b1 front=a1-b1,a2-b1 outcomes=a", MUSTER_ERROR_INVALID,
                       "a1-b1, a2-b1");
  battle_assert_fails (battle, "melee unit=a1 vs=b1 outcome=a breaks=yes", MUSTER_ERROR_INVALID,
                       "breaks:");
}

static void
test_unknown_modifier (MusterBattle *battle)
{
  const char *hand = "melee unit=a1 vs=b1";

  battle_do (battle, "phase to=melee");
  g_assert_false (is_asked (battle, hand, "depth-modifier"));
  battle_do (battle, "mark unit=a1 depth=yes");
  g_assert_true (is_asked (battle, hand, "depth-modifier"));
  assert_total (battle, hand, "a1", "?");
  battle_assert_fails (battle, "melee unit=a1 vs=b1 dice=3,3", MUSTER_ERROR_IMPOSSIBLE,
                       "give the outcome");
  battle_do (battle, "melee unit=a1 vs=b1 outcome=a; undo; rule id=depth-modifier value=1");
  g_assert_false (is_asked (battle, hand, "depth-modifier"));
  battle_do (battle, "melee unit=a1 vs=b1 dice=3,3");
  assert_state (battle, "b1.hits=1");
}

static void
test_unknown_hits_on_depth (MusterBattle *battle)
{
  battle_do (battle, "mark unit=b1 depth=yes; phase to=melee");
  g_assert_true (is_asked (battle, "melee unit=a5 vs=b1", "depth-impetus-hits"));
  battle_do (battle, "melee unit=a5 vs=b1 outcome=a; next-turn");
  assert_state (battle, "b1.broken=no battle.turn=2");
}

static void
test_stranger_unseen_units (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "phase to=melee; melee unit=a1 outcome=a; melee unit=a2 outcome=tie; melee "
                     "unit=a3 outcome=b");
  assert_state (battle, "a1.hits=0 a2.hits=0 a3.hits=1 a1.held=yes a1.fatigue=1 a2.fatigue=1");
  battle_assert_fails (battle, "melee unit=a4", MUSTER_ERROR_INVALID, "outcome");
  battle_do (battle, "next-turn; phase to=melee; melee unit=a1 outcome=a breaks=yes");
  battle_do (battle, "melee unit=a2 outcome=b breaks=yes; next; move unit=a1");
  assert_state (battle, "a1.held=no a2.broken=yes a.key_lost=1 b.key_lost=0");
  battle_assert_refused (battle, "move unit=a3", "held in melee");
}

static void
test_stranger_added_unit (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "phase to=melee; melee unit=a1 outcome=tie; next-turn; phase to=melee");
  battle_do (battle, "add-unit side=b type=HC fv=4 key=yes; melee unit=a1 vs=b1 dice=3,3");
  assert_state (battle, "b1.hits=1 b1.bp=3");
  battle_do (battle, "next-turn; phase to=melee");
  battle_assert_fails (battle, "melee unit=a1 flank=a2-b1 dice=1,1,1", MUSTER_ERROR_IMPOSSIBLE,
                       "not known");
  battle_do (battle, "melee unit=a1 flank=a2-b1 outcome=a; next; move unit=a1");
  assert_state (battle, "b1.broken=yes b.key_lost=1");
}

static void
test_stranger_named_in_mid_fight (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "phase to=melee; melee unit=a1 outcome=tie; next-turn; phase to=melee;"
                     "add-unit side=b type=HC fv=5; melee unit=a1 vs=b1 outcome=b");
  assert_field (battle, "a1", "broken", "no");
  assert_field (battle, "a1-b1", "rounds", "2");
  assert_field (battle, "a1", "held", "no");

  battle_do (battle, "undo; melee unit=a1 vs=b1 outcome=b newcomer=yes");
  assert_field (battle, "a1", "broken", "yes");
}

static void
test_stranger_unlisted_key_unit (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "phase to=melee; melee unit=a1 outcome=a breaks=yes; melee unit=a2 outcome=a "
                     "breaks=yes key=yes");
  assert_field (battle, "b", "key_lost", "1");
}

static void
test_skipped_round (MusterBattle *battle)
{
  battle_do (battle, "general unit=a1; phase to=melee; melee unit=a1 vs=b1 outcome=b; next-turn");
  battle_assert_log (battle, "No round was entered", FALSE);

  battle_do (battle, "next-turn");
  battle_assert_log (battle, "No round was entered for the melee of Spearmen FT1", TRUE);
  assert_field (battle, "a", "general_risks", "1");
}

static void
test_two_results (MusterBattle *battle)
{
  battle_do (battle, "phase to=melee");
  battle_assert_fails (battle, "melee unit=a1 vs=b1 dice=1,6 outcome=a", MUSTER_ERROR_INVALID,
                       "but not both");
}

/* A nameless opponent’s name is translated, so it must not reach the file. */
static void
test_stranger_dice_hold_ids (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();
  g_autoptr (MusterBattle) battle = battle_new (army, NULL);
  const MusterLogEntry *entry;
  const MusterLogEvent *dice;

  battle_do (battle, "set side=a name=Ours; phase to=move-option; move-option dice=6,1");
  entry = muster_battle_get_entry (battle, muster_battle_get_n_entries (battle));
  dice = entry->events->pdata[entry->events->len - 1];
  g_assert_cmpstr (muster_command_get (dice->what, "totals"), ==, "a:6+5 = 11,b:1+4 = 5");
  battle_assert_log (battle, "Dice: Ours 6+5 = 11, ", TRUE);

  battle_do (battle, "phase to=melee; add-unit side=b type=LC fv=2; set unit=a1 label=1:a,b;"
                     "melee unit=a1 vs=b1 dice=1,6");
  battle_assert_log (battle, "Dice: 1:a,b 1+", TRUE);
  battle_assert_log (battle, ", LC1 6+2 = 8", TRUE);
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "die-and-fv", test_die_and_fv },
    { "ties", test_ties },
    { "modifiers", test_modifiers },
    { "terrain-lasts-as-long-as-the-melee", test_terrain_lasts_as_long_as_the_melee },
    { "which-fv", test_which_fv },
    { "impetus/against-foot", test_impetus_against_foot },
    { "impetus/first-round-only", test_impetus_first_round_only },
    { "impetus/denied-by-terrain", test_impetus_denied_by_terrain },
    { "impetus/lost-by-fatigue", test_impetus_lost_by_fatigue },
    { "impetus/phalanx-denies-only-mounted", test_impetus_phalanx_denies_only_mounted },
    { "impetus/asks-only-when-it-decides", test_impetus_asks_only_when_it_decides },
    { "impetus/depth-takes-hits", test_impetus_depth_takes_hits },
    { "flank/by-a-heavy-unit", test_flank_by_a_heavy_unit },
    { "flank/by-a-light-unit", test_flank_by_a_light_unit },
    { "flank/any-heavy-winner-breaks", test_flank_any_heavy_winner_breaks },
    { "flank/a-light-winner-does-not", test_flank_a_light_winner_does_not },
    { "flank/joining-in-the-second-round", test_flank_joining_in_the_second_round },
    { "fatigue/after-as-many-rounds-as-bp", test_fatigue_after_as_many_rounds_as_bp },
    { "two-against-one", test_two_against_one },
    { "offset-line", test_offset_line },
    { "blows-fall-at-once", test_blows_fall_at_once },
    { "bad-fights", test_bad_fights },
    { "unknown/modifier", test_unknown_modifier },
    { "unknown/hits-on-depth", test_unknown_hits_on_depth },
    { "skipped-round", test_skipped_round },
    { "two-results", test_two_results },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/melee", battle_new_test, tests);
  g_test_add_func ("/melee/stranger/unseen-units", test_stranger_unseen_units);
  g_test_add_func ("/melee/stranger/added-unit", test_stranger_added_unit);
  g_test_add_func ("/melee/stranger/named-in-mid-fight", test_stranger_named_in_mid_fight);
  g_test_add_func ("/melee/stranger/unlisted-key-unit", test_stranger_unlisted_key_unit);
  g_test_add_func ("/melee/stranger/dice-hold-ids", test_stranger_dice_hold_ids);

  return g_test_run ();
}
