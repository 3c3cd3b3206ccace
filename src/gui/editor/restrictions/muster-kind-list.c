#include "gui/editor/restrictions/muster-kind-list.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

static gboolean
is_found (GtkListBoxRow *row, gpointer search)
{
  g_autofree char *query = muster_text_fold (gtk_editable_get_text (search));
  g_autofree char *words =
      g_strjoin (" ", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                 adw_action_row_get_subtitle (ADW_ACTION_ROW (row)), NULL);
  g_autofree char *folded = muster_text_fold (words);

  return muster_text_matches (folded, query);
}

static void
head_section (GtkListBoxRow *row, GtkListBoxRow *before, G_GNUC_UNUSED gpointer data)
{
  const char *section = g_object_get_data (G_OBJECT (row), "section");
  gboolean begins = before == NULL || g_object_get_data (G_OBJECT (before), "section") != section;

  gtk_list_box_row_set_header (row, begins ? muster_paragraph_new (_ (section), "heading") : NULL);
}

static void
add_kind (GtkListBox *kinds,
          const char *section,
          const char *title,
          const char *example,
          const MusterProvisoPattern *pattern)
{
  GObject *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                               "title", title, "subtitle", example, NULL);

  g_object_set_data (row, "section", (gpointer) section);
  g_object_set_data (row, "pattern", (gpointer) pattern);
  gtk_list_box_append (kinds, GTK_WIDGET (row));
}

void
muster_kind_list_fill (GtkListBox *kinds, GtkEditable *search, MusterList *list)
{
  const char *section = NULL;
  const char *title;
  const char *example;

  for (const MusterProvisoPattern *pattern = muster_proviso_patterns; pattern->id != NULL;
       pattern++)
    {
      g_autoptr (MusterProviso) trial = muster_proviso_pattern_begin (pattern, list);

      if (pattern->section != NULL)
        section = pattern->section;
      if (trial != NULL)
        add_kind (kinds, section, muster_proviso_pattern_get_title (pattern, list->game),
                  muster_proviso_pattern_get_example (pattern, list->game), pattern);
    }

  muster_proviso_patterns_describe_variants (list->game, &title, &example);
  add_kind (kinds, section, title, example, NULL);
  gtk_list_box_set_header_func (kinds, head_section, NULL, NULL);
  gtk_list_box_set_filter_func (kinds, is_found, search, NULL);
}

GtkListBoxRow *
muster_kind_list_find_first (GtkListBox *kinds, GtkEditable *search)
{
  GtkListBoxRow *row;
  int i = 0;

  while ((row = gtk_list_box_get_row_at_index (kinds, i)) != NULL && !is_found (row, search))
    i++;

  return row;
}

const MusterProvisoPattern *
muster_kind_list_get_pattern (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "pattern");
}
