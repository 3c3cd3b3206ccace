#include "games/armati/text/muster-armati-text-row.h"

#include "games/armati/muster-armati-row-fields.h"
#include "games/armati/muster-armati-troops.h"
#include "games/armati/muster-armati.h"
#include "import/muster-pattern.h"

#define MAX_UNSIGNED_PROT 4
#define KEY_WORDS "key(?: units?)?|ku|k|x|y|yes|true|✓|✔"
#define POINTS "(?:\\.0+)?(?:\\s*(?:pts?\\b\\.?|points?\\b))?(?:\\s*(?:each|ea\\b\\.?))?"

static MusterPattern bracketed_fv = {
  "(?<!\\d)(\\d{1,2})\\s*[[({]\\s*(\\d{1,2})\\s*[])}]\\s*(\\d{1,2})(?!\\d)"
};
static MusterPattern bare_fv = {
  "(?<![\\w/-])(?|(\\d{1,2})/(\\d)/(\\d)(?![\\w/])|(\\d{1,2})-(\\d)-(\\d)(?![\\w-])|"
  "(\\d{1,2})\\s+([0-4])\\s+(\\d)(?=\\s+\\+\\s?\\d|\\t\\s*-?\\d\\b))"
};
/* Neither a word in brackets nor one with a capital, as in “Counts”, makes a sentence. */
static MusterPattern verb = {
  "(?:\\([^()]*\\)|(?-i:\\b[A-Z][a-z]+))(*SKIP)(*FAIL)|"
  "(?<!-)\\b(?:can|cannot|may|must|is|are|be|has|have|becomes?|dismounts?|counts? as|"
  "costs|gets?|fights?|needs?|upgraded?|instead)\\b(?!-)"
};
static MusterPattern mark = { MARK_PATTERN };

static gboolean
find_fv (const char *text, MusterCaptures *fv)
{
  return muster_pattern_find (&bracketed_fv, text, fv) || muster_pattern_find (&bare_fv, text, fv);
}

static void
trim_punctuation (char *text)
{
  gsize lead = strspn (text, " \t,;:-=@");
  gsize length = strlen (text + lead);

  memmove (text, text + lead, length);
  while (length > 0 && strchr (" \t,;:-=@", text[length - 1]) != NULL)
    length--;
  text[length] = '\0';
}

/* Takes off the brackets around a whole name, and one too many at its end. */
static void
unwrap (char *name)
{
  char *close = name;
  int depth = 0;

  while (*name == '(' && *close != '\0' && (depth += (*close == '(') - (*close == ')')) > 0)
    close++;
  if (*name == '(' && *close == ')' && close[strspn (close, ")")] == '\0')
    {
      *close = '\0';
      *name = ' ';
      g_strstrip (name);
    }
}

static const char *
keep_prose (const RowStyle *style, char *text, gboolean is_name)
{
  g_autofree char *prose = NULL;

  trim_punctuation (text);
  prose = muster_text_lines_to_prose (style->lines, text, -1);
  if (is_name)
    unwrap (prose);

  return g_string_chunk_insert_const (style->strings, prose);
}

static void
take_lead (char *left, RowText *row)
{
  static MusterPattern bullet = { "^\\s*(?:(?:[-*o]|•|·)\\s+|\\d{1,3}[.)]\\s+)(?=\\d)" };
  static MusterPattern section = { "^\\s*(?:(core)|bonus)(?: units?)?(?:[\\s:]+(?=\\d)|(?=\\t))" };
  MusterCaptures match;

  muster_pattern_blank (&bullet, left);
  if (muster_pattern_find (&section, left, &match))
    {
      row->section = muster_captures_has (&match, 1) ? SECTION_CORE : SECTION_BONUS;
      muster_captures_blank (&match, left);
    }
}

static void
take_dismount (char *text, RowText *row)
{
  static MusterPattern dismount = { "[[(]\\s*d\\s*(!?)\\s*[])]|(?<=\\t)d(!?)(?=\\t)" };
  MusterCaptures match;

  if (!muster_pattern_find (&dismount, text, &match))
    return;

  row->profile.stats[MUSTER_ARMATI_DISMOUNT] =
      muster_captures_has (&match, 1) || muster_captures_has (&match, 2) ? 2 : 1;
  muster_captures_blank (&match, text);
}

static void
take_count (char *left, RowText *row)
{
  /* Of a range such as 0-4, the second figure is the count. “2-2CH” is no range. */
  static MusterPattern leading = {
    "^\\s*(?:up to |max\\.? "
    ")?(?:\\d+(?:\\s*(?:-|to)\\s*|\\s+)(?=\\d+(?:[\\s-]|x)))?(\\d{1,3})(?!\\d)"
    "(?:x|\\s*(?:x(?=\\s)|×|-)|\\s+units?(?: of)?\\b)?"
  };
  static MusterPattern elsewhere = { "(?:\\s(?:x|×) ?|\\t *)(\\d{1,3})(?=\\s|$)" };
  static MusterPattern range = { "^\\s*(\\d{1,3})\\s*(?:-|to)\\s*\\d+(?:[\\s-]|x)" };
  MusterCaptures match;

  if (muster_pattern_find (&range, left, &match))
    row->minimum = muster_captures_get_int (&match, 1, 0);
  row->has_count = muster_pattern_find (&leading, left, &match) ||
                   muster_pattern_find (&elsewhere, left, &match);
  row->profile.count = row->has_count ? muster_captures_get_int (&match, 1, 0) : 1;
  if (row->has_count)
    muster_captures_blank (&match, left);
}

static gboolean
take_trailing_key (char *text)
{
  static MusterPattern key = { "(?:[+&]|(?<=\\s|^)(?:" KEY_WORDS "))[\\s,;-]*$" };
  static MusterPattern not_key = { "(?<=\\t)\\s*(?:no?|false|non-key)\\s*$" };

  if (muster_pattern_blank (&key, text))
    return TRUE;

  muster_pattern_blank (&not_key, text);
  return FALSE;
}

static gboolean
take_bracketed_key (char *text)
{
  static MusterPattern key = { "[[(](?:key(?: units?)?|ku|k)[])]" };
  static MusterPattern not_key = { "[[(]no[nt]?[ -]key[])]" };

  muster_pattern_blank (&not_key, text);

  return muster_pattern_blank (&key, text);
}

static gboolean
take_leading_key (char *text)
{
  static MusterPattern key = { "^\\s*(?:[+&]|(?:key|ku|k)(?=\\s|$)|[xy](?= *\\t))" };

  return muster_pattern_blank (&key, text);
}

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

static gboolean
take_type (const RowStyle *style, char *left, RowText *row)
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

static gboolean
take_prot_at (MusterPattern *where, char *text, RowText *row)
{
  MusterCaptures match;
  int prot;

  if (!muster_pattern_find (where, text, &match))
    return FALSE;

  prot = muster_captures_get_int (&match, 2, 0);
  if (prot > (muster_captures_has (&match, 1) ? MUSTER_ARMATI_MAX_STAT : MAX_UNSIGNED_PROT))
    return FALSE;

  row->profile.stats[MUSTER_ARMATI_PROT] =
      muster_captures_has (&match, 1) && text[match.start[1]] == '-' ? -prot : prot;
  muster_captures_blank (&match, text);

  return TRUE;
}

/* A sign marks PROT beyond doubt, so the places where it may stand bare are tried last. */
static void
take_prot (char *left, char *right, RowText *row)
{
#define LABEL "(?:prot[a-z]*\\.?[\\s:=]*)?"
#define SIGNED LABEL "(\\+ ?|(?<!\\w)-)(\\d{1,2})(?!\\d)"
#define BARE LABEL "()(\\d{1,2})(?:\\.0+)?\\+?(?![\\w/-])"
  static MusterPattern signed_after = { "^[\\s,;:/-]*?" SIGNED };
  static MusterPattern signed_before = { "(?<=\\s)" SIGNED "[\\s,;/]*$" };
  static MusterPattern signed_later = { "(?<=\\s)" SIGNED "(?=\\s|$)" };
  static MusterPattern bare_after = { "^[\\s,;:/-]*" BARE };
  static MusterPattern bare_before = { "(?<=\\s)" BARE "[\\s,;]*$" };
#undef LABEL
#undef SIGNED
#undef BARE

  row->has_prot = take_prot_at (&signed_after, right, row);
  row->is_swapped = !row->has_prot && take_prot_at (&signed_before, left, row);
  if (!row->has_prot && !row->is_swapped)
    row->has_prot =
        take_prot_at (&signed_later, right, row) || take_prot_at (&bare_after, right, row);
  if (!row->has_prot && !row->is_swapped)
    row->is_swapped = take_prot_at (&bare_before, left, row);
  row->has_prot |= row->is_swapped;
}

/* An entry may give both the cost of one and that of the line. */
static void
drop_line_total (char *rest, const RowText *row)
{
  static MusterPattern total = { "^[\\s,;=]*\\(?(\\d{1,4})" POINTS "\\)?(?!\\w)" };
  MusterCaptures match;

  if (muster_pattern_find (&total, rest, &match) &&
      muster_captures_get_int (&match, 1, 0) == row->profile.count * row->profile.cost)
    muster_captures_blank (&match, rest);
}

/* The cost is the first number that stands alone. The weapon is before it, or else after. */
static void
read_weapon_and_cost (const RowStyle *style, char *right, RowText *row)
{
  static MusterPattern cost = {
    "\\(?\\b(?:bp|range|move)[\\s:=]*\\d+(*SKIP)(*FAIL)|"
    "(?:\\(\\s*|\\[\\s*|(?<![\\w.+/]))(?:cost[\\s:=]*)?(\\d{1,3})(?!\\d)" POINTS
    "(?:\\s*[])]|(?![\\w\"/]|-[a-z]|\\s*(?:h|hand[a-z]*)\\b))\\.?"
  };
  static MusterPattern label = { "^\\s*weapons?\\s*:" };
  g_autofree char *rest = NULL;
  MusterCaptures match;

  row->profile.cost = MUSTER_UNKNOWN;
  if (muster_pattern_find (&cost, right, &match))
    {
      row->profile.cost = muster_captures_get_int (&match, 1, 0);
      rest = g_strdup (right + match.end[0]);
      right[match.start[0]] = '\0';
      drop_line_total (rest, row);
    }
  else
    rest = g_strdup ("");

  muster_pattern_blank (&label, right);
  row->profile.stats[MUSTER_ARMATI_KEY] |=
      take_leading_key (right) | take_trailing_key (right) | take_trailing_key (rest);
  row->profile.weapon = keep_prose (style, right, FALSE);
  row->remark = keep_prose (style, rest, TRUE);
  if (*row->profile.weapon == '\0' && *rest != '(' && !muster_armati_text_has_fv (rest))
    {
      row->profile.weapon = row->remark;
      row->remark = "";
    }
}

/* Some tables have the weapon before the FV. */
static void
take_early_weapon (const RowStyle *style, char *left, RowText *row)
{
  static MusterPattern weapon = { "(?<=\\t|[a-z] |\\) )\\s*((?:" WEAPON_PATTERN
                                  "\\s*(?:/|&|and |or )\\s*)*" WEAPON_PATTERN ")\\s*$" };
  g_autofree char *words = NULL;
  MusterCaptures match;

  /* “2 LB” has a type, and no weapon. */
  if (*row->profile.weapon != '\0' || !muster_pattern_find (&weapon, left, &match) ||
      muster_armati_text_find_type (left + match.start[1], match.end[1] - match.start[1]) != NULL)
    return;

  words = muster_captures_dup (&match, 1);
  row->profile.weapon = keep_prose (style, words, FALSE);
  muster_captures_blank (&match, left);
}

gboolean
muster_armati_text_has_fv (const char *text)
{
  return find_fv (text, NULL);
}

gboolean
muster_armati_text_is_sentence (const char *text)
{
  return muster_pattern_find (&verb, text, NULL);
}

gboolean
muster_armati_text_has_limit (const char *text)
{
  static MusterPattern limit = {
    "\\b(?:only|max(?:imum)?|min(?:imum)?|up to|at (?:most|least)|one of|choose|no more|if|unless|"
    "never|not (?:with|in)|(?:before|after|until|from) (?:ad )?\\d+)\\b|^no\\s"
  };

  return muster_pattern_find (&limit, text, NULL);
}

gboolean
muster_armati_text_begins_row (const char *text)
{
  static MusterPattern start = { "^(?:[-*]\\s+)?\\d+\\s*(?:x |-)?\\s*([a-z0-9/]+)" };
  MusterCaptures match;

  return muster_pattern_find (&start, text, &match) &&
         muster_armati_text_find_type (text + match.start[1], match.end[1] - match.start[1]) !=
             NULL;
}

const MusterType *
muster_armati_text_find_type (const char *word, gssize length)
{
  gsize size = length < 0 ? strlen (word) : (gsize) length;

  for (const MusterType *type = muster_armati_troop_types; type->id != NULL; type++)
    if (strlen (type->id) == size && g_ascii_strncasecmp (type->id, word, size) == 0)
      return type;

  return NULL;
}

void
muster_armati_text_take_marks (char *text, GString *marks)
{
  MusterCaptures match;

  for (; muster_pattern_find (&mark, text, &match); text += match.end[0])
    {
      g_string_append_len (marks, text + match.start[0], match.end[0] - match.start[0]);
      g_string_append_c (marks, ' ');
      muster_captures_blank (&match, text);
    }
}

gboolean
muster_armati_text_parse_row (const RowStyle *style, const char *text, RowText *row)
{
  static MusterPattern fv_label = { "\\bfv[\\s:=]*$" };
  static MusterPattern footnote = { "^" MARK_PATTERN "(?!\\s+\\d)" };
  static MusterPattern sum = { "^\\s*\\d+\\+\\d" };
  g_autoptr (GString) marks = NULL;
  g_autofree char *left = NULL;
  g_autofree char *right = NULL;
  MusterCaptures fv;

  *row = (RowText){ 0 };
  if (!find_fv (text, &fv) || muster_pattern_find (&footnote, text, NULL))
    return FALSE;

  for (guint i = 0; i < 3; i++)
    if ((row->profile.stats[MUSTER_ARMATI_FV_FRONT + i] = muster_captures_get_int (&fv, i + 1, 0)) >
        MUSTER_ARMATI_MAX_STAT)
      return FALSE;

  left = g_strndup (text, (gsize) fv.start[0]);
  right = g_strdup (text + fv.end[0]);
  marks = g_string_new (NULL);
  if (muster_armati_text_is_sentence (left) || muster_pattern_find (&sum, left, NULL))
    return FALSE;

  take_lead (left, row);
  take_count (left, row);
  row->profile.stats[MUSTER_ARMATI_KEY] = take_bracketed_key (left) || take_bracketed_key (right);
  take_dismount (left, row);
  take_dismount (right, row);
  muster_armati_text_take_marks (left, marks);
  muster_armati_text_take_marks (right, marks);
  muster_pattern_blank (&fv_label, left);
  take_prot (left, right, row);
  read_weapon_and_cost (style, right, row);
  take_early_weapon (style, left, row);
  row->profile.stats[MUSTER_ARMATI_KEY] |= take_trailing_key (left) | take_leading_key (left);
  if (!take_type (style, left, row))
    return FALSE;

  row->profile.stats[MUSTER_ARMATI_KEY] |= take_leading_key (left);
  row->profile.name = keep_prose (style, left, TRUE);
  row->marks = g_string_chunk_insert_const (style->strings, marks->str);

  /* Without a count, only a line that is plainly a row is one. */
  return row->has_count || (row->has_prot && !muster_armati_text_is_sentence (text));
}
