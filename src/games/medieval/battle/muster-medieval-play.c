#include "games/medieval/battle/muster-medieval-play.h"

#include "games/medieval/battle/muster-medieval-facts.h"

#include <glib/gi18n.h>

static const MusterTerm phases[] = {
  { "command", N_ ("Command") }, { "order", N_ ("Order") }, { "move", N_ ("Move") },
  { "combat", N_ ("Combat") },   { "draw", N_ ("Draw") },   { NULL },
};

static const char *const phase_glyphs[] = { "card", "general", "move", "melee", "card" };
static const MusterActionKind *const actions[] = { NULL };
static const MusterEventKind events[] = { { NULL } };
static const MusterOddsKind odds[] = { { NULL } };

const MusterPlay muster_medieval_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .first_phase = 0,
  .actions = actions,
  .events = events,
  .odds = odds,
  .facts = muster_medieval_facts,
  .gather_facts = muster_medieval_gather_facts,
};
