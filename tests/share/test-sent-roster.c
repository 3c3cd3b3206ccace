/* A Basic Impetus roster as text, read back by its rows. */

#include "games/impetus/muster-impetus.h"
#include "import/muster-claim.h"
#include "share-support.h"
#include "share/muster-code.h"
#include "storage/muster-catalogue.h"

#define SCOTS "impetus/scots-wars-of-independence"

static char *
export_as (MusterArmyData *army, const char *kind, MusterFormatId format)
{
  g_autoptr (GBytes) bytes = share_export (kind, format, (MusterArmyData *[]){ army, NULL });
  char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const char *code = muster_code_find (text);

  if (code != NULL)
    text[code - text] = '\0';
  return text;
}

static MusterReading *
read_as (const char *text, MusterPartKind kind)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (MusterAnswer));

  g_array_append_vals (answers, &(MusterAnswer){ 0, MUSTER_ANSWER_KIND, (int) kind }, 1);

  return muster_reading_new (text, answers, NULL);
}

static MusterArmyData *
read_entry (const char *text, const MusterArmyData *like)
{
  g_autoptr (MusterReading) reading = read_as (text, MUSTER_PART_ENTRY);

  g_assert_cmpuint (reading->parts->len, ==, 1);
  g_assert_null (muster_reading_find_fatal (reading));
  g_assert_true (muster_claim_names_list (muster_reading_get_part (reading, 0), like->list));

  return muster_claim_make_army (reading, 0, like->list, like->rules, NULL);
}

static guint
find_general (const MusterList *list)
{
  return muster_list_find_slot (list, MUSTER_IMPETUS_GENERAL_SLOT)->index;
}

static void
assert_comes_back (MusterArmyData *army)
{
  g_autofree char *text = export_as (army, "roster", MUSTER_FORMAT_TEXT);
  g_autoptr (MusterArmyData) read = read_entry (text, army);
  g_autofree char *again = export_as (read, "roster", MUSTER_FORMAT_TEXT);
  g_autoptr (MusterReading) unasked = muster_reading_new (text, NULL, NULL);

  g_assert_cmpint (muster_reading_get_part (unasked, 0)->kind, ==, MUSTER_PART_ENTRY);
  g_assert_cmpstr (read->notes, ==, "");
  g_assert_cmpstr (again, ==, text);
}

static void
assert_comes_back_with (const MusterArmyData *army, guint slot, int value)
{
  g_autoptr (MusterArmyData) other = muster_army_data_copy (army);

  other->purchases[slot] = value;
  assert_comes_back (other);
}

/* With each weapon, option, choice and general's unit in turn. */
static void
test_every_list (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_impetus);

  for (guint n = 0; n < lists->len; n++)
    {
      MusterList *list = lists->pdata[n];
      g_autoptr (MusterArmyData) army = test_new_army (list->id, "");

      assert_comes_back (army);
      muster_text_assign (&army->name, "The host, at dawn");
      muster_text_assign (&army->player, "Player One");
      muster_text_assign (&army->club, "One, two, three, four");
      for (guint i = 0; i < list->slots->len; i++)
        {
          const MusterSlot *slot = muster_list_get_slot (list, i);

          for (int value = 0; slot->kind == MUSTER_SLOT_CHOICE && slot->choices[value].id != NULL;
               value++)
            assert_comes_back_with (army, i, value);
          if (muster_slot_is_variant (slot) || slot->kind == MUSTER_SLOT_SWITCH)
            assert_comes_back_with (army, i, 1);
          else if (muster_slot_is_fixed (slot) && slot->profile.count > 0 &&
                   slot->profile.stats[MUSTER_IMPETUS_LEADS])
            assert_comes_back_with (army, find_general (list), MUSTER_PICK_FIRST_SLOT + (int) i);
        }
    }
}

static void
test_edits_are_reported (void)
{
  static const char *const edits[][3] = {
    { "6  FP", "7  FP", "the entry has 7, and the list has 6" },
    { "8  6    2", "8  7    2", "VBU" },
    { "\nTotals", "\n1 EL 8 6 4 2\n\nTotals", "nothing like “1 EL" },
    { "FP1–6\n", "FP1–6\n      1 EL 8 6 4 2\n", "nothing like “1 EL" },
    { "Taken  none", "Elephants  taken", "nothing like “Elephants”" },
    { "\nLegal", "\nIllegal", "says that the army is illegal" },
    { "\nLegal  VDT", "\n", "breaks off" },
  };
  g_autoptr (MusterArmyData) army = test_new_army (SCOTS, "");
  g_autofree char *text = export_as (army, "roster", MUSTER_FORMAT_TEXT);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *edited = share_replace (text, edits[i][0], edits[i][1]);
      g_autoptr (MusterArmyData) read = read_entry (edited, army);

      assert_contains (read->notes, edits[i][2]);
    }
}

static void
test_other_forms_are_refused (void)
{
  static const struct
  {
    const char *kind;
    MusterFormatId format;
  } forms[] = {
    { "roster", MUSTER_FORMAT_MARKDOWN },
    { "roster", MUSTER_FORMAT_CSV },
    { "blank", MUSTER_FORMAT_TEXT },
  };
  g_autoptr (MusterArmyData) army = test_new_army (SCOTS, "");

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = export_as (army, forms[i].kind, forms[i].format);
      g_autoptr (GError) error = NULL;

      g_assert_null (muster_reading_new (text, NULL, &error));
      assert_contains (error->message, "Ask for the roster");
    }
}

static void
test_typed_general (void)
{
  static const char *const endings[] = {
    " (general)\n",
    " - with the general\n",
    "\nGeneral: with the first Schiltron\n",
    "\nThe general joins one of the FP.\n",
  };
  g_autoptr (MusterArmyData) army = test_new_army (SCOTS, "");

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *text = g_strconcat ("Wallace and Bruce Scots\n1 CP 8 6 2 3\n1 FL 8 4 2 2\n"
                                           "1 S 8 2 0 1\n6 FP 5 4 1 2 Schiltron",
                                           endings[i], NULL);
      g_autoptr (MusterArmyData) read = read_entry (text, army);

      g_assert_cmpint (read->purchases[find_general (army->list)], ==,
                       MUSTER_PICK_FIRST_SLOT +
                           (int) muster_list_find_slot (army->list, "c3")->index);
    }
}

static void
test_force_keeps_its_general (void)
{
  g_autoptr (MusterReading) reading =
      read_as ("Fen Folk\n2 CP 8 6 4 3\n1 FP 5 5 1 2 (general)\n", MUSTER_PART_FORCE);
  MusterList *list = muster_reading_get_part (reading, 0)->list;
  g_autoptr (MusterArmyData) other = test_new_army (SCOTS, "");
  g_autoptr (MusterArmyData) army = muster_claim_make_army (reading, 0, list, other->rules, NULL);

  g_assert_cmpint (army->purchases[find_general (list)], ==, MUSTER_PICK_FIRST_SLOT + 1);
}

/* Half of the VDT is the first edition's rule. */
static void
test_second_edition (void)
{
  static const char *const cases[][2] = {
    { "", "Units: 3  VDT: 8\n" },
    { " (VDT=8/3)", "Units: 3  VDT: 8  Breaks at: 3\n" },
  };
  g_autoptr (MusterArmyData) other = test_new_army (SCOTS, "");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *typed = g_strconcat ("Basic Impetus 2.0\nFen Folk", cases[i][0],
                                            "\n2 CP2(*) 2 6 4 3\n1 FP 1 5 1 2\n", NULL);
      g_autoptr (MusterReading) reading = read_as (typed, MUSTER_PART_LIST);
      g_autoptr (MusterArmyData) army =
          muster_army_data_new (muster_reading_get_part (reading, 0)->list, other->rules);
      g_autofree char *text = export_as (army, "roster", MUSTER_FORMAT_TEXT);
      g_autoptr (MusterArmyData) read = read_entry (text, army);
      g_autofree char *again = export_as (read, "roster", MUSTER_FORMAT_TEXT);

      assert_contains (text, cases[i][1]);
      assert_contains (text, "CP2.1–2");
      g_assert_cmpstr (again, ==, text);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sent-roster/every-list", test_every_list);
  g_test_add_func ("/sent-roster/edits-are-reported", test_edits_are_reported);
  g_test_add_func ("/sent-roster/other-forms-are-refused", test_other_forms_are_refused);
  g_test_add_func ("/sent-roster/typed-general", test_typed_general);
  g_test_add_func ("/sent-roster/force-keeps-its-general", test_force_keeps_its_general);
  g_test_add_func ("/sent-roster/second-edition", test_second_edition);

  return g_test_run ();
}
