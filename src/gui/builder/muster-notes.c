#include "config.h"

#include "gui/builder/muster-notes.h"

#include "gui/builder/muster-list-notes.h"

struct _MusterNotes
{
  GtkBox parent_instance;

  GtkBox *list_notes;
  GtkTextView *text_view;
  GtkTextBuffer *buffer;

  MusterList *list;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MusterNotes, muster_notes, GTK_TYPE_BOX)

static char *
dup_text (MusterNotes *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);

  return text;
}

static void
on_changed (MusterNotes *self)
{
  g_autofree char *text = dup_text (self);

  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "army.set-notes", "s", text);
}

static void
muster_notes_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_NOTES (object)->list, muster_list_unref);

  G_OBJECT_CLASS (muster_notes_parent_class)->finalize (object);
}

static void
muster_notes_class_init (MusterNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_notes_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "notes.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterNotes, list_notes);
  gtk_widget_class_bind_template_child (widget_class, MusterNotes, text_view);
  gtk_widget_class_bind_template_child (widget_class, MusterNotes, buffer);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
muster_notes_init (MusterNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_notes_show (MusterNotes *self, const MusterArmyData *army)
{
  g_autofree char *text = dup_text (self);

  if (self->list != army->list)
    {
      g_clear_pointer (&self->list, muster_list_unref);
      self->list = muster_list_ref (army->list);
      muster_list_notes_fill (self->list_notes, self->list);
    }

  gtk_text_view_set_editable (self->text_view, !muster_army_data_is_locked (army));
  self->showing = TRUE;
  if (!g_str_equal (text, army->notes))
    gtk_text_buffer_set_text (self->buffer, army->notes, -1);
  self->showing = FALSE;
}

void
muster_notes_focus (MusterNotes *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}
