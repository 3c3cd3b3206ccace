#include "gui/editor/rows/muster-row-cell.h"

#include "core/muster-text.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/rows/muster-row-values.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterRowCell
{
  GtkWidget parent_instance;

  GtkWidget *face; /* an inscription, or the glyph of a flag */
  GtkWidget *text; /* while it is open */
  GtkLabel *fault;

  MusterListDraft *draft;
  MusterListValue value;
  const char *glyph;
};

G_DEFINE_FINAL_TYPE (MusterRowCell, muster_row_cell, GTK_TYPE_WIDGET)

static char *
dup_value (MusterRowCell *self)
{
  return muster_list_value_get (&self->value, muster_list_draft_get_list (self->draft));
}

static void
close_text (MusterRowCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  if (muster_focus_find_child (self) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  g_clear_pointer (&self->text, gtk_widget_unparent);
  gtk_widget_set_child_visible (self->face, TRUE);
  muster_typing_show_fault (self, self->fault, NULL);
}

static gboolean
set (MusterRowCell *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  muster_list_value_set (&self->value, self->draft, text, &error);
  muster_typing_show_fault (self, self->fault, error);

  return error == NULL;
}

static gboolean
keep (gpointer data)
{
  MusterRowCell *self = data;

  if (self->text == NULL)
    return TRUE;
  if (!set (self, gtk_editable_get_text (GTK_EDITABLE (self->text))))
    return FALSE;

  close_text (self);
  return TRUE;
}

/* With no @typed, it opens on the present text, selected. */
static void
open_text (MusterRowCell *self, const char *typed)
{
  g_autofree char *present = dup_value (self);

  self->text = g_object_new (GTK_TYPE_TEXT, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, "text",
                             typed != NULL ? typed : present, "width-chars", 1, "max-width-chars",
                             1, "truncate-multiline", TRUE, "xalign",
                             gtk_inscription_get_xalign (GTK_INSCRIPTION (self->face)), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->value.name, -1);
  g_signal_connect_swapped (self->text, "activate", G_CALLBACK (keep), self);
  gtk_widget_set_parent (self->text, GTK_WIDGET (self));
  gtk_widget_set_child_visible (self->face, FALSE);
  gtk_widget_grab_focus (self->text);
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  if (typed != NULL)
    gtk_editable_set_position (GTK_EDITABLE (self->text), -1);
}

static void
activate (MusterRowCell *self)
{
  g_autofree char *present = dup_value (self);
  const MusterTerm *choices = self->value.choices;

  if (self->value.kind == MUSTER_VALUE_FLAG)
    set (self, *present == '\0' ? MUSTER_VALUE_SET : "");
  else if (self->value.kind == MUSTER_VALUE_CHOICE)
    {
      const char *next = choices[muster_terms_find (choices, present) + 1].id;

      set (self, next != NULL ? next : "");
    }
  else
    open_text (self, NULL);
}

static void
on_released (MusterRowCell *self)
{
  if (self->text != NULL)
    return;

  muster_typing_finish (gtk_widget_get_root (GTK_WIDGET (self)));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  activate (self);
}

/* A key that moves on does so only if the text is taken. The cell closes once it has been left. */
static gboolean
on_key_while_open (MusterRowCell *self, guint key)
{
  if (key == GDK_KEY_Escape)
    {
      close_text (self);
      return GDK_EVENT_STOP;
    }

  return (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_Up ||
          key == GDK_KEY_Down) &&
         !set (self, gtk_editable_get_text (GTK_EDITABLE (self->text)));
}

static gboolean
on_key_pressed (MusterRowCell *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  gunichar character = gdk_keyval_to_unicode (key);
  char typed[8] = "";

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (self->text != NULL)
    return on_key_while_open (self, key);

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2 || key == GDK_KEY_space)
    activate (self);
  else if (key == GDK_KEY_BackSpace && self->glyph != NULL)
    set (self, "");
  else if (key == GDK_KEY_BackSpace)
    open_text (self, "");
  else if (self->glyph != NULL || !g_unichar_isgraph (character))
    return GDK_EVENT_PROPAGATE;
  else
    {
      g_unichar_to_utf8 (character, typed);
      open_text (self, typed);
    }

  return GDK_EVENT_STOP;
}

/* A name is followed by a word on what only the row's form shows. */
static void
show_name (MusterRowCell *self, const MusterSlot *row)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);
  g_autofree char *rest = muster_row_describe_rest (list->game, &row->profile);
  g_autofree char *arrival = muster_row_describe_arrival (list, row);
  g_autofree char *variants =
      g_strdup_printf (ngettext ("%u variant", "%u variants", row->n_variants), row->n_variants);
  g_autoptr (GString) more = g_string_new (arrival);

  muster_text_join (more, " · ", row->n_variants > 0 ? variants : NULL);
  muster_text_join (more, " · ", rest);
  muster_label_printf_markup (
      self->face, "<span alpha='%s'>%s</span>  <span size='small' alpha='66%%'>%s</span>",
      muster_text_is_empty (row->profile.name) ? "55%" : "100%", muster_slot_get_name (row),
      more->str);
}

static void
muster_row_cell_dispose (GObject *object)
{
  MusterRowCell *self = MUSTER_ROW_CELL (object);

  g_clear_pointer (&self->text, gtk_widget_unparent);
  g_clear_pointer (&self->face, gtk_widget_unparent);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (muster_row_cell_parent_class)->dispose (object);
}

static void
muster_row_cell_class_init (MusterRowCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_row_cell_dispose;

  gtk_widget_class_set_css_name (widget_class, "rowcell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
muster_row_cell_init (MusterRowCell *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  muster_typing_watch (self, keep);
}

GtkWidget *
muster_row_cell_new (MusterListDraft *draft, const MusterListValue *value, GtkLabel *fault)
{
  MusterRowCell *self = g_object_new (MUSTER_TYPE_ROW_CELL, NULL);
  const MusterGame *game = muster_list_draft_get_list (draft)->game;
  const MusterColumn *column = muster_row_value_find_column (value, game);
  float xalign = muster_row_cell_style (GTK_WIDGET (self), value, game);

  self->draft = g_object_ref (draft);
  self->value = *value;
  self->fault = fault;
  if (value->kind == MUSTER_VALUE_FLAG)
    {
      self->glyph = column != NULL && column->glyph != NULL ? column->glyph : "check";
      self->face = muster_glyph_icon_new (NULL);
    }
  else
    {
      self->face = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", xalign, "min-chars", 0,
                                 "wrap-mode", PANGO_WRAP_CHAR, "text-overflow",
                                 GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
      muster_label_reveal_when_cut (self->face);
    }

  gtk_widget_set_valign (self->face, GTK_ALIGN_CENTER);
  gtk_widget_set_parent (self->face, GTK_WIDGET (self));

  return GTK_WIDGET (self);
}

void
muster_row_cell_show (MusterRowCell *self, const MusterSlot *row)
{
  const MusterTerm *choices = self->value.choices;
  g_autofree char *text = NULL;
  g_autofree char *spoken = NULL;

  if (self->text != NULL && !g_str_equal (self->value.slot_id, row->id))
    close_text (self);
  self->value.slot_id = g_intern_string (row->id);
  text = dup_value (self);

  if (self->glyph != NULL)
    muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (self->face),
                                 *text != '\0' ? self->glyph : NULL);
  else if (g_str_equal (self->value.key, "name"))
    show_name (self, row);
  else if (choices != NULL && *text != '\0')
    muster_label_printf (self->face, "%s", _ (choices[muster_terms_find (choices, text)].name));
  else
    muster_label_printf (self->face, "%s", text);

  spoken = g_strdup_printf ("%s: %s", self->value.name,
                            self->glyph == NULL ? text
                            : *text != '\0'     ? _ ("Yes")
                                                : _ ("No"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

float
muster_row_cell_style (GtkWidget *widget, const MusterListValue *value, const MusterGame *game)
{
  const MusterColumn *column = muster_row_value_find_column (value, game);
  g_autofree char *css_class = g_strconcat ("column-",
                                            value->field == NULL                 ? value->key
                                            : value->kind == MUSTER_VALUE_FLAG   ? "flag"
                                            : value->kind == MUSTER_VALUE_CHOICE ? "choice"
                                            : column != NULL && column->is_main  ? "main"
                                                                                 : "figure",
                                            NULL);

  gtk_widget_add_css_class (widget, css_class);
  gtk_widget_set_hexpand (widget, g_str_equal (value->key, "name"));

  return value->kind == MUSTER_VALUE_WORDS || g_str_equal (value->key, "type") ? 0 : 0.5F;
}
