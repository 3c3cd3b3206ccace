#include "games/impetus/battle/muster-impetus-play.h"

#include "games/impetus/battle/muster-impetus-facts.h"

#include <glib/gi18n.h>

static const MusterTerm phases[] = {
  { "set-up", N_ ("Set-Up") },
  { "initiative", N_ ("Initiative") },
  { "first-activation", N_ ("First Side") },
  { "second-activation", N_ ("Second Side") },
  { "end-of-turn", N_ ("End of Turn") },
  { NULL },
};

static const char *const phase_glyphs[] = { "deploy", "dice", "move", "move", "rally" };
static const MusterActionKind *const actions[] = { NULL };
static const MusterEventKind events[] = { { NULL } };
static const MusterOddsKind odds[] = { { NULL } };

const MusterTerm muster_impetus_scales[] = {
  { "u", N_ ("In U") },
  { "15mm", N_ ("15 mm figures, in centimetres") },
  { "28mm", N_ ("28 mm figures, in centimetres") },
  { NULL },
};

const MusterPlay muster_impetus_play = {
  .phases = phases,
  .phase_glyphs = phase_glyphs,
  .first_phase = 1,
  .actions = actions,
  .events = events,
  .odds = odds,
  .facts = muster_impetus_facts,
  .gather_facts = muster_impetus_gather_facts,
};
