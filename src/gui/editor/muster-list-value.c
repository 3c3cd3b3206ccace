#include "gui/editor/muster-list-value.h"

#include "core/muster-error.h"
#include "core/muster-slot.h"

#include <glib/gi18n.h>

char *
muster_list_value_get (const MusterListValue *self, const MusterList *list)
{
  char *text = self->get (self, list);

  return text != NULL ? text : g_strdup ("");
}

static char *
name_step (const MusterListValue *self, const MusterList *list)
{
  const MusterSlot *slot =
      self->slot_id != NULL ? muster_list_find_slot (list, self->slot_id) : NULL;
  g_autofree char *row = slot != NULL ? muster_slot_dup_label (slot) : NULL;

  if (row == NULL)
    return g_strdup_printf (_ ("Change “%s”"), self->name);
  /* Translators: a field, such as “Cost”, and a row of an army list. */
  return g_strdup_printf (_ ("Change “%s” of %s"), self->name, row);
}

gboolean
muster_list_value_set (const MusterListValue *self,
                       MusterListDraft *draft,
                       const char *text,
                       GError **error)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *present = muster_list_value_get (self, list);
  g_autofree char *step = NULL;
  g_autoptr (JsonObject) json = NULL;

  if (g_str_equal (trimmed, present))
    return TRUE;

  step = name_step (self, list);
  json = muster_list_draft_begin (draft);

  return self->set (self, list, json, trimmed, error) &&
         muster_list_draft_commit (draft, json, step, error);
}

GArray *
muster_list_value_collect_choices (const MusterListValue *self)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MusterTerm));

  if (self->absent != NULL)
    g_array_append_vals (choices, &(MusterTerm){ "", self->absent }, 1);
  for (const MusterTerm *term = self->choices; term != NULL && term->id != NULL; term++)
    g_array_append_vals (choices, &(MusterTerm){ term->id, _ (term->name) }, 1);
  for (const MusterType *type = self->types; type != NULL && type->id != NULL; type++)
    {
      g_autofree char *name = g_strdup_printf ("%s · %s", type->id, _ (type->name));

      g_array_append_vals (choices, &(MusterTerm){ type->id, g_intern_string (name) }, 1);
    }

  return choices;
}

gboolean
muster_value_parse_number (const char *text, int min, int max, int *number, GError **error)
{
  g_autoptr (GString) plain = g_string_new (text);
  gint64 parsed;

  g_string_replace (plain, "−", "-", 0);
  g_string_replace (plain, "+ ", "+", 0);
  if (!g_ascii_string_to_signed (plain->str, 10, min, max, &parsed, NULL))
    return muster_fail (error, _ ("Type a whole number from %d to %d."), min, max);

  *number = (int) parsed;
  return TRUE;
}

gboolean
muster_value_put_words (
    JsonObject *object, const char *key, const char *text, int max_length, GError **error)
{
  if (g_utf8_strlen (text, -1) > max_length)
    return muster_fail (error,
                        ngettext ("This may have %d character at most.",
                                  "This may have %d characters at most.", max_length),
                        max_length);

  muster_json_set_text (object, key, text);
  return TRUE;
}

gboolean
muster_value_put_count (JsonObject *object, const char *key, const char *text, GError **error)
{
  int count = 0;

  if (*text == '\0')
    json_object_remove_member (object, key);
  else if (muster_value_parse_number (text, 0, MUSTER_MAX_COUNT, &count, error))
    json_object_set_int_member (object, key, count);
  else
    return FALSE;

  return TRUE;
}

char *
muster_value_format_number (int number)
{
  return number != MUSTER_UNKNOWN ? g_strdup_printf ("%d", number) : NULL;
}
