/* What the command line makes of a PDF, a text and a code. */

#include "cli-support.h"
#include "share-support.h"
#include "share/muster-code.h"

static const char *const formats[] = { "pdf", "text", "code" };

static void
export_all (void)
{
  cli_do ("new " LOMBARDS " -o army.json --name Host --buy 3=2 --veteran core:1");
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    cli_do ("export army.json --format %s -o %s", formats[i], formats[i]);
}

static void
test_commands (void)
{
  g_autofree char *original = NULL;

  export_all ();
  original = cli_read_file ("army.json");
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (JsonObject) verdict = cli_check (formats[i]);
      g_autoptr (CliRun) copy = cli_run ("new %s -o -", formats[i]);
      g_autoptr (CliRun) code = cli_run ("export %s --format code -o -", formats[i]);
      g_autoptr (CliRun) import = cli_run ("import %s", formats[i]);
      g_autoptr (CliRun) battle = cli_run ("battle new %s army.json -o b%u", formats[i], i);
      g_autofree char *expected_code = cli_read_file ("code");

      g_assert_cmpstr (json_object_get_string_member (verdict, "name"), ==, "Host");
      g_assert_cmpstr (copy->out, ==, original);
      g_assert_cmpstr (code->out, ==, expected_code);
      g_assert_cmpstr (import->out, ==, LOMBARDS "\n");
      g_assert_cmpint (battle->status, ==, 0);
    }
}

static void
test_folder (void)
{
  g_autoptr (CliRun) run = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;

  export_all ();
  run = cli_run_shell ("mkdir in && mv pdf in/a.pdf && mv text in/b.txt && mv code in/c.code && "
                       "\"$MUSTER\" check --json in");
  verdicts = cli_parse_verdicts (run);
  g_assert_cmpuint (verdicts->len, ==, 3);
  g_assert_cmpstr (run->err, ==, "");
}

static void
test_edited_text (void)
{
  g_autoptr (CliRun) edit = NULL;
  g_autoptr (JsonObject) before = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;
  JsonObject *after;

  export_all ();
  edit = cli_run_shell ("sed '/^Bonus$/,/^Terrain/s/^2 /1 /' text | \"$MUSTER\" check --json -");
  before = cli_check ("text");
  verdicts = cli_parse_verdicts (edit);
  after = verdicts->pdata[0];
  assert_contains (edit->err, "gives its points as 16, but 1 × 8 is 8");
  g_assert_true (cli_has_finding (after, "code-set-aside"));
  g_assert_true (cli_has_finding (after, "entry-total"));
  g_assert_cmpint (json_object_get_int_member (after, "spent"), <,
                   json_object_get_int_member (before, "spent"));
}

static void
test_refusals (void)
{
  g_autoptr (GByteArray) body = g_byte_array_append (g_byte_array_new (), (const guint8 *) "", 1);
  g_autofree char *code = muster_code_spell ("armati-lombard-later-712-774-00000000", body);
  g_autoptr (JsonObject) verdict = NULL;
  g_autoptr (CliRun) export = NULL;
  g_autoptr (CliRun) cut = NULL;

  cli_write_file ("other", code);
  verdict = cli_check ("other");
  g_assert_cmpstr (json_object_get_string_member (verdict, "verdict"), ==, "not-checked");
  export = cli_run ("export other --format text -o -");
  g_assert_cmpint (export->status, ==, 2);
  assert_contains (export->err, "other: The army is on version 00000000");

  code[strlen (code) - 1] = '\0';
  cli_write_file ("cut", code);
  cut = cli_run ("check cut");
  g_assert_cmpint (cut->status, ==, 2);
  assert_contains (cut->err, "cut: Line 1: The army’s code is mistyped or cut off");
}

static void
test_impetus_round_trips (void)
{
  g_autoptr (CliRun) lists = cli_run ("lists --game impetus");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (lists->out), "\n", -1);

  g_assert_nonnull (*lines);
  for (char **id = lines; *id != NULL; id++)
    {
      g_autoptr (CliRun) original = NULL;

      cli_do ("new %s -o army.json --name Host", g_strdelimit (*id, "\t", '\0'));
      original = cli_run ("export army.json --format code -o -");
      for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
        {
          g_autoptr (CliRun) code = NULL;

          cli_do ("export army.json --format %s -o sent", formats[i]);
          code = cli_run ("export sent --format code -o -");
          g_assert_cmpint (code->status, ==, 0);
          g_assert_cmpstr (code->out, ==, original->out);
        }
    }
}

static void
assert_verdict (const char *text, const char *wanted)
{
  g_autoptr (JsonObject) verdict = NULL;

  cli_write_file ("entry.txt", text);
  verdict = cli_check ("entry.txt");
  g_assert_cmpstr (json_object_get_string_member (verdict, "verdict"), ==, wanted);
}

static void
test_impetus_entries (void)
{
#define FRENCH "French 1150-1330\n3 CP(*) 8 7 4 3\n2 FP 5 4 1 2\n"
  g_autoptr (CliRun) broken = NULL;

  assert_verdict (FRENCH "3 S 8 2 0 1 short bow B\n", "legal");
  assert_verdict (FRENCH "1 S 8 2 0 1\n1 T 6 4 0 1 crossbow A\n", "legal");
  assert_verdict (FRENCH "3 S 8 2 0 1\n1 T 6 4 0 1 crossbow A\n", "illegal");
  assert_verdict ("Fen Folk\n3 FL(*) 8 4 3 2\n", "legal");

  cli_write_file ("broken.txt", FRENCH "3 S 8 2 0\n");
  broken = cli_run ("import broken.txt");
  g_assert_cmpint (broken->status, ==, 2);
  g_assert_nonnull (strstr (broken->err, "broken.txt:4: This is not a whole Basic Impetus row"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/sent-cli/commands", test_commands, NULL);
  cli_add_test ("/sent-cli/impetus-round-trips", test_impetus_round_trips, NULL);
  cli_add_test ("/sent-cli/impetus-entries", test_impetus_entries, NULL);
  cli_add_test ("/sent-cli/folder", test_folder, NULL);
  cli_add_test ("/sent-cli/edited-text", test_edited_text, NULL);
  cli_add_test ("/sent-cli/refusals", test_refusals, NULL);

  return g_test_run ();
}
