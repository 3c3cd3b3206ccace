#include "cli/muster-cli-output.h"

#include "cli/muster-cli-command.h"
#include "cli/muster-cli-input.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"
#include "storage/muster-json-writer.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int write_errno;

static void
write_out (const char *data, gsize length)
{
  if (fwrite (data, 1, length, stdout) < length)
    write_errno = errno;
}

static void
flush_out (void)
{
  if (fflush (stdout) != 0)
    write_errno = errno;
}

/* At exit, because GOptionContext exits by itself after --help. */
static void
report_failed_write (void)
{
  flush_out ();
  if (write_errno == 0)
    return;

  muster_cli_warn (_ ("Standard output: %s"), g_strerror (write_errno));
  _exit (MUSTER_CLI_TROUBLE);
}

G_GNUC_PRINTF (1, 0)
static char *
format_line (const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return muster_text_to_line (valid);
}

/* Prints UTF-8, with a space or else a JSON escape for each control character. */
static void
print_safely (const char *text, gsize length, gboolean is_json)
{
  const char *unwritten = text;

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      char escape[sizeof "\\u0000"] = " ";

      if (g_ascii_isprint (*p) || c == '\n' || c == '\t' || !g_unichar_iscntrl (c))
        continue;

      if (is_json)
        g_snprintf (escape, sizeof escape, "\\u%04x", c);
      write_out (unwritten, (gsize) (p - unwritten));
      write_out (escape, strlen (escape));
      unwritten = g_utf8_next_char (p);
    }

  write_out (unwritten, (gsize) (text + length - unwritten));
}

static gboolean
is_same_file (const char *a, const char *b)
{
  struct stat first;
  struct stat second;

  return stat (a, &first) == 0 && stat (b, &second) == 0 && S_ISREG (first.st_mode) &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void
muster_cli_output_init (void)
{
  /* A limit on the size of files is then an error like a full disk, and not the program's death. */
  signal (SIGXFSZ, SIG_IGN);
  g_set_print_handler (muster_cli_print);
  atexit (report_failed_write);
}

void
muster_cli_use_english (void)
{
  /* In the C locale gettext translates nothing, whatever LANGUAGE says. */
  setlocale (LC_ALL, "C");
}

void
muster_cli_print (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  print_safely (valid, strlen (valid), FALSE);
}

void
muster_cli_print_line (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = format_line (format, args);
  va_end (args);

  write_out (line, strlen (line));
  write_out ("\n", 1);
}

void
muster_cli_warn (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = format_line (format, args);
  va_end (args);

  /* The two streams stay in order where they go to one place. */
  flush_out ();
  fprintf (stderr, "%s: %s\n", MUSTER_CLI_NAME, line);
}

void
muster_cli_tell (const char *file, guint line, const char *message)
{
  g_autofree char *text = g_strdup_printf ("%s:%u: %s", file, line + 1, message);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *safe = muster_text_to_line (valid);

  flush_out ();
  fprintf (stderr, "%s\n", safe);
}

void
muster_cli_print_json (const char *json, gsize length)
{
  print_safely (json, length, TRUE);
}

void
muster_cli_print_object (JsonObject *object)
{
  g_autoptr (GBytes) line = muster_json_format (object, 0);

  muster_cli_print_json (g_bytes_get_data (line, NULL), g_bytes_get_size (line));
}

gboolean
muster_cli_is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
}

gboolean
muster_cli_check_output (const char *path, const char *input, GError **error)
{
  if (muster_text_is_empty (path))
    return muster_fail (error, _ ("Name a file with -o, or give “-o -” for standard output"));
  if (input != NULL && !muster_cli_is_standard_stream (path) &&
      is_same_file (path, muster_cli_get_input_path (input)))
    return muster_fail (error, _ ("%s: This is the input, and will not be overwritten"), path);

  return TRUE;
}

gboolean
muster_cli_check_output_for_list (const char *path, const char *list, GError **error)
{
  gboolean is_file = list != NULL && muster_cli_lookup_list (list) == NULL;

  return muster_cli_check_output (path, is_file ? list : NULL, error);
}

gboolean
muster_cli_write (const char *path, GBytes *contents, GError **error)
{
  if (muster_cli_is_standard_stream (path))
    write_out (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  else if (!muster_file_write (path, contents, error))
    {
      muster_file_prefix_error (error, path);
      return FALSE;
    }

  return TRUE;
}

gboolean
muster_cli_write_army (const MusterArmyData *army, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (!muster_cli_is_standard_stream (path))
    return muster_army_file_save (army, path, error);

  contents = muster_army_file_format (army, error);
  if (contents != NULL)
    muster_cli_print_json (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));

  return contents != NULL;
}
