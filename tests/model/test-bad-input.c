#include "core/muster-error.h"
#include "samples.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"

#define SAMPLE "army-v1.json"

static const char *const odd_values[] = {
  "null",  "true", "-1",     "0",           "999", "2147483648", "0.5",
  "1e999", "\"\"", "\"b2\"", "\"archers\"", "[]",  "[[]]",       "{}",
};

static void
assert_refused (const char *contents, gssize length, MusterError code, const char *message)
{
  g_autofree char *path = sample_write ("army.json", contents, length);
  g_autofree char *expected = g_strconcat (path, ": ", message, NULL);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;
  gsize written = length < 0 ? strlen (contents) : (gsize) length;
  gsize size;

  g_assert_null (muster_army_file_load (path, &error));
  g_assert_error (error, MUSTER_ERROR, (int) code);
  g_assert_cmpstr (error->message, ==, expected);
  g_assert_true (g_file_get_contents (path, &after, &size, NULL));
  g_assert_cmpmem (after, size, contents, written);
}

static void
assert_edits_refused (const char *const edits[][3], guint n_edits, MusterError code)
{
  for (guint i = 0; i < n_edits; i++)
    {
      g_autofree char *text = sample_edit (SAMPLE, edits[i][0], edits[i][1]);

      assert_refused (text, -1, code, edits[i][2]);
    }
}

/* Whatever is read must be fit to judge, to word and to save. */
static void
assert_usable (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (GBytes) saved = muster_army_file_format (army, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) again = muster_army_file_parse (saved, &error);

  g_assert_no_error (error);
  g_assert_true (muster_army_data_equal (army, again));
  g_assert_cmpint (verdict->roster.spent, >=, 0);
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      g_autofree char *message =
          muster_finding_dup_message (verdict->findings->pdata[i], &verdict->roster);

      g_assert_true (g_utf8_validate (message, -1, NULL));
    }
}

/* Returns whether it was read. */
static gboolean
assert_read_or_explained (const char *text, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) army = muster_army_file_parse (bytes, &error);

  if (army != NULL)
    {
      g_assert_no_error (error);
      assert_usable (army);
      return TRUE;
    }

  g_assert_cmpstr (g_quark_to_string (error->domain), ==, g_quark_to_string (MUSTER_ERROR));
  if (!g_str_has_prefix (error->message, "At “") && !g_str_has_prefix (error->message, "Line "))
    g_assert_cmpstr (error->message, ==, "The file is not text");
  return FALSE;
}

/* The end of the value whose first token runs from @start to @end. The sample has no brackets in
 * its strings. */
static int
find_value_end (const char *text, int start, int end)
{
  for (int depth = strchr ("[{", text[start]) != NULL; depth > 0; end++)
    depth += (strchr ("[{", text[end]) != NULL) - (strchr ("]}", text[end]) != NULL);

  return end;
}

static void
test_not_json (void)
{
  assert_refused ("", 0, MUSTER_ERROR_INVALID, "The file is empty");
  assert_refused ("\uFEFF \r\n", -1, MUSTER_ERROR_INVALID, "The file is empty");
  assert_refused ("\x89PNG\r\n\x1a\n\0\0", 10, MUSTER_ERROR_INVALID, "The file is not text");
  assert_refused ("{\0}", 3, MUSTER_ERROR_INVALID, "The file is not text");
  assert_refused ("\xFF\xFE{", 3, MUSTER_ERROR_INVALID, "The file is not text");
  assert_refused ("\n[1]", -1, MUSTER_ERROR_INVALID,
                  "Line 2, column 1: this is not one of Muster’s files, which begin with “{”");
  assert_refused ("{} {}", -1, MUSTER_ERROR_INVALID,
                  "Line 1, column 4: text follows the closing bracket");
}

static void
test_syntax (void)
{
  static const char *const edits[][3] = {
    { "75,", "75", "Line 10, column 3: a comma or a closing bracket should stand here" },
    { "false", "false,", "Line 20, column 3: no comma may stand before a closing bracket" },
    { "75,", "75, // points", "Line 9, column 17: JSON has no comments" },
    { "75,", "075,", "Line 9, column 14: this is not a number as JSON writes them" },
    { "75,", "NaN,", "Line 9, column 13: a value should stand here" },
    { "'budget'", "“budget”",
      "Line 9, column 3: a key in straight double quotes should stand here" },
    { "'b1': 2", "'b2': 1", "Line 13, column 5: this key is given twice" },
    { "'b1': 2", "'b1': 18446744073709551618", "Line 12, column 11: the number is too large" },
    { "Åke", "\xC5ke", "Line 4, column 12: this character is not UTF-8; save the file as UTF-8" },
    { "Åke", "\\u0000", "Line 4, column 18: this escape does not stand for a character" },
    { "Åke", "\\ud800", "Line 4, column 18: this escape does not stand for a character" },
  };

  assert_edits_refused (edits, G_N_ELEMENTS (edits), MUSTER_ERROR_INVALID);
}

static void
test_counts (void)
{
  const char *counts[] = { "-1", "1000", "4294967297", "1.5", "1e400", "'2'", "null", "[2]" };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *purchase = g_strconcat ("'b1': ", counts[i], NULL);
      g_autofree char *text = sample_edit (SAMPLE, "'b1': 2", purchase);

      assert_refused (text, -1, MUSTER_ERROR_INVALID,
                      "At “purchases.b1”: this should be a whole number from 0 to 999");
    }
}

static void
test_wrong_values (void)
{
  static const char *const edits[][3] = {
    { "'format': 'muster-army',", "",
      "At “format”: this is missing, so it is not a “muster-army” file" },
    { "muster-army", "muster-list",
      "At “format”: this is a “muster-list” file, where a “muster-army” file is needed" },
    { "'budget': 75,", "", "At “budget”: this is missing" },
    { "'notes'", "'note'", "At “note”: Muster does not know this key here" },
    { "'A. Player'", "7", "At “player”: this should be text, in quotes" },
    { "2026-03-14", "2026-02-30", "At “submitted”: this should be a date, as in 2026-03-14" },
    { "'b1': 2", "'b9': 2", "At “purchases.b9”: the list has nothing of this id to buy" },
    { "'b1': 2", "'c1': 2", "At “purchases.c1”: the list has nothing of this id to buy" },
    { "'veteran': 'c1'", "'veteran': 'W'", "At “purchases.veteran”: the list has no row “W”" },
    { "'late'", "'never'", "At “purchases.date”: “never” is not one of: early, late" },
    { "'reserve': true", "'reserve': 1", "At “purchases.reserve”: this should be true or false" },
    { "'bp-rounding'", "'luck'", "At “rules.luck”: Muster has no rule value “luck”" },
    { "'bp-rounding': 'up'", "'key-units-per-bp': 0",
      "At “rules.key-units-per-bp”: this should be a whole number from 1 to 20" },
    { "'cost': 11", "'cost': -11",
      "At “list.bonus[0].cost”: this should be a whole number from 0 to 999" },
  };

  assert_edits_refused (edits, G_N_ELEMENTS (edits), MUSTER_ERROR_INVALID);
}

static void
test_newer_version (void)
{
  static const char *const edits[][3] = {
    { "'version': 1,", "'version': 2, 'banners': [],",
      "At “version”: version 2 needs a newer Muster; this one reads up to version 1" },
    { "    'version': 1,", "'version': 3,",
      "At “list.version”: version 3 needs a newer Muster; this one reads up to version 1" },
  };

  assert_edits_refused (edits, G_N_ELEMENTS (edits), MUSTER_ERROR_TOO_NEW);
}

static void
test_size_limit (void)
{
  g_autofree char *sample = sample_read (SAMPLE);
  g_autofree char *text = g_strnfill (MUSTER_MAX_FILE_SIZE + 1, ' ');
  g_autofree char *path = NULL;
  g_autoptr (MusterArmyData) army = NULL;

  text[g_strlcpy (text, sample, MUSTER_MAX_FILE_SIZE)] = ' ';
  path = sample_write ("largest.json", text, MUSTER_MAX_FILE_SIZE);
  army = muster_army_file_load (path, NULL);

  g_assert_nonnull (army);
  assert_refused (text, -1, MUSTER_ERROR_TOO_LARGE, "The file is larger than 4 MB");
}

static void
assert_nesting_refused (gsize depth, const char *message)
{
  g_autofree char *opening = g_strnfill (depth - 1, '[');
  g_autofree char *closing = g_strnfill (depth - 1, ']');
  g_autofree char *text = g_strconcat ("{\"format\":", opening, closing, "}", NULL);

  assert_refused (text, -1, MUSTER_ERROR_INVALID, message);
}

static void
test_depth_limit (void)
{
  assert_nesting_refused (64, "At “format”: this should be text, in quotes");
  assert_nesting_refused (65, "Line 1, column 74: the file is nested deeper than 64 levels");
  assert_nesting_refused (1000000, "Line 1, column 74: the file is nested deeper than 64 levels");
}

static void
test_not_a_file (void)
{
  g_autofree char *path = sample_write ("folder.json/army.json", "", 0);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *missing = muster_file_build_data_path ("missing-\xFF.json");
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_army_file_load (folder, &error));
  assert_contains (error->message, "folder.json: Is a directory");
  g_clear_error (&error);
  g_assert_null (muster_army_file_load (missing, &error));
  assert_contains (error->message, "missing-\uFFFD.json: No such file");
}

static void
test_every_truncation (void)
{
  g_autofree char *text = sample_read (SAMPLE);

  for (gsize length = strlen (g_strchomp (text)) - 1; length > 0; length--)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (text, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (muster_army_file_parse (bytes, &error));
      g_assert_true (g_str_has_prefix (error->message, "Line "));
      assert_contains (error->message, "the file ends too soon");
    }
}

/* Each value of the sample in turn becomes each of the odd ones. */
static void
test_every_value_replaced (void)
{
  g_autofree char *sample = sample_read (SAMPLE);
  g_autoptr (GRegex) tokens = g_regex_new ("\"[^\"]*\":?|[-\\w]+|[[{]", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint n_read = 0;
  guint n_tried = 0;
  int start;
  int end;

  for (g_regex_match_full (tokens, sample, -1, 1, 0, &match, NULL); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 0, &start, &end);
      for (guint i = 0; sample[end - 1] != ':' && i < G_N_ELEMENTS (odd_values); i++, n_tried++)
        {
          g_autofree char *text = g_strdup_printf ("%.*s%s%s", start, sample, odd_values[i],
                                                   sample + find_value_end (sample, start, end));

          n_read += assert_read_or_explained (text, strlen (text));
        }
    }

  g_assert_cmpuint (n_read, >, 100);
  g_assert_cmpuint (n_tried - n_read, >, 1000);
}

/* Each string of the sample in turn, keys too, becomes others of its strings. */
static void
test_strings_exchanged (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autofree char *sample = sample_read (SAMPLE);
  g_auto (GStrv) parts = g_strsplit (sample, "\"", -1);
  int n_strings = (int) g_strv_length (parts) / 2;
  guint n_read = 0;

  for (int i = 0; i < 4 * n_strings; i++)
    {
      char **place = &parts[2 * (i % n_strings) + 1];
      char *original = *place;
      g_autofree char *text = NULL;

      *place = parts[2 * g_rand_int_range (rand, 0, n_strings) + 1];
      text = g_strjoinv ("\"", parts);
      *place = original;
      n_read += assert_read_or_explained (text, strlen (text));
    }

  g_assert_cmpuint (n_read, >, 100);
}

static void
test_bytes_damaged (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autofree char *text = sample_read (SAMPLE);
  int length = (int) strlen (text);
  guint n_read = 0;

  for (int i = 0; i < 2000; i++)
    {
      char *place = &text[g_rand_int_range (rand, 0, length)];
      char original = *place;

      *place = (char) g_rand_int_range (rand, 0, i % 4 == 0 ? 256 : 128);
      n_read += assert_read_or_explained (text, (gsize) length);
      *place = original;
    }

  g_assert_cmpuint (n_read, >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bad-input/not-json", test_not_json);
  g_test_add_func ("/bad-input/syntax", test_syntax);
  g_test_add_func ("/bad-input/counts", test_counts);
  g_test_add_func ("/bad-input/wrong-values", test_wrong_values);
  g_test_add_func ("/bad-input/newer-version", test_newer_version);
  g_test_add_func ("/bad-input/size-limit", test_size_limit);
  g_test_add_func ("/bad-input/depth-limit", test_depth_limit);
  g_test_add_func ("/bad-input/not-a-file", test_not_a_file);
  g_test_add_func ("/bad-input/every-truncation", test_every_truncation);
  g_test_add_func ("/bad-input/every-value-replaced", test_every_value_replaced);
  g_test_add_func ("/bad-input/strings-exchanged", test_strings_exchanged);
  g_test_add_func ("/bad-input/bytes-damaged", test_bytes_damaged);

  return g_test_run ();
}
