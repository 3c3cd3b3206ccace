#include "games/medieval/battle/muster-medieval-actions.h"

#include <glib/gi18n.h>

#define MINOR .flags = MUSTER_LOG_EVENT_MINOR

/* Battles' files hold these ids and arguments, so none may be renamed or dropped. A name is
 * translated, and may have any gender or number, so it stands apart from the sentence. */
const MusterLogEventKind muster_medieval_events[] = {
  /* Translators: {party} and {enemy} are types of troops, and cannot be inflected. */
  { "attack", N_ ("{party} against {enemy}: {faces}") },
  { "fire", N_ ("Fire, {party} against {enemy}: {faces}") },
  { "parthian-shot", N_ ("Parthian Shot, {party} against {enemy}: {faces}") },
  { "battle-back", N_ ("Battle back, {party}: {faces}") },
  { "bonus", N_ ("Bonus combat, {party} against {enemy}: {faces}") },
  { "ambush", N_ ("Ambush, {party} against {enemy}: {faces}") },
  { "evaded", N_ ("{party}: an evasion") },
  { "ignored", NN_ ("{party}: a sword is ignored", "{party}: {count} swords are ignored") },
  { "hit", NN_ ("{party}: a block is lost", "{party}: {count} blocks are lost") },
  { "heal", NN_ ("{party}: a block is put back", "{party}: {count} blocks are put back") },
  { "destroyed", N_ ("Destroyed: {party}") },
  { "retreat", NN_ ("{party}: a retreat of one hex", "{party}: a retreat of {count} hexes") },
  { "retreat-flags",
    NN_ ("{party}: a retreat for one flag", "{party}: a retreat for {count} flags") },
  { "hold", N_ ("{party}: the hex is held") },
  { "cornered", N_ ("{party}: there is no way to retreat") },
  { "advance", N_ ("{party}: an advance") },
  { "combat-over", N_ ("The combat ends there"), MINOR },

  { "leader-dice", N_ ("{side}, dice for a leader: {faces}") },
  { "leader-safe", N_ ("{side}: the leader is safe") },
  { "leader-lost", N_ ("{side}: a leader is lost") },
  { "leader-untested", N_ ("No dice are thrown for the leader"), MINOR },
  { "leader-moved", N_ ("{side}: a battlefield action moves a leader") },

  { "banner", NN_ ("A banner for {side}", "{count} banners for {side}") },
  { "banner-back",
    NN_ ("A banner is taken back from {side}", "{count} banners are taken back from {side}") },
  { "objective", NN_ ("An objective for {side}", "{count} objectives for {side}") },
  { "objective-lost", NN_ ("{side}: an objective is lost", "{side}: {count} objectives are lost") },
  { "token", NN_ ("A token for {side}", "{count} tokens for {side}") },
  { "token-spent", NN_ ("{side}: a token is spent", "{side}: {count} tokens are spent") },
  { "token-earned", N_ ("{side}: the Leadership card earns a token") },

  { "card-other", N_ ("{side}: another card"), MINOR },
  { "card-leadership", N_ ("{side}: a Leadership card") },
  { "card-inspired-leadership",
    N_ ("{side}: a Leadership card becomes an Inspired Leadership Action") },
  { "card-fire-and-close", N_ ("{side}: Fire and Close") },
  { "draws-first", N_ ("First to draw, after the Ambush: {side}") },
  { "close", N_ ("Closing, {party} against {enemy}") },
  { "stay", N_ ("{side}: no more units close"), MINOR },
  { "pass-through", N_ ("{party}: cavalry pass through") },
  { "passage-dice", N_ ("Dice for passing through: {faces}") },

  { "army-action", N_ ("{side}: the army’s own action") },
  { "feigned-flight", N_ ("{side}: a feigned flight") },
  { "impetuous-pursuit", N_ ("{side}: an impetuous pursuit") },
  { "shower-shooting", N_ ("{side}: shower shooting") },
  { "relic", N_ ("{side}: a relic") },
  { "panic", N_ ("{side}: panic") },
  { "outcome", N_ ("Outcome: {text}") },
  { NULL },
};
