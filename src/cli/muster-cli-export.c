#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-verdict.h"
#include "print/muster-pages.h"
#include "print/muster-pdf-writer.h"
#include "print/muster-text-writer.h"
#include "storage/muster-army-file.h"

#include <glib/gi18n.h>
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

static const MusterTerm sheets[] = {
  { "tournament" },
  { NULL },
};

/* Returns the index of @text, which may be NULL, in any case; or -1. */
static int
parse_term (const char *option, const char *text, const MusterTerm *terms, GError **error)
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

static MusterSheet *
load_sheet (const char *file, GError **error)
{
  g_autoptr (MusterArmyData) army = muster_army_file_load (muster_cli_get_input_path (file), error);
  g_autoptr (MusterPlayer) player = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  if (army == NULL)
    return NULL;

  player = muster_cli_load_player ();
  verdict = muster_verdict_new (army, muster_player_get_rules (player, army->list->game));

  return army->list->game->build_sheet (verdict);
}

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

static gboolean
export_army (const char *file,
             const char *format_id,
             const char *paper_id,
             const char *output,
             GError **error)
{
  int format = parse_term ("--format", format_id, formats, error);
  int paper = (int) muster_paper_get_default ();
  g_autoptr (MusterSheet) sheet = NULL;

  if (format >= 0 && paper_id != NULL)
    paper = parse_term ("--paper", paper_id, muster_papers, error);
  if (format < 0 || paper < 0 || !muster_cli_check_output (output, file, error))
    return FALSE;

  sheet = load_sheet (file, error);
  if (sheet == NULL)
    return FALSE;

  return format == FORMAT_PDF ? write_pdf (sheet, (MusterPaper) paper, output, error)
                              : write_text (sheet, output, error);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_autofree char *format = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *output = NULL;
  g_autofree char *sheet = NULL;
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&output),
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, N_ ("The kind of file"), "pdf|text" },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper, N_ ("The paper, in place of the locale’s"),
      "a4|letter" },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet, N_ ("The kind of sheet"), "tournament" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_export, args, entries, NULL, error);

  if (operands == NULL || (sheet != NULL && parse_term ("--sheet", sheet, sheets, error) < 0))
    return MUSTER_CLI_TROUBLE;

  return export_army (operands[0], format, paper, output, error) ? MUSTER_CLI_DONE
                                                                 : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_export = {
  .name = "export",
  .operands = N_ ("ARMY --format FORMAT -o FILE"),
  .summary = N_ ("Write an army’s tournament sheet"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
