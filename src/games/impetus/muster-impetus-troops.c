#include "games/impetus/muster-impetus-troops.h"

#include <glib/gi18n.h>

#define TYPE(id, name, glyph)                                                                      \
  [MUSTER_IMPETUS_##id] = { #id, name, glyph, &(const MusterImpetusTroops){ MUSTER_IMPETUS_##id } }

const MusterType muster_impetus_troop_types[] = {
  TYPE (CP, N_ ("Heavy cavalry"), "heavy-cavalry"),
  TYPE (CM, N_ ("Medium cavalry"), "medium-cavalry"),
  TYPE (CL, N_ ("Light cavalry"), "light-cavalry"),
  TYPE (CGP, N_ ("Heavy chariots"), "heavy-chariot"),
  TYPE (CGL, N_ ("Light chariots"), "light-chariot"),
  TYPE (CF, N_ ("Scythed chariots"), "scythed-chariot"),
  TYPE (FP, N_ ("Heavy infantry"), "foot"),
  TYPE (FL, N_ ("Light infantry"), "light-infantry"),
  TYPE (T, N_ ("Missile troops"), "longbow"),
  TYPE (S, N_ ("Skirmishers"), "skirmishers"),
  TYPE (EL, N_ ("Elephants"), "elephant"),
  TYPE (ART, N_ ("Artillery"), "artillery"),
  TYPE (W, N_ ("Wagons"), "wagon"),
  { NULL },
};

/* The first that fits is taken. A weapon with classes has “-a” or “-b” after its row. */
static const struct
{
  const char *pattern;
  const char *row;
  gboolean has_classes;
} missiles[] = {
  { "cross ?bows?", "crossbow", TRUE },
  { "long ?bows?", "longbow", TRUE },
  { "comp(?:osite|\\.)? ?bows?", "composite-bow", TRUE },
  { "short ?bows?", "short-bow", TRUE },
  { "h?arquebus(?:es)?", "arquebus", TRUE },
  { "artillery", "artillery", TRUE },
  { "slings?", "sling" },
  { "javelins?|blow ?pipes?", "javelin" },
  { "various", "various" },
};

MusterImpetusTroops
muster_impetus_get_troops (const MusterType *type)
{
  return *(const MusterImpetusTroops *) type->traits;
}

gboolean
muster_impetus_is_chariot (MusterImpetusTroops troops)
{
  return troops >= MUSTER_IMPETUS_CGP && troops <= MUSTER_IMPETUS_CF;
}

gboolean
muster_impetus_is_mounted (MusterImpetusTroops troops)
{
  return troops <= MUSTER_IMPETUS_CF;
}

static gboolean
says (const char *weapon, const char *words, const char *after)
{
  g_autofree char *pattern = g_strdup_printf ("\\b(?:%s)%s\\b", words, after);

  return g_regex_match_simple (pattern, weapon, G_REGEX_CASELESS, 0);
}

static void
read_missile (const char *weapon, MusterImpetusArms *arms)
{
  for (guint i = 0; i < G_N_ELEMENTS (missiles) && arms->missile == NULL; i++)
    if (says (weapon, missiles[i].pattern, ""))
      {
        const char *class = !missiles[i].has_classes                    ? ""
                            : says (weapon, missiles[i].pattern, " +A") ? "-a"
                            : says (weapon, missiles[i].pattern, " +B") ? "-b"
                                                                        : "";
        g_autofree char *row = g_strconcat (missiles[i].row, class, NULL);

        arms->missile = g_intern_string (row);
        arms->lacks_class = missiles[i].has_classes && *class == '\0';
      }
}

static MusterImpetusArms
read_arms (const char *weapon)
{
  MusterImpetusArms arms = {
    .is_javelin = says (weapon, "javelins?", ""),
    .is_crossbow = says (weapon, "cross ?bows?", ""),
    .has_long_spear = says (weapon, "long ?spears?", ""),
    .has_pikes = says (weapon, "pikes?", ""),
    .has_pilum = says (weapon, "pil(?:um|a)", ""),
  };

  read_missile (weapon, &arms);
  arms.is_bow = !arms.is_crossbow && says (weapon, "(?:long|short)?bows?", "");

  return arms;
}

/* A board asks about every unit at every tap, so each text is read once. */
MusterImpetusArms
muster_impetus_read_arms (const char *weapon)
{
  G_LOCK_DEFINE_STATIC (known);
  static GHashTable *known;
  MusterImpetusArms *arms;

  if (weapon == NULL)
    return (MusterImpetusArms){ NULL };

  G_LOCK (known);
  if (known == NULL)
    known = g_hash_table_new (g_str_hash, g_str_equal);
  arms = g_hash_table_lookup (known, weapon);
  if (arms == NULL)
    {
      arms = g_new (MusterImpetusArms, 1);
      *arms = read_arms (weapon);
      g_hash_table_insert (known, g_strdup (weapon), arms);
    }
  G_UNLOCK (known);

  return *arms;
}
