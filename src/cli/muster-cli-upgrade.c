#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "storage/muster-army-file.h"
#include "storage/upgrade/muster-upgrade.h"

typedef struct
{
  char *output;
  GStrv moves;
  gboolean lets_go;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->output);
  g_strfreev (self->moves);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static const char *
get_place_id (const MusterPlace *place)
{
  if (place->row != NULL)
    return place->row->id;
  if (place->slot->kind == MUSTER_SLOT_CHOICE)
    return place->slot->choices[place->value].id;
  return place->slot->kind == MUSTER_SLOT_UNIT_PICK ? "any" : place->slot->id;
}

static gboolean
take_move (MusterUpgrade *upgrade, const char *move, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (move, "=", 2);

  for (guint i = 0; g_strv_length (ids) == 2 && i < upgrade->carries->len; i++)
    {
      MusterCarry *carry = upgrade->carries->pdata[i];

      for (guint j = 0; g_str_equal (carry->slot->id, ids[0]) && j < carry->places->len; j++)
        if (g_str_equal (get_place_id (&g_array_index (carry->places, MusterPlace, j)), ids[1]))
          {
            carry->chosen = (int) j;
            return TRUE;
          }
    }

  return muster_fail (error, _ ("--move %s: That is not one of the moves on offer"), move);
}

static void
tell_undecided (const MusterCarry *carry)
{
  muster_cli_warn (carry->has_guess ? _ ("%s is in doubt.") : _ ("%s has no place in the list."),
                   carry->label);
  for (guint i = 0; i < carry->places->len; i++)
    {
      const MusterPlace *place = &g_array_index (carry->places, MusterPlace, i);

      muster_cli_warn ("  --move %s=%s  %s", carry->slot->id, get_place_id (place), place->label);
    }
}

static void
append_differences (GString *text, const MusterUpgrade *upgrade, const MusterRoster *roster)
{
  for (MusterWeight weight = 0; weight < MUSTER_N_WEIGHTS; weight++)
    {
      gsize start = text->len;

      for (guint i = 0; i < upgrade->differences->len; i++)
        {
          const MusterDifference *difference = upgrade->differences->pdata[i];
          g_autofree char *line = muster_difference_dup_line (difference);

          if (muster_difference_weigh (difference, roster) != weight)
            continue;

          if (text->len == start)
            g_string_append_printf (text, "%s\n", _ (muster_weight_titles[weight]));
          g_string_append_printf (text, "  %s\n", line);
        }
    }

  if (upgrade->differences->len == 0)
    g_string_append_printf (text, "%s\n", _ ("The army’s copy of the list is the same."));
}

static void
append_outcome (GString *text, const MusterVerdict *before, const MusterVerdict *after)
{
  g_autofree char *verdicts = muster_upgrade_compare_verdicts (before, after);

  g_string_append_printf (text, "%s\n", verdicts);
  for (guint i = 0; i < after->findings->len; i++)
    {
      g_autofree char *message =
          muster_finding_dup_message (after->findings->pdata[i], &after->roster);

      g_string_append_printf (text, "  %s\n", message);
    }
}

/* The report makes way for an army that goes to standard output. */
static void
print_report (const GString *text, const Options *options)
{
  g_auto (GStrv) lines = g_strsplit (text->str, "\n", -1);

  if (options->output == NULL || !muster_cli_is_standard_stream (options->output))
    muster_cli_print (text->str);
  else
    for (guint i = 0; lines[i] != NULL && *lines[i] != '\0'; i++)
      muster_cli_warn ("%s", lines[i]);
}

static MusterCliStatus
refuse (const MusterUpgrade *upgrade)
{
  for (guint i = 0; i < upgrade->carries->len; i++)
    if (((const MusterCarry *) upgrade->carries->pdata[i])->chosen == MUSTER_CARRY_UNDECIDED)
      tell_undecided (upgrade->carries->pdata[i]);
  muster_cli_warn (_ ("Nothing was written. Say where each goes with --move, or give --let-go."));

  return MUSTER_CLI_ILLEGAL;
}

static MusterCliStatus
carry_out (const MusterUpgrade *upgrade, const Options *options, GError **error)
{
  g_autoptr (MusterPlayer) player = muster_cli_load_player ();
  const MusterRuleValues *rules = muster_player_get_rules (player, upgrade->army->list->game);
  g_autoptr (GPtrArray) losses = NULL;
  g_autoptr (MusterArmyData) army = muster_upgrade_apply (upgrade, rules, &losses);
  g_autoptr (MusterVerdict) before = muster_verdict_new (upgrade->army, rules);
  g_autoptr (MusterVerdict) after = muster_verdict_new (army, rules);
  gboolean is_refused = !options->lets_go && muster_upgrade_count_undecided (upgrade) > 0;
  g_autoptr (GString) text = g_string_new (NULL);

  append_differences (text, upgrade, &before->roster);
  if (!is_refused)
    append_outcome (text, before, after);
  print_report (text, options);
  if (is_refused)
    return refuse (upgrade);

  for (guint i = 0; i < losses->len; i++)
    muster_cli_warn (_ ("Let go, and written into the notes: %s"), (const char *) losses->pdata[i]);
  if (options->output == NULL)
    return MUSTER_CLI_DONE;

  return muster_cli_write_army (army, options->output, error) ? MUSTER_CLI_DONE
                                                              : MUSTER_CLI_TROUBLE;
}

static MusterList *
find_list (const char *name, const MusterList *present, GError **error)
{
  g_autoptr (MusterList) list = name != NULL ? muster_cli_load_list (name, error) : NULL;
  MusterList *latest = muster_own_lists_find_latest (muster_cli_get_own_lists (), present->id);

  if (name == NULL && latest == NULL)
    muster_fail (error, _ ("You have no list “%s”. Name the one to move the army to."),
                 present->id);
  else if (name == NULL)
    list = muster_list_ref (latest);

  if (list != NULL && list->game != present->game)
    {
      muster_fail (error, _ ("“%s” is for another game"), list->name);
      return NULL;
    }

  return g_steal_pointer (&list);
}

/* An army may be upgraded in place, but a submitted copy never changes. */
static gboolean
check_output (const char *output, const MusterArmyData *army, GStrv operands, GError **error)
{
  return muster_cli_check_output (output, muster_army_data_is_locked (army) ? operands[0] : NULL,
                                  error) &&
         muster_cli_check_output_for_list (output, operands[1], error);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&options.output),
    { "move", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.moves,
      N_ ("Where a purchase in doubt goes, by ids"), N_ ("OLD=NEW") },
    { "let-go", 0, 0, G_OPTION_ARG_NONE, &options.lets_go,
      N_ ("Drop what is still in doubt, and write it into the notes") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_upgrade, args, entries, NULL, error);
  g_autoptr (MusterArmyData) army =
      operands != NULL ? muster_army_file_load (muster_cli_get_input_path (operands[0]), error)
                       : NULL;
  g_autoptr (MusterList) list = army != NULL ? find_list (operands[1], army->list, error) : NULL;
  g_autoptr (MusterUpgrade) upgrade = NULL;

  if (list == NULL ||
      (options.output != NULL && !check_output (options.output, army, operands, error)))
    return MUSTER_CLI_TROUBLE;

  upgrade = muster_upgrade_new (army, list);
  for (guint i = 0; options.moves != NULL && options.moves[i] != NULL; i++)
    if (!take_move (upgrade, options.moves[i], error))
      return MUSTER_CLI_TROUBLE;

  return carry_out (upgrade, &options, error);
}

const MusterCliCommand muster_cli_upgrade = {
  .name = "upgrade",
  .operands = N_ ("ARMY [LIST] [-o FILE]"),
  .summary = N_ ("Put an army on the latest copy of its list, or on another"),
  .min_operands = 1,
  .max_operands = 2,
  .run = run,
};
