#include "print/muster-sheet.h"

#include "core/muster-text.h"

#define REPLACEMENT_CHARACTER 0xFFFD

/* Unicode's non-characters are valid to GLib, but Cairo gives up on a document that has one. */
static gboolean
is_noncharacter (gunichar c)
{
  return (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
}

static gboolean
is_prose (const MusterTable *table, guint column)
{
  return g_array_index (table->columns, MusterTableColumn, column).kind == MUSTER_COLUMN_PROSE;
}

MusterSheet *
muster_sheet_new (void)
{
  MusterSheet *self = g_new0 (MusterSheet, 1);

  self->strings = g_string_chunk_new (4096);
  self->arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->heading.badges = muster_sheet_new_array (self, sizeof (MusterBadge));
  self->blocks = muster_sheet_new_array (self, sizeof (MusterBlock));
  self->foot = muster_sheet_new_array (self, sizeof (MusterPhrase));

  return self;
}

void
muster_sheet_free (MusterSheet *self)
{
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->arrays);
  g_free (self);
}

const char *
muster_sheet_keep (MusterSheet *self, const char *text)
{
  g_autofree char *line = muster_text_to_line (text != NULL ? text : "");
  g_autoptr (GString) printable = g_string_new (NULL);

  for (const char *p = g_strstrip (line); *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (printable, is_noncharacter (c) ? REPLACEMENT_CHARACTER : c);
    }

  return printable->len > 0 ? g_string_chunk_insert (self->strings, printable->str) : NULL;
}

const char *
muster_sheet_take (MusterSheet *self, char *text)
{
  g_autofree char *taken = text;

  return muster_sheet_keep (self, taken);
}

const char *
muster_sheet_printf (MusterSheet *self, const char *format, ...)
{
  va_list arguments;
  char *text;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return muster_sheet_take (self, text);
}

GArray *
muster_sheet_new_array (MusterSheet *self, gsize item_size)
{
  GArray *array = g_array_new (FALSE, TRUE, (guint) item_size);

  g_ptr_array_add (self->arrays, array);

  return array;
}

void
muster_sheet_add_block (MusterSheet *self, MusterBlock block)
{
  g_array_append_val (self->blocks, block);
}

MusterSection
muster_sheet_new_section (MusterSheet *self, const char *title, gsize item_size)
{
  return (MusterSection){ title, NULL, muster_sheet_new_array (self, item_size) };
}

MusterNotes
muster_sheet_new_notes (MusterSheet *self, const char *title)
{
  return (MusterNotes){ { title }, muster_sheet_new_array (self, sizeof (MusterPhrase)) };
}

GArray *
muster_sheet_copy_array (MusterSheet *self, gconstpointer items, guint n_items, gsize item_size)
{
  return g_array_append_vals (muster_sheet_new_array (self, item_size), items, n_items);
}

GArray *
muster_sheet_keep_filled (MusterSheet *self, const MusterSection *sections, guint n_sections)
{
  GArray *filled = muster_sheet_new_array (self, sizeof (MusterSection));

  for (guint i = 0; i < n_sections; i++)
    if (sections[i].items->len > 0)
      g_array_append_val (filled, sections[i]);

  return filled;
}

void
muster_sheet_add_marker_tracks (MusterSheet *self,
                                const char *title,
                                const char *const *labels,
                                int last)
{
  MusterMarkerTracks tracks = { muster_sheet_new_array (self, sizeof (const char *)), last,
                                muster_sheet_new_notes (self, title) };
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (int i = 0; i <= last; i++)
    g_string_append_printf (numbers, " %d", i);
  for (; *labels != NULL; labels++)
    {
      g_array_append_vals (tracks.labels, labels, 1);
      muster_phrases_add (
          tracks.words.items,
          (MusterPhrase){ muster_sheet_printf (self, "%s:%s", *labels, numbers->str), *labels });
    }
  muster_sheet_add_block (self, (MusterBlock){ MUSTER_BLOCK_MARKERS, .markers = tracks });
}

void
muster_sheet_add_notes (MusterSheet *self, MusterNotes notes)
{
  if (notes.items->len > 0 || notes.legend != NULL)
    muster_sheet_add_block (self, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}

void
muster_sheet_add_table (MusterSheet *self,
                        const MusterTableColumn *columns,
                        guint n_columns,
                        const MusterSection *sections,
                        guint n_sections)
{
  MusterTable table = { muster_sheet_copy_array (self, columns, n_columns, sizeof *columns),
                        muster_sheet_keep_filled (self, sections, n_sections) };

  if (table.sections->len > 0)
    muster_sheet_add_block (self, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
}

void
muster_sheet_add_facts (MusterSheet *self, const MusterSection *sections, guint n_sections)
{
  GArray *facts = muster_sheet_keep_filled (self, sections, n_sections);

  if (facts->len > 0)
    muster_sheet_add_block (self, (MusterBlock){ MUSTER_BLOCK_FACTS, .facts = facts });
}

void
muster_phrases_add (GArray *phrases, MusterPhrase phrase)
{
  if (phrase.text != NULL)
    g_array_append_val (phrases, phrase);
}

void
muster_facts_append (GArray *facts, const char *label, MusterPhrase value)
{
  MusterFact fact = { { label }, value };

  g_array_append_val (facts, fact);
}

MusterPhrase
muster_phrase_assumed (const char *text)
{
  return (MusterPhrase){ text, .glyph = "assumed", .alt = "*", .is_quiet = TRUE };
}

MusterPhrase
muster_phrase_strong (const char *text)
{
  return (MusterPhrase){ .text = text, .strong = text };
}

MusterPhrase
muster_phrase_blank (void)
{
  return (MusterPhrase){ "____", .is_blank = TRUE };
}

gboolean
muster_phrase_is_empty (const MusterPhrase *self)
{
  return self->text == NULL && self->glyph == NULL;
}

char *
muster_phrase_dup_text (const MusterPhrase *self)
{
  GString *text = g_string_new (self->alt);

  muster_text_join (text, " ", self->text);

  return g_string_free (text, FALSE);
}

GArray *
muster_notes_collect_for_screen (const MusterNotes *self)
{
  GArray *phrases = g_array_new (FALSE, FALSE, sizeof (MusterPhrase));

  g_array_append_vals (phrases, self->items->data, self->items->len);
  for (guint i = 0; self->legend != NULL && i < self->legend->len; i++)
    if (g_array_index (self->legend, MusterPhrase, i).glyph != NULL)
      g_array_append_val (phrases, g_array_index (self->legend, MusterPhrase, i));

  return phrases;
}

gboolean
muster_section_has_words (const MusterSection *self, guint column)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      const MusterPhrase *cell = &g_array_index (self->items, MusterTableRow, i).cells[column];

      if (cell->text != NULL || cell->alt != NULL)
        return TRUE;
    }

  return FALSE;
}

const char *
muster_table_get_name (const MusterTable *self, guint column)
{
  const MusterTableColumn *it = &g_array_index (self->columns, MusterTableColumn, column);

  return it->title != NULL ? it->title : it->name;
}

guint
muster_table_find_matrix (const MusterTable *self)
{
  guint i = 0;

  while (i < self->columns->len &&
         g_array_index (self->columns, MusterTableColumn, i).kind != MUSTER_COLUMN_MATRIX)
    i++;

  return i;
}

guint
muster_table_get_span (const MusterTable *self, const MusterTableRow *row, guint column)
{
  guint end = column + 1;

  if (row->runs_on && is_prose (self, column) && !muster_phrase_is_empty (&row->cells[column]))
    while (end < self->columns->len && muster_phrase_is_empty (&row->cells[end]))
      end++;

  return end - column;
}

const char *
muster_table_get_title (const MusterTable *self, const MusterSection *section, guint column)
{
  for (guint i = 0; i < section->items->len; i++)
    if (!muster_phrase_is_empty (&g_array_index (section->items, MusterTableRow, i).cells[column]))
      return g_array_index (self->columns, MusterTableColumn, column).title;

  return NULL;
}

void
muster_table_squeeze (const MusterTable *self, double *widths, double available, double least)
{
  double total = 0;

  /* No column can be wider than the table, which also bounds the work below. */
  for (guint i = 0; i < self->columns->len; i++)
    {
      widths[i] = MIN (widths[i], MAX (available, least));
      total += widths[i];
    }

  while (total > available)
    {
      double *widest = NULL;

      for (guint i = 0; i < self->columns->len; i++)
        if (is_prose (self, i) && (widest == NULL || widths[i] > *widest))
          widest = &widths[i];
      if (widest == NULL || *widest <= least)
        return;

      *widest -= 1;
      total -= 1;
    }
}
