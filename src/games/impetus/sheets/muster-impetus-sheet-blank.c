/* A list as it is printed, with boxes in which to plan an army. */

#include "games/impetus/sheets/muster-impetus-sheet-table.h"

#include "core/muster-swap.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

static MusterTableRow
make_row (MusterSheet *sheet, const MusterRoster *roster, const MusterSlot *slot)
{
  MusterTableRow row = muster_impetus_sheet_make_row (sheet, roster, slot->index);

  row.cells[COUNT].text = row.cells[COUNT].strong = NULL;
  row.cells[LAST] = muster_phrase_blank ();
  if (muster_slot_is_variant (slot))
    /* Translators: a variant, which takes the place of units of the row above it. */
    row.cells[NAME].text = muster_sheet_printf (sheet, _ ("or %s"), row.cells[NAME].text);
  else if (slot->profile.count > 0)
    row.cells[COUNT] =
        muster_phrase_strong (muster_sheet_printf (sheet, "%d", slot->profile.count));

  return row;
}

static void
add_table (MusterSheet *sheet, const MusterRoster *roster)
{
  const MusterList *list = roster->list;
  MusterSection sections[] = {
    muster_sheet_new_section (sheet, _ ("Troops"), sizeof (MusterTableRow)),
    muster_sheet_new_section (sheet, _ ("By option"), sizeof (MusterTableRow)),
  };

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      MusterTableRow row;

      if (!muster_slot_is_unit (slot))
        continue;

      row = make_row (sheet, roster, slot);
      g_array_append_val (
          sections[muster_list_get_slot (list, slot->row)->profile.count == 0].items, row);
    }

  muster_impetus_sheet_add_table (sheet, (MusterTableColumn){ _ ("Taken"), MUSTER_COLUMN_CENTRED },
                                  sections, G_N_ELEMENTS (sections));
}

static void
add_option (
    MusterSheet *sheet, const MusterList *list, const MusterSlot *option, int value, GArray *facts)
{
  g_autofree char *out = muster_swap_dup_units (list, option, value, MUSTER_SWAP_OUT);
  g_autofree char *in = muster_swap_dup_units (list, option, value, MUSTER_SWAP_IN);
  g_autoptr (GString) text = g_string_new (muster_slot_get_name (option));
  MusterFact fact = { .value = muster_phrase_blank () };

  muster_text_join (text, ": ",
                    option->kind == MUSTER_SLOT_CHOICE ? option->choices[value].name : NULL);
  fact.label.strong = muster_sheet_keep (sheet, text->str);
  /* Translators: %s lists the units that an option takes away. */
  muster_text_join (text, " · ",
                    *out != '\0' ? muster_sheet_printf (sheet, _ ("out: %s"), out) : NULL);
  /* Translators: %s lists the units that an option brings. */
  muster_text_join (text, " · ",
                    *in != '\0' ? muster_sheet_printf (sheet, _ ("in: %s"), in) : NULL);
  fact.label.text = muster_sheet_keep (sheet, text->str);
  g_array_append_val (facts, fact);
}

static void
add_summary (MusterSheet *sheet, const MusterList *list)
{
  MusterSection options = muster_sheet_new_section (sheet, _ ("Options"), sizeof (MusterFact));
  MusterSection totals = muster_sheet_new_section (sheet, _ ("Totals"), sizeof (MusterFact));

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (!muster_sheet_is_option (slot))
        continue;
      if (slot->kind == MUSTER_SLOT_SWITCH)
        add_option (sheet, list, slot, 1, options.items);
      for (int j = 0; slot->kind == MUSTER_SLOT_CHOICE && slot->choices[j].id != NULL; j++)
        add_option (sheet, list, slot, j, options.items);
    }

  muster_facts_append (totals.items, _ ("The general’s unit"), muster_phrase_blank ());
  muster_facts_append (totals.items, _ ("VDT: the sum of every unit’s VD"), muster_phrase_blank ());
  muster_facts_append (totals.items,
                       muster_impetus_is_first_edition (list)
                           ? _ ("Breaks at: half of that, rounded up")
                           : _ ("Breaks at"),
                       muster_phrase_blank ());
  muster_sheet_add_facts (sheet, (MusterSection[]){ options, totals }, 2);
}

static void
add_notes (MusterSheet *sheet, const MusterRoster *roster)
{
  MusterNotes notes = muster_impetus_sheet_collect_notes (sheet, roster, muster_sheet_format_names);

  muster_sheet_add_doubts (sheet, roster->list, &notes);
  muster_sheet_explain_variants (roster->list, &notes);
  muster_sheet_add_notes (sheet, notes);
}

MusterSheet *
muster_impetus_build_blank_sheet (const MusterSheetOrder *order)
{
  MusterList *list = order->army->army->list;
  const MusterRuleValues *rules = order->army->rules;
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank (list, muster_rule_values_get_book (rules));
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, rules);
  g_auto (MusterRoster) printed = { 0 };
  MusterSheet *sheet = muster_sheet_new ();

  /* Every row is shown, as the list prints it: its effects are among its notes. */
  muster_roster_init (&printed, list, army->purchases, rules);
  for (guint i = 0; i < list->slots->len; i++)
    printed.lines[i] = (MusterLine){ muster_list_get_slot (list, i)->profile, .count = 1 };

  muster_sheet_add_heading (sheet, army, _ ("Blank list"));
  muster_impetus_sheet_add_badges (sheet, &verdict->roster);
  muster_sheet_add_blank_fields (sheet);
  add_table (sheet, &printed);
  add_summary (sheet, list);
  add_notes (sheet, &printed);
  muster_sheet_add_source (sheet, list);

  return sheet;
}
