#include "pdf-support.h"

#include <gio/gio.h>

/* No printer reaches closer to the edge than this. */
#define UNPRINTABLE 14

typedef struct
{
  double left, top, right, bottom;
} Extent;

char *
read_pdf (GBytes *pdf, const char *command)
{
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) complaints = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_STDERR_PIPE,
                         &error);

  g_assert_no_error (error);
  g_subprocess_communicate (process, pdf, NULL, &out, &complaints, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (process));
  g_assert_cmpuint (g_bytes_get_size (complaints), ==, 0);

  return g_strndup (g_bytes_get_data (out, NULL), g_bytes_get_size (out));
}

char *
squeeze_blanks (const char *text)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", text, 0, 0);

  return g_strjoinv (" ", words);
}

char *
read_text (GBytes *pdf)
{
  g_autofree char *text = read_pdf (pdf, "pdftotext -raw - -");

  return squeeze_blanks (text);
}

static double
read_attribute (const char *line, const char *name)
{
  return g_ascii_strtod (strstr (line, name) + strlen (name) + strlen ("=\""), NULL);
}

void
assert_tidy (GBytes *pdf)
{
  g_autofree char *xml = read_pdf (pdf, "pdftotext -bbox - -");
  g_auto (GStrv) lines = g_strsplit (xml, "\n", -1);
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (Extent));
  Extent page = { 0 };

  for (char **line = lines; *line != NULL; line++)
    {
      Extent word;
      double leading;

      if (strstr (*line, "<page ") != NULL)
        {
          page =
              (Extent){ 0, 0, read_attribute (*line, "width"), read_attribute (*line, "height") };
          g_array_set_size (words, 0);
        }
      if (strstr (*line, "<word ") == NULL)
        continue;

      word = (Extent){ read_attribute (*line, "xMin"), read_attribute (*line, "yMin"),
                       read_attribute (*line, "xMax"), read_attribute (*line, "yMax") };
      leading = (word.bottom - word.top) / 6;
      word =
          (Extent){ word.left + 0.5, word.top + leading, word.right - 0.5, word.bottom - leading };
      if (MIN (word.left, word.top) < UNPRINTABLE ||
          MIN (page.right - word.right, page.bottom - word.bottom) < UNPRINTABLE)
        g_error ("Off the page: %s", *line);

      for (guint i = 0; i < words->len; i++)
        {
          const Extent *other = &g_array_index (words, Extent, i);

          if (word.left < other->right && other->left < word.right && word.top < other->bottom &&
              other->top < word.bottom)
            g_error ("On top of another word: %s", *line);
        }
      g_array_append_val (words, word);
    }

  g_assert_cmpuint (words->len, >, 0);
}

void
assert_fonts_embedded (GBytes *pdf)
{
  g_autofree char *fonts = read_pdf (pdf, "pdffonts -");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (fonts), "\n", -1);

  /* Two lines of heading come first. */
  g_assert_cmpuint (g_strv_length (lines), >, 2);
  for (char **line = lines + 2; *line != NULL; line++)
    g_assert_nonnull (strstr (*line, " yes yes yes "));
}

GArray *
read_words (GBytes *pdf)
{
  g_autofree char *xml = read_pdf (pdf, "pdftotext -bbox - -");
  g_auto (GStrv) lines = g_strsplit (xml, "\n", -1);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (PdfWord));
  PdfWord word = { .page = 0 };

  for (char **line = lines; *line != NULL; line++)
    {
      word.page += strstr (*line, "</page>") != NULL;
      if (strstr (*line, "<word ") == NULL)
        continue;

      word.left = read_attribute (*line, "xMin");
      word.top = read_attribute (*line, "yMin");
      word.right = read_attribute (*line, "xMax");
      word.bottom = read_attribute (*line, "yMax");
      *strstr (*line, "</word>") = '\0';
      g_strlcpy (word.text, strchr (*line, '>') + 1, sizeof word.text);
      g_array_append_val (words, word);
    }

  return words;
}
