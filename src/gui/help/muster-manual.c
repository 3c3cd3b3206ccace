#include "gui/help/muster-manual.h"

#include "core/muster-text.h"
#include "muster-manual-resources.h"

static const char *const kind_names[] = {
  [MUSTER_MANUAL_PARAGRAPH] = "paragraph", [MUSTER_MANUAL_HEADING] = "heading",
  [MUSTER_MANUAL_ITEM] = "item",           [MUSTER_MANUAL_CODE] = "code",
  [MUSTER_MANUAL_TABLE] = "table",
};

static void
gather_text (G_GNUC_UNUSED GMarkupParseContext *context,
             const char *text,
             gsize length,
             gpointer words,
             G_GNUC_UNUSED GError **error)
{
  g_string_append_len (words, text, (gssize) length);
}

static char *
fold_page (const MusterManualPage *page)
{
  static const GMarkupParser parser = { .text = gather_text };
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_DEFAULT_FLAGS, words, NULL);

  g_string_printf (words, "%s %s", page->chapter, page->title);
  for (guint i = 0; i < page->blocks->len; i++)
    {
      GPtrArray *rows = g_array_index (page->blocks, MusterManualBlock, i).rows;

      for (guint row = 0; row < rows->len; row++)
        {
          g_autofree char *cells = g_strjoinv (" ", rows->pdata[row]);
          g_autofree char *markup = g_strconcat ("<row> ", cells, "</row>", NULL);

          g_markup_parse_context_parse (context, markup, -1, NULL);
        }
    }

  return muster_text_fold (words->str);
}

static GArray *
read_blocks (GVariantIter *source)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (MusterManualBlock));
  GVariantIter *rows;
  const char *kind;
  const char *mark;

  while (g_variant_iter_loop (source, "(&s&saas)", &kind, &mark, &rows))
    {
      MusterManualBlock block = { .mark = g_strdup (mark), .rows = g_ptr_array_new () };
      GStrv cells;

      for (guint i = 0; i < G_N_ELEMENTS (kind_names); i++)
        if (g_str_equal (kind, kind_names[i]))
          block.kind = i;
      while (g_variant_iter_next (rows, "^as", &cells))
        g_ptr_array_add (block.rows, cells);
      g_array_append_val (blocks, block);
    }

  return blocks;
}

static GArray *
read_pages (void)
{
  g_autoptr (GBytes) text =
      g_resource_lookup_data (muster_manual_get_resource (), "/io/github/muster/Muster/manual.txt",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GVariant) source = g_variant_parse (G_VARIANT_TYPE ("a(ssasa(ssaas))"),
                                                 g_bytes_get_data (text, NULL), NULL, NULL, NULL);
  GArray *pages = g_array_new (FALSE, FALSE, sizeof (MusterManualPage));

  for (gsize i = 0; i < g_variant_n_children (source); i++)
    {
      g_autoptr (GVariantIter) blocks = NULL;
      MusterManualPage page;

      g_variant_get_child (source, i, "(ss^asa(ssaas))", &page.chapter, &page.title,
                           &page.addresses, &blocks);
      page.blocks = read_blocks (blocks);
      page.folded_title = muster_text_fold (page.title);
      page.folded_text = fold_page (&page);
      g_array_append_val (pages, page);
    }

  return pages;
}

const MusterManualPage *
muster_manual_get_page (guint index)
{
  static GArray *pages;

  if (pages == NULL)
    pages = read_pages ();

  return index < pages->len ? &g_array_index (pages, MusterManualPage, index) : NULL;
}

const MusterManualPage *
muster_manual_find (const char *address)
{
  const MusterManualPage *page;

  for (guint i = 0; (page = muster_manual_get_page (i)) != NULL; i++)
    if (g_strv_contains ((const char *const *) page->addresses, address))
      return page;

  return NULL;
}

GPtrArray *
muster_manual_search (const char *query)
{
  g_autofree char *words = muster_text_fold (query);
  GPtrArray *found = g_ptr_array_new ();
  const MusterManualPage *page;
  int n_by_title = 0;
  int n_by_phrase = 0;

  for (guint i = 0; (page = muster_manual_get_page (i)) != NULL; i++)
    if (muster_text_matches (page->folded_title, words))
      g_ptr_array_insert (found, n_by_title++, (gpointer) page);
    else if (strstr (page->folded_text, words) != NULL)
      g_ptr_array_insert (found, n_by_title + n_by_phrase++, (gpointer) page);
    else if (muster_text_matches (page->folded_text, words))
      g_ptr_array_add (found, (gpointer) page);

  return found;
}
