#include "gui/advisor/muster-errand.h"

#include "advisor/muster-completions.h"
#include "advisor/muster-fixes.h"
#include "advisor/muster-prospects.h"
#include "core/muster-event.h"
#include "core/muster-text.h"

typedef struct
{
  MusterVerdict *verdict;
  char *goal_id;
  MusterErrandFunc done;
  gpointer owner;
} Errand;

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  muster_verdict_unref (errand->verdict);
  g_free (errand->goal_id);
  g_free (errand);
}

static void
seek_fixes (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, GCancellable *cancellable)
{
  MusterPatience patience = muster_patience_usual (cancellable);

  g_task_return_pointer (task, muster_advise_fixes (((Errand *) data)->verdict, &patience),
                         (GDestroyNotify) muster_advice_free);
}

static void
seek_prospects (GTask *task,
                G_GNUC_UNUSED gpointer source,
                gpointer data,
                GCancellable *cancellable)
{
  MusterPatience patience = muster_patience_usual (cancellable);

  g_task_return_pointer (task, muster_advise_prospects (((Errand *) data)->verdict, &patience),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
seek_completions (GTask *task,
                  G_GNUC_UNUSED gpointer source,
                  gpointer data,
                  GCancellable *cancellable)
{
  const Errand *errand = data;
  MusterPatience patience = muster_patience_usual (cancellable);
  g_autoptr (GPtrArray) goals = muster_goals_new (errand->verdict->roster.list);
  const MusterGoal *goal = muster_goals_find (goals, errand->goal_id);

  g_task_return_pointer (
      task, muster_advise_completions (errand->verdict, goal, MUSTER_COMPLETIONS, &patience),
      (GDestroyNotify) muster_advice_free);
}

/* A cancelled task yields nothing, even if its thread had already finished. */
static void
on_returned (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
  const Errand *errand = data;
  gpointer answer = g_task_propagate_pointer (G_TASK (result), NULL);

  if (answer != NULL)
    errand->done (errand->owner, answer);
}

static GCancellable *
start (GTaskThreadFunc seek, const Errand *errand)
{
  GCancellable *cancellable = g_cancellable_new ();
  Errand *kept = g_memdup2 (errand, sizeof *errand);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_returned, kept);

  muster_verdict_ref (kept->verdict);
  g_task_set_task_data (task, kept, free_errand);
  /* An answer gives way to input and to drawing. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, seek);

  return cancellable;
}

static gsize
measure_purchases (const MusterArmyData *army)
{
  return army->list->slots->len * sizeof *army->purchases;
}

GCancellable *
muster_errand_seek_fixes (MusterVerdict *verdict, MusterErrandFunc done, gpointer owner)
{
  return start (seek_fixes, &(Errand){ verdict, NULL, done, owner });
}

GCancellable *
muster_errand_seek_prospects (MusterVerdict *verdict, MusterErrandFunc done, gpointer owner)
{
  return start (seek_prospects, &(Errand){ verdict, NULL, done, owner });
}

GCancellable *
muster_errand_seek_completions (MusterVerdict *verdict,
                                const char *goal_id,
                                MusterErrandFunc done,
                                gpointer owner)
{
  return start (seek_completions, &(Errand){ verdict, g_strdup (goal_id), done, owner });
}

void
muster_errand_cancel (GCancellable **errand)
{
  g_cancellable_cancel (*errand);
  g_clear_object (errand);
}

gboolean
muster_errand_holds (const MusterVerdict *asked, const MusterVerdict *now)
{
  const MusterArmyData *before = asked->army;
  const MusterArmyData *after = now->army;

  return before->list == after->list && before->budget == after->budget &&
         memcmp (before->purchases, after->purchases, measure_purchases (after)) == 0 &&
         muster_army_data_is_locked (before) == muster_army_data_is_locked (after) &&
         muster_event_equal (before->event, after->event) && asked->standing == now->standing &&
         muster_rule_values_equal (asked->rules, now->rules);
}

MusterArmyData *
muster_errand_dup_result (MusterArmy *army, const MusterSuggestion *suggestion)
{
  MusterArmyData *data = muster_army_data_copy (muster_army_get_data (army));

  g_return_val_if_fail (data->list == suggestion->army->list, data);

  memcpy (data->purchases, suggestion->army->purchases, measure_purchases (data));

  return data;
}

void
muster_errand_apply_fix (MusterArmy *army, const MusterSuggestion *fix, const MusterVerdict *asked)
{
  g_autoptr (MusterArmy) held = g_object_ref (army);
  g_autoptr (MusterArmyData) data = muster_errand_dup_result (army, fix);
  g_autoptr (GPtrArray) changes = muster_suggestion_describe (fix, asked);
  g_autoptr (GString) label = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    muster_text_join (label, " · ", changes->pdata[i]);
  muster_army_edit (held, data, label->str);
}
