#include "cli/muster-cli-replace.h"

#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-error.h"
#include "storage/upgrade/muster-facts.h"
#include "storage/upgrade/muster-list-diff.h"
#include "storage/upgrade/muster-list-merge.h"

static MusterList *
get_fresh (const MusterCliSource *source, GError **error)
{
  if (source->reading == NULL)
    return muster_cli_source_amend (source, source->list);

  if (muster_reading_get_part (source->reading, source->first_part)->kind == MUSTER_PART_ENTRY)
    {
      muster_fail (error, _ ("%s: This is an army’s entry, and not a list"), source->name);
      return NULL;
    }

  muster_cli_source_tell_part (source);
  return muster_cli_source_get_list (source, source->first_part, error);
}

static gboolean
take_answer (MusterMatch *match, const char *answer, GPtrArray *kept, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (answer, "=", 2);
  const MusterSlot *row =
      g_strv_length (ids) == 2 ? muster_list_find_slot (match->before, ids[0]) : NULL;
  const MusterSlot *target = row != NULL ? muster_list_find_slot (match->after, ids[1]) : NULL;
  gboolean is_kept = row != NULL && g_str_equal (ids[1], "keep");

  if (row == NULL || !muster_slot_is_row (row) ||
      (target != NULL ? target->kind != row->kind || !muster_slot_is_row (target)
                      : !is_kept && !g_str_equal (ids[1], "remove")))
    return muster_fail (error,
                        _ ("--row %s: This needs a row of the list, and then a row of the same "
                           "part of the text, “keep” or “remove”"),
                        answer);

  muster_match_settle (match, row, target);
  if (is_kept && target == NULL)
    g_ptr_array_add (kept, (gpointer) row);

  return TRUE;
}

/* Returns whether there are any. */
static gboolean
tell_doubts (const MusterMatch *match)
{
  gboolean any = FALSE;

  for (guint i = 0; i < match->before->slots->len; i++)
    {
      const MusterSlot *row = muster_list_get_slot (match->before, i);
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      if (!match->doubts[i] || !muster_slot_is_row (row))
        continue;

      before = muster_slot_dup_title (match->before, row);
      after = muster_slot_dup_title (match->after, match->targets[i]);
      muster_cli_warn (_ ("%s may now be %s. Give --row %s=%s, =keep or =remove."), before, after,
                       row->id, match->targets[i]->id);
      any = TRUE;
    }

  return any;
}

static gboolean
put_merged (const MusterMatch *match, GPtrArray *kept, GError **error)
{
  g_autoptr (GPtrArray) orphans = NULL;
  g_autoptr (MusterList) list = muster_list_merge (match, kept, &orphans, error);
  g_autoptr (GPtrArray) differences = NULL;

  if (list == NULL || !muster_own_lists_put (muster_cli_get_own_lists (), list, error))
    return FALSE;

  differences = muster_list_diff_copies (match->before, list);
  for (guint i = 0; i < differences->len; i++)
    {
      g_autofree char *line = muster_difference_dup_line (differences->pdata[i]);

      muster_cli_warn ("%s", line);
    }
  for (guint i = 0; i < orphans->len; i++)
    muster_cli_warn (_ ("Removed with its rows: %s"), (const char *) orphans->pdata[i]);
  muster_cli_print_line ("%s", list->id);

  return TRUE;
}

MusterCliStatus
muster_cli_replace_list (const MusterCliSource *source,
                         const char *id,
                         char **answers,
                         GError **error)
{
  MusterList *earlier = muster_own_lists_lookup (muster_cli_get_own_lists (), id);
  g_autoptr (MusterList) fresh = earlier != NULL ? get_fresh (source, error) : NULL;
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_autoptr (MusterMatch) match = NULL;

  if (earlier == NULL)
    muster_fail (error, _ ("“%s” is not one of your own lists"), id);
  else if (fresh != NULL && fresh->game != earlier->game)
    muster_fail (error, _ ("“%s” is for another game"), fresh->name);
  else if (fresh != NULL)
    match = muster_match_new (
        earlier, fresh, source->reading != NULL ? MUSTER_MATCH_BY_PROFILE : MUSTER_MATCH_BY_ID);
  if (match == NULL)
    return MUSTER_CLI_TROUBLE;

  for (guint i = 0; answers != NULL && answers[i] != NULL; i++)
    if (!take_answer (match, answers[i], kept, error))
      return MUSTER_CLI_TROUBLE;

  if (tell_doubts (match))
    return MUSTER_CLI_ILLEGAL;

  return put_merged (match, kept, error) ? MUSTER_CLI_DONE : MUSTER_CLI_TROUBLE;
}
