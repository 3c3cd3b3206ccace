/* Judging and editing an army of Basic Impetus. */

#include "core/muster-army.h"
#include "core/muster-swap.h"
#include "games/impetus/muster-impetus.h"
#include "samples.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-list-reader.h"

#define FRENCH "impetus/french-1150-1330"
#define SCOTS "impetus/scots-wars-of-independence"
#define MARCHERS "impetus-swaps-list.json"

static MusterVerdict *
judge (const char *list_id, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  return muster_verdict_new (army, NULL);
}

static MusterVerdict *
judge_with (const MusterVerdict *verdict, const char *rule_id, const char *choice)
{
  g_autoptr (MusterArmyData) army = muster_army_data_copy (verdict->army);
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (army->rules), rule_id);

  muster_army_data_set_rule (army, rule, muster_terms_find (rule->choices, choice),
                             MUSTER_RULE_CONFIRMED);

  return muster_verdict_new (army, NULL);
}

/* The sample list with one change. */
static MusterList *
read_marchers (const char *before, const char *after, GError **error)
{
  g_autofree char *text = sample_edit (MARCHERS, before, after);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JsonNode) node = muster_json_parse (bytes, NULL);

  return muster_list_read (node, NULL, error);
}

static MusterArmy *
new_marchers (const char *before, const char *after)
{
  g_autoptr (MusterList) list = read_marchers (before, after, NULL);
  g_autoptr (MusterArmyData) model = test_new_army (FRENCH, "");
  g_autoptr (MusterArmyData) army = muster_army_data_new (list, model->rules);

  return muster_army_new (army, NULL);
}

static guint
find (MusterArmy *army, const char *id)
{
  return muster_list_find_slot (muster_army_get_data (army)->list, id)->index;
}

static MusterVerdict *
set (MusterArmy *army, const char *id, int value)
{
  muster_army_set_purchase (army, find (army, id), value);

  return muster_army_get_verdict (army);
}

static const char *
get_led_id (const MusterVerdict *verdict)
{
  const MusterSlot *led = muster_roster_get_picked (
      &verdict->roster,
      muster_list_find_slot (verdict->roster.list, MUSTER_IMPETUS_GENERAL_SLOT)->index);

  return led != NULL ? led->id : NULL;
}

static void
assert_finding (const MusterVerdict *verdict, MusterStanding standing, const char *part)
{
  g_autofree char *message = NULL;

  g_assert_cmpint (verdict->standing, ==, standing);
  g_assert_cmpuint (verdict->findings->len, >, 0);
  message = muster_finding_dup_message (verdict->findings->pdata[0], &verdict->roster);
  assert_contains (message, part);
}

static void
test_general (void)
{
  g_autoptr (MusterVerdict) fresh = judge (FRENCH, "");
  g_autoptr (MusterVerdict) unmarked = judge (FRENCH, "'general': 'c2'");
  g_autoptr (MusterVerdict) absent = judge (SCOTS, "'general': 'c5'");
  g_autoptr (MusterVerdict) none = judge (FRENCH, "'general': false");
  g_autoptr (MusterVerdict) allowed = judge_with (none, "generals", "at-most-one");

  g_assert_cmpstr (get_led_id (fresh), ==, "c1");
  g_assert_cmpuint (fresh->findings->len, ==, 0);
  assert_finding (unmarked, MUSTER_STANDING_ILLEGAL, "The general cannot join FP Long spear.");
  assert_finding (absent, MUSTER_STANDING_ILLEGAL, "General: no such unit (row 5).");
  assert_finding (none, MUSTER_STANDING_ILLEGAL, "The army has no general.");
  g_assert_cmpuint (none->assumed->len, ==, 1);
  assert_finding (allowed, MUSTER_STANDING_LEGAL, "Changed rule");
}

static void
test_general_raises_vd (void)
{
  g_autoptr (MusterVerdict) raised = judge (SCOTS, "'general': 'c3'");
  g_autoptr (MusterVerdict) plain = judge_with (raised, "general-vd", "lower");
  g_autofree char *sum = muster_impetus.explain_rating (&raised->roster, MUSTER_IMPETUS_VDT);

  g_assert_cmpint (raised->roster.ratings[MUSTER_IMPETUS_VDT], ==, 19);
  g_assert_cmpint (raised->roster.ratings[MUSTER_IMPETUS_BREAK_POINT], ==, 10);
  g_assert_cmpstr (sum, ==, "1×3 + 7×2 + 1×1 + 1 for the general’s unit");
  g_assert_cmpuint (raised->findings->len, ==, 0);
  g_assert_cmpuint (raised->assumed->len, ==, 1);
  g_assert_cmpint (plain->roster.ratings[MUSTER_IMPETUS_VDT], ==, 18);
  g_assert_cmpuint (plain->assumed->len, ==, 0);
}

static void
test_list_without_marks (void)
{
  g_autoptr (MusterArmy) army = new_marchers (", 'general': true", "");

  g_assert_null (get_led_id (muster_army_get_verdict (army)));
  assert_finding (muster_army_get_verdict (army), MUSTER_STANDING_LEGAL, "has no unit yet");
  assert_finding (set (army, "general", MUSTER_PICK_FIRST_SLOT), MUSTER_STANDING_BY_HAND,
                  "marks no unit with (*)");
}

static void
test_tracker_edition (void)
{
  g_autoptr (MusterArmy) army = new_marchers ("'first'", "'2-0'");

  g_assert_cmpint (set (army, "general", MUSTER_PICK_NONE)->standing, ==, MUSTER_STANDING_LEGAL);
}

static void
test_swaps_take_too_many (void)
{
  g_autoptr (MusterArmy) army = new_marchers ("Lords", "Lords");
  const MusterVerdict *verdict;

  g_assert_cmpint (set (army, "rangers", TRUE)->standing, ==, MUSTER_STANDING_LEGAL);
  verdict = set (army, "more-rangers", TRUE);
  assert_finding (verdict, MUSTER_STANDING_ILLEGAL,
                  "S Sling (row 2). The options take 3 units of that row, which has 2.");
  g_assert_cmpint (muster_verdict_get_severity (verdict, find (army, "rangers")), ==,
                   MUSTER_SEVERITY_ERROR);
  g_assert_cmpint (muster_roster_count_units (&verdict->roster), ==, 3);

  set (army, "rangers", FALSE);
  assert_finding (set (army, "on-foot", TRUE), MUSTER_STANDING_ILLEGAL, "Keep such a unit");
}

static void
test_weapons_make_way (void)
{
  g_autoptr (MusterArmyData) french = test_new_army (FRENCH, "'c3/short-bow': 3");
  g_autoptr (MusterArmyData) english =
      test_new_army ("impetus/english-1180-1330", "'c4/javelin': 1");
  g_autoptr (MusterArmy) army = muster_army_new (french, NULL);
  g_autoptr (MusterArmy) other = muster_army_new (english, NULL);
  g_autoptr (MusterVerdict) from_file = judge (FRENCH, "'c3/short-bow': 3, 'genoese': true");

  assert_finding (from_file, MUSTER_STANDING_ILLEGAL, "The list allows 1, and the army has 3.");
  g_assert_cmpint (set (army, "genoese", TRUE)->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (muster_army_get_data (army)->purchases[find (army, "c3/short-bow")], ==, 1);
  muster_army_undo (army);
  g_assert_true (muster_army_data_equal (muster_army_get_data (army), french));

  g_assert_cmpint (set (other, "c4/crossbow", 1)->army->purchases[find (other, "c4/javelin")], ==,
                   0);
}

static void
test_general_moves_on (void)
{
  g_autoptr (MusterArmyData) scots = test_new_army (SCOTS, "'general': 'c1'");
  g_autoptr (MusterArmy) army = muster_army_new (scots, NULL);

  g_assert_cmpstr (get_led_id (set (army, "nobles-on-foot", TRUE)), ==, "c5");
}

static void
test_words (void)
{
  g_autoptr (MusterVerdict) normans = judge ("impetus/anglo-normans-1072-1180", "");
  g_autoptr (MusterVerdict) aztecs = judge ("impetus/aztec-1370-1530", "");
  const MusterList *list = normans->roster.list;
  const MusterSlot *option = muster_list_find_slot (list, "stronger-cavalry");
  g_autofree char *out = muster_swap_dup_units (list, option, TRUE, MUSTER_SWAP_OUT);
  g_autofree char *in = muster_swap_dup_units (list, option, TRUE, MUSTER_SWAP_IN);
  g_autofree char *eagles = muster_impetus.describe_row (&aztecs->roster.lines[1].profile);

  g_assert_cmpstr (out, ==, "1 CP (VBU\u00A06), 1 S Short bow B");
  g_assert_cmpstr (in, ==, "1 CP (VBU\u00A07)");
  g_assert_cmpstr (eagles, ==, "Impetuous. May move twice on turn 1.");
  assert_finding (normans, MUSTER_STANDING_LEGAL, "prints VDT 15. Its rows come to 14");
  assert_finding (aztecs, MUSTER_STANDING_LEGAL, "break point of 12");
}

static void
test_bad_lists (void)
{
  static const char *const faults[][3] = {
    { "'name': 'Lords'", "'cost': 5", "Basic Impetus has no points" },
    { "'name': 'On foot'", "'name': 'On foot', 'cost': 1", "has no points" },
    { "'options'", "'bonus': [{}], 'options'", "all of its rows are “core”" },
    { "'options'", "'terrain': {'max': 1}, 'options'", "has no terrain" },
    { "'options'", "'divisions': [{}], 'options'", "has no divisions" },
    { "'options'", "'restrictions': [{'id': 'r', 'kind': 'minimum-spend', 'text': 'T'}], 'options'",
      "has no points" },
    { "'options'", "'effects': [{'id': 'e', 'text': 'T', 'raise': {'vdt': 1}}], 'options'",
      "“vdt” is worked out from the rows" },
    { "'core'", "'ratings': {'vdt': 5}, 'core'", "vdt" },
    { "'name': 'Lords'", "'fv': [5, 1, 0]", "fv" },
    { "'vbu': 6", "'vbu': 0", "vbu" },
    { "'c2': -2", "'c9': -2", "there is no core row “c9”" },
    { "'c2': -2", "'c2': -1000", "swap" },
    { "'id': 'rangers'", "'id': 'general'", "the id “general” is taken" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MusterList) list = read_marchers (faults[i][0], faults[i][1], &error);

      g_assert_null (list);
      assert_contains (error->message, faults[i][2]);
    }
}

static void
test_ratio_counts_every_unit (void)
{
  g_autoptr (MusterArmy) army = new_marchers (
      "'options'", "'groups': [{'id': 'l', 'name': 'lords', 'members': ['c1']},"
                   " {'id': 'r', 'name': 'rangers', 'members': ['c3']}],"
                   " 'restrictions': [{'id': 'x', 'kind': 'ratio', 'group': 'r', 'at_most': 1,"
                   " 'per': 2, 'of': 'l', 'text': 'One to two.'}], 'options'");

  g_assert_cmpint (muster_army_get_verdict (army)->standing, ==, MUSTER_STANDING_LEGAL);
  assert_finding (set (army, "rangers", TRUE), MUSTER_STANDING_ILLEGAL, "One to two.");
}

static void
test_sample_file (void)
{
  g_autofree char *text = sample_read ("army-impetus-v1.json");
  g_autofree char *with_budget =
      sample_edit ("army-impetus-v1.json", "'purchases'", "'budget': 75, 'purchases'");
  g_autoptr (MusterArmyData) army = sample_parse_army (text, NULL);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (verdict->roster.ratings[MUSTER_IMPETUS_VDT], ==, 15);
  g_assert_cmpint (army->purchases[muster_list_find_slot (army->list, "c3/short-bow")->index], ==,
                   1);
  g_assert_cmpstr (get_led_id (verdict), ==, "c1");

  g_assert_null (sample_parse_army (with_budget, &error));
  assert_contains (error->message, "has no points");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/impetus-army/general", test_general);
  g_test_add_func ("/impetus-army/general-raises-vd", test_general_raises_vd);
  g_test_add_func ("/impetus-army/list-without-marks", test_list_without_marks);
  g_test_add_func ("/impetus-army/tracker-edition", test_tracker_edition);
  g_test_add_func ("/impetus-army/swaps-take-too-many", test_swaps_take_too_many);
  g_test_add_func ("/impetus-army/weapons-make-way", test_weapons_make_way);
  g_test_add_func ("/impetus-army/general-moves-on", test_general_moves_on);
  g_test_add_func ("/impetus-army/words", test_words);
  g_test_add_func ("/impetus-army/bad-lists", test_bad_lists);
  g_test_add_func ("/impetus-army/ratio-counts-every-unit", test_ratio_counts_every_unit);
  g_test_add_func ("/impetus-army/sample-file", test_sample_file);

  return g_test_run ();
}
