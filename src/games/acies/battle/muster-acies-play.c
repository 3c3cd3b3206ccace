#include "games/acies/battle/muster-acies-play.h"

#include "core/battle/muster-prompt-book.h"
#include "games/acies/battle/muster-acies-board.h"

#include <glib/gi18n.h>

enum
{
  FACT_TROOPS,
  FACT_MOVED,
  FACT_LAST_AP,
  FACT_BIDS_EQUAL,
};

static const MusterTerm phases[] = {
  [PHASE_GENERAL] = { "general", N_ ("General") },
  [PHASE_BID] = { "bid", N_ ("Bid") },
  [PHASE_SCOUT] = { "scout", N_ ("Scout") },
  [PHASE_MANOEUVRE] = { "manoeuvre", N_ ("Manoeuvre") },
  [PHASE_ENCIRCLING] = { "encircling", N_ ("Encircling") },
  [PHASE_FIRE] = { "fire", N_ ("Fire") },
  [PHASE_SHOCK] = { "shock", N_ ("Shock") },
  [PHASE_ACTION] = { "action", N_ ("Action") },
  { NULL },
};

static const char *const phase_glyphs[N_PHASES] = {
  "general", "lock", "light-cavalry", "move", "flank", "missile", "melee", "melee"
};

static const MusterActionKind *const actions[] = {
  muster_acies_turn_actions,
  muster_acies_card_actions,
  muster_acies_movement_actions,
  muster_acies_combat_actions,
  NULL,
};

/* None is about the cards, since the prompts would then give face-down ones away. */
static const MusterTerm facts[] = {
  [FACT_TROOPS] = { "troops", N_ ("Troops") },
  [FACT_MOVED] = { "moved", N_ ("A unit has just moved") },
  [FACT_LAST_AP] = { "last-ap", N_ ("One AP is left, with more in reserve") },
  [FACT_BIDS_EQUAL] = { "bids-equal", N_ ("The bids were equal") },
  { NULL },
};

static void
gather_facts (const MusterState *state, MusterFacts *found)
{
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    found->known[muster_side_index (side)] |=
        MUSTER_FACT_BIT (FACT_TROOPS) |
        muster_fact_if (FACT_MOVED, muster_acies_get (state, BATTLE_OPENING) == OPENING_MOVED) |
        muster_fact_if (FACT_LAST_AP, muster_acies_is_on_last_ap (state, side) &&
                                          muster_acies_get_active (state) == side) |
        muster_fact_if (FACT_BIDS_EQUAL,
                        muster_acies_get (state, BATTLE_TIED_BID) != MUSTER_UNKNOWN &&
                            !muster_acies_are_bids_in (state));
}

static char *
describe_loss (const MusterState *state, MusterSubject unit)
{
  return g_strdup_printf (_ ("Lost: %s"), muster_state_get_name (state, unit));
}

/* The dice of combat are not known, so there are no odds. */
const MusterPlay muster_acies_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .first_phase = PHASE_GENERAL,
  .fields = { muster_acies_unit_fields, muster_acies_side_fields, muster_acies_battle_fields },
  .n_fields = { N_UNIT_FIELDS, N_SIDE_FIELDS, N_BATTLE_FIELDS },
  .actions = actions,
  .events = muster_acies_events,
  .start = muster_acies_start,
  .settle = muster_acies_settle,
  .has_phase = muster_acies_has_phase,
  .leave_phase = muster_acies_leave_phase,
  .enter_phase = muster_acies_enter_phase,
  .get_cover = muster_acies_get_cover,
  .describe_loss = describe_loss,
  .word_argument = muster_acies_word_argument,
  .fill_board = muster_acies_fill_board,
  .list_unit_offers = muster_acies_list_unit_offers,
  .facts = facts,
  .gather_facts = gather_facts,
};
