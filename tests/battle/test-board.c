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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/board/list-notes", test_list_notes);
  g_test_add_func ("/board/namesakes", test_namesakes);

  return g_test_run ();
}
