#include "print/muster-markdown-writer.h"

#include "core/muster-text.h"
#include "print/muster-monospace.h"

#define DIGITS "0123456789"

/* Cells are padded so that the source lines up too, though not to match a very long one. */
#define LEAST_CELL_WIDTH 3
#define MOST_CELL_WIDTH 40

/* The length of a bracketed figure that cannot be a link, as in “5[1]0”, at @text; or 0. */
static gsize
measure_notation (const char *text)
{
  gsize n_digits = *text == '[' ? strspn (text + 1, DIGITS) : 0;

  return n_digits > 0 && text[n_digits + 1] == ']' && g_ascii_isdigit (text[n_digits + 2])
             ? n_digits + 2
             : 0;
}

/* Where @text would start a list, a rule or an underline if it began a line; or NULL. */
static const char *
find_line_marker (const char *text)
{
  const char *end = text + strspn (text, DIGITS);

  if (end == text)
    return *text != '\0' && strchr ("-+=:", *text) != NULL ? text : NULL;
  return (*end == '.' || *end == ')') && (end[1] == ' ' || end[1] == '\0') ? end : NULL;
}

static void
append_escaped (GString *out, const char *text, const char *marker)
{
  for (const char *p = text; p != NULL && *p != '\0'; p++)
    {
      gsize notation = measure_notation (p);

      if (notation > 0)
        {
          g_string_append_len (out, p, (gssize) notation);
          p += notation - 1;
        }
      else if (*p == '<' || *p == '>')
        g_string_append (out, *p == '<' ? "&lt;" : "&gt;");
      else if (*p == '&' && p[1] != ' ')
        g_string_append (out, "&amp;");
      else if (p == marker || strchr ("\\`*_[]|#~$", *p) != NULL)
        g_string_append_printf (out, "\\%c", *p);
      else
        g_string_append_c (out, *p);
    }
}

/* Appends @lead as it is, and then @text, unless that is empty, as the rest of the line. */
static void
append_line (GString *out, const char *lead, const char *text)
{
  if (muster_text_is_empty (text))
    return;

  g_string_append (out, lead);
  append_escaped (out, text, find_line_marker (text));
  g_string_append_c (out, '\n');
}

static void
separate (GString *out)
{
  if (out->len > 0 && !g_str_has_suffix (out->str, "\n\n"))
    g_string_append_c (out, '\n');
}

static void
append_paragraph (GString *out, const char *lead, const char *text)
{
  separate (out);
  append_line (out, lead, text);
  separate (out);
}

static void
append_section_title (GString *out, const MusterSection *section)
{
  g_autoptr (GString) title = g_string_new (section->title);

  muster_text_join (title, ": ", section->remark);
  append_paragraph (out, "## ", title->str);
}

static void
append_heading (GString *out, const MusterSheetHeading *heading)
{
  append_paragraph (out, "# ", heading->title);
  append_paragraph (out, "", heading->subtitle.text);
  append_paragraph (out, "", heading->kicker);

  for (guint i = 0; i < heading->badges->len; i++)
    {
      const MusterBadge *badge = &g_array_index (heading->badges, MusterBadge, i);

      g_string_append (out, i > 0 ? " · **" : "**");
      append_escaped (out, badge->label, NULL);
      g_string_append (out, badge->is_worded ? ": " : ":");
      append_escaped (out, badge->value, NULL);
      g_string_append (out, i + 1 < heading->badges->len ? "**" : "**\n");
    }
}

/* Leaves out the facts without a value. */
static void
append_facts (GString *out, const GArray *facts)
{
  for (guint i = 0; i < facts->len; i++)
    {
      const MusterFact *fact = &g_array_index (facts, MusterFact, i);
      g_autofree char *value = muster_phrase_dup_text (&fact->value);

      if (*value == '\0')
        continue;
      if (fact->label.text == NULL)
        {
          append_line (out, "- ", value);
          continue;
        }

      g_string_append (out, "- **");
      append_escaped (out, fact->label.text, NULL);
      g_string_append (out, ":** ");
      append_escaped (out, value, NULL);
      g_string_append_c (out, '\n');
    }
}

static char *
dup_cell (const MusterPhrase *phrase)
{
  g_autofree char *text = muster_phrase_dup_text (phrase);
  GString *cell = g_string_new (NULL);

  append_escaped (cell, text, NULL);

  return g_string_free (cell, FALSE);
}

/* Is 0 for a column that has nothing to say in @section. */
static int
measure_column (const MusterTable *table, const MusterSection *section, guint column)
{
  g_autofree char *title = dup_cell (&(MusterPhrase){ muster_table_get_name (table, column) });
  int width = muster_monospace_measure (title);

  if (!muster_section_has_words (section, column))
    return 0;

  for (guint i = 0; i < section->items->len; i++)
    {
      g_autofree char *cell =
          dup_cell (&g_array_index (section->items, MusterTableRow, i).cells[column]);

      width = MAX (width, muster_monospace_measure (cell));
    }

  return CLAMP (width, LEAST_CELL_WIDTH, MOST_CELL_WIDTH);
}

static MusterColumnKind
get_kind (const MusterTable *table, guint column)
{
  return g_array_index (table->columns, MusterTableColumn, column).kind;
}

static void
append_row (GString *out, const MusterTable *table, const int *widths, const MusterTableRow *row)
{
  for (guint i = 0; i < table->columns->len; i++)
    {
      g_autofree char *cell = dup_cell (&row->cells[i]);
      int padding = MAX (widths[i] - muster_monospace_measure (cell), 0);
      int before = get_kind (table, i) == MUSTER_COLUMN_NUMBER ? padding : 0;

      if (widths[i] > 0)
        g_string_append_printf (out, "| %*s%s%*s ", before, "", cell, padding - before, "");
    }
  g_string_append (out, "|\n");
}

static void
append_delimiters (GString *out, const MusterTable *table, const int *widths)
{
  for (guint i = 0; i < table->columns->len; i++)
    {
      gboolean is_centred = get_kind (table, i) == MUSTER_COLUMN_CENTRED;
      gboolean is_number = get_kind (table, i) == MUSTER_COLUMN_NUMBER;
      g_autofree char *dashes = g_strnfill ((gsize) MAX (widths[i] - 2, 0), '-');

      if (widths[i] > 0)
        g_string_append_printf (out, "| %c%s%c ", is_centred ? ':' : '-', dashes,
                                is_centred || is_number ? ':' : '-');
    }
  g_string_append (out, "|\n");
}

static void
append_rows (GString *out, const MusterTable *table, const MusterSection *section)
{
  int widths[MUSTER_TABLE_MAX_COLUMNS] = { 0 };
  MusterTableRow head = { 0 };
  int total = 0;

  for (guint i = 0; i < table->columns->len; i++)
    {
      head.cells[i].text = muster_table_get_name (table, i);
      widths[i] = measure_column (table, section, i);
      total += widths[i];
    }
  if (total == 0)
    return;

  append_row (out, table, widths, &head);
  append_delimiters (out, table, widths);
  for (guint i = 0; i < section->items->len; i++)
    append_row (out, table, widths, &g_array_index (section->items, MusterTableRow, i));
}

static void
append_notes (GString *out, const MusterNotes *notes, const char *lead)
{
  gboolean has_parent = FALSE;

  if (notes->items->len > 0)
    append_paragraph (out, "## ", notes->title.text);

  for (guint i = 0; i < notes->items->len; i++)
    {
      const MusterPhrase *phrase = &g_array_index (notes->items, MusterPhrase, i);
      g_autofree char *text = muster_phrase_dup_text (phrase);

      /* In a digest, a plain phrase is a detail of the stressed one above it. */
      has_parent |= notes->is_digest && phrase->strong != NULL;
      g_string_append (out, has_parent && phrase->strong == NULL ? "  " : "");
      append_line (out, lead, text);
    }
}

static void
append_block (GString *out, const MusterBlock *block)
{
  switch (block->kind)
    {
    case MUSTER_BLOCK_FIELDS:
      append_facts (out, block->fields);
      break;
    case MUSTER_BLOCK_TABLE:
      for (guint i = 0; i < block->table.sections->len; i++)
        {
          const MusterSection *section = &g_array_index (block->table.sections, MusterSection, i);

          append_section_title (out, section);
          append_rows (out, &block->table, section);
        }
      break;
    case MUSTER_BLOCK_FACTS:
      for (guint i = 0; i < block->facts->len; i++)
        {
          const MusterSection *section = &g_array_index (block->facts, MusterSection, i);

          append_section_title (out, section);
          append_facts (out, section->items);
        }
      break;
    case MUSTER_BLOCK_NOTES:
      append_notes (out, &block->notes, "- ");
      break;
    case MUSTER_BLOCK_ALERT:
      append_notes (out, &block->notes, "> - ");
      break;
    case MUSTER_BLOCK_MARKERS:
      append_notes (out, &block->markers.words, "- ");
      break;
    default: /* for a pencil or for scissors */
      break;
    }
}

char *
muster_sheet_to_markdown (const MusterSheet *sheet)
{
  GString *out = g_string_new (NULL);

  append_heading (out, &sheet->heading);
  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      separate (out);
      append_block (out, &g_array_index (sheet->blocks, MusterBlock, i));
    }

  separate (out);
  if (sheet->foot->len > 0)
    g_string_append (out, "---\n");
  for (guint i = 0; i < sheet->foot->len; i++)
    {
      g_autofree char *text =
          muster_phrase_dup_text (&g_array_index (sheet->foot, MusterPhrase, i));

      separate (out);
      append_line (out, "", text);
    }

  return g_string_free (out, FALSE);
}
