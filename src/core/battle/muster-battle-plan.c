#include "core/battle/muster-battle.h"

#include "core/battle/muster-common-actions.h"
#include "core/battle/muster-log.h"
#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static MusterLogEntry *
run (const MusterState *state, const MusterCommand *command, MusterRequest *request, GError **error)
{
  g_auto (MusterMove) move = { 0 };

  muster_move_init (&move, state, command, request->force, request->dice);
  if (muster_move_run (&move))
    return g_steal_pointer (&move.entry);

  if (move.error->code == MUSTER_ERROR_QUESTION)
    request->answers = g_steal_pointer (&move.answers);
  g_propagate_error (error, g_steal_pointer (&move.error));

  return NULL;
}

/* Reads “12”, or “12.2” for one of that entry's events. */
static gboolean
read_target (MusterBattle *self,
             const MusterCommand *command,
             MusterLogEntry *entry,
             GError **error)
{
  const char *text = muster_command_get (command, "entry");
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", ".", 2);
  guint64 number;
  guint64 part = 0;

  if (parts[0] == NULL || !g_ascii_string_to_unsigned (parts[0], 10, 1, G_MAXINT, &number, NULL) ||
      (parts[1] != NULL && !g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXINT, &part, NULL)))
    {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                   _ ("entry: this should be a number from the log, as in 12 or 12.2"));
      return FALSE;
    }

  entry->target = (guint) number;
  entry->part = (guint) part;
  if (muster_battle_check_entry (self, entry, NULL))
    return TRUE;

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _ ("entry: the log has no entry %s"),
               text);
  return FALSE;
}

static gboolean
check_strike (MusterBattle *self, const MusterLogEntry *entry, GError **error)
{
  const MusterLogEntry *target = muster_battle_get_standing_entry (self, entry->target);
  gboolean strikes = entry->kind == MUSTER_LOG_STRIKE;

  for (guint part = 1; part <= target->events->len; part++)
    if ((entry->part == 0 || entry->part == part) &&
        muster_log_can_strike (muster_battle_get_header (self)->game,
                               target->events->pdata[part - 1]) &&
        muster_battle_is_struck (self, entry->target, part) != strikes)
      return TRUE;

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE,
                       strikes ? _ ("That entry has nothing left that can be struck out.")
                               : _ ("That entry is not struck out."));
  return FALSE;
}

/* Gives @command the arguments of @changes but “entry”. An empty one is taken away. */
static void
overlay (MusterCommand *command, const MusterCommand *changes)
{
  for (guint i = 0; i < changes->keys->len; i++)
    {
      const char *value = changes->values->pdata[i];

      if (!g_str_equal (changes->keys->pdata[i], "entry"))
        muster_command_set (command, changes->keys->pdata[i], *value != '\0' ? value : NULL);
    }
}

/* A result given anew replaces the old one, in whichever way that was given. */
static void
drop_old_result (const MusterState *state, MusterCommand *command, const MusterCommand *changes)
{
  const MusterParam *params = muster_actions_lookup (state->game, command->name)->params;
  gboolean is_given = FALSE;

  for (const MusterParam *param = params; param->id != NULL; param++)
    is_given |= param->flags & MUSTER_PARAM_RESULT &&
                !muster_text_is_empty (muster_command_get (changes, param->id));
  for (const MusterParam *param = params; is_given && param->id != NULL; param++)
    if (param->flags & MUSTER_PARAM_RESULT)
      muster_command_set (command, param->id, NULL);
}

static gboolean
has_result (const MusterState *state, const MusterCommand *command)
{
  const MusterParam *param = muster_actions_lookup (state->game, command->name)->params;

  for (; param->id != NULL; param++)
    if (param->flags & MUSTER_PARAM_RESULT && muster_command_get (command, param->id) != NULL)
      return TRUE;

  return FALSE;
}

/* An action that is given no result rolls for one, which would rewrite what the players saw. */
static gboolean
check_correction (const MusterState *state,
                  const MusterCommand *command,
                  const MusterLogEntry *entry,
                  GError **error)
{
  if (!muster_log_can_correct (state->game, entry))
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE,
                 _ ("A correction cannot move the battle on."));
  else if (has_result (state, entry->command) && !has_result (state, command))
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Give the result or the dice. Muster does not roll for a correction."));
  else
    return TRUE;

  return FALSE;
}

/* An answer to a question about the old action has to come back as a correction. */
static void
redirect_answers (MusterRequest *request)
{
  for (guint i = 0; request->answers != NULL && i < request->answers->len; i++)
    {
      MusterReply *answer = request->answers->pdata[i];
      MusterCommand *command = muster_command_copy (request->command);

      overlay (command, answer->command);
      muster_command_free (answer->command);
      answer->command = command;
    }
}

/* Works the old action out again, with other arguments, as things stood then. */
static MusterLogEntry *
plan_correction (MusterBattle *self, guint number, MusterRequest *request, GError **error)
{
  const MusterLogEntry *old = muster_battle_get_standing_entry (self, number);
  g_autoptr (MusterState) state = muster_battle_replay (self, number, NULL, NULL);
  g_autoptr (MusterCommand) command = muster_command_copy (old->command);
  MusterLogEntry *entry;

  if (!muster_log_can_correct (state->game, old))
    {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE,
                   _ ("That entry cannot be corrected."));
      return NULL;
    }

  drop_old_result (state, command, request->command);
  overlay (command, request->command);
  request->force |= old->forced;
  entry = run (state, command, request, error);
  redirect_answers (request);
  if (entry != NULL && !check_correction (state, command, entry, error))
    g_clear_pointer (&entry, muster_log_entry_free);
  if (entry != NULL)
    {
      entry->kind = MUSTER_LOG_CORRECT;
      entry->target = number;
    }

  return entry;
}

MusterLogEntry *
muster_battle_plan (MusterBattle *self, MusterRequest *request, GError **error)
{
  const MusterCommand *command = request->command;
  int kind = muster_terms_find (muster_log_kinds, command->name);
  g_autoptr (MusterLogEntry) checked = NULL;
  g_autoptr (MusterLogEntry) entry = NULL;

  if (kind <= MUSTER_LOG_ACTION)
    return run (muster_battle_get_state (self), command, request, error);

  entry = muster_log_entry_new (kind);
  if (kind == MUSTER_LOG_CORRECT)
    return read_target (self, command, entry, error)
               ? plan_correction (self, entry->target, request, error)
               : NULL;

  checked = run (muster_battle_get_state (self), command, request, error);
  if (checked == NULL)
    return NULL;
  if (kind == MUSTER_LOG_UNDO || kind == MUSTER_LOG_REDO)
    return muster_battle_check_entry (self, entry, error) ? g_steal_pointer (&entry) : NULL;

  return read_target (self, command, entry, error) && check_strike (self, entry, error)
             ? g_steal_pointer (&entry)
             : NULL;
}
