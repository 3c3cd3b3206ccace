/* The work for a keystroke in “Paste or Type a List”: reading the text again, and the frame. */

#include "benchmark-app.h"
#include "benchmark.h"
#include "gui/import/muster-import-window.h"
#include "gui/import/muster-source-view.h"

#define N_CORE_ROWS 5
#define N_ROUNDS 3
#define PAUSE_MS 500

/* On its way it is a note, a line that is not read, and then a row. */
#define TYPED "2 LC+ Border Scouts 2[0]0 +1 Javelins 7"

static char key;

static char *
build_text (guint n_rows)
{
  static const char *const rows[] = {
    "HC+ Nobles 5[1]0 +1 Lances 11",  "FT* Spearmen 6[1]1 +1 Spears 7",
    "LC+ Riders 2[0]0 +1 Javelins 7", "LI Hillmen 4[1]2 +1 Javelins 7",
    "SI Archers 2[1]1 +2 Bows 2",     "SI Slingers 3[1]2 +2 Slings 2",
  };
  GString *text = g_string_new ("Border Lords, 900 to 1000 AD  CR: H:4 L:3 BP:2 Init:5\n");

  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (text, "%s%u %s\n", i == N_CORE_ROWS ? "Bonus:\n" : "", 1 + i % 4,
                            rows[i % G_N_ELEMENTS (rows)]);
  g_string_append (text, "Core terrain: 1 GR\nBonus terrain (2 max): 2 GR, 1 W\n"
                         "No more archers than spearmen.\n");

  return g_string_free (text, FALSE);
}

static void
press_key (GtkWidget *view)
{
  gtk_text_buffer_insert_interactive_at_cursor (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)),
                                                &key, 1, TRUE);
}

/* Types a row among the others, so that those below it move. */
static void
type_row (GtkWidget *view, guint line, GArray *samples)
{
  muster_source_view_go_to_line (MUSTER_SOURCE_VIEW (view), line);
  g_signal_emit_by_name (view, "move-cursor", GTK_MOVEMENT_PARAGRAPH_ENDS, 1, FALSE);
  benchmark_pause (PAUSE_MS);

  for (const char *c = "\n" TYPED; *c != '\0'; c++)
    {
      key = *c;
      benchmark_samples_add (samples, benchmark_time_work (press_key, view));
    }
}

static GArray *
type_among (MusterImportWindow *window, guint n_rows)
{
  GtkWidget *view = gtk_window_get_focus (GTK_WINDOW (window));
  g_autofree char *text = build_text (n_rows);
  GArray *samples = benchmark_samples_new ();

  for (guint i = 1; i <= N_ROUNDS; i++)
    {
      muster_source_view_replace (MUSTER_SOURCE_VIEW (view), text);
      benchmark_pause (PAUSE_MS);
      type_row (view, i * n_rows / (N_ROUNDS + 1), samples);
    }

  return samples;
}

static void
measure (MusterWindow *main_window, G_GNUC_UNUSED const char *folder)
{
  g_autoptr (GArray) usual = NULL;
  g_autoptr (GArray) longest = NULL;
  MusterImportWindow *window;

  benchmark_pause (PAUSE_MS);
  window = muster_import_window_new (GTK_WINDOW (main_window));
  gtk_window_present (GTK_WINDOW (window));
  benchmark_pause (PAUSE_MS);
  usual = type_among (window, 50);
  longest = type_among (window, 499);

  benchmark_report ("A keystroke with 50 rows, median", benchmark_median (usual), 16, "ms");
  benchmark_note ("The same, 95th percentile", benchmark_percentile (usual, 95), "ms");
  benchmark_report ("A keystroke with 500 rows, median", benchmark_median (longest), 100, "ms");
}

int
main (void)
{
  return benchmark_run_app (measure, benchmark_init ());
}
