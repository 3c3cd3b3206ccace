#pragma once

#include "core/muster-list.h"
#include "storage/muster-player.h"

/* The format is in docs/file-formats.md. */
#define MUSTER_PACK_FORMAT "muster-pack"
#define MUSTER_PACK_VERSION 1
#define MUSTER_MAX_PACK_LISTS 500

typedef struct
{
  const MusterGame *game;
  const MusterRule *rule;
  int value;
} MusterPackValue;

/* One member's lists and rule values, for the rest of a club. No string is NULL. */
typedef struct
{
  char *title;
  char *checked_by;
  char *checked_on; /* YYYY-MM-DD */
  GPtrArray *lists; /* of references to own lists */
  GArray *values;   /* of MusterPackValue */
} MusterPack;

/* Returns an empty pack, dated today. */
MusterPack *muster_pack_new (const char *title, const char *checked_by);
void muster_pack_free (MusterPack *self);

/* Adds the values of every game that @player has confirmed or changed. */
void muster_pack_add_values (MusterPack *self, MusterPlayer *player);

/* Whether @contents claim to be a pack. */
gboolean muster_pack_sniff (GBytes *contents);

/* These return a new pack. Errors give the place and the cause, and the second's name the file. */
MusterPack *muster_pack_parse (GBytes *contents, GError **error);
MusterPack *muster_pack_load (const char *path, GError **error);

/* Returns the new contents of the pack's file, or NULL if they could not be read back. */
GBytes *muster_pack_format (const MusterPack *self, GError **error);

/* Only a list has a page on which to proofread it, so a scenario never lacks that. */
static inline gboolean
muster_pack_lacks_proofreading (const MusterList *list)
{
  return list->checked_by == NULL && !list->game->has_scenarios;
}

/* These return new, translated words on who checked a pack's values, and who proofread a list. */
char *muster_pack_describe_check (const MusterPack *self);
char *muster_pack_describe_proofreading (const MusterList *list);

/* Returns a rule's title, new, with its grid, or its edition if it is for only one. */
char *muster_pack_value_dup_title (const MusterPackValue *value);

/* Returns new words such as “2 lists, 1 scenario and 1 rule value”, or NULL for nothing. */
char *muster_pack_describe_counts (const GPtrArray *lists, guint n_values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPack, muster_pack_free)
