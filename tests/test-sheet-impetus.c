/* Basic Impetus on paper, read back against the army. */

#include "printed-support.h"

#include "games/impetus/muster-impetus.h"
#include "print/muster-text-writer.h"
#include "storage/muster-catalogue.h"

#define FRENCH "impetus/french-1150-1330"
#define SCOTS "impetus/scots-wars-of-independence"
#define OWN_LIST                                                                                   \
  "{'format': 'muster-list', 'version': 1, 'id': 'user/own', 'game': 'impetus', 'status': 'fan', "

enum
{
  IN_U,
  IN_28MM = 2,
};

static void
assert_rows (const char *text, const MusterRoster *roster)
{
  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterLine *line = &roster->lines[i];
      const int *stats = line->profile.stats;
      g_autofree char *pattern = NULL;

      if (!muster_slot_is_unit (muster_list_get_slot (roster->list, i)) || line->count == 0)
        continue;

      pattern = g_strdup_printf (" %d %s \\D+ %d %d %d %d ", line->count, line->profile.type->id,
                                 stats[MUSTER_IMPETUS_MOVE], stats[MUSTER_IMPETUS_VBU],
                                 stats[MUSTER_IMPETUS_BONUS], stats[MUSTER_IMPETUS_VD]);
      if (!g_regex_match_simple (pattern, text, 0, 0))
        g_error ("No row is “%s” in: %s", pattern, text);
      if (line->profile.weapon != NULL)
        assert_contains (text, line->profile.weapon);
    }
}

static void
test_every_list (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_impetus);

  g_assert_cmpuint (lists->len, >=, 22);
  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (MusterArmyData) army =
          test_new_army (((const MusterList *) lists->pdata[i])->id, "");
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
      const int *ratings = verdict->roster.ratings;
      g_autofree char *totals = g_strdup_printf (
          "VDT %d, breaks at %d", ratings[MUSTER_IMPETUS_VDT], ratings[MUSTER_IMPETUS_BREAK_POINT]);

      assert_prints_everything (army, 1);
      for (MusterFormatId format = MUSTER_FORMAT_PDF; format <= MUSTER_FORMAT_CSV; format++)
        {
          g_autofree char *text = read_printout (army, "roster", format);

          assert_rows (text, &verdict->roster);
          assert_contains (text, totals);
        }
    }
}

static void
test_options_and_boxes (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (FRENCH, "'genoese': true, 'general': 'c1'");
  g_autofree char *roster = read_printout (army, "roster", MUSTER_FORMAT_PDF);
  g_autofree char *cards = read_printout (army, "cards", MUSTER_FORMAT_PDF);
  g_autofree char *labels = read_printout (army, "labels", MUSTER_FORMAT_PDF);
  g_autofree char *blank = read_printout (army, "blank", MUSTER_FORMAT_TEXT);

  assert_prints_everything (army, 1);
  assert_contains (roster, "Genoese mercenaries taken");
  assert_contains (roster, "With CP1");
  assert_contains (roster, "CP3 Heavy cavalry 4 3 7 6 5 4 3 2 1 ");
  assert_contains (roster, "VD routed 1 2 3 4 5 6 7 8 ");
  g_assert_null (strstr (roster, "S2"));
  g_assert_cmpuint (count_in (cards, "DISORDER"), ==, 7);
  g_assert_cmpuint (count_in (cards, "GENERAL"), ==, 1);
  assert_contains (labels, "T1 6·4·0·1");
  assert_contains (blank, "VDT: 16");
  assert_contains (blank, "Peasant levies");
}

static void
test_generals_vd (void)
{
  g_autoptr (MusterArmyData) army = test_new_army (SCOTS, "'general': 'c3'");
  g_autofree char *roster = read_printout (army, "roster", MUSTER_FORMAT_PDF);

  assert_contains (roster, "FP1 Schiltron · Pikes 1 3 4 3 2 1 ");
  assert_contains (roster, "FP2 Schiltron · Pikes 1 2 4 3 2 1 ");
  assert_contains (roster, "VDT 19");
}

static void
test_misprint (void)
{
  g_autoptr (MusterArmyData) army = new_army_on (
      OWN_LIST
      "'edition': 'first', 'name': 'Wrong', 'ratings': {'printed_vdt': 9}, 'gaps': ['A row is "
      "lost.'],"
      " 'core': [{'id': 'c1', 'count': 2, 'type': 'CP', 'm': 8, 'vbu': 7, 'i': 4, 'vd': 3}]}");

  for (MusterFormatId format = MUSTER_FORMAT_PDF; format <= MUSTER_FORMAT_CSV; format++)
    {
      g_autofree char *text = read_printout (army, "roster", format);

      assert_contains (text, "VDT 6, breaks at 3");
      g_assert_true (g_regex_match_simple ("VDT as printed:? 9", text, 0, 0));
      assert_contains (text, "A row is lost.");
    }
}

static char *
write_reference (MusterArmyData *army, MusterArmyData *enemy, guint scale)
{
  g_autoptr (MusterVerdict) own = muster_verdict_new (army, NULL);
  g_autoptr (MusterVerdict) other = enemy != NULL ? muster_verdict_new (enemy, NULL) : NULL;
  g_autoptr (MusterSheet) sheet =
      muster_game_find_sheet (&muster_impetus, MUSTER_SHEET_SHOWS_DISTANCES)
          ->build (&(MusterSheetOrder){ own, other, scale });
  g_autofree char *text = muster_sheet_to_text (sheet);

  return squeeze_blanks (text);
}

static void
test_reference (void)
{
  g_autoptr (MusterArmyData) french = test_new_army (FRENCH, "");
  g_autoptr (MusterArmyData) scots = test_new_army (SCOTS, "");
  g_autofree char *alone = NULL;
  g_autofree char *opposed = NULL;
  g_autofree char *revised = NULL;

  confirm_rule (french, "fire-crossbow-b-1-mounted", 2);
  confirm_rule (french, "fire-crossbow-b-2-foot", -1);
  alone = write_reference (french, NULL, IN_U);
  assert_contains (alone, "Crossbow B ____ +2 -1 ____");
  assert_contains (alone, "8U: CP1–3, S1–3");
  assert_contains (alone, "Cohesion Test");
  assert_contains (alone, "A 6 always fails");
  g_assert_null (strstr (alone, "Short bow B"));
  g_assert_null (strstr (alone, "Pike block"));

  opposed = write_reference (french, scots, IN_28MM);
  assert_contains (opposed, "16 cm: CP1–3, S1–3");
  assert_contains (opposed, "Short bow B ____");
  assert_contains (opposed, "Pike block");
  assert_contains (opposed, "Charge roll of foot: ______");
  g_assert_null (strstr (opposed, "2008"));

  confirm_rule (french, MUSTER_IMPETUS_EDITION_RULE, MUSTER_IMPETUS_2008);
  revised = write_reference (french, scots, IN_U);
  assert_contains (revised, "Edition: 2008");
  assert_contains (revised, "The 2008 revision");
}

static void
test_second_edition (void)
{
  g_autoptr (MusterArmyData) french = test_new_army (FRENCH, "");
  g_autoptr (MusterArmyData) army = new_army_on (
      OWN_LIST
      "'edition': '2-0', 'name': 'New', 'core': [{'id': 'c1', 'count': 2, 'type': 'T', 'm': 6,"
      " 'vbu': 4, 'i': 0, 'vd': 2, 'weapon': 'Longbow A'}]}");
  g_autofree char *own = write_reference (army, NULL, IN_U);
  g_autofree char *mixed = write_reference (french, army, IN_U);

  assert_prints_everything (army, 1);
  assert_contains (own, "only the first edition");
  g_assert_null (strstr (own, "Firing table"));
  g_assert_null (strstr (own, "Cohesion"));
  g_assert_null (strstr (mixed, "Cohesion"));
}

static void
test_extremes (void)
{
  g_autofree char *word = repeat_text ("W", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *json = g_strdup_printf (
      OWN_LIST
      "'edition': 'first', 'name': '%s', 'core': ["
      "{'id': 'c1', 'count': 999, 'type': 'CGP', 'm': 30, 'vbu': 30, 'i': 30, 'vd': 30, 'name': "
      "'%s', 'weapon': '%s', 'general': true},"
      "{'id': 'c2', 'count': 1, 'type': 'S', 'm': 0, 'vbu': 1, 'i': 0, 'vd': 0, 'name': '%s'}]}",
      HOSTILE, word, word, HOSTILE);
  g_autoptr (MusterArmyData) army = new_army_on (json);
  g_autofree char *roster = read_printout (army, "roster", MUSTER_FORMAT_PDF);

  assert_keeps_text (army, HOSTILE);
  assert_contains (roster, "only the first 20 units");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sheet/impetus/options-and-boxes", test_options_and_boxes);
  g_test_add_func ("/sheet/impetus/generals-vd", test_generals_vd);
  g_test_add_func ("/sheet/impetus/misprint", test_misprint);
  g_test_add_func ("/sheet/impetus/reference", test_reference);
  g_test_add_func ("/sheet/impetus/second-edition", test_second_edition);
  g_test_add_func ("/sheet/impetus/extremes", test_extremes);
  g_test_add_func ("/sheet/impetus/every-list", test_every_list);

  return g_test_run ();
}
