#pragma once

#include "core/battle/muster-prompt.h"

#include <glib-object.h>

#define MUSTER_NOTEBOOK_FILE "notebook.json" /* in the player's data folder */

#define MUSTER_MAX_PROMPT_LENGTH 200
#define MUSTER_MAX_PROMPT_NOTE_LENGTH 2000

/* What the player has made of one prompt. With a line, the prompt is their own. */
typedef struct
{
  const MusterGame *game;
  char *id;
  char *line; /* empty for none */
  char *note; /* empty for none */
  guint phases;
  gboolean is_hidden;
} MusterJotting;

/* Returns a jotting that says nothing. Without @id, it has a new one. */
MusterJotting *muster_jotting_new (const MusterGame *game, const char *id);
void muster_jotting_free (MusterJotting *self);

/* The player's hidden prompts, notes and own prompts, kept across battles in one file.
 *
 * “changed” is emitted after any of them has changed. */
#define MUSTER_TYPE_NOTEBOOK (muster_notebook_get_type ())
G_DECLARE_FINAL_TYPE (MusterNotebook, muster_notebook, MUSTER, NOTEBOOK, GObject)

/* An empty one. */
MusterNotebook *muster_notebook_new (void);

/* Reads the file, which need not exist. Errors name it. */
gboolean muster_notebook_load (MusterNotebook *self, GError **error);

/* Takes up what another program has written. If the file is gone or cannot be read, nothing
 * changes. */
gboolean muster_notebook_refresh (MusterNotebook *self, GError **error);

/* Writes the file again if it is gone. Errors name it. */
gboolean muster_notebook_flush (MusterNotebook *self, GError **error);

/* Returns a new array of the MusterJottings of any such file. Errors give the cause alone. */
GPtrArray *muster_notebook_read (const char *path, GError **error);

/* Returns a new copy of what the player has made of a prompt, which may be nothing. */
MusterJotting *muster_notebook_dup (MusterNotebook *self, const MusterGame *game, const char *id);

/* Writes @jotting into the file as that now stands; one that says nothing is taken out. If the file
 * cannot be read or written, nothing changes. Errors name it. */
gboolean muster_notebook_put (MusterNotebook *self, const MusterJotting *jotting, GError **error);

/* Returns a new array of MusterPrompts: the player's own, then the game's and the lists', with
 * their notes. The hidden ones are there too, and say so. */
GPtrArray *muster_notebook_list_prompts (MusterNotebook *self,
                                         const MusterState *state,
                                         MusterPromptScope scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterJotting, muster_jotting_free)
