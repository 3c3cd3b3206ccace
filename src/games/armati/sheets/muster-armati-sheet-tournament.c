/* The tournament sheet, and the opponent's copy of it. */

#include "games/armati/sheets/muster-armati-sheets.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "games/armati/sheets/muster-armati-sheet-private.h"

#include <glib/gi18n.h>

static const struct
{
  const char *caption;
  const char *name;
} rating_words[] = {
  /* Translators: “heavy” and “light” count divisions. */
  [MUSTER_ARMATI_HEAVY] = { N_ ("heavy"), N_ ("Heavy divisions") },
  [MUSTER_ARMATI_LIGHT] = { N_ ("light"), N_ ("Light divisions") },
  [MUSTER_ARMATI_BREAK_POINT] = { N_ ("break point"), N_ ("Break point") },
  [MUSTER_ARMATI_INITIATIVE] = { N_ ("initiative"), N_ ("Initiative") },
};

void
muster_armati_sheet_add_badges (MusterSheet *sheet, const MusterRoster *roster)
{
  for (guint i = 0; i < G_N_ELEMENTS (rating_words); i++)
    {
      MusterBadge badge = {
        .label = muster_armati.ratings[i].notation,
        .value = muster_sheet_printf (sheet, "%d", roster->ratings[i]),
        .caption = _ (rating_words[i].caption),
        .is_stressed = roster->ratings[i] > roster->listed_ratings[i],
      };

      if (badge.is_stressed)
        badge.caption = muster_sheet_printf (sheet, _ ("up from %d"), roster->listed_ratings[i]);
      g_array_append_val (sheet->heading.badges, badge);
    }
}

MusterPhrase
muster_armati_sheet_describe_core_terrain (MusterSheet *sheet, const MusterType *type)
{
  const char *piece;

  if (type == NULL)
    return (MusterPhrase){ _ ("none given") };

  piece = muster_sheet_printf (sheet, "1 %s", type->id);
  return (MusterPhrase){ muster_sheet_printf (sheet, "%s, %s", piece, _ (type->name)), piece,
                         type->glyph };
}

static const char *
describe_bonus_terrain (MusterSheet *sheet, const MusterRoster *roster)
{
  int pieces = muster_roster_count_kind (roster, MUSTER_SLOT_TERRAIN);
  int allowed = roster->list->max_terrain;

  if (allowed == MUSTER_UNKNOWN)
    return muster_sheet_printf (
        sheet, ngettext ("%d piece; limit not known", "%d pieces; limit not known", pieces),
        pieces);
  if (pieces == 0)
    return muster_sheet_printf (
        sheet, ngettext ("none, of %d allowed", "none, of %d allowed", (gulong) allowed), allowed);
  return muster_sheet_printf (
      sheet, ngettext ("%d piece, of %d allowed", "%d pieces, of %d allowed", pieces), pieces,
      allowed);
}

static MusterSection
describe_setting (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;
  const char *granted =
      muster_sheet_take (sheet, muster_event_format_terrain (verdict->army->event, roster));
  MusterSection section = muster_sheet_new_section (sheet, _ ("Terrain"), sizeof (MusterFact));

  muster_facts_append (section.items, _ ("Core"),
                       muster_armati_sheet_describe_core_terrain (sheet, roster->core_terrain));
  muster_facts_append (section.items, _ ("Bonus"),
                       (MusterPhrase){ describe_bonus_terrain (sheet, roster) });
  if (granted != NULL)
    muster_facts_append (section.items, _ ("From the event"), muster_phrase_strong (granted));

  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);

      if (slot->kind != MUSTER_SLOT_CHOICE)
        continue;

      section.title = _ ("Terrain and options");
      muster_facts_append (section.items, muster_sheet_keep (sheet, muster_slot_get_name (slot)),
                           muster_phrase_strong (muster_sheet_keep (
                               sheet, slot->choices[roster->purchases[i]].name)));
    }

  return section;
}

static MusterSection
describe_ratings (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterSection section = muster_sheet_new_section (sheet, _ ("Ratings"), sizeof (MusterFact));
  int key = muster_armati_count_key (roster, MUSTER_SLOT_CORE) +
            muster_armati_count_key (roster, MUSTER_SLOT_BONUS);
  g_autoptr (GString) unchanged = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (rating_words); i++)
    {
      g_autofree char *explanation = muster_armati.explain_rating (roster, i);
      const char *value = muster_sheet_printf (sheet, "%d", roster->ratings[i]);

      if (explanation == NULL)
        g_string_append_printf (unchanged, "%s:%s ", muster_armati.ratings[i].notation, value);
      else
        muster_facts_append (
            section.items, _ (rating_words[i].name),
            (MusterPhrase){ muster_sheet_printf (sheet, "%s = %s", value, explanation), value });
    }

  if (unchanged->len > 0)
    muster_facts_append (section.items, _ ("As listed"),
                         (MusterPhrase){ muster_sheet_keep (sheet, unchanged->str) });
  muster_facts_append (
      section.items, _ ("Units"),
      (MusterPhrase){ muster_sheet_printf (
          sheet, ngettext ("%d, of which %d key", "%d, of which %d key", (gulong) key),
          muster_roster_count_units (roster), key) });

  return section;
}

static MusterSection
describe_totals (MusterSheet *sheet, const MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;
  const int *spent_on = roster->spent_on;
  int budget = verdict->army->budget;
  MusterSection section = muster_sheet_new_section (sheet, _ ("Totals"), sizeof (MusterFact));
  const char *spent = muster_sheet_printf (sheet, "%d", roster->spent);
  MusterFact standing = {
    .label = muster_sheet_name_standing (verdict),
    .value = { muster_sheet_printf (sheet, ngettext ("%d of %d point", "%d of %d points", budget),
                                    roster->spent, budget),
               spent },
    .is_boxed = TRUE,
  };

  muster_facts_append (section.items,
                       muster_sheet_printf (sheet, _ ("Units %d + terrain %d + extras %d"),
                                            spent_on[MUSTER_SPENT_ON_UNITS],
                                            spent_on[MUSTER_SPENT_ON_TERRAIN],
                                            spent_on[MUSTER_SPENT_ON_EXTRAS]),
                       muster_phrase_strong (spent));
  g_array_append_val (section.items, standing);

  return section;
}

static void
add_summary (MusterSheet *sheet, const MusterVerdict *verdict, gboolean has_totals)
{
  const MusterSection sections[] = {
    describe_setting (sheet, verdict),
    describe_ratings (sheet, &verdict->roster),
    has_totals ? describe_totals (sheet, verdict) : (MusterSection){ NULL },
  };

  muster_sheet_add_facts (sheet, sections, G_N_ELEMENTS (sections) - (has_totals ? 0 : 1));
}

/* Judges the army afresh without its secrets, so that nothing made from it can depend on them. */
static MusterVerdict *
judge_public_part (const MusterVerdict *verdict)
{
  g_autoptr (MusterArmyData) army = muster_army_data_copy (verdict->army);

  army->purchases[muster_list_find_slot (army->list, MUSTER_ARMATI_VETERAN_SLOT)->index] =
      MUSTER_PICK_NONE;
  muster_text_assign (&army->notes, "");
  muster_army_data_set_postings (army, NULL);

  return muster_verdict_new (army, verdict->rules);
}

MusterSheet *
muster_armati_build_tournament_sheet (const MusterSheetOrder *order)
{
  const MusterVerdict *verdict = order->army;
  MusterSheet *sheet = muster_sheet_new ();

  muster_sheet_add_heading (sheet, verdict->army, _ ("Tournament sheet"));
  muster_armati_sheet_add_badges (sheet, &verdict->roster);
  muster_sheet_add_player (sheet, verdict->army);
  muster_sheet_add_alert (sheet, verdict);
  muster_armati_sheet_add_purchases (sheet, &verdict->roster);
  add_summary (sheet, verdict, TRUE);
  muster_sheet_add_remarks (sheet, verdict);
  muster_armati_sheet_add_tracks (sheet, &verdict->roster);
  muster_armati_sheet_add_notes (sheet, &verdict->roster);
  muster_sheet_add_foot (sheet, verdict);

  return sheet;
}

/* It has no points and no verdict, since those of the army without its veteran would be untrue. */
MusterSheet *
muster_armati_build_opponent_sheet (const MusterSheetOrder *order)
{
  g_autoptr (MusterVerdict) verdict = judge_public_part (order->army);
  MusterSheet *sheet = muster_sheet_new ();
  MusterPhrase caveat = { _ ("This copy never shows points, divisions, or whether a veteran was "
                             "bought. A veteran is declared when it is placed.") };

  muster_sheet_add_heading (sheet, verdict->army, _ ("Opponent’s copy"));
  muster_armati_sheet_add_badges (sheet, &verdict->roster);
  muster_sheet_add_player (sheet, verdict->army);
  muster_armati_sheet_add_troops (sheet, &verdict->roster);
  add_summary (sheet, verdict, FALSE);
  muster_armati_sheet_add_tracks (sheet, &verdict->roster);
  muster_armati_sheet_add_notes (sheet, &verdict->roster);
  g_array_append_val (sheet->foot, caveat);
  muster_sheet_add_source (sheet, verdict->army->list);

  return sheet;
}
