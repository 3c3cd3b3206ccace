#include "gui/editor/rows/muster-core-value.h"

#include "core/muster-verdict.h"
#include "gui/widgets/muster-label.h"
#include "storage/proviso/muster-totals.h"

#include <glib/gi18n.h>

static void
show_formula (GtkLabel *label, MusterList *list, const MusterRuleValues *rules)
{
  g_autoptr (MusterArmyData) army = muster_army_data_new (list, rules);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, rules);
  g_autofree char *total = NULL;
  g_autofree char *range = NULL;
  MusterCoreValue core;
  gboolean is_valued = muster_list_find_row (list, MUSTER_SLOT_CORE, 1) != NULL &&
                       list->game->value_core != NULL &&
                       list->game->value_core (&verdict->roster, &core);

  gtk_widget_set_visible (GTK_WIDGET (label), is_valued);
  if (!is_valued)
    return;

  total = g_strdup_printf (_ ("Core value %d"), core.value);
  range = g_strdup_printf (core.value < core.min   ? _ ("Below the usual %d–%d")
                           : core.value > core.max ? _ ("Above the usual %d–%d")
                                                   : _ ("Within the usual %d–%d"),
                           core.min, core.max);
  muster_label_printf_markup (label, "<b>%s</b> = %s · %s", total, core.working, range);
  g_free (core.working);
}

void
muster_core_value_show (GtkLabel *label, MusterList *list, const MusterRuleValues *rules)
{
  g_autofree char *totals = muster_totals_describe (list);

  if (*totals == '\0')
    show_formula (label, list, rules);
  else
    muster_label_printf_markup (label, "<b>%s</b>", totals);
}
