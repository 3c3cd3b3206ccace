#include "gui/library/muster-army-matches.h"

#include "core/muster-text.h"

#define TEXT_KEY "muster-folded-text"
#define ARMIES_IN_A_SLICE 200

typedef struct
{
  MusterEntry *entry;
  GString *text; /* the entry's own, and empty until it is folded */
  gboolean matches;
} Candidate;

struct _MusterArmyMatches
{
  GObject parent_instance;

  GArray *candidates;
  GPtrArray *matches;
  GStrv words;
  guint n_folded;
  guint folding;
};

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterArmyMatches,
                               muster_army_matches,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static Candidate *
get_candidate (MusterArmyMatches *self, guint index)
{
  return &g_array_index (self->candidates, Candidate, index);
}

static void
clear_candidate (gpointer candidate)
{
  g_object_unref (((Candidate *) candidate)->entry);
}

static void
free_text (gpointer text)
{
  g_string_free (text, TRUE);
}

static GString *
ensure_text (MusterEntry *entry)
{
  if (g_object_get_data (G_OBJECT (entry), TEXT_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (entry), TEXT_KEY, g_string_new (NULL), free_text);

  return g_object_get_data (G_OBJECT (entry), TEXT_KEY);
}

static char *
fold (MusterEntry *entry)
{
  const MusterArmyData *army = muster_entry_get_data (entry);
  g_autofree char *text =
      army != NULL
          ? g_strjoin (" ", army->name, army->list->name, army->list->game->name, army->notes,
                       army->player, army->event != NULL ? army->event->name : NULL, NULL)
          : g_strdup (muster_entry_get_name (entry));

  return muster_text_fold (text);
}

static const char *
get_text (const Candidate *candidate)
{
  if (candidate->text->len == 0)
    {
      g_autofree char *folded = fold (candidate->entry);

      g_string_assign (candidate->text, folded);
    }

  return candidate->text->str;
}

static gboolean
fold_slice (gpointer data)
{
  MusterArmyMatches *self = data;
  guint end = MIN (self->n_folded + ARMIES_IN_A_SLICE, self->candidates->len);

  while (self->n_folded < end)
    get_text (get_candidate (self, self->n_folded++));
  if (end < self->candidates->len)
    return G_SOURCE_CONTINUE;

  self->folding = 0;
  return G_SOURCE_REMOVE;
}

/* So that the first key of a search does not have to. */
static void
fold_when_idle (MusterArmyMatches *self)
{
  self->n_folded = 0;
  if (self->folding == 0)
    self->folding = g_idle_add_full (G_PRIORITY_LOW, fold_slice, self, NULL);
}

static void
on_entry_changed (MusterArmyMatches *self, MusterEntry *entry)
{
  g_string_truncate (ensure_text (entry), 0);
  fold_when_idle (self);
}

static void
judge (MusterArmyMatches *self, Candidate *candidate)
{
  candidate->matches = TRUE;
  for (guint i = 0; candidate->matches && self->words[i] != NULL; i++)
    candidate->matches = strstr (get_text (candidate), self->words[i]) != NULL;
}

/* Announces only the stretch between the first difference and the last. */
static void
publish (MusterArmyMatches *self)
{
  g_autoptr (GPtrArray) old = self->matches;
  GPtrArray *now = self->matches = g_ptr_array_sized_new (self->candidates->len);
  guint head = 0;
  guint tail = 0;

  for (guint i = 0; i < self->candidates->len; i++)
    if (get_candidate (self, i)->matches)
      g_ptr_array_add (now, get_candidate (self, i)->entry);

  while (head < MIN (old->len, now->len) && old->pdata[head] == now->pdata[head])
    head++;
  while (head + tail < MIN (old->len, now->len) &&
         old->pdata[old->len - tail - 1] == now->pdata[now->len - tail - 1])
    tail++;

  if (head + tail < MAX (old->len, now->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                now->len - head - tail);
}

static void
on_entries_changed (
    MusterArmyMatches *self, guint position, guint n_removed, guint n_added, GListModel *entries)
{
  g_autofree Candidate *added = g_new (Candidate, n_added);

  for (guint i = 0; i < n_added; i++)
    {
      added[i].entry = g_list_model_get_item (entries, position + i);
      added[i].text = ensure_text (added[i].entry);
      judge (self, &added[i]);
    }

  if (n_removed > 0)
    g_array_remove_range (self->candidates, position, n_removed);
  g_array_insert_vals (self->candidates, position, added, n_added);
  publish (self);
}

static GType
get_item_type (G_GNUC_UNUSED GListModel *model)
{
  return MUSTER_TYPE_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return MUSTER_ARMY_MATCHES (model)->matches->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *matches = MUSTER_ARMY_MATCHES (model)->matches;

  return position < matches->len ? g_object_ref (matches->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
muster_army_matches_finalize (GObject *object)
{
  MusterArmyMatches *self = MUSTER_ARMY_MATCHES (object);

  g_clear_handle_id (&self->folding, g_source_remove);
  g_array_unref (self->candidates);
  g_ptr_array_unref (self->matches);
  g_strfreev (self->words);

  G_OBJECT_CLASS (muster_army_matches_parent_class)->finalize (object);
}

static void
muster_army_matches_class_init (MusterArmyMatchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_army_matches_finalize;
}

static void
muster_army_matches_init (MusterArmyMatches *self)
{
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_set_clear_func (self->candidates, clear_candidate);
  self->matches = g_ptr_array_new ();
  self->words = g_new0 (char *, 1);
}

void
muster_army_matches_follow (MusterArmyMatches *self, MusterLibrary *library, GListModel *entries)
{
  g_signal_connect_object (entries, "items-changed", G_CALLBACK (on_entries_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "loaded", G_CALLBACK (fold_when_idle), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "entry-changed", G_CALLBACK (on_entry_changed), self,
                           G_CONNECT_SWAPPED);
}

void
muster_army_matches_search (MusterArmyMatches *self, const char *folded_query)
{
  g_strfreev (self->words);
  self->words = g_strsplit_set (folded_query, " \t", -1);
  for (guint i = 0; i < self->candidates->len; i++)
    judge (self, get_candidate (self, i));
  publish (self);
}

guint
muster_army_matches_find (MusterArmyMatches *self, MusterEntry *entry)
{
  guint position;

  return g_ptr_array_find (self->matches, entry, &position) ? position : G_MAXUINT;
}
