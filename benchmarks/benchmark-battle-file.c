/* Opening a long battle with 30 units a side: reading its file, and working out its state. */

#include "benchmark.h"
#include "storage/battle/muster-battle-file.h"
#include "support.h"

#define LIST "armati/normans-933-1066"
#define PURCHASES "'b1': 6, 'b2': 6, 'b3': 2, 'b4': 4, 'b5': 2, 'b7': 2, 'b8': 2"
#define N_UNITS 30
#define N_SHOTS 6
#define N_MELEES 8
#define N_ROUNDS 21
#define SHORT_LENGTH 1000
#define LONG_LENGTH 10000

typedef struct
{
  MusterBattleFile *file;
  GRand *dice;
  guint length;
} Script;

static guint
count_entries (MusterBattleFile *file)
{
  return muster_battle_get_n_entries (muster_battle_file_get_battle (file));
}

/* An action that is impossible just now makes no entry, and so does not count. */
G_GNUC_PRINTF (2, 3)
static void
play (const Script *script, const char *format, ...)
{
  g_autofree char *line = NULL;
  g_autoptr (MusterCommand) command = NULL;
  MusterRequest request = { .force = TRUE, .dice = script->dice };
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  request.command = command = muster_command_parse (line, NULL);
  if (count_entries (script->file) < script->length)
    muster_battle_file_do (script->file, &request, NULL);
  g_clear_pointer (&request.answers, g_ptr_array_unref);
}

/* The units are mended afterwards, so that no army ever breaks. */
static void
play_turn (const Script *script)
{
  int first = g_rand_int_range (script->dice, 1, N_UNITS - N_MELEES + 2);

  for (int i = first; i < first + N_SHOTS; i++)
    play (script, "shoot target=%c%d", "ab"[i % 2], i);
  for (int i = 0; i < 6; i++)
    play (script, "next");
  for (int i = first; i < first + N_MELEES; i++)
    play (script, "melee unit=a%d vs=b%d", i, i);
  for (int i = 0; i < 3; i++)
    play (script, "next");
  for (int i = first; i < first + N_MELEES; i++)
    for (guint side = 0; side < MUSTER_N_SIDES; side++)
      play (script, "set unit=%c%d hits=0 routed=no", "ab"[side], i);
}

/* Returns the new path of a battle of @length actions. */
static char *
write_battle (const char *folder, guint length)
{
  char *path = g_strdup_printf ("%s/%u.jsonl", folder, length);
  MusterBattleHeader header = {
    .armies = { test_new_army (LIST, PURCHASES), test_new_army (LIST, PURCHASES) },
  };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (MusterBattleFile) file = NULL;
  Script script;

  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  file = muster_battle_file_create (path, &header, NULL);
  script = (Script){ file, dice, length };
  play (&script, "set side=a break_point=99");
  play (&script, "set side=b break_point=99");
  play (&script, "next");
  for (guint turn = 0; turn < length && count_entries (file) < length; turn++)
    play_turn (&script);

  return path;
}

static double
time_opening (const char *path, guint length)
{
  double start = benchmark_now ();
  g_autoptr (MusterBattleFile) file = muster_battle_file_open (path, NULL);
  const MusterState *state = muster_battle_get_state (muster_battle_file_get_battle (file));
  double time = benchmark_now () - start;

  g_assert_cmpuint (count_entries (file), ==, length);
  g_assert_cmpuint (muster_state_list_units (state, MUSTER_NOBODY).len, ==, 2 * N_UNITS);

  return time;
}

int
main (void)
{
  const char *folder = benchmark_init ();
  g_autofree char *short_path = write_battle (folder, SHORT_LENGTH);
  g_autofree char *long_path = write_battle (folder, LONG_LENGTH);
  g_autoptr (GArray) short_times = benchmark_samples_new ();
  g_autoptr (GArray) long_times = benchmark_samples_new ();
  g_autoptr (GArray) ratios = benchmark_samples_new ();

  for (guint i = 0; i < N_ROUNDS; i++)
    {
      double short_time = time_opening (short_path, SHORT_LENGTH);
      double long_time = time_opening (long_path, LONG_LENGTH);

      benchmark_samples_add (short_times, short_time);
      benchmark_samples_add (long_times, long_time);
      benchmark_samples_add (ratios, (long_time / LONG_LENGTH) / (short_time / SHORT_LENGTH));
    }

  benchmark_report ("Opening 1,000 actions", benchmark_median (short_times), 50, "ms");
  benchmark_note ("Opening 10,000 actions", benchmark_median (long_times), "ms");
  benchmark_report ("The time for each action, 10,000 against 1,000", benchmark_median (ratios),
                    1.25, "×");

  return benchmark_finish ();
}
