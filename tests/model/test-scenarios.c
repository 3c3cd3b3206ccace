/* The built-in scenarios, the player's own, and files that are wrong. */

#include "storage/muster-catalogue.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-scenario-json.h"
#include "support.h"

/* Each side is “name Command/tokens leaders”, and then its forces. */
static const struct
{
  const char *id;
  const char *heading; /* name, year, set, who begins, banners */
  const char *sides[MUSTER_N_SIDES];
} published[] = {
  { "dorylaeum-camp-1097",
    "Dorylaeum, the camp|1097|crusades|Seljuqs|6",
    { "Seljuqs 5/4 ?", "Crusaders 5/4 ?" } },
  { "dorylaeum-flank-attack-1097",
    "Dorylaeum, the flank attack|1097|crusades|Crusaders|7",
    { "Seljuqs 5/3 ?", "Crusaders 6/4 ?" } },
  { "lake-antioch-1098",
    "Lake Antioch|1098|crusades|Crusaders|5",
    { "Seljuqs 4/2 ?", "Crusaders 6/5 ?" } },
  { "antioch-1098", "Antioch|1098|crusades|Seljuqs|7", { "Seljuqs 5/3 ?", "Crusaders 5/4 ?" } },
  { "first-ramla-1101",
    "First Ramla|1101|crusades|Crusaders|6",
    { "Fatimids 4/2 ?", "Crusaders 5/4 ?" } },
  { "hab-1119",
    "Hab|1119|crusades|Artuqids|7",
    { "Artuqids 5/3 3, 2 light-cavalry, 5 light-bow-cavalry, 7 medium-bow-cavalry, 5 heavy-cavalry",
      "Crusaders 5/3 3, 2 medium-infantry, 4 crossbow, 3 medium-cavalry, 5 knight-cavalry" } },
  { "harim-1164",
    "Harim|1164|crusades|Turks|7",
    { "Turks 5/3 4, 3 medium-infantry, 2 light-cavalry, 3 light-bow-cavalry, 5 medium-cavalry, 3 "
      "heavy-cavalry",
      "Crusaders 4/3 4, 1 crossbow, 2 heavy-infantry, 2 turcopole, 4 medium-cavalry, 3 "
      "knight-cavalry" } },
  { "hattin-rearguard-1187",
    "Hattin, the rearguard|1187|crusades|Ayyubids|8",
    { "Ayyubids 5/4 4, 4 auxilia-bow, 4 medium-infantry, 2 light-cavalry, 10 light-bow-cavalry, 5 "
      "medium-bow-cavalry, 2 heavy-cavalry",
      "Crusaders 4/3 2, 2 light-bow-infantry, 6 medium-infantry, 2 crossbow, 2 heavy-infantry, 1 "
      "turcopole, 1 knight-cavalry, 2 order-knight-cavalry" } },
  { "hattin-centre-1187",
    "Hattin, the centre|1187|crusades|Ayyubids|8",
    { "Ayyubids 6/4 ?", "Crusaders 5/3 ?" } },
  { "utus-river-447", "Utus River|447|base|Huns|9", { "Huns 5/4 ?", "Romans 5/2 ?" } },
  { "thannuris-528", "Thannuris|528|base|Byzantines|6", { "Sassanids 5/4 ?", "Byzantines 5/2 ?" } },
  { "melebasa-528", "Melebasa|528|base|Sassanids|6", { "Sassanids 5/3 ?", "Byzantines 5/3 ?" } },
  { "callinicum-first-phase-531",
    "Callinicum, first phase|531|base|Sassanids|6",
    { "Sassanids 5/5 ?", "Byzantines 5/3 ?" } },
  { "decimum-second-phase-533",
    "Decimum, second phase|533|base|Vandals|6",
    { "Vandals 5/3 ?", "Byzantines 5/3 ?" } },
  { "phasis-river-549",
    "Phasis River|549|base|Byzantines|6",
    { "Sassanids 4/2 ?", "Byzantines 5/4 ?" } },
};

static int
get_rating (const MusterList *list, int side, const char *id)
{
  guint i = 0;

  while (!g_str_equal (list->game->ratings[i].id, id))
    i++;

  return list->side_ratings[side][i];
}

static void
assert_side (const MusterList *list, int side, const char *expected)
{
  g_autoptr (GString) text = g_string_new (muster_scenario_get_side_name (list, side));

  g_string_append_printf (text, " %d/%d ", get_rating (list, side, "command"),
                          get_rating (list, side, "tokens"));
  if (get_rating (list, side, "leaders") == MUSTER_UNKNOWN)
    g_string_append (text, "?");
  else
    g_string_append_printf (text, "%d", get_rating (list, side, "leaders"));
  for (const MusterType *type = list->game->troop_types; type->id != NULL; type++)
    if (muster_scenario_count (list, side, type) > 0)
      g_string_append_printf (text, ", %d %s", muster_scenario_count (list, side, type), type->id);
  g_assert_cmpstr (text->str, ==, expected);
}

static MusterVerdict *
judge (MusterList *list, int side)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  g_autoptr (MusterArmyData) army = muster_scenario_new_army (list, side, rules);

  return muster_verdict_new (army, NULL);
}

/* Reads the sample, with @to in the place of @from. */
static MusterList *
read_sample (const char *from, const char *to, GError **error)
{
  g_autofree char *contents = NULL;
  g_autoptr (GString) text = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (JsonNode) node = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "scenario-v1.json", NULL), &contents, NULL, NULL));
  text = g_string_new (contents);
  if (from != NULL)
    g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  bytes = g_bytes_new_static (text->str, text->len);
  node = muster_json_parse (bytes, error);

  return node != NULL ? muster_list_read (node, NULL, error) : NULL;
}

static void
test_published (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("medieval"));

  g_assert_cmpuint (lists->len, ==, G_N_ELEMENTS (published));
  for (guint i = 0; i < G_N_ELEMENTS (published); i++)
    {
      g_autofree char *id = g_strconcat ("medieval/", published[i].id, NULL);
      MusterList *list = muster_catalogue_lookup (id);
      g_autofree char *heading =
          g_strdup_printf ("%s|%d|%s|%s|%d", list->name, list->years.first, list->edition->id,
                           muster_scenario_get_side_name (list, get_rating (list, 1, "begins")),
                           get_rating (list, 0, "banners"));

      g_assert_cmpstr (heading, ==, published[i].heading);
      g_assert_cmpint (get_rating (list, 1, "banners"), ==, get_rating (list, 0, "banners"));
      g_assert_cmpint (get_rating (list, 0, "mid_eastern"), ==,
                       g_str_equal (list->edition->id, "crusades"));
      g_assert_false (get_rating (list, 1, "mid_eastern"));
      g_assert_cmpuint (list->gaps->len, ==, g_str_has_suffix (published[i].sides[0], "?"));
      for (int side = 0; side < MUSTER_N_SIDES; side++)
        {
          g_autoptr (MusterVerdict) verdict = judge (list, side);

          assert_side (list, side, published[i].sides[side]);
          g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
          g_assert_cmpuint (verdict->findings->len, ==, list->gaps->len);
        }
    }
}

static void
test_sample (void)
{
  g_autoptr (MusterList) list = read_sample (NULL, NULL, NULL);
  g_autoptr (MusterVerdict) verdict = judge (list, 1);

  assert_side (list, 0, "Raiders 4/2 0, 3 light-bow-cavalry");
  assert_side (list, 1, "Garrison 5/3 ?, 2 crossbow, 1 heavy-infantry");
  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  /* All five of the crossbows' values. */
  g_assert_cmpuint (muster_scenario_count_unknown_values (list, verdict->rules), ==, 5);
}

static void
test_bad_files (void)
{
  static const char *const cases[][3] = {
    { "\"sides\"", "\"armies\"", "sides" },
    { "\"side\": \"a\", ", "", "side" },
    { "\"side\": \"a\"", "\"side\": \"c\"", "a, b" },
    { "\"crossbow\"", "\"cannon\"", "there is no type “cannon”" },
    { "\"count\": 3", "\"count\": -3", "count" },
    { "\"command\": 4, ", "", "command" },
    { "\"leaders\": 0", "\"leaders\": 100", "leaders" },
    { "\"leaders\": 0", "\"leader\": 0", "leader" },
    { "\"crusades\"", "\"ancients\"", "edition" },
    { "\"sides\": [", "\"sides\": [{}, ", "sides" },
    { "\"notes\"", "\"options\": [{\"id\": \"x\", \"name\": \"X\"}], \"notes\"", "fixed" },
    { "\"notes\"",
      "\"bonus\": [{\"id\": \"b1\", \"side\": \"a\", \"count\": 1, \"cost\": 0, \"type\": "
      "\"auxilia\"}], \"notes\"",
      "no points" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MusterList) list = read_sample (cases[i][0], cases[i][1], &error);

      g_assert_null (list);
      assert_contains (error->message, cases[i][2]);
    }
}

static void
test_findings (void)
{
  static const char *const cases[][3] = {
    { "\"crusades\"", "\"base\"", "Not in this set: Crossbows" },
    { "\"count\": 2", "\"count\": 99", "A side can hold 99, and this one has 100" },
    { "\"mid_eastern\"", "\"begins\"", "Both sides are marked “Begins”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterList) list = read_sample (cases[i][0], cases[i][1], NULL);
      g_autoptr (MusterVerdict) verdict = judge (list, 1);
      g_autofree char *message =
          muster_finding_dup_message (verdict->findings->pdata[0], &verdict->roster);

      g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_ILLEGAL);
      assert_contains (message, cases[i][2]);
    }
}

static void
test_version (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  MusterList *original = muster_catalogue_lookup ("medieval/utus-river-447");
  const MusterType *warriors = muster_types_lookup (original->game->troop_types, "warrior");
  g_autoptr (MusterList) blank = muster_scenario_new_version (original);
  g_autoptr (JsonObject) json = muster_list_to_json (blank);
  g_autoptr (MusterList) version = NULL;
  g_autoptr (MusterOwnLists) reread = muster_own_lists_new ();

  muster_scenario_json_set_count (json, 0, warriors, 2);
  muster_scenario_json_set_count (json, 1, warriors, 1);
  muster_scenario_json_set_count (json, 0, warriors, 4);
  muster_scenario_json_set_count (json, 1, warriors, 0);
  version = muster_list_from_json (json, NULL);
  g_assert_true (muster_scenario_get_current (lists, original) == original);
  g_assert_true (muster_own_lists_put (lists, version, NULL));

  assert_side (muster_scenario_get_current (reread, original), 0, "Huns 5/4 ?, 4 warrior");
  assert_side (muster_scenario_get_current (reread, original), 1, "Romans 5/2 ?");
  g_assert_true (muster_scenario_get_original (version) == original);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scenarios/published", test_published);
  g_test_add_func ("/scenarios/sample", test_sample);
  g_test_add_func ("/scenarios/bad-files", test_bad_files);
  g_test_add_func ("/scenarios/findings", test_findings);
  g_test_add_func ("/scenarios/version", test_version);

  return g_test_run ();
}
