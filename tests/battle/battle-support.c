#include "battle/battle-support.h"

#include "core/battle/muster-dice.h"
#include "core/battle/muster-log.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"

MusterArmyData *
battle_load_army (const char *list_file)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", list_file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) list = muster_list_file_load (path, &error);
  g_autoptr (MusterRuleValues) rules = NULL;

  g_assert_no_error (error);
  rules = muster_rule_values_new (muster_catalogue_get_rules (list->game));

  return muster_army_data_new (list, rules);
}

MusterArmyData *
battle_new_test_army (void)
{
  return battle_load_army ("pike-and-shot-list.json");
}

MusterBattle *
battle_new (MusterArmyData *a, MusterArmyData *b)
{
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  g_auto (MusterBattleHeader) header = { .armies = { muster_army_data_ref (a) } };
  g_autoptr (GError) error = NULL;

  if (b != NULL)
    header.armies[1] = muster_army_data_ref (b);
  else
    g_ptr_array_add (settings, muster_command_parse (
                                   "set side=b name=Stranger break_point=3 initiative=4", NULL));
  muster_battle_header_begin (&header, NULL, settings, &error);
  g_assert_no_error (error);

  return muster_battle_new (&header);
}

MusterBattle *
battle_new_test (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();

  return battle_new (army, army);
}

MusterBattle *
battle_new_test_against_stranger (void)
{
  g_autoptr (MusterArmyData) army = battle_new_test_army ();

  return battle_new (army, NULL);
}

gboolean
battle_try (MusterBattle *battle, const char *line, gboolean force, GError **error)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, error);
  g_autoptr (GRand) dice = g_rand_new_with_seed (muster_battle_get_n_entries (battle));
  MusterRequest request = { command, force, dice };
  MusterLogEntry *entry = command != NULL ? muster_battle_plan (battle, &request, error) : NULL;

  g_clear_pointer (&request.answers, g_ptr_array_unref);

  return entry != NULL && muster_battle_append (battle, entry, error);
}

void
battle_do (MusterBattle *battle, const char *lines)
{
  g_auto (GStrv) commands = g_strsplit (lines, ";", -1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; commands[i] != NULL; i++)
    if (!battle_try (battle, commands[i], FALSE, &error))
      g_error ("“%s” failed: %s", commands[i], error->message);
}

void
battle_assert_fails (MusterBattle *battle, const char *line, int code, const char *words)
{
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (GError) error = NULL;

  if (battle_try (battle, line, FALSE, &error))
    g_error ("“%s” was done", line);
  assert_contains (error->message, words);
  g_assert_error (error, MUSTER_ERROR, code);
  g_assert_true (muster_state_equal (before, muster_battle_get_state (battle)));
}

const char *
battle_get (MusterBattle *battle, const char *subject, const char *field)
{
  const MusterState *state = muster_battle_get_state (battle);
  MusterSubject found = muster_subject_parse (subject);
  MusterSubjectKind kind = muster_subject_get_kind (found);
  int index = muster_fields_find (state->game, kind, field);
  g_autofree char *text = NULL;

  g_assert_cmpint (found, !=, MUSTER_NOBODY);
  g_assert_cmpint (index, >=, 0);
  text =
      muster_param_format (muster_fields_get (state->game, kind, index), state->game,
                           kind == MUSTER_SUBJECT_PAIR ? muster_state_get_pair (state, found, index)
                                                       : muster_state_get (state, found, index));

  return g_intern_string (text);
}

int
battle_get_figure (const MusterState *state, MusterSubject subject, const char *field)
{
  int index = muster_fields_find (state->game, muster_subject_get_kind (subject), field);

  g_assert_cmpint (index, >=, 0);

  return muster_state_get (state, subject, (guint) index);
}

char *
battle_dup_log (MusterBattle *battle)
{
  g_autoptr (GArray) lines = muster_log_list_lines (battle);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    if (!g_array_index (lines, MusterLogLine, i).is_struck)
      g_string_append_printf (text, "%s\n", g_array_index (lines, MusterLogLine, i).text);

  return g_string_free (text, FALSE);
}

void
battle_assert_state (MusterBattle *battle, const char *expected, const char *place)
{
  g_auto (GStrv) claims = g_strsplit (expected, " ", -1);

  for (guint i = 0; claims[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit_set (claims[i], ".=", 3);
      const char *value = battle_get (battle, parts[0], parts[1]);

      if (!g_str_equal (value, parts[2]))
        g_error ("%s: expected %s, but it is “%s”", place, claims[i], value);
    }
}

void
battle_assert_refused (MusterBattle *battle, const char *line, const char *rule)
{
  g_autoptr (GError) error = NULL;

  battle_assert_fails (battle, line, MUSTER_ERROR_REFUSED, rule);
  battle_try (battle, line, TRUE, &error);
  g_assert_no_error (error);
  g_assert_true (muster_battle_get_entry (battle, muster_battle_get_n_entries (battle))->forced);
  battle_do (battle, "undo");
}

void
battle_assert_log (MusterBattle *battle, const char *words, gboolean is_there)
{
  g_autofree char *log = battle_dup_log (battle);

  if ((strstr (log, words) != NULL) != is_there)
    g_error ("“%s” %s in: %s", words, is_there ? "is not" : "is", log);
}

MusterBoard *
battle_new_board (MusterBattle *battle, const char *hand)
{
  return muster_board_new (muster_battle_get_state (battle), hand);
}

const MusterFighter *
battle_find_fighter (const MusterBoard *board, const char *id)
{
  for (guint i = 0; i < board->panel.fighters->len; i++)
    {
      const MusterFighter *fighter = board->panel.fighters->pdata[i];

      if (fighter->subject == muster_subject_parse (id))
        return fighter;
    }

  g_error ("%s is not in the panel", id);
}

GPtrArray *
battle_list_prompts (const MusterState *state, MusterPromptScope scope)
{
  return muster_prompts_list (muster_catalogue_get_prompts (state->game), state, scope);
}

MusterPrompt *
battle_find_prompt (const GPtrArray *prompts, const char *id)
{
  for (guint i = 0; i < prompts->len; i++)
    if (g_str_equal (((const MusterPrompt *) prompts->pdata[i])->id, id))
      return prompts->pdata[i];

  return NULL;
}

/* Returns what the log would say of a command, but for its dice, as a new text. */
static char *
foretell (MusterBattle *battle, const char *line)
{
  g_autoptr (MusterCommand) command = muster_command_parse (line, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterLogEntry) entry =
      muster_battle_plan (battle, &(MusterRequest){ command }, &error);
  GString *story = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < entry->events->len; i++)
    {
      const MusterLogEvent *event = entry->events->pdata[i];
      g_autofree char *text = muster_command_to_line (event->what);

      if (!g_str_equal (event->what->name, "dice"))
        g_string_append_printf (story, "%s\n", text);
    }

  return g_string_free (story, FALSE);
}

static GPtrArray *
foretell_every_throw (MusterBattle *battle, const char *command, guint n_dice)
{
  GPtrArray *stories = g_ptr_array_new_with_free_func (g_free);
  guint n_throws = 1;

  for (guint i = 0; i < n_dice; i++)
    n_throws *= MUSTER_D6;
  for (guint number = 0; number < n_throws; number++)
    {
      g_autoptr (GString) line = g_string_new (command);

      for (guint i = 0, digits = number; i < n_dice; i++, digits /= MUSTER_D6)
        g_string_append_printf (line, "%s%u", i == 0 ? " dice=" : ",", digits % MUSTER_D6 + 1);
      g_ptr_array_add (stories, foretell (battle, line->str));
    }

  return stories;
}

static guint
count_ways (MusterBattle *battle, const GPtrArray *stories, const MusterOffer *outcome)
{
  g_autofree char *story = foretell (battle, outcome->command);
  guint ways = 0;

  for (guint i = 0; i < stories->len; i++)
    ways += g_str_equal (stories->pdata[i], story);

  return ways;
}

void
battle_assert_odds (
    MusterBattle *battle, const char *hand, const char *command, guint n_dice, gboolean rerolls)
{
  g_autoptr (GPtrArray) stories = foretell_every_throw (battle, command, n_dice);
  g_autoptr (MusterBoard) board = battle_new_board (battle, hand);
  const GPtrArray *outcomes = board->panel.outcomes;
  guint n_deciding = 0;

  g_assert_cmpuint (outcomes->len, >=, 2);
  for (guint i = 0; i < outcomes->len; i++)
    n_deciding += count_ways (battle, stories, outcomes->pdata[i]);
  g_assert_cmpuint (n_deciding, >, 0);

  for (guint i = 0; i < outcomes->len; i++)
    {
      const MusterOffer *outcome = outcomes->pdata[i];
      double ways = count_ways (battle, stories, outcome);

      g_assert_cmpfloat_with_epsilon (outcome->chance, ways / (rerolls ? n_deciding : stories->len),
                                      1e-9);
    }
}

typedef struct
{
  MusterBattle *(*begin) (void);
  const BattleTest *test;
} Case;

static void
run_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MusterBattle) battle = self->begin ();

  self->test->run (battle);
}

void
battle_add_tests (const char *folder, MusterBattle *(*begin) (void), const BattleTest *tests)
{
  for (const BattleTest *test = tests; test->name != NULL; test++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s", folder, test->name);

      g_test_add_data_func_full (path, g_memdup2 (&(Case){ begin, test }, sizeof (Case)), run_case,
                                 g_free);
    }
}
