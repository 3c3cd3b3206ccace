#include "cli/muster-cli-battle.h"

#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-common-actions.h"
#include "core/muster-error.h"
#include "storage/muster-army-file.h"

#include <glib/gi18n.h>

static gboolean
is_on_offer (MusterBattle *battle, const MusterActionKind *action)
{
  const MusterState *state = muster_battle_get_state (battle);
  int kind = muster_terms_find (muster_log_kinds, action->id);

  if (kind == MUSTER_LOG_REDO)
    return muster_battle_get_redo_entry (battle) != 0;
  if (kind > MUSTER_LOG_ACTION)
    return muster_battle_get_undo_entry (battle) != 0;
  if (g_str_equal (action->id, "reopen"))
    return muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_ENDING) != MUSTER_ENDING_NONE;
  if (action->phases != 0 && !(action->phases & MUSTER_PHASE_BIT (muster_state_get_phase (state))))
    return FALSE;

  return !muster_state_is_over (state) || action->flags & MUSTER_ACTION_AFTER_END ||
         (state->game->play->goes_on != NULL && state->game->play->goes_on (state, action));
}

/* @key, which may be NULL, picks one of the action's forms. */
static void
add_form (GArray *forms, const MusterState *state, const MusterActionKind *action, const char *key)
{
  g_autoptr (MusterCommand) command = muster_command_new (action->id);
  MusterCliForm form = { action };

  if (key != NULL)
    muster_command_set (command, key, "");
  form.params = muster_actions_list_params (state, command);

  /* No field has to be set, whatever must be given when a unit is made. */
  for (guint i = 1; key != NULL && i < form.params->len; i++)
    g_array_index (form.params, MusterParam, i).flags &= ~MUSTER_PARAM_REQUIRED;
  g_array_append_val (forms, form);
}

static void
clear_form (gpointer form)
{
  g_array_unref (((MusterCliForm *) form)->params);
}

static MusterCliStatus
run (char **args, GError **error)
{
  static const MusterCliCommand *const commands[] = {
    &muster_cli_battle_new,    &muster_cli_battle_show,
    &muster_cli_battle_weigh,  &muster_cli_battle_do,
    &muster_cli_battle_log,    &muster_cli_battle_report,
    &muster_cli_battle_replay, NULL,
  };

  return muster_cli_run_subcommand (commands, args, error);
}

MusterBattleFile *
muster_cli_open_battle (const char *path, GError **error)
{
  MusterBattleFile *file = muster_battle_file_open (path, error);
  g_autoptr (MusterArmyData) army = NULL;

  if (file == NULL && (army = muster_army_file_load (path, NULL)) != NULL)
    {
      g_clear_error (error);
      muster_fail (error, _ ("%s: This is an army’s file. “battle new” starts a battle with it."),
                   path);
    }
  if (file != NULL && muster_battle_file_get_warning (file) != NULL)
    /* Translators: a file's name, and a whole sentence about it. */
    muster_cli_warn (_ ("Warning: %s: %s"), path, muster_battle_file_get_warning (file));

  return file;
}

GArray *
muster_cli_list_forms (MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (GPtrArray) actions = muster_actions_list (state->game);
  GArray *forms = g_array_new (FALSE, FALSE, sizeof (MusterCliForm));

  g_array_set_clear_func (forms, clear_form);
  for (guint i = 0; i < actions->len; i++)
    {
      const MusterActionKind *action = actions->pdata[i];

      if (g_str_equal (action->id, "set"))
        {
          add_form (forms, state, action, "unit");
          add_form (forms, state, action, "side");
        }
      if (is_on_offer (battle, action))
        add_form (forms, state, action, NULL);
    }

  return forms;
}

GPtrArray *
muster_cli_list_notices (const MusterBoard *board)
{
  GPtrArray *notices = g_ptr_array_copy (board->notices, NULL, NULL);

  for (guint i = 0; i < board->panel.rows->len; i++)
    if (((const MusterOfferRow *) board->panel.rows->pdata[i])->is_fault)
      g_ptr_array_add (notices, board->panel.rows->pdata[i]);

  return notices;
}

void
muster_cli_print_rows (const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const MusterOfferRow *row = rows->pdata[i];

      if (row->text != NULL)
        muster_cli_print_line ("%s", row->text);
    }
}

const MusterCliCommand muster_cli_battle = {
  .name = "battle",
  .summary = N_ ("Start, show and play a battle"),
  .run = run,
};
