#include "battle/battle-support.h"

#include "core/battle/muster-log.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"

MusterArmyData *
battle_new_test_army (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "pike-and-shot-list.json", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) list = muster_list_file_load (path, &error);
  g_autoptr (MusterRuleValues) rules = NULL;

  g_assert_no_error (error);
  rules = muster_rule_values_new (muster_catalogue_get_rules (list->game));

  return muster_army_data_new (list, rules);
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
