#include "gui/table/muster-box-children.h"

static GtkWidget *
get_child_after (GtkWidget *box, GtkWidget *previous)
{
  return previous != NULL ? gtk_widget_get_next_sibling (previous)
                          : gtk_widget_get_first_child (box);
}

static void
pass_focus_on (GtkWidget *widget)
{
  gtk_widget_set_can_focus (widget, FALSE);
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (widget)), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus (widget, TRUE);
}

gpointer
muster_box_reuse (gpointer box, gpointer previous, GType type)
{
  GtkWidget *child = get_child_after (box, previous);

  if (child == NULL)
    {
      child = g_object_new (type, NULL);
      gtk_box_append (box, child);
    }
  gtk_widget_set_visible (child, TRUE);

  return child;
}

void
muster_box_hide_rest (gpointer box, gpointer last_used)
{
  for (GtkWidget *child = get_child_after (box, last_used); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (gtk_widget_get_state_flags (child) & GTK_STATE_FLAG_FOCUS_WITHIN)
        pass_focus_on (child);
      gtk_widget_set_visible (child, FALSE);
    }
}

void
muster_box_adopt (gpointer box, gpointer child)
{
  GtkRoot *root = gtk_widget_get_root (child);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean has_focus = focus != NULL && (focus == child || gtk_widget_is_ancestor (focus, child));

  if (gtk_widget_get_parent (child) == box)
    return;

  /* GTK 4.8 leaks what is removed with the focus in it, and is hidden or moved again at once. */
  if (has_focus)
    gtk_root_set_focus (root, NULL);
  g_object_ref (child);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (child)), child);
  gtk_box_append (box, child);
  g_object_unref (child);
  if (has_focus)
    gtk_widget_grab_focus (focus);
}
