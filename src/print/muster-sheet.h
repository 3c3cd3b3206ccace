#pragma once

#include "core/muster-types.h"

struct MusterSheet
{
  char *title;
  char *summary;
};

void muster_sheet_free (MusterSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSheet, muster_sheet_free)
