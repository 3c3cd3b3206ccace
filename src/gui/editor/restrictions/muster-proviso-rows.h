#pragma once

#include "core/muster-game.h"

#include <adwaita.h>

/* The rows of a restriction's form. Each changes the value that it is given, which must outlive it,
 * and then activates “form.changed”. Titles are plain text. */

void muster_proviso_row_announce (gpointer row);

/* Adds a boxed list to @box, and returns it. */
GtkListBox *muster_proviso_card_add (GtkBox *box);

/* Only the control of such a row. */
GtkWidget *muster_number_spin_new (int *value, int min, int max);

/* A spin button for each of @n_values. */
GtkWidget *muster_number_row_new (const char *title, int *values, guint n_values, int min, int max);

/* A figure to type. Anything but a whole number from @min up leaves it MUSTER_UNKNOWN, where a spin
 * button would round it or put a number of its own. */
GtkWidget *muster_figure_row_new (const char *title, int *value, int min);

/* Two numbers, either of which may be left blank for MUSTER_UNKNOWN. */
GtkWidget *muster_range_row_new (const char *title, int *from, int *to, gboolean holds_years);

GtkWidget *muster_words_row_new (const char *title, char **text);
GtkWidget *muster_flag_row_new (const char *title, const char *subtitle, gboolean *value);

/* @names end with NULL. The first of them stands for @first. */
GtkWidget *muster_pick_row_new (const char *title, const char *const *names, int *value, int first);

/* The same with no value: the caller watches “selected”. */
GtkWidget *
muster_pick_row_new_unbound (const char *title, const char *const *names, guint selected);

/* Returns a new button that activates @action with @index. */
GtkWidget *muster_remove_button_new (const char *tooltip, const char *action, guint index);
