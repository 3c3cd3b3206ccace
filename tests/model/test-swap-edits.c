/* Swaps in the editor's forms, and under every change to the rows that they name. */

#include "advisor/muster-list-check.h"
#include "edit-support.h"
#include "storage/muster-catalogue.h"
#include "storage/proviso/muster-proviso-doubts.h"
#include "storage/proviso/muster-proviso-gaps.h"
#include "storage/proviso/muster-proviso-json.h"
#include "storage/proviso/muster-totals.h"

#define SAME "League", "League"

static const MusterSlot *
slot (const MusterList *list, const char *id)
{
  return muster_list_find_slot (list, id);
}

static MusterList *
save (const MusterProviso *proviso)
{
  g_assert_cmpstr (muster_proviso_find_gap (proviso), ==, NULL);

  return muster_proviso_try (proviso);
}

static MusterProviso *
find_proviso (MusterList *list, const char *id)
{
  g_autoptr (GPtrArray) all = muster_provisos_read (list);
  guint index = 0;

  while (!g_str_equal (((MusterProviso *) all->pdata[index])->id, id))
    index++;

  return g_ptr_array_steal_index (all, index);
}

static void
assert_explained (MusterList *list, const char *id, const char *expected)
{
  g_autoptr (MusterProviso) option = find_proviso (list, id);
  g_autofree char *text = muster_totals_explain (option);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_totals (void)
{
  g_autoptr (MusterList) list = load_swaps (SAME);
  g_autofree char *totals = muster_totals_describe (list);

  g_assert_cmpstr (totals, ==, "7 units · VDT 14, printed as 15 · Breaks at 7");
  assert_explained (list, "bargemen",
                    "Out: 2 × S Javelin. In: 1 × T Bargemen.\n"
                    "7 → 6 units · VDT 14 → 13 · Breaks at 7");
  assert_explained (list, "support",
                    "The army takes one of these:\n\nNone\n\n"
                    "Wagon\nOut: 1 × FP Guilds. In: 1 × W Wagon.\n"
                    "7 units · VDT 14 → 16 · Breaks at 7 → 8\n\n"
                    "Outriders\nOut: 1 × CP, 1 × FP Guilds. In: 2 × CL Outriders.\n"
                    "7 units · VDT 14 → 11 · Breaks at 7 → 6");
}

static void
test_typed_row_comes_in (void)
{
  g_autoptr (MusterList) list = load_swaps (SAME);
  g_autoptr (MusterProviso) option = muster_proviso_new (list, MUSTER_PROVISO_SWITCH);
  g_autoptr (MusterList) saved = NULL;
  g_autoptr (GError) error = NULL;

  option->needs_swap = TRUE;
  assert_contains (muster_proviso_find_gap (option), "which units go out");
  g_assert_null (muster_exchange_add_typed (option->exchange, "two of those", &error));
  g_assert_nonnull (error);
  muster_exchange_add (option->exchange, MUSTER_EXCHANGE_OUT, slot (list, "c2"));
  muster_exchange_add_typed (option->exchange, "2 FP 5 2 1 1 Peasants", NULL);
  saved = save (option);

  g_assert_cmpint (muster_list_find_row (saved, MUSTER_SLOT_CORE, 7)->profile.count, ==, 0);
  g_assert_cmpstr (slot (saved, option->id)->profile.name, ==, "Peasants");
  assert_explained (saved, option->id,
                    "Out: 1 × FP Guilds. In: 2 × FP Peasants.\n7 → 8 units · VDT 14 · Breaks at 7");
}

static void
test_strength_moves (void)
{
  g_autoptr (MusterList) list = load_swaps (SAME);
  g_autoptr (MusterProviso) option = muster_proviso_new (list, MUSTER_PROVISO_SWITCH);
  MusterProfile *weaker =
      &muster_exchange_add_altered (option->exchange, slot (list, "c1"))->profile;
  MusterProfile *stronger =
      &muster_exchange_add_altered (option->exchange, slot (list, "c2"))->profile;
  guint vbu = list->game->fields[1].stat;
  g_autoptr (MusterList) saved = NULL;

  weaker->stats[vbu]--;
  assert_contains (muster_proviso_find_gap (option), "Change a figure");
  stronger->stats[vbu]++;
  saved = save (option);

  assert_explained (saved, option->id,
                    "Out: 1 × CP (VBU 6), 1 × FP Guilds (VBU 4). "
                    "In: 1 × CP (VBU 5), 1 × FP Guilds (VBU 5).\n7 units · VDT 14 · Breaks at 7");
  assert_contains (saved->json, "\"count\": 0, \"type\": \"CP\", \"m\": 8, \"vbu\": 5, \"i\": 3, "
                                "\"vd\": 3, \"general\": true");
}

static void
test_choices_share_a_new_row (void)
{
  static const char *const outgoing[] = { "c1", "c2" };
  g_autoptr (MusterList) list = load_swaps (SAME);
  g_autoptr (MusterProviso) option = muster_proviso_new (list, MUSTER_PROVISO_CHOICE);
  g_autoptr (MusterList) saved = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (outgoing); i++)
    {
      MusterExchange *exchange = muster_proviso_get_exchange (option, i);

      muster_exchange_add (exchange, MUSTER_EXCHANGE_OUT, slot (list, outgoing[i]));
      muster_exchange_add_typed (exchange, "1 EL 8 6 4 2 Beasts", NULL);
      muster_exchange_add_typed (exchange, "1 W 5 5 0 4 Wagon", NULL);
    }
  saved = save (option);

  g_assert_nonnull (muster_list_find_row (saved, MUSTER_SLOT_CORE, 7));
  g_assert_null (muster_list_find_row (saved, MUSTER_SLOT_CORE, 8));
  g_assert_cmpuint (saved->swaps->len, ==, list->swaps->len + 6);
}

static void
test_too_few_to_take_out (void)
{
  g_autoptr (MusterList) list = load_swaps ("'count': 2, 'type': 'S'", "'count': 1, 'type': 'S'");
  g_autoptr (MusterProviso) option = find_proviso (list, "bargemen");
  g_autofree char *doubt = muster_proviso_find_doubts (option);

  g_assert_cmpstr (doubt, ==, "It takes out 2 × S Javelin, but no army has more than 1.");
  muster_exchange_add (option->exchange, MUSTER_EXCHANGE_IN, slot (list, "c3"));
  assert_contains (muster_proviso_find_gap (option), "both goes out and comes in");
}

static void
test_deleting_rows (void)
{
  static const struct
  {
    const char *row;
    const char *lost;
    guint n_swaps;
  } cases[] = {
    { "c1", "", 6 },          { "c2", "Wagon\nAgree on the wagon first.", 4 },
    { "c3", "Bargemen", 5 },  { "c4", "Bargemen", 5 },
    { "c6", "Outriders", 4 },
  };
  g_autoptr (MusterList) list =
      load_swaps ("'name': 'Support'", "'name': 'Support', 'default': 'riders'");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonObject) json = muster_list_to_json (list);
      g_autofree char *lost = remove_row (json, "core", cases[i].row);
      g_autoptr (MusterList) rest = read_json (json);

      g_assert_cmpstr (lost, ==, cases[i].lost);
      g_assert_cmpuint (rest->swaps->len, ==, cases[i].n_swaps);
    }
}

static void
test_option_takes_its_rows (void)
{
  g_autoptr (MusterList) list = load_swaps (
      "'options': [", "'options': [{'id': 'o', 'name': 'O', 'swap': {'c1': -1, 'c5': 1}},");
  g_autoptr (MusterProviso) option = find_proviso (list, "support");
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autoptr (MusterList) rest = NULL;

  g_ptr_array_unref (muster_proviso_remove (option, json));
  rest = read_json (json);
  g_assert_null (slot (rest, "c6"));
  g_assert_nonnull (slot (rest, "c5"));
  g_assert_cmpuint (muster_json_count_items (json, "core"), ==, 5);
}

static void
assert_swaps_go_both_ways (const MusterList *list)
{
  for (guint i = 0; i < list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (list->swaps, MusterSwap, i);
      gboolean has_opposite = FALSE;

      for (guint j = 0; j < list->swaps->len; j++)
        {
          const MusterSwap *other = &g_array_index (list->swaps, MusterSwap, j);

          has_opposite |= other->option == swap->option && other->value == swap->value &&
                          other->change * swap->change < 0;
        }
      g_assert_true (has_opposite);
    }
}

/* No option is left that gives units for nothing, or takes them for nothing. */
static void
test_any_rows_can_go (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("impetus"));
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint i = 0; i < 5 * lists->len; i++)
    {
      g_autoptr (JsonObject) json = muster_list_to_json (lists->pdata[i % lists->len]);

      for (int n_rows = (int) muster_json_count_items (json, "core"); n_rows > 0; n_rows--)
        {
          JsonObject *row =
              muster_json_get_item (json, "core", (guint) g_rand_int_range (rand, 0, n_rows));
          g_autoptr (MusterList) rest = NULL;

          g_free (remove_row (json, "core", json_object_get_string_member (row, "id")));
          rest = read_json (json);
          assert_swaps_go_both_ways (rest);
        }
      g_assert_false (json_object_has_member (json, "options"));
    }
}

#define GROUP(id, members) "{'id': '" id "', 'name': '" id "', 'members': [" members "]}"
#define RULES(groups, rule)                                                                        \
  "'groups': [" groups "], 'restrictions': [{'id': 'r', 'text': 'R', " rule "},"

static void
test_contradictions (void)
{
  static const char *const cases[][2] = {
    /* Only a swap can meet these, and one does. */
    { RULES (GROUP ("a", "'c5'"), "'kind': 'needs', 'needs': 'a'"), NULL },
    { RULES (GROUP ("a", "'c2'"), "'kind': 'cap', 'group': 'a', 'max': 2"), NULL },
    { RULES (GROUP ("a", "'c2'"), "'kind': 'cap', 'group': 'a', 'max': 1"),
      "No army can be legal." },
    { RULES (GROUP ("a", "'c4'") "," GROUP ("b", "'c3'"),
             "'kind': 'needs', 'group': 'a', 'needs': 'b'"),
      "No legal army can take Bargemen." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterList) list = load_swaps ("'restrictions': [", cases[i][0]);
      g_autoptr (MusterArmyData) army = new_army_with (list, "");
      g_autoptr (GPtrArray) found = muster_list_find_contradictions (list, army->rules);

      g_assert_cmpstr (found->len > 0 ? ((MusterContradiction *) found->pdata[0])->summary : NULL,
                       ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/swap-edits/totals", test_totals);
  g_test_add_func ("/swap-edits/typed-row-comes-in", test_typed_row_comes_in);
  g_test_add_func ("/swap-edits/strength-moves", test_strength_moves);
  g_test_add_func ("/swap-edits/choices-share-a-new-row", test_choices_share_a_new_row);
  g_test_add_func ("/swap-edits/too-few-to-take-out", test_too_few_to_take_out);
  g_test_add_func ("/swap-edits/deleting-rows", test_deleting_rows);
  g_test_add_func ("/swap-edits/option-takes-its-rows", test_option_takes_its_rows);
  g_test_add_func ("/swap-edits/any-rows-can-go", test_any_rows_can_go);
  g_test_add_func ("/swap-edits/contradictions", test_contradictions);

  return g_test_run ();
}
