#include "games/armati/battle/muster-armati-board.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

#define MAX_SHORT_NAME 14

static void (*const panels[N_PHASES]) (MusterBoard *board) = {
  [PHASE_DEPLOY] = muster_armati_fill_deployment,
  [PHASE_MISSILE] = muster_armati_fill_shooting,
  [PHASE_EVADE] = muster_armati_fill_evading,
  [PHASE_MOVE_OPTION] = muster_armati_fill_move_option,
  [PHASE_MOVE_A] = muster_armati_fill_movement,
  [PHASE_MOVE_B] = muster_armati_fill_movement,
  [PHASE_SUPPORT] = muster_armati_fill_movement,
  [PHASE_MELEE] = muster_armati_fill_melee,
  [PHASE_BREAKTHROUGH] = muster_armati_fill_movement,
  [PHASE_RALLY] = muster_armati_fill_recovery,
};

static gboolean
is_scoreboard (const MusterBoard *board)
{
  return board->state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_SCOREBOARD];
}

static MusterOfferRow *
add_notice (MusterBoard *board, MusterSubject subject, const char *glyph, const char *text)
{
  MusterOfferRow *notice = muster_board_add_row (board, board->notices, text);

  notice->side = subject != MUSTER_NOBODY ? muster_side_of (subject) : MUSTER_NOBODY;
  notice->glyph = glyph;

  return notice;
}

static void
add_split_notices (MusterBoard *board, MusterSubject side)
{
  MusterUnits splits = muster_armati_list_splits (board->state, side);

  for (guint i = 0; i < splits.len; i++)
    {
      MusterOfferRow *notice =
          add_notice (board, side, "split",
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
  notice = add_notice (
      board, side, "general",
      score == MUSTER_UNKNOWN
          ? muster_board_printf (board, _ ("%s: the general is at risk"), name)
          : muster_board_printf (board, _ ("%s: the general is at risk, on %d"), name, score));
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

      if (!fields[MUSTER_UNIT_BROKEN] || fields[UNIT_LOST_IN] < muster_armati_get_now (state) - 1 ||
          fields[UNIT_ROUT_SEEN] || !muster_armati_causes_rout (state, unit))
        continue;

      name = muster_armati_word_unit (board, unit);
      reach = muster_armati_word_distance (board, "rout-distance");
      score = muster_board_get_held (board, "rout-test", "from") == unit
                  ? muster_board_consult (board, "rout-score")
                  : muster_rule_values_lookup (state->rules, "rout-score");
      notice = add_notice (
          board, side, "rout",
          score == MUSTER_UNKNOWN
              ? muster_board_printf (board, _ ("Friends within %s in the path of %s test"), reach,
                                     name)
              : muster_board_printf (board,
                                     _ ("Friends within %s in the path of %s test, needing %d"),
                                     reach, name, score));
      muster_board_offer (board, notice->offers, MUSTER_OFFER_HOLD, _ ("Test"), "rout-test from=%s",
                          ID (unit));
      muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, _ ("None"), "rout-done unit=%s",
                          ID (unit));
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
    muster_board_offer (board, add_notice (board, side, "assumed", text)->offers, MUSTER_OFFER_ASK,
                        _ ("Enter…"), "set side=%s", ID (side));
}

static void
add_notices (MusterBoard *board)
{
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      add_figure_notice (board, side);
      add_split_notices (board, side);
      add_general_notice (board, side);
      if (!is_scoreboard (board))
        add_rout_notices (board, side);
    }
}

static void
fill_result (MusterBoard *board)
{
  const MusterState *state = board->state;
  int turns = state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_TURN];
  MusterOfferRow *row;

  board->panel.title = muster_board_take (board, muster_state_dup_status (state));
  board->panel.caption = muster_board_printf (board, _ ("In turn %d"), turns);
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      row = muster_board_add_row (
          board, board->panel.rows,
          muster_board_printf (
              board, _ ("%s: key units lost, %d of %s"), muster_state_get_name (state, side),
              state->fields[side][SIDE_KEY_LOST],
              muster_armati_word_figure (board, state->fields[side][SIDE_BREAK_POINT], FALSE)));
      row->side = side;
      row->glyph = "key";
    }

  if (state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_ENDING] != MUSTER_ENDING_NONE)
    muster_board_offer (board, muster_board_add_row (board, board->panel.rows, NULL)->offers,
                        MUSTER_OFFER_DO, _ ("Reopen the Battle"), "reopen");
  else if (state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_WINNER] == MUSTER_WINNER_DRAW)
    muster_board_consult (board, "mutual-break-draws");
}

static void
fill_scoreboard (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      tile->shows_tally = TRUE;
      if (!tile->is_lost)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Add a Round of Fatigue"),
                                        "tire unit=%s", ID (tile->unit));
    }

  board->next =
      muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Next Turn"), "next-turn roll=no");
}

static const char *
word_subtitle (MusterBoard *board)
{
  const MusterArmyData *army = board->state->armies[0]->army;

  return muster_board_printf (board, ngettext ("%s · %d point", "%s · %d points", army->budget),
                              _ (army->list->edition->name), army->budget);
}

void
muster_armati_fill_board (MusterBoard *board)
{
  const MusterState *state = board->state;
  int phase = muster_state_get_phase (state);
  gboolean is_over = muster_state_is_over (state);

  board->subtitle = word_subtitle (board);
  board->next =
      muster_board_offer (board, NULL, MUSTER_OFFER_DO,
                          phase == PHASE_RALLY ? _ ("Next Turn") : _ ("Next"), "next roll=no");
  muster_armati_fill_side (board, MUSTER_SIDE_A);
  muster_armati_fill_side (board, MUSTER_SIDE_B);

  if (is_over && !muster_armati_is_last_volley (state))
    fill_result (board);
  else if (muster_board_get_held (board, HAND_ARRANGE, "side") != MUSTER_NOBODY ||
           phase == PHASE_DEPLOY)
    muster_armati_fill_deployment (board);
  else if (is_scoreboard (board))
    fill_scoreboard (board);
  else if (!muster_armati_fill_rout (board))
    panels[phase](board);

  if (is_over)
    board->next = NULL;
  if (!is_over)
    add_notices (board);
  else if (muster_armati_is_last_volley (state))
    {
      g_autofree char *status = muster_state_dup_status (state);

      add_notice (
          board, MUSTER_NOBODY, "trophy",
          muster_board_printf (
              board, _ ("%s. Fire is simultaneous, so the other shots still count."), status));
    }
}

MusterSubject
muster_armati_choose_one_unit (MusterBoard *board)
{
  MusterSubject chosen = muster_board_get_held (board, HAND_UNIT, "unit");
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  if (chosen != MUSTER_NOBODY &&
      (chosen >= MUSTER_SIDE_A || !muster_state_is_standing (board->state, chosen)))
    chosen = MUSTER_NOBODY;

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      tile->is_selected = tile->unit == chosen;
      if (tile->is_selected)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Put Down"), "%s", "");
      else if (!tile->is_lost)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"),
                                        HAND_UNIT " unit=%s", ID (tile->unit));
    }

  return chosen;
}

void
muster_armati_add_due_units (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, NULL);

  for (guint i = 0; i < units.len; i++)
    if (muster_board_find_tile (board, units.at[i])->is_due)
      muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD,
                          muster_armati_word_unit (board, units.at[i]), HAND_UNIT " unit=%s",
                          ID (units.at[i]))
          ->side = muster_side_of (units.at[i]);
}

MusterFighter *
muster_armati_add_fighter (MusterBoard *board, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  MusterFighter *fighter = muster_board_add_fighter (board, unit);

  fighter->caption = muster_board_printf (
      board,
      fields[UNIT_VETERAN]
          ? ngettext ("veteran · %d of %d hit", "veteran · %d of %d hits", fields[UNIT_BP])
          : ngettext ("%d of %d hit", "%d of %d hits", fields[UNIT_BP]),
      fields[MUSTER_UNIT_HITS], fields[UNIT_BP]);
  if (fields[UNIT_FATIGUE] > 0 && !muster_armati_is_fatigued (board->state, unit))
    fighter->caption =
        muster_board_printf (board, _ ("%s · fatigue %d"), fighter->caption, fields[UNIT_FATIGUE]);

  return fighter;
}

MusterOffer *
muster_armati_toggle (MusterOffer *offer, gboolean is_active)
{
  offer->flags |= MUSTER_OFFER_TOGGLE | (is_active ? MUSTER_OFFER_ACTIVE : 0);

  return offer;
}

void
muster_armati_add_dismissal (MusterBoard *board, GPtrArray *offers)
{
  MusterOffer *offer =
      muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Put Down"), "%s", "");

  offer->glyph = "close";
  offer->flags = MUSTER_OFFER_ICONIC;
}

const char *
muster_armati_word_distance (MusterBoard *board, const char *rule_id)
{
  return muster_board_take (
      board, muster_armati_format_distance (board->state, muster_board_consult (board, rule_id)));
}

const char *
muster_armati_word_figure (MusterBoard *board, int figure, gboolean is_signed)
{
  return muster_board_take (board, muster_armati_format_figure (figure, is_signed));
}

const char *
muster_armati_word_unit (MusterBoard *board, MusterSubject unit)
{
  const char *name = muster_state_get_text (board->state, unit, MUSTER_UNIT_NAME);
  g_autofree char *start = g_strstrip (g_strndup (name, strcspn (name, "/,(")));
  char *space;

  if (muster_state_has_namesake (board->state, unit))
    return muster_board_printf (board, "%s %s",
                                muster_state_get_name (board->state, muster_side_of (unit)),
                                muster_armati_get_label (board, unit));

  while (g_utf8_strlen (start, -1) > MAX_SHORT_NAME && (space = strrchr (start, ' ')) != NULL)
    *space = '\0';

  return muster_board_printf (board, "%s%s%s", start, *start != '\0' ? " " : "",
                              muster_armati_get_label (board, unit));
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
                          : muster_board_printf (board, _ ("key unit %d of %s"), total,
                                                 muster_armati_word_figure (
                                                     board, fields[SIDE_BREAK_POINT], FALSE)));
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

const char *
muster_armati_word_among (MusterBoard *board, MusterSubject unit, const MusterUnits *units)
{
  for (guint i = 0; i < units->len; i++)
    if (units->at[i] != unit && g_str_equal (muster_armati_get_label (board, units->at[i]),
                                             muster_armati_get_label (board, unit)))
      return muster_armati_word_unit (board, unit);

  return muster_armati_get_label (board, unit);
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
      const char *label = muster_armati_word_among (board, unit, units);
      gboolean breaks = hits[i] < 0 || fields[MUSTER_UNIT_HITS] + hits[i] >= fields[UNIT_BP];

      if (hits[i] == 0 || fields[MUSTER_UNIT_BROKEN])
        continue;

      /* Translators: between the things that will follow from an outcome. */
      muster_text_join (brief, _ ("; "), word_harm (board, label, hits[i], breaks));
      muster_text_join (text, _ ("; "),
                        word_harm (board,
                                   units->len > 2 ? label : muster_armati_word_unit (board, unit),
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
