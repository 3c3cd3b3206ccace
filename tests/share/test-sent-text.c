/* The text export, read back with and without its code. */

#include "import/muster-claim.h"
#include "share-support.h"
#include "share/muster-code.h"
#include "storage/muster-catalogue.h"

/* Returns a new reply that quotes @text, with its lines filled to @width unless that is 0. */
static char *
quote (const char *text, gsize width)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, width > 0 ? " \n" : "\n", -1);
  GString *mail = g_string_new ("On 3 May, at 10, a player wrote:\r\n\r\n>");
  gsize column = 0;

  for (char **piece = pieces; *piece != NULL; piece++)
    {
      column += strlen (*piece) + 1;
      g_string_append_printf (mail, column > width ? "\r\n> > %s" : " %s", *piece);
      column = column > width ? strlen (*piece) : column;
    }

  return g_string_free (g_string_append (mail, "\r\n\r\nThanks, see you at 9\r\n"), FALSE);
}

static void
assert_comes_back (MusterArmyData *army)
{
  g_autofree char *text = share_export_text (army, MUSTER_FORMAT_TEXT);
  g_autofree char *quoted = quote (text, 0);
  g_autofree char *filled = quote (text, 60);

  share_assert_text_opens_as (text, army);
  share_assert_text_opens_as (quoted, army);
  share_assert_text_opens_as (filled, army);
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 4 * lists->len; i++)
    {
      MusterList *list = lists->pdata[i % lists->len];
      g_autoptr (MusterArmyData) army =
          i < lists->len ? share_new_full_army (list) : share_new_random_army (rand, list);

      assert_comes_back (army);
    }
}

static void
test_whole_file (void)
{
  g_autoptr (MusterArmyData) own = share_new_on_own_list ();
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autoptr (MusterArmyData) locked = muster_army_data_submit (army, NULL);

  assert_comes_back (own);
  assert_comes_back (locked);
}

/* Whatever digit is changed, the code no longer stands for the text. */
static void
test_edits (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autofree char *text = share_export_text (army, MUSTER_FORMAT_TEXT);
  const char *code = muster_code_find (text);

  for (char *c = text; c < code; c++)
    if (g_ascii_isdigit (*c))
      {
        g_autoptr (MusterDelivery) delivery = NULL;

        *c ^= 1;
        delivery = muster_delivery_new_for_text (text, NULL);
        *c ^= 1;
        g_assert_cmpuint (delivery->arrivals->len, ==, 0);
        assert_contains (delivery->warning, "was changed");
        g_assert_null (muster_code_find (delivery->rest));
      }
}

static void
test_added_row (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autofree char *text = share_export_text (army, MUSTER_FORMAT_TEXT);
  g_autofree char *longer = g_strconcat (text, "2 HC Key 5[1]0 +1 Lances 22\n", NULL);
  g_autoptr (MusterDelivery) delivery = muster_delivery_new_for_text (longer, NULL);
  g_autoptr (GError) error = NULL;

  assert_contains (delivery->rest, "2 HC Key");
  g_assert_null (muster_delivery_new_for_text (muster_code_find (text), &error));
  assert_contains (error->message, "belongs to a text");
}

static void
test_opponent (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autoptr (GBytes) text =
      share_export ("opponent", MUSTER_FORMAT_TEXT, (MusterArmyData *[]){ army, NULL });

  g_assert_null (muster_code_find (g_bytes_get_data (text, NULL)));
}

static void
assert_rows_give (const char *text, MusterArmyData *army)
{
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, NULL);
  const MusterPart *part = muster_reading_get_part (reading, 0);
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GPtrArray) ranked = NULL;
  g_autoptr (MusterArmyData) read = NULL;
  gboolean is_sure;

  g_test_message ("%s", army->list->id);
  g_assert_cmpuint (reading->parts->len, ==, 1);
  g_assert_cmpint (part->kind, ==, MUSTER_PART_ENTRY);
  ranked = muster_claim_rank_lists (part, lists, &is_sure);
  g_assert_true (is_sure && ranked->pdata[0] == army->list);

  read = muster_claim_make_army (reading, 0, army->list, army->rules, NULL);
  g_assert_cmpstr (read->notes, ==, "");
  g_assert_cmpstr (read->name, ==, army->name);
  g_assert_cmpstr (read->player, ==, army->player);
  g_assert_cmpint (read->budget, ==, army->budget);
  for (guint i = 0; i < army->list->slots->len; i++)
    if (read->purchases[i] != army->purchases[i])
      {
        g_test_message ("%s: %d, not %d", muster_list_get_slot (army->list, i)->id,
                        read->purchases[i], army->purchases[i]);
        g_test_fail ();
      }
}

static void
assert_reads_without_code (MusterArmyData *army)
{
  g_autofree char *text = share_export_text (army, MUSTER_FORMAT_TEXT);
  g_autofree char *quoted = NULL;

  text[muster_code_find (text) - text] = '\0';
  quoted = quote (text, 0);
  *strstr (quoted, "Thanks, see") = '\0';
  assert_rows_give (text, army);
  assert_rows_give (quoted + strcspn (quoted, ">"), army);
}

static void
test_without_code (gconstpointer list)
{
  g_autoptr (MusterArmyData) army = share_new_full_army ((MusterList *) list);
  g_autoptr (MusterArmyData) bare = muster_army_data_new (army->list, army->rules);

  assert_reads_without_code (bare);
  army->budget = 100;
  muster_text_assign (&army->name, "The host, at dawn");
  muster_text_assign (&army->player, "Player One");
  assert_reads_without_code (army);

  /* One of each variant and option in turn. */
  for (guint i = 0; i < bare->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (bare->list, i);
      g_autoptr (MusterArmyData) other = muster_army_data_copy (bare);

      other->purchases[i] = 1;
      if (muster_slot_is_variant (slot) || slot->kind == MUSTER_SLOT_CHOICE ||
          (slot->kind == MUSTER_SLOT_SWITCH && slot->initial == 0))
        assert_reads_without_code (other);
    }
}

/* Returns the new text of a sheet, without its code. */
static GString *
export_rows (const char *kind, MusterArmyData *army)
{
  g_autoptr (GBytes) bytes =
      share_export (kind, MUSTER_FORMAT_TEXT, (MusterArmyData *[]){ army, NULL });
  GString *text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  const char *code = muster_code_find (text->str);

  return code != NULL ? g_string_truncate (text, (gsize) (code - text->str)) : text;
}

static void
assert_reported (const char *text, MusterArmyData *army, MusterSeverity severity, const char *words)
{
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, NULL);
  g_autoptr (GPtrArray) mismatches = NULL;
  g_autoptr (MusterArmyData) read =
      muster_claim_make_army (reading, 0, army->list, army->rules, &mismatches);

  assert_contains (read->notes, words);
  g_assert_cmpint (muster_mismatches_get_severity (mismatches), >=, severity);
}

static void
test_cut_off (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autoptr (GString) text = export_rows ("tournament", army);
  const char *first = strstr (text->str, "Lances\n");

  for (char *c = strstr (text->str, " points\n"); c > first; c--)
    if (*c == '\n')
      {
        *c = '\0';
        assert_reported (text->str, army, MUSTER_SEVERITY_MANUAL, "breaks off");
      }
}

static void
test_edits_without_code (void)
{
  static const struct
  {
    const char *old;
    const char *new;
    MusterSeverity severity;
    const char *words;
  } edits[] = {
    { "none, of 2", "2 pieces, of 2", MUSTER_SEVERITY_MANUAL, "as 2, and the rows buy 0" },
    { "none, of 2 allowed", "2 W, Woods", MUSTER_SEVERITY_MANUAL, "2 W, Woods" },
    { "1 GR, Gentle rise", "3 W, Woods", MUSTER_SEVERITY_MANUAL, "3 W, Woods" },
    { "1 GR, Gentle rise", "1 W, Woods", MUSTER_SEVERITY_WARNING, "the entry has W" },
    { "\nRatings", "\n1 W Woods  1  1\nRatings", MUSTER_SEVERITY_MANUAL, "the rows buy 1" },
    { "\nLegal", "\nIllegal", MUSTER_SEVERITY_MANUAL, "says that the army is illegal" },
  };
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b3': 2");

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = export_rows ("tournament", army);

      g_assert_cmpuint (g_string_replace (text, edits[i].old, edits[i].new, 0), ==, 1);
      assert_reported (text->str, army, edits[i].severity, edits[i].words);
    }
}

/* A veteran that it hides could take the army over its budget. */
static void
test_opponents_rows (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("armati"));

  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (MusterArmyData) army = share_new_full_army (lists->pdata[i]);
      g_autoptr (GString) text = export_rows ("opponent", army);
      g_autoptr (MusterReading) reading = muster_reading_new (text->str, NULL, NULL);
      g_autoptr (MusterArmyData) read =
          muster_claim_make_army (reading, 0, army->list, army->rules, NULL);

      assert_reported (text->str, army, MUSTER_SEVERITY_MANUAL, "opponent’s copy");
      for (guint j = 0; j < army->list->slots->len; j++)
        if (!g_str_equal (muster_list_get_slot (army->list, j)->id, "veteran"))
          g_assert_cmpint (read->purchases[j], ==, army->purchases[j]);
    }
}

static void
test_markdown (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autofree char *text = share_export_text (army, MUSTER_FORMAT_MARKDOWN);
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, NULL);

  g_assert_nonnull (muster_reading_find_fatal (reading));
  assert_contains (muster_reading_find_fatal (reading)->message, "Markdown");
}

static void
test_other_forms_are_refused (void)
{
  g_autoptr (MusterArmyData) army = share_new_lombards ();
  g_autoptr (GString) blank = export_rows ("blank", army);
  g_autofree char *spreadsheet = share_export_text (army, MUSTER_FORMAT_CSV);
  const char *const texts[] = { blank->str, spreadsheet };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (muster_reading_new (texts[i], NULL, &error));
      assert_contains (error->message, "Ask for the tournament sheet");
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) lists = NULL;

  test_init (&argc, &argv);
  g_test_add_func ("/sent-text/every-list", test_every_list);
  g_test_add_func ("/sent-text/whole-file", test_whole_file);
  g_test_add_func ("/sent-text/edits", test_edits);
  g_test_add_func ("/sent-text/added-row", test_added_row);
  g_test_add_func ("/sent-text/opponent", test_opponent);
  g_test_add_func ("/sent-text/opponents-rows", test_opponents_rows);
  g_test_add_func ("/sent-text/cut-off", test_cut_off);
  g_test_add_func ("/sent-text/markdown", test_markdown);
  g_test_add_func ("/sent-text/other-forms-are-refused", test_other_forms_are_refused);
  g_test_add_func ("/sent-text/edits-without-code", test_edits_without_code);

  lists = muster_catalogue_get_lists (muster_games_lookup ("armati"));
  for (guint i = 0; i < lists->len; i++)
    {
      g_autofree char *path = g_strconcat ("/sent-text/without-code/",
                                           ((const MusterList *) lists->pdata[i])->id, NULL);

      g_test_add_data_func (path, lists->pdata[i], test_without_code);
    }

  return g_test_run ();
}
