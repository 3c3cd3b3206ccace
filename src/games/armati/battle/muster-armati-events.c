#include "games/armati/battle/muster-armati-play.h"

#include <glib/gi18n.h>

#define MINOR .flags = MUSTER_EVENT_MINOR

/* Battles' files hold these ids and arguments, so none may be renamed or dropped. */
const MusterEventKind muster_armati_events[] = {
  { "division", N_ ("A division is formed: {units}"), MINOR },
  { "place", N_ ("{unit} takes a new place in the line"), MINOR },
  { "propose", N_ ("{side}: the line as Muster proposes it"), MINOR },
  { "veteran", N_ ("{unit} is the veteran") },
  { "dismount", N_ ("{unit} dismounts") },
  { "add-unit", N_ ("{unit} comes into view") },
  { "general-joins", N_ ("The general joins {unit}") },
  { "general-alone", N_ ("{side}: the general rides alone") },
  { "general-safe", N_ ("{side}: the general is safe") },
  { "general-lost", N_ ("{side}: the general is lost") },

  { "hit", NN_ ("{unit} takes a hit", "{unit} takes {count} hits") },
  { "heal", N_ ("A hit comes off {unit}") },
  { "unbreak", N_ ("{unit} is put back on the table") },
  { "break", N_ ("{unit} is broken outright") },
  { "key-loss", N_ ("{side}: a key unit is lost") },
  { "tire", N_ ("{unit} has fought a round") },
  { "dice", N_ ("Dice: {totals}") },
  { "rolled", N_ ("Muster rolls: {totals}") },

  { "shot-hits", N_ ("{unit} shoots at {other}, and hits") },
  { "shot-misses", N_ ("{unit} shoots at {other}, and misses") },
  { "shot-at", N_ ("{unit} is shot at, and hit") },
  { "shot-at-in-vain", N_ ("{unit} is shot at, and missed") },

  { "evade", N_ ("Evading: {units}") },
  { "evade-unseen", N_ ("{side}: light troops evade") },
  { "evade-won", N_ ("The right to evade goes to {side}") },
  { "option-won", N_ ("The move option goes to {side}") },
  { "roll-tied", N_ ("The roll is tied") },
  { "first-mover", N_ ("First to move: {side}") },
  { "from-left", N_ ("Melees go from the left"), MINOR },
  { "from-right", N_ ("Melees go from the right"), MINOR },

  { "moved", N_ ("{unit} has moved"), MINOR },
  { "stood", N_ ("{unit} has stood still"), MINOR },
  { "complex-move", N_ ("{unit} makes a complex manoeuvre, and is undressed") },
  { "breakthrough", N_ ("{unit} breaks through") },
  { "charge", N_ ("{unit} charges {other}") },
  { "flank-charge", N_ ("{unit} charges the flank of {other}") },
  { "no-contact", N_ ("{unit} is not in contact with {other}") },
  { "support", N_ ("{unit} declares a support charge") },
  { "no-support", N_ ("{unit} makes no support charge") },
  { "break-off", N_ ("{unit} breaks off") },
  { "disperse", N_ ("{unit} is dispersed") },
  { "marked", N_ ("{unit} is marked “{field}”"), MINOR },
  { "unmarked", N_ ("{unit} is no longer marked “{field}”"), MINOR },
  { "modifier", N_ ("{unit} has another modifier of {number}"), MINOR },

  { "cut", N_ ("A division parts beside {unit}") },
  { "split-at", N_ ("A split at {unit} costs {cost} initiative") },
  { "split", N_ ("{side}: a split costs {cost} initiative") },
  { "no-split", N_ ("There is no split at {unit}") },

  { "melee", N_ ("{units} against {others}") },
  { "melee-won", N_ ("{unit} beats {other}") },
  { "melee-impetus", N_ ("{unit} beats {other}, with impetus") },
  { "melee-depth", N_ ("{unit} beats {other}, whose depth takes the impetus") },
  { "melee-flank", N_ ("{unit} beats {other}, which is flanked") },
  { "melee-tied", N_ ("{unit} and {other} tie") },
  { "round-won", N_ ("{unit} wins a round of melee") },
  { "round-tied", N_ ("{unit} ties a round of melee") },
  { "round-lost", N_ ("{unit} loses a round of melee") },
  { "enemy-broken", N_ ("{unit} breaks its opponent") },
  { "round-broken", N_ ("{unit} loses a round of melee, and is swept away") },

  { "rout-none", N_ ("Nobody else is in the path of {unit}"), MINOR },
  { "rout-passed", N_ ("{unit} passes a rout test") },
  { "rout-failed", N_ ("{unit} fails a rout test") },
  { "rallied", N_ ("{unit} rallies") },
  { "rally-failed", N_ ("{unit} fails to rally") },
  { "rested", N_ ("{unit} rests") },
  { "redressed", N_ ("{unit} re-dresses its ranks") },
  { NULL },
};
