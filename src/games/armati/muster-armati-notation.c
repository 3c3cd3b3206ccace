#include "games/armati/muster-armati-notation.h"

#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

const MusterTerm muster_armati_dismount_marks[] = {
  { "d", "(d)" },
  { "d!", "(d!)" },
  { NULL },
};

static char *
format_key (const MusterProfile *profile)
{
  /* Translators: a key unit. */
  return g_strdup (profile->stats[MUSTER_ARMATI_KEY] ? _ ("Key") : "");
}

static char *
format_weapon (const MusterProfile *profile)
{
  return g_strdup (profile->weapon);
}

const MusterColumn muster_armati_columns[] = {
  { "key", N_ ("Key"), N_ ("Key unit: its loss counts towards the army’s break point"), "key",
    .format = format_key },
  { "fv", "FV", N_ ("Fighting value: front [flank] special"), .is_notation = TRUE, .is_main = TRUE,
    .format = muster_armati_format_fv },
  { "prot", "PROT", N_ ("Protection against missiles"), .is_notation = TRUE,
    .format = muster_armati_format_prot },
  { "weapon", N_ ("Weapon"), N_ ("Weapon"), .format = format_weapon },
  { NULL },
};

char *
muster_armati_format_fv (const MusterProfile *profile)
{
  return g_strdup_printf ("%d[%d]%d", profile->stats[MUSTER_ARMATI_FV_FRONT],
                          profile->stats[MUSTER_ARMATI_FV_FLANK],
                          profile->stats[MUSTER_ARMATI_FV_SPECIAL]);
}

char *
muster_armati_format_prot (const MusterProfile *profile)
{
  return g_strdup_printf ("%+d", profile->stats[MUSTER_ARMATI_PROT]);
}

const char *
muster_armati_get_name_mark (const MusterProfile *profile)
{
  int dismount = profile->stats[MUSTER_ARMATI_DISMOUNT];

  return dismount > 0 ? muster_armati_dismount_marks[dismount - 1].name : NULL;
}
