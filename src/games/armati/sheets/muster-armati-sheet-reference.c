/* The quick reference: the turn, phase by phase, in the words of the table's own prompts. */

#include "games/armati/sheets/muster-armati-sheets.h"

#include "games/armati/battle/muster-armati-facts.h"
#include "games/armati/battle/muster-armati-rules.h"
#include "games/armati/sheets/muster-armati-sheet-private.h"
#include "games/common/sheets/muster-sheet-reference.h"

#include <glib/gi18n.h>

/* The units that their list obliges to charge. */
static void
add_chargers (MusterReference *self, GArray *items)
{
  g_autoptr (GPtrArray) prompts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_prompt_unref);

  muster_armati_add_charge_prompts (self->state, IN_MOVES, prompts);
  for (guint i = 0; i < prompts->len; i++)
    {
      const MusterPrompt *prompt = prompts->pdata[i];

      muster_phrases_add (items,
                          (MusterPhrase){ muster_sheet_printf (self->sheet, "%s. [%s]",
                                                               prompt->line, _ ("Army list")),
                                          muster_sheet_keep (self->sheet, prompt->line) });
    }
}

/* @phase_bit is 0 for what holds in any phase. */
static void
add_digest (MusterReference *self, MusterPhrase title, guint phase_bit)
{
  MusterNotes notes = muster_reference_digest (self, title, phase_bit);

  if (phase_bit == IN_PHASE (PHASE_MOVE_A))
    add_chargers (self, notes.items);
  if (notes.items->len == 0)
    muster_phrases_add (notes.items, (MusterPhrase){ _ ("Nothing for this army’s troops.") });

  muster_sheet_add_block (self->sheet, (MusterBlock){ MUSTER_BLOCK_NOTES, .notes = notes });
}

static void
add_turn (MusterReference *self)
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
add_sources (const MusterReference *self)
{
  const MusterRuleValues *rules = self->state->rules;
  const MusterRule *carried_over =
      muster_rule_book_lookup (muster_rule_values_get_book (rules), "rulings-hold-in-2nd");
  const char *caveat = NULL;

  if (!muster_armati_is_advanced (self->state->armies[0]->roster.list) &&
      muster_armati_has_rulings (self->state) &&
      muster_rule_values_is_unconfirmed (rules, carried_over))
    caveat =
        muster_sheet_printf (self->sheet, "%s." MUSTER_PROMPT_ASSUMED, _ (carried_over->title));

  muster_reference_add_sources (self, caveat);
}

static void
add_rules (MusterSheet *sheet, const MusterState *state)
{
  g_auto (MusterReference) self = { NULL };

  muster_reference_init (&self, sheet, state);
  muster_armati_sheet_add_distances (sheet, state);
  muster_armati_foresee_facts (state, &self.facts);
  add_turn (&self);
  add_sources (&self);
}

MusterSheet *
muster_armati_build_reference_sheet (const MusterSheetOrder *order)
{
  MusterSheet *sheet = muster_sheet_new ();
  g_autoptr (MusterState) state = muster_sheet_new_state (sheet, order->army, NULL);

  muster_reference_add_heading (sheet, order);
  muster_armati_sheet_add_badges (sheet, &order->army->roster);
  if (state != NULL)
    {
      state->fields[MUSTER_THE_BATTLE][BATTLE_SCALE] = (int) order->scale;
      add_rules (sheet, state);
    }
  muster_reference_add_foot (sheet);

  return sheet;
}
