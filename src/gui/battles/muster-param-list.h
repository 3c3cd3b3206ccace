#pragma once

#include "core/battle/muster-command.h"
#include "core/battle/muster-state.h"

#include <adwaita.h>

/* Rows that ask for a command's arguments.
 *
 * “changed” is emitted when one is edited, unless another is still marked as wrong. */
#define MUSTER_TYPE_PARAM_LIST (muster_param_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterParamList, muster_param_list, MUSTER, PARAM_LIST, AdwBin)

typedef enum
{
  MUSTER_PARAMS_ARGUMENTS, /* of an action: a blank one is not given */
  MUSTER_PARAMS_FIELDS,    /* of a subject: only those that leave their initial value are given */
} MusterParamsKind;

/* Shows @params, but for the unlisted ones, starting from the arguments of @command. */
void muster_param_list_fill (MusterParamList *self,
                             const MusterState *state,
                             const GArray *params,
                             MusterParamsKind kind,
                             const MusterCommand *command);

/* Shows or hides the row of @id, if there is one. A hidden row gives no argument. */
void muster_param_list_set_asked (MusterParamList *self, const char *id, gboolean is_asked);

/* Puts what the rows say into @command. A row that is wrong is marked and takes the focus, and
 * the error names it. */
gboolean muster_param_list_read (MusterParamList *self, MusterCommand *command, GError **error);

/* Puts the focus where there is first something to type, and returns whether there is. */
gboolean muster_param_list_focus (MusterParamList *self);
