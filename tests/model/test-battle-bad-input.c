/* Battles' files as other programs and accidents leave them. */

#include "battle-samples.h"

#include "core/battle/muster-board.h"
#include "core/battle/muster-log.h"
#include "storage/battle/muster-log-entry-json.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

#define N_MUTATIONS 400
#define N_RANDOM_STATES 300

#define ACTION(events) "{'kind': 'action', 'time': 1, 'command': 'x', 'events': [" events "]}"
#define SET(changes) ACTION ("{'event': 'x', 'set': {" changes "}}")
#define ADD(changes) ACTION ("{'event': 'x', 'add': {" changes "}}")

static void
assert_refused (const char *contents, const char *place, const char *cause)
{
  g_autofree char *path = sample_write ("bad.jsonl", contents, -1);
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_battle_file_open (path, &error));
  assert_contains (error->message, "bad.jsonl: ");
  assert_contains (error->message, place);
  assert_contains (error->message, cause);
  sample_assert_file_holds (path, contents);
}

/* Returns the sample's first line and then @line, new. Single quotes stand for double ones. */
static char *
after_header (const char *line)
{
  g_autofree char *sample = sample_read (SAMPLE_BATTLE);
  g_autofree char *quoted = g_strdelimit (g_strdup (line), "'", '"');

  return g_strdup_printf ("%.*s\n%s\n", (int) strcspn (sample, "\n"), sample, quoted);
}

static void
test_entries (void)
{
  static const char *const cases[][2] = {
    { "rubbish", "should begin with “{”" },
    { "{'kind': 'undo', 'time': 1", "the line ends too soon" },
    { "{'kind': 'undo', 'time': 1} {}", "text follows" },
    { "{'kind': '\xFF'}", "not UTF-8" },
    { "{}", "“kind”: this is missing" },
    { "{'kind': 'undo', 'time': 1}", "nothing to undo" },
    { "{'kind': 'redo', 'time': 1}", "nothing to redo" },
    { "{'kind': 'jump', 'time': 1}", "“jump” is not one of" },
    { "{'kind': 'action', 'time': 1}", "“command”: this is missing" },
    { "{'kind': 'undo', 'time': 1e17}", "“time”: this should be a whole number" },
    { "{'kind': 'undo', 'time': 1, 'colour': 1}", "“colour”: Muster does not know" },
    { "{'kind': 'undo', 'time': 1, 'target': 1}", "“target”: this has no place" },
    { "{'kind': 'strike', 'time': 1, 'target': 1}", "no such entry" },
    { "{'kind': 'strike', 'time': 1, 'target': 0}", "“target”" },
    { "{'kind': 'action', 'time': 1, 'command': 'x', 'args': {'n': 1}}", "“args.n”" },
    { ACTION ("1"), "“events[0]”: this should be an object" },
    { ACTION ("{'event': 'x'}, {}"), "“events[1].event”: this is missing" },
    { SET ("'a100': {'hits': 1}"), "“events[0].set.a100”" },
    { SET ("'a1-a2': {}"), "“events[0].set.a1-a2”" },
    { SET ("'a1': {'luck': 1}"), "“events[0].set.a1.luck”" },
    { SET ("'a1': {'hits': 100}"), "from 0 to 99" },
    { SET ("'a1': {'hits': -1}"), "from 0 to 99" },
    { SET ("'a1': {'hits': 1.5}"), "from 0 to 99" },
    { SET ("'a1': {'hits': null}"), "from 0 to 99" },
    { SET ("'a1': {'type': 'TANK'}"), "should be one of" },
    { SET ("'a1': {'type': 3}"), "should be text" },
    { SET ("'a1': {'broken': true}"), "never stored" },
    { SET ("'battle': {'winner': 'a'}"), "never stored" },
    { SET ("'battle': {'phase': 'lunch'}"), "should be one of" },
    { SET ("'battle': {'scoreboard': 1}"), "true or false" },
    { SET ("'rules': {'luck': 1}"), "no rule value “luck”" },
    { SET ("'rules': {'terrain-cost': -1}"), "from 0 to 999" },
    { SET ("'rules': {'bp-rounding': 'sideways'}"), "is not one of" },
    { ADD ("'battle': {'phase': 1}"), "not added to" },
    { ADD ("'a1': {'name': 1}"), "not added to" },
    { ADD ("'rules': {'terrain-cost': 1}"), "not added to" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *contents = after_header (cases[i][0]);

      assert_refused (contents, "Line 2", cases[i][1]);
    }
}

static void
test_too_many_events (void)
{
  g_autoptr (GString) line = g_string_new (ACTION ("{'event': 'x'}"));
  g_autofree char *contents = NULL;

  for (guint i = 0; i < MUSTER_MAX_EVENTS; i++)
    g_string_insert (line, (gssize) (line->len - strlen ("]}")), ", {'event': 'x'}");
  contents = after_header (line->str);
  assert_refused (contents, "Line 2: At “events”", "limit of 999");
}

static void
test_header (void)
{
  static const char *const cases[][3] = {
    { "'muster-battle'", "'muster-army'", "a “muster-battle” file is needed" },
    { "'version': 1", "'version': 2", "needs a newer Muster" },
    { "'game': 'armati'", "'game': 'chess'", "does not know the game" },
    { "'game'", "'colour': 1, 'game'", "“colour”" },
    { "'a': {", "'c': {", "“a”: this is missing" },
    { "'b': null", "'b': 7", "“b”: this should be an object" },
    { "'purchases': {", "'purchases': {'b99': 1, ", "“purchases.b99”" },
    { "'start': {", "'begin': {", "“start”: this is missing" },
    { "'event': 'start'", "'event': 1", "“start.events[0].event”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *contents = sample_edit (SAMPLE_BATTLE, cases[i][0], cases[i][1]);

      assert_refused (contents, "Line 1", cases[i][2]);
    }

  assert_refused ("{\"format\": \"muster-battle\", ", "Line 1", "ends too soon");
  assert_refused ("", "", "is empty");
  assert_refused ("\n \n", "", "is empty");
}

static void
test_not_a_file (void)
{
  g_autofree char *path = sample_write ("pipe.jsonl", "", 0);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (mkfifo (path, 0600));
  g_assert_false (muster_battle_file_sniff (path));
  g_assert_null (muster_battle_file_open (path, &error));
  assert_contains (error->message, "not a file");
}

static void
test_saved_by_an_editor (void)
{
  static const char *const forms[][2] = {
    { "\xEF\xBB\xBF", "\n" }, { "", "\r\n" }, { "\n", "\n\n" }, { "", " \r\n\t\r\n" }
  };
  g_autoptr (MusterBattleFile) clean =
      sample_open_battle (g_test_get_filename (G_TEST_DIST, "data", SAMPLE_BATTLE, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *sample = sample_read (SAMPLE_BATTLE);
      g_autoptr (GString) text = g_string_new (sample);
      g_autofree char *path = NULL;
      g_autoptr (MusterBattleFile) file = NULL;

      g_string_replace (text, "\n", forms[i][1], 0);
      g_string_replace (text, "Æ", "\\u00c6", 0);
      g_string_replace (text, "🎲", "\\ud83c\\udfb2", 0);
      path = sample_write ("edited.jsonl", g_string_prepend (text, forms[i][0])->str, -1);
      file = sample_open_battle (path);
      g_assert_null (muster_battle_file_get_warning (file));
      g_assert_true (
          muster_state_equal (muster_battle_get_state (muster_battle_file_get_battle (file)),
                              muster_battle_get_state (muster_battle_file_get_battle (clean))));
      sample_do (file, "reopen");
      sample_assert_on_disk (file);
    }
}

/* Does with a battle all that the window and the command line would. */
static void
use (MusterBattleFile *file)
{
  MusterBattle *battle = muster_battle_file_get_battle (file);
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (MusterBoard) board = muster_board_new (state, NULL);
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  g_autoptr (MusterCommand) next = muster_command_new ("next-turn");
  MusterRequest request = { next, .force = TRUE };
  g_autoptr (MusterLogEntry) entry = muster_battle_plan (battle, &request, NULL);

  g_clear_pointer (&request.answers, g_ptr_array_unref);
  g_array_unref (muster_log_list_lines (battle));
  for (guint i = 0; i < units.len; i++)
    {
      g_assert_cmpint (muster_state_get (state, units.at[i], MUSTER_UNIT_HITS), >=, 0);
      muster_board_list_unit_offers (board, units.at[i]);
    }
}

static void
test_mutations (void)
{
  static const char bytes[] = "0123456789ab-\"{}[],:\\\n x";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *sample = sample_read (SAMPLE_BATTLE);
  g_autofree char *path = sample_write ("mutant.jsonl", "", 0);
  int first = (int) (strstr (sample, "\"start\"") - sample);
  guint n_read = 0;

  for (guint i = 0; i < N_MUTATIONS; i++)
    {
      g_autofree char *mutant = g_strdup (sample);
      g_autoptr (MusterBattleFile) file = NULL;
      g_autoptr (GError) error = NULL;

      mutant[g_rand_int_range (rand, first, (int) strlen (sample))] =
          bytes[g_rand_int_range (rand, 0, (int) strlen (bytes))];
      sample_overwrite (path, mutant, strlen (mutant));
      file = muster_battle_file_open (path, &error);
      n_read += file != NULL;
      if (file != NULL)
        use (file);
      else
        assert_contains (error->message, "mutant.jsonl: Line ");
    }

  g_assert_cmpuint (n_read, >, 0);
  g_assert_cmpuint (n_read, <, N_MUTATIONS);
}

static int
pick_value (GRand *rand, const MusterState *state, const MusterParam *field)
{
  g_autoptr (GArray) values = muster_state_list_values (state, field);

  if (field->flags & MUSTER_PARAM_UNKNOWABLE && g_rand_boolean (rand))
    return MUSTER_UNKNOWN;
  if (field->kind == MUSTER_PARAM_NUMBER)
    return g_rand_boolean (rand) ? field->max : field->min + g_rand_int_range (rand, 0, 2);
  if (field->kind == MUSTER_PARAM_UNIT)
    return g_rand_int_range (rand, 0, MUSTER_SIDE_A + 1);

  return values != NULL && g_rand_int_range (rand, 0, 4) > 0
             ? g_array_index (values, int, g_rand_int_range (rand, 0, (int) values->len))
             : 0;
}

static void
add_random_change (GRand *rand, const MusterState *state, MusterLogEvent *event)
{
  MusterSubject a = muster_unit_of (MUSTER_SIDE_A, g_rand_int_range (rand, 0, 4));
  MusterSubject b = muster_unit_of (MUSTER_SIDE_B, g_rand_int_range (rand, 0, 4));
  const MusterSubject subjects[] = {
    a, b, MUSTER_SIDE_A - 1, MUSTER_SIDE_A, MUSTER_SIDE_B, MUSTER_THE_BATTLE, muster_pair_of (a, b),
  };
  MusterChange change = { subjects[g_rand_int_range (rand, 0, G_N_ELEMENTS (subjects))] };
  MusterSubjectKind kind = muster_subject_get_kind (change.subject);
  const MusterParam *field;

  change.field = (guint) g_rand_int_range (rand, 0, (int) state->game->play->n_fields[kind]);
  field = muster_fields_get (state->game, kind, change.field);
  change.value = pick_value (rand, state, field);
  if (!(field->flags & MUSTER_PARAM_DERIVED))
    muster_log_event_add_change (event, change);
}

/* A file may hold figures that are each in range, but that no play could lead to. */
static void
test_any_figures (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MusterBattleFile) blank = sample_create_battle ();
  const MusterState *state = muster_battle_get_state (muster_battle_file_get_battle (blank));
  g_autofree char *start = sample_read_path (muster_battle_file_get_path (blank));

  for (guint i = 0; i < N_RANDOM_STATES; i++)
    {
      g_autoptr (MusterLogEntry) entry = muster_log_entry_new (MUSTER_LOG_ACTION);
      MusterLogEvent *event = muster_log_entry_add_event (entry, muster_command_new ("x"));
      g_autoptr (GString) text = g_string_new (start);
      g_autoptr (MusterBattleFile) file = NULL;

      entry->command = muster_command_new ("x");
      for (int j = g_rand_int_range (rand, 1, 200); j > 0; j--)
        add_random_change (rand, state, event);
      muster_log_entry_write (entry, state->game, text);
      sample_overwrite (muster_battle_file_get_path (blank), text->str, text->len);
      file = sample_open_battle (muster_battle_file_get_path (blank));
      g_assert_cmpuint (sample_count_entries (file), ==, 1);
      use (file);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/battle-bad-input/entries", test_entries);
  g_test_add_func ("/battle-bad-input/too-many-events", test_too_many_events);
  g_test_add_func ("/battle-bad-input/header", test_header);
  g_test_add_func ("/battle-bad-input/not-a-file", test_not_a_file);
  g_test_add_func ("/battle-bad-input/saved-by-an-editor", test_saved_by_an_editor);
  g_test_add_func ("/battle-bad-input/mutations", test_mutations);
  g_test_add_func ("/battle-bad-input/any-figures", test_any_figures);

  return g_test_run ();
}
