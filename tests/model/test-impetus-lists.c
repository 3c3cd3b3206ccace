/* The built-in lists of Basic Impetus, and each of their options. */

#include "core/muster-figures.h"
#include "core/muster-swap.h"
#include "games/impetus/muster-impetus.h"
#include "samples.h"
#include "storage/muster-catalogue.h"

#define N_LISTS 22
#define BY_HAND MUSTER_STANDING_BY_HAND

typedef struct
{
  const char *list;
  const char *option; /* NULL for the default army */
  int units;
  int vdt;
  int printed_vdt; /* this and the next are 0 unless they disagree with the rows */
  int printed_break_point;
  MusterStanding standing;
} Case;

static const Case cases[] = {
  { "amazon-tribes-1350-1540", NULL, 9, 16 },
  { "anglo-normans-1072-1180", NULL, 8, 14, 15, 8 },
  { "anglo-normans-1072-1180", "stronger-cavalry", 7, 13 },
  { "anglo-saxons-1000", NULL, 8, 15 },
  { "aztec-1370-1530", NULL, 10, 21, 0, 12 },
  { "byzantines-1000", NULL, 9, 20 },
  { "byzantines-1000", "varangians", 9, 20 },
  { "chanca-chimu-1350-1540", NULL, 9, 18 },
  { "conquistadores-1494-1530", NULL, 10, 16 },
  { "conquistadores-1494-1530", "piqueros", 10, 18, 17 },
  { "english-1180-1330", NULL, 9, 13 },
  { "english-1180-1330", "crossbowmen", 9, 13 },
  { "french-1150-1330", NULL, 8, 16 },
  { "french-1150-1330", "genoese", 7, 15 },
  { "french-1150-1330", "peasants", 9, 16 },
  { "germans-1000", NULL, 8, 20 },
  { "germans-1000", "swabians", 7, 20 },
  { "imperial-communal-era", NULL, 8, 17 },
  { "incas-1440-1534", NULL, 10, 20 },
  { "italian-city-states-12c", NULL, 8, 16 },
  { "italian-city-states-12c", "carroccio", 8, 18 },
  { "italian-city-states-13c", NULL, 8, 16 },
  { "italian-city-states-13c", "carroccio-for-spearmen", 8, 18 },
  { "italian-city-states-13c", "carroccio-for-nobles", 8, 17 },
  { "italian-city-states-13c", "carroccio-for-mercenaries", 8, 18 },
  { "italian-city-states-13c", "berrovieri-for-spearmen", 8, 15 },
  { "italian-city-states-13c", "berrovieri-for-nobles", 8, 14 },
  { "italian-city-states-13c", "berrovieri-for-mercenaries", 8, 15 },
  { "late-romans-west-modified", NULL, 9, 17 },
  { "later-magyars", NULL, 9, 18, 17 },
  { "later-magyars", "light-cavalry", 9, 20, 19 },
  { "marian-romans", NULL, 8, 18 },
  { "normans-1000", NULL, 8, 18 },
  { "quechua-1360-1540", NULL, 10, 18 },
  { "scots-wars-of-independence", NULL, 9, 18 },
  { "scots-wars-of-independence", "nobles-on-foot", 9, 18, 0, 0, BY_HAND },
  { "swabians-13c", NULL, 8, 18, 17 },
  { "swabians-13c", "arabs", 8, 18, 17, 0, BY_HAND },
  { "swabians-13c", "sicilians", 8, 18, 17 },
  { "swabians-13c", "one-mercenary", 8, 18, 17, 0, BY_HAND },
  { "swabians-13c", "two-mercenaries", 8, 18, 17, 0, BY_HAND },
  { "welsh-1100-1400", NULL, 11, 21 },
};

static void
check_case (const Case *wanted)
{
  g_autofree char *id = g_strconcat ("impetus/", wanted->list, NULL);
  g_autoptr (MusterArmyData) army = test_new_army (id, "");
  g_autoptr (MusterVerdict) verdict = NULL;
  const MusterRoster *roster;
  const MusterSlot *general = muster_list_find_slot (army->list, MUSTER_IMPETUS_GENERAL_SLOT);

  g_test_message ("%s %s", id, wanted->option != NULL ? wanted->option : "");
  if (wanted->option != NULL)
    {
      g_autoptr (MusterArmyData) plain = muster_army_data_copy (army);
      g_autoptr (MusterVerdict) before = muster_verdict_new (plain, NULL);
      int value = 0;
      const MusterSlot *option = muster_list_find_option (army->list, wanted->option, &value);

      g_assert_cmpint (muster_swap_get_gain (before, option, value), ==,
                       wanted->vdt - before->roster.ratings[MUSTER_IMPETUS_VDT]);
      army->purchases[option->index] = value;
    }

  verdict = muster_verdict_new (army, NULL);
  roster = &verdict->roster;
  g_assert_cmpint (muster_roster_count_units (roster), ==, wanted->units);
  g_assert_cmpint (roster->ratings[MUSTER_IMPETUS_VDT], ==, wanted->vdt);
  g_assert_cmpint (roster->ratings[MUSTER_IMPETUS_BREAK_POINT], ==, wanted->vdt - wanted->vdt / 2);
  g_assert_cmpint (muster_roster_get_misprint (roster, MUSTER_IMPETUS_VDT), ==,
                   wanted->printed_vdt);
  g_assert_cmpint (muster_roster_get_misprint (roster, MUSTER_IMPETUS_BREAK_POINT), ==,
                   wanted->printed_break_point);
  g_assert_cmpint (verdict->standing, ==, wanted->standing);
  g_assert_nonnull (muster_roster_get_picked (roster, general->index));
  g_assert_cmpuint (verdict->assumed->len, ==, 0);
}

static guint
count_armies (const MusterList *list)
{
  guint count = 1;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      count += slot->kind == MUSTER_SLOT_SWITCH && muster_swap_is_offered_by (list, slot);
      for (guint j = 1; slot->choices != NULL && slot->choices[j].id != NULL; j++)
        count++;
    }

  return count;
}

static void
test_every_option (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_impetus);
  guint n_armies = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check_case (&cases[i]);

  for (guint i = 0; i < lists->len; i++)
    n_armies += count_armies (lists->pdata[i]);
  g_assert_cmpuint (lists->len, ==, N_LISTS);
  g_assert_cmpuint (n_armies, ==, G_N_ELEMENTS (cases));
}

static void
compare_row (const char *line, const MusterProfile *row)
{
  const int *stats = row->stats;
  g_autofree char *start = g_strdup_printf ("%d %s%s %d %d %d %d", row->count, row->type->id,
                                            stats[MUSTER_IMPETUS_LEADS] ? "(*)" : "",
                                            stats[MUSTER_IMPETUS_MOVE], stats[MUSTER_IMPETUS_VBU],
                                            stats[MUSTER_IMPETUS_BONUS], stats[MUSTER_IMPETUS_VD]);
  g_autofree char *head = g_strndup (line, strlen (start));
  g_autofree char *lower = g_ascii_strdown (line, -1);

  g_assert_cmpstr (head, ==, start);
  g_assert_cmpint (stats[MUSTER_IMPETUS_IMPETUOUS], ==, strstr (lower, "impetuous") != NULL);
}

static void
compare_list (const MusterList *list, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (MusterArmyData) army = test_new_army (list->id, "");
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autofree char *source = g_strdup_printf ("# source: %s\n", list->source_url);
  g_autofree char *sums =
      g_strdup_printf ("# sums: %d units, VD %d", muster_roster_count_units (&verdict->roster),
                       verdict->roster.ratings[MUSTER_IMPETUS_VDT]);
  g_autofree char *heading =
      g_strdup_printf ("(VDT=%d/%d", list->ratings[MUSTER_IMPETUS_PRINTED_VDT],
                       list->ratings[MUSTER_IMPETUS_PRINTED_BREAK_POINT]);
  guint number = 0;

  assert_contains (text, source);
  assert_contains (text, sums);
  if (strstr (text, "(VDT=") != NULL || list->ratings[MUSTER_IMPETUS_PRINTED_VDT] != 0)
    assert_contains (text, heading);
  if (strstr (text, "# gap") != NULL || strstr (text, "# oddity") != NULL)
    g_assert_cmpuint (list->gaps->len, >, 0);
  g_assert_cmpint (list->notes->len > 0, ==, strstr (text, "# special") != NULL);
  g_assert_cmpint (list->swaps->len > 0, ==, strstr (text, "# option") != NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    if (g_ascii_isdigit (*lines[i]))
      compare_row (lines[i], &muster_list_find_row (list, MUSTER_SLOT_CORE, ++number)->profile);
}

static void
test_against_reference (void)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (&muster_impetus);
  const char *reference = g_getenv ("MUSTER_REFERENCE");

  if (reference == NULL || !g_file_test (reference, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("There are no reference files");
      return;
    }

  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *path = g_strdup_printf ("%s/lists/%s.txt", reference, list->id);
      g_autofree char *text = sample_read_path (path);

      compare_list (list, text);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/impetus-lists/every-option", test_every_option);
  g_test_add_func ("/impetus-lists/against-reference", test_against_reference);

  return g_test_run ();
}
