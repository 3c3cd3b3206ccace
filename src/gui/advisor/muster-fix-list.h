#pragma once

#include "advisor/muster-advice.h"

#include <adwaita.h>

/* The fixes under one finding. */
#define MUSTER_TYPE_FIX_LIST (muster_fix_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterFixList, muster_fix_list, MUSTER, FIX_LIST, GtkBox)

/* Shows those of @fixes that suit @finding, and adds them to @offered. Each mends the whole army,
 * so one that an earlier finding has offered is not repeated. */
void muster_fix_list_show (MusterFixList *self,
                           const MusterAdvice *fixes,
                           const MusterVerdict *verdict,
                           const MusterFinding *finding,
                           GPtrArray *offered);
