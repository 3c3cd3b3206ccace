/* Every format, read back as another program would read it, against the army itself. */

#include "format-readers.h"
#include "pdf-support.h"
#include "support.h"

#include "core/muster-text.h"
#include "print/muster-csv-writer.h"
#include "print/muster-html-writer.h"
#include "print/muster-markdown-writer.h"
#include "print/muster-png-writer.h"
#include "share/muster-printout.h"
#include "storage/muster-catalogue.h"

#define LOMBARDS "armati/lombard-later-712-774"

static const MusterFormatId marked_formats[] = {
  MUSTER_FORMAT_MARKDOWN,
  MUSTER_FORMAT_HTML,
  MUSTER_FORMAT_CSV,
};

static const char *const hostile_texts[] = {
  "<script>alert(1)</script>",
  "</title></style><img src=x onerror=alert(1)>",
  "a | b \\| c \\",
  "*one* **two** _three_ `four` ~~five~~",
  "[link](x) ![1](x) [1]: x &amp; &#60; R & D",
  "# Title #",
  "- item",
  "1. item",
  "> quote",
  "=cmd|' /C calc'!A0",
  "+1+1",
  "-2+3",
  "@SUM(A1)",
  "\t=1",
  "\r=1",
  "“Curly”, \"straight\"; 'single'",
  "one\ntwo\r\n\n# three",
  "100%s %n",
  "Ἀθῆναι Русь Łódź 唐",
};

static GBytes *
write_army (MusterArmyData *army, const MusterSheetKind *kind, MusterFormatId format)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, army->rules);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  GBytes *contents;

  g_ptr_array_add (armies, verdict);
  contents = muster_printout_write (&(MusterPrintout){ armies, NULL, kind, format }, &error);
  g_assert_no_error (error);

  return contents;
}

/* Has some of all that can be bought, each in another number. */
static MusterArmyData *
new_full_army (const MusterList *list)
{
  MusterArmyData *army = test_new_army (list->id, "");

  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_BONUS ||
        muster_list_get_slot (list, i)->kind == MUSTER_SLOT_TERRAIN)
      army->purchases[i] = 1 + (int) i % 3;

  return army;
}

static gboolean
is_purchase (const MusterRoster *roster, guint slot)
{
  MusterSlotKind kind = muster_list_get_slot (roster->list, slot)->kind;

  return roster->lines[slot].count > 0 &&
         (kind == MUSTER_SLOT_BONUS || kind == MUSTER_SLOT_TERRAIN);
}

/* Takes the row of a purchase out of @lines, so that no row stands for two. */
static void
take_row (GPtrArray *lines, const MusterRoster *roster, guint slot)
{
  const MusterLine *line = &roster->lines[slot];
  g_autofree char *name = muster_roster_dup_name (roster, slot);
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *pattern =
      g_strdup_printf ("^(Bonus\t)?%d\t.*%s.*\t%d\t%d(\t[^\t]*)?$", line->count, escaped,
                       line->price, line->count * line->price);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *row = g_strjoinv ("\t", lines->pdata[i]);

      if (g_regex_match (regex, row, 0, NULL))
        {
          g_ptr_array_remove_index (lines, i);
          return;
        }
    }

  g_error ("%s: No row is %s", roster->list->id, pattern);
}

static int
sum_column (const GPtrArray *records, const char *title)
{
  char **titles = records->pdata[0];
  guint column = 0;
  int sum = 0;

  while (g_strcmp0 (titles[column], title) != 0)
    g_assert_nonnull (titles[column++]);
  for (guint i = 1; i < records->len; i++)
    sum += (int) g_ascii_strtoll (((char **) records->pdata[i])[column], NULL, 10);

  return sum;
}

static void
assert_totals (const char *text, const MusterVerdict *verdict)
{
  g_autofree char *totals =
      g_strdup_printf ("%d of %d points", verdict->roster.spent, verdict->army->budget);

  assert_contains (text, totals);
  assert_contains (text, muster_standings[verdict->standing].name);
}

static void
assert_ratings (const char *text, const MusterVerdict *verdict)
{
  const MusterRating *ratings = verdict->army->list->game->ratings;

  for (guint i = 0; ratings[i].id != NULL; i++)
    {
      g_autofree char *pattern =
          g_strdup_printf ("\\b%s[: ]%d\\b", ratings[i].notation, verdict->roster.ratings[i]);

      g_assert_true (g_regex_match_simple (pattern, text, 0, 0));
    }
}

static void
assert_marked_format (MusterArmyData *army, const MusterVerdict *verdict, MusterFormatId format)
{
  g_autoptr (GBytes) contents = write_army (army, army->list->game->sheets, format);
  g_autoptr (GPtrArray) lines = read_lines (contents, format);
  g_autofree char *text = join_lines (lines);

  assert_totals (text, verdict);
  assert_ratings (text, verdict);
  if (format == MUSTER_FORMAT_CSV)
    g_assert_cmpint (sum_column (lines, "Points"), ==, verdict->roster.spent);
  for (guint i = 0; i < army->list->slots->len; i++)
    if (is_purchase (&verdict->roster, i))
      take_row (lines, &verdict->roster, i);
}

/* Here a name may wrap among the other cells of its row. */
static void
assert_wrapped_format (MusterArmyData *army, const MusterVerdict *verdict, MusterFormatId format)
{
  g_autoptr (GBytes) contents = write_army (army, army->list->game->sheets, format);
  g_autofree char *text = format == MUSTER_FORMAT_PDF
                              ? read_text (contents)
                              : g_strdup (g_bytes_get_data (contents, NULL));

  assert_totals (text, verdict);
  for (guint i = 0; i < army->list->slots->len; i++)
    if (is_purchase (&verdict->roster, i))
      {
        const MusterLine *line = &verdict->roster.lines[i];
        g_autofree char *pattern =
            g_strdup_printf ("(?s)\\s%d\\s+%s\\s.*?\\s%d\\s+%d\\s", line->count,
                             line->profile.type->id, line->price, line->count * line->price);

        if (!g_regex_match_simple (pattern, text, 0, 0))
          g_error ("No row is %s in: %s", pattern, text);
      }
}

/* Returns the height, having checked the size. */
static guint
measure_png (GBytes *png)
{
  const guchar *data = g_bytes_get_data (png, NULL);
  guint32 size[2];

  g_assert_cmpmem (data, 4, "\x89PNG", 4);
  memcpy (size, data + 16, sizeof size);
  g_assert_cmpuint (GUINT32_FROM_BE (size[0]), ==, MUSTER_PNG_MAX_WIDTH);
  g_assert_cmpuint (GUINT32_FROM_BE (size[1]), <=, MUSTER_PNG_MAX_HEIGHT);

  return GUINT32_FROM_BE (size[1]);
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("armati"));

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (MusterArmyData) army = new_full_army (lists->pdata[i]);
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, army->rules);
      g_autoptr (GBytes) png = write_army (army, army->list->game->sheets, MUSTER_FORMAT_PNG);

      for (guint j = 0; j < G_N_ELEMENTS (marked_formats); j++)
        assert_marked_format (army, verdict, marked_formats[j]);
      assert_wrapped_format (army, verdict, MUSTER_FORMAT_TEXT);
      assert_wrapped_format (army, verdict, MUSTER_FORMAT_PDF);
      measure_png (png);
    }
}

static void
test_every_kind (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b3': 4");

  muster_text_assign (&army->name, "<script>|*=");
  muster_text_assign (&army->notes, "Hide in the woods");
  for (const MusterSheetKind *kind = army->list->game->sheets; kind->id != NULL; kind++)
    for (guint i = 0; i < G_N_ELEMENTS (marked_formats); i++)
      if (!(kind->flags & MUSTER_SHEET_PAPER_ONLY))
        {
          g_autoptr (GBytes) contents = write_army (army, kind, marked_formats[i]);
          g_autoptr (GPtrArray) lines = read_lines (contents, marked_formats[i]);
          g_autofree char *text = join_lines (lines);

          assert_contains (text, "Later Lombard Kingdom");
          assert_contains (text, " FT ");
          g_assert_null (strstr (text, "Hide in the woods"));
        }
}

static GArray *
new_array_of (MusterSheet *sheet, gconstpointer item, gsize size)
{
  return g_array_append_vals (muster_sheet_new_array (sheet, size), item, 1);
}

#define ARRAY_OF(sheet, Type, ...) new_array_of (sheet, &(Type){ __VA_ARGS__ }, sizeof (Type))
#define N_PLACES 10

/* A sheet with @raw in N_PLACES places where a user's text can stand. */
static MusterSheet *
new_hostile_sheet (const char *raw)
{
  MusterSheet *sheet = muster_sheet_new ();
  const char *text = muster_sheet_keep (sheet, raw);
  GArray *rows = ARRAY_OF (sheet, MusterTableRow, { { text, text } });
  MusterTable table = { ARRAY_OF (sheet, MusterTableColumn, text, MUSTER_COLUMN_PROSE),
                        ARRAY_OF (sheet, MusterSection, text, NULL, rows) };
  MusterNotes notes = { { text }, ARRAY_OF (sheet, MusterPhrase, text) };
  GArray *fields = ARRAY_OF (sheet, MusterFact, { text }, { text });

  sheet->title = sheet->heading.title = sheet->heading.subtitle.text = text;
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_FIELDS, .fields = fields });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_TABLE, .table = table });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
  g_array_append_vals (sheet->foot, &(MusterPhrase){ text }, 1);

  return sheet;
}

static void
test_hostile_texts (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (hostile_texts); i++)
    for (guint j = 0; j < G_N_ELEMENTS (marked_formats); j++)
      {
        g_autoptr (MusterSheet) sheet = new_hostile_sheet (hostile_texts[i]);
        g_autoptr (GBytes) contents =
            muster_format_write_sheet (marked_formats[j], sheet, MUSTER_PAPER_A4, NULL);
        g_autoptr (GPtrArray) lines = read_lines (contents, marked_formats[j]);
        g_autofree char *text = join_lines (lines);
        g_auto (GStrv) between = g_strsplit (text, sheet->title, -1);

        g_assert_cmpuint (g_strv_length (between) - 1, >=, N_PLACES);
      }
}

static void
test_figures_stay_figures (void)
{
  g_autoptr (MusterArmyData) army = test_new_army ("armati/sienese-montaperti-1260", "");
  g_autoptr (MusterSheet) sheet = test_build_sheet (army);
  g_autofree char *csv = muster_sheet_to_csv (sheet);
  g_autofree char *markdown = muster_sheet_to_markdown (sheet);
  g_autofree char *html = muster_sheet_to_html (sheet);

  assert_contains (csv, ",Key,5[1]0,+1,3,Lances,KN2,* BP\r\n");
  assert_contains (markdown, "| 5[1]0 | +1 ");
  assert_contains (html, "<use href=\"#key\"/>");
  assert_contains (html, "<symbol id=\"key\"");
}

static void
test_picture (void)
{
  g_autoptr (MusterArmyData) one = test_new_army (LOMBARDS, "'b3': 1");
  g_autoptr (MusterArmyData) many = test_new_army (LOMBARDS, "'b3': 3");
  g_autoptr (MusterArmyData) longer = test_new_army (LOMBARDS, "'b3': 1, 'b5': 1");
  const MusterSheetKind *kind = one->list->game->sheets;
  g_autoptr (GBytes) first = write_army (one, kind, MUSTER_FORMAT_PNG);
  g_autoptr (GBytes) second = write_army (many, kind, MUSTER_FORMAT_PNG);
  g_autoptr (GBytes) third = write_army (longer, kind, MUSTER_FORMAT_PNG);
  g_autoptr (MusterSheet) endless = new_hostile_sheet ("Again");
  g_autoptr (GError) error = NULL;

  /* More units would have more pencil boxes, but only another purchase takes room. */
  g_assert_false (g_bytes_equal (first, second));
  g_assert_cmpuint (measure_png (first), ==, measure_png (second));
  g_assert_cmpuint (measure_png (first), <, measure_png (third));

  for (guint i = 0; i < 1000; i++)
    muster_sheet_add_block (endless, g_array_index (endless->blocks, MusterBlock, 1));
  g_assert_null (muster_sheet_to_png (endless, &error));
  assert_contains (error->message, "too long for one picture");
}

static void
test_picture_keeps_colours (void)
{
  enum
  {
    COLOUR_TYPE_OFFSET = 25,
    GREY = 0,
    RGB = 2,
  };
  g_autoptr (MusterArmyData) plain = test_new_army (LOMBARDS, "");
  g_autoptr (MusterArmyData) coloured = test_new_army ("medieval/harim-1164", "");
  g_autoptr (GBytes) grey = write_army (plain, plain->list->game->sheets, MUSTER_FORMAT_PNG);
  g_autoptr (GBytes) rgb = write_army (coloured, coloured->list->game->sheets, MUSTER_FORMAT_PNG);

  g_assert_cmpint (((const guchar *) g_bytes_get_data (grey, NULL))[COLOUR_TYPE_OFFSET], ==, GREY);
  g_assert_cmpint (((const guchar *) g_bytes_get_data (rgb, NULL))[COLOUR_TYPE_OFFSET], ==, RGB);
}

static void
test_several_armies (void)
{
  g_autoptr (MusterArmyData) large = test_new_army (LOMBARDS, "'b3': 80");
  g_autoptr (MusterArmyData) small = test_new_army ("armati/saka", "");
  g_autoptr (GPtrArray) sheets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_sheet_free);
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;
  g_autofree char *info = NULL;
  g_autofree char *outline = NULL;

  g_ptr_array_add (sheets, test_build_sheet (large));
  g_ptr_array_add (sheets, test_build_sheet (small));

  pdf = muster_sheets_to_pdf (sheets, MUSTER_PAPER_A4, NULL, NULL);
  text = read_text (pdf);
  info = read_pdf (pdf, "pdfinfo -");
  outline = read_pdf (pdf, "pdftohtml -xml -stdout -i - out");
  assert_tidy (pdf);
  g_assert_true (g_regex_match_simple ("Page 2 of 2.* Saka .*Page 1 of 1", text, 0, 0));
  g_assert_true (g_regex_match_simple ("Pages: +3\\b", info, 0, 0));
  assert_contains (info, "Later Lombard Kingdom and 1 more army");
  assert_contains (outline, "<item page=\"1\">Later Lombard Kingdom</item>");
  assert_contains (outline, "<item page=\"3\">Saka</item>");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/formats/every-list", test_every_list);
  g_test_add_func ("/formats/every-kind", test_every_kind);
  g_test_add_func ("/formats/hostile-texts", test_hostile_texts);
  g_test_add_func ("/formats/figures-stay-figures", test_figures_stay_figures);
  g_test_add_func ("/formats/picture", test_picture);
  g_test_add_func ("/formats/picture-keeps-colours", test_picture_keeps_colours);
  g_test_add_func ("/formats/several-armies", test_several_armies);

  return g_test_run ();
}
