#include "core/battle/muster-prompt.h"

#include "core/muster-army-data.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const MusterPromptBook *book;
  const MusterState *state;
  const MusterFacts *facts; /* NULL in a search, which leaves no troops out */
  MusterPrompt *prompt;     /* that is being worded */
  gboolean is_for_paper;
} Wording;

static void
clear_prompt (gpointer data)
{
  MusterPrompt *self = data;

  g_free (self->id);
  g_free (self->line);
  g_free (self->more);
  g_free (self->source);
  g_free (self->note);
  g_ptr_array_unref (self->unconfirmed);
}

static gboolean
applies (const Wording *wording, const MusterCondition *when)
{
  return muster_condition_fits_rules (when, wording->state->rules) &&
         (wording->facts == NULL ||
          muster_condition_fits_table (when, wording->state, wording->facts));
}

static gboolean
is_in_force (const MusterPromptBook *book, const MusterFacts *facts)
{
  return (facts->known[0] & book->needs) == book->needs;
}

/* Returns whether the value is unconfirmed, and has the prompt remember that. */
static gboolean
consult (const Wording *wording, const MusterRule *rule)
{
  if (!muster_rule_values_is_unconfirmed (wording->state->rules, rule))
    return FALSE;

  if (!g_ptr_array_find (wording->prompt->unconfirmed, rule, NULL))
    g_ptr_array_add (wording->prompt->unconfirmed, (gpointer) rule);

  return TRUE;
}

static gboolean
consult_readings (const Wording *wording, const MusterCondition *when)
{
  gboolean any = FALSE;

  for (guint i = 0; i < when->readings->len; i++)
    any |= consult (wording, g_array_index (when->readings, MusterRuleReading, i).rule);

  return any;
}

static char *
format_figure (const Wording *wording, const MusterRule *rule, gboolean is_signed)
{
  int value = muster_rule_values_get (wording->state->rules, rule);

  if (value == MUSTER_UNKNOWN && wording->is_for_paper)
    return g_strdup (MUSTER_PROMPT_BLANK);
  if (value == MUSTER_UNKNOWN)
    /* Translators: it stands for a figure, as in “Score to rally: unknown”. */
    return g_strdup (_ ("unknown"));
  if (is_signed)
    return g_strdup_printf (value < 0 ? "−%d" : "+%d", ABS (value));
  return muster_prompts_format_value (wording->book, wording->state, rule);
}

/* Returns whether the figure is only assumed. An unknown one speaks for itself. */
static gboolean
append_figure (const Wording *wording, GString *text, const MusterRule *rule, gboolean is_signed)
{
  g_autofree char *figure = format_figure (wording, rule, is_signed);

  g_string_append (text, figure);

  return consult (wording, rule) && rule->basis == MUSTER_BASIS_ASSUMED;
}

/* Returns whether any figure in it is only assumed. */
static gboolean
append_filled (const Wording *wording, GString *text, const char *template)
{
  const MusterRuleBook *rules = muster_rule_values_get_book (wording->state->rules);
  MusterPlaceholder found;
  gboolean assumed = FALSE;

  for (; muster_placeholder_find (template, rules, &found); template = found.end)
    {
      g_string_append_len (text, template, found.start - template);

      /* A translation may have misspelt it. */
      if (found.rule == NULL)
        g_string_append_len (text, found.start, found.end - found.start);
      else
        assumed |= append_figure (wording, text, found.rule, found.is_signed);
    }
  g_string_append (text, template);

  return assumed;
}

static void
add_paragraph (const Wording *wording, GString *more, const char *text, gboolean assumed)
{
  g_autofree char *marked = NULL;

  if (assumed && wording->is_for_paper)
    marked = g_strconcat (text, MUSTER_PROMPT_ASSUMED, NULL);
  else if (assumed)
    /* Translators: %s is a rule that no source confirms. */
    marked = g_strdup_printf (_ ("%s (assumed)"), text);

  muster_text_join (more, "\n", assumed ? marked : text);
}

static gboolean
is_in_use (const Wording *wording, const MusterRule *rule)
{
  const MusterFacts *facts = wording->facts;

  return facts == NULL || (facts->possible[0] | facts->possible[1]) != 0 ||
         g_ptr_array_find_with_equal_func (facts->rule_ids, rule->id, g_str_equal, NULL);
}

static void
add_value (const Wording *wording, GString *more, const MusterRule *rule)
{
  g_autoptr (GString) figure = g_string_new (NULL);
  gboolean assumed = append_figure (wording, figure, rule, FALSE);
  /* Translators: the title of a rule value, and then the value. */
  g_autofree char *text = g_strdup_printf (_ ("%s: %s"), _ (rule->title), figure->str);

  add_paragraph (wording, more, text, assumed);
}

static void
word_paragraph (const Wording *wording, GString *more, const MusterParagraph *paragraph)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean assumed = consult_readings (wording, &paragraph->when);

  for (guint i = 0; i < paragraph->rules->len; i++)
    if (is_in_use (wording, paragraph->rules->pdata[i]))
      add_value (wording, more, paragraph->rules->pdata[i]);

  if (paragraph->text == NULL)
    return;

  assumed |= append_filled (wording, text, _ (paragraph->text));
  add_paragraph (wording, more, text->str, assumed);
}

/* An assumption that no rule value stands for cannot be confirmed. */
static gboolean
is_bare_assumption (const MusterPromptTemplate *template)
{
  return template->basis == MUSTER_BASIS_ASSUMED && template->when.readings->len == 0 &&
         strchr (template->line, '{') == NULL;
}

static MusterPrompt *
word (Wording *wording, const MusterPromptTemplate *template)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GString) more = g_string_new (NULL);
  MusterPrompt *prompt = muster_prompt_new (MUSTER_PROMPT_RULE, template->id, "");

  wording->prompt = prompt;
  prompt->basis = template->basis;
  prompt->phases = template->phases;
  prompt->words = template->words != NULL ? _ (template->words) : "";
  prompt->is_unconfirmed = is_bare_assumption (template);
  prompt->is_unconfirmed |= consult_readings (wording, &template->when);
  prompt->is_unconfirmed |= append_filled (wording, line, _ (template->line));

  for (guint i = 0; i < template->paragraphs->len; i++)
    {
      const MusterParagraph *paragraph = &g_array_index (template->paragraphs, MusterParagraph, i);

      if ((paragraph->is_printed || !wording->is_for_paper) && applies (wording, &paragraph->when))
        word_paragraph (wording, more, paragraph);
    }

  muster_text_assign (&prompt->line, line->str);
  muster_text_assign (&prompt->more, more->str);
  muster_text_assign (&prompt->source, _ (template->source));

  return prompt;
}

static void
add_list_notes (GPtrArray *prompts, const MusterList *list, guint phases)
{
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);
  g_autofree char *id = g_strconcat ("list:", list->id, NULL);
  /* Translators: %s is the name of an army list. */
  g_autofree char *line = g_strdup_printf (_ ("Notes of the list %s"), list->name);
  g_autoptr (GString) more = g_string_new (NULL);
  MusterPrompt *prompt;

  if (notes->len == 0)
    return;

  for (guint i = 0; i < notes->len; i++)
    muster_text_join (more, "\n", notes->pdata[i]);

  prompt = muster_prompt_new (MUSTER_PROMPT_NOTES, id, line);
  prompt->phases = phases;
  muster_text_assign (&prompt->more, more->str);
  muster_text_assign (&prompt->source, list->mixing_rules->len > 0
                                           ? _ ("Army list, with rules on divisions")
                                           : _ ("Army list"));
  g_ptr_array_add (prompts, prompt);
}

/* They belong to the phases before the first turn. */
static void
add_lists (GPtrArray *prompts, const MusterState *state, guint wanted_phases)
{
  guint phases = MUSTER_PHASE_BIT (state->game->play->first_phase) - 1;
  const MusterList *last = NULL;

  for (int side = 0; side < MUSTER_N_SIDES && (phases & wanted_phases) != 0; side++)
    {
      const MusterList *list =
          state->armies[side] != NULL ? state->armies[side]->roster.list : NULL;

      if (list != NULL && (last == NULL || !g_str_equal (last->id, list->id)))
        add_list_notes (prompts, list, phases);
      last = list;
    }
}

MusterPrompt *
muster_prompt_new (MusterPromptKind kind, const char *id, const char *line)
{
  MusterPrompt *self = g_rc_box_new0 (MusterPrompt);

  self->kind = kind;
  self->id = g_strdup (id);
  self->line = g_strdup (line);
  self->more = g_strdup ("");
  self->source = g_strdup ("");
  self->note = g_strdup ("");
  self->words = "";
  self->unconfirmed = g_ptr_array_new ();

  return self;
}

MusterPrompt *
muster_prompt_ref (MusterPrompt *self)
{
  return g_rc_box_acquire (self);
}

void
muster_prompt_unref (MusterPrompt *self)
{
  g_rc_box_release_full (self, clear_prompt);
}

gboolean
muster_prompt_equal (const MusterPrompt *a, const MusterPrompt *b)
{
  return g_str_equal (a->id, b->id) && g_str_equal (a->line, b->line) &&
         g_str_equal (a->more, b->more) && g_str_equal (a->note, b->note) &&
         a->phases == b->phases && a->unconfirmed->len == b->unconfirmed->len &&
         a->is_unconfirmed == b->is_unconfirmed && a->is_hidden == b->is_hidden;
}

GPtrArray *
muster_prompts_list (const MusterPromptBook *book,
                     const MusterState *state,
                     MusterPromptScope scope)
{
  GPtrArray *prompts = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_prompt_unref);
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();
  MusterFacts facts = { .rule_ids = rule_ids };
  Wording wording = { book, state };
  guint phases = G_MAXUINT;
  int n_urgent = 0;

  if (state->armies[0] != NULL || scope == MUSTER_PROMPTS_OF_PHASE)
    state->game->play->gather_facts (state, &facts);
  else
    facts.known[0] = book->needs;
  if (scope == MUSTER_PROMPTS_OF_PHASE)
    {
      wording.facts = &facts;
      phases = MUSTER_PHASE_BIT (muster_state_get_phase (state));
    }

  if (state->game->play->add_unit_prompts != NULL)
    state->game->play->add_unit_prompts (state, phases, prompts);
  for (guint i = 0; i < book->templates->len && is_in_force (book, &facts); i++)
    {
      const MusterPromptTemplate *template =
          &g_array_index (book->templates, MusterPromptTemplate, i);
      gboolean is_urgent =
          wording.facts != NULL && ((facts.known[0] | facts.known[1]) & template->urgent) != 0;

      if ((scope == MUSTER_PROMPTS_ALL || is_urgent || (template->phases & phases) != 0) &&
          applies (&wording, &template->when))
        g_ptr_array_insert (prompts, is_urgent ? n_urgent++ : -1, word (&wording, template));
    }
  add_lists (prompts, state, phases);

  return prompts;
}

GPtrArray *
muster_prompts_list_printed (const MusterPromptBook *book,
                             const MusterState *state,
                             const MusterFacts *facts,
                             guint phase_bit)
{
  GPtrArray *prompts = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_prompt_unref);
  Wording wording = { book, state, facts, .is_for_paper = TRUE };

  for (guint i = 0; i < book->templates->len && is_in_force (book, facts); i++)
    {
      const MusterPromptTemplate *template =
          &g_array_index (book->templates, MusterPromptTemplate, i);

      if (template->is_printed && template->printed_under == phase_bit &&
          applies (&wording, &template->when))
        g_ptr_array_add (prompts, word (&wording, template));
    }

  return prompts;
}

char *
muster_prompt_describe_phases (const MusterPrompt *self, const MusterGame *game)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; game->play->phases[i].id != NULL; i++)
    if ((self->phases & MUSTER_PHASE_BIT (i)) != 0)
      muster_text_join (names, ", ", _ (game->play->phases[i].name));

  return g_string_free (names, FALSE);
}

char *
muster_prompts_format_value (const MusterPromptBook *book,
                             const MusterState *state,
                             const MusterRule *rule)
{
  int value = muster_rule_values_get (state->rules, rule);

  if (value != MUSTER_UNKNOWN && state->game->play->format_distance != NULL &&
      muster_prompt_book_is_distance (book, rule))
    return state->game->play->format_distance (state, value);
  return muster_rule_format (rule, value);
}
