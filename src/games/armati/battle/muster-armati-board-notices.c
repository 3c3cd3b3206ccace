#include "games/armati/battle/muster-armati-board.h"

#include <glib/gi18n.h>

static void
add_split_notices (MusterBoard *board, MusterSubject side)
{
  MusterUnits splits = muster_armati_list_splits (board->state, side);

  for (guint i = 0; i < splits.len; i++)
    {
      MusterOfferRow *notice = muster_board_add_notice (
          board, side, "split",
          muster_board_printf (board, _ ("A split at %s will cost %d initiative"),
                               muster_state_get_name (board->state, splits.at[i]),
                               muster_board_consult (board, "split-cost")));

      muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, _ ("No Split"),
                          "close-gap unit=%s", ID (splits.at[i]));
    }
}

static void
add_general_notice (MusterBoard *board, MusterSubject side)
{
  const char *name = muster_state_get_name (board->state, side);
  MusterOfferRow *notice;
  int score;

  if (board->state->fields[side][SIDE_GENERAL_LOST])
    muster_board_consult (board, "general-loss-cost");
  if (board->state->fields[side][SIDE_GENERAL_LOST] ||
      board->state->fields[side][SIDE_GENERAL_RISKS] == 0)
    return;

  score = muster_board_consult (board, "general-risk-score");
  notice = muster_board_add_notice (
      board, side, "general",
      score == MUSTER_UNKNOWN
          ? muster_board_printf (board, _ ("%s: the general is at risk"), name)
          : muster_board_printf (board, _ ("%s: the general is at risk, on %d"), name, score));
  /* Translators: the general is safe, or is lost. */
  muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, _ ("Safe"),
                      "general-risk side=%s lost=no", ID (side));
  muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, _ ("Lost"),
                      "general-risk side=%s lost=yes", ID (side));
}

/* A reminder, through this phase and the next, which needs no answer. */
static void
add_rout_notices (MusterBoard *board, MusterSubject side)
{
  const MusterState *state = board->state;
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];
      const int *fields = state->fields[unit];
      const char *name;
      const char *reach;
      MusterOfferRow *notice;
      int score;

      if (!fields[MUSTER_UNIT_BROKEN] || fields[UNIT_LOST_IN] < muster_state_get_now (state) - 1 ||
          fields[UNIT_ROUT_SEEN] || !muster_armati_causes_rout (state, unit))
        continue;

      name = muster_board_word_unit (board, unit);
      reach = muster_armati_word_distance (board, "rout-distance");
      score = muster_board_get_held (board, "rout-test", "from") == unit
                  ? muster_board_consult (board, "rout-score")
                  : muster_rule_values_lookup (state->rules, "rout-score");
      notice = muster_board_add_notice (
          board, side, "rout",
          score == MUSTER_UNKNOWN
              ? muster_board_printf (board, _ ("Friends within %s in the path of %s test"), reach,
                                     name)
              : muster_board_printf (board,
                                     _ ("Friends within %s in the path of %s test, needing %d"),
                                     reach, name, score));
      muster_board_offer (board, notice->offers, MUSTER_OFFER_HOLD, _ ("Test"), "rout-test from=%s",
                          ID (unit));
      muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, C_ ("units", "None"),
                          "rout-done unit=%s", ID (unit));
    }
}

/* A figure that was left blank is asked for once it matters. */
static void
add_figure_notice (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  const char *name = muster_state_get_name (board->state, side);
  const char *text = NULL;

  if (fields[SIDE_BREAK_POINT] == MUSTER_UNKNOWN && fields[SIDE_KEY_LOST] > 0)
    text = muster_board_printf (board, _ ("%s: the break point is not known"), name);
  else if (fields[SIDE_INITIATIVE] == MUSTER_UNKNOWN &&
           muster_state_get_phase (board->state) == PHASE_MOVE_OPTION)
    text = muster_board_printf (board, _ ("%s: the initiative is not known"), name);

  if (text != NULL)
    muster_board_ask_for_figure (board, side, text);
}

void
muster_armati_fill_notices (MusterBoard *board)
{
  const MusterState *state = board->state;

  if (muster_armati_is_last_volley (state))
    {
      g_autofree char *status = muster_state_dup_status (state);

      muster_board_add_notice (
          board, MUSTER_NOBODY, "trophy",
          muster_board_printf (
              board, _ ("%s. Fire is simultaneous, so the other shots still count."), status));
    }
  if (muster_state_is_over (state))
    return;

  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      add_figure_notice (board, side);
      add_split_notices (board, side);
      add_general_notice (board, side);
      if (!muster_state_is_scoreboard (state))
        add_rout_notices (board, side);
    }
}
