#include "games/armati/muster-armati-sheet-state.h"

#include "core/battle/muster-battle.h"
#include "games/armati/battle/muster-armati-units.h"

#include <glib/gi18n.h>

static void
add_alert (MusterSheet *sheet, const GError *error)
{
  MusterNotes alert = { { _ ("This army’s units are left out"), .glyph = "warning" },
                        muster_sheet_new_array (sheet, sizeof (MusterPhrase)) };
  MusterPhrase reason = { muster_sheet_keep (sheet, error->message) };

  g_array_append_val (alert.items, reason);
  muster_sheet_add_block (sheet, (MusterBlock){ MUSTER_BLOCK_ALERT, .notes = alert });
}

MusterState *
muster_armati_sheet_new_state (MusterSheet *sheet, const MusterVerdict *army)
{
  g_auto (MusterBattleHeader) header = { .armies = { muster_army_data_ref (army->army) } };
  g_autoptr (MusterBattle) battle = NULL;
  g_autoptr (GError) error = NULL;

  if (!muster_battle_header_begin (&header, army->rules, NULL, &error))
    {
      add_alert (sheet, error);
      return NULL;
    }

  battle = muster_battle_new (&header);
  return muster_battle_replay (battle, G_MAXUINT, NULL, NULL);
}

const char *
muster_armati_sheet_name_unit (MusterSheet *sheet, const MusterState *state, MusterSubject unit)
{
  const MusterProfile *row = muster_armati_get_row (state, unit);
  const char *name = muster_sheet_keep (sheet, row->name);

  return name != NULL ? name : muster_sheet_keep (sheet, _ (row->type->name));
}

guint
muster_armati_sheet_get_slot (const MusterState *state, MusterSubject unit)
{
  return (guint) state->fields[unit][UNIT_SLOT] - 1;
}
