#pragma once

#include "advisor/muster-advice.h"

#include <adwaita.h>

/* One fix, a change to a line, with its cost. It works through the “advice” actions: “preview”
 * under the pointer or the focus, “end-preview” after, and “apply”. */
#define MUSTER_TYPE_FIX_BUTTON (muster_fix_button_get_type ())
G_DECLARE_FINAL_TYPE (MusterFixButton, muster_fix_button, MUSTER, FIX_BUTTON, GtkButton)

/* Shows the fix at @index of @fixes, which were sought for @verdict. */
void muster_fix_button_show (MusterFixButton *self,
                             const MusterAdvice *fixes,
                             guint index,
                             const MusterVerdict *verdict);
