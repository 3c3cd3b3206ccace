#include "config.h"

#include "gui/upgrade/muster-review-window.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-cancel-button.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "storage/upgrade/muster-list-diff.h"

#include <glib/gi18n.h>

struct _MusterReviewWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  MusterCancelButton *cancel;
  GtkButton *accept;
  GtkScrolledWindow *scroller;
  GtkBox *sections;
  GtkLabel *status;
  GtkButton *alternative;

  const MusterReviewFuncs *funcs;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (MusterReviewWindow, muster_review_window, ADW_TYPE_WINDOW)

static GtkWidget *
get_group (GtkListBox *section)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (section), ADW_TYPE_PREFERENCES_GROUP);
}

static void
on_accept (MusterReviewWindow *self)
{
  self->funcs->accept (self->data);
}

static void
on_answered (GtkWidget *row)
{
  MusterReviewWindow *self = MUSTER_REVIEW_WINDOW (gtk_widget_get_root (row));

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    self->funcs->update (self->data);
}

static void
on_row_activated (G_GNUC_UNUSED GtkListBox *section, gpointer row)
{
  if (MUSTER_IS_REVIEW_ROW (row))
    muster_review_row_set_ticked (row, !muster_review_row_is_ticked (row));
}

static void
tick_all_or_none (GtkWidget *section)
{
  gboolean all = TRUE;

  for (gpointer row = gtk_widget_get_first_child (section); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    all = all && muster_review_row_is_ticked (row);
  for (gpointer row = gtk_widget_get_first_child (section); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    muster_review_row_set_ticked (row, !all);
}

static void
muster_review_window_finalize (GObject *object)
{
  MusterReviewWindow *self = MUSTER_REVIEW_WINDOW (object);

  self->funcs->free (self->data);

  G_OBJECT_CLASS (muster_review_window_parent_class)->finalize (object);
}

static void
muster_review_window_class_init (MusterReviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_review_window_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (MUSTER_TYPE_CANCEL_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "review-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, accept);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, sections);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, status);
  gtk_widget_class_bind_template_child (widget_class, MusterReviewWindow, alternative);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
muster_review_window_init (MusterReviewWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

MusterReviewWindow *
muster_review_window_new (GtkWindow *parent,
                          const char *title,
                          const char *subtitle,
                          const MusterReviewFuncs *funcs,
                          gpointer data)
{
  MusterReviewWindow *self =
      g_object_new (MUSTER_TYPE_REVIEW_WINDOW, "transient-for", parent, NULL);

  self->funcs = funcs;
  self->data = data;
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->title, subtitle);

  return self;
}

void
muster_review_window_present (MusterReviewWindow *self)
{
  self->funcs->update (self->data);
  muster_window_fit_parent (GTK_WINDOW (self));
  if (gtk_widget_get_sensitive (GTK_WIDGET (self->accept)))
    gtk_widget_grab_focus (GTK_WIDGET (self->accept));
  gtk_window_present (GTK_WINDOW (self));
}

GtkListBox *
muster_review_window_add_section (MusterReviewWindow *self, const char *title, const char *intro)
{
  g_autofree char *title_markup = g_markup_escape_text (title != NULL ? title : "", -1);
  g_autofree char *intro_markup = g_markup_escape_text (intro != NULL ? intro : "", -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title_markup, "description",
                                   intro_markup, "visible", FALSE, NULL);
  GtkWidget *section = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (section, "boxed-list");
  g_signal_connect (section, "row-activated", G_CALLBACK (on_row_activated), NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), section);
  gtk_box_append (self->sections, group);

  return GTK_LIST_BOX (section);
}

void
muster_review_window_add_widget (MusterReviewWindow *self, GtkWidget *widget)
{
  gtk_box_append (self->sections, widget);
}

void
muster_review_section_offer_all (GtkListBox *section)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("All or None"), "has-frame", FALSE,
                                    "valign", GTK_ALIGN_END, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (tick_all_or_none), section);
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (get_group (section)), button);
}

MusterReviewRow *
muster_review_section_add (GtkListBox *section, const char *title, const char *detail)
{
  MusterReviewRow *row = muster_review_row_new (title, detail);

  g_signal_connect (row, "answered", G_CALLBACK (on_answered), NULL);
  muster_review_section_append (section, GTK_WIDGET (row));

  return row;
}

void
muster_review_section_append (GtkListBox *section, GtkWidget *row)
{
  gtk_list_box_append (section, row);
  gtk_widget_show (get_group (section));
}

void
muster_review_section_clear (GtkListBox *section)
{
  muster_list_box_clear (section);
  gtk_widget_hide (get_group (section));
}

void
muster_review_section_add_differences (GtkListBox *section, const GPtrArray *differences)
{
  g_autoptr (GString) changes = g_string_new (NULL);

  for (guint i = 0; i < differences->len; i++)
    {
      const MusterDifference *difference = differences->pdata[i];
      const MusterDifference *next = differences->pdata[MIN (i + 1, differences->len - 1)];

      muster_text_join (changes, "\n", difference->change);
      if (next != difference && g_str_equal (next->subject, difference->subject))
        continue;

      muster_review_section_add (section, difference->subject, changes->str);
      g_string_truncate (changes, 0);
    }
}

void
muster_review_window_set_status (MusterReviewWindow *self,
                                 const char *status,
                                 const char *accept_label,
                                 gboolean can_accept)
{
  gtk_label_set_text (self->status, status);
  gtk_button_set_label (self->accept, accept_label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), can_accept);
}

void
muster_review_window_set_cancel_label (MusterReviewWindow *self, const char *label)
{
  muster_cancel_button_set_label (self->cancel, label);
}

void
muster_review_window_offer (MusterReviewWindow *self, const char *label, GCallback chosen)
{
  gtk_button_set_label (self->alternative, label);
  gtk_widget_show (GTK_WIDGET (self->alternative));
  g_signal_connect_swapped (self->alternative, "clicked", chosen, self->data);
}
