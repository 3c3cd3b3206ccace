#pragma once

#include "gui/table/muster-tabletop.h"

typedef enum
{
  MUSTER_FIGHTER_SOLE,  /* large, with as many lines of chips as it needs */
  MUSTER_FIGHTER_LARGE, /* its name, over one line of chips */
  MUSTER_FIGHTER_SMALL, /* one line, among many */
  MUSTER_FIGHTER_BRIEF, /* part of a line, with its offers in a menu */
} MusterFighterSize;

/* A unit or a side in the matter in hand: who it is, what applies to it, and what it rolls. */
#define MUSTER_TYPE_FIGHTER_VIEW (muster_fighter_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterFighterView, muster_fighter_view, MUSTER, FIGHTER_VIEW, GtkBox)

/* It borrows from the board, so it must be shown again, or hidden, whenever that changes. */
void muster_fighter_view_show (MusterFighterView *self,
                               MusterTabletop *tabletop,
                               const MusterFighter *fighter,
                               MusterFighterSize size,
                               gboolean narrow);
