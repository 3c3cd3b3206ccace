#include "battle/battle-support.h"

static MusterBattle *
new_catalogue_battle (const char *list_id, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  return battle_new (army, army);
}

static char *
dup_rows (MusterBattle *battle, const char *hand)
{
  g_autoptr (MusterBoard) board = muster_board_new (muster_battle_get_state (battle), hand);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < board->panel.rows->len; i++)
    {
      const MusterOfferRow *row = board->panel.rows->pdata[i];

      g_string_append_printf (text, "%s\n", row->text != NULL ? row->text : "");
    }

  return g_string_free (text, FALSE);
}

static void
test_list_notes (void)
{
  g_autoptr (MusterBattle) battle = new_catalogue_battle ("armati/aztecs", "'b6': 1");
  g_autofree char *otomitl = NULL;
  g_autofree char *eagles = NULL;

  battle_do (battle, "phase to=move-a");
  assert_field (battle, "a8", "name", "otomitl");
  otomitl = dup_rows (battle, "unit unit=a8");
  eagles = dup_rows (battle, "unit unit=a1");

  assert_contains (otomitl, "move 9″");
  g_assert_null (strstr (eagles, "move 9″"));
}

static void
test_namesakes (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autofree char *log = NULL;

  battle_do (battle,
             "phase to=melee; melee unit=a1 vs=b1 outcome=b; set unit=b2 name=Guard; hit unit=b2");
  log = battle_dup_log (battle);

  assert_contains (log, "Spearmen FT1 (One of Each II) beats Spearmen FT1 (One of Each)\n");
  assert_contains (log, "\nGuard FT2 takes a hit\n");
}

static void
test_risk_of_breaking (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autoptr (MusterBoard) board = NULL;
  g_autofree char *expected = NULL;
  int breaks = 0;

  battle_do (battle, "phase to=melee");
  for (int throw = 0; throw < 6 * 6 * 6; throw ++)
    {
      g_autofree char *line = g_strdup_printf ("melee unit=b10 front=a8-b10,a9-b10 dice=%d,%d,%d",
                                               throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1);

      battle_do (battle, line);
      breaks += g_str_equal (battle_get (battle, "b10", "broken"), "yes");
      battle_do (battle, "undo");
    }

  /* Either warband breaks it with impetus, by throwing 2 more. */
  g_assert_cmpint (breaks, ==, 216 - (4 + 9 + 16 + 25 + 36 + 36));
  board = muster_board_new (muster_battle_get_state (battle), "melee unit=b10 front=a8-b10,a9-b10");
  expected = g_strdup_printf ("%.0f%% to break", 100.0 * breaks / 216);
  g_assert_cmpstr (battle_find_fighter (board, "b10")->odds, ==, expected);
  g_assert_null (battle_find_fighter (board, "a8")->odds);
}

static void
test_rout_by_taps (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autoptr (MusterBoard) waiting = NULL;
  g_autoptr (MusterBoard) testing = NULL;
  g_autoptr (MusterBoard) chosen = NULL;
  const MusterOfferRow *notice;

  battle_do (battle, "phase to=melee; break unit=a8; next");
  waiting = muster_board_new (muster_battle_get_state (battle), NULL);
  notice = waiting->notices->pdata[0];
  assert_contains (notice->text, "in the path of");

  testing =
      muster_board_new (waiting->state, ((const MusterOffer *) notice->offers->pdata[0])->command);
  chosen = muster_board_new (
      waiting->state, muster_board_find_tile (testing, muster_subject_parse ("a9"))->tap->command);
  battle_do (battle, ((const MusterOffer *) chosen->panel.outcomes->pdata[1])->command);
  assert_field (battle, "a9", "hits", "1");
}

static void
test_deployment_keeps_its_side (void)
{
  g_autoptr (MusterBattle) battle = battle_new_test ();
  g_autoptr (MusterBoard) first = muster_board_new (muster_battle_get_state (battle), NULL);
  g_autoptr (MusterBoard) second = muster_board_new (first->state, first->next->command);
  g_autoptr (MusterBoard) again = muster_board_new (first->state, second->empty_hand);

  g_assert_true (first->sides[1].is_hidden && !first->sides[0].is_hidden);
  g_assert_true (again->sides[0].is_hidden && !again->sides[1].is_hidden);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/board/list-notes", test_list_notes);
  g_test_add_func ("/board/namesakes", test_namesakes);
  g_test_add_func ("/board/risk-of-breaking", test_risk_of_breaking);
  g_test_add_func ("/board/rout-by-taps", test_rout_by_taps);
  g_test_add_func ("/board/deployment-keeps-its-side", test_deployment_keeps_its_side);

  return g_test_run ();
}
