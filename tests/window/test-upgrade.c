/* Upgrades, lists that are pasted again, and club packs in the real window. */

#include "gui/builder/muster-stepper.h"
#include "gui/pack/muster-pack-windows.h"
#include "gui/rules/muster-rules-window.h"
#include "gui/upgrade/muster-repaste.h"
#include "gui/upgrade/muster-review-window.h"
#include "storage/muster-list-surgery.h"
#include "storage/muster-pack.h"
#include "window-support.h"

#define LIST_ID "user/6f1c1f0e-52a4-4c4e-9d0b-3f6f0a7d1c11"

static char *
build_pack_path (void)
{
  return g_build_filename (g_getenv ("G_TEST_SRCDIR"), "data", "pack-v1.json", NULL);
}

static MusterList *
put_sample (MusterWindow *window)
{
  g_autofree char *path = build_pack_path ();
  g_autoptr (MusterPack) pack = muster_pack_load (path, NULL);

  g_assert_true (muster_own_lists_put (get_own_lists (window), pack->lists->pdata[0], NULL));
  return muster_own_lists_lookup (get_own_lists (window), LIST_ID);
}

static void
open_army (MusterWindow *window, MusterList *list, gboolean is_locked)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_autoptr (MusterArmyData) army = muster_army_data_new (
      list, muster_player_get_rules (muster_library_get_player (library), list->game));

  army->purchases[muster_list_find_slot (list, "b2")->index] = 2;
  army->purchases[muster_list_find_slot (list, "b3")->index] = 3;
  muster_text_assign (&army->submitted, is_locked ? "2026-03-14" : "");
  muster_window_show_entry (window, muster_library_add (library, army));
  settle (window);
}

/* The archers cost more, and the scouts go or else change their name and weapon. */
static MusterList *
edit_list (const MusterList *list, gboolean scouts_go)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  JsonObject *scouts = muster_json_find_item (json, "bonus", "b2", NULL);

  json_object_set_int_member (muster_json_find_item (json, "bonus", "b3", NULL), "cost", 3);
  json_object_set_string_member (scouts, "name", "Nomads");
  json_object_set_string_member (scouts, "weapon", "Bows");
  if (scouts_go)
    {
      g_ptr_array_unref (muster_list_json_forget (json, "b2"));
      muster_json_remove_item (json, "bonus", "b2");
    }

  return muster_list_from_json (json, NULL);
}

static float
locate_stepper (MusterWindow *window)
{
  graphene_rect_t bounds;

  settle (window);
  g_assert_true (gtk_widget_compute_bounds (find_widget (window, MUSTER_TYPE_STEPPER, 0),
                                            GTK_WIDGET (window), &bounds));
  return bounds.origin.y;
}

static void
answer (GtkWidget *review, const char *text)
{
  click_text (review, "Choose…");
  wait_until (find_widget (review, GTK_TYPE_POPOVER, 0) != NULL);
  click_text (find_widget (review, GTK_TYPE_POPOVER, 0), text);
  wait_until (find_text (review, "your answer") == NULL);
}

static void
accept (MusterWindow *window, GtkWidget *review)
{
  click (gtk_window_get_default_widget (GTK_WINDOW (review)));
  wait_until (find_window (MUSTER_TYPE_REVIEW_WINDOW) == NULL);
  focus_window (window);
}

static void
upgrade_and_undo (MusterWindow *window)
{
  MusterList *list = put_sample (window);
  g_autoptr (MusterList) edited = edit_list (list, TRUE);
  GtkWidget *review;
  float y;

  open_army (window, list, FALSE);
  y = locate_stepper (window);
  g_assert_true (muster_own_lists_put (get_own_lists (window), edited, NULL));
  wait_until (find_text (window, "The list has changed") != NULL);
  g_assert_cmpfloat (locate_stepper (window), ==, y);
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 20);

  click_text (window, "Upgrade…");
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_false (gtk_widget_is_sensitive (gtk_window_get_default_widget (GTK_WINDOW (review))));
  g_assert_nonnull (find_text (review, "Cost: 2 → 3"));
  answer (review, "Let It Go");
  g_assert_nonnull (find_text (review, "Legal, 20 of 75 points → Legal, 9 of 75 points"));
  accept (window, review);
  assert_contains (get_verdict (window)->army->notes, "2 × LC Scouts");
  g_assert_null (find_text (window, "The list has changed"));

  press ("ctrl+z");
  wait_until (get_verdict (window)->roster.spent == 20 &&
              find_text (window, "The list has changed"));
  g_assert_cmpstr (get_verdict (window)->army->notes, ==, "");
  press ("ctrl+shift+z");
  wait_until (get_verdict (window)->roster.spent == 9);
}

static void
move_locked_army (MusterWindow *window)
{
  g_autoptr (MusterArmyData) lombards = test_new_army (LOMBARDS, "");
  g_autoptr (JsonObject) json = muster_list_to_json (lombards->list);
  g_autoptr (MusterList) copy = NULL;
  MusterEntry *locked;

  muster_list_json_make_own (json);
  copy = muster_list_from_json (json, NULL);
  g_assert_true (muster_own_lists_put (get_own_lists (window), copy, NULL));
  open_army (window, lombards->list, TRUE);
  locked = muster_window_get_entry (window);

  gtk_widget_activate_action (GTK_WIDGET (window), "army.move-to-list", NULL);
  click_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "(yours)");
  accept (window, await_window (MUSTER_TYPE_REVIEW_WINDOW));
  g_assert_cmpstr (get_verdict (window)->army->list->id, ==, copy->id);
  g_assert_cmpint (get_verdict (window)->roster.spent, ==,
                   muster_army_get_verdict (muster_entry_get_army (locked))->roster.spent);
  g_assert_cmpstr (muster_entry_get_data (locked)->list->id, ==, LOMBARDS);
}

static void
put_list (gpointer window, MusterList *list)
{
  g_assert_true (muster_own_lists_put (get_own_lists (window), list, NULL));
}

static void
paste_again (MusterWindow *window)
{
  MusterList *list = put_sample (window);
  g_autoptr (MusterList) fresh = edit_list (list, FALSE);
  GtkWidget *review;

  muster_repaste_ask (GTK_WINDOW (window), list, fresh, put_list, window);
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  answer (review, "Remove the Row");
  g_assert_nonnull (find_text (review, "Rules That Would Be Removed"));
  accept (window, review);

  list = muster_own_lists_lookup (get_own_lists (window), LIST_ID);
  g_assert_null (muster_list_find_slot (list, "b2"));
  g_assert_cmpint (muster_list_find_slot (list, "b3")->profile.cost, ==, 3);
}

static void
add_pack_and_undo (MusterWindow *window)
{
  g_autofree char *path = build_pack_path ();
  GtkWidget *review;
  GtkWidget *rules;

  muster_pack_window_open (GTK_WINDOW (window), muster_window_get_library (window), path);
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_nonnull (find_text (review, "Checked by A. Player on 2026-03-14"));
  g_assert_null (muster_own_lists_lookup (get_own_lists (window), LIST_ID));
  click_text (review, "1 → 2");
  wait_until (find_text (review, "Adds 1 list and 1 rule value.") != NULL);
  accept (window, review);
  g_assert_nonnull (muster_own_lists_lookup (get_own_lists (window), LIST_ID));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-rules", NULL);
  rules = await_window (MUSTER_TYPE_RULES_WINDOW);
  g_assert_nonnull (find_text (rules, "by A. Player on 2026-03-14"));
  gtk_window_destroy (GTK_WINDOW (rules));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.make-pack", NULL);
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_nonnull (find_text (review, "Proofread by A. Player"));
  type_text ("Club\tMe");
  wait_until (find_text (review, "The pack holds 1 list and 1 rule value") != NULL);
  gtk_window_destroy (GTK_WINDOW (review));

  focus_window (window);
  click_text (window, "Undo");
  wait_until (muster_own_lists_lookup (get_own_lists (window), LIST_ID) == NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "upgrade-and-undo", upgrade_and_undo },
    { "move-locked-army", move_locked_army },
    { "paste-again", paste_again },
    { "add-pack-and-undo", add_pack_and_undo },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    {
      g_autofree char *path = g_strconcat ("/upgrade/", scenario->name, NULL);

      g_test_add_data_func (path, scenario->name, run_in_turn);
    }

  return g_test_run ();
}
