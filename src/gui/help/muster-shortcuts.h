#pragma once

#include <glib.h>

/* A line of the list of shortcuts. One without keys is a heading: of a section if it names one, and
 * else of a group. */
typedef struct
{
  const char *title;
  const char *keys; /* accelerators, with spaces between them; “1...6” is a range */
  const char *section;
} MusterShortcut;

/* Returns a new array, translated, which ends at a line without a title. */
MusterShortcut *muster_shortcuts_list (void);
