/* Each kind of line, in each of its spellings. */

#include "games/armati/muster-armati.h"
#include "text-support.h"

#define ROWS "2 HC K 5[1]0 +1 Lances\nBonus Units:\n1 FT K 5[1]1 +1 Spears 6\n"

typedef struct
{
  const char *written;
  const char *read; /* as the submission format has it */
} Case;

static void
assert_cases (const char *before, const char *after, const Case *cases)
{
  for (; cases->written != NULL; cases++)
    {
      g_autofree char *text = g_strconcat (before, cases->written, "\n", after, NULL);
      g_autoptr (MusterReading) reading = text_read (text);
      g_autofree char *formatted = text_format (reading);

      assert_contains (formatted, cases->read);
    }
}

static void
test_rows (void)
{
#define NOBLES "\n2-HC (Nobles)+\t5 [1] 0\t+1\tLances (11)\n"
  static const Case cases[] = {
    { "2 HC Nobles K 5[1]0 +1 Lances 11", NOBLES },
    { "2-HC (Nobles)+\t5 [1] 0\t+1\tLances (11)", NOBLES },
    { "2-HC& (Nobles) 5(1)0 1 Lances (11)", NOBLES },
    { "2x hc Nobles (key) FV 5{1}0, Prot +1, Lances - 11 pts", NOBLES },
    { "• 0-2 HC Nobles KU 5/1/0 + 1 Lances @ 11 each", NOBLES },
    { "3) 2 x HC Key Nobles 5-1-0 +1 Lances 11 22", NOBLES },
    { "2 HC (Key) Nobles 5(1)0 +1 Lances 11", NOBLES },
    { "2 Nobles HC X 5[1]0 +1 Lances 11", NOBLES },
    { "2 Heavy cavalry Nobles Y 5[1]0 +1 Lances 11", NOBLES },
    { "HC\tNobles\t2\t5\t1\t0\t1\t11.0\tLances\tyes", NOBLES },
    { "Key|Cost|PROT|Weapon|Name|FV|Qty|Type\nK|11|1|Lances|Nobles|5[1]0|2|HC", NOBLES },
    { "Key,Special,Flank,Front,Cost,Type,No.,Prot\n,1,1,2,2,SI,3,2", "\n3-SI\t2 [1] 1\t+2\t(2)\n" },
    { "２ HC Nobles K ５（１）０ ＋１ Lances １１", NOBLES },
    { "2 HC Nobles K Lances 5[1]0 +1 11", NOBLES },
    { "[b]2 HC[/b] Nobles K +1 5[1]0 Lances 11", NOBLES },
    { "2\nHC\nNobles\nKey\n5[1]0\n1\nLances\n11", NOBLES },
    { "2 Kn (D!) Lords & squires K 6[2]0 +3 Lance 15",
      "\n2-KN (Lords & squires) (d!)+\t6 [2] 0\t+3\t" },
    { "2 KN Counts of May K 6[2]0 +2 Lances 14", "\n2-KN (Counts of May)+\t" },
    { "2-2CH& 4[1]0 +1 Bows (9)", "\n2-2CH+\t4 [1] 0\t+1\tBows (9)\n" },
    { "2 Elephants, African 4[3]1 +1 Various 10", "\n2-EL (African)\t" },
    { "2 LB 4[1]1 +1 LB 7", "\n2-LB\t4 [1] 1\t+1\tLB (7)\n" },
    { "1 P/S 6[2]1 -1 2H swords 9", "\t-1\t2H swords (9)\n" },
    { "3 Levy Levy 3(0)0 0 2-handed clubs 4",
      "\n3-Levy (Levy)\t3 [0] 0\t+0\t2-handed clubs (4)\n" },
    { "1 HC Rōnin (may dismount) 4[0]0 +1 Lances 10", "\n1-HC (Rōnin (may dismount))\t" },
    { NULL },
  };

  assert_cases (TEXT_HEADER ROWS, "", cases);
}

static void
test_headers (void)
{
#define RATINGS "—CR: H:4; L:3; BP:2; Init:5\n2-HC"
  static const Case cases[] = {
    { "Kings—CR: H:4; L:3; BP:2; Init:5", "Kings" RATINGS },
    { "Kings\nCR H4 L3 Bp 2 Init 5", "Kings" RATINGS },
    { "CR 4H/3L, Break point 2, Initiative 5\nKings", "Kings" RATINGS },
    { "Army: Kings\nCR:\nH:\n4\nL: 3\nBP: 2\nInit: 5*", "Kings" RATINGS },
    { "Name\tKings\nH\tL\tBP\tInit\n4\t3\t2\t5", "Kings" RATINGS },
    { "Era: age of chivalry   Army: Kings 1204 to 1291 CR: H: 4 L: 3   BP: 2 Init: 5",
      "Period: Age of Chivalry\nKings, 1204-1291 AD" RATINGS },
    { "Kings (300 - 190 B.C.)*\nAntiquity (2)\nH:4 L:3 BP:2 Init:5",
      "Period: Antiquity\nKings, 300-190 BC" RATINGS },
    { "Kings\n27BC -117AD\nH:4 L:3 BP:2 Init:5", "Kings, 27 BC-117 AD" RATINGS },
    { "Città Libertà CR: H:4 L:3 BP:2 Init:5", "Città Libertà" RATINGS },
    { "Kings at Bay 1260 CR: H:4 L:3 BP:2 Init:5", "Kings at Bay, 1260 AD" RATINGS },
    { "Kings (2nd War)\nBook: The rules, p. 12\nH:4 L:3 BP:2 Init:5",
      "\nSource: The rules, page 12\n" },
    { "Advanced Armati lists\n\nKings\nH:4 L:3 BP:2 Init:5", "\nEdition: Advanced Armati\n" },
    { NULL },
  };

  assert_cases ("", ROWS, cases);
}

static void
test_terrain (void)
{
#define USUAL "\nCore Terrain: 1GR  Bonus Terrain (3 Max): 2GR; 1W\n"
  static const Case cases[] = {
    { "Core Terrain: 1GR  Bonus Terrain (3 Max): 2GR; 1W", USUAL },
    { "Terrain:\nCore: 1 - GR\n\nBonus: (Max: 3 ) 2-GR ; 1-WD", USUAL },
    { "Core: GR\nBonus: 3 Max.:2 GR, 1 W", USUAL },
    { "Core:\n1 GR\nBonus:\n(Max: 3)\n2 GR\n1 W\nCore:\n55\nBonus:\n6", USUAL },
    { "Terrain: core 1 gentle rise; bonus (max 3) gentle rises 2, woods 1", USUAL },
    { "Terrain: 3 selections: 2 GR, 1 W", "Bonus Terrain (3 Max): 2GR; 1W\n" },
    { "Core: 1 GR or SH\nBonus: none", "\nCore Terrain: 1GR or SH  Bonus Terrain: none\n" },
    { "Bonus: (2 Max) 2 SH (the south)",
      "\nCore Terrain: not known  Bonus Terrain (2 Max): 2SH (the south)\n" },
    { "Bonus: (3 Max) 1W or RG, 1RG",
      ": 1W; 2RG\nThe army may buy at most 2 pieces of W/RG in all.\n" },
    { "Bonus: (3 Max) 2GR; 1", "(3 Max): 2GR; SH; RG; W\n" },
    { NULL },
  };

  assert_cases (TEXT_HEADER ROWS, "", cases);
}

/* None of these is a row, a header or an entry's veteran, whatever it looks like. */
static void
test_notes (void)
{
  static const Case cases[] = {
    { "HC dismount as key FT 5(1)1, Prot +1.", "\nHC dismount as key FT 5(1)1, Prot +1.\n" },
    { "2 HC can be upgraded to 5[1]0 +2 Lances (12)",
      "\n2 HC can be upgraded to 5[1]0 +2 Lances (12)\n" },
    { "The early army is H:2 L:6 BP:2.", "\nThe early army is H:2 L:6 BP:2.\n" },
    { "Veterans are barred.", "\nVeterans are barred.\n" },
    { "1 LC Scouts** 2[0]0 +1 Javelins 7\n** No shooting.", "\nLC Scouts: No shooting.\n" },
    { "This note is long enough for a mail program to break it in\ntwo places.",
      "break it in two places.\n" },
    { "Only one of these:\n1 LC 2[0]0 +1 Javelins 7", "\nOnly one of these\n" },
    { NULL },
  };

  assert_cases (TEXT_HEADER ROWS, "", cases);
}

static void
test_cells (void)
{
  g_autofree char *text = text_load ("cells.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  g_autofree char *formatted = text_format (reading);

  g_assert_cmpstr (formatted, ==,
                   "Period: Age of Empires\n"
                   "Marsh Folk—CR: H:2; L:4; BP:3; Init:4\n"
                   "2-WB (Chiefs)+\t5 [1] 3\t+1\tVarious\n"
                   "3-SI (Fowlers)\t3 [1] 2\t+2\tslings\n"
                   "Bonus Units:\n"
                   "2-2CH+\t4 [1] 0\t+1\tVarious (4)\n"
                   "4-LI (Waders)\t3 [1] 2\t+1\tJavelins (2)\n"
                   "Bonus Terrain (3 Max): 1GR; 2W; 2RG\n"
                   "The army may buy at most 2 pieces of W/RG in all.\n"
                   "Edition: Advanced Armati\n");
}

static void
test_spreadsheet (void)
{
  g_autofree char *text = text_load ("sheet.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  g_autofree char *formatted = text_format (reading);

  assert_contains (formatted, "Plain Folk—CR: H:4; L:2; BP:2; Init:5\n"
                              "2-HC (Nobles; \"rich\")+\t5 [1] 0\t+1\tLances\n"
                              "Bonus Units:\n4-SI\t2 [1] 1\t+2\tBows (2)\n");
}

static void
test_details (void)
{
  g_autofree char *text = text_load ("submission.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  g_autofree char *formatted = text_format (reading);
  const MusterList *list = text_get_list (reading);

  g_assert_cmpstr (formatted, ==, text);
  g_assert_cmpint (muster_list_find_slot (list, "c1")->profile.stats[MUSTER_ARMATI_BP], ==, 6);
  g_assert_cmpint (muster_list_find_slot (list, "b1/v1")->profile.cost, ==, 8);
}

static void
test_entry (void)
{
  g_autofree char *text = text_load ("entry.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  const MusterPart *part = muster_reading_get_part (reading, 0);
  const struct
  {
    const char *id;
    int purchase;
    int points;
  } bought[] = {
    { "b1", 4, 24 },
    { "b2", 2, 4 },
    { "GR", 2, 2 },
    { "extra-light-division", 1, 3 },
    { "veteran", MUSTER_PICK_FIRST_SLOT, 1 },
  };

  g_assert_cmpint (part->kind, ==, MUSTER_PART_ENTRY);
  g_assert_cmpint (part->total, ==, 34);
  g_assert_cmpstr (part->club, ==, "Tuesday Night");
  g_assert_cmpstr (part->list->core_terrain->id, ==, "SH");
  g_assert_cmpint (muster_list_find_slot (part->list, "b1")->profile.cost, ==, 6);
  g_assert_true (muster_list_find_slot (part->list, "b1")->profile.stats[MUSTER_ARMATI_KEY]);
  for (guint i = 0; i < G_N_ELEMENTS (bought); i++)
    {
      guint slot = muster_list_find_slot (part->list, bought[i].id)->index;

      g_assert_cmpint (part->purchases[slot], ==, bought[i].purchase);
      g_assert_cmpint (part->points[slot], ==, bought[i].points);
    }
}

static void
test_forces (void)
{
  g_autofree char *text = text_load ("scenario.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  g_autofree char *raiders = text_format (reading);
  const MusterPart *second = muster_reading_get_part (reading, 1);

  g_assert_cmpuint (reading->parts->len, ==, 2);
  assert_contains (raiders, "\n3-FT (Levy spearmen)\t");
  assert_contains (raiders, "\n2-HC (Heavy cavalry)\t");
  g_assert_cmpint (second->kind, ==, MUSTER_PART_FORCE);
  g_assert_cmpstr (second->list->name, ==, "Defenders");
  g_assert_cmpuint (second->n_core_rows, ==, 2);
  g_assert_cmpint (second->list->ratings[MUSTER_ARMATI_BREAK_POINT], ==, 5);
}

static void
test_typed_row (void)
{
  g_autofree char *text = text_load ("submission.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (64);
  const MusterList *list = text_get_list (reading);
  const Case faults[] = {
    { "2 HC Nobles", "needs an FV" },
    { "HC 5[1]0 +1", "number of units" },
    { "2 XYZ 5[1]0 +1", "no troop type “XYZ”" },
    { "2 HC 5[1]0 Lances 11", "needs a PROT" },
  };
  MusterPatch row;

  g_assert_true (
      list->game->read_row (list, "3 ram Spares, old k 6[2]1 2 Poles", strings, &row, NULL));
  g_assert_cmpstr (row.values.type->name, ==, "Ram crew");
  g_assert_cmpstr (row.values.name, ==, "Spares, old");
  g_assert_false (row.parts & MUSTER_PATCH_COST);

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (list->game->read_row (list, faults[i].written, strings, &row, &error));
      assert_contains (error->message, faults[i].read);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/rows", test_rows);
  g_test_add_func ("/text/headers", test_headers);
  g_test_add_func ("/text/terrain", test_terrain);
  g_test_add_func ("/text/notes", test_notes);
  g_test_add_func ("/text/cells", test_cells);
  g_test_add_func ("/text/spreadsheet", test_spreadsheet);
  g_test_add_func ("/text/details", test_details);
  g_test_add_func ("/text/entry", test_entry);
  g_test_add_func ("/text/forces", test_forces);
  g_test_add_func ("/text/typed-row", test_typed_row);

  return g_test_run ();
}
