/* The window starts with a part of the style sheets, which must be all that its pages need. */

#include "gui/muster-themes.h"
#include "window-support.h"

/* It leaves transitions out, as libadwaita turns them off for a moment at the start. */
static char *
describe_styles (MusterWindow *window)
{
  g_autoptr (GRegex) transition = g_regex_new ("^ *transition-.*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *styles = gtk_style_context_to_string (
      gtk_widget_get_style_context (GTK_WIDGET (window)),
      GTK_STYLE_CONTEXT_PRINT_RECURSE | GTK_STYLE_CONTEXT_PRINT_SHOW_STYLE);

  return g_regex_replace_literal (transition, styles, -1, 0, "", 0, NULL);
}

static void
compare (MusterWindow *window)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_auto (GStrv) lines_before = NULL;
  g_auto (GStrv) lines_after = NULL;

  wait_until (muster_library_is_loaded (muster_window_get_library (window)));
  settle (window);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 1);

  before = describe_styles (window);
  muster_themes_complete ();
  after = describe_styles (window);

  g_assert_nonnull (strstr (before, "main.css"));
  lines_before = g_strsplit (before, "\n", -1);
  lines_after = g_strsplit (after, "\n", -1);
  g_assert_cmpstrv (lines_before, lines_after);
}

static void
test_army (gconstpointer list_id)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, list_id, "Host", "");
  run_app ("compare", NULL);
}

static void
test_sample (gconstpointer name)
{
  run_app ("compare", name != NULL ? g_test_get_filename (G_TEST_DIST, "data", name, NULL) : NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = { { "compare", compare }, { NULL } };

  /* GTK then remembers where each value comes from, and lists them. */
  g_setenv ("GTK_CSS_DEBUG", "1", TRUE);
  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/styles/welcome", NULL, test_sample);
  g_test_add_data_func ("/styles/armati", LOMBARDS, test_army);
  g_test_add_data_func ("/styles/impetus", "impetus/swabians-13c", test_army);
  g_test_add_data_func ("/styles/medieval", "medieval/harim-1164", test_army);
  g_test_add_data_func ("/styles/acies", "deck-v1.json", test_sample);
  g_test_add_data_func ("/styles/event", "event-v1.json", test_sample);

  return g_test_run ();
}
