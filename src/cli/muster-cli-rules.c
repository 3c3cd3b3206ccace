#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-error.h"
#include "core/muster-rule-grid.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static void
append_heading (GString *text, const MusterRule *rule, const MusterRuleValues *values)
{
  g_autofree char *value = muster_rule_spell (rule, muster_rule_values_get (values, rule));

  g_string_append_printf (text, "%s = %s [%s", rule->id, value, muster_bases[rule->basis].id);
  if (muster_rule_values_get_state (values, rule) == MUSTER_RULE_CONFIRMED)
    muster_text_join (text, ", ", _ ("confirmed"));
  else if (muster_rule_values_is_unconfirmed (values, rule))
    muster_text_join (text, ", ", _ ("unconfirmed"));
  g_string_append_c (text, ']');
}

static void
append_choices (GString *text, const MusterRule *rule)
{
  for (const MusterTerm *choice = rule->choices; choice != NULL && choice->id != NULL; choice++)
    g_string_append_printf (text, "    %s: %s\n", choice->id, _ (choice->name));
}

static void
append_labelled (GString *text, const char *label, const char *value)
{
  if (*value == '\0')
    return;

  g_string_append (text, "  ");
  g_string_append_printf (text, _ ("%s: %s"), label, value);
  g_string_append_c (text, '\n');
}

/* Returns a new paragraph. */
static char *
describe (const MusterGame *game, const MusterRule *rule, const MusterRuleValues *values)
{
  GString *text = g_string_new (NULL);

  append_heading (text, rule, values);
  g_string_append_printf (text, "\n  %s › %s", _ (rule->topic), _ (rule->title));
  if (rule->edition != NULL)
    g_string_append_printf (
        text, " (%s)", _ (game->editions[muster_terms_find (game->editions, rule->edition)].name));
  g_string_append_printf (text, "\n  %s\n", _ (rule->detail));
  append_choices (text, rule);
  append_labelled (text, _ ("Source"), _ (rule->source));

  return g_string_free (text, FALSE);
}

/* Returns a new paragraph. */
static char *
describe_prompt (const MusterGame *game, const MusterPrompt *prompt)
{
  g_autofree char *phases = muster_prompt_describe_phases (prompt, game);
  g_autofree char *note = muster_text_to_line (prompt->note);
  g_auto (GStrv) paragraphs = g_strsplit (prompt->more, "\n", -1);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s [%s", prompt->id,
                          prompt->kind == MUSTER_PROMPT_OWN ? "own"
                                                            : muster_bases[prompt->basis].id);
  muster_text_join (text, ", ", prompt->is_unconfirmed ? _ ("unconfirmed") : NULL);
  muster_text_join (text, ", ", prompt->is_hidden ? _ ("hidden") : NULL);
  g_string_append_printf (text, "]\n  %s\n", prompt->line);

  for (guint i = 0; paragraphs[i] != NULL; i++)
    g_string_append_printf (text, "    %s\n", paragraphs[i]);
  append_labelled (text, _ ("Your note"), note);
  append_labelled (text, _ ("Phases"), phases);
  append_labelled (text, _ ("Source"), prompt->source);

  return g_string_free (text, FALSE);
}

/* The cells of a grid share their description, so each has only a line. */
static void
append_cell (GString *text, const MusterRule *cell, const MusterRuleValues *values)
{
  if (text->len == 0)
    {
      g_string_append_printf (text, "%s\n  %s\n", _ (cell->grid->title), _ (cell->detail));
      append_labelled (text, _ ("Source"), _ (cell->source));
    }

  append_heading (text, cell, values);
  g_string_append_printf (text, "  %s\n", _ (cell->title));
}

static void
find_values (GPtrArray *found, const MusterGame *game, MusterRuleValues *values, const char *query)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  g_autofree char *folded_query = muster_text_fold (query);
  g_autoptr (GString) cells = g_string_new (NULL);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      g_autofree char *text = describe (game, rule, values);
      g_autofree char *folded = muster_text_fold (text);

      if (!muster_text_matches (folded, folded_query))
        continue;

      if (rule->grid != NULL)
        append_cell (cells, rule, values);
      else
        g_ptr_array_add (found, g_steal_pointer (&text));
    }

  if (cells->len > 0)
    g_ptr_array_add (found, g_strdup (cells->str));
}

static void
find_prompts (GPtrArray *found, const MusterGame *game, MusterRuleValues *values, const char *query)
{
  MusterVerdict *const no_armies[MUSTER_N_SIDES] = { NULL };
  g_autoptr (MusterState) state = muster_state_new (game, no_armies, values);
  g_autoptr (MusterNotebook) notebook = muster_cli_load_notebook ();
  g_autoptr (GPtrArray) prompts =
      muster_notebook_list_prompts (notebook, state, MUSTER_PROMPTS_ALL);

  muster_prompts_search (prompts, game, query);
  for (guint i = 0; i < prompts->len; i++)
    g_ptr_array_add (found, describe_prompt (game, prompts->pdata[i]));
}

static void
print_matches (const MusterGame *game, MusterRuleValues *values, const char *query)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  find_values (found, game, values, query);
  find_prompts (found, game, values, query);
  for (guint i = 0; i < found->len; i++)
    {
      if (i > 0)
        muster_cli_print ("\n");
      muster_cli_print (found->pdata[i]);
    }

  if (found->len == 0)
    muster_cli_warn (_ ("Nothing in the rules matches “%s”"), query);
}

/* @text is “RULE=VALUE”, or only the rule if it is to be reset. */
static gboolean
change_value (MusterRuleValues *values, const char *text, gboolean resets, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_strsplit (valid, "=", resets ? 1 : 2);
  const char *id = parts[0] != NULL ? parts[0] : "";
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (values), id);
  int value = MUSTER_UNKNOWN;

  if (rule == NULL)
    muster_fail (error, _ ("Muster has no rule value “%s”"), id);
  else if (!resets && parts[1] == NULL)
    muster_fail (error, _ ("A value is needed, after “=”"));
  else if (resets || muster_rule_parse (rule, parts[1], &value, error))
    {
      muster_rule_values_set (values, rule, value, MUSTER_RULE_CONFIRMED);
      return TRUE;
    }

  g_prefix_error (error, "%s %s: ", resets ? "--reset" : "--set", valid);
  return FALSE;
}

static gboolean
change_values (MusterRuleValues *values, GStrv texts, gboolean resets, GError **error)
{
  for (guint i = 0; texts != NULL && texts[i] != NULL; i++)
    if (!change_value (values, texts[i], resets, error))
      return FALSE;

  return TRUE;
}

/* Prints the values that have changed. */
static MusterCliStatus
save_values (
    MusterPlayer *player, const MusterGame *game, GStrv resets, GStrv settings, GError **error)
{
  g_autoptr (MusterRuleValues) before =
      muster_rule_values_ref (muster_player_get_rules (player, game));
  g_autoptr (MusterRuleValues) values = muster_rule_values_copy (before);
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!change_values (values, resets, TRUE, error) ||
      !change_values (values, settings, FALSE, error))
    return MUSTER_CLI_TROUBLE;

  muster_player_set_rules (player, game, values);
  if (!muster_player_save (player, error))
    return MUSTER_CLI_TROUBLE;

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (!muster_rule_values_agree (before, values, rule))
      {
        append_heading (text, rule, values);
        g_string_append_c (text, '\n');
      }
  muster_cli_print (text->str);

  return MUSTER_CLI_DONE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (GStrv) settings = NULL;
  g_auto (GStrv) resets = NULL;
  const GOptionEntry entries[] = {
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings, N_ ("Confirm a value as your own"),
      N_ ("RULE=VALUE") },
    { "reset", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &resets, N_ ("Return to Muster’s own value"),
      N_ ("RULE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_rules, args, entries, NULL, error);
  const MusterGame *game = operands != NULL ? muster_cli_find_game (operands[0], error) : NULL;
  gboolean changes = settings != NULL || resets != NULL;
  g_autoptr (MusterPlayer) player = NULL;
  g_autofree char *words = NULL;
  g_autofree char *query = NULL;

  if (game == NULL)
    return MUSTER_CLI_TROUBLE;
  if (changes && operands[1] != NULL)
    {
      muster_fail (error, _ ("Words to search for cannot go with --set or --reset"));
      return MUSTER_CLI_TROUBLE;
    }

  player = muster_cli_load_player ();
  if (changes)
    return save_values (player, game, resets, settings, error);

  words = g_strjoinv (" ", operands + 1);
  query = g_utf8_make_valid (words, -1);
  print_matches (game, muster_player_get_rules (player, game), query);

  return MUSTER_CLI_DONE;
}

const MusterCliCommand muster_cli_rules = {
  .name = "rules",
  .operands = N_ ("GAME [WORD…]"),
  .summary = N_ ("Print the rule values, prompts and rulings that hold every word"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .run = run,
};
