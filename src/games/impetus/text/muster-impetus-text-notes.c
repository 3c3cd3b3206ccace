#include "core/muster-text.h"
#include "games/impetus/muster-impetus.h"
#include "games/impetus/text/muster-impetus-text-row.h"
#include "import/muster-pattern.h"

/* What follows a row's figures. Lists put the name, the weapons and the special rules in any order,
 * with or without anything between them, so the last two are known by their words. Other words can
 * be had as “"a name"” and “weapon: a weapon”. */

#define WEAPON                                                                                     \
  "(?:(?:(?:cross|long|short|comp(?:osite|\\.)?) ?)?bows?|h?arquebus(?:es)?|handguns?|artillery|"  \
  "slings?|javelins?|blow ?pipes?|various(?: weapons)?|(?:long ?)?spears?|pikes?|pil(?:um|a))"     \
  "(?: [A-C])?(?![\\w'-])"
#define ARMED WEAPON "(?: ?(?:and|\\+|&) ?" WEAPON ")*+(?: \\([^()]*\\))?"
#define OR "(?:,? or |, ?| ?/ ?)"

/* Between the parts. */
#define BEFORE "(?:^|[\\t,;(]|\\s-|\\band\\b)\\s*+\\K"
#define AFTER "(?=\\s*+(?:$|[,;)]|-\\s)| *\\t)"

static struct
{
  const char *words;
  guint stat;
  int value;
  MusterPattern pattern;
} rules[] = {
#define RULE(words, stat, value, pattern)                                                          \
  {                                                                                                \
    words, MUSTER_IMPETUS_##stat, value, { BEFORE "(?:" pattern ")\\.?" AFTER }                    \
  }
  RULE ("impetuous", IMPETUOUS, TRUE, "impetuous|impetous|impetuos[oi]"),
  RULE ("shieldwall", SHIELDWALL, TRUE, "shield ?wall"),
  RULE ("schiltron", SCHILTRON, TRUE, "(?-i)schiltron"),
  RULE ("pavise", PAVISE, TRUE, "pav[ie]ses?"),
  RULE ("double move on turn 1", DOUBLE_MOVE, TRUE, "double move(?: on turn 1)?"),
  RULE ("shoots only when stationary", WESTERN, TRUE, "shoots? only when stationary"),
  RULE ("halves impetuous foot's bonus",
        STEADY,
        MUSTER_IMPETUS_KEEP_HALF,
        "halves impetuous foot's bonus"),
  RULE ("cancels impetuous foot's bonus",
        STEADY,
        MUSTER_IMPETUS_KEEP_NONE,
        "cancels impetuous foot's bonus"),
#undef RULE
};

/* Leaves a tab, so that what stood on each side stays apart. */
static void
cut (const MusterCaptures *match, char *text)
{
  muster_captures_blank (match, text);
  text[match->start[0]] = '\t';
}

/* “comp. BOW b” is “Composite bow B”. */
static char *
spell_weapon (const char *written)
{
  static const char *const spellings[][2] = {
    { "comp. ", "composite " },    { "comp.", "composite " }, { "comp ", "composite " },
    { "shortbow", "short bow" },   { "long bow", "longbow" }, { "cross bow", "crossbow" },
    { "longspear", "long spear" },
  };
  g_autofree char *lower = g_ascii_strdown (written, -1);
  GString *weapon = g_string_new (lower);

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (weapon, spellings[i][0], spellings[i][1], 0);
  for (char *c = weapon->str; *c != '\0'; c++)
    if (c == weapon->str || (c[-1] == ' ' && (c[1] == ' ' || c[1] == '\0')))
      *c = g_ascii_toupper (*c);

  return g_string_free (weapon, FALSE);
}

static void
add_weapon (MusterImpetusRowText *row, GStringChunk *strings, char *weapon, const char *bearers)
{
  if (*g_strstrip (weapon) != '\0' && row->n_weapons < MUSTER_IMPETUS_MAX_WEAPONS)
    row->weapons[row->n_weapons++] = (MusterImpetusWeaponText){
      g_string_chunk_insert_const (strings, weapon),
      muster_text_is_empty (bearers) ? NULL : g_string_chunk_insert_const (strings, bearers),
    };
}

static gboolean
take_labelled_weapons (char *text, GStringChunk *strings, MusterImpetusRowText *row)
{
  static MusterPattern label = { "\\bweapons?: *+(.*?)(?=$|\\t| - )" };
  g_autofree char *all = NULL;
  g_auto (GStrv) weapons = NULL;
  MusterCaptures match;

  if (!muster_pattern_find (&label, text, &match))
    return FALSE;

  all = muster_captures_dup (&match, 1);
  weapons = g_strsplit (all, " or: ", -1);
  for (char **weapon = weapons; *weapon != NULL; weapon++)
    add_weapon (row, strings, *weapon, NULL);
  cut (&match, text);

  return TRUE;
}

/* In “Javelin men - sling” only the sling is a weapon. */
static void
take_known_weapons (char *text, GStringChunk *strings, MusterImpetusRowText *row)
{
  static MusterPattern apart = { "(?:^|[\\t,;]|\\s-)\\s*+\\K" ARMED "(?:" OR ARMED ")*+" AFTER };
  static MusterPattern last = { "(?:\\bwith )?\\b" ARMED "(?:" OR ARMED ")*+" AFTER };
  static MusterPattern any = { "\\b" ARMED "(?:" OR ARMED ")*+" };
  static MusterPattern one = { "\\b(" WEAPON "(?: ?(?:and|\\+|&) ?" WEAPON ")*+)"
                               "(?: \\(([^()]*)\\))?" };
  g_autofree char *all = NULL;
  MusterCaptures match;

  if (!muster_pattern_find (&any, text, &match))
    return;
  if (!muster_pattern_find (&apart, text, &match))
    muster_pattern_find (&last, text, &match);

  all = muster_captures_dup (&match, 0);
  cut (&match, text);
  while (muster_pattern_find (&one, all, &match))
    {
      g_autofree char *written = muster_captures_dup (&match, 1);
      g_autofree char *bearers = muster_captures_dup (&match, 2);
      g_autofree char *weapon = spell_weapon (written);

      add_weapon (row, strings, weapon, bearers);
      muster_captures_blank (&match, all);
    }
}

static char *
tidy_name (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "\t", -1);
  GString *name = g_string_new (NULL);

  for (char **part = parts; *part != NULL; part++)
    {
      char *start = *part + strspn (*part, " ,;:|-)•");
      char *end = start + strlen (start);

      while (end > start && strchr (" ,;:|-(", end[-1]) != NULL)
        *--end = '\0';
      if (g_str_has_suffix (start, " and"))
        end[-(int) strlen (" and")] = '\0';
      if (!g_str_equal (start, "and"))
        muster_text_join (name, " - ", start);
    }
  g_string_replace (name, "...", "…", 0);
  while (g_string_replace (name, "  ", " ", 0) > 0)
    ;

  return g_string_free (name, FALSE);
}

void
muster_impetus_text_parse_notes (const char *notes,
                                 GStringChunk *strings,
                                 MusterImpetusRowText *row)
{
  static MusterPattern quoted = { BEFORE "\"(.+)\"" AFTER };
  static MusterPattern impetuous = { "(?<!not |non-|non )\\bimpetuous\\b" };
  static MusterPattern schiltron = { "\\bschiltrons?\\b" };
  g_autofree char *text = g_strdup (notes);
  g_autofree char *name = NULL;
  int *stats = row->profile.stats;
  MusterCaptures match;

  row->profile.name = row->profile.weapon = "";
  if (notes[strspn (notes, " \t,;")] == '\0')
    return;

  if (muster_pattern_find (&quoted, text, &match))
    {
      name = muster_captures_dup (&match, 1);
      cut (&match, text);
    }
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (muster_pattern_find (&rules[i].pattern, text, &match))
      {
        stats[rules[i].stat] = rules[i].value;
        cut (&match, text);
      }
  if (!take_labelled_weapons (text, strings, row))
    take_known_weapons (text, strings, row);

  stats[MUSTER_IMPETUS_IMPETUOUS] |= muster_pattern_find (&impetuous, text, NULL);
  stats[MUSTER_IMPETUS_SCHILTRON] |= muster_pattern_find (&schiltron, text, NULL);
  if (name == NULL)
    name = tidy_name (text);
  row->profile.name = g_string_chunk_insert_const (strings, name);
  if (row->n_weapons > 0)
    row->profile.weapon = row->weapons[0].weapon;
  if (row->weapons[0].bearers != NULL)
    {
      g_autofree char *both = g_strdup_printf ("%s (%s)", name, row->weapons[0].bearers);

      row->profile.name =
          *name != '\0' ? g_string_chunk_insert_const (strings, both) : row->weapons[0].bearers;
    }
}

static char *
format_notes (const MusterImpetusRowText *row, gboolean quotes_name, gboolean labels_weapons)
{
  GString *notes = g_string_new (NULL);

  if (!muster_text_is_empty (row->profile.name))
    g_string_printf (notes, quotes_name ? "\"%s\"" : "%s", row->profile.name);

  for (guint i = 0; i < row->n_weapons; i++)
    {
      const MusterImpetusWeaponText *each = &row->weapons[i];

      if (i == 0)
        g_string_append_printf (notes, "%s%s", notes->len > 0 ? " - " : "",
                                labels_weapons ? "weapon: " : "");
      else
        g_string_append (notes, labels_weapons ? " or: " : " or ");
      g_string_append_c (notes, labels_weapons ? *each->weapon : g_ascii_tolower (*each->weapon));
      g_string_append (notes, each->weapon + 1);
    }

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (row->profile.stats[rules[i].stat] == rules[i].value)
      muster_text_join (notes, " - ", rules[i].words);

  return g_string_free (notes, FALSE);
}

static gboolean
reads_as (const char *notes, const MusterImpetusRowText *row)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (strlen (notes) + 1);
  MusterImpetusRowText read = { 0 };

  muster_impetus_text_parse_notes (notes, strings, &read);
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (read.profile.stats[rules[i].stat] != row->profile.stats[rules[i].stat])
      return FALSE;
  for (guint i = 0; i < MUSTER_IMPETUS_MAX_WEAPONS; i++)
    if (g_strcmp0 (read.weapons[i].weapon, row->weapons[i].weapon) != 0)
      return FALSE;

  return !g_ascii_isdigit (*notes) && g_strcmp0 (read.profile.name, row->profile.name) == 0;
}

void
muster_impetus_text_append_notes (GString *line, const MusterImpetusRowText *row)
{
  g_autofree char *notes = format_notes (row, FALSE, FALSE);

  /* The plainest way that is not misread. */
  for (guint way = 1; way <= 3 && !reads_as (notes, row); way++)
    {
      g_free (notes);
      notes = format_notes (row, way & 1, way & 2);
    }
  muster_text_join (line, " ", notes);
}
