#include "gui/table/line/muster-line-map.h"
#include "gui/table/line/muster-score-view.h"
#include "gui/table/line/muster-tile-view.h"
#include "gui/table/muster-score-bar.h"
#include "gui/table/muster-side-view.h"
#include "table-support.h"

#define TOUCH_TARGET 44
#define ODD_NAME "<b>R&D_1</b> %s"

static MusterSideView *
get_view (MusterWindow *window)
{
  return MUSTER_SIDE_VIEW (find_widget (window, MUSTER_TYPE_SIDE_VIEW, 1));
}

static const MusterTileGroup *
get_group (MusterWindow *window, guint index)
{
  const GPtrArray *groups = get_board (window)->sides[0].groups;

  g_assert_cmpuint (index, <, groups->len);

  return groups->pdata[index];
}

static const MusterTile *
get_tile (MusterWindow *window, MusterSubject unit)
{
  return muster_board_find_tile (get_board (window), unit);
}

/* Side A, from left to right. */
static MusterUnits
list_line (MusterWindow *window)
{
  MusterUnits line = { 0 };

  for (guint i = 0; i < get_board (window)->sides[0].groups->len; i++)
    for (guint j = 0; j < get_group (window, i)->tiles->len; j++)
      muster_units_add (&line, ((const MusterTile *) get_group (window, i)->tiles->pdata[j])->unit);

  return line;
}

static gboolean
begins (MusterWindow *window, const char *expected)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < get_board (window)->sides[0].groups->len; i++)
    {
      const GPtrArray *tiles = get_group (window, i)->tiles;

      for (guint j = 0; j < tiles->len; j++)
        {
          const MusterTile *tile = tiles->pdata[j];

          g_string_append_printf (line, "%s%s ", tile->is_behind ? "behind:" : "",
                                  muster_subject_get_id (tile->unit));
        }
      g_string_append (line, "| ");
    }

  return g_str_has_prefix (line->str, expected);
}

static void
assert_begins (MusterWindow *window, const char *expected)
{
  settle (window);
  wait_until (begins (window, expected));
  settle (window);
}

static gboolean
is_in_view (MusterWindow *window, MusterSubject unit)
{
  return muster_side_view_locate (get_view (window), unit, FALSE, &(graphene_rect_t){ 0 });
}

static graphene_rect_t
locate (MusterWindow *window, MusterSubject unit, gboolean pips)
{
  graphene_rect_t bounds;

  settle (window);
  g_assert_true (muster_side_view_locate (get_view (window), unit, pips, &bounds));

  return bounds;
}

/* Does @deeds at the middle of a tile's top or pips, or @across of its widths from there. */
static void
point (MusterWindow *window, const char *unit, gboolean pips, float across, const char *deeds)
{
  graphene_rect_t bounds = locate (window, muster_subject_parse (unit), pips);

  graphene_rect_offset (&bounds, across * bounds.size.width, 0);
  point_at (get_view (window), &bounds, deeds);
}

static MusterSubject
get_focused_unit (MusterWindow *window)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  return MUSTER_IS_TILE_VIEW (focus) ? muster_tile_view_get_tile (MUSTER_TILE_VIEW (focus))->unit
                                     : MUSTER_NOBODY;
}

static GtkWidget *
await_menu (MusterWindow *window)
{
  wait_until (find_widget (window, GTK_TYPE_POPOVER_MENU, 0) != NULL);

  return find_widget (window, GTK_TYPE_POPOVER_MENU, 0);
}

static void
close_menu (MusterWindow *window)
{
  settle (await_menu (window));
  press ("Escape");
  wait_until (find_widget (window, GTK_TYPE_POPOVER_MENU, 0) == NULL);
  settle (window);
}

static void
resize (MusterWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  wait_until (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) < 20);
  settle (window);
}

static void
deploy (MusterWindow *window)
{
  start_battle (window);
  resize (window, 1280, 800);
  give_command (window, "division units=a1,a2,a3");
  give_command (window, "division units=a4,a5");
  assert_begins (window, "a1 a2 a3 | a4 a5 | ");
}

static void
begin_play (MusterWindow *window)
{
  start_battle (window);
  resize (window, 1280, 800);
  advance_to (window, "melee");
}

static void
tap_and_hit (MusterWindow *window)
{
  MusterUnits line;
  graphene_rect_t before[MUSTER_MAX_UNITS];

  begin_play (window);
  tap_tile (window, "a1");
  wait_until (get_tile (window, 0)->is_selected);
  g_assert_cmpint (get_tile (window, 0)->hits, ==, 0);

  line = list_line (window);
  for (guint i = 0; i < line.len; i++)
    before[i] = locate (window, line.at[i], TRUE);
  for (int hits = 1; !get_tile (window, 1)->is_lost; hits++)
    {
      tap_pips (window, "a2");
      wait_until (get_tile (window, 1)->hits == hits);
    }
  for (guint i = 0; i < line.len; i++)
    {
      graphene_rect_t after = locate (window, line.at[i], TRUE);

      g_assert_true (graphene_rect_equal (&before[i], &after));
    }

  advance_to (window, "missile");
  g_assert_cmpfloat (locate (window, 1, TRUE).size.width, <, locate (window, 0, TRUE).size.width);
}

static const char *
find_heal_label (MusterWindow *window)
{
  const GPtrArray *offers = muster_board_list_unit_offers (get_board (window), 0);

  for (guint i = 0; i < offers->len; i++)
    if (g_str_equal (((const MusterOffer *) offers->pdata[i])->command, "heal unit=a1"))
      return ((const MusterOffer *) offers->pdata[i])->label;

  g_assert_not_reached ();
}

static void
use_menu (MusterWindow *window)
{
  g_autofree char *heal = NULL;
  graphene_rect_t button;

  begin_play (window);
  give_command (window, "hit unit=a1");
  heal = g_strdup (find_heal_label (window));

  point (window, "a1", TRUE, 0, "mousedown 1 sleep 1 mouseup 1");
  close_menu (window);
  g_assert_cmpint (get_tile (window, 0)->hits, ==, 1);

  press ("Menu");
  close_menu (window);
  g_assert_cmpint (get_focused_unit (window), ==, 0);

  point (window, "a1", FALSE, 0, "");
  button = locate (window, 0, TRUE);
  graphene_rect_offset (&button, button.size.width / 4, button.size.height / 2 + 6);
  click_area (get_view (window), &button);
  close_menu (window);

  point (window, "a1", FALSE, 0, "click 3");
  click_text (await_menu (window), heal);
  wait_until (get_tile (window, 0)->hits == 0);
  g_assert_false (get_tile (window, 0)->is_selected);
}

static void
use_keyboard (MusterWindow *window)
{
  MusterUnits line;
  MusterSubject unit;

  begin_play (window);
  line = list_line (window);
  while (get_focused_unit (window) != line.at[0])
    press ("Tab");

  press ("End Left");
  g_assert_cmpint (get_focused_unit (window), ==, line.at[line.len - 2]);
  press ("Home");
  for (int i = muster_units_find (&line, 0); i > 0; i--)
    press ("Right");
  unit = get_focused_unit (window);
  g_assert_cmpint (unit, ==, 0);

  press ("h plus");
  wait_until (get_tile (window, unit)->hits == 2);
  press ("minus");
  wait_until (get_tile (window, unit)->hits == 1);
  press ("space");
  wait_until (get_tile (window, unit)->is_selected);
  gtk_test_accessible_assert_role (gtk_root_get_focus (GTK_ROOT (window)),
                                   GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_test_accessible_assert_property (gtk_root_get_focus (GTK_ROOT (window)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       get_tile (window, unit)->description);

  press ("Tab");
  g_assert_cmpint (get_focused_unit (window), ==, MUSTER_NOBODY);
  press ("shift+Tab");
  g_assert_cmpint (get_focused_unit (window), ==, unit);
}

static void
drag (MusterWindow *window, const char *unit, const char *target, gboolean pips, float across)
{
  point (window, unit, FALSE, 0, "mousedown 1");
  point (window, target, pips, across, "");
  point (window, target, pips, across, "mouseup 1");
}

static void
drag_tiles (MusterWindow *window)
{
  graphene_rect_t title;

  deploy (window);
  drag (window, "a1", "a4", FALSE, 0.3F);
  assert_begins (window, "a2 a3 | a4 a1 a5 | ");
  drag (window, "a5", "a2", TRUE, 0);
  assert_begins (window, "a2 behind:a5 a3 | a4 a1 | ");
  drag (window, "a1", "a4", FALSE, -0.6F);
  assert_begins (window, "a2 behind:a5 a3 | a1 | a4 | ");

  title = locate (window, muster_subject_parse ("a3"), TRUE);
  graphene_rect_offset (&title, 0, title.size.height / 2 + 24);
  point_at (get_view (window), &title, "mousedown 1");
  point (window, "a4", FALSE, 0.3F, "mouseup 1");
  assert_begins (window, "a1 | a4 | a2 behind:a5 a3 | ");

  point (window, "a1", FALSE, 0, "mousedown 1");
  point (window, "a4", FALSE, 0.3F, "key Escape mouseup 1");
  assert_begins (window, "a1 | a4 | ");
}

static void
arrange_by_keyboard (MusterWindow *window)
{
  deploy (window);
  tap_tile (window, "a1");
  wait_until (get_focused_unit (window) == muster_subject_parse ("a1"));
  settle (window);
  press ("ctrl+Right");
  assert_begins (window, "a2 a1 a3 | a4 a5 | ");
  press ("ctrl+Down");
  assert_begins (window, "a2 behind:a1 a3 | a4 a5 | ");
  press ("ctrl+shift+Right");
  assert_begins (window, "a4 a5 | a2 behind:a1 a3 | ");
  press ("ctrl+Up");
  assert_begins (window, "a4 a5 | a2 a1 a3 | ");
  press ("ctrl+Left");
  assert_begins (window, "a4 a5 | a1 a2 a3 | ");
  g_assert_cmpint (get_focused_unit (window), ==, 0);
}

static void
wrap (MusterWindow *window)
{
  MusterUnits line;

  begin_play (window);
  line = list_line (window);
  g_assert_cmpfloat (locate (window, line.at[line.len - 1], FALSE).origin.y, ==,
                     locate (window, line.at[0], FALSE).origin.y);

  while (get_state (window)->n_units[0] < MUSTER_MAX_UNITS)
    give_command (window, "add-unit side=a type=FT fv=4");
  line = list_line (window);
  g_assert_cmpuint (line.len, ==, MUSTER_MAX_UNITS);
  g_assert_cmpfloat (locate (window, line.at[line.len - 1], FALSE).origin.y, >,
                     locate (window, line.at[0], TRUE).origin.y);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1280);
  g_assert_cmpfloat (locate (window, line.at[0], FALSE).size.height, >=, TOUCH_TARGET);
}

static void
assert_in_window (MusterWindow *window, GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (GTK_WIDGET (window)));
}

static void
reinforce (MusterWindow *window, int n_units)
{
  while (get_state (window)->n_units[0] < n_units)
    give_command (window, "add-unit side=a type=FT fv=4");
  while (get_state (window)->n_units[1] < n_units)
    give_command (window, "add-unit side=b type=FT fv=4");
  settle (window);
}

static void
keep_scores_in_view (MusterWindow *window)
{
  GtkAdjustment *scroll;

  deploy (window);
  give_command (window, "place unit=a2 to=behind other=a1");
  give_command (window, "place unit=b2 to=behind other=b1");
  advance_to (window, "melee");
  reinforce (window, 22);
  scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
      gtk_widget_get_ancestor (GTK_WIDGET (get_view (window)), GTK_TYPE_SCROLLED_WINDOW)));
  g_assert_cmpfloat (gtk_adjustment_get_upper (scroll), ==, gtk_adjustment_get_page_size (scroll));

  reinforce (window, 30);
  g_assert_cmpfloat (gtk_adjustment_get_upper (scroll), >, gtk_adjustment_get_page_size (scroll));
  assert_in_window (window, find_widget (window, MUSTER_TYPE_SCORE_BAR, 1));
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  settle (window);
  assert_in_window (window, find_widget (window, MUSTER_TYPE_SCORE_BAR, 0));
}

static void
tell_unknown_score (G_GNUC_UNUSED MusterWindow *window)
{
  MusterScore score = { "Initiative", .value = MUSTER_UNKNOWN };
  g_autoptr (MusterScoreView) view =
      g_object_ref_sink (g_object_new (MUSTER_TYPE_SCORE_VIEW, NULL));

  muster_score_view_show (view, &score, MUSTER_SCORE_USUAL);
  gtk_test_accessible_assert_property (view, GTK_ACCESSIBLE_PROPERTY_LABEL, "Initiative: ?");
}

static void
turn_pages (MusterWindow *window)
{
  MusterUnits line;
  GtkWidget *map;
  graphene_rect_t end;

  begin_play (window);
  resize (window, 360, 800);
  line = list_line (window);
  wait_until (!is_in_view (window, line.at[3]));
  g_assert_true (is_in_view (window, line.at[2]));

  point (window, muster_subject_get_id (line.at[2]), FALSE, 0.8F, "click 1");
  wait_until (is_in_view (window, line.at[5]));
  g_assert_false (is_in_view (window, line.at[2]));

  /* A swipe is no tap. */
  point (window, muster_subject_get_id (line.at[3]), FALSE, 0, "mousedown 1");
  point (window, muster_subject_get_id (line.at[5]), FALSE, 0, "mouseup 1");
  wait_until (is_in_view (window, line.at[0]));
  g_assert_null (get_board (window)->hand);

  map = find_widget (get_view (window), MUSTER_TYPE_LINE_MAP, 0);
  end = GRAPHENE_RECT_INIT ((float) gtk_widget_get_width (map) - 8, 10, 4, 4);
  click_area (map, &end);
  wait_until (is_in_view (window, line.at[line.len - 1]));

  muster_tabletop_take (muster_window_get_tabletop (window), GTK_WIDGET (window),
                        get_tile (window, line.at[4])->tap);
  wait_until (is_in_view (window, line.at[4]));
}

static void
keep_text (MusterWindow *window)
{
  begin_play (window);
  give_command (window, "set side=a name='" ODD_NAME "'");
  give_command (window, "set unit=a1 name='" ODD_NAME "'");
  wait_until (find_text (find_widget (window, MUSTER_TYPE_SCORE_BAR, 1), ODD_NAME) != NULL);

  point (window, "a1", FALSE, 0, "click 3");
  close_menu (window);
  g_assert_nonnull (strstr (get_tile (window, 0)->description, ODD_NAME));
  gtk_test_accessible_assert_property (gtk_root_get_focus (GTK_ROOT (window)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       get_tile (window, 0)->description);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "tap-and-hit", tap_and_hit },
    { "menu", use_menu },
    { "keyboard", use_keyboard },
    { "drag", drag_tiles },
    { "arrange-by-keyboard", arrange_by_keyboard },
    { "wrap", wrap },
    { "scores-in-view", keep_scores_in_view },
    { "unknown-score", tell_unknown_score },
    { "narrow", turn_pages },
    { "text", keep_text },
    { NULL },
  };

  /* With no backend at all, accessible names are not kept. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    {
      g_autofree char *path = g_strconcat ("/table-lines/", scenario->name, NULL);

      g_test_add_data_func (path, scenario->name, run_in_turn);
    }

  return g_test_run ();
}
