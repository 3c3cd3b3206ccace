#include "cli/muster-cli-sheet.h"

#include "cli/muster-cli-input.h"
#include "core/muster-error.h"
#include "print/muster-typesetter.h"

#include <unistd.h>

/* Returns the id of the first format with the extension of @path, or NULL. */
static const char *
guess_format (const char *path)
{
  const char *dot = path != NULL ? strrchr (path, '.') : NULL;

  for (const MusterFormat *format = muster_formats; dot != NULL && format->id != NULL; format++)
    if (g_ascii_strcasecmp (dot + 1, format->extension) == 0 ||
        g_ascii_strcasecmp (dot + 1, format->id) == 0)
      return format->id;

  return NULL;
}

static int
parse_format (const MusterCliSheetOptions *options, const char *fallback, GError **error)
{
  const char *id = options->format != NULL ? options->format : guess_format (options->output);
  g_autoptr (GArray) terms = g_array_new (TRUE, TRUE, sizeof (MusterTerm));

  for (const MusterFormat *format = muster_formats; format->id != NULL; format++)
    g_array_append_vals (terms, &(MusterTerm){ format->id }, 1);

  return muster_cli_parse_term ("--format", id != NULL ? id : fallback,
                                &g_array_index (terms, MusterTerm, 0), error);
}

int
muster_cli_parse_term (const char *option,
                       const char *text,
                       const MusterTerm *terms,
                       GError **error)
{
  g_autofree char *id = g_ascii_strdown (text != NULL ? text : "", -1);
  g_autofree char *ids = muster_terms_join_ids (terms);
  int index = muster_terms_find (terms, id);

  if (text == NULL)
    muster_fail (error, _ ("%s is needed, with one of: %s"), option, ids);
  else if (index < 0)
    muster_fail (error, _ ("%s: “%s” is not one of: %s"), option, text, ids);

  return index;
}

void
muster_cli_sheet_options_clear (MusterCliSheetOptions *self)
{
  g_free (self->output);
  g_free (self->format);
  g_free (self->paper);
}

gboolean
muster_cli_sheet_options_parse (const MusterCliSheetOptions *self,
                                const char *fallback,
                                MusterPrintout *printout,
                                GError **error)
{
  int format = parse_format (self, fallback, error);
  int paper = (int) muster_paper_get_default ();

  if (format >= 0 && self->paper != NULL)
    paper = muster_cli_parse_term ("--paper", self->paper, muster_papers, error);
  if (format < 0 || paper < 0 || !muster_cli_check_output (self->output, NULL, error))
    return FALSE;
  if (!muster_formats[format].is_text && muster_cli_is_standard_stream (self->output) &&
      isatty (STDOUT_FILENO))
    return muster_fail (error, _ ("Only text is written to a terminal. Name a file with -o."));

  if (!muster_formats[format].is_text)
    muster_typesetter_warm_up ();

  printout->format = (MusterFormatId) format;
  printout->paper = (MusterPaper) paper;
  return TRUE;
}
