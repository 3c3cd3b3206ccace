#include "cli/muster-cli-sheet.h"

#include "cli/muster-cli-input.h"
#include "print/muster-pdf-writer.h"
#include "print/muster-text-writer.h"

#include <unistd.h>

typedef enum
{
  FORMAT_PDF,
  FORMAT_TEXT,
} Format;

static const MusterTerm formats[] = {
  [FORMAT_PDF] = { "pdf" },
  [FORMAT_TEXT] = { "text" },
  { NULL },
};

static gboolean
write_text (const MusterSheet *sheet, const char *output, GError **error)
{
  g_autofree char *text = muster_sheet_to_text (sheet);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  if (!muster_cli_is_standard_stream (output))
    return muster_cli_write (output, contents, error);

  muster_cli_print (text);
  return TRUE;
}

static gboolean
write_pdf (const MusterSheet *sheet, MusterPaper paper, const char *output, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (muster_cli_is_standard_stream (output) && isatty (STDOUT_FILENO))
    return muster_cli_fail (error, _ ("A PDF is not written to a terminal. Name a file with -o."));

  contents = muster_sheet_to_pdf (sheet, paper, error);
  return contents != NULL && muster_cli_write (output, contents, error);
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
    muster_cli_fail (error, _ ("%s is needed, with one of: %s"), option, ids);
  else if (index < 0)
    muster_cli_fail (error, _ ("%s: “%s” is not one of: %s"), option, text, ids);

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
muster_cli_write_sheet (const MusterCliSheetOptions *options,
                        const char *file,
                        MusterCliSheetFunc load,
                        GError **error)
{
  int format = muster_cli_parse_term ("--format", options->format, formats, error);
  int paper = (int) muster_paper_get_default ();
  g_autoptr (MusterSheet) sheet = NULL;

  if (format >= 0 && options->paper != NULL)
    paper = muster_cli_parse_term ("--paper", options->paper, muster_papers, error);
  if (format < 0 || paper < 0 || !muster_cli_check_output (options->output, file, error))
    return FALSE;

  sheet = load (file, error);
  if (sheet == NULL)
    return FALSE;

  return format == FORMAT_PDF ? write_pdf (sheet, (MusterPaper) paper, options->output, error)
                              : write_text (sheet, options->output, error);
}
