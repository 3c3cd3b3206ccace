#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

MusterOffer *
muster_impetus_offer_disorder (MusterBoard *board, GPtrArray *offers, MusterSubject unit)
{
  gboolean is_on = board->state->fields[unit][UNIT_DISORDERED];
  MusterOffer *offer =
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Disordered"),
                          "disorder unit=%s on=%s", ID (unit), is_on ? "no" : "yes");

  offer->glyph = "disordered";

  return muster_impetus_keep_hand (board, muster_offer_toggle (offer, is_on));
}

void
muster_impetus_offer_wall (MusterBoard *board, GPtrArray *offers, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  MusterOffer *offer;

  if (!fields[UNIT_IN_WALL] && (!fields[UNIT_MAY_WALL] || fields[UNIT_WORN] ||
                                fields[UNIT_DISORDERED] || fields[UNIT_MOTION] >= MOTION_MOVE))
    return;

  offer = muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Shieldwall"),
                              "shieldwall unit=%s on=%s", ID (unit),
                              fields[UNIT_IN_WALL] ? "no" : "yes");
  offer->glyph = "shield-wall";
  muster_impetus_keep_hand (board, muster_offer_toggle (offer, fields[UNIT_IN_WALL]));
}

void
muster_impetus_offer_posts (MusterBoard *board, GPtrArray *offers, MusterSubject unit)
{
  const MusterState *state = board->state;
  MusterUnits friends = muster_impetus_list_ranks (state, muster_side_of (unit));
  gboolean is_stranger = muster_state_is_stranger (state, unit);

  if (muster_state_get_phase (state) != PHASE_SET_UP && !is_stranger)
    return;

  if ((state->fields[unit][UNIT_LEADS] || is_stranger) && !muster_impetus_has_general (state, unit))
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("The General Joins"), "general unit=%s",
                        ID (unit))
        ->glyph = "general";
  if (muster_impetus_get_rear (state, muster_impetus_get_front (state, unit)) != MUSTER_NOBODY)
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Part the Block"), "unblock unit=%s",
                        ID (unit))
        ->glyph = "split";
  for (guint i = 0; i < friends.len; i++)
    if (muster_impetus_can_pair (state, unit, friends.at[i]))
      muster_board_offer (board, offers, MUSTER_OFFER_DO,
                          muster_board_printf (board, _ ("%s Behind It"),
                                               muster_board_get_label (board, friends.at[i])),
                          "block unit=%s rear=%s", ID (unit), ID (friends.at[i]))
          ->glyph = "depth";
}

void
muster_impetus_offer_missiles (MusterBoard *board, GPtrArray *offers, MusterSubject unit)
{
  MusterImpetusArms arms = muster_impetus_get_arms (board->state, unit);

  for (const MusterTerm *row = muster_impetus_get_firing_table (board->state)->rows;
       row->id != NULL; row++)
    if (!arms.lacks_class || g_str_has_prefix (row->id, arms.missile))
      muster_impetus_keep_hand (board,
                                muster_board_offer (board, offers, MUSTER_OFFER_DO, _ (row->name),
                                                    "arm unit=%s row=%s", ID (unit), row->id));
}

static void
add_rule_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const MusterState *state = board->state;
  MusterSubject front = muster_impetus_get_front (state, unit);

  muster_impetus_offer_wall (board, offers, front);
  muster_impetus_offer_posts (board, offers, unit);
  if (muster_state_is_scoreboard (state))
    return;

  if (muster_impetus_is_engaged (state, front))
    {
      muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Choose Without Fighting"),
                          HAND_UNIT " unit=%s", ID (front));
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Out of Melee"), "disengage unit=%s",
                          ID (front));
    }
  muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Cohesion Test"), "test unit=%s",
                      ID (front));
  muster_impetus_keep_hand (board,
                            muster_board_offer (board, offers, MUSTER_OFFER_DO,
                                                _ ("Missile Weapon…"), "arm unit=%s", ID (unit)));
}

void
muster_impetus_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const MusterState *state = board->state;
  gboolean plays = muster_state_is_standing (state, unit) && !muster_state_is_over (state);

  if (plays)
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Take a Loss"), "hit unit=%s",
                        ID (unit));
  if (state->fields[unit][UNIT_ROUTED] || state->fields[unit][MUSTER_UNIT_HITS] > 0)
    muster_board_offer (board, offers, MUSTER_OFFER_DO,
                        state->fields[unit][UNIT_ROUTED] ? _ ("Put Back on the Table")
                                                         : _ ("Take a Loss Off"),
                        "heal unit=%s", ID (unit));
  if (plays)
    {
      muster_impetus_offer_disorder (board, offers, unit);
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Rout Outright"), "break unit=%s",
                          ID (unit));
    }
  if (plays && !muster_impetus_is_tracker (state))
    add_rule_offers (board, unit, offers);
  muster_board_offer_by_hand (board, offers, unit);
}
