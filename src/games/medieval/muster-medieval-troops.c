#include "games/medieval/muster-medieval-troops.h"

#include <glib/gi18n.h>

#define BASE (1U << MUSTER_MEDIEVAL_BASE)
#define CRUSADES (1U << MUSTER_MEDIEVAL_CRUSADES)
#define BOTH (BASE | CRUSADES)
#define ON_FOOT FALSE
#define MOUNTED TRUE

#define TYPE(troops, id, label, name, colour, armour, is_mounted, sets)                            \
  [MUSTER_MEDIEVAL_##troops] = { id, name, "block-" id,                                            \
                                 &(const MusterMedievalTraits){                                    \
                                     MUSTER_MEDIEVAL_##troops, MUSTER_MEDIEVAL_##colour,           \
                                     MUSTER_MEDIEVAL_ARMOUR_##armour, is_mounted, sets },          \
                                 .short_name = (label) }

const MusterType muster_medieval_troop_types[] = {
  TYPE (LIGHT_BOW_INFANTRY,
        "light-bow-infantry",
        "LB",
        N_ ("Light bow infantry"),
        GREEN,
        LIGHT,
        ON_FOOT,
        BOTH),
  TYPE (AUXILIA, "auxilia", "Ax", N_ ("Auxilia"), GREEN, LIGHT, ON_FOOT, BOTH),
  TYPE (AUXILIA_BOW, "auxilia-bow", "AxB", N_ ("Auxilia bow"), GREEN, LIGHT, ON_FOOT, CRUSADES),
  TYPE (MEDIUM_INFANTRY,
        "medium-infantry",
        "MI",
        N_ ("Medium infantry"),
        BLUE,
        MEDIUM,
        ON_FOOT,
        BOTH),
  TYPE (WARRIOR, "warrior", "Wr", N_ ("Warriors"), BLUE, MEDIUM, ON_FOOT, BASE),
  TYPE (CROSSBOW, "crossbow", "Xb", N_ ("Crossbows"), BLUE, MEDIUM, ON_FOOT, CRUSADES),
  TYPE (HEAVY_INFANTRY, "heavy-infantry", "HI", N_ ("Heavy infantry"), RED, HEAVY, ON_FOOT, BOTH),
  TYPE (FOOT_KNIGHT, "foot-knight", "FK", N_ ("Foot knights"), RED, KNIGHT, ON_FOOT, CRUSADES),
  TYPE (ORDER_FOOT_KNIGHT,
        "order-foot-knight",
        "OFK",
        N_ ("Military Order foot knights"),
        RED,
        KNIGHT,
        ON_FOOT,
        CRUSADES),
  TYPE (LIGHT_CAVALRY, "light-cavalry", "LC", N_ ("Light cavalry"), GREEN, LIGHT, MOUNTED, BOTH),
  TYPE (LIGHT_BOW_CAVALRY,
        "light-bow-cavalry",
        "LBC",
        N_ ("Light bow cavalry"),
        GREEN,
        LIGHT,
        MOUNTED,
        BOTH),
  TYPE (TURCOPOLE, "turcopole", "Tp", N_ ("Turcopoles"), GREEN, LIGHT, MOUNTED, CRUSADES),
  TYPE (MEDIUM_CAVALRY, "medium-cavalry", "MC", N_ ("Medium cavalry"), BLUE, MEDIUM, MOUNTED, BOTH),
  TYPE (MEDIUM_BOW_CAVALRY,
        "medium-bow-cavalry",
        "MBC",
        N_ ("Medium bow cavalry"),
        BLUE,
        MEDIUM,
        MOUNTED,
        CRUSADES),
  TYPE (HEAVY_CAVALRY, "heavy-cavalry", "HC", N_ ("Heavy cavalry"), RED, HEAVY, MOUNTED, BOTH),
  TYPE (HEAVY_BOW_CAVALRY,
        "heavy-bow-cavalry",
        "HBC",
        N_ ("Heavy bow cavalry"),
        RED,
        HEAVY,
        MOUNTED,
        CRUSADES),
  TYPE (KNIGHT_CAVALRY,
        "knight-cavalry",
        "KC",
        N_ ("Knight cavalry"),
        RED,
        KNIGHT,
        MOUNTED,
        CRUSADES),
  TYPE (ORDER_KNIGHT_CAVALRY,
        "order-knight-cavalry",
        "OKC",
        N_ ("Military Order cavalry"),
        RED,
        KNIGHT,
        MOUNTED,
        CRUSADES),
  TYPE (SUPER_HEAVY_CAVALRY,
        "super-heavy-cavalry",
        "SHC",
        N_ ("Super heavy cavalry"),
        RED,
        SUPER_HEAVY,
        MOUNTED,
        BOTH),
  { NULL },
};

const MusterTerm muster_medieval_faces[] = {
  [MUSTER_MEDIEVAL_GREEN] = { "green", N_ ("Green") },
  [MUSTER_MEDIEVAL_BLUE] = { "blue", N_ ("Blue") },
  [MUSTER_MEDIEVAL_RED] = { "red", N_ ("Red") },
  [MUSTER_MEDIEVAL_SWORDS] = { "swords", N_ ("Swords") },
  [MUSTER_MEDIEVAL_FLAG] = { "flag", N_ ("Flag") },
  [MUSTER_MEDIEVAL_HELMET] = { "helmet", N_ ("Helmet") },
  { NULL },
};

const char *const muster_medieval_face_glyphs[MUSTER_MEDIEVAL_N_FACES] = {
  "face-green", "face-blue", "face-red", "face-swords", "face-flag", "face-helmet",
};

const MusterTerm muster_medieval_armours[] = {
  [MUSTER_MEDIEVAL_ARMOUR_LIGHT] = { "light", NC_ ("armour", "Light") },
  [MUSTER_MEDIEVAL_ARMOUR_MEDIUM] = { "medium", NC_ ("armour", "Medium") },
  [MUSTER_MEDIEVAL_ARMOUR_HEAVY] = { "heavy", NC_ ("armour", "Heavy") },
  [MUSTER_MEDIEVAL_ARMOUR_KNIGHT] = { "heavy-knight", NC_ ("armour", "Heavy knight") },
  [MUSTER_MEDIEVAL_ARMOUR_SUPER_HEAVY] = { "super-heavy", NC_ ("armour", "Super heavy") },
  { NULL },
};
