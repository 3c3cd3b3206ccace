/* Basic Impetus at the table, in the real window. */

#include "table-support.h"

#include "core/muster-rule-grid.h"
#include "gui/battles/muster-start-window.h"
#include "gui/rules/muster-grid-row.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"

static void
start (MusterWindow *window, gboolean has_stranger)
{
  g_auto (MusterBattleHeader) header = {
    .armies = { test_new_army ("impetus/french-1150-1330", ""),
                has_stranger ? NULL : test_new_army ("impetus/marian-romans", "") },
  };
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  file = muster_battle_library_create (
      muster_library_get_battles (muster_window_get_library (window)), &header, &error);
  g_assert_no_error (error);
  muster_window_show_battle (window, file);
  settle (window);

  tap_outcome (window, 1);
  tap_next (window);
  tap_outcome (window, 1);
  g_assert_cmpstr (get_phase_id (window), ==, "first-activation");
}

/* Taps the key of a row of the pad. The rows count from the top, and from 0. */
static void
tap_key (MusterWindow *window, guint row, const char *label)
{
  const GPtrArray *keys =
      ((const MusterOfferRow *) get_board (window)->panel.rows->pdata[row])->offers;

  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (((const MusterOffer *) keys->pdata[i])->label, label))
      {
        tap_offered (window, keys->pdata[i]);
        return;
      }

  g_error ("The pad has no key “%s”", label);
}

static void
fight (MusterWindow *window, const char *unit, const char *enemy, const char *enemy_losses)
{
  take_taps ();
  tap_tile (window, unit);
  tap_tile (window, enemy);
  if (find_offer (window, "Melee Instead") != NULL)
    tap_offer (window, "Melee Instead");
  else
    tap_outcome (window, 2);
  tap_key (window, 0, enemy_losses);
  tap_key (window, 1, "0");
  g_assert_cmpuint (take_taps (), <=, 5);
}

static void
play_to_victory (MusterWindow *window)
{
  start (window, FALSE);
  fight (window, "a1", "b1", "4");
  fight (window, "a2", "b3", "5");
  fight (window, "a3", "b7", "4");
  fight (window, "a6", "b8", "2");
  g_assert_cmpint (get_figure (window, "b", "vd_lost"), ==, 5);
  g_assert_cmpint (get_figure (window, "b3", "vbu"), ==, 1);

  /* Real dice: two 6s against none, and a 6 in the test. */
  tap_tile (window, "a4");
  tap_tile (window, "b2");
  tap_offer (window, "Dice");
  tap_key (window, 0, "2");
  tap_key (window, 1, "1");
  tap_key (window, 0, "0");
  tap_key (window, 1, "1");
  tap_key (window, 0, "6");
  g_assert_true (get_figure (window, "b2", "broken"));

  tap_pips (window, "b3");
  g_assert_cmpint (get_figure (window, "b", "vd_lost"), ==, 9);
  tap_next (window);
  g_assert_false (muster_state_is_over (get_state (window)));
  tap_next (window);
  g_assert_cmpint (get_figure (window, "battle", "winner"), ==, MUSTER_WINNER_A);
}

static void
meet_stranger (MusterWindow *window)
{
  start (window, TRUE);
  tap_tile (window, "a4");
  tap_offer (window, "Test");
  tap_offer (window, "Loses 2");
  g_assert_cmpint (get_figure (window, "a4", "vbu"), ==, 2);

  give_command (window, "add-unit side=b type=FL vbu=3 vd=2");
  give_command (window, "set side=b total_vd=4");
  fight (window, "a1", "b1", "3");
  tap_next (window);
  tap_next (window);
  g_assert_cmpint (get_figure (window, "battle", "winner"), ==, MUSTER_WINNER_A);
}

static void
use_phone_and_keys (MusterWindow *window)
{
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 740);
  wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == 360);
  start (window, FALSE);
  give_command (window, "set unit=b1 full_vbu=6");

  /* Seven keys do not fit in a line, but the digits reach those that are folded away. */
  tap_tile (window, "a1");
  tap_tile (window, "b1");
  tap_outcome (window, 2);
  wait_until (find_offer (window, "4+") != NULL);
  press ("5 Return p Return");
  wait_until (get_figure (window, "b1", "hits") == 5);
  g_assert_true (get_figure (window, "a1", "disordered"));
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 0);
  g_assert_null (get_board (window)->hand);
}

static void
start_without_shooters (MusterWindow *window)
{
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();
  const MusterState *state;
  MusterGridRow *row;

  start (window, TRUE);
  state = get_state (window);
  row = g_object_ref_sink (
      muster_grid_row_new (muster_window_get_library (window), state->game,
                           muster_rule_book_get_grid (muster_rule_values_get_book (state->rules))));
  g_ptr_array_add (rule_ids, (gpointer) "edition");
  muster_grid_row_limit (row, rule_ids);
  g_assert_cmpstr (adw_action_row_get_subtitle (ADW_ACTION_ROW (row)), ==, "120 unknown");
  g_object_unref (row);
}

static void
start_tracker (MusterWindow *window)
{
  GtkWidget *start_window;

  open_by_search (window, "Later");
  click_text (window, "Start Battle");
  start_window = await_window (MUSTER_TYPE_START_WINDOW);
  wait_until (find_text (start_window, "a plain tracker") != NULL);
  g_assert_null (find_text (start_window, "The Firing Table"));
  g_assert_null (find_text (start_window, "Edition"));
}

static void
test_tracker (void)
{
  g_autofree char *list_path =
      g_test_build_filename (G_TEST_DIST, "data", "impetus-tracked-list.json", NULL);
  g_autofree char *path = build_army_path ("later.json");
  g_autoptr (MusterList) list = muster_list_file_load (list_path, NULL);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  g_autoptr (MusterArmyData) army = muster_army_data_new (list, rules);

  muster_text_assign (&army->name, "Later");
  g_assert_true (muster_army_file_save (army, path, NULL));
  run_app ("start-tracker", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "play-to-victory", play_to_victory },
    { "meet-stranger", meet_stranger },
    { "use-phone-and-keys", use_phone_and_keys },
    { "start-without-shooters", start_without_shooters },
    { "start-tracker", start_tracker },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/impetus-table/whole-battle", "play-to-victory", run_in_turn);
  g_test_add_data_func ("/impetus-table/stranger", "meet-stranger", run_in_turn);
  g_test_add_func ("/impetus-table/tracker", test_tracker);
  g_test_add_data_func ("/impetus-table/no-shooters", "start-without-shooters", run_in_turn);
  g_test_add_data_func ("/impetus-table/phone-and-keys", "use-phone-and-keys", run_in_turn);

  return g_test_run ();
}
