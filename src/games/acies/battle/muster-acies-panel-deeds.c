/* The panel while the sides act: what each may do, and at what cost. */

#include "games/acies/battle/muster-acies-board.h"

#include <glib/gi18n.h>

const DeedLook muster_acies_deeds[N_DEEDS] = {
  [DEED_PLAY] = { "play", NC_ ("deed", "Play a Card"), "card" },
  [DEED_MOVE] = { "move", NC_ ("deed", "Move"), "move" },
  [DEED_MOVE_ON] = { "move-on", NC_ ("deed", "Move On"), "move" },
  [DEED_ACTIVATE] = { "activate", NC_ ("deed", "Activate"), "token" },
  [DEED_RALLY] = { "rally", NC_ ("deed", "Rally"), "rally" },
  [DEED_FLANK] = { "flank", NC_ ("deed", "Flank"), "flank" },
  [DEED_SCOUT] = { "scout", NC_ ("deed", "Scout"), "light-cavalry" },
  [DEED_ENCIRCLE] = { "encircle", NC_ ("deed", "Encircle"), "breakthrough" },
  [DEED_FIRE] = { "fire", NC_ ("deed", "Fire"), "missile", "miss" },
  [DEED_COMBAT] = { "combat", NC_ ("deed", "Combat"), "melee", "miss" },
  [DEED_DISENGAGE] = { "disengage", NC_ ("deed", "Disengage"), "break-off" },
  [DEED_TRY_DISENGAGE] = { "attempt", NC_ ("deed", "Try to Disengage"), "dice", "success" },
  [DEED_REACT] = { "react", NC_ ("deed", "Reaction Fire"), "missile", "miss" },
};

static MusterOffer *
add_variant (MusterBoard *board,
             GPtrArray *offers,
             MusterSubject actor,
             Deed deed,
             gboolean is_able,
             const char *rest)
{
  const char *result = muster_acies_deeds[deed].result;
  MusterOffer *offer = muster_board_offer (
      board, offers, result != NULL ? MUSTER_OFFER_HOLD : MUSTER_OFFER_DO,
      g_dpgettext2 (NULL, "deed", muster_acies_deeds[deed].label), "%s %s%s",
      muster_acies_deeds[deed].action, muster_acies_spell_actor (board, actor), rest);

  offer->glyph = muster_acies_deeds[deed].glyph;
  offer->side = offers == board->panel.outcomes ? muster_side_of (actor) : MUSTER_NOBODY;

  return muster_acies_price (
      board, offer, muster_acies_get_price (board->state, deed, is_able),
      result != NULL ? muster_board_printf (board, "%s result=%s", offer->command, result)
                     : offer->command);
}

MusterOffer *
muster_acies_add_deed (MusterBoard *board, GPtrArray *offers, MusterSubject actor, Deed deed)
{
  return add_variant (board, offers, actor, deed, FALSE, "");
}

/* The player says whether the card has the ability, unless it is face up and from a deck. */
static void
add_skill (MusterBoard *board, GPtrArray *offers, MusterSubject actor, Deed deed)
{
  const MusterState *state = board->state;
  gboolean is_able = actor < MUSTER_SIDE_A && muster_acies_is_able (state, actor, deed);

  if (is_able || !muster_acies_counts_ap (board) ||
      (actor < MUSTER_SIDE_A && !muster_state_is_covered (state, actor) &&
       muster_state_get (state, actor, UNIT_CARD) > 0))
    {
      add_variant (board, offers, actor, deed, is_able, "");
      return;
    }

  add_variant (board, offers, actor, deed, TRUE, " able=yes");
  add_variant (board, offers, actor, deed, FALSE, " able=no")->label =
      deed == DEED_SCOUT      ? _ ("Scout Without the Ability")
      : deed == DEED_ENCIRCLE ? _ ("Encircle Without the Ability")
                              : _ ("Flank Without the Ability");
}

static void
add_main_deeds (MusterBoard *board, MusterSubject actor)
{
  GPtrArray *outcomes = board->panel.outcomes;
  int phase = muster_state_get_phase (board->state);

  /* A tracked card is moved, or played, by a tap on its place. */
  if (actor >= MUSTER_SIDE_A)
    muster_acies_add_deed (board, outcomes, actor, DEED_MOVE);
  if (phase == PHASE_SCOUT || phase == PHASE_ENCIRCLING)
    add_skill (board, outcomes, actor, phase == PHASE_SCOUT ? DEED_SCOUT : DEED_ENCIRCLE);
  if (phase == PHASE_FIRE || phase == PHASE_ACTION)
    muster_acies_add_deed (board, outcomes, actor, DEED_FIRE);
  if (phase == PHASE_SHOCK || phase == PHASE_ACTION)
    muster_acies_add_deed (board, outcomes, actor, DEED_COMBAT);
}

static void
add_other_deeds (MusterBoard *board, GPtrArray *offers, MusterSubject actor)
{
  const MusterState *state = board->state;
  MusterOffer *more;

  if (actor >= MUSTER_SIDE_A && !muster_acies_get (state, BATTLE_TRACKING))
    muster_acies_add_deed (board, offers, actor, DEED_PLAY);
  if (muster_acies_is_action (board))
    {
      muster_acies_add_deed (board, offers, actor, DEED_DISENGAGE);
      muster_acies_add_deed (board, offers, actor, DEED_TRY_DISENGAGE);
    }
  if (muster_acies_counts_ap (board))
    muster_acies_add_deed (board, offers, actor, DEED_RALLY);
  if (actor < MUSTER_SIDE_A)
    add_variant (board, offers, actor, DEED_MOVE, FALSE, " to=hand")->label =
        _ ("Back to the Hand");
  if (!muster_acies_is_action (board))
    {
      add_skill (board, offers, actor, DEED_FLANK);
      muster_acies_add_deed (board, offers, actor, DEED_ACTIVATE);
      return;
    }

  more = muster_board_add_menu (board, offers, _ ("More"));
  add_skill (board, more->choices, actor, DEED_FLANK);
  add_variant (board, more->choices, actor, DEED_SCOUT, FALSE, " able=no");
  add_variant (board, more->choices, actor, DEED_ENCIRCLE, FALSE, " able=no");
  muster_acies_add_deed (board, more->choices, actor, DEED_ACTIVATE);
}

void
muster_acies_add_interruption (MusterBoard *board,
                               GPtrArray *offers,
                               MusterSubject side,
                               gboolean is_during)
{
  MusterOffer *offer = muster_board_offer (
      board, offers, MUSTER_OFFER_DO, is_during ? _ ("Interrupt After This") : _ ("Interrupt"),
      "interrupt side=%s%s", ID (side), is_during ? " during=yes" : "");

  if (is_during)
    muster_board_keep_hand (board, offer);
  muster_acies_price (board, offer,
                      (Price){ muster_rule_values_lookup (board->state->rules, "interrupt-cost") },
                      offer->command);
  offer->side = side;
}

MusterOfferRow *
muster_acies_add_side_row (MusterBoard *board, MusterSubject side)
{
  MusterOfferRow *row =
      muster_board_add_row (board, board->panel.rows, muster_state_get_name (board->state, side));

  row->side = side;
  row->glyph = side == MUSTER_SIDE_A ? "shield-a" : "shield-b";

  return row;
}

/* What is open to the side without the initiative. */
static void
add_answers (MusterBoard *board, GPtrArray *offers, MusterSubject actor)
{
  MusterSubject side = muster_side_of (actor);

  if (!muster_acies_is_action (board))
    {
      muster_acies_add_interruption (board, offers, side, FALSE);
      return;
    }

  muster_acies_add_deed (board, offers, actor, DEED_REACT)->side = side;
  muster_acies_add_deed (board, offers, actor, DEED_TRY_DISENGAGE)->side = side;
}

static void
add_pass (MusterBoard *board, GPtrArray *offers, MusterSubject side)
{
  int left = muster_state_get (board->state, side, SIDE_LEFT);
  int cost = muster_acies_is_action (board)
                 ? MIN (left, muster_rule_values_lookup (board->state->rules, "initiative-loss"))
                 : 0;
  MusterOffer *offer = muster_board_offer (
      board, offers, MUSTER_OFFER_DO,
      muster_acies_is_action (board) ? _ ("Give Up the Initiative") : _ ("Hand Over"),
      "pass side=%s", ID (side));

  muster_acies_price (board, offer, (Price){ cost }, offer->command);
  /* A large button has one short line for its label. */
  if (muster_acies_is_action (board) && offers == board->panel.outcomes)
    {
      offer->label = C_ ("give up the go", "Pass");
      offer->detail = muster_board_printf (board, _ ("Give up the initiative: %d AP"), cost);
      offer->figure = NULL;
    }
  if (muster_acies_is_action (board) && left == 0 &&
      muster_state_get (board->state, muster_enemy_of (side), SIDE_LEFT) > 0)
    offer->flags |= MUSTER_OFFER_SUGGESTED;
}

static const char *
word_means (MusterBoard *board, MusterSubject side)
{
  const MusterState *state = board->state;
  int left = muster_state_get (state, side, SIDE_LEFT);

  if (muster_acies_is_on_last_ap (state, side))
    return _ ("The last AP: a hit with it earns another from the reserve.");
  if (!muster_acies_counts_ap (board))
    return NULL;
  if (left == 0 && muster_state_get (state, muster_enemy_of (side), SIDE_LEFT) == 0)
    return _ ("Neither side has an AP left, so only what is free can be done.");

  return left == 0
             ? _ ("No AP are left, so only what is free can be done.")
             : muster_board_printf (
                   board, ngettext ("%d AP is left.", "%d AP are left.", (gulong) left), left);
}

static void
add_markers (MusterBoard *board, MusterSubject side)
{
  MusterOfferRow *row;

  if (board->panel.caption == NULL)
    return;

  row = muster_board_add_row (board, board->panel.rows, g_steal_pointer (&board->panel.caption));
  row->side = side;
  for (int i = 0; i < muster_state_get (board->state, side, SIDE_LEFT); i++)
    g_ptr_array_add (row->faces, (gpointer) "token");
}

static void
ask_who_begins (MusterBoard *board)
{
  board->panel.title = _ ("Who Begins This Turn?");
  board->panel.caption = _ ("Muster does not know how the base game decides it.");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                        muster_state_get_name (board->state, side), "first side=%s", ID (side))
        ->side = side;
}

static const char *
word_chances (MusterBoard *board, MusterSubject unit)
{
  const MusterState *state = board->state;

  if (muster_acies_get (state, BATTLE_OPENING) == OPENING_STRUCK &&
      muster_acies_get (state, BATTLE_ACTOR) == unit + 1)
    return _ ("It may still move, for the same AP: tap an arrow.");
  if (muster_acies_is_action (board) && muster_state_get (state, unit, UNIT_ACTED))
    return _ ("It has already acted this turn.");

  return _ ("Tap an arrow to move there, or an enemy to attack.");
}

static void
fill_unit (MusterBoard *board, MusterSubject unit)
{
  gboolean answers = muster_acies_get_active (board->state) == muster_enemy_of (unit);

  board->panel.title = muster_state_get_name (board->state, unit);
  board->panel.caption =
      answers ? _ ("Its side does not have the initiative.") : word_chances (board, unit);
  if (answers && muster_acies_counts_ap (board))
    add_answers (board, board->panel.outcomes, unit);
  else if (!answers)
    {
      int phase = muster_state_get_phase (board->state);

      if (phase == PHASE_SCOUT || phase == PHASE_ENCIRCLING)
        add_main_deeds (board, unit);
      add_other_deeds (board, muster_board_add_row (board, board->panel.rows, NULL)->offers, unit);
    }
  muster_acies_add_tool (board, _ ("Done"), "close");
}

void
muster_acies_fill_deeds (MusterBoard *board)
{
  const MusterState *state = board->state;
  MusterSubject active = muster_acies_get_active (state);
  MusterSubject unit = muster_acies_get_held (board, "unit");
  gboolean is_tracking = muster_acies_get (state, BATTLE_TRACKING);
  GPtrArray *others;

  if (!muster_acies_is_action (board))
    muster_board_consult (board, "phase-order");
  if (unit != MUSTER_NOBODY)
    {
      fill_unit (board, unit);
      return;
    }
  if (active == MUSTER_NOBODY)
    {
      ask_who_begins (board);
      return;
    }

  board->panel.title =
      muster_board_printf (board, _ ("Initiative: %s"), muster_state_get_name (state, active));
  board->panel.caption = word_means (board, active);
  if (is_tracking)
    muster_board_add_row (board, board->panel.rows,
                          muster_acies_get (state, BATTLE_OPENING) == OPENING_MOVED
                              ? _ ("Tap a card to act, or an enemy card for its reaction fire.")
                              : _ ("Tap a card to act with it, or + to play one."));
  else
    {
      add_markers (board, active);
      others = muster_acies_add_side_row (board, active)->offers;
      if (muster_acies_get (state, BATTLE_OPENING) == OPENING_STRUCK)
        muster_acies_add_deed (board, others, active, DEED_MOVE_ON)->flags |=
            MUSTER_OFFER_SUGGESTED;
      add_main_deeds (board, active);
      add_other_deeds (board, others, active);
    }
  add_pass (board,
            is_tracking ? muster_acies_add_side_row (board, active)->offers : board->panel.outcomes,
            active);
  if (muster_acies_counts_ap (board) && !(is_tracking && muster_acies_is_action (board)))
    add_answers (board, muster_acies_add_side_row (board, muster_enemy_of (active))->offers,
                 muster_enemy_of (active));
}
