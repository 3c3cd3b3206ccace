#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-board.h"

#include <glib/gi18n.h>

const char *
muster_armati_word_distance (MusterBoard *board, const char *rule_id)
{
  return muster_board_take (
      board, muster_armati_format_distance (board->state, muster_board_consult (board, rule_id)));
}

/* Adds a phrase for the last key unit that a side stands to lose. */
static void
word_key_losses (MusterBoard *board, GString *text, MusterSubject side, int n_lost)
{
  const int *fields = board->state->fields[side];
  int total = fields[SIDE_KEY_LOST] + n_lost;

  if (n_lost > 0)
    muster_text_join (text, _ ("; "),
                      muster_armati_breaks_army (board->state, side, total)
                          ? _ ("the army breaks")
                          /* Translators: %s is the break point. */
                          : muster_board_printf (
                                board, _ ("key unit %d of %s"), total,
                                muster_board_word_figure (board, fields[SIDE_BREAK_POINT], FALSE)));
}

static const char *
word_harm (MusterBoard *board, const char *name, int hits, gboolean breaks)
{
  if (breaks)
    return muster_board_printf (board, _ ("%s breaks"), name);
  if (hits == 1)
    return muster_board_printf (board, _ ("%s hit"), name);

  return muster_board_printf (board, ngettext ("%s takes %d hit", "%s takes %d hits", hits), name,
                              hits);
}

void
muster_armati_word_toll (MusterBoard *board,
                         MusterOffer *offer,
                         const MusterUnits *units,
                         const int *hits)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) brief = g_string_new (NULL);
  int key_lost[MUSTER_N_SIDES] = { 0 };
  gboolean risks_general = FALSE;

  for (guint i = 0; i < units->len; i++)
    {
      MusterSubject unit = units->at[i];
      const int *fields = board->state->fields[unit];
      const char *label = muster_board_word_among (board, unit, units);
      gboolean breaks = hits[i] < 0 || fields[MUSTER_UNIT_HITS] + hits[i] >= fields[UNIT_BP];

      if (hits[i] == 0 || fields[MUSTER_UNIT_BROKEN])
        continue;

      /* Translators: between the things that will follow from an outcome. */
      muster_text_join (brief, _ ("; "), word_harm (board, label, hits[i], breaks));
      muster_text_join (text, _ ("; "),
                        word_harm (board,
                                   units->len > 2 ? label : muster_board_word_unit (board, unit),
                                   hits[i], breaks));
      key_lost[muster_side_index (unit)] += breaks && fields[UNIT_KEY];
      risks_general |= muster_armati_has_general (board->state, unit);
    }

  offer->brief = brief->len > 0 ? muster_board_printf (board, "%s", brief->str) : _ ("No hits");
  word_key_losses (board, text, MUSTER_SIDE_A, key_lost[0]);
  word_key_losses (board, text, MUSTER_SIDE_B, key_lost[1]);
  if (risks_general)
    muster_text_join (text, _ ("; "), _ ("general at risk"));
  offer->detail = text->len > 0 ? muster_board_printf (board, "%s", text->str) : offer->brief;
}
