/* Basic Impetus: the turn, melee, shooting, the cohesion test and victory. */

#include "battle/impetus-support.h"

#include "core/battle/muster-dice.h"
#include "games/common/muster-play-board.h"

static void
test_official_examples (MusterBattle *battle)
{
  battle_do (battle, "general unit=a17; test unit=a1 damage=1 tests=6");
  assert_state (battle, "a1.hits=1 a1.vbu=6 a1.disordered=yes");
  battle_do (battle, "test unit=a10 damage=1 tests=6");
  assert_state (battle, "a10.broken=yes");
  battle_assert_log (battle, "with a 6 against 2", TRUE);
}

static void
test_cohesion (MusterBattle *battle)
{
  battle_do (battle, "test unit=a6 damage=9 tests=1");
  assert_state (battle, "a6.hits=0 a6.disordered=yes");
  battle_do (battle,
             "test unit=a6 damage=1 tests=4; test unit=a1 damage=4 tests=4; test unit=a7 damage=0");
  assert_state (battle, "a6.hits=1 a1.hits=0 a7.disordered=no");
  battle_assert_fails (battle, "test unit=a7 damage=1", MUSTER_ERROR_INVALID, "give its die");
  battle_assert_fails (battle, "test unit=a7 damage=1 tests=7", MUSTER_ERROR_INVALID,
                       "from 1 to 6");
  battle_assert_fails (battle, "test unit=a7 losses=many", MUSTER_ERROR_INVALID, "losses:");
}

static void
test_two_against_one (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  assert_dice (battle, "melee unit=a1 other=b19 supports=a9", "14 v 5");
  battle_do (battle, "melee unit=a1 other=b19 supports=a9 dice=2,3,0,1 tests=0,4");
  assert_state (battle, "b19.hits=2 a1.hits=0 a1.disordered=no a9.acted=yes a1-b19.contact=none");
  battle_do (battle, "undo; melee unit=a1 other=b19 supports=a9 losses=1,1");
  assert_state (battle, "a1.hits=1 a9.hits=0 a1-b19.contact=front a9-b19.contact=front");
  battle_do (battle, "next");
  assert_dice (battle, "melee unit=b19 other=a1 supports=a9", "7 v 3");
  battle_do (battle, "melee unit=b19 other=a1 supports=a9 losses=0,0; strike entry=5");
  assert_state (battle, "a1.hits=0 b19.hits=0");
}

static void
test_dice_are_told (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  g_assert_true (
      impetus_board_says (battle, "melee unit=a1 other=b19 supports=a9", "CM1 +3 (half of 5)"));
  battle_do (battle, "melee unit=a1 other=b19 dice=2,3,0,1 tests=0,4");
  g_assert_true (impetus_board_says (battle, NULL, "3 damage, a 4 against 2, loses 2"));
  g_assert_true (impetus_board_says (battle, NULL, "no damage"));
  battle_do (battle, "shoot unit=a11 other=b6 damage=1 tests=5");
  g_assert_true (impetus_board_says (battle, NULL, "1 damage, a 5 against 5, passes"));
  g_assert_false (impetus_board_says (battle, NULL, "no damage"));
  battle_do (battle, "test unit=a6 losses=1");
  g_assert_false (impetus_board_says (battle, NULL, "damage"));
  battle_do (battle, "undo; next-turn; initiative winner=a next=yes");
  g_assert_false (impetus_board_says (battle, NULL, "damage"));
}

static void
test_all_sixes (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  g_assert_true (
      impetus_board_says (battle, "shoot unit=a11 other=b6 table=0 dice=?,?", "dice=2,0"));
  g_assert_false (
      impetus_board_says (battle, "shoot unit=a11 other=b6 table=0 dice=?,?", "dice=1,0"));
}

static void
test_schiltrons_are_explained (MusterBattle *battle)
{
  g_assert_true (impetus_board_says (battle, NULL, "only in 2008"));
  battle_do (battle, "rule id=edition value=2008");
  g_assert_false (impetus_board_says (battle, NULL, "only in 2008"));
}

static void
test_distances (MusterBattle *battle)
{
  g_autoptr (MusterBoard) board = NULL;

  battle_do (battle, BEGIN);
  board = muster_board_new (muster_battle_get_state (battle), HAND_UNIT " unit=a15");
  g_assert_cmpuint (board->asked->len, ==, 2);
  g_assert_cmpstr (((const MusterRule *) board->asked->pdata[0])->id, ==, "charge-foot");
  g_assert_cmpstr (((const MusterRule *) board->asked->pdata[1])->id, ==, "impetuous-distance");
  g_clear_pointer (&board, muster_board_free);

  battle_do (battle, "rule id=charge-mounted value=2d6");
  g_assert_true (impetus_board_says (battle, HAND_UNIT " unit=a1", "2d6, in U"));
  g_assert_false (impetus_board_says (battle, HAND_UNIT " unit=a15", "2d6, in U"));
}

static void
test_support_left_in_contact (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; melee unit=a1 other=b19 supports=b20 losses=0,1");
  g_assert_true (impetus_board_says (battle, NULL, "Clear of FP11"));
  battle_do (battle, "disengage unit=a1");
  g_assert_false (impetus_board_says (battle, NULL, "Clear of"));
  g_assert_true (impetus_board_says (battle, NULL, "must pursue"));
}

static void
test_correction (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; melee unit=a1 other=b19; hit unit=b19; correct entry=3 losses=0,2");
  assert_state (battle, "b19.hits=3 a1.hits=0");
}

static void
test_specials (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  assert_dice (battle, "melee unit=a1 other=b5", "7 v 4");
  assert_dice (battle, "melee unit=a1 other=b20", "7 v 5");
  assert_dice (battle, "melee unit=a1 other=b14", "7 v 4");
  assert_dice (battle, "melee unit=a15 other=b14", "7 v 4");
  assert_dice (battle, "melee unit=a15 other=b6", "6 v 9");
  assert_dice (battle, "melee unit=a15 other=b12", "4 v 4");
  assert_dice (battle, "shoot unit=a12 other=b14 table=0", "3 v -");
  assert_dice (battle, "shoot unit=a12 other=b14 table=0 flank=yes", "4 v -");
  battle_assert_refused (battle, "act units=a1 how=double", "no double move");
  battle_do (battle, "act units=a15 how=double; act units=a17 how=move");
  assert_state (battle, "a15.disordered=no a17.disordered=yes");
  battle_do (battle, "melee unit=a1 other=b17 flankers=a1 losses=0,0; melee unit=a2 other=b5 "
                     "flankers=a2 losses=0,0");
  assert_state (battle, "b17.disordered=no b5.disordered=yes");
  battle_do (battle,
             "melee unit=a9 other=b20 flankers=a9 losses=0,1; next-turn roll=no; next roll=no");
  assert_state (battle, "b20.broken=yes");
  battle_assert_refused (battle, "act units=a15 how=double", "only in turn 1");
}

static void
test_shieldwall (MusterBattle *battle)
{
  battle_assert_refused (battle, "shieldwall unit=b20", "may not form");
  battle_do (battle, BEGIN "; shieldwall unit=b19");
  assert_dice (battle, "melee unit=a1 other=b19", "7 v 6");
  battle_do (battle, "test unit=b19 damage=2 tests=4");
  assert_state (battle, "b19.hits=0 b19.disordered=yes b19.in_shieldwall=yes");
  battle_do (battle, "next; act units=b19 how=move");
  assert_state (battle, "b19.in_shieldwall=no");
  battle_assert_refused (battle, "shieldwall unit=b19", "fresh and in order");
}

static void
test_firing_table (MusterBattle *battle)
{
  g_autoptr (MusterBoard) board = NULL;

  battle_do (battle, BEGIN);
  g_assert_true (
      impetus_board_says (battle, "shoot unit=a14 other=b1", "arm unit=a14 row=crossbow-b"));
  g_assert_false (impetus_board_says (battle, "shoot unit=a14 other=b1", "row=sling"));
  battle_assert_fails (battle, "shoot unit=a14 other=b1", MUSTER_ERROR_IMPOSSIBLE, "not known");
  battle_do (battle, "set unit=a20 weapon=Bolas; arm unit=a14 row=crossbow-a");
  g_assert_true (impetus_board_says (battle, "shoot unit=a20 other=b1", "row=sling"));
  board = battle_new_board (battle, "shoot unit=a14 other=b1 range=2");
  g_assert_cmpuint (board->asked->len, ==, 1);
  g_assert_cmpstr (((const MusterRule *) board->asked->pdata[0])->id, ==,
                   "fire-crossbow-a-2-mounted");
  battle_do (battle, "rule id=fire-crossbow-a-2-mounted value=-1");
  assert_dice (battle, "shoot unit=a14 other=b1 range=2", "3 v -");
  assert_dice (battle, "shoot unit=a14 other=b1 range=2 table=2", "6 v -");
  assert_dice (battle, "shoot unit=a14 other=b6 range=2", "? v -");
}

static void
test_turn (MusterBattle *battle)
{
  battle_assert_refused (battle, "general unit=a2", "(*)");
  battle_do (battle, "general unit=a17; attacker dice=2,5; next");
  assert_state (battle,
                "a.vdt=40 b.vdt=39 b.break_point=20 battle.attacker=b battle.phase=initiative");
  battle_do (battle, "initiative dice=3,4,5,2 next=yes");
  assert_state (battle, "battle.phase=initiative");
  battle_do (battle, "general-risk side=b lost=yes; initiative dice=3,4,5,3 next=yes");
  assert_state (battle, "battle.initiative=a battle.phase=first-activation");
  battle_assert_refused (battle, "act units=b1 how=move", "act now");
  battle_do (battle, "act units=a1,a2 how=move");
  g_assert_true (impetus_board_says (battle, NULL, "18 Yet to Act"));
  battle_assert_refused (battle, "act units=a1 how=move", "already");
  battle_do (battle, "next; next; next");
  assert_state (battle, "battle.turn=2 battle.phase=initiative a1.acted=no");
}

static void
test_victory (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; vd-loss side=b vd=17; hit unit=b1 count=7");
  assert_state (battle, "b.vd_lost=20 battle.winner=none");
  battle_do (battle, "next-turn");
  assert_state (battle, "battle.winner=a battle.turn=1 battle.phase=end-of-turn");
  battle_do (battle, "undo; vd-loss side=a vd=21; next; next");
  assert_state (battle, "battle.winner=draw");
  battle_do (battle, "rule id=both-break value=smaller-share");
  assert_state (battle, "battle.winner=b");
  battle_do (battle, "undo; undo; undo; undo; rule id=victory-check value=at-once");
  assert_state (battle, "battle.winner=a battle.phase=first-activation");
}

static void
test_tracker (void)
{
  g_autoptr (MusterArmyData) army = battle_load_army ("impetus-tracked-list.json");
  g_autoptr (MusterBattle) battle = battle_new (army, army);

  battle_do (battle,
             "hit unit=a1; disorder unit=a1; break unit=b1; break unit=b2; break unit=b3; next");
  assert_state (battle, "a1.vbu=3 a1.disordered=yes b.vd_lost=6 battle.turn=2 battle.winner=none");
  battle_assert_refused (battle, "melee unit=a1 other=b4 losses=0,0", "another phase");
  g_assert_false (impetus_board_says (battle, "melee unit=a1 other=b4", "losses="));
}

/* Throws every die of a small melee, and gives each throw to the real action. */
static void
test_odds (MusterBattle *battle)
{
  static const char hand[] = "melee unit=a11 other=b13 modifier=1 test_modifier=2";
  g_autoptr (MusterBoard) board = NULL;
  double damages[2][4] = { { 0 } };
  double chances[3] = { 0 };

  for (int side = 0; side < 2; side++)
    for (int way = 0; way < 216; way++)
      {
        int counts[MUSTER_D6 + 1] = { 0 };

        for (int die = 0, rest = way; die < 3 - side; die++, rest /= MUSTER_D6)
          counts[rest % MUSTER_D6 + 1]++;
        damages[side][counts[6] + counts[5] / 2] += 1.0 / 216;
      }

  battle_do (battle, BEGIN "; disorder unit=b13; rule id=disorder-dice value=0");
  for (int way = 0; way < 12 * MUSTER_2D6_WAYS; way++)
    {
      int dealt = way / MUSTER_2D6_WAYS % 4;
      int taken = way / MUSTER_2D6_WAYS / 4;
      g_autofree char *command = g_strdup_printf ("%s damage=%d,%d tests=%d,%d", hand, taken, dealt,
                                                  way % 6 + 1, way / 6 % 6 + 1);
      const char *victor;

      battle_do (battle, command);
      victor = battle_get (battle, "battle", "victor");
      chances[*victor == 'b'   ? 0
              : *victor == 'a' ? 2
                               : 1] += damages[0][dealt] * damages[1][taken] / MUSTER_2D6_WAYS;
      battle_do (battle, "undo");
    }

  board = battle_new_board (battle, hand);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (((const MusterOffer *) board->panel.outcomes->pdata[i])->chance,
                                    chances[i], 1e-9);
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "official-examples", test_official_examples },
    { "cohesion", test_cohesion },
    { "two-against-one", test_two_against_one },
    { "dice-are-told", test_dice_are_told },
    { "all-sixes", test_all_sixes },
    { "schiltrons-are-explained", test_schiltrons_are_explained },
    { "distances", test_distances },
    { "support-left-in-contact", test_support_left_in_contact },
    { "correction", test_correction },
    { "specials", test_specials },
    { "shieldwall", test_shieldwall },
    { "firing-table", test_firing_table },
    { "turn", test_turn },
    { "victory", test_victory },
    { "odds", test_odds },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/impetus-combat", impetus_new_battle, tests);
  g_test_add_func ("/impetus-combat/tracker", test_tracker);

  return g_test_run ();
}
