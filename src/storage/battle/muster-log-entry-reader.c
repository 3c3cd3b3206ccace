#include "core/battle/muster-play.h"
#include "storage/battle/muster-log-entry-json.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-json-cursor.h"

#include <glib/gi18n.h>

#define MAX_ARGUMENTS 100
#define MAX_TIME G_GINT64_CONSTANT (253370764800) /* the year 9999, the last that GLib can show */
#define ANY_NUMBER G_MAXUINT

#define BIT(member) (1U << (member))

enum
{
  KIND,
  TIME,
  TARGET,
  PART,
  COMMAND,
  ARGS,
  FORCED,
  EVENTS,
};

static const MusterTerm members[] = {
  [KIND] = { "kind" },     [TIME] = { "time" },       [TARGET] = { "target" },
  [PART] = { "part" },     [COMMAND] = { "command" }, [ARGS] = { "args" },
  [FORCED] = { "forced" }, [EVENTS] = { "events" },   { NULL },
};

/* The members that each kind of entry has, besides its kind and time. */
static const struct
{
  guint needed;
  guint optional;
} shapes[] = {
  [MUSTER_LOG_ACTION] = { BIT (COMMAND), BIT (ARGS) | BIT (FORCED) | BIT (EVENTS) },
  [MUSTER_LOG_STRIKE] = { BIT (TARGET), BIT (PART) },
  [MUSTER_LOG_RESTORE] = { BIT (TARGET), BIT (PART) },
  [MUSTER_LOG_CORRECT] = { BIT (TARGET) | BIT (COMMAND), BIT (ARGS) | BIT (FORCED) | BIT (EVENTS) },
};

static void
refuse_key (MusterJsonCursor *json)
{
  muster_json_cursor_fail (json, _ ("Muster does not know this key here"));
}

static int
read_term (MusterJsonCursor *json, const MusterTerm *terms)
{
  const char *id = muster_json_cursor_take_string (json);
  int index = muster_terms_find (terms, id);
  g_autofree char *ids = index < 0 ? muster_terms_join_ids (terms) : NULL;

  if (index < 0)
    muster_json_cursor_fail (json, _ ("“%s” is not one of: %s"), id, ids);

  return MAX (index, 0);
}

static void
read_name (MusterJsonCursor *json, MusterCommand *command)
{
  g_free (command->name);
  command->name = g_strdup (muster_json_cursor_take_string (json));
  if (*command->name == '\0')
    muster_json_cursor_fail (json, _ ("this is missing"));
}

static void
read_arguments (MusterJsonCursor *json, MusterCommand *command)
{
  const char *key;

  muster_json_cursor_enter_object (json);
  while ((key = muster_json_cursor_next_key (json, MAX_ARGUMENTS)) != NULL)
    muster_command_set (command, key, muster_json_cursor_take_string (json));
}

static int
read_value (MusterJsonCursor *json, const MusterGame *game, const MusterParam *field)
{
  gboolean may_be_none = field->kind == MUSTER_PARAM_TYPE || field->kind == MUSTER_PARAM_SIDE ||
                         field->kind == MUSTER_PARAM_UNIT;
  g_autoptr (GError) error = NULL;
  int value;

  if (may_be_none && muster_json_cursor_take_null (json))
    return 0;
  if (field->flags & MUSTER_PARAM_UNKNOWABLE && muster_json_cursor_take_null (json))
    return MUSTER_UNKNOWN;
  if (field->kind == MUSTER_PARAM_NUMBER)
    return (int) muster_json_cursor_take_int (json, field->min, field->max);
  if (field->kind == MUSTER_PARAM_FLAG)
    return muster_json_cursor_take_flag (json);

  if (!muster_param_parse (field, game, muster_json_cursor_take_string (json), &value, &error))
    muster_json_cursor_fail (json, "%s", error->message);

  return value;
}

static void
read_rule (MusterJsonCursor *json, const MusterGame *game, const char *id, MusterChange *change)
{
  const MusterRule *rule = muster_rule_book_lookup (muster_catalogue_get_rules (game), id);

  if (rule == NULL)
    muster_json_cursor_fail (json, _ ("Muster has no rule value “%s”"), id);
  else if (change->adds)
    muster_json_cursor_fail (json, _ ("this can be set, but not added to"));
  else
    {
      change->field = rule->index;
      if (muster_json_cursor_take_null (json))
        change->value = MUSTER_UNKNOWN;
      else if (rule->choices != NULL)
        change->value = read_term (json, rule->choices);
      else
        change->value = (int) muster_json_cursor_take_int (json, rule->min, rule->max);
    }
}

static void
read_field (MusterJsonCursor *json, const MusterGame *game, const char *id, MusterChange *change)
{
  MusterSubjectKind kind = muster_subject_get_kind (change->subject);
  const MusterParam *field;

  change->field = (guint) muster_fields_find (game, kind, id);
  field = muster_fields_get (game, kind, change->field);
  if (field == NULL)
    refuse_key (json);
  else if (field->flags & MUSTER_PARAM_DERIVED)
    muster_json_cursor_fail (json, _ ("this follows from other figures, and is never stored"));
  else if (!change->adds)
    change->value = read_value (json, game, field);
  else if (field->kind == MUSTER_PARAM_NUMBER)
    change->value = (int) muster_json_cursor_take_int (json, -G_MAXINT, G_MAXINT);
  else
    muster_json_cursor_fail (json, _ ("this can be set, but not added to"));
}

static void
read_changes (MusterJsonCursor *json, const MusterGame *game, gboolean adds, GArray *changes)
{
  const char *id;

  muster_json_cursor_enter_object (json);
  while ((id = muster_json_cursor_next_key (json, ANY_NUMBER)) != NULL)
    {
      MusterChange change = { muster_subject_parse (id), .adds = adds };

      if (change.subject == MUSTER_NOBODY)
        refuse_key (json);

      muster_json_cursor_enter_object (json);
      while ((id = muster_json_cursor_next_key (json, ANY_NUMBER)) != NULL)
        {
          if (change.subject == MUSTER_THE_RULES)
            read_rule (json, game, id, &change);
          else
            read_field (json, game, id, &change);
          g_array_append_val (changes, change);
        }
    }
}

static void
read_event (MusterJsonCursor *json, const MusterGame *game, MusterLogEvent *event)
{
  const char *key;

  muster_json_cursor_enter_object (json);
  while ((key = muster_json_cursor_next_key (json, ANY_NUMBER)) != NULL)
    if (g_str_equal (key, "event"))
      read_name (json, event->what);
    else if (g_str_equal (key, "args"))
      read_arguments (json, event->what);
    else if (g_str_equal (key, "set") || g_str_equal (key, "add"))
      read_changes (json, game, g_str_equal (key, "add"), event->changes);
    else
      refuse_key (json);

  if (*event->what->name == '\0')
    muster_json_cursor_fail_at (json, "event", _ ("this is missing"));
}

static void
read_events (MusterJsonCursor *json, const MusterGame *game, MusterLogEntry *entry)
{
  muster_json_cursor_enter_array (json);
  while (muster_json_cursor_next_item (json, MUSTER_MAX_EVENTS))
    read_event (json, game, muster_log_entry_add_event (entry, muster_command_new ("")));
}

static void
read_member (MusterJsonCursor *json, const MusterGame *game, int member, MusterLogEntry *entry)
{
  switch (member)
    {
    case KIND:
      entry->kind = (MusterLogKind) read_term (json, muster_log_kinds);
      break;
    case TIME:
      entry->time = muster_json_cursor_take_int (json, 0, MAX_TIME);
      break;
    case TARGET:
      entry->target = (guint) muster_json_cursor_take_int (json, 1, G_MAXINT);
      break;
    case PART:
      entry->part = (guint) muster_json_cursor_take_int (json, 1, MUSTER_MAX_EVENTS);
      break;
    case COMMAND:
      read_name (json, entry->command);
      break;
    case ARGS:
      read_arguments (json, entry->command);
      break;
    case FORCED:
      entry->forced = muster_json_cursor_take_flag (json);
      break;
    default:
      read_events (json, game, entry);
    }
}

static void
check_shape (MusterJsonCursor *json, MusterLogKind kind, guint given)
{
  guint needed = BIT (KIND) | BIT (TIME) | shapes[kind].needed;

  for (int member = 0; members[member].id != NULL; member++)
    if (needed & ~given & BIT (member))
      muster_json_cursor_fail_at (json, members[member].id, _ ("this is missing"));
    else if (given & ~(needed | shapes[kind].optional) & BIT (member))
      muster_json_cursor_fail_at (json, members[member].id,
                                  _ ("this has no place in this kind of entry"));
}

MusterLogEntry *
muster_log_entry_read (char *text, const char *name, const MusterGame *game, GError **error)
{
  g_autoptr (MusterLogEntry) entry = muster_log_entry_new (MUSTER_LOG_ACTION);
  MusterJsonCursor json;
  const char *key;
  guint given = 0;

  entry->command = muster_command_new ("");
  muster_json_cursor_begin (&json, text, name);
  muster_json_cursor_enter_object (&json);
  while ((key = muster_json_cursor_next_key (&json, ANY_NUMBER)) != NULL)
    {
      int member = muster_terms_find (members, key);

      if (member < 0 || given & BIT (member))
        {
          refuse_key (&json);
          break;
        }
      read_member (&json, game, member, entry);
      given |= BIT (member);
    }

  check_shape (&json, entry->kind, given);
  if (!(given & BIT (COMMAND)))
    g_clear_pointer (&entry->command, muster_command_free);

  return muster_json_cursor_end (&json, error) ? g_steal_pointer (&entry) : NULL;
}
