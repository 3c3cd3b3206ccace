#include "storage/battle/muster-log-entry-json.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-json-writer.h"

static void
write_command (const MusterCommand *command, const char *key, GString *text)
{
  muster_json_append_key (text, key);
  muster_json_append_string (text, command->name);
  if (command->keys->len == 0)
    return;

  g_string_append (text, ", \"args\": {");
  for (guint i = 0; i < command->keys->len; i++)
    {
      muster_json_append_key (text, command->keys->pdata[i]);
      muster_json_append_string (text, command->values->pdata[i]);
    }
  g_string_append_c (text, '}');
}

static void
write_rule (const MusterRule *rule, int value, GString *text)
{
  muster_json_append_key (text, rule->id);
  if (value == MUSTER_UNKNOWN)
    g_string_append (text, "null");
  else if (rule->choices != NULL)
    muster_json_append_string (text, rule->choices[value].id);
  else
    g_string_append_printf (text, "%d", value);
}

static gboolean
is_null (const MusterParam *param, int value)
{
  if (param->kind == MUSTER_PARAM_NUMBER)
    return value == MUSTER_UNKNOWN;

  return value == 0 && (param->kind == MUSTER_PARAM_TYPE || param->kind == MUSTER_PARAM_SIDE ||
                        param->kind == MUSTER_PARAM_UNIT);
}

static void
write_value (const MusterParam *param, const MusterGame *game, int value, GString *text)
{
  g_autofree char *spelling = muster_param_format (param, game, value);

  if (is_null (param, value))
    g_string_append (text, "null");
  else if (param->kind == MUSTER_PARAM_FLAG)
    g_string_append (text, value ? "true" : "false");
  else if (param->kind == MUSTER_PARAM_NUMBER)
    g_string_append (text, spelling);
  else
    muster_json_append_string (text, spelling);
}

static void
write_change (const MusterChange *change, const MusterGame *game, GString *text)
{
  const MusterParam *field =
      muster_fields_get (game, muster_subject_get_kind (change->subject), change->field);

  if (change->subject == MUSTER_THE_RULES)
    {
      write_rule (&muster_catalogue_get_rules (game)->rules[change->field], change->value, text);
      return;
    }

  muster_json_append_key (text, field->id);
  write_value (field, game, change->value, text);
}

static int
compare_subjects (gconstpointer a, gconstpointer b)
{
  return ((const MusterChange *) a)->subject - ((const MusterChange *) b)->subject;
}

/* @changes are in the order of their subjects. */
static void
write_changes (const GArray *changes, gboolean adds, const MusterGame *game, GString *text)
{
  MusterSubject subject = MUSTER_NOBODY;

  for (guint i = 0; i < changes->len; i++)
    {
      const MusterChange *change = &g_array_index (changes, MusterChange, i);

      if (change->adds != adds)
        continue;

      if (subject == MUSTER_NOBODY)
        g_string_append (text, adds ? ", \"add\": {" : ", \"set\": {");
      else if (change->subject != subject)
        g_string_append_c (text, '}');
      if (change->subject != subject)
        {
          subject = change->subject;
          muster_json_append_key (text, muster_subject_get_id (subject));
          g_string_append_c (text, '{');
        }
      write_change (change, game, text);
    }

  if (subject != MUSTER_NOBODY)
    g_string_append (text, "}}");
}

static void
write_event (const MusterLogEvent *event, const MusterGame *game, GString *text)
{
  g_autoptr (GArray) changes = g_array_copy (event->changes);

  g_array_sort (changes, compare_subjects);
  g_string_append_c (text, '{');
  write_command (event->what, "event", text);
  write_changes (changes, FALSE, game, text);
  write_changes (changes, TRUE, game, text);
  g_string_append_c (text, '}');
}

void
muster_log_entry_write (const MusterLogEntry *entry, const MusterGame *game, GString *text)
{
  g_string_append_printf (text, "{\"kind\": \"%s\", \"time\": %" G_GINT64_FORMAT,
                          muster_log_kinds[entry->kind].id, MAX (entry->time, 0));
  if (entry->target > 0)
    g_string_append_printf (text, ", \"target\": %u", entry->target);
  if (entry->part > 0)
    g_string_append_printf (text, ", \"part\": %u", entry->part);
  if (entry->command != NULL)
    write_command (entry->command, "command", text);
  if (entry->forced)
    g_string_append (text, ", \"forced\": true");

  for (guint i = 0; i < entry->events->len; i++)
    {
      g_string_append (text, i == 0 ? ", \"events\": [" : ", ");
      write_event (entry->events->pdata[i], game, text);
    }
  g_string_append (text, entry->events->len > 0 ? "]}" : "}");
}
