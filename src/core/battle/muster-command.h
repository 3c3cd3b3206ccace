#pragma once

#include <glib.h>

/* A name with KEY=VALUE arguments: what a player asks for, and also what the log says happened. */
typedef struct
{
  char *name;
  GPtrArray *keys;
  GPtrArray *values;
} MusterCommand;

MusterCommand *muster_command_new (const char *name);
MusterCommand *muster_command_copy (const MusterCommand *self);
void muster_command_free (MusterCommand *self);

/* @words are a name and then KEY=VALUE pairs, each key once. */
MusterCommand *muster_command_new_from_words (const char *const *words, GError **error);

/* Reads such words from one line, quoted as for a shell. */
MusterCommand *muster_command_parse (const char *line, GError **error);

/* Returns the new line that reads back as @self. */
char *muster_command_to_line (const MusterCommand *self);

/* Returns the argument, or NULL. */
const char *muster_command_get (const MusterCommand *self, const char *key);

/* Replaces or adds an argument; NULL removes it. */
void muster_command_set (MusterCommand *self, const char *key, const char *value);
void muster_command_set_number (MusterCommand *self, const char *key, int value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCommand, muster_command_free)
