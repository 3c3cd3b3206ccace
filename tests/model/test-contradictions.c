#include "samples.h"

#include "advisor/muster-list-check.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"

#define ROW(id, count, name)                                                                       \
  "{'id': '" id "', 'count': " #count ", 'name': '" name                                           \
  "', 'type': 'FT', 'fv': [4, 1, 1], 'prot': 1"
#define GROUP(id, members) "{'id': '" id "', 'name': '" id "', 'members': [" members "]}"

/* Single quotes stand for double ones. */
static MusterList *
try_list (const char *members, GError **error)
{
  g_autofree char *text = g_strconcat (
      "{'format': 'muster-list', 'version': 1, 'id': 'user/x', 'game': 'armati', 'edition': '2nd', "
      "'name': 'X',"
      "'status': 'fan', 'ratings': {'heavy': 3, 'light': 3, 'break_point': 2, 'initiative': 4},",
      members, "}", NULL);
  g_autoptr (JsonNode) node = json_from_string (g_strdelimit (text, "'", '"'), NULL);

  return muster_list_from_json (json_node_get_object (node), error);
}

static MusterList *
read_list (const char *members)
{
  g_autoptr (GError) error = NULL;
  MusterList *list = try_list (members, &error);

  g_assert_no_error (error);

  return list;
}

/* Small enough for every army to be tried. */
static MusterList *
new_small_list (const char *restrictions, const char *effects)
{
  // clang-format off
  g_autofree char *members = g_strconcat (
      "'core': [" ROW ("c1", 2, "Guards") ", 'variants': [{'id': 'v', 'text': 'Picked', 'cost': 9}]}],"
      "'bonus': [" ROW ("b1", 2, "Spears") ", 'cost': 14}," ROW ("b2", 2, "Axes") ", 'cost': 19},"
      ROW ("b3", 2, "Bows") ", 'cost': 12, 'variants': [{'id': 'v', 'text': 'Long', 'count': 1, 'cost': 21}]}],"
      "'terrain': {'max': 1, 'bonus': [{'type': 'W', 'max': 1}]},"
      "'options': [{'id': 'date', 'name': 'Date', 'choices': [{'id': 'early', 'name': 'Early'}, {'id': 'late', 'name': 'Late'}]}],"
      "'groups': [" GROUP ("g0", "'c1'") "," GROUP ("g1", "'b1'") "," GROUP ("g2", "'b2'") ","
      GROUP ("g3", "'b3'") "," GROUP ("g4", "'c1/plain'") "," GROUP ("g5", "'b3/v', 'c1/v'") ","
      GROUP ("g6", "'b1', 'b2', 'b3'") "," GROUP ("g7", "'b3/plain', 'b1'") "," GROUP ("g8", "'W'") "],"
      "'restrictions': [", restrictions, "], 'effects': [", effects, "]", NULL);
  // clang-format on

  return read_list (members);
}

static MusterRuleValues *
new_rules (const MusterList *list)
{
  return muster_rule_values_new (muster_catalogue_get_rules (list->game));
}

static void
assert_found (const char *restrictions, const char *expected)
{
  g_autoptr (MusterList) list = new_small_list (restrictions, "");
  g_autoptr (MusterRuleValues) rules = new_rules (list);
  g_autoptr (GPtrArray) found = muster_list_find_contradictions (list, rules);
  g_autoptr (GString) messages = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    muster_text_join (messages, "\n", ((MusterContradiction *) found->pdata[i])->message);
  g_assert_cmpstr (messages->str, ==, expected);
}

static void
test_culprits_are_named (void)
{
  assert_found (
      "{'id': 'a', 'kind': 'needs', 'group': 'g1', 'needs': 'g2', 'text': 'A'},"
      "{'id': 'b', 'kind': 'cap', 'group': 'g6', 'max': 4, 'text': 'B'},"
      "{'id': 'c', 'kind': 'excludes', 'groups': ['g1', 'g2'], 'text': 'C'}",
      "No legal army can buy FT Spears. These restrictions contradict each other: “A” “C”");
  assert_found ("{'id': 'a', 'kind': 'needs', 'group': 'g3', 'needs': 'g2', 'min': 3, 'text': 'A'}",
                "No legal army can buy FT Bows. This restriction is the cause: “A”");
  assert_found ("{'id': 'a', 'kind': 'cap', 'group': 'g0', 'max': 1, 'text': 'A'}",
                "No army can be legal. This restriction is the cause: “A”");
  assert_found ("{'id': 'a', 'kind': 'minimum-spend', 'group': 'g6', 'points': 80, 'text': 'A'}",
                "No legal army of 75 points can buy FT Spears, FT Axes, FT Bows. This restriction "
                "is the cause: “A”");
}

static void
test_ways_out (void)
{
  assert_found ("{'id': 'a', 'kind': 'cap', 'group': 'g4', 'max': 1, 'text': 'Swap one.'}", "");
  assert_found ("{'id': 'a', 'kind': 'cap', 'group': 'g0', 'max': 1, 'unsure': true, 'text': 'A'}",
                "");
  assert_found ("{'id': 'a', 'kind': 'cap', 'group': 'g1', 'max': 0, 'when': [{'option': "
                "'early'}], 'text': 'A'}",
                "");
}

static void
test_catalogue_is_sound (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (MusterRuleValues) rules = new_rules (lists->pdata[i]);
      g_autoptr (GPtrArray) found = muster_list_find_contradictions (lists->pdata[i], rules);

      if (found->len > 0)
        g_error ("%s: %s", ((MusterList *) lists->pdata[i])->id,
                 ((MusterContradiction *) found->pdata[0])->message);
    }
}

static void
add_random_condition (GString *json, GRand *rand, int one_in)
{
  int kind = g_rand_int_range (rand, 0, 4 * one_in);
  int group = g_rand_int_range (rand, 0, 9);

  if (kind < 2)
    g_string_append_printf (json, ", 'when': [{'%s': 'early'}]", kind == 0 ? "option" : "not");
  else if (kind < 4)
    g_string_append_printf (json, ", 'when': [{'group': 'g%d', '%s': 1}]", group,
                            kind == 2 ? "at_least" : "at_most");
  g_string_append_c (json, '}');
}

static void
add_random_restriction (GString *json, GRand *rand, int number)
{
  int a = g_rand_int_range (rand, 0, 9);
  int b = g_rand_int_range (rand, 0, 9);
  int n = g_rand_int_range (rand, 1, 4);
  int kind = g_rand_int_range (rand, 0, 10);

  g_string_append_printf (json, "%s{'id': 'r%d', 'text': 'R', ", number > 0 ? "," : "", number);
  if (kind == 0)
    g_string_append_printf (json, "'kind': 'cap', 'group': 'g%d', 'max': %d", a, n - 1);
  else if (kind <= 2)
    g_string_append_printf (
        json, "'kind': 'ratio', 'group': 'g%d', 'of': 'g%d', '%s': %d, 'per': 2, 'counts': '%s'", a,
        b, kind == 1 ? "at_least" : "at_most", n, g_rand_boolean (rand) ? "all" : "bonus");
  else if (kind == 3)
    g_string_append_printf (json, "'kind': 'needs', 'group': 'g%d', 'needs': 'g%d', 'min': %d", a,
                            b, n);
  else if (kind == 4)
    g_string_append_printf (json, "'kind': 'needs', 'group': 'g%d', 'needs': 'g%d', 'all': true", a,
                            b);
  else if (kind == 5)
    g_string_append_printf (json, "'kind': 'needs', 'needs': 'g%d'", b);
  else if (kind <= 7)
    g_string_append_printf (json, "'kind': '%s', 'groups': ['g%d', 'g%d']",
                            kind == 6 ? "excludes" : "one-of", a, b);
  else if (kind == 8)
    g_string_append_printf (json, "'kind': 'all-or-none', 'group': 'g%d'", a);
  else
    g_string_append_printf (json, "'kind': 'minimum-spend', 'group': 'g%d', 'points': %d", a,
                            22 * n);
  add_random_condition (json, rand, 3);
}

static MusterList *
new_random_list (GRand *rand)
{
  g_autoptr (GString) restrictions = g_string_new (NULL);
  g_autoptr (GString) effects = g_string_new (NULL);

  for (int i = 0, n = g_rand_int_range (rand, 1, 5); i < n; i++)
    add_random_restriction (restrictions, rand, i);
  for (int i = 0, n = g_rand_int_range (rand, 0, 3); i < n; i++)
    {
      gboolean is_cost = g_rand_boolean (rand);
      int group = g_rand_int_range (rand, 0, 8);

      g_string_append_printf (effects,
                              "%s{'id': 'e%d', 'text': 'E', 'group': 'g%d', 'set': {'%s': %d}",
                              i > 0 ? "," : "", i, group, is_cost ? "cost" : "count",
                              g_rand_int_range (rand, 0, is_cost ? 45 : 4));
      add_random_condition (effects, rand, 1);
    }

  return new_small_list (restrictions->str, effects->str);
}

/* Steps through every army of a small list. */
static gboolean
advance (MusterArmyData *army)
{
  static const char *const ids[] = { "c1/v", "b1", "b2", "b3", "b3/v", "W", "date" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const MusterSlot *slot = muster_list_find_slot (army->list, ids[i]);

      if (++army->purchases[slot->index] <= (muster_slot_is_unit (slot) ? 3 : 1))
        return TRUE;
      army->purchases[slot->index] = 0;
    }

  return FALSE;
}

/* An army that keeps to the maxima and the budget: a bit for each restriction that it breaks, and
 * for each slot that it buys, with the slot's row. */
typedef struct
{
  guint broken;
  guint bought;
} Trial;

static guint
get_bits (const MusterList *list, const GPtrArray *restrictions)
{
  guint bits = 0;

  for (guint i = 0; i < list->restrictions->len; i++)
    if (g_ptr_array_find ((GPtrArray *) restrictions, list->restrictions->pdata[i], NULL))
      bits |= 1U << i;

  return bits;
}

static GArray *
try_every_army (MusterList *list, const MusterRuleValues *rules)
{
  g_autoptr (MusterArmyData) army = muster_army_data_new (list, rules);
  GArray *trials = g_array_new (FALSE, FALSE, sizeof (Trial));

  do
    {
      g_auto (MusterRoster) roster = { 0 };
      Trial trial = { 0 };
      gboolean fits;

      muster_roster_init (&roster, list, army->purchases, rules);
      fits = roster.spent <= army->budget;
      for (guint i = 0; fits && i < list->slots->len; i++)
        {
          const MusterSlot *slot = muster_list_get_slot (list, i);
          int max = roster.lines[i].profile.count;

          fits = max == MUSTER_UNKNOWN || muster_roster_count_row (&roster, i) <= max;
          if (muster_slot_is_unit (slot) && army->purchases[i] > 0)
            trial.bought |= 1U << i | (slot->kind == MUSTER_SLOT_BONUS ? 1U << slot->row : 0);
        }
      for (guint i = 0; fits && i < list->restrictions->len; i++)
        if (muster_roster_find_breach (&roster, list->restrictions->pdata[i]) != NULL)
          trial.broken |= 1U << i;
      if (fits)
        g_array_append_val (trials, trial);
    }
  while (advance (army));

  return trials;
}

static gboolean
exists (const GArray *trials, guint kept, guint bought)
{
  for (const Trial *trial = &g_array_index (trials, Trial, 0);
       trial < &g_array_index (trials, Trial, trials->len); trial++)
    if ((trial->broken & kept) == 0 && (trial->bought & bought) == bought)
      return TRUE;

  return FALSE;
}

static void
assert_minimal (const GArray *trials, guint culprits, guint bought)
{
  g_assert_false (exists (trials, culprits, bought));
  for (guint bit = 1; bit <= culprits; bit <<= 1)
    if (culprits & bit)
      g_assert_true (exists (trials, culprits & ~bit, bought));
}

/* Returns whether the list has a contradiction. */
static gboolean
compare_with_brute_force (MusterList *list)
{
  g_autoptr (MusterRuleValues) rules = new_rules (list);
  g_autoptr (GPtrArray) found = muster_list_find_contradictions (list, rules);
  g_autoptr (GArray) trials = try_every_army (list, rules);
  guint accused = 0;

  for (guint i = 0; i < found->len; i++)
    {
      const MusterContradiction *contradiction = found->pdata[i];
      guint culprits = get_bits (list, contradiction->restrictions);

      if (contradiction->rows->len == 0)
        {
          assert_minimal (trials, culprits, 0);
          return TRUE;
        }
      for (guint j = 0; j < contradiction->rows->len; j++)
        {
          const MusterSlot *row = contradiction->rows->pdata[j];

          assert_minimal (trials, culprits, 1U << row->index);
          accused |= ((2U << row->n_variants) - 1) << row->index;
        }
    }

  g_assert_true (exists (trials, G_MAXUINT, 0));
  for (guint bit = 1; bit < 1U << list->slots->len; bit <<= 1)
    if (!(accused & bit) && exists (trials, 0, bit))
      g_assert_true (exists (trials, G_MAXUINT, bit));

  return found->len > 0;
}

static void
test_agrees_with_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int n_lists = g_test_slow () ? 5000 : 300;
  int n_faulty = 0;

  for (int i = 0; i < n_lists; i++)
    {
      g_autoptr (MusterList) list = new_random_list (rand);

      n_faulty += compare_with_brute_force (list);
    }

  g_test_message ("%d of %d lists have a contradiction", n_faulty, n_lists);
  g_assert_cmpint (n_faulty, >, n_lists / 5);
  g_assert_cmpint (n_faulty, <, n_lists * 4 / 5);
}

/* No army can spend exactly 75 points on rows that cost 2, but only trying them all would show it.
 */
static void
test_gives_up_quietly (void)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *members = NULL;
  g_autoptr (MusterList) list = NULL;
  g_autoptr (MusterRuleValues) rules = NULL;
  g_autoptr (GPtrArray) found = NULL;

  for (int i = 0; i < 200; i++)
    {
      g_string_append_printf (rows, "%s" ROW ("b%d", 3, "Levy") ", 'cost': 2}", i > 0 ? "," : "",
                              i);
      g_string_append_printf (ids, "%s'b%d'", i > 0 ? "," : "", i);
    }
  members = g_strdup_printf (
      "'core': [], 'bonus': [%s], 'groups': [" GROUP (
          "g",
          "%s") "], 'restrictions': "
                "[{'id': 'a', 'kind': 'minimum-spend', 'group': 'g', 'points': 75, 'text': 'A'}]",
      rows->str, ids->str);
  list = read_list (members);
  rules = new_rules (list);
  found = muster_list_find_contradictions (list, rules);

  g_assert_cmpuint (found->len, ==, 0);
}

static void
test_missing_things_are_named (void)
{
  static const char *const cases[][2] = {
    { "'groups': [" GROUP ("nobles", "'b7'") "]",
      "no row, terrain or switch “b7”, which the group “nobles” names" },
    { "'restrictions': [{'id': 'a', 'kind': 'cap', 'group': 'x', 'max': 1, 'text': 'One only.'}]",
      "no group “x”, which is named by “One only.”" },
    { "'effects': [{'id': 'a', 'when': [{'not': 'x'}], 'text': 'Later.'}]",
      "no switch or choice “x”, which is named by “Later.”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members = g_strconcat ("'core': [], 'bonus': [],", cases[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (try_list (members, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/contradictions/culprits-are-named", test_culprits_are_named);
  g_test_add_func ("/contradictions/ways-out", test_ways_out);
  g_test_add_func ("/contradictions/catalogue-is-sound", test_catalogue_is_sound);
  g_test_add_func ("/contradictions/agrees-with-brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/contradictions/gives-up-quietly", test_gives_up_quietly);
  g_test_add_func ("/contradictions/missing-things-are-named", test_missing_things_are_named);

  return g_test_run ();
}
