#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-board.h"
#include "games/armati/battle/muster-armati-line.h"

#include <glib/gi18n.h>

static const struct
{
  guint field;
  const char *glyph;
  const char *label;
} tagged_fields[] = {
  { UNIT_UNDRESSED, "undressed", N_ ("Undressed") },
  { UNIT_EVADED, "evaded", N_ ("Evaded") },
  { UNIT_SUPPORTING, "support", N_ ("Support") },
  { UNIT_BROKE_OFF, "break-off", N_ ("Broke off") },
  { UNIT_DEPTH, "depth", N_ ("In depth") },
  { UNIT_SHIELD_WALL, "shield-wall", N_ ("Shield wall") },
  { UNIT_DISMOUNTED, "dismounted", N_ ("On foot") },
};

static void
add_engagement (MusterBoard *board, MusterTile *tile)
{
  MusterUnits opponents = muster_state_list_opponents (board->state, tile->unit);

  muster_board_tag_opponents (board, tile, &opponents);
  if (opponents.len == 0 && board->state->fields[tile->unit][UNIT_HELD])
    muster_board_add_tag (board, tile, "engaged", _ ("In melee"));
}

static void
add_tags (MusterBoard *board, MusterTile *tile)
{
  const MusterState *state = board->state;
  gboolean is_scoreboard = muster_state_is_scoreboard (state);

  if (muster_armati_has_general (state, tile->unit))
    muster_board_add_tag (board, tile, "general", _ ("General"))->is_leader = TRUE;
  if (muster_armati_is_fatigued (state, tile->unit))
    muster_board_add_tag (board, tile, "fatigue", _ ("Fatigued"));
  if (is_scoreboard)
    return;

  add_engagement (board, tile);
  for (guint i = 0; i < G_N_ELEMENTS (tagged_fields); i++)
    if (state->fields[tile->unit][tagged_fields[i].field])
      muster_board_add_tag (board, tile, tagged_fields[i].glyph, _ (tagged_fields[i].label));
}

static const char *
describe_tile (MusterBoard *board, const MusterTile *tile)
{
  const MusterState *state = board->state;
  const int *fields = state->fields[tile->unit];
  GString *text = g_string_new (muster_state_get_name (state, tile->unit));

  muster_text_join (text, "\n", _ (muster_state_get_type (state, tile->unit)->name));
  muster_text_join (text, " · ", tile->is_key ? _ ("Key unit") : "");
  muster_text_join (text, " · ", tile->is_veteran ? _ ("Veteran") : "");
  g_string_append_printf (text, "\nFV %s%s · PROT %s", tile->figure, tile->figure_rest,
                          muster_board_word_figure (board, fields[UNIT_PROT], TRUE));
  muster_text_join (text, " · ", muster_state_get_text (state, tile->unit, UNIT_WEAPON));
  muster_text_join (text, "\n",
                    tile->is_lost ? C_ ("a unit", "Lost")
                                  : muster_board_printf (
                                        board, _ ("Hits %d of %d · Fatigue %d of %d"), tile->hits,
                                        tile->max_hits, fields[UNIT_FATIGUE], tile->max_hits));
  for (guint i = 0; i < tile->tags->len; i++)
    muster_text_join (text, i == 0 ? "\n" : " · ",
                      ((const MusterTag *) tile->tags->pdata[i])->label);

  return muster_board_take (board, g_string_free (text, FALSE));
}

static void
add_tile (MusterBoard *board, MusterTileGroup *group, const Post *post)
{
  const int *fields = board->state->fields[post->unit];
  MusterTile *tile = muster_board_add_tile (board, group, post->unit);

  tile->figure = muster_board_word_figure (board, fields[UNIT_FV], FALSE);
  tile->figure_rest = muster_board_printf (
      board, "[%s]%s", muster_board_word_figure (board, fields[UNIT_FV_FLANK], FALSE),
      muster_board_word_figure (board, fields[UNIT_FV_SPECIAL], FALSE));
  tile->max_hits = tile->max_tally = fields[UNIT_BP];
  tile->tally = MIN (fields[UNIT_FATIGUE], fields[UNIT_BP]);
  tile->is_key = fields[UNIT_KEY];
  tile->is_veteran = fields[UNIT_VETERAN];
  tile->is_behind = post->is_behind;
  tile->is_apart = fields[UNIT_CUT] != CUT_NONE && !post->begins_division;
  if (!tile->is_lost)
    add_tags (board, tile);
  tile->description = describe_tile (board, tile);
}

static const char *
word_division (MusterBoard *board, const Line *line, const Division *division)
{
  GString *title = g_string_new (NULL);
  gboolean is_split = FALSE;

  for (guint i = division->start; i < division->end; i++)
    {
      const int *fields = board->state->fields[line->at[i].unit];

      is_split |= fields[UNIT_GAP] == GAP_SPLIT || fields[UNIT_CUT] == CUT_MADE;
    }

  g_string_printf (title, division->is_light ? _ ("Light %d") : _ ("Heavy %d"), division->number);
  muster_text_join (title, " · ", is_split ? _ ("split") : "");
  muster_text_join (title, " · ", division->is_uncontrolled ? _ ("uncontrolled") : "");

  return muster_board_take (board, g_string_free (title, FALSE));
}

/* A stranger's units are only those that somebody has met, so they are not shown as divisions. */
static void
add_groups (MusterBoard *board, MusterSubject side)
{
  gboolean is_stranger = muster_state_is_stranger (board->state, side);
  MusterTileGroup *group = NULL;
  Divisions divisions;
  Line line;

  muster_armati_line_read (&line, board->state, side);
  muster_armati_line_list_divisions (&line, board->state, &divisions);
  for (const Division *division = divisions.at; division < divisions.at + divisions.len; division++)
    {
      if (group == NULL || !is_stranger)
        group = muster_board_add_group (
            board, side, is_stranger ? _ ("Known") : word_division (board, &line, division));
      for (guint i = division->start; i < division->end; i++)
        add_tile (board, group, &line.at[i]);
    }
}

static void
add_scores (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  gboolean is_stranger = muster_state_is_stranger (board->state, side);
  MusterScore *score = muster_board_add_score (board, side, _ ("Key units lost"));

  score->short_label = _ ("Key lost");
  score->value = fields[SIDE_KEY_LOST];
  score->limit = MAX (fields[SIDE_BREAK_POINT], 0);
  score->glyph = "key";
  score->tap = is_stranger
                   ? muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Lose a Key Unit"),
                                         "key-loss side=%s", ID (side))
                   : muster_board_offer_by_hand (board, NULL, side);

  score = muster_board_add_score (board, side, _ ("Initiative"));
  score->short_label = "Init";
  score->value = fields[SIDE_INITIATIVE];
  if (fields[SIDE_SPLITS] > 0)
    score->caption = muster_board_printf (
        board, ngettext ("after %d split", "after %d splits", fields[SIDE_SPLITS]),
        fields[SIDE_SPLITS]);
  score->tap = is_stranger ? muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Count a Split"),
                                                 "split side=%s", ID (side))
                           : muster_board_offer_by_hand (board, NULL, side);
}

static void
add_side_offers (MusterBoard *board, MusterSubject side, GPtrArray *offers)
{
  gboolean is_stranger = muster_state_is_stranger (board->state, side);
  MusterOffer *menu;

  if (is_stranger)
    {
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Key Unit Lost"), "key-loss side=%s",
                          ID (side))
          ->glyph = "key";
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Split"), "split side=%s", ID (side))
          ->glyph = "split";
      muster_board_offer (board, offers, MUSTER_OFFER_ASK, _ ("Add Unit…"), "add-unit side=%s",
                          ID (side))
          ->glyph = "plus";
    }

  menu = muster_board_begin_side_menu (board, offers);
  if (!is_stranger)
    {
      muster_board_offer (board, menu->choices, MUSTER_OFFER_DO, _ ("Count a Split"),
                          "split side=%s", ID (side));
      muster_board_offer (board, menu->choices, MUSTER_OFFER_ASK, _ ("Add Unit…"),
                          "add-unit side=%s", ID (side));
    }
  if (!board->state->fields[side][SIDE_GENERAL_LOST])
    muster_board_offer (board, menu->choices, MUSTER_OFFER_DO, _ ("General Killed or Captured"),
                        "general-risk side=%s lost=yes", ID (side));
  muster_board_end_side_menu (board, menu, side);
}

static const char *
word_subtitle (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  GString *text = g_string_new (muster_board_name_list (board, side));

  if (!muster_state_is_stranger (board->state, side))
    muster_text_join (
        text, " · ",
        muster_board_printf (board, "H:%d L:%d", fields[SIDE_HEAVY], fields[SIDE_LIGHT]));
  if (fields[SIDE_GENERAL_LOST])
    muster_text_join (text, " · ", _ ("general lost"));

  return muster_board_take (board, g_string_free (text, text->len == 0));
}

void
muster_armati_fill_side (MusterBoard *board, MusterSubject side)
{
  MusterBoardSide *shown = &board->sides[muster_side_index (side)];

  shown->subtitle = word_subtitle (board, side);
  add_groups (board, side);
  add_scores (board, side);
  add_side_offers (board, side, shown->offers);
}
