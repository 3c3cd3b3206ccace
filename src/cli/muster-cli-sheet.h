#pragma once

#include "cli/muster-cli-output.h"
#include "print/muster-sheet.h"

/* The options of a command that writes a sheet. */
typedef struct
{
  char *output;
  char *format;
  char *paper;
} MusterCliSheetOptions;

#define MUSTER_CLI_FORMAT_ENTRY(format)                                                            \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_FILENAME, format, N_ ("The kind of file"), "pdf|text"             \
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

typedef MusterSheet *(*MusterCliSheetFunc) (const char *file, GError **error);

/* Checks @options, and only then has @load make the sheet of @file, and writes it. */
gboolean muster_cli_write_sheet (const MusterCliSheetOptions *options,
                                 const char *file,
                                 MusterCliSheetFunc load,
                                 GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterCliSheetOptions, muster_cli_sheet_options_clear)
