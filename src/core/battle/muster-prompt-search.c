#include "core/battle/muster-prompt.h"
#include "core/muster-text.h"

typedef enum
{
  NAMED, /* the query is its source, or its id */
  IN_LINE,
  IN_WORDS, /* of its line, with the others that it goes by */
  ANYWHERE,
  NOWHERE,
} Nearness;

/* Returns the new, folded words of @text, with one space between them. */
static char *
fold_words (const char *text)
{
  g_autofree char *folded = muster_text_fold (text);
  g_auto (GStrv) words = g_strsplit_set (folded, " \t", -1);
  GString *joined = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    muster_text_join (joined, " ", words[i]);

  return g_string_free (joined, FALSE);
}

static Nearness
measure (const MusterPrompt *prompt, const MusterGame *game, const char *query)
{
  g_autofree char *phases = muster_prompt_describe_phases (prompt, game);
  gboolean is_rule = prompt->kind == MUSTER_PROMPT_RULE;
  g_autofree char *text = g_strjoin (" ", prompt->line, prompt->more, prompt->source, prompt->note,
                                     prompt->words, phases, is_rule ? prompt->id : "",
                                     is_rule ? muster_bases[prompt->basis].id : "", NULL);
  g_autofree char *folded = muster_text_fold (text);
  g_autofree char *source = fold_words (prompt->source);
  g_autofree char *line = muster_text_fold (prompt->line);
  g_autofree char *words = muster_text_fold (prompt->words);
  g_autofree char *title = g_strjoin (" ", line, words, NULL);

  if (!muster_text_matches (folded, query))
    return NOWHERE;
  if (g_str_equal (source, query) || g_str_equal (prompt->id, query))
    return NAMED;
  if (muster_text_matches (line, query))
    return IN_LINE;
  return muster_text_matches (title, query) ? IN_WORDS : ANYWHERE;
}

void
muster_prompts_search (GPtrArray *prompts, const MusterGame *game, const char *query)
{
  g_autofree char *words = fold_words (query);
  gsize n_prompts;
  g_autofree gpointer *all = g_ptr_array_steal (prompts, &n_prompts);
  g_autofree Nearness *nearness = g_new (Nearness, n_prompts);

  for (gsize i = 0; i < n_prompts; i++)
    {
      nearness[i] = measure (all[i], game, words);
      if (nearness[i] == NOWHERE)
        muster_prompt_unref (all[i]);
    }

  for (Nearness wanted = NAMED; wanted < NOWHERE; wanted++)
    for (gsize i = 0; i < n_prompts; i++)
      if (nearness[i] == wanted)
        g_ptr_array_add (prompts, all[i]);
}
