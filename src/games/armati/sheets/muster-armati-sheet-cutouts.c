/* Unit cards, and labels for the bases. */

#include "games/armati/sheets/muster-armati-sheets.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"
#include "games/armati/sheets/muster-armati-sheet-private.h"
#include "games/common/sheets/muster-sheet-cutouts.h"

#include <glib/gi18n.h>

static MusterCutout
make_strip (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterBadge figures[] = {
    { "FV", muster_sheet_take (sheet, muster_armati_format_fv (profile)) },
    { "PROT", muster_sheet_take (sheet, muster_armati_format_prot (profile)) },
  };
  MusterCutout strip = {
    .glyph = muster_sheet_keep (sheet, profile->type->glyph),
    .label = muster_sheet_format_label (sheet, roster, slot, unit),
    .figures = muster_sheet_new_array (sheet, sizeof *figures),
  };

  g_array_append_vals (strip.figures, figures, G_N_ELEMENTS (figures));
  if (profile->stats[MUSTER_ARMATI_KEY])
    strip.marks[0] = (MusterPhrase){ _ ("Key"), .glyph = "key" };

  return strip;
}

static GArray *
make_notes (MusterSheet *sheet, const MusterRoster *roster, guint slot, gboolean is_veteran)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  GArray *notes = muster_sheet_new_array (sheet, sizeof (MusterPhrase));

  if (is_veteran)
    muster_phrases_add (
        notes, (MusterPhrase){ _ ("BP and boxes include the veteran’s +1."), .glyph = "veteran" });
  if (profile->stats[MUSTER_ARMATI_DISMOUNT])
    muster_phrases_add (notes,
                        (MusterPhrase){ _ ("May dismount at deployment."), .glyph = "dismounted" });
  muster_phrases_add (
      notes, (MusterPhrase){ muster_sheet_take (sheet, muster_armati_describe_row (profile)),
                             .glyph = "note" });
  if (profile->stats[MUSTER_ARMATI_DIVISION])
    muster_phrases_add (notes, (MusterPhrase){ muster_armati_is_light (profile, roster->rules)
                                                   ? _ ("Goes in light divisions.")
                                                   : _ ("Goes in heavy divisions."),
                                               .glyph = "division" });
  if (muster_armati_sheet_assumes_bp (roster, slot))
    muster_phrases_add (notes, (MusterPhrase){ _ ("Usual BP for the type; see the rulebook."),
                                               .glyph = "assumed" });

  return notes;
}

static MusterCutout
make_card (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterSlot *veteran = muster_armati_get_veteran (roster);
  gboolean is_bought_veteran = unit == 0 && veteran != NULL && veteran->index == slot;
  gboolean is_veteran = is_bought_veteran || profile->stats[MUSTER_ARMATI_VETERAN];
  int bp = muster_armati_get_unit_bp (roster, slot) + is_bought_veteran;
  MusterBadge bp_figure = { "BP", muster_sheet_printf (sheet, "%d", bp) };
  MusterCutout card = make_strip (sheet, roster, slot, unit);
  g_autoptr (GString) remark = g_string_new (_ (profile->type->name));

  muster_text_join (remark, " · ", profile->weapon);
  muster_text_join (remark, " · ", muster_list_get_slot (roster->list, slot)->text);

  card.name = muster_sheet_take (sheet, muster_roster_dup_name (roster, slot));
  card.remark = muster_sheet_keep (sheet, remark->str);
  card.notes = make_notes (sheet, roster, slot, is_veteran);
  card.n_boxes = card.n_circles = bp;
  g_array_append_val (card.figures, bp_figure);
  if (is_veteran)
    card.marks[1] = (MusterPhrase){ _ ("Veteran"), .glyph = "veteran" };

  return card;
}

MusterSheet *
muster_armati_build_cards (const MusterSheetOrder *order)
{
  const MusterRoster *roster = &order->army->roster;
  const MusterSlot *veteran = muster_armati_get_veteran (roster);
  guint pick = muster_list_find_slot (roster->list, MUSTER_ARMATI_VETERAN_SLOT)->index;
  g_autoptr (GPtrArray) lines = muster_armati_sheet_sort_lines (roster);
  MusterCardStyle style = { _ ("Hits"), _ ("Fatigue") };

  if (roster->lines[pick].count > 0 &&
      (veteran == NULL || roster->lines[veteran->index].count == 0))
    style.remark = _ ("Veteran: not yet named");

  return muster_sheet_new_cards (order->army, lines, &style, make_card);
}

MusterSheet *
muster_armati_build_labels (const MusterSheetOrder *order)
{
  g_autoptr (GPtrArray) lines = muster_armati_sheet_sort_lines (&order->army->roster);

  return muster_sheet_new_labels (
      order->army, lines,
      _ ("Each strip has a unit’s label, FV and PROT, and a key if it is a key unit."), make_strip);
}
