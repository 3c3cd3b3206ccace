#pragma once

#include "gui/muster-window.h"
#include "support.h"

/* A test of the window runs each of its scenarios in a process of its own, as one run of the app.
 * Keys and clicks go through the X server. */
typedef struct
{
  const char *name;
  void (*play) (MusterWindow *window);
} Scenario;

/* In a scenario's process, plays it and exits. Otherwise it is test_init(). */
void window_test_init (int *argc, char ***argv, const Scenario *scenarios);

/* Runs the app on the present test's folders. @file, which may be NULL, is its argument. */
void run_app (const char *scenario, const char *file);

/* A test function. @names are scenarios, with spaces between them, each a run of the app on the
 * same folders. */
void run_in_turn (gconstpointer names);

/* The new path of a file in the library, and of one in the test's home folder. */
char *build_army_path (const char *name);
char *build_home_path (const char *name);

/* A scenario fails if one of Muster's widgets that it has met outlives the app. After this, so it
 * does for any widget in @window or in whatever is shown later, GTK's included. */
void watch_every_widget (MusterWindow *window);

void spin_once (gint64 start, const char *condition);

#define wait_until(condition)                                                                      \
  for (gint64 wait_start = g_get_monotonic_time (); !(condition);)                                 \
  spin_once (wait_start, G_STRLOC ": " #condition)

/* Returns the open window of that type, or NULL. */
GtkWidget *find_window (GType type);

/* These look at what is on screen: the nth widget of a type, or a label that holds @text. */
GtkWidget *find_widget (gpointer root, GType type, guint nth);
GtkWidget *find_text (gpointer root, const char *text);

/* Waits for a window of that type, and gives it the keyboard. */
GtkWidget *await_window (GType type);
void focus_window (gpointer window);

/* Waits until all that is due has been laid out and drawn. */
void settle (gpointer widget);

void click (gpointer widget);
void click_area (gpointer widget, const graphene_rect_t *area);
void click_text (gpointer root, const char *text);

/* Moves the pointer to the middle of @area, and does xdotool's @deeds there, as in “mousedown 1”.
 */
void point_at (gpointer widget, const graphene_rect_t *area, const char *deeds);

/* @keys are xdotool's names, with spaces between them. */
void press (const char *keys);
void type_text (const char *text);

/* Waits for a message that holds @text, and closes it. */
void dismiss_dialog (const char *text);

/* Returns the new text that the app has put on the clipboard. */
char *dup_copied (gpointer widget);

MusterVerdict *get_verdict (MusterWindow *window);
MusterOwnLists *get_own_lists (MusterWindow *window);

/* Returns the new text of the tournament sheet. */
char *build_sheet_text (MusterVerdict *verdict);

/* Saves an army as test_new_army() makes it, under @name. */
void save_army (const char *path, const char *list_id, const char *name, const char *purchases);

/* Opens the army of that name from the sidebar, by keyboard. */
void open_by_search (MusterWindow *window, const char *name);

#define LOMBARDS "armati/lombard-later-712-774"
