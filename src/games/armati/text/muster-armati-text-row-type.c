#include "games/armati/muster-armati-troops.h"
#include "games/armati/text/muster-armati-text-row.h"
#include "import/muster-pattern.h"

static gboolean
take_type_by_id (MusterPattern *where, char *left, RowText *row)
{
  MusterCaptures match;

  if (muster_pattern_find (where, left, &match))
    row->profile.type =
        muster_armati_text_find_type (left + match.start[1], match.end[1] - match.start[1]);
  if (row->profile.type != NULL)
    muster_captures_blank (&match, left);

  return row->profile.type != NULL;
}

/* “Elephant” or “Elephants” for EL. */
static gboolean
take_type_by_name (char *left, RowText *row)
{
  char *word = left + strspn (left, " \t");

  for (const MusterType *type = muster_armati_troop_types; type->id != NULL; type++)
    {
      gsize length = strlen (type->name) - g_str_has_suffix (type->name, "s");

      if (g_ascii_strncasecmp (word, type->name, length) != 0)
        continue;

      length += g_ascii_tolower (word[length]) == 's';
      if (strchr (" \t(+&,:", word[length]) == NULL)
        continue;

      row->profile.type = type;
      memset (word, ' ', length);
      return TRUE;
    }

  return FALSE;
}

static gboolean
take_type_within (char *left, RowText *row)
{
  static MusterPattern capitals = { "(?-i)(?<=\\s)([A-Z0-9/]{2,4})(?=[\\s+&]|$)" };
  MusterCaptures match;

  for (char *rest = left; muster_pattern_find (&capitals, rest, &match); rest += match.end[0])
    if (take_type_by_id (&capitals, rest, row))
      return TRUE;

  return FALSE;
}

/* A word such as “Arab” is the start of a name that has lost its type. */
static gboolean
take_invented_type (const RowStyle *style, char *left, RowText *row)
{
  static MusterPattern abbreviation = {
    "^\\s*(\\d?[a-z][a-z0-9]{1,2}|(?-i:[A-Z0-9]{3,7}[A-Z]|[a-z]{4}))(?=[\\s(+&]|$)"
  };
  static MusterPattern at_end = { "(?-i)(?<=\\s)([A-Z0-9]{1,7}[A-Z])\\s*$" };
  g_autofree char *word = NULL;
  g_autofree char *id = NULL;
  MusterCaptures match;

  if (!(style->types_are_last && muster_pattern_find (&at_end, left, &match)) &&
      !muster_pattern_find (&abbreviation, left, &match) &&
      !muster_pattern_find (&at_end, left, &match))
    return FALSE;

  word = muster_captures_dup (&match, 1);
  id = g_ascii_strup (word, -1);
  row->invented_type = g_string_chunk_insert_const (style->strings, id);
  muster_captures_blank (&match, left);

  return TRUE;
}

gboolean
muster_armati_text_take_type (const RowStyle *style, char *left, RowText *row)
{
  static MusterPattern first = { "^\\s*([a-z0-9/]+)(?=[\\s(+&:,;.-]|$)" };
  static MusterPattern last = { "(?<=\\s)\\(?([a-z0-9/]+)\\)?[\\s,;+&-]*$" };

  if (!style->types_are_last && take_type_by_id (&first, left, row))
    return TRUE;
  if (!row->has_count)
    return FALSE;

  row->type_is_last = take_type_by_id (&last, left, row);

  return row->type_is_last || take_type_by_id (&first, left, row) ||
         take_type_by_name (left, row) || take_type_within (left, row) ||
         take_invented_type (style, left, row);
}
