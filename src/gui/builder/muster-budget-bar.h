#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* The points spent, by kind, as parts of the budget. */
#define MUSTER_TYPE_BUDGET_BAR (muster_budget_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterBudgetBar, muster_budget_bar, MUSTER, BUDGET_BAR, GtkWidget)

void muster_budget_bar_show (MusterBudgetBar *self, const MusterVerdict *verdict);

/* Sets @label to the points that are left, or over. */
void muster_budget_show_balance (GtkLabel *label, const MusterVerdict *verdict);
