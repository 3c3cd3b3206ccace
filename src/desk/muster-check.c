#include "core/muster-text.h"
#include "desk/muster-check-private.h"

#include <glib/gi18n.h>

#define BREAK_POINT_RATING "break_point"

const MusterTerm muster_outcomes[] = {
  [MUSTER_OUTCOME_LEGAL] = { "legal", N_ ("Legal") },
  [MUSTER_OUTCOME_BY_HAND] = { "check-by-hand", N_ ("Check by Hand") },
  [MUSTER_OUTCOME_ILLEGAL] = { "illegal", N_ ("Illegal") },
  [MUSTER_OUTCOME_NOT_CHECKED] = { "not-checked", N_ ("Not Checked") },
  [MUSTER_OUTCOME_WHICH_LIST] = { "which-list", N_ ("Which List?") },
  [MUSTER_OUTCOME_TO_TYPE] = { "to-type", N_ ("To Be Typed") },
  [MUSTER_OUTCOME_UNREADABLE] = { "unreadable", N_ ("Unreadable") },
  { NULL, NULL },
};

static void
clear_check (gpointer data)
{
  MusterCheck *self = data;

  g_ptr_array_unref (self->remarks);
  g_clear_pointer (&self->verdict, muster_verdict_unref);
  g_clear_pointer (&self->unproven, muster_verdict_unref);
  g_ptr_array_unref (self->candidates);
  g_ptr_array_unref (self->book_rows);
  g_clear_pointer (&self->adoptable, muster_list_unref);
}

MusterCheck *
muster_check_new (MusterOutcome outcome)
{
  MusterCheck *self = g_atomic_rc_box_new0 (MusterCheck);

  self->outcome = outcome;
  self->remarks = muster_remarks_new ();
  self->candidates = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  self->book_rows = g_ptr_array_new_with_free_func (g_free);

  return self;
}

MusterCheck *
muster_check_ref (MusterCheck *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_check_unref (MusterCheck *self)
{
  g_atomic_rc_box_release_full (self, clear_check);
}

int
muster_check_get_points (const MusterCheck *self)
{
  const MusterVerdict *figures = muster_check_get_figures (self);

  return figures != NULL && muster_game_has_points (figures->roster.list->game)
             ? figures->roster.spent
             : MUSTER_UNKNOWN;
}

int
muster_check_get_break_point (const MusterCheck *self)
{
  const MusterVerdict *figures = muster_check_get_figures (self);

  for (guint i = 0; figures != NULL && figures->roster.list->game->ratings[i].id != NULL; i++)
    if (g_str_equal (figures->roster.list->game->ratings[i].id, BREAK_POINT_RATING))
      return figures->roster.ratings[i];

  return MUSTER_UNKNOWN;
}

char *
muster_check_dup_digest (const MusterCheck *self)
{
  const MusterVerdict *figures = muster_check_get_figures (self);
  g_autoptr (GString) text = g_string_new (muster_outcomes[self->outcome].id);

  if (figures != NULL)
    g_string_append_printf (text, " %s", figures->army->list->hash);
  for (guint i = 0; figures != NULL && i < figures->army->list->slots->len; i++)
    g_string_append_printf (text, " %d", figures->army->purchases[i]);
  for (guint i = 0; figures != NULL && i < figures->findings->len; i++)
    {
      const MusterFinding *finding = figures->findings->pdata[i];

      if (finding->severity > MUSTER_SEVERITY_WARNING)
        g_string_append_printf (text, " %d/%d", finding->have, finding->limit);
    }
  for (guint i = 0; i < self->remarks->len; i++)
    {
      const MusterRemark *remark = self->remarks->pdata[i];

      if (remark->severity > MUSTER_SEVERITY_WARNING)
        g_string_append_printf (text, " %s:%s", remark->id, muster_severities[remark->severity].id);
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);
}

MusterArmyData *
muster_scrutiny_new_army (const MusterScrutiny *self,
                          MusterList *list,
                          const MusterArmyData *source,
                          const int *purchases)
{
  MusterArmyData *army = muster_army_data_new (list, self->rules);

  memcpy (army->purchases, purchases, list->slots->len * sizeof (int));
  muster_text_assign (&army->name, source->name);
  muster_text_assign (&army->player, source->player);
  muster_text_assign (&army->club, source->club);
  muster_army_data_set_event (army, self->event);

  return army;
}

void
muster_scrutiny_add_finding (MusterScrutiny *self,
                             const MusterVerdict *verdict,
                             const MusterFinding *finding,
                             MusterSeverity severity)
{
  g_autofree char *message = muster_finding_dup_message (finding, &verdict->roster);

  muster_remarks_add (self->check->remarks, muster_finding_get_rule_id (finding), severity,
                      muster_scrutiny_find_line (self, verdict, finding), "%s", message);
}

void
muster_scrutiny_compare_budget (MusterScrutiny *self, int budget, const MusterVerdict *verdict)
{
  if (budget > 0 && budget != verdict->army->budget)
    muster_remarks_add (self->check->remarks, "entry-budget", MUSTER_SEVERITY_WARNING, 0,
                        _ ("The entry gives its budget as %d, and the event’s is %d."), budget,
                        verdict->army->budget);
}
