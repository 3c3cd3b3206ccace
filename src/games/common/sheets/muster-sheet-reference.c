#include "games/common/sheets/muster-sheet-reference.h"

#include "core/muster-text.h"
#include "games/common/sheets/muster-sheet-parts.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

/* A source that is longer than “Ruling 16” is cited by a letter, which the foot explains. */
#define LONGEST_CITED_SOURCE 12
#define N_LETTERS 26

#define MOST_RUN_ON 4

void
muster_reference_init (MusterReference *self, MusterSheet *sheet, const MusterState *state)
{
  *self = (MusterReference){
    sheet, state, { .rule_ids = g_ptr_array_new () }, g_ptr_array_new_with_free_func (g_free)
  };
}

void
muster_reference_clear (MusterReference *self)
{
  g_clear_pointer (&self->facts.rule_ids, g_ptr_array_unref);
  g_clear_pointer (&self->sources, g_ptr_array_unref);
}

static const char *
cite (MusterReference *self, const char *source)
{
  guint index;

  if (g_utf8_strlen (source, -1) <= LONGEST_CITED_SOURCE)
    {
      GString *unbroken = g_string_new (source);

      g_string_replace (unbroken, " ", "\u00a0", 0);
      return muster_sheet_take (self->sheet, g_string_free (unbroken, FALSE));
    }

  if (!g_ptr_array_find_with_equal_func (self->sources, source, g_str_equal, &index))
    {
      if (self->sources->len == N_LETTERS)
        return source;
      index = self->sources->len;
      g_ptr_array_add (self->sources, g_strdup (source));
    }

  return muster_sheet_printf (self->sheet, "%c", (char) ('a' + index));
}

/* A few paragraphs run on after the prompt's line; many are listed below it. */
void
muster_reference_add_prompt (MusterReference *self, GArray *items, const MusterPrompt *prompt)
{
  MusterSheet *sheet = self->sheet;
  g_auto (GStrv) paragraphs = g_strsplit (prompt->more, "\n", -1);
  gboolean is_list = g_strv_length (paragraphs) > MOST_RUN_ON;
  /* Translators: a rule in a few words, made into a sentence. */
  const char *lead = muster_sheet_printf (sheet, C_ ("sentence", "%s."), prompt->line);
  g_autoptr (GString) text = g_string_new (lead);

  g_string_append (text, prompt->is_unconfirmed ? MUSTER_PROMPT_ASSUMED : "");
  muster_text_join (text, " ", is_list ? "" : prompt->more);
  muster_phrases_add (items, (MusterPhrase){ muster_sheet_printf (sheet, "%s\u00a0[%s]", text->str,
                                                                  cite (self, prompt->source)),
                                             lead });
  for (guint i = 0; is_list && paragraphs[i] != NULL; i++)
    muster_phrases_add (items, (MusterPhrase){ muster_sheet_keep (sheet, paragraphs[i]) });
}

GPtrArray *
muster_reference_list_prompts (const MusterReference *self, guint phase_bit)
{
  return muster_prompts_list_printed (muster_catalogue_get_prompts (self->state->game), self->state,
                                      &self->facts, phase_bit);
}

MusterNotes
muster_reference_new_digest (MusterSheet *sheet, MusterPhrase title)
{
  return (MusterNotes){ title, muster_sheet_new_array (sheet, sizeof (MusterPhrase)),
                        .is_digest = TRUE };
}

MusterNotes
muster_reference_digest (MusterReference *self, MusterPhrase title, guint phase_bit)
{
  g_autoptr (GPtrArray) prompts = muster_reference_list_prompts (self, phase_bit);
  MusterNotes notes = muster_reference_new_digest (self->sheet, title);

  for (guint i = 0; i < prompts->len; i++)
    muster_reference_add_prompt (self, notes.items, prompts->pdata[i]);

  return notes;
}

void
muster_reference_add_sources (const MusterReference *self, const char *caveat)
{
  const char *lead = _ ("Sources:");
  g_autoptr (GString) text = g_string_new (lead);

  for (guint i = 0; i < self->sources->len; i++)
    g_string_append_printf (text, " [%c]\u00a0%s.", (char) ('a' + i),
                            (const char *) self->sources->pdata[i]);
  muster_text_join (text, " ", caveat);

  if (!g_str_equal (text->str, lead))
    muster_phrases_add (self->sheet->foot,
                        (MusterPhrase){ muster_sheet_keep (self->sheet, text->str), lead });
}

void
muster_reference_add_heading (MusterSheet *sheet, const MusterSheetOrder *order)
{
  const MusterArmyData *army = order->army->army;
  const char *scale = _ (army->list->game->scales[order->scale].name);
  MusterSheetHeading *heading = &sheet->heading;
  g_autoptr (GString) subtitle = g_string_new (NULL);

  muster_text_join (subtitle, " · ", g_str_equal (army->name, army->list->name) ? "" : army->name);
  muster_text_join (subtitle, " · ", muster_sheet_printf (sheet, _ ("Distances: %s"), scale));

  muster_sheet_set_kicker (sheet, army->list, _ ("Quick reference"));
  heading->title = muster_sheet_keep (sheet, army->list->name);
  heading->subtitle = (MusterPhrase){ muster_sheet_keep (sheet, subtitle->str), scale };
  sheet->title = muster_sheet_printf (sheet, "%s – %s", army->list->name, _ ("Quick reference"));
}

void
muster_reference_add_foot (MusterSheet *sheet)
{
  muster_phrases_add (
      sheet->foot,
      (MusterPhrase){
          _ ("* Assumed, not yet confirmed. Fill in the blanks from the rulebook. It and the "
             "list’s notes overrule this page. Made with Muster, an unofficial aid.") });
}
