#pragma once

#include "core/muster-optional-rules.h"
#include "core/muster-verdict.h"

/* The player's cards are a list, and a deck is an army on it. A card's free text is its profile's
 * weapon, and its count is the copies owned, or MUSTER_UNKNOWN. */

#define MUSTER_ACIES_MAX_COHESION 99
#define MUSTER_ACIES_MAX_STARS 99
#define MUSTER_ACIES_STARS_SLOT "stars"

/* Places in the game's types. */
typedef enum
{
  MUSTER_ACIES_INFANTRY,
  MUSTER_ACIES_CAVALRY,
  MUSTER_ACIES_ARTILLERY,
  MUSTER_ACIES_TACTICAL,
} MusterAciesKind;

/* Places in a card's stats. All but the first are flags. */
enum
{
  MUSTER_ACIES_COHESION, /* 0 if the card gives none */
  MUSTER_ACIES_SCOUT,
  MUSTER_ACIES_ENCIRCLE,
  MUSTER_ACIES_FLANK,
  MUSTER_ACIES_FIRE,
  MUSTER_ACIES_N_STATS,
};

/* The optional rules, as muster_optional_rules_in_force() gives them. */
typedef enum
{
  MUSTER_ACIES_HIDDEN_UNITS = 1 << 0,
  MUSTER_ACIES_ACTIVATION_POINTS = 1 << 1,
  MUSTER_ACIES_GENERAL_IN_CHIEF = 1 << 2,
  MUSTER_ACIES_BATTLE_PLAN = 1 << 3,
  MUSTER_ACIES_ART_OF_WARFARE = 1 << 4,
} MusterAciesRules;

extern const MusterGame muster_acies;

MusterAciesKind muster_acies_get_kind (const MusterType *type);

int muster_acies_get_stars (const MusterRoster *deck);

/* The cards in a deck that are not tactical. */
int muster_acies_count_unit_cards (const MusterRoster *deck);

/* Returns a card's abilities as a new, translated text, empty if it has none. */
char *muster_acies_format_abilities (const MusterProfile *card);
