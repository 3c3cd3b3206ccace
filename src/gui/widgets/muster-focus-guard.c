/* GTK 4.8 holds a widget that is hidden with the focus in it until the next frame. If the focus is
 * hidden or removed once more before then, it overwrites that reference, and the widget leaks. It
 * happens whenever a menu's item hides the menu's button. */

#include "gui/widgets/muster-focus-guard.h"

#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-widget-hooks.h"

#define OPENER_KEY "muster-opener"

static void
opener_free (gpointer opener)
{
  g_weak_ref_clear (opener);
  g_free (opener);
}

/* A row's menu belongs to the whole list, so only this tells where it was opened from. */
static void
on_mapped (GtkWidget *widget)
{
  GWeakRef *opener;

  if (!GTK_IS_POPOVER (widget) || GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)))
    return;

  opener = g_new0 (GWeakRef, 1);
  g_weak_ref_init (opener, gtk_root_get_focus (gtk_widget_get_root (widget)));
  g_object_set_data_full (G_OBJECT (widget), OPENER_KEY, opener, opener_free);
}

static gboolean
focus_opener (GtkWidget *popover)
{
  GWeakRef *opener = g_object_get_data (G_OBJECT (popover), OPENER_KEY);
  g_autoptr (GtkWidget) widget = opener != NULL ? g_weak_ref_get (opener) : NULL;

  return widget != NULL && gtk_widget_get_mapped (widget) && gtk_widget_grab_focus (widget);
}

static gboolean
focus_around (GtkWidget *widget)
{
  while ((widget = gtk_widget_get_parent (widget)) != NULL)
    if (gtk_widget_get_mapped (widget) && gtk_widget_grab_focus (widget))
      return TRUE;

  return FALSE;
}

/* It must precede the next frame, at which GTK would start from the top of the window, or pick a
 * hidden parent. */
static gboolean
place_focus (gpointer hidden)
{
  GtkRoot *root = gtk_widget_get_root (hidden);

  if (root != NULL && gtk_root_get_focus (root) == NULL && !focus_opener (hidden) &&
      !focus_around (hidden))
    muster_focus_move_near (hidden);

  return G_SOURCE_REMOVE;
}

static void
take_focus_from (GtkWidget *widget)
{
  GtkRoot *root = GTK_IS_ROOT (widget) ? NULL : gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || (focus != widget && !gtk_widget_is_ancestor (focus, widget)))
    return;

  g_idle_add_full (G_PRIORITY_HIGH, place_focus, g_object_ref (widget), g_object_unref);
  gtk_root_set_focus (root, NULL);
}

static void
on_unmapped (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* A stack leaves the focus on its old page if the new page's last focus can no longer take it. */
  if (GTK_IS_STACK (parent) && !gtk_widget_get_child_visible (widget))
    take_focus_from (widget);
  /* A popover goes on to hide itself, and a menu to leave its submenu, before “hide” is heard. */
  else if (GTK_IS_POPOVER (parent) && !gtk_widget_get_mapped (parent))
    take_focus_from (parent);
}

void
muster_focus_guard_install (void)
{
  muster_widget_hooks_add ("map", on_mapped);
  muster_widget_hooks_add ("hide", take_focus_from);
  muster_widget_hooks_add ("unmap", on_unmapped);
}
