/* Each clause of the 2006 errata of Basic Impetus, and the 2008 switch. */

#include "battle/impetus-support.h"

#define BLOCKS "block unit=a3 rear=a4; block unit=b3 rear=b4; "

static void
test_status (MusterBattle *battle)
{
  battle_do (battle, "disorder unit=a1");
  assert_state (battle, "a1.worn=no a1.disordered=yes a1.vbu=7");
  battle_do (battle, "hit unit=a1; hit unit=a2");
  assert_state (battle, "a1.worn=yes a1.disordered=yes a1.vbu=6 a2.worn=yes a2.disordered=no");
  battle_do (battle, BEGIN "; act units=a1 how=still");
  assert_state (battle, "a1.worn=yes a1.disordered=no");
}

static void
test_block_forms (MusterBattle *battle)
{
  battle_assert_refused (battle, "block unit=a3 rear=a6", "2.5.1");
  battle_do (battle, "place unit=a4 to=behind other=a3");
  assert_state (battle, "a4.behind=a3");
  battle_assert_fails (battle, "block unit=a5 rear=a4", MUSTER_ERROR_IMPOSSIBLE, "two units");
  battle_do (battle, BEGIN);
  battle_assert_refused (battle, "unblock unit=a3", "cannot be changed");
  battle_assert_refused (battle, "block unit=b3 rear=b4", "at deployment");
}

static void
test_block_losses (MusterBattle *battle)
{
  /* The front's VBU 4, less 2: a 4 loses 2, although the rear is down to 3. */
  battle_do (battle,
             BLOCKS BEGIN "; hit unit=b3; shoot unit=a11 other=b4 flank=yes damage=2 tests=4");
  assert_state (battle, "b3.hits=0 b4.hits=3 b3.disordered=yes b4.disordered=yes b3.broken=no");
  battle_do (battle, "melee unit=a6 other=b3 losses=0,2");
  assert_state (battle, "b4.broken=yes b3.hits=1 b.vd_lost=2");
  battle_do (battle, "undo; rule id=block-overflow value=lost; melee unit=a6 other=b3 losses=0,2");
  assert_state (battle, "b4.broken=yes b3.hits=0");
}

static void
test_block_depth (MusterBattle *battle)
{
  battle_do (battle, BLOCKS BEGIN);
  assert_dice (battle, "melee unit=a19 other=b3", "6 v ?");
  battle_assert_fails (battle, "melee unit=a19 other=b3", MUSTER_ERROR_IMPOSSIBLE,
                       "depth-dice-foot");
  battle_do (battle, "rule id=depth-dice-foot value=3; rule id=depth-dice-mounted value=1");
  assert_dice (battle, "melee unit=a19 other=b3", "6 v 7");
  assert_dice (battle, "melee unit=a1 other=b3", "7 v 5");
  assert_dice (battle, "melee unit=a19 other=b5", "6 v 4");
  battle_do (battle, "disorder unit=b4; hit unit=b4 count=3");
  assert_dice (battle, "melee unit=a19 other=b3", "6 v 6");
  battle_do (battle, "hit unit=b4");
  assert_dice (battle, "melee unit=a19 other=b3", "6 v 3");
}

static void
test_block_flanked (MusterBattle *battle)
{
  battle_do (battle, BLOCKS BEGIN "; melee unit=a1 other=b3 flankers=a1 damage=0,1 tests=0,1");
  assert_state (battle, "b3.broken=no b4.hits=1");
  battle_do (battle, "undo; melee unit=a1 other=b3 flankers=a1 losses=3,1");
  assert_state (battle, "b3.broken=yes b4.broken=yes b.vd_lost=4");
}

static void
test_rear_movement (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; disorder unit=a11; disorder unit=a10; disorder unit=a6");
  g_assert_true (impetus_board_says (battle, "unit unit=a11", "how=rear"));
  g_assert_false (impetus_board_says (battle, "unit unit=a6", "how=rear"));
  battle_assert_refused (battle, "act units=a6 how=rear", "5.3");
  battle_do (battle, "act units=a7,a10,a11,a13 how=rear in_zone=yes");
  assert_state (battle, "a7.disordered=yes a10.motion=rear a11.motion=rear a13.disordered=no");
}

static void
test_mounted_shooters (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  g_assert_true (impetus_board_says (battle, "shoot unit=a8 other=b1", "45°"));
  g_assert_true (impetus_board_says (battle, "shoot unit=a9 other=b1", "45°"));
  g_assert_false (impetus_board_says (battle, "shoot unit=a10 other=b1", "45°"));
  battle_assert_refused (battle, "shoot unit=a8 other=b1 after=move losses=0", "stationary");
  battle_do (battle, "act units=a9,a10,a14 how=move");
  battle_assert_refused (battle, "shoot unit=a9 other=b1 losses=0", "stationary");
  battle_do (battle, "shoot unit=a8 other=b1 losses=0; shoot unit=a10 other=b1 losses=0; shoot "
                     "unit=a14 other=b1 losses=0");
}

static void
test_javelins (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; rule id=fire-javelin-1-foot value=2");
  assert_dice (battle, "shoot unit=a11 other=b6 after=move", "4 v -");
  assert_dice (battle, "shoot unit=a12 other=b6 after=move", "6 v -");
  assert_dice (battle, "shoot unit=a10 other=b6 after=move", "3 v -");
  assert_dice (battle, "shoot unit=a13 other=b6 after=move", "2 v -");
  assert_dice (battle, "shoot unit=a13 other=b6", "4 v -");
  battle_do (battle, "disorder unit=a12");
  assert_dice (battle, "shoot unit=a12 other=b6", "5 v -");
  assert_dice (battle, "shoot unit=a12 other=b6 after=reorder", "4 v -");
  battle_do (battle, "act units=a12 how=still");
  assert_dice (battle, "shoot unit=a12 other=b6", "4 v -");
}

static void
test_pilum (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  assert_dice (battle, "melee unit=a19 other=b6", "6 v 9");
  assert_dice (battle, "melee unit=a19 other=b6 supports=b7", "6 v 13");
  assert_dice (battle, "melee unit=a6 other=b19", "9 v 5");
  assert_dice (battle, "melee unit=a6 other=b19 supports=a7", "13 v 5");
  assert_dice (battle, "melee unit=a6 other=b19 charge=no", "6 v 5");
  battle_do (battle, "hit unit=b7");
  assert_dice (battle, "melee unit=a19 other=b7", "6 v 5");
  assert_dice (battle, "melee unit=a19 other=b6 supports=b7", "6 v 12");
  battle_do (battle, "rule id=flank-dice value=0");
  assert_dice (battle, "melee unit=a19 other=b6 flankers=a19", "6 v 5");
}

static void
test_pilum_before (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; rule id=pilum-timing value=before");
  assert_dice (battle, "melee unit=a19 other=b6", "6 v 6");
  g_assert_true (
      impetus_board_says (battle, "melee unit=a19 other=b6", "pilum unit=b6 other=a19 count=3"));
  battle_do (battle, "pilum unit=b6 other=a19 count=3 losses=1");
  g_assert_false (impetus_board_says (battle, "melee unit=a19 other=b6", "pilum unit"));
  assert_dice (battle, "melee unit=a19 other=b6", "3 v 6");
}

static void
test_shift (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  battle_assert_refused (battle, "shift unit=a1 lined_up=no dice=3", "line up exactly");
  for (int die = 1; die <= 6; die++)
    {
      g_autofree char *command = g_strdup_printf ("shift unit=a1 lined_up=yes dice=%d", die);

      battle_do (battle, command);
      battle_assert_log (battle, "shifts to the left", die % 2 == 1);
      battle_assert_log (battle, "shifts to the right", die % 2 == 0);
      battle_do (battle, "undo");
    }
  g_assert_true (impetus_board_says (battle, "melee unit=a1 other=b1", "shift unit=a1"));
  g_assert_false (impetus_board_says (battle, "melee unit=a1 other=b1 charge=no", "shift unit"));
}

static void
test_two_in_front (MusterBattle *battle)
{
  battle_do (battle, BEGIN);
  battle_assert_refused (battle, "melee unit=a3 other=b1 supports=a4,a5 losses=0,0", "at most two");
  battle_do (battle, "melee unit=a3 other=b1 supports=a4 losses=0,0");
  battle_assert_refused (battle, "melee unit=a5 other=b1 losses=0,0", "at most two");
  battle_do (battle, "melee unit=a5 other=b1 supports=a3,a4 flankers=a5 losses=0,0");
}

static void
test_retreat_into_friends (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; disorder unit=b7; melee unit=a1 other=b2 losses=0,1");
  g_assert_true (impetus_board_says (battle, NULL, "push unit=b2"));
  battle_do (battle, "push unit=b2 units=b6,b7");
  assert_state (battle, "b6.disordered=yes b6.hits=0 b7.disordered=yes b7.hits=0");
}

static void
test_rout_through_friends (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; melee unit=a1 other=b2 supports=b5 losses=0,1");
  battle_assert_refused (battle, "rout unit=b2 units=b6", "has not routed");
  battle_do (battle, "undo; melee unit=a1 other=b2 supports=b5 losses=0,4");
  g_assert_true (impetus_board_says (battle, NULL, "rout unit=b2"));
  battle_do (battle, "rout unit=b2 units=b5,b6,b11");
  assert_state (battle, "b6.disordered=yes b6.hits=1 b11.hits=1 b5.disordered=no b5.hits=0");

  battle_do (battle, "break unit=b10; break unit=b13");
  g_assert_false (impetus_board_says (battle, NULL, "rout unit"));
  battle_do (battle, "rout unit=b10 units=b7; rout unit=b13 units=b7");
  assert_state (battle, "b7.hits=0 b7.disordered=no");
  battle_do (battle, "rule id=rout-exemption value=behind; rout unit=b10 units=b7,b8");
  assert_state (battle, "b7.hits=1 b8.hits=0");
}

static void
test_pursuit (MusterBattle *battle)
{
  battle_do (battle, BEGIN "; rule id=must-pursue value=no; melee unit=a2 other=b19 losses=0,1");
  g_assert_true (impetus_board_says (battle, NULL, "must pursue"));
  battle_do (battle, "melee unit=a2 other=b19 losses=0,0; melee unit=a1 other=b20 losses=0,1");
  g_assert_true (impetus_board_says (battle, NULL, "may pursue"));
  battle_do (battle, "rule id=must-pursue value=yes");
  g_assert_true (impetus_board_says (battle, NULL, "must pursue"));
}

static void
test_2008 (MusterBattle *battle)
{
  battle_assert_refused (battle, "block unit=a15 rear=a16", "2008");
  battle_assert_refused (battle, "block unit=a17 rear=a18", "2008");
  g_assert_true (impetus_board_says (battle, NULL, "rule id=edition value=2008"));
  battle_do (battle, "rule id=edition value=2008");
  battle_assert_refused (battle, "block unit=a15 rear=a17", "two warbands");
  battle_do (battle,
             "block unit=a15 rear=a16; block unit=a17 rear=a18; rule id=edition value=2006");
  battle_assert_refused (battle, "next", "2008");
  battle_do (battle, "rule id=edition value=2008; " BEGIN);
}

static void
test_2008_without_errata (MusterBattle *battle)
{
  battle_do (battle, "rule id=edition value=2008; " BEGIN);
  assert_dice (battle, "shoot unit=a12 other=b6 table=0 after=move", "4 v -");
  battle_do (battle, "rule id=errata-in-2008 value=no");
  assert_dice (battle, "shoot unit=a12 other=b6 table=0 after=move", "2 v -");
  battle_assert_refused (battle, "act units=a6 how=rear in_zone=yes", "Only the errata");
  battle_do (battle, "shoot unit=a8 other=b1 after=move losses=0");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "status", test_status },
    { "block-forms", test_block_forms },
    { "block-losses", test_block_losses },
    { "block-depth", test_block_depth },
    { "block-flanked", test_block_flanked },
    { "rear-movement", test_rear_movement },
    { "mounted-shooters", test_mounted_shooters },
    { "javelins", test_javelins },
    { "pilum", test_pilum },
    { "pilum-before", test_pilum_before },
    { "shift", test_shift },
    { "two-in-front", test_two_in_front },
    { "retreat-into-friends", test_retreat_into_friends },
    { "rout-through-friends", test_rout_through_friends },
    { "pursuit", test_pursuit },
    { "2008", test_2008 },
    { "2008-without-errata", test_2008_without_errata },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/impetus-errata", impetus_new_battle, tests);

  return g_test_run ();
}
