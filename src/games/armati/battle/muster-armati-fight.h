#pragma once

#include "core/battle/muster-board.h"
#include "core/battle/muster-dice.h"
#include "games/armati/battle/muster-armati-units.h"

#define MAX_CONTACTS 128
#define MAX_MODIFIERS 8

/* A melee: all the units that touch one another, through any chain of contacts. */
typedef struct
{
  MusterState *state; /* its own, with the contacts and the answers that the command gives */
  MusterBoard *board; /* notes the rule values that are used; may be NULL */
  MusterUnits units;  /* side A's and then side B's, each by id */
  guint n_contacts;
  MusterSubject contacts[MAX_CONTACTS]; /* pairs, by their ids */
} Fight;

typedef struct
{
  const char *name; /* untranslated */
  const char *glyph;
  const char *rule_id; /* NULL for the player's own figure */
  const char *mark;    /* the argument of “mark” that takes it away, or NULL */
  int value;           /* or MUSTER_UNKNOWN */
} Modifier;

/* What a unit adds to its die. */
typedef struct
{
  FvUsed face;
  int fv;
  guint n_modifiers;
  Modifier modifiers[MAX_MODIFIERS];
  int total; /* MUSTER_UNKNOWN if any part is */
} Strength;

/* What comes of one unit outscoring another. */
typedef enum
{
  BLOW_HIT,
  BLOW_IMPETUS,
  BLOW_IMPETUS_IF_MOVED, /* nobody has said whether the loser stood still */
  BLOW_IMPETUS_ON_DEPTH,
  BLOW_FLANK,
} Blow;

/* What a round does to each unit, by its id. */
typedef struct
{
  int hits[MUSTER_SIDE_A];
  gboolean breaks[MUSTER_SIDE_A];
  MusterSubject in_doubt; /* a unit that breaks only if it moved, or MUSTER_NOBODY */
} Toll;

/* Reads the fight of a “melee” command's unit. Errors give the argument and the cause. */
gboolean muster_armati_fight_init (Fight *self,
                                   const MusterState *state,
                                   const MusterCommand *command,
                                   GError **error);
void muster_armati_fight_clear (Fight *self);

/* The units that touch @unit through any chain, in the order of Fight.units. */
MusterUnits muster_armati_list_fight_units (const MusterState *state, MusterSubject unit);

/* A unit of each melee that has yet to be fought this turn, in the melee direction. */
MusterUnits muster_armati_list_fights_due (const MusterState *state);

/* muster-armati-combat.c */
Strength muster_armati_fight_get_strength (const Fight *self, MusterSubject unit);
Blow muster_armati_fight_judge (const Fight *self, MusterSubject winner, MusterSubject loser);

/* @results has one for each contact, as side A fares. */
void
muster_armati_fight_count_toll (const Fight *self, const MusterDuelResult *results, Toll *toll);

gboolean muster_armati_fight_spares (const Fight *self, const Toll *toll, MusterSubject unit);

/* muster-armati-fight-odds.c. The exact chance that every contact has @result, or a negative number
 * if a figure is unknown or there are too many dice to go through. */
double muster_armati_fight_get_chance (const Fight *self, MusterDuelResult result);

/* Fills in each unit's exact chance of breaking this round, by its id, and returns whether it
 * could. A unit that breaks only if it moved counts as having stood still. */
gboolean muster_armati_fight_get_risks (const Fight *self, double *risks);

/* Whether any of a side's standing units dismounted at deployment. */
gboolean muster_armati_has_dismounted (const MusterState *state, MusterSubject side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fight, muster_armati_fight_clear)
