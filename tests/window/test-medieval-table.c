/* The Medieval table, played with real taps. */

#include "gui/table/muster-offer-box.h"
#include "gui/table/muster-offer-button.h"
#include "gui/table/muster-score-stepper.h"
#include "gui/table/muster-side-view.h"
#include "gui/table/muster-tray-view.h"
#include "table-support.h"

#define HARIM "medieval/harim-1164"
#define UTUS "medieval/utus-river-447"
#define MOST_TAPS 4 /* of a plain close combat, besides its dice */

enum
{
  FAR_SIDE,
  NEAR_SIDE,
};

static guint n_picks;

static void
start (MusterWindow *window, const char *scenario, int width, int height)
{
  g_auto (MusterBattleHeader) header = { .armies = { test_new_army (scenario, "'side': 'a'"),
                                                     test_new_army (scenario, "'side': 'b'") } };
  g_autoptr (MusterBattleFile) file = NULL;

  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  file = muster_battle_library_create (
      muster_library_get_battles (muster_window_get_library (window)), &header, NULL);
  muster_window_show_battle (window, file);
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == width);
  settle (window);
}

static GtkWidget *
find_within (gpointer root, const char *label)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (root, MUSTER_TYPE_OFFER_BUTTON, i)) != NULL; i++)
    if (g_str_equal (muster_offer_button_get_offer (MUSTER_OFFER_BUTTON (button))->label, label))
      break;
  g_assert_nonnull (button);

  return button;
}

static void
tap_within (MusterWindow *window, GtkWidget *root, const char *label)
{
  click (find_within (root, label));
  settle (window);
}

static void
pick (MusterWindow *window, guint side, const char *type)
{
  tap_within (window, find_widget (window, MUSTER_TYPE_SIDE_VIEW, side), type);
  n_picks++;
}

static void
tap_dice (MusterWindow *window, const char *faces)
{
  g_auto (GStrv) names = g_strsplit (faces, " ", -1);

  g_assert_cmpuint (get_board (window)->panel.tray.n_dice, ==, g_strv_length (names));
  for (guint i = 0; names[i] != NULL; i++)
    tap_within (window, find_widget (window, MUSTER_TYPE_TRAY_VIEW, 0), names[i]);
}

static void
tap_on (MusterWindow *window, const char *label)
{
  tap_offer (window, label);
  settle (window);
}

static void
open_harim (MusterWindow *window)
{
  pick (window, NEAR_SIDE, "Heavy cavalry");
  pick (window, FAR_SIDE, "Medium cavalry");
  tap_dice (window, "Blue Swords Green Helmet");
  g_assert_nonnull (find_text (window, "Medium cavalry: 2 hits"));
  tap_dice (window, "Swords Red Green");
  g_assert_nonnull (find_text (window, "Heavy cavalry: 1 hit · 1 sword ignored"));
  tap_on (window, "Destroyed");
  g_assert_cmpuint (n_picks + take_taps (), <=, MOST_TAPS);
  g_assert_cmpint (get_figure (window, "b", "banners"), ==, 1);
}

static void
play_harim (MusterWindow *window)
{
  start (window, HARIM, 1280, 800);
  open_harim (window);

  /* The knights' dice are asked for once. */
  pick (window, FAR_SIDE, "Knight cavalry");
  pick (window, NEAR_SIDE, "Light bow cavalry");
  g_assert_null (find_widget (window, MUSTER_TYPE_TRAY_VIEW, 0));
  tap_within (window, GTK_WIDGET (window), "3");
  tap_on (window, "Evades");
  tap_dice (window, "Red Flag");
  tap_on (window, "Destroyed");
  g_assert_cmpint (get_figure (window, "a", "banners"), ==, 1);

  pick (window, NEAR_SIDE, "Medium cavalry");
  pick (window, FAR_SIDE, "Heavy infantry");
  tap_on (window, "Token");
  tap_dice (window, "Flag Green Green Green");
  g_assert_cmpint (get_figure (window, "a", "tokens"), ==, 2);
  tap_on (window, "Retreats 1 Hex");
  tap_on (window, "Advance and Fight On");
  tap_on (window, "Ambush");
  pick (window, FAR_SIDE, "Knight cavalry");
  tap_dice (window, "Red Red Red Red Red");
  tap_dice (window, "Red Green Green");
  tap_on (window, "Destroyed");
  tap_on (window, "Leader?");
  tap_on (window, "The Leader Is Lost");
  g_assert_cmpint (get_figure (window, "a", "banners"), ==, 3);

  click (gtk_widget_get_last_child (find_widget (window, MUSTER_TYPE_SCORE_STEPPER, 2)));
  wait_until (get_figure (window, "a", "banners") == 4);

  for (int banners = 5; banners <= 7; banners++)
    {
      g_assert_false (muster_state_is_over (get_state (window)));
      pick (window, NEAR_SIDE, "Heavy cavalry");
      pick (window, FAR_SIDE, "Medium cavalry");
      press ("2 2 4 4");
      wait_until (get_figure (window, "a", "banners") == banners);
      settle (window);
    }
  g_assert_nonnull (find_text (window, "Victory for Turks"));

  tap_on (window, "Swap Sides and Replay");
  wait_until (!muster_state_is_over (get_state (window)));
  g_assert_cmpint (get_figure (window, "a", "carried"), ==, 7);
  g_assert_cmpint (get_figure (window, "b", "carried"), ==, 1);
}

static void
play_on_phone (MusterWindow *window)
{
  GtkAdjustment *panel;

  start (window, HARIM, 360, 740);
  open_harim (window);

  /* The longest news leaves the whole battle back in view. */
  give_command (window, "rule id=unit-knight-cavalry-dice value=4");
  settle (window);
  pick (window, NEAR_SIDE, "Heavy cavalry");
  pick (window, FAR_SIDE, "Knight cavalry");
  tap_dice (window, "Swords Swords Red Green");
  g_assert_nonnull (find_text (window, "Battle Back"));
  panel = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (
      find_widget (window, MUSTER_TYPE_TRAY_VIEW, 0), GTK_TYPE_SCROLLED_WINDOW)));
  g_assert_cmpfloat (gtk_adjustment_get_upper (panel), <=, gtk_adjustment_get_page_size (panel));
  tap_on (window, "Skip");
  pick (window, NEAR_SIDE, "Heavy cavalry");
}

static void
fold_types (MusterWindow *window)
{
  GtkWidget *scroller;

  start (window, "medieval/antioch-1098", 360, 740);
  scroller =
      find_widget (find_widget (window, MUSTER_TYPE_SIDE_VIEW, 0), GTK_TYPE_SCROLLED_WINDOW, 0);
  g_assert_cmpint (gtk_widget_get_width (find_widget (scroller, MUSTER_TYPE_OFFER_BOX, 0)), <=,
                   gtk_widget_get_width (scroller));
}

/* The new names of the types in view, from the left. */
static char *
list_types (MusterWindow *window, guint side)
{
  GtkWidget *view = find_widget (window, MUSTER_TYPE_SIDE_VIEW, side);
  GString *names = g_string_new (NULL);
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (view, MUSTER_TYPE_OFFER_BUTTON, i)) != NULL; i++)
    g_string_append_printf (names, "%s;",
                            muster_offer_button_get_offer (MUSTER_OFFER_BUTTON (button))->label);

  return g_string_free (names, FALSE);
}

static void
fight_in_place (MusterWindow *window, const char *attacker, const char *target, const char *faces)
{
  g_autofree char *before = list_types (window, FAR_SIDE);
  g_autofree char *after = NULL;

  pick (window, NEAR_SIDE, attacker);
  pick (window, FAR_SIDE, target);
  tap_dice (window, faces);
  tap_on (window, "Skip");
  after = list_types (window, FAR_SIDE);
  g_assert_cmpstr (after, ==, before);
}

static void
keep_places (MusterWindow *window)
{
  start (window, UTUS, 1280, 800);
  fight_in_place (window, "Warriors", "Heavy cavalry", "Green Green Green Green");

  /* Where they do not all fit, the last to fight are among those in view. */
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 720);
  wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == 360);
  settle (window);
  settle (window);
  fight_in_place (window, "Warriors", "Auxilia", "Red Red Red Red");
  find_within (find_widget (window, MUSTER_TYPE_SIDE_VIEW, FAR_SIDE), "Heavy cavalry");
}

static void
end_crowded_turn (MusterWindow *window)
{
  start (window, HARIM, 360, 720);
  give_command (window, "set tracking=yes");
  give_command (window, "card kind=fire-and-close");
  give_command (window, "fire unit=a6 target=b5 dice=red,red,red");
  give_command (window, "fire unit=a7 target=b6 dice=red,red,red");
  give_command (window, "fire unit=a8 target=b7 dice=red,red,red");
  settle (window);

  /* A click goes where the button is, whether or not that has been scrolled out of sight. */
  tap_within (window, GTK_WIDGET (window), "End the Turn");
  wait_until (get_figure (window, "battle", "turn") == 2);
}

static void
track_hattin (MusterWindow *window)
{
  start (window, "medieval/hattin-rearguard-1187", 1280, 800);
  tap_on (window, "Track Blocks");
  tap_tile (window, "a27");
  tap_tile (window, "b2");
  settle (window);
  tap_dice (window, "Blue Blue Swords Green");
  tap_pips (window, "b2");
  wait_until (get_figure (window, "a", "banners") == 1);
}

static int
get_rule (MusterWindow *window, const char *id)
{
  return muster_rule_values_lookup (get_state (window)->rules, id);
}

static guint
count_entries (MusterWindow *window)
{
  return muster_battle_get_n_entries (
      muster_tabletop_get_battle (muster_window_get_tabletop (window)));
}

static void
assert_retreat_reads (MusterWindow *window, const char *words)
{
  gtk_test_accessible_assert_property (find_offer (window, "Retreats"),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, words);
}

static void
answer_with_digits (MusterWindow *window)
{
  guint n_entries;

  start (window, HARIM, 1280, 800);
  pick (window, FAR_SIDE, "Knight cavalry");
  pick (window, NEAR_SIDE, "Heavy cavalry");
  press ("9 4 Return");
  g_assert_cmpint (get_rule (window, "unit-knight-cavalry-dice"), ==, 4);
  g_assert_cmpuint (get_board (window)->panel.tray.n_dice, ==, 4);
  g_assert_cmpuint (get_board (window)->panel.tray.entered->len, ==, 0);
  press ("Escape");

  pick (window, NEAR_SIDE, "Heavy cavalry");
  pick (window, FAR_SIDE, "Knight cavalry");
  tap_dice (window, "Flag Flag Red Green");
  tap_within (window, GTK_WIDGET (window), "Leader");
  g_assert_cmpuint (get_board (window)->panel.outcomes->len, ==, 2);
  assert_retreat_reads (window, "Retreats · Ignores 1 flag");

  /* Nor does Enter take the suggested Destroyed. */
  n_entries = count_entries (window);
  g_assert_nonnull (find_offer (window, "Destroyed"));
  press ("2 Return");
  g_assert_cmpint (get_rule (window, "unit-knight-cavalry-retreat"), ==, 2);
  g_assert_cmpuint (count_entries (window), ==, n_entries + 1);
  assert_retreat_reads (window, "Retreats 2 Hexes · Ignores 1 flag · Press 1");
  press ("1");
  wait_until (find_text (window, "a retreat of 2 hexes") != NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "harim", play_harim },         { "phone", play_on_phone },
    { "folded", fold_types },        { "digits", answer_with_digits },
    { "tracked", track_hattin },     { "places", keep_places },
    { "crowded", end_crowded_turn }, { NULL },
  };

  g_setenv ("GTK_A11Y", "test", TRUE);
  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/medieval-table/harim", "harim", run_in_turn);
  g_test_add_data_func ("/medieval-table/phone", "phone", run_in_turn);
  g_test_add_data_func ("/medieval-table/folded", "folded", run_in_turn);
  g_test_add_data_func ("/medieval-table/tracked", "tracked", run_in_turn);
  g_test_add_data_func ("/medieval-table/digits", "digits", run_in_turn);
  g_test_add_data_func ("/medieval-table/places", "places", run_in_turn);
  g_test_add_data_func ("/medieval-table/crowded", "crowded", run_in_turn);

  return g_test_run ();
}
