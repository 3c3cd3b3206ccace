#include "games/armati/battle/muster-armati-board.h"

/* Enough of a word to know it by, whatever its ending. */
#define STEM_LENGTH 5

static gboolean
has_stem (GStrv words, const char *stem)
{
  for (guint i = 0; words[i] != NULL; i++)
    if (strncmp (words[i], stem, STEM_LENGTH) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
speaks_of (const char *note, const MusterState *state, MusterSubject unit)
{
  const MusterType *type = muster_state_get_type (state, unit);
  g_autofree char *names = g_strjoin (" ", type->id, type->name,
                                      muster_state_get_text (state, unit, MUSTER_UNIT_NAME), NULL);
  g_auto (GStrv) stems = g_str_tokenize_and_fold (names, NULL, NULL);
  g_auto (GStrv) words = g_str_tokenize_and_fold (note, NULL, NULL);

  for (guint i = 0; stems[i] != NULL; i++)
    if ((i == 0 || strlen (stems[i]) >= STEM_LENGTH) && has_stem (words, stems[i]))
      return TRUE;

  return FALSE;
}

void
muster_armati_add_list_notes (MusterBoard *board, MusterSubject unit, const char *topics)
{
  const MusterVerdict *army = board->state->armies[muster_side_index (unit)];
  const GPtrArray *notes = army != NULL ? army->roster.list->notes : NULL;

  for (guint i = 0; notes != NULL && i < notes->len; i++)
    if (g_regex_match_simple (topics, notes->pdata[i], G_REGEX_CASELESS, 0) &&
        speaks_of (notes->pdata[i], board->state, unit))
      muster_board_add_row (board, board->panel.rows, notes->pdata[i])->glyph = "by-hand";
}
