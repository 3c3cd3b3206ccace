/* Every built-in Basic Impetus list through Muster's own text, and from its real one. */

#include "games/impetus/muster-impetus.h"
#include "storage/muster-catalogue.h"
#include "text-support.h"

/* The catalogue words some names in its own way. */
static void
assert_same_rows (const MusterList *read, const MusterList *list, guint ignored)
{
  g_assert_cmpuint (read->slots->len, ==, list->slots->len);
  g_assert_cmpuint (read->swaps->len, ==, list->swaps->len);
  g_assert_cmpmem (read->ratings, sizeof read->ratings, list->ratings, sizeof list->ratings);
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *wanted = muster_list_get_slot (list, i);
      const MusterSlot *slot = muster_list_get_slot (read, i);
      guint parts = muster_slot_is_unit (wanted)
                        ? muster_patch_between (&slot->profile, &wanted->profile).parts
                        : 0;

      g_assert_cmpint (slot->kind, ==, wanted->kind);
      if ((parts & ~(wanted->profile.count == 0 ? ignored : 0)) != 0)
        g_error ("%s: %s differs in parts %x", list->id, wanted->id, parts);
    }

  for (guint i = 0; i < list->swaps->len; i++)
    {
      guint n_same = 0;

      for (guint j = 0; j < read->swaps->len; j++)
        n_same += memcmp (&g_array_index (list->swaps, MusterSwap, i),
                          &g_array_index (read->swaps, MusterSwap, j), sizeof (MusterSwap)) == 0;
      g_assert_cmpuint (n_same, ==, 1);
    }
}

static void
test_round_trip (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_impetus);

  g_assert_cmpuint (lists->len, >, 0);
  for (guint i = 0; i < lists->len; i++)
    {
      g_autofree char *text = muster_impetus.format_list (lists->pdata[i]);
      g_autoptr (MusterReading) reading = text_read (text);
      g_autofree char *again = text_format (reading);

      g_assert_cmpstr (again, ==, text);
      assert_same_rows (text_get_list (reading), lists->pdata[i], 0);
    }
}

static void
test_reference (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_impetus);
  const char *folder = g_getenv ("MUSTER_REFERENCE");

  if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("There is no folder of real texts");
      return;
    }

  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *path = g_strdup_printf ("%s/lists/%s.txt", folder, list->id);
      g_autoptr (MusterReading) reading = NULL;
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      reading = text_read (text);
      g_assert_cmpuint (reading->parts->len, ==, 1);
      assert_same_rows (text_get_list (reading), list, MUSTER_PATCH_NAME);
    }
}

static void
test_games_apart (void)
{
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (*game);
      g_autoptr (MusterReading) example = text_read ((*game)->text_example);

      g_assert_true (example->game == *game);
      g_assert_null (muster_reading_find_fatal (example));
      for (guint i = 0; i < lists->len; i++)
        {
          g_autofree char *text = (*game)->format_list (lists->pdata[i]);
          g_autoptr (MusterReading) reading = text_read (text);

          g_assert_true (reading->game == *game);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/text/impetus/round-trip", test_round_trip);
  g_test_add_func ("/text/impetus/reference", test_reference);
  g_test_add_func ("/text/games-apart", test_games_apart);

  return g_test_run ();
}
