#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

#define MUSTER_TYPE_COMMAND_FORM (muster_command_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterCommandForm, muster_command_form, MUSTER, COMMAND_FORM, AdwWindow)

/* Asks for the arguments of a command's line, starting from those that it has, and gives it. The
 * hand then becomes @then, which may be NULL. For “correct entry=N” it asks for the arguments of
 * that entry's own command. */
void muster_command_form_show (GtkWidget *parent,
                               MusterTabletop *tabletop,
                               const char *command,
                               const char *then);
