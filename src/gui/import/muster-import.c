#include "gui/import/muster-import.h"

struct _MusterImport
{
  GObject parent_instance;

  MusterLibrary *library;
  char *text;
  const MusterGame *game; /* of the last text that could be read */
  GArray *answers;
  GArray *choices; /* of MusterPartChoices, by part */

  MusterReading *reading;
  GError *error;
  GArray *outcomes;
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterImport, muster_import, G_TYPE_OBJECT)

static void
remove_answer (MusterImport *self, const MusterAnswer *answer)
{
  for (guint i = self->answers->len; i > 0; i--)
    {
      const MusterAnswer *earlier = &g_array_index (self->answers, MusterAnswer, i - 1);

      if (earlier->part == answer->part && g_str_equal (earlier->id, answer->id))
        g_array_remove_index (self->answers, i - 1);
    }
}

static void
set_answer (MusterImport *self, const MusterAnswer *answer)
{
  remove_answer (self, answer);
  g_array_append_vals (self->answers, answer, 1);
}

static void
read_text (MusterImport *self)
{
  g_clear_pointer (&self->reading, muster_reading_free);
  g_clear_error (&self->error);
  if (self->text[strspn (self->text, " \t\r\n")] != '\0')
    self->reading = muster_reading_new (self->text, self->answers, &self->error);
}

static int
count_rows_above (const MusterReading *reading, guint part, guint line)
{
  int count = 0;

  for (guint i = 0; i < reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      count += item->role == MUSTER_ITEM_ROW && item->part == part && item->first_line < line;
    }

  return count;
}

static guint
find_line_after_rows (const MusterReading *reading, guint part, int n_rows)
{
  for (guint i = 0; i < reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      if (item->role == MUSTER_ITEM_ROW && item->part == part && (int) item->row + 1 == n_rows)
        return item->last_line + 1;
    }

  return 0;
}

/* The reader takes the core as a number of rows, but the player chose a place in the text. Returns
 * whether a row has come or gone above one. */
static gboolean
recount_cores (MusterImport *self)
{
  gboolean moved = FALSE;

  for (guint i = 0; i < MIN (self->reading->parts->len, self->choices->len); i++)
    {
      guint line = muster_import_get_choices (self, i)->bonus_line;
      MusterAnswer core = { i, MUSTER_ANSWER_CORE_ROWS, count_rows_above (self->reading, i, line) };

      if (line > 0 && core.value != muster_reading_get_answer (self->reading, i, core.id, -1))
        {
          set_answer (self, &core);
          moved = TRUE;
        }
    }

  return moved;
}

static int
count_breaks (const char *text, gsize length)
{
  int count = 0;

  for (gsize i = 0; i < length; i++)
    count += text[i] == '\n';

  return count;
}

/* Keeps the ends of the cores with their lines, when lines above them come or go. */
static void
follow_edit (MusterImport *self, const char *text)
{
  int growth = count_breaks (text, strlen (text)) - count_breaks (self->text, strlen (self->text));
  gsize same = 0;
  int edited_line;

  while (text[same] != '\0' && text[same] == self->text[same])
    same++;
  edited_line = count_breaks (text, same);

  for (guint i = 0; i < self->choices->len; i++)
    {
      guint *line = &muster_import_get_choices (self, i)->bonus_line;

      if ((int) *line > edited_line)
        *line = (guint) MAX ((int) *line + growth, edited_line);
    }
}

static void
muster_import_finalize (GObject *object)
{
  MusterImport *self = MUSTER_IMPORT (object);

  g_array_unref (self->outcomes);
  g_clear_pointer (&self->reading, muster_reading_free);
  g_clear_error (&self->error);
  g_array_unref (self->choices);
  g_array_unref (self->answers);
  g_free (self->text);
  g_object_unref (self->library);

  G_OBJECT_CLASS (muster_import_parent_class)->finalize (object);
}

static void
muster_import_class_init (MusterImportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_import_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
muster_import_init (MusterImport *self)
{
  self->text = g_strdup ("");
  self->answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));
  self->choices = g_array_new (FALSE, TRUE, sizeof (MusterPartChoices));
  self->outcomes = g_array_new (FALSE, TRUE, sizeof (MusterPartOutcome));
  g_array_set_clear_func (self->choices, (GDestroyNotify) muster_part_choices_clear);
  g_array_set_clear_func (self->outcomes, (GDestroyNotify) muster_part_outcome_clear);
}

MusterImport *
muster_import_new (MusterLibrary *library)
{
  MusterImport *self = g_object_new (MUSTER_TYPE_IMPORT, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (muster_library_get_lists (library), "changed",
                           G_CALLBACK (muster_import_update), self, G_CONNECT_SWAPPED);

  return self;
}

MusterLibrary *
muster_import_get_library (MusterImport *self)
{
  return self->library;
}

void
muster_import_set_text (MusterImport *self, const char *text)
{
  if (*text == '\0')
    {
      g_array_set_size (self->answers, 0);
      g_array_set_size (self->choices, 0);
    }

  follow_edit (self, text);
  g_free (self->text);
  self->text = g_strdup (text);
  muster_import_update (self);
}

const char *
muster_import_get_text (MusterImport *self)
{
  return self->text;
}

void
muster_import_answer (MusterImport *self, const MusterAnswer *answer)
{
  if (self->reading != NULL && g_str_equal (answer->id, MUSTER_ANSWER_CORE_ROWS))
    muster_import_get_choices (self, answer->part)->bonus_line =
        find_line_after_rows (self->reading, answer->part, answer->value);

  set_answer (self, answer);
  muster_import_update (self);
}

void
muster_import_withdraw (MusterImport *self, const MusterAnswer *answer)
{
  if (g_str_equal (answer->id, MUSTER_ANSWER_CORE_ROWS))
    muster_import_get_choices (self, answer->part)->bonus_line = 0;

  remove_answer (self, answer);
  muster_import_update (self);
}

MusterPartChoices *
muster_import_get_choices (MusterImport *self, guint part)
{
  if (part >= self->choices->len)
    g_array_set_size (self->choices, part + 1);

  return &g_array_index (self->choices, MusterPartChoices, part);
}

void
muster_import_update (MusterImport *self)
{
  const MusterGame *game = self->game;

  g_array_set_size (self->outcomes, 0);
  read_text (self);
  if (self->reading != NULL && game != NULL && self->reading->game != game)
    {
      /* What was settled about another game's text means nothing here. */
      g_array_set_size (self->answers, 0);
      g_array_set_size (self->choices, 0);
      read_text (self);
    }
  if (self->reading != NULL)
    self->game = self->reading->game;
  if (self->reading != NULL && recount_cores (self))
    read_text (self);

  g_array_set_size (self->outcomes, self->reading != NULL ? self->reading->parts->len : 0);
  for (guint i = 0; i < self->outcomes->len; i++)
    muster_part_outcome_init (&g_array_index (self->outcomes, MusterPartOutcome, i), self->reading,
                              i, muster_import_get_choices (self, i), self->library);

  g_signal_emit (self, signals[CHANGED], 0);
}

const MusterReading *
muster_import_get_reading (MusterImport *self)
{
  return self->reading;
}

const GError *
muster_import_get_error (MusterImport *self)
{
  return self->error;
}

guint
muster_import_count_parts (MusterImport *self)
{
  return self->outcomes->len;
}

const MusterPartOutcome *
muster_import_get_outcome (MusterImport *self, guint part)
{
  return &g_array_index (self->outcomes, MusterPartOutcome, part);
}
