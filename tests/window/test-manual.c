/* The manual as Help has it, without a display. */

#include "config.h"

#include "gui/help/muster-help-topics.h"
#include "gui/help/muster-manual.h"
#include "gui/muster-application.h"
#include "support.h"

static void
check_markup (const MusterManualPage *page, MusterManualKind kind, const char *markup)
{
  g_autoptr (GRegex) links = g_regex_new ("<a href=\"([^\"]*)\">|</a>", 0, 0, NULL);
  g_autoptr (GRegex) code = g_regex_new ("<tt>.*?</tt>", 0, 0, NULL);
  g_autofree char *unlinked = g_regex_replace_literal (links, markup, -1, 0, "", 0, NULL);
  g_autofree char *prose = g_regex_replace_literal (code, markup, -1, 0, "", 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!pango_parse_markup (unlinked, -1, 0, NULL, NULL, NULL, NULL))
    g_test_fail_printf ("%s has bad markup: %s", page->addresses[0], markup);
  if (kind != MUSTER_MANUAL_CODE && g_regex_match_simple ("\\*\\*|`|\\]\\(|\\|---", prose, 0, 0))
    g_test_fail_printf ("%s has Markdown left in it: %s", page->addresses[0], markup);

  for (g_regex_match (links, markup, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *address = g_match_info_fetch (match, 1);

      if (address != NULL && *address != '\0' && muster_manual_find (address) == NULL)
        g_test_fail_printf ("%s links to %s, which is not there", page->addresses[0], address);
    }
}

static void
test_pages_and_links (void)
{
  const MusterManualPage *page;

  for (guint i = 0; (page = muster_manual_get_page (i)) != NULL; i++)
    {
      g_assert_true (muster_manual_find (page->addresses[0]) == page);
      g_assert_cmpuint (page->blocks->len, >, 0);
      for (guint j = 0; j < page->blocks->len; j++)
        {
          const MusterManualBlock *block = &g_array_index (page->blocks, MusterManualBlock, j);

          for (guint row = 0; row < block->rows->len; row++)
            {
              GStrv cells = block->rows->pdata[row];

              if (g_strv_length (cells) != g_strv_length (block->rows->pdata[0]))
                g_test_fail_printf ("%s has an uneven row: %s", page->addresses[0], cells[0]);
              for (; *cells != NULL; cells++)
                check_markup (page, block->kind, *cells);
            }
        }
    }
}

static void
test_every_chapter (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, ".md") &&
        !g_regex_match_simple ("^(adding|architecture|benchmarks|building|game-data)", name, 0, 0))
      {
        g_autofree char *chapter = g_strndup (name, strlen (name) - strlen (".md"));

        if (muster_manual_find (chapter) == NULL)
          g_test_fail_printf ("docs/meson.build does not list %s", name);
      }
}

static void
test_topics (void)
{
  gpointer resource_holder = g_type_class_ref (MUSTER_TYPE_APPLICATION);
  g_auto (GStrv) names = g_resources_enumerate_children (UI_PATH, 0, NULL);
  g_autoptr (GString) templates = g_string_new (NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (UI_PATH, *name, NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);

      g_string_append (templates, g_bytes_get_data (text, NULL));
    }

  for (const MusterHelpTopic *topic = muster_help_topics; topic->view != NULL; topic++)
    {
      g_autofree char *template = g_strdup_printf ("<template class=\"%s\"", topic->view);

      if (strstr (templates->str, template) == NULL)
        g_test_fail_printf ("There is no view %s", topic->view);
      if (muster_manual_find (topic->address) == NULL)
        g_test_fail_printf ("There is no page %s", topic->address);
    }
  g_type_class_unref (resource_holder);
}

static void
test_search (void)
{
  g_autoptr (GPtrArray) all = muster_manual_search ("");
  g_autoptr (GPtrArray) by_title = muster_manual_search ("CLOCK");
  g_autoptr (GPtrArray) by_words = muster_manual_search ("sleep counts");
  g_autoptr (GPtrArray) by_phrase = muster_manual_search ("a time of day");
  g_autoptr (GPtrArray) by_markup = muster_manual_search ("href");

  g_assert_true (all->pdata[0] == muster_manual_find ("guide"));
  g_assert_null (muster_manual_get_page (all->len));
  g_assert_cmpuint (by_title->len, >, 1);
  g_assert_true (by_title->pdata[0] == muster_manual_find ("battles#the-clock"));
  g_assert_true (g_ptr_array_find (by_words, by_title->pdata[0], NULL));
  g_assert_true (by_phrase->pdata[0] == muster_manual_find ("battles#the-clock"));
  g_assert_cmpuint (by_markup->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/manual/pages-and-links", test_pages_and_links);
  g_test_add_func ("/manual/every-chapter", test_every_chapter);
  g_test_add_func ("/manual/topics", test_topics);
  g_test_add_func ("/manual/search", test_search);

  return g_test_run ();
}
