/* The top of a sheet. */

#include "games/common/sheets/muster-sheet-parts.h"

#include "core/muster-event.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "

void
muster_sheet_set_kicker (MusterSheet *sheet, const MusterList *list, const char *kind)
{
  sheet->heading.kicker =
      muster_sheet_printf (sheet, "%s" SEPARATOR "%s", _ (list->edition->name), kind);
}

void
muster_sheet_add_heading (MusterSheet *sheet, const MusterArmyData *army, const char *kind)
{
  const MusterList *list = army->list;
  MusterSheetHeading *heading = &sheet->heading;
  const char *name =
      g_str_equal (army->name, list->name) ? NULL : muster_sheet_keep (sheet, army->name);
  g_autofree char *years = muster_list_format_years (list);
  g_autoptr (GString) subtitle = g_string_new (name);
  g_autoptr (GString) title = g_string_new (name);

  muster_text_join (subtitle, SEPARATOR, years);
  muster_text_join (subtitle, SEPARATOR, list->periods->len > 0 ? list->periods->pdata[0] : NULL);
  muster_text_join (title, " – ", list->name);

  sheet->title = muster_sheet_keep (sheet, title->str);
  muster_sheet_set_kicker (sheet, list, kind);
  heading->title = muster_sheet_keep (sheet, list->name);
  heading->subtitle = (MusterPhrase){ muster_sheet_keep (sheet, subtitle->str), name };
}

void
muster_sheet_add_player (MusterSheet *sheet, const MusterArmyData *army)
{
  GArray *fields = muster_sheet_new_array (sheet, sizeof (MusterFact));
  const char *submitted = muster_sheet_take (sheet, muster_army_data_format_submitted (army));

  muster_facts_append (fields, _ ("Player"),
                       (MusterPhrase){ muster_sheet_keep (sheet, army->player) });
  muster_facts_append (fields, _ ("Club or team"),
                       (MusterPhrase){ muster_sheet_keep (sheet, army->club) });
  muster_facts_append (
      fields, _ ("Event"),
      (MusterPhrase){ army->event != NULL ? muster_sheet_keep (sheet, army->event->name) : NULL });
  if (submitted != NULL)
    muster_facts_append (fields, _ ("Submitted"), muster_phrase_strong (submitted));

  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_FIELDS, .fields = fields });
}

void
muster_sheet_add_blank_fields (MusterSheet *sheet)
{
  GArray *fields = muster_sheet_new_array (sheet, sizeof (MusterFact));

  muster_facts_append (fields, _ ("Army"), (MusterPhrase){ NULL });
  muster_facts_append (fields, _ ("Player"), (MusterPhrase){ NULL });
  muster_facts_append (fields, _ ("Event"), (MusterPhrase){ NULL });
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_FIELDS, .fields = fields });
}
