#include "games/armati/text/muster-armati-text-row.h"

#include "games/armati/muster-armati-row-fields.h"
#include "games/armati/muster-armati.h"
#include "import/muster-pattern.h"

#define MAX_UNSIGNED_PROT 4
#define KEY_WORDS "key(?: units?)?|ku|k|x|y|yes|true|✓|✔"
#define POINTS "(?:\\.0+)?(?:\\s*(?:pts?\\b\\.?|points?\\b))?(?:\\s*(?:each|ea\\b\\.?))?"

static MusterPattern bracketed_fv = {
  "(?<!\\d)(\\d{1,2})\\s*[[({]\\s*(\\d{1,2})\\s*[])}]\\s*(\\d{1,2})(?!\\d)", .is_hot = TRUE
};
static MusterPattern bare_fv = {
  "(?<![\\w/-])(?|(\\d{1,2})/(\\d)/(\\d)(?![\\w/])|(\\d{1,2})-(\\d)-(\\d)(?![\\w-])|"
  "(\\d{1,2})\\s+([0-4])\\s+(\\d)(?=\\s+\\+\\s?\\d|\\t\\s*-?\\d\\b))",
  .is_hot = TRUE
};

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
  if (!muster_armati_text_take_type (style, left, row))
    return FALSE;

  row->profile.stats[MUSTER_ARMATI_KEY] |= take_leading_key (left);
  row->profile.name = keep_prose (style, left, TRUE);
  row->marks = g_string_chunk_insert_const (style->strings, marks->str);

  /* Without a count, only a line that is plainly a row is one. */
  return row->has_count || (row->has_prot && !muster_armati_text_is_sentence (text));
}
