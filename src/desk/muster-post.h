#pragma once

#include "core/muster-army-data.h"
#include "desk/muster-letter.h"
#include "desk/muster-remark.h"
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
  guint line;           /* where it begins in the post's text, from 0 */
  guint quoting;        /* how many replies deep it stands there */
  gboolean is_attached; /* to an e-mail, so that its lines are not those of the post's text */
  GPtrArray *remarks;   /* on the way that it came. An error leaves it in doubt what was sent */
  MusterLetter *letter; /* that it stands in or is attached to, which the post owns; or NULL */
  char *trouble;
  gboolean lacks_list; /* the trouble is a sound code for a list that this Muster lacks */
} MusterSubmission;

typedef struct
{
  char *name;       /* of the file, without its folder; empty for a pasted text */
  GBytes *contents; /* as sent; NULL if they could not be had */
  char *checksum;   /* of the contents, or else of the name and the trouble */
  MusterPostKind kind;
  char *text;             /* to show, or NULL. The lines of findings count in it */
  GPtrArray *submissions; /* of MusterSubmission */
  char *trouble;          /* why it has none; otherwise NULL */
  gboolean holds_no_army; /* it was read well enough, and may be a mere note */
  GPtrArray *readings;
  GPtrArray *letters;
} MusterPost;

/* As muster_file_read(), but with room for a photograph. */
GBytes *muster_post_read_file (const char *path, GError **error);

/* These never fail: what cannot be read is a post with its trouble. */
MusterPost *muster_post_new (const char *name, GBytes *contents);
MusterPost *muster_post_new_for_text (const char *text);
MusterPost *muster_post_new_for_path (const char *path);
MusterPost *muster_post_new_unreadable (const char *name, const char *trouble);

MusterPost *muster_post_ref (MusterPost *self);
void muster_post_unref (MusterPost *self);

/* A post without an army is still one entry, for which this gives NULL. */
static inline const MusterSubmission *
muster_post_get_submission (const MusterPost *self, guint index)
{
  return index < self->submissions->len ? self->submissions->pdata[index] : NULL;
}

/* The player as the army names them, or else as its e-mail does; or an empty string. */
const char *muster_submission_get_player (const MusterSubmission *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPost, muster_post_unref)
