#include "games/medieval/battle/muster-medieval-play.h"

#include "games/medieval/battle/muster-medieval-board.h"
#include "games/medieval/battle/muster-medieval-facts.h"

#include <glib/gi18n.h>

static const MusterTerm phases[] = {
  /* Translators: “Order” is the phase in which units get orders. */
  [PHASE_COMMAND] = { "command", N_ ("Command") },
  [PHASE_ORDER] = { "order", N_ ("Order") },
  [PHASE_MOVE] = { "move", N_ ("Move") },
  [PHASE_COMBAT] = { "combat", N_ ("Combat") },
  /* Translators: the phase in which a card is drawn. */
  [PHASE_DRAW] = { "draw", N_ ("Draw") },
  { NULL },
};

static const char *const phase_glyphs[N_PHASES] = { "card", "general", "move", "melee", "card" };

static const MusterActionKind *const actions[] = {
  muster_medieval_throw_actions,
  muster_medieval_aftermath_actions,
  muster_medieval_tally_actions,
  muster_medieval_turn_actions,
  NULL,
};

static void
leave_phase (MusterMove *move)
{
  if (muster_state_get_phase (move->state) == PHASE_DRAW)
    muster_medieval_end_turn (move);
}

static char *
describe_loss (const MusterState *state, MusterSubject unit)
{
  Party party = muster_medieval_new_party (state, muster_side_of (unit), unit, NULL);

  return g_strdup_printf (_ ("Destroyed: %s"), muster_medieval_get_party_name (state, &party));
}

static gboolean
carry_over (const MusterState *first, MusterSubject side, MusterCommand *set)
{
  muster_command_set_number (set, "carried", muster_state_get (first, side, SIDE_BANNERS));

  return muster_state_get (first, side, SIDE_CARRIED) == MUSTER_UNKNOWN;
}

static char *
describe_score (const MusterState *state)
{
  gboolean is_return = muster_state_get (state, MUSTER_SIDE_A, SIDE_CARRIED) != MUSTER_UNKNOWN;

  return g_strdup_printf (is_return ? _ ("Return game %d–%d") : _ ("Banners %d–%d"),
                          muster_state_get (state, MUSTER_SIDE_A, SIDE_BANNERS),
                          muster_state_get (state, MUSTER_SIDE_B, SIDE_BANNERS));
}

static char *
format_distance (G_GNUC_UNUSED const MusterState *state, int distance)
{
  if (distance == MUSTER_UNKNOWN)
    return g_strdup ("?");

  return g_strdup_printf (ngettext ("%d hex", "%d hexes", (gulong) distance), distance);
}

const MusterPlay muster_medieval_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .first_phase = PHASE_COMMAND,
  .fields = { muster_medieval_unit_fields, muster_medieval_side_fields,
              muster_medieval_battle_fields },
  .n_fields = { N_UNIT_FIELDS, N_SIDE_FIELDS, N_BATTLE_FIELDS },
  .actions = actions,
  .events = muster_medieval_events,
  .odds = muster_medieval_odds,
  .start = muster_medieval_start,
  .settle = muster_medieval_settle,
  .leave_phase = leave_phase,
  .describe_loss = describe_loss,
  .word_argument = muster_medieval_word_argument,
  .fill_board = muster_medieval_fill_board,
  .list_unit_offers = muster_medieval_list_unit_offers,
  .facts = muster_medieval_facts,
  .gather_facts = muster_medieval_gather_facts,
  .format_distance = format_distance,
  .carry_over = carry_over,
  .describe_score = describe_score,
};
