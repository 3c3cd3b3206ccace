/* On a checker's desk of 2,000 entries: the work for a key in the search, a sort and a filter. */

#include "benchmark-app.h"
#include "benchmark.h"
#include "core/muster-text.h"
#include "gui/desk/muster-desk-headings.h"
#include "gui/desk/muster-desk-tally.h"
#include "gui/desk/muster-desk-window-private.h"
#include "storage/muster-catalogue.h"

#define FRAME_MS 16
#define SETTLING_MS 2000
#define N_ENTRIES 2000
#define N_ROUNDS 4

static const char *const queries[] = { "lombard", "roman 12", "saka", "later 7", "e" };

static void
report (const char *deed, GArray *samples)
{
  g_autofree char *median = g_strdup_printf ("%s, median", deed);
  g_autofree char *percentile = g_strdup_printf ("%s, 95th percentile", deed);

  benchmark_report (median, benchmark_median (samples), FRAME_MS, "ms");
  benchmark_note (percentile, benchmark_percentile (samples, 95), "ms");
}

static void
time_search (GtkWidget *entry)
{
  g_autoptr (GArray) samples = benchmark_time_search (entry, queries, G_N_ELEMENTS (queries));

  report ("A key in the search", samples);
}

static void
click (GtkWidget *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
time_buttons (const char *deed, GtkWidget *box)
{
  g_autoptr (GArray) samples = benchmark_samples_new ();
  g_autoptr (GPtrArray) buttons = benchmark_collect_widgets (box, GTK_TYPE_BUTTON);

  for (guint i = 1; i <= N_ROUNDS * buttons->len; i++)
    benchmark_samples_add (samples, benchmark_time_work (click, buttons->pdata[i % buttons->len]));

  report (deed, samples);
}

static MusterDeskWindow *
open_desk (MusterWindow *window, const MusterGame *game)
{
  g_autoptr (MusterEvent) event = muster_event_new (game, muster_catalogue_get_rules (game));
  g_autoptr (GList) windows = NULL;

  muster_text_assign (&event->name, "Open");
  g_assert_true (muster_events_put (muster_library_get_events (muster_window_get_library (window)),
                                    event, NULL));
  muster_desk_window_show (window, event->id);
  windows = gtk_window_list_toplevels ();
  for (const GList *each = windows; each != NULL; each = each->next)
    if (MUSTER_IS_DESK_WINDOW (each->data))
      return each->data;

  g_assert_not_reached ();
}

static void
measure (MusterWindow *main_window, const char *folder)
{
  const MusterGame *game = muster_games_lookup ("armati");
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (game);
  MusterDeskWindow *window = open_desk (main_window, game);

  benchmark_fill_folder_from (folder, N_ENTRIES, lists);
  muster_desk_take_paths_async (window->desk, (const char *[]){ folder, NULL }, NULL, NULL, NULL);
  while (muster_desk_is_busy (window->desk))
    g_main_context_iteration (NULL, TRUE);
  benchmark_pause (SETTLING_MS);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (window->desk)), ==, N_ENTRIES);

  time_search (benchmark_find_widget (window->table, GTK_TYPE_SEARCH_ENTRY));
  time_buttons ("A sort", benchmark_find_widget (window->table, MUSTER_TYPE_DESK_HEADINGS));
  time_buttons ("A filter", benchmark_find_widget (window->table, MUSTER_TYPE_DESK_TALLY));
}

int
main (void)
{
  g_autofree char *folder = g_build_filename (benchmark_init (), "entries", NULL);

  return benchmark_run_app (measure, folder);
}
