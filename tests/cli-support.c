#include "cli-support.h"

#include "storage/muster-json-syntax.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

typedef struct
{
  GTestDataFunc func;
  gconstpointer data;
} Test;

/* Kept here because GLib does not free the data of tests that -p leaves out. */
static GSList *tests;

static void
run_in_folder (gconstpointer data)
{
  const Test *test = data;
  g_autofree char *previous = g_get_current_dir ();
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "work", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_chdir (folder));
  test->func (test->data);
  g_assert_no_errno (g_chdir (previous));
}

static char *
dup_text (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return g_string_free (g_string_new_len (data, (gssize) size), FALSE);
}

static CliRun *
spawn (const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) err = NULL;
  g_autoptr (GError) error = NULL;
  CliRun *run = g_new0 (CliRun, 1);

  /* GLib isolates this process's folders, but does not tell its children. */
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "MUSTER", MUSTER_CLI_PATH, TRUE);
  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate (process, NULL, NULL, &out, &err, &error);
  g_assert_no_error (error);

  run->out = dup_text (out);
  run->out_length = g_bytes_get_size (out);
  run->err = dup_text (err);
  g_assert_true (g_utf8_validate (run->err, -1, NULL));

  /* A sanitizer's exit status could pass for “illegal”. */
  if (!g_subprocess_get_if_exited (process) || strstr (run->err, "Sanitizer") != NULL ||
      strstr (run->err, "runtime error") != NULL)
    g_error ("muster-cli crashed: %s", run->err);
  run->status = g_subprocess_get_exit_status (process);

  return run;
}

G_GNUC_PRINTF (1, 0)
static CliRun *
run_valist (const char *format, va_list args)
{
  g_autofree char *program = g_shell_quote (MUSTER_CLI_PATH);
  g_autofree char *arguments = g_strdup_vprintf (format, args);
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));

  return spawn ((const char *const *) argv);
}

void
cli_add_test (const char *path, GCallback func, gconstpointer data)
{
  Test test = { (GTestDataFunc) func, data };

  tests = g_slist_prepend (tests, g_memdup2 (&test, sizeof test));
  g_test_add_data_func (path, tests->data, run_in_folder);
}

CliRun *
cli_run (const char *format, ...)
{
  CliRun *run;
  va_list args;

  va_start (args, format);
  run = run_valist (format, args);
  va_end (args);

  return run;
}

CliRun *
cli_run_shell (const char *script)
{
  return spawn ((const char *[]){ "/bin/sh", "-c", script, NULL });
}

void
cli_run_free (CliRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

void
cli_do (const char *format, ...)
{
  g_autoptr (CliRun) run = NULL;
  va_list args;

  va_start (args, format);
  run = run_valist (format, args);
  va_end (args);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpint (run->status, ==, 0);
}

GPtrArray *
cli_parse_verdicts (const CliRun *run)
{
  GPtrArray *verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);

  for (guint i = 0; lines[i] != NULL && lines[i + 1] != NULL; i++)
    {
      g_autoptr (GBytes) line = g_bytes_new_static (lines[i], strlen (lines[i]));
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) node = muster_json_parse (line, &error);

      g_assert_no_error (error);
      g_ptr_array_add (verdicts, json_node_dup_object (node));
    }

  return verdicts;
}

JsonObject *
cli_run_json (const char *format, ...)
{
  g_autoptr (CliRun) run = NULL;
  g_autoptr (GPtrArray) objects = NULL;
  va_list args;

  va_start (args, format);
  run = run_valist (format, args);
  va_end (args);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  objects = cli_parse_verdicts (run);
  g_assert_cmpuint (objects->len, ==, 1);

  return json_object_ref (objects->pdata[0]);
}

JsonObject *
cli_check (const char *file)
{
  g_autoptr (CliRun) run = cli_run ("check --json %s", file);
  g_autoptr (GPtrArray) verdicts = cli_parse_verdicts (run);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpuint (verdicts->len, ==, 1);
  g_assert_cmpint (run->status, ==, !json_object_get_boolean_member (verdicts->pdata[0], "legal"));

  return json_object_ref (verdicts->pdata[0]);
}

gboolean
cli_has_finding (JsonObject *verdict, const char *rule)
{
  JsonArray *findings = json_object_get_array_member (verdict, "findings");

  for (guint i = 0; i < json_array_get_length (findings); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (findings, i), "rule"),
            rule))
      return TRUE;

  return FALSE;
}

void
cli_write_file (const char *path, const char *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

char *
cli_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);

  return contents;
}

void
cli_copy_sample (const char *name)
{
  g_autofree char *text = cli_read_file (g_test_get_filename (G_TEST_DIST, "data", name, NULL));

  cli_write_file (name, text);
}

GPtrArray *
cli_read_table (const char *path, guint n_columns)
{
  g_autofree char *contents = cli_read_file (path);
  g_auto (GStrv) lines = g_strsplit (contents, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '#' && *lines[i] != '\0')
      {
        GStrv cells = g_strsplit (lines[i], "\t", -1);

        g_assert_cmpuint (g_strv_length (cells), ==, n_columns);
        g_ptr_array_add (rows, cells);
      }
  g_assert_cmpuint (rows->len, >, 0);

  return rows;
}

void
cli_assert_says (const char *arguments, int status, const char *words)
{
  g_autoptr (CliRun) run = cli_run ("%s", arguments);

  assert_contains (status == 0 ? run->out : run->err, words);
  g_assert_cmpint (run->status, ==, status);
}
