#include "desk/muster-checker.h"

#include "core/muster-text.h"
#include "desk/muster-check-private.h"
#include "import/muster-claim.h"
#include "storage/muster-events.h"
#include "storage/upgrade/muster-match.h"

#include <glib/gi18n.h>

#define MAX_CANDIDATES 5

static void
clear_checker (gpointer data)
{
  MusterChecker *self = data;

  muster_event_unref (self->event);
  g_ptr_array_unref (self->lists);
  muster_rule_values_unref (self->rules);
}

static const MusterList *
get_given_list (const MusterSubmission *submission)
{
  return submission->army != NULL
             ? submission->army->list
             : muster_reading_get_part (submission->reading, submission->part)->list;
}

static void
add_candidates (MusterCheck *check, const GPtrArray *lists)
{
  for (guint i = 0; i < MIN (lists->len, MAX_CANDIDATES); i++)
    g_ptr_array_add (check->candidates, muster_list_ref (lists->pdata[i]));
}

/* Players who each typed a list from the book have it under different ids. */
static MusterList *
find_list_of_copy (const MusterChecker *self, const MusterList *copy, MusterCheck *check)
{
  MusterList *found = muster_checker_lookup_list (self, copy->id);
  g_autofree char *name = NULL;
  g_autoptr (GPtrArray) kin = NULL;
  guint n_namesakes = 0;

  if (found != NULL || copy->game->has_collections)
    return found;

  name = muster_text_to_words (copy->name);
  kin = muster_list_find_kin (self->lists, copy);
  for (guint i = 0; i < kin->len; i++)
    {
      MusterList *list = kin->pdata[i];
      g_autofree char *other = muster_text_to_words (list->name);

      if (g_str_equal (name, other) && list->edition == copy->edition &&
          (!list->years.known || !copy->years.known ||
           (list->years.first == copy->years.first && list->years.last == copy->years.last)))
        {
          found = list;
          n_namesakes++;
        }
    }
  if (n_namesakes == 1)
    return found;

  add_candidates (check, kin);
  return NULL;
}

static MusterList *
find_list_of_rows (const MusterChecker *self, const MusterPart *part, MusterCheck *check)
{
  gboolean is_sure;
  g_autoptr (GPtrArray) ranked = muster_claim_rank_lists (part, self->lists, &is_sure);

  if (is_sure)
    return ranked->pdata[0];

  add_candidates (check, ranked);
  return NULL;
}

static MusterList *
find_list (const MusterChecker *self, MusterScrutiny *scrutiny, const char *list_id)
{
  const MusterSubmission *submission = scrutiny->submission;
  MusterList *chosen = muster_checker_lookup_list (self, list_id);
  const MusterPart *part;

  if (g_strcmp0 (list_id, "") == 0)
    return NULL;
  if (submission->army != NULL)
    return chosen != NULL ? chosen
                          : find_list_of_copy (self, submission->army->list, scrutiny->check);

  /* A force is its own list, and cannot be laid on another. */
  part = muster_reading_get_part (submission->reading, submission->part);
  if (part->kind != MUSTER_PART_ENTRY)
    return NULL;

  return chosen != NULL ? chosen : find_list_of_rows (self, part, scrutiny->check);
}

static MusterOutcome
judge_on_list (MusterScrutiny *scrutiny, MusterList *list)
{
  MusterCheck *check = scrutiny->check;
  g_autoptr (GPtrArray) on_entry = NULL;
  gboolean is_by_hand = FALSE;
  guint n_errors = 0;

  check->verdict = scrutiny->submission->army != NULL ? muster_scrutiny_judge_copy (scrutiny, list)
                                                      : muster_scrutiny_judge_rows (scrutiny, list);
  on_entry = g_steal_pointer (&check->remarks);
  check->remarks = muster_remarks_new ();
  for (guint i = 0; i < check->verdict->findings->len; i++)
    {
      const MusterFinding *finding = check->verdict->findings->pdata[i];

      /* A partial list's maximums are only what its first entry bought. */
      if (finding->kind == &muster_finding_maximum && muster_list_is_partial (list))
        muster_scrutiny_add_finding (scrutiny, check->verdict, finding, MUSTER_SEVERITY_MANUAL);
      else if (finding->kind != &muster_finding_list_origin)
        muster_scrutiny_add_finding (scrutiny, check->verdict, finding, finding->severity);
    }
  g_ptr_array_extend_and_steal (check->remarks, g_steal_pointer (&on_entry));

  for (guint i = 0; i < check->remarks->len; i++)
    {
      const MusterRemark *remark = check->remarks->pdata[i];

      n_errors += remark->severity == MUSTER_SEVERITY_ERROR;
      is_by_hand |= remark->severity == MUSTER_SEVERITY_MANUAL;
    }
  if (n_errors > 0)
    return n_errors > scrutiny->n_doubts ? MUSTER_OUTCOME_ILLEGAL : MUSTER_OUTCOME_NOT_CHECKED;

  return is_by_hand ? MUSTER_OUTCOME_BY_HAND : MUSTER_OUTCOME_LEGAL;
}

static MusterOutcome
judge_without_list (const MusterChecker *self, MusterScrutiny *scrutiny)
{
  MusterCheck *check = scrutiny->check;
  const char *name = get_given_list (scrutiny->submission)->name;
  g_autoptr (GString) nearest = g_string_new (NULL);

  for (guint i = 0; i < check->candidates->len; i++)
    muster_text_join (nearest, "; ", ((const MusterList *) check->candidates->pdata[i])->name);

  if (nearest->len > 0)
    muster_remarks_add (check->remarks, "no-list", MUSTER_SEVERITY_ERROR, 0,
                        _ ("It is not certain which list “%s” is, so only its sums are checked. "
                           "The nearest: %s."),
                        name, nearest->str);
  else
    muster_remarks_add (check->remarks, "no-list", MUSTER_SEVERITY_ERROR, 0,
                        _ ("The organiser does not have the list “%s”, so only its sums are "
                           "checked."),
                        name);
  muster_scrutiny_judge_alone (scrutiny, self->lists);

  return nearest->len > 0 ? MUSTER_OUTCOME_WHICH_LIST : MUSTER_OUTCOME_NOT_CHECKED;
}

static MusterOutcome
judge (const MusterChecker *self, MusterScrutiny *scrutiny, const char *list_id)
{
  const MusterSubmission *submission = scrutiny->submission;
  const MusterGame *game = get_given_list (submission)->game;
  MusterList *list;

  if (game != self->event->game)
    {
      muster_remarks_add (scrutiny->check->remarks, "event-game", MUSTER_SEVERITY_ERROR, 0,
                          _ ("The army is for %s, and the event is for %s."), game->name,
                          self->event->game->name);
      return MUSTER_OUTCOME_ILLEGAL;
    }

  for (guint i = 0; i < submission->remarks->len; i++)
    {
      const MusterRemark *remark = submission->remarks->pdata[i];

      scrutiny->n_doubts += remark->severity == MUSTER_SEVERITY_ERROR;
      muster_remarks_add (scrutiny->check->remarks, remark->id, remark->severity,
                          submission->is_attached ? 0 : remark->line, "%s", remark->message);
    }

  list = find_list (self, scrutiny, list_id);
  return list != NULL ? judge_on_list (scrutiny, list) : judge_without_list (self, scrutiny);
}

static MusterCheck *
check_trouble (const MusterPost *post, const MusterSubmission *submission)
{
  const char *trouble = submission != NULL ? submission->trouble : post->trouble;
  gboolean lacks_list = submission != NULL && submission->lacks_list;
  gboolean is_for_eyes = post->kind == MUSTER_POST_PDF || post->kind == MUSTER_POST_PICTURE ||
                         post->kind == MUSTER_POST_DOCUMENT;
  MusterCheck *check =
      muster_check_new (is_for_eyes ? MUSTER_OUTCOME_TO_TYPE : MUSTER_OUTCOME_UNREADABLE);

  if (lacks_list)
    check->outcome = MUSTER_OUTCOME_NOT_CHECKED;
  muster_remarks_add (check->remarks, lacks_list ? "no-list" : "unreadable", MUSTER_SEVERITY_ERROR,
                      0, "%s",
                      trouble != NULL ? trouble : _ ("This army is no longer found in its file."));

  return check;
}

static int
compare_gravity (gconstpointer a, gconstpointer b)
{
  return (int) (*(const MusterRemark *const *) b)->severity -
         (int) (*(const MusterRemark *const *) a)->severity;
}

MusterChecker *
muster_checker_new (MusterEvent *event,
                    const GPtrArray *own_lists,
                    const MusterRuleValues *own_rules)
{
  MusterChecker *self = g_atomic_rc_box_new0 (MusterChecker);

  self->event = muster_event_ref (event);
  self->lists = muster_event_collect_lists (event, own_lists);
  self->rules = muster_rule_values_merge (event->rules, own_rules);

  return self;
}

MusterChecker *
muster_checker_ref (MusterChecker *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_checker_unref (MusterChecker *self)
{
  g_atomic_rc_box_release_full (self, clear_checker);
}

MusterList *
muster_checker_lookup_list (const MusterChecker *self, const char *id)
{
  for (guint i = 0; id != NULL && i < self->lists->len; i++)
    if (g_str_equal (((const MusterList *) self->lists->pdata[i])->id, id))
      return self->lists->pdata[i];

  return NULL;
}

MusterCheck *
muster_checker_check (const MusterChecker *self,
                      const MusterPost *post,
                      guint index,
                      const char *list_id)
{
  MusterScrutiny scrutiny = { NULL, self->event, self->rules,
                              muster_post_get_submission (post, index) };

  if (scrutiny.submission == NULL || scrutiny.submission->trouble != NULL)
    return check_trouble (post, scrutiny.submission);

  scrutiny.check = muster_check_new (MUSTER_OUTCOME_NOT_CHECKED);
  scrutiny.check->outcome = judge (self, &scrutiny, list_id);
  g_ptr_array_sort (scrutiny.check->remarks, compare_gravity);

  return scrutiny.check;
}
