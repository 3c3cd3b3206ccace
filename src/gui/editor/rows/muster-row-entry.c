#include "config.h"

#include "gui/editor/rows/muster-row-entry.h"

#include "core/muster-text.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/rows/muster-row-changes.h"
#include "gui/editor/rows/muster-row-values.h"

#include <glib/gi18n.h>

struct _MusterRowEntry
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkEditable *entry;
  GtkLabel *fault;

  MusterListDraft *draft;
  MusterSlotKind kind;
  const char *next_id;
  char *typed_heading; /* for the next row: empty for none, or NULL for that of its neighbour */
};

enum
{
  MOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterRowEntry, muster_row_entry, GTK_TYPE_BOX)

static void
set_heading (MusterRowEntry *self, const char *heading)
{
  g_free (self->typed_heading);
  self->typed_heading = g_strdup (heading);
  gtk_label_set_text (self->heading, muster_text_is_empty (heading) ? _ ("Others") : heading);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), heading != NULL);
}

static const MusterSlot *
find_last_row (const MusterList *list, MusterSlotKind kind)
{
  for (guint i = list->slots->len; i-- > 0;)
    if (muster_list_get_slot (list, i)->kind == kind)
      return muster_list_get_slot (list, i);

  return NULL;
}

static gboolean
add_row (MusterRowEntry *self, const char *text, GError **error)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);
  const MusterSlot *next = muster_row_entry_get_next_row (self);
  const MusterSlot *neighbour = next != NULL ? next : find_last_row (list, self->kind);
  const char *under = self->typed_heading;

  if (under == NULL && neighbour != NULL)
    under = neighbour->under;
  if (!muster_row_add (self->draft, self->kind, next != NULL ? next->number - 1 : G_MAXUINT, text,
                       under, error))
    return FALSE;

  set_heading (self, NULL);
  return TRUE;
}

static gboolean
keep (gpointer data)
{
  MusterRowEntry *self = data;
  g_autofree char *text = g_strstrip (muster_text_to_line (gtk_editable_get_text (self->entry)));
  g_autoptr (GError) error = NULL;

  if (g_str_has_suffix (text, ":"))
    {
      text[strlen (text) - 1] = '\0';
      set_heading (self, g_strchomp (text));
    }
  else if (*text != '\0')
    add_row (self, text, &error);

  if (error == NULL)
    gtk_editable_set_text (self->entry, "");
  muster_typing_show_fault (self->entry, self->fault, error);

  return error == NULL;
}

static gboolean
on_key_pressed (MusterRowEntry *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  gtk_editable_set_text (self->entry, "");
  muster_typing_show_fault (self->entry, self->fault, NULL);
  set_heading (self, NULL);
  if (muster_row_entry_get_next_row (self) != NULL)
    {
      gtk_widget_child_focus (gtk_widget_get_next_sibling (GTK_WIDGET (self)), GTK_DIR_TAB_FORWARD);
      muster_row_entry_place (self, NULL);
    }

  return GDK_EVENT_STOP;
}

static gboolean
leave (gpointer data)
{
  MusterRowEntry *self = data;

  if (!keep (self))
    return FALSE;

  muster_row_entry_place (self, NULL);
  return TRUE;
}

static gboolean
muster_row_entry_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (MUSTER_ROW_ENTRY (widget)->entry));
}

static void
muster_row_entry_finalize (GObject *object)
{
  g_object_unref (MUSTER_ROW_ENTRY (object)->draft);
  g_free (MUSTER_ROW_ENTRY (object)->typed_heading);

  G_OBJECT_CLASS (muster_row_entry_parent_class)->finalize (object);
}

static void
muster_row_entry_class_init (MusterRowEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_row_entry_finalize;
  widget_class->grab_focus = muster_row_entry_grab_focus;

  signals[MOVED] = g_signal_new ("moved", MUSTER_TYPE_ROW_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "row-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRowEntry, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterRowEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterRowEntry, fault);
  gtk_widget_class_bind_template_callback (widget_class, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
muster_row_entry_init (MusterRowEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_typing_watch (self, leave);
}

MusterRowEntry *
muster_row_entry_new (MusterListDraft *draft, MusterSlotKind kind)
{
  MusterRowEntry *self = g_object_new (MUSTER_TYPE_ROW_ENTRY, NULL);
  const MusterGame *game = muster_list_draft_get_list (draft)->game;
  const char *label = kind == MUSTER_SLOT_CORE ? _ ("New core row") : _ ("New bonus row");

  self->draft = g_object_ref (draft);
  self->kind = kind;
  muster_row_entry_set_narrow (self, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  muster_row_has_two_sections (game) ? label : _ ("New row"), -1);

  return self;
}

void
muster_row_entry_set_narrow (MusterRowEntry *self, gboolean narrow)
{
  const char *example = muster_list_draft_get_list (self->draft)->game->row_example;
  g_autofree char *hint = g_strdup_printf (_ ("Type a row, such as %s"), example);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), narrow ? example : hint);
}

void
muster_row_entry_place (MusterRowEntry *self, const MusterSlot *row)
{
  const char *next_id = row != NULL ? g_intern_string (row->id) : NULL;

  if (next_id == self->next_id)
    return;

  self->next_id = next_id;
  g_signal_emit (self, signals[MOVED], 0);
}

const MusterSlot *
muster_row_entry_get_next_row (MusterRowEntry *self)
{
  const MusterSlot *row =
      self->next_id != NULL
          ? muster_list_find_slot (muster_list_draft_get_list (self->draft), self->next_id)
          : NULL;

  return row != NULL && row->kind == self->kind ? row : NULL;
}
