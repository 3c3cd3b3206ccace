#pragma once

#include "storage/proviso/muster-troops.h"

#include <adwaita.h>

/* A row of a form that opens to tick rows of the list, and to name them. */
#define MUSTER_TYPE_TROOPS_ROW (muster_troops_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterTroopsRow, muster_troops_row, MUSTER, TROOPS_ROW, AdwExpanderRow)

typedef enum
{
  MUSTER_TROOPS_ANY = 0,
  MUSTER_TROOPS_UNITS_ONLY = 1 << 0,
  MUSTER_TROOPS_UNNAMED = 1 << 1,
  MUSTER_TROOPS_TERRAIN_ONLY = 1 << 2,
} MusterTroopsFlags;

/* @if_none, which may be NULL, says what it means to tick nothing. */
GtkWidget *muster_troops_row_new (const char *title,
                                  const char *if_none,
                                  MusterTroops *troops,
                                  MusterTroopsFlags flags);
