/* The options that an entry's army takes: those that it names, or else those that fit it best. */

#include "core/muster-text.h"
#include "import/muster-claim-private.h"

#include <glib/gi18n.h>

/* What counts against a choice of options. */
static const int weights[] = {
  [MUSTER_SEVERITY_WARNING] = 2,
  [MUSTER_SEVERITY_MANUAL] = 2,
  [MUSTER_SEVERITY_ERROR] = 20,
};

typedef struct
{
  MusterArmyData *army;
  GPtrArray *mismatches;
  int weight;
} Attempt;

static void
clear_attempt (Attempt *self)
{
  muster_army_data_unref (self->army);
  g_ptr_array_unref (self->mismatches);
}

/* @start has options taken, and nothing bought. */
static Attempt
attempt (MusterClaim claim, const MusterArmyData *start, const MusterRuleValues *player_rules)
{
  g_autofree int *placed = g_new (int, claim.entry->list->slots->len);
  g_autoptr (MusterRuleValues) rules = muster_rule_values_merge (start->rules, player_rules);
  g_autoptr (MusterVerdict) verdict = NULL;
  int weight = 0;

  claim.army = muster_army_data_copy (start);
  claim.placed = placed;
  claim.mismatches = muster_mismatches_new ();
  muster_claim_place (&claim, rules);
  verdict = muster_verdict_new (claim.army, player_rules);
  muster_claim_compare (&claim, &verdict->roster);

  for (guint i = 0; i < claim.mismatches->len; i++)
    weight += weights[((const MusterMismatch *) claim.mismatches->pdata[i])->severity];

  return (Attempt){ claim.army, claim.mismatches,
                    weight + (verdict->standing == MUSTER_STANDING_ILLEGAL) };
}

static gboolean
is_open (const MusterSlot *slot, int value, const MusterYears *years)
{
  const MusterYears *own;

  if (slot->kind == MUSTER_SLOT_SWITCH)
    return slot->extra == NULL && !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);

  own = &slot->choice_years[value];
  return !own->known || !years->known || (own->first <= years->last && years->first <= own->last);
}

static int
count_values (const MusterSlot *slot)
{
  int count = slot->kind == MUSTER_SLOT_SWITCH ? 2 : 0;

  while (slot->kind == MUSTER_SLOT_CHOICE && slot->choices[count].id != NULL)
    count++;

  return count;
}

/* An entry does not name its date or its core, so each option is tried for the best fit. */
static Attempt
fit_options (const MusterClaim *claim, MusterArmyData *start, const MusterRuleValues *player_rules)
{
  Attempt best = attempt (*claim, start, player_rules);

  for (guint i = 0; i < start->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (start->list, i);

      for (int value = 0; best.weight > 0 && value < count_values (slot); value++)
        {
          Attempt other;

          if (value == best.army->purchases[i] ||
              !is_open (slot, value, &claim->entry->list->years))
            continue;

          start->purchases[i] = value;
          other = attempt (*claim, start, player_rules);
          if (other.weight < best.weight)
            {
              clear_attempt (&best);
              best = other;
            }
          else
            clear_attempt (&other);
          start->purchases[i] = best.army->purchases[i];
        }
    }

  return best;
}

static gboolean
names_option (const char *words, const MusterSlot *slot, int value)
{
  g_autofree char *text =
      g_strjoin (" ", muster_slot_get_name (slot),
                 slot->kind == MUSTER_SLOT_CHOICE ? slot->choices[value].name : slot->text, NULL);
  g_autofree char *own = muster_text_to_words (text);

  return g_str_equal (own, words) && (slot->kind == MUSTER_SLOT_CHOICE || value == TRUE);
}

static gboolean
take_option (MusterArmyData *army, const char *text)
{
  g_autofree char *words = muster_text_to_words (text);

  for (guint i = 0; i < army->list->slots->len; i++)
    for (int value = 0; value < count_values (muster_list_get_slot (army->list, i)); value++)
      if (names_option (words, muster_list_get_slot (army->list, i), value))
        {
          army->purchases[i] = value;
          return TRUE;
        }

  return FALSE;
}

/* An entry that names its options leaves nothing to fit. */
static void
claim_with_options (MusterClaim *self, MusterArmyData *start, const MusterRuleValues *player_rules)
{
  const GPtrArray *options = self->entry->options;
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();
  Attempt only;

  for (guint i = 0; i < start->list->slots->len; i++)
    if (muster_list_get_slot (start->list, i)->kind == MUSTER_SLOT_SWITCH &&
        is_open (muster_list_get_slot (start->list, i), FALSE, NULL))
      start->purchases[i] = FALSE;
  for (guint i = 0; i < options->len; i++)
    if (!take_option (start, options->pdata[i]))
      g_ptr_array_add (unknown, options->pdata[i]);

  only = attempt (*self, start, player_rules);
  self->army = only.army;
  self->mismatches = only.mismatches;
  for (guint i = 0; i < unknown->len; i++)
    muster_claim_report (self, "entry-unknown-option", MUSTER_SEVERITY_ERROR,
                         self->entry->first_line,
                         _ ("The list offers nothing like “%s”, which is left out."),
                         (const char *) unknown->pdata[i]);
}

static void
report_options (MusterClaim *self, const MusterArmyData *unfitted)
{
  for (guint i = 0; i < unfitted->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (unfitted->list, i);
      int value = self->army->purchases[i];

      if (slot->extra == NULL && count_values (slot) > 0 && value != unfitted->purchases[i])
        muster_claim_report (self, "entry-option", MUSTER_SEVERITY_WARNING, self->entry->first_line,
                             _ ("The entry fits the list best with “%s”, so that is taken."),
                             slot->kind == MUSTER_SLOT_CHOICE ? slot->choices[value].name
                                                              : muster_slot_get_name (slot));
    }
}

void
muster_claim_settle_options (MusterClaim *self,
                             const MusterArmyData *unfitted,
                             const MusterRuleValues *player_rules)
{
  g_autoptr (MusterArmyData) start = muster_army_data_copy (unfitted);

  if (self->entry->options != NULL)
    claim_with_options (self, start, player_rules);
  else
    {
      Attempt best = fit_options (self, start, player_rules);

      self->army = best.army;
      self->mismatches = best.mismatches;
      report_options (self, unfitted);
    }
}
