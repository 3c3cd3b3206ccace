#include "config.h"

#include "gui/editor/muster-value-row.h"

#include "gui/editor/muster-value-field.h"

struct _MusterValueRow
{
  GtkListBoxRow parent_instance;

  GtkBox *line;
  GtkWidget *words;
  GtkLabel *title;
  GtkLabel *description;
  GtkLabel *fault;

  MusterListDraft *draft; /* which its fields hold */
  MusterListValue value;  /* the first */
};

G_DEFINE_FINAL_TYPE (MusterValueRow, muster_value_row, GTK_TYPE_LIST_BOX_ROW)

/* The row is no stop of its own on the way from field to field. */
static gboolean
muster_value_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

static void
show_remark (MusterValueRow *self)
{
  g_autofree char *remark =
      self->value.remark (&self->value, muster_list_draft_get_list (self->draft));

  gtk_label_set_text (self->description, remark);
}

static void
muster_value_row_class_init (MusterValueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = muster_value_row_focus;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "value-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterValueRow, line);
  gtk_widget_class_bind_template_child (widget_class, MusterValueRow, words);
  gtk_widget_class_bind_template_child (widget_class, MusterValueRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterValueRow, description);
  gtk_widget_class_bind_template_child (widget_class, MusterValueRow, fault);
}

static void
muster_value_row_init (MusterValueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterValueRow *
muster_value_row_new (MusterListDraft *draft, const MusterListValue *value)
{
  MusterValueRow *self = g_object_new (MUSTER_TYPE_VALUE_ROW, NULL);

  self->draft = draft;
  self->value = *value;
  muster_value_row_add (self, value->name, value);
  gtk_label_set_text (self->description, value->description);
  gtk_widget_set_visible (GTK_WIDGET (self->description),
                          value->description != NULL || value->remark != NULL);
  gtk_widget_set_visible (self->words, value->kind != MUSTER_VALUE_LINES);

  return self;
}

void
muster_value_row_add (MusterValueRow *self, const char *title, const MusterListValue *value)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_hexpand (self->words, value->kind != MUSTER_VALUE_WORDS);
  gtk_box_append (self->line, muster_value_field_new (self->draft, value, self->fault));
}

void
muster_value_rows_append (GtkListBox *rows, MusterListDraft *draft, GArray *values)
{
  for (guint i = 0; i < values->len; i++)
    gtk_list_box_append (rows, GTK_WIDGET (muster_value_row_new (
                                   draft, &g_array_index (values, MusterListValue, i))));

  g_array_unref (values);
}

void
muster_value_rows_refresh (GtkWidget *widget)
{
  if (MUSTER_IS_VALUE_ROW (widget) && MUSTER_VALUE_ROW (widget)->value.remark != NULL)
    show_remark (MUSTER_VALUE_ROW (widget));
  if (MUSTER_IS_VALUE_FIELD (widget))
    {
      muster_value_field_refresh (MUSTER_VALUE_FIELD (widget));
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    muster_value_rows_refresh (child);
}
