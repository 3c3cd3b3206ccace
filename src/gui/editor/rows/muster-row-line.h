#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* A line of the table of rows. It has its height from the start, but no cells until it is first
 * revealed, so that a long list opens as fast as a short one. */
#define MUSTER_TYPE_ROW_LINE (muster_row_line_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowLine, muster_row_line, MUSTER, ROW_LINE, GtkBox)

MusterRowLine *muster_row_line_new (MusterListDraft *draft);

/* @previous is the row above, or NULL. */
void muster_row_line_show (MusterRowLine *self, const MusterSlot *row, const MusterSlot *previous);

/* Whether it is in view, or nearly. */
void muster_row_line_reveal (MusterRowLine *self, gboolean revealed);

/* A narrow line has its figures under its name. */
void muster_row_line_set_narrow (MusterRowLine *self, gboolean narrow);

const MusterSlot *muster_row_line_get_row (MusterRowLine *self);

/* The column that has the focus, or -1. */
int muster_row_line_get_column (MusterRowLine *self);
void muster_row_line_focus (MusterRowLine *self, int column);

void muster_row_line_show_fault (MusterRowLine *self, const GError *error);
