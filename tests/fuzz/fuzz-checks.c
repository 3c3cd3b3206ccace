/* What holds of every army and list, whichever reader made it. */

#include "fuzz.h"

#include "advisor/muster-list-check.h"
#include "core/battle/muster-battle.h"
#include "core/battle/muster-board.h"
#include "share/muster-delivery.h"
#include "share/muster-printout.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"
#include "storage/upgrade/muster-upgrade.h"

void
fuzz_check_words (char *words)
{
  g_assert_true (words == NULL || g_utf8_validate (words, -1, NULL));
  g_free (words);
}

gboolean
fuzz_check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  g_assert_true (g_utf8_validate (error->message, -1, NULL));

  return FALSE;
}

static void
check_file (const MusterArmyData *army)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = muster_army_file_format (army, &error);
  g_autoptr (MusterArmyData) again = NULL;

  g_assert_no_error (error);
  again = muster_army_file_parse (file, &error);
  g_assert_no_error (error);
  g_assert_true (muster_army_data_equal (army, again));
}

/* One sheet in one format is enough, as another input will choose another. */
static void
check_printout (MusterVerdict *verdict, guint choice)
{
  const MusterSheetKind *kinds = verdict->army->list->game->sheets;
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  MusterPrintout printout = { armies, .format = MUSTER_FORMAT_TEXT + choice % 4 };
  g_autoptr (MusterDelivery) delivery = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;
  guint n_kinds = 1;

  while (kinds[n_kinds].id != NULL)
    n_kinds++;
  printout.kind = &kinds[choice / 4 % n_kinds];
  g_ptr_array_add (armies, verdict);
  if (!muster_printout_check (&printout, NULL))
    {
      g_ptr_array_unref (muster_printout_build_sheets (&printout));
      return;
    }

  text = muster_printout_write (&printout, &error);
  g_assert_no_error (error);
  g_assert_true (
      g_utf8_validate_len (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL));
  if (printout.format != MUSTER_FORMAT_TEXT || !(printout.kind->flags & MUSTER_SHEET_CARRIES_ARMY))
    return;

  delivery = muster_delivery_new (text, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (delivery->arrivals->len, ==, 1);
  g_assert_nonnull (muster_delivery_get_arrival (delivery, 0)->army);
}

static void
check_battle (MusterArmyData *army)
{
  g_auto (MusterBattleHeader) header = {
    .armies = { muster_army_data_ref (army), muster_army_data_ref (army) },
  };
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (army->list->game));
  g_autoptr (MusterBattle) battle = NULL;
  g_autoptr (GError) error = NULL;

  if (!muster_battle_header_begin (&header, rules, NULL, &error))
    {
      fuzz_check_refusal (error);
      return;
    }

  battle = muster_battle_new (&header);
  muster_board_free (muster_board_new (muster_battle_get_state (battle), NULL));
}

static void
check_upgrade (MusterArmyData *army, MusterList *list)
{
  g_autoptr (MusterUpgrade) upgrade = muster_upgrade_new (army, list);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  g_autoptr (MusterArmyData) upgraded = muster_upgrade_apply (upgrade, rules, NULL);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (upgraded, NULL);

  for (guint i = 0; i < upgrade->differences->len; i++)
    fuzz_check_words (muster_difference_dup_line (upgrade->differences->pdata[i]));
  fuzz_check_words (muster_upgrade_describe_verdict (verdict));
}

void
fuzz_check_army (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  MusterList *built_in = muster_catalogue_lookup (army->list->id);
  guint choice =
      g_str_hash (army->list->whole_hash) + g_str_hash (army->name) + (guint) verdict->roster.spent;

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      g_assert_true (finding->severity != MUSTER_SEVERITY_ERROR ||
                     verdict->standing == MUSTER_STANDING_ILLEGAL);
      fuzz_check_words (muster_finding_dup_message (finding, &verdict->roster));
      fuzz_check_words (muster_finding_dup_rows (finding, &verdict->roster));
    }

  check_file (army);
  check_printout (verdict, choice / 3);
  if (choice % 3 == 0)
    check_battle (army);
  else if (choice % 3 == 1 && built_in != NULL && built_in->game == army->list->game)
    check_upgrade (army, built_in);
}

void
fuzz_check_list (MusterList *list)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  g_autoptr (MusterArmyData) army = muster_army_data_new (list, rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = muster_list_format_file (list, &error);
  g_autoptr (MusterList) again = NULL;
  guint choice = g_str_hash (list->whole_hash);

  g_assert_no_error (error);
  again = muster_list_file_parse (file, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (again->whole_hash, ==, list->whole_hash);

  fuzz_check_words (list->game->format_list (list));
  if (choice % 4 == 0)
    g_ptr_array_unref (muster_list_find_contradictions (list, rules));

  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_BONUS ||
        muster_list_get_slot (list, i)->kind == MUSTER_SLOT_SWITCH)
      army->purchases[i] = (int) (choice >> (2 + i % 30) & 1);
  fuzz_check_army (army);
}

gboolean
fuzz_check_delivery (GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new (contents, &error);

  if (delivery == NULL)
    return fuzz_check_refusal (error);

  g_assert_true (delivery->arrivals->len > 0 || delivery->rest != NULL);
  fuzz_check_words (g_strdup (delivery->rest));
  for (guint i = 0; i < delivery->arrivals->len; i++)
    {
      const MusterArrival *arrival = muster_delivery_get_arrival (delivery, i);

      g_assert_true ((arrival->army == NULL) != (arrival->lack == NULL));
      fuzz_check_words (g_strdup (arrival->lack));
      if (arrival->army != NULL || arrival->salvage != NULL)
        fuzz_check_army (arrival->army != NULL ? arrival->army : arrival->salvage);
    }

  return delivery->arrivals->len > 0;
}
