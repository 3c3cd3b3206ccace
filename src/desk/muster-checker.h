#pragma once

#include "core/muster-event.h"
#include "desk/muster-check.h"
#include "desk/muster-post.h"

/* All that the organiser judges by: an event, and the lists as they stood when it was made.
 * Reference-counted and immutable, so any thread may use it. */
typedef struct
{
  MusterEvent *event;
  GPtrArray *lists;        /* of MusterList: the event's, the built-in ones and the organiser's */
  MusterRuleValues *rules; /* the event's, over the organiser's */
} MusterChecker;

/* @own_lists, of MusterList, and @own_rules, for the event's game, may be NULL. */
MusterChecker *muster_checker_new (MusterEvent *event,
                                   const GPtrArray *own_lists,
                                   const MusterRuleValues *own_rules);
MusterChecker *muster_checker_ref (MusterChecker *self);
void muster_checker_unref (MusterChecker *self);

/* The one of its lists with @id, which may be NULL; or NULL. */
MusterList *muster_checker_lookup_list (const MusterChecker *self, const char *id);

/* Returns the new check of the army at @index of @post. @list_id is the list that the organiser
 * says it is on, an empty string for none of theirs, or NULL. */
MusterCheck *muster_checker_check (const MusterChecker *self,
                                   const MusterPost *post,
                                   guint index,
                                   const char *list_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterChecker, muster_checker_unref)
