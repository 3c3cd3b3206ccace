/* Each way to write a Basic Impetus row, title and option, and what is said of a wrong one. */

#include "core/muster-error.h"
#include "games/impetus/muster-impetus.h"
#include "text-support.h"

#define TITLE "Fen Folk\n"
#define ROWS "2 CP(*) 8 6 4 3 Thanes\n3 S 8 2 0 1 sling\n"

static void
assert_shows (const char *text, const char *wanted)
{
  g_autoptr (MusterReading) reading = text_read (text);
  g_autofree char *shown = text_format (reading);

  g_assert_true (reading->game == &muster_impetus);
  g_assert_null (muster_reading_find_fatal (reading));
  if (strstr (shown, wanted) == NULL)
    g_error ("%s\nreads as\n%s\nand not as\n%s", text, shown, wanted);
}

static void
test_styles (void)
{
  static const char *const styles[] = {
    ROWS,
    "2x CP(*), M:8, VBU:6, I:4, VD:3, Thanes\n3x S, M:8, VBU: 2, I:0, VD:1, Sling\n",
    "2 x cp (*) 8 6 4 3 Thanes\r\n3X s  8  2  0  1  SLING\r\n",
    "> 2\u00a0CP* 8U 6 +4 3 Thanes\n> 3 S 8U 2 - 1 sling\n",
    "2\tCP(*)\t8\t6\t4\t3\tThanes\n3\tS\t8\t2\t0\t1\tsling\n",
    "Nr,Type,M,VBU,I,VD,Notes\n2,CP(*),8,6,4,3,Thanes\n3,S,8,2,0,1,\"sling\"\n",
    "Name;Type;Qty;General;VD;VBU;I;Move;Weapon\nThanes;CP;2;yes;3;6;4;8;\n;S;3;no;1;2;0;8;sling\n",
    ("| Nr | Type | M | VBU | I | VD | Notes |\n|---|---|---|---|---|---|---|\n"
     "| 2 | CP(*) | 8 | 6 | 4 | 3 | Thanes |\n| 3 | S | 8 | 2 | 0 | 1 | sling |\n"),
    "Nr\nType\nM\nVBU\nI\nVD\nNotes\n2\nCP(*)\n8\n6\n4\n3\nThanes\n3\nS\n8\n2\n0\n1\nsling\n",
    "- 2 Thanes CP(*) 8 6 4 3\n- 3 Skirmishers 8 2 0 1 sling\n",
    "2 CP(*) Thanes M8 VBU6 I4 VD3\n3 S VBU=2 VD=1 I=0 M=8 sling\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *text = g_strconcat (TITLE, styles[i], NULL);

      assert_shows (text, TITLE ROWS "Sums: 5 units, VDT 9, breaks at 5\nEdition");
    }
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "FEN FOLK 600-700 AD (VDT=9/5)\n" ROWS, "Fen Folk, 600-700 AD (VDT=9/5)\n" },
    { "Fen Folk VDT: 9\n" ROWS, "Fen Folk (VDT=9)\n" },
    { TITLE ROWS "Total VD 9 (5)\n", "Fen Folk (VDT=9/5)\n" },
    { "Fen Folk (VDT=9/5 before options)\n" ROWS, "Fen Folk (VDT=9/5)\n" },
    { "Fen Folk (VDT=10/5)\n" ROWS, "VDT 9 (printed as 10)" },
    { "1066 Host\n" ROWS, "\"1066 Host\"\n" },
    { "1 T 5 4 1 2 comp. bow b - Boys", "2 Boys - composite bow B\n" },
    { "1 S 8 2 0 1 sling, crossbow B or javelin", "1 sling or crossbow B or javelin\n" },
    { "1 T 5 3 0 2 crossbow and pavese", "2 crossbow - pavise\n" },
    { "2x FL, M:8, VBU:4, I:4, VD:1, Javelin, Impetuous", "1 javelin - impetuous\n" },
    { "1 FL 8 4 1 2 \"Javelin men\" - weapon: Clubs", "2 Javelin men - weapon: Clubs\n" },
    { "6 FP(*) 5 4 1 2/3(*) pikes", "2/3(*) pikes\nSums: 6 units, VDT 13" },
    { ROWS "special: shieldwall for CP", "Thanes - shieldwall\n3 S 8 2 0 1 sling\n" },
    { ROWS "option: 2 S out, in: 1 T 6 4 0 1 Boys", "\"Boys\": 2 S out, in: 1 T 6 4 0 1 Boys\n" },
    { ROWS "You can replace 2 S with:\n1 T 6 4 0 1 Boys", "2 S out, in: 1 T 6 4 0 1 Boys\n" },
    { ROWS "option: two S out, another Thanes in", "2 S out, in: 1 CP\n" },
    { ROWS "option: 1 S out, one CP goes to VBU 7",
      "1 S + 1 CP out, in: 1 CP(*) 8 7 4 3 Thanes\n" },
    { ROWS "option: 1 S or 1 CP out, in: 1 W 5 5 0 4", "for 1 CP Thanes\": 1 CP out, in: 1 W" },
    { ROWS "option: 1 FL out, in: 1 T 6 4 0 1", "by hand with \"Option 1\": 1 FL out" },
    { "Basic Impetus 2.0\n" TITLE "Nr Type VBU I VD\n2 CP2 6 4 3\n", "2 CP2 0 6 4 3\n" },
    { ROWS "Variant of row 1 \"Up\": CP2 8 7 4 3", "\"Up\": CP2 8 7 4 3\n" },
    { "2 CP2 8 6 4 3\nVariant of row 1 \"Down\": CP 8 5 4 3", "\"Down\": CP 8 5 4 3\n" },
    { "Fen Folk (BI2)\n2 KN 8 6 4 B 3 27 Thanes", "Edition: Basic Impetus 2.0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_shows (cases[i][0], cases[i][1]);
}

static void
test_doubts (void)
{
  static const struct
  {
    const char *line;
    const char *id;
    MusterDoubtLevel level;
  } cases[] = {
    { "2 FP 5 4 1", "row", MUSTER_DOUBT_FATAL },
    { "2 FP 5 x 1 2", "row", MUSTER_DOUBT_FATAL },
    { "2x FP, M:5, VBU:4, I:1", "row", MUSTER_DOUBT_FATAL },
    { "2x FP, VBU:4, I:1, VD:2", "lacks-figure", MUSTER_DOUBT_FATAL },
    { "2 FP 5 0 1 2", "figure", MUSTER_DOUBT_FATAL },
    { "1000 FP 5 4 1 2", "figure", MUSTER_DOUBT_FATAL },
    { "2 XY 5 4 1 2", "type", MUSTER_DOUBT_WARNING },
    { "2 FP 5 4 1 2 17", "left-out", MUSTER_DOUBT_WARNING },
    { "FP 5 4 1 2", "count", MUSTER_DOUBT_GUESS },
    { "VDT=10", "vdt", MUSTER_DOUBT_WARNING },
    { "VDT=9/4", "break-point", MUSTER_DOUBT_WARNING },
    { "# sums: 6 units, VD 10", "sums", MUSTER_DOUBT_WARNING },
    { "option: 4 S out, in: 1 T 6 4 0 1", "option", MUSTER_DOUBT_WARNING },
    { "option: 1 S out, in: T 6 4 0 1", "option-open", MUSTER_DOUBT_GUESS },
    { "special: shieldwall for Huscarls", "special", MUSTER_DOUBT_WARNING },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (TITLE ROWS, cases[i].line, NULL);
      g_autoptr (MusterReading) reading = text_read (text);
      const MusterDoubt *doubt = text_find_doubt (reading, cases[i].id);

      if (doubt == NULL)
        g_error ("No doubt “%s” on “%s”", cases[i].id, cases[i].line);
      g_assert_cmpuint (doubt->line, ==, 3);
      g_assert_cmpint (doubt->level, ==, cases[i].level);
    }
}

static void
test_answer (void)
{
  const char *text = TITLE "2x FP, VBU:4, I:1, VD:2\n";
  g_autoptr (MusterReading) first = text_read (text);
  g_autoptr (MusterReading) second =
      text_read_with (text, &muster_reading_find_fatal (first)->answer);

  g_assert_null (muster_reading_find_fatal (second));
  g_assert_cmpstr (text_get_list (second)->edition->id, ==, "2-0");
}

static void
test_several (void)
{
  g_autoptr (MusterReading) reading = text_read (
      "# source: One\n" TITLE ROWS "# source: Two\nHill Folk (VDT=9)\n" ROWS "\nSea Folk\n" ROWS);

  g_assert_cmpuint (reading->parts->len, ==, 3);
  g_assert_cmpstr (muster_reading_get_part (reading, 1)->list->source_name, ==, "Two");
  g_assert_cmpstr (muster_reading_get_part (reading, 2)->list->name, ==, "Sea Folk");
}

static void
test_typed_row (void)
{
  static const char *const wrong[] = { "", "CP 8 6 4 3", "3 CP 8 6 4", "3 XY 8 6 4 3",
                                       "3 S 8 2 0 1 sling or javelin" };
  g_autoptr (MusterReading) reading = text_read (TITLE ROWS);
  const MusterList *list = text_get_list (reading);
  MusterPatch row;

  g_assert_true (
      muster_impetus.read_row (list, muster_impetus.row_example, reading->strings, &row, NULL));
  g_assert_true (row.values.stats[MUSTER_IMPETUS_LEADS]);
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (muster_impetus.read_row (list, wrong[i], reading->strings, &row, &error));
      g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/text/impetus/styles", test_styles);
  g_test_add_func ("/text/impetus/spellings", test_spellings);
  g_test_add_func ("/text/impetus/doubts", test_doubts);
  g_test_add_func ("/text/impetus/answer", test_answer);
  g_test_add_func ("/text/impetus/several", test_several);
  g_test_add_func ("/text/impetus/typed-row", test_typed_row);

  return g_test_run ();
}
