#include "games/armati/text/muster-armati-text-columns.h"

enum
{
  PLACE_SECTION,
  PLACE_COUNT,
  PLACE_TYPE,
  PLACE_NAME,
  PLACE_DISMOUNT,
  PLACE_KEY,
  PLACE_FV,
  PLACE_FLANK,
  PLACE_SPECIAL,
  PLACE_PROT,
  PLACE_WEAPON,
  PLACE_COST,
  PLACE_OTHER,
  PLACE_UNNAMED,
};

static MusterPattern names[] = {
  [PLACE_SECTION] = { "^\\s*section" },
  [PLACE_COUNT] = { "^\\s*(?:number|num|no|nr|qty|quantity|count|max|#)(?![a-z])" },
  [PLACE_TYPE] = { "^\\s*(?:(?:troop|unit) )?type" },
  [PLACE_NAME] = { "^\\s*(?:description|name|units?|troops?)\\s*$" },
  [PLACE_DISMOUNT] = { "^\\s*dismount" },
  [PLACE_KEY] = { "^\\s*key" },
  [PLACE_FV] = { "^\\s*(?:fv|(?:fv )?front(?: fv)?)\\s*$" },
  [PLACE_FLANK] = { "flank" },
  [PLACE_SPECIAL] = { "special(?: fv)?\\s*$" },
  [PLACE_PROT] = { "^\\s*prot" },
  [PLACE_WEAPON] = { "^\\s*weapon" },
  [PLACE_COST] = { "^\\s*(?:cost|points|pts)" },
  [PLACE_OTHER] = { "\\S" },
};

gboolean
muster_armati_text_read_columns (MusterColumns *self, const char *line, guint n_skipped)
{
  const guint needed = 1U << PLACE_TYPE | 1U << PLACE_FV | 1U << PLACE_PROT;

  return muster_columns_read (self, line, n_skipped, names, G_N_ELEMENTS (names), needed);
}

static gboolean
is_usual (const MusterColumns *self)
{
  guint last = 0;

  for (guint i = 0; i < self->len; i++)
    if (self->places[i] < last)
      return FALSE;
    else if (self->places[i] != PLACE_UNNAMED)
      last = self->places[i];

  return TRUE;
}

/* A spreadsheet's 1 or 0 for key would be taken for the start of the FV. Returns whether it was so.
 */
static gboolean
spell_out_key (const MusterColumns *self, char **cells, guint n_skipped)
{
  static MusterPattern figure = { "^\\s*[01]\\s*$" };

  for (guint i = 0; cells[i] != NULL; i++)
    if (self->places[n_skipped + i] == PLACE_KEY && muster_pattern_find (&figure, cells[i], NULL))
      {
        g_strdelimit (g_strdelimit (cells[i], "1", 'K'), "0", ' ');
        return TRUE;
      }

  return FALSE;
}

char *
muster_armati_text_arrange_columns (const MusterColumns *self, const char *line, guint n_skipped)
{
  g_auto (GStrv) cells = NULL;
  GString *arranged;

  if (self->len == 0)
    return NULL;

  cells = g_strsplit (line, "\t", -1);
  if (n_skipped + g_strv_length (cells) > self->len)
    return NULL;
  if (!spell_out_key (self, cells, n_skipped) && is_usual (self))
    return NULL;

  arranged = g_string_new (NULL);
  for (guint place = 0; place <= PLACE_UNNAMED; place++)
    for (guint i = 0; cells[i] != NULL; i++)
      if (self->places[n_skipped + i] == place)
        g_string_append_printf (arranged, "%s\t", cells[i]);

  return g_strstrip (g_string_free (arranged, FALSE));
}
