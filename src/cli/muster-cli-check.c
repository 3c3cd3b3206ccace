#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-verdict.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterPlayer *player;
  void (*print) (const char *file, const MusterVerdict *verdict);
  MusterCliStatus status;
} Checker;

static void
print_summary (const char *file, const MusterVerdict *verdict)
{
  const MusterRating *ratings = verdict->roster.list->game->ratings;
  g_autoptr (GString) figures = g_string_new (NULL);
  int budget = verdict->army->budget;

  g_string_printf (figures, ngettext ("%d of %d point", "%d of %d points", budget),
                   verdict->roster.spent, budget);
  for (guint i = 0; ratings[i].id != NULL; i++)
    g_string_append_printf (figures, "; %s %d", ratings[i].notation, verdict->roster.ratings[i]);

  muster_cli_print_line ("%s: %s (%s)", file, _ (muster_standings[verdict->standing].name),
                         figures->str);
}

static void
print_text (const char *file, const MusterVerdict *verdict)
{
  print_summary (file, verdict);

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];
      g_autofree char *message = muster_finding_dup_message (finding, &verdict->roster);

      muster_cli_print_line ("  %s: %s", _ (muster_severities[finding->severity].name), message);
    }

  for (guint i = 0; i < verdict->assumed->len; i++)
    {
      const MusterRule *rule = verdict->assumed->pdata[i];
      g_autofree char *value =
          muster_rule_format (rule, muster_rule_values_get (verdict->rules, rule));

      /* Translators: a rule value's title, its value and its id. */
      muster_cli_print_line (_ ("  Unconfirmed: %s: %s (%s)"), _ (rule->title), value, rule->id);
    }
}

static JsonArray *
build_findings (const MusterVerdict *verdict)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];
      g_autofree char *message = muster_finding_dup_message (finding, &verdict->roster);
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "rule", muster_finding_get_rule_id (finding));
      json_object_set_string_member (object, "severity", muster_severities[finding->severity].id);
      json_object_set_string_member (object, "message", message);
      json_array_add_object_element (array, object);
    }

  return array;
}

static JsonArray *
build_assumed (const MusterVerdict *verdict)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < verdict->assumed->len; i++)
    json_array_add_string_element (array, ((const MusterRule *) verdict->assumed->pdata[i])->id);

  return array;
}

static void
print_json (const char *file, const MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *valid_file = g_utf8_make_valid (file, -1);

  json_object_set_string_member (object, "file", valid_file);
  json_object_set_string_member (object, "name", verdict->army->name);
  json_object_set_string_member (object, "list", list->id);
  json_object_set_string_member (object, "verdict", muster_standings[verdict->standing].id);
  json_object_set_boolean_member (object, "legal", verdict->standing != MUSTER_STANDING_ILLEGAL);
  json_object_set_int_member (object, "spent", verdict->roster.spent);
  json_object_set_int_member (object, "budget", verdict->army->budget);
  json_object_set_boolean_member (
      object, "tournament",
      verdict->army->purchases[muster_list_find_slot (list, MUSTER_TOURNAMENT_SLOT)->index]);
  for (guint i = 0; list->game->ratings[i].id != NULL; i++)
    json_object_set_int_member (object, list->game->ratings[i].id, verdict->roster.ratings[i]);
  json_object_set_array_member (object, "findings", build_findings (verdict));
  json_object_set_array_member (object, "assumed", build_assumed (verdict));

  muster_json_append (text, node, 0, 0);
  g_string_append_c (text, '\n');
  muster_cli_print_json (text->str, text->len);
}

static void
report_trouble (Checker *self, const GError *error)
{
  muster_cli_warn ("%s", error->message);
  self->status = MUSTER_CLI_TROUBLE;
}

static void
check_file (Checker *self, const char *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) army =
      muster_army_file_load (muster_cli_get_input_path (file), &error);
  g_autoptr (MusterVerdict) verdict = NULL;

  if (army == NULL)
    {
      report_trouble (self, error);
      return;
    }

  verdict = muster_verdict_new (army, muster_player_get_rules (self->player, army->list->game));
  self->print (file, verdict);
  if (verdict->standing == MUSTER_STANDING_ILLEGAL)
    self->status = MAX (self->status, MUSTER_CLI_ILLEGAL);
}

static void
check_folder (Checker *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = muster_file_list (folder, "json", &error);

  /* Silence would pass for a folder of legal armies. */
  if (files != NULL && files->len == 0)
    muster_cli_fail (&error, _ ("%s: The folder holds no .json files"), folder);
  if (error != NULL)
    report_trouble (self, error);

  for (guint i = 0; files != NULL && i < files->len; i++)
    check_file (self, files->pdata[i]);
}

static MusterCliStatus
run (char **args, GError **error)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print a JSON object a line, in English") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_check, args, entries, NULL, error);
  g_autoptr (MusterPlayer) player = NULL;
  Checker checker;

  if (operands == NULL)
    return MUSTER_CLI_TROUBLE;

  if (json)
    muster_cli_use_english ();

  player = muster_cli_load_player ();
  checker = (Checker){ player, json ? print_json : print_text, MUSTER_CLI_DONE };
  for (guint i = 0; operands[i] != NULL; i++)
    if (g_file_test (muster_cli_get_input_path (operands[i]), G_FILE_TEST_IS_DIR))
      check_folder (&checker, operands[i]);
    else
      check_file (&checker, operands[i]);

  return checker.status;
}

const MusterCliCommand muster_cli_check = {
  .name = "check",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Give a verdict on each army, or on each in a folder"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .run = run,
};
