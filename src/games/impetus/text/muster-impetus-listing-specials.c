#include "core/muster-text.h"
#include "games/impetus/text/muster-impetus-listing.h"

#include <glib/gi18n.h>

static gboolean
are_words_in (const char *words, const MusterProfile *profile, gboolean *has_any)
{
  static MusterPattern idle = { "^(?:the|of|kind|units?|with|an?|or)$" };
  g_autofree char *about =
      g_strjoin (" ", profile->type->name, profile->name, profile->weapon, NULL);
  g_autofree char *known = muster_text_to_words (about);
  g_autofree char *folded = muster_text_to_words (words);
  g_auto (GStrv) each = g_strsplit (folded, " ", -1);

  for (char **word = each; *word != NULL; word++)
    if (**word != '\0' && !muster_pattern_find (&idle, *word, NULL))
      {
        if (strlen (*word) > 3 && g_str_has_suffix (*word, "s"))
          (*word)[strlen (*word) - 1] = '\0';
        if (strstr (known, *word) == NULL)
          return FALSE;
        *has_any = TRUE;
      }

  return TRUE;
}

gboolean
muster_impetus_listing_is_row_meant (const Listing *self, const char *words, guint row)
{
  static MusterPattern number = { "\\(row (\\d+)\\)" };
  static MusterPattern vbu = { "\\bVBU ?[:=]? ?(\\d+)" };
  static MusterPattern type = { "(?<![\\w'-])" MUSTER_IMPETUS_TYPE_PATTERN "\\d?(?![\\w'-])" };
  const MusterImpetusRowText *text = listing_get_row (self, row);
  const char *id = text->own_type != NULL ? text->own_type : text->profile.type->id;
  g_autofree char *rest = g_strdup (words);
  gboolean has_any = FALSE;
  MusterCaptures match;

  if (muster_pattern_find (&number, rest, &match))
    return muster_captures_get_int (&match, 1, 0) == (int) row + 1;
  if (muster_pattern_find (&type, rest, &match))
    {
      g_autofree char *written = muster_captures_dup (&match, 0);

      if (g_ascii_strcasecmp (written, id) != 0)
        return FALSE;
      muster_captures_blank (&match, rest);
      has_any = TRUE;
    }
  if (muster_pattern_find (&vbu, rest, &match))
    {
      if (muster_captures_get_int (&match, 1, 0) != text->profile.stats[MUSTER_IMPETUS_VBU])
        return FALSE;
      muster_captures_blank (&match, rest);
      has_any = TRUE;
    }

  return are_words_in (rest, &text->profile, &has_any) && has_any;
}

/* “Tlaxcalans and wardogs”, or “all but the Jaguar warriors”. Returns FALSE, and changes nothing,
 * unless each name is that of a row. */
static gboolean
give (Listing *self, const char *whom, guint stat, int value)
{
  static MusterPattern all = { "^all(?: units)?(?:$| (?:but|except) )" };
  MusterCaptures match;
  gboolean is_exception = muster_pattern_find (&all, whom, &match);
  g_auto (GStrv) names = g_regex_split_simple (
      ",? and |, ", whom + (is_exception ? match.end[0] : 0), G_REGEX_CASELESS, 0);
  g_autofree gboolean *is_named = g_new0 (gboolean, self->rows->len);

  for (char **name = names; *name != NULL; name++)
    {
      gboolean is_found = FALSE;

      for (guint i = 0; i < self->rows->len; i++)
        if (muster_impetus_listing_is_row_meant (self, *name, i))
          is_found = is_named[i] = TRUE;
      if (!is_found)
        return FALSE;
    }

  for (guint i = 0; i < self->rows->len; i++)
    if (is_named[i] != is_exception)
      listing_get_row (self, i)->profile.stats[stat] = value;

  return TRUE;
}

void
muster_impetus_listing_read_special (Listing *self, const Piece *piece)
{
  static struct
  {
    guint stat;
    int value;
    MusterPattern whom;
  } forms[] = {
    { MUSTER_IMPETUS_SHIELDWALL,
      TRUE,
      { "(?|^shield ?walls? for ([^.;]+)|^([^.;]+?) (?:can|may) form (?:a )?shield ?wall)" } },
    { MUSTER_IMPETUS_DOUBLE_MOVE,
      TRUE,
      { "^double move (?:allowed )?(?:on (?:turn 1|the first turn) )?for ([^.;]+)" } },
    { MUSTER_IMPETUS_STEADY,
      MUSTER_IMPETUS_KEEP_NONE,
      { "^impetuous foot .*\\bno (?:impetus )?bonus against ([^.;]+?)(?= and half|[.;]|$)" } },
    { MUSTER_IMPETUS_STEADY,
      MUSTER_IMPETUS_KEEP_HALF,
      { "^impetuous foot .*\\bhalf (?:\\w+ ){0,3}against ([^.;]+?)(?= and no|[.;]|$)" } },
  };
  gboolean is_applied = FALSE;
  MusterCaptures match;

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    if (muster_pattern_find (&forms[i].whom, piece->text, &match))
      {
        const char *whom = muster_captures_keep (&match, 1, self->reading->strings);

        if (!give (self, whom, forms[i].stat, forms[i].value))
          muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "special",
                                _ ("Muster cannot tell which rows “%s” are, so no row gets this "
                                   "rule. Give it to them in the list editor."),
                                whom);
        is_applied = TRUE;
      }

  if (!is_applied)
    muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_REMARK, "special",
                          _ ("This special rule is kept as a note, and changes no row."));
}
