#include "games/armati/battle/muster-armati-play.h"

#include "games/common/muster-field-tables.h"

#include <glib/gi18n.h>

#define MAX_KEY_LOST 999

G_STATIC_ASSERT (N_UNIT_FIELDS <= MUSTER_MAX_FIELDS);
G_STATIC_ASSERT (N_PAIR_FIELDS <= MUSTER_MAX_PAIR_FIELDS);

static const MusterTerm dismountings[] = {
  [MOUNTED] = { "no", N_ ("No") },
  [DISMOUNTED_AT_DEPLOYMENT] = { "at-deployment", N_ ("At deployment") },
  [DISMOUNTED_LATER] = { "later", N_ ("During the battle") },
  { NULL },
};

static const MusterTerm gaps[] = {
  [GAP_UNJUDGED] = { "none", N_ ("None") },
  [GAP_CLOSED] = { "closed", N_ ("Closed") },
  [GAP_SPLIT] = { "split", N_ ("A split") },
  { NULL },
};

static const MusterTerm cuts[] = {
  [CUT_NONE] = { "none", N_ ("No") },
  [CUT_UNJUDGED] = { "due", N_ ("Yes, still to be paid for") },
  [CUT_MADE] = { "made", N_ ("Yes") },
  { NULL },
};

static const MusterTerm motions[] = {
  [MOTION_UNKNOWN] = { "unknown", N_ ("Not known") },
  [MOTION_STILL] = { "still", N_ ("Stood still") },
  [MOTION_MOVED] = { "moved", N_ ("Moved") },
  { NULL },
};

static const MusterTerm overrides[] = {
  [OVERRIDE_NONE] = { "auto", N_ ("As the tiles stand") },
  [OVERRIDE_YES] = { "yes", N_ ("Yes") },
  [OVERRIDE_NO] = { "no", N_ ("No") },
  { NULL },
};

static const MusterTerm fvs[] = {
  [FV_AS_IT_FALLS] = { "auto", N_ ("As the fight stands") },
  [FV_FRONT] = { "front", N_ ("Front") },
  [FV_FLANK] = { "flank", N_ ("Flank") },
  [FV_SPECIAL] = { "special", N_ ("Special") },
  { NULL },
};

const MusterTerm muster_armati_threats[] = {
  [THREAT_UNKNOWN] = { "unknown", N_ ("Not known") },
  [THREAT_NONE] = { "nobody", N_ ("Nobody") },
  [THREAT_LIGHT] = { "light", N_ ("Only light troops") },
  [THREAT_MASSED] = { "massed", N_ ("A massed unit") },
  { NULL },
};

const MusterTerm muster_armati_scales[] = {
  [SCALE_GAME_INCHES] = { "game", N_ ("Game inches") },
  [SCALE_INTRO] = { "intro", N_ ("Intro, in inches") },
  [SCALE_INTRO_METRIC] = { "intro-cm", N_ ("Intro, in centimetres") },
  [SCALE_OPTIMAL] = { "optimal", N_ ("Optimal, in inches") },
  [SCALE_OPTIMAL_METRIC] = { "optimal-cm", N_ ("Optimal, in centimetres") },
  { NULL },
};

const MusterParam muster_armati_unit_fields[N_UNIT_FIELDS] = {
  [UNIT_FV] = NUMBER ("fv", N_ ("Front FV"), 0, MAX_FIGURE, BY_HAND),
  [UNIT_FV_FLANK] = NUMBER ("fv_flank", N_ ("Flank FV"), 0, MAX_FIGURE, UNKNOWABLE),
  [UNIT_FV_SPECIAL] = NUMBER ("fv_special", N_ ("Special FV"), 0, MAX_FIGURE, UNKNOWABLE),
  [UNIT_PROT] = NUMBER ("prot", "PROT", -MAX_FIGURE, MAX_FIGURE, UNKNOWABLE),
  [UNIT_BP] = NUMBER ("bp", N_ ("Unit BP"), 1, MAX_FIGURE, BY_HAND, .initial = 1),
  [UNIT_KEY] = FLAG ("key", N_ ("Key unit"), BY_HAND),
  [UNIT_VETERAN] = FLAG ("veteran", N_ ("Veteran"), 0),
  [UNIT_WEAPON] = { "weapon", N_ ("Weapon"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH,
                    BY_HAND },
  [UNIT_LIGHT] = FLAG ("light", N_ ("Light troops"), BY_HAND),
  [UNIT_IMPETUS] = FLAG ("impetus", N_ ("Can have impetus"), BY_HAND),
  [UNIT_PIKES] = FLAG ("pikes", N_ ("Renaissance pikes"), BY_HAND),
  [UNIT_SLOT] = NUMBER ("slot", N_ ("Place in the list"), 0, G_MAXINT16, UNLISTED),
  [UNIT_MAY_DISMOUNT] = FLAG ("may_dismount", N_ ("May dismount"), 0),
  [UNIT_DISMOUNTED] = CHOICE ("dismounted", N_ ("Dismounted"), dismountings, BY_HAND),

  [UNIT_ORDER] = NUMBER ("order", N_ ("Place in the line"), 0, MUSTER_MAX_UNITS, 0),
  [UNIT_DIVISION] = NUMBER ("division", N_ ("Division"), 0, MUSTER_MAX_UNITS, 0),
  [UNIT_BEHIND] = FLAG ("behind", N_ ("In the second rank"), 0),
  [UNIT_GAP] = CHOICE ("gap", N_ ("Gap"), gaps, 0),
  [UNIT_CUT] = CHOICE ("cut", N_ ("Split from the unit on its left"), cuts, BY_HAND),
  [UNIT_UNCONTROLLED] = FLAG ("uncontrolled", N_ ("Uncontrolled"), 0),

  [UNIT_FATIGUE] = NUMBER ("fatigue", N_ ("Rounds of fatigue"), 0, MAX_FIGURE, BY_HAND),
  [UNIT_ROUTED] = FLAG ("routed", N_ ("Broken outright"), BY_HAND),
  [UNIT_LOST_IN] = NUMBER ("lost_in", N_ ("When it broke"), 0, G_MAXINT, DERIVED | UNLISTED),
  [UNIT_ROUT_SEEN] = FLAG ("rout_seen", N_ ("Its rout has been dealt with"), UNLISTED),
  [UNIT_UNDRESSED] = FLAG ("undressed", N_ ("Undressed"), 0),
  [UNIT_REDRESSING] = NUMBER ("redressing", N_ ("Turns spent re-dressing"), 0, MAX_FIGURE, 0),
  [UNIT_DEPTH] = FLAG ("depth", N_ ("In depth"), 0),
  [UNIT_SHIELD_WALL] = FLAG ("shield_wall", N_ ("Shield wall or schiltron"), 0),
  [UNIT_MOTION] = CHOICE ("motion", N_ ("In its last move"), motions, 0),
  [UNIT_STANCE] = CHOICE ("stance", N_ ("Before the enemy’s move"), motions, 0),

  [UNIT_HELD] = FLAG ("held", N_ ("In melee"), 0),
  [UNIT_IN_TERRAIN] = FLAG ("in_terrain", N_ ("In woods, rough ground or a steep hill"), 0),
  [UNIT_DEFENDING] = FLAG ("defending", N_ ("Stationary, defending terrain"), 0),
  [UNIT_BESIDE_DISMOUNTED] =
      CHOICE ("beside_dismounted", N_ ("Beside dismounted cavalry"), overrides, 0),
  [UNIT_FV_USED] = CHOICE ("fv_used", N_ ("FV in this melee"), fvs, BY_HAND),
  [UNIT_MODIFIER] = NUMBER ("modifier", N_ ("Other modifier"), -MAX_FIGURE, MAX_FIGURE, 0),

  [UNIT_FIRED] = FLAG ("fired", N_ ("Has fired"), 0),
  [UNIT_EVADED] = FLAG ("evaded", N_ ("Has evaded"), BY_HAND),
  [UNIT_SUPPORTING] = FLAG ("supporting", N_ ("Support charge declared"), 0),
  [UNIT_BROKE_OFF] = FLAG ("broke_off", N_ ("Has broken off"), 0),
  [UNIT_FOUGHT] = FLAG ("fought", N_ ("Has fought"), 0),
  [UNIT_BROKE_ENEMY] = FLAG ("broke_enemy", N_ ("Has broken its opponent"), 0),
  [UNIT_BROKE_THROUGH] = FLAG ("broke_through", N_ ("Has made its breakthrough"), 0),
  [UNIT_THREAT] = CHOICE ("threat", N_ ("Who could charge it"), muster_armati_threats, 0),
  [UNIT_RALLIED] = FLAG ("rallied", N_ ("Has tried to rally"), 0),
  [UNIT_RESTED] = FLAG ("rested", N_ ("Has rested"), 0),
  [UNIT_REDRESSED] = FLAG ("redressed", N_ ("Has re-dressed"), 0),
};

const MusterParam muster_armati_side_fields[N_SIDE_FIELDS] = {
  [SIDE_HEAVY] = NUMBER ("heavy", N_ ("Heavy divisions"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_LIGHT] = NUMBER ("light", N_ ("Light divisions"), 0, MAX_FIGURE, BY_HAND),
  [SIDE_BREAK_POINT] = NUMBER ("break_point",
                               N_ ("Break point"),
                               0,
                               MAX_FIGURE,
                               UNKNOWABLE | MUSTER_PARAM_STRANGER,
                               .initial = MUSTER_UNKNOWN),
  [SIDE_INITIATIVE] = NUMBER ("initiative",
                              N_ ("Initiative"),
                              -MAX_FIGURE,
                              MAX_FIGURE,
                              UNKNOWABLE | MUSTER_PARAM_STRANGER,
                              .initial = MUSTER_UNKNOWN),
  [SIDE_KEY_LOST] = NUMBER ("key_lost",
                            N_ ("Key units lost"),
                            0,
                            MAX_FIGURE,
                            BY_HAND | DERIVED,
                            .offset = SIDE_OTHER_KEY_LOST),
  [SIDE_OTHER_KEY_LOST] =
      NUMBER ("other_key_lost", N_ ("Other key losses"), -MAX_KEY_LOST, MAX_KEY_LOST, 0),
  [SIDE_SPLITS] = NUMBER ("splits", N_ ("Splits"), 0, MAX_FIGURE, 0),
  [SIDE_GENERAL] = { "general", N_ ("The general’s unit"), MUSTER_PARAM_UNIT, .flags = BY_HAND },
  [SIDE_GENERAL_LOST] = FLAG ("general_lost", N_ ("General lost"), BY_HAND),
  [SIDE_HAS_VETERAN] = FLAG ("has_veteran", N_ ("Has bought a veteran"), 0),
  [SIDE_VETERAN] = { "veteran", N_ ("The veteran unit"), MUSTER_PARAM_UNIT },
  [SIDE_OVERRULED] = FLAG ("overruled", N_ ("Deployment overruled"), 0),
  [SIDE_BROKE_AT] = NUMBER ("broke_at", N_ ("When it broke"), 0, G_MAXINT, DERIVED | UNLISTED),
  [SIDE_BROKE_IN] = NUMBER ("broke_in", N_ ("When it broke"), 0, G_MAXINT, DERIVED | UNLISTED),

  [SIDE_GENERAL_RISKS] = NUMBER ("general_risks", N_ ("Risks to the general"), 0, MAX_FIGURE, 0),
  [SIDE_EVADED] = FLAG ("evaded", N_ ("Has evaded"), 0),
  [SIDE_MOVED] = FLAG ("moved", N_ ("Has moved"), 0),
};

const MusterParam muster_armati_battle_fields[N_BATTLE_FIELDS] = {
  [BATTLE_EVADE] = FLAG ("evade", N_ ("The Evade Phase"), OPTION, .initial = TRUE),
  [BATTLE_COMPLEX_MOVES] =
      FLAG ("complex_moves", N_ ("Complex manoeuvres"), OPTION, .initial = TRUE),
  [BATTLE_BREAK_OFFS] = FLAG ("break_offs", N_ ("Break-offs"), OPTION, .initial = TRUE),
  [BATTLE_SHIELD_WALLS] =
      FLAG ("shield_walls", N_ ("Shield walls and schiltrons"), OPTION, .initial = TRUE),
  [BATTLE_SCALE] = CHOICE ("scale", N_ ("Distances"), muster_armati_scales, OPTION),

  [BATTLE_NEW_TURN] = FLAG ("new_turn", N_ ("A turn begins"), UNLISTED),
  [BATTLE_EVADER] = { "evader", N_ ("The side that evades"), MUSTER_PARAM_SIDE },
  [BATTLE_MOVE_OPTION] = { "move_option", N_ ("The move option"), MUSTER_PARAM_SIDE },
  [BATTLE_FIRST_MOVER] = { "first_mover", N_ ("Moves first"), MUSTER_PARAM_SIDE },
  [BATTLE_FROM_RIGHT] = FLAG ("from_right", N_ ("Melees go from the right"), 0),
};

const MusterParam muster_armati_pair_fields[N_PAIR_FIELDS] = {
  [PAIR_CONTACT] = CHOICE ("contact", N_ ("Contact"), muster_contacts, 0),
  [PAIR_ROUNDS] = NUMBER ("rounds", N_ ("Rounds"), 0, G_MAXUINT8, 0),
};
