#include "core/battle/muster-move.h"

#include "core/battle/muster-common-actions.h"
#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static void
free_answer (gpointer data)
{
  MusterReply *answer = data;

  g_free (answer->label);
  muster_command_free (answer->command);
  g_free (answer);
}

static const MusterParam *
get_params (const MusterMove *self)
{
  return (const MusterParam *) (gconstpointer) self->params->data;
}

static void
check_units (MusterMove *self, const MusterParam *param, int value)
{
  MusterUnits units = { 0 };

  if (param->kind == MUSTER_PARAM_UNITS)
    units = muster_param_to_units (value);
  else if (param->kind == MUSTER_PARAM_UNIT && value != 0)
    muster_units_add (&units, value - 1);

  for (guint i = 0; i < units.len; i++)
    if (!muster_state_has_unit (self->state, units.at[i]))
      muster_move_fail (self, MUSTER_ERROR_NOT_FOUND, _ ("%s: this battle has no unit “%s”"),
                        param->id, muster_subject_get_id (units.at[i]));
}

static void
check_argument (MusterMove *self, const char *key, const char *text)
{
  const MusterParam *param = muster_params_lookup (get_params (self), key);
  g_autofree char *keys = param == NULL ? muster_params_join_ids (get_params (self)) : NULL;
  g_autoptr (GError) error = NULL;
  int value;

  if (param == NULL && *keys == '\0')
    muster_move_fail (self, MUSTER_ERROR_INVALID, _ ("“%s” takes no “%s”"), self->command->name,
                      key);
  else if (param == NULL)
    muster_move_fail (self, MUSTER_ERROR_INVALID, _ ("“%s” takes no “%s”, only: %s"),
                      self->command->name, key, keys);
  else if (!muster_param_parse (param, self->state->game, text, &value, &error))
    muster_move_fail (self, MUSTER_ERROR_INVALID, "%s: %s", key, error->message);
  else if (param->flags & MUSTER_PARAM_REQUIRED && param->kind >= MUSTER_PARAM_TYPE && value == 0)
    muster_move_fail (self, MUSTER_ERROR_INVALID, _ ("“%s” needs “%s”"), self->command->name, key);
  else
    check_units (self, param, value);
}

static void
check_arguments (MusterMove *self)
{
  gboolean sets_fields = g_str_equal (self->command->name, "set");

  for (guint i = 0; i < self->command->keys->len; i++)
    check_argument (self, self->command->keys->pdata[i], self->command->values->pdata[i]);

  for (const MusterParam *param = get_params (self); param->id != NULL && !sets_fields; param++)
    if (param->flags & MUSTER_PARAM_REQUIRED && !muster_move_has (self, param->id))
      muster_move_fail (self, MUSTER_ERROR_INVALID, _ ("“%s” needs “%s”"), self->command->name,
                        param->id);
}

static void
check_one_result (MusterMove *self)
{
  const char *given = NULL;

  for (const MusterParam *param = get_params (self); param->id != NULL; param++)
    {
      if (!(param->flags & MUSTER_PARAM_RESULT) || !muster_move_has (self, param->id))
        continue;
      if (given != NULL)
        muster_move_fail (self, MUSTER_ERROR_INVALID, _ ("Give “%s” or “%s”, but not both"), given,
                          param->id);
      given = param->id;
    }
}

static void
check_moment (MusterMove *self, const MusterActionKind *action)
{
  const MusterPlay *play = self->state->game->play;
  g_autoptr (GString) phases = g_string_new (NULL);

  if (muster_state_is_over (self->state) && !(action->flags & MUSTER_ACTION_AFTER_END) &&
      (play->goes_on == NULL || !play->goes_on (self->state, action)))
    {
      g_autofree char *status = muster_state_dup_status (self->state);

      muster_move_refuse (self, status, _ ("The battle is over."));
    }

  if (action->phases == 0 ||
      action->phases & MUSTER_PHASE_BIT (muster_state_get_phase (self->state)))
    return;

  for (int i = 0; play->phases[i].id != NULL; i++)
    if (action->phases & MUSTER_PHASE_BIT (i))
      muster_text_join (phases, ", ", _ (play->phases[i].name));
  muster_move_refuse (self, _ ("The turn sequence"), _ ("“%s” belongs to another phase: %s."),
                      _ (action->name), phases->str);
}

static void
add_change (MusterMove *self, MusterChange change)
{
  g_return_if_fail (self->event != NULL);

  muster_log_event_add_change (self->event, change);
}

void
muster_move_init (MusterMove *self,
                  const MusterState *state,
                  const MusterCommand *command,
                  gboolean force,
                  GRand *dice)
{
  *self = (MusterMove){
    .state = muster_state_copy (state),
    .entry = muster_log_entry_new (MUSTER_LOG_ACTION),
    .command = muster_command_copy (command),
    .params = muster_actions_list_params (state, command),
    .force = force,
    .dice = dice,
    .answers = g_ptr_array_new_with_free_func (free_answer),
  };
  self->entry->command = self->command;
}

void
muster_move_clear (MusterMove *self)
{
  g_clear_pointer (&self->state, muster_state_free);
  g_clear_pointer (&self->entry, muster_log_entry_free);
  g_clear_pointer (&self->params, g_array_unref);
  g_clear_pointer (&self->answers, g_ptr_array_unref);
  g_clear_error (&self->error);
}

gboolean
muster_move_run (MusterMove *self)
{
  const MusterActionKind *action = muster_actions_lookup (self->state->game, self->command->name);

  if (action == NULL)
    {
      muster_move_fail (self, MUSTER_ERROR_NOT_FOUND, _ ("%s has no action “%s”"),
                        self->state->game->name, self->command->name);
      return FALSE;
    }

  check_arguments (self);
  check_one_result (self);
  if (self->error == NULL)
    check_moment (self, action);
  if (self->error == NULL && action->run != NULL)
    action->run (self);
  muster_move_settle (self);

  return self->error == NULL;
}

gboolean
muster_move_takes (const MusterMove *self, const char *key)
{
  return muster_params_lookup (get_params (self), key) != NULL;
}

gboolean
muster_move_has (const MusterMove *self, const char *key)
{
  return muster_command_get (self->command, key) != NULL;
}

int
muster_move_get (const MusterMove *self, const char *key)
{
  const MusterParam *param = muster_params_lookup (get_params (self), key);
  const char *text = muster_command_get (self->command, key);
  int value = param != NULL ? param->initial : 0;

  if (param != NULL && text != NULL)
    muster_param_parse (param, self->state->game, text, &value, NULL);

  return value;
}

MusterSubject
muster_move_get_subject (const MusterMove *self, const char *key)
{
  return muster_move_get (self, key) - 1;
}

MusterUnits
muster_move_get_units (const MusterMove *self, const char *key)
{
  return muster_param_to_units (muster_move_get (self, key));
}

MusterCommand *
muster_move_tell (MusterMove *self, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  muster_move_settle (self);
  self->event = muster_log_entry_add_event (self->entry, muster_command_parse (line, NULL));

  return self->event->what;
}

void
muster_move_set (MusterMove *self, MusterSubject subject, guint field, int value)
{
  add_change (self, (MusterChange){ subject, field, FALSE, value });
}

void
muster_move_set_text (MusterMove *self, MusterSubject subject, guint field, const char *text)
{
  const MusterParam *param =
      muster_fields_get (self->state->game, muster_subject_get_kind (subject), field);
  g_autofree char *short_text = muster_text_cut (text != NULL ? text : "", param->max);
  int value;

  muster_param_parse (param, self->state->game, short_text, &value, NULL);
  muster_move_set (self, subject, field, value);
}

void
muster_move_add (MusterMove *self, MusterSubject subject, guint field, int amount)
{
  if (amount != 0)
    add_change (self, (MusterChange){ subject, field, TRUE, amount });
}

void
muster_move_update (MusterMove *self, MusterSubject subject, guint field, int value)
{
  if (muster_state_get (self->state, subject, field) != value)
    muster_move_set (self, subject, field, value);
}

void
muster_move_settle (MusterMove *self)
{
  MusterLogEvent *event = g_steal_pointer (&self->event);

  if (event == NULL)
    return;

  if (event->changes->len == 0 && g_str_equal (event->what->name, MUSTER_LOG_EVENT_UPKEEP))
    g_ptr_array_remove (self->entry->events, event);
  else
    muster_state_apply (self->state, event->changes);
}

void
muster_move_refuse (MusterMove *self, const char *source, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list args;

  va_start (args, format);
  reason = g_strdup_vprintf (format, args);
  va_end (args);

  if (self->force)
    self->entry->forced = TRUE;
  else
    /* Translators: why an action is refused, and the source of that rule. */
    muster_move_fail (self, MUSTER_ERROR_REFUSED, _ ("%s (%s)"), reason, source);
}

void
muster_move_fail (MusterMove *self, int code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (MUSTER_ERROR, code, format, args);
  va_end (args);
}

void
muster_move_add_answer (MusterMove *self, const char *label, const char *key, const char *value)
{
  MusterReply *answer = g_new (MusterReply, 1);

  answer->label = g_strdup (label);
  answer->command = muster_command_copy (self->command);
  muster_command_set (answer->command, key, value);
  g_ptr_array_add (self->answers, answer);
}

int
muster_move_roll (MusterMove *self, int faces)
{
  return self->dice != NULL ? g_rand_int_range (self->dice, 1, faces + 1)
                            : g_random_int_range (1, faces + 1);
}
