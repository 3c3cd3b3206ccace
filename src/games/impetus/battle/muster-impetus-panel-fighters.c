#include "core/muster-text.h"
#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

#define LEAST_FIGURE (-6)
#define MOST_FIGURE 6

static const char *
word_reason (MusterBoard *board, const Reason *reason)
{
  const char *amount = muster_board_word_figure (board, reason->amount, TRUE);
  const char *label =
      reason->label != NULL ? reason->label : muster_board_get_label (board, reason->support);

  if (reason->is_remark)
    return label;
  if (reason->label != NULL || reason->amount == MUSTER_UNKNOWN || reason->amount == reason->whole)
    return muster_board_printf (board, "%s %s", label, amount);

  /* Translators: a supporting unit's share of its dice, as in “FP1 +3 (half of 5)”. */
  return muster_board_printf (board, _ ("%s %s (half of %d)"), label, amount, reason->whole);
}

const char *
muster_impetus_word_sum (MusterBoard *board, const Sum *sum)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sum->len; i++)
    if (i == 0)
      g_string_printf (text, "%s %d", sum->at[i].label, sum->at[i].amount);
    else
      muster_text_join (text, ", ", word_reason (board, &sum->at[i]));

  return muster_board_take (board, g_string_free (text, FALSE));
}

/* Offers the hand with another argument. */
static MusterOffer *
offer_change (
    MusterBoard *board, GPtrArray *offers, const char *label, const char *key, const char *value)
{
  return muster_board_offer (board, offers, MUSTER_OFFER_HOLD, label, "%s",
                             muster_impetus_rephrase (board, key, value));
}

static void
offer_step (MusterBoard *board, GPtrArray *offers, const char *label, const char *key, int step)
{
  int value = CLAMP (muster_board_get_held_number (board, key, -MAX_FIGURE, MAX_FIGURE, 0) + step,
                     -MAX_FIGURE, MAX_FIGURE);

  offer_change (board, offers, label, key,
                value != 0 ? muster_board_printf (board, "%d", value) : NULL);
}

static void
add_more_menu (MusterBoard *board, const Clash *clash, int party, GPtrArray *offers)
{
  MusterSubject unit = clash->parties[party].unit;
  MusterOffer *menu = muster_board_add_menu (board, offers, _ ("Other Modifiers"));

  menu->glyph = "plus";
  menu->flags = MUSTER_OFFER_ICONIC;
  if (party < muster_impetus_count_throwers (clash))
    {
      offer_step (board, menu->choices, _ ("One Die More"),
                  muster_impetus_get_modifier_key (clash, party, FALSE), 1);
      offer_step (board, menu->choices, _ ("One Die Fewer"),
                  muster_impetus_get_modifier_key (clash, party, FALSE), -1);
    }
  if (party >= muster_impetus_get_first_victim (clash))
    {
      offer_step (board, menu->choices, _ ("Critical Number +1"),
                  muster_impetus_get_modifier_key (clash, party, TRUE), 1);
      offer_step (board, menu->choices, _ ("Critical Number −1"),
                  muster_impetus_get_modifier_key (clash, party, TRUE), -1);
    }
  muster_impetus_offer_disorder (board, menu->choices, unit);
}

static MusterOffer *
offer_flank (MusterBoard *board,
             const Clash *clash,
             GPtrArray *offers,
             MusterSubject unit,
             const char *label)
{
  MusterUnits flankers = clash->flankers;
  gboolean is_on = muster_units_find (&flankers, unit) >= 0;
  g_autofree char *ids = NULL;
  MusterOffer *offer;

  (is_on ? muster_units_remove : muster_units_add) (&flankers, unit);
  ids = muster_units_to_ids (&flankers);
  offer = offer_change (board, offers, label, "flankers", flankers.len > 0 ? ids : NULL);
  offer->glyph = "flank";
  offer->detail = _ ("It strikes the enemy’s flank or rear");

  return muster_offer_toggle (offer, is_on);
}

static void
add_shift_menu (MusterBoard *board, GPtrArray *offers, MusterSubject unit)
{
  MusterOffer *menu = muster_board_add_menu (board, offers, _ ("Lined Up"));
  const char *command = muster_board_printf (board, "shift unit=%s lined_up=yes", ID (unit));

  menu->detail = _ ("If the units would line up exactly, roll to shift the charger");
  muster_impetus_keep_hand (board,
                            muster_board_offer (board, menu->choices, MUSTER_OFFER_DO,
                                                _ ("Odd: to the Left"), "%s to=left", command));
  muster_impetus_keep_hand (board,
                            muster_board_offer (board, menu->choices, MUSTER_OFFER_DO,
                                                _ ("Even: to the Right"), "%s to=right", command));
  muster_impetus_keep_hand (
      board, muster_board_offer (board, menu->choices, MUSTER_OFFER_DO, _ ("Roll"), "%s", command))
      ->flags = MUSTER_OFFER_ROLLS;
}

static void
add_pilum_throws (MusterBoard *board, Clash *clash, int index, GPtrArray *offers)
{
  const Party *party = &clash->parties[index];

  for (guint i = 0; i < party->units.len && !muster_state_holds (board->state, "pilum-timing"); i++)
    {
      int count = muster_impetus_count_pilum (clash, party->units.at[i]);

      if (count > 0)
        muster_board_offer (
            board, offers, MUSTER_OFFER_HOLD,
            muster_board_printf (board, _ ("Pilum of %s"),
                                 muster_board_get_label (board, party->units.at[i])),
            "pilum unit=%s other=%s count=%d", ID (party->units.at[i]),
            ID (clash->parties[!index].unit), count)
            ->flags = MUSTER_OFFER_SUGGESTED;
    }
}

static void
add_melee_offers (MusterBoard *board, Clash *clash, int index, GPtrArray *offers)
{
  const MusterState *state = board->state;
  const Party *party = &clash->parties[index];
  gboolean charges = clash->chargers.len > 0;

  add_pilum_throws (board, clash, index, offers);
  if (index == ACTOR && muster_impetus_may_shoot (state, party->unit) &&
      !state->fields[party->unit][UNIT_SHOT] && !state->fields[party->unit][UNIT_FOUGHT] &&
      !muster_impetus_is_engaged (state, party->unit))
    muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Shoot"), "shoot unit=%s other=%s",
                        ID (party->unit), ID (clash->parties[TARGET].unit))
        ->glyph = "missile";
  if (index == ACTOR)
    muster_offer_toggle (
        offer_change (board, offers, _ ("Charge"), "charge", charges ? "no" : "yes"), charges)
        ->glyph = "impetus";
  else if (!state->fields[party->unit][UNIT_IN_WALL] || charges)
    muster_impetus_offer_wall (board, offers, party->unit);

  if (index == ACTOR || party->units.len > 1 || clash->parties[ACTOR].is_flanked)
    for (guint i = 0; i < party->units.len; i++)
      offer_flank (board, clash, offers, party->units.at[i],
                   party->units.len == 1
                       ? _ ("Flank")
                       : muster_board_printf (board, _ ("%s Flanks"),
                                              muster_board_get_label (board, party->units.at[i])));
  add_more_menu (board, clash, index, offers);
  if (index == ACTOR && charges && !clash->parties[TARGET].is_flanked &&
      !muster_impetus_is_engaged (state, party->unit) && muster_impetus_has_errata (state))
    add_shift_menu (board, offers, party->unit);
}

static void
add_range_menu (MusterBoard *board, const Clash *clash, GPtrArray *offers)
{
  MusterOffer *menu = muster_board_add_menu (board, offers, _ ("Range"));

  menu->figure = muster_board_printf (board, "%d", clash->range);
  menu->detail =
      _ ("Four bands, at foot and at mounted, are Muster’s layout and may not be your table’s");
  for (int range = 1; range <= N_RANGES; range++)
    muster_offer_toggle (offer_change (board, menu->choices,
                                       range == 1
                                           ? _ ("Range 1, the Nearest")
                                           : muster_board_printf (board, _ ("Range %d"), range),
                                       "range", muster_board_printf (board, "%d", range)),
                         range == clash->range);
}

static void
add_table_menu (MusterBoard *board, const Clash *clash, GPtrArray *offers)
{
  MusterOffer *menu = muster_board_add_menu (board, offers, C_ ("firing table", "Table"));

  menu->figure = muster_board_word_figure (board, clash->parties[ACTOR].dice.at[1].amount, TRUE);
  menu->detail = _ ("Use another figure for this shot only");
  if (muster_command_get (board->hand, "table") != NULL)
    offer_change (board, menu->choices, _ ("As in the Table"), "table", NULL);
  for (int figure = MOST_FIGURE; figure >= LEAST_FIGURE; figure--)
    offer_change (board, menu->choices,
                  muster_board_printf (board, _ ("%s, This Shot Only"),
                                       muster_board_word_figure (board, figure, TRUE)),
                  "table", muster_board_printf (board, "%d", figure));
}

static void
offer_prelude (
    MusterBoard *board, const Clash *clash, GPtrArray *offers, Motion motion, const char *label)
{
  gboolean is_on = clash->motion == motion;

  muster_offer_toggle (offer_change (board, offers, label, "after",
                                     is_on ? NULL : muster_impetus_motions[motion].id),
                       is_on);
}

static void
add_shot_offers (MusterBoard *board, const Clash *clash, int index, GPtrArray *offers)
{
  const MusterState *state = board->state;
  MusterSubject unit = clash->parties[index].unit;
  const int *fields = state->fields[unit];
  gboolean is_from_side = muster_board_hand_says (board, "flank");

  if (index == TARGET)
    {
      /* Its pad is open already, so that a shooter's melee takes no more taps than another's. */
      muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Melee Instead"), "%s losses=?,?",
                          muster_impetus_word_melee (board, clash->parties[ACTOR].unit, unit))
          ->glyph = "melee";
      if (fields[UNIT_PAVISE])
        muster_offer_toggle (offer_change (board, offers, _ ("Pavises Face It"), "flank",
                                           is_from_side ? NULL : "yes"),
                             !is_from_side);
      return;
    }

  add_range_menu (board, clash, offers);
  if (fields[UNIT_MOTION] == MOTION_NONE && !muster_impetus_shoots_only_halted (state, unit))
    offer_prelude (board, clash, offers, MOTION_MOVE, _ ("Moved"));
  if (fields[UNIT_MOTION] == MOTION_NONE && fields[UNIT_DISORDERED])
    offer_prelude (board, clash, offers, MOTION_REORDER, _ ("Reordered"));
  add_table_menu (board, clash, offers);
}

static void
add_fighter (MusterBoard *board, Clash *clash, int index, const Prospects *prospects)
{
  const Party *party = &clash->parties[index];
  MusterFighter *fighter = muster_board_add_fighter (board, party->unit);

  fighter->caption = muster_impetus_word_status (board, party->unit);
  if (prospects != NULL && prospects->routs[index] > 0)
    /* Translators: %s is the chance of that. */
    fighter->odds = muster_board_printf (board, _ ("routs %s"),
                                         muster_board_word_chance (board, prospects->routs[index]));
  if (index < muster_impetus_count_throwers (clash))
    {
      fighter->dice = _ ("d6 ×");
      fighter->total = muster_board_word_figure (board, party->dice.total, FALSE);
    }

  if (clash->kind == CLASH_MELEE)
    {
      add_melee_offers (board, clash, index, fighter->offers);
      return;
    }

  if (clash->kind == CLASH_SHOT)
    add_shot_offers (board, clash, index, fighter->offers);
  add_more_menu (board, clash, index, fighter->offers);
}

void
muster_impetus_add_fighters (MusterBoard *board, Clash *clash, const Prospects *prospects)
{
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    for (int i = 0; i < N_PARTIES; i++)
      if (clash->parties[i].unit != MUSTER_NOBODY &&
          muster_side_of (clash->parties[i].unit) == side)
        add_fighter (board, clash, i, prospects);
}
