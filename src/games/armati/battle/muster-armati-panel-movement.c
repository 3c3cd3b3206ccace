#include "games/armati/battle/muster-armati-board.h"

#include <glib/gi18n.h>

static gboolean
is_due (const MusterState *state, MusterSubject unit)
{
  const int *fields = state->fields[unit];

  if (muster_state_get_phase (state) == PHASE_SUPPORT)
    return fields[UNIT_SUPPORTING];

  return muster_state_get_phase (state) == PHASE_BREAKTHROUGH && !fields[UNIT_BROKE_THROUGH] &&
         muster_armati_may_break_through (state, unit);
}

/* While a unit is chosen, a tap on an enemy charges it. */
static guint
mark_tiles (MusterBoard *board, MusterSubject chosen)
{
  const MusterState *state = board->state;
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);
  guint n_due = 0;

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      tile->is_due = !tile->is_lost && is_due (state, tile->unit);
      tile->is_spent = state->fields[tile->unit][UNIT_EVADED];
      n_due += tile->is_due;
      if (chosen != MUSTER_NOBODY && !tile->is_lost &&
          muster_side_of (tile->unit) != muster_side_of (chosen))
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Charge It"),
                                        HAND_UNIT " unit=%s vs=%s", ID (chosen), ID (tile->unit));
    }

  return n_due;
}

static void
fill_charge (MusterBoard *board, MusterSubject unit, MusterSubject enemy)
{
  MusterTile *tile = muster_board_find_tile (board, enemy);

  tile->is_selected = TRUE;
  tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"),
                                  HAND_UNIT " unit=%s", ID (enemy));
  muster_armati_add_fighter (board, MAX (unit, enemy));
  muster_armati_add_fighter (board, MIN (unit, enemy));
  board->panel.caption =
      muster_board_printf (board, _ ("%s charges"), muster_state_get_name (board->state, unit));
  muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, _ ("Into Its Front"),
                      "contact unit=%s vs=%s", ID (unit), ID (enemy))
      ->side = muster_side_of (unit);
  muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, _ ("Into Its Flank"),
                      "contact unit=%s vs=%s face=flank", ID (unit), ID (enemy))
      ->side = muster_side_of (unit);
  muster_board_add_dismissal (board, board->panel.tools);
}

static void
fill_unit (MusterBoard *board, MusterSubject unit)
{
  MusterFighter *fighter = muster_armati_add_fighter (board, unit);
  gboolean breaks_through = muster_state_get_phase (board->state) == PHASE_BREAKTHROUGH;

  if (board->state->fields[unit][UNIT_EVADED])
    {
      muster_armati_add_more_menu (board, fighter);
      muster_board_add_row (
          board, board->panel.rows,
          _ ("It has evaded, and may not move, charge or support-charge again this turn."))
          ->glyph = "evaded";
      return;
    }

  /* Translators: a verb, before a distance. */
  fighter->dice = C_ ("before a distance", "Moves");
  fighter->total = muster_armati_word_distance (
      board, breaks_through ? "breakthrough" : muster_armati_get_move_rule (board->state, unit));
  muster_armati_add_phase_offers (board, unit, fighter->offers);
  muster_armati_add_more_menu (board, fighter);
  muster_armati_add_list_notes (board, unit, "move|charge|break off");
  if (board->panel.rows->len == 0 && muster_armati_must_charge (board->state, unit))
    muster_board_add_row (board, board->panel.rows, _ ("Its list makes the charge obligatory."))
        ->glyph = "impetus";
  if (muster_state_list_units (board->state, muster_enemy_of (unit)).len > 0)
    muster_board_add_row (board, board->panel.rows,
                          _ ("If it charges, tap the enemy, now or when the melee comes."))
        ->glyph = "engaged";
  if (muster_armati_has_general (board->state, unit))
    muster_board_add_row (board, board->panel.rows, _ ("The general goes wherever this unit does."))
        ->glyph = "general";
}

static void
word_phase (MusterBoard *board, guint n_due)
{
  int phase = muster_state_get_phase (board->state);
  MusterSubject mover = muster_armati_get_mover (board->state);
  MusterPanel *panel = &board->panel;

  if (n_due > 0)
    muster_armati_add_due_units (board);

  if (phase == PHASE_SUPPORT)
    {
      panel->title = _ ("Support Charges");
      panel->caption = n_due > 0
                           ? muster_board_printf (board,
                                                  ngettext ("%u unit has declared one.",
                                                            "%u units have declared one.", n_due),
                                                  n_due)
                           : _ ("None has been declared.");
    }
  else if (phase == PHASE_BREAKTHROUGH)
    {
      panel->title = _ ("Breakthrough");
      panel->caption =
          n_due > 0 ? muster_board_printf (
                          board,
                          /* Translators: %s is a distance. */
                          ngettext ("%u unit broke its opponent, and may go on %s.",
                                    "%u units broke their opponents, and may go on %s.", n_due),
                          n_due, muster_armati_word_distance (board, "breakthrough"))
                    : _ ("No unit is waiting to break through.");
    }
  else
    {
      panel->title = mover != MUSTER_NOBODY
                         ? muster_board_printf (board, _ ("Moving: %s"),
                                                muster_state_get_name (board->state, mover))
                     : phase == PHASE_MOVE_A ? _ ("The First Move")
                                             : _ ("The Second Move");
      panel->caption = _ ("Ordinary moves need no entry. Choose a unit for the general, a split, a "
                          "complex manoeuvre, a break-off or a support charge.");
    }
}

void
muster_armati_fill_movement (MusterBoard *board)
{
  MusterSubject chosen = muster_armati_choose_one_unit (board);
  MusterSubject enemy = muster_board_get_held_standing (board, HAND_UNIT, "vs");
  guint n_due = mark_tiles (board, chosen);

  if (chosen == MUSTER_NOBODY)
    word_phase (board, n_due);
  else if (enemy != MUSTER_NOBODY)
    fill_charge (board, chosen, enemy);
  else
    fill_unit (board, chosen);
}
