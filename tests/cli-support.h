#pragma once

#include "support.h"

#include <json-glib/json-glib.h>

/* A finished run of the real muster-cli. */
typedef struct
{
  int status;
  char *out;
  gsize out_length;
  char *err;
} CliRun;

/* Adds a test that runs in an empty folder of its own. @func may take @data as its argument. */
void cli_add_test (const char *path, GCallback func, gconstpointer data);

/* Returns a new run. The arguments are split and unquoted as a shell would do it. */
CliRun *cli_run (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same for a line of shell, in which “$MUSTER” is the program. */
CliRun *cli_run_shell (const char *script);

void cli_run_free (CliRun *run);

/* Runs a command that must succeed and print nothing. */
void cli_do (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Expects @status, and @words on standard output or, after a failure, on standard error. */
void cli_assert_says (const char *arguments, int status, const char *words);

/* Returns a new array of the objects that a run printed, one a line. */
GPtrArray *cli_parse_verdicts (const CliRun *run);

/* Returns the one new object that a command prints, which must succeed without a warning. */
JsonObject *cli_run_json (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Returns the new verdict of `check --json`, having compared it with the exit status. */
JsonObject *cli_check (const char *file);

gboolean cli_has_finding (JsonObject *verdict, const char *rule);

void cli_write_file (const char *path, const char *contents);
char *cli_read_file (const char *path);

/* Copies a file of tests/data to the present folder. */
void cli_copy_sample (const char *name);

/* Returns a new array of a tab-separated file's rows, each a GStrv, without the comments. */
GPtrArray *cli_read_table (const char *path, guint n_columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliRun, cli_run_free)
