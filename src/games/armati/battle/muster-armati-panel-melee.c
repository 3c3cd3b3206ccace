#include "core/muster-text.h"
#include "games/armati/battle/muster-armati-melee-hand.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

#define UNDECIDED "-"

/* So many fighters leave no room for the other fights, which their tiles still offer. */
#define CROWD 4

static const char *
word_party (MusterBoard *board, const MusterUnits *units, MusterSubject side)
{
  GString *labels = g_string_new (NULL);

  for (guint i = 0; i < units->len; i++)
    if (muster_side_of (units->at[i]) == side)
      muster_text_join (labels, ", ", muster_board_get_label (board, units->at[i]));

  return muster_board_take (board, g_string_free (labels, FALSE));
}

static const char *
word_winner (MusterBoard *board, const Fight *fight, MusterDuelResult result)
{
  MusterSubject side = result == MUSTER_DUEL_WIN ? MUSTER_SIDE_A : MUSTER_SIDE_B;

  if (result == MUSTER_DUEL_TIE)
    return fight->n_contacts > 1 ? _ ("All Tie") : _ ("Tie");
  if (fight->n_contacts > 1)
    /* Translators: %s is a side, and wins every melee. */
    return muster_board_printf (board, _ ("All Won by %s"),
                                muster_state_get_name (board->state, side));

  return muster_board_printf (
      board, _ ("%s Wins"),
      muster_board_word_unit (board, muster_pair_get_unit (fight->contacts[0], side)));
}

static void
word_outcome (MusterBoard *board, const Fight *fight, MusterOffer *offer, MusterDuelResult result)
{
  MusterDuelResult results[MAX_CONTACTS];
  int hits[MUSTER_SIDE_A];
  Toll toll;

  for (guint i = 0; i < fight->n_contacts; i++)
    results[i] = result;
  muster_armati_fight_count_toll (fight, results, &toll);
  for (guint i = 0; i < fight->units.len; i++)
    hits[i] = toll.breaks[fight->units.at[i]] ? -1 : toll.hits[fight->units.at[i]];
  muster_armati_word_toll (board, offer, &fight->units, hits);

  if (toll.in_doubt != MUSTER_NOBODY)
    offer->detail = offer->brief = muster_board_printf (
        board, _ ("%s breaks if it moved"), muster_board_get_label (board, toll.in_doubt));
}

/* Returns whether the dice can be added up. */
static gboolean
add_outcomes (MusterBoard *board, const Fight *fight, const char *command)
{
  gboolean is_known = TRUE;

  for (guint i = 0; i < fight->units.len; i++)
    is_known &=
        muster_armati_fight_get_strength (fight, fight->units.at[i]).total != MUSTER_UNKNOWN;

  for (int result = MUSTER_DUEL_LOSE; result >= MUSTER_DUEL_WIN; result--)
    {
      MusterOffer *offer = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                                               word_winner (board, fight, result), "%s outcome=%s",
                                               command, muster_armati_melee_outcomes[result].id);

      offer->side = result == MUSTER_DUEL_TIE
                        ? MUSTER_NOBODY
                        : muster_subject_parse (muster_armati_melee_outcomes[result].id);
      offer->chance = muster_armati_fight_get_chance (fight, result);
      if (fight->n_contacts == 1 && is_known)
        muster_board_set_ways (board, offer, (int) (offer->chance * MUSTER_2D6_WAYS + 0.5));
      word_outcome (board, fight, offer, result);
    }

  return is_known;
}

static void
add_contact_row (
    MusterBoard *board, const Fight *fight, const char *command, char **decided, guint index)
{
  MusterSubject ours = muster_pair_get_unit (fight->contacts[index], MUSTER_SIDE_A);
  MusterSubject theirs = muster_pair_get_unit (fight->contacts[index], MUSTER_SIDE_B);
  int our_total = muster_armati_fight_get_strength (fight, ours).total;
  int their_total = muster_armati_fight_get_strength (fight, theirs).total;
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.rows,
      muster_board_printf (board, _ ("%s v %s"),
                           muster_board_word_among (board, theirs, &fight->units),
                           muster_board_word_among (board, ours, &fight->units)));
  char *chosen = decided[index];

  for (int result = MUSTER_DUEL_LOSE; result >= MUSTER_DUEL_WIN; result--)
    {
      MusterSubject winner = result == MUSTER_DUEL_WIN ? ours : theirs;
      g_autofree char *outcomes = NULL;
      MusterOffer *offer;

      decided[index] = (char *) muster_armati_melee_outcomes[result].id;
      outcomes = g_strjoinv (",", decided);
      offer = muster_board_offer (
          board, row->offers,
          strstr (outcomes, UNDECIDED) != NULL ? MUSTER_OFFER_HOLD : MUSTER_OFFER_DO,
          result == MUSTER_DUEL_TIE
              ? _ ("Tie")
              : muster_board_printf (board, _ ("%s Wins"), muster_board_word_unit (board, winner)),
          "%s outcomes=%s", command, outcomes);
      offer->side = result == MUSTER_DUEL_TIE ? MUSTER_NOBODY : muster_side_of (winner);
      muster_offer_toggle (offer, g_str_equal (chosen, decided[index]));
      if (our_total != MUSTER_UNKNOWN && their_total != MUSTER_UNKNOWN)
        muster_board_set_ways (board, offer,
                               muster_dice_count_ways (our_total, their_total, result));
    }
  decided[index] = chosen;
}

/* Where the contacts went different ways, each is decided by itself. */
static void
add_mixed_outcomes (MusterBoard *board, const Fight *fight, const char *command)
{
  const char *held = board->hand != NULL ? muster_command_get (board->hand, "outcomes") : NULL;
  g_auto (GStrv) decided = g_strsplit (held != NULL ? held : "", ",", -1);
  gboolean is_open = g_strv_length (decided) == fight->n_contacts;
  g_autoptr (GString) blank = g_string_new (NULL);
  MusterOffer *tool;

  for (guint i = 0; i < fight->n_contacts; i++)
    muster_text_join (blank, ",", UNDECIDED);
  tool = muster_board_offer (board, board->panel.tools, MUSTER_OFFER_HOLD, _ ("Mixed"), "%s%s%s",
                             command, is_open ? "" : " outcomes=", is_open ? "" : blank->str);
  tool->glyph = "engaged";
  tool->detail = _ ("Give each contact its own outcome");
  muster_offer_toggle (tool, is_open);

  for (guint i = 0; is_open && i < fight->n_contacts; i++)
    add_contact_row (board, fight, command, decided, i);
}

static const char *
word_blow (MusterBoard *board, const Fight *fight, MusterSubject winner, MusterSubject loser)
{
  Blow blow = muster_armati_fight_judge (fight, winner, loser);

  if (blow == BLOW_HIT)
    return "";
  if (blow == BLOW_FLANK)
    return muster_board_printf (board, _ ("%s is flanked"), muster_board_word_unit (board, loser));

  return muster_board_printf (board, _ ("%s has impetus"), muster_board_word_unit (board, winner));
}

static const char *
word_caption (MusterBoard *board, const Fight *fight)
{
  g_autoptr (GString) blows = g_string_new (NULL);
  int rounds = 0;

  for (guint i = 0; i < fight->n_contacts; i++)
    {
      rounds = MAX (rounds, muster_state_get_pair (fight->state, fight->contacts[i], PAIR_ROUNDS));
      for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
        {
          const char *blow =
              word_blow (board, fight, muster_pair_get_unit (fight->contacts[i], side),
                         muster_pair_get_unit (fight->contacts[i], muster_enemy_of (side)));

          if (strstr (blows->str, blow) == NULL)
            muster_text_join (blows, " · ", blow);
        }
    }

  return muster_board_printf (board, _ ("Round %d · %s"), rounds + 1,
                              blows->len > 0 ? blows->str : _ ("no impetus"));
}

static MusterOffer *
add_unseen_outcome (
    MusterBoard *board, MusterSubject unit, const char *label, MusterSubject winner, int hits)
{
  MusterOffer *offer = muster_board_offer (
      board, board->panel.outcomes, MUSTER_OFFER_DO, label, "melee unit=%s outcome=%s%s", ID (unit),
      winner != MUSTER_NOBODY ? ID (winner) : "tie", hits < 0 ? " breaks=yes" : "");

  offer->side = winner;
  if (winner == muster_side_of (unit))
    offer->detail = offer->brief = hits < 0 ? _ ("The melee ends") : _ ("The melee goes on");
  else
    muster_armati_word_toll (board, offer, &(MusterUnits){ 1, { unit } }, &hits);

  return offer;
}

static void
add_unseen_outcomes (MusterBoard *board, MusterSubject unit)
{
  MusterSubject own = muster_side_of (unit);
  MusterOffer *key;

  add_unseen_outcome (board, unit, C_ ("melee", "Lost"), muster_enemy_of (own),
                      muster_board_consult (board, "melee-hits"));
  add_unseen_outcome (board, unit, _ ("Tied"), MUSTER_NOBODY,
                      muster_board_consult (board, "melee-tie"));
  add_unseen_outcome (board, unit, C_ ("melee", "Won"), own, 0);
  add_unseen_outcome (board, unit, _ ("Lost Outright"), muster_enemy_of (own), -1);
  add_unseen_outcome (board, unit, _ ("Enemy Broken"), own, -1);
  key = add_unseen_outcome (board, unit, _ ("Key Unit Broken"), own, -1);
  key->command = muster_board_printf (board, "%s key=yes", key->command);
  key->detail = key->brief = _ ("Counts as his loss");
}

/* The three outcomes leave out the mixed ones, and one lost contact may be enough to break a unit.
 */
static void
add_risks (MusterBoard *board, const Fight *fight)
{
  double risks[MUSTER_SIDE_A];

  if (!muster_armati_fight_get_risks (fight, risks))
    return;

  for (guint i = 0; i < board->panel.fighters->len; i++)
    {
      MusterFighter *fighter = board->panel.fighters->pdata[i];

      if (risks[fighter->subject] > 0)
        fighter->odds = muster_board_printf (board, _ ("%.0f%% to break"),
                                             MAX (100 * risks[fighter->subject], 1));
    }
}

static void
fill_fight (MusterBoard *board, const Fight *fight, const MusterCommand *hand)
{
  MusterSubject unit = muster_subject_parse (muster_command_get (hand, "unit"));
  MusterSubject enemy = muster_board_get_held (board, "melee", "vs");
  const char *command = muster_armati_word_fight (
      board, fight, unit, muster_units_find (&fight->units, enemy) >= 0 ? enemy : MUSTER_NOBODY);

  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    for (guint i = 0; i < fight->units.len; i++)
      if (muster_side_of (fight->units.at[i]) == side)
        {
          muster_armati_add_combatant (board, fight, fight->units.at[i], command);
          muster_board_find_tile (board, fight->units.at[i])->is_selected = TRUE;
        }

  if (fight->n_contacts == 0)
    {
      if (muster_state_is_stranger (board->state, muster_enemy_of (unit)))
        add_unseen_outcomes (board, unit);
      else
        board->panel.title = _ ("Choose Its Opponent");
      return;
    }

  board->panel.caption = word_caption (board, fight);
  if (add_outcomes (board, fight, command))
    muster_board_add_dice_tools (board, command, fight->units.len);
  if (fight->n_contacts > 1)
    add_risks (board, fight);
  for (guint i = 0; i < board->panel.fighters->len; i++)
    {
      MusterSubject each = ((const MusterFighter *) board->panel.fighters->pdata[i])->subject;

      muster_board_add_die_row (board, each, (guint) muster_units_find (&fight->units, each),
                                fight->units.len);
    }
  if (fight->n_contacts > 1)
    add_mixed_outcomes (board, fight, command);
}

static void
add_direction (MusterBoard *board, MusterOfferRow *row)
{
  gboolean from_right = board->state->fields[MUSTER_THE_BATTLE][BATTLE_FROM_RIGHT];
  MusterOffer *offer = muster_board_offer (board, row->offers, MUSTER_OFFER_DO,
                                           from_right ? _ ("From the Right") : _ ("From the Left"),
                                           "direction from=%s", from_right ? "left" : "right");

  offer->glyph = from_right ? "left" : "right";
  offer->detail =
      _ ("The melee direction, which the winner of the move option picks. Tap to turn it round.");
}

static void
add_fights_due (MusterBoard *board, const MusterUnits *due, const Fight *fight)
{
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, NULL);

  row->folds = fight->units.len > 0;
  add_direction (board, row);
  for (guint i = 0; i < due->len; i++)
    {
      MusterUnits units = muster_armati_list_fight_units (board->state, due->at[i]);
      const char *ours = word_party (board, &units, MUSTER_SIDE_A);
      const char *label = units.len > 1
                              ? muster_board_printf (board, _ ("%s v %s"), ours,
                                                     word_party (board, &units, MUSTER_SIDE_B))
                              : ours;

      muster_offer_toggle (muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, label,
                                               "melee unit=%s", ID (due->at[i])),
                           muster_units_find (&fight->units, due->at[i]) >= 0);
    }
}

static gboolean
read_fight (MusterBoard *board, Fight *fight, const MusterCommand *hand)
{
  gboolean is_sound = muster_armati_fight_init (fight, board->state, hand, NULL);

  if (!is_sound)
    {
      muster_armati_fight_clear (fight);
      fight->units.len = 0;
    }
  fight->board = board;

  return is_sound;
}

void
muster_armati_fill_melee (MusterBoard *board)
{
  MusterUnits due = muster_armati_list_fights_due (board->state);
  MusterSubject held = muster_board_get_held_standing (board, "melee", "unit");
  g_autoptr (MusterCommand) next = muster_command_new ("melee");
  g_auto (Fight) fight = { 0 };
  gboolean is_chosen = held != MUSTER_NOBODY && read_fight (board, &fight, board->hand);

  muster_armati_set_melee_taps (board, is_chosen ? &fight : NULL);
  if (due.len > 0)
    muster_command_set (next, "unit", ID (due.at[0]));

  if (is_chosen)
    fill_fight (board, &fight, board->hand);
  else if (due.len > 0 && read_fight (board, &fight, next))
    fill_fight (board, &fight, next);
  else
    {
      board->panel.title = _ ("Melee");
      board->panel.caption = muster_state_list_units (board->state, MUSTER_SIDE_B).len > 0
                                 ? _ ("Choose a unit and then its opponent. Each further unit that "
                                      "you tap joins in against the enemy chosen last.")
                                 : _ ("Choose a unit that is fighting.");
    }

  if (board->panel.rows->len == 0 && (due.len > 1 || fight.units.len == 0) &&
      fight.units.len < CROWD)
    add_fights_due (board, &due, &fight);
}
