/* No GTK names a row by what it holds. Before 4.12 it does not do so for a button either, and it
 * reads a mnemonic label twice. Many such controls are made inside GTK, where no template reaches,
 * so all are named here as they come on screen. GTK's test functions are its only way to read an
 * accessible property back. */

#include "gui/widgets/muster-spoken-names.h"

#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-row-list.h"
#include "gui/widgets/muster-widget-hooks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define GIVEN_KEY "muster-given-name"
#define WATCHED_KEY "muster-watched-text"
#define WORDS_KEY "muster-image-words"
#define MOST_PARTS 6

static GHashTable *waiting; /* the controls whose names are due, or NULL */

static void rename_controls_around (GtkWidget *widget);

static gboolean
is_label (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget);
}

static gboolean
is_button (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget);
}

static gboolean
is_menu_item (GtkWidget *widget)
{
  /* A widget's own role is slow to ask for, and may differ only in the kind of item. */
  return gtk_widget_class_get_accessible_role (GTK_WIDGET_GET_CLASS (widget)) ==
         GTK_ACCESSIBLE_ROLE_MENU_ITEM;
}

static gboolean
is_control (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return is_button (widget) || is_menu_item (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_LIST_VIEW (parent) || GTK_IS_GRID_VIEW (parent) ||
         MUSTER_IS_ROW_LIST (parent);
}

static gboolean
has_any_name (GtkWidget *widget)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  g_autofree char *other = NULL;

  if (name == NULL || !has_any_name (widget))
    return FALSE;

  other = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                              GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return other == NULL;
}

/* A button's label as it was written, if it has a mnemonic. */
static const char *
get_mnemonic_label (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    return gtk_button_get_label (GTK_BUTTON (widget));
  if (GTK_IS_CHECK_BUTTON (widget) &&
      gtk_check_button_get_use_underline (GTK_CHECK_BUTTON (widget)))
    return gtk_check_button_get_label (GTK_CHECK_BUTTON (widget));

  return NULL;
}

static gboolean
is_named_by_author (GtkWidget *control)
{
  GtkWidget *parent = gtk_widget_get_parent (control);

  if (has_any_name (control))
    return !has_name (control, g_object_get_data (G_OBJECT (control), GIVEN_KEY)) &&
           !has_name (control, get_mnemonic_label (control));

  /* GTK 4.22 labels it by a label that it keeps from screen readers. */
  if (is_menu_item (control))
    return FALSE;

  /* The toggle in a menu button is labelled by that, but GTK follows no second relation. */
  if (GTK_IS_MENU_BUTTON (parent))
    return has_any_name (parent);

  /* GTK 4.8 labels a button by its icon, which has no name. */
  if (GTK_IS_BUTTON (control) && gtk_button_get_icon_name (GTK_BUTTON (control)) != NULL)
    return FALSE;

  return gtk_test_accessible_has_relation (GTK_ACCESSIBLE (control),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* GTK 4.8 would read both a widget's own name and the label beside it, and later ones the label. */
static void
drop_second_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (has_any_name (widget) &&
      gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_reset_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
watch (GtkWidget *widget)
{
  const char *signal = GTK_IS_INSCRIPTION (widget) ? "notify::text" : "notify::label";

  if (g_object_get_data (G_OBJECT (widget), WATCHED_KEY) != NULL)
    return;

  g_object_set_data (G_OBJECT (widget), WATCHED_KEY, widget);
  g_signal_connect (widget, signal, G_CALLBACK (rename_controls_around), NULL);
}

/* Gathers the texts under @parent, and the words that its images stand for. */
static void
gather (GtkWidget *parent, gboolean with_buttons, GPtrArray *parts)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent);
       child != NULL && parts->len < MOST_PARTS; child = gtk_widget_get_next_sibling (child))
    {
      const char *text = NULL;

      if (!gtk_widget_get_visible (child) || !gtk_widget_get_child_visible (child) ||
          GTK_IS_NATIVE (child))
        continue;

      if (is_label (child))
        {
          text = muster_label_get_text (child);
          watch (child);
        }
      else if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (child)) ==
               GTK_ACCESSIBLE_ROLE_IMG)
        text = g_object_get_data (G_OBJECT (child), WORDS_KEY);
      else if (with_buttons || !is_button (child))
        gather (child, with_buttons, parts);

      if (text != NULL && *text != '\0')
        g_ptr_array_add (parts, (gpointer) text);
    }
}

static char *
build_name (GtkWidget *control)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (MOST_PARTS, NULL, TRUE);
  GtkWidget *parent = gtk_widget_get_parent (control);

  gather (control, FALSE, parts);
  if (parts->len == 0)
    gather (control, TRUE, parts);
  if (parts->len > 0 && is_menu_item (control))
    return g_strdup (parts->pdata[0]); /* without its shortcut */
  if (parts->len > 0)
    return g_strjoinv (", ", (char **) parts->pdata);

  /* As on a toast. */
  if (GTK_IS_BUTTON (control) &&
      g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (control)), "window-close-symbolic") == 0)
    return g_strdup (_ ("Close"));

  return g_strdup (gtk_widget_get_tooltip_text (GTK_IS_MENU_BUTTON (parent) ? parent : control));
}

static void
name_control (GtkWidget *control)
{
  char *name;

  if (!gtk_widget_get_realized (control))
    return;
  if (get_mnemonic_label (control) != NULL)
    watch (control);
  drop_second_name (control);
  if (is_named_by_author (control) || (name = build_name (control)) == NULL)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  drop_second_name (control);
  g_object_set_data_full (G_OBJECT (control), GIVEN_KEY, name, g_free);
}

/* A reference would let a list's item outlive its combo row, which libadwaita 1.9 still asks for.
 */
static void
forget (gpointer controls, GObject *control)
{
  g_hash_table_remove (controls, control);
}

static gboolean
name_waiting (G_GNUC_UNUSED gpointer data)
{
  g_autoptr (GHashTable) controls = g_steal_pointer (&waiting);
  GHashTableIter iter;
  gpointer control;

  g_hash_table_iter_init (&iter, controls);
  while (g_hash_table_iter_next (&iter, &control, NULL))
    {
      g_object_weak_unref (control, forget, controls);
      name_control (control);
    }

  return G_SOURCE_REMOVE;
}

/* The high priority puts the naming ahead of any question from a screen reader. */
static void
rename_controls_around (GtkWidget *widget)
{
  for (; widget != NULL && !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (is_control (widget) && gtk_widget_get_realized (widget))
      {
        if (waiting == NULL)
          {
            waiting = g_hash_table_new (NULL, NULL);
            g_idle_add_full (G_PRIORITY_HIGH, name_waiting, NULL, NULL);
          }
        if (g_hash_table_add (waiting, widget))
          g_object_weak_ref (G_OBJECT (widget), forget, waiting);
      }
}

/* Before GTK 4.10 an entry row cannot report the focus of its text, which must then do so itself.
 */
static void
expose_text (GtkWidget *text)
{
  GtkWidget *row = gtk_widget_get_ancestor (text, ADW_TYPE_ENTRY_ROW);

  if (gtk_check_version (4, 10, 0) == NULL || row == NULL ||
      gtk_editable_get_delegate (GTK_EDITABLE (row)) != GTK_EDITABLE (text))
    return;

  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (text)) == GTK_ACCESSIBLE_ROLE_NONE)
    g_object_set (text, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), -1);
}

static void
on_mapping_changed (GtkWidget *widget)
{
  if (GTK_IS_TEXT (widget))
    expose_text (widget);
  drop_second_name (widget);
  if (is_label (widget) || is_control (widget))
    rename_controls_around (widget);
}

void
muster_spoken_names_install (void)
{
  muster_widget_hooks_add ("map", on_mapping_changed);
  muster_widget_hooks_add ("unmap", on_mapping_changed);
}

void
muster_spoken_names_set (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  g_object_set_data_full (G_OBJECT (widget), WORDS_KEY, g_strdup (text), g_free);
  rename_controls_around (widget);
}
