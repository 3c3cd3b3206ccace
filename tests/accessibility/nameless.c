/* A window with three controls that have no name, to show that the check of names can fail. */

#include "gui/widgets/muster-spoken-names.h"

#include <glib-unix.h>

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);

  return G_SOURCE_REMOVE;
}

int
main (void)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  GtkBox *box;

  gtk_init ();
  muster_spoken_names_install ();
  g_unix_signal_add (SIGTERM, quit, loop);

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (box, gtk_button_new_with_mnemonic ("_Named"));
  gtk_box_append (box, gtk_button_new_from_icon_name ("list-add-symbolic"));
  gtk_box_append (box, gtk_entry_new ());
  gtk_box_append (box, gtk_switch_new ());
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", box, NULL));
  g_main_loop_run (loop);

  return 0;
}
