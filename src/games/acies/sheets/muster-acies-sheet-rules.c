/* The rules in force, in the words of the table's prompts, and a track for the AP. */

#include "games/acies/sheets/muster-acies-sheets.h"

#include "core/battle/muster-dice.h"
#include "games/common/sheets/muster-sheet-reference.h"
#include "games/common/sheets/muster-sheet-state.h"

#include <glib/gi18n.h>

#define SHORTEST_TRACK 21
#define LONGEST_TRACK 99

static void
add_heading (MusterSheet *sheet, const MusterVerdict *deck, guint in_force)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < muster_optional_rules_count (&muster_acies); i++)
    if (in_force & 1U << i)
      {
        g_autofree char *title = muster_optional_rules_dup_title (&muster_acies, deck->rules, i);

        g_string_append_printf (titles, "%s%s", titles->len > 0 ? " · " : "", title);
      }

  sheet->heading.kicker = _ (deck->army->list->edition->name);
  sheet->heading.title = sheet->title = _ ("Rules in Force");
  sheet->heading.subtitle.text = in_force != 0 ? muster_sheet_keep (sheet, titles->str)
                                               : _ ("The base game, with no optional rule");
}

/* Long enough for the most that the deck can have in a turn, whichever way its pool is set. */
static int
measure_track (const MusterVerdict *deck, guint in_force)
{
  int divisor = MAX (muster_rule_values_lookup (deck->rules, "budget-per-ap"), 1);
  int most =
      MAX ((deck->army->budget + divisor - 1) / divisor, muster_roster_count_units (&deck->roster));

  if (in_force & MUSTER_ACIES_GENERAL_IN_CHIEF)
    most += MUSTER_D6 + muster_acies_get_stars (&deck->roster);

  return CLAMP (most, SHORTEST_TRACK, LONGEST_TRACK);
}

static void
add_tracks (MusterSheet *sheet, const MusterVerdict *deck, guint in_force)
{
  const char *const pools[] = { _ ("Our AP"), _ ("Their AP"), NULL };
  const char *const bids[] = { _ ("Our reserve"), _ ("Our bid"), _ ("Their reserve"),
                               _ ("Their bid"), NULL };

  muster_sheet_add_marker_tracks (sheet, _ ("AP Tracks"),
                                  in_force & MUSTER_ACIES_BATTLE_PLAN ? bids : pools,
                                  measure_track (deck, in_force));
}

/* The rules are few enough for full-size type. */
static void
add_section (MusterReference *reference, MusterPhrase title, guint phase_bit)
{
  MusterNotes notes = muster_reference_digest (reference, title, phase_bit);

  notes.is_digest = FALSE;
  muster_sheet_add_notes (reference->sheet, notes);
}

static void
add_turn (MusterSheet *sheet, const MusterState *state)
{
  const MusterRule *order =
      muster_rule_book_lookup (muster_rule_values_get_book (state->rules), "phase-order");
  g_autofree char *phases =
      muster_rule_format (order, muster_rule_values_get (state->rules, order));
  MusterNotes notes = muster_sheet_new_notes (sheet, _ (order->title));

  muster_phrases_add (
      notes.items,
      (MusterPhrase){ muster_sheet_printf (
          sheet, "%s%s", phases,
          muster_rule_values_is_unconfirmed (state->rules, order) ? MUSTER_PROMPT_ASSUMED : "") });
  muster_sheet_add_notes (sheet, notes);
}

static void
add_prompts (MusterSheet *sheet, const MusterState *state)
{
  const MusterPlay *play = muster_acies.play;
  g_auto (MusterReference) reference = { 0 };

  muster_reference_init (&reference, sheet, state);
  play->gather_facts (state, &reference.facts);
  add_section (&reference, (MusterPhrase){ _ ("Throughout") }, 0);
  for (guint i = 0; play->phases[i].id != NULL; i++)
    if (muster_state_get_phases (state) & MUSTER_PHASE_BIT (i))
      add_section (&reference,
                   (MusterPhrase){ _ (play->phases[i].name), .glyph = play->phase_glyphs[i] },
                   MUSTER_PHASE_BIT (i));
  muster_reference_add_sources (&reference, NULL);
}

MusterSheet *
muster_acies_build_rules_summary (const MusterSheetOrder *order)
{
  guint in_force = muster_optional_rules_in_force (&muster_acies, order->army->rules);
  MusterSheet *sheet = muster_sheet_new ();
  g_autoptr (MusterState) state = muster_sheet_new_state (sheet, order->army, NULL);

  add_heading (sheet, order->army, in_force);
  if (state != NULL && !(in_force & MUSTER_ACIES_ART_OF_WARFARE))
    add_turn (sheet, state);
  if (state != NULL)
    add_prompts (sheet, state);
  if (in_force & MUSTER_ACIES_ACTIVATION_POINTS)
    add_tracks (sheet, order->army, in_force);
  muster_phrases_add (sheet->foot,
                      (MusterPhrase){ _ ("* Assumed, not yet confirmed. The cards and the combat "
                                         "procedure are in the game’s own rules. "
                                         "Made with Muster, an unofficial aid.") });

  return sheet;
}
