/* Knowing the list that an amendment is for, however it was typed. */

#include "samples.h"

#include "storage/muster-amendments.h"
#include "storage/muster-army-file.h"
#include "storage/muster-player.h"

static MusterList *
new_list (const char *before, const char *after)
{
  g_autofree char *text = sample_edit ("amendable-list.json", before, after);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MusterList *list = muster_list_file_parse (contents, &error);

  g_assert_no_error (error);
  return list;
}

/* Returns the ids of the rows that the amendment changes, new. */
static char *
find_changed_rows (MusterList *list)
{
  g_autoptr (MusterList) amended = muster_amendments_apply (list);
  g_autoptr (MusterList) again = muster_amendments_apply (amended);
  GString *ids = g_string_new (NULL);

  g_assert_true (again == amended);
  g_assert_cmpstr (amended->id, ==, list->id);
  for (guint i = 0; i < list->slots->len; i++)
    if (!muster_profile_equal (&muster_list_get_slot (list, i)->profile,
                               &muster_list_get_slot (amended, i)->profile))
      g_string_append (ids, muster_list_get_slot (list, i)->id);

  return g_string_free (ids, FALSE);
}

static void
test_recognition (void)
{
  static const char *const cases[][3] = {
    { "Nikephorian", "Nikephorian", "b1b2" },
    { "Nikephorian Byzantine", "BYZANTINES (NICEPHORIAN)", "b1b2" },
    { "Nikephorian", "nikephoran", "b1b2" },
    { "Nikephorian", "Komnenan", "" },
    { "2nd rate Tagmatics", "Tagmata, second-rate", "b1b2" },
    { "2nd rate Tagmatics", "Tagmatics", "b1b2" },
    { "2nd rate Tagmatics", "", "b1b2" },
    { "2nd rate Tagmatics", "Normans", "b1" },
    { "1st rate Tagmatics", "2nd-Rate Tagmatics", "c2b1b2" },
    { "'b1', 'count': 2", "'b1', 'count': 1", "b2" },
    { "'b2', 'count': 3", "'b2', 'count': 4", "b1b2" },
    { "'advanced'", "'2nd'", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterList) list = new_list (cases[i][0], cases[i][1]);
      g_autofree char *changed = find_changed_rows (list);

      g_test_message ("%s", cases[i][1]);
      g_assert_cmpstr (changed, ==, cases[i][2]);
    }
}

static MusterSeverity
judge (MusterList *list, const char *row, int count)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterArmyData) army =
      muster_army_data_new (list, muster_player_get_rules (player, list->game));
  g_autoptr (MusterVerdict) verdict = NULL;

  army->purchases[muster_list_find_slot (list, row)->index] = count;
  verdict = muster_verdict_new (army, NULL);
  for (guint i = 0; i < verdict->findings->len; i++)
    if (g_str_equal (muster_finding_get_rule_id (verdict->findings->pdata[i]), "amendment"))
      return ((const MusterFinding *) verdict->findings->pdata[i])->severity;

  return MUSTER_SEVERITY_NONE;
}

static void
test_finding (void)
{
  g_autoptr (MusterList) list = new_list ("fan", "fan");
  g_autoptr (MusterList) amended = muster_amendments_apply (list);

  g_assert_cmpint (judge (list, "b1", 1), ==, MUSTER_SEVERITY_WARNING);
  g_assert_cmpint (judge (list, "b1", 2), ==, MUSTER_SEVERITY_MANUAL);
  g_assert_cmpint (judge (list, "b2", 1), ==, MUSTER_SEVERITY_MANUAL);
  g_assert_cmpint (judge (list, "b3", 3), ==, MUSTER_SEVERITY_WARNING);
  g_assert_cmpint (judge (amended, "b2", 1), ==, MUSTER_SEVERITY_NONE);
  g_assert_cmpint (muster_list_find_slot (amended, "b1")->profile.count, ==, 1);
}

static void
test_catalogue_is_amended (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    g_assert_null (muster_amendments_find (lists->pdata[i], NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/amendments/recognition", test_recognition);
  g_test_add_func ("/amendments/finding", test_finding);
  g_test_add_func ("/amendments/catalogue-is-amended", test_catalogue_is_amended);

  return g_test_run ();
}
