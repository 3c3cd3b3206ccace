#include "battle/medieval-support.h"

void
medieval_begin (MusterBattleHeader *header, const char *scenario)
{
  g_autoptr (GError) error = NULL;

  header->armies[0] = test_new_army (scenario, "'side': 'a'");
  header->armies[1] = test_new_army (scenario, "'side': 'b'");
  muster_battle_header_begin (header, NULL, NULL, &error);
  g_assert_no_error (error);
}

MusterBattle *
medieval_new_battle (const char *scenario)
{
  g_auto (MusterBattleHeader) header = { 0 };

  medieval_begin (&header, scenario);

  return muster_battle_new (&header);
}
