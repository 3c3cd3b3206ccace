#pragma once

#include "window-support.h"

/* Something that a player could do now. */
typedef struct Deed Deed;
struct Deed
{
  const char *kind; /* interned, and the same for all that do the same job */
  GtkWidget *widget;
  GtkShortcut *shortcut;
  gboolean (*run) (const Deed *deed, GRand *rand); /* returns FALSE if it came to nothing */
};

/* Returns a new array of the deeds that @window offers. While a menu is open, they are its own. */
GArray *walk_list_deeds (GtkWindow *window);

/* A deed's kind is its verb, the nearest of Muster's widgets, and the @detail that tells it from
 * the others there. For NULL, that is the widget's id. */
void walk_add_deed (GArray *deeds, const char *verb, const char *detail, Deed deed);

/* Adds the shortcuts that apply where the focus is. */
void walk_add_shortcuts (GArray *deeds, GtkWindow *window);

gboolean walk_is_ended_by (GtkWidget *widget, const char *action);

/* Closes the menus of @widget. */
void walk_close_menus (GtkWidget *widget);

/* The walk stands in for all that is outside Muster: the clock, threads, the file chooser, the
 * printer and other programs. So a seed takes the same path on a slow machine as on a fast one. */
void walk_shut_out_world (void);

/* A button that a key has pressed clicks a moment later, by GTK's own timer. */
void walk_await_button (void);

/* Lets each of Muster's timers fire and its background work finish. Returns whether any did. */
gboolean walk_pass_time (void);

/* Answers the file chooser, if there is one. Returns whether there was. */
gboolean walk_answer_chooser (GRand *rand);

/* Fills the home folder with files of every kind. */
void walk_lay_out_samples (void);

/* These return one of them: its new path, and the new contents of one that is a text. */
char *walk_pick_sample (GRand *rand);
char *walk_pick_text (GRand *rand);

/* Takes the walk to the next of its starting places, in turn, and returns its name. */
const char *walk_start_afresh (MusterWindow *window, guint round);

static inline guint
walk_pick (GRand *rand, guint count)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) count);
}

static inline gboolean
walk_is_own (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Muster");
}
