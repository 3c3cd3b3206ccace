/* Packs, lists that are imported again, and upgrades, through the real program. */

#include "cli-support.h"

#define LIST_ID "user/6f1c1f0e-52a4-4c4e-9d0b-3f6f0a7d1c11"
#define HEADING                                                                                    \
  "Hill Kingdom - CR: H:4; L:2; BP:2; Init:5\n"                                                    \
  "Core Units\n"                                                                                   \
  "2 HC Key Nobles 5(1)0 +1 Lances\n"                                                              \
  "4 FT Key Spearmen 6(1)1 +1 Spears\n"                                                            \
  "Bonus Units\n"
#define NOBLES "4 HC Key Nobles 5(1)0 +1 Lances 11\n"
#define SCOUTS "2 LC Scouts 2(0)0 +1 Javelins 7\n"
#define ARCHERS "6 SI Archers 2(1)1 +2 Bows 2\n"

/* @words are in what it printed, to either stream. */
static void
expect (const char *arguments, int status, const char *words)
{
  g_autoptr (CliRun) run = cli_run ("%s", arguments);
  g_autofree char *printed = g_strconcat (run->out, run->err, NULL);

  assert_contains (printed, words);
  g_assert_cmpint (run->status, ==, status);
}

static void
add_pack (void)
{
  cli_copy_sample ("pack-v1.json");
  expect ("pack show pack-v1.json", 0, "terrain-cost  Cost of a terrain piece: 1 → 2");
  expect ("show " LIST_ID, 2, LIST_ID);
  expect ("pack add pack-v1.json", 0, "Added 1 list and 2 rule values");
}

static void
test_pack (void)
{
  add_pack ();
  expect ("pack add pack-v1.json", 0, "Nothing to add");
  expect ("pack new -o mine.json", 2, "--title");
  expect ("pack new armati/saka -o mine.json --title Club --checked-by Me", 2,
          "not one of your own");
  cli_do ("pack new -o mine.json --title Club --checked-by Me");
  expect ("pack show mine.json", 0, "same    " LIST_ID);

  cli_write_file ("list.txt", HEADING NOBLES SCOUTS "8 SI Archers 2(1)1 +2 Bows 2\n");
  expect ("import list.txt --replace " LIST_ID, 0, "Proofread by: A. Player → none");
  expect ("pack add pack-v1.json", 1, "Maximum: 8 → 6");
  expect ("pack add pack-v1.json --skip " LIST_ID, 0, "Nothing to add");
  expect ("pack add pack-v1.json --keep-mine", 0, "Added 1 list");
  expect ("lists", 0, "Hill Kingdom (Goths & <Huns>)");
  expect ("pack add pack-v1.json --replace", 0, "Maximum: 8 → 6");
  expect ("pack show pack-v1.json", 0, "same    " LIST_ID);
}

static void
test_rows_keep_their_ids (void)
{
  g_autoptr (JsonObject) verdict = NULL;
  g_autofree char *army = NULL;

  add_pack ();
  cli_do ("new " LIST_ID " -o army.json --buy 2=1 --buy 3=4");
  cli_write_file ("list.txt",
                  HEADING "2 EL Key Elephants 5(3)2 +1 Various 12\n" ARCHERS NOBLES SCOUTS
                          "Notes:\nBOTH SCOUTS, OR NONE\n");
  expect ("import list.txt --replace " LIST_ID, 0, "EL Elephants (bonus 1) — Added");
  expect ("upgrade army.json -o army.json", 0, "15 of 75 points → Illegal, 15 of 75 points");

  army = cli_read_file ("army.json");
  assert_contains (army, "\"b3\": 4");
  g_assert_null (strstr (army, "by-hand"));
  verdict = cli_check ("army.json");
  g_assert_true (cli_has_finding (verdict, "scouts"));

  cli_write_file ("list.txt",
                  HEADING NOBLES SCOUTS ARCHERS "Notes:\nNobles must outnumber scouts.\n");
  expect ("import list.txt --replace " LIST_ID, 0,
          "Restriction “Nobles must outnumber scouts.” — Added");

  cli_write_file ("list.txt", HEADING NOBLES SCOUTS "2 LC Nomads** 1(0)0 +1 Bows 6\n" ARCHERS
                                                    "** Both scouts or none.\n");
  expect ("import list.txt --replace " LIST_ID, 0, "Both scouts or none.” — Added");
}

static void
test_doubts_are_refused (void)
{
  g_autofree char *army = NULL;

  add_pack ();
  cli_do ("new " LIST_ID " -o army.json --buy 2=2");
  cli_write_file ("list.txt", HEADING NOBLES "2 LC Nomads 1(0)0 +1 Bows 6\n" ARCHERS);
  expect ("import list.txt --replace " LIST_ID, 1, "--row b2=b2");
  expect ("import list.txt --row b2=c1 --replace " LIST_ID, 2, "--row b2=c1");
  expect ("upgrade army.json", 0, "is the same");
  expect ("import list.txt --row b2=remove --replace " LIST_ID, 0,
          "Removed with its rows: Both scouts or none.");

  expect ("upgrade army.json -o out.json", 1, "2 × LC Scouts (bonus 2) is in doubt");
  g_assert_false (g_file_test ("out.json", G_FILE_TEST_EXISTS));
  expect ("upgrade army.json -o out.json --move b2=c1", 2, "--move b2=c1");
  expect ("upgrade army.json -o out.json --move b2=b1", 0, "22 of 75 points");
  expect ("upgrade army.json -o out.json --let-go", 0, "Let go");
  army = cli_read_file ("out.json");
  assert_contains (army, "• 2 × LC Scouts (bonus 2)");
}

static void
test_terrain_is_not_forgotten (void)
{
  g_autoptr (CliRun) run = NULL;
  g_autofree char *bare = NULL;
  g_autofree char *whole = NULL;

  cli_write_file ("bare.txt", HEADING NOBLES SCOUTS ARCHERS);
  cli_write_file ("whole.txt", HEADING NOBLES SCOUTS ARCHERS
                  "Core terrain: 1 GR\nBonus terrain (max 2): 2 GR; 1 W\n");
  run = cli_run ("import bare.txt");
  bare = g_strconcat ("import bare.txt --replace ", g_strchomp (run->out), NULL);
  whole = g_strconcat ("import whole.txt --replace ", run->out, NULL);
  expect (whole, 0, "Core terrain — Removed");

  cli_run_free (run);
  run = cli_run ("%s", bare);
  g_assert_cmpint (run->status, ==, 0);
  g_assert_null (strstr (run->err, " — "));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  cli_add_test ("/cli-upgrade/pack", test_pack, NULL);
  cli_add_test ("/cli-upgrade/rows-keep-their-ids", test_rows_keep_their_ids, NULL);
  cli_add_test ("/cli-upgrade/doubts-are-refused", test_doubts_are_refused, NULL);
  cli_add_test ("/cli-upgrade/terrain-is-not-forgotten", test_terrain_is_not_forgotten, NULL);

  return g_test_run ();
}
