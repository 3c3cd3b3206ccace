#pragma once

#include <gtk/gtk.h>

/* The page of the manual for the job that a view does. Views go by the names of their types, so
 * that none is registered, or has to know of Help. */
typedef struct
{
  const char *view;
  const char *address;
} MusterHelpTopic;

/* Ends with a NULL view. */
extern const MusterHelpTopic muster_help_topics[];

/* Returns the new address of the page for what @window shows. */
char *muster_help_choose_topic (GtkWindow *window);
