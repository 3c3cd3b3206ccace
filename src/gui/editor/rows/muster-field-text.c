#include "gui/editor/rows/muster-field-text.h"

#include "core/muster-error.h"
#include "gui/editor/muster-list-value.h"

#include <glib/gi18n.h>

/* Takes any punctuation between the figures, and none if each is one digit. */
static gboolean
parse_numbers (const MusterField *field, const char *text, int *numbers, GError **error)
{
  gboolean is_packed = strlen (text) == field->length;
  g_auto (GStrv) parts = g_regex_split_simple (is_packed ? "" : "[][(){}/,;.\\s]+", text, 0, 0);
  gboolean is_good = TRUE;
  guint n_found = 0;

  for (char **part = parts; *part != NULL && is_good; part++)
    if (**part != '\0')
      is_good = n_found < field->length && muster_value_parse_number (*part, field->min, field->max,
                                                                      &numbers[n_found++], NULL);

  return (is_good && n_found == field->length) ||
         muster_fail (error,
                      ngettext ("Type %u number from %d to %d.", "Type %u numbers from %d to %d.",
                                field->length),
                      field->length, field->min, field->max);
}

static gboolean
parse_choice (const MusterField *field, const char *text, int *number, GError **error)
{
  g_autofree char *ids = muster_terms_join_ids (field->choices);

  for (int i = 0; field->choices[i].id != NULL; i++)
    if (g_ascii_strcasecmp (text, field->choices[i].id) == 0 ||
        g_ascii_strcasecmp (text, _ (field->choices[i].name)) == 0)
      *number = i + 1;

  return *number > 0 || muster_fail (error, _ ("Leave it empty, or type one of: %s"), ids);
}

const MusterColumn *
muster_game_find_column (const MusterGame *game, const char *id)
{
  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    if (g_str_equal (column->id, id))
      return column;

  return NULL;
}

/* A field without a column borrows the notation of one that has the same shape. */
char *
muster_field_format_numbers (const MusterGame *game, const MusterField *field, const int *numbers)
{
  GString *text;

  for (const MusterField *like = game->fields; like->id != NULL; like++)
    if (like->kind == field->kind && like->length == field->length && like->min == field->min &&
        muster_game_find_column (game, like->id) != NULL &&
        (like == field || muster_game_find_column (game, field->id) == NULL))
      {
        MusterProfile profile = { 0 };

        memcpy (&profile.stats[like->stat], numbers, MAX (field->length, 1) * sizeof (int));
        return muster_game_find_column (game, like->id)->format (&profile);
      }

  text = g_string_new (NULL);
  for (guint i = 0; i < MAX (field->length, 1); i++)
    g_string_append_printf (text, i == 0 ? "%d" : " %d", numbers[i]);

  return g_string_free (text, FALSE);
}

gboolean
muster_field_parse (const MusterField *field, const char *text, int *stats, GError **error)
{
  if (*text == '\0' && !field->required)
    return TRUE;
  if (field->kind == MUSTER_FIELD_CHOICE)
    return parse_choice (field, text, stats, error);
  if (field->length > 0)
    return parse_numbers (field, text, stats, error);
  if (field->kind == MUSTER_FIELD_NUMBER)
    return muster_value_parse_number (text, field->min, field->max, stats, error);

  *stats = TRUE;
  return TRUE;
}
