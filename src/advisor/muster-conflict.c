#include "advisor/muster-conflict.h"

#include "advisor/muster-best-search.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

/* What cannot be cleared of blame in so many steps is named with the rest. */
#define ALLOWANCE_A_SUSPECT 5000

static gboolean
has_no_answer (MusterInquiry *inquiry)
{
  g_autoptr (MusterVerdict) some = NULL;
  gboolean is_proven;

  inquiry->allowance = ALLOWANCE_A_SUSPECT;
  some = muster_search_any (inquiry);
  is_proven = !muster_inquiry_gave_up (inquiry);
  inquiry->allowance = G_MAXINT64;

  return some == NULL && is_proven;
}

MusterGroup *
muster_conflict_find_purchases (MusterInquiry *inquiry)
{
  const MusterRoster *roster = &inquiry->verdict->roster;
  MusterGroup *purchases = muster_group_new ();

  /* From the end, so that terrain is cleared before units are. */
  for (guint i = inquiry->n_slots; i-- > 0;)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      int kept = inquiry->kept[i];

      if (kept == 0 || !(muster_slot_is_counted (slot) || muster_roster_sells (roster, slot)))
        continue;

      inquiry->kept[i] = 0;
      if (has_no_answer (inquiry))
        continue;

      inquiry->kept[i] = kept;
      g_array_prepend_val (purchases->slots, i);
    }

  return purchases;
}

static void
add_suspect (GPtrArray *causes, GPtrArray *texts, gconstpointer cause, char *text)
{
  if (g_ptr_array_find (causes, cause, NULL))
    {
      g_free (text);
      return;
    }

  g_ptr_array_add (causes, (gpointer) cause);
  g_ptr_array_add (texts, text);
}

static char *
state_finding (const MusterFinding *finding, const MusterRoster *roster)
{
  g_auto (MusterWording) wording = { 0 };
  GString *text = g_string_new (NULL);

  muster_finding_word (finding, roster, &wording);
  g_string_append_printf (text, "%s.", wording.title);
  muster_text_join (text, " ", wording.rule);

  return g_string_free (text, FALSE);
}

/* The first are cleared first, so that a list's own note is named rather than the budget. */
static void
list_suspects (const MusterInquiry *inquiry, GPtrArray *causes, GPtrArray *texts)
{
  const MusterList *list = inquiry->verdict->roster.list;
  int budget = inquiry->verdict->army->budget;
  g_autoptr (MusterVerdict) kept = muster_verdict_try (inquiry->verdict, inquiry->kept);

  add_suspect (
      causes, texts, &muster_finding_budget,
      g_strdup_printf (ngettext ("The budget is %d point.", "The budget is %d points.", budget),
                       budget));
  if (list->max_terrain != MUSTER_UNKNOWN)
    add_suspect (causes, texts, &muster_finding_terrain_maximum,
                 g_strdup_printf (ngettext ("The list allows %d bonus piece of terrain.",
                                            "The list allows %d bonus pieces of terrain.",
                                            list->max_terrain),
                                  list->max_terrain));
  for (guint i = 0; i < kept->findings->len; i++)
    {
      const MusterFinding *finding = kept->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_ERROR && finding->restriction == NULL)
        add_suspect (causes, texts, finding->kind, state_finding (finding, &kept->roster));
    }
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      if (!restriction->unsure)
        add_suspect (causes, texts, restriction, g_strdup (restriction->text));
    }
}

GPtrArray *
muster_conflict_find_rules (MusterInquiry *inquiry)
{
  g_autoptr (GPtrArray) causes = g_ptr_array_new ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *pardoned = inquiry->pardons.rules;
  GPtrArray *rules = g_ptr_array_new_with_free_func (g_free);

  list_suspects (inquiry, causes, texts);
  for (guint i = 0; i < causes->len; i++)
    {
      g_ptr_array_add (pardoned, causes->pdata[i]);
      if (has_no_answer (inquiry))
        continue;

      g_ptr_array_remove (pardoned, causes->pdata[i]);
      if (!g_ptr_array_find_with_equal_func (rules, texts->pdata[i], g_str_equal, NULL))
        g_ptr_array_add (rules, g_strdup (texts->pdata[i]));
    }
  g_ptr_array_set_size (pardoned, 0);

  return rules;
}
