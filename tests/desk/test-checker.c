#include "desk-support.h"
#include "share/muster-army-code.h"
#include "share/muster-code.h"
#include "storage/muster-catalogue.h"

typedef struct
{
  const char *name;
  const char *before;
  const char *after;
  MusterOutcome outcome;
  const char *id;
  const char *words;
} Edit;

static const Edit file_edits[] = {
  { "cost", "\"cost\": 8", "\"cost\": 5", MUSTER_OUTCOME_LEGAL, "list-differs", "8 → 5" },
  { "total", "\"cost\": 8", "\"cost\": 5", MUSTER_OUTCOME_LEGAL, "entry-total", "as 63" },
  { "maximum", "\"b3\", \"count\": 5", "\"b3\", \"count\": 9", MUSTER_OUTCOME_LEGAL, "list-differs",
    "5 → 9" },
  { "budget", "\"budget\": 75", "\"budget\": 90", MUSTER_OUTCOME_LEGAL, "entry-budget", "as 90" },
  { "rule", "\"veteran-cost\": 1", "\"veteran-cost\": 0", MUSTER_OUTCOME_LEGAL, "entry-rule-value",
    "“0”" },
  { "friendly", "\"tournament\": true", "\"tournament\": false", MUSTER_OUTCOME_LEGAL,
    "entry-friendly", "not for a tournament" },
  { "core", "\"c2\", \"count\": 4", "\"c2\", \"count\": 6", MUSTER_OUTCOME_ILLEGAL, "entry-core",
    "core has 6" },
  { "profile", "[4, 1, 0]", "[6, 1, 0]", MUSTER_OUTCOME_BY_HAND, "entry-profile", "Skilpors" },
  { "rating", "\"initiative\": 5", "\"initiative\": 7", MUSTER_OUTCOME_LEGAL, "entry-rating",
    "Init as 7" },
  { "id", LOMBARDS, "user/mine", MUSTER_OUTCOME_LEGAL, NULL },
};

static const Edit text_edits[] = {
  { "unit", "4 FT", "5 FT", MUSTER_OUTCOME_ILLEGAL, "budget", "costs 83" },
  { "cost", "Bows 32", "Bows 28", MUSTER_OUTCOME_LEGAL, "entry-cost", "4 × 8 = 32" },
  { "lower-rating", "BP 6", "BP 2", MUSTER_OUTCOME_LEGAL, "entry-rating", "BP as 2" },
  { "higher-rating", "L2", "L3", MUSTER_OUTCOME_BY_HAND, "entry-rating", "L as 3" },
  { "higher-cost", "Lances 11", "Lances 12", MUSTER_OUTCOME_BY_HAND, "entry-cost", "has 12" },
  { "higher-total", "unit 1", "unit 1\nTotal: 81", MUSTER_OUTCOME_BY_HAND, "entry-total", "as 81" },
  { "two-rows", "Bows 4", "Bows 4, 1 LI 3[1]2 +1 Bows 6", MUSTER_OUTCOME_BY_HAND, "entry-left-over",
    "1 LI" },
  { "row-twice", "Bows 4", "Bows 4 (x2)", MUSTER_OUTCOME_BY_HAND, "entry-left-over", "x2" },
  { "row-and-woods", "Bows 4", "Bows 4 and woods", MUSTER_OUTCOME_BY_HAND, "entry-left-over",
    "woods" },
  { "row-remark", "Bows 4", "Bows 4 (newly painted)", MUSTER_OUTCOME_LEGAL, NULL },
  { "veteran-and-unit", "unit 1", "unit 1, 1 LI", MUSTER_OUTCOME_BY_HAND, "entry-left-over",
    "1 LI" },
  { "veteran-and-woods", "unit 1", "unit 1 + 1 W", MUSTER_OUTCOME_BY_HAND, "entry-left-over",
    "1 W" },
  { "veteran-named", "unit 1", "unit, core HC, +1 BP, 1 pt", MUSTER_OUTCOME_LEGAL, NULL },
  { "numbered-talk", "unit 1", "unit 1\n2 of us are coming", MUSTER_OUTCOME_NOT_CHECKED,
    "entry-unread", "2 of us" },
  { "core-terrain", "Bonus:", "1 GR\n1 W\nBonus:", MUSTER_OUTCOME_BY_HAND, "entry-core-terrain",
    "Woods: the entry takes 1" },
  { "core-terrain-last", "unit 1", "unit 1\n1 GR (free)", MUSTER_OUTCOME_LEGAL, NULL },
  { "core", "4 HC(d!)", "5 HC(d!)", MUSTER_OUTCOME_ILLEGAL, "entry-core", "core has 5" },
  { "stranger", "2 SI 2[1]1 +2 Bows 4", "1 EL 4[3]1 +1 Tusks 4", MUSTER_OUTCOME_ILLEGAL,
    "entry-unknown-row", "EL" },
  { "afterthought", "unit 1\n", "unit 1\nThanks,\nPlayer One\nPS add another skirmisher\n",
    MUSTER_OUTCOME_BY_HAND, "entry-unread", "PS add" },
};

static void
assert_edit (const Edit *edit, const char *sent)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autofree char *text = share_replace (sent, edit->before, edit->after);
  g_autoptr (MusterCheck) check = desk_check_text (event, text);

  desk_assert_outcome (check, edit->outcome);
  g_assert_true (check->verdict->army->list == muster_catalogue_lookup (LOMBARDS));
  if (edit->id != NULL)
    desk_assert_remark (check, edit->id, edit->words);
}

static void
test_file_edit (gconstpointer edit)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autofree char *text = desk_format_army (army);

  assert_edit (edit, text);
}

static void
test_text_edit (gconstpointer edit)
{
  assert_edit (edit, LOMBARD_TEXT);
}

static void
test_sample (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("MUSTER_REFERENCE"), "samples", "armati",
                                            "entry-later-lombard.txt", NULL);
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autofree char *text = NULL;
  g_autofree char *more = NULL;
  g_autoptr (MusterCheck) check = NULL;
  g_autoptr (MusterCheck) other = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    {
      g_test_skip ("The reference files are absent");
      return;
    }

  check = desk_check_text (event, text);
  desk_assert_outcome (check, MUSTER_OUTCOME_LEGAL);
  g_assert_cmpstr (check->verdict->army->list->id, ==, LOMBARDS);
  g_assert_cmpint (muster_check_get_points (check), ==, 75);
  g_assert_cmpint (muster_check_get_break_point (check), ==, 6);
  g_assert_cmpuint (check->remarks->len, ==, 1);
  desk_assert_remark (check, "entry-profile", "FT");

  more = share_replace (text, "4 FT", "5 FT");
  other = desk_check_text (event, more);
  desk_assert_outcome (other, MUSTER_OUTCOME_ILLEGAL);
}

static void
test_line_of_finding (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autofree char *text = share_replace (LOMBARD_TEXT, "4 FT", "6 FT");
  g_autoptr (MusterCheck) check = desk_check_text (event, text);

  g_assert_cmpuint (desk_find_remark (check, "maximum")->line, ==, 10);
  g_assert_cmpuint (desk_find_remark (check, "budget")->line, ==, 0);
}

static void
test_own_event_terms (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterEvent) generous = muster_event_copy (event);
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b1': 2, 'b2': 4, 'b3': 4");
  g_autofree char *text = NULL;
  g_autoptr (MusterCheck) check = NULL;

  generous->budget = 100;
  muster_army_data_set_event (army, generous);
  text = desk_format_army (army);
  check = desk_check_text (event, text);
  desk_assert_outcome (check, MUSTER_OUTCOME_ILLEGAL);
  desk_assert_remark (check, "entry-event", "not the organiser’s");
}

static void
test_sheet_without_code (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b1': 2, 'b2': 4, 'b3': 4");
  g_autofree char *text = NULL;
  g_autoptr (MusterCheck) check = NULL;

  army->budget = 100;
  text = share_export_text (army, MUSTER_FORMAT_TEXT);
  *strstr (text, "To open this army") = '\0';
  check = desk_check_text (event, text);
  desk_assert_outcome (check, MUSTER_OUTCOME_ILLEGAL);
  desk_assert_remark (check, "entry-budget", "as 100");
}

/* An honest army for the event has nothing said of it, in whatever form it comes. */
static void
test_house_rules (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) army =
      test_new_army (LOMBARDS, "'b1': 1, 'b2': 3, 'b3': 4, 'W': 1, 'veteran': true");
  const MusterRuleBook *book = muster_rule_values_get_book (event->rules);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRegex) spaces = g_regex_new (" +", 0, 0, NULL); /* which a web mailer runs together */

  muster_rule_values_set (event->rules, muster_rule_book_lookup (book, "terrain-cost"), 4,
                          MUSTER_RULE_CONFIRMED);
  muster_event_set_free_terrain (event, NULL, 1);
  muster_army_data_set_event (army, event);
  g_ptr_array_add (texts, desk_format_army (army));
  g_ptr_array_add (texts, share_export_text (army, MUSTER_FORMAT_CODE));
  g_ptr_array_add (texts, share_export_text (army, MUSTER_FORMAT_TEXT));
  g_ptr_array_add (texts, g_strdup (texts->pdata[2]));
  *strstr (texts->pdata[3], "To open this army") = '\0';
  g_ptr_array_add (texts, g_regex_replace_literal (spaces, texts->pdata[3], -1, 0, " ", 0, NULL));

  for (guint i = 0; i < texts->len; i++)
    {
      g_autoptr (MusterCheck) check = desk_check_text (event, texts->pdata[i]);

      desk_assert_outcome (check, MUSTER_OUTCOME_LEGAL);
      g_assert_cmpint (muster_check_get_points (check), ==, 75);
      g_assert_cmpuint (check->remarks->len, ==, 0);
    }
}

static void
test_organisers_values (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  const MusterRuleBook *book = muster_rule_values_get_book (event->rules);
  const MusterRule *rule = muster_rule_book_lookup (book, "veteran-cost");
  g_autoptr (MusterRuleValues) own = muster_rule_values_new (book);
  g_autoptr (MusterPost) post = muster_post_new_for_text (LOMBARD_TEXT);

  muster_rule_values_set (own, rule, 2, MUSTER_RULE_CONFIRMED);
  for (int points = 76; points >= 75; points--)
    {
      g_autoptr (MusterChecker) checker = muster_checker_new (event, NULL, own);
      g_autoptr (MusterCheck) check = muster_checker_check (checker, post, 0, NULL);

      g_assert_cmpint (muster_check_get_points (check), ==, points);
      muster_rule_values_set (event->rules, rule, 1, MUSTER_RULE_CONFIRMED);
    }
}

static void
test_free_terrain (void)
{
  static const struct
  {
    const char *core;
    const char *bonus;
    MusterOutcome without;
    MusterOutcome with;
  } cases[] = {
    { "1 GR", "1 GR 0 pts", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_LEGAL },
    { "1 GR", "1 GR (free)", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_LEGAL },
    { "1 GR", "1 GR free", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_LEGAL },
    { "1 GR", "Free terrain: 1 GR", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_LEGAL },
    { "1 GR", "Free gentle rise", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_LEGAL },
    { "1 GR", "2 GR (free)", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_ILLEGAL },
    { "1 GR", "1 W (free)", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_ILLEGAL },
    { "2 GR", "", MUSTER_OUTCOME_BY_HAND, MUSTER_OUTCOME_LEGAL },
    { "3 GR", "", MUSTER_OUTCOME_BY_HAND, MUSTER_OUTCOME_BY_HAND },
    { "2 GR", "1 GR 0", MUSTER_OUTCOME_ILLEGAL, MUSTER_OUTCOME_ILLEGAL },
  };
  g_autoptr (MusterEvent) plain = desk_new_event ();
  g_autoptr (MusterEvent) generous = desk_new_event ();

  muster_event_set_free_terrain (generous, NULL, 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *core = g_strconcat (cases[i].core, "\nBonus:", NULL);
      g_autofree char *rows = share_replace (LOMBARD_TEXT, "Bonus:", core);
      g_autofree char *text = g_strconcat (rows, cases[i].bonus, NULL);
      g_autoptr (MusterCheck) without = desk_check_text (plain, text);
      g_autoptr (MusterCheck) with = desk_check_text (generous, text);

      g_test_message ("%s; %s", cases[i].core, cases[i].bonus);
      desk_assert_outcome (without, cases[i].without);
      desk_assert_outcome (with, cases[i].with);
      g_assert_true (with->remarks->len == 0 || cases[i].with != MUSTER_OUTCOME_LEGAL);
    }
}

/* Wherever an entry is cut off among its units, its break point shows that some are missing. */
static void
test_cut_off (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  const char *text = LOMBARD_TEXT;

  for (const char *end = strstr (text, "Bonus:"); end < strstr (text, "4 FT") + 8; end++)
    {
      g_autofree char *start = g_strndup (text, (gsize) (end - text));
      g_autoptr (MusterCheck) check = desk_check_text (event, start);

      g_assert_cmpint (check->outcome, !=, MUSTER_OUTCOME_LEGAL);
    }
}

static void
test_left_over_without_points (void)
{
  static const char *const endings[] = {
    "",
    ", 1x CL, M:12, VBU:4, I:1, VD:2",
    " (x2)",
    " and 1 CL",
    "; 1 S 8 2 0 1",
    "\nplus one CL",
    "\nPlease swap 1 T for 1 CL",
  };
  const MusterList *list = muster_catalogue_lookup ("impetus/amazon-tribes-1350-1540");
  g_autoptr (MusterEvent) event =
      muster_event_new (list->game, muster_catalogue_get_rules (list->game));

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *text = g_strconcat ("Amazon Tribes\n"
                                           "5x FL*, M:8, VBU:4, I:3, VD:2, Impetuous\n"
                                           "2x T, M:6, VBU:3, I:0, VD:2, Short bow B\n"
                                           "1x S, M:8, VBU:2, I:0, VD:1, Blowpipe\n"
                                           "1x S, M:8, VBU:2, I:0, VD:1, Javelin",
                                           endings[i], NULL);
      g_autoptr (MusterCheck) check = desk_check_text (event, text);

      desk_assert_outcome (check, i == 0 ? MUSTER_OUTCOME_LEGAL : MUSTER_OUTCOME_BY_HAND);
    }
}

static void
test_talk_beside_code (void)
{
  static const int formats[] = { MUSTER_FORMAT_CODE, MUSTER_FORMAT_TEXT };
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *sent = share_export_text (army, formats[i]);
      g_autofree char *idle = g_strconcat (sent, "\n\nWe arrive at 9 AM in 2 cars.\n", NULL);
      g_autofree char *wish = g_strconcat (sent, "\n\nPlease add 1 LI to that.\n", NULL);
      g_autoptr (MusterCheck) plain = desk_check_text (event, idle);
      g_autoptr (MusterCheck) changed = desk_check_text (event, wish);

      desk_assert_outcome (plain, MUSTER_OUTCOME_LEGAL);
      desk_assert_outcome (changed, MUSTER_OUTCOME_BY_HAND);
      desk_assert_remark (changed, "entry-left-over", "add 1 LI");
    }
}

static void
test_barred_list (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterCheck) check = NULL;

  muster_event_admit (event, muster_catalogue_lookup (LOMBARDS), FALSE);
  check = desk_check_text (event, LOMBARD_TEXT);
  desk_assert_outcome (check, MUSTER_OUTCOME_ILLEGAL);
  g_assert_nonnull (desk_find_remark (check, "event-list"));
}

static void
test_other_game (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) army = test_new_army ("impetus/welsh-1100-1400", "");
  g_autofree char *text = desk_format_army (army);
  g_autoptr (MusterCheck) check = desk_check_text (event, text);

  desk_assert_outcome (check, MUSTER_OUTCOME_ILLEGAL);
  desk_assert_remark (check, "event-game", "Basic Impetus");
}

static MusterCheck *
check_code_of_other_muster (const char *purchases)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, purchases);
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autofree char *label = NULL;
  g_autofree char *code = NULL;

  muster_wire_put_number (body, 0);
  muster_text_assign (&army->name, army->list->name);
  label = muster_army_code_write (army, FALSE, body);
  body->data[body->len - 2] ^= 1; /* in the digest of what it means */
  code = muster_code_spell (label, body);

  return desk_check_text (event, code);
}

static void
test_code_of_other_muster (void)
{
  g_autoptr (MusterCheck) legal = check_code_of_other_muster (LOMBARD_PURCHASES);
  g_autoptr (MusterCheck) illegal = check_code_of_other_muster ("'b2': 8, 'b3': 1");

  desk_assert_outcome (legal, MUSTER_OUTCOME_BY_HAND);
  desk_assert_remark (legal, "code-other-muster", "other rule values");
  g_assert_cmpint (muster_check_get_points (legal), ==, 75);
  desk_assert_outcome (illegal, MUSTER_OUTCOME_ILLEGAL);
}

static void
test_which_list (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterChecker) checker = muster_checker_new (event, NULL, NULL);
  g_autoptr (MusterPost) post = muster_post_new_for_text ("My army\n" LOMBARD_ROWS);
  g_autoptr (MusterCheck) asked = muster_checker_check (checker, post, 0, NULL);
  g_autoptr (MusterCheck) told = muster_checker_check (checker, post, 0, LOMBARDS);
  g_autoptr (MusterCheck) denied = muster_checker_check (checker, post, 0, "");

  desk_assert_outcome (asked, MUSTER_OUTCOME_WHICH_LIST);
  g_assert_true (g_ptr_array_find (asked->candidates, muster_catalogue_lookup (LOMBARDS), NULL));
  desk_assert_outcome (told, MUSTER_OUTCOME_LEGAL);
  desk_assert_outcome (denied, MUSTER_OUTCOME_NOT_CHECKED);
}

static gboolean
has_book_row (const MusterCheck *check, const char *words)
{
  for (guint i = 0; i < check->book_rows->len; i++)
    if (strstr (check->book_rows->pdata[i], words) != NULL)
      return TRUE;

  return FALSE;
}

static void
assert_edited_text (MusterEvent *event, const char *text, const Edit *edit)
{
  g_autofree char *edited = share_replace (text, edit->before, edit->after);
  g_autoptr (MusterCheck) check = desk_check_text (event, edited);

  desk_assert_outcome (check, edit->outcome);
  desk_assert_remark (check, edit->id, edit->words);
}

static void
test_text_on_lacking_list (void)
{
  static const Edit before[] = {
    { "", "Total: 60", "Total: 58", MUSTER_OUTCOME_NOT_CHECKED, "entry-total", "costs 60" },
    { "", "Tridents 44", "Tridents 64", MUSTER_OUTCOME_NOT_CHECKED, "budget", "costs 80" },
    { "", "BP 4", "BP 2", MUSTER_OUTCOME_NOT_CHECKED, "entry-rating", "alone add 2" },
  };
  static const Edit after[] = {
    { "", "Tridents 44", "Tridents 40", MUSTER_OUTCOME_BY_HAND, "entry-cost", "= 44" },
    { "", "2 CAM 3[0]0 +0 Nets 16", "3 CAM 3[0]0 +0 Nets 24", MUSTER_OUTCOME_BY_HAND, "maximum",
      "has 3" },
    { "", "2 CAM 3[0]0 +0 Nets 16", "4 CAM 3[0]0 +0 Nets 32", MUSTER_OUTCOME_ILLEGAL, "budget",
      "costs 76" },
    { "", "Total", "2 EL 4[3]1 +1 Tusks 40\nTotal", MUSTER_OUTCOME_NOT_CHECKED, "entry-unknown-row",
      "EL" },
  };
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autoptr (MusterCheck) check = desk_check_text (event, ISLANDER_TEXT);

  desk_assert_outcome (check, MUSTER_OUTCOME_NOT_CHECKED);
  g_assert_cmpuint (check->remarks->len, ==, 1);
  g_assert_cmpint (muster_check_get_points (check), ==, 60);
  g_assert_cmpint (muster_check_get_break_point (check), ==, 4);
  g_assert_true (has_book_row (check, "BP 2, which this army raises to 4"));
  g_assert_true (has_book_row (check, "Bonus 1: PH, Key 8[0]0 +1 Tridents, 11 points, 4 bought"));
  for (guint i = 0; i < G_N_ELEMENTS (before); i++)
    assert_edited_text (event, ISLANDER_TEXT, &before[i]);

  muster_event_put_list (event, check->adoptable);
  for (guint i = 0; i < G_N_ELEMENTS (after); i++)
    assert_edited_text (event, ISLANDER_TEXT, &after[i]);
}

static char *
format_army_on_book_list (const char *id)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, LOMBARD_PURCHASES);
  g_autofree char *file = desk_format_army (army);
  GString *text = g_string_new (file);

  g_string_replace (text, LOMBARDS, id, 0);
  g_string_replace (text, army->list->name, "Hill Folk", 0);
  g_string_replace (text, "\"prot\": 1", "\"prot\": 2", 0);
  g_string_replace (text, "Commoners", "Shepherds", 0);
  g_string_replace (text, "Skilpors", "Riders", 0);

  return g_string_free (text, FALSE);
}

static void
test_file_on_lacking_list (void)
{
  g_autoptr (MusterEvent) event = desk_new_event ();
  g_autofree char *first = format_army_on_book_list ("user/one");
  g_autofree char *second = format_army_on_book_list ("user/two");
  g_autoptr (MusterCheck) check = desk_check_text (event, first);

  desk_assert_outcome (check, MUSTER_OUTCOME_NOT_CHECKED);
  g_assert_null (check->verdict);
  g_assert_true (has_book_row (check, "6 points, 0 bought of up to 2"));
  g_assert_true (has_book_row (check, "at least 2 Riders"));

  muster_event_put_list (event, check->adoptable);
  assert_edited_text (
      event, second,
      &(Edit){ "", "\"cost\": 8", "\"cost\": 7", MUSTER_OUTCOME_LEGAL, "list-differs", "8 → 7" });
  assert_edited_text (
      event, first,
      &(Edit){ "", "\"b3\": 4", "\"b3\": 5", MUSTER_OUTCOME_ILLEGAL, "budget", "costs 83" });
}

static void
add_edits (const char *group, const Edit *edits, guint n_edits, GTestDataFunc func)
{
  for (guint i = 0; i < n_edits; i++)
    {
      g_autofree char *path = g_strconcat ("/checker/", group, "/", edits[i].name, NULL);

      g_test_add_data_func (path, &edits[i], func);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  add_edits ("file", file_edits, G_N_ELEMENTS (file_edits), test_file_edit);
  add_edits ("text", text_edits, G_N_ELEMENTS (text_edits), test_text_edit);
  g_test_add_func ("/checker/sample", test_sample);
  g_test_add_func ("/checker/line-of-finding", test_line_of_finding);
  g_test_add_func ("/checker/own-event-terms", test_own_event_terms);
  g_test_add_func ("/checker/sheet-without-code", test_sheet_without_code);
  g_test_add_func ("/checker/house-rules", test_house_rules);
  g_test_add_func ("/checker/organisers-values", test_organisers_values);
  g_test_add_func ("/checker/free-terrain", test_free_terrain);
  g_test_add_func ("/checker/cut-off", test_cut_off);
  g_test_add_func ("/checker/left-over-without-points", test_left_over_without_points);
  g_test_add_func ("/checker/talk-beside-code", test_talk_beside_code);
  g_test_add_func ("/checker/barred-list", test_barred_list);
  g_test_add_func ("/checker/other-game", test_other_game);
  g_test_add_func ("/checker/code-of-other-muster", test_code_of_other_muster);
  g_test_add_func ("/checker/which-list", test_which_list);
  g_test_add_func ("/checker/lacking-list/text", test_text_on_lacking_list);
  g_test_add_func ("/checker/lacking-list/file", test_file_on_lacking_list);

  return g_test_run ();
}
