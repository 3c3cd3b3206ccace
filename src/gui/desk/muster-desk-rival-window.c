#include "config.h"

#include "gui/desk/muster-desk-rival-window.h"

#include "gui/compare/muster-compare-view.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterDeskRivalWindow
{
  AdwWindow parent_instance;

  GtkLabel *question;
  MusterCompareView *comparison;
  GtkWidget *replace;

  MusterDesk *desk;
  MusterDeskEntry *entry;
};

G_DEFINE_FINAL_TYPE (MusterDeskRivalWindow, muster_desk_rival_window, ADW_TYPE_WINDOW)

static void
settle (MusterDeskRivalWindow *self, gboolean replaces)
{
  if (muster_desk_entry_get_rival (self->entry) != NULL)
    muster_desk_settle (self->desk, self->entry, replaces);
  muster_window_dismiss (GTK_WINDOW (self));
}

static void
keep_both (MusterDeskRivalWindow *self)
{
  settle (self, FALSE);
}

static void
replace (MusterDeskRivalWindow *self)
{
  settle (self, TRUE);
}

static void
compare (MusterDeskRivalWindow *self, MusterDeskEntry *first, MusterDeskEntry *second)
{
  MusterVerdict *before = muster_check_get_figures (muster_desk_entry_get_check (first));
  MusterVerdict *after = muster_check_get_figures (muster_desk_entry_get_check (second));
  /* Translators: %s is the verdict on an entry. */
  g_autofree char *first_heading =
      g_strdup_printf (_ ("First: %s"), muster_desk_entry_get_verdict_name (first));
  /* Translators: %s is the verdict on an entry. */
  g_autofree char *second_heading =
      g_strdup_printf (_ ("Second: %s"), muster_desk_entry_get_verdict_name (second));

  /* Translators: a player’s name, and two dates. */
  muster_label_printf (self->question,
                       _ ("%s sent entries on %s and on %s. Does the second replace the first?"),
                       muster_desk_entry_get_title (second), muster_desk_entry_get_received (first),
                       muster_desk_entry_get_received (second));
  gtk_widget_set_visible (GTK_WIDGET (self->comparison), before != NULL && after != NULL);
  if (before == NULL || after == NULL)
    return;

  muster_compare_view_hide_verdicts (self->comparison);
  muster_compare_view_set_headings (self->comparison, first_heading, second_heading);
  muster_compare_view_show (self->comparison, before, after);
}

static void
muster_desk_rival_window_finalize (GObject *object)
{
  g_object_unref (MUSTER_DESK_RIVAL_WINDOW (object)->entry);
  g_object_unref (MUSTER_DESK_RIVAL_WINDOW (object)->desk);

  G_OBJECT_CLASS (muster_desk_rival_window_parent_class)->finalize (object);
}

static void
muster_desk_rival_window_class_init (MusterDeskRivalWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_desk_rival_window_finalize;

  g_type_ensure (MUSTER_TYPE_COMPARE_VIEW);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-rival-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRivalWindow, question);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRivalWindow, comparison);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRivalWindow, replace);
  gtk_widget_class_bind_template_callback (widget_class, keep_both);
  gtk_widget_class_bind_template_callback (widget_class, replace);
}

static void
muster_desk_rival_window_init (MusterDeskRivalWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_desk_rival_window_show (GtkWindow *parent, MusterDesk *desk, MusterDeskEntry *entry)
{
  MusterDeskRivalWindow *self =
      g_object_new (MUSTER_TYPE_DESK_RIVAL_WINDOW, "transient-for", parent, NULL);

  self->desk = g_object_ref (desk);
  self->entry = g_object_ref (entry);
  compare (self, muster_desk_entry_get_rival (entry), entry);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->replace);
  gtk_window_present (GTK_WINDOW (self));
}
