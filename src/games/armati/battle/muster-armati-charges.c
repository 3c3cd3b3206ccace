/* The reminder of the charges that the lists make obligatory. */

#include "core/battle/muster-prompt.h"
#include "core/muster-army-data.h"
#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

static gboolean
is_free_to_charge (const MusterState *state, MusterSubject unit)
{
  return muster_state_is_standing (state, unit) && !muster_armati_is_engaged (state, unit) &&
         !state->fields[unit][UNIT_EVADED];
}

/* A label is the type of the unit's row, and then a number. */
static int
get_number (const MusterState *state, MusterSubject unit)
{
  const char *label = muster_state_get_text (state, unit, MUSTER_UNIT_LABEL);
  const char *digits = label + strlen (label);

  while (digits > label && g_ascii_isdigit (digits[-1]))
    digits--;

  return (int) g_ascii_strtoll (digits, NULL, 10);
}

static gboolean
follows (const MusterState *state, MusterSubject unit, MusterSubject before)
{
  return muster_armati_get_row (state, unit)->type == muster_armati_get_row (state, before)->type &&
         get_number (state, unit) - 1 == get_number (state, before);
}

/* Runs, as in “HC1–5, HC7”, keep a whole army's cavalry to one line. */
static char *
word_line (const MusterState *state, const MusterUnits *units)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint i = 0; i < units->len; i++)
    if (i == 0 || !follows (state, units->at[i], units->at[i - 1]))
      muster_text_join (labels, ", ",
                        muster_state_get_text (state, units->at[i], MUSTER_UNIT_LABEL));
    else if (i + 1 == units->len || !follows (state, units->at[i + 1], units->at[i]))
      g_string_append_printf (labels, "–%d", get_number (state, units->at[i]));

  /* Translators: %s is a list of units, as in “HC1–5, HC7”. */
  return g_strdup_printf (_ ("Must charge: %s"), labels->str);
}

static MusterPrompt *
new_prompt (const MusterState *state, MusterSubject side, const MusterUnits *units)
{
  g_autofree char *id = g_strconcat ("must-charge:", ID (side), NULL);
  g_autofree char *line = word_line (state, units);
  /* Translators: %s is the name of an army. */
  g_autofree char *source =
      g_strdup_printf (_ ("Army list of %s"), muster_state_get_name (state, side));
  MusterPrompt *prompt = muster_prompt_new (MUSTER_PROMPT_NOTES, id, line);

  prompt->phases = IN_MOVES;
  muster_text_assign (&prompt->source, source);
  muster_text_assign (&prompt->more,
                      _ ("The list makes the charge obligatory for these units. Those that "
                         "are in melee, have evaded or have dismounted are left out."));

  return prompt;
}

static void
add_side (const MusterState *state, MusterSubject side, GPtrArray *prompts)
{
  MusterUnits units = muster_state_list_units (state, side);
  MusterUnits bound = { 0 };

  for (guint i = 0; i < units.len; i++)
    if (muster_armati_must_charge (state, units.at[i]) && is_free_to_charge (state, units.at[i]))
      muster_units_add (&bound, units.at[i]);

  if (bound.len > 0)
    g_ptr_array_add (prompts, new_prompt (state, side, &bound));
}

void
muster_armati_add_charge_prompts (const MusterState *state, guint phases, GPtrArray *prompts)
{
  gboolean is_search = (phases & IN_MOVES) == IN_MOVES;

  for (MusterSubject side = MUSTER_SIDE_A; (phases & IN_MOVES) && side <= MUSTER_SIDE_B; side++)
    if (is_search || muster_armati_get_mover (state) != muster_enemy_of (side))
      add_side (state, side, prompts);
}
