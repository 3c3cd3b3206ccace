#include "games/acies/battle/muster-acies-play.h"

#include <glib/gi18n.h>

static const MusterTerm phases[] = { { "bid", N_ ("Bid") }, { NULL } };
static const char *const phase_glyphs[] = { "token" };
static const MusterActionKind *const actions[] = { NULL };
static const MusterEventKind events[] = { { NULL } };
static const MusterOddsKind odds[] = { { NULL } };
static const MusterTerm facts[] = { { NULL } };

const MusterPlay muster_acies_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .actions = actions,
  .events = events,
  .odds = odds,
  .facts = facts,
};
