/* Bad usage and bad input: exit status 2, a message, and nothing changed. */

#include "cli-support.h"
#include "storage/muster-file.h"

typedef struct
{
  const char *arguments;
  const char *message;
} Refusal;

static const Refusal bad_usage[] = {
  { "", "A command is needed" },
  { "muster", "no command “muster”" },
  { "lists --colour", "--colour. See “muster-cli lists --help”" },
  { "lists saka", "Unexpected operand “saka”" },
  { "lists --game chess", "no game “chess”. The games are: armati" },
  { "rules", "Missing operand: GAME" },
  { "rules chess", "no game “chess”" },
  { "show armati/atlantis", "“armati/atlantis” is neither a list’s id nor a file" },
  { "show \xff", "is neither" },
  { "check", "Missing operand: FILE" },
  { "check absent.json", "absent.json: No such file" },
  { "check .", "holds no .json files" },
  { "new saka", "Name a file with -o" },
  { "new saka -o absent/army.json", "absent/army.json: No such file" },
  { "export army.json -o out", "--format is needed, with one of: pdf, text" },
  { "export army.json -o out --format doc", "--format: “doc” is not one of" },
  { "export army.json -o out --format pdf --paper a3", "--paper: “a3” is not one of: a4, letter" },
  { "export army.json --format pdf", "Name a file with -o" },
};

static const Refusal bad_purchases[] = {
  { "saka --buy 14=1", "saka: --buy 14=1: There is no bonus row “14”; the list has 13" },
  { "saka --buy 0=1", "no bonus row “0”" },
  { "saka --buy 4294967297=1", "no bonus row" },
  { "saka --buy 1", "A count is needed" },
  { "saka --buy 1=", "“” is not a whole number" },
  { "saka --buy 1=-1", "“-1” is not a whole number from 0 to 999" },
  { "saka --buy 1=1000", "“1000” is not a whole number from 0 to 999" },
  { "saka --buy 1=99999999999999999999", "is not a whole number" },
  { "saka --buy 1=1.5", "is not a whole number" },
  { "saka --buy core:1=1", "Core units are not bought" },
  { "saka --buy 1/bows=1", "That row has no variants" },
  { "aztecs --buy 3/3=1", "no variant “3”. It has: no-slings, bows" },
  { "saka --terrain swamp=1", "“swamp” is not one of: GR, SH, RG, W" },
  { "saka --terrain GR=1000", "from 0 to 999" },
  { "saka --veteran core:99", "no core row “99”" },
  { "medes --option late", "The list has no options" },
  { "normans-933-1066 --option late", "no option “late”. It has: up-to-1050, after-1050" },
  { "normans-933-1066 --option after-1050=0", "A choice cannot be turned off" },
  { "siculo-norman-mainland --option swap-barons=2", "from 0 to 1" },
  { "saka --budget -5", "--budget -5: “-5” is not a whole number" },
  { "saka --set luck=1", "no rule value “luck”" },
  { "saka --set terrain-cost", "A value is needed" },
  { "saka --set key-units-per-bp=0", "from 1 to 20" },
  { "saka --set bp-rounding=sideways", "is not one of: down, up" },
  { "aa-numidians --set budget=40", "Advanced Armati, where that value is “advanced-budget”" },
  { "aa-numidians --set bp-small-warband=2", "does not use that value" },
  { "saka --name caf\xe9", "The text is not UTF-8" },
  { "saka --club \xff", "The text is not UTF-8" },
};

static void
assert_refused (CliRun *finished, const char *message)
{
  g_autoptr (CliRun) run = finished;

  assert_contains (run->err, message);
  g_assert_true (g_str_has_prefix (run->err, "muster-cli: "));
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpint (run->status, ==, 2);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *contents = cli_read_file (path);

  g_assert_cmpstr (contents, ==, expected);
}

static void
test_bad_usage (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (bad_usage); i++)
    assert_refused (cli_run ("%s", bad_usage[i].arguments), bad_usage[i].message);
}

static void
test_bad_purchases (void)
{
  cli_write_file ("army.json", "old");
  for (guint i = 0; i < G_N_ELEMENTS (bad_purchases); i++)
    assert_refused (cli_run ("new -o army.json %s", bad_purchases[i].arguments),
                    bad_purchases[i].message);
  assert_holds ("army.json", "old");
}

static void
test_long_name (void)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (JsonObject) verdict = NULL;

  for (guint i = 0; i < MUSTER_MAX_NAME_LENGTH; i++)
    g_string_append (name, "Ж");
  cli_do ("new saka -o army.json --name %s", name->str);
  verdict = cli_check ("army.json");
  g_assert_cmpstr (json_object_get_string_member (verdict, "name"), ==, name->str);

  assert_refused (cli_run ("new saka -o army.json --name x%s", name->str), "longer than 500");
}

static void
assert_unreadable (const char *contents, const char *cause)
{
  static const char *const commands[] = { "check", "show", "export --format text -o out" };

  cli_write_file ("bad.json", contents);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      CliRun *run = cli_run ("%s bad.json", commands[i]);

      assert_contains (run->err, "bad.json: ");
      assert_refused (run, cause);
    }
  assert_holds ("bad.json", contents);
  g_assert_false (g_file_test ("out", G_FILE_TEST_EXISTS));
}

static void
assert_edit_unreadable (const char *army, const char *old, const char *new, const char *cause)
{
  g_autoptr (GString) text = g_string_new (army);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  assert_unreadable (text->str, cause);
}

static void
test_bad_files (void)
{
  g_autoptr (CliRun) good = cli_run ("new saka --buy 1=1 -o -");
  g_autofree char *truncated = g_strndup (good->out, good->out_length / 2);
  g_autofree char *huge = g_strnfill (MUSTER_MAX_FILE_SIZE + 1, ' ');
  g_autofree char *brackets = g_strnfill (100000, '[');

  assert_unreadable ("", "empty");
  assert_unreadable ("\x89PNG\r\n\x1a\n", "not text");
  assert_unreadable (truncated, "ends too soon");
  assert_unreadable (huge, "larger than 4 MB");
  assert_edit_unreadable (good->out, "75", brackets, "deeper than 64");
  assert_edit_unreadable (good->out, "75", "\"many\"", "budget");
  assert_edit_unreadable (good->out, "\"version\": 1", "\"version\": 2", "newer");
  assert_edit_unreadable (good->out, "\"b1\": 1", "\"b1\": -1", "purchases.b1");
  assert_edit_unreadable (good->out, "\"b1\": 1", "\"b1\": 18446744073709551617", "too large");
}

static void
test_others_are_still_checked (void)
{
  g_autoptr (CliRun) run = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;

  cli_write_file ("b.json", "{");
  cli_do ("new saka -o a.json");
  cli_do ("new saka -o c.json --buy 1=99");
  run = cli_run ("check --json a.json b.json c.json");
  verdicts = cli_parse_verdicts (run);

  g_assert_cmpint (run->status, ==, 2);
  assert_contains (run->err, "b.json: Line 1, column 2");
  g_assert_cmpuint (verdicts->len, ==, 2);
  g_assert_cmpstr (json_object_get_string_member (verdicts->pdata[1], "file"), ==, "c.json");
}

static void
test_input_is_not_overwritten (void)
{
  g_autofree char *before = NULL;

  cli_do ("new saka -o army.json --buy 1=1");
  before = cli_read_file ("army.json");

  assert_refused (cli_run ("export army.json --format pdf -o ./army.json"), "This is the input");
  assert_refused (cli_run ("new army.json -o army.json"), "This is the input");
  assert_refused (cli_run_shell ("ln -s army.json link && "
                                 "\"$MUSTER\" export army.json --format text -o link"),
                  "link: This is the input");

  /* An army's file stands for its list too. */
  cli_do ("new saka -o other.json");
  cli_do ("export other.json -o entry.txt");
  assert_refused (cli_run ("upgrade other.json army.json -o army.json"), "This is the input");
  assert_refused (cli_run ("new entry.txt --list army.json -o army.json"), "This is the input");
  assert_refused (cli_run ("event new --allow army.json -o army.json"), "This is the input");
  assert_refused (cli_run ("event new --bar army.json -o army.json"), "This is the input");
  assert_holds ("army.json", before);

  cli_copy_sample ("scenario-v1.json");
  assert_refused (cli_run ("suggest scenario-v1.json --fix -o scenario-v1.json"),
                  "This is the input");
}

static void
test_list_is_not_taken (void)
{
  g_autoptr (CliRun) run = NULL;

  cli_do ("new saka -o army.json");
  cli_do ("export army.json -o army.code");
  run = cli_run ("check army.json army.code --list medes");
  assert_contains (run->err, "army.json: --list is only for rows of text");
  assert_contains (run->err, "army.code: --list is only for rows of text");
}

static void
test_failed_writes (void)
{
  static const char *const commands[] = {
    "lists",         "new --help",   "check army.json",
    "new saka -o -", "rules armati", "export army.json --format pdf -o -",
  };
  g_autofree char *before = NULL;

  cli_do ("new saka -o army.json");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *script = g_strdup_printf ("ulimit -f 0; \"$MUSTER\" %s >out", commands[i]);

      assert_refused (cli_run_shell (script), "Standard output: File too large");
    }

  before = cli_read_file ("army.json");
  assert_refused (cli_run_shell ("ulimit -f 1; \"$MUSTER\" new medes -o army.json"),
                  "army.json: File too large");
  assert_holds ("army.json", before);
  assert_refused (cli_run ("export army.json --format pdf -o ."), ".: Is a directory");
}

static void
test_unreadable_player (void)
{
  g_autofree char *path = muster_file_build_data_path ("player.json");
  g_autoptr (CliRun) run = NULL;

  cli_write_file (path, "{\"format\":");
  run = cli_run ("new saka -o -");

  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->err, "Warning");
  assert_contains (run->err, "player.json");
  assert_contains (run->out, "\"budget\": 75");
  assert_holds (path, "{\"format\":");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli/errors/bad-usage", test_bad_usage, NULL);
  cli_add_test ("/cli/errors/bad-purchases", test_bad_purchases, NULL);
  cli_add_test ("/cli/errors/long-name", test_long_name, NULL);
  cli_add_test ("/cli/errors/bad-files", test_bad_files, NULL);
  cli_add_test ("/cli/errors/others-are-still-checked", test_others_are_still_checked, NULL);
  cli_add_test ("/cli/errors/input-is-not-overwritten", test_input_is_not_overwritten, NULL);
  cli_add_test ("/cli/errors/list-is-not-taken", test_list_is_not_taken, NULL);
  cli_add_test ("/cli/errors/failed-writes", test_failed_writes, NULL);
  cli_add_test ("/cli/errors/unreadable-player", test_unreadable_player, NULL);

  return g_test_run ();
}
