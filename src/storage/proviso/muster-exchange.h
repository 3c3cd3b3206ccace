#pragma once

#include "storage/muster-list-json.h"

/* An option's swap as a form holds it: the units that go out, and those that come in. */

typedef enum
{
  MUSTER_EXCHANGE_OUT,
  MUSTER_EXCHANGE_IN,
} MusterExchangeWay;

typedef struct
{
  MusterExchangeWay way;
  int count;
  const MusterSlot *row; /* NULL for a row that saving adds to the list, with no units of its own */
  MusterProfile profile; /* the row's. A form may change a new row's figures */
} MusterExchangeItem;

typedef struct
{
  const MusterList *list;
  GPtrArray *items; /* of MusterExchangeItem */
  GStringChunk *strings;
} MusterExchange;

/* It borrows @list. */
MusterExchange *muster_exchange_new (const MusterList *list);
void muster_exchange_free (MusterExchange *self);

/* Adds the swap that @option makes when it has @value. */
void muster_exchange_read (MusterExchange *self, const MusterSlot *option, int value);

/* These return the item that they have added, or added a unit to. */
MusterExchangeItem *
muster_exchange_add (MusterExchange *self, MusterExchangeWay way, const MusterSlot *row);

/* One unit of @row goes out, and comes back as a new row whose figures are still to be changed. */
MusterExchangeItem *muster_exchange_add_altered (MusterExchange *self, const MusterSlot *row);

/* The units that @text describes come in. Returns NULL if it is no row. */
MusterExchangeItem *
muster_exchange_add_typed (MusterExchange *self, const char *text, GError **error);

/* What must be done before it can be saved, or NULL. */
const char *muster_exchange_find_gap (const MusterExchange *self);

/* Returns a new sentence if it takes out more units than any army has, or else NULL. */
char *muster_exchange_find_doubt (const MusterExchange *self);

/* Returns a new label, with the figures that tell @profile from its namesakes: “CP (VBU 7)”. */
char *muster_exchange_dup_label (const MusterExchange *self, const MusterProfile *profile);

/* Return new words, which are empty if it is: “Out: 2 × S Sling. In: 1 × T Genoese.”, and a name
 * for its option. */
char *muster_exchange_describe (const MusterExchange *self);
char *muster_exchange_dup_name (const MusterExchange *self);

/* Writes it into @item, an option or a choice of @json, and adds the rows that @json lacks. */
void muster_exchange_write (const MusterExchange *self, JsonObject *json, JsonObject *item);

gboolean muster_exchange_names_row (const MusterExchange *self, const MusterSlot *row);

/* The first swap of @list that brings in units of @row, or NULL. */
const MusterSwap *muster_exchange_find_arrival (const MusterList *list, const MusterSlot *row);

/* The id of the switch or the choice that makes @swap. */
static inline const char *
muster_exchange_get_option_id (const MusterList *list, const MusterSwap *swap)
{
  const MusterSlot *option = muster_list_get_slot (list, swap->option);

  return option->choices != NULL ? option->choices[swap->value].id : option->id;
}

static inline gboolean
muster_exchange_is_empty (const MusterExchange *self)
{
  return self->items->len == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterExchange, muster_exchange_free)
