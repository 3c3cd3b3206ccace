#include "battle/battle-support.h"

/* What players leave blank, skip or take back. */

static MusterBattle *
new_against_stranger (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();

  return battle_new (army, NULL);
}

static void
assert_logged (MusterBattle *battle, const char *words, gboolean expected)
{
  g_autofree char *log = battle_dup_log (battle);

  if ((strstr (log, words) != NULL) != expected)
    g_error ("“%s” should %sbe in: %s", words, expected ? "" : "not ", log);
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
test_enemy_named_in_mid_fight (void)
{
  g_autoptr (MusterBattle) battle = new_against_stranger ();

  battle_do (battle, "phase to=melee; melee unit=a1 outcome=tie; next-turn; phase to=melee;"
                     "add-unit side=b type=HC fv=5; melee unit=a1 vs=b1 outcome=b");
  assert_field (battle, "a1", "broken", "no");
  assert_field (battle, "a1-b1", "rounds", "2");
  assert_field (battle, "a1", "held", "no");

  battle_do (battle, "undo; melee unit=a1 vs=b1 outcome=b newcomer=yes");
  assert_field (battle, "a1", "broken", "yes");
}

static void
test_unlisted_key_unit (void)
{
  g_autoptr (MusterBattle) battle = new_against_stranger ();

  battle_do (battle, "phase to=melee; melee unit=a1 outcome=a breaks=yes; melee unit=a2 outcome=a "
                     "breaks=yes key=yes");
  assert_field (battle, "b", "key_lost", "1");
}

static void
test_split_follows_correction (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  battle_do (battle,
             "division units=a1,a2,a3; phase to=melee; melee unit=a2 vs=b8 outcome=b; next-turn");
  assert_field (battle, "a", "initiative", "3");

  battle_do (battle, "correct entry=3 outcome=tie");
  assert_field (battle, "a", "initiative", "5");
  assert_field (battle, "a2-b8", "contact", "front");
  assert_logged (battle, "A split", FALSE);

  battle_do (battle, "undo");
  assert_field (battle, "a", "initiative", "3");
  assert_field (battle, "a2-b8", "contact", "none");
}

static void
test_skipped_business (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  battle_do (battle, "general unit=a1; phase to=melee; melee unit=a1 vs=b1 outcome=b; next-turn");
  assert_logged (battle, "No round was entered", FALSE);

  battle_do (battle, "next-turn");
  assert_logged (battle, "No round was entered for the melee of Spearmen FT1", TRUE);
  assert_field (battle, "a", "general_risks", "1");
}

static void
test_one_shot (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  battle_do (battle, "next; shoot unit=a14 target=b1 outcome=miss");
  battle_assert_fails (battle, "shoot unit=a14 target=b2 outcome=hit", MUSTER_ERROR_REFUSED,
                       "has had its shot");
}

static void
test_cover_always_protects (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  battle_do (battle,
             "next; rule id=cover-modifier value=1; shoot unit=a14 target=b1 cover=yes dice=4,2;"
             "rule id=cover-modifier value=-1; shoot unit=a15 target=b1 cover=yes dice=4,2");
  assert_field (battle, "b1", "hits", "0");
  battle_do (battle, "shoot unit=a13 target=b1 dice=4,2");
  assert_field (battle, "b1", "hits", "1");
}

static void
test_two_results (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();

  battle_do (battle, "phase to=melee");
  battle_assert_fails (battle, "melee unit=a1 vs=b1 dice=1,6 outcome=a", MUSTER_ERROR_INVALID,
                       "but not both");
}

static void
test_remembered_labels (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();
  g_autoptr (MusterBattle) first = battle_new (army, NULL);
  g_autoptr (MusterArmyData) remembering = muster_army_data_copy (army);
  g_autoptr (MusterBattle) second = NULL;
  g_autoptr (GArray) postings = NULL;

  battle_do (first, "division units=a3,a1; next");
  postings = army->list->game->play->list_postings (muster_battle_get_state (first), MUSTER_SIDE_A);
  muster_army_data_set_postings (remembering, postings);
  second = battle_new (remembering, NULL);

  assert_field (second, "a3", "order", "1");
  assert_field (second, "a1", "order", "2");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/loose-ends/blank-figures", test_blank_figures);
  g_test_add_func ("/loose-ends/enemy-named-in-mid-fight", test_enemy_named_in_mid_fight);
  g_test_add_func ("/loose-ends/unlisted-key-unit", test_unlisted_key_unit);
  g_test_add_func ("/loose-ends/split-follows-correction", test_split_follows_correction);
  g_test_add_func ("/loose-ends/skipped-business", test_skipped_business);
  g_test_add_func ("/loose-ends/one-shot", test_one_shot);
  g_test_add_func ("/loose-ends/cover-always-protects", test_cover_always_protects);
  g_test_add_func ("/loose-ends/two-results", test_two_results);
  g_test_add_func ("/loose-ends/remembered-labels", test_remembered_labels);

  return g_test_run ();
}
