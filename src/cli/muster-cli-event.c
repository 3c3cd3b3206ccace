#include "cli/muster-cli-event-terms.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-error.h"
#include "core/muster-event-words.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-events.h"

static const MusterCliCommand event_new;
static const MusterCliCommand event_show;

/* A revision of the event in @from, or else a new event. */
static MusterEvent *
begin (const char *from, const char *game_id, GError **error)
{
  g_autoptr (MusterEvent) earlier = NULL;
  const MusterGame *game;
  MusterEvent *event;

  if (from == NULL)
    {
      game = game_id != NULL ? muster_cli_find_game (game_id, error) : muster_games_get_all ()[0];
      return game != NULL ? muster_event_new (game, muster_catalogue_get_rules (game)) : NULL;
    }
  if (game_id != NULL)
    {
      muster_fail (error, _ ("--game: An event keeps its game"));
      return NULL;
    }

  earlier = muster_cli_load_event (from, error);
  if (earlier == NULL)
    return NULL;

  event = muster_event_copy (earlier);
  event->revision++;

  return event;
}

static gboolean
allows_any (const MusterEvent *event)
{
  g_autoptr (GPtrArray) lists = muster_event_collect_lists (event, NULL);

  for (guint i = 0; i < lists->len; i++)
    if (!muster_eligibility_rules_out (muster_event_judge_list (event, lists->pdata[i])))
      return TRUE;

  return event->game->has_collections;
}

static MusterCliStatus
run_new (char **args, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *game_id = NULL;
  g_autofree char *from = NULL;
  const GOptionEntry common[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&output),
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &game_id, N_ ("The game; the first by default"),
      N_ ("GAME") },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_ ("Write the next version of this event"),
      N_ ("EVENT") },
  };
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  g_autoptr (MusterCliEventTerms) terms = NULL;
  g_autoptr (MusterEvent) event = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_auto (GStrv) operands = NULL;

  g_array_append_vals (entries, common, G_N_ELEMENTS (common));
  terms = muster_cli_event_terms_new (entries);
  operands =
      muster_cli_parse (&event_new, args, &g_array_index (entries, GOptionEntry, 0), NULL, error);
  if (operands == NULL || !muster_cli_event_terms_check_output (terms, output, error))
    return MUSTER_CLI_TROUBLE;

  event = begin (from, game_id, error);
  if (event == NULL || !muster_cli_event_terms_apply (terms, event, error))
    return MUSTER_CLI_TROUBLE;

  contents = muster_event_file_format (event, error);
  if (contents == NULL || !muster_cli_write (output, contents, error))
    return MUSTER_CLI_TROUBLE;

  if (!allows_any (event))
    muster_cli_warn (_ ("Warning: the event allows none of the lists that come with Muster."));
  return MUSTER_CLI_DONE;
}

static void
print_event (const MusterEvent *event)
{
  g_autoptr (GPtrArray) lists = muster_event_collect_lists (event, NULL);
  g_autoptr (GArray) terms = muster_event_list_terms (event);
  g_autofree char *count = muster_event_count_lists (event, lists);

  muster_event_name_exceptions (event, terms, lists);
  muster_cli_print_line (_ ("%s (version %d)"), event->name, event->revision);
  for (guint i = 0; i < terms->len; i++)
    muster_cli_print_line (_ ("%s: %s"), g_array_index (terms, MusterEventTerm, i).title,
                           g_array_index (terms, MusterEventTerm, i).text);

  muster_cli_print ("\n");
  muster_cli_print_line ("%s", count);
  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *doubt = muster_event_explain_list (event, list);

      if (doubt == NULL)
        muster_cli_print_line ("  %s  %s", list->id, list->name);
      else if (!muster_eligibility_rules_out (muster_event_judge_list (event, list)))
        muster_cli_print_line ("? %s  %s: %s", list->id, list->name, doubt);
    }
}

static MusterCliStatus
run_show (char **args, GError **error)
{
  g_auto (GStrv) operands = muster_cli_parse (&event_show, args, NULL, NULL, error);
  g_autoptr (MusterEvent) event =
      operands != NULL ? muster_cli_load_event (operands[0], error) : NULL;

  if (event == NULL)
    return MUSTER_CLI_TROUBLE;

  print_event (event);
  return MUSTER_CLI_DONE;
}

static const MusterCliCommand event_new = {
  .name = "event new",
  .operands = N_ ("-o EVENT"),
  .summary = N_ ("Write an event’s rules"),
  .run = run_new,
};

static const MusterCliCommand event_show = {
  .name = "event show",
  .operands = N_ ("EVENT"),
  .summary = N_ ("Show an event’s rules, and the lists that it allows"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run_show,
};

static MusterCliStatus
run (char **args, GError **error)
{
  static const MusterCliCommand *const commands[] = { &event_new, &event_show, NULL };

  return muster_cli_run_subcommand (commands, args, error);
}

const MusterCliCommand muster_cli_event = {
  .name = "event",
  .summary = N_ ("Make and show a tournament’s rules"),
  .run = run,
};
