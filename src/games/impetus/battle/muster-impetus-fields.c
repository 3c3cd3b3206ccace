#include "games/common/muster-field-tables.h"
#include "games/impetus/battle/muster-impetus-play.h"
#include "games/impetus/muster-impetus.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (N_UNIT_FIELDS <= MUSTER_MAX_FIELDS);

static const MusterTerm steadinesses[] = {
  [MUSTER_IMPETUS_KEEP_ALL] = { "all", N_ ("Their whole bonus") },
  [MUSTER_IMPETUS_KEEP_HALF] = { "half", N_ ("Half their bonus") },
  [MUSTER_IMPETUS_KEEP_NONE] = { "none", N_ ("No bonus") },
  { NULL },
};

const MusterTerm muster_impetus_motions[] = {
  [MOTION_NONE] = { "none", N_ ("Not said") },
  [MOTION_STILL] = { "still", N_ ("Stands Still") },
  [MOTION_REORDER] = { "reorder", N_ ("Reorders") },
  /* Translators: what a unit does. It stands alone on a button, with no distance after it. */
  [MOTION_MOVE] = { "move", N_ ("Moves") },
  [MOTION_DOUBLE] = { "double", N_ ("Moves Twice") },
  [MOTION_SIDEWAYS] = { "sideways", N_ ("Moves Sideways") },
  [MOTION_REAR] = { "rear", N_ ("Moves to the Rear") },
  { NULL },
};

static const MusterTerm fates[] = {
  [FATE_WITH_UNIT] = { "with-unit", N_ ("With his unit") },
  [FATE_ESCAPED] = { "escaped", N_ ("Escaped from its rout") },
  [FATE_LOST] = { "lost", N_ ("Lost") },
  { NULL },
};

const MusterTerm muster_impetus_scales[] = {
  /* Translators: U is the game’s unit of distance. */
  [SCALE_U] = { "u", N_ ("In U") },
  [SCALE_15MM] = { "15mm", N_ ("15 mm figures, in centimetres") },
  [SCALE_28MM] = { "28mm", N_ ("28 mm figures, in centimetres") },
  { NULL },
};

const MusterParam muster_impetus_unit_fields[N_UNIT_FIELDS] = {
  [UNIT_VBU] = NUMBER ("vbu", N_ ("Current VBU"), 0, MAX_FIGURE, DERIVED),
  [UNIT_WORN] = FLAG ("worn", N_ ("Worn"), DERIVED),
  [UNIT_DISORDERED] = FLAG ("disordered", N_ ("Disordered"), BY_HAND),
  [UNIT_ROUTED] = FLAG ("routed", N_ ("Routed outright"), BY_HAND),

  [UNIT_MOVE] = NUMBER ("m", N_ ("Move, in U"), 0, MAX_FIGURE, UNKNOWABLE),
  [UNIT_FULL_VBU] = NUMBER ("full_vbu", N_ ("Full VBU"), 1, MAX_FIGURE, BY_HAND, .initial = 1),
  [UNIT_BONUS] = NUMBER ("i", N_ ("Impetus bonus"), 0, MAX_FIGURE, BY_HAND),
  [UNIT_VD] = NUMBER ("vd", "VD", 0, MAX_FIGURE, BY_HAND),
  [UNIT_VD_WITH_GENERAL] = NUMBER ("vd_with_general", N_ ("VD with the general"), 0, MAX_FIGURE, 0),
  [UNIT_LEADS] = FLAG ("leads", N_ ("The general may join it"), 0),
  [UNIT_IMPETUOUS] = FLAG ("impetuous", N_ ("Impetuous"), BY_HAND),
  [UNIT_MAY_WALL] = FLAG ("shieldwall", N_ ("May form a shieldwall"), BY_HAND),
  [UNIT_SCHILTRON] = FLAG ("schiltron", N_ ("Schiltron"), BY_HAND),
  [UNIT_PAVISE] = FLAG ("pavise", N_ ("Pavise"), BY_HAND),
  [UNIT_DOUBLE_MOVE] = FLAG ("double_move", N_ ("Double move on turn 1"), BY_HAND),
  [UNIT_WESTERN] = FLAG ("western", N_ ("Western mounted archers"), BY_HAND),
  [UNIT_STEADY] = CHOICE (
      "impetuous_foot_keep", N_ ("Impetuous foot that charge it get"), steadinesses, BY_HAND),
  [UNIT_WEAPON] = { "weapon", N_ ("Weapon"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH,
                    BY_HAND },
  [UNIT_MISSILE] = { "missile", N_ ("Row of the firing table"), MUSTER_PARAM_TEXT, 0,
                     MUSTER_MAX_NAME_LENGTH },
  [UNIT_SLOT] = NUMBER ("slot", N_ ("Place in the list"), 0, G_MAXINT16, UNLISTED),

  [UNIT_ORDER] = NUMBER ("order", N_ ("Place in the line"), 0, MUSTER_MAX_UNITS, 0),
  [UNIT_BEHIND] = { "behind", N_ ("The front unit of its block"), MUSTER_PARAM_UNIT },
  [UNIT_IN_WALL] = FLAG ("in_shieldwall", N_ ("In shieldwall"), 0),
  [UNIT_LOST_IN] = NUMBER ("lost_in", N_ ("When it routed"), 0, G_MAXINT, DERIVED | UNLISTED),
  [UNIT_ROUT_SEEN] = FLAG ("rout_seen", N_ ("Its rout has been dealt with"), UNLISTED),

  [UNIT_ACTED] = FLAG ("acted", N_ ("Has acted"), 0),
  [UNIT_MOTION] = CHOICE ("motion", N_ ("In this turn"), muster_impetus_motions, 0),
  [UNIT_SHOT] = FLAG ("shot", N_ ("Has shot"), 0),
  [UNIT_FOUGHT] = FLAG ("fought", N_ ("Has fought"), 0),
  [UNIT_THREW_PILUM] = FLAG ("threw_pilum", N_ ("Has thrown the pilum"), UNLISTED),
  [UNIT_COMRADES] = { "comrades", N_ ("Beside it in its melee"), MUSTER_PARAM_UNITS,
                      .flags = UNLISTED },
};

const MusterParam muster_impetus_side_fields[N_SIDE_FIELDS] = {
  [SIDE_VDT] = NUMBER ("vdt", "VDT", 0, MAX_VDT, DERIVED | MUSTER_PARAM_UNKNOWABLE),
  [SIDE_BREAK_POINT] =
      NUMBER ("break_point", N_ ("Breaks at"), 0, MAX_VDT, DERIVED | MUSTER_PARAM_UNKNOWABLE),
  [SIDE_VD_LOST] = NUMBER (
      "vd_lost", N_ ("VD routed"), 0, MAX_VDT, BY_HAND | DERIVED, .offset = SIDE_OTHER_VD_LOST),
  [SIDE_OTHER_VD_LOST] = NUMBER ("other_vd_lost", N_ ("Other VD routed"), -MAX_VDT, MAX_VDT, 0),
  [SIDE_GIVEN_VDT] = NUMBER ("total_vd",
                             N_ ("Total VD (VDT)"),
                             1,
                             MAX_VDT,
                             UNKNOWABLE | MUSTER_PARAM_STRANGER,
                             .initial = MUSTER_UNKNOWN),
  [SIDE_GENERAL] = { "general", N_ ("The general’s unit"), MUSTER_PARAM_UNIT },
  [SIDE_FATE] = CHOICE ("general_fate", N_ ("The general"), fates, BY_HAND),
  [SIDE_AT_RISK] = FLAG ("general_at_risk", N_ ("The general is at risk"), 0),
  [SIDE_BROKE_IN] = NUMBER ("broke_in", N_ ("When it broke"), 0, G_MAXINT, DERIVED | UNLISTED),

  [SIDE_STRUCK] = { "struck", N_ ("Faced the latest dice"), MUSTER_PARAM_UNIT, .flags = UNLISTED },
  [SIDE_DAMAGE] = NUMBER ("damage", N_ ("Damage"), 0, G_MAXINT16, UNLISTED),
  [SIDE_TEST_DIE] = NUMBER ("test_die", N_ ("Test die"), 0, MAX_FIGURE, UNLISTED),
  [SIDE_CRITICAL] = NUMBER ("critical", N_ ("Critical number"), G_MININT16, G_MAXINT16, UNLISTED),
  [SIDE_TEST_LOSSES] = NUMBER ("test_losses", N_ ("Losses"), 0, MAX_FIGURE, UNLISTED),
};

const MusterParam muster_impetus_battle_fields[N_BATTLE_FIELDS] = {
  [BATTLE_TRACKER] = FLAG ("tracker", N_ ("The plain tracker"), 0),
  [BATTLE_SCALE] = CHOICE ("scale", N_ ("Distances"), muster_impetus_scales, OPTION),
  [BATTLE_ATTACKER] = { "attacker", N_ ("The attacker"), MUSTER_PARAM_SIDE },

  [BATTLE_NEW_TURN] = FLAG ("new_turn", N_ ("A turn begins"), UNLISTED),
  [BATTLE_FIRST] = { "initiative", N_ ("The initiative"), MUSTER_PARAM_SIDE, .flags = BY_HAND },
  [BATTLE_VICTOR] = { "victor", N_ ("Won the latest melee"), MUSTER_PARAM_UNIT, .flags = UNLISTED },
  [BATTLE_LOSER] = { "loser", N_ ("Lost the latest melee"), MUSTER_PARAM_UNIT, .flags = UNLISTED },
};

const MusterParam muster_impetus_pair_fields[N_PAIR_FIELDS] = {
  [PAIR_CONTACT] = CHOICE ("contact", N_ ("Contact"), muster_contacts, 0),
};
