#include "advisor/muster-prospects.h"

#include "advisor/muster-best-search.h"
#include "advisor/muster-conflict.h"
#include "core/muster-figures.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static gboolean
is_on_offer (const MusterRoster *roster, const MusterSlot *slot)
{
  if (!muster_slot_is_counted (slot))
    return !muster_slot_is_fixed (slot) && muster_roster_sells (roster, slot) &&
           roster->purchases[slot->index] == 0;

  return muster_roster_get_max (roster, slot->index) == MUSTER_UNKNOWN ||
         muster_roster_get_room (roster, slot->index) > 0;
}

/* Most rows can simply be added to @witness, an army that passes, which spares the search. */
static gboolean
is_barred (MusterInquiry *inquiry, const MusterVerdict *witness)
{
  g_autofree int *purchases = g_new (int, inquiry->n_slots);
  g_autoptr (MusterVerdict) some = NULL;

  for (guint i = 0; i < inquiry->n_slots; i++)
    purchases[i] = MAX (inquiry->kept[i], witness->army->purchases[i]);
  some = muster_inquiry_judge (inquiry, purchases);
  if (some == NULL)
    some = muster_search_any (inquiry);

  return some == NULL && muster_inquiry_go_on (inquiry);
}

/* Returns a new sentence, or NULL if the points would do. */
static char *
word_lack_of_points (const MusterVerdict *verdict, guint slot)
{
  int left = verdict->army->budget - verdict->roster.spent;

  if (!muster_verdict_has_budget (verdict) || verdict->roster.lines[slot].price <= left)
    return NULL;
  if (left <= 0)
    return g_strdup (_ ("No points are left."));
  return g_strdup_printf (ngettext ("Only %d point is left.", "Only %d points are left.", left),
                          left);
}

static char *
word_rules (MusterInquiry *inquiry)
{
  g_autoptr (GPtrArray) rules = muster_conflict_find_rules (inquiry);
  GString *text = g_string_new (NULL);

  /* The list's own notes are last, and say the most. */
  for (guint i = rules->len; i-- > 0;)
    muster_text_join (text, " ", rules->pdata[i]);
  if (text->len == 0)
    g_string_append (text, _ ("No legal army has it beside what is bought."));

  return g_string_free (text, FALSE);
}

/* Without a @witness no army can be made of what is bought, and @if_any says why. */
static char *
find_reason (MusterInquiry *inquiry, guint slot, const MusterVerdict *witness, const char *if_any)
{
  char *reason = NULL;

  inquiry->kept[slot]++;
  if (witness == NULL || is_barred (inquiry, witness))
    {
      reason = word_lack_of_points (inquiry->verdict, slot);
      if (reason == NULL)
        reason = witness == NULL ? g_strdup (if_any) : word_rules (inquiry);
    }
  inquiry->kept[slot]--;

  return reason;
}

GPtrArray *
muster_advise_prospects (const MusterVerdict *verdict, const MusterPatience *patience)
{
  const MusterList *list = verdict->roster.list;
  g_auto (MusterInquiry) inquiry = { 0 };
  GPtrArray *reasons = g_ptr_array_new_full (list->slots->len, g_free);
  g_autoptr (MusterVerdict) witness = NULL;
  g_autofree char *if_any = NULL;

  g_ptr_array_set_size (reasons, (int) list->slots->len);
  muster_inquiry_init (&inquiry, verdict, TRUE, patience);
  muster_inquiry_set_leniency (&inquiry, MUSTER_ANY_DOUBTS);
  if (muster_inquiry_find_bar (&inquiry) != NULL)
    return reasons;

  witness = muster_search_any (&inquiry);
  if (witness == NULL)
    {
      g_autofree char *rules = word_rules (&inquiry);

      if_any = g_strdup_printf (_ ("What is bought must be mended first. %s"), rules);
    }

  for (guint i = 0; i < list->slots->len && muster_inquiry_go_on (&inquiry); i++)
    if (is_on_offer (&verdict->roster, muster_list_get_slot (list, i)))
      reasons->pdata[i] = find_reason (&inquiry, i, witness, if_any);

  return reasons;
}
