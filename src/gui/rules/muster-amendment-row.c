#include "config.h"

#include "gui/rules/muster-amendment-row.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterAmendmentRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *changes;
  GtkLabel *source;
};

G_DEFINE_FINAL_TYPE (MusterAmendmentRow, muster_amendment_row, GTK_TYPE_LIST_BOX_ROW)

static void
muster_amendment_row_class_init (MusterAmendmentRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "amendment-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentRow, text);
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentRow, changes);
  gtk_widget_class_bind_template_child (widget_class, MusterAmendmentRow, source);
}

static void
muster_amendment_row_init (MusterAmendmentRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_amendment_row_new (const MusterAmendment *amendment)
{
  MusterAmendmentRow *self = g_object_new (MUSTER_TYPE_AMENDMENT_ROW, NULL);
  g_autoptr (GString) changes = g_string_new (NULL);

  for (guint i = 0; i < amendment->n_changes; i++)
    g_string_append_printf (changes, "%s• %s", i > 0 ? "\n" : "", _ (amendment->changes[i].text));

  gtk_label_set_text (self->title, _ (amendment->title));
  gtk_label_set_text (self->text, _ (amendment->text));
  gtk_label_set_text (self->changes, changes->str);
  muster_label_printf (self->source, _ ("Source: %s"), _ (amendment->source));

  return GTK_WIDGET (self);
}

gboolean
muster_amendment_row_matches (MusterAmendmentRow *self, const char *folded_query)
{
  g_autofree char *text =
      g_strjoin (" ", gtk_label_get_text (self->title), gtk_label_get_text (self->text),
                 gtk_label_get_text (self->changes), gtk_label_get_text (self->source), NULL);
  g_autofree char *folded = muster_text_fold (text);

  return muster_text_matches (folded, folded_query);
}
