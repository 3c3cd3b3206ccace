#pragma once

#include "core/battle/muster-state.h"

#include <adwaita.h>

/* A row of a boxed list that asks for one value, with the control that suits its kind. Values are
 * spelt as in commands, and NULL is a blank. */

/* @may_be_blank gives a choice a way back to a blank. The row keeps nothing of @state. */
GtkWidget *muster_param_row_new (const MusterState *state,
                                 const MusterParam *param,
                                 const char *text,
                                 gboolean may_be_blank);

const MusterParam *muster_param_row_get_param (GtkWidget *row);

/* Returns a new text, which need not be valid, or NULL. */
char *muster_param_row_dup_text (GtkWidget *row);

/* Returns where the row is typed into, or NULL. */
GtkEditable *muster_param_row_get_editable (GtkWidget *row);

/* Returns FALSE if the row would be a list of values without @value. */
gboolean muster_param_row_offers (const MusterState *state, const MusterParam *param, int value);

/* Makes a text, a number or a choice blank, if it may be. */
void muster_param_row_clear (GtkWidget *row);

void muster_param_row_watch (GtkWidget *row, void (*changed) (GtkWidget *row));
