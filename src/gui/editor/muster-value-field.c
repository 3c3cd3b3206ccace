#include "gui/editor/muster-value-field.h"

#include "gui/editor/muster-typing.h"
#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-first-frame.h"

#define FIGURE_CHARACTERS 5
#define TEXT_MARGIN 9

struct _MusterValueField
{
  AdwBin parent_instance;

  MusterListDraft *draft;
  MusterListValue value;
  char *shown; /* the value when it was last put in the control */
  GtkWidget *control;
  GtkLabel *fault;

  GArray *choices;
  GSimpleAction *choose;
  GtkLabel *chosen;
};

G_DEFINE_FINAL_TYPE (MusterValueField, muster_value_field, ADW_TYPE_BIN)

static void
show_choice (MusterValueField *self)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (g_str_equal (g_array_index (self->choices, MusterTerm, i).id, self->shown))
      {
        gtk_label_set_text (self->chosen, g_array_index (self->choices, MusterTerm, i).name);
        g_simple_action_set_state (self->choose, g_variant_new_int32 ((int) i));
      }
}

static void
show (MusterValueField *self)
{
  g_free (self->shown);
  self->shown = muster_list_value_get (&self->value, muster_list_draft_get_list (self->draft));
  if (gtk_widget_has_css_class (self->control, "error"))
    muster_typing_show_fault (self->control, self->fault, NULL);

  if (self->value.kind == MUSTER_VALUE_CHOICE)
    show_choice (self);
  else if (self->value.kind == MUSTER_VALUE_FLAG)
    gtk_switch_set_active (GTK_SWITCH (self->control), *self->shown != '\0');
  else if (self->value.kind == MUSTER_VALUE_LINES)
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), self->shown,
                              -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->control), self->shown);
}

static gboolean
set (MusterValueField *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (text, self->shown) ||
      muster_list_value_set (&self->value, self->draft, text, &error))
    show (self);
  else
    muster_typing_show_fault (self->control, self->fault, error);

  return error == NULL;
}

static gboolean
keep (gpointer data)
{
  MusterValueField *self = data;
  g_autofree char *text = NULL;

  g_object_get (GTK_IS_TEXT_VIEW (self->control)
                    ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control))
                    : self->control,
                "text", &text, NULL);

  return set (self, text);
}

static void
on_activated (MusterValueField *self)
{
  if (keep (self))
    g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (self)), "move-focus",
                           GTK_DIR_TAB_FORWARD);
}

static void
on_switched (MusterValueField *self)
{
  set (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? MUSTER_VALUE_SET : "");
}

static void
on_chosen (MusterValueField *self, GVariant *number)
{
  set (self, g_array_index (self->choices, MusterTerm, g_variant_get_int32 (number)).id);
}

static GtkWidget *
new_menu (MusterValueField *self)
{
  GtkMenuButton *button = muster_choice_button_new (&self->chosen);
  g_autoptr (GMenu) menu = g_menu_new ();

  self->choose = muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_chosen));
  self->choices = muster_list_value_collect_choices (&self->value);
  for (guint i = 0; i < self->choices->len; i++)
    muster_choice_append (menu, g_array_index (self->choices, MusterTerm, i).name, (int) i);
  muster_menu_button_defer (button, G_MENU_MODEL (menu));

  return GTK_WIDGET (button);
}

static GtkWidget *
new_switch (MusterValueField *self)
{
  GtkWidget *control = gtk_switch_new ();

  g_signal_connect_swapped (control, "notify::active", G_CALLBACK (on_switched), self);

  return control;
}

/* A text view keeps the height that it needed before it knew its width. */
static void
on_text_view_mapped (MusterValueField *self)
{
  muster_widget_after_first_frame (self->control, (GSourceOnceFunc) gtk_widget_queue_resize);
}

static GtkWidget *
new_text_view (MusterValueField *self)
{
  muster_typing_watch (self, keep);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "map", G_CALLBACK (on_text_view_mapped), NULL);

  return g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                       "pixels-below-lines", TEXT_MARGIN, "top-margin", TEXT_MARGIN, NULL);
}

static gboolean
on_key_pressed (MusterValueField *self, guint key)
{
  if (key != GDK_KEY_Escape ||
      g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->control)), self->shown))
    return GDK_EVENT_PROPAGATE;

  show (self);
  return GDK_EVENT_STOP;
}

/* It has no history of its own, so that Ctrl+Z is the draft's. */
static GtkWidget *
new_entry (MusterValueField *self)
{
  gboolean is_short = self->value.kind == MUSTER_VALUE_FIGURES;
  const char *absent = self->value.absent;
  int width = MAX (FIGURE_CHARACTERS, is_short && absent != NULL ? g_utf8_strlen (absent, -1) : 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", absent, "width-chars", width,
                                   "max-width-chars", width, "xalign", is_short ? 0.5 : 0.0,
                                   "truncate-multiline", TRUE, "enable-undo", FALSE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  muster_typing_watch (self, keep);
  gtk_widget_set_hexpand (GTK_WIDGET (self), !is_short);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (entry, keys);

  return entry;
}

static void
muster_value_field_finalize (GObject *object)
{
  MusterValueField *self = MUSTER_VALUE_FIELD (object);

  g_object_unref (self->draft);
  g_free (self->shown);
  g_clear_pointer (&self->choices, g_array_unref);

  G_OBJECT_CLASS (muster_value_field_parent_class)->finalize (object);
}

static void
muster_value_field_class_init (MusterValueFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_value_field_finalize;
}

static void
muster_value_field_init (MusterValueField *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
muster_value_field_new (MusterListDraft *draft, const MusterListValue *value, GtkLabel *fault)
{
  static GtkWidget *(*const new_control[]) (MusterValueField *) = {
    [MUSTER_VALUE_WORDS] = new_entry,     [MUSTER_VALUE_FIGURES] = new_entry,
    [MUSTER_VALUE_LINES] = new_text_view, [MUSTER_VALUE_FLAG] = new_switch,
    [MUSTER_VALUE_CHOICE] = new_menu,
  };
  MusterValueField *self = g_object_new (MUSTER_TYPE_VALUE_FIELD, NULL);

  self->draft = g_object_ref (draft);
  self->value = *value;
  self->fault = fault;
  self->control = new_control[value->kind](self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  value->name, -1);
  adw_bin_set_child (ADW_BIN (self), self->control);
  show (self);

  return GTK_WIDGET (self);
}

void
muster_value_field_refresh (MusterValueField *self)
{
  g_autofree char *text =
      muster_list_value_get (&self->value, muster_list_draft_get_list (self->draft));

  if (!g_str_equal (text, self->shown))
    show (self);
}
