#include "core/muster-text.h"
#include "desk/muster-desk-private.h"

#define PROGRESS_INTERVAL_MS 100
#define JUDGING_SLICE (8 * G_TIME_SPAN_MILLISECOND)

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterDesk,
                               muster_desk,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_BUSY = 1,
  PROP_PROGRESS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint trouble_signal;

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const MusterDeskEntry *first = *(MusterDeskEntry *const *) a;
  const MusterDeskEntry *second = *(MusterDeskEntry *const *) b;
  int by_date = strcmp (first->record->received, second->record->received);

  return by_date != 0 ? by_date : (int) first->order - (int) second->order;
}

static void
find_rivals (MusterDesk *self)
{
  g_autoptr (GPtrArray) by_age = g_ptr_array_new ();
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) latest = g_hash_table_new (g_str_hash, g_str_equal);

  g_ptr_array_extend (by_age, self->entries, NULL, NULL);
  g_ptr_array_sort (by_age, compare_ages);
  for (guint i = 0; i < by_age->len; i++)
    {
      MusterDeskEntry *entry = by_age->pdata[i];
      gboolean counts = !entry->record->is_replaced && *entry->player_key != '\0';
      MusterDeskEntry *rival = counts && !entry->record->keeps_both
                                   ? g_hash_table_lookup (latest, entry->player_key)
                                   : NULL;

      if (g_set_object (&entry->rival, rival))
        g_ptr_array_add (changed, g_object_ref (entry));
      if (counts)
        g_hash_table_insert (latest, entry->player_key, entry);
    }

  for (guint i = 0; i < changed->len; i++)
    muster_desk_entry_tell (changed->pdata[i]);
}

static void
on_entry_changed (MusterDesk *self)
{
  if (!self->is_mid_change)
    muster_desk_take_stock (self);
}

static gboolean
judge_some (gpointer data)
{
  MusterDesk *self = data;
  gint64 deadline = g_get_monotonic_time () + JUDGING_SLICE;

  self->is_mid_change = TRUE;
  while (self->n_judged < self->entries->len && g_get_monotonic_time () < deadline)
    {
      MusterDeskEntry *entry = self->entries->pdata[self->n_judged++];

      if (entry->checker != self->checker)
        muster_desk_entry_judge (entry, self->checker);
    }
  self->is_mid_change = FALSE;
  if (self->n_judged < self->entries->len)
    return G_SOURCE_CONTINUE;

  self->judging_idle = 0;
  muster_desk_tell_progress (self);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
begin_judging (MusterDesk *self)
{
  self->n_judged = 0;
  if (self->judging_idle == 0)
    self->judging_idle = g_idle_add (judge_some, self);
  muster_desk_tell_progress (self);
}

static gboolean
on_progress_due (gpointer data)
{
  MusterDesk *self = data;

  self->progress_timeout = 0;
  muster_desk_tell_progress (self);

  return G_SOURCE_REMOVE;
}

static GType
get_item_type (G_GNUC_UNUSED GListModel *model)
{
  return MUSTER_TYPE_DESK_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return MUSTER_DESK (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *entries = MUSTER_DESK (model)->entries;

  return position < entries->len ? g_object_ref (entries->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
muster_desk_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, muster_desk_is_busy (MUSTER_DESK (object)));
  else if (id == PROP_PROGRESS)
    g_value_set_double (value, muster_desk_get_progress (MUSTER_DESK (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
muster_desk_dispose (GObject *object)
{
  MusterDesk *self = MUSTER_DESK (object);

  muster_desk_flush (self, NULL);
  g_clear_handle_id (&self->saving_source, g_source_remove);
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  g_clear_handle_id (&self->judging_idle, g_source_remove);

  G_OBJECT_CLASS (muster_desk_parent_class)->dispose (object);
}

static void
muster_desk_finalize (GObject *object)
{
  MusterDesk *self = MUSTER_DESK (object);

  muster_desk_drawer_unref (self->drawer);
  muster_checker_unref (self->checker);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->unread);
  g_ptr_array_unref (self->expected);
  g_ptr_array_unref (self->jobs);

  G_OBJECT_CLASS (muster_desk_parent_class)->finalize (object);
}

static void
muster_desk_class_init (MusterDeskClass *class)
{
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = muster_desk_get_property;
  object_class->dispose = muster_desk_dispose;
  object_class->finalize = muster_desk_finalize;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", MUSTER_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_desk_init (MusterDesk *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  self->unread = g_ptr_array_new_with_free_func (g_object_unref);
  self->expected = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->jobs = g_ptr_array_new ();
}

void
muster_desk_insert (MusterDesk *self, guint position, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      MusterDeskEntry *entry = entries->pdata[i];

      g_ptr_array_insert (self->entries, (int) (position + i), g_object_ref (entry));
      g_signal_connect_object (entry, "changed", G_CALLBACK (on_entry_changed), self,
                               G_CONNECT_SWAPPED);
    }
  g_list_model_items_changed (G_LIST_MODEL (self), position, 0, entries->len);

  /* The event may have changed while they were away. */
  if (self->judging_idle != 0 ||
      (entries->len > 0 && MUSTER_DESK_ENTRY (entries->pdata[0])->checker != self->checker))
    begin_judging (self);
}

void
muster_desk_take_stock (MusterDesk *self)
{
  self->is_mid_change = TRUE;
  find_rivals (self);
  self->is_mid_change = FALSE;
  muster_desk_save_soon (self);
  g_signal_emit (self, changed_signal, 0);
}

void
muster_desk_tell_trouble (MusterDesk *self, const char *message)
{
  g_signal_emit (self, trouble_signal, 0, message);
}

void
muster_desk_tell_progress (MusterDesk *self)
{
  if (muster_desk_is_busy (self) && self->progress_timeout == 0)
    self->progress_timeout = g_timeout_add (PROGRESS_INTERVAL_MS, on_progress_due, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

MusterDesk *
muster_desk_open (MusterEvent *event,
                  const GPtrArray *own_lists,
                  const MusterRuleValues *own_rules,
                  GError **error)
{
  g_autoptr (MusterDesk) self = g_object_new (MUSTER_TYPE_DESK, NULL);
  g_autoptr (GPtrArray) records = g_ptr_array_new ();
  gboolean is_read;

  self->drawer = muster_desk_drawer_new (event->id);
  self->checker = muster_checker_new (event, own_lists, own_rules);
  is_read = muster_desk_drawer_read (self->drawer, records, self->expected, error);
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (self->unread, muster_desk_entry_new (self, records->pdata[i]));
  if (!is_read)
    return NULL;

  if (self->unread->len > 0)
    muster_desk_read_unread (self);
  return g_steal_pointer (&self);
}

MusterEvent *
muster_desk_get_event (MusterDesk *self)
{
  return self->checker->event;
}

void
muster_desk_set_terms (MusterDesk *self,
                       MusterEvent *event,
                       const GPtrArray *own_lists,
                       const MusterRuleValues *own_rules)
{
  g_autoptr (MusterChecker) old = NULL;

  g_return_if_fail (g_str_equal (event->id, self->checker->event->id));

  old = self->checker;
  self->checker = muster_checker_new (event, own_lists, own_rules);
  begin_judging (self);
}

const GPtrArray *
muster_desk_get_lists (MusterDesk *self)
{
  return self->checker->lists;
}

gboolean
muster_desk_is_busy (MusterDesk *self)
{
  return self->jobs->len > 0 || self->judging_idle != 0;
}

double
muster_desk_get_progress (MusterDesk *self)
{
  guint n_all = self->judging_idle != 0 ? self->entries->len : 0;
  guint n_done = MIN (self->n_judged, n_all);

  muster_desk_count_jobs (self, &n_done, &n_all);

  return n_all > 0 ? MIN ((double) n_done / n_all, 1) : 0;
}

void
muster_desk_remove (MusterDesk *self, MusterDeskEntry *entry)
{
  g_autoptr (MusterDeskEntry) removed = NULL;
  guint position;

  if (!g_ptr_array_find (self->entries, entry, &position))
    return;

  removed = g_ptr_array_steal_index (self->entries, position);
  g_signal_handlers_disconnect_by_func (removed, on_entry_changed, self);
  g_clear_object (&removed->rival);
  self->n_judged = MIN (self->n_judged, position);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
  muster_desk_take_stock (self);
}

void
muster_desk_put_back (MusterDesk *self, MusterDeskEntry *entry)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  guint position = 0;

  if (g_ptr_array_find (self->entries, entry, NULL))
    return;

  while (position < self->entries->len &&
         MUSTER_DESK_ENTRY (self->entries->pdata[position])->order < entry->order)
    position++;
  g_ptr_array_add (alone, entry);
  muster_desk_insert (self, position, alone);
  muster_desk_take_stock (self);
}

void
muster_desk_settle (MusterDesk *self, MusterDeskEntry *entry, gboolean replaces)
{
  g_autoptr (MusterDeskEntry) rival = NULL;

  g_return_if_fail (entry->rival != NULL && entry->drawer == self->drawer);

  rival = g_object_ref (entry->rival);
  rival->record->is_replaced = replaces;
  entry->record->keeps_both = !replaces;
  muster_desk_entry_tell (rival);
}

void
muster_desk_reinstate (MusterDesk *self, MusterDeskEntry *entry)
{
  g_return_if_fail (entry->drawer == self->drawer);

  entry->record->is_replaced = FALSE;
  muster_desk_entry_tell (entry);
}

const char *const *
muster_desk_get_expected (MusterDesk *self)
{
  return (const char *const *) self->expected->pdata;
}

void
muster_desk_set_expected (MusterDesk *self, const char *const *players)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  G_GNUC_UNUSED g_autoptr (GPtrArray) old = self->expected;

  self->expected = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; players[i] != NULL; i++)
    {
      g_autofree char *name = g_strstrip (muster_text_to_line (players[i]));

      if (*name != '\0' && g_hash_table_add (keys, muster_player_key_new (name)))
        g_ptr_array_add (self->expected, g_steal_pointer (&name));
    }
  muster_desk_take_stock (self);
}

GStrv
muster_desk_dup_awaited (MusterDesk *self)
{
  g_autoptr (GHashTable) senders = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) awaited = g_strv_builder_new ();

  for (guint i = 0; i < self->entries->len; i++)
    {
      MusterDeskEntry *entry = self->entries->pdata[i];

      if (!entry->record->is_replaced)
        g_hash_table_add (senders, entry->player_key);
    }

  for (guint i = 0; i < self->expected->len; i++)
    {
      g_autofree char *key = muster_player_key_new (self->expected->pdata[i]);

      if (!g_hash_table_contains (senders, key))
        g_strv_builder_add (awaited, self->expected->pdata[i]);
    }

  return g_strv_builder_end (awaited);
}
