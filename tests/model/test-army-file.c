#include "core/muster-error.h"
#include "samples.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define SAMPLE "army-v1.json"
#define NOBODY 65534

static MusterArmyData *
load_sample (void)
{
  g_autofree char *text = sample_read (SAMPLE);
  g_autoptr (GError) error = NULL;
  MusterArmyData *army = sample_parse_army (text, &error);

  g_assert_no_error (error);

  return army;
}

static void
assert_loads_as (const char *path, const MusterArmyData *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) army = muster_army_file_load (path, &error);

  g_assert_no_error (error);
  g_assert_true (muster_army_data_equal (army, expected));
}

static void
assert_is_sample (const char *contents, gssize length)
{
  g_autoptr (MusterArmyData) expected = load_sample ();
  g_autofree char *path = sample_write ("army.json", contents, length);

  assert_loads_as (path, expected);
}

static void
assert_is_alone (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (g_dir_read_name (dir));
  g_assert_null (g_dir_read_name (dir));
}

static void
reverse_keys (JsonNode *node)
{
  g_autoptr (GList) keys = NULL;
  JsonObject *object;

  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      reverse_keys (json_array_get_element (json_node_get_array (node), i));
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return;

  object = json_object_new ();
  keys = g_list_reverse (json_object_get_members (json_node_get_object (node)));
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *member = json_object_dup_member (json_node_get_object (node), key->data);

      reverse_keys (member);
      json_object_set_member (object, key->data, member);
    }
  json_node_take_object (node, object);
}

static void
test_version_1 (void)
{
  g_autoptr (MusterArmyData) army = load_sample ();
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autofree char *date = muster_army_data_format_submitted (army);

  g_assert_cmpstr (army->name, ==, "Åke Łódź Σπάρτη Русь");
  g_assert_cmpstr (army->player, ==, "A. Player");
  g_assert_cmpstr (army->club, ==, "Goths & <Huns>");
  g_assert_cmpstr (army->notes, ==, "Hold the hill.\nThen charge.");
  g_assert_cmpstr (date, ==, "14 Mar 2026");
  g_assert_cmpint (army->budget, ==, 75);
  /* Armour, guards, archers, the wood at the army's own price, the veteran and the reserve. */
  g_assert_cmpint (verdict->roster.spent, ==, 1 + 22 + 6 + 2 + 1 + 4);
  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_false (
      muster_rule_values_is_unconfirmed (army->rules, sample_get_rule ("terrain-cost")));
  g_assert_true (muster_rule_values_is_unconfirmed (army->rules, sample_get_rule ("bp-rounding")));
}

static void
test_layout_is_stable (void)
{
  g_autoptr (MusterArmyData) army = load_sample ();
  g_autofree char *text = sample_read (SAMPLE);
  g_autofree char *path = sample_write ("army.json", "", 0);

  g_assert_true (muster_army_file_save (army, path, NULL));
  sample_assert_file_holds (path, text);
}

static void
test_saving_and_loading_changes_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (MusterArmyData) draft = test_new_random_army (rand);
      const MusterRuleBook *book = muster_rule_values_get_book (draft->rules);
      const MusterRule *rule = &book->rules[g_rand_int_range (rand, 0, (int) book->n_rules)];
      g_autoptr (MusterArmyData) army = NULL;
      g_autoptr (MusterArmyData) loaded = NULL;
      g_autoptr (GBytes) first = NULL;
      g_autoptr (GBytes) second = NULL;
      g_autoptr (GError) error = NULL;

      muster_army_data_set_rule (draft, rule, g_rand_int_range (rand, rule->min, rule->max + 1),
                                 g_rand_boolean (rand) ? MUSTER_RULE_KEPT : MUSTER_RULE_CONFIRMED);
      army = i % 5 == 0 ? muster_army_data_submit (draft, NULL) : muster_army_data_ref (draft);
      first = muster_army_file_format (army, NULL);
      loaded = muster_army_file_parse (first, &error);
      g_assert_no_error (error);
      second = muster_army_file_format (loaded, NULL);

      g_assert_true (muster_army_data_equal (army, loaded));
      g_assert_true (g_bytes_equal (first, second));
      g_assert_cmpint (muster_list_get_origin (loaded->list), ==, MUSTER_ORIGIN_CATALOGUE);
    }
}

static void
test_every_character_survives (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autoptr (GString) notes = g_string_new ("\\u0000 \\n \u2028 \uFEFF \uFFFF 🎲");
  g_autofree char *path = sample_write ("army.json", "", 0);

  for (gunichar c = 1; c < 0x200; c++)
    g_string_append_unichar (notes, c);
  muster_text_assign (&army->notes, notes->str);

  g_assert_true (muster_army_file_save (army, path, NULL));
  assert_loads_as (path, army);
}

static void
test_byte_order_mark_and_crlf (void)
{
  g_autofree char *sample = sample_read (SAMPLE);
  g_autoptr (GString) text = g_string_new (sample);

  g_string_replace (text, "\n", "\r\n", 0);
  assert_is_sample (text->str, -1);
  assert_is_sample (g_string_prepend (text, "\uFEFF")->str, -1);
}

static void
test_utf16 (void)
{
  g_autofree char *sample = sample_read (SAMPLE);
  gsize length;
  g_autofree char *text = g_convert (sample, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  assert_is_sample (text, (gssize) length);
}

static void
test_other_spellings (void)
{
  const char *edits[][2] = {
    { "Åke", "\\u00C5ke" },
    { "'b2/slings': 1", "'b2\\/slings': 1" },
    { "'budget': 75", "'budget':75.0" },
    { "'budget': 75", "'budget'\t:\t7.5e1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *text = sample_edit (SAMPLE, edits[i][0], edits[i][1]);

      assert_is_sample (text, -1);
    }
}

static void
test_reordered_keys (void)
{
  g_autofree char *sample = sample_read (SAMPLE);
  g_autoptr (JsonNode) node = json_from_string (sample, NULL);
  g_autoptr (MusterArmyData) expected = load_sample ();
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  reverse_keys (node);
  text = json_to_string (node, FALSE);
  g_assert_true (g_str_has_prefix (text, "{\"list\":{\"gaps\""));
  army = sample_parse_army (text, &error);
  g_assert_no_error (error);

  g_assert_cmpstr (army->list->hash, ==, expected->list->hash);
  /* The copy of the list keeps the order that it came in. */
  muster_list_unref (army->list);
  army->list = muster_list_ref (expected->list);
  g_assert_true (muster_army_data_equal (army, expected));
}

static void
test_full_disk_leaves_the_old_file (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autofree char *old = sample_read (SAMPLE);
  g_autofree char *path = sample_write ("army.json", old, -1);
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, limit.rlim_max }));
  muster_army_file_save (army, path, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_nonnull (error);
  assert_contains (error->message, "army.json: File too large");
  sample_assert_file_holds (path, old);
  assert_is_alone (path);
}

static void
test_read_only_folder_leaves_the_old_file (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autofree char *path = sample_write ("army.json", "old", -1);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;
  uid_t user = geteuid ();

  /* Permissions do not bind root. */
  if (user == 0 && seteuid (NOBODY) != 0)
    {
      g_test_skip ("There is no user here but root");
      return;
    }
  if (user != 0)
    g_assert_no_errno (g_chmod (folder, 0555));
  muster_army_file_save (army, path, &error);
  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (folder, 0755));

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_contains (error->message, "army.json: Permission denied");
  sample_assert_file_holds (path, "old");
}

static void
assert_is_not_saved (const MusterArmyData *army, const char *cause)
{
  g_autofree char *path = sample_write ("army.json", "old", -1);
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_army_file_save (army, path, &error));
  assert_contains (error->message, cause);
  sample_assert_file_holds (path, "old");
}

static void
test_nothing_unreadable_is_saved (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  g_autofree char *huge = g_strnfill (MUSTER_MAX_FILE_SIZE, 'x');

  muster_text_assign (&army->notes, huge);
  assert_is_not_saved (army, "larger than 4 MB");

  muster_text_assign (&army->notes, "Latin-1 \xC5");
  assert_is_not_saved (army, "not UTF-8");

  muster_text_assign (&army->notes, "");
  huge[MUSTER_MAX_NAME_LENGTH + 1] = '\0';
  muster_text_assign (&army->club, huge);
  assert_is_not_saved (army, "at most 500 characters");
}

static void
test_links_and_permissions_are_kept (void)
{
  g_autoptr (MusterArmyData) army = load_sample ();
  g_autofree char *target = sample_write ("synced/army.json", "old", -1);
  g_autofree char *link = muster_file_build_data_path ("link.json");
  GStatBuf status;

  g_assert_no_errno (g_chmod (target, 0600));
  g_assert_no_errno (symlink ("synced/army.json", link));
  g_assert_true (muster_army_file_save (army, link, NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_loads_as (target, army);
  assert_is_alone (target);
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

/* As when the file is on a drive that is not plugged in. */
static void
test_broken_link_is_not_replaced (void)
{
  g_autoptr (MusterArmyData) army = load_sample ();
  g_autofree char *link = muster_file_build_data_path ("link.json");
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_file_make_parents (link, NULL));
  g_assert_no_errno (symlink ("gone/army.json", link));

  g_assert_false (muster_army_file_save (army, link, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
}

static void
test_folder_holds_json_under_any_name (void)
{
  const char *names[] = { "b: 50%?.json", "A.JSON", ".hidden.json", "c.json~", "json" };
  g_autofree char *folder = muster_file_build_data_path ("");
  g_autoptr (GPtrArray) paths = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_free (sample_write (names[i], "", 0));
  paths = muster_file_list (folder, "json", NULL);

  g_assert_cmpuint (paths->len, ==, 2);
  g_assert_true (g_str_has_suffix (paths->pdata[0], "/A.JSON"));
  g_assert_true (g_str_has_suffix (paths->pdata[1], "/b: 50%?.json"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/army-file/version-1", test_version_1);
  g_test_add_func ("/army-file/layout-is-stable", test_layout_is_stable);
  g_test_add_func ("/army-file/saving-and-loading-changes-nothing",
                   test_saving_and_loading_changes_nothing);
  g_test_add_func ("/army-file/every-character-survives", test_every_character_survives);
  g_test_add_func ("/army-file/byte-order-mark-and-crlf", test_byte_order_mark_and_crlf);
  g_test_add_func ("/army-file/utf16", test_utf16);
  g_test_add_func ("/army-file/other-spellings", test_other_spellings);
  g_test_add_func ("/army-file/reordered-keys", test_reordered_keys);
  g_test_add_func ("/army-file/full-disk-leaves-the-old-file", test_full_disk_leaves_the_old_file);
  g_test_add_func ("/army-file/read-only-folder-leaves-the-old-file",
                   test_read_only_folder_leaves_the_old_file);
  g_test_add_func ("/army-file/nothing-unreadable-is-saved", test_nothing_unreadable_is_saved);
  g_test_add_func ("/army-file/links-and-permissions-are-kept",
                   test_links_and_permissions_are_kept);
  g_test_add_func ("/army-file/broken-link-is-not-replaced", test_broken_link_is_not_replaced);
  g_test_add_func ("/army-file/folder-holds-json-under-any-name",
                   test_folder_holds_json_under_any_name);

  return g_test_run ();
}
