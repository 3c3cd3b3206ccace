/* The sidebar of a library too long for the window: its keys, clicks and search. */

#include "gui/library/muster-army-row.h"
#include "gui/widgets/muster-row-list.h"
#include "window-support.h"

#define N_ARMIES 120

static const char *
get_open_name (MusterWindow *window)
{
  return get_verdict (window)->army->name;
}

static GtkWidget *
find_rows (MusterWindow *window)
{
  return find_widget (window, MUSTER_TYPE_ROW_LIST, 0);
}

/* Its row is selected, has the focus, is wholly in view and is named for a screen reader. */
static void
await_army (MusterWindow *window, const char *name)
{
  GtkWidget *row;
  graphene_rect_t bounds;

  wait_until (g_str_equal (get_open_name (window), name));
  settle (window);
  row = gtk_root_get_focus (GTK_ROOT (window));
  g_assert_true (gtk_widget_get_parent (row) == find_rows (window));
  g_assert_nonnull (find_text (row, name));
  g_assert_true (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED);
  g_assert_true (gtk_widget_compute_bounds (row, find_rows (window), &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (find_rows (window)));
  g_assert_true (g_str_has_prefix (g_object_get_data (G_OBJECT (row), "muster-given-name"), name));
}

static void
await_library (MusterWindow *window)
{
  wait_until (find_text (find_rows (window), "Host 3") != NULL);
  settle (window);
}

static void
move_about (MusterWindow *window)
{
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (find_rows (window)));

  await_library (window);
  click (find_widget (window, MUSTER_TYPE_ARMY_ROW, 2));
  await_army (window, "Host 3");
  press ("Down Down Up");
  await_army (window, "Host 4");
  press ("End Down");
  await_army (window, "Host 120");
  g_assert_null (find_widget (window, MUSTER_TYPE_ARMY_ROW, 30));
  press ("Page_Up Page_Down Up");
  await_army (window, "Host 119");

  /* The keys carry on from a row that has been scrolled away. */
  gtk_adjustment_set_value (scrolling, 0);
  await_library (window);
  press ("Up");
  await_army (window, "Host 118");
  press ("Delete");
  await_army (window, "Host 119");
  press ("Home Up");
  await_army (window, "Host 1");

  press ("Tab");
  g_assert_null (gtk_widget_get_focus_child (find_rows (window)));
  press ("shift+Tab");
  await_army (window, "Host 1");
  press ("Menu");
  wait_until (find_text (window, "Mark as Submitted") != NULL);
  press ("Escape");
  wait_until (find_text (window, "Mark as Submitted") == NULL);
  await_army (window, "Host 1");

  /* The focus goes with an army that a new name moves. */
  press ("F2");
  await_window (ADW_TYPE_MESSAGE_DIALOG);
  type_text ("Host 4a");
  press ("Return");
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
  focus_window (window);
  await_army (window, "Host 4a");
  press ("ctrl+z");
  await_army (window, "Host 1");

  point_at (find_widget (window, MUSTER_TYPE_ARMY_ROW, 1), &GRAPHENE_RECT_INIT (0, 0, 20, 20),
            "click 3");
  wait_until (find_text (window, "Mark as Submitted") != NULL);
  g_assert_cmpstr (get_open_name (window), ==, "Host 2");
}

static void
search_for (MusterWindow *window, const char *query, guint n_rows)
{
  GtkWidget *entry = find_widget (window, GTK_TYPE_SEARCH_ENTRY, 0);

  gtk_editable_set_text (GTK_EDITABLE (entry), query);
  g_signal_emit_by_name (entry, "search-changed");
  settle (window);
  g_assert_null (find_widget (window, MUSTER_TYPE_ARMY_ROW, n_rows));
  g_assert_true (n_rows == 0 || find_widget (window, MUSTER_TYPE_ARMY_ROW, n_rows - 1) != NULL);
}

static void
search (MusterWindow *window)
{
  g_autofree char *path = build_army_path ("77.json");

  await_library (window);
  open_by_search (window, "Host 99");
  search_for (window, "77 HÖST", 1);
  g_assert_nonnull (find_text (find_rows (window), "Host 77"));
  search_for (window, "crown", 0);
  g_assert_nonnull (find_text (window, "No army matches"));

  save_army (path, LOMBARDS, "Iron Crown", "'b3': 1");
  wait_until (find_text (find_rows (window), "Iron Crown") != NULL);
  search_for (window, "host 77", 0);

  press ("ctrl+f Escape");
  wait_until (find_text (find_rows (window), "Host 99") != NULL);
  g_assert_cmpstr (get_open_name (window), ==, "Host 99");
}

static void
test_scenario (gconstpointer scenario)
{
  for (guint i = 1; i <= N_ARMIES; i++)
    {
      g_autofree char *file = g_strdup_printf ("%u.json", i);
      g_autofree char *path = build_army_path (file);
      g_autofree char *name = g_strdup_printf ("Host %u", i);

      save_army (path, LOMBARDS, name, "'b3': 1");
    }
  run_app (scenario, NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "move-about", move_about },
    { "search", search },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/sidebar/keys-and-clicks", "move-about", test_scenario);
  g_test_add_data_func ("/sidebar/search", "search", test_scenario);

  return g_test_run ();
}
