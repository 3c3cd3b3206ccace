#include "storage/muster-amendments.h"

#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"
#include "storage/muster-list-reader-private.h"

#include <glib/gi18n.h>

#define AMENDMENTS_FORMAT "muster-amendments"
#define AMENDMENTS_VERSION 1

typedef struct
{
  MusterList *strings; /* patches are read as parts of a list */
  GPtrArray *amendments;
} Book;

static const MusterTerm parts[] = {
  [MUSTER_SLOT_CORE] = { "core" },
  [MUSTER_SLOT_BONUS] = { "bonus" },
  { NULL },
};

G_LOCK_DEFINE_STATIC (books);
static GHashTable *books; /* by game */

static MusterPatch
read_patch (MusterList *strings, const MusterJson *object, const char *key)
{
  MusterJson place = muster_json_member (object, key);

  return muster_list_read_patch (strings, &place, FALSE);
}

static const char *
read_pattern (MusterList *strings, const MusterJson *object, const char *key)
{
  return muster_list_keep_string (strings, muster_json_get_string (object, key));
}

static MusterAmendmentChange
read_change (MusterList *strings, const MusterJson *item)
{
  return (MusterAmendmentChange){
    .text = muster_list_read_text (strings, item, "text"),
    .part = muster_json_has (item, "part") ? muster_json_get_term (item, "part", parts) : -1,
    .row = read_patch (strings, item, "row"),
    .count = muster_json_get_int_or (item, "count", 0, MUSTER_MAX_COUNT, MUSTER_UNKNOWN),
    .name = read_pattern (strings, item, "name"),
    .loose_name = read_pattern (strings, item, "loose_name"),
    .before = read_patch (strings, item, "old"),
    .after = read_patch (strings, item, "new"),
  };
}

static MusterAmendment *
read_amendment (MusterList *strings, const MusterJson *item)
{
  const MusterTerm *editions = strings->game->editions;
  MusterJson changes = muster_json_member (item, "changes");
  MusterAmendment *self = g_new0 (MusterAmendment, 1);

  self->id = muster_list_read_id (strings, item);
  self->title = muster_list_read_text (strings, item, "title");
  self->source = muster_list_read_text (strings, item, "source");
  self->text = muster_list_read_text (strings, item, "text");
  self->edition = &editions[muster_json_get_term (item, "edition", editions)];
  self->list_name = read_pattern (strings, item, "list");
  self->n_changes = muster_json_count (&changes, MUSTER_MAX_ITEMS);
  self->changes = g_new (MusterAmendmentChange, self->n_changes);
  for (guint i = 0; i < self->n_changes; i++)
    {
      MusterJson change = muster_json_element (&changes, i);

      self->changes[i] = read_change (strings, &change);
    }

  return self;
}

static void
read_amendments (Book *book, JsonNode *node)
{
  g_autoptr (GError) error = NULL;
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);
  MusterJson array = muster_json_member (&root, "amendments");

  muster_json_expect_format (&root, AMENDMENTS_FORMAT, AMENDMENTS_VERSION);
  for (guint i = 0; i < muster_json_count (&array, MUSTER_MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);

      g_ptr_array_add (book->amendments, read_amendment (book->strings, &item));
    }

  /* The tests read all of the data, so a fault in it is the programmer's. */
  if (!muster_json_reader_end (&root, &error))
    g_error ("%s: %s", book->strings->game->id, error->message);
}

static Book *
read_book (const MusterGame *game)
{
  g_autoptr (JsonNode) node = muster_catalogue_parse_data (game->id, "amendments");
  Book *book = g_new (Book, 1);

  *book = (Book){ muster_list_new (game), g_ptr_array_new () };
  if (node != NULL)
    read_amendments (book, node);

  return book;
}

const GPtrArray *
muster_amendments_get_all (const MusterGame *game)
{
  Book *book;

  G_LOCK (books);
  if (books == NULL)
    books = g_hash_table_new (NULL, NULL);

  book = g_hash_table_lookup (books, game);
  if (book == NULL)
    {
      book = read_book (game);
      g_hash_table_insert (books, (gpointer) game, book);
    }
  G_UNLOCK (books);

  return book->amendments;
}

void
muster_amendments_mark (MusterList *list)
{
  const GPtrArray *amendments = muster_amendments_get_all (list->game);

  for (guint i = 0; i < amendments->len && list->due_changes == NULL; i++)
    {
      list->due_changes = muster_amendment_find_due (amendments->pdata[i], list);
      if (list->due_changes != NULL)
        list->amendment = amendments->pdata[i];
    }
}

static char *
describe (const MusterList *list, const MusterDueChange *due)
{
  const MusterSlot *slot = muster_list_get_slot (list, due->slot);

  /* Translators: %s is a sentence on what an amendment changes in the row. */
  return g_strdup_printf (slot->kind == MUSTER_SLOT_CORE ? _ ("Core row %u: %s")
                                                         : _ ("Bonus row %u: %s"),
                          slot->number, _ (due->change->text));
}

const MusterAmendment *
muster_amendments_find (const MusterList *list, GPtrArray **changes)
{
  if (list->amendment == NULL || changes == NULL)
    return list->amendment;

  *changes = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < list->due_changes->len; i++)
    g_ptr_array_add (*changes,
                     describe (list, &g_array_index (list->due_changes, MusterDueChange, i)));

  return list->amendment;
}

MusterList *
muster_amendments_apply (MusterList *list)
{
  g_autoptr (JsonObject) json = NULL;
  MusterList *amended;

  if (list->amendment == NULL)
    return muster_list_ref (list);

  json = muster_list_to_json (list);
  for (guint i = 0; i < list->due_changes->len; i++)
    {
      const MusterDueChange *due = &g_array_index (list->due_changes, MusterDueChange, i);
      const MusterSlot *slot = muster_list_get_slot (list, due->slot);

      muster_list_json_set_row (muster_json_find_item (json, parts[slot->kind].id, slot->id, NULL),
                                list->game, &due->change->after);
    }

  amended = muster_list_from_json (json, NULL);
  g_return_val_if_fail (amended != NULL, muster_list_ref (list));

  return amended;
}
