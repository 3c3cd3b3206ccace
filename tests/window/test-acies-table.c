/* The Acies table, played with real taps. */

#include "games/acies/muster-acies.h"
#include "gui/table/line/muster-tile-view.h"
#include "gui/table/muster-field-view.h"
#include "gui/table/muster-offer-button.h"
#include "gui/table/muster-score-stepper.h"
#include "gui/table/muster-table-page.h"
#include "storage/muster-catalogue.h"
#include "table-support.h"

/* To a screen reader, and in its tooltip. */
#define assert_reads(widget, words)                                                                \
  gtk_test_accessible_assert_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, words)

static void
start (MusterWindow *window, int width, int height)
{
  g_autoptr (MusterRuleValues) values =
      muster_rule_values_new (muster_catalogue_get_rules (&muster_acies));
  g_auto (MusterBattleHeader) header = { &muster_acies };
  g_autoptr (MusterBattleFile) file = NULL;

  muster_optional_rules_store (&muster_acies, values, MUSTER_ACIES_ART_OF_WARFARE);
  g_assert_true (muster_battle_header_begin (&header, values, NULL, NULL));
  file = muster_battle_library_create (
      muster_library_get_battles (muster_window_get_library (window)), &header, NULL);
  muster_window_show_battle (window, file);
  give_command (window, "set budget=600");
  give_command (window, "set side=a name=Rome stars=1");
  give_command (window, "set side=b name=Carthage");
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == width);
  settle (window);
}

static GtkWidget *
find_button (MusterWindow *window, const char *name)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (window, MUSTER_TYPE_OFFER_BUTTON, i)) != NULL; i++)
    {
      const MusterOffer *offer = muster_offer_button_get_offer (MUSTER_OFFER_BUTTON (button));

      if (g_str_equal (offer->label, name) || g_str_equal (offer->command, name))
        break;
    }

  return button;
}

/* Taps, one after another, the offers whose labels or commands stand between the semicolons. */
static void
tap (MusterWindow *window, const char *offers)
{
  g_auto (GStrv) names = g_strsplit (offers, "; ", -1);

  for (GStrv name = names; *name != NULL; name++)
    {
      for (gint64 since = g_get_monotonic_time (); find_button (window, *name) == NULL;)
        spin_once (since, *name);
      click (find_button (window, *name));
      settle (window);
    }
}

static GtkWidget *
find_card (MusterWindow *window, const char *id)
{
  GtkWidget *field = find_widget (window, MUSTER_TYPE_FIELD_VIEW, 0);
  GtkWidget *tile;

  for (guint i = 0; (tile = find_widget (field, MUSTER_TYPE_TILE_VIEW, i)) != NULL; i++)
    if (muster_tile_view_get_tile (MUSTER_TILE_VIEW (tile))->unit == muster_subject_parse (id))
      break;
  g_assert_nonnull (tile);

  return tile;
}

static void
tap_card (MusterWindow *window, const char *id)
{
  GtkWidget *tile = find_card (window, id);
  graphene_rect_t top =
      muster_tile_view_get_part_bounds (MUSTER_TILE_VIEW (tile), MUSTER_TILE_PART_TOP);

  click_area (tile, &top);
  settle (window);
}

static void
assert_ledger (MusterWindow *window, const char *side, int left, int reserve)
{
  g_assert_cmpint (get_figure (window, side, "left"), ==, left);
  g_assert_cmpint (get_figure (window, side, "reserve"), ==, reserve);
}

static void
play_ledger (MusterWindow *window)
{
  start (window, 1280, 800);
  tap (window, "general side=a dice=3; general side=b dice=2; On to the Bids; Rome; 4");
  g_assert_nonnull (find_text (window, "Bid 4 AP"));
  tap (window, "Seal");
  g_assert_null (find_text (window, "4 AP"));
  tap (window, "Carthage; 6; Seal");
  press ("ctrl+z");
  wait_until (find_text (window, "Secret Bids") != NULL);
  g_assert_null (find_text (window, "4 AP"));
  tap (window, "Carthage; 6; Seal; Begin the Turn; Move; Reaction Fire; Hit");
  assert_ledger (window, "a", 1, 6);
  assert_ledger (window, "b", 5, 2);
  g_assert_nonnull (find_text (window, "Initiative: Carthage"));
  tap (window, "Combat; No Hit; Move On; Pass");
  assert_ledger (window, "b", 3, 2);
  tap_next (window);
  settle (window);

  tap (window, "general side=a dice=1; general side=b dice=1; On to the Bids");
  tap (window, "Carthage; 1; Seal; Rome; 5; Seal; Begin the Turn");
  tap (window, "Fire; Hit; Combat; Hit; Fire; Hit");
  assert_ledger (window, "b", 1, 3);
  tap (window, "Combat; No Hit");
  assert_ledger (window, "b", 0, 3);
  g_assert_cmpint (get_figure (window, "battle", "turn"), ==, 2);
  assert_reads (
      find_offer (window, "Rally"),
      "Rally 1 AP · That costs 1 AP, with 0 left of the bid of Carthage. (Optional rule 4)");
}

static void
play_cards (MusterWindow *window)
{
  start (window, 1280, 800);
  give_command (window, "set tracking=yes");
  settle (window);
  tap (window, "Roll; Rome; 3; Seal; Carthage; 4; Seal; Begin the Turn");
  give_command (window, "play to=left name=Hastati cohesion=3");
  settle (window);
  g_assert_null (find_text (window, "Hastati"));
  assert_reads (find_card (window, "a1"),
                "Face-down card A1 · Rome · Left wing · Hits: 0 · Has acted");
  tap (window, "Give Up the Initiative; choose side=b to=left; Play Face Down");
  tap_next (window);
  settle (window);

  tap (window, "Roll; Rome; 3; Seal; Carthage; 4; Seal; Begin the Turn");
  tap_card (window, "a1");
  tap (window, "move unit=a1 to=left-middle");
  assert_reads (find_card (window, "a1"),
                "Hastati A1 · Rome · Left wing, middle line · Hits: 0 of 3 · Has acted");
  tap_card (window, "b1");
  tap (window, "Reaction Fire; Hit");
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 1);
  g_assert_cmpint (get_figure (window, "a", "left"), ==, 0);
  g_assert_nonnull (find_text (window, "Which card is B1?"));
}

static void
play_on_phone (MusterWindow *window)
{
  g_autoptr (MusterTabletop) tabletop = NULL;

  start (window, 360, 740);
  tap (window, "Roll; Rome");
  press ("7");
  wait_until (find_text (window, "Bid 7 AP") != NULL);
  tap (window, "Seal");

  tabletop = g_object_ref (muster_table_page_get_tabletop (
      MUSTER_TABLE_PAGE (find_widget (window, MUSTER_TYPE_TABLE_PAGE, 0))));
  muster_tabletop_hold (tabletop, MUSTER_HAND_PEEK " side=a");
  settle (window);
  g_assert_null (find_text (window, "bid is 7 AP"));
  tap (window, "Show My Secrets");
  g_assert_nonnull (find_text (window, "bid is 7 AP"));
  g_assert_cmpint (gtk_widget_get_allocated_width (GTK_WIDGET (window)), ==, 360);

  press ("alt+Left");
  wait_until (!muster_tabletop_get_board (tabletop)->is_private);
}

static void
fight_on_phone (MusterWindow *window)
{
  start (window, 360, 740);
  tap (window, "Roll; Rome; 3; Seal; Carthage; 4; Seal; Begin the Turn");
  give_command (window, "play to=left");
  give_command (window, "pass");
  give_command (window, "play to=left");
  tap_next (window);
  settle (window);
  tap (window, "Roll; Rome; 3; Seal; Carthage; 4; Seal; Begin the Turn");
  tap_card (window, "a1");
  tap_card (window, "b1");
  g_assert_null (find_widget (window, MUSTER_TYPE_FIELD_VIEW, 0));
  tap (window, "Fire: Hit");
  g_assert_cmpint (get_figure (window, "b1", "hits"), ==, 1);
  g_assert_nonnull (find_card (window, "b1"));
}

/* With a card on each line, the panel gives way to the field, and the table needs no scrolling. */
static void
fit_phone (MusterWindow *window)
{
  GtkWidget *scroller;
  GtkAdjustment *height;

  start (window, 360, 720);
  tap (window, "Roll; Rome; 3; Seal; Carthage; 4; Seal; Begin the Turn");
  give_command (window, "play to=left");
  give_command (window, "play to=left-middle kind=cavalry");
  give_command (window, "pass");
  give_command (window, "play to=left");
  settle (window);
  scroller = gtk_widget_get_ancestor (find_card (window, "a2"), GTK_TYPE_SCROLLED_WINDOW);
  height = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  g_assert_cmpfloat (gtk_adjustment_get_upper (height), ==, gtk_adjustment_get_page_size (height));
}

static void
type_bid (MusterWindow *window)
{
  GtkWidget *die;
  graphene_rect_t before;
  graphene_rect_t after;

  start (window, 1280, 800);
  die = find_button (window, "general side=a dice=6");
  g_assert_true (gtk_widget_compute_bounds (die, GTK_WIDGET (window), &before));
  tap (window, "general side=b dice=2");
  die = find_button (window, "general side=a dice=6");
  g_assert_true (gtk_widget_compute_bounds (die, GTK_WIDGET (window), &after));
  g_assert_true (graphene_rect_equal (&before, &after));

  tap (window, "general side=a dice=6; On to the Bids; Rome; 14");
  g_assert_nonnull (find_text (window, "above your pool of 13 AP"));
  press ("1");
  wait_until (find_text (window, "Bid 1 AP") != NULL);
  press ("2");
  wait_until (find_text (window, "Bid 12 AP") != NULL);
  press ("3");
  wait_until (find_text (window, "Bid 3 AP") != NULL);
}

static void
seal_with_enter (MusterWindow *window)
{
  GtkWidget *stepper;

  start (window, 1280, 800);
  tap (window, "general side=a dice=6; general side=b dice=6; On to the Bids");
  stepper = gtk_widget_get_last_child (find_widget (window, MUSTER_TYPE_SCORE_STEPPER, 0));

  /* Neither no bid nor one above the pool can be sealed. */
  g_assert_true (gtk_widget_grab_focus (stepper));
  press ("1 Return 1 4 Return");
  wait_until (find_text (window, "above your pool") != NULL);
  press ("1 0 Return Return");
  wait_until (find_text (window, "Secret Bids") != NULL);

  g_assert_true (gtk_widget_grab_focus (stepper));
  tap (window, "Rome; 4");
  press ("KP_Enter Return");
  wait_until (find_offer (window, "Begin the Turn") != NULL);
  g_assert_cmpint (get_figure (window, "b", "bid"), ==, 10);
  g_assert_cmpint (get_figure (window, "a", "bid"), ==, 4);
  g_assert_cmpint (get_figure (window, "b", "flanking"), ==, 0);

  press ("shift+Tab Return");
  wait_until (get_figure (window, "b", "flanking") == 1);
}

static void
tab_to_cancel (MusterWindow *window)
{
  start (window, 1280, 800);
  tap (window, "general side=a dice=6; general side=b dice=6; On to the Bids");
  press ("2 7");
  wait_until (find_text (window, "Bid 7 AP") != NULL);
  for (guint i = 0; !gtk_widget_is_focus (find_button (window, "Cancel")); i++)
    {
      g_assert_cmpuint (i, <, 30);
      press ("Tab");
    }
  press ("Return");
  wait_until (find_text (window, "Secret Bids") != NULL);
  g_assert_false (get_figure (window, "a", "has_bid"));
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "ledger", play_ledger },
    { "cards", play_cards },
    { "phone", play_on_phone },
    { "typing", type_bid },
    { "enter", seal_with_enter },
    { "tab", tab_to_cancel },
    { "phone-fight", fight_on_phone },
    { "phone-fit", fit_phone },
    { NULL },
  };

  g_setenv ("GTK_A11Y", "test", TRUE);
  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/window/acies-table/ledger", "ledger", run_in_turn);
  g_test_add_data_func ("/window/acies-table/cards", "cards", run_in_turn);
  g_test_add_data_func ("/window/acies-table/phone", "phone", run_in_turn);
  g_test_add_data_func ("/window/acies-table/phone-fight", "phone-fight", run_in_turn);
  g_test_add_data_func ("/window/acies-table/phone-fit", "phone-fit", run_in_turn);
  g_test_add_data_func ("/window/acies-table/typing", "typing", run_in_turn);
  g_test_add_data_func ("/window/acies-table/enter", "enter", run_in_turn);
  g_test_add_data_func ("/window/acies-table/tab", "tab", run_in_turn);

  return g_test_run ();
}
