#include "games/acies/battle/muster-acies-fields.h"

#include "core/battle/muster-dice.h"
#include "games/common/muster-field-tables.h"

#include <glib/gi18n.h>

#define SECRET MUSTER_PARAM_SECRET
#define STRANGER MUSTER_PARAM_STRANGER
#define SIDE(id, name, flags)                                                                      \
  {                                                                                                \
    id, name, MUSTER_PARAM_SIDE, 0, 0, flags                                                       \
  }
#define ASKED(id, name, max, flags)                                                                \
  NUMBER (id, name, 0, max, UNKNOWABLE | (flags), .initial = MUSTER_UNKNOWN)

const MusterTerm muster_acies_places[] = {
  [PLACE_LEFT] = { "left", N_ ("Left wing") },
  [PLACE_CENTRE] = { "centre", N_ ("Centre") },
  [PLACE_RIGHT] = { "right", N_ ("Right wing") },
  [PLACE_LEFT_MIDDLE] = { "left-middle", N_ ("Left wing, middle line") },
  [PLACE_CENTRE_MIDDLE] = { "centre-middle", N_ ("Centre, middle line") },
  [PLACE_RIGHT_MIDDLE] = { "right-middle", N_ ("Right wing, middle line") },
  [PLACE_HAND] = { "hand", N_ ("The hand") },
  { NULL },
};

static const MusterTerm pool_sources[] = {
  [POOL_BUDGET] = { "budget", N_ ("The budget") },
  [POOL_SCENARIO] = { "scenario", N_ ("The scenario") },
  [POOL_CARDS] = { "cards", N_ ("The cards") },
  { NULL },
};

static const MusterTerm openings[] = {
  [OPENING_NONE] = { "none", N_ ("None") },
  [OPENING_MOVED] = { "moved", N_ ("Reaction fire") },
  [OPENING_STRUCK] = { "struck", N_ ("A move") },
  { NULL },
};

const MusterParam muster_acies_unit_fields[N_UNIT_FIELDS] = {
  [UNIT_COHESION] =
      NUMBER ("cohesion", N_ ("Cohesion"), 0, MUSTER_ACIES_MAX_COHESION, BY_HAND | SECRET),
  [UNIT_SCOUTS] = FLAG ("scouts", N_ ("Can scout"), BY_HAND | SECRET),
  [UNIT_ENCIRCLES] = FLAG ("encircles", N_ ("Can encircle"), BY_HAND | SECRET),
  [UNIT_FLANKS] = FLAG ("flanks", N_ ("Can take a flank position"), BY_HAND | SECRET),
  [UNIT_CARD] = NUMBER ("card", N_ ("Card"), 0, MAX_CARDS, UNLISTED | SECRET),
  [UNIT_NAMED] = FLAG ("named", N_ ("Named"), UNLISTED),
  [UNIT_PLACE] = CHOICE ("place", N_ ("Place"), muster_acies_places, 0),
  [UNIT_FACE_DOWN] = FLAG ("face_down", N_ ("Face down"), 0),
  [UNIT_ACTED] = FLAG ("acted", N_ ("Has acted"), BY_HAND),
  [UNIT_ON_FLANK] = FLAG ("on_flank", N_ ("In a flank position"), BY_HAND),
  [UNIT_REMOVED] = FLAG ("removed", N_ ("Removed"), UNLISTED),
};

const MusterParam muster_acies_side_fields[N_SIDE_FIELDS] = {
  [SIDE_BUDGET] = ASKED ("budget", N_ ("Budget"), MAX_BUDGET, 0),
  [SIDE_STARS] =
      NUMBER ("stars", N_ ("General’s stars"), 0, MUSTER_ACIES_MAX_STARS, BY_HAND | STRANGER),
  [SIDE_SCENARIO_AP] = ASKED ("scenario_ap", N_ ("AP from the scenario"), MAX_AP, 0),
  [SIDE_UNIT_CARDS] = ASKED ("unit_cards", N_ ("Unit cards in the deck"), MAX_CARDS, 0),
  [SIDE_TACTICAL_CARDS] =
      NUMBER ("tactical_cards", N_ ("Tactical cards in the deck"), 0, MAX_CARDS, BY_HAND),
  [SIDE_FLANKING] = NUMBER ("flanking", N_ ("Flanking points"), 0, MAX_FLANKING, BY_HAND),
  [SIDE_EXHAUSTED] = FLAG ("exhausted", N_ ("The reserve pile is empty"), BY_HAND),
  [SIDE_POOL] = NUMBER ("ap", N_ ("Pool"), 0, MAX_AP, DERIVED),
  [SIDE_RESERVE] = NUMBER ("reserve", N_ ("AP in reserve"), 0, MAX_AP, DERIVED),
  [SIDE_BID] = NUMBER ("bid", N_ ("Bid"), 0, MAX_AP, DERIVED | MUSTER_PARAM_UNKNOWABLE),
  [SIDE_LEFT] = NUMBER ("left", N_ ("AP left"), 0, MAX_AP, DERIVED),
  [SIDE_SPENT] = NUMBER (
      "spent", N_ ("AP spent this turn"), 0, MAX_AP, DERIVED | BY_HAND, .offset = SIDE_PAID),
  [SIDE_HAS_BID] = FLAG ("has_bid", N_ ("Has bid"), 0),
  [SIDE_DIE] = NUMBER ("die", N_ ("General’s die"), 0, MUSTER_D6, 0),
  [SIDE_EARNED] = NUMBER ("earned", N_ ("AP earned from the reserve"), 0, MAX_AP, 0),
  [SIDE_CARRIED] = NUMBER ("carried", N_ ("AP carried over"), -MAX_AP, MAX_AP, UNLISTED),
  [SIDE_PAID] = NUMBER ("paid", N_ ("AP paid"), 0, MAX_AP, UNLISTED),
  [SIDE_SEALED_BID] = NUMBER ("sealed_bid", N_ ("Sealed bid"), 0, MAX_AP, UNLISTED | SECRET),
};

const MusterParam muster_acies_battle_fields[N_BATTLE_FIELDS] = {
  [BATTLE_BUDGET] = ASKED ("budget", N_ ("Budget"), MAX_BUDGET, OPTION),
  [BATTLE_POOL] = CHOICE ("pool", N_ ("AP come from"), pool_sources, OPTION),
  [BATTLE_TRACKING] = FLAG ("tracking", N_ ("Track the cards"), OPTION),
  [BATTLE_ACTIVE] = SIDE ("active", N_ ("Side to act"), BY_HAND),
  [BATTLE_FIRST] = SIDE ("first", N_ ("Begins this turn"), 0),
  [BATTLE_INTERRUPTER] = SIDE ("interrupter", N_ ("Interrupts"), 0),
  [BATTLE_TIED_BID] = NUMBER ("tied_bid",
                              N_ ("Equal bids"),
                              0,
                              MAX_AP,
                              UNLISTED | MUSTER_PARAM_UNKNOWABLE,
                              .initial = MUSTER_UNKNOWN),
  [BATTLE_OPENING] = CHOICE ("opening", N_ ("May follow"), openings, 0),
  [BATTLE_ACTOR] = { "actor", N_ ("Unit"), MUSTER_PARAM_UNIT, .flags = UNLISTED },
};
