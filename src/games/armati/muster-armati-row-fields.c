#include "games/armati/muster-armati-row-fields.h"

#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

#define MAX_STAT MUSTER_ARMATI_MAX_STAT
#define IN_BATTLE N_ ("In Battle")
#define ON_FOOT N_ ("On Foot")
#define BUYING N_ ("When Buying")

static const MusterTerm sayings[] = {
  [MUSTER_ARMATI_YES - 1] = { "yes", N_ ("Yes") },
  [MUSTER_ARMATI_NO - 1] = { "no", N_ ("No") },
  { NULL },
};

const MusterTerm muster_armati_foot_types[] = {
  { "FT", "FT" },   { "DMA", "DMA" }, { "PH", "PH" }, { "WB", "WB" }, { "LB", "LB" },
  { "LHI", "LHI" }, { "LI", "LI" },   { "SI", "SI" }, { "SK", "SK" }, { NULL },
};

/* The names stand in for a row's weapon, which is content and never translated. */
const MusterTerm muster_armati_foot_weapons[] = {
  { "various", "Various" },
  { "javelins", "Javelins" },
  { "bows", "Bows" },
  { "crossbows", "Crossbows" },
  { "slings", "Slings" },
  { "firearms", "Firearms" },
  { NULL },
};

const MusterField muster_armati_fields[] = {
  { "fv", .stat = MUSTER_ARMATI_FV_FRONT, .length = 3, .max = MAX_STAT, .required = TRUE,
    .name = "FV", .description = N_ ("Fighting value: front [flank] special") },
  { "prot", .stat = MUSTER_ARMATI_PROT, .min = -MAX_STAT, .max = MAX_STAT, .required = TRUE,
    .name = "PROT", .description = N_ ("Protection against missiles") },
  { "key", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ARMATI_KEY, .name = N_ ("Key"),
    .description = N_ ("Key unit: its loss counts towards the army’s break point") },
  { "dismount", muster_armati_dismount_marks, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_DISMOUNT,
    .name = N_ ("Dismounts"), .description = N_ ("May dismount at deployment") },

  { "bp", .stat = MUSTER_ARMATI_BP, .min = 1, .max = MAX_STAT, .name = N_ ("Unit BP"),
    .description = N_ ("Where it is not the troop type’s"), .section = IN_BATTLE },
  { "veteran", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ARMATI_VETERAN, .name = N_ ("Veterans"),
    .description = N_ ("One more unit BP, at no cost"), .section = IN_BATTLE },
  { "impetus", sayings, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_IMPETUS, .name = N_ ("Impetus"),
    .description = N_ ("Where it is not as for the troop type"), .section = IN_BATTLE },
  { "must_charge", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ARMATI_MUST_CHARGE,
    .name = N_ ("Obligatory charge"), .section = IN_BATTLE },
  { "shield_wall", sayings, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_SHIELD_WALL,
    .name = N_ ("Shield wall"), .description = N_ ("May form a shield wall or a schiltron"),
    .section = IN_BATTLE },
  { "division", muster_armati_divisions, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_DIVISION,
    .name = N_ ("Kind of division"), .description = N_ ("Where it is not the troop type’s"),
    .section = IN_BATTLE },

  { "foot_type", muster_armati_foot_types, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_FOOT_TYPE,
    .name = N_ ("Type on foot"), .description = N_ ("Without it, the table asks for the profile"),
    .section = ON_FOOT },
  { "foot_fv", .stat = MUSTER_ARMATI_FOOT_FV_FRONT, .length = 3, .max = MAX_STAT,
    .name = N_ ("FV on foot"), .section = ON_FOOT },
  { "foot_prot", .stat = MUSTER_ARMATI_FOOT_PROT, .min = -MAX_STAT, .max = MAX_STAT,
    .name = N_ ("PROT on foot"), .section = ON_FOOT },
  { "foot_key", sayings, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_FOOT_KEY, .name = N_ ("Key on foot"),
    .description = N_ ("Where it is not as when mounted"), .section = ON_FOOT },
  { "foot_bp", .stat = MUSTER_ARMATI_FOOT_BP, .min = 1, .max = MAX_STAT,
    .name = N_ ("Unit BP on foot"), .description = N_ ("Where it is not the troop type’s"),
    .section = ON_FOOT },
  { "foot_weapon", muster_armati_foot_weapons, MUSTER_FIELD_CHOICE, MUSTER_ARMATI_FOOT_WEAPON,
    .name = N_ ("Weapon on foot"), .description = N_ ("Where it is not as when mounted"),
    .section = ON_FOOT },

  { "light_exempt", .kind = MUSTER_FIELD_FLAG, .stat = MUSTER_ARMATI_LIGHT_EXEMPT,
    .name = N_ ("Not needed for the extra light division"), .section = BUYING },
  { NULL },
};
