/* Two armies side by side. */

#include "edit-support.h"
#include "storage/compare/muster-comparison.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-list-merge.h"

#define N_RANDOM_PAIRS 400

static MusterComparison *
compare (MusterArmyData *first, MusterArmyData *second)
{
  g_autoptr (MusterVerdict) a = muster_verdict_new (first, NULL);
  g_autoptr (MusterVerdict) b = muster_verdict_new (second, NULL);

  return muster_comparison_new (a, b);
}

/* Returns the new lines of those topics from @first to @last in which the armies differ. */
static char *
tell (const MusterComparison *comparison, MusterTopic first, MusterTopic last)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < comparison->contrasts->len; i++)
    {
      const MusterContrast *contrast = comparison->contrasts->pdata[i];
      g_autofree char *line = muster_contrast_dup_line (contrast);

      if (contrast->differs && contrast->topic >= first && contrast->topic <= last)
        g_string_append_printf (text, "%s\n", line);
    }
  g_string_replace (text, "\u00a0", " ", 0);

  return g_string_free (text, FALSE);
}

static void
assert_tells (const MusterComparison *comparison,
              MusterTopic first,
              MusterTopic last,
              const char *lines)
{
  g_autofree char *text = tell (comparison, first, last);

  g_assert_cmpstr (text, ==, lines);
}

static void
test_same_list (void)
{
  g_autoptr (MusterArmyData) first =
      test_new_army (LOMBARDS, "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'veteran': 'c1'");
  g_autoptr (MusterArmyData) second = test_new_army (LOMBARDS, "'b1': 1, 'b3': 4, 'b4': 1");
  g_autoptr (MusterComparison) comparison = NULL;

  second->purchases[muster_list_find_slot (second->list, "W")->index] = 1;
  comparison = compare (first, second);
  g_assert_cmpint (comparison->kinship, ==, MUSTER_KINSHIP_SAME_LIST);
  assert_tells (comparison, MUSTER_TOPIC_VERDICT, MUSTER_TOPIC_RULES,
                "Verdict: Legal → Illegal (4 Skilpors for 3 nobles)\n"
                "Points: 75 (Units 74 · Extras 1) → 50 (Units 49 · Terrain 1)\n"
                "BP: 6 → 4\n"
                "Units: 18 → 14\n"
                "HC Skilpors (d!): 3 → 0\n"
                "LI Commoners: 0 → 1\n"
                "SI Commoners: 2 → 0\n"
                "Woods: 0 → 1\n"
                "Veteran Unit: HC Adalings/Rich Romans (d) (Core) → None\n");
}

static void
test_veterans_of_one_name (void)
{
  g_autoptr (MusterArmyData) first = test_new_army (LOMBARDS, "'b2': 1, 'veteran': 'c2'");
  g_autoptr (MusterArmyData) second = test_new_army (LOMBARDS, "'b2': 1, 'veteran': 'b2'");
  g_autoptr (MusterComparison) comparison = compare (first, second);

  assert_tells (comparison, MUSTER_TOPIC_VERDICT, MUSTER_TOPIC_RULES,
                "Veteran Unit: HC Skilpors (d!) (Core) → HC Skilpors (d!) (Bonus)\n");
}

static void
test_rule_values (void)
{
  g_autoptr (MusterArmyData) first = test_new_army (LOMBARDS, "");
  g_autoptr (MusterArmyData) second = test_new_army (LOMBARDS, "");
  g_autoptr (MusterComparison) comparison = NULL;

  sample_set_rule (second, "terrain-cost", "4");
  second->budget = 100;
  comparison = compare (first, second);
  assert_tells (comparison, MUSTER_TOPIC_VERDICT, MUSTER_TOPIC_RULES,
                "Budget: 75 → 100\n"
                "Cost of a terrain piece: 1 → 4\n");
}

/* The second version has lost a row, so that the later ones move up, and has changed another. */
static void
test_versions (void)
{
  g_autoptr (MusterList) old = muster_list_copy_as_own (muster_catalogue_lookup (LOMBARDS), NULL);
  g_autoptr (JsonObject) json = muster_list_to_json (old);
  g_autoptr (MusterArmyData) first = new_army_with (old, "b2=2 b3=2 b4=1 b5=3");
  g_autoptr (MusterList) new = NULL;
  g_autoptr (MusterArmyData) second = NULL;
  g_autoptr (MusterComparison) comparison = NULL;

  g_free (remove_row (json, "bonus", "b4"));
  json_object_set_int_member (muster_json_find_item (json, "bonus", "b3", NULL), "cost", 7);
  new = read_json (json);
  second = new_army_with (new, "b2=2 b3=2 b5=3");
  comparison = compare (first, second);

  g_assert_cmpint (comparison->kinship, ==, MUSTER_KINSHIP_VERSIONS);
  assert_tells (comparison, MUSTER_TOPIC_CORE, MUSTER_TOPIC_RULES,
                "FT Commoners: 2 (Key · FV 5[1]1 · PROT +1 · Spears/bows · 8 points) → "
                "2 (Key · FV 5[1]1 · PROT +1 · Spears/bows · 7 points)\n"
                "LI Commoners: 1 → none\n");
}

static void
test_own_copy (void)
{
  MusterList *printed = muster_catalogue_lookup (LOMBARDS);
  g_autoptr (MusterList) copy = muster_list_copy_as_own (printed, "Club Lombards");
  g_autoptr (MusterArmyData) first = new_army_with (printed, "b2=2 veteran=b2");
  g_autoptr (MusterArmyData) second = new_army_with (copy, "b2=3 veteran=b2");
  g_autoptr (MusterComparison) comparison = compare (first, second);

  g_assert_cmpint (comparison->kinship, ==, MUSTER_KINSHIP_VERSIONS);
  assert_tells (comparison, MUSTER_TOPIC_CORE, MUSTER_TOPIC_RULES, "HC Skilpors (d!): 2 → 3\n");
}

static void
test_unrelated_lists (void)
{
  g_autoptr (MusterArmyData) first = test_new_army (LOMBARDS, "'b2': 2");
  g_autoptr (MusterArmyData) second = test_new_army ("armati/saka", "");
  g_autoptr (MusterComparison) comparison = compare (first, second);
  g_autofree char *units = tell (comparison, MUSTER_TOPIC_UNITS, MUSTER_TOPIC_BONUS);

  g_assert_cmpint (comparison->kinship, ==, MUSTER_KINSHIP_UNRELATED);
  assert_contains (units, "Heavy cavalry: 8 (2 × Adalings/Rich Romans (d) · FV 5[1]0; "
                          "6 × Skilpors (d!) · FV 4[1]0) → ");
}

static void
test_swaps (void)
{
  g_autoptr (MusterArmyData) first = test_new_army ("impetus/later-magyars", "");
  g_autoptr (MusterArmyData) second = new_army_with (first->list, "light-cavalry=1");
  g_autoptr (MusterComparison) comparison = compare (first, second);

  assert_tells (comparison, MUSTER_TOPIC_VERDICT, MUSTER_TOPIC_RULES,
                "VDT: 18 → 20\n"
                "Breaks at: 9 → 10\n"
                "CL Light cavalry: 3 → 5\n"
                "FL Slav: 1 → 0\n"
                "S Slav: 1 → 0\n"
                "More light cavalry: No → Yes\n");
}

static void
test_decks (void)
{
  g_autoptr (MusterArmyData) first =
      muster_army_file_load (g_test_get_filename (G_TEST_DIST, "data", "deck-v1.json", NULL), NULL);
  g_autoptr (MusterArmyData) second = muster_army_data_copy (first);
  g_autoptr (MusterComparison) comparison = NULL;

  second->purchases[0]--;
  second->purchases[muster_list_find_slot (first->list, "stars")->index]--;
  comparison = compare (first, second);
  g_assert_cmpstr (muster_comparison_name_topic (comparison, MUSTER_TOPIC_UNITS), ==, "Cards");
  assert_tells (comparison, MUSTER_TOPIC_VERDICT, MUSTER_TOPIC_RULES,
                "Points: 450 (Cards 250 · General 200) → 320 (Cards 220 · General 100)\n"
                "Cards: 7 → 6\n"
                "Test foot: 4 → 3\n"
                "General’s Stars: 2 → 1\n");
}

static void
assert_counts_everything (const MusterComparison *comparison)
{
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const MusterRoster *roster = &comparison->verdicts[side]->roster;
      int n_pieces[MUSTER_N_TOPICS] = { 0 };

      for (guint i = 0; i < comparison->contrasts->len; i++)
        {
          const MusterContrast *contrast = comparison->contrasts->pdata[i];

          if (contrast->kind == MUSTER_CONTRAST_PIECES)
            n_pieces[contrast->topic] += contrast->sides[side].amount;
        }

      g_assert_cmpint (n_pieces[MUSTER_TOPIC_UNITS] + n_pieces[MUSTER_TOPIC_CORE] +
                           n_pieces[MUSTER_TOPIC_BONUS],
                       ==, muster_roster_count_units (roster));
      g_assert_cmpint (n_pieces[MUSTER_TOPIC_TERRAIN], ==,
                       muster_roster_count_kind (roster, MUSTER_SLOT_TERRAIN));
    }
}

static void
test_any_two_armies (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint i = 0; i < N_RANDOM_PAIRS; i++)
    {
      g_autoptr (MusterArmyData) first = test_new_random_army (rand);
      g_autoptr (MusterArmyData) second = test_new_random_army (rand);
      g_autoptr (MusterComparison) forth = compare (first, second);
      g_autoptr (MusterComparison) back = compare (second, first);
      g_autoptr (MusterComparison) with_itself = compare (first, first);

      assert_counts_everything (forth);
      assert_counts_everything (with_itself);
      g_assert_cmpuint (forth->n_differences, ==, back->n_differences);
      g_assert_cmpuint (with_itself->n_differences, ==, 0);
    }
}

/* Naming the unit that an automatic pick takes anyway is the one change that makes none. */
static void
test_no_change_is_missed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < N_RANDOM_PAIRS; i++)
    {
      g_autoptr (MusterArmyData) first = test_new_random_army (rand);
      const MusterList *list = first->list;

      for (guint j = 0; j < list->slots->len; j++)
        {
          const MusterSlot *slot = muster_list_get_slot (list, j);
          g_autoptr (MusterArmyData) second = muster_army_data_copy (first);
          g_autoptr (MusterComparison) comparison = NULL;

          second->purchases[j] = test_random_purchase (rand, list, slot);
          if (second->purchases[j] == first->purchases[j] || g_rand_int_range (rand, 0, 4) > 0 ||
              (slot->extra != NULL && slot->extra->is_automatic))
            continue;

          comparison = compare (first, second);
          g_assert_cmpuint (comparison->n_differences, >, 0);
          assert_counts_everything (comparison);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/comparison/same-list", test_same_list);
  g_test_add_func ("/comparison/veterans-of-one-name", test_veterans_of_one_name);
  g_test_add_func ("/comparison/rule-values", test_rule_values);
  g_test_add_func ("/comparison/versions", test_versions);
  g_test_add_func ("/comparison/own-copy", test_own_copy);
  g_test_add_func ("/comparison/unrelated-lists", test_unrelated_lists);
  g_test_add_func ("/comparison/swaps", test_swaps);
  g_test_add_func ("/comparison/decks", test_decks);
  g_test_add_func ("/comparison/any-two-armies", test_any_two_armies);
  g_test_add_func ("/comparison/no-change-is-missed", test_no_change_is_missed);

  return g_test_run ();
}
