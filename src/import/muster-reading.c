#include "import/muster-reading.h"

#include "core/muster-error.h"
#include "import/muster-reader.h"
#include "import/muster-text-decoder.h"

#include <glib/gi18n.h>

#define MAX_LINES 10000

static void
clear_part (gpointer data)
{
  MusterPart *part = data;

  g_clear_pointer (&part->list, muster_list_unref);
  g_free (part->purchases);
  g_free (part->points);
  g_free (part->core_pieces);
  g_clear_pointer (&part->options, g_ptr_array_unref);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const MusterDoubt *) a)->line - (int) ((const MusterDoubt *) b)->line;
}

static gboolean
check_lines (const GPtrArray *lines, GError **error)
{
  guint n_written = 0;

  for (guint i = 0; i < lines->len; i++)
    n_written += *(const char *) lines->pdata[i] != '\0';
  if (n_written > MAX_LINES)
    g_set_error (
        error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
        ngettext ("The text has more than %d line", "The text has more than %d lines", MAX_LINES),
        MAX_LINES);

  return n_written <= MAX_LINES;
}

static guint
weigh (const MusterGame *game, const GPtrArray *lines)
{
  guint weight = 0;

  for (guint i = 0; i < lines->len; i++)
    if (*(const char *) lines->pdata[i] != '\0' && !muster_text_line_is_long (lines->pdata[i]))
      weight += game->weigh_line (lines->pdata[i]);

  return weight;
}

/* A reader rewrites the lines of a sheet of Muster's. */
static void
restore_lines (MusterReading *reading, const GPtrArray *written)
{
  for (guint i = 0; i < reading->items->len; i++)
    {
      MusterItem *item = &g_array_index (reading->items, MusterItem, i);
      const char *line = written->pdata[item->first_line];

      if (item->role == MUSTER_ITEM_IGNORED && line != reading->text.lines->pdata[item->first_line])
        item->meaning = muster_reading_keep_prose (reading, line);
    }

  memcpy (reading->text.lines->pdata, written->pdata, written->len * sizeof (gpointer));
}

/* A row of figures could be any game's, so only the likeliest is asked to read the text. */
static gboolean
read_as_any_game (MusterReading *self, GError **error)
{
  g_autoptr (GPtrArray) written = g_ptr_array_copy (self->text.lines, NULL, NULL);
  GError *cause = NULL;
  guint most = 0;

  self->game = *muster_games_get_all ();
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      guint weight = weigh (*game, self->text.lines);

      if (weight > most)
        self->game = *game;
      most = MAX (most, weight);
    }

  if (self->game->read_text (self, &cause))
    {
      restore_lines (self, written);
      return TRUE;
    }

  if (cause != NULL)
    g_propagate_error (error, cause);
  else
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                         _ ("The text holds no army list: no line gives a number of units with "
                            "their troop type and figures"));
  return FALSE;
}

MusterReading *
muster_reading_new (const char *text, const GArray *answers, GError **error)
{
  g_autoptr (MusterReading) self = NULL;

  if (!muster_text_check_size (strlen (text), error))
    return NULL;

  self = g_new0 (MusterReading, 1);
  self->parts = g_array_new (FALSE, TRUE, sizeof (MusterPart));
  self->items = g_array_new (FALSE, TRUE, sizeof (MusterItem));
  self->doubts = g_array_new (FALSE, TRUE, sizeof (MusterDoubt));
  self->answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));
  self->strings = g_string_chunk_new (4096);
  g_array_set_clear_func (self->parts, clear_part);
  if (answers != NULL)
    g_array_append_vals (self->answers, answers->data, answers->len);
  muster_text_lines_init (&self->text, text);
  if (!check_lines (self->text.lines, error) || !read_as_any_game (self, error))
    return NULL;

  g_array_sort (self->doubts, compare_lines);

  return g_steal_pointer (&self);
}

void
muster_reading_free (MusterReading *self)
{
  g_array_unref (self->parts);
  g_array_unref (self->items);
  g_array_unref (self->doubts);
  g_array_unref (self->answers);
  g_string_chunk_free (self->strings);
  muster_text_lines_clear (&self->text);
  g_free (self);
}

const MusterDoubt *
muster_reading_find_fatal (const MusterReading *self)
{
  for (guint i = 0; i < self->doubts->len; i++)
    if (g_array_index (self->doubts, MusterDoubt, i).level == MUSTER_DOUBT_FATAL)
      return &g_array_index (self->doubts, MusterDoubt, i);

  return NULL;
}

int
muster_reading_get_answer (const MusterReading *self, guint part, const char *id, int absent)
{
  for (guint i = self->answers->len; i > 0; i--)
    {
      const MusterAnswer *answer = &g_array_index (self->answers, MusterAnswer, i - 1);

      if (answer->part == part && g_str_equal (answer->id, id))
        return answer->value;
    }

  return absent;
}

const char *
muster_reading_keep (MusterReading *self, char *text)
{
  g_autofree char *taken = text;

  return g_string_chunk_insert (self->strings, taken);
}

const char *
muster_reading_printf (MusterReading *self, const char *format, ...)
{
  va_list args;
  const char *text;

  va_start (args, format);
  text = muster_reading_keep (self, g_strdup_vprintf (format, args));
  va_end (args);

  return text;
}

MusterDoubt *
muster_reading_doubt (MusterReading *self,
                      guint line,
                      MusterDoubtLevel level,
                      const char *id,
                      const char *format,
                      ...)
{
  MusterDoubt doubt = { id, level, line };
  va_list args;

  va_start (args, format);
  doubt.message = muster_reading_keep (self, g_strdup_vprintf (format, args));
  va_end (args);
  g_array_append_val (self->doubts, doubt);

  return &g_array_index (self->doubts, MusterDoubt, self->doubts->len - 1);
}
