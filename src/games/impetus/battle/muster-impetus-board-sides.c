#include "core/muster-text.h"
#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

#define MOST_USUAL_VD 4

const char *
muster_impetus_word_status (MusterBoard *board, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("VBU %d of %d"), fields[UNIT_VBU], fields[UNIT_FULL_VBU]);
  if (!muster_impetus_is_tracker (board->state))
    muster_text_join (text, " · ", fields[UNIT_WORN] ? _ ("worn") : _ ("fresh"));
  muster_text_join (text, " · ", fields[UNIT_DISORDERED] ? _ ("disordered") : "");

  return muster_board_take (board, g_string_free (text, FALSE));
}

static void
add_tags (MusterBoard *board, MusterTile *tile)
{
  const int *fields = board->state->fields[tile->unit];
  MusterUnits opponents = muster_state_list_opponents (board->state, tile->unit);

  if (fields[UNIT_DISORDERED])
    muster_board_add_tag (board, tile, "disordered", _ ("Disordered"))->is_warning = TRUE;
  if (muster_impetus_is_tracker (board->state))
    return;

  if (muster_impetus_has_general (board->state, tile->unit))
    muster_board_add_tag (board, tile, "general", _ ("General"))->is_leader = TRUE;
  muster_board_tag_opponents (board, tile, &opponents);
  if (fields[UNIT_IN_WALL])
    muster_board_add_tag (board, tile, "shield-wall", _ ("Shieldwall"));
}

static const char *
describe_tile (MusterBoard *board, const MusterTile *tile)
{
  const MusterState *state = board->state;
  const int *fields = state->fields[tile->unit];
  GString *text = g_string_new (muster_state_get_name (state, tile->unit));

  muster_text_join (text, "\n", _ (muster_state_get_type (state, tile->unit)->name));
  muster_text_join (text, " · ", muster_state_get_text (state, tile->unit, UNIT_WEAPON));
  muster_text_join (text, " · ", fields[UNIT_IMPETUOUS] ? _ ("Impetuous") : "");
  g_string_append_c (text, '\n');
  if (fields[UNIT_MOVE] != MUSTER_UNKNOWN)
    g_string_append_printf (text, "M %d · ", fields[UNIT_MOVE]);
  g_string_append_printf (text, "I %d · VD %d", fields[UNIT_BONUS],
                          muster_impetus_get_unit_vd (state, tile->unit));
  muster_text_join (text, "\n",
                    tile->is_lost ? _ ("Routed") : muster_impetus_word_status (board, tile->unit));
  muster_text_join (text, " · ",
                    tile->is_due     ? _ ("yet to act")
                    : tile->is_spent ? _ ("has acted")
                                     : "");
  for (guint i = 0; i < tile->tags->len; i++)
    if (!((const MusterTag *) tile->tags->pdata[i])->is_warning)
      muster_text_join (text, " · ", ((const MusterTag *) tile->tags->pdata[i])->label);

  return muster_board_take (board, g_string_free (text, FALSE));
}

static void
add_tile (MusterBoard *board, MusterTileGroup *group, MusterSubject unit)
{
  const MusterState *state = board->state;
  const int *fields = state->fields[unit];
  MusterTile *tile = muster_board_add_tile (board, group, unit);
  gboolean is_active = !tile->is_lost && !muster_state_is_scoreboard (state) &&
                       !muster_state_is_over (state) &&
                       muster_impetus_get_active_side (state) == muster_side_of (unit);

  tile->figure = muster_board_printf (board, "%d", fields[UNIT_VBU]);
  if (muster_impetus_is_tracker (state))
    tile->figure_rest = muster_board_printf (board, "/%d", fields[UNIT_FULL_VBU]);
  else if (fields[UNIT_WORN])
    tile->figure_rest =
        muster_board_printf (board, " %s", C_ ("on a tile, in a few letters", "worn"));
  else if (fields[UNIT_BONUS] > 0)
    tile->figure_rest = muster_board_printf (board, " +%d", fields[UNIT_BONUS]);
  tile->max_hits = fields[UNIT_FULL_VBU];
  tile->is_behind = fields[UNIT_BEHIND] != 0;
  tile->is_spent = is_active && fields[UNIT_ACTED];
  tile->is_due = is_active && !fields[UNIT_ACTED];
  if (!tile->is_lost)
    {
      tile->hit->label = _ ("Take a Loss");
      add_tags (board, tile);
    }
  tile->description = describe_tile (board, tile);
}

static void
add_groups (MusterBoard *board, MusterSubject side)
{
  const MusterState *state = board->state;
  MusterUnits ranks = muster_impetus_list_ranks (state, side);
  MusterTileGroup *loose = NULL;

  for (guint i = 0; i < ranks.len; i++)
    if (i + 1 < ranks.len && state->fields[ranks.at[i + 1]][UNIT_BEHIND] == ranks.at[i] + 1)
      {
        MusterTileGroup *block = muster_board_add_group (
            board, side, muster_impetus_is_2008 (state) ? _ ("Large unit") : _ ("Pike block"));

        add_tile (board, block, ranks.at[i]);
        add_tile (board, block, ranks.at[++i]);
        loose = NULL;
      }
    else
      {
        loose = loose != NULL ? loose : muster_board_add_group (board, side, NULL);
        add_tile (board, loose, ranks.at[i]);
      }
}

static void
add_score (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  MusterScore *score = muster_board_add_score (board, side, _ ("VD routed"));

  score->short_label = "VD";
  score->value = fields[SIDE_VD_LOST];
  score->limit = MAX (fields[SIDE_BREAK_POINT], 0);
  score->glyph = "banner";
  if (muster_impetus_is_breaking (board->state, side) && !muster_state_is_over (board->state))
    score->caption = _ ("breaks at the end of the turn");
  score->tap = muster_board_offer_by_hand (board, NULL, side);
}

static void
add_side_offers (MusterBoard *board, MusterSubject side, GPtrArray *offers)
{
  gboolean is_stranger = muster_state_is_stranger (board->state, side);
  MusterOffer *menu;

  if (is_stranger)
    {
      menu = muster_board_add_menu (board, offers, _ ("Unit Routed"));
      menu->glyph = "rout";
      for (int vd = 1; vd <= MOST_USUAL_VD; vd++)
        muster_board_offer (board, menu->choices, MUSTER_OFFER_DO,
                            muster_board_printf (board, "VD %d", vd), "vd-loss side=%s vd=%d",
                            ID (side), vd);
      muster_board_offer (board, menu->choices, MUSTER_OFFER_ASK, _ ("Another VD…"),
                          "vd-loss side=%s", ID (side));
      muster_impetus_keep_hand (board,
                                muster_board_offer (board, offers, MUSTER_OFFER_ASK,
                                                    _ ("Add Unit…"), "add-unit side=%s", ID (side)))
          ->glyph = "plus";
    }

  menu = muster_board_begin_side_menu (board, offers);
  if (!is_stranger)
    muster_board_offer (board, menu->choices, MUSTER_OFFER_ASK, _ ("Add Unit…"), "add-unit side=%s",
                        ID (side));
  if (!muster_impetus_is_tracker (board->state) &&
      board->state->fields[side][SIDE_FATE] != FATE_LOST)
    muster_board_offer (board, menu->choices, MUSTER_OFFER_DO, _ ("General Lost"),
                        "general-risk side=%s lost=yes", ID (side));
  muster_board_end_side_menu (board, menu, side);
}

static const char *
word_subtitle (MusterBoard *board, MusterSubject side)
{
  const MusterState *state = board->state;
  MusterSubject attacker = muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_ATTACKER);
  const int *fields = state->fields[side];
  GString *text = g_string_new (muster_board_name_list (board, side));

  if (fields[SIDE_VDT] != MUSTER_UNKNOWN)
    muster_text_join (text, " · ", muster_board_printf (board, "VDT %d", fields[SIDE_VDT]));
  if (attacker != MUSTER_NOBODY)
    muster_text_join (text, " · ", attacker == side ? _ ("attacker") : _ ("defender"));
  if (fields[SIDE_FATE] == FATE_LOST)
    muster_text_join (text, " · ", _ ("general lost"));

  return muster_board_take (board, g_string_free (text, text->len == 0));
}

void
muster_impetus_fill_side (MusterBoard *board, MusterSubject side)
{
  MusterBoardSide *shown = &board->sides[muster_side_index (side)];

  shown->subtitle = word_subtitle (board, side);
  add_groups (board, side);
  add_score (board, side);
  add_side_offers (board, side, shown->offers);
}
