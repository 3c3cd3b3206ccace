#include "battle/battle-support.h"

/* Ruling 8. Units 8 to 11 and 18 are heavy, and not key. */
#define THREE "division units=a8,a9,a10; "
#define FIVE "division units=a8,a9,a10,a11,a18; "

static void
test_centre_of_three (MusterBattle *battle)
{
  battle_do (battle, THREE "phase to=melee; hit unit=a9 count=3; melee unit=a9 vs=b1 outcome=b");
  assert_state (battle, "a9.broken=yes a.initiative=5");
  battle_do (battle, "next");
  assert_state (battle, "a.initiative=3 b.initiative=5");
  battle_do (battle, "next-turn; next-turn");
  assert_state (battle, "a.initiative=3");
}

static void
test_centre_and_neighbour (MusterBattle *battle)
{
  battle_do (battle, THREE "phase to=melee; break unit=a9; break unit=a10; next");
  assert_state (battle, "a.initiative=5");
}

static void
test_neighbour_a_phase_later (MusterBattle *battle)
{
  battle_do (battle, THREE "phase to=melee; break unit=a9; next; break unit=a10; next");
  assert_state (battle, "a.initiative=3");
}

static void
test_from_the_end_inwards (MusterBattle *battle)
{
  battle_do (battle, THREE "next; break unit=a8; next-turn; break unit=a9; next-turn");
  assert_state (battle, "a.initiative=5");
}

static void
test_end_of_each_judged_phase (MusterBattle *battle)
{
  static const char *const phases[] = { "missile", "move-a", "move-b", "melee", "breakthrough" };

  battle_do (battle, "division units=b8,b9,b10");
  for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
    {
      g_autofree char *script = g_strdup_printf ("phase to=%s; break unit=b9", phases[i]);

      battle_do (battle, script);
      assert_state (battle, "b.initiative=5");
      battle_do (battle, "next");
      assert_state (battle, "b.initiative=3");
      battle_do (battle, "undo; undo; undo");
    }
}

static void
test_other_phases_wait (MusterBattle *battle)
{
  battle_do (battle, THREE "phase to=support-charge; break unit=a9; next");
  assert_state (battle, "a.initiative=5");
  battle_do (battle, "next");
  assert_state (battle, "a.initiative=3");
}

static void
test_second_rank (MusterBattle *battle)
{
  battle_do (battle, "division units=a8,a9,a10 rear=a11,a18; next; break unit=a9; next-turn");
  assert_state (battle, "a.initiative=5");
  battle_do (battle, "break unit=a18; next");
  assert_state (battle, "a.initiative=3");
}

static void
test_one_wide_gap (MusterBattle *battle)
{
  battle_do (battle, FIVE "next; break unit=a9; break unit=a10; next");
  assert_state (battle, "a.initiative=3");
}

static void
test_two_gaps (MusterBattle *battle)
{
  battle_do (battle, FIVE "next; break unit=a9; break unit=a11; next");
  assert_state (battle, "a.initiative=1");
}

static void
test_widening_an_old_split (MusterBattle *battle)
{
  battle_do (battle, FIVE
             "next; break unit=a10; next-turn; break unit=a9; next-turn; break unit=a11; next");
  assert_state (battle, "a.initiative=3");
}

static void
test_between_divisions (MusterBattle *battle)
{
  battle_do (battle, "division units=a8,a9; division units=a10,a11; next; break unit=a9; next");
  assert_state (battle, "a.initiative=5");
}

static void
test_proposal_struck_out (MusterBattle *battle)
{
  battle_do (battle, THREE "next; break unit=a9; close-gap unit=a9; next-turn; next-turn");
  assert_state (battle, "a.initiative=5");
  battle_assert_fails (battle, "close-gap unit=a8", MUSTER_ERROR_IMPOSSIBLE, "No split");
}

static void
test_after_a_loss_is_struck_out (MusterBattle *battle)
{
  battle_do (
      battle, THREE
      "next; break unit=a9; close-gap unit=a9; next; strike entry=3; break unit=a9; next-turn");
  assert_state (battle, "a.initiative=3");
}

static void
test_voluntary (MusterBattle *battle)
{
  battle_do (battle, FIVE "phase to=move-a; split unit=a10");
  assert_state (battle, "a.initiative=5");
  battle_do (battle, "next");
  assert_state (battle, "a.initiative=3");
  battle_assert_fails (battle, "split unit=a10", MUSTER_ERROR_IMPOSSIBLE, "touches no unit");
  battle_assert_fails (battle, "split unit=a8", MUSTER_ERROR_IMPOSSIBLE, "touches no unit");
}

static void
test_loss_beside_a_voluntary_split (MusterBattle *battle)
{
  battle_do (battle, FIVE "phase to=move-a; split unit=a10; next; break unit=a10; next");
  assert_state (battle, "a.initiative=3");
}

static void
test_voluntary_stop_at_once (MusterBattle *battle)
{
  battle_do (battle, FIVE "phase to=move-a; split unit=a9; split unit=a10");
  battle_assert_refused (battle, "split unit=a11", "ruling 8)");
  battle_do (battle, "next");
  assert_state (battle, "a.initiative=1");
  battle_assert_refused (battle, "split unit=a11", "ruling 8)");
  battle_assert_refused (battle, "split side=a voluntary=yes", "ruling 8)");
}

static void
test_voluntary_at_initiative_2 (MusterBattle *battle)
{
  battle_do (battle, THREE "set side=a initiative=2; phase to=move-a; split unit=a9; next");
  assert_state (battle, "a.initiative=0");
  battle_assert_refused (battle, "split unit=a10", "ruling 8)");
}

static void
test_involuntary_go_on (MusterBattle *battle)
{
  battle_do (battle, THREE "set side=a initiative=1; next; break unit=a9; next");
  assert_state (battle, "a.splits=1 a.initiative=0");
}

static void
test_losing_in_mid_phase (MusterBattle *battle)
{
  battle_do (battle, "set side=a key_lost=3; set side=b key_lost=3; phase to=melee; melee unit=a1 "
                     "vs=b5 outcome=b");
  assert_state (battle, "battle.winner=b battle.phase=melee");
  battle_assert_refused (battle, "melee unit=a5 vs=b1 outcome=a", "The battle is over");
  g_assert_true (battle_try (battle, "melee unit=a5 vs=b1 outcome=a", TRUE, NULL));
  assert_state (battle, "b.key_lost=4 battle.winner=b");
}

static void
test_only_key_units_count (MusterBattle *battle)
{
  battle_do (battle,
             "next; break unit=a8; break unit=a9; break unit=a10; break unit=a11; break unit=a1");
  assert_state (battle, "a.key_lost=1 battle.winner=none");
}

static void
test_stranger (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test_against_stranger ();

  battle_do (battle, "next; split side=b; key-loss side=b; key-loss side=b");
  assert_state (battle, "b.initiative=2 b.key_lost=2 battle.winner=none");
  battle_do (battle, "key-loss side=b");
  assert_state (battle, "battle.winner=a");
}

static void
test_blank_figures (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();
  g_auto (MusterBattleHeader) header = { .armies = { muster_army_data_ref (army) } };
  g_autoptr (MusterBattle) battle = NULL;

  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  battle = muster_battle_new (&header);
  battle_do (battle, "phase to=move-option; key-loss side=b; key-loss side=b; split side=b");
  assert_field (battle, "battle", "winner", "none");
  assert_field (battle, "b", "initiative", "?");
  battle_assert_fails (battle, "move-option dice=6,1", MUSTER_ERROR_IMPOSSIBLE, "not known");

  battle_do (battle, "next");
  assert_field (battle, "battle", "move_option", "none");
  battle_do (battle, "set side=b break_point=2");
  assert_field (battle, "battle", "winner", "a");
}

static void
test_follows_a_correction (MusterBattle *battle)
{
  battle_do (battle,
             "division units=a1,a2,a3; phase to=melee; melee unit=a2 vs=b8 outcome=b; next-turn");
  assert_field (battle, "a", "initiative", "3");

  battle_do (battle, "correct entry=3 outcome=tie");
  assert_field (battle, "a", "initiative", "5");
  assert_field (battle, "a2-b8", "contact", "front");
  battle_assert_log (battle, "A split", FALSE);

  battle_do (battle, "undo");
  assert_field (battle, "a", "initiative", "3");
  assert_field (battle, "a2-b8", "contact", "none");
}

int
main (int argc, char **argv)
{
  static const BattleTest tests[] = {
    { "centre-of-three", test_centre_of_three },
    { "centre-and-neighbour", test_centre_and_neighbour },
    { "neighbour-a-phase-later", test_neighbour_a_phase_later },
    { "from-the-end-inwards", test_from_the_end_inwards },
    { "end-of-each-judged-phase", test_end_of_each_judged_phase },
    { "other-phases-wait", test_other_phases_wait },
    { "second-rank", test_second_rank },
    { "one-wide-gap", test_one_wide_gap },
    { "two-gaps", test_two_gaps },
    { "widening-an-old-split", test_widening_an_old_split },
    { "between-divisions", test_between_divisions },
    { "proposal-struck-out", test_proposal_struck_out },
    { "after-a-loss-is-struck-out", test_after_a_loss_is_struck_out },
    { "voluntary", test_voluntary },
    { "loss-beside-a-voluntary-split", test_loss_beside_a_voluntary_split },
    { "voluntary-stop-at-once", test_voluntary_stop_at_once },
    { "voluntary-at-initiative-2", test_voluntary_at_initiative_2 },
    { "involuntary-go-on", test_involuntary_go_on },
    { "losing-in-mid-phase", test_losing_in_mid_phase },
    { "only-key-units-count", test_only_key_units_count },
    { "follows-a-correction", test_follows_a_correction },
    { NULL },
  };

  test_init (&argc, &argv);
  battle_add_tests ("/splits", battle_new_test, tests);
  g_test_add_func ("/splits/stranger", test_stranger);
  g_test_add_func ("/splits/stranger-with-blank-figures", test_blank_figures);

  return g_test_run ();
}
