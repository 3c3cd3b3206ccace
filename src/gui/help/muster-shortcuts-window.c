#include "config.h"

#include "gui/help/muster-shortcuts-window.h"

#include "core/muster-text.h"
#include "gui/help/muster-shortcuts.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-list-keys.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-spoken-names.h"
#include "gui/widgets/muster-transient.h"

#define SECTION_KEY "muster-section"
#define GROUP_KEY "muster-group"
#define WORDS_KEY "muster-words"

struct _MusterShortcutsWindow
{
  AdwWindow parent_instance;

  GtkSearchEntry *entry;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (MusterShortcutsWindow, muster_shortcuts_window, ADW_TYPE_WINDOW)

static char *
spell_out (const char *accelerator)
{
  g_auto (GStrv) ends = g_strsplit (accelerator, "...", 2);
  g_autofree char *first = NULL;
  GdkModifierType modifiers;
  guint key;

  gtk_accelerator_parse (ends[0], &key, &modifiers);
  first = gtk_accelerator_get_label (key, modifiers);

  return g_strjoin ("–", first, ends[1], NULL);
}

/* Keys with a modifier or a long name stand one above another, to fit a phone. */
static GtkWidget *
new_keys (const char *keys, GString *spoken)
{
  gboolean is_long = strpbrk (keys, "<_") != NULL;
  g_auto (GStrv) parts = g_strsplit (keys, " ", is_long ? -1 : 1);
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "valign", GTK_ALIGN_CENTER, NULL);

  for (char **part = parts; *part != NULL; part++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *part,
                                                 "halign", GTK_ALIGN_END, NULL));
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    {
      g_autofree char *words = spell_out (*accelerator);

      muster_text_join (spoken, ", ", words);
    }

  return box;
}

static void
add_row (MusterShortcutsWindow *self,
         const MusterShortcut *shortcut,
         const char *section,
         const char *group)
{
  g_autoptr (GString) spoken = g_string_new (shortcut->title);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), shortcut->title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), new_keys (shortcut->keys, spoken));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  muster_spoken_names_set (row, spoken->str);

  g_object_set_data (G_OBJECT (row), SECTION_KEY, (gpointer) section);
  g_object_set_data (G_OBJECT (row), GROUP_KEY, (gpointer) group);
  g_object_set_data_full (G_OBJECT (row), WORDS_KEY,
                          g_strjoin (" ", section, group, spoken->str, NULL), g_free);
  gtk_list_box_append (self->rows, row);
}

/* Adds the one section with that id, or all the others. */
static void
add_sections (MusterShortcutsWindow *self, const char *id, gboolean is_that_one)
{
  g_autofree MusterShortcut *lines = muster_shortcuts_list ();
  const MusterShortcut *section = lines;
  const char *group = NULL;

  for (const MusterShortcut *line = lines; line->title != NULL; line++)
    if (line->section != NULL)
      section = line;
    else if (line->keys == NULL)
      group = line->title;
    else if ((g_strcmp0 (section->section, id) == 0) == is_that_one)
      add_row (self, line, section->title, group);
}

/* Returns whether @row is the first under that heading. */
static gboolean
add_heading (GtkWidget *box, gpointer row, gpointer before, const char *key, const char *css_class)
{
  const char *title = g_object_get_data (row, key);
  GtkWidget *heading;

  if (before != NULL && g_str_equal (title, g_object_get_data (before, key)))
    return FALSE;

  /* In large type, a paragraph's least width is more than a phone has. */
  heading = muster_paragraph_new (title, css_class);
  gtk_label_set_width_chars (GTK_LABEL (heading), -1);
  gtk_box_append (GTK_BOX (box), heading);
  return TRUE;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, G_GNUC_UNUSED gpointer data)
{
  g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  if (add_heading (box, row, before, SECTION_KEY, "title-3"))
    before = NULL;
  gtk_list_box_row_set_header (row,
                               add_heading (box, row, before, GROUP_KEY, "heading") ? box : NULL);
}

static gboolean
is_sought (GtkListBoxRow *row, gpointer entry)
{
  return g_str_match_string (gtk_editable_get_text (entry),
                             g_object_get_data (G_OBJECT (row), WORDS_KEY), TRUE);
}

static void
muster_shortcuts_window_class_init (MusterShortcutsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "shortcuts-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterShortcutsWindow, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterShortcutsWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterShortcutsWindow, rows);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
muster_shortcuts_window_init (MusterShortcutsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (self->entry, GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->rows, is_sought, self->entry, NULL);
  gtk_list_box_set_header_func (self->rows, update_header, NULL, NULL);
  muster_list_keys_add (self->rows);
  muster_scroller_follow_focus (self->scroller);
}

void
muster_shortcuts_window_show (GtkWindow *parent, const char *first)
{
  MusterShortcutsWindow *self =
      g_object_new (MUSTER_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL);

  add_sections (self, first, TRUE);
  add_sections (self, first, FALSE);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
