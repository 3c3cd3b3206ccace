/* Unit cards, and labels for the bases. */

#include "games/impetus/sheets/muster-impetus-sheet-private.h"

#include "core/muster-text.h"
#include "games/common/sheets/muster-sheet-cutouts.h"

#include <glib/gi18n.h>

static MusterCutout
begin_cutout (MusterSheet *sheet, const MusterImpetusSheetUnit *unit)
{
  MusterCutout cutout = {
    .glyph = muster_sheet_keep (sheet, unit->profile->type->glyph),
    .label = unit->label,
    .figures = muster_sheet_new_array (sheet, sizeof (MusterBadge)),
  };

  if (unit->has_general)
    cutout.marks[0] = (MusterPhrase){ _ ("General"), .glyph = "general" };

  return cutout;
}

/* A strip has no room for titles, so its figures keep the order of the printed lists. */
static MusterCutout
make_strip (MusterSheet *sheet, const MusterRoster *roster, guint slot, int nth)
{
  MusterImpetusSheetUnit unit = muster_impetus_sheet_get_unit (sheet, roster, slot, nth);
  const int *stats = unit.profile->stats;
  MusterCutout strip = begin_cutout (sheet, &unit);
  MusterBadge figures = { .value = muster_sheet_printf (
                              sheet, "%d·%d·%d·%d", stats[MUSTER_IMPETUS_MOVE],
                              stats[MUSTER_IMPETUS_VBU], stats[MUSTER_IMPETUS_BONUS], unit.vd) };

  g_array_append_val (strip.figures, figures);

  return strip;
}

static MusterCutout
make_card (MusterSheet *sheet, const MusterRoster *roster, guint slot, int nth)
{
  MusterImpetusSheetUnit unit = muster_impetus_sheet_get_unit (sheet, roster, slot, nth);
  const int *stats = unit.profile->stats;
  const char *type = _ (unit.profile->type->name);
  const MusterBadge figures[] = {
    { "VBU", muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_VBU]) },
    { "M", muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_MOVE]) },
    { "I", muster_sheet_printf (sheet, "%d", stats[MUSTER_IMPETUS_BONUS]) },
    { "VD", muster_sheet_printf (sheet, "%d", unit.vd) },
  };
  MusterCutout card = begin_cutout (sheet, &unit);
  g_autoptr (GString) remark = g_string_new (NULL);

  card.name = muster_sheet_name_line (sheet, roster, slot);
  muster_text_join (remark, " · ", g_strcmp0 (card.name, type) != 0 ? type : NULL);
  muster_text_join (remark, " · ", unit.profile->weapon);
  card.remark = muster_sheet_keep (sheet, remark->str);
  card.notes = muster_sheet_new_array (sheet, sizeof (MusterPhrase));
  card.n_boxes = stats[MUSTER_IMPETUS_VBU];
  card.n_circles = 1;
  g_array_append_vals (card.figures, figures, G_N_ELEMENTS (figures));
  muster_phrases_add (
      card.notes,
      (MusterPhrase){ muster_sheet_take (sheet, muster_impetus.describe_row (unit.profile)),
                      .glyph = "note" });

  return card;
}

MusterSheet *
muster_impetus_build_cards (const MusterSheetOrder *order)
{
  g_autoptr (GPtrArray) lines = muster_sheet_list_lines (&order->army->roster);
  MusterCardStyle style = { "VBU", _ ("Disorder"), .counts_down = TRUE };

  return muster_sheet_new_cards (order->army, lines, &style, make_card);
}

MusterSheet *
muster_impetus_build_labels (const MusterSheetOrder *order)
{
  g_autoptr (GPtrArray) lines = muster_sheet_list_lines (&order->army->roster);

  return muster_sheet_new_labels (order->army, lines,
                                  _ ("Each strip has a unit’s label, its M, VBU, I and VD, and a "
                                     "mark if the general is with it."),
                                  make_strip);
}
