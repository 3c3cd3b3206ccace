#include "games/impetus/battle/muster-impetus-play.h"

#include <glib/gi18n.h>

#define MINOR .flags = MUSTER_EVENT_MINOR

/* Battles' files hold these ids and arguments, so none may be renamed or dropped. */
const MusterEventKind muster_impetus_events[] = {
  { "add-unit", N_ ("{unit} comes into view") },
  { "place", N_ ("{unit} takes a new place in the line"), MINOR },
  { "block", N_ ("{other} forms up behind {unit}") },
  { "unblock", N_ ("{unit} leaves its block") },
  { "general-joins", N_ ("The general joins {unit}") },
  { "general-safe", N_ ("{side}: the general is safe") },
  { "general-lost", N_ ("{side}: the general is lost") },
  { "attacker", N_ ("The attacker: {side}") },
  { "initiative", N_ ("The initiative goes to {side}") },
  { "roll-tied", N_ ("The roll is tied") },
  { "dice", N_ ("Dice: {totals}") },
  { "rolled", N_ ("Muster rolls: {totals}") },

  { "still", N_ ("{unit} stands still"), MINOR },
  { "reorder", N_ ("{unit} reorders") },
  { "move", N_ ("{unit} moves"), MINOR },
  { "double", N_ ("{unit} moves twice"), MINOR },
  { "sideways", N_ ("{unit} moves sideways"), MINOR },
  { "rear", N_ ("{unit} moves to the rear"), MINOR },
  { "wall", N_ ("{unit} forms a shieldwall") },
  { "no-wall", N_ ("{unit} is no longer in shieldwall") },
  { "arm", N_ ("{unit} shoots as “{row}”"), MINOR },
  { "shift-left", N_ ("{unit} shifts to the left"), MINOR },
  { "shift-right", N_ ("{unit} shifts to the right"), MINOR },
  { "no-contact", N_ ("{unit} is no longer in melee") },

  { "shot", N_ ("{unit} shoots at {other}") },
  { "pilum", N_ ("{unit} throws the pilum at {other}") },
  { "charge", N_ ("{unit} charges {other}") },
  { "melee", N_ ("{unit} fights {other}") },
  { "supports", N_ ("In support: {units}") },
  { "flanked", N_ ("{unit} is struck in flank or rear") },
  { "throw", NN_ ("{unit} rolls {count} die, for {damage} damage (6s: {sixes}, 5s: {fives})",
                  "{unit} rolls {count} dice, for {damage} damage (6s: {sixes}, 5s: {fives})") },
  { "muster-throws", NN_ ("Muster rolls {count} die for {unit}: {faces}, for {damage} damage",
                          "Muster rolls {count} dice for {unit}: {faces}, for {damage} damage") },
  { "damage", N_ ("{unit} takes {damage} damage") },
  { "test-passed", N_ ("{unit} passes its test, with a {die} against {critical}") },
  { "test-failed", N_ ("{unit} fails its test, with a {die} against {critical}") },
  { "unharmed", N_ ("{unit} is unharmed"), MINOR },
  { "locked", N_ ("{unit} and {other} stay locked") },
  { "melee-won", N_ ("{unit} beats {other}") },
  { "swept", N_ ("{unit} is swept away by the attack on its flank or rear") },
  { "pushed", N_ ("{unit} is pushed back by {other}, and disordered") },
  { "trampled", N_ ("{unit} is behind the rout of {other}") },
  { "rout-none", N_ ("Nobody is harmed by the rout of {unit}"), MINOR },

  { "hit", NN_ ("{unit} loses {count} point of VBU", "{unit} loses {count} points of VBU") },
  { "heal", N_ ("A loss comes off {unit}") },
  { "disordered", N_ ("{unit} is disordered") },
  { "ordered", N_ ("{unit} is in order") },
  { "break", N_ ("{unit} is routed outright") },
  { "unbreak", N_ ("{unit} is put back on the table") },
  { "vd-loss", N_ ("{side}: a unit of VD {count} routs") },
  { NULL },
};
