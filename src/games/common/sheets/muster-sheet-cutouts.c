#include "games/common/sheets/muster-sheet-cutouts.h"

#include "core/muster-text.h"
#include "games/common/sheets/muster-sheet-parts.h"
#include "games/common/sheets/muster-sheet-units.h"

#include <glib/gi18n.h>

/* In millimetres. A strip is a little narrower than a 40 mm base, so that it never overhangs. */
#define CARD_WIDTH 63
#define CARD_HEIGHT 88
#define STRIP_WIDTH 38
#define STRIP_HEIGHT 5

static void
add_cutouts (MusterSheet *sheet,
             const MusterRoster *roster,
             const GPtrArray *lines,
             MusterCutouts cutouts,
             MusterMakeCutout make)
{
  int limit = muster_sheet_limit_units_per_row (roster, lines->len);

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

  if ((int) cutouts.items->len < muster_roster_count_units (roster))
    muster_phrases_add (
        sheet->foot,
        (MusterPhrase){
            muster_sheet_printf (
                sheet,
                ngettext ("This army is so large that only %d unit of each row is printed.",
                          "This army is so large that only the first %d units of each row are "
                          "printed.",
                          limit),
                limit),
            .glyph = "warning" });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_CUTOUTS, .cutouts = cutouts });
}

/* It is terse, since a second line would cost Letter a row of cards. */
static const char *
format_cards_foot (MusterSheet *sheet, const MusterArmyData *army, const char *remark)
{
  g_autofree char *source = muster_list_format_source (army->list);
  g_autoptr (GString) text = g_string_new (army->name);

  muster_text_join (text, " · ", source);
  muster_text_join (text, " · ",
                    muster_sheet_printf (sheet, _ ("version %s"), army->list->version));
  muster_text_join (text, " · ", remark);
  muster_text_join (
      text, " · ",
      muster_sheet_printf (sheet, _ ("Print at actual size: %d × %d mm"), CARD_WIDTH, CARD_HEIGHT));

  return muster_sheet_keep (sheet, text->str);
}

MusterSheet *
muster_sheet_new_cards (const MusterVerdict *verdict,
                        const GPtrArray *lines,
                        const MusterCardStyle *style,
                        MusterMakeCutout make)
{
  MusterSheet *sheet = muster_sheet_new ();
  MusterCutouts cards = { MUSTER_CUTOUT_CARD,   CARD_WIDTH,
                          CARD_HEIGHT,          style->boxes_title,
                          style->circles_title, .counts_down = style->counts_down };

  muster_sheet_add_heading (sheet, verdict->army, _ ("Unit cards"));
  cards.owner = sheet->title;
  add_cutouts (sheet, &verdict->roster, lines, cards, make);
  muster_phrases_add (sheet->foot,
                      (MusterPhrase){ format_cards_foot (sheet, verdict->army, style->remark) });

  return sheet;
}

MusterSheet *
muster_sheet_new_labels (const MusterVerdict *verdict,
                         const GPtrArray *lines,
                         const char *legend,
                         MusterMakeCutout make)
{
  MusterSheet *sheet = muster_sheet_new ();

  muster_sheet_add_heading (sheet, verdict->army, _ ("Base labels"));
  add_cutouts (sheet, &verdict->roster, lines,
               (MusterCutouts){ MUSTER_CUTOUT_STRIP, STRIP_WIDTH, STRIP_HEIGHT }, make);
  /* Translators: %s is a sentence on what the strips show. */
  muster_phrases_add (sheet->foot, (MusterPhrase){ muster_sheet_printf (
                                       sheet, _ ("Print at actual size: %d × %d mm. %s"),
                                       STRIP_WIDTH, STRIP_HEIGHT, legend) });
  muster_sheet_add_source (sheet, verdict->army->list);

  return sheet;
}
