#include "games/armati/battle/muster-armati-board.h"

#include <glib/gi18n.h>

static gboolean
wants_rally (const int *fields)
{
  return fields[MUSTER_UNIT_HITS] > 0 && !fields[UNIT_RALLIED] && !fields[UNIT_REDRESSED];
}

static gboolean
wants_rest (const int *fields)
{
  return fields[UNIT_FATIGUE] > 0 && !fields[UNIT_RESTED] && !fields[UNIT_REDRESSED];
}

static gboolean
wants_redress (const int *fields)
{
  return fields[UNIT_UNDRESSED] && !fields[UNIT_REDRESSED] && !fields[UNIT_RALLIED] &&
         !fields[UNIT_RESTED];
}

static gboolean
is_due (const MusterState *state, MusterSubject unit)
{
  const int *fields = state->fields[unit];

  return muster_state_is_standing (state, unit) && !muster_armati_is_engaged (state, unit) &&
         ((wants_rally (fields) && fields[UNIT_THREAT] <= THREAT_NONE) || wants_rest (fields) ||
          wants_redress (fields));
}

static Threat
get_threat (const MusterBoard *board, MusterSubject unit)
{
  const char *answer = muster_command_get (board->hand, "threat");
  int threat = answer != NULL ? muster_terms_find (muster_armati_threats, answer) : -1;

  return threat >= 0 ? threat : board->state->fields[unit][UNIT_THREAT];
}

static void
add_question (MusterBoard *board, MusterSubject unit, Threat threat)
{
  static const char *const answers[] = { [THREAT_NONE] = N_ ("No"),
                                         [THREAT_LIGHT] = N_ ("Only Light Troops"),
                                         [THREAT_MASSED] = N_ ("A Massed Unit") };
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.rows,
      muster_board_take (board, muster_armati_word_threat_question (board->state, unit)));

  for (Threat answer = THREAT_NONE; answer <= THREAT_MASSED; answer++)
    {
      MusterOffer *offer = muster_board_offer (
          board, row->offers, MUSTER_OFFER_HOLD, _ (answers[answer]), "%s",
          muster_board_amend_hand (board, "threat", muster_armati_threats[answer].id));

      muster_offer_toggle (offer, answer == threat);
      if (answer != THREAT_NONE)
        offer->detail = muster_board_consult (board, "light-heavy-infantry-massed") == 0
                            ? _ ("Heavy troops and LHI are massed")
                            : _ ("Heavy troops are massed");
    }
}

static MusterOffer *
add_outcome (MusterBoard *board,
             MusterSubject unit,
             const char *label,
             const char *action,
             const char *detail)
{
  MusterOffer *outcome = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, label,
                                             "%s unit=%s threat=%s", action, ID (unit),
                                             muster_armati_threats[get_threat (board, unit)].id);

  outcome->detail = outcome->brief = detail;
  outcome->then = muster_board_printf (board, HAND_UNIT " unit=%s", ID (unit));

  return outcome;
}

static void
add_outcomes (MusterBoard *board, MusterSubject unit, Threat threat)
{
  const int *fields = board->state->fields[unit];

  if (wants_rally (fields) && threat == THREAT_NONE)
    {
      int score = muster_board_consult (board, "rally-score");

      add_outcome (board, unit, _ ("Rallies"), "rally passed=yes",
                   score != MUSTER_UNKNOWN
                       ? muster_board_printf (board, _ ("Needs %d; a hit comes off"), score)
                       : _ ("A hit comes off"))
          ->side = muster_side_of (unit);
      add_outcome (board, unit, _ ("Fails to Rally"), "rally passed=no", _ ("No change"));
    }
  if (wants_rest (fields) && (threat == THREAT_NONE || threat == THREAT_LIGHT))
    add_outcome (board, unit, _ ("Rests"), "rest",
                 muster_board_printf (
                     board, _ ("Fatigue from %d to %d"), fields[UNIT_FATIGUE],
                     MAX (fields[UNIT_FATIGUE] - muster_board_consult (board, "rest-rounds"), 0)))
        ->side = muster_side_of (unit);
}

static const char *
word_obstacle (const int *fields, Threat threat)
{
  if (threat == THREAT_MASSED)
    return _ ("It may neither rally nor rest (rulings 2 and 3).");
  if (threat == THREAT_LIGHT && wants_rally (fields))
    return _ ("It may not rally (ruling 2), but light troops do not stop it resting (ruling 3).");
  if (fields[UNIT_FOUGHT])
    return _ ("It fought this turn. Muster’s sources do not say whether that is a bar.");

  return NULL;
}

static void
fill_unit (MusterBoard *board, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  MusterFighter *fighter = muster_armati_add_fighter (board, unit);
  Threat threat = get_threat (board, unit);
  const char *remark = NULL;

  if (wants_redress (fields))
    muster_board_offer (board, fighter->offers, MUSTER_OFFER_DO,
                        wants_rally (fields) || wants_rest (fields) ? _ ("Re-dress Instead")
                                                                    : _ ("Re-dress"),
                        "redress unit=%s", ID (unit))
        ->glyph = "undressed";
  muster_armati_add_more_menu (board, fighter);

  if (muster_armati_is_engaged (board->state, unit))
    remark = _ ("It is in a melee, so it may neither rally nor rest.");
  else if (fields[UNIT_REDRESSED])
    remark = _ ("It has re-dressed this turn, so it may neither rally nor rest (ruling 7).");
  else if (!wants_rally (fields) && !wants_rest (fields))
    remark = _ ("It has nothing more to rally or rest this turn.");
  else
    {
      add_question (board, unit, threat);
      add_outcomes (board, unit, threat);
      remark = word_obstacle (fields, threat);
    }

  if (remark != NULL)
    muster_board_add_row (board, board->panel.rows, remark);
}

void
muster_armati_fill_recovery (MusterBoard *board)
{
  MusterSubject chosen = muster_armati_choose_one_unit (board);
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  guint n_due = 0;

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      tile->is_due = is_due (board->state, tile->unit);
      n_due += tile->is_due;
    }

  if (chosen != MUSTER_NOBODY)
    {
      fill_unit (board, chosen);
      return;
    }

  if (n_due > 0)
    muster_armati_add_due_units (board);
  board->panel.title = _ ("Rally and Rest");
  board->panel.caption =
      n_due > 0 ? muster_board_printf (
                      board,
                      ngettext ("%u unit could rally, rest or re-dress. Choose it.",
                                "%u units could rally, rest or re-dress. Choose one.", n_due),
                      n_due)
                : _ ("No unit is waiting to rally or rest.");
}
