#include "cli/muster-cli-report.h"

#include "cli/muster-cli-output.h"
#include "core/muster-figures.h"
#include "core/muster-scenario.h"
#include "core/muster-text.h"

typedef void (*FindingFunc) (
    gpointer data, const char *rule, MusterSeverity severity, const char *message, guint line);

static const MusterTerm *
get_standing (const MusterCliReport *self)
{
  MusterSeverity gravest = self->mismatches != NULL
                               ? muster_mismatches_get_severity (self->mismatches)
                               : MUSTER_SEVERITY_NONE;

  if (self->check != NULL)
    return &muster_outcomes[MIN (self->check->outcome, MUSTER_OUTCOME_NOT_CHECKED)];
  if (self->verdict == NULL)
    return &muster_outcomes[MUSTER_OUTCOME_NOT_CHECKED];
  if (gravest == MUSTER_SEVERITY_ERROR)
    return &muster_standings[MUSTER_STANDING_ILLEGAL];
  if (gravest == MUSTER_SEVERITY_MANUAL)
    return &muster_standings[MAX (self->verdict->standing, MUSTER_STANDING_BY_HAND)];

  return &muster_standings[self->verdict->standing];
}

static void
visit_remarks (const GPtrArray *remarks, FindingFunc func, gpointer data)
{
  for (guint i = 0; i < remarks->len; i++)
    {
      const MusterRemark *remark = remarks->pdata[i];

      func (data, remark->id, remark->severity, remark->message, remark->line);
    }
}

/* The gravest first. A line is from 1, or 0 for a finding on the army as a whole. */
static void
visit_findings (const MusterCliReport *self, FindingFunc func, gpointer data)
{
  const MusterVerdict *verdict = self->verdict;

  if (self->check != NULL)
    {
      visit_remarks (self->check->remarks, func, data);
      return;
    }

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
  if (self->submission != NULL && self->submission->army != NULL)
    return self->submission->army->name;

  return self->part != NULL ? self->part->list->name : _ ("An army’s code");
}

/* NULL if it is not known. */
static const MusterGame *
get_game (const MusterCliReport *self)
{
  if (self->verdict != NULL)
    return self->verdict->roster.list->game;
  if (self->submission != NULL && self->submission->army != NULL)
    return self->submission->army->list->game;

  return self->part != NULL ? self->part->list->game : NULL;
}

/* The one that it was judged by, or NULL. */
static const MusterEvent *
get_event (const MusterCliReport *self)
{
  return self->event == NULL && self->verdict != NULL ? self->verdict->army->event : self->event;
}

static char *
format_figures (const MusterCliReport *self)
{
  const MusterVerdict *verdict = self->verdict;
  GString *figures = g_string_new (NULL);
  const MusterGame *game;

  if (verdict == NULL)
    return g_string_free (g_string_append (figures, get_name (self)), FALSE);

  if (self->part != NULL || self->check != NULL)
    g_string_assign (figures, verdict->roster.list->name);
  if (self->arrival != NULL)
    g_string_assign (figures, get_name (self));
  if (muster_list_is_scenario (verdict->army->list))
    g_string_assign (figures, muster_scenario_get_name_of (verdict->army));
  if (self->submission != NULL)
    muster_text_join (figures, "; ", muster_submission_get_player (self->submission));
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

static void
set_entry (JsonObject *object, const MusterCliReport *self)
{
  const MusterLetter *letter = self->submission->letter;
  const char *player = muster_submission_get_player (self->submission);
  JsonArray *candidates = json_array_new ();
  JsonArray *book_rows = json_array_new ();

  if (self->check->verdict == NULL)
    json_object_set_null_member (object, "list");
  json_object_set_string_member (object, "player", *player != '\0' ? player : NULL);
  json_object_set_string_member (object, "sent", letter != NULL ? letter->date : NULL);

  for (guint i = 0; i < self->check->candidates->len; i++)
    json_array_add_string_element (candidates,
                                   ((const MusterList *) self->check->candidates->pdata[i])->id);
  json_object_set_array_member (object, "candidates", candidates);
  for (guint i = 0; i < self->check->book_rows->len; i++)
    json_array_add_string_element (book_rows, self->check->book_rows->pdata[i]);
  json_object_set_array_member (object, "book_rows", book_rows);
}

static void
print_questions (const MusterCheck *check)
{
  for (guint i = 0; i < check->candidates->len; i++)
    {
      const MusterList *list = check->candidates->pdata[i];

      muster_cli_print_line (_ ("  If it is on “%s”, say so with --list %s"), list->name, list->id);
    }

  if (check->book_rows->len > 0)
    muster_cli_print_line ("  %s", _ ("To tick against the book:"));
  for (guint i = 0; i < check->book_rows->len; i++)
    muster_cli_print_line ("    [ ] %s", (const char *) check->book_rows->pdata[i]);
}

gboolean
muster_cli_report_is_legal (const MusterCliReport *self)
{
  if (self->check != NULL)
    return muster_check_has_passed (self->check);

  return self->verdict != NULL && get_standing (self) != &muster_standings[MUSTER_STANDING_ILLEGAL];
}

void
muster_cli_report_print_text (const MusterCliReport *self)
{
  const MusterVerdict *verdict = self->verdict;
  g_autofree char *figures = format_figures (self);

  muster_cli_print_line ("%s: %s (%s)", self->file, _ (get_standing (self)->name), figures);
  if (self->check == NULL && get_event (self) != NULL)
    muster_cli_print_line (_ ("  By the army’s own copy of the rules of “%s”"),
                           get_event (self)->name);
  visit_findings (self, print_finding, NULL);
  if (self->check != NULL)
    print_questions (self->check);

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
  if (get_event (self) != NULL)
    json_object_set_string_member (object, "event", get_event (self)->name);
  if (self->check != NULL)
    set_entry (object, self);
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
