/* Muster, with the same probe as the empty window. */

#include "games/muster-registry.h"
#include "gui/muster-application.h"
#include "gui/muster-window.h"
#include "window-probe.h"

static void
await_library (GtkWindow *window)
{
  if (muster_window_get_entry (MUSTER_WINDOW (window)) == NULL)
    g_error ("The first frame shows no army");

  g_signal_connect_swapped (muster_window_get_library (MUSTER_WINDOW (window)), "loaded",
                            G_CALLBACK (probe_memory_and_quit), window);
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;

  muster_init ();
  application = muster_application_new ();
  probe_first_frame (application, await_library);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
