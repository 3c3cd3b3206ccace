#pragma once

#include "storage/muster-list-json.h"

/* A list that is being edited, with its history. It always holds a list that can be read.
 *
 * “changed” is emitted whenever the list is replaced. */
#define MUSTER_TYPE_LIST_DRAFT (muster_list_draft_get_type ())
G_DECLARE_FINAL_TYPE (MusterListDraft, muster_list_draft, MUSTER, LIST_DRAFT, GObject)

MusterListDraft *muster_list_draft_new (MusterList *list);

/* It belongs to the draft, until that next changes. */
MusterList *muster_list_draft_get_list (MusterListDraft *self);

/* Returns the list's new JSON, to be changed and committed. */
JsonObject *muster_list_draft_begin (MusterListDraft *self);

/* Makes @json the list, as one step that Undo calls @label, unless it cannot be read or changes
 * nothing. A list whose rules change is no longer one that somebody has checked. */
gboolean muster_list_draft_commit (MusterListDraft *self,
                                   JsonObject *json,
                                   const char *label,
                                   GError **error);

/* The same for a version of the same game that was made elsewhere, which is taken as it is. */
void muster_list_draft_replace (MusterListDraft *self, MusterList *list, const char *label);

/* What would be undone or redone, or NULL if nothing would. */
const char *muster_list_draft_get_undo_label (MusterListDraft *self);
const char *muster_list_draft_get_redo_label (MusterListDraft *self);
void muster_list_draft_undo (MusterListDraft *self);
void muster_list_draft_redo (MusterListDraft *self);
