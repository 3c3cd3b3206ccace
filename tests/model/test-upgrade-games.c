/* Comparing, upgrading, merging and packing lists with swaps, and scenarios. */

#include "edit-support.h"
#include "import/muster-reading.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-pack-plan.h"
#include "storage/upgrade/muster-list-merge.h"
#include "storage/upgrade/muster-upgrade.h"

#define SAME "League", "League"

static MusterPack *
load_pack (const char *before, const char *after)
{
  char *text = sample_edit ("pack-games-v1.json", before, after);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MusterPack *pack = muster_pack_parse (contents, &error);

  g_assert_no_error (error);
  return pack;
}

static MusterList *
load_scenario (const char *before, const char *after)
{
  g_autoptr (MusterPack) pack = load_pack (before, after);

  return muster_list_ref (pack->lists->pdata[1]);
}

static void
assert_told (MusterList *(*load) (const char *, const char *), const char *const edit[3])
{
  g_autoptr (MusterList) before = load ("fan", "fan");
  g_autoptr (MusterList) after = load (edit[0], edit[1]);
  g_autofree char *text = describe (before, after);

  g_assert_cmpstr (text, ==, edit[2]);
}

static void
test_swaps_are_told (void)
{
  static const char *const cases[][3] = {
    { "'c3': -2", "'c3': -1",
      "Bargemen — Takes out: 2 × S Javelin (row 3) → 1 × S Javelin (row 3)" },
    { "'c6': 2", "'c6': 1",
      "Support: Outriders — Brings in: 2 × CL Outriders (row 6) → 1 × CL Outriders (row 6)" },
    { "'printed_vdt': 15", "'printed_break_point': 7",
      "Ratings — VDT as printed: 15 → not given\nRatings — Break point as printed: not given → 7" },
    { "'Guilds', 'general': true", "'Guilds'",
      "FP Guilds (row 2) — The general may join it: yes → no" },
    { "'Wagon'}", "'Cart'}", "W Wagon (row 5) — Name: Wagon → Cart" },
    { "'options': [", "'options': [{'id': 'more', 'name': 'More', 'swap': {'c1': 1, 'c2': -2}},",
      "More — Added: 2 × FP Guilds (row 2) out, 1 × CP (row 1) in" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_told (load_swaps, cases[i]);
}

static void
test_scenarios_are_told (void)
{
  static const char *const cases[][3] = {
    { "'command': 4", "'command': 6", "South — Command: 4 → 6" },
    { "'leaders': 2, ", "", "North — Leaders: 2 → not given" },
    { "'side': 'b', 'count': 4", "'side': 'b', 'count': 3",
      "Medium cavalry (South) — Units: 4 → 3" },
    { "'side': 'b', 'count': 2", "'side': 'a', 'count': 2",
      "Crossbows (South) — Removed: 2 units\nCrossbows (North) — Added: 2 units" },
    { "'North'", "'East'", "Side — Names: North; South → East; South" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_told (load_scenario, cases[i]);
}

static char *
compare_verdicts (const MusterUpgrade *upgrade, MusterArmyData *army)
{
  g_autoptr (MusterVerdict) before = muster_verdict_new (upgrade->army, NULL);
  g_autoptr (MusterVerdict) after = muster_verdict_new (army, NULL);

  return muster_upgrade_compare_verdicts (before, after);
}

static void
test_choices_carry_over (void)
{
  g_autoptr (MusterList) before = load_swaps (SAME);
  g_autoptr (MusterList) after =
      load_swaps ("{'id': 'bargemen', 'name': 'Bargemen', 'swap': {'c3': -2",
                  "{'id': 'o1', 'name': 'Crossbows', 'swap': {'c3': -1");
  g_autoptr (MusterArmyData) old = new_army_with (before, "bargemen=1 support=2 general=c2");
  g_autoptr (MusterArmyData) wanted = new_army_with (after, "o1=1 support=2 general=c2");
  g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (old, after);
  g_autoptr (MusterArmyData) army = muster_upgrade_apply (upgrade, NULL, NULL);
  g_autofree char *verdicts = compare_verdicts (upgrade, army);
  gsize size = after->slots->len * sizeof (int);

  g_assert_cmpuint (muster_upgrade_count_undecided (upgrade), ==, 0);
  g_assert_cmpmem (army->purchases, size, wanted->purchases, size);
  g_assert_cmpstr (verdicts, ==, "Legal, 6 units → Legal, 7 units\nVDT 10 → 11\nBreaks at 5 → 6");
}

static void
test_general_is_asked_about (void)
{
  g_autoptr (MusterList) before = load_swaps (SAME);
  g_autoptr (MusterList) after = load_swaps ("'Guilds', 'general': true", "'Guilds'");
  g_autoptr (MusterArmyData) old = new_army_with (before, "general=c2");
  g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (old, after);
  MusterCarry *carry = upgrade->carries->pdata[0];
  g_autoptr (MusterArmyData) army = NULL;
  g_autofree char *verdicts = NULL;

  g_assert_cmpstr (carry->label, ==, "General: FP Guilds (row 2)");
  g_assert_true (carry->is_barred && carry->chosen == MUSTER_CARRY_UNDECIDED);
  g_assert_cmpuint (carry->places->len, ==, 2);
  g_assert_cmpstr (g_array_index (carry->places, MusterPlace, 1).label, ==, "CP (row 1)");

  carry->chosen = 1;
  army = muster_upgrade_apply (upgrade, NULL, NULL);
  verdicts = compare_verdicts (upgrade, army);
  assert_contains (verdicts, "\nGeneral: FP Guilds → CP");
}

static void
test_side_carries_over (void)
{
  g_autoptr (MusterList) before = load_scenario ("fan", "fan");
  g_autoptr (MusterList) after = load_scenario ("'command': 4", "'command': 6");
  g_autoptr (MusterArmyData) old = new_army_with (before, "side=1");
  g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (old, after);
  g_autoptr (MusterArmyData) army = muster_upgrade_apply (upgrade, NULL, NULL);
  g_autofree char *verdicts = compare_verdicts (upgrade, army);

  g_assert_cmpstr (((MusterCarry *) upgrade->carries->pdata[0])->label, ==, "Side: South");
  g_assert_cmpint (army->purchases[after->side_slot->index], ==, 1);
  assert_contains (verdicts, "6 units\nCommand 4 → 6");
}

static MusterList *
merge (MusterList *earlier, MusterList *fresh)
{
  g_autoptr (MusterMatch) match = muster_match_new (earlier, fresh, MUSTER_MATCH_BY_PROFILE);
  g_autoptr (GPtrArray) orphans = NULL;
  g_autoptr (GError) error = NULL;
  MusterList *merged = muster_list_merge (match, NULL, &orphans, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (orphans->len, ==, 0);
  return merged;
}

/* A text counts its rows and options afresh, so its ids mean other things. */
static void
test_text_brings_its_swaps (void)
{
  // clang-format off
  g_autofree char *text = g_strdup (
      "{'format': 'muster-list', 'version': 1, 'id': 'user/x', 'game': 'impetus', 'edition': 'first',"
      "'name': 'River League', 'status': 'unstated', 'core': ["
      "{'id': 'c6', 'count': 2, 'type': 'CP', 'm': 8, 'vbu': 6, 'i': 3, 'vd': 3, 'general': true},"
      "{'id': 'c5', 'count': 3, 'type': 'FP', 'm': 5, 'vbu': 4, 'i': 1, 'vd': 2, 'name': 'Guilds', 'general': true},"
      "{'id': 'c4', 'count': 2, 'type': 'S', 'm': 8, 'vbu': 2, 'i': 0, 'vd': 1, 'weapon': 'Javelin',"
      " 'variants': [{'id': 'v1', 'text': 'Slingers', 'weapon': 'Sling'}]},"
      "{'id': 'c3', 'count': 0, 'type': 'T', 'm': 6, 'vbu': 4, 'i': 0, 'vd': 1, 'name': 'Bargemen', 'weapon': 'Crossbow A'},"
      "{'id': 'c2', 'count': 0, 'type': 'EL', 'm': 8, 'vbu': 6, 'i': 4, 'vd': 2}],"
      "'options': [{'id': 'bargemen', 'name': 'Option 1', 'swap': {'c6': -1, 'c2': 1}},"
      "{'id': 'o2', 'name': 'Option 2', 'swap': {'c4': -1, 'c3': 1}}],"
      "'restrictions': [{'id': 'r1', 'kind': 'by-hand', 'when': [{'option': 'bargemen'}], 'text': 'Rare.'}]}");
  // clang-format on
  g_autoptr (JsonNode) node = json_from_string (g_strdelimit (text, "'", '"'), NULL);
  g_autoptr (MusterList) fresh = read_json (json_node_get_object (node));
  g_autoptr (MusterList) earlier = load_swaps (SAME);
  g_autoptr (MusterList) merged = merge (earlier, fresh);
  g_autoptr (MusterList) again = merge (merged, fresh);
  g_autofree char *told = describe (earlier, merged);
  g_autoptr (MusterArmyData) army = new_army_with (merged, "bargemen=1 support=2 c3/sling=1");
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);

  g_assert_cmpstr (told, ==,
                   "Bargemen — Takes out: 2 × S Javelin (row 3) → 1 × S Javelin (row 3)\n"
                   "EL (row 5) — Added: 8 6 4 2, only with an option\n"
                   "Option 1 — Added: 1 × CP (row 1) out, 1 × EL (row 5) in\n"
                   "Restriction “Rare.” — Added");
  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpstr (again->whole_hash, ==, merged->whole_hash);
}

/* The reader names the changed rows and words the doubts itself. */
static void
test_readers_words_give_way (void)
{
  g_autoptr (MusterReading) reading = muster_reading_new (
      "Swabians (VDT=17/9)\n3 CP(*) 8 7 4 3 Local Nobles\n2 FP 5 4 1 2 City Militia\n"
      "2 T 6 3 0 2 Imperial crossbowmen - crossbow A\n1 S 8 2 0 1 short bow B or crossbow B\n"
      "option: 1 T out, in: T 6 3 0 2 Arab archers from Benevento - short bow A\n"
      "option: 1 S out, in: 1 S 8 2 0 1 Sicilian Infantry - javelin\n"
      "option: FP +1 VBU in exchange for -1 VBU on one CP\n"
      "Check by hand with \"Arab archers\": Only after 1224.\n",
      NULL, NULL);
  MusterList *earlier = muster_catalogue_lookup ("impetus/swabians-13c");
  g_autoptr (MusterList) merged = merge (earlier, muster_reading_get_part (reading, 0)->list);
  g_autofree char *told = describe (earlier, merged);

  g_assert_cmpstr (told, ==, "Restriction “Only after 1224.” — Added");
}

static void
test_scenario_is_merged (void)
{
  g_autoptr (MusterList) earlier = load_scenario ("fan", "fan");
  g_autoptr (MusterList) fresh = load_scenario ("'command': 4", "'command': 6");
  g_autoptr (MusterList) merged = merge (earlier, fresh);

  g_assert_cmpstr (merged->whole_hash, ==, fresh->whole_hash);
}

/* They share their types of unit, and little else. */
static void
test_no_scenario_passes_for_another (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("medieval"));

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (GPtrArray) kin = muster_list_find_kin (lists, lists->pdata[i]);

      g_assert_cmpuint (kin->len, ==, 0);
    }
}

static int
get_value (MusterPlayer *player, const char *game, const char *id)
{
  return muster_rule_values_lookup (muster_player_get_rules (player, muster_games_lookup (game)),
                                    id);
}

static void
test_pack_carries_both_games (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterPackPlan) plan = muster_pack_plan_new (load_pack ("fan", "fan"), lists, player);
  g_autofree char *summary = muster_pack_plan_summarize (plan);
  g_autoptr (MusterPack) onward = muster_pack_new ("Onward", "A. Player");
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (MusterPackPlan) again = NULL;

  g_assert_cmpstr (summary, ==, "1 list, 1 scenario and 5 rule values");
  g_assert_true (muster_pack_plan_apply (plan, NULL));
  g_assert_cmpint (get_value (player, "impetus", "fire-sling-2-foot"), ==, -2);
  g_assert_cmpint (get_value (player, "medieval", "unit-crossbow-dice"), ==, 3);

  g_ptr_array_extend_and_steal (onward->lists, muster_own_lists_get_all (lists));
  muster_pack_add_values (onward, player);
  contents = muster_pack_format (onward, NULL);
  again = muster_pack_plan_new (muster_pack_parse (contents, NULL), lists, player);
  g_assert_cmpuint (again->lists->len, ==, 2);
  g_assert_cmpuint (again->values->len, ==, 5);
  g_assert_null (muster_pack_plan_summarize (again));

  g_assert_true (muster_pack_plan_undo (plan, NULL));
  g_assert_cmpint (get_value (player, "impetus", "fire-sling-1-foot"), ==, MUSTER_UNKNOWN);
  g_assert_cmpint (get_value (player, "medieval", "unit-crossbow-swords"), ==, MUSTER_UNKNOWN);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/upgrade-games/swaps-are-told", test_swaps_are_told);
  g_test_add_func ("/upgrade-games/scenarios-are-told", test_scenarios_are_told);
  g_test_add_func ("/upgrade-games/choices-carry-over", test_choices_carry_over);
  g_test_add_func ("/upgrade-games/general-is-asked-about", test_general_is_asked_about);
  g_test_add_func ("/upgrade-games/side-carries-over", test_side_carries_over);
  g_test_add_func ("/upgrade-games/text-brings-its-swaps", test_text_brings_its_swaps);
  g_test_add_func ("/upgrade-games/readers-words-give-way", test_readers_words_give_way);
  g_test_add_func ("/upgrade-games/scenario-is-merged", test_scenario_is_merged);
  g_test_add_func ("/upgrade-games/no-scenario-passes-for-another",
                   test_no_scenario_passes_for_another);
  g_test_add_func ("/upgrade-games/pack-carries-both-games", test_pack_carries_both_games);

  return g_test_run ();
}
