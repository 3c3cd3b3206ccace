/* The deck list. */

#include "games/acies/sheets/muster-acies-sheets.h"

#include "core/muster-figures.h"
#include "games/common/sheets/muster-sheet-notes.h"
#include "games/common/sheets/muster-sheet-parts.h"
#include "games/common/sheets/muster-sheet-units.h"

#include <glib/gi18n.h>

#define N_KINDS (MUSTER_ACIES_TACTICAL + 1)

static const char *
format_number (MusterSheet *sheet, int number)
{
  return muster_sheet_printf (sheet, "%d", number);
}

static MusterTableRow
make_row (MusterSheet *sheet, const MusterRoster *deck, guint slot)
{
  const MusterLine *line = &deck->lines[slot];
  int cohesion = line->profile.stats[MUSTER_ACIES_COHESION];

  return (MusterTableRow){ {
      muster_phrase_strong (format_number (sheet, line->count)),
      { .glyph = line->profile.type->glyph },
      { muster_sheet_name_line (sheet, deck, slot) },
      muster_phrase_strong (cohesion > 0 ? format_number (sheet, cohesion) : NULL),
      { muster_sheet_take (sheet, muster_acies_format_abilities (&line->profile)) },
      { muster_sheet_keep (sheet, line->profile.weapon) },
      { format_number (sheet, line->price) },
      { format_number (sheet, line->count * line->price) },
  } };
}

static void
add_cards (MusterSheet *sheet, const MusterRoster *deck)
{
  const MusterTableColumn columns[] = {
    { NULL, MUSTER_COLUMN_NUMBER, .name = _ ("Copies") },
    { NULL, MUSTER_COLUMN_PICTURE, .is_paper_only = TRUE },
    { NULL, MUSTER_COLUMN_PROSE, .name = _ ("Name") },
    { "COH", MUSTER_COLUMN_CENTRED },
    { _ ("Abilities"), MUSTER_COLUMN_PROSE },
    { _ ("Text"), MUSTER_COLUMN_PROSE },
    { _ ("Cost"), MUSTER_COLUMN_NUMBER },
    { _ ("Points"), MUSTER_COLUMN_NUMBER },
  };
  MusterSection kinds[N_KINDS];

  for (guint i = 0; i < N_KINDS; i++)
    kinds[i] = muster_sheet_new_section (sheet, _ (muster_acies.troop_types[i].name),
                                         sizeof (MusterTableRow));
  for (guint i = 0; i < deck->list->slots->len; i++)
    if (muster_sheet_has_units (deck, i))
      {
        MusterTableRow row = make_row (sheet, deck, i);

        g_array_append_val (kinds[muster_acies_get_kind (deck->lines[i].profile.type)].items, row);
      }

  muster_sheet_add_table (sheet, columns, G_N_ELEMENTS (columns), kinds, N_KINDS);
}

static MusterSection
describe_rules (MusterSheet *sheet, const MusterRuleValues *values)
{
  MusterSection section =
      muster_sheet_new_section (sheet, _ ("Optional Rules"), sizeof (MusterFact));
  guint in_force = muster_optional_rules_in_force (&muster_acies, values);

  for (guint i = 0; i < muster_optional_rules_count (&muster_acies); i++)
    muster_facts_append (
        section.items,
        muster_sheet_take (sheet, muster_optional_rules_dup_title (&muster_acies, values, i)),
        in_force & 1U << i ? muster_phrase_strong (_ ("in force")) : (MusterPhrase){ _ ("off") });

  return section;
}

static MusterSection
describe_points (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterRoster *deck = &verdict->roster;
  MusterSection section = muster_sheet_new_section (sheet, _ ("Points"), sizeof (MusterFact));
  int stars = muster_acies_get_stars (deck);
  MusterFact total = { muster_sheet_name_standing (verdict),
                       muster_phrase_strong (
                           muster_sheet_take (sheet, muster_verdict_dup_size (verdict, FALSE))),
                       .is_boxed = TRUE };

  muster_facts_append (
      section.items, _ ("Cards"),
      (MusterPhrase){ format_number (sheet, deck->spent_on[MUSTER_SPENT_ON_UNITS]) });
  muster_facts_append (
      section.items,
      muster_sheet_printf (sheet, ngettext ("General, %d star", "General, %d stars", stars), stars),
      (MusterPhrase){ format_number (sheet, deck->spent_on[MUSTER_SPENT_ON_EXTRAS]) });
  g_array_append_val (section.items, total);

  return section;
}

static void
add_badge (MusterSheet *sheet, const char *label, int value, const char *caption)
{
  MusterBadge badge = { label, format_number (sheet, value), caption, .is_worded = TRUE };

  g_array_append_val (sheet->heading.badges, badge);
}

static void
add_card_badge (MusterSheet *sheet, const char *title, int n_cards)
{
  /* Translators: under the number. */
  add_badge (sheet, title, n_cards, ngettext ("card", "cards", (gulong) n_cards));
}

MusterSheet *
muster_acies_build_deck_list (const MusterSheetOrder *order)
{
  const MusterVerdict *verdict = order->army;
  const MusterRoster *deck = &verdict->roster;
  MusterSheet *sheet = muster_sheet_new ();
  const MusterSection summary[] = { describe_rules (sheet, verdict->rules),
                                    describe_points (sheet, verdict) };
  int n_units = muster_acies_count_unit_cards (deck);

  muster_sheet_add_heading (sheet, verdict->army, _ ("Deck list"));
  sheet->heading.title = sheet->title = muster_sheet_keep (sheet, verdict->army->name);
  sheet->heading.subtitle =
      (MusterPhrase){ muster_sheet_take (sheet, muster_verdict_dup_size (verdict, FALSE)) };
  add_card_badge (sheet, _ ("Units"), n_units);
  add_card_badge (sheet, _ ("Tactical"), muster_roster_count_units (deck) - n_units);
  add_badge (sheet, _ ("Stars"), muster_acies_get_stars (deck), _ ("general"));
  muster_sheet_add_player (sheet, verdict->army);
  muster_sheet_add_alert (sheet, verdict);
  add_cards (sheet, deck);
  muster_sheet_add_facts (sheet, summary, G_N_ELEMENTS (summary));
  muster_sheet_add_remarks (sheet, verdict);
  muster_sheet_add_notes (sheet, muster_sheet_collect_notes (sheet, deck->list));
  muster_sheet_add_assumptions (sheet, verdict->assumed, verdict->rules);
  muster_phrases_add (sheet->foot, (MusterPhrase){ muster_sheet_printf (
                                       sheet,
                                       _ ("The cards are as their player entered them in “%s”, "
                                          "version %s. Made with Muster, an unofficial aid."),
                                       deck->list->name, deck->list->version) });

  return sheet;
}
