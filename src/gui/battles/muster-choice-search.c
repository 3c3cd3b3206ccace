#include "config.h"

#include "gui/battles/muster-choice-search.h"

#include "core/muster-text.h"

struct _MusterChoiceSearch
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkEditable *search;
  GtkListBox *rows;

  GtkStringList *names;
  guint selected;
};

enum
{
  PROP_SELECTED = 1,
};

G_DEFINE_FINAL_TYPE (MusterChoiceSearch, muster_choice_search, ADW_TYPE_BIN)

static gboolean
matches (GtkListBoxRow *row, gpointer data)
{
  MusterChoiceSearch *self = data;
  g_autofree char *query = muster_text_fold (gtk_editable_get_text (self->search));
  g_autofree char *name =
      muster_text_fold (gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));

  return muster_text_matches (name, query);
}

static void
on_row_activated (MusterChoiceSearch *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  g_object_set (self, "selected", gtk_list_box_row_get_index (row), NULL);
}

static GtkListBoxRow *
find_first_match (MusterChoiceSearch *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    if (matches (row, self))
      return row;

  return NULL;
}

static void
choose_first_match (MusterChoiceSearch *self)
{
  GtkListBoxRow *row = find_first_match (self);

  if (row != NULL && *gtk_editable_get_text (self->search) != '\0')
    on_row_activated (self, row);
}

static gboolean
on_search_key_pressed (MusterChoiceSearch *self, guint key)
{
  GtkListBoxRow *row = key == GDK_KEY_Down ? find_first_match (self) : NULL;

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
add_rows (MusterChoiceSearch *self)
{
  const char *name;

  for (guint i = 0; (name = gtk_string_list_get_string (self->names, i)) != NULL; i++)
    gtk_list_box_append (self->rows,
                         g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_list_box_set_filter_func (self->rows, matches, self, NULL);
}

static void
prepare_popover (G_GNUC_UNUSED GtkMenuButton *button, gpointer data)
{
  MusterChoiceSearch *self = data;

  if (gtk_list_box_get_row_at_index (self->rows, 0) == NULL)
    add_rows (self);
  gtk_editable_set_text (self->search, "");
}

static void
muster_choice_search_get_property (GObject *object,
                                   G_GNUC_UNUSED guint id,
                                   GValue *value,
                                   G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_uint (value, MUSTER_CHOICE_SEARCH (object)->selected);
}

static void
muster_choice_search_set_property (GObject *object,
                                   G_GNUC_UNUSED guint id,
                                   const GValue *value,
                                   G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterChoiceSearch *self = MUSTER_CHOICE_SEARCH (object);
  const char *name = gtk_string_list_get_string (self->names, g_value_get_uint (value));

  self->selected = g_value_get_uint (value);
  gtk_label_set_text (self->label, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static void
muster_choice_search_finalize (GObject *object)
{
  g_clear_object (&MUSTER_CHOICE_SEARCH (object)->names);

  G_OBJECT_CLASS (muster_choice_search_parent_class)->finalize (object);
}

static void
muster_choice_search_class_init (MusterChoiceSearchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = muster_choice_search_finalize;
  object_class->get_property = muster_choice_search_get_property;
  object_class->set_property = muster_choice_search_set_property;
  g_object_class_install_property (object_class, PROP_SELECTED,
                                   g_param_spec_uint ("selected", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "choice-search.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterChoiceSearch, button);
  gtk_widget_class_bind_template_child (widget_class, MusterChoiceSearch, label);
  gtk_widget_class_bind_template_child (widget_class, MusterChoiceSearch, search);
  gtk_widget_class_bind_template_child (widget_class, MusterChoiceSearch, rows);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
muster_choice_search_init (MusterChoiceSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
}

GtkWidget *
muster_choice_search_new (const char *title, GtkStringList *names, guint selected)
{
  MusterChoiceSearch *self = g_object_new (MUSTER_TYPE_CHOICE_SEARCH, NULL);

  self->names = g_object_ref (names);
  g_object_set (self, "selected", selected, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);

  return GTK_WIDGET (self);
}

void
muster_choice_search_popup (MusterChoiceSearch *self)
{
  gtk_menu_button_popup (self->button);
}
