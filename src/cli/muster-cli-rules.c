#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

/* Returns the value as a new string, spelt as --set takes it. */
static char *
format_value (const MusterRule *rule, int value)
{
  if (value == MUSTER_UNKNOWN)
    return g_strdup ("?");
  if (rule->choices != NULL)
    return g_strdup (rule->choices[value].id);
  return g_strdup_printf ("%d", value);
}

static void
append_heading (GString *text, const MusterRule *rule, const MusterRuleValues *values)
{
  g_autofree char *value = format_value (rule, muster_rule_values_get (values, rule));

  g_string_append_printf (text, "%s = %s [%s", rule->id, value, muster_bases[rule->basis].id);
  if (muster_rule_values_get_state (values, rule) == MUSTER_RULE_CONFIRMED)
    muster_text_join (text, ", ", _ ("confirmed"));
  else if (muster_rule_values_is_unconfirmed (values, rule))
    muster_text_join (text, ", ", _ ("unconfirmed"));
  g_string_append (text, "]\n");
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
  g_string_append_printf (text, "  %s › %s", _ (rule->topic), _ (rule->title));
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

static void
find_values (GPtrArray *found, const MusterGame *game, MusterRuleValues *values, const char *query)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  g_autofree char *folded_query = muster_text_fold (query);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      g_autofree char *text = describe (game, rule, values);
      g_autofree char *folded = muster_text_fold (text);

      if (muster_text_matches (folded, folded_query))
        g_ptr_array_add (found, g_steal_pointer (&text));
    }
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

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_rules, args, NULL, NULL, error);
  const MusterGame *game = operands != NULL ? muster_cli_find_game (operands[0], error) : NULL;
  g_autoptr (MusterPlayer) player = NULL;
  g_autofree char *words = NULL;
  g_autofree char *query = NULL;

  if (game == NULL)
    return MUSTER_CLI_TROUBLE;

  player = muster_cli_load_player ();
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
