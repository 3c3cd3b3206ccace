#include "core/battle/muster-command.h"

#include "core/muster-error.h"

#include <glib/gi18n.h>

#define PLAIN_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-+,.:/_"

static gboolean
add_word (MusterCommand *self, const char *word, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (word, -1);
  g_auto (GStrv) parts = g_strsplit (valid, "=", 2);

  if (!g_str_equal (valid, word))
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("“%s” is not UTF-8"), valid);
  else if (g_strv_length (parts) != 2 || *parts[0] == '\0')
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("“%s” should be KEY=VALUE"), word);
  else if (muster_command_get (self, parts[0]) != NULL)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("“%s” is given twice"), parts[0]);
  else
    {
      muster_command_set (self, parts[0], parts[1]);
      return TRUE;
    }

  return FALSE;
}

MusterCommand *
muster_command_new (const char *name)
{
  MusterCommand *self = g_new (MusterCommand, 1);

  self->name = g_utf8_make_valid (name, -1);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  self->values = g_ptr_array_new_with_free_func (g_free);

  return self;
}

MusterCommand *
muster_command_copy (const MusterCommand *self)
{
  MusterCommand *copy = muster_command_new (self->name);

  for (guint i = 0; i < self->keys->len; i++)
    muster_command_set (copy, self->keys->pdata[i], self->values->pdata[i]);

  return copy;
}

void
muster_command_free (MusterCommand *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->keys);
  g_ptr_array_unref (self->values);
  g_free (self);
}

MusterCommand *
muster_command_new_from_words (const char *const *words, GError **error)
{
  g_autoptr (MusterCommand) self = muster_command_new (words[0]);

  for (guint i = 1; words[i] != NULL; i++)
    if (!add_word (self, words[i], error))
      return NULL;

  return g_steal_pointer (&self);
}

MusterCommand *
muster_command_parse (const char *line, GError **error)
{
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (line, NULL, &words, error))
    return NULL;

  return muster_command_new_from_words ((const char *const *) words, error);
}

char *
muster_command_to_line (const MusterCommand *self)
{
  GString *line = g_string_new (self->name);

  for (guint i = 0; i < self->keys->len; i++)
    {
      const char *value = self->values->pdata[i];
      g_autofree char *quoted =
          value[strspn (value, PLAIN_CHARACTERS)] != '\0' ? g_shell_quote (value) : NULL;

      g_string_append_printf (line, " %s=%s", (const char *) self->keys->pdata[i],
                              quoted != NULL ? quoted : value);
    }

  return g_string_free (line, FALSE);
}

const char *
muster_command_get (const MusterCommand *self, const char *key)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->keys, key, g_str_equal, &index))
    return NULL;

  return self->values->pdata[index];
}

void
muster_command_set (MusterCommand *self, const char *key, const char *value)
{
  g_autofree char *new_key = g_strdup (key);
  char *new_value = g_strdup (value);
  guint index = self->keys->len;

  if (g_ptr_array_find_with_equal_func (self->keys, key, g_str_equal, &index))
    {
      g_ptr_array_remove_index (self->keys, index);
      g_ptr_array_remove_index (self->values, index);
    }
  if (new_value != NULL)
    {
      g_ptr_array_insert (self->keys, (int) index, g_steal_pointer (&new_key));
      g_ptr_array_insert (self->values, (int) index, new_value);
    }
}

void
muster_command_set_number (MusterCommand *self, const char *key, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  muster_command_set (self, key, text);
}
