#pragma once

#include "core/muster-army-data.h"
#include "import/muster-reading.h"

#include <gio/gio.h>

/* What a player has sent: a file or a pasted text, and the armies found in it. Reference-counted
 * and immutable. Making one may block, and suits any thread. */

typedef enum
{
  MUSTER_POST_ARMY_FILE,
  MUSTER_POST_TEXT, /* rows, codes or an e-mail */
  MUSTER_POST_PDF,
  MUSTER_POST_PICTURE,
  MUSTER_POST_DOCUMENT, /* of a word processor or a spreadsheet */
  MUSTER_POST_EVENT,    /* the event's own file, which is no entry */
  MUSTER_POST_UNREADABLE,
} MusterPostKind;

/* One army in a post. It has an army or a reading, or else only its trouble. */
typedef struct
{
  MusterArmyData *army;   /* with the sender's own copy of its list */
  MusterReading *reading; /* which the post owns */
  guint part;
  guint line;            /* where it begins in the post's text, from 0 */
  gboolean is_attached;  /* to an e-mail, so that its lines are not those of the post's text */
  GPtrArray *mismatches; /* of MusterMismatch: what was amiss in the way that it came */
  char *trouble;
} MusterSubmission;

typedef struct
{
  char *name;       /* of the file, without its folder; empty for a pasted text */
  GBytes *contents; /* as sent; NULL if they could not be had */
  char *checksum;   /* of the contents, or else of the name and the trouble */
  MusterPostKind kind;
  char *text;             /* to show, or NULL. The lines of findings count in it */
  char *sender;           /* of an e-mail, or NULL */
  char *date;             /* of an e-mail, as YYYY-MM-DD; or NULL */
  GPtrArray *submissions; /* of MusterSubmission */
  char *trouble;          /* why it has none; otherwise NULL */
  gboolean holds_no_army; /* it was read well enough, and may be a mere note */
  GPtrArray *readings;
} MusterPost;

/* These never fail: what cannot be read is a post with its trouble. */
MusterPost *muster_post_new (const char *name, GBytes *contents);
MusterPost *muster_post_new_for_text (const char *text);
MusterPost *muster_post_new_for_path (const char *path);
MusterPost *muster_post_new_unreadable (const char *name, const char *trouble);

MusterPost *muster_post_ref (MusterPost *self);
void muster_post_unref (MusterPost *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPost, muster_post_unref)
