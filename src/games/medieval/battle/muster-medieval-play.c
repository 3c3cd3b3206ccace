#include "games/medieval/battle/muster-medieval-play.h"

#include "core/battle/muster-board.h"
#include "games/medieval/battle/muster-medieval-facts.h"
#include "games/medieval/battle/muster-medieval-fields.h"

#include <glib/gi18n.h>

static const MusterTerm phases[] = {
  [PHASE_COMMAND] = { "command", N_ ("Command") }, [PHASE_ORDER] = { "order", N_ ("Order") },
  [PHASE_MOVE] = { "move", N_ ("Move") },          [PHASE_COMBAT] = { "combat", N_ ("Combat") },
  [PHASE_DRAW] = { "draw", N_ ("Draw") },          { NULL },
};

static const char *const phase_glyphs[N_PHASES] = { "card", "general", "move", "melee", "card" };
static const MusterActionKind *const actions[] = { NULL };
static const MusterEventKind events[] = { { NULL } };
static const MusterOddsKind odds[] = { { NULL } };

static gboolean
has_phase (G_GNUC_UNUSED const MusterState *state, G_GNUC_UNUSED int phase)
{
  return TRUE;
}

static void
pass (G_GNUC_UNUSED MusterMove *move)
{
}

static gboolean
goes_on (G_GNUC_UNUSED const MusterState *state, G_GNUC_UNUSED const MusterActionKind *action)
{
  return FALSE;
}

static gboolean
has_lapsed (G_GNUC_UNUSED const MusterState *state, G_GNUC_UNUSED const MusterEvent *event)
{
  return FALSE;
}

static char *
describe_loss (const MusterState *state, MusterSubject unit)
{
  return g_strdup_printf (_ ("%s is destroyed: a banner for %s"),
                          muster_state_get_name (state, unit),
                          muster_state_get_name (state, muster_enemy_of (unit)));
}

static void
fill_board (MusterBoard *board)
{
  board->next = muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Next"), "next");
}

static void
add_unit_prompts (G_GNUC_UNUSED const MusterState *state,
                  G_GNUC_UNUSED guint in_phases,
                  G_GNUC_UNUSED GPtrArray *prompts)
{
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
  .events = events,
  .odds = odds,
  .start = muster_medieval_start,
  .settle = muster_medieval_settle,
  .has_phase = has_phase,
  .leave_phase = pass,
  .enter_phase = pass,
  .goes_on = goes_on,
  .has_lapsed = has_lapsed,
  .describe_loss = describe_loss,
  .fill_board = fill_board,
  .facts = muster_medieval_facts,
  .gather_facts = muster_medieval_gather_facts,
  .add_unit_prompts = add_unit_prompts,
  .format_distance = format_distance,
};
