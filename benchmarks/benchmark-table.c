/* The work for a hit and for “Next”, with 30 units a side: the handler, which writes the entry, and
 * the frame that follows. */

#include "benchmark.h"
#include "frame-timer.h"
#include "gui/muster-application.h"
#include "gui/muster-window.h"
#include "support.h"

#define LIST "armati/normans-933-1066"
#define PURCHASES "'b1': 6, 'b2': 6, 'b3': 2, 'b4': 4, 'b5': 2, 'b7': 2, 'b8': 2"
#define N_UNITS 30
#define N_HITS 120
#define N_NEXTS 120
#define N_STURDY_UNITS 8 /* the first of each side, which are in view and outlive a hit */
#define PAUSE_MS 500

static MusterSubject target;

static void
take_hit (GtkWidget *window)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (MUSTER_WINDOW (window));

  muster_tabletop_take (tabletop, window,
                        muster_board_find_tile (muster_tabletop_get_board (tabletop), target)->hit);
}

static void
go_on (GtkWidget *window)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (MUSTER_WINDOW (window));

  muster_tabletop_take (tabletop, window, muster_tabletop_get_board (tabletop)->next);
}

/* A refusal would be quick, and must not pass for the real thing. */
static double
time_entry (void (*act) (GtkWidget *window), MusterWindow *window)
{
  MusterBattle *battle = muster_tabletop_get_battle (muster_window_get_tabletop (window));
  guint before = muster_battle_get_n_entries (battle);
  double work = benchmark_time_work (act, GTK_WIDGET (window));

  g_assert_cmpuint (muster_battle_get_n_entries (battle), ==, before + 1);

  return work;
}

static MusterTabletop *
start_battle (MusterWindow *window)
{
  g_auto (MusterBattleHeader) header = {
    .armies = { test_new_army (LIST, PURCHASES), test_new_army (LIST, PURCHASES) },
  };
  g_autoptr (MusterCommand) begin = muster_command_parse ("next-turn roll=no", NULL);
  g_autoptr (MusterBattleFile) file = NULL;

  g_assert_true (muster_battle_header_begin (&header, header.armies[0]->rules, NULL, NULL));
  file = muster_battle_library_create (
      muster_library_get_battles (muster_window_get_library (window)), &header, NULL);
  g_assert_true (muster_battle_file_do (file, &(MusterRequest){ begin, .force = TRUE }, NULL));
  muster_window_show_battle (window, file);
  benchmark_pause (PAUSE_MS);

  return muster_window_get_tabletop (window);
}

static void
measure (gpointer application)
{
  MusterWindow *window = MUSTER_WINDOW (gtk_application_get_active_window (application));
  MusterTabletop *tabletop = start_battle (window);
  g_autoptr (GArray) hits = benchmark_samples_new ();
  g_autoptr (GArray) nexts = benchmark_samples_new ();

  g_assert_cmpint (muster_tabletop_get_state (tabletop)->n_units[0], ==, N_UNITS);
  for (int i = 0; i < N_HITS; i++)
    {
      target =
          muster_unit_of (MUSTER_SIDE_A + i % MUSTER_N_SIDES, i / MUSTER_N_SIDES % N_STURDY_UNITS);
      benchmark_samples_add (hits, time_entry (take_hit, window));
      muster_tabletop_do (tabletop, GTK_WIDGET (window), "undo", NULL);
    }
  for (int i = 0; i < N_NEXTS; i++)
    benchmark_samples_add (nexts, time_entry (go_on, window));

  benchmark_report ("A hit, median", benchmark_median (hits), 10, "ms");
  benchmark_note ("A hit, 95th percentile", benchmark_percentile (hits, 95), "ms");
  benchmark_report ("Next, median", benchmark_median (nexts), 33, "ms");
  benchmark_note ("Next, 95th percentile", benchmark_percentile (nexts, 95), "ms");
  g_application_quit (application);
}

static void
on_startup (GApplication *application)
{
  g_idle_add_once (measure, application);
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;

  benchmark_init ();
  benchmark_use_desktop_font ();
  application = muster_application_new ();
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_application_run (G_APPLICATION (application), argc, argv);

  return benchmark_finish ();
}
