/* Real texts, where there is a folder of them, against the built-in lists of the same names. */

#include "games/armati/muster-armati.h"
#include "storage/muster-catalogue.h"
#include "text-support.h"

static void
assert_same_slot (const MusterList *read, const MusterSlot *wanted)
{
  const MusterSlot *slot = muster_list_find_slot (read, wanted->id);

  g_assert_nonnull (slot);
  g_assert_cmpstr (slot->profile.type->id, ==, wanted->profile.type->id);
  g_assert_cmpint (slot->profile.count, ==, wanted->profile.count);
  g_assert_cmpint (slot->profile.cost, ==, wanted->profile.cost);
  g_assert_cmpmem (slot->profile.stats, sizeof (int) * MUSTER_ARMATI_BP, wanted->profile.stats,
                   sizeof (int) * MUSTER_ARMATI_BP);
}

static void
assert_same_list (const MusterReading *reading, const MusterList *list)
{
  const MusterList *read = text_get_list (reading);
  guint n_rows = 0;

  g_assert_true (read->edition == list->edition && read->core_terrain == list->core_terrain);
  g_assert_cmpint (read->max_terrain, ==, list->max_terrain);
  g_assert_cmpmem (read->ratings, sizeof read->ratings, list->ratings, sizeof list->ratings);
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind <= MUSTER_SLOT_TERRAIN && !muster_slot_is_variant (slot))
        assert_same_slot (read, slot);
      n_rows += muster_slot_is_unit (slot) && !muster_slot_is_variant (slot);
    }
  g_assert_cmpuint (muster_reading_get_part (reading, 0)->n_rows, ==, n_rows);
}

static void
test_samples (void)
{
  const char *reference = g_getenv ("MUSTER_REFERENCE");
  g_autoptr (GPtrArray) lists = test_get_lists ();
  guint n_read = 0;

  for (guint i = 0; reference != NULL && i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *path = g_strdup_printf ("%s/samples/%s.txt", reference, list->id);
      g_autofree char *text = NULL;
      g_autoptr (MusterReading) reading = NULL;

      if (!g_file_get_contents (path, &text, NULL, NULL))
        continue;

      g_test_message ("%s", list->id);
      reading = text_read (text);
      assert_same_list (reading, list);
      n_read++;
    }

  if (n_read == 0)
    g_test_skip ("There are no reference files");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reference/samples", test_samples);

  return g_test_run ();
}
