#pragma once

#include "core/muster-types.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

/* All output is UTF-8, whatever the locale, and no text reaches the terminal with a control
 * character in it. */

#define MUSTER_CLI_OUTPUT_ENTRY(path)                                                              \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, path, N_ ("The file to write; - is standard output"), \
        N_ ("FILE")                                                                                \
  }

/* Makes a failed write to standard output end in a message and MUSTER_CLI_TROUBLE. */
void muster_cli_output_init (void);

/* Makes all that follows the same in every locale, as JSON has to be. */
void muster_cli_use_english (void);

/* Prints @text, keeping its line breaks and tabs. */
void muster_cli_print (const char *text);

/* These print exactly one line: to standard output, and to standard error. */
void muster_cli_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
void muster_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints “FILE:LINE: message” to standard error, as editors expect it. @line is from 0. */
void muster_cli_tell (const char *file, guint line, const char *message);

/* Prints JSON, with escapes for the control characters that JSON itself lets through. */
void muster_cli_print_json (const char *json, gsize length);

/* The same for an object, on one line. */
void muster_cli_print_object (JsonObject *object);

gboolean muster_cli_is_standard_stream (const char *path);

/* Checks the argument of --output: that there is one, and that it is not the file @input, which
 * may be NULL. */
gboolean muster_cli_check_output (const char *path, const char *input, GError **error);

/* The same for a LIST operand, which is no file if it is an id. */
gboolean muster_cli_check_output_for_list (const char *path, const char *list, GError **error);

/* Writes @contents as they are, to a file or to standard output. Errors name the file. */
gboolean muster_cli_write (const char *path, GBytes *contents, GError **error);

/* The same for an army's file. */
gboolean muster_cli_write_army (const MusterArmyData *army, const char *path, GError **error);
