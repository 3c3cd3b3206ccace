/* Every built-in list, written out in each style and spoilt in each way, reads as itself. */

#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati.h"
#include "import/muster-text-decoder.h"
#include "storage/muster-catalogue.h"
#include "text-support.h"

typedef struct
{
  const char *between; /* cells */
  const char *quote;
  const char *key;
  gboolean is_swapped;
} Style;

static const Style styles[] = {
  { " ", "", "K" },   { " ", "", "#", TRUE }, { "\t", "", "Key" },
  { ",", "\"", "X" }, { ",", "", "KU" },      { ";", "\"", "Y" },
  { " | ", "", "+" }, { "\n", "", "Key" },    { "\n\n", "", "&", TRUE },
};

static void
append_cells (GString *text, const Style *style, const char *const *cells)
{
  for (guint i = 0; cells[i] != NULL; i++)
    g_string_append_printf (text, "%s%s%s%s", i > 0 ? style->between : "", style->quote, cells[i],
                            style->quote);
  g_string_append_c (text, '\n');
}

static void
append_row (GString *text, const Style *style, const MusterProfile *row)
{
  g_autofree char *count = g_strdup_printf ("%d", row->count);
  g_autofree char *type = g_strconcat (row->type->id, muster_armati_get_name_mark (row), NULL);
  g_autofree char *fv = muster_armati_format_fv (row);
  g_autofree char *prot = muster_armati_format_prot (row);
  g_autofree char *cost = row->cost > 0 ? g_strdup_printf ("%d", row->cost) : g_strdup ("");

  append_cells (text, style,
                (const char *const[]){ count, type, row->name,
                                       row->stats[MUSTER_ARMATI_KEY] ? style->key : "",
                                       style->is_swapped ? prot : fv, style->is_swapped ? fv : prot,
                                       row->weapon, cost, NULL });
}

/* As on a web page, nothing marks the end of the core. */
static char *
write_table (const MusterList *list, const Style *style)
{
  g_autofree char *ratings = g_strdup_printf ("H: %d L: %d BP: %d Init: %d", list->ratings[0],
                                              list->ratings[1], list->ratings[2], list->ratings[3]);
  GString *text = g_string_new (NULL);
  const char *under = NULL;

  append_cells (text, style, (const char *const[]){ "Kings", "CR:", ratings, NULL });
  append_cells (text, style,
                (const char *const[]){ "Number", "Type", "Description", "Key", "FV", "PROT",
                                       "Weapon", "Cost", NULL });
  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (list, i)); i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->under != NULL && slot->under != under)
        append_cells (text, style, (const char *const[]){ "O", "", slot->under, NULL });
      under = slot->under;
      if (!muster_slot_is_variant (slot))
        append_row (text, style, &slot->profile);
    }

  /* Its core has two rows of which an army takes one, and only the printed totals show that. */
  if (muster_list_find_slot (list, "core-palatina") != NULL)
    g_string_append (text, "Core: 96 or 98\n");

  return g_string_free (text, FALSE);
}

static void
assert_same_rows (const MusterList *read, const MusterList *list, const char *text)
{
  g_assert_cmpmem (read->ratings, sizeof read->ratings, list->ratings, sizeof list->ratings);
  g_assert_true (read->edition == list->edition);

  for (guint i = 0; muster_slot_is_unit (muster_list_get_slot (list, i)); i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      const MusterSlot *row = muster_list_find_row (read, slot->kind, slot->number);
      const MusterProfile *wanted = &slot->profile;

      if (!muster_slot_is_variant (slot) &&
          (row == NULL || !g_str_equal (row->profile.type->id, wanted->type->id) ||
           row->profile.count != wanted->count || row->profile.cost != wanted->cost ||
           memcmp (row->profile.stats, wanted->stats, sizeof (int) * MUSTER_ARMATI_BP) != 0))
        g_error ("%s of %s is misread in:\n%s", slot->id, list->id, text);
    }
}

static void
test_tables (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("armati"));

  for (guint i = 0; i < lists->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (styles); j++)
      {
        g_autofree char *text = write_table (lists->pdata[i], &styles[j]);
        g_autoptr (MusterReading) reading = text_read (text);

        assert_same_rows (text_get_list (reading), lists->pdata[i], text);
        g_assert_null (text_find_doubt (reading, "unread"));
      }
}

static void
test_round_trip (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *text = list->game->format_list (list);
      g_autoptr (MusterReading) reading = text_read (text);
      g_autofree char *again = text_format (reading);

      g_assert_cmpstr (again, ==, text);
      g_assert_cmpint (muster_reading_get_part (reading, 0)->kind, ==, MUSTER_PART_LIST);
    }
}

static void
assert_reads_as (const char *bytes, gsize size, const MusterList *expected)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (bytes, size);
  g_autofree char *text = muster_text_decode (contents, NULL);
  g_autoptr (MusterReading) reading = text_read (text);

  g_assert_cmpstr (text_get_list (reading)->json, ==, expected->json);
}

static char *
load_with_accents (void)
{
  g_autofree char *original = text_load ("web.txt");
  GString *text = g_string_new (original);

  g_string_replace (text, "Royal Riders", "Élite (\"King's\") Men-at-Arms", 0);

  return g_string_free (text, FALSE);
}

static void
test_journeys (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },   { "\n", "\r" },       { "\n", "\n\n" },
    { "\n", "\u2028" }, { "\n", "  \n> > " }, { " ", "\u00a0" },
    { " ", "\t" },      { " ", "|" },         { "-", "\u2013" },
    { "'", "’" },       { "\"", "”" },        { "Era:", "\nOur lists\nPrinted 12/3/2026\n\nEra:" },
  };
  g_autofree char *clean = load_with_accents ();
  g_autoptr (MusterReading) reading = text_read (clean);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (clean);

      g_string_replace (text, changes[i][0], changes[i][1], 0);
      assert_reads_as (text->str, text->len, text_get_list (reading));
    }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  g_autofree char *clean = load_with_accents ();
  g_autofree char *marked = g_strconcat ("\ufeff", clean, NULL);
  g_autoptr (MusterReading) reading = text_read (clean);

  /* Windows-1252 has no byte-order mark. */
  for (guint i = 0; i < 2 * G_N_ELEMENTS (encodings) - 1; i++)
    {
      gsize size;
      g_autofree char *bytes =
          g_convert (i % 2 == 0 ? clean : marked, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);

      assert_reads_as (bytes, size, text_get_list (reading));
    }
}

static void
test_letter_case (void)
{
  g_autofree char *clean = load_with_accents ();
  g_autoptr (MusterReading) reading = text_read (clean);
  g_autofree char *formatted = text_format (reading);
  g_autofree char *expected = g_utf8_casefold (formatted, -1);

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *text = i == 0 ? g_utf8_strup (clean, -1) : g_utf8_strdown (clean, -1);
      g_autoptr (MusterReading) other = text_read (text);
      g_autofree char *written = text_format (other);
      g_autofree char *folded = g_utf8_casefold (written, -1);

      g_assert_cmpstr (folded, ==, expected);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/styles/tables", test_tables);
  g_test_add_func ("/styles/round-trip", test_round_trip);
  g_test_add_func ("/styles/journeys", test_journeys);
  g_test_add_func ("/styles/encodings", test_encodings);
  g_test_add_func ("/styles/letter-case", test_letter_case);

  return g_test_run ();
}
