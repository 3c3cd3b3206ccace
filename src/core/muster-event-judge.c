#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "core/muster-verdict.h"

#include <glib/gi18n.h>

static gboolean
has_id (GPtrArray *ids, const char *id)
{
  return g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL);
}

static MusterEligibility
judge_status (const MusterEvent *self, const MusterList *list)
{
  if (self->statuses & 1U << list->status)
    return MUSTER_ELIGIBLE;

  /* Most lists from the book are typed in by their players, who need not say so. */
  return list->status == MUSTER_STATUS_UNSTATED && self->statuses != 0 ? MUSTER_UNSURE_STATUS
                                                                       : MUSTER_INELIGIBLE_STATUS;
}

static MusterEligibility
judge_period (const MusterEvent *self, const MusterList *list)
{
  if (self->periods->len == 0)
    return MUSTER_ELIGIBLE;

  for (guint i = 0; i < list->periods->len; i++)
    if (g_ptr_array_find_with_equal_func (self->periods, list->periods->pdata[i],
                                          muster_period_equal, NULL))
      return MUSTER_ELIGIBLE;

  return list->periods->len == 0 ? MUSTER_UNSURE_PERIOD : MUSTER_INELIGIBLE_PERIOD;
}

static MusterEligibility
judge_years (const MusterEvent *self, const MusterList *list)
{
  if (!self->years.known)
    return MUSTER_ELIGIBLE;
  if (!list->years.known)
    return MUSTER_UNSURE_YEARS;

  return muster_years_miss (&self->years, &list->years) ? MUSTER_INELIGIBLE_YEARS : MUSTER_ELIGIBLE;
}

static char *
explain (const MusterEvent *self, const MusterList *list, MusterEligibility eligibility)
{
  g_autofree char *periods = muster_periods_format (self->periods);
  g_autofree char *list_periods = muster_periods_format (list->periods);
  g_autofree char *years = muster_years_format (&self->years);
  g_autofree char *list_years = muster_years_format (&list->years);

  switch (eligibility)
    {
    case MUSTER_UNSURE_STATUS:
      return g_strdup (_ ("The list does not say where it was published."));
    case MUSTER_UNSURE_PERIOD:
      return g_strdup_printf (_ ("The event is for %s, and the list names no period."), periods);
    case MUSTER_UNSURE_YEARS:
      return g_strdup_printf (_ ("The event is for %s, and the list gives no years."), years);
    case MUSTER_INELIGIBLE_GAME:
      return g_strdup_printf (_ ("The event is for %s, and the list is for %s."), self->game->name,
                              list->game->name);
    case MUSTER_INELIGIBLE_EDITION:
      return g_strdup_printf (_ ("The event is for %s, and the list is for %s."),
                              _ (self->edition->name), _ (list->edition->name));
    case MUSTER_INELIGIBLE_BARRED:
      return g_strdup (_ ("The event bars this list."));
    case MUSTER_INELIGIBLE_STATUS:
      return g_strdup_printf (_ ("The event does not allow the status “%s”."),
                              _ (muster_list_statuses[list->status].name));
    case MUSTER_INELIGIBLE_PERIOD:
      return g_strdup_printf (_ ("The event is for %s, and the list is for %s."), periods,
                              list_periods);
    case MUSTER_INELIGIBLE_YEARS:
      return g_strdup_printf (_ ("The event is for %s, and the list is for %s."), years,
                              list_years);
    case MUSTER_INELIGIBLE_COPY:
      return g_strdup (_ ("The event has its own version of this list, with other rules."));
    case MUSTER_ELIGIBLE:
    default:
      return NULL;
    }
}

static void
word_list (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  MusterEligibility eligibility = (MusterEligibility) finding->have;

  wording->rule = explain (finding->event, roster->list, eligibility);
  if (muster_eligibility_rules_out (eligibility))
    {
      wording->title = g_strdup (_ ("The event does not allow this list"));
      wording->remedy = g_strdup (eligibility == MUSTER_INELIGIBLE_COPY
                                      ? _ ("Use the list from the event’s file.")
                                      : _ ("Choose one of the lists that it allows."));
      return;
    }

  wording->title = g_strdup (_ ("Check that the event allows this list"));
  wording->remedy = g_strdup (_ ("Ask the organiser."));
}

static void
word_date (const MusterFinding *finding, const MusterRoster *roster, MusterWording *wording)
{
  const MusterSlot *slot =
      muster_list_get_slot (roster->list, g_array_index (finding->concerns->slots, guint, 0));
  g_autofree char *years = muster_years_format (&finding->event->years);
  g_autofree char *chosen = muster_years_format (&slot->choice_years[finding->have]);

  wording->title = g_strdup (_ ("The army’s date is outside the event’s years"));
  wording->rule =
      g_strdup_printf (_ ("The event is for %s, and the army is for %s."), years, chosen);
  wording->remedy = g_strdup (_ ("Choose another date."));
}

const MusterFindingKind muster_finding_event_list = { "event-list", word_list, TRUE };

/* A list that spans the event's years may still offer a date outside them. */
static void
judge_dates (MusterVerdict *verdict, const MusterEvent *event)
{
  static const MusterFindingKind kind = { "event-date", word_date };
  const MusterList *list = verdict->army->list;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      int choice = verdict->army->purchases[i];
      MusterFinding *finding;

      if (slot->choice_years == NULL ||
          !muster_years_miss (&event->years, &slot->choice_years[choice]))
        continue;

      finding = muster_verdict_add_finding (verdict, &kind, MUSTER_SEVERITY_ERROR);
      finding->event = event;
      finding->have = choice;
      muster_group_add (finding->concerns, i);
    }
}

static gboolean
is_exception (const MusterEvent *self, const MusterList *list)
{
  return has_id (self->allowed, list->id) || g_hash_table_contains (self->list_hashes, list->id);
}

gboolean
muster_period_equal (gconstpointer a, gconstpointer b)
{
  g_autofree char *one = muster_text_to_words (a);
  g_autofree char *other = muster_text_to_words (b);

  return g_str_equal (one, other);
}

MusterEligibility
muster_event_judge_list (const MusterEvent *self, const MusterList *list)
{
  MusterEligibility gravest;

  if (list->game != self->game)
    return MUSTER_INELIGIBLE_GAME;
  if (has_id (self->barred, list->id))
    return MUSTER_INELIGIBLE_BARRED;
  if (g_hash_table_contains (self->list_hashes, list->id) && !muster_event_owns_list (self, list))
    return MUSTER_INELIGIBLE_COPY;
  if (self->edition != NULL && list->edition != self->edition)
    return MUSTER_INELIGIBLE_EDITION;
  if (is_exception (self, list) || self->game->has_collections)
    return MUSTER_ELIGIBLE;

  gravest = judge_status (self, list);
  gravest = MAX (gravest, judge_period (self, list));

  return MAX (gravest, judge_years (self, list));
}

char *
muster_event_explain_list (const MusterEvent *self, const MusterList *list)
{
  return explain (self, list, muster_event_judge_list (self, list));
}

void
muster_event_judge (MusterVerdict *verdict)
{
  const MusterEvent *event = verdict->army->event;
  const MusterList *list = verdict->army->list;
  MusterEligibility eligibility;

  if (event == NULL)
    return;

  eligibility = muster_event_judge_list (event, list);
  if (eligibility != MUSTER_ELIGIBLE)
    {
      MusterFinding *finding = muster_verdict_add_finding (
          verdict, &muster_finding_event_list,
          muster_eligibility_rules_out (eligibility) ? MUSTER_SEVERITY_ERROR
                                                     : MUSTER_SEVERITY_MANUAL);

      finding->event = event;
      finding->have = (int) eligibility;
    }

  if (event->years.known && !muster_eligibility_rules_out (eligibility) &&
      !is_exception (event, list))
    judge_dates (verdict, event);
}
