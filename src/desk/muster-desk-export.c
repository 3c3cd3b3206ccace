#include "desk/muster-desk-export.h"

#include "core/muster-text.h"
#include "print/muster-csv-writer.h"

#include <glib/gi18n.h>

enum
{
  PLAYER,
  CLUB,
  RECEIVED,
  LIST,
  POINTS,
  BREAK_POINT,
  VERDICT,
  FINDINGS,
  REASON,
  FILE_NAME,
  N_COLUMNS,
};

static char *
spell_number (int number)
{
  return number != MUSTER_UNKNOWN ? g_strdup_printf ("%d", number) : NULL;
}

static void
append_entry (GString *csv, MusterDeskEntry *entry)
{
  const MusterCheck *check = muster_desk_entry_get_check (entry);
  const MusterVerdict *figures = muster_check_get_figures (check);
  g_autofree char *points = spell_number (muster_check_get_points (check));
  g_autofree char *break_point = spell_number (muster_check_get_break_point (check));
  g_autoptr (GString) findings = g_string_new (NULL);

  for (guint i = 0; i < check->remarks->len; i++)
    muster_text_join (findings, "\n", ((const MusterRemark *) check->remarks->pdata[i])->message);

  muster_csv_append_record (csv,
                            (const char *[N_COLUMNS]){
                                [PLAYER] = muster_desk_entry_get_player (entry),
                                [CLUB] = figures != NULL ? figures->army->club : NULL,
                                [RECEIVED] = muster_desk_entry_get_received (entry),
                                [LIST] = figures != NULL ? figures->army->list->name : NULL,
                                [POINTS] = points,
                                [BREAK_POINT] = break_point,
                                [VERDICT] = muster_desk_entry_get_verdict_name (entry),
                                [FINDINGS] = findings->str,
                                [REASON] = muster_desk_entry_is_accepted (entry)
                                               ? muster_desk_entry_get_reason (entry)
                                               : NULL,
                                [FILE_NAME] = muster_desk_entry_get_post (entry)->name,
                            },
                            N_COLUMNS);
}

char *
muster_desk_write_csv (MusterDesk *desk, GListModel *entries)
{
  /* Programs find the columns by these, so they are not translated. */
  const char *titles[N_COLUMNS] = {
    "Player",  "Club or team", "Received",         "List", "Points", "Break point",
    "Verdict", "Findings",     "Accepted because", "File",
  };
  g_auto (GStrv) awaited = muster_desk_dup_awaited (desk);
  GString *csv = muster_csv_new ();

  muster_csv_append_record (csv, titles, N_COLUMNS);
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterDeskEntry) entry = g_list_model_get_item (entries, i);

      if (!muster_desk_entry_is_replaced (entry))
        append_entry (csv, entry);
    }
  for (guint i = 0; awaited[i] != NULL; i++)
    muster_csv_append_record (
        csv, (const char *[N_COLUMNS]){ [PLAYER] = awaited[i], [VERDICT] = _ ("Not Sent") },
        N_COLUMNS);

  return g_string_free (csv, FALSE);
}

/* A sheet knows nothing of an entry's text or copy, so it may be kinder than the check. */
static gboolean
has_true_sheet (const MusterCheck *check)
{
  if (check->outcome == MUSTER_OUTCOME_BY_HAND)
    return check->verdict->standing != MUSTER_STANDING_LEGAL;

  return check->outcome == MUSTER_OUTCOME_LEGAL ||
         (check->verdict != NULL && check->verdict->standing == MUSTER_STANDING_ILLEGAL);
}

GPtrArray *
muster_desk_collect_sheets (GListModel *entries, guint *n_left_out)
{
  GPtrArray *verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);
  guint n_without = 0;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterDeskEntry) entry = g_list_model_get_item (entries, i);
      g_autoptr (MusterArmyData) army = muster_desk_entry_dup_army (entry);

      if (muster_desk_entry_is_replaced (entry))
        continue;

      if (army != NULL && (muster_desk_entry_is_accepted (entry) ||
                           has_true_sheet (muster_desk_entry_get_check (entry))))
        g_ptr_array_add (verdicts, muster_verdict_new (army, NULL));
      else
        n_without++;
    }

  if (n_left_out != NULL)
    *n_left_out = n_without;
  return verdicts;
}
