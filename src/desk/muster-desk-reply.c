#include "advisor/muster-fixes.h"
#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "desk/muster-desk-export.h"

#include <glib/gi18n.h>

#define FIXING_TIME (200 * G_TIME_SPAN_MILLISECOND)
#define MAX_FIXES 3

static const char *
word_outcome (MusterDeskEntry *entry)
{
  if (muster_desk_entry_is_accepted (entry))
    return _ ("Your army is accepted.");

  switch (muster_desk_entry_get_check (entry)->outcome)
    {
    case MUSTER_OUTCOME_LEGAL:
      return _ ("Your army is legal.");
    case MUSTER_OUTCOME_BY_HAND:
      return _ ("No fault was found in your army, but part of it has yet to be checked by hand.");
    case MUSTER_OUTCOME_ILLEGAL:
      return _ ("Your army is not legal as it stands. Please change it, and send it again.");
    case MUSTER_OUTCOME_NOT_CHECKED:
      return _ ("Your army has yet to be checked against its list.");
    case MUSTER_OUTCOME_WHICH_LIST:
      return _ ("It is not clear which list your army is on. Please send the list’s full name, and "
                "the book and page that it is from.");
    case MUSTER_OUTCOME_TO_TYPE:
    case MUSTER_OUTCOME_UNREADABLE:
      break;
    }

  return _ ("What you sent could not be read. Please send your army as plain text, or as a PDF or "
            "a file from Muster.");
}

static void
append_heading (GString *reply, MusterDesk *desk, MusterDeskEntry *entry)
{
  const MusterVerdict *figures = muster_check_get_figures (muster_desk_entry_get_check (entry));
  g_autofree char *size = figures != NULL ? muster_verdict_dup_size (figures, FALSE) : NULL;
  g_autoptr (GString) army = g_string_new (NULL);

  muster_text_join (army, ", ", muster_desk_entry_get_player (entry));
  muster_text_join (army, ", ", figures != NULL ? figures->army->list->name : NULL);
  muster_text_join (army, ", ", size);
  muster_text_join (reply, "\n", muster_desk_get_event (desk)->name);
  muster_text_join (reply, "\n", army->str);
}

static void
append_remarks (GString *reply,
                const MusterCheck *check,
                MusterSeverity severity,
                const char *title)
{
  for (guint i = 0; i < check->remarks->len; i++)
    {
      const MusterRemark *remark = check->remarks->pdata[i];
      g_autofree char *line = muster_text_to_line (remark->message);

      /* The outcome has said as much, in words for the player. */
      if (remark->severity != severity ||
          (check->unproven != NULL && g_str_equal (remark->id, "no-list")))
        continue;

      muster_text_join (reply, "\n\n", g_steal_pointer (&title));
      muster_text_join (reply, "\n- ", line);
    }
}

static void
append_fixes (GString *reply, const MusterVerdict *verdict)
{
  MusterPatience patience = { g_get_monotonic_time () + FIXING_TIME };
  g_autoptr (MusterAdvice) fixes = muster_advise_fixes (verdict, &patience);
  guint n_fixes = MIN (fixes->suggestions->len, MAX_FIXES);

  if (n_fixes > 0)
    muster_text_join (reply, "\n\n",
                      n_fixes == 1
                          ? _ ("This change would bring the army within its list and its points:")
                          : _ ("Any one of these would bring the army within its list and its "
                               "points:"));
  for (guint i = 0; i < n_fixes; i++)
    {
      g_autoptr (GPtrArray) steps =
          muster_suggestion_describe (fixes->suggestions->pdata[i], verdict);

      for (guint j = 0; j < steps->len; j++)
        muster_text_join (reply, j == 0 ? "\n- " : "; ", steps->pdata[j]);
    }
}

char *
muster_desk_write_reply (MusterDesk *desk, MusterDeskEntry *entry)
{
  const MusterCheck *check = muster_desk_entry_get_check (entry);
  GString *reply = g_string_new (NULL);

  append_heading (reply, desk, entry);
  muster_text_join (reply, "\n\n", word_outcome (entry));
  if (muster_desk_entry_is_accepted (entry))
    muster_text_join (reply, "\n", muster_desk_entry_get_reason (entry));
  else if (check->outcome < MUSTER_OUTCOME_TO_TYPE || check->outcome == MUSTER_OUTCOME_UNREADABLE)
    {
      append_remarks (reply, check, MUSTER_SEVERITY_ERROR, _ ("What is wrong:"));
      if (check->outcome == MUSTER_OUTCOME_ILLEGAL && check->verdict != NULL)
        append_fixes (reply, check->verdict);
      append_remarks (reply, check, MUSTER_SEVERITY_MANUAL, _ ("To be checked by hand:"));
    }
  append_remarks (reply, check, MUSTER_SEVERITY_WARNING, _ ("Please note:"));

  return g_string_free (g_string_append_c (reply, '\n'), FALSE);
}
