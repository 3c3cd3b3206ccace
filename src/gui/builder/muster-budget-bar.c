#include "gui/builder/muster-budget-bar.h"

#include "core/muster-figures.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define GAP 2

static const char *const part_classes[MUSTER_N_SPENDINGS] = { "units", "terrain", "extras" };

struct _MusterBudgetBar
{
  GtkWidget parent_instance;

  GtkWidget *parts[MUSTER_N_SPENDINGS];
  int points[MUSTER_N_SPENDINGS];
  int whole;
};

G_DEFINE_FINAL_TYPE (MusterBudgetBar, muster_budget_bar, GTK_TYPE_WIDGET)

static void
muster_budget_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterBudgetBar *self = MUSTER_BUDGET_BAR (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  gint64 sum = 0;
  int start = 0;

  for (guint i = 0; i < MUSTER_N_SPENDINGS; i++)
    {
      int end = (int) ((sum += self->points[i]) * width / MAX (self->whole, 1));
      int gap = start > 0 && end - start > GAP ? GAP - 1 : 0;
      GtkAllocation part = { mirrored ? width - end : start + gap, 0, end - start - gap, height };

      gtk_widget_measure (self->parts[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->parts[i], &part, baseline);
      start = end;
    }
}

static void
muster_budget_bar_dispose (GObject *object)
{
  for (guint i = 0; i < MUSTER_N_SPENDINGS; i++)
    g_clear_pointer (&MUSTER_BUDGET_BAR (object)->parts[i], gtk_widget_unparent);

  G_OBJECT_CLASS (muster_budget_bar_parent_class)->dispose (object);
}

static void
muster_budget_bar_class_init (MusterBudgetBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_budget_bar_dispose;
  widget_class->size_allocate = muster_budget_bar_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "budgetbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
muster_budget_bar_init (MusterBudgetBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  for (guint i = 0; i < MUSTER_N_SPENDINGS; i++)
    {
      self->parts[i] = adw_bin_new ();
      gtk_widget_add_css_class (self->parts[i], part_classes[i]);
      gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));
    }
}

void
muster_budget_bar_show (MusterBudgetBar *self, const MusterVerdict *verdict)
{
  for (guint i = 0; i < MUSTER_N_SPENDINGS; i++)
    self->points[i] = verdict->roster.spent_on[i];
  self->whole = MAX (verdict->army->budget, verdict->roster.spent);

  muster_widget_set_class (self, "over",
                           muster_verdict_has_budget (verdict) &&
                               verdict->roster.spent > verdict->army->budget);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
muster_budget_show_balance (GtkLabel *label, const MusterVerdict *verdict)
{
  int left = verdict->army->budget - verdict->roster.spent;

  muster_widget_set_class (label, "over", left < 0);
  if (!muster_verdict_has_budget (verdict))
    gtk_label_set_text (label, "");
  else if (left < 0)
    /* Translators: points over the budget. */
    muster_label_printf (label, ngettext ("%d over", "%d over", -left), -left);
  else
    /* Translators: points left to spend. */
    muster_label_printf (label, ngettext ("%d left", "%d left", left), left);
}
