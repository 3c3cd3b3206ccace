#include "config.h"

#include "gui/help/muster-help-window.h"

#include "gui/help/muster-help-view.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-split-view.h"

struct _MusterHelpWindow
{
  AdwWindow parent_instance;

  MusterSplitView *split_view;
  GtkEditable *entry;
  GtkScrolledWindow *scroller;
  GtkListBox *contents;
  GtkWidget *language_note;
  AdwWindowTitle *heading;
  MusterHelpView *view;

  GActionMap *actions;
  GPtrArray *listed;  /* The page of each row */
  GPtrArray *history; /* Addresses, of which the last is in view */
  char *query;
};

G_DEFINE_FINAL_TYPE (MusterHelpWindow, muster_help_window, ADW_TYPE_WINDOW)

static const MusterManualPage *
get_row_page (MusterHelpWindow *self, GtkListBoxRow *row)
{
  return self->listed->pdata[gtk_list_box_row_get_index (row)];
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const char *chapter = get_row_page (self, row)->chapter;
  gboolean is_first =
      before == NULL || !g_str_equal (chapter, get_row_page (self, before)->chapter);

  gtk_list_box_row_set_header (row,
                               is_first ? muster_paragraph_new (chapter, "help-chapter") : NULL);
}

static void
select_current (MusterHelpWindow *self)
{
  guint index;

  if (g_ptr_array_find (self->listed, muster_help_window_get_page (self), &index))
    gtk_list_box_select_row (self->contents,
                             gtk_list_box_get_row_at_index (self->contents, (int) index));
  else
    gtk_list_box_unselect_all (self->contents);
}

static gboolean
reveal_current (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer data)
{
  MusterHelpWindow *self = data;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->contents));
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (row != NULL && gtk_widget_compute_bounds (row, widget, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - bounds.size.height,
                               bounds.origin.y + 2 * bounds.size.height);

  return G_SOURCE_REMOVE;
}

static void
list_pages (MusterHelpWindow *self)
{
  const char *query = gtk_editable_get_text (self->entry);

  if (g_strcmp0 (query, self->query) == 0)
    return;

  g_free (self->query);
  self->query = g_strdup (query);
  gtk_list_box_set_header_func (self->contents, NULL, NULL, NULL);
  muster_list_box_clear (self->contents);
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = muster_manual_search (query);

  for (guint i = 0; i < self->listed->len; i++)
    {
      const MusterManualPage *page = self->listed->pdata[i];
      GtkWidget *title = muster_paragraph_new (page->title, NULL);

      gtk_list_box_append (self->contents, title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (title)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, page->title,
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, page->chapter, -1);
    }
  gtk_list_box_set_header_func (self->contents, head_row, self, NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  select_current (self);
}

static void
show_latest (MusterHelpWindow *self)
{
  adw_window_title_set_title (self->heading, muster_help_window_get_page (self)->chapter);
  muster_split_view_show_content (self->split_view, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  muster_help_view_show (self->view, self->history->pdata[self->history->len - 1], self->query);
  muster_actions_enable (self->actions, "back", self->history->len > 1);
  select_current (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->contents), reveal_current, self, NULL);
}

static void
visit (MusterHelpWindow *self, const char *address)
{
  guint n_visits = self->history->len;

  if (muster_manual_find (address) == NULL)
    return;

  if (n_visits == 0 || !g_str_equal (address, self->history->pdata[n_visits - 1]))
    g_ptr_array_add (self->history, g_strdup (address));
  show_latest (self);
}

static void
on_row_activated (MusterHelpWindow *self, GtkListBoxRow *row)
{
  visit (self, get_row_page (self, row)->addresses[0]);
}

static void
on_search_activated (MusterHelpWindow *self)
{
  list_pages (self);
  if (self->listed->len > 0)
    on_row_activated (self, gtk_list_box_get_row_at_index (self->contents, 0));
}

static void
go (MusterHelpWindow *self, GVariant *address)
{
  muster_help_window_show (self, g_variant_get_string (address, NULL));
}

static void
go_back (MusterHelpWindow *self)
{
  g_ptr_array_set_size (self->history, (int) self->history->len - 1);
  show_latest (self);
}

static void
search (MusterHelpWindow *self)
{
  muster_split_view_show_content (self->split_view, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

static void
escape (MusterHelpWindow *self)
{
  if (*gtk_editable_get_text (self->entry) != '\0')
    gtk_editable_set_text (self->entry, "");
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
muster_help_window_finalize (GObject *object)
{
  MusterHelpWindow *self = MUSTER_HELP_WINDOW (object);

  g_ptr_array_unref (self->listed);
  g_ptr_array_unref (self->history);
  g_free (self->query);

  G_OBJECT_CLASS (muster_help_window_parent_class)->finalize (object);
}

static void
muster_help_window_class_init (MusterHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_help_window_finalize;

  g_type_ensure (MUSTER_TYPE_HELP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, language_note);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterHelpWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, list_pages);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
muster_help_window_init (MusterHelpWindow *self)
{
  static const MusterAction actions[] = {
    { "back", G_CALLBACK (go_back) },
    { "escape", G_CALLBACK (escape) },
    { "go", G_CALLBACK (go), "s" },
    { "search", G_CALLBACK (search) },
    { NULL },
  };
  const char *language = g_get_language_names ()[0];

  self->history = g_ptr_array_new_with_free_func (g_free);
  self->actions = muster_actions_insert (self, "help", actions);
  muster_actions_enable (self->actions, "back", FALSE);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->language_note,
                          *language != 'C' && !g_str_has_prefix (language, "en"));
  muster_scroller_follow_focus (self->scroller);
  list_pages (self);
}

MusterHelpWindow *
muster_help_window_new (GtkApplication *application)
{
  MusterHelpWindow *self = g_object_new (MUSTER_TYPE_HELP_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A modal dialog blocks only the windows of its own group. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  return self;
}

void
muster_help_window_show (MusterHelpWindow *self, const char *address)
{
  gtk_editable_set_text (self->entry, "");
  list_pages (self);
  visit (self, address);
}

const MusterManualPage *
muster_help_window_get_page (MusterHelpWindow *self)
{
  guint n_visits = self->history->len;

  return n_visits > 0 ? muster_manual_find (self->history->pdata[n_visits - 1]) : NULL;
}
