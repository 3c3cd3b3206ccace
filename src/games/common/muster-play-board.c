#include "games/common/muster-play-board.h"

#include <glib/gi18n.h>

#define MAX_SHORT_NAME 14

const char *
muster_board_get_label (const MusterBoard *board, MusterSubject unit)
{
  return muster_state_get_text (board->state, unit, MUSTER_UNIT_LABEL);
}

const char *
muster_board_word_unit (MusterBoard *board, MusterSubject unit)
{
  const char *name = muster_state_get_text (board->state, unit, MUSTER_UNIT_NAME);
  g_autofree char *start = g_strstrip (g_strndup (name, strcspn (name, "/,(")));
  char *space;

  if (muster_state_has_namesake (board->state, unit))
    return muster_board_printf (board, "%s %s",
                                muster_state_get_name (board->state, muster_side_of (unit)),
                                muster_board_get_label (board, unit));

  while (g_utf8_strlen (start, -1) > MAX_SHORT_NAME && (space = strrchr (start, ' ')) != NULL)
    *space = '\0';

  return muster_board_printf (board, "%s%s%s", start, *start != '\0' ? " " : "",
                              muster_board_get_label (board, unit));
}

const char *
muster_board_word_among (MusterBoard *board, MusterSubject unit, const MusterUnits *units)
{
  for (guint i = 0; i < units->len; i++)
    if (units->at[i] != unit && g_str_equal (muster_board_get_label (board, units->at[i]),
                                             muster_board_get_label (board, unit)))
      return muster_board_word_unit (board, unit);

  return muster_board_get_label (board, unit);
}

MusterOffer *
muster_offer_toggle (MusterOffer *offer, gboolean is_active)
{
  offer->flags |= MUSTER_OFFER_TOGGLE | (is_active ? MUSTER_OFFER_ACTIVE : 0);

  return offer;
}

void
muster_board_add_dismissal (MusterBoard *board, GPtrArray *offers)
{
  MusterOffer *offer =
      muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Put Down"), "%s", "");

  offer->glyph = "close";
  offer->flags = MUSTER_OFFER_ICONIC;
}

MusterOfferRow *
muster_board_add_notice (MusterBoard *board,
                         MusterSubject subject,
                         const char *glyph,
                         const char *text)
{
  MusterOfferRow *notice = muster_board_add_row (board, board->notices, text);

  notice->side = subject != MUSTER_NOBODY ? muster_side_of (subject) : MUSTER_NOBODY;
  notice->glyph = glyph;

  return notice;
}

void
muster_board_fill_result (MusterBoard *board,
                          const char *glyph,
                          const char *(*word_score) (MusterBoard *board, MusterSubject side))
{
  const int *battle = board->state->fields[MUSTER_THE_BATTLE];

  board->panel.title = muster_board_take (board, muster_state_dup_status (board->state));
  board->panel.caption = muster_board_printf (board, _ ("In turn %d"), battle[MUSTER_BATTLE_TURN]);
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterOfferRow *row =
          muster_board_add_row (board, board->panel.rows, word_score (board, side));

      row->side = side;
      row->glyph = glyph;
    }

  if (battle[MUSTER_BATTLE_ENDING] != MUSTER_ENDING_NONE)
    muster_board_offer (board, muster_board_add_row (board, board->panel.rows, NULL)->offers,
                        MUSTER_OFFER_DO, _ ("Reopen the Battle"), "reopen");
}

const char *
muster_board_word_chance (MusterBoard *board, double chance)
{
  double percent = 100 * chance;

  return percent > 0 && percent < 1 ? _ ("< 1%")
                                    : muster_board_printf (board, _ ("%.0f%%"), percent);
}

const char *
muster_board_word_about (MusterBoard *board, const char *words, MusterSubject unit)
{
  GString *text = g_string_new (words);

  g_string_replace (text, "{name}", muster_board_word_unit (board, unit), 1);

  return muster_board_take (board, g_string_free (text, FALSE));
}

void
muster_board_let_choose (MusterBoard *board, MusterTile *tile, gboolean is_chosen)
{
  tile->is_selected = is_chosen;
  if (is_chosen)
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Put Down"), "%s", "");
  else if (!tile->is_lost)
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"),
                                    HAND_UNIT " unit=%s", ID (tile->unit));
}
