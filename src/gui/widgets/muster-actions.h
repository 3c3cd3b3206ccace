#pragma once

#include <gtk/gtk.h>

/* Like GActionEntry, but the callback takes its owner first, and its parameter only if it has one.
 */
typedef struct
{
  const char *name;
  GCallback activate;
  const char *parameter_type;
} MusterAction;

/* @actions ends with a NULL name. */
void muster_actions_add (GActionMap *map, const MusterAction *actions, gpointer owner);

/* Returns a group of them that @widget owns, under @prefix. */
GActionMap *
muster_actions_insert (gpointer widget, const char *prefix, const MusterAction *actions);

void muster_actions_enable (GActionMap *map, const char *name, gboolean enabled);
