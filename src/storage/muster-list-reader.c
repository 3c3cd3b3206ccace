#include "storage/muster-list-reader.h"

#include "core/muster-text.h"
#include "storage/muster-amendments.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-list-reader-private.h"

#include <glib/gi18n.h>

#define MAX_ID_LENGTH 80
#define MAX_YEAR 9999
#define VERSION_DIGITS 8

static const char *const prose_keys[] = {
  "name", "one", "text", "under", "region", "source", "notes", "gaps", NULL,
};

static const char *
keep_line (MusterList *list, const MusterJson *place)
{
  g_autofree char *line =
      muster_text_to_line (muster_json_to_text (place, MUSTER_MAX_LIST_TEXT_LENGTH));

  return muster_list_keep_string (list, line);
}

static void
read_lines (MusterList *list, const MusterJson *root, const char *key, GPtrArray *lines)
{
  MusterJson array = muster_json_member (root, key);

  for (guint i = 0; i < muster_json_count (&array, MUSTER_MAX_ITEMS); i++)
    {
      MusterJson line = muster_json_element (&array, i);

      g_ptr_array_add (lines, (gpointer) keep_line (list, &line));
    }
}

static void
read_heading (MusterList *list, const MusterJson *root)
{
  const MusterGame *game = list->game;
  MusterJson name = muster_json_member (root, "name");
  MusterJson source = muster_json_member (root, "source");

  list->id = muster_list_read_text (list, root, "id");
  muster_json_to_text (&name, MUSTER_MAX_NAME_LENGTH);
  list->name = keep_line (list, &name);
  if (list->name[strspn (list->name, " ")] == '\0')
    list->name = game->has_scenarios ? _ ("Unnamed Scenario") : _ ("Unnamed List");
  list->edition = &game->editions[muster_json_get_term (root, "edition", game->editions)];
  list->status = (MusterListStatus) muster_json_get_term (root, "status", muster_list_statuses);
  list->source_name = muster_list_read_optional_text (list, &source, "name");
  list->source_page = muster_list_read_optional_text (list, &source, "page");
  list->checked_by = muster_list_read_optional_text (list, &source, "checked_by");
  list->checked_on = muster_list_read_optional_text (list, &source, "checked_on");
  list->source_url = muster_list_read_optional_text (list, &source, "url");
  if (!game->has_scenarios)
    muster_list_read_ratings (list, root, list->ratings);

  list->years = muster_list_read_years (root);
  read_lines (list, root, "periods", list->periods);
  read_lines (list, root, "notes", list->notes);
  read_lines (list, root, "gaps", list->gaps);
}

static const char *
keep_hash (MusterList *list, JsonNode *node, const char *const *ignored)
{
  g_autofree char *canonical = muster_json_to_canonical (node, ignored, "swap");
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, canonical, -1);

  return muster_list_keep_string (list, hash);
}

static void
keep_copy (MusterList *list, JsonNode *node)
{
  GString *json = g_string_new (NULL);

  list->hash = keep_hash (list, node, prose_keys);
  list->whole_hash = keep_hash (list, node, (const char *const[]){ NULL });
  list->version = g_string_chunk_insert_len (list->strings, list->hash, VERSION_DIGITS);
  muster_json_append (json, node, 1, 2);
  list->json = g_string_free (json, FALSE);
}

void
muster_list_read_each (MusterList *list,
                       const MusterJson *object,
                       const char *key,
                       MusterItemReader read)
{
  MusterJson array = muster_json_member (object, key);

  for (guint i = 0; i < muster_json_count (&array, MUSTER_MAX_ITEMS); i++)
    {
      MusterJson item = muster_json_element (&array, i);

      read (list, &item);
    }
}

const char *
muster_list_read_id (MusterList *list, const MusterJson *object)
{
  MusterJson place = muster_json_member (object, "id");
  const char *id = muster_json_to_string (&place);
  gsize length = strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-");

  if (length == 0 || length > MAX_ID_LENGTH || id[length] != '\0')
    muster_json_fail (&place, _ ("an id is 1 to %d ASCII letters, digits and hyphens"),
                      MAX_ID_LENGTH);

  return muster_list_keep_string (list, id);
}

const char *
muster_list_read_text (MusterList *list, const MusterJson *object, const char *key)
{
  MusterJson place = muster_json_member (object, key);

  return keep_line (list, &place);
}

const char *
muster_list_read_optional_text (MusterList *list, const MusterJson *object, const char *key)
{
  return muster_json_has (object, key) ? muster_list_read_text (list, object, key) : NULL;
}

void
muster_list_read_ratings (const MusterList *list, const MusterJson *object, int *values)
{
  MusterJson ratings = muster_json_member (object, "ratings");

  for (guint i = 0; list->game->ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &list->game->ratings[i];

      if (rating->kind == MUSTER_RATING_LISTED)
        values[i] = muster_json_get_int (&ratings, rating->id, 0, MUSTER_MAX_RATING);
      else if (rating->kind == MUSTER_RATING_PRINTED)
        values[i] = muster_json_get_int_or (&ratings, rating->id, 0, MUSTER_MAX_COUNT, 0);
      else if (rating->kind == MUSTER_RATING_OPTIONAL)
        values[i] =
            muster_json_get_int_or (&ratings, rating->id, 0, MUSTER_MAX_RATING, MUSTER_UNKNOWN);
      else if (rating->kind == MUSTER_RATING_FLAG)
        values[i] = muster_json_get_flag (&ratings, rating->id);
    }
}

MusterYears
muster_list_read_years (const MusterJson *object)
{
  MusterJson array = muster_json_member (object, "years");
  MusterJson first = muster_json_element (&array, 0);
  MusterJson last = muster_json_element (&array, 1);
  MusterYears years = { .known = array.node != NULL };

  if (years.known)
    {
      muster_json_count (&array, 2);
      years.first = muster_json_to_int (&first, -MAX_YEAR, MAX_YEAR);
      years.last = muster_json_to_int (&last, years.first, MAX_YEAR);
    }

  return years;
}

const MusterType *
muster_list_read_type (const MusterJson *object, const char *key, const MusterType *types)
{
  MusterJson place = muster_json_member (object, key);
  const char *id = muster_json_to_string (&place);
  const MusterType *type = muster_types_lookup (types, id);

  if (type == NULL)
    muster_json_fail (&place, _ ("there is no type “%s”"), id);

  return type != NULL ? type : types;
}

MusterList *
muster_list_read (JsonNode *node, const char *name, GError **error)
{
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, name);
  MusterJson game_id = muster_json_member (&root, "game");
  g_autoptr (MusterList) list = NULL;
  const MusterGame *game;

  muster_json_expect_format (&root, MUSTER_LIST_FORMAT, MUSTER_LIST_VERSION);
  game = muster_games_lookup (muster_json_to_string (&game_id));
  if (game == NULL)
    {
      muster_json_fail (&game_id, _ ("Muster does not know the game “%s”"),
                        muster_json_to_string (&game_id));
      muster_json_reader_end (&root, error);
      return NULL;
    }

  list = muster_list_new (game);
  read_heading (list, &root);
  muster_list_read_slots (list, &root);
  muster_list_read_restrictions (list, &root);
  if (!muster_json_reader_end (&root, error))
    return NULL;

  keep_copy (list, node);
  muster_amendments_mark (list);

  return g_steal_pointer (&list);
}
