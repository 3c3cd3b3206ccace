/* muster-cli export, as the real program. */

#include "cli-support.h"

#include <glib/gstdio.h>

static void
assert_prints (const char *script, const char *part)
{
  g_autoptr (CliRun) run = cli_run_shell (script);

  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, part);
}

static void
assert_refused (const char *arguments, const char *cause)
{
  g_autoptr (CliRun) run = cli_run ("export %s", arguments);

  g_assert_cmpint (run->status, ==, 2);
  assert_contains (run->err, cause);
  g_assert_cmpuint (run->out_length, ==, 0);
  g_assert_false (g_file_test ("out", G_FILE_TEST_EXISTS));
}

static void
test_formats (void)
{
  static const char *const formats[][3] = {
    { "text", "txt", "Saka\n====" },
    { "markdown", "md", "# Saka" },
    { "html", "HTML", "<!DOCTYPE html>" },
    { "csv", "csv", "Points,Value\r\n" },
    { "png", "png", "PNG" },
    { "code", "code", "muster1-" },
  };

  cli_do ("new saka --buy 1=1 -o a.json");
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "\"$MUSTER\" export a.json -o a.%s && \"$MUSTER\" export a.json --format %s -o - >b && "
          "cmp a.%s b && cat b",
          formats[i][1], formats[i][0], formats[i][1]);

      assert_prints (script, formats[i][2]);
    }

  cli_do ("export a.json --format markdown -o named.pdf");
  assert_prints ("cat named.pdf", "# Saka");
}

static void
test_kinds (void)
{
  static const char *const kinds[][2] = {
    { "match", "match-sheet" },  { "reference", "quick-reference" }, { "cards", "unit-cards" },
    { "labels", "base-labels" }, { "opponent", "Opponents-Copy" },   { "blank", "blank-list" },
  };

  cli_do ("new saka --buy 1=1 -o a.json");
  cli_do ("new medes -o b.json");
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("for k in %s %s tournament; do "
                           "\"$MUSTER\" export a.json --sheet $k -o $k.pdf && pdftotext $k.pdf; "
                           "done; cmp %s.txt %s.txt && ! cmp %s.txt tournament.txt",
                           kinds[i][0], kinds[i][1], kinds[i][0], kinds[i][1], kinds[i][0]);

      assert_prints (script, "differ");
    }

  cli_do ("export a.json --sheet match --opponent b.json -o match.pdf");
  assert_prints ("pdftotext match.pdf -", "Medes");
  assert_prints ("\"$MUSTER\" export a.json --sheet reference --scale intro-cm --format text -o -",
                 "centimetres");
}

static void
test_several (void)
{
  g_autoptr (CliRun) run = NULL;

  g_mkdir ("entries", 0700);
  cli_do ("new saka -o entries/1.json");
  cli_do ("new medes -o entries/2.json");
  cli_do ("new aztecs -o late.json");
  cli_write_file ("entries/README.txt", "Send entries by Friday.\n");

  run = cli_run ("export entries late.json -o all.pdf");
  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->err, "README.txt: Passed over");
  assert_prints ("pdfinfo all.pdf", "Saka and 2 more armies");
  assert_prints ("pdftotext -f 2 -l 2 all.pdf -", "Medes");
  assert_prints ("pdftotext -f 3 -l 3 all.pdf -", "Aztecs");

  /* What was sent goes in too, with all its armies. */
  g_mkdir ("sent", 0700);
  cli_do ("export entries/1.json entries/2.json -o sent/team.pdf");
  cli_do ("export late.json -o sent/late.code");
  cli_do ("export sent -o again.pdf");
  assert_prints ("pdfinfo again.pdf", "Aztecs and 2 more armies");
  assert_refused ("sent -o sent/team.pdf", "is the input");

  cli_write_file ("entries/3.json", "{");
  assert_refused ("entries --format pdf -o out", "3.json");
}

static void
test_other_games (void)
{
  cli_do ("new saka -o a.json");
  cli_do ("new impetus/french-1150-1330 -o i.json");

  assert_prints ("\"$MUSTER\" export medieval/harim-1164 --sheet hits --format text -o -",
                 "Turks against Crusaders");
  assert_prints ("\"$MUSTER\" export i.json --sheet tournament --format text -o -", "Roster");
  assert_prints ("\"$MUSTER\" export i.json --sheet reference --scale 28mm --format text -o -",
                 "16 cm");

  cli_do ("export i.json a.json harim-1164 -o all.pdf");
  assert_prints ("pdftotext -f 1 -l 1 all.pdf -", "ROSTER");
  assert_prints ("pdftotext -f 2 -l 2 all.pdf -", "TOURNAMENT SHEET");
  assert_prints ("pdftotext -f 3 -l 3 all.pdf -", "SET-UP");
  assert_prints ("\"$MUSTER\" check --json all.pdf | wc -l", "3");
  cli_do ("export a.json i.json --sheet reference --scale optimal-cm -o both.pdf");

  assert_refused ("i.json --sheet opponent --format pdf -o out", "Basic Impetus has no other");
  assert_refused ("harim-1164 --sheet cards --format pdf -o out", "not one of: set-up, hits");
  assert_refused ("harim-1164 --scale 28mm --format pdf -o out", "has only one scale");
  assert_refused ("i.json harim-1164 --sheet cards --format pdf -o out", "which has no sheet");
  assert_refused ("i.json --sheet match --opponent a.json --format pdf -o out", "is for Armati");
}

static void
test_refusals (void)
{
  g_mkdir ("empty", 0700);
  cli_do ("new saka -o a.json");
  cli_do ("new medes -o b.json");

  assert_refused ("a.json b.json --format csv -o out", "Only a PDF can hold several armies");
  assert_refused ("a.json --sheet cards --format png -o out", "only a PDF can hold it");
  assert_refused ("a.json --sheet match --format html -o -", "only a PDF can hold it");
  assert_refused ("a.json --sheet opponent --format code -o out", "gives the whole army");
  assert_refused ("a.json --sheet menu --format pdf -o out", "“menu” is not one of: tournament, ");
  assert_refused ("a.json --scale miles --format pdf -o out", "--scale: “miles” is not one of");
  assert_refused ("a.json --opponent b.json --format pdf -o out", "no place for an opponent");
  assert_refused ("a.json --sheet match --opponent c.json --format pdf -o out", "c.json");
  assert_refused ("a.json --sheet match --opponent b.json --format pdf -o b.json", "is the input");
  assert_refused ("a.json b.json --format pdf -o b.json", "is the input");
  assert_refused ("empty --format pdf -o out", "empty: The folder holds no army");
  assert_refused ("a.json -o out", "--format is needed");
}

static void
test_failed_write (void)
{
  static const char *const formats[] = { "pdf", "text", "markdown", "html", "csv", "png" };

  g_mkdir ("sent", 0700);
  cli_do ("new saka --buy 1=1 -o a.json");
  cli_write_file ("sent/old", "Last week’s");

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      /* The limit is a block, so each file is cut off after its start. */
      g_autofree char *script = g_strdup_printf (
          "ulimit -f 1; for f in old new; do \"$MUSTER\" export a.json --format %s -o sent/$f; "
          "echo $?; done; ls -A sent; cat sent/old",
          formats[i]);
      g_autoptr (CliRun) run = cli_run_shell (script);

      g_assert_cmpstr (run->out, ==, "2\n2\nold\nLast week’s");
      assert_contains (run->err, "sent/old: File too large");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  cli_add_test ("/cli-export/formats", test_formats, NULL);
  cli_add_test ("/cli-export/kinds", test_kinds, NULL);
  cli_add_test ("/cli-export/other-games", test_other_games, NULL);
  cli_add_test ("/cli-export/several", test_several, NULL);
  cli_add_test ("/cli-export/refusals", test_refusals, NULL);
  cli_add_test ("/cli-export/failed-write", test_failed_write, NULL);

  return g_test_run ();
}
