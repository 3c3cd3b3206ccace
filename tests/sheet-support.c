#include "sheet-support.h"

#include "storage/muster-catalogue.h"
#include "storage/muster-list-reader.h"

guint
count_in (const char *text, const char *part)
{
  guint n = 0;

  for (const char *p = strstr (text, part); p != NULL; p = strstr (p + 1, part))
    n++;

  return n;
}

MusterArmyData *
new_army_on (const char *json)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (JsonNode) node = json_from_string (quoted, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) list = muster_list_read (node, NULL, &error);
  g_autoptr (MusterRuleValues) rules = NULL;

  g_assert_no_error (error);
  rules = muster_rule_values_new (muster_catalogue_get_rules (list->game));

  return muster_army_data_new (list, rules);
}

void
confirm_rule (MusterArmyData *army, const char *id, int value)
{
  muster_army_data_set_rule (
      army, muster_rule_book_lookup (muster_rule_values_get_book (army->rules), id), value,
      MUSTER_RULE_CONFIRMED);
}

/* Applies one of the arguments of `muster-cli new` that the legal cases use. */
static void
apply_argument (MusterArmyData *army, const char *flag, const char *argument)
{
  g_auto (GStrv) parts = g_strsplit (argument, "=", 2);
  gboolean is_core = g_str_has_prefix (argument, "core:");
  int value = parts[1] != NULL ? (int) g_ascii_strtoll (parts[1], NULL, 10) : MUSTER_PICK_UNNAMED;
  const MusterSlot *slot;

  if (g_str_equal (flag, "--buy"))
    {
      char *variant;
      guint number =
          (guint) g_ascii_strtoull (parts[0] + (is_core ? strlen ("core:") : 0), &variant, 10);
      const MusterSlot *row =
          muster_list_find_row (army->list, is_core ? MUSTER_SLOT_CORE : MUSTER_SLOT_BONUS, number);
      g_autofree char *id = g_strconcat (row->id, variant, NULL);

      slot = muster_list_find_slot (army->list, id);
    }
  else if (g_str_equal (flag, "--option"))
    slot = muster_list_find_option (army->list, argument, &value);
  else
    slot =
        muster_list_find_slot (army->list, g_str_equal (flag, "--veteran") ? "veteran" : parts[0]);

  army->purchases[slot->index] = value;
}

GPtrArray *
load_legal_armies (void)
{
  GPtrArray *armies = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_data_unref);
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "armati-cases.tsv", NULL), &contents, NULL, NULL));
  lines = g_strsplit (contents, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit_set (*line, "\t ", -1);
      g_autofree char *id = NULL;
      MusterArmyData *army;

      if (strstr (*line, "\tlegal\t") == NULL)
        continue;

      id = g_strconcat ("armati/", words[0], NULL);
      army = test_new_army (id, "");
      for (char **word = words + 3; word[0] != NULL && word[1] != NULL; word += 2)
        apply_argument (army, word[0], word[1]);
      g_ptr_array_add (armies, army);
    }

  return armies;
}

char *
repeat_text (const char *text, guint length)
{
  g_autoptr (GString) repeated = g_string_new (NULL);

  while (g_utf8_strlen (repeated->str, -1) < length)
    g_string_append (repeated, text);

  return g_utf8_substring (repeated->str, 0, length);
}

MusterArmyData *
new_extreme_army (void)
{
  g_autofree char *word = repeat_text ("W", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *words = repeat_text ("Åke Łódź Σπάρτη Русь ", MUSTER_MAX_NAME_LENGTH);
  g_autofree char *note = repeat_text ("A note that goes on. ", 2000);
  g_autofree char *json = g_strdup_printf (
      "{'format': 'muster-list', 'version': 1, 'id': 'user/large', 'game': 'armati',"
      " 'edition': '2nd', 'name': '%s', 'status': 'fan', 'source': {'name': '%s'},"
      " 'ratings': {'heavy': 99, 'light': 99, 'break_point': 99, 'initiative': 99},"
      " 'core': [{'id': 'c1', 'count': 999, 'type': 'M2CH', 'name': '%s', 'weapon': '%s',"
      "           'key': true, 'fv': [20, 20, 20], 'prot': -20, 'bp': 20, 'veteran': true}],"
      " 'bonus': [{'id': 'b1', 'count': 999, 'cost': 999, 'type': 'Levy', 'name': '%s',"
      "            'key': true, 'fv': [1, 1, 1], 'prot': 0}],"
      " 'notes': ['%s']}",
      words, words, word, words, words, note);
  MusterArmyData *army = new_army_on (json);
  const MusterList *list = army->list;

  army->purchases[muster_list_find_slot (list, "b1")->index] = MUSTER_MAX_COUNT;
  army->purchases[muster_list_find_slot (list, "veteran")->index] = MUSTER_PICK_FIRST_SLOT;
  army->budget = MUSTER_MAX_BUDGET;
  muster_text_assign (&army->name, word);
  muster_text_assign (&army->player, word);
  muster_text_assign (&army->club, words);
  muster_text_assign (&army->submitted, "2024-03-09");

  return army;
}

MusterArmyData *
new_horde (const char *list_id, int n)
{
  MusterArmyData *army = test_new_army (list_id, "");

  for (guint i = 0; i < army->list->slots->len; i++)
    if (muster_list_get_slot (army->list, i)->kind == MUSTER_SLOT_BONUS)
      army->purchases[i] = n;

  return army;
}

MusterArmyData *
new_army_of (const char *list_id, int n_units)
{
  MusterArmyData *army = test_new_army (list_id, "");
  g_autoptr (MusterVerdict) core = muster_verdict_new (army, NULL);
  int missing = n_units - muster_roster_count_units (&core->roster);

  for (guint i = 0; missing > 0; i = (i + 1) % army->list->slots->len)
    if (muster_list_get_slot (army->list, i)->kind == MUSTER_SLOT_BONUS)
      {
        army->purchases[i]++;
        missing--;
      }

  return army;
}

GBytes *
print_sheet (MusterSheet *sheet, MusterPaper paper)
{
  g_autoptr (GError) error = NULL;
  GBytes *pdf = muster_sheet_to_pdf (sheet, paper, &error);

  g_assert_no_error (error);
  muster_sheet_free (sheet);

  return pdf;
}

GBytes *
try_printout (MusterArmyData *army, const char *kind_id, MusterFormatId format, MusterPaper paper)
{
  g_autoptr (GPtrArray) armies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);
  MusterPrintout printout = {
    .armies = armies, .kind = army->list->game->sheets, .format = format, .paper = paper
  };
  g_autoptr (GError) error = NULL;
  GBytes *bytes;

  while (!g_str_equal (printout.kind->id, kind_id))
    printout.kind++;
  g_ptr_array_add (armies, muster_verdict_new (army, NULL));
  if (!muster_printout_check (&printout, NULL))
    return NULL;

  bytes = muster_printout_write (&printout, &error);
  g_assert_no_error (error);

  return bytes;
}
