#include "core/muster-event-words.h"
#include "games/armati/battle/muster-armati-board.h"
#include "games/armati/battle/muster-armati-line.h"

#include <glib/gi18n.h>

static MusterOfferRow *
add_row (MusterBoard *board, const char *glyph, const char *text)
{
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, text);

  row->glyph = glyph;

  return row;
}

static void
add_faults (MusterBoard *board, const Line *line)
{
  g_autoptr (GArray) faults = muster_armati_line_list_faults (line, board->state);
  const GPtrArray *groups = board->sides[muster_side_index (line->side)].groups;

  for (guint i = 0; i < faults->len; i++)
    {
      const LineFault *fault = &g_array_index (faults, LineFault, i);
      MusterTileGroup *group = groups->pdata[fault->division];

      if (fault->rule == NULL)
        muster_board_consult (board, "mixed-divisions");
      group->has_fault = TRUE;
      add_row (board, "warning",
               /* Translators: a division, and what is wrong with it. */
               muster_board_printf (board, _ ("%s: %s"), group->title,
                                    fault->rule != NULL
                                        ? fault->rule->text
                                        : _ ("heavy and light units may not share a division")))
          ->is_fault = TRUE;
    }
}

static void
add_control (MusterBoard *board, const Line *line)
{
  const int *fields = board->state->fields[line->side];
  Divisions divisions;
  int excess;

  muster_armati_line_list_divisions (line, board->state, &divisions);
  excess = MAX (divisions.n_heavy - fields[SIDE_HEAVY], 0) +
           MAX (divisions.n_light - fields[SIDE_LIGHT], 0);
  board->panel.caption = muster_board_printf (
      board, _ ("Heavy divisions: %d of %d · Light divisions: %d of %d"), divisions.n_heavy,
      fields[SIDE_HEAVY], divisions.n_light, fields[SIDE_LIGHT]);
  if (excess > 0)
    add_row (
        board, "uncontrolled",
        muster_board_printf (
            board,
            ngettext (
                "%d division is beyond the control ratings: it can shoot, but not manoeuvre",
                "%d divisions are beyond the control ratings: they can shoot, but not manoeuvre",
                excess),
            excess))
        ->is_fault = TRUE;
}

static void
add_duties (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  const MusterVerdict *army = board->state->armies[muster_side_index (side)];
  g_autofree char *granted = muster_event_format_terrain (army->army->event, &army->roster);

  if (granted != NULL)
    add_row (board, "trophy",
             muster_board_printf (board, _ ("Free terrain at %s: %s."), army->army->event->name,
                                  granted));
  if (fields[SIDE_GENERAL] == 0)
    add_row (board, "general", _ ("The general rides alone. Choose a unit for him to join."));
  if (fields[SIDE_HAS_VETERAN] && fields[SIDE_VETERAN] == 0)
    add_row (board, "veteran", _ ("The veteran has yet to be named. Choose the unit."));
}

static void
add_chosen (MusterBoard *board, MusterSubject unit)
{
  MusterFighter *fighter = muster_armati_add_fighter (board, unit);

  muster_armati_add_tile_moves (board, unit, fighter->offers);
  if (muster_state_get_phase (board->state) == PHASE_DEPLOY)
    {
      muster_armati_add_phase_offers (board, unit, fighter->offers);
      muster_armati_add_list_notes (
          board, unit,
          board->state->fields[unit][UNIT_MAY_DISMOUNT] ? "dismount|deploy" : "deploy");
    }
  muster_armati_add_more_menu (board, fighter);
}

static void
set_taps (MusterBoard *board, MusterSubject side, MusterSubject chosen)
{
  MusterUnits units = muster_state_list_units (board->state, side);

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      tile->is_selected = tile->unit == chosen;
      tile->tap =
          tile->is_selected
              ? muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Put Down"),
                                    HAND_ARRANGE " side=%s", ID (side))
              : muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"),
                                    HAND_ARRANGE " side=%s unit=%s", ID (side), ID (tile->unit));
      /* A slip of the finger while arranging must not wound anybody. */
      tile->hit = tile->tap;
    }
}

static void
add_side_choice (MusterBoard *board, MusterSubject side)
{
  MusterOfferRow *row = add_row (board, NULL, NULL);
  MusterSubject other = muster_enemy_of (side);
  gboolean has_other = !muster_state_is_stranger (board->state, other);

  muster_board_offer (board, row->offers, MUSTER_OFFER_DO, _ ("Propose a Line"), "propose side=%s",
                      ID (side));
  if (has_other)
    muster_board_offer (
        board, row->offers, MUSTER_OFFER_HOLD,
        muster_board_printf (board, _ ("Show %s"), muster_state_get_name (board->state, other)),
        HAND_ARRANGE " side=%s", ID (other))
        ->side = other;

  board->sides[muster_side_index (other)].is_hidden = has_other;
  if (side == MUSTER_SIDE_A && has_other)
    board->next = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Other Side"),
                                      HAND_ARRANGE " side=%s", ID (other));
  else
    board->next->label = _ ("Begin");
}

void
muster_armati_fill_deployment (MusterBoard *board)
{
  MusterSubject held = muster_board_get_held (board, HAND_ARRANGE, "side");
  MusterSubject side = held != MUSTER_NOBODY ? muster_side_of (held) : MUSTER_SIDE_A;
  MusterSubject chosen = muster_board_get_held (board, HAND_ARRANGE, "unit");
  gboolean deploying = muster_state_get_phase (board->state) == PHASE_DEPLOY;
  gboolean has_army = !muster_state_is_stranger (board->state, side);
  Line line;

  board->sides[muster_side_index (side)].is_arranged = TRUE;
  board->empty_hand = muster_board_printf (board, HAND_ARRANGE " side=%s", ID (side));
  board->panel.title = muster_board_printf (board, deploying ? _ ("Deploy %s") : _ ("Rearrange %s"),
                                            muster_state_get_name (board->state, side));
  set_taps (board, side, chosen);
  if (chosen != MUSTER_NOBODY && chosen < MUSTER_SIDE_A)
    add_chosen (board, chosen);
  else
    add_row (board, "division",
             _ ("Drag the tiles, or move them with Ctrl and the arrow keys, until they stand as on "
                "the table."));

  muster_armati_line_read (&line, board->state, side);
  if (has_army)
    {
      add_faults (board, &line);
      add_control (board, &line);
    }

  if (!deploying)
    board->next = muster_board_offer_to_put_down (board, NULL, _ ("Done"));
  else
    {
      if (has_army)
        add_duties (board, side);
      add_side_choice (board, side);
    }
}
