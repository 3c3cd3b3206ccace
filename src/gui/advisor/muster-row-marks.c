#include "gui/advisor/muster-row-marks.h"

#include "gui/builder/muster-option-row.h"
#include "gui/builder/muster-slot-row.h"
#include "gui/widgets/muster-style.h"

static void
describe_control (GtkWidget *row, const char *reason)
{
  GtkWidget *control = MUSTER_IS_SLOT_ROW (row)
                           ? muster_slot_row_get_stepper (MUSTER_SLOT_ROW (row))
                           : muster_option_row_get_control (MUSTER_OPTION_ROW (row));

  if (control != NULL && reason != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    reason, -1);
  else if (control != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
muster_row_marks_dim (MusterListView *view,
                      const MusterVerdict *verdict,
                      const GPtrArray *prospects)
{
  for (guint i = 0; i < verdict->roster.list->slots->len; i++)
    {
      GtkWidget *row = muster_list_view_get_row (view, i);
      const char *reason = prospects != NULL ? prospects->pdata[i] : NULL;

      if (row == NULL || (reason == NULL && !gtk_widget_has_css_class (row, "unfit")))
        continue;

      describe_control (row, reason);
      muster_widget_set_class (row, "unfit", reason != NULL);
      muster_widget_set_class (row, "held", reason != NULL && verdict->army->purchases[i] > 0);
    }
}

void
muster_row_marks_propose (MusterListView *view,
                          const MusterVerdict *verdict,
                          const MusterVerdict *proposed)
{
  for (guint i = 0; i < verdict->roster.list->slots->len; i++)
    {
      GtkWidget *row = muster_list_view_get_row (view, i);

      if (row != NULL)
        muster_widget_set_class (
            row, "proposed",
            proposed != NULL &&
                (proposed->army->purchases[i] != verdict->army->purchases[i] ||
                 proposed->roster.lines[i].count != verdict->roster.lines[i].count));
    }
}
