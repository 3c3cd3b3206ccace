/* One card, from its cells or from a typed line. */

#include "games/acies/text/muster-acies-text-private.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define KIND_WORDS "infantry|inf|foot|cavalry|cav|horse|artillery|art|tactical|tactics?|tac"
#define PUNCTUATION " ,;:/+&-"

/* Each takes one ability from the front of a text, in the order of the stats. */
static MusterPattern abilities[] = {
  { "^(?:and )?scout(?:s|ing)?\\b" },
  { "^(?:and )?encircl(?:es?|ing|ement)\\b" },
  { "^(?:and )?flank(?:s|ing)?(?: position)?\\b" },
  { "^(?:and )?(?:fires?|firing|missiles?)\\b" },
};

const MusterType *
muster_acies_find_kind (const char *word)
{
  static MusterPattern kinds[] = {
    [MUSTER_ACIES_INFANTRY] = { "^(?:infantry|inf\\.?|foot)(?: card)?$" },
    [MUSTER_ACIES_CAVALRY] = { "^(?:cavalry|cav\\.?|horse)(?: card)?$" },
    [MUSTER_ACIES_ARTILLERY] = { "^(?:artillery|art\\.?)(?: card)?$" },
    [MUSTER_ACIES_TACTICAL] = { "^(?:tactical|tactics?|tac\\.?)(?: card)?$" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (muster_pattern_find (&kinds[i], word, NULL))
      return &muster_acies.troop_types[i];

  return NULL;
}

static gboolean
is_blank (const char *cell)
{
  return cell[strspn (cell, "- ")] == '\0';
}

/* A spreadsheet may have written 30 as “30.00”. */
static gboolean
read_number (const char *cell, int max, int *value)
{
  static MusterPattern number = { "^x?(\\d{1,6})(?:[.,]00?)?\\s*(?:x|pts?\\.?|points?)?$" };
  MusterCaptures match;

  if (!muster_pattern_find (&number, cell, &match))
    return FALSE;

  *value = muster_captures_get_int (&match, 1, 0);
  return *value <= max;
}

static gboolean
read_flag (const char *cell, int *flag, GError **error)
{
  static MusterPattern yes = { "^(?:y|yes|x|1|true|\\*|✓|✔)$" };
  static MusterPattern no = { "^(?:n|no|0|false)$" };

  if (muster_pattern_find (&yes, cell, NULL))
    *flag = TRUE;
  else if (!is_blank (cell) && !muster_pattern_find (&no, cell, NULL))
    return muster_fail (error, _ ("“%s” is neither yes nor no."), cell);

  return TRUE;
}

/* Returns what follows the abilities with which @text begins. */
static const char *
take_abilities (const char *text, int *stats)
{
  MusterCaptures match;

  for (guint i = 0; i < G_N_ELEMENTS (abilities);)
    if (muster_pattern_find (&abilities[i], text + strspn (text, PUNCTUATION), &match))
      {
        stats[MUSTER_ACIES_SCOUT + i] = TRUE;
        text += strspn (text, PUNCTUATION) + (gsize) match.end[0];
        i = 0;
      }
    else
      i++;

  return text + strspn (text, PUNCTUATION);
}

/* A phrase that only begins like an ability, as “Fire arrows” does, is free text. */
static void
read_abilities (const char *cell, MusterProfile *card, GString *text)
{
  g_auto (GStrv) phrases = g_strsplit_set (cell, ",;", -1);

  for (GStrv phrase = phrases; *phrase != NULL; phrase++)
    {
      MusterProfile tried = *card;

      if (*take_abilities (*phrase, tried.stats) == '\0')
        *card = tried;
      else
        muster_text_join (text, ", ", g_strstrip (*phrase));
    }
}

static gboolean
read_cell (Column column, const char *cell, MusterProfile *card, GString *text, GError **error)
{
  if (column == COLUMN_NAME)
    card->name = cell;
  else if (column == COLUMN_ABILITIES)
    read_abilities (cell, card, text);
  else if (column == COLUMN_OTHER || is_blank (cell))
    return TRUE;
  else if (column == COLUMN_TEXT)
    muster_text_join (text, "; ", cell);
  else if (column == COLUMN_KIND)
    return (card->type = muster_acies_find_kind (cell)) != NULL ||
           muster_fail (
               error,
               _ ("“%s” is no kind of card. The kinds are infantry, cavalry, artillery and "
                  "tactical."),
               cell);
  else if (column == COLUMN_COST)
    return read_number (cell, MUSTER_MAX_COUNT, &card->cost) ||
           muster_fail (error, _ ("The cost “%s” is not a whole number from 0 to %d."), cell,
                        MUSTER_MAX_COUNT);
  else if (column == COLUMN_COHESION)
    return read_number (cell, MUSTER_ACIES_MAX_COHESION, &card->stats[MUSTER_ACIES_COHESION]) ||
           muster_fail (error, _ ("The cohesion “%s” is not a whole number from 0 to %d."), cell,
                        MUSTER_ACIES_MAX_COHESION);
  else if (column == COLUMN_COPIES)
    return read_number (cell, MUSTER_MAX_COUNT, &card->count) ||
           muster_fail (error, _ ("The number of copies “%s” is not a whole number from 0 to %d."),
                        cell, MUSTER_MAX_COUNT);
  else
    return read_flag (cell, &card->stats[MUSTER_ACIES_SCOUT + column - COLUMN_SCOUT], error);

  return TRUE;
}

gboolean
muster_acies_read_cells (const MusterColumns *columns,
                         GStrv cells,
                         GStringChunk *strings,
                         MusterPatch *card,
                         GError **error)
{
  MusterProfile read = { .name = "", .cost = MUSTER_UNKNOWN, .count = MUSTER_UNKNOWN };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; cells[i] != NULL; i++)
    if (i >= columns->len && *cells[i] != '\0')
      return muster_fail (error, _ ("“%s” stands beyond the last column."), cells[i]);
    else if (i < columns->len && !read_cell (columns->places[i], cells[i], &read, text, error))
      return FALSE;

  if (read.type == NULL)
    return muster_fail (error,
                        _ ("The card needs a kind: infantry, cavalry, artillery or tactical."));
  if (read.cost == MUSTER_UNKNOWN)
    return muster_fail (error, _ ("The card needs a cost. Give 0 if it is free."));
  if (MAX (g_utf8_strlen (read.name, -1), g_utf8_strlen (text->str, -1)) >
      MUSTER_MAX_LIST_TEXT_LENGTH)
    return muster_fail (error,
                        ngettext ("A card’s name and its text may each have %d character.",
                                  "A card’s name and its text may each have %d characters.",
                                  MUSTER_MAX_LIST_TEXT_LENGTH),
                        MUSTER_MAX_LIST_TEXT_LENGTH);

  read.name = g_string_chunk_insert (strings, read.name);
  read.weapon = g_string_chunk_insert (strings, text->str);
  *card = (MusterPatch){ read, MUSTER_PATCH_TYPE | MUSTER_PATCH_NAME | MUSTER_PATCH_WEAPON |
                                   MUSTER_PATCH_COST | ((1U << MUSTER_ACIES_N_STATS) - 1) };
  if (read.count != MUSTER_UNKNOWN)
    card->parts |= MUSTER_PATCH_COUNT;

  return TRUE;
}

gboolean
muster_acies_read_typed (const char *text, GStringChunk *strings, MusterPatch *card, GError **error)
{
  static MusterPattern typed = { "^\\s*(?:(\\d+) ?x +)?(.*?)[\\s,;]*\\b(" KIND_WORDS
                                 ")[\\s,;]+(\\d[\\d.]*)"
                                 "(?:[\\s,;]+(\\d[\\d.]*))?(?:[\\s,;]+([^:]*))?(?::(.*))?$" };
  /* In the order of its groups. */
  static const MusterColumns columns = { 7,
                                         { COLUMN_COPIES, COLUMN_NAME, COLUMN_KIND, COLUMN_COST,
                                           COLUMN_COHESION, COLUMN_ABILITIES, COLUMN_TEXT } };
  g_auto (GStrv) cells = g_new0 (char *, columns.len + 1);
  MusterCaptures match;

  if (muster_text_line_is_long (text) || !muster_pattern_find (&typed, text, &match))
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                           _ ("Give the card’s name, its kind (infantry, cavalry, artillery or "
                              "tactical) and its cost. Its cohesion, its abilities, and after a "
                              "colon its text may follow."));
      return FALSE;
    }

  for (guint i = 0; i < columns.len; i++)
    cells[i] = g_strstrip (muster_captures_dup (&match, i + 1));

  return muster_acies_read_cells (&columns, cells, strings, card, error);
}

gboolean
muster_acies_read_row (G_GNUC_UNUSED const MusterList *list,
                       const char *text,
                       GStringChunk *strings,
                       MusterPatch *row,
                       GError **error)
{
  return muster_acies_read_typed (text, strings, row, error);
}
