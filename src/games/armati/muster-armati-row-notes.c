#include "games/armati/muster-armati-row-notes.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati-notation.h"
#include "games/armati/muster-armati-row-fields.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"

#include <glib/gi18n.h>

/* A list may give it without figures, or not at all. */
static const MusterType *
get_type_on_foot (const MusterProfile *profile)
{
  int choice = profile->stats[MUSTER_ARMATI_FOOT_TYPE];

  return choice > 0 ? muster_types_lookup (muster_armati_troop_types,
                                           muster_armati_foot_types[choice - 1].id)
                    : NULL;
}

gboolean
muster_armati_get_profile_on_foot (const MusterProfile *profile, MusterProfile *on_foot)
{
  const int *stats = profile->stats;
  int weapon = stats[MUSTER_ARMATI_FOOT_WEAPON];

  *on_foot = (MusterProfile){
    .type = get_type_on_foot (profile),
    .name = profile->name,
    .weapon = weapon > 0 ? muster_armati_foot_weapons[weapon - 1].name : profile->weapon,
    .stats = {
      [MUSTER_ARMATI_FV_FRONT] = stats[MUSTER_ARMATI_FOOT_FV_FRONT],
      [MUSTER_ARMATI_FV_FLANK] = stats[MUSTER_ARMATI_FOOT_FV_FLANK],
      [MUSTER_ARMATI_FV_SPECIAL] = stats[MUSTER_ARMATI_FOOT_FV_SPECIAL],
      [MUSTER_ARMATI_PROT] = stats[MUSTER_ARMATI_FOOT_PROT],
      [MUSTER_ARMATI_BP] = stats[MUSTER_ARMATI_FOOT_BP],
      [MUSTER_ARMATI_KEY] = stats[MUSTER_ARMATI_FOOT_KEY] == MUSTER_ARMATI_SILENT
                                ? stats[MUSTER_ARMATI_KEY]
                                : stats[MUSTER_ARMATI_FOOT_KEY] == MUSTER_ARMATI_YES,
    },
  };

  /* An FV that is left out reads as 0. */
  return on_foot->type != NULL && on_foot->stats[MUSTER_ARMATI_FV_FRONT] > 0;
}

/* “FT 5[1]1 +1, Bows, key” */
static char *
format_profile (const MusterProfile *profile)
{
  g_autofree char *fv = muster_armati_format_fv (profile);
  g_autofree char *prot = muster_armati_format_prot (profile);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %s", profile->type->id, fv, prot);
  if (profile->stats[MUSTER_ARMATI_BP] > 0)
    g_string_append_printf (text, ", BP %d", profile->stats[MUSTER_ARMATI_BP]);
  muster_text_join (text, ", ", profile->weapon);
  muster_text_join (text, ", ", profile->stats[MUSTER_ARMATI_KEY] ? _ ("key") : _ ("not key"));

  return g_string_free (text, FALSE);
}

static char *
word_dismounting (const MusterProfile *profile)
{
  MusterProfile on_foot;
  g_autofree char *figures =
      muster_armati_get_profile_on_foot (profile, &on_foot) ? format_profile (&on_foot) : NULL;

  if (on_foot.type == NULL)
    return NULL;

  /* Translators: %s is a type of troops and its figures, as in “FT 5[1]1 +1, Bows, key”. */
  return g_strdup_printf (_ ("On foot: %s."), figures != NULL ? figures : on_foot.type->id);
}

static const char *
choose (MusterArmatiSay say, const char *yes, const char *no)
{
  if (say == MUSTER_ARMATI_SILENT)
    return NULL;

  return say == MUSTER_ARMATI_YES ? yes : no;
}

char *
muster_armati_describe_row (const MusterProfile *profile)
{
  const int *stats = profile->stats;
  g_autofree char *dismounting = word_dismounting (profile);
  GString *text = g_string_new (stats[MUSTER_ARMATI_MUST_CHARGE] ? _ ("Must charge.") : NULL);

  muster_text_join (text, " ",
                    choose (stats[MUSTER_ARMATI_IMPETUS], _ ("Has impetus."), _ ("No impetus.")));
  muster_text_join (text, " ",
                    choose (stats[MUSTER_ARMATI_SHIELD_WALL], _ ("May form a shield wall."),
                            _ ("No shield wall.")));
  muster_text_join (text, " ", dismounting);

  return g_string_free (text, text->len == 0);
}
