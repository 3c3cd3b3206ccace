#include "core/muster-text.h"
#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

static MusterOfferRow *
add_row (MusterBoard *board, MusterSubject unit, const char *glyph, const char *text)
{
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, text);

  row->side = muster_side_of (unit);
  row->glyph = glyph;

  return row;
}

const char *
muster_impetus_word_roll (MusterBoard *board,
                          MusterSubject unit,
                          const char *words,
                          const char *kind)
{
  const MusterRuleValues *rules = board->state->rules;
  const char *id = muster_board_printf (
      board, "%s-%s", kind,
      muster_impetus_is_unit_mounted (board->state, unit) ? "mounted" : "foot");
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (rules), id);
  int value = muster_board_consult (board, id);
  gboolean is_known = value != MUSTER_UNKNOWN && rule->choices[value + 1].id != NULL;
  const char *text = muster_board_word_about (board, words, unit);

  return is_known ? muster_board_printf (board, "%s · %s", text, _ (rule->choices[value].name))
                  : text;
}

static const char *
word_toll (MusterBoard *board, const char *name, const int *fields)
{
  if (fields[SIDE_DAMAGE] == 0)
    return muster_board_printf (board, _ ("%s: no damage"), name);
  if (fields[SIDE_TEST_DIE] == 0)
    return muster_board_printf (board,
                                ngettext ("%s: %d damage, and no test",
                                          "%s: %d damage, and no test",
                                          (gulong) fields[SIDE_DAMAGE]),
                                name, fields[SIDE_DAMAGE]);
  if (fields[SIDE_TEST_LOSSES] == 0)
    return muster_board_printf (
        board,
        ngettext ("%s: %d damage, a %d against %d, passes",
                  "%s: %d damage, a %d against %d, passes", (gulong) fields[SIDE_DAMAGE]),
        name, fields[SIDE_DAMAGE], fields[SIDE_TEST_DIE], fields[SIDE_CRITICAL]);

  return muster_board_printf (board,
                              ngettext ("%s: %d damage, a %d against %d, loses %d",
                                        "%s: %d damage, a %d against %d, loses %d",
                                        (gulong) fields[SIDE_DAMAGE]),
                              name, fields[SIDE_DAMAGE], fields[SIDE_TEST_DIE],
                              fields[SIDE_CRITICAL], fields[SIDE_TEST_LOSSES]);
}

static void
add_toll (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  MusterSubject unit = muster_state_get_subject (board->state, side, SIDE_STRUCK);

  if (unit != MUSTER_NOBODY && muster_state_has_unit (board->state, unit))
    add_row (board, unit, "dice", word_toll (board, muster_board_word_unit (board, unit), fields));
}

static void
add_retreat (MusterBoard *board, MusterSubject loser)
{
  MusterOfferRow *row =
      add_row (board, loser, "break-off",
               muster_impetus_word_roll (board, loser, _ ("{name} retreats"), "retreat"));

  muster_board_consult (board, "melee-loser");
  muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Into Friends…"), "push unit=%s",
                      ID (loser));
}

static void
add_pursuit (MusterBoard *board, MusterSubject victor, MusterSubject loser)
{
  const MusterState *state = board->state;
  gboolean must = muster_impetus_must_pursue (state, victor);
  MusterUnits others = muster_state_list_opponents (state, victor);
  MusterOfferRow *row = add_row (
      board, victor, "breakthrough",
      muster_impetus_word_roll (
          board, victor, must ? _ ("{name} must pursue") : _ ("{name} may pursue"), "pursuit"));

  if (!muster_impetus_is_chariot (muster_impetus_get_unit_troops (state, victor)))
    muster_board_consult (board, "must-pursue");
  if (muster_state_is_standing (state, loser))
    muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Catches It"),
                        "melee unit=%s other=%s", ID (victor), ID (loser));
  else
    muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Into Another…"),
                        HAND_UNIT " unit=%s", ID (victor));

  /* The loser's supports stay in contact, unless the players part them. */
  if (others.len > 0)
    muster_board_offer (board, row->offers, MUSTER_OFFER_DO,
                        muster_board_printf (board, _ ("Clear of %s"),
                                             muster_board_get_label (board, others.at[0])),
                        "disengage unit=%s", ID (victor))
        ->detail = _ ("Otherwise it stays in melee with the loser’s support");
}

static void
add_routs (MusterBoard *board)
{
  const MusterState *state = board->state;
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];
      MusterOfferRow *row;

      if (state->fields[unit][UNIT_LOST_IN] != muster_state_get_now (state) ||
          state->fields[unit][UNIT_ROUT_SEEN])
        continue;

      muster_board_consult (board, "rout-exemption");
      if (!muster_impetus_rout_harms (state, unit, MUSTER_NOBODY))
        continue;

      row = add_row (board, unit, "rout",
                     muster_board_printf (board, _ ("%s routs. Is anyone behind it?"),
                                          muster_board_word_unit (board, unit)));
      muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Yes…"), "rout unit=%s",
                          ID (unit));
      muster_board_offer (board, row->offers, MUSTER_OFFER_DO, _ ("No"), "rout unit=%s", ID (unit));
    }
}

void
muster_impetus_add_aftermath (MusterBoard *board)
{
  MusterSubject victor = muster_state_get_subject (board->state, MUSTER_THE_BATTLE, BATTLE_VICTOR);
  MusterSubject loser = muster_state_get_subject (board->state, MUSTER_THE_BATTLE, BATTLE_LOSER);

  add_toll (board, MUSTER_SIDE_B);
  add_toll (board, MUSTER_SIDE_A);
  if (loser != MUSTER_NOBODY && muster_state_is_standing (board->state, loser))
    add_retreat (board, loser);
  add_routs (board);
  if (loser != MUSTER_NOBODY && victor != MUSTER_NOBODY &&
      muster_state_is_standing (board->state, victor))
    add_pursuit (board, victor, loser);
}

/* Lets the friends of @unit be tapped in and out of the hand, and returns those that are in. */
static MusterUnits
choose_friends (MusterBoard *board, MusterSubject unit, gboolean is_rout)
{
  const MusterState *state = board->state;
  const char *ids = muster_command_get (board->hand, "units");
  MusterUnits named = muster_param_to_units (ids != NULL ? (int) g_quark_from_string (ids) : 0);
  MusterUnits friends = muster_state_list_units (state, muster_side_of (unit));
  MusterUnits chosen = { 0 };

  for (guint i = 0; i < friends.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, friends.at[i]);
      MusterSubject front = muster_impetus_get_front (state, tile->unit);
      MusterUnits toggled = named;
      g_autofree char *toggled_ids = NULL;

      tile->is_due = !tile->is_lost && front != unit &&
                     (!is_rout || muster_impetus_rout_harms (state, unit, front));
      tile->is_spent = !tile->is_due;
      if (!tile->is_due)
        continue;

      tile->is_selected = muster_units_find (&named, front) >= 0;
      (tile->is_selected ? muster_units_remove : muster_units_add) (&toggled, front);
      toggled_ids = muster_units_to_ids (&toggled);
      tile->tap = muster_board_offer (
          board, NULL, MUSTER_OFFER_HOLD, tile->is_selected ? _ ("Put Down") : _ ("Choose"), "%s",
          muster_board_amend_hand (board, "units", toggled.len > 0 ? toggled_ids : NULL));
      if (tile->is_selected)
        muster_units_add (&chosen, front);
    }

  return chosen;
}

gboolean
muster_impetus_fill_friends (MusterBoard *board)
{
  MusterSubject routed = muster_board_get_held (board, "rout", "unit");
  gboolean is_rout = routed != MUSTER_NOBODY && routed < MUSTER_SIDE_A &&
                     !muster_state_is_standing (board->state, routed);
  MusterSubject unit = is_rout ? routed : muster_impetus_get_held (board, "push", "unit");
  g_autoptr (GString) labels = g_string_new (NULL);
  g_autofree char *ids = NULL;
  MusterOffer *outcome;
  MusterUnits chosen;

  if (unit == MUSTER_NOBODY)
    return FALSE;

  chosen = choose_friends (board, unit, is_rout);
  board->panel.title =
      muster_board_printf (board, is_rout ? _ ("The Rout of %s") : _ ("The Retreat of %s"),
                           muster_board_word_unit (board, unit));
  board->panel.caption =
      is_rout ? _ ("Tap the friends behind it. Those that were in the melee are spared.")
              : _ ("Tap the friends in its way that it cannot pass through.");
  muster_board_offer_to_put_down (
      board, muster_board_add_row (board, board->panel.rows, NULL)->offers, _ ("Cancel"));
  if (is_rout)
    muster_board_consult (board, "rout-exemption");
  if (chosen.len == 0)
    return TRUE;

  for (guint i = 0; i < chosen.len; i++)
    muster_text_join (labels, ", ", muster_board_get_label (board, chosen.at[i]));
  ids = muster_units_to_ids (&chosen);
  outcome = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                                muster_board_printf (board, "%s", labels->str),
                                "%s unit=%s units=%s", board->hand->name, ID (unit), ids);
  outcome->side = muster_side_of (unit);
  outcome->detail =
      is_rout ? _ ("Disordered, with a loss of 1") : _ ("Pushed back and disordered, with no loss");

  return TRUE;
}
