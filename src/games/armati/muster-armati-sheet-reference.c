/* The quick reference: the turn, phase by phase, in the words of the table's own prompts. */

#include "games/armati/muster-armati-sheet.h"

#include "core/battle/muster-prompt.h"
#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-facts.h"
#include "games/armati/battle/muster-armati-rules.h"
#include "games/armati/muster-armati-sheet-private.h"
#include "games/armati/muster-armati-sheet-state.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

/* A source that is longer than “Ruling 16” is cited by a letter, which the foot explains. */
#define LONGEST_CITED_SOURCE 12
#define N_LETTERS 26

#define MOST_RUN_ON 4

typedef struct
{
  MusterSheet *sheet;
  const MusterState *state;
  MusterFacts facts;
  GPtrArray *sources; /* of those that have a letter */
} Reference;

static const char *
cite (Reference *self, const char *source)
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

static void
append (GArray *phrases, MusterPhrase phrase)
{
  g_array_append_val (phrases, phrase);
}

/* A few paragraphs run on after the prompt's line; many are listed below it. */
static void
add_prompt (Reference *self, GArray *items, const MusterPrompt *prompt)
{
  MusterSheet *sheet = self->sheet;
  g_auto (GStrv) paragraphs = g_strsplit (prompt->more, "\n", -1);
  gboolean is_list = g_strv_length (paragraphs) > MOST_RUN_ON;
  /* Translators: a rule in a few words, made into a sentence. */
  const char *lead = muster_sheet_printf (sheet, C_ ("sentence", "%s."), prompt->line);
  g_autoptr (GString) text = g_string_new (lead);

  g_string_append (text, prompt->is_unconfirmed ? MUSTER_PROMPT_ASSUMED : "");
  muster_text_join (text, " ", is_list ? "" : prompt->more);
  append (items, (MusterPhrase){ muster_sheet_printf (sheet, "%s\u00a0[%s]", text->str,
                                                      cite (self, prompt->source)),
                                 lead });
  for (guint i = 0; is_list && paragraphs[i] != NULL; i++)
    append (items, (MusterPhrase){ muster_sheet_keep (sheet, paragraphs[i]) });
}

/* The units that their list obliges to charge. */
static void
add_chargers (Reference *self, GArray *items)
{
  g_autoptr (GPtrArray) prompts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_prompt_unref);

  muster_armati_add_charge_prompts (self->state, IN_MOVES, prompts);
  for (guint i = 0; i < prompts->len; i++)
    {
      const MusterPrompt *prompt = prompts->pdata[i];

      append (items, (MusterPhrase){ muster_sheet_printf (self->sheet, "%s. [%s]", prompt->line,
                                                          _ ("Army list")),
                                     muster_sheet_keep (self->sheet, prompt->line) });
    }
}

/* @phase_bit is 0 for what holds in any phase. */
static void
add_digest (Reference *self, MusterPhrase title, guint phase_bit)
{
  g_autoptr (GPtrArray) prompts = muster_prompts_list_printed (
      muster_catalogue_get_prompts (self->state->game), self->state, &self->facts, phase_bit);
  MusterNotes notes = { title, muster_sheet_new_array (self->sheet, sizeof (MusterPhrase)),
                        .is_digest = TRUE };

  for (guint i = 0; i < prompts->len; i++)
    add_prompt (self, notes.items, prompts->pdata[i]);
  if (phase_bit == IN_PHASE (PHASE_MOVE_A))
    add_chargers (self, notes.items);
  if (notes.items->len == 0)
    append (notes.items, (MusterPhrase){ _ ("Nothing for this army’s troops.") });

  muster_sheet_add_block (self->sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}

static void
add_turn (Reference *self)
{
  const MusterPlay *play = &muster_armati_play;
  int number = 0;

  for (int phase = 0; phase < N_PHASES; phase++)
    {
      MusterPhrase title = { _ (play->phases[phase].name), .glyph = play->phase_glyphs[phase] };

      if (!play->has_phase (self->state, phase))
        continue;

      number += phase >= play->first_phase;
      if (phase == PHASE_MOVE_A)
        title.text = muster_sheet_printf (self->sheet, "%d %s · %d %s", number, title.text,
                                          number + 1, _ (play->phases[PHASE_MOVE_B].name));
      else if (number > 0)
        title.text = muster_sheet_printf (self->sheet, "%d %s", number, title.text);

      if (phase != PHASE_MOVE_B)
        add_digest (self, title, IN_PHASE (phase));
    }

  add_digest (self, (MusterPhrase){ _ ("At Any Time"), .glyph = "general" }, 0);
}

static void
add_heading (MusterSheet *sheet, const MusterSheetOrder *order)
{
  const MusterArmyData *army = order->army->army;
  const char *scale = _ (muster_armati_scales[order->scale].name);
  MusterHeading *heading = &sheet->heading;
  g_autoptr (GString) subtitle = g_string_new (NULL);

  muster_text_join (subtitle, " · ", g_str_equal (army->name, army->list->name) ? "" : army->name);
  muster_text_join (subtitle, " · ", muster_sheet_printf (sheet, _ ("Distances: %s"), scale));

  heading->kicker =
      muster_sheet_printf (sheet, "%s · %s", _ (army->list->edition->name), _ ("Quick reference"));
  heading->title = muster_sheet_keep (sheet, army->list->name);
  heading->subtitle = (MusterPhrase){ muster_sheet_keep (sheet, subtitle->str), scale };
  sheet->title = muster_sheet_printf (sheet, "%s – %s", army->list->name, _ ("Quick reference"));
  muster_armati_sheet_add_badges (sheet, &order->army->roster);
}

static void
add_sources (const Reference *self)
{
  const MusterRuleValues *rules = self->state->rules;
  const MusterRule *carried_over =
      muster_rule_book_lookup (muster_rule_values_get_book (rules), "rulings-hold-in-2nd");
  const char *lead = _ ("Sources:");
  g_autoptr (GString) text = g_string_new (lead);

  for (guint i = 0; i < self->sources->len; i++)
    g_string_append_printf (text, " [%c]\u00a0%s.", (char) ('a' + i),
                            (const char *) self->sources->pdata[i]);
  if (!muster_armati_is_advanced (self->state->armies[0]->roster.list) &&
      muster_armati_has_rulings (self->state) &&
      muster_rule_values_is_unconfirmed (rules, carried_over))
    muster_text_join (
        text, " ",
        muster_sheet_printf (self->sheet, "%s." MUSTER_PROMPT_ASSUMED, _ (carried_over->title)));

  append (self->sheet->foot, (MusterPhrase){ muster_sheet_keep (self->sheet, text->str), lead });
}

static void
add_rules (MusterSheet *sheet, const MusterState *state)
{
  g_autoptr (GPtrArray) rule_ids = g_ptr_array_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_free);
  Reference self = { sheet, state, { .rule_ids = rule_ids }, sources };

  muster_armati_sheet_add_distances (sheet, state);
  muster_armati_foresee_facts (state, &self.facts);
  add_turn (&self);
  add_sources (&self);
}

MusterSheet *
muster_armati_build_reference_sheet (const MusterSheetOrder *order)
{
  MusterSheet *sheet = muster_sheet_new ();
  g_autoptr (MusterState) state = muster_armati_sheet_new_state (sheet, order->army);

  add_heading (sheet, order);
  if (state != NULL)
    {
      state->fields[MUSTER_THE_BATTLE][BATTLE_SCALE] = (int) order->scale;
      add_rules (sheet, state);
    }
  append (sheet->foot,
          (MusterPhrase){
              _ ("* Assumed, not yet confirmed. Fill in the blanks from the rulebook. It and the "
                 "list’s notes overrule this page. Made with Muster, an unofficial aid.") });

  return sheet;
}
