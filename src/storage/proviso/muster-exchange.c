#include "storage/proviso/muster-exchange.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define STRINGS_SIZE 64

static MusterExchangeItem *
get_item (const MusterExchange *self, guint nth)
{
  return self->items->pdata[nth];
}

static MusterExchangeItem *
add_item (MusterExchange *self, MusterExchangeItem item)
{
  g_ptr_array_add (self->items, g_memdup2 (&item, sizeof item));

  return get_item (self, self->items->len - 1);
}

static gboolean
are_alike (const MusterProfile *a, const MusterProfile *b)
{
  return (muster_patch_between (a, b).parts & ~(guint) MUSTER_PATCH_COUNT) == 0;
}

static const MusterSlot *
find_row_like (const MusterList *list, const MusterProfile *profile)
{
  for (guint i = 0; i < list->slots->len; i++)
    if (muster_slot_is_fixed (muster_list_get_slot (list, i)) &&
        are_alike (&muster_list_get_slot (list, i)->profile, profile))
      return muster_list_get_slot (list, i);

  return NULL;
}

/* A new row that the list has already is that row. */
static const MusterSlot *
resolve (const MusterExchange *self, const MusterExchangeItem *item)
{
  return item->row != NULL ? item->row : find_row_like (self->list, &item->profile);
}

static char *
dup_plain_label (const MusterProfile *profile)
{
  return muster_slot_dup_label (&(MusterSlot){ "", MUSTER_SLOT_CORE, .profile = *profile });
}

static gboolean
differ_in (const MusterColumn *column, const MusterProfile *a, const MusterProfile *b)
{
  g_autofree char *one = column->format (a);
  g_autofree char *other = column->format (b);

  return g_strcmp0 (one, other) != 0;
}

static void
add_if_namesake (GPtrArray *namesakes, const char *label, const MusterProfile *other)
{
  g_autofree char *other_label = dup_plain_label (other);

  if (g_str_equal (label, other_label))
    g_ptr_array_add (namesakes, (gpointer) other);
}

static char *
list_units (const MusterExchange *self, MusterExchangeWay way, gboolean with_counts)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->items->len; i++)
    {
      const MusterExchangeItem *item = get_item (self, i);
      g_autofree char *label =
          item->way == way ? muster_exchange_dup_label (self, &item->profile) : NULL;
      g_autofree char *counted = NULL;
      gboolean is_named;

      if (label == NULL)
        continue;

      /* A name will do alone, unless it takes figures to tell the row from another. */
      is_named = !muster_text_is_empty (item->profile.name) &&
                 g_str_has_suffix (label, item->profile.name);
      counted = g_strdup_printf ("%d × %s", item->count, label);
      muster_text_join (text, ", ", with_counts ? counted : is_named ? item->profile.name : label);
    }

  return g_string_free (text, FALSE);
}

static gboolean
has_same_members (JsonObject *row, JsonObject *wanted)
{
  json_object_set_string_member (wanted, "id", json_object_get_string_member (row, "id"));

  return json_object_equal (row, wanted);
}

/* Returns the id of a new row, which another choice of the same option may have added just now. */
static const char *
ensure_row (const MusterGame *game, JsonObject *json, const MusterProfile *profile)
{
  g_autoptr (JsonObject) row = json_object_new ();
  g_autofree char *id = muster_list_json_make_id ("row");
  MusterPatch patch = { *profile, ~(guint) MUSTER_PATCH_COST };

  patch.values.count = 0;
  json_object_set_string_member (row, "id", id);
  muster_list_json_set_row (row, game, &patch);
  for (guint i = 0; i < muster_json_count_items (json, "core"); i++)
    if (has_same_members (muster_json_get_item (json, "core", i), row))
      return json_object_get_string_member (muster_json_get_item (json, "core", i), "id");

  json_object_set_string_member (row, "id", id);
  json_array_add_object_element (muster_json_ensure_array (json, "core"), json_object_ref (row));

  return json_object_get_string_member (row, "id");
}

/* As listed, and with all that any option brings in. */
static int
count_most (const MusterList *list, const MusterSlot *row)
{
  int count = row->profile.count;

  for (guint i = 0; i < list->swaps->len; i++)
    if (g_array_index (list->swaps, MusterSwap, i).row == row->index)
      count += MAX (g_array_index (list->swaps, MusterSwap, i).change, 0);

  return count;
}

MusterExchange *
muster_exchange_new (const MusterList *list)
{
  MusterExchange *self = g_new0 (MusterExchange, 1);

  self->list = list;
  self->items = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (STRINGS_SIZE);

  return self;
}

void
muster_exchange_free (MusterExchange *self)
{
  g_ptr_array_unref (self->items);
  g_string_chunk_free (self->strings);
  g_free (self);
}

void
muster_exchange_read (MusterExchange *self, const MusterSlot *option, int value)
{
  for (guint i = 0; i < self->list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (self->list->swaps, MusterSwap, i);

      if (swap->option == option->index && swap->value == value && swap->change != 0)
        muster_exchange_add (self, swap->change < 0 ? MUSTER_EXCHANGE_OUT : MUSTER_EXCHANGE_IN,
                             muster_list_get_slot (self->list, swap->row))
            ->count = ABS (swap->change);
    }
}

MusterExchangeItem *
muster_exchange_add (MusterExchange *self, MusterExchangeWay way, const MusterSlot *row)
{
  for (guint i = 0; i < self->items->len; i++)
    if (get_item (self, i)->row == row && get_item (self, i)->way == way)
      {
        get_item (self, i)->count = MIN (get_item (self, i)->count + 1, MUSTER_MAX_COUNT);
        return get_item (self, i);
      }

  return add_item (self, (MusterExchangeItem){ way, 1, row, row->profile });
}

MusterExchangeItem *
muster_exchange_add_altered (MusterExchange *self, const MusterSlot *row)
{
  muster_exchange_add (self, MUSTER_EXCHANGE_OUT, row);

  return add_item (self, (MusterExchangeItem){ MUSTER_EXCHANGE_IN, 1, NULL, row->profile });
}

MusterExchangeItem *
muster_exchange_add_typed (MusterExchange *self, const char *text, GError **error)
{
  MusterExchangeItem item = { MUSTER_EXCHANGE_IN, .profile = { .name = "", .weapon = "" } };
  MusterPatch patch = { 0 };

  if (self->list->game->read_row == NULL)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                           _ ("Muster cannot read typed rows of this game."));
      return NULL;
    }
  if (!self->list->game->read_row (self->list, text, self->strings, &patch, error))
    return NULL;

  muster_patch_apply (&patch, &item.profile);
  item.count = MAX (item.profile.count, 1);

  return add_item (self, item);
}

const char *
muster_exchange_find_gap (const MusterExchange *self)
{
  for (guint i = 0; i < self->items->len; i++)
    for (guint j = 0; j < self->items->len; j++)
      {
        const MusterExchangeItem *out = get_item (self, i);
        const MusterExchangeItem *in = get_item (self, j);

        if (out->way == MUSTER_EXCHANGE_OUT && in->way == MUSTER_EXCHANGE_IN &&
            resolve (self, in) == out->row)
          return in->row == NULL ? _ ("Change a figure of the unit that comes in.")
                                 : _ ("A row both goes out and comes in.");
      }

  return NULL;
}

char *
muster_exchange_find_doubt (const MusterExchange *self)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      const MusterExchangeItem *item = get_item (self, i);
      g_autofree char *label = NULL;

      if (item->way != MUSTER_EXCHANGE_OUT || item->count <= count_most (self->list, item->row))
        continue;

      label = muster_exchange_dup_label (self, &item->profile);
      return g_strdup_printf (_ ("It takes out %d × %s, but no army has more than %d."),
                              item->count, label, count_most (self->list, item->row));
    }

  return NULL;
}

char *
muster_exchange_dup_label (const MusterExchange *self, const MusterProfile *profile)
{
  g_autofree char *label = dup_plain_label (profile);
  g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();
  g_autoptr (GString) figures = g_string_new (NULL);

  for (guint i = 0; i < self->list->slots->len; i++)
    if (muster_slot_is_fixed (muster_list_get_slot (self->list, i)))
      add_if_namesake (namesakes, label, &muster_list_get_slot (self->list, i)->profile);
  for (guint i = 0; i < self->items->len; i++)
    add_if_namesake (namesakes, label, &get_item (self, i)->profile);

  for (const MusterColumn *column = self->list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell = column->format (profile);
      gboolean differs = FALSE;

      for (guint i = 0; i < namesakes->len && !differs; i++)
        differs = differ_in (column, profile, namesakes->pdata[i]);
      if (!differs || muster_text_is_empty (cell))
        continue;

      muster_text_join (figures, ", ", column->is_notation ? column->title : cell);
      muster_text_join (figures, " ", column->is_notation ? cell : NULL);
    }

  return figures->len > 0 ? g_strdup_printf ("%s (%s)", label, figures->str)
                          : g_steal_pointer (&label);
}

char *
muster_exchange_describe (const MusterExchange *self)
{
  g_autofree char *out = list_units (self, MUSTER_EXCHANGE_OUT, TRUE);
  g_autofree char *in = list_units (self, MUSTER_EXCHANGE_IN, TRUE);

  if (*out != '\0' && *in != '\0')
    return g_strdup_printf (_ ("Out: %s. In: %s."), out, in);
  if (*out != '\0')
    return g_strdup_printf (_ ("Out: %s."), out);
  return *in != '\0' ? g_strdup_printf (_ ("In: %s."), in) : g_strdup ("");
}

char *
muster_exchange_dup_name (const MusterExchange *self)
{
  g_autofree char *out = list_units (self, MUSTER_EXCHANGE_OUT, FALSE);
  g_autofree char *in = list_units (self, MUSTER_EXCHANGE_IN, FALSE);

  return *in == '\0' && *out != '\0' ? g_strdup_printf (_ ("Without %s"), out)
                                     : g_steal_pointer (&in);
}

void
muster_exchange_write (const MusterExchange *self, JsonObject *json, JsonObject *item)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      const MusterExchangeItem *each = get_item (self, i);
      const MusterSlot *row = resolve (self, each);
      const char *id = row != NULL ? row->id : ensure_row (self->list->game, json, &each->profile);
      JsonObject *swap = muster_json_ensure_object (item, "swap");

      json_object_set_int_member (
          swap, id,
          json_object_get_int_member_with_default (swap, id, 0) +
              (each->way == MUSTER_EXCHANGE_OUT ? -each->count : each->count));
    }
}

gboolean
muster_exchange_names_row (const MusterExchange *self, const MusterSlot *row)
{
  for (guint i = 0; i < self->items->len; i++)
    if (get_item (self, i)->row == row)
      return TRUE;

  return FALSE;
}

const MusterSwap *
muster_exchange_find_arrival (const MusterList *list, const MusterSlot *row)
{
  for (guint i = 0; i < list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (list->swaps, MusterSwap, i);

      if (swap->row == row->index && swap->change > 0)
        return swap;
    }

  return NULL;
}
