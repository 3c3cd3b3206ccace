#include "format-readers.h"

#include "core/muster-text.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  GPtrArray *lines;
  GStrvBuilder *cells;
  GString *cell;
} Reader;

static Reader
reader_new (void)
{
  return (Reader){ g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev),
                   g_strv_builder_new (), g_string_new (NULL) };
}

static void
end_cell (Reader *self)
{
  g_strv_builder_add (self->cells, g_strstrip (self->cell->str));
  g_string_truncate (self->cell, 0);
}

static void
end_line (Reader *self)
{
  g_ptr_array_add (self->lines, g_strv_builder_end (self->cells));
}

static GPtrArray *
reader_finish (Reader *self)
{
  g_strv_builder_unref (self->cells);
  g_string_free (self->cell, TRUE);

  return self->lines;
}

/* Returns the length of the escape or the character that it read. */
static gsize
read_markdown_character (Reader *self, const char *p)
{
  static const char *const entities[][2] = { { "&lt;", "<" }, { "&gt;", ">" }, { "&amp;", "&" } };

  for (guint i = 0; i < G_N_ELEMENTS (entities); i++)
    if (g_str_has_prefix (p, entities[i][0]))
      {
        g_string_append (self->cell, entities[i][1]);
        return strlen (entities[i][0]);
      }

  if (strchr ("*_`<>#~|", *p) != NULL || (*p == '&' && p[1] != ' ') ||
      (*p == ']' && !g_ascii_isdigit (p[1])) || (*p == '\\' && !g_ascii_ispunct (p[1])))
    g_error ("Markup at: %s", p);

  g_string_append_c (self->cell, *p == '\\' ? p[1] : *p);
  return *p == '\\' ? 2 : 1;
}

GPtrArray *
read_markdown (const char *text)
{
  g_autoptr (GRegex) lead = g_regex_new ("^(##? |(> |  )?- |\\|)", 0, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  Reader reader = reader_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_regex_replace_literal (lead, lines[i], -1, 0, "", 0, NULL);
      gboolean is_row = lines[i][0] == '|';
      gboolean may_be_bold = g_str_has_prefix (line, "**");

      g_assert_false (!is_row && g_regex_match_simple ("^([-+]|\\d+[.)]) ", line, 0, 0));
      for (const char *p = line; *p != '\0';)
        if (is_row && *p == '|')
          {
            end_cell (&reader);
            p++;
          }
        else if (may_be_bold && g_str_has_prefix (p, "**"))
          p += 2;
        else
          p += read_markdown_character (&reader, p);

      if (!is_row)
        end_cell (&reader);
      end_line (&reader);
    }

  return reader_finish (&reader);
}

static void
start_element (G_GNUC_UNUSED GMarkupParseContext *context,
               const char *name,
               const char **attributes,
               const char **values,
               G_GNUC_UNUSED gpointer data,
               G_GNUC_UNUSED GError **error)
{
  if (!g_regex_match_simple ("^(html|head|meta|title|style|body|header|hgroup|main|footer|section|"
                             "div|span|p|b|small|h[12]|d[ltd]|ul|li|table|tbody|t[rhd]|svg|symbol|"
                             "use|g|path|clipPath)$",
                             name, 0, 0))
    g_error ("The page has a <%s>", name);

  for (guint i = 0; attributes[i] != NULL; i++)
    {
      g_assert_false (g_str_has_prefix (attributes[i], "on") || g_str_equal (attributes[i], "src"));
      g_assert_false (g_str_equal (attributes[i], "href") && values[i][0] != '#');
    }
}

static void
end_element (G_GNUC_UNUSED GMarkupParseContext *context,
             const char *name,
             gpointer data,
             G_GNUC_UNUSED GError **error)
{
  static const char *const cells[] = { "td", "th", "dt", "dd", NULL };
  static const char *const paragraphs[] = { "title", "h1", "h2", "p", "li", NULL };
  static const char *const rows[] = { "tr", "div", NULL };

  if (g_strv_contains (cells, name) || g_strv_contains (paragraphs, name))
    end_cell (data);
  if (g_strv_contains (rows, name) || g_strv_contains (paragraphs, name))
    end_line (data);
}

static void
add_text (GMarkupParseContext *context,
          const char *text,
          gsize size,
          gpointer data,
          G_GNUC_UNUSED GError **error)
{
  Reader *self = data;

  if (g_str_equal (g_markup_parse_context_get_element (context), "style"))
    g_assert_false (g_regex_match_simple ("url\\(|@import", text, 0, 0));
  else
    g_string_append_len (self->cell, text, (gssize) size);
}

GPtrArray *
read_html (const char *text)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  Reader reader = reader_new ();
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);
  g_autoptr (GError) error = NULL;

  if (g_markup_parse_context_parse (context, text, -1, &error))
    g_markup_parse_context_end_parse (context, &error);
  g_assert_no_error (error);

  return reader_finish (&reader);
}

/* Returns the end of the field. */
static const char *
read_field (Reader *self, const char *p)
{
  if (*p != '"')
    {
      gsize length = strcspn (p, "\",\r\n");

      g_string_append_len (self->cell, p, (gssize) length);
      return p + length;
    }

  for (p++; p[0] != '"' || p[1] == '"'; p += *p == '"' ? 2 : 1)
    {
      g_assert_true (*p != '\0');
      g_string_append_c (self->cell, *p);
    }

  return p + 1;
}

GPtrArray *
read_csv (const char *text)
{
  g_autoptr (GRegex) formula = g_regex_new ("^(?![+-]\\d+$)[=+@\\t\\r-]", 0, 0, NULL);
  Reader reader = reader_new ();

  g_assert_true (g_str_has_prefix (text, BYTE_ORDER_MARK));
  for (const char *p = text + strlen (BYTE_ORDER_MARK); *p != '\0'; p++)
    {
      p = read_field (&reader, p);
      if (g_regex_match (formula, reader.cell->str, 0, NULL))
        g_error ("A formula: %s", reader.cell->str);
      end_cell (&reader);
      if (*p == ',')
        continue;

      g_assert_true (g_str_has_prefix (p++, "\r\n"));
      end_line (&reader);
      g_assert_cmpuint (g_strv_length (reader.lines->pdata[reader.lines->len - 1]), ==,
                        g_strv_length (reader.lines->pdata[0]));
    }

  return reader_finish (&reader);
}

GPtrArray *
read_lines (GBytes *contents, MusterFormatId format)
{
  const char *text = g_bytes_get_data (contents, NULL);

  g_assert_true (g_utf8_validate (text, -1, NULL));
  if (format == MUSTER_FORMAT_MARKDOWN)
    return read_markdown (text);
  return format == MUSTER_FORMAT_HTML ? read_html (text) : read_csv (text);
}

char *
join_lines (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      for (char **cell = lines->pdata[i]; *cell != NULL; cell++)
        muster_text_join (text, " ", *cell);
    }

  return g_string_free (text, FALSE);
}
