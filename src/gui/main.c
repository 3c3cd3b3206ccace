#include "games/muster-registry.h"
#include "gui/muster-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;

  muster_init ();
  application = muster_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
