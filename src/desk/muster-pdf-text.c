#include "desk/muster-pdf-text.h"

#include "core/muster-error.h"
#include "storage/muster-file.h"

#include <errno.h>
#include <fcntl.h>

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_TIME (10 * G_TIME_SPAN_SECOND)
#define MAX_TEXT_SIZE ((gsize) 8 * 1024 * 1024)
#define CHUNK_SIZE 16384

/* The PDF goes in as an open file with no name, so that nothing a player chose is an argument. */
static int
open_copy (GBytes *contents, GError **error)
{
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "muster-XXXXXX", NULL);
  int fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);
  int result;

  if (fd < 0)
    {
      muster_file_fail (error, errno);
      return -1;
    }

  g_unlink (path);
  result =
      muster_file_write_all (fd, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  if (result == 0 && lseek (fd, 0, SEEK_SET) == 0)
    return fd;

  muster_file_fail (error, result != 0 ? result : errno);
  close (fd);
  return -1;
}

/* Returns FALSE if there is too much, or it comes too slowly. */
static gboolean
read_output (int fd, GString *text, gint64 deadline)
{
  char chunk[CHUNK_SIZE];

  while (text->len <= MAX_TEXT_SIZE)
    {
      gint64 left = (deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;
      gssize length;

      if (left <= 0)
        return FALSE;
      if (g_poll (&(GPollFD){ fd, G_IO_IN }, 1, (int) left) <= 0)
        continue;

      length = read (fd, chunk, sizeof chunk);
      if (length == 0 || (length < 0 && errno != EINTR))
        return length == 0;
      g_string_append_len (text, chunk, MAX (length, 0));
    }

  return FALSE;
}

static gboolean
collect (GPid child, int output, GString *text, GError **error)
{
  gboolean is_whole = read_output (output, text, g_get_monotonic_time () + MAX_TIME);
  int status = -1;

  close (output);
  if (!is_whole)
    kill (child, SIGKILL);
  while (waitpid (child, &status, 0) < 0 && errno == EINTR)
    continue;

  if (!is_whole)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                         _ ("This PDF takes too long to read, or has too much text in it."));
  else if (status != 0)
    g_set_error_literal (
        error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
        _ ("This PDF is damaged, cut off or locked. Ask for it to be sent again."));

  return is_whole && status == 0;
}

char *
muster_pdf_text_read (GBytes *contents, GError **error)
{
  g_autofree char *program = g_find_program_in_path ("pdftotext");
  const char *argv[] = { program, "-q", "-layout", "-enc", "UTF-8", "-", "-", NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_started;
  int output = -1;
  GPid child = 0;
  int input;

  if (program == NULL)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                           _ ("This PDF was not made by Muster, and it takes poppler’s pdftotext "
                              "to read any other."));
      return NULL;
    }

  input = open_copy (contents, error);
  if (input < 0)
    return NULL;

  /* Leaving the descriptors to close themselves spares a large process a whole fork(). */
  has_started = g_spawn_async_with_pipes_and_fds (
      NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
      input, -1, -1, NULL, NULL, 0, &child, NULL, &output, NULL, error);
  close (input);
  if (!has_started || !collect (child, output, text, error))
    return NULL;

  return g_strdelimit (g_utf8_make_valid (text->str, (gssize) text->len), "\f", '\n');
}
