#pragma once

#include "cli/muster-cli-output.h"
#include "share/muster-printout.h"

/* The options of a command that writes a sheet. */
typedef struct
{
  char *output;
  char *format;
  char *paper;
} MusterCliSheetOptions;

#define MUSTER_CLI_FORMAT_ENTRY(format, choices)                                                   \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_FILENAME, format,                                                 \
        N_ ("The kind of file, in place of what its extension says"), choices                      \
  }

#define MUSTER_CLI_PAPER_ENTRY(paper)                                                              \
  {                                                                                                \
    "paper", 0, 0, G_OPTION_ARG_FILENAME, paper, N_ ("The paper, in place of the locale’s"),       \
        "a4|letter"                                                                                \
  }

void muster_cli_sheet_options_clear (MusterCliSheetOptions *self);

/* Returns the index of @text, which may be NULL, in any case; or -1. */
int muster_cli_parse_term (const char *option,
                           const char *text,
                           const MusterTerm *terms,
                           GError **error);

/* Sets the format and the paper of @printout, and checks the output. @fallback, which may be NULL,
 * is the format where neither the option nor the output's extension names one. */
gboolean muster_cli_sheet_options_parse (const MusterCliSheetOptions *self,
                                         const char *fallback,
                                         MusterPrintout *printout,
                                         GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterCliSheetOptions, muster_cli_sheet_options_clear)
