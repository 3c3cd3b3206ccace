/* An army that comes with its own copy of its list. Only its purchases are taken from it. */

#include "core/muster-figures.h"
#include "desk/muster-check-private.h"
#include "storage/upgrade/muster-facts.h"
#include "storage/upgrade/muster-upgrade.h"

#include <glib/gi18n.h>

#define MAX_DIFFERENCES 50

static void
report_differences (MusterScrutiny *self, const MusterMatch *sent_to_ours)
{
  g_autoptr (GPtrArray) differences =
      muster_list_diff_copies (sent_to_ours->after, sent_to_ours->before);
  guint n_shown = MIN (differences->len, MAX_DIFFERENCES);

  for (guint i = 0; i < n_shown; i++)
    {
      g_autofree char *line = muster_difference_dup_line (differences->pdata[i]);

      muster_remarks_add (self->check->remarks, "list-differs", MUSTER_SEVERITY_WARNING, 0,
                          /* Translators: %s is as in “HC Skilpors (bonus 2) — Cost: 9 → 8”. */
                          _ ("Changed in the entry’s copy of the list: %s"), line);
    }
  if (n_shown < differences->len)
    muster_remarks_add (self->check->remarks, "list-differs", MUSTER_SEVERITY_WARNING, 0,
                        ngettext ("The entry’s copy of the list has %u more difference.",
                                  "The entry’s copy of the list has %u more differences.",
                                  differences->len - n_shown),
                        differences->len - n_shown);
}

/* A guess is taken so that the points can be shown, but it lets no army pass. */
static void
place_carry (MusterScrutiny *self, MusterCarry *carry)
{
  if (carry->has_guess)
    {
      carry->chosen = 0;
      self->n_doubts++;
      muster_remarks_add (self->check->remarks, "entry-doubtful-row", MUSTER_SEVERITY_ERROR, 0,
                          _ ("The entry has “%s”, which may or may not be the list’s “%s”."),
                          carry->label, g_array_index (carry->places, MusterPlace, 0).label);
    }
}

static void
compare_unit (MusterScrutiny *self,
              const MusterRoster *sent,
              const MusterRoster *ours,
              const MusterSlot *slot,
              const MusterSlot *target)
{
  g_autofree char *title = muster_slot_dup_title (sent->list, slot);
  MusterSlot given = { .profile = sent->lines[slot->index].profile };
  MusterSlot listed = { .profile = ours->lines[target->index].profile };

  if (muster_slot_is_fixed (slot) && given.profile.count > listed.profile.count)
    muster_remarks_add (self->check->remarks, "entry-core", MUSTER_SEVERITY_ERROR, 0,
                        _ ("%s: the entry’s core has %d, and the list’s has %d."), title,
                        given.profile.count, listed.profile.count);

  if (!g_str_equal (given.profile.type->id, listed.profile.type->id) ||
      memcmp (given.profile.stats, listed.profile.stats, sizeof given.profile.stats) != 0)
    muster_remarks_add (self->check->remarks, "entry-profile", MUSTER_SEVERITY_MANUAL, 0,
                        _ ("%s has another profile in the entry than in the list, so the player’s "
                           "sheet is wrong."),
                        title);
}

/* The player will bring what their own sheet shows. */
static void
compare_units (MusterScrutiny *self,
               const MusterMatch *match,
               const MusterRoster *sent,
               const MusterRoster *ours)
{
  for (guint i = 0; i < sent->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (sent->list, i);
      g_autofree char *title = NULL;

      if (!muster_slot_is_unit (slot) || muster_roster_count_row (sent, slot->row) == 0 ||
          (muster_slot_is_variant (slot) && sent->lines[i].count == 0))
        continue;

      if (match->targets[i] != NULL)
        compare_unit (self, sent, ours, slot, match->targets[i]);
      else if (muster_slot_is_fixed (slot))
        {
          title = muster_slot_dup_title (sent->list, slot);
          muster_remarks_add (self->check->remarks, "entry-core", MUSTER_SEVERITY_ERROR, 0,
                              _ ("The list’s core has nothing like “%d %s”, which is left out."),
                              muster_roster_count_row (sent, i), title);
        }
    }
}

static void
compare_figures (MusterScrutiny *self, const MusterRoster *sent, const MusterRoster *ours)
{
  const MusterRating *ratings = ours->list->game->ratings;

  if (sent->spent != ours->spent)
    muster_remarks_add (self->check->remarks, "entry-total", MUSTER_SEVERITY_WARNING, 0,
                        _ ("The entry gives its total as %d, and the army costs %d."), sent->spent,
                        ours->spent);

  for (guint i = 0; ratings[i].id != NULL; i++)
    if (ratings[i].kind <= MUSTER_RATING_DERIVED && sent->ratings[i] != ours->ratings[i])
      muster_remarks_add (self->check->remarks, "entry-rating", MUSTER_SEVERITY_WARNING, 0,
                          _ ("The entry gives %s as %d, and the army’s is %d."),
                          muster_rating_get_label (&ratings[i]), sent->ratings[i],
                          ours->ratings[i]);
}

static void
compare_rules (MusterScrutiny *self, const MusterVerdict *sent, const MusterVerdict *ours)
{
  const MusterRuleBook *book = muster_rule_values_get_book (ours->rules);
  const MusterList *list = ours->roster.list;
  const char *budget_rule =
      muster_game_has_points (list->game) ? list->game->get_budget_rule (list) : NULL;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      int given = muster_rule_values_get (sent->rules, rule);
      int value = muster_rule_values_get (ours->rules, rule);
      g_autofree char *given_text = NULL;
      g_autofree char *text = NULL;

      if (given == value || !rule->buying || g_strcmp0 (rule->id, budget_rule) == 0 ||
          !muster_rule_is_for_edition (rule, list->edition->id))
        continue;

      given_text = muster_rule_format (rule, given);
      text = muster_rule_format (rule, value);
      muster_remarks_add (self->check->remarks, "entry-rule-value", MUSTER_SEVERITY_WARNING, 0,
                          _ ("%s: the entry has “%s”, and the event has “%s”."), _ (rule->title),
                          given_text, text);
    }
}

static void
compare_terms (MusterScrutiny *self, const MusterArmyData *sent)
{
  const MusterEvent *event = sent->event;

  if (!sent->purchases[muster_list_find_slot (sent->list, MUSTER_TOURNAMENT_SLOT)->index])
    muster_remarks_add (self->check->remarks, "entry-friendly", MUSTER_SEVERITY_WARNING, 0,
                        _ ("The entry says that it is not for a tournament. It is judged as one "
                           "that is."));

  if (event != NULL && !g_str_equal (event->id, self->event->id))
    muster_remarks_add (self->check->remarks, "entry-event", MUSTER_SEVERITY_WARNING, 0,
                        _ ("The entry was built for another event, “%s”."), event->name);
  else if (event != NULL && !muster_event_equal (event, self->event))
    muster_remarks_add (self->check->remarks, "entry-event", MUSTER_SEVERITY_WARNING, 0,
                        _ ("The entry’s copy of the event’s rules is not the organiser’s."));
}

static MusterVerdict *
judge_purchases (MusterScrutiny *self, MusterList *list, const int *purchases)
{
  g_autoptr (MusterArmyData) army =
      muster_scrutiny_new_army (self, list, self->submission->army, purchases);

  return muster_verdict_new (army, NULL);
}

static MusterVerdict *
judge_other_copy (MusterScrutiny *self, const MusterVerdict *sent, MusterList *list)
{
  g_autoptr (MusterArmyData) bare = muster_army_data_copy (sent->army);
  g_autoptr (MusterUpgrade) upgrade = NULL;
  g_autoptr (MusterArmyData) moved = NULL;
  g_autoptr (GPtrArray) losses = NULL;
  MusterVerdict *verdict;

  muster_army_data_set_postings (bare, NULL);
  upgrade = muster_upgrade_new (bare, list);
  for (guint i = 0; i < upgrade->carries->len; i++)
    place_carry (self, upgrade->carries->pdata[i]);
  moved = muster_upgrade_apply (upgrade, sent->rules, &losses);
  for (guint i = 0; i < losses->len; i++)
    muster_remarks_add (self->check->remarks, "entry-unknown-row", MUSTER_SEVERITY_ERROR, 0,
                        _ ("The list offers nothing like “%s”, which is left out."),
                        (const char *) losses->pdata[i]);
  if (muster_list_is_partial (list))
    self->n_doubts += losses->len;

  verdict = judge_purchases (self, list, moved->purchases);
  compare_units (self, upgrade->match, &sent->roster, &verdict->roster);
  report_differences (self, upgrade->match);

  return verdict;
}

MusterVerdict *
muster_scrutiny_judge_copy (MusterScrutiny *self, MusterList *list)
{
  MusterArmyData *army = self->submission->army;
  g_autoptr (MusterVerdict) sent = muster_verdict_new (army, NULL);
  MusterVerdict *verdict = g_str_equal (army->list->whole_hash, list->whole_hash)
                               ? judge_purchases (self, list, army->purchases)
                               : judge_other_copy (self, sent, list);

  compare_figures (self, &sent->roster, &verdict->roster);
  muster_scrutiny_compare_budget (self, army->budget, verdict);
  compare_rules (self, sent, verdict);
  compare_terms (self, army);

  return verdict;
}
