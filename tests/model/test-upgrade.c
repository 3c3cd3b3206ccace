/* Differences between lists, armies that move between them, and lists that are read again. */

#include "edit-support.h"
#include "storage/muster-army-file.h"
#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-list-merge.h"
#include "storage/upgrade/muster-upgrade.h"

#define N_RANDOM_ARMIES 300

static MusterList *
load_edited (const char *before, const char *after)
{
  g_autofree char *text = sample_edit ("list-v1.json", before, after);
  g_autofree char *path = sample_write ("edited.json", text, -1);
  g_autoptr (GError) error = NULL;
  MusterList *list = muster_list_file_load (path, &error);

  g_assert_no_error (error);
  return list;
}

static void
test_differences (void)
{
  static const char *const cases[][3] = {
    { "'cost': 11", "'cost': 12", "LEG Guard (bonus 1) — Cost: 11 → 12" },
    { "[7, 2, 2]", "[7, 1, 2]", "LEG Guard (bonus 1) — FV: 7[2]2 → 7[1]2" },
    { "'bp': 7, ", "", "LEG Guard (bonus 1) — Unit BP: 7 → none" },
    { "'Slings', 'count': 2", "'Slings', 'count': 3",
      "SI Archers (With slings) (bonus 2) — Maximum: 2 → 3" },
    { "'W', 'max': 1", "'W', 'max': 2", "Woods — Maximum: 1 → 2" },
    { "'cost': 4", "'cost': 5", "Extra heavy division — Cost: 4 → 5" },
    { "'like': 'COH'", "'like': 'FT'", "Troop type LEG — Fights like: COH → FT" },
    { "'max': 3", "'max': 2",
      "Restriction “At most 3 guards in a tournament.” — Limit: at most 3 → at most 2" },
    { "['W']", "['W', 'GR']",
      "Restriction “Woods need 2 archers.” — Applies to: Woods → Gentle rise, Woods" },
    { "{'key': true}", "{'key': false}", "Effect “Six archers are key.” — Key: yes → no" },
    { "'kind': 'apart'", "'kind': 'attached'",
      "Rule on divisions “Archers and scouts never share a division.” — Kind: kept apart → "
      "attached to others" },
    { "'name': 'Scouts'", "'name': 'Outriders'", "LC Scouts (bonus 3) — Name: Scouts → Outriders" },
    { "must charge", "may charge",
      "Notes — Removed: Nobles must charge.\nNotes — Added: Nobles may charge." },
    { "'Sample'", "'Sample'", "" },
  };
  g_autoptr (MusterArmyData) army = sample_new_army ("");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterList) list = load_edited (cases[i][0], cases[i][1]);
      g_autofree char *text = describe (army->list, list);

      g_assert_cmpstr (text, ==, cases[i][2]);
    }
}

/* A digit of the file is a rating, a figure, a count, a cost or a limit, so each must be named. */
static void
test_every_figure_is_told (void)
{
  g_autoptr (MusterArmyData) army = sample_new_army ("");
  g_autofree char *text = sample_read ("list-v1.json");
  guint n_read = 0;

  for (char *p = text + 1; *p != '\0'; p++)
    {
      g_autoptr (JsonNode) node = NULL;
      g_autoptr (MusterList) list = NULL;
      g_autofree char *told = NULL;

      if (*p < '0' || *p > '8' || strchr (" [", p[-1]) == NULL)
        continue;

      (*p)++;
      node = json_from_string (text, NULL);
      (*p)--;
      list = muster_list_from_json (json_node_get_object (node), NULL);
      if (list == NULL)
        continue;

      told = describe (army->list, list);
      assert_contains (told, "→");
      g_assert_null (strstr (told, "layout"));
      n_read++;
    }

  g_assert_cmpuint (n_read, >, 40);
}

static void
test_id_is_not_enough (void)
{
  g_autoptr (MusterArmyData) army = sample_new_army ("'b3': 2, 'b1': 1, 'veteran': 'b3'");
  g_autoptr (MusterList) list =
      load_edited ("'LC', 'name': 'Scouts', 'light_exempt': true, 'fv': [2, 0, 0]",
                   "'EL', 'name': 'Elephants', 'fv': [5, 3, 2]");
  g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (army, list);
  g_autoptr (MusterArmyData) upgraded = muster_upgrade_apply (upgrade, NULL, NULL);

  g_assert_cmpuint (muster_upgrade_count_undecided (upgrade), ==, 2);
  g_assert_cmpint (upgraded->purchases[muster_list_find_slot (list, "b3")->index], ==, 0);
  g_assert_cmpint (upgraded->purchases[muster_list_find_slot (list, "b1")->index], ==, 1);
  assert_contains (upgraded->notes, "• 2 × LC Scouts (bonus 3)");
  assert_contains (upgraded->notes, ": LC Scouts (bonus 3)");
}

static void
test_line_follows (void)
{
  g_autoptr (MusterArmyData) army = sample_new_army ("'b1': 1, 'b3': 1");
  g_autoptr (JsonObject) json = muster_list_to_json (army->list);
  g_autoptr (MusterList) list = NULL;
  g_autoptr (MusterUpgrade) upgrade = NULL;
  g_autoptr (MusterArmyData) upgraded = NULL;
  const MusterPosting line[] = {
    { muster_list_find_slot (army->list, "c1")->index, .begins_group = TRUE },
    { muster_list_find_slot (army->list, "b1")->index, .begins_group = TRUE },
    { muster_list_find_slot (army->list, "b3")->index, .is_behind = TRUE },
  };
  const MusterPosting *last;

  g_array_append_vals (army->postings, line, G_N_ELEMENTS (line));
  g_free (remove_row (json, "bonus", "b1"));
  list = read_json (json);
  upgrade = muster_upgrade_new (army, list);
  upgraded = muster_upgrade_apply (upgrade, NULL, NULL);

  g_assert_cmpuint (upgraded->postings->len, ==, 2);
  last = &g_array_index (upgraded->postings, MusterPosting, 1);
  g_assert_cmpstr (muster_list_get_slot (list, last->slot)->id, ==, "b3");
  g_assert_true (last->begins_group && !last->is_behind);
  assert_contains (upgraded->notes, "The remembered place of LEG Guard");
}

static void
edit_at_random (GRand *rand, const MusterGame *game, JsonObject *json)
{
  const char *key =
      g_rand_boolean (rand) || !json_object_has_member (json, "bonus") ? "core" : "bonus";
  JsonArray *rows = json_object_get_array_member (json, key);
  int n_rows = (int) json_array_get_length (rows);
  guint index = (guint) g_rand_int_range (rand, 0, MAX (n_rows, 1));
  g_autoptr (JsonObject) row =
      n_rows > 0 ? json_object_ref (json_array_get_object_element (rows, index)) : NULL;
  int edit = row != NULL ? g_rand_int_range (rand, 0, 6) : -1;
  const MusterField *figure = NULL;

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (field->required && field->length == 0)
      figure = field;

  if (edit == 0)
    g_free (remove_row (json, key, json_object_get_string_member (row, "id")));
  else if (edit == 1)
    {
      json_array_remove_element (rows, index);
      json_array_add_object_element (rows, json_object_ref (row));
    }
  else if (edit == 2 && figure != NULL)
    json_object_set_int_member (row, figure->id, g_rand_int_range (rand, figure->min, 4));
  else if (edit == 3)
    json_object_set_string_member (row, "type", game->troop_types[0].id);
  else if (edit == 4)
    json_object_set_string_member (row, "name", "Others");
  else if (edit == 5)
    json_object_set_int_member (row, "count", g_rand_int_range (rand, 1, 9));
}

static int
count_units (const MusterArmyData *army)
{
  int count = 0;

  for (guint i = 0; i < army->list->slots->len; i++)
    if (muster_slot_is_unit (muster_list_get_slot (army->list, i)))
      count += army->purchases[i];

  return count;
}

static void
check_upgrade (GRand *rand, MusterArmyData *army, MusterList *list)
{
  g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (army, list);
  g_autoptr (MusterArmyData) upgraded = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autoptr (GPtrArray) losses = NULL;
  g_autoptr (GBytes) contents = NULL;
  int n_noted = 0;

  g_assert_cmpint (upgrade->differences->len == 0, ==,
                   g_str_equal (army->list->whole_hash, list->whole_hash));
  for (guint i = 0; i < upgrade->carries->len; i++)
    {
      MusterCarry *carry = upgrade->carries->pdata[i];

      if (!carry->is_sure)
        carry->chosen =
            g_rand_int_range (rand, MUSTER_CARRY_UNDECIDED, MIN ((int) carry->places->len, 2));
    }

  upgraded = muster_upgrade_apply (upgrade, NULL, &losses);
  for (guint i = 0; i < losses->len; i++)
    {
      assert_contains (upgraded->notes, (const char *) losses->pdata[i]);
      n_noted += (int) g_ascii_strtoll (losses->pdata[i], NULL, 10);
    }
  g_assert_cmpint (count_units (upgraded) + n_noted, ==, count_units (army));
  g_assert_true (g_str_has_prefix (upgraded->notes, army->notes));

  verdict = muster_verdict_new (upgraded, NULL);
  contents = muster_army_file_format (upgraded, NULL);
  g_assert_nonnull (contents);
}

static void
test_no_purchase_vanishes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < N_RANDOM_ARMIES; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      g_autoptr (JsonObject) json = muster_list_to_json (army->list);
      g_autoptr (MusterList) list = NULL;

      for (int n_edits = g_rand_int_range (rand, 0, 12); n_edits > 0; n_edits--)
        edit_at_random (rand, army->list->game, json);
      if (g_rand_boolean (rand))
        muster_list_json_make_own (json);
      list = read_json (json);
      check_upgrade (rand, army, list);
    }
}

static void
test_same_list_changes_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < N_RANDOM_ARMIES; i++)
    {
      g_autoptr (MusterArmyData) army = test_new_random_army (rand);
      g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (army, army->list);
      g_autoptr (MusterArmyData) upgraded = muster_upgrade_apply (upgrade, NULL, NULL);

      muster_text_assign (&upgraded->submitted, army->submitted);
      g_assert_true (muster_army_data_equal (army, upgraded));
    }
}

static void
test_merge_with_itself (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    {
      MusterList *list = lists->pdata[i];
      g_autoptr (MusterMatch) match = muster_match_new (list, list, MUSTER_MATCH_BY_PROFILE);
      g_autoptr (MusterList) merged = muster_list_merge (match, NULL, NULL, NULL);

      for (guint j = 0; j < list->slots->len; j++)
        g_assert_true (match->targets[j] == muster_list_get_slot (list, j) && !match->doubts[j]);
      g_assert_cmpstr (merged->whole_hash, ==, list->whole_hash);
    }
}

static void
test_kin (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (MusterArmyData) stranger = sample_new_army ("");
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autoptr (MusterList) copy = muster_list_copy_as_own (army->list, "Mine");

  g_assert_cmpstr (muster_list_find_earlier (lists, copy)->id, ==, LOMBARDS);
  g_assert_null (muster_list_find_earlier (lists, stranger->list));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/upgrade/differences", test_differences);
  g_test_add_func ("/upgrade/every-figure-is-told", test_every_figure_is_told);
  g_test_add_func ("/upgrade/id-is-not-enough", test_id_is_not_enough);
  g_test_add_func ("/upgrade/line-follows", test_line_follows);
  g_test_add_func ("/upgrade/no-purchase-vanishes", test_no_purchase_vanishes);
  g_test_add_func ("/upgrade/same-list-changes-nothing", test_same_list_changes_nothing);
  g_test_add_func ("/upgrade/merge-with-itself", test_merge_with_itself);
  g_test_add_func ("/upgrade/kin", test_kin);

  return g_test_run ();
}
