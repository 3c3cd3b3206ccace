#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-error.h"
#include "storage/muster-pack-plan.h"

static const MusterCliCommand pack_new;
static const MusterCliCommand pack_show;
static const MusterCliCommand pack_add;

static const char *const news_names[] = {
  [MUSTER_PACK_NEW] = N_ ("new"),
  [MUSTER_PACK_CHANGED] = N_ ("differs"),
  [MUSTER_PACK_SAME] = N_ ("same"),
};

/* Without @ids, all of the player's. */
static gboolean
add_lists (MusterPack *pack, char **ids, GError **error)
{
  MusterOwnLists *lists = muster_cli_get_own_lists ();

  if (*ids == NULL)
    g_ptr_array_extend_and_steal (pack->lists, muster_own_lists_get_all (lists));

  for (; *ids != NULL; ids++)
    {
      MusterList *list = muster_own_lists_lookup (lists, *ids);

      if (list == NULL)
        return muster_fail (error, _ ("“%s” is not one of your own lists"), *ids);
      if (!g_ptr_array_find (pack->lists, list, NULL))
        g_ptr_array_add (pack->lists, muster_list_ref (list));
    }

  return TRUE;
}

static gboolean
write_pack (const MusterPack *pack, const char *output, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (*pack->title == '\0' || *pack->checked_by == '\0')
    return muster_fail (error, _ ("A pack needs a --title, and says who it was --checked-by"));
  if (pack->lists->len == 0 && pack->values->len == 0)
    return muster_fail (error, _ ("A pack needs at least one list or rule value."));

  for (guint i = 0; i < pack->lists->len; i++)
    if (muster_pack_lacks_proofreading (pack->lists->pdata[i]))
      muster_cli_warn (_ ("“%s” has not been proofread."),
                       ((const MusterList *) pack->lists->pdata[i])->name);

  contents = muster_pack_format (pack, error);
  return contents != NULL && muster_cli_write (output, contents, error);
}

static MusterCliStatus
run_new (char **args, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *title = NULL;
  g_autofree char *checked_by = NULL;
  gboolean no_rules = FALSE;
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&output),
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("The pack’s title; your club by default"),
      N_ ("TEXT") },
    { "checked-by", 0, 0, G_OPTION_ARG_FILENAME, &checked_by, N_ ("Who checked it; you by default"),
      N_ ("NAME") },
    { "no-rules", 0, 0, G_OPTION_ARG_NONE, &no_rules, N_ ("Leave out your rule values") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&pack_new, args, entries, NULL, error);
  g_autoptr (MusterPlayer) player = NULL;
  g_autoptr (MusterPack) pack = NULL;

  if (operands == NULL || !muster_cli_check_output (output, NULL, error))
    return MUSTER_CLI_TROUBLE;

  player = muster_cli_load_player ();
  pack = muster_pack_new (title != NULL ? title : muster_player_get_club (player),
                          checked_by != NULL ? checked_by : muster_player_get_name (player));
  if (!no_rules)
    muster_pack_add_values (pack, player);

  return add_lists (pack, operands, error) && write_pack (pack, output, error) ? MUSTER_CLI_DONE
                                                                               : MUSTER_CLI_TROUBLE;
}

static void
print_list (const MusterPlannedList *item)
{
  g_autofree char *detail = muster_planned_list_describe (item);
  g_auto (GStrv) lines = g_strsplit (detail, "\n", -1);

  muster_cli_print_line ("%-8s%s  %s", _ (news_names[item->news]), item->list->id,
                         item->list->name);
  for (guint i = 0; lines[i] != NULL; i++)
    muster_cli_print_line ("%8s%s", "", lines[i]);
  for (guint i = 0; item->differences != NULL && i < item->differences->len; i++)
    {
      g_autofree char *line = muster_difference_dup_line (item->differences->pdata[i]);

      muster_cli_print_line ("%10s%s", "", line);
    }
}

static void
print_value (const MusterPlannedValue *item)
{
  g_autofree char *title = muster_pack_value_dup_title (item->value);
  g_autofree char *change = muster_planned_value_describe (item);

  muster_cli_print_line ("%-8s%s  %s: %s", _ (news_names[item->news]), item->value->rule->id, title,
                         change);
}

/* Returns the new plan of the pack in a file, having printed it. */
static MusterPackPlan *
show_plan (const char *file, GError **error)
{
  MusterPack *pack = muster_pack_load (muster_cli_get_input_path (file), error);
  g_autoptr (MusterPlayer) player = NULL;
  g_autofree char *check = NULL;
  MusterPackPlan *plan;

  if (pack == NULL)
    return NULL;

  player = muster_cli_load_player ();
  check = muster_pack_describe_check (pack);
  plan = muster_pack_plan_new (pack, muster_cli_get_own_lists (), player);
  muster_cli_print_line ("%s", pack->title);
  muster_cli_print_line ("%s", check);
  for (guint i = 0; i < plan->lists->len; i++)
    print_list (&g_array_index (plan->lists, MusterPlannedList, i));
  for (guint i = 0; i < plan->values->len; i++)
    {
      const MusterPlannedValue *item = &g_array_index (plan->values, MusterPlannedValue, i);

      if (i == 0 || item[-1].value->game != item->value->game)
        muster_cli_print_line (_ ("Rule values of %s"), item->value->game->name);
      print_value (item);
    }

  return plan;
}

static MusterCliStatus
run_show (char **args, GError **error)
{
  g_auto (GStrv) operands = muster_cli_parse (&pack_show, args, NULL, NULL, error);
  g_autoptr (MusterPackPlan) plan = operands != NULL ? show_plan (operands[0], error) : NULL;

  return plan != NULL ? MUSTER_CLI_DONE : MUSTER_CLI_TROUBLE;
}

/* Games may share an id, so one may be given after its game's. A grid's stands for all its cells.
 */
static gboolean
is_called (const MusterPackValue *value, const char *id)
{
  g_autofree char *prefix = g_strconcat (value->game->id, "/", NULL);
  const char *own = g_str_has_prefix (id, prefix) ? id + strlen (prefix) : id;

  return g_str_equal (value->rule->id, own) ||
         (value->rule->grid != NULL && g_str_equal (value->rule->grid->id, own));
}

static gboolean
skip (MusterPackPlan *plan, const char *id, GError **error)
{
  gboolean is_found = FALSE;

  for (guint i = 0; i < plan->lists->len; i++)
    if (g_str_equal (g_array_index (plan->lists, MusterPlannedList, i).list->id, id))
      {
        g_array_index (plan->lists, MusterPlannedList, i).is_taken = FALSE;
        is_found = TRUE;
      }
  for (guint i = 0; i < plan->values->len; i++)
    if (is_called (g_array_index (plan->values, MusterPlannedValue, i).value, id))
      {
        g_array_index (plan->values, MusterPlannedValue, i).is_taken = FALSE;
        is_found = TRUE;
      }

  return is_found || muster_fail (error, _ ("--skip: The pack has nothing called “%s”"), id);
}

/* Returns whether the plan would still replace something of the player's. */
static gboolean
spare (MusterPackPlan *plan, gboolean keeps_mine)
{
  gboolean replaces = FALSE;

  for (guint i = 0; i < plan->lists->len; i++)
    {
      MusterPlannedList *item = &g_array_index (plan->lists, MusterPlannedList, i);

      item->goes_beside = keeps_mine;
      replaces = replaces || (item->is_taken && item->news == MUSTER_PACK_CHANGED && !keeps_mine);
    }
  for (guint i = 0; i < plan->values->len; i++)
    {
      MusterPlannedValue *item = &g_array_index (plan->values, MusterPlannedValue, i);

      item->is_taken = item->is_taken && !(keeps_mine && item->news == MUSTER_PACK_CHANGED);
      replaces = replaces || (item->is_taken && item->news == MUSTER_PACK_CHANGED);
    }

  return replaces;
}

static MusterCliStatus
run_add (char **args, GError **error)
{
  g_auto (GStrv) skipped = NULL;
  gboolean replaces = FALSE;
  gboolean keeps_mine = FALSE;
  const GOptionEntry entries[] = {
    { "replace", 0, 0, G_OPTION_ARG_NONE, &replaces,
      N_ ("Replace your lists and values that differ") },
    { "keep-mine", 0, 0, G_OPTION_ARG_NONE, &keeps_mine,
      N_ ("Keep your values, and your lists beside the pack’s") },
    { "skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &skipped, N_ ("Leave out a list or a rule value"),
      N_ ("ID") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&pack_add, args, entries, NULL, error);
  g_autoptr (MusterPackPlan) plan = operands != NULL ? show_plan (operands[0], error) : NULL;
  g_autofree char *summary = NULL;

  if (plan == NULL)
    return MUSTER_CLI_TROUBLE;

  for (guint i = 0; skipped != NULL && skipped[i] != NULL; i++)
    if (!skip (plan, skipped[i], error))
      return MUSTER_CLI_TROUBLE;

  if (spare (plan, keeps_mine) && !replaces)
    {
      muster_cli_warn (_ ("Nothing was added, since the pack differs from what you have. Give "
                          "--replace, --keep-mine or --skip."));
      return MUSTER_CLI_ILLEGAL;
    }
  if (!muster_pack_plan_apply (plan, error))
    return MUSTER_CLI_TROUBLE;

  summary = muster_pack_plan_summarize (plan);
  if (summary != NULL)
    muster_cli_print_line (_ ("Added %s"), summary);
  else
    muster_cli_print_line ("%s", _ ("Nothing to add"));

  return MUSTER_CLI_DONE;
}

static const MusterCliCommand pack_new = {
  .name = "pack new",
  .operands = N_ ("[LIST…] -o FILE"),
  .summary = N_ ("Write your own lists, or those named, and your rule values"),
  .max_operands = G_MAXUINT,
  .run = run_new,
};

static const MusterCliCommand pack_show = {
  .name = "pack show",
  .operands = N_ ("FILE"),
  .summary = N_ ("Show what a pack would add or change"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run_show,
};

static const MusterCliCommand pack_add = {
  .name = "pack add",
  .operands = N_ ("FILE"),
  .summary = N_ ("Add a pack’s lists and rule values to yours"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run_add,
};

static MusterCliStatus
run (char **args, GError **error)
{
  static const MusterCliCommand *const commands[] = { &pack_new, &pack_show, &pack_add, NULL };

  return muster_cli_run_subcommand (commands, args, error);
}

const MusterCliCommand muster_cli_pack = {
  .name = "pack",
  .summary = N_ ("Make, show and add a club pack"),
  .run = run,
};
