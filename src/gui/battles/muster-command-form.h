#pragma once

#include "gui/table/muster-tabletop.h"

/* Asks for the arguments of a command's line, starting from those that it has, and gives it. The
 * hand then becomes @then, which may be NULL. */
void muster_command_form_show (GtkWidget *parent,
                               MusterTabletop *tabletop,
                               const char *command,
                               const char *then);
