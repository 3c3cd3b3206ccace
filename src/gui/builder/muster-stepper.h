#pragma once

#include <adwaita.h>

/* A count that reads “2 of 4”, between a minus and a plus. It only asks for a new count, with
 * “requested”, and lets it pass the maximum. */
#define MUSTER_TYPE_STEPPER (muster_stepper_get_type ())
G_DECLARE_FINAL_TYPE (MusterStepper, muster_stepper, MUSTER, STEPPER, GtkWidget)

/* @max may be MUSTER_UNKNOWN. */
void muster_stepper_show (MusterStepper *self, int count, int max);

/* The same for a count alone, which may be MUSTER_UNKNOWN. */
void muster_stepper_show_plain (MusterStepper *self, int count);

/* Makes MUSTER_UNKNOWN the step below 0. Call it before a count is shown. */
void muster_stepper_allow_unknown (MusterStepper *self);

/* Names what is counted, for screen readers. */
void muster_stepper_set_subject (MusterStepper *self, const char *subject);
