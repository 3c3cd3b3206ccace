#include "games/acies/battle/muster-acies-actions.h"

#include <glib/gi18n.h>

#define FIXED .flags = MUSTER_LOG_EVENT_FIXED

/* Battles' files hold these ids and arguments, so none may be renamed or dropped. No argument holds
 * a secret. Bids are only ever undone: striking one out would leave the other open. */
const MusterLogEventKind muster_acies_events[] = {
  { "general", N_ ("{side}: the general brings {total} AP (die {die}, stars {stars})") },
  { "bid", N_ ("{side}: a bid is sealed"), FIXED },
  { "bid-all", N_ ("{side}: no bid, and so the whole pool"), FIXED },
  { "bids-equal", N_ ("Both bids are {count} AP, and are made again"), FIXED },
  { "bids-opened", N_ ("The bids are opened: {bids}"), FIXED },
  { "lower-bid", N_ ("{side}: the lower bid begins"), FIXED },
  { "first", N_ ("First to act: {side}") },
  { "first-rolled", N_ ("First to act, by Muster’s roll: {side}") },
  { "pass", N_ ("{side}: the initiative is given up") },
  { "interrupt", N_ ("{side}: an interruption{cost}") },
  { "takes-over", N_ ("The initiative passes to {side}") },
  { "initiative-lost", N_ ("{side}: the initiative is lost, and {count} AP with it") },
  { "earned", N_ ("{side}: the last AP scored a hit, and earns one from the reserve") },
  { "flanking", NN_ ("A flanking point for {side}", "{count} flanking points for {side}") },
  { "flanking-lost",
    NN_ ("{side}: a flanking point is lost", "{side}: {count} flanking points are lost") },
  { "exhausted", N_ ("{side}: the reserve pile is empty") },

  { "play", N_ ("{side}: a card is played{cost}") },
  { "played", N_ ("{unit} is played: {place}{cost}") },
  { "named", N_ ("Named: {unit}"), .flags = MUSTER_LOG_EVENT_MINOR },
  { "turned-up", N_ ("Turned face up: {unit}") },
  { "hit", NN_ ("{unit}: a hit", "{unit}: {count} hits") },
  { "heal", N_ ("{unit}: a hit is taken back") },
  { "removed", N_ ("Removed from the table: {unit}"), .flags = MUSTER_LOG_EVENT_MINOR },

  { "move", N_ ("{who}: a move{cost}") },
  { "move-to", N_ ("Move, {who}: {place}{cost}") },
  { "activate", N_ ("{who}: an activation{cost}") },
  { "rally", N_ ("{who}: a hit is rallied{cost}") },
  { "flank", N_ ("{who}: a flank position{cost}") },
  { "scout", N_ ("{who}: scouting{cost}") },
  { "encircle", N_ ("{who}: encircling{cost}") },
  { "disengage", N_ ("{who}: a disengagement{cost}") },
  { "attempt-failed", N_ ("{who}: a failed attempt to disengage{cost}") },
  { "fire-hit", N_ ("Fire, {who} against {whom}: a hit{cost}") },
  { "fire-miss", N_ ("Fire, {who} against {whom}: no hit{cost}") },
  { "react-hit", N_ ("Reaction fire, {who} against {whom}: a hit{cost}") },
  { "react-miss", N_ ("Reaction fire, {who} against {whom}: no hit{cost}") },
  { "combat-hit", N_ ("{who} against {whom}: a hit{cost}") },
  { "combat-miss", N_ ("{who} against {whom}: no hit{cost}") },
  { "combat-lost", N_ ("{who} against {whom}: lost, with a hit{cost}") },
  { NULL },
};

static char *
word_bids (const MusterState *state)
{
  if (muster_state_get (state, MUSTER_SIDE_A, SIDE_BID) == MUSTER_UNKNOWN)
    return g_strdup ("…");

  /* Translators: each side's name and its bid. */
  return g_strdup_printf (_ ("%s %d AP, %s %d AP"), muster_state_get_name (state, MUSTER_SIDE_A),
                          muster_state_get (state, MUSTER_SIDE_A, SIDE_BID),
                          muster_state_get_name (state, MUSTER_SIDE_B),
                          muster_state_get (state, MUSTER_SIDE_B, SIDE_BID));
}

char *
muster_acies_word_argument (const MusterState *state, const char *key, const char *text)
{
  MusterSubject subject = muster_subject_parse (text);
  int place = muster_terms_find (muster_acies_places, text);

  if (g_str_equal (key, "cost"))
    /* Translators: it follows a line of the report. */
    return g_str_equal (text, "0") ? g_strdup ("") : g_strdup_printf (_ (" (%s AP)"), text);
  if (g_str_equal (key, "bids"))
    return word_bids (state);
  if (g_str_equal (key, "place") && place >= 0)
    return g_strdup (_ (muster_acies_places[place].name));
  if (g_str_has_prefix (key, "who") && subject != MUSTER_NOBODY)
    return g_strdup (muster_state_get_name (state, subject));

  return NULL;
}
