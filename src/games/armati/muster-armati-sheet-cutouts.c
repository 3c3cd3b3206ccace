/* Unit cards, and labels for the bases. */

#include "games/armati/muster-armati-sheet.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-row-notes.h"
#include "games/armati/muster-armati-sheet-private.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* In millimetres. A strip is a little narrower than a 40 mm base, so that it never overhangs. */
#define CARD_WIDTH 63
#define CARD_HEIGHT 88
#define STRIP_WIDTH 38
#define STRIP_HEIGHT 5

typedef MusterCutout (*MakeCutout) (MusterSheet *sheet,
                                    const MusterRoster *roster,
                                    guint slot,
                                    int unit);

static void
add_note (GArray *notes, const char *glyph, const char *text)
{
  MusterPhrase note = { text, .glyph = glyph };

  if (text != NULL)
    g_array_append_val (notes, note);
}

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
    .label = muster_armati_sheet_format_label (sheet, roster, slot, unit),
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
    add_note (notes, "veteran", _ ("BP and boxes include the veteran’s +1."));
  if (profile->stats[MUSTER_ARMATI_DISMOUNT])
    add_note (notes, "dismounted", _ ("May dismount at deployment."));
  add_note (notes, "note", muster_sheet_take (sheet, muster_armati_describe_row (profile)));
  if (profile->stats[MUSTER_ARMATI_DIVISION])
    add_note (notes, "division",
              muster_armati_is_light (profile, roster->rules) ? _ ("Goes in light divisions.")
                                                              : _ ("Goes in heavy divisions."));
  if (muster_armati_sheet_assumes_bp (roster, slot))
    add_note (notes, "assumed", _ ("Usual BP for the type; see the rulebook."));

  return notes;
}

static MusterCutout
make_card (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit)
{
  const MusterProfile *profile = &roster->lines[slot].profile;
  const MusterSlot *veteran = muster_armati_sheet_get_veteran (roster);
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

static void
add_cutouts (MusterSheet *sheet, const MusterRoster *roster, MusterCutouts cutouts, MakeCutout make)
{
  g_autoptr (GPtrArray) lines = muster_armati_sheet_sort_lines (roster);
  int limit = muster_armati_sheet_limit_units_per_row (roster, lines->len);

  cutouts.items = muster_sheet_new_array (sheet, sizeof (MusterCutout));
  for (guint i = 0; i < lines->len; i++)
    {
      const MusterLine *line = lines->pdata[i];

      for (int unit = 0; unit < MIN (line->count, limit); unit++)
        {
          MusterCutout cutout = make (sheet, roster, (guint) (line - roster->lines), unit);

          g_array_append_val (cutouts.items, cutout);
        }
    }

  if ((int) cutouts.items->len < muster_armati_sheet_count_units (roster))
    add_note (sheet->foot, "warning",
              muster_sheet_printf (
                  sheet,
                  ngettext ("This army is so large that only %d unit of each row is printed.",
                            "This army is so large that only the first %d units of each row are "
                            "printed.",
                            limit),
                  limit));
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_CUTOUTS, .cutouts = cutouts });
}

/* It is terse, since a second line would cost Letter a row of cards. */
static const char *
format_cards_foot (MusterSheet *sheet, const MusterRoster *roster, const char *name)
{
  const MusterList *list = roster->list;
  const MusterSlot *veteran = muster_armati_sheet_get_veteran (roster);
  guint pick = muster_list_find_slot (list, MUSTER_ARMATI_VETERAN_SLOT)->index;
  g_autofree char *source = muster_list_format_source (list);
  g_autoptr (GString) text = g_string_new (name);

  muster_text_join (text, " · ", source);
  muster_text_join (text, " · ", muster_sheet_printf (sheet, _ ("version %s"), list->version));
  if (roster->lines[pick].count > 0 &&
      (veteran == NULL || roster->lines[veteran->index].count == 0))
    muster_text_join (text, " · ", _ ("Veteran: not yet named"));
  muster_text_join (
      text, " · ",
      muster_sheet_printf (sheet, _ ("Print at actual size: %d × %d mm"), CARD_WIDTH, CARD_HEIGHT));

  return muster_sheet_keep (sheet, text->str);
}

MusterSheet *
muster_armati_build_cards (const MusterSheetOrder *order)
{
  const MusterArmyData *army = order->army->army;
  MusterSheet *sheet = muster_sheet_new ();
  MusterCutouts cards = { MUSTER_CUTOUT_CARD, CARD_WIDTH, CARD_HEIGHT, _ ("Hits"), _ ("Fatigue") };

  muster_armati_sheet_add_heading (sheet, army, _ ("Unit cards"));
  cards.owner = sheet->title;
  add_cutouts (sheet, &order->army->roster, cards, make_card);

  add_note (sheet->foot, NULL, format_cards_foot (sheet, &order->army->roster, army->name));

  return sheet;
}

MusterSheet *
muster_armati_build_labels (const MusterSheetOrder *order)
{
  MusterSheet *sheet = muster_sheet_new ();

  muster_armati_sheet_add_heading (sheet, order->army->army, _ ("Base labels"));
  add_cutouts (sheet, &order->army->roster,
               (MusterCutouts){ MUSTER_CUTOUT_STRIP, STRIP_WIDTH, STRIP_HEIGHT }, make_strip);
  add_note (
      sheet->foot, NULL,
      muster_sheet_printf (sheet,
                           _ ("Print at actual size: %d × %d mm. Each strip has a unit’s label, "
                              "FV and PROT, and a key if it is a key unit."),
                           STRIP_WIDTH, STRIP_HEIGHT));
  muster_armati_sheet_add_source (sheet, order->army->army->list);

  return sheet;
}
