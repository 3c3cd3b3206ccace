/* The targets for the files of an army, a list and a club pack. */

#include "fuzz.h"

#include "storage/muster-army-file.h"
#include "storage/muster-list-json.h"
#include "storage/muster-pack-plan.h"

static gboolean
run_army (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) army = muster_army_file_parse (input, &error);

  if (army == NULL)
    return fuzz_check_refusal (error);

  fuzz_check_army (army);
  return TRUE;
}

static void
add_armies (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) armies = fuzz_collect_armies ();

  fuzz_add_files (seeds, "data", "army-*.json");
  for (guint i = 0; i < armies->len; i++)
    g_ptr_array_add (seeds, muster_army_file_format (armies->pdata[i], NULL));
}

static gboolean
run_list (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) list = muster_list_file_parse (input, &error);

  if (list == NULL)
    return fuzz_check_refusal (error);

  fuzz_check_list (list);
  return TRUE;
}

static void
add_lists (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) armies = fuzz_collect_armies ();

  fuzz_add_files (seeds, "data", "*list*.json");
  fuzz_add_files (seeds, "data", "scenario-*.json");
  for (guint i = 0; i < armies->len; i++)
    g_ptr_array_add (seeds,
                     muster_list_format_file (((MusterArmyData *) armies->pdata[i])->list, NULL));
}

/* It takes @pack. */
static MusterPackPlan *
new_plan (MusterPack *pack)
{
  g_autoptr (MusterOwnLists) store = muster_own_lists_new ();
  g_autoptr (MusterPlayer) player = muster_player_new ();

  return muster_pack_plan_new (pack, store, player);
}

static void
check_plan (const MusterPackPlan *plan)
{
  fuzz_check_words (muster_pack_describe_check (plan->pack));
  fuzz_check_words (muster_pack_plan_summarize (plan));
  for (guint i = 0; i < plan->lists->len; i++)
    fuzz_check_words (
        muster_planned_list_describe (&g_array_index (plan->lists, MusterPlannedList, i)));
  for (guint i = 0; i < plan->values->len; i++)
    {
      const MusterPlannedValue *value = &g_array_index (plan->values, MusterPlannedValue, i);

      fuzz_check_words (muster_pack_value_dup_title (value->value));
      fuzz_check_words (muster_planned_value_describe (value));
    }
}

static gboolean
run_pack (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  MusterPack *pack = muster_pack_parse (input, &error);
  gboolean claims_to_be = muster_pack_sniff (input);
  g_autoptr (MusterPackPlan) plan = NULL;
  g_autoptr (MusterPack) again = NULL;
  g_autoptr (GBytes) file = NULL;

  if (pack == NULL)
    return fuzz_check_refusal (error);

  g_assert_true (claims_to_be);
  plan = new_plan (pack);
  check_plan (plan);

  file = muster_pack_format (pack, &error);
  g_assert_no_error (error);
  again = muster_pack_parse (file, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (again->title, ==, pack->title);
  g_assert_cmpuint (again->values->len, ==, pack->values->len);
  g_assert_cmpuint (again->lists->len, ==, pack->lists->len);
  for (guint i = 0; i < pack->lists->len; i++)
    fuzz_check_list (pack->lists->pdata[i]);

  return TRUE;
}

/* The player has the samples' lists already, so that a changed one is compared with theirs. */
static void
add_packs (GPtrArray *seeds)
{
  fuzz_add_files (seeds, "data", "pack-*.json");
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autoptr (MusterPackPlan) plan = new_plan (muster_pack_parse (seeds->pdata[i], NULL));

      g_assert_true (muster_pack_plan_apply (plan, NULL));
    }
}

const FuzzTarget fuzz_army = { "army", run_army, add_armies };
const FuzzTarget fuzz_list = { "list", run_list, add_lists };
const FuzzTarget fuzz_pack = { "pack", run_pack, add_packs };
