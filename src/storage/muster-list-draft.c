#include "storage/muster-list-draft.h"

#include "core/muster-history.h"

struct _MusterListDraft
{
  GObject parent_instance;

  MusterList *list;
  MusterHistory history;
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterListDraft, muster_list_draft, G_TYPE_OBJECT)

/* Takes @list. The history has taken the old one. */
static void
show (MusterListDraft *self, MusterList *list)
{
  self->list = list;
  g_signal_emit (self, signals[CHANGED], 0);
}

static MusterList *
read_unchecked (JsonObject *json, GError **error)
{
  JsonObject *source = json_object_get_object_member (json, "source");

  json_object_remove_member (source, "checked_by");
  json_object_remove_member (source, "checked_on");

  return muster_list_from_json (json, error);
}

static void
muster_list_draft_finalize (GObject *object)
{
  MusterListDraft *self = MUSTER_LIST_DRAFT (object);

  muster_list_unref (self->list);
  muster_history_clear (&self->history);

  G_OBJECT_CLASS (muster_list_draft_parent_class)->finalize (object);
}

static void
muster_list_draft_class_init (MusterListDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_list_draft_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_LIST_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_list_draft_init (MusterListDraft *self)
{
  self->history.unref = (GDestroyNotify) muster_list_unref;
}

MusterListDraft *
muster_list_draft_new (MusterList *list)
{
  MusterListDraft *self = g_object_new (MUSTER_TYPE_LIST_DRAFT, NULL);

  self->list = muster_list_ref (list);

  return self;
}

MusterList *
muster_list_draft_get_list (MusterListDraft *self)
{
  return self->list;
}

JsonObject *
muster_list_draft_begin (MusterListDraft *self)
{
  return muster_list_to_json (self->list);
}

gboolean
muster_list_draft_commit (MusterListDraft *self,
                          JsonObject *json,
                          const char *label,
                          GError **error)
{
  g_autoptr (MusterList) list = muster_list_from_json (json, error);

  if (list != NULL && list->checked_by != NULL && !g_str_equal (list->hash, self->list->hash))
    {
      muster_list_unref (list);
      list = read_unchecked (json, error);
    }
  if (list == NULL)
    return FALSE;

  muster_list_draft_replace (self, list, label);
  return TRUE;
}

void
muster_list_draft_replace (MusterListDraft *self, MusterList *list, const char *label)
{
  g_return_if_fail (list->game == self->list->game);

  if (g_str_equal (list->whole_hash, self->list->whole_hash))
    return;

  muster_history_add (&self->history, self->list, label);
  show (self, muster_list_ref (list));
}

const char *
muster_list_draft_get_undo_label (MusterListDraft *self)
{
  return muster_history_get_undo_label (&self->history);
}

const char *
muster_list_draft_get_redo_label (MusterListDraft *self)
{
  return muster_history_get_redo_label (&self->history);
}

void
muster_list_draft_undo (MusterListDraft *self)
{
  if (muster_history_get_undo_label (&self->history) != NULL)
    show (self, muster_history_undo (&self->history, self->list));
}

void
muster_list_draft_redo (MusterListDraft *self)
{
  if (muster_history_get_redo_label (&self->history) != NULL)
    show (self, muster_history_redo (&self->history, self->list));
}
