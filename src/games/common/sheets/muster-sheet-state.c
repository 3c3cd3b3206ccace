#include "games/common/sheets/muster-sheet-state.h"

#include "core/battle/muster-battle.h"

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
muster_sheet_new_state (MusterSheet *sheet,
                        const MusterVerdict *army,
                        const MusterVerdict *opponent)
{
  g_auto (MusterBattleHeader) header = { .armies = { muster_army_data_ref (army->army) } };
  g_autoptr (MusterBattle) battle = NULL;
  g_autoptr (GError) error = NULL;

  if (opponent != NULL)
    header.armies[1] = muster_army_data_ref (opponent->army);
  if (!muster_battle_header_begin (&header, army->rules, NULL, &error))
    {
      add_alert (sheet, error);
      return NULL;
    }

  battle = muster_battle_new (&header);
  return muster_battle_replay (battle, G_MAXUINT, NULL, NULL);
}
