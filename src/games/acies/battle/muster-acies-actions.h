#pragma once

#include "games/acies/battle/muster-acies-fields.h"

#define ACTING_PHASES (~(IN_PHASE (PHASE_GENERAL) | IN_PHASE (PHASE_BID)))

/* An action names its side, or a tracked unit, or neither for the side to act. */
#define ACTOR_PARAMS                                                                               \
  { "side", N_ ("Side"), MUSTER_PARAM_SIDE }, { "unit", N_ ("Unit"), MUSTER_PARAM_UNIT }

/* What a unit can do. */
typedef enum
{
  DEED_PLAY,
  DEED_MOVE,
  DEED_MOVE_ON,
  DEED_ACTIVATE,
  DEED_RALLY,
  DEED_FLANK,
  DEED_SCOUT,
  DEED_ENCIRCLE,
  DEED_FIRE,
  DEED_COMBAT,
  DEED_DISENGAGE,
  DEED_TRY_DISENGAGE,
  DEED_REACT,
} Deed;

/* A deed that is being done. */
typedef struct
{
  Deed deed;
  MusterSubject side;
  MusterSubject unit; /* MUSTER_NOBODY if it is not tracked */
  gboolean is_able;   /* the card has the ability for it */
  gboolean took_last; /* it was paid for with the side's last AP */
} Act;

typedef struct
{
  int ap;
  const char *reading; /* the id of an assumption that decides it, or NULL */
} Price;

extern const MusterActionKind muster_acies_turn_actions[];
extern const MusterActionKind muster_acies_card_actions[];
extern const MusterActionKind muster_acies_movement_actions[];
extern const MusterActionKind muster_acies_combat_actions[];
extern const MusterLogEventKind muster_acies_events[];

/* The ledger. */

Price muster_acies_get_price (const MusterState *state, Deed deed, gboolean is_able);

/* Whether the card is known to all to have the ability for a deed. */
gboolean muster_acies_is_able (const MusterState *state, MusterSubject unit, Deed deed);

/* Adds the payment to the present event. It refuses one that the side cannot make. */
void muster_acies_pay (MusterMove *move, MusterSubject side, int cost);

/* Reads who acts, checks that they may, and begins the event @event with its payment. Returns FALSE
 * if the move cannot go on. */
gboolean muster_acies_begin_act (MusterMove *move, Deed deed, const char *event, Act *act);

/* Lets a side that has interrupted take over. */
void muster_acies_end_act (MusterMove *move);

/* After a hit: a last AP earns another from the reserve. */
void muster_acies_reward (MusterMove *move, const Act *act);

/* Hands over to the enemy of @side, which loses up to @cost AP. */
void muster_acies_lose_initiative (MusterMove *move, MusterSubject side, int cost);

/* The turn. */

void muster_acies_leave_phase (MusterMove *move);
void muster_acies_enter_phase (MusterMove *move);

/* The cards. Both take MUSTER_NOBODY for one that is not tracked. */

void muster_acies_turn_up (MusterMove *move, MusterSubject unit);
void muster_acies_deal_hit (MusterMove *move, MusterSubject unit);

/* Fails, and returns FALSE, if a tracked unit is lost or in the hand. */
gboolean muster_acies_require_on_table (MusterMove *move, MusterSubject unit);

/* How many of a deck's slot are neither on the table nor lost. */
int muster_acies_count_unplayed (const MusterState *state, MusterSubject side, guint slot);

char *muster_acies_word_argument (const MusterState *state, const char *key, const char *text);
