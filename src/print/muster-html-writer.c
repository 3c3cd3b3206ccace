#include "print/muster-html-writer.h"

#include "print/muster-glyph-svg.h"
#include "print/muster-print-resources.h"

#include <glib/gi18n.h>

#define STYLE_SHEET "/muster/print/sheet.css"

typedef struct
{
  GString *out;
  GPtrArray *glyphs; /* the names of those used so far */
} Writer;

static const char *const column_classes[] = {
  [MUSTER_COLUMN_WORD] = "word",       [MUSTER_COLUMN_PROSE] = "prose",
  [MUSTER_COLUMN_CENTRED] = "centred", [MUSTER_COLUMN_NUMBER] = "number",
  [MUSTER_COLUMN_PICTURE] = "picture", [MUSTER_COLUMN_MATRIX] = "matrix",
};

/* @format is markup, and the arguments are text. No text reaches the page in any other way. */
G_GNUC_PRINTF (2, 3)
static void
put (Writer *self, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  g_string_append (self->out, markup);
}

static void
put_glyph (Writer *self, const MusterPhrase *phrase)
{
  if (!g_ptr_array_find_with_equal_func (self->glyphs, phrase->glyph, g_str_equal, NULL))
    g_ptr_array_add (self->glyphs, (gpointer) phrase->glyph);

  put (self, "<svg class=\"%s\"", phrase->is_quiet ? "glyph quiet" : "glyph");
  if (phrase->alt != NULL)
    put (self, " role=\"img\" aria-label=\"%s\">", phrase->alt);
  else
    put (self, " aria-hidden=\"true\">");
  put (self, "<use href=\"#%s\"/></svg>%s", phrase->glyph,
       phrase->text != NULL && phrase->next_glyph == NULL ? " " : "");
}

static void
put_phrase (Writer *self, const MusterPhrase *phrase)
{
  const char *text = phrase->text != NULL ? phrase->text : "";
  const char *strong = phrase->strong != NULL ? strstr (text, phrase->strong) : NULL;
  g_autofree char *before = strong != NULL ? g_strndup (text, (gsize) (strong - text)) : NULL;

  if (phrase->glyph != NULL)
    put_glyph (self, phrase);
  if (phrase->next_glyph != NULL)
    put_glyph (self, &(MusterPhrase){ phrase->text, .glyph = phrase->next_glyph });
  if (phrase->is_blank)
    put (self, "<span class=\"blank\"></span>");
  else if (strong != NULL)
    put (self, "%s<b>%s</b>%s", before, phrase->strong, strong + strlen (phrase->strong));
  else
    put (self, "%s", text);
}

/* Puts nothing for an empty phrase. */
static void
put_element (Writer *self, const char *tag, MusterPhrase phrase)
{
  if (muster_phrase_is_empty (&phrase))
    return;

  put (self, "<%s>", tag);
  put_phrase (self, &phrase);
  put (self, "</%s>\n", tag);
}

static void
put_phrases (Writer *self, const char *tag, const GArray *phrases)
{
  for (guint i = 0; i < phrases->len; i++)
    put_element (self, tag, g_array_index (phrases, MusterPhrase, i));
}

static void
put_heading (Writer *self, const MusterSheetHeading *heading)
{
  put (self, "<header>\n<hgroup>\n");
  if (heading->kicker != NULL)
    put (self, "<p class=\"kicker\">%s</p>\n", heading->kicker);
  put_element (self, "h1", (MusterPhrase){ heading->title });
  put_element (self, "p", heading->subtitle);
  put (self, "</hgroup>\n<dl class=\"badges\">\n");

  for (guint i = 0; i < heading->badges->len; i++)
    {
      const MusterBadge *badge = &g_array_index (heading->badges, MusterBadge, i);

      put (self, "<div class=\"%s\">\n", badge->is_stressed ? "badge stressed" : "badge");
      put_element (self, "dt", (MusterPhrase){ badge->label });
      put_element (self, "dd", muster_phrase_strong (badge->value));
      put_element (self, "dd", (MusterPhrase){ badge->caption });
      put (self, "</div>\n");
    }
  put (self, "</dl>\n</header>\n");
}

/* Leaves out the facts without a value. */
static void
put_facts (Writer *self, const char *class, const GArray *facts)
{
  put (self, "<dl class=\"%s\">", class);
  for (guint i = 0; i < facts->len; i++)
    {
      const MusterFact *fact = &g_array_index (facts, MusterFact, i);

      if (muster_phrase_is_empty (&fact->value))
        continue;

      put (self, "<div class=\"%s\">\n", fact->is_boxed ? "fact boxed" : "fact");
      put_element (self, "dt", fact->label);
      put_element (self, "dd", fact->value);
      put (self, "</div>\n");
    }
  put (self, "</dl>\n");
}

static void
put_fact_sections (Writer *self, const GArray *sections)
{
  put (self, "<div class=\"summary\">\n");
  for (guint i = 0; i < sections->len; i++)
    {
      const MusterSection *section = &g_array_index (sections, MusterSection, i);

      put (self, "<section>\n");
      put_element (self, "h2", (MusterPhrase){ section->title });
      put_facts (self, "facts", section->items);
      put (self, "</section>\n");
    }
  put (self, "</div>\n");
}

static const MusterTableColumn *
get_column (const MusterTable *table, guint column)
{
  return &g_array_index (table->columns, MusterTableColumn, column);
}

/* The section's title stands over the untitled columns at the left, or else has a row. */
static void
put_table_head (Writer *self, const MusterTable *table, const MusterSection *section)
{
  guint n_untitled = 0;

  while (n_untitled < table->columns->len && get_column (table, n_untitled)->title == NULL)
    n_untitled++;

  put (self, "<tr class=\"bar\"><th scope=\"rowgroup\" colspan=\"%u\">%s",
       n_untitled > 0 ? n_untitled : table->columns->len,
       section->title != NULL ? section->title : "");
  if (section->remark != NULL)
    put (self, " <small>%s</small>", section->remark);
  put (self, "</th>");
  if (n_untitled == 0)
    put (self, "</tr>\n<tr class=\"bar titles\">");

  for (guint i = n_untitled; i < table->columns->len; i++)
    {
      MusterPhrase title = { muster_table_get_title (table, section, i),
                             .glyph = get_column (table, i)->glyph };

      put (self, "<th scope=\"col\" class=\"%s\">", column_classes[get_column (table, i)->kind]);
      put_phrase (self, &title);
      put (self, "</th>");
    }
  put (self, "</tr>\n");
}

static void
put_row (Writer *self, const MusterTable *table, const MusterTableRow *row)
{
  put (self, "<tr>");
  for (guint i = 0, span; i < table->columns->len; i += span)
    {
      const MusterTableColumn *column = get_column (table, i);

      span = muster_table_get_span (table, row, i);
      put (self, "<td class=\"%s\"", column_classes[column->kind]);
      if (span > 1)
        put (self, " colspan=\"%u\"", span);
      /* A phone has no room for the titles above, and shows each in its cell. */
      if (column->title != NULL && !muster_phrase_is_empty (&row->cells[i]))
        put (self, " data-title=\"%s\"", column->title);
      put (self, ">");
      put_phrase (self, &row->cells[i]);
      put (self, "</td>");
    }
  put (self, "</tr>\n");
}

static void
put_table (Writer *self, const MusterTable *table)
{
  put (self, "<table>\n");
  for (guint i = 0; i < table->sections->len; i++)
    {
      const MusterSection *section = &g_array_index (table->sections, MusterSection, i);

      put (self, "<tbody>\n");
      put_table_head (self, table, section);
      for (guint j = 0; j < section->items->len; j++)
        put_row (self, table, &g_array_index (section->items, MusterTableRow, j));
      put (self, "</tbody>\n");
    }
  put (self, "</table>\n");
}

static void
put_notes (Writer *self, const char *class, const MusterNotes *notes)
{
  g_autoptr (GArray) phrases = muster_notes_collect_for_screen (notes);

  if (phrases->len == 0)
    return;

  put (self, "<section class=\"%s\">\n", class);
  put_element (self, "h2", notes->title);
  put (self, "<ul>\n");
  put_phrases (self, "li", phrases);
  put (self, "</ul>\n</section>\n");
}

static void
put_block (Writer *self, const MusterBlock *block)
{
  switch (block->kind)
    {
    case MUSTER_BLOCK_FIELDS:
      put_facts (self, "fields", block->fields);
      break;
    case MUSTER_BLOCK_TABLE:
      put_table (self, &block->table);
      break;
    case MUSTER_BLOCK_FACTS:
      put_fact_sections (self, block->facts);
      break;
    case MUSTER_BLOCK_NOTES:
      put_notes (self, block->notes.is_digest ? "notes digest" : "notes", &block->notes);
      break;
    case MUSTER_BLOCK_ALERT:
      put_notes (self, "alert", &block->notes);
      break;
    case MUSTER_BLOCK_MARKERS:
      put_notes (self, "notes", &block->markers.words);
      break;
    default: /* for a pencil or for scissors */
      break;
    }
}

static void
put_head (Writer *self, const char *title)
{
  g_autoptr (GBytes) style = g_resource_lookup_data (muster_print_get_resource (), STYLE_SHEET,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  /* Translators: the tag of your language for a web page, such as “de” or “pt-BR”. */
  put (self, "<!DOCTYPE html>\n<html lang=\"%s\">\n", C_ ("language tag", "en"));
  put (self, "<head>\n<meta charset=\"utf-8\"/>\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n");
  put (self, "<title>%s</title>\n<style>\n", title != NULL ? title : "");
  g_string_append (self->out, g_bytes_get_data (style, NULL));
  put (self, "</style>\n</head>\n");
}

char *
muster_sheet_to_html (const MusterSheet *sheet)
{
  g_autoptr (GPtrArray) glyphs = g_ptr_array_new ();
  Writer writer = { g_string_new (NULL), glyphs };

  put_head (&writer, sheet->title);
  put (&writer, "<body>\n");
  put_heading (&writer, &sheet->heading);
  put (&writer, "<main>\n");
  for (guint i = 0; i < sheet->blocks->len; i++)
    put_block (&writer, &g_array_index (sheet->blocks, MusterBlock, i));
  put (&writer, "</main>\n<footer>\n");
  put_phrases (&writer, "p", sheet->foot);

  put (&writer, "</footer>\n<svg class=\"symbols\" aria-hidden=\"true\">\n");
  for (guint i = 0; i < glyphs->len; i++)
    muster_glyph_append_symbol (writer.out, glyphs->pdata[i]);
  put (&writer, "</svg>\n</body>\n</html>\n");

  return g_string_free (writer.out, FALSE);
}
