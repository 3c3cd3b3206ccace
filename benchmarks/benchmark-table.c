/* The work for a hit, for choosing a fight and for “Next”, on each game's largest table: the
 * handler, which writes any entry, and the frame that follows. */

#include "benchmark-app.h"
#include "benchmark.h"
#include "storage/muster-catalogue.h"
#include "support.h"

#define N_TAPS 120
#define N_STURDY_UNITS 8 /* the first of each side, which are in view and outlive a hit */
#define PAUSE_MS 500
#define THIRTY_NORMANS "'b1': 6, 'b2': 6, 'b3': 2, 'b4': 4, 'b5': 2, 'b7': 2, 'b8': 2"

typedef struct
{
  const char *game;
  const char *list; /* NULL for a battle without armies */
  const char *purchases[MUSTER_N_SIDES];
  const char *opening; /* commands, with semicolons between them, that lead to a fight */
  const char *arrival; /* what brings on one unit of a side, where there is no list */
} Scene;

static const Scene scenes[] = {
  { "armati",
    "armati/normans-933-1066",
    { THIRTY_NORMANS, THIRTY_NORMANS },
    "next-turn roll=no;phase to=melee" },
  { "impetus", "impetus/welsh-1100-1400", { "", "" }, "next;next" },
  { "medieval",
    "medieval/hattin-rearguard-1187",
    { "'side': 'a'", "'side': 'b'" },
    "set tracking=yes;rule id=unit-auxilia-bow-dice value=2" },
  { "acies",
    NULL,
    { NULL },
    "set tracking=yes budget=2000;rule id=activation-points value=yes;next;next",
    "play to=centre kind=infantry cohesion=3" },
};

static MusterSubject target;

static void
take_hit (GtkWidget *window)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (MUSTER_WINDOW (window));

  muster_tabletop_take (tabletop, window,
                        muster_board_find_tile (muster_tabletop_get_board (tabletop), target)->hit);
}

static void
tap_tile (GtkWidget *window)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (MUSTER_WINDOW (window));

  muster_tabletop_take (tabletop, window,
                        muster_board_find_tile (muster_tabletop_get_board (tabletop), target)->tap);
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

static void
give (MusterBattleFile *file, const char *line)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;

  muster_battle_file_do (file, &(MusterRequest){ command, TRUE, dice }, &error);
  g_assert_no_error (error);
}

static void
start_battle (MusterWindow *window, const Scene *scene)
{
  g_auto (MusterBattleHeader) header = { muster_games_lookup (scene->game) };
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (header.game));
  g_auto (GStrv) opening = g_strsplit (scene->opening, ";", -1);
  g_autoptr (MusterBattleFile) file = NULL;

  for (guint i = 0; scene->list != NULL && i < MUSTER_N_SIDES; i++)
    header.armies[i] = test_new_army (scene->list, scene->purchases[i]);
  g_assert_true (muster_battle_header_begin (&header, rules, NULL, NULL));
  file = muster_battle_library_create (
      muster_library_get_battles (muster_window_get_library (window)), &header, NULL);
  for (char **line = opening; *line != NULL; line++)
    give (file, *line);
  for (int i = 0; scene->arrival != NULL && i < MUSTER_N_SIDES * N_STURDY_UNITS; i++)
    {
      g_autofree char *line =
          g_strdup_printf ("%s side=%c", scene->arrival, 'a' + i % MUSTER_N_SIDES);

      give (file, line);
    }

  muster_window_show_battle (window, file);
  benchmark_pause (PAUSE_MS);
}

static void
report (const Scene *scene, const char *what, GArray *samples, double target_ms)
{
  g_autofree char *label = g_strdup_printf ("%s: %s, median", scene->game, what);

  benchmark_report (label, benchmark_median (samples), target_ms, "ms");
  benchmark_note ("The same, 95th percentile", benchmark_percentile (samples, 95), "ms");
}

/* Returns the work for the second tap, which shows the odds. */
static double
time_fight (MusterWindow *window, int index)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (window);
  double work = 0;

  muster_tabletop_hold (tabletop, NULL);
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    {
      target = muster_unit_of (side, index);
      work = benchmark_time_work (tap_tile, GTK_WIDGET (window));
    }
  g_assert_nonnull (muster_tabletop_get_board (tabletop)->hand);

  return work;
}

static void
measure_scene (MusterWindow *window, const Scene *scene)
{
  g_autoptr (GArray) hits = benchmark_samples_new ();
  g_autoptr (GArray) fights = benchmark_samples_new ();
  g_autoptr (GArray) nexts = benchmark_samples_new ();

  start_battle (window, scene);
  for (int i = 0; i < N_TAPS; i++)
    {
      target =
          muster_unit_of (MUSTER_SIDE_A + i % MUSTER_N_SIDES, i / MUSTER_N_SIDES % N_STURDY_UNITS);
      benchmark_samples_add (hits, time_entry (take_hit, window));
      muster_tabletop_do (muster_window_get_tabletop (window), GTK_WIDGET (window), "undo", NULL);
    }
  for (int i = 0; i < N_TAPS; i++)
    benchmark_samples_add (fights, time_fight (window, i % N_STURDY_UNITS));
  muster_tabletop_hold (muster_window_get_tabletop (window), NULL);
  for (int i = 0; i < N_TAPS; i++)
    benchmark_samples_add (nexts, time_entry (go_on, window));

  report (scene, "a hit", hits, 10);
  report (scene, "choosing a fight", fights, 33);
  report (scene, "Next", nexts, 33);
}

static void
measure (MusterWindow *window, G_GNUC_UNUSED const char *folder)
{
  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    measure_scene (window, &scenes[i]);
}

int
main (void)
{
  return benchmark_run_app (measure, benchmark_init ());
}
