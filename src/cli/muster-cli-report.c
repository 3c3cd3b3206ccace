#include "cli/muster-cli-report.h"

#include "cli/muster-cli-output.h"
#include "core/muster-figures.h"
#include "core/muster-scenario.h"
#include "core/muster-text.h"

static const MusterTerm not_checked = { "not-checked", N_ ("Not Checked") };

typedef void (*FindingFunc) (
    gpointer data, const char *rule, MusterSeverity severity, const char *message, guint line);

static const MusterTerm *
get_standing (const MusterCliReport *self)
{
  MusterSeverity gravest = self->mismatches != NULL
                               ? muster_mismatches_get_severity (self->mismatches)
                               : MUSTER_SEVERITY_NONE;

  if (self->verdict == NULL)
    return &not_checked;
  if (gravest == MUSTER_SEVERITY_ERROR)
    return &muster_standings[MUSTER_STANDING_ILLEGAL];
  if (gravest == MUSTER_SEVERITY_MANUAL)
    return &muster_standings[MAX (self->verdict->standing, MUSTER_STANDING_BY_HAND)];

  return &muster_standings[self->verdict->standing];
}

/* The gravest first. A line is from 1, or 0 for a finding on the army as a whole. */
static void
visit_findings (const MusterCliReport *self, FindingFunc func, gpointer data)
{
  const MusterVerdict *verdict = self->verdict;

  for (MusterSeverity severity = MUSTER_SEVERITY_ERROR; severity > MUSTER_SEVERITY_NONE; severity--)
    {
      for (guint i = 0; verdict != NULL && i < verdict->findings->len; i++)
        {
          const MusterFinding *finding = verdict->findings->pdata[i];
          g_autofree char *message = NULL;

          if (finding->severity != severity)
            continue;

          message = muster_finding_dup_message (finding, &verdict->roster);
          func (data, muster_finding_get_rule_id (finding), severity, message, 0);
        }

      for (guint i = 0; self->mismatches != NULL && i < self->mismatches->len; i++)
        {
          const MusterMismatch *mismatch = self->mismatches->pdata[i];

          if (mismatch->severity == severity)
            func (data, mismatch->id, severity, mismatch->message, mismatch->line + 1);
        }
    }
}

static const char *
get_name (const MusterCliReport *self)
{
  if (self->verdict != NULL)
    return self->verdict->army->name;

  return self->part != NULL ? self->part->list->name : _ ("An army’s code");
}

/* NULL if it is not known. */
static const MusterGame *
get_game (const MusterCliReport *self)
{
  if (self->verdict != NULL)
    return self->verdict->roster.list->game;

  return self->part != NULL ? self->part->list->game : NULL;
}

static char *
format_figures (const MusterCliReport *self)
{
  const MusterVerdict *verdict = self->verdict;
  GString *figures = g_string_new (NULL);
  const MusterGame *game;

  if (verdict == NULL)
    return g_string_free (g_string_append (figures, get_name (self)), FALSE);

  if (self->part != NULL)
    g_string_assign (figures, verdict->roster.list->name);
  if (self->arrival != NULL)
    g_string_assign (figures, get_name (self));
  if (muster_list_is_scenario (verdict->army->list))
    g_string_assign (figures, muster_scenario_get_name_of (verdict->army));
  game = verdict->roster.list->game;
  if (!muster_game_is_sized_by_rating (game))
    {
      g_autofree char *size = muster_verdict_dup_size (verdict, FALSE);

      muster_text_join (figures, "; ", size);
    }
  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      g_autofree char *figure = muster_roster_dup_figure (&verdict->roster, i);

      if (muster_roster_has_figure (&verdict->roster, i))
        muster_text_join (figures, "; ", figure);
    }

  return g_string_free (figures, FALSE);
}

static void
print_finding (G_GNUC_UNUSED gpointer data,
               G_GNUC_UNUSED const char *rule,
               MusterSeverity severity,
               const char *message,
               guint line)
{
  const char *name = _ (muster_severities[severity].name);

  if (line > 0)
    /* Translators: a finding's severity, a line of the file, and the finding. */
    muster_cli_print_line (_ ("  %s: Line %u: %s"), name, line, message);
  else
    muster_cli_print_line ("  %s: %s", name, message);
}

static void
add_finding (
    gpointer array, const char *rule, MusterSeverity severity, const char *message, guint line)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "rule", rule);
  json_object_set_string_member (object, "severity", muster_severities[severity].id);
  json_object_set_string_member (object, "message", message);
  if (line > 0)
    json_object_set_int_member (object, "line", line);
  json_array_add_object_element (array, object);
}

static JsonArray *
build_assumed (const MusterVerdict *verdict)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; verdict != NULL && i < verdict->assumed->len; i++)
    json_array_add_string_element (array, ((const MusterRule *) verdict->assumed->pdata[i])->id);

  return array;
}

static void
set_number (JsonObject *object, const char *key, int number, gboolean exists)
{
  if (exists)
    json_object_set_int_member (object, key, number);
  else
    json_object_set_null_member (object, key);
}

static void
set_rating (JsonObject *object, const MusterRating *rating, int value)
{
  if (rating->kind == MUSTER_RATING_FLAG)
    json_object_set_boolean_member (object, rating->id, value);
  else
    set_number (object, rating->id, value,
                value != (rating->kind == MUSTER_RATING_PRINTED ? 0 : MUSTER_UNKNOWN));
}

static void
set_figures (JsonObject *object, const MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;
  gboolean has_points = muster_game_has_points (list->game);

  set_number (object, "spent", verdict->roster.spent, has_points);
  set_number (object, "budget", verdict->army->budget, has_points);
  json_object_set_boolean_member (
      object, "tournament",
      verdict->army->purchases[muster_list_find_slot (list, MUSTER_TOURNAMENT_SLOT)->index]);
  for (guint i = 0; list->game->ratings[i].id != NULL; i++)
    set_rating (object, &list->game->ratings[i], verdict->roster.ratings[i]);
}

/* @game is NULL if it is not known. */
static void
set_no_figures (JsonObject *object, const MusterGame *game)
{
  json_object_set_null_member (object, "spent");
  json_object_set_null_member (object, "budget");
  json_object_set_null_member (object, "tournament");
  for (const MusterGame *const *each = muster_games_get_all (); *each != NULL; each++)
    for (const MusterRating *rating = (*each)->ratings; rating->id != NULL; rating++)
      if (game == NULL || game == *each)
        json_object_set_null_member (object, rating->id);
}

gboolean
muster_cli_report_is_legal (const MusterCliReport *self)
{
  return self->verdict != NULL && get_standing (self) != &muster_standings[MUSTER_STANDING_ILLEGAL];
}

void
muster_cli_report_print_text (const MusterCliReport *self)
{
  const MusterVerdict *verdict = self->verdict;
  g_autofree char *figures = format_figures (self);

  muster_cli_print_line ("%s: %s (%s)", self->file, _ (get_standing (self)->name), figures);
  visit_findings (self, print_finding, NULL);

  for (guint i = 0; verdict != NULL && i < verdict->assumed->len; i++)
    {
      const MusterRule *rule = verdict->assumed->pdata[i];
      g_autofree char *value =
          muster_rule_format (rule, muster_rule_values_get (verdict->rules, rule));

      /* Translators: a rule value's title, its value and its id. */
      muster_cli_print_line (_ ("  Unconfirmed: %s: %s (%s)"), _ (rule->title), value, rule->id);
    }
}

JsonObject *
muster_cli_report_to_json (const MusterCliReport *self)
{
  const MusterVerdict *verdict = self->verdict;
  const MusterGame *game = get_game (self);
  JsonObject *object = json_object_new ();
  g_autofree char *valid_file = g_utf8_make_valid (self->file, -1);
  JsonArray *findings = json_array_new ();

  json_object_set_string_member (object, "file", valid_file);
  if (self->part != NULL)
    json_object_set_int_member (object, "line", self->part->first_line + 1);
  json_object_set_string_member (object, "name", get_name (self));
  json_object_set_string_member (object, "list", verdict != NULL ? verdict->roster.list->id : NULL);
  json_object_set_string_member (object, "game", game != NULL ? game->id : NULL);
  json_object_set_string_member (object, "verdict", get_standing (self)->id);
  json_object_set_boolean_member (object, "legal", muster_cli_report_is_legal (self));
  if (verdict != NULL)
    set_figures (object, verdict);
  else
    set_no_figures (object, game);
  visit_findings (self, add_finding, findings);
  json_object_set_array_member (object, "findings", findings);
  json_object_set_array_member (object, "assumed", build_assumed (verdict));

  return object;
}

void
muster_cli_report_print_json (const MusterCliReport *self)
{
  g_autoptr (JsonObject) object = muster_cli_report_to_json (self);

  muster_cli_print_object (object);
}
