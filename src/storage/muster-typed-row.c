#include "storage/muster-typed-row.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

/* Rows are typed as they are published, which is in English. */
#define OR " or "
#define MAX_TRIES 8

/* Returns what stands before the weapon with which @text ends, new; or NULL. */
static char *
dup_stem (const char *text, const char *weapon)
{
  gsize length = strlen (text);
  gsize n_cut = muster_text_is_empty (weapon) ? G_MAXSIZE : strlen (weapon);

  return n_cut < length && g_ascii_strcasecmp (text + length - n_cut, weapon) == 0
             ? g_strndup (text, length - n_cut)
             : NULL;
}

static gboolean
add_variants (const MusterList *list,
              const char *stem,
              const char *weapons,
              GStringChunk *strings,
              JsonObject *row)
{
  g_auto (GStrv) each = g_strsplit (weapons, OR, -1);

  for (char **weapon = each; *weapon != NULL; weapon++)
    {
      g_autofree char *line = g_strconcat (stem, *weapon, NULL);
      g_autofree char *id = muster_list_json_make_id ("variant");
      g_autofree char *text = NULL;
      MusterPatch patch = { 0 };
      JsonObject *variant;

      if (!list->game->read_row (list, line, strings, &patch, NULL) ||
          muster_text_is_empty (patch.values.weapon))
        return FALSE;

      text = muster_variant_describe_weapon (patch.values.weapon);
      variant = muster_json_add_item (row, "variants", id);
      json_object_set_string_member (variant, "text", text);
      json_object_set_string_member (variant, "weapon", patch.values.weapon);
    }

  return TRUE;
}

/* An “or” may also be part of the name, so each is tried in turn. */
static gboolean
read_with_weapons (const MusterList *list,
                   const char *text,
                   GStringChunk *strings,
                   MusterPatch *patch,
                   JsonObject *row)
{
  const char *cut = strstr (text, OR);

  for (guint i = 0; cut != NULL && i < MAX_TRIES; i++, cut = strstr (cut + 1, OR))
    {
      g_autofree char *head = g_strndup (text, cut - text);
      g_autofree char *stem = list->game->read_row (list, head, strings, patch, NULL)
                                  ? dup_stem (head, patch->values.weapon)
                                  : NULL;

      if (stem == NULL)
        continue;

      muster_list_json_set_row (row, list->game, patch);
      return add_variants (list, stem, cut + strlen (OR), strings, row);
    }

  return FALSE;
}

gboolean
muster_typed_row_read (const MusterList *list,
                       const char *text,
                       GStringChunk *strings,
                       MusterPatch *patch,
                       JsonObject *row,
                       GError **error)
{
  g_autoptr (GError) refusal = NULL;

  if (list->game->read_row (list, text, strings, patch, &refusal))
    muster_list_json_set_row (row, list->game, patch);
  else if (!read_with_weapons (list, text, strings, patch, row))
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }

  return TRUE;
}

char *
muster_variant_describe_weapon (const char *weapon)
{
  g_autofree char *words = g_strdup (weapon);

  *words = g_ascii_tolower (*words);

  /* Translators: %s is a weapon. */
  return g_strdup_printf (_ ("With %s"), words);
}
