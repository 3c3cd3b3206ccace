#include "games/impetus/text/muster-impetus-text.h"

#include "core/muster-error.h"
#include "games/impetus/text/muster-impetus-text-row.h"
#include "import/muster-reader.h"

#include <glib/gi18n.h>

char *
muster_impetus_format_list (const MusterList *list)
{
  return g_strconcat (list->name, "\n", NULL);
}

gboolean
muster_impetus_read_text (G_GNUC_UNUSED MusterReading *reading, G_GNUC_UNUSED GError **error)
{
  return FALSE;
}

static char *
find_fault (const char *line,
            const MusterList *list,
            GStringChunk *strings,
            MusterImpetusRowText *row)
{
  if (muster_text_line_is_long (line))
    return g_strdup (_ ("This is too long for a row"));
  if (!muster_impetus_text_parse_row (line, strings, row))
    return muster_impetus_text_explain_line (line);
  if (!row->has_count || row->lacks_move || row->lacks_bonus)
    return muster_impetus_text_explain_line ("");
  if (row->own_type != NULL &&
      (row->profile.type = muster_text_find_own_type (list, row->own_type)) == NULL)
    return g_strdup_printf (_ ("The list has no troop type “%s”"), row->own_type);
  if (row->left_out != NULL)
    return g_strdup_printf (_ ("“%s” is left over: a row has only M, VBU, I and VD"),
                            row->left_out);
  if (row->n_weapons > 1)
    return g_strdup (_ ("Type the row with one weapon, and add the others as its variants"));
  return muster_impetus_text_check_row (row);
}

gboolean
muster_impetus_read_row (const MusterList *list,
                         const char *text,
                         GStringChunk *strings,
                         MusterPatch *patch,
                         GError **error)
{
  g_autofree char *line = g_strstrip (muster_text_to_plain (text));
  MusterImpetusRowText row = { 0 };
  g_autofree char *fault = find_fault (line, list, strings, &row);

  if (fault != NULL)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, fault);
      return FALSE;
    }

  *patch = (MusterPatch){ row.profile, ~(guint) MUSTER_PATCH_COST };
  return TRUE;
}
