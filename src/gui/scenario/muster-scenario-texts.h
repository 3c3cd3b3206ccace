#pragma once

#include "storage/muster-list-draft.h"

#include <gtk/gtk.h>

typedef enum
{
  MUSTER_SCENARIO_NAME,
  MUSTER_SCENARIO_YEAR,
  MUSTER_SCENARIO_FIRST_SIDE,
  MUSTER_SCENARIO_SECOND_SIDE,
  MUSTER_SCENARIO_NOTES,
  MUSTER_N_SCENARIO_TEXTS,
} MusterScenarioText;

/* The typed parts of a scenario's editor. What is typed goes into the draft as one step, after a
 * pause or when the focus leaves. A text that is refused is marked, and a label says why. */
#define MUSTER_TYPE_SCENARIO_TEXTS (muster_scenario_texts_get_type ())
G_DECLARE_FINAL_TYPE (MusterScenarioTexts, muster_scenario_texts, MUSTER, SCENARIO_TEXTS, GObject)

/* @fields are GtkEntries, and a GtkTextView for the notes. They must outlive it, like @refusal. */
MusterScenarioTexts *muster_scenario_texts_new (MusterListDraft *draft,
                                                GtkWidget *const fields[MUSTER_N_SCENARIO_TEXTS],
                                                GtkLabel *refusal);

/* Takes what has been typed now. Returns FALSE if some of it is refused. */
gboolean muster_scenario_texts_finish (MusterScenarioTexts *self);
