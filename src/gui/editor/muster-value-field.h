#pragma once

#include "gui/editor/muster-list-value.h"

#include <adwaita.h>

/* The entry, switch, menu or text view for one value. */
#define MUSTER_TYPE_VALUE_FIELD (muster_value_field_get_type ())
G_DECLARE_FINAL_TYPE (MusterValueField, muster_value_field, MUSTER, VALUE_FIELD, AdwBin)

/* It says in @fault why a text is refused. */
GtkWidget *
muster_value_field_new (MusterListDraft *draft, const MusterListValue *value, GtkLabel *fault);

/* What is being typed stays, unless the value itself has changed. */
void muster_value_field_refresh (MusterValueField *self);
