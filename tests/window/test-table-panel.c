/* The panel between the armies, in windows of each shape. */

#include "gui/table/line/muster-tile-view.h"
#include "gui/table/muster-fighter-view.h"
#include "gui/table/muster-latest-line.h"
#include "gui/table/muster-notices.h"
#include "gui/table/muster-offer-button.h"
#include "gui/table/muster-pad.h"
#include "gui/table/muster-panel-view.h"
#include "gui/table/muster-side-view.h"
#include "gui/table/muster-table-header.h"
#include "gui/table/muster-waiting-button.h"
#include "gui/widgets/muster-label.h"
#include "table-support.h"

#define ONE_V_ONE "melee unit=a1 vs=b1"
#define TWO_V_ONE "melee unit=a1 front=a1-b1,a2-b1"
#define TWO_V_TWO "melee unit=a1 front=a1-b1,a2-b1,a2-b2"

typedef struct
{
  int width;
  int height;
} Shape;

static const Shape phone = { 360, 740 };

static void
reshape (MusterWindow *window, Shape shape)
{
  gtk_window_set_default_size (GTK_WINDOW (window), shape.width, shape.height);
  wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == shape.width);
  settle (window);
}

static void
hold (MusterWindow *window, const char *hand)
{
  muster_tabletop_hold (muster_window_get_tabletop (window), hand);
  settle (window);
}

static void
start_melee (MusterWindow *window)
{
  start_battle (window);
  give_command (window, "propose side=a");
  give_command (window, "propose side=b");
  advance_to (window, "melee");
}

/* No scrolled window, and no edge of the panel or the window, cuts it. */
static void
assert_whole (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  for (GtkWidget *outer = gtk_widget_get_parent (widget); outer != NULL;
       outer = gtk_widget_get_parent (outer))
    {
      graphene_rect_t bounds;

      g_assert_true (gtk_widget_compute_bounds (widget, outer, &bounds));
      if (GTK_IS_SCROLLED_WINDOW (outer) || GTK_IS_OVERLAY (outer) || GTK_IS_WINDOW (outer))
        {
          g_assert_cmpfloat (MIN (bounds.origin.x, bounds.origin.y), >=, 0);
          g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, gtk_widget_get_width (outer));
          g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                             gtk_widget_get_height (outer));
        }
    }
}

static void
assert_offers_whole (MusterWindow *window, const GPtrArray *offers)
{
  GtkWidget *button;
  guint n_found = 0;

  for (guint i = 0; (button = find_widget (window, MUSTER_TYPE_OFFER_BUTTON, i)) != NULL; i++)
    if (g_ptr_array_find ((GPtrArray *) offers,
                          muster_offer_button_get_offer (MUSTER_OFFER_BUTTON (button)), NULL))
      {
        assert_whole (button);
        n_found++;
      }
  g_assert_cmpuint (n_found, ==, offers->len);
  g_assert_cmpuint (n_found, >, 0);
}

static void
assert_fight_fits (MusterWindow *window, const char *hand, guint n_fighters)
{
  hold (window, hand);
  for (guint i = 0; i < n_fighters; i++)
    assert_whole (find_widget (window, MUSTER_TYPE_FIGHTER_VIEW, i));
  assert_offers_whole (window, get_board (window)->panel.outcomes);
  assert_offers_whole (window, get_board (window)->panel.tools);
}

static void
assert_pad_fits (MusterWindow *window, const char *hand, guint n_rows)
{
  hold (window, hand);
  g_assert_cmpuint (get_board (window)->panel.rows->len, ==, n_rows);
  for (guint i = 0; i < n_rows; i++)
    assert_offers_whole (window,
                         ((MusterOfferRow *) get_board (window)->panel.rows->pdata[i])->offers);
  assert_offers_whole (window, get_board (window)->panel.tools);
}

static void
fit_fights (MusterWindow *window)
{
  static const char *const fonts[] = { "Cantarell 11", "DejaVu Sans 10" };
  const Shape shapes[] = { { 1280, 800 }, { 800, 1100 }, phone };

  start_melee (window);
  give_command (window, "break unit=a4");
  g_assert_cmpuint (get_board (window)->notices->len, >, 0);

  for (guint i = 0; i < G_N_ELEMENTS (fonts) * G_N_ELEMENTS (shapes); i++)
    {
      g_object_set (gtk_settings_get_default (), "gtk-font-name", fonts[i / G_N_ELEMENTS (shapes)],
                    NULL);
      reshape (window, shapes[i % G_N_ELEMENTS (shapes)]);
      assert_fight_fits (window, ONE_V_ONE, 2);
      assert_fight_fits (window, TWO_V_ONE, 3);
      assert_fight_fits (window, TWO_V_TWO, 4);
      assert_pad_fits (window, ONE_V_ONE " dice=0,0", 2);
      assert_pad_fits (window, TWO_V_ONE " dice=0,0,0", 3);
      assert_pad_fits (window, TWO_V_TWO " outcomes=-,-,-", 3);
      assert_whole (find_widget (window, MUSTER_TYPE_SIDE_VIEW, 1));
    }
}

static void
type_dice (MusterWindow *window)
{
  start_melee (window);
  hold (window, ONE_V_ONE);

  /* As an outcome, 1 would be side B's win. */
  tap_offer (window, "Dice");
  press ("1");
  g_assert_nonnull (find_widget (window, MUSTER_TYPE_PAD, 0));
  g_assert_cmpstr (muster_command_get (get_board (window)->hand, "dice"), ==, "0,1");
  press ("6");
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 0);
  g_assert_cmpint (get_figure (window, "b1", "hits"), ==, 1);

  press ("ctrl+z");
  hold (window, TWO_V_ONE);
  tap_offer (window, "Mixed");
  press ("1");
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 0);

  hold (window, ONE_V_ONE);
  reshape (window, phone);
  click_text (window, "Prompts");
  press ("1");
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 0);
  press ("Escape 1");
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 1);
}

/* Enter comes from habit after a number, and the line remembers the player's place. */
static void
enter_after_digit (MusterWindow *window)
{
  GtkWidget *tile;

  start_melee (window);
  hold (window, ONE_V_ONE);
  tile = find_widget (find_widget (window, MUSTER_TYPE_SIDE_VIEW, 0), MUSTER_TYPE_TILE_VIEW, 0);
  g_assert_true (gtk_widget_grab_focus (tile));
  press ("Right Right");
  tile = gtk_root_get_focus (GTK_ROOT (window));

  press ("3 Return");
  g_assert_cmpint (get_figure (window, "b1", "hits"), ==, 1);
  g_assert_null (get_board (window)->hand);
  press ("shift+Tab");
  g_assert_true (gtk_widget_is_focus (tile));
  press ("Return");
  wait_until (get_board (window)->hand != NULL);
}

static void
count_notices (MusterWindow *window)
{
  g_autofree char *count = NULL;
  GtkWidget *button;

  start_melee (window);
  reshape (window, phone);
  g_assert_null (find_widget (window, MUSTER_TYPE_WAITING_BUTTON, 0));

  give_command (window, "break unit=a4");
  settle (window);
  button = find_widget (window, MUSTER_TYPE_WAITING_BUTTON, 0);
  count = g_strdup_printf ("%u", get_board (window)->notices->len);
  assert_whole (find_text (button, count));
  g_assert_nonnull (find_text (button, "New"));
  g_assert_null (find_widget (window, MUSTER_TYPE_NOTICES, 0));

  click (button);
  settle (window);
  for (guint i = 0; i < get_board (window)->notices->len; i++)
    assert_whole (find_text (find_widget (window, MUSTER_TYPE_NOTICES, 0),
                             ((MusterOfferRow *) get_board (window)->notices->pdata[i])->text));
  press ("Escape");
  hold (window, ONE_V_ONE);
  g_assert_null (find_widget (window, MUSTER_TYPE_NOTICES, 0));
  g_assert_null (find_text (button, "New"));

  give_command (window, "break unit=b4");
  settle (window);
  g_assert_nonnull (find_text (button, "New"));

  click (button);
  press ("ctrl+z ctrl+z");
  g_assert_null (find_widget (window, MUSTER_TYPE_NOTICES, 0));
  g_assert_null (find_widget (window, MUSTER_TYPE_WAITING_BUTTON, 0));
}

static void
read_phone (MusterWindow *window)
{
  GtkWidget *name;

  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":minimize,maximize,close",
                "gtk-font-name", "DejaVu Sans 10", NULL);
  start_battle (window);
  reshape (window, phone);
  tap_tile (window, "a1");
  settle (window);
  assert_offers_whole (window,
                       ((MusterFighter *) get_board (window)->panel.fighters->pdata[0])->offers);

  advance_to (window, "move-option");
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    assert_offers_whole (window,
                         ((MusterFighter *) get_board (window)->panel.fighters->pdata[i])->offers);

  advance_to (window, "breakthrough");
  name = find_text (find_widget (window, MUSTER_TYPE_TABLE_HEADER, 0), "Breakthrough");
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (name))));
}

static void
deploy_long_name (MusterWindow *window)
{
  g_autofree char *name = g_strnfill (300, 'W');

  start_battle_as (window, name);
  reshape (window, phone);
  assert_whole (find_offer (window, "Propose"));
}

/* A second rank makes a line taller. */
static void
fit_second_ranks (MusterWindow *window)
{
  start_battle (window);
  give_command (window, "division units=a1 rear=a2");
  give_command (window, "division units=b1 rear=b2");
  advance_to (window, "melee");
  /* With a newer libadwaita the panel would scroll by a few pixels. */
  reshape (window, (Shape){ 360, adw_get_minor_version () > 2 ? 730 : 720 });
  assert_fight_fits (window, ONE_V_ONE, 2);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    assert_whole (find_widget (window, MUSTER_TYPE_SIDE_VIEW, i));
}

static void
assert_uncut (MusterWindow *window, const char *text)
{
  GtkWidget *label = find_text (find_widget (window, MUSTER_TYPE_PANEL_VIEW, 0), text);

  if (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))))
    g_error ("“%s” is cut short at %d px", text, gtk_widget_get_width (label));
}

static void
keep_name_whole (MusterWindow *window)
{
  start_melee (window);
  give_command (window, "set unit=a1 name='Riders of the North'");
  reshape (window, phone);
  hold (window, "melee unit=a1");
  assert_uncut (window, "HC1 Riders of the North");
  assert_uncut (window, "0 of 3 hits");
  advance_to (window, "missile");
  hold (window, "shoot target=a1");
  assert_uncut (window, "HC1 Riders of the North");

  give_command (window, "set unit=a1 name='Household Riders of the North'");
  advance_to (window, "melee");
  reshape (window, (Shape){ 1280, 800 });
  hold (window, ONE_V_ONE);
  assert_uncut (window, "Household Riders of the North HC1");
}

static const char *
get_latest (MusterWindow *window)
{
  return muster_label_get_text (
      adw_bin_get_child (ADW_BIN (find_widget (window, MUSTER_TYPE_LATEST_LINE, 0))));
}

static void
tell_only_losses (MusterWindow *window)
{
  MusterBattle *battle = muster_tabletop_get_battle (start_battle (window));
  g_autofree char *strike = NULL;

  advance_to (window, "melee");
  give_command (window, "add-unit side=a type=FT fv=4");
  strike = g_strdup_printf ("strike entry=%u", muster_battle_get_n_entries (battle));
  give_command (window, strike);
  settle (window);
  g_assert_null (strstr (get_latest (window), "breaks"));
  give_command (window, "hit unit=a1 count=3");
  assert_contains (get_latest (window), "HC1 breaks");
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "fit-fights", fit_fights },
    { "type-dice", type_dice },
    { "enter-after-digit", enter_after_digit },
    { "count-notices", count_notices },
    { "read-phone", read_phone },
    { "deploy-long-name", deploy_long_name },
    { "fit-second-ranks", fit_second_ranks },
    { "keep-name-whole", keep_name_whole },
    { "tell-only-losses", tell_only_losses },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/table-panel/fit", "fit-fights", run_in_turn);
  g_test_add_data_func ("/table-panel/digits", "type-dice", run_in_turn);
  g_test_add_data_func ("/table-panel/enter", "enter-after-digit", run_in_turn);
  g_test_add_data_func ("/table-panel/notices", "count-notices", run_in_turn);
  g_test_add_data_func ("/table-panel/phone", "read-phone", run_in_turn);
  g_test_add_data_func ("/table-panel/long-name", "deploy-long-name", run_in_turn);
  g_test_add_data_func ("/table-panel/second-ranks", "fit-second-ranks", run_in_turn);
  g_test_add_data_func ("/table-panel/name-before-caption", "keep-name-whole", run_in_turn);
  g_test_add_data_func ("/table-panel/latest-line", "tell-only-losses", run_in_turn);

  return g_test_run ();
}
