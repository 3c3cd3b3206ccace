/* What the reader doubts, guesses and refuses. */

#include "core/muster-error.h"
#include "games/armati/muster-armati.h"
#include "import/muster-text-decoder.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-reader.h"
#include "text-support.h"

/* The new text of web.txt, with one change. */
static char *
edit (const char *before, const char *after)
{
  g_autofree char *original = text_load ("web.txt");
  GString *text = g_string_new (original);

  g_assert_cmpuint (g_string_replace (text, before, after, 1), ==, 1);

  return g_string_free (text, FALSE);
}

static MusterStanding
judge (const MusterReading *reading, const char *bought)
{
  MusterList *list = text_get_list (reading);
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));
  g_autoptr (MusterVerdict) verdict = NULL;

  army->budget = 75;
  if (bought != NULL)
    army->purchases[muster_list_find_slot (list, bought)->index] = 1;
  verdict = muster_verdict_new (army, NULL);

  return verdict->standing;
}

static void
test_sound_list (void)
{
  g_autofree char *text = text_load ("web.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  const MusterList *list = text_get_list (reading);

  g_assert_cmpuint (reading->doubts->len, ==, 2);
  g_assert_cmpuint (text_find_doubt (reading, "core-guess")->line, ==, 6);
  g_assert_nonnull (text_find_doubt (reading, "notes"));
  g_assert_cmpstr (muster_list_find_slot (list, "b5")->under, ==, "River Allies");
  assert_contains (
      list->json,
      "{\"id\": \"note-2\", \"name\": \"units marked **\", \"members\": [\"b4\", \"b5\"]}");

  /* A note binds even an army that has none of the rows that it marks. */
  g_assert_cmpint (judge (reading, NULL), ==, MUSTER_STANDING_BY_HAND);
}

static void
test_doubts_at_their_lines (void)
{
  static const struct
  {
    const char *before;
    const char *after;
    const char *id;
    guint line; /* from 1 */
    const char *words;
  } cases[] = {
    { "6 FT Clansmen K 5[1]1", "6 FT Clansmen K 5[1", "unread", 8, "needs an FV" },
    { "6 FT Clansmen", "6 Sturdy clansmen", "unread", 8, "troop type" },
    { "K 2[0]0 +1", "K +1 2[0]0", "swapped", 11, "right way round" },
    { "Various 12", "Various 21", "cost", 12, "costs 21, where the design formula gives 12" },
    { "Bonus: 103", "Bonus: 130", "totals", 18, "is 130, but the bonus rows come to 103" },
    { "Core: 94", "Core: 315", "totals", 18, "is 315, but the core rows come to 94" },
    { "Scouts,", "Scouts***,", "lost-note", 11, "marked ***" },
    { "2 LC", "2 CAV", "new-type", 11, "CAV is not" },
    { "2 LC", "LC", "no-count", 11, "no number" },
    { "2[0]0 +1", "2[0]0", "no-prot", 11, "no PROT" },
    { "Various 12", "Various", "no-cost", 12, "no cost" },
    { "Various 12", "Various 12 (not in winter)", "remark", 12, "not in winter" },
    { "O   River Allies**", "Rivermen**", "heading", 10, "Rivermen" },
    { "O   River Allies**", "or", "alternatives", 10, "check by hand" },
    { "1 W or RG", "1 W, 1 lake", "terrain", 16, "Not all" },
    { "1 W or RG", "1 GR", "terrain", 16, "GR is named twice" },
    { "Core: 1 SH", "", "no-terrain", 12, "no core terrain" },
    { "Core: 1 SH", "Type HC: Heavies, like FT", "unread", 14, "does not fit" },
    { "BP: 2", "", "ratings", 1, "does not give BP" },
    { "Era:", "My lists\nEra:", "title", 1, "left out" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = edit (cases[i].before, cases[i].after);
      g_autoptr (MusterReading) reading = text_read (text);
      const MusterDoubt *doubt = text_find_doubt (reading, cases[i].id);

      if (doubt == NULL)
        g_error ("No doubt “%s” after “%s”", cases[i].id, cases[i].after);
      g_assert_cmpuint (doubt->line + 1, ==, cases[i].line);
      assert_contains (doubt->message, cases[i].words);
      g_assert_true ((muster_reading_find_fatal (reading) != NULL) ==
                     g_str_equal (cases[i].id, "ratings"));
    }
}

static void
test_gaps_are_never_legal (void)
{
#define START TEXT_HEADER "2 HC K 5[1]0 +1 Lances\nBonus\n2 FT K 5[1]1 +1 Spears 6\n"
  static const char *const flawed_rows[] = {
    "2 LC K 2[0]0 +1 Javelins",
    "2 LC K 2[0]0 Javelins 7",
    "LC K 2[0]0 +1 Javelins 7",
    "2 LC* K 2[0]0 +1 Javelins 7",
  };
  g_autoptr (MusterReading) unread = text_read (START "2 LC K 2[0 +1 Javelins 7");

  for (guint i = 0; i < G_N_ELEMENTS (flawed_rows); i++)
    {
      g_autofree char *text = g_strconcat (START, flawed_rows[i], NULL);
      g_autoptr (MusterReading) reading = text_read (text);

      g_assert_cmpint (judge (reading, "b1"), ==, MUSTER_STANDING_LEGAL);
      g_assert_cmpint (judge (reading, "b2"), ==, MUSTER_STANDING_BY_HAND);
      g_assert_cmpint (judge (reading, "GR"), ==, MUSTER_STANDING_BY_HAND);
    }
  g_assert_cmpint (judge (unread, NULL), ==, MUSTER_STANDING_BY_HAND);
}

static void
test_moving_the_core (void)
{
  g_autofree char *text = text_load ("web.txt");
  g_autoptr (MusterReading) guessed = text_read (text);
  g_autoptr (MusterReading) moved =
      text_read_with (text, &(MusterAnswer){ 0, MUSTER_ANSWER_CORE_ROWS, 2 });

  g_assert_true (muster_reading_get_part (guessed, 0)->core_is_guess);
  g_assert_cmpuint (muster_reading_get_part (guessed, 0)->n_core_rows, ==, 4);
  g_assert_false (muster_reading_get_part (moved, 0)->core_is_guess);
  g_assert_null (text_find_doubt (moved, "core-guess"));
  g_assert_cmpstr (muster_list_find_slot (text_get_list (moved), "b1")->profile.name, ==,
                   "Hunters");
  g_assert_nonnull (text_find_doubt (moved, "totals"));
}

/* Reads @text, and again with what its doubt @id offers. */
static void
assert_offer (const char *text, const char *id, const char *before, const char *after)
{
  g_autoptr (MusterReading) first = text_read (text);
  g_autoptr (MusterReading) second = text_read_with (text, &text_find_doubt (first, id)->answer);

  assert_contains (text_get_list (first)->json, before);
  assert_contains (text_get_list (second)->json, after);
}

static void
test_offers (void)
{
  assert_offer (TEXT_HEADER
                "2 HC K 5[1]0 +1 Lances 22\n6 FT K 5[1]1 +1 Spears 36\n3 HC K 5[1]0 +1 Lances 11",
                "line-totals", "\"Spears\", \"cost\": 6}", "\"Spears\", \"cost\": 36}");
  assert_offer (TEXT_HEADER "2 HC K 5[1]0 +1 Lances\n3 HC K 5[1]0 +1 Lances 5", "edition",
                "\"advanced\"", "\"2nd\"");
  assert_offer (TEXT_HEADER "2 HC 5[1]0 +1 Lances", "no-key", "1, \"weapon\"", "\"key\": true");
  assert_offer (TEXT_HEADER "2 HC * 5[1]0 +1 Lances", "key-mark", "\"key\": true",
                "lacks the note");
  assert_offer (TEXT_HEADER "2 HC * 5[1]0 +1 Lances\n* Proud.", "key-mark", "HC: Proud.",
                "\"key\": true");
}

static void
test_alternative_cores (void)
{
  g_autofree char *text = text_load ("submission.txt");
  g_autoptr (MusterReading) reading = text_read (text);
  MusterList *list = text_get_list (reading);
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));

  for (int choice = 0; choice < 2; choice++)
    {
      g_auto (MusterRoster) roster = { 0 };

      army->purchases[muster_list_find_slot (list, "core")->index] = choice;
      muster_roster_init (&roster, list, army->purchases, army->rules);
      g_assert_cmpint (muster_roster_count_units (&roster), ==, 4 + choice);
    }
}

static void
assert_refused (const char *text, int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_reading_new (text, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, code);
  assert_contains (error->message, words);
}

static void
test_limits (void)
{
  g_autoptr (GString) rows = g_string_new (TEXT_HEADER);
  g_autoptr (GString) notes = g_string_new (TEXT_HEADER "2 HC K 5[1]0 +1 Lances\n");
  g_autofree char *huge = g_strnfill (MUSTER_MAX_TEXT_SIZE + 1, 'x');
  g_autoptr (MusterReading) full = NULL;
  g_autoptr (MusterReading) wordy = NULL;

  assert_refused ("", MUSTER_ERROR_NOT_FOUND, "no army list");
  assert_refused (TEXT_HEADER "We met on 1/2/3 and won 2-1-0.", MUSTER_ERROR_NOT_FOUND,
                  "no army list");
  assert_refused (huge, MUSTER_ERROR_TOO_LARGE, "1 MB");

  for (guint i = 0; i < MUSTER_MAX_ROWS; i++)
    g_string_append_printf (rows, "1 T%uX Row* K 5[1]0\n", i % 50);
  full = text_read (rows->str);
  g_assert_cmpuint (muster_reading_get_part (full, 0)->n_rows, ==, MUSTER_MAX_ROWS);
  assert_refused (g_string_append (rows, "1 HC 5[1]0 +1")->str, MUSTER_ERROR_TOO_LARGE, "500 rows");

  for (guint i = 0; i < 101; i++)
    g_string_append_printf (notes, "Note %u.\n", i);
  wordy = text_read (notes->str);
  g_assert_cmpuint (muster_reading_find_fatal (wordy)->line, ==, 102);
  for (guint i = 0; i < 10000; i++)
    g_string_append (notes, "x\n");
  assert_refused (notes->str, MUSTER_ERROR_TOO_LARGE, "10000 lines");
}

static void
test_binary (void)
{
  static const struct
  {
    const char *bytes;
    gsize size;
    const char *words;
  } cases[] = {
    { "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, "binary file" },
    { "%PDF-1.5\n", 9, "PDF" },
    { "PK\3\4", 4, "as CSV" },
    { "\0\0\0\0", 4, "binary file" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].bytes, cases[i].size);
      g_autoptr (GError) error = NULL;

      g_assert_null (muster_text_decode (bytes, &error));
      assert_contains (error->message, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/doubts/sound-list", test_sound_list);
  g_test_add_func ("/doubts/at-their-lines", test_doubts_at_their_lines);
  g_test_add_func ("/doubts/gaps-are-never-legal", test_gaps_are_never_legal);
  g_test_add_func ("/doubts/moving-the-core", test_moving_the_core);
  g_test_add_func ("/doubts/offers", test_offers);
  g_test_add_func ("/doubts/alternative-cores", test_alternative_cores);
  g_test_add_func ("/doubts/limits", test_limits);
  g_test_add_func ("/doubts/binary", test_binary);

  return g_test_run ();
}
