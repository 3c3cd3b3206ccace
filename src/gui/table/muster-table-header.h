#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

/* The table's header bar. While narrow, its title is the phase and the turn. */
#define MUSTER_TYPE_TABLE_HEADER (muster_table_header_get_type ())
G_DECLARE_FINAL_TYPE (MusterTableHeader, muster_table_header, MUSTER, TABLE_HEADER, AdwBin)

/* @phases is the menu that the narrow title opens. */
void
muster_table_header_attach (MusterTableHeader *self, MusterTabletop *tabletop, GMenuModel *phases);

void muster_table_header_show (MusterTableHeader *self, const MusterBoard *board, gboolean narrow);
