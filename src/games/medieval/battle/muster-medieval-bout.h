#pragma once

#include "games/medieval/battle/muster-medieval-fields.h"

/* A combat as a battle knows it: who fights, and what has come before. */

#define MAX_FACES_LENGTH 500
#define FACES_PARAM                                                                                \
  {                                                                                                \
    "dice", N_ ("Faces, as in red,swords,flag"), MUSTER_PARAM_TEXT, 0, MAX_FACES_LENGTH,           \
        MUSTER_PARAM_RESULT                                                                        \
  }

/* A unit of the battle or, with MUSTER_NOBODY for its unit, just a type on a side. */
typedef struct
{
  MusterSubject side;
  MusterSubject unit;
  MusterMedievalFighter fighter; /* its type is NULL until it has been chosen */
  int loss;                      /* the blocks that it has lost in this combat */
} Party;

typedef struct
{
  Stage stage;   /* the throw that is to be made */
  Stage shot_at; /* the attack or bonus combat that a Parthian Shot would answer */
  Party attacker;
  Party defender; /* in a Parthian Shot, it is the one that throws */
  int moved;      /* hexes */
  int card_dice;
  gboolean has_action;
  gboolean is_evaded;
  gboolean is_fire_and_close;
  gboolean is_sequel; /* to the latest combat */
} Bout;

/* What every throw of a combat takes, and the actions that make them, by Stage. */
extern const MusterParam muster_medieval_bout_params[];
extern const char *const muster_medieval_throws[STAGE_AMBUSH + 1];

/* The stage of such an action, or STAGE_NONE. */
Stage muster_medieval_find_throw (const char *action);

/* Reads one, whole or not. What it leaves out comes from the latest combat, if it follows that. */
Bout muster_medieval_read_bout (const MusterState *state, const MusterCommand *command);

MusterMedievalThrow muster_medieval_work_out_bout (const MusterState *state, const Bout *bout);

/* Which shot of the Fire and Close in hand is that of @firer, from 0. A tracked unit has only one
 * place among them, however often it fires. MAX_SHOTS if all are taken. */
int muster_medieval_find_shot (const MusterState *state, const Party *firer);

/* Why the rules forbid it, or NULL. Both types must be known. */
const char *
muster_medieval_find_objection (const MusterState *state, const Bout *bout, MusterGrounds *grounds);

/* @unit may be MUSTER_NOBODY, and then @type may be NULL. */
Party muster_medieval_new_party (const MusterState *state,
                                 MusterSubject side,
                                 MusterSubject unit,
                                 const MusterType *type);

/* A side's party in the latest combat, and the one that its dice were thrown at. */
Party muster_medieval_get_party (const MusterState *state, MusterSubject side);
Party muster_medieval_get_victim (const MusterState *state);

/* Takes what @command says of a party's terrain, leader and the like. */
void muster_medieval_read_defender (const MusterState *state,
                                    const MusterCommand *command,
                                    Party *party);

/* Adds to the present event that this is its side's party. */
void muster_medieval_keep_party (MusterMove *move, const Party *party);

gboolean muster_medieval_is_gone (const MusterState *state, MusterSubject side);
gboolean muster_medieval_is_same_party (const Party *party, const Party *other);

/* The side whose unit has advanced, if it has. */
MusterSubject muster_medieval_get_advancer (const MusterState *state);
gboolean muster_medieval_has_bonus (const MusterState *state, MusterSubject side);

Step muster_medieval_find_step (const MusterState *state);

/* The same, once any leader at risk has been dealt with. */
Step muster_medieval_find_step_after_leader (const MusterState *state);

/* A party as events hold it, “a3” or “a:crossbow”, and as the players call it. Both are static. */
const char *muster_medieval_get_party_id (const Party *party);
const char *muster_medieval_get_party_name (const MusterState *state, const Party *party);

/* Dice as commands hold them: “red,flag”. Returns a new array of MusterMedievalFaces, as ints, or
 * NULL if one of the words is no face. */
GArray *muster_medieval_parse_faces (const char *text);

/* For MusterPlay. */
char *muster_medieval_word_argument (const MusterState *state, const char *key, const char *text);
