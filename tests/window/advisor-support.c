#include "advisor-support.h"

#include "gui/advisor/muster-fix-button.h"
#include "gui/builder/muster-builder.h"
#include "gui/builder/muster-stepper.h"

MusterAdvisor *
get_advisor (MusterWindow *window)
{
  return muster_builder_get_advisor (MUSTER_BUILDER (find_widget (window, MUSTER_TYPE_BUILDER, 0)));
}

MusterArmy *
get_army (MusterWindow *window)
{
  return muster_entry_get_army (muster_window_get_entry (window));
}

GtkWidget *
find_stepper (MusterWindow *window, guint nth)
{
  return find_widget (window, MUSTER_TYPE_STEPPER, nth);
}

void
await_advice (MusterWindow *window)
{
  wait_until (find_widget (window, MUSTER_TYPE_BUILDER, 0) != NULL);
  settle (window);
  wait_until (!muster_advisor_is_busy (get_advisor (window)));
  settle (window);
}

void
await_total (MusterWindow *window, int points)
{
  wait_until (get_verdict (window)->roster.spent == points);
  await_advice (window);
}

void
buy (MusterWindow *window, const char *id, int count)
{
  muster_army_set_purchase (get_army (window),
                            muster_list_find_slot (get_verdict (window)->army->list, id)->index,
                            count);
}

GtkWidget *
find_fix (MusterWindow *window, const char *text)
{
  GtkWidget *fix;

  for (guint i = 0; (fix = find_widget (window, MUSTER_TYPE_FIX_BUTTON, i)) != NULL; i++)
    if (find_text (fix, text) != NULL)
      break;

  return fix;
}

graphene_rect_t
locate (GtkWidget *widget, gpointer within)
{
  graphene_rect_t bounds;

  settle (widget);
  g_assert_true (gtk_widget_compute_bounds (widget, within, &bounds));

  return bounds;
}

void
hover (GtkWidget *widget)
{
  graphene_rect_t bounds = locate (widget, widget);

  point_at (widget, &bounds, "");
}

gboolean
is_dimmed (MusterWindow *window, guint nth)
{
  return gtk_widget_has_css_class (gtk_widget_get_parent (find_stepper (window, nth)), "unfit");
}

void
take_first_fix (MusterWindow *window)
{
  await_advice (window);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_ILLEGAL);
  click (find_widget (window, MUSTER_TYPE_FIX_BUTTON, 0));
  wait_until (get_verdict (window)->standing == MUSTER_STANDING_LEGAL);
}

void
test_lombards (gconstpointer scenario)
{
  g_autofree char *path = build_army_path ("lombards.json");

  save_army (path, LOMBARDS, "Lombards", "");
  run_app (scenario, path);
}
