#include "advisor/muster-completions.h"
#include "advisor/muster-fixes.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-report.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "storage/muster-army-file.h"
#include "storage/upgrade/muster-upgrade.h"

#define USUAL_GOAL "spend"

typedef struct
{
  char *output;
  char *goal_id;
  gboolean fixes;
  gboolean prints_json;

  const char *file;
  const MusterRuleValues *rules;
  GPtrArray *goals;
  const MusterGoal *goal; /* NULL if the army is only to be fixed */
  MusterVerdict *before;
  MusterVerdict *after;
  char *conflict; /* why there is no answer, or NULL */
  gboolean is_proven;
} Request;

static void
request_clear (Request *self)
{
  g_free (self->output);
  g_free (self->goal_id);
  g_clear_pointer (&self->goals, g_ptr_array_unref);
  g_clear_pointer (&self->before, muster_verdict_unref);
  g_clear_pointer (&self->after, muster_verdict_unref);
  g_free (self->conflict);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
refuse_goal (const Request *self, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < self->goals->len; i++)
    muster_text_join (ids, ", ", ((const MusterGoal *) self->goals->pdata[i])->id);

  return muster_fail (error, _ ("--goal %s: %s has no such goal. Its goals are: %s"), self->goal_id,
                      self->before->army->list->name, ids->str);
}

static gboolean
choose_goal (Request *self, GError **error)
{
  const MusterList *list = self->before->army->list;

  if (self->fixes && self->goal_id == NULL)
    return TRUE;
  if (!muster_game_has_points (list->game))
    return muster_fail (error, _ ("%s: %s has no points to spend. Only --fix applies to it."),
                        self->file, list->game->name);
  if (!muster_verdict_has_budget (self->before))
    return muster_fail (error, _ ("%s: There is no budget to spend. Set one first."), self->file);

  self->goals = muster_goals_new (list);
  self->goal = muster_goals_find (self->goals, self->goal_id != NULL ? self->goal_id : USUAL_GOAL);

  return self->goal != NULL || refuse_goal (self, error);
}

/* An army's file may be changed in place, but not a submitted copy, a scenario, a PDF or a text. */
static gboolean
check_output (const Request *self, GError **error)
{
  g_autoptr (MusterArmyData) stored =
      g_str_has_suffix (self->file, ".json") && g_file_test (self->file, G_FILE_TEST_IS_REGULAR)
          ? muster_army_file_load (self->file, NULL)
          : NULL;
  gboolean may_replace = stored != NULL && !muster_army_data_is_locked (stored);

  if (!muster_cli_check_output (self->output, may_replace ? NULL : self->file, error))
    return FALSE;
  if (self->prints_json && muster_cli_is_standard_stream (self->output))
    return muster_fail (error, _ ("--json takes standard output, so name a file with -o"));

  return TRUE;
}

/* Takes @advice. What has been changed is no longer what was submitted. */
static void
follow (Request *self, MusterAdvice *advice)
{
  g_autoptr (MusterAdvice) taken = advice;
  g_autoptr (MusterArmyData) army = NULL;
  const MusterSuggestion *best;

  self->is_proven &= taken->is_proven;
  if (taken->suggestions->len == 0)
    {
      self->conflict = muster_advice_explain (taken, self->after);
      return;
    }

  best = taken->suggestions->pdata[0];
  if (best->steps == 0)
    return;

  army = muster_army_data_copy (best->army);
  muster_text_assign (&army->submitted, "");
  muster_verdict_unref (self->after);
  self->after = muster_verdict_new (army, self->rules);
}

static void
advise (Request *self)
{
  MusterPatience patience = muster_patience_usual (NULL);

  self->after = muster_verdict_ref (self->before);
  self->is_proven = TRUE;
  if (self->fixes && self->before->standing == MUSTER_STANDING_ILLEGAL)
    follow (self, muster_advise_fixes (self->after, &patience));

  patience = muster_patience_usual (NULL);
  if (self->goal != NULL && self->conflict == NULL)
    follow (self, muster_advise_completions (self->after, self->goal, 1, &patience));
}

/* A fix and a completion are told as one change. */
static GPtrArray *
describe_changes (const Request *self)
{
  MusterSuggestion whole = { self->conflict == NULL ? self->after->army : self->before->army };

  return muster_suggestion_describe (&whole, self->before);
}

static void
print_json (const Request *self)
{
  const MusterVerdict *verdict = self->conflict == NULL ? self->after : self->before;
  g_autoptr (JsonObject) object =
      muster_cli_report_to_json (&(MusterCliReport){ self->file, verdict });
  g_autoptr (GPtrArray) changes = describe_changes (self);
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < changes->len; i++)
    json_array_add_string_element (array, changes->pdata[i]);

  json_object_set_string_member (object, "goal", self->goal != NULL ? self->goal->id : NULL);
  json_object_set_boolean_member (object, "written", self->conflict == NULL);
  json_object_set_boolean_member (object, "proven", self->is_proven);
  json_object_set_array_member (object, "changes", array);
  json_object_set_int_member (object, "cost", verdict->roster.spent - self->before->roster.spent);
  json_object_set_string_member (object, "conflict", self->conflict);
  muster_cli_print_object (object);
}

/* The report makes way for an army that goes to standard output. */
static void
say (const Request *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (muster_cli_is_standard_stream (self->output))
      muster_cli_warn ("%s", lines[i]);
    else
      muster_cli_print_line ("%s", lines[i]);
}

static void
say_what_to_check (const Request *self)
{
  for (guint i = 0; i < self->after->findings->len; i++)
    {
      const MusterFinding *finding = self->after->findings->pdata[i];
      g_autofree char *message = muster_finding_dup_message (finding, &self->after->roster);
      g_autofree char *line = g_strdup_printf (_ ("Still to be checked by hand: %s"), message);

      if (finding->severity == MUSTER_SEVERITY_MANUAL)
        say (self, line);
    }
}

static void
print_text (const Request *self)
{
  g_autoptr (GPtrArray) changes = describe_changes (self);
  g_autofree char *outcome = changes->len > 0
                                 ? muster_upgrade_compare_verdicts (self->before, self->after)
                                 : muster_upgrade_describe_verdict (self->after);

  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *change = muster_text_to_line (changes->pdata[i]);

      say (self, change);
    }
  if (changes->len == 0)
    say (self, self->goal != NULL ? _ ("Nothing was added.") : _ ("There is nothing to fix."));

  say (self, outcome);
  say_what_to_check (self);
  if (!self->is_proven)
    say (self, _ ("This is the best that was found in time, and is not proven to be the best."));
  if (changes->len > 0 && muster_army_data_is_locked (self->before->army))
    say (self, _ ("The submitted army stays as it is. The new one is not locked."));
}

static MusterCliStatus
refuse (const Request *self)
{
  muster_cli_warn ("%s: %s", self->file, self->conflict);
  muster_cli_warn ("%s", self->fixes ? _ ("Nothing was written.")
                                     : _ ("Nothing was written. Only --fix takes anything out."));
  if (self->prints_json)
    print_json (self);

  return MUSTER_CLI_ILLEGAL;
}

static MusterCliStatus
deliver (const Request *self, GError **error)
{
  if (!muster_cli_write_army (self->after->army, self->output, error))
    return MUSTER_CLI_TROUBLE;

  if (self->prints_json)
    print_json (self);
  else
    print_text (self);

  return MUSTER_CLI_DONE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (Request) request = { 0 };
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&request.output),
    { "goal", 0, 0, G_OPTION_ARG_FILENAME, &request.goal_id,
      N_ ("What to spend the rest for: spend (the default), break-point, most:TYPE or most:ROW"),
      N_ ("GOAL") },
    { "fix", 0, 0, G_OPTION_ARG_NONE, &request.fixes,
      N_ ("Make the smallest change that leaves the army legal; with --goal, then complete it") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &request.prints_json,
      N_ ("Print a JSON object, in English") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_suggest, args, entries, NULL, error);
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (MusterPlayer) player = NULL;

  army = operands != NULL ? muster_cli_load_army (operands[0], 0, error) : NULL;
  if (army == NULL)
    return MUSTER_CLI_TROUBLE;

  player = muster_cli_load_player ();
  request.file = operands[0];
  request.rules = muster_player_get_rules (player, army->list->game);
  request.before = muster_verdict_new (army, request.rules);
  if (!choose_goal (&request, error) || !check_output (&request, error))
    return MUSTER_CLI_TROUBLE;

  advise (&request);

  return request.conflict != NULL ? refuse (&request) : deliver (&request, error);
}

const MusterCliCommand muster_cli_suggest = {
  .name = "suggest",
  .operands = N_ ("ARMY -o FILE"),
  .summary = N_ ("Complete an army, or make the smallest change that leaves it legal"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
