#include "core/muster-error.h"
#include "core/muster-event.h"
#include "games/armati/muster-armati.h"
#include "samples.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"

#define SAMPLE "list-v1.json"

static MusterList *
load_text (const char *text, GError **error)
{
  g_autofree char *path = sample_write ("list.json", text, -1);

  return muster_list_file_load (path, error);
}

static MusterList *
load_edited (const char *before, const char *after, GError **error)
{
  g_autofree char *text = sample_edit (SAMPLE, before, after);

  return load_text (text, error);
}

static MusterList *
load_sample (const char *name)
{
  g_autofree char *text = sample_read (name);
  g_autoptr (GError) error = NULL;
  MusterList *list = load_text (text, &error);

  g_assert_no_error (error);

  return list;
}

static gboolean
changes_version (const char *before, const char *after)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) original = load_sample (SAMPLE);
  g_autoptr (MusterList) edited = load_edited (before, after, &error);

  g_assert_no_error (error);

  return !g_str_equal (original->version, edited->version);
}

static MusterListOrigin
get_origin (const char *before, const char *after)
{
  g_autoptr (GString) text = g_string_new (muster_catalogue_lookup (LOMBARDS)->json);
  g_autoptr (MusterList) list = NULL;

  g_assert_cmpuint (g_string_replace (text, before, after, 1), ==, 1);
  list = load_text (text->str, NULL);

  return muster_list_get_origin (list);
}

static void
test_version_1 (void)
{
  g_autoptr (MusterList) list = load_sample (SAMPLE);
  g_autofree char *years = muster_list_format_years (list);
  const MusterProfile *guard = &muster_list_find_row (list, MUSTER_SLOT_BONUS, 1)->profile;
  const MusterProfile *slings = &muster_list_find_slot (list, "b2/slings")->profile;

  g_assert_cmpstr (years, ==, "27 BC–117 AD");
  g_assert_cmpint (list->status, ==, MUSTER_STATUS_FAN);
  g_assert_cmpstr (guard->type->id, ==, "LEG");
  g_assert_cmpint (guard->stats[MUSTER_ARMATI_BP], ==, 7);
  g_assert_cmpstr (slings->weapon, ==, "Slings");
  g_assert_cmpint (slings->cost, ==, 2);
  g_assert_cmpint (muster_list_find_slot (list, "RG")->profile.count, ==, MUSTER_UNKNOWN);
  g_assert_cmpint (muster_list_find_slot (list, "SH")->profile.count, ==, 0);
  g_assert_cmpuint (list->restrictions->len, ==, 8);
  /* Sheets show the version, so the way that it is worked out is part of the format. */
  g_assert_cmpstr (list->version, ==, "4f192955");
}

static void
test_list_of_an_army (void)
{
  g_autoptr (MusterList) alone = load_sample (SAMPLE);
  g_autoptr (MusterList) held = load_sample ("army-v1.json");

  g_assert_cmpstr (held->json, ==, alone->json);
}

static void
test_version_ignores_prose_and_order (void)
{
  g_assert_false (changes_version ("'Nobles'", "'Knights'"));
  g_assert_false (changes_version ("'one': 'guard', ", ""));
  g_assert_false (changes_version ("Both scouts or none.", "All or nothing."));
  g_assert_false (changes_version ("Allies", "Friends"));
  g_assert_false (changes_version ("North", "South"));
  g_assert_false (changes_version ("example.org", "example.com"));
  g_assert_false (changes_version ("must charge", "need not charge"));
  g_assert_false (changes_version ("is lost", "is torn off"));
  g_assert_false (changes_version ("'heavy': 4, 'light': 2", "'light':2,\r\n'heavy':4.0"));
}

static void
test_version_follows_the_rules (void)
{
  g_assert_true (changes_version ("'cost': 11", "'cost': 10"));
  g_assert_true (changes_version ("[5, 1, 0]", "[5, 0, 1]"));
  g_assert_true (changes_version ("'key': true", "'key': false"));
  g_assert_true (changes_version ("'max': 3", "'max': 4"));
  g_assert_true (changes_version ("'members': ['b2']", "'members': ['b2/plain']"));
  g_assert_true (changes_version ("'2nd'", "'advanced'"));
}

static MusterList *
load_with_swap (const char *row_id, const char *swap)
{
  g_autoptr (GString) text =
      g_string_new (muster_catalogue_lookup ("impetus/french-1150-1330")->json);
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", row_id);

  g_assert_cmpuint (g_string_replace (text, "\"c3\": -2", swap, 1), ==, 1);
  g_string_replace (text, "\"c3\"", quoted, 0);

  return load_text (text->str, NULL);
}

/* A swap's keys are the ids of rows, which may be spelt as the keys of prose are. */
static void
test_version_follows_every_swap (void)
{
  static const char *const ids[] = { "name",   "one",    "text",  "under",
                                     "region", "source", "notes", "gaps" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (MusterList) honest = load_with_swap (ids[i], "\"c3\": -2");
      g_autoptr (MusterList) cheaper = load_with_swap (ids[i], "\"c3\": -1");
      g_autoptr (MusterEvent) event =
          muster_event_new (honest->game, muster_catalogue_get_rules (honest->game));

      muster_event_put_list (event, honest);
      g_assert_false (muster_event_owns_list (event, cheaper));
      g_assert_cmpstr (honest->version, !=, cheaper->version);
    }
}

static void
test_origin (void)
{
  g_assert_cmpint (get_origin ("Commoners", "Commoners"), ==, MUSTER_ORIGIN_CATALOGUE);
  g_assert_cmpint (get_origin ("Commoners", "Peasants"), ==, MUSTER_ORIGIN_REWORDED);
  g_assert_cmpint (get_origin ("\"cost\": 8", "\"cost\": 7"), ==, MUSTER_ORIGIN_DIFFERS);
  g_assert_cmpint (get_origin (LOMBARDS, "club/lombards"), ==, MUSTER_ORIGIN_ELSEWHERE);
}

static void
test_faults_are_placed (void)
{
  static const char *const edits[][3] = {
    { "'armati'", "'chess'", "At “game”: Muster does not know the game “chess”" },
    { "'2nd'", "'3rd'", "At “edition”: “3rd” is not one of: 2nd, advanced" },
    { "[-27, 117]", "[117, -27]", "At “years[1]”: this should be a whole number from 117 to" },
    { "'restrictions'", "'restrictons'", "At “restrictons”: Muster does not know this key here" },
    { "'id': 'b2'", "'id': 'b1'", "At “bonus[1]”: the id “b1” is taken" },
    { "'id': 'b2'", "'id': 'b 2'", "At “bonus[1].id”: an id is 1 to 80 ASCII letters" },
    { "'id': 'b3'", "'id': 'veteran'", "At “bonus[2]”: the id “veteran” is taken" },
    { "'id': 'b3'", "'id': 'SH'", "At “bonus[2]”: the id “SH” is taken" },
    { "'id': 'reserve'", "'id': 'tournament'", "At “options[1]”: the id “tournament” is taken" },
    { "'type': 'SI'", "'type': 'XX'", "At “bonus[1].type”: there is no type “XX”" },
    { ", 'cost': 7", "", "At “bonus[2].cost”: this is missing" },
    { "[5, 1, 0]", "[5, 1]", "At “core[0].fv[2]”: this is missing" },
    { "[5, 1, 0]", "[5, 1, 0, 0]", "At “core[0].fv”: there are more items here than the limit" },
    { "['b1']", "['b7']", "At “groups[0].members[0]”: the list has no row, terrain or switch" },
    { "'of': 'guard'", "'of': 'x'", "At “restrictions[1].of”: the list has no group “x”" },
    { "'per': 1", "'per': 0", "At “restrictions[1].per”: this should be a whole number from 1" },
    { "{'not': 'early'}", "{'not': 'x'}", "At “restrictions[4].when[0].not”: the list has no" },
    { "'archers', 'set'", "'woods', 'set'", "At “effects[2].set”: only a group of units" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *expected = g_strconcat ("list.json: ", edits[i][2], NULL);

      g_assert_null (load_edited (edits[i][0], edits[i][1], &error));
      g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
      assert_contains (error->message, expected);
    }
}

static MusterList *
load_with_rows (int n_rows, GError **error)
{
  g_autoptr (GString) rows = g_string_new ("'core': [");

  /* The sample has four. */
  for (int i = 4; i < n_rows; i++)
    g_string_append_printf (
        rows, "{'id': 'r%d', 'count': 1, 'type': 'FT', 'fv': [4, 1, 1], 'prot': 1},", i);

  return load_edited ("'core': [", rows->str, error);
}

static void
test_row_limit (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) largest = load_with_rows (500, &error);

  g_assert_no_error (error);
  g_assert_null (load_with_rows (501, &error));
  assert_contains (error->message, "the list has more than 500 rows");
}

static void
test_empty_name (void)
{
  static const char *const cases[][3] = {
    { "impetus/marian-romans", "", "Unnamed List" },
    { "medieval/hab-1119", " \t", "Unnamed Scenario" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MusterList *list = muster_catalogue_lookup (cases[i][0]);
      g_autoptr (JsonObject) json = muster_list_to_json (list);
      g_autoptr (MusterList) unnamed = NULL;

      json_object_set_string_member (json, "name", cases[i][1]);
      unnamed = muster_list_from_json (json, NULL);
      g_assert_cmpstr (unnamed->name, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/list-file/version-1", test_version_1);
  g_test_add_func ("/list-file/list-of-an-army", test_list_of_an_army);
  g_test_add_func ("/list-file/version-ignores-prose-and-order",
                   test_version_ignores_prose_and_order);
  g_test_add_func ("/list-file/version-follows-the-rules", test_version_follows_the_rules);
  g_test_add_func ("/list-file/version-follows-every-swap", test_version_follows_every_swap);
  g_test_add_func ("/list-file/origin", test_origin);
  g_test_add_func ("/list-file/faults-are-placed", test_faults_are_placed);
  g_test_add_func ("/list-file/empty-name", test_empty_name);
  g_test_add_func ("/list-file/row-limit", test_row_limit);

  return g_test_run ();
}
