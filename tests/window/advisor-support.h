#pragma once

#include "gui/advisor/muster-advisor.h"
#include "window-support.h"

#define NARROW_WIDTH 360

/* The steppers of the Lombards. */
enum
{
  NOBLES,
  SKILPORS,
  FOOT,
  LIGHT_INFANTRY,
  SKIRMISHERS,
};

MusterAdvisor *get_advisor (MusterWindow *window);
MusterArmy *get_army (MusterWindow *window);
GtkWidget *find_stepper (MusterWindow *window, guint nth);
void await_advice (MusterWindow *window);
void await_total (MusterWindow *window, int points);
void buy (MusterWindow *window, const char *id, int count);

/* The fix that says @text, or NULL. */
GtkWidget *find_fix (MusterWindow *window, const char *text);

graphene_rect_t locate (GtkWidget *widget, gpointer within);
void hover (GtkWidget *widget);
gboolean is_dimmed (MusterWindow *window, guint nth);
void take_first_fix (MusterWindow *window);
void test_lombards (gconstpointer scenario);
