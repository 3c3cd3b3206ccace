/* A list that is pasted again must not let through what its text would have stopped. */

#include "edit-support.h"
#include "import/muster-reading.h"
#include "storage/proviso/muster-proviso-json.h"
#include "storage/upgrade/muster-list-merge.h"

#define NOBLES "3 HC+ Nobles 4[0]0 +1 Spears 10\n"
#define SCOUTS "2 LC Scouts 2[0]0 +1 Javelins 7\n"

static MusterList *
read_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, &error);

  g_assert_no_error (error);
  return muster_list_ref (muster_reading_get_part (reading, 0)->list);
}

static MusterList *
read_tribes (const char *bonus, const char *rest)
{
  g_autofree char *text = g_strconcat ("Hill Tribes  CR: H:3 L:3 BP:2 Init:4\n"
                                       "4 WB+ Warriors 5[1]3 +1 Various\n"
                                       "2 SI Slingers 3[1]2 +2 Slings\n"
                                       "Bonus:\n",
                                       bonus,
                                       "Core terrain: 1 SH\n"
                                       "Bonus terrain (2 max): 2 SH, 1 W\n",
                                       rest, NULL);

  return read_text (text);
}

/* These three take their lists, and return a new one. */
static MusterList *
settle_notes (MusterList *taken)
{
  g_autoptr (MusterList) list = taken;
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);

  for (guint i = 0; i < list->restrictions->len; i++)
    muster_proviso_settle_note (provisos->pdata[i], json);

  return read_json (json);
}

static MusterList *
mend_scouts (MusterList *taken, const char *key, int value)
{
  g_autoptr (MusterList) list = taken;
  g_autoptr (JsonObject) json = muster_list_to_json (list);

  json_object_set_int_member (muster_json_get_item (json, "bonus", 1), key, value);
  return read_json (json);
}

static MusterList *
paste_over (MusterList *earlier, MusterList *fresh)
{
  g_autoptr (MusterMatch) match = muster_match_new (earlier, fresh, MUSTER_MATCH_BY_PROFILE);
  g_autoptr (GError) error = NULL;
  MusterList *merged = muster_list_merge (match, NULL, NULL, &error);

  g_assert_no_error (error);
  muster_list_unref (earlier);
  muster_list_unref (fresh);
  return merged;
}

static MusterStanding
judge_with_one (MusterList *list, const MusterSlot *slot)
{
  g_autofree char *purchase = g_strconcat (slot->id, "=1", NULL);
  g_autoptr (MusterArmyData) army = new_army_with (list, purchase);
  g_autoptr (MusterVerdict) verdict = NULL;

  army->budget = muster_list_get_budget (list, army->rules);
  verdict = muster_verdict_new (army, NULL);
  return verdict->standing;
}

static const MusterSlot *
get_bonus_row (const MusterList *list, guint number)
{
  return muster_list_find_row (list, MUSTER_SLOT_BONUS, number);
}

static void
test_mended_gap_stays_mended (void)
{
  static const struct
  {
    const char *rows;
    const char *key;
    int value;
  } gaps[] = {
    { NOBLES "2 LC Scouts 2[0]0 +1 Javelins\n", "cost", 7 },
    { NOBLES "LC Scouts 2[0]0 +1 Javelins 7\n", "count", 2 },
    { NOBLES "2 LC Scouts 2[0]0 Javelins 7\n", "prot", 1 },
  };
  g_autoptr (MusterList) whole = read_tribes (NOBLES SCOUTS, "");

  for (guint i = 0; i < G_N_ELEMENTS (gaps); i++)
    {
      g_autoptr (MusterList) torn = read_tribes (gaps[i].rows, "");
      MusterList *mended =
          mend_scouts (settle_notes (muster_list_ref (torn)), gaps[i].key, gaps[i].value);
      g_autoptr (MusterList) again = paste_over (mended, muster_list_ref (torn));
      g_autoptr (MusterList) spared = paste_over (muster_list_ref (whole), muster_list_ref (torn));

      g_assert_cmpint (judge_with_one (torn, get_bonus_row (torn, 2)), ==, MUSTER_STANDING_BY_HAND);
      g_assert_true (muster_profile_equal (&get_bonus_row (again, 2)->profile,
                                           &get_bonus_row (whole, 2)->profile));
      g_assert_cmpstr (spared->whole_hash, ==, whole->whole_hash);
    }
}

static void
test_gap_in_new_row (void)
{
  g_autoptr (MusterList) merged =
      paste_over (settle_notes (read_tribes (NOBLES "2 LC Scouts 2[0]0 +1 Javelins\n", "")),
                  read_tribes (NOBLES SCOUTS "1 EL Elephants 5[3]2 +1 Various\n", ""));

  g_assert_cmpint (judge_with_one (merged, get_bonus_row (merged, 3)), ==, MUSTER_STANDING_BY_HAND);
}

static void
test_variant_follows_the_text (void)
{
  g_autoptr (MusterList) fresh = read_tribes (
      NOBLES, "Variant of bonus row 1, Armoured (1 Max): HC+ Nobles 5[0]0 +2 Spears 13\n");
  g_autoptr (MusterList) merged = paste_over (
      read_tribes (NOBLES,
                   "Variant of bonus row 1, Armoured (2 Max): HC+ Nobles 4[0]0 +2 Spears 11\n"),
      muster_list_ref (fresh));
  guint variant = get_bonus_row (fresh, 1)->index + 1;

  g_assert_cmpuint (get_bonus_row (merged, 1)->n_variants, ==, 1);
  g_assert_cmpint (muster_list_get_slot (merged, variant)->profile.cost, ==, 13);
  g_assert_true (muster_profile_equal (&muster_list_get_slot (merged, variant)->profile,
                                       &muster_list_get_slot (fresh, variant)->profile));
}

static void
test_signs_are_words (void)
{
  static const struct
  {
    const char *before;
    const char *after;
    MusterStanding standing;
  } notes[] = {
    { "Note: Nobles ≥ Scouts.\n", "Note: Nobles ≤ Scouts.\n", MUSTER_STANDING_BY_HAND },
    { "Note: Nobles <= Scouts.\n", "Note: Nobles < Scouts.\n", MUSTER_STANDING_BY_HAND },
    { "Note: Nobles <= Scouts.\n", "Note: nobles <= scouts\n", MUSTER_STANDING_LEGAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    {
      g_autoptr (MusterList) merged =
          paste_over (settle_notes (read_tribes (NOBLES SCOUTS, notes[i].before)),
                      read_tribes (NOBLES SCOUTS, notes[i].after));

      g_assert_cmpint (judge_with_one (merged, get_bonus_row (merged, 1)), ==, notes[i].standing);
    }
}

static void
test_old_words_on_new_option (void)
{
#define LEAGUE                                                                                     \
  "League (VDT=14/7)\n2 CP(*) 8 7 4 3 Nobles\n3 FP 5 4 1 2 Militia\n2 S 8 2 0 1 javelin\n"         \
  "option: 1 S out, in: 1 T 6 3 0 2 Archers - short bow A\n"                                       \
  "Check by hand with \"Archers\": Only after 1224.\n"
  g_autoptr (MusterList) merged = paste_over (
      read_text (LEAGUE), read_text (LEAGUE "option: 1 FP out, in: 1 CL 12 3 1 1 Scouts - javelin\n"
                                            "Check by hand with \"Scouts\": Only after 1224.\n"));
  const MusterSlot *scouts = muster_list_get_slot (merged, merged->slots->len - 2);

  g_assert_cmpint (judge_with_one (merged, scouts), ==, MUSTER_STANDING_BY_HAND);
}

/* A note begins with the names of its rows, which do not tell these two apart. */
#define GUARD(mark) "2 HC+ Nobles" mark " 5[1]0 +2 Lances 12\n"
#define RETINUE(mark) "3 HC+ Nobles" mark " 4[0]0 +1 Spears 10\n"
#define FOOTNOTE "# Only after 1200.\n"

static void
test_moved_mark (void)
{
  static const struct
  {
    const char *rows;
    MusterStanding standing;
  } texts[] = {
    { GUARD (" #") RETINUE (""), MUSTER_STANDING_LEGAL },
    { RETINUE ("") SCOUTS GUARD (" #"), MUSTER_STANDING_LEGAL },
    { GUARD ("") RETINUE (" #"), MUSTER_STANDING_BY_HAND },
    { GUARD (" #") RETINUE (" #"), MUSTER_STANDING_BY_HAND },
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MusterList) merged =
          paste_over (settle_notes (read_tribes (GUARD (" #") RETINUE (""), FOOTNOTE)),
                      read_tribes (texts[i].rows, FOOTNOTE));
      g_autoptr (MusterList) settled = settle_notes (muster_list_ref (merged));
      g_autoptr (MusterList) again =
          paste_over (muster_list_ref (settled), read_tribes (texts[i].rows, FOOTNOTE));

      g_assert_cmpint (judge_with_one (merged, get_bonus_row (merged, 1)), ==, texts[i].standing);
      g_assert_cmpstr (again->whole_hash, ==, settled->whole_hash);
    }
}

static void
test_mark_moved_back (void)
{
  MusterList *moved =
      paste_over (settle_notes (read_tribes (GUARD (" #") RETINUE (" #"), FOOTNOTE)),
                  read_tribes (GUARD (" #") RETINUE (""), FOOTNOTE));
  g_autoptr (MusterList) back = NULL;

  g_assert_cmpint (judge_with_one (moved, get_bonus_row (moved, 1)), ==, MUSTER_STANDING_BY_HAND);
  back = paste_over (settle_notes (moved), read_tribes (GUARD (" #") RETINUE (" #"), FOOTNOTE));
  g_assert_cmpint (judge_with_one (back, get_bonus_row (back, 1)), ==, MUSTER_STANDING_BY_HAND);
}

static void
test_open_note_follows_its_mark (void)
{
  g_autoptr (MusterList) merged = paste_over (read_tribes (GUARD (" #") RETINUE (""), FOOTNOTE),
                                              read_tribes (GUARD ("") RETINUE (" #"), FOOTNOTE));

  g_assert_cmpuint (merged->restrictions->len, ==, 1);
  g_assert_cmpuint (merged->groups->len, ==, 1);
  g_assert_true (muster_group_has (merged->groups->pdata[0], get_bonus_row (merged, 2)->index));
}

/* Such a note binds only an army that has a marked row. */
static void
test_moved_mark_without_note (void)
{
  g_autoptr (MusterList) merged = paste_over (read_tribes (GUARD (" #") RETINUE (""), ""),
                                              read_tribes (GUARD ("") RETINUE (" #"), ""));
  g_autoptr (MusterList) again =
      paste_over (muster_list_ref (merged), read_tribes (GUARD ("") RETINUE (" #"), ""));

  g_assert_cmpint (judge_with_one (merged, get_bonus_row (merged, 2)), ==, MUSTER_STANDING_BY_HAND);
  g_assert_cmpstr (again->whole_hash, ==, merged->whole_hash);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/repaste/mended-gap-stays-mended", test_mended_gap_stays_mended);
  g_test_add_func ("/repaste/gap-in-new-row", test_gap_in_new_row);
  g_test_add_func ("/repaste/variant-follows-the-text", test_variant_follows_the_text);
  g_test_add_func ("/repaste/signs-are-words", test_signs_are_words);
  g_test_add_func ("/repaste/old-words-on-new-option", test_old_words_on_new_option);
  g_test_add_func ("/repaste/moved-mark", test_moved_mark);
  g_test_add_func ("/repaste/mark-moved-back", test_mark_moved_back);
  g_test_add_func ("/repaste/open-note-follows-its-mark", test_open_note_follows_its_mark);
  g_test_add_func ("/repaste/moved-mark-without-note", test_moved_mark_without_note);

  return g_test_run ();
}
