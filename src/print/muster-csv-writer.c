/* Every record is a section, the columns of the sheet's tables, and a value. The tables' rows come
 * first. All else has its label in one column and its figure in the last, so that a sum over any
 * other column counts nothing twice. */

#include "print/muster-csv-writer.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* With their full-width forms, which East Asian spreadsheets also accept. */
#define FORMULA_STARTS "=+-@\t\r＝＋－＠"

/* A spreadsheet in another locale splits at semicolons or tabs. */
#define NEEDS_QUOTES "\",;\t\r\n"

enum
{
  SECTION_FIELD,
  NO_FIELD = SECTION_FIELD,
};

typedef struct
{
  GString *out;
  GPtrArray *titles;
  guint label_field;
} Writer;

/* As PROT “+1” is. */
static gboolean
is_signed_number (const char *text)
{
  return (*text == '+' || *text == '-') && text[1] != '\0' &&
         text[1 + strspn (text + 1, "0123456789")] == '\0';
}

static void
append_cell (GString *out, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  if (cell->len > 0 && g_utf8_strchr (FORMULA_STARTS, -1, g_utf8_get_char (cell->str)) != NULL &&
      !is_signed_number (cell->str))
    g_string_prepend_c (cell, '\'');

  if (strpbrk (cell->str, NEEDS_QUOTES) == NULL)
    g_string_append (out, cell->str);
  else
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_printf (out, "\"%s\"", cell->str);
    }
}

static void
append_record (Writer *self, const char *const *cells)
{
  muster_csv_append_record (self->out, cells, self->titles->len);
}

static void
append_value (Writer *self, const char *section, const char *label, const char *value)
{
  g_autofree const char **cells = g_new0 (const char *, self->titles->len);

  cells[SECTION_FIELD] = section;
  cells[self->label_field] = label;
  cells[self->titles->len - 1] = value;
  if (!muster_text_is_empty (value))
    append_record (self, cells);
}

static gboolean
has_words (const MusterTable *table, guint column)
{
  for (guint i = 0; i < table->sections->len; i++)
    if (muster_section_has_words (&g_array_index (table->sections, MusterSection, i), column))
      return TRUE;

  return FALSE;
}

/* Finds each column's field, or adds one. Tables share the fields whose titles are the same. */
static void
place_columns (Writer *self, const MusterTable *table, guint *fields)
{
  for (guint i = 0; i < table->columns->len; i++)
    {
      const char *name = muster_table_get_name (table, i);
      const char *title = name != NULL ? name : _ ("Item");
      guint field = SECTION_FIELD + 1;

      fields[i] = NO_FIELD;
      if (!has_words (table, i))
        continue;

      for (; field < self->titles->len; field++)
        {
          gboolean is_free = g_str_equal (self->titles->pdata[field], title);

          for (guint j = 0; j < i; j++)
            is_free &= fields[j] != field;
          if (is_free)
            break;
        }

      if (field == self->titles->len)
        g_ptr_array_add (self->titles, (gpointer) title);
      if (self->label_field == NO_FIELD &&
          g_array_index (table->columns, MusterTableColumn, i).kind == MUSTER_COLUMN_PROSE)
        self->label_field = field;
      fields[i] = field;
    }
}

static void
plan_fields (Writer *self, const MusterSheet *sheet)
{
  g_ptr_array_add (self->titles, _ ("Section"));
  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      const MusterBlock *block = &g_array_index (sheet->blocks, MusterBlock, i);
      guint fields[MUSTER_TABLE_MAX_COLUMNS];

      if (block->kind == MUSTER_BLOCK_TABLE)
        place_columns (self, &block->table, fields);
    }

  if (self->label_field == NO_FIELD)
    {
      self->label_field = self->titles->len;
      g_ptr_array_add (self->titles, _ ("Item"));
    }
  g_ptr_array_add (self->titles, _ ("Value"));
}

/* A figure stays a number: a mark that refers to a note goes in the last field, as “* BP”. */
static void
append_row (Writer *self,
            const MusterTable *table,
            const guint *fields,
            const char *section,
            const MusterTableRow *row)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  GString *marks = g_string_new (NULL);

  g_ptr_array_set_size (cells, (int) self->titles->len);
  for (guint i = 0; i < table->columns->len; i++)
    {
      MusterPhrase cell = row->cells[i];

      if (fields[i] == NO_FIELD || cell.is_blank)
        continue;
      if (cell.is_quiet)
        {
          muster_text_join (marks, " ", g_steal_pointer (&cell.alt));
          muster_text_join (marks, " ", self->titles->pdata[fields[i]]);
        }
      cells->pdata[fields[i]] = muster_phrase_dup_text (&cell);
    }

  cells->pdata[SECTION_FIELD] = g_strdup (section);
  cells->pdata[cells->len - 1] = g_string_free (marks, FALSE);
  append_record (self, (const char *const *) cells->pdata);
}

static void
append_table (Writer *self, const MusterTable *table)
{
  guint fields[MUSTER_TABLE_MAX_COLUMNS];

  place_columns (self, table, fields);
  for (guint i = 0; i < table->sections->len; i++)
    {
      const MusterSection *section = &g_array_index (table->sections, MusterSection, i);

      for (guint j = 0; j < section->items->len; j++)
        append_row (self, table, fields, section->title,
                    &g_array_index (section->items, MusterTableRow, j));
    }
}

static void
append_heading (Writer *self, const MusterSheetHeading *heading)
{
  append_value (self, _ ("Heading"), _ ("Title"), heading->title);
  append_value (self, _ ("Heading"), _ ("Subtitle"), heading->subtitle.text);
  append_value (self, _ ("Heading"), _ ("Sheet"), heading->kicker);
  for (guint i = 0; i < heading->badges->len; i++)
    {
      const MusterBadge *badge = &g_array_index (heading->badges, MusterBadge, i);

      append_value (self, _ ("Heading"), badge->label, badge->value);
    }
}

static void
append_facts (Writer *self, const char *section, const GArray *facts)
{
  for (guint i = 0; i < facts->len; i++)
    {
      const MusterFact *fact = &g_array_index (facts, MusterFact, i);
      g_autofree char *value = muster_phrase_dup_text (&fact->value);

      append_value (self, section, fact->label.text, value);
    }
}

static void
append_phrases (Writer *self, const char *section, const GArray *phrases)
{
  for (guint i = 0; i < phrases->len; i++)
    {
      g_autofree char *text = muster_phrase_dup_text (&g_array_index (phrases, MusterPhrase, i));

      append_value (self, section, NULL, text);
    }
}

static void
append_values (Writer *self, const MusterBlock *block)
{
  switch (block->kind)
    {
    case MUSTER_BLOCK_FIELDS:
      append_facts (self, _ ("Heading"), block->fields);
      break;
    case MUSTER_BLOCK_FACTS:
      for (guint i = 0; i < block->facts->len; i++)
        {
          const MusterSection *section = &g_array_index (block->facts, MusterSection, i);

          append_facts (self, section->title, section->items);
        }
      break;
    case MUSTER_BLOCK_NOTES:
    case MUSTER_BLOCK_ALERT:
      append_phrases (self, block->notes.title.text, block->notes.items);
      break;
    default: /* a table, or for a pencil or for scissors */
      break;
    }
}

GString *
muster_csv_new (void)
{
  return g_string_new (BYTE_ORDER_MARK);
}

void
muster_csv_append_record (GString *out, const char *const *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    {
      g_string_append (out, i > 0 ? "," : "");
      append_cell (out, cells[i]);
    }
  g_string_append (out, "\r\n");
}

char *
muster_sheet_to_csv (const MusterSheet *sheet)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  Writer writer = { muster_csv_new (), titles };

  plan_fields (&writer, sheet);
  append_record (&writer, (const char *const *) titles->pdata);

  for (guint i = 0; i < sheet->blocks->len; i++)
    if (g_array_index (sheet->blocks, MusterBlock, i).kind == MUSTER_BLOCK_TABLE)
      append_table (&writer, &g_array_index (sheet->blocks, MusterBlock, i).table);

  append_heading (&writer, &sheet->heading);
  for (guint i = 0; i < sheet->blocks->len; i++)
    append_values (&writer, &g_array_index (sheet->blocks, MusterBlock, i));
  append_phrases (&writer, _ ("About"), sheet->foot);

  return g_string_free (writer.out, FALSE);
}
