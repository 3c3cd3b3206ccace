#include "cli/muster-cli-input.h"
#include "cli/muster-cli-namesake.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-purchases.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "core/muster-optional-rules.h"
#include "core/muster-text.h"
#include "storage/muster-event-armies.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

/* An option that changes the army. */
typedef struct
{
  const char *name;
  const char *argument; /* NULL if it takes none */
  const char *description;
  gboolean (*apply) (MusterArmyData *army, const char *value, GError **error);
} Setting;

/* An option as it was given, kept until the list is known. */
typedef struct
{
  char *name;
  char *value;
} Request;

static gboolean
set_text (char **field, const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return muster_fail (error, _ ("The text is not UTF-8"));
  if (g_utf8_strlen (text, -1) > MUSTER_MAX_NAME_LENGTH)
    return muster_fail (error,
                        ngettext ("The text is longer than %d character",
                                  "The text is longer than %d characters", MUSTER_MAX_NAME_LENGTH),
                        MUSTER_MAX_NAME_LENGTH);

  muster_text_assign (field, text);
  return TRUE;
}

static gboolean
set_name (MusterArmyData *army, const char *text, GError **error)
{
  return set_text (&army->name, text, error);
}

static gboolean
set_player (MusterArmyData *army, const char *text, GError **error)
{
  return set_text (&army->player, text, error);
}

static gboolean
set_club (MusterArmyData *army, const char *text, GError **error)
{
  return set_text (&army->club, text, error);
}

static gboolean
fail_for_event (const MusterArmyData *army, GError **error)
{
  return muster_fail (error, _ ("The army is for “%s”, which decides that"), army->event->name);
}

static gboolean
set_budget (MusterArmyData *army, const char *text, GError **error)
{
  if (!muster_game_has_points (army->list->game))
    return muster_fail (error, _ ("%s has no points"), army->list->game->name);
  if (army->event != NULL)
    return fail_for_event (army, error);

  return muster_cli_parse_number (text, MUSTER_MAX_BUDGET, &army->budget, error);
}

static gboolean
leave_tournament (MusterArmyData *army, G_GNUC_UNUSED const char *text, GError **error)
{
  return army->event != NULL ? fail_for_event (army, error)
                             : muster_cli_take_option (army, MUSTER_TOURNAMENT_SLOT "=0", error);
}

/* A value that differs between editions has the same title in each. */
static gboolean
fail_other_edition (const MusterArmyData *army, const MusterRule *given, GError **error)
{
  const MusterRuleBook *book = muster_rule_values_get_book (army->rules);
  const MusterTerm *edition = army->list->edition;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (muster_rule_is_for_edition (rule, edition->id) && g_str_equal (rule->title, given->title))
      return muster_fail (error, _ ("The list is for %s, where that value is “%s”"),
                          _ (edition->name), rule->id);

  return muster_fail (error, _ ("The list is for %s, which does not use that value"),
                      _ (edition->name));
}

static gboolean
set_optional_rules (MusterArmyData *army, const char *text, GError **error)
{
  guint set;

  if (army->event != NULL)
    return fail_for_event (army, error);
  if (!muster_optional_rules_parse (army->list->game, text, &set, error))
    return FALSE;

  muster_optional_rules_give (army, set);
  return TRUE;
}

static gboolean
set_rule (MusterArmyData *army, const char *text, GError **error)
{
  g_autofree char *id = g_strndup (text, strcspn (text, "="));
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (army->rules), id);
  const char *equals = strchr (text, '=');
  int value;

  if (army->list->game->optional_rules != NULL && g_str_equal (id, MUSTER_OPTIONAL_RULES_KEY) &&
      equals != NULL)
    return set_optional_rules (army, equals + 1, error);
  if (rule == NULL)
    return muster_fail (error, _ ("There is no rule value “%s”. See “%s rules %s”."), id,
                        MUSTER_CLI_NAME, army->list->game->id);
  if (!muster_rule_is_for_edition (rule, army->list->edition->id))
    return fail_other_edition (army, rule, error);
  if (army->event != NULL && (muster_event_sets_rule (army->event, rule) ||
                              muster_event_is_budget_rule (army->event, rule)))
    return fail_for_event (army, error);
  if (equals == NULL)
    return muster_fail (error, _ ("A value is needed, after “=”"));
  if (!muster_rule_parse (rule, equals + 1, &value, error))
    return FALSE;

  muster_army_data_set_rule (army, rule, value, MUSTER_RULE_CONFIRMED);
  return TRUE;
}

/* They apply in this order, so that --budget wins over a rule's budget wherever it stands. */
static const Setting settings[] = {
  { "name", N_ ("TEXT"), N_ ("The army’s name"), set_name },
  { "player", N_ ("TEXT"), N_ ("The player’s name, in place of yours"), set_player },
  { "club", N_ ("TEXT"), N_ ("The player’s club, in place of yours"), set_club },
  { "buy", N_ ("ROW[/VARIANT]=N"), N_ ("Buy units of a row, or choose their weapon"),
    muster_cli_buy_units },
  { "terrain", N_ ("TYPE=N"), N_ ("Buy terrain pieces"), muster_cli_buy_terrain },
  { "option", N_ ("ID[=N]"), N_ ("Take an option; =0 turns one off"), muster_cli_take_option },
  { "no-tournament", NULL, N_ ("The army is for a friendly game"), leave_tournament },
  { "set", N_ ("RULE=VALUE"), N_ ("Confirm a rule value for this army"), set_rule },
  { "budget", N_ ("N"), N_ ("The points that the army may spend"), set_budget },
};

static void
clear_request (gpointer data)
{
  Request *request = data;

  g_free (request->name);
  g_free (request->value);
}

static gboolean
on_option (const char *option, const char *value, gpointer data, G_GNUC_UNUSED GError **error)
{
  Request request = { g_strdup (option + strlen ("--")), g_strdup (value) };

  g_array_append_val (data, request);
  return TRUE;
}

static void
add_entry (GArray *entries, const char *name, const char *argument, const char *description)
{
  GOptionFlags flags = argument != NULL ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG;
  GOptionEntry entry = { name, 0, flags, G_OPTION_ARG_CALLBACK, on_option, description, argument };

  g_array_append_val (entries, entry);
}

static const char *
get_extra_argument (const MusterGame *game, const MusterExtra *extra)
{
  if (extra->most > 0)
    return N_ ("N");
  if (!extra->picks_unit)
    return NULL;

  return muster_game_has_points (game) ? N_ ("core:ROW|bonus:ROW|any") : N_ ("ROW|any|none");
}

static GStrv
parse (char **args,
       char **output,
       char **event,
       MusterCliTextOptions *options,
       GArray *requests,
       GError **error)
{
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  const GOptionEntry common[] = {
    MUSTER_CLI_OUTPUT_ENTRY (output),
    { "event", 0, 0, G_OPTION_ARG_FILENAME, event, N_ ("Build by an event’s rules"), N_ ("EVENT") },
    MUSTER_CLI_TEXT_ENTRIES (options),
    MUSTER_CLI_LIST_ENTRY (options),
  };

  g_array_append_vals (entries, common, G_N_ELEMENTS (common));
  for (const Setting *setting = settings; setting < settings + G_N_ELEMENTS (settings); setting++)
    add_entry (entries, setting->name, setting->argument, setting->description);
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    for (const MusterExtra *extra = (*game)->extras; extra->id != NULL; extra++)
      add_entry (entries, extra->id, get_extra_argument (*game, extra), extra->name);

  return muster_cli_parse (&muster_cli_new, args, &g_array_index (entries, GOptionEntry, 0),
                           requests, error);
}

/* The index into the settings, or their number for a game's extra. */
static guint
get_rank (const Request *request)
{
  guint rank = 0;

  while (rank < G_N_ELEMENTS (settings) && !g_str_equal (settings[rank].name, request->name))
    rank++;

  return rank;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) get_rank (a) - (int) get_rank (b);
}

static gboolean
apply_requests (MusterArmyData *army, GArray *requests, GError **error)
{
  g_array_sort (requests, compare_ranks);
  for (guint i = 0; i < requests->len; i++)
    {
      const Request *request = &g_array_index (requests, Request, i);
      const char *value = request->value;
      guint rank = get_rank (request);

      if (rank < G_N_ELEMENTS (settings) ? settings[rank].apply (army, value, error)
                                         : muster_cli_buy_extra (army, request->name, value, error))
        continue;

      g_prefix_error (error, "--%s%s%s: ", request->name, value != NULL ? " " : "",
                      value != NULL ? value : "");
      return FALSE;
    }

  return TRUE;
}

static MusterArmyData *
new_army (MusterList *list, MusterPlayer *player)
{
  MusterArmyData *army = muster_army_data_new (list, muster_player_get_rules (player, list->game));

  muster_text_assign (&army->player, muster_player_get_name (player));
  muster_text_assign (&army->club, muster_player_get_club (player));

  return army;
}

static MusterArmyData *
start_on_own_list (const MusterCliSource *source,
                   MusterList *list,
                   MusterPlayer *player,
                   GError **error)
{
  g_autoptr (MusterList) own = muster_cli_doubt_namesake (source, list, player, error);

  return own != NULL ? new_army (own, player) : NULL;
}

static MusterArmyData *
start_army (const MusterCliSource *source, MusterPlayer *player, GError **error)
{
  g_autoptr (MusterList) list = NULL;
  guint part = source->first_part;

  muster_cli_source_tell_part (source);
  if (source->army != NULL)
    return muster_army_data_copy (source->army);
  if (source->list != NULL)
    return new_army (source->list, player);

  list = muster_cli_source_get_list (source, part, error);
  if (list == NULL)
    {
      muster_cli_source_prefix_error (source, part, error);
      return NULL;
    }

  return muster_reading_get_part (source->reading, part)->kind == MUSTER_PART_LIST
             ? start_on_own_list (source, list, player, error)
             : muster_cli_source_make_army (source, part, list, player);
}

/* With an event, LIST may be the id of one of its own lists, or an army to enter. */
static MusterArmyData *
begin_army (const char *list_name,
            const MusterCliTextOptions *options,
            MusterEvent *event,
            GError **error)
{
  MusterList *list = event != NULL ? muster_event_lookup_list (event, list_name) : NULL;
  g_autoptr (MusterPlayer) player = muster_cli_load_player ();
  g_auto (MusterCliSource) source = { 0 };
  g_autoptr (MusterArmyData) army = NULL;

  if (list != NULL)
    army = new_army (list, player);
  else if (muster_cli_source_find (&source, list_name, options, error))
    army = event != NULL && source.bearer != NULL ? muster_army_data_ref (source.bearer)
                                                  : start_army (&source, player, error);
  if (army == NULL || event == NULL)
    return g_steal_pointer (&army);
  if (army->list->game != event->game)
    {
      muster_fail (error, _ ("--event: The list is for %s, and the event is for %s"),
                   army->list->game->name, event->game->name);
      return NULL;
    }

  /* An army that is entered keeps the date that its player chose. */
  if (source.army == NULL && source.bearer == NULL && source.reading == NULL)
    muster_event_choose_dates (event, army);
  return muster_event_enter_copy (event, army, NULL);
}

static gboolean
make_army (const char *list_name,
           const char *event_name,
           const MusterCliTextOptions *options,
           GArray *requests,
           const char *output,
           GError **error)
{
  g_autoptr (MusterEvent) event =
      event_name != NULL ? muster_cli_load_event (event_name, error) : NULL;
  g_autoptr (MusterArmyData) army = NULL;

  if ((event_name != NULL && event == NULL) ||
      !muster_cli_check_output_for_list (output, list_name, error) ||
      !muster_cli_check_output_for_list (output, options->list, error) ||
      !muster_cli_check_output (output, event_name, error))
    return FALSE;

  army = begin_army (list_name, options, event, error);
  if (army == NULL)
    return FALSE;

  /* A changed army is not the one that was submitted. */
  if (requests->len > 0)
    muster_text_assign (&army->submitted, NULL);
  if (apply_requests (army, requests, error))
    return muster_cli_write_army (army, output, error);

  muster_file_prefix_error (error, list_name);
  return FALSE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_autoptr (GArray) requests = g_array_new (FALSE, FALSE, sizeof (Request));
  g_autofree char *output = NULL;
  g_autofree char *event = NULL;
  g_auto (MusterCliTextOptions) options = { 0 };
  g_auto (GStrv) operands = NULL;

  g_array_set_clear_func (requests, clear_request);
  operands = parse (args, &output, &event, &options, requests, error);

  return operands != NULL && make_army (operands[0], event, &options, requests, output, error)
             ? MUSTER_CLI_DONE
             : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_new = {
  .name = "new",
  .operands = N_ ("LIST -o ARMY"),
  .summary = N_ ("Write an army’s file, legal or not"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
