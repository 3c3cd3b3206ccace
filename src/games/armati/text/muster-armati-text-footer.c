#include "games/armati/text/muster-armati-text-footer.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "import/muster-pattern.h"

#define MIN_TOTAL 10
#define END "(?![a-z])"

/* It is kept as a piece's region, as it would be in brackets. */
#define FREE "free"

typedef enum
{
  TOKEN_END,
  TOKEN_OTHER,
  TOKEN_SPACE,
  TOKEN_CORE,
  TOKEN_BONUS,
  TOKEN_TERRAIN,
  TOKEN_TOTAL,
  TOKEN_MAX,
  TOKEN_NONE,
  TOKEN_UNKNOWN,
  TOKEN_OR,
  TOKEN_TYPE,
  TOKEN_NUMBER,
  TOKEN_MARK,
  TOKEN_FREE,
  TOKEN_REGION,
} TokenKind;

typedef struct
{
  TokenKind kind;
  const char *type;
  const char *start;
  int length;
  int number;
} Token;

static struct
{
  MusterPattern pattern;
  TokenKind kind;
  const char *type;
} words[] = {
  { { "^\\d{1,4}" }, TOKEN_NUMBER },
  { { "^\\((?![^()]*\\b(?:max|selections?\\b))\\s*[a-z][^()]*\\)" }, TOKEN_REGION },
  { { "^(?:[\\s,;:.=)[\\]&+-]+|\\(|×|(?:x|and|of|from|any|pts?|points?|value|cost|units)" END ")" },
    TOKEN_SPACE },
  { { "^core" END }, TOKEN_CORE },
  { { "^bonus" END }, TOKEN_BONUS },
  { { "^(?:gr|gentle (?:rise|hill)s?)" END }, TOKEN_TYPE, "GR" },
  { { "^(?:sh|steep hills?)" END }, TOKEN_TYPE, "SH" },
  { { "^(?:rg|rough(?: ground| going)?)" END }, TOKEN_TYPE, "RG" },
  { { "^(?:wds?|w|woods?)" END }, TOKEN_TYPE, "W" },
  { { "^(?:max(?:imum)?|selections?|choices?|up to|at most)" END }, TOKEN_MAX },
  { { "^(?:terrain|pieces?|features?)" END }, TOKEN_TERRAIN },
  { { "^(?:totals?|spent)" END }, TOKEN_TOTAL },
  { { "^(?:none|nil)" END }, TOKEN_NONE },
  { { "^(?:not known|unknown)" END }, TOKEN_UNKNOWN },
  { { "^(?:or" END "|/)" }, TOKEN_OR },
  { { "^" FREE END }, TOKEN_FREE },
  { { "^" MARK_PATTERN }, TOKEN_MARK },
};

static Token
read_token (const char *text)
{
  MusterCaptures match;

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (muster_pattern_find (&words[i].pattern, text, &match))
      return (Token){ words[i].kind, words[i].type, text, match.end[0],
                      muster_captures_get_int (&match, 0, 0) };

  return (Token){ TOKEN_OTHER };
}

/* Returns a new array without the spaces. It stops at the first word that is none of these, and
 * ends with a TOKEN_END. */
static GArray *
split (const char *text)
{
  GArray *tokens = g_array_new (TRUE, TRUE, sizeof (Token));

  while (*text != '\0')
    {
      Token token = read_token (text);

      if (token.kind != TOKEN_SPACE)
        g_array_append_val (tokens, token);
      if (token.kind == TOKEN_OTHER)
        break;
      text += token.length;
    }

  return tokens;
}

static TerrainText *
get_last_piece (Footer *self)
{
  return &g_array_index (self->terrain, TerrainText, self->terrain->len - 1);
}

static void
add_type (TerrainText *piece, const Token *token, int count)
{
  if (piece->n_types == N_TERRAIN_TYPES)
    return;

  piece->types[piece->n_types] = muster_types_lookup (muster_armati.terrain_types, token->type);
  piece->counts[piece->n_types++] = count != MUSTER_UNKNOWN ? MIN (count, MUSTER_MAX_COUNT) : count;
}

static gboolean
is_piece (const Token *token)
{
  return token[0].kind == TOKEN_TYPE ||
         (token[0].kind == TOKEN_NUMBER && token[1].kind == TOKEN_TYPE);
}

/* Reads a type with its count before or after it, or else that of the choice before. */
static const Token *
read_choice (TerrainText *piece, const Token *token, gboolean counts_follow)
{
  int count = piece->n_types > 0 ? piece->counts[piece->n_types - 1] : MUSTER_UNKNOWN;
  const Token *type;

  if (token->kind == TOKEN_NUMBER)
    count = token++->number;
  type = token++;
  if (counts_follow && token->kind == TOKEN_NUMBER)
    count = token++->number;
  add_type (piece, type, count);

  return token;
}

/* “1 GR free”, but not “1 W, free GR”. */
static gboolean
is_free_suffix (const Token *token)
{
  return token->kind == TOKEN_FREE &&
         token[-1].start[token[-1].length + strspn (token[-1].start + token[-1].length, " \t")] !=
             ',';
}

static const Token *
read_piece (
    Footer *self, const RowStyle *style, const Token *token, guint line, gboolean counts_follow)
{
  TerrainText piece = { self->section, line, .points = MUSTER_UNKNOWN };

  token = read_choice (&piece, token, counts_follow);
  while (token->kind == TOKEN_REGION || token->kind == TOKEN_MARK || is_free_suffix (token) ||
         (token->kind == TOKEN_OR && is_piece (token + 1)))
    {
      if (token->kind == TOKEN_REGION)
        {
          g_autofree char *region =
              muster_text_lines_to_prose (style->lines, token->start + 1, token->length - 2);

          piece.region = g_string_chunk_insert (style->strings, region);
        }
      if (token->kind == TOKEN_FREE)
        piece.region = FREE;
      if (token->kind == TOKEN_MARK)
        g_string_append_printf (self->marks, "%.*s ", token->length, token->start);
      token = token->kind == TOKEN_OR ? read_choice (&piece, token + 1, counts_follow) : token + 1;
    }
  g_array_append_val (self->terrain, piece);

  return token;
}

static void
read_total (Footer *self, int total, gboolean is_whole, guint line)
{
  self->totals_line = line;
  if (is_whole || self->section == SECTION_NONE)
    self->total = total;
  else if (self->section == SECTION_BONUS)
    self->bonus_total = total;
  else if (self->n_core_totals < MAX_PRINTED_CORES)
    self->core_totals[self->n_core_totals++] = total;
}

/* A number after a line's only piece is what an entry paid. After several, the line is cut off. */
static void
read_stray_number (Footer *self, const Token *token, guint line, guint n_pieces)
{
  if (n_pieces == 1 && self->max_terrain == MUSTER_UNKNOWN)
    get_last_piece (self)->points = token->number;
  else
    {
      self->is_cut_off = TRUE;
      self->cut_line = line;
    }
}

static const Token *
read_max (Footer *self, const Token *token)
{
  int max = token[token->kind == TOKEN_MAX].number;

  self->max_terrain = MIN (max, MUSTER_MAX_COUNT);
  self->section = SECTION_BONUS;

  return token + 2;
}

static gboolean
is_section (const Token *token)
{
  return token->kind == TOKEN_CORE || token->kind == TOKEN_BONUS;
}

/* “1 GR core, 2 W bonus”, but not “1 GR Bonus 2 W” or “2 W Core 94”. */
static gboolean
labels_what_precedes (const Token *label)
{
  const char *after = label->start + label->length;

  if (after[strspn (after, " \t")] == ':' || label[1].kind == TOKEN_TERRAIN)
    return FALSE;

  return is_piece (label + 1) ? label->kind == TOKEN_CORE : label[1].kind != TOKEN_NUMBER;
}

/* The pieces from @unlabelled on have no label yet. Returns where the next such begin, which is
 * G_MAXUINT if this label is for those after it. */
static guint
read_label (Footer *self, const Token *label, guint unlabelled)
{
  Section section = label->kind == TOKEN_CORE ? SECTION_CORE : SECTION_BONUS;

  if (unlabelled >= self->terrain->len || !labels_what_precedes (label))
    {
      self->section = section;
      return G_MAXUINT;
    }

  for (guint i = unlabelled; i < self->terrain->len; i++)
    g_array_index (self->terrain, TerrainText, i).section = section;
  self->section = SECTION_BONUS;

  return self->terrain->len;
}

/* In “Max 3 GR” the number is the maximum's, and in “3 Max 2 GR” it is not. */
static gboolean
has_count_before (const Token *tokens, const Token *type)
{
  gssize place = type - tokens;

  return place >= 1 && type[-1].kind == TOKEN_NUMBER &&
         (place < 2 || type[-2].kind != TOKEN_MAX || (place >= 3 && type[-3].kind == TOKEN_NUMBER));
}

/* “GR 2, SH 1”: the section's last piece is followed by a number, and its first has none before it.
 */
static gboolean
has_counts_after (const Token *tokens)
{
  const Token *first = NULL;
  const Token *last = NULL;

  for (const Token *token = tokens;
       token->kind != TOKEN_END && (first == NULL || !is_section (token)); token++)
    if (token->kind == TOKEN_TYPE)
      {
        first = first != NULL ? first : token;
        last = token;
      }

  return first != NULL && first[1].kind == TOKEN_NUMBER && last[1].kind == TOKEN_NUMBER &&
         !has_count_before (tokens, first);
}

FooterKind
muster_armati_footer_classify (const char *text)
{
  static MusterPattern label = { "^(?:(?:core|bonus) terrain|terrain|core|bonus)\\s*[:(\\t]" };
  g_autoptr (GArray) tokens = split (text);
  gboolean has[TOKEN_REGION + 1] = { FALSE };
  gboolean is_labelled;

  for (guint i = 0; i < tokens->len; i++)
    has[g_array_index (tokens, Token, i).kind] = TRUE;
  is_labelled = has[TOKEN_CORE] || has[TOKEN_BONUS];

  if (has[TOKEN_OTHER] || (has[TOKEN_FREE] && !has[TOKEN_TYPE]))
    return (has[TOKEN_TYPE] || has[TOKEN_TERRAIN]) && muster_pattern_find (&label, text, NULL)
               ? FOOTER_TERRAIN_AND_MORE
               : FOOTER_NOT;
  if (has[TOKEN_TYPE] || has[TOKEN_TERRAIN] || (has[TOKEN_MAX] && has[TOKEN_NUMBER]) ||
      (is_labelled && (has[TOKEN_NONE] || has[TOKEN_UNKNOWN])))
    return FOOTER_TERRAIN;
  return has[TOKEN_NUMBER] && (is_labelled || has[TOKEN_TOTAL]) ? FOOTER_TOTALS : FOOTER_NOT;
}

void
muster_armati_footer_init (Footer *self)
{
  *self = (Footer){
    .terrain = g_array_new (FALSE, FALSE, sizeof (TerrainText)),
    .marks = g_string_new (NULL),
    .max_terrain = MUSTER_UNKNOWN,
    .bonus_total = MUSTER_UNKNOWN,
    .total = MUSTER_UNKNOWN,
  };
}

void
muster_armati_footer_read (Footer *self, const RowStyle *style, const char *text, guint line)
{
  g_autoptr (GArray) tokens = split (text);
  const Token *token = (const Token *) (gpointer) tokens->data;
  gboolean counts_follow = has_counts_after (token);
  gboolean is_whole = FALSE;
  gboolean is_free = FALSE;
  guint n_before = self->terrain->len;
  guint unlabelled = n_before;

  while (token->kind != TOKEN_END)
    {
      guint n_pieces = self->terrain->len - n_before;

      if ((token[0].kind == TOKEN_MAX && token[1].kind == TOKEN_NUMBER) ||
          (token[0].kind == TOKEN_NUMBER &&
           (token[1].kind == TOKEN_MAX || token[1].kind == TOKEN_TERRAIN)))
        {
          token = read_max (self, token);
          token += token[-1].kind == TOKEN_TERRAIN && token->kind == TOKEN_MAX;
          continue;
        }
      if (is_piece (token))
        {
          token = read_piece (self, style, token, line, counts_follow);
          if (is_free && get_last_piece (self)->region == NULL)
            get_last_piece (self)->region = FREE;
          continue;
        }

      is_free = token->kind == TOKEN_FREE || (is_free && !is_section (token));
      if (is_section (token))
        {
          unlabelled = read_label (self, token, unlabelled);
          counts_follow = has_counts_after (token);
        }
      else if (token->kind == TOKEN_NONE)
        *(self->section == SECTION_CORE ? &self->has_no_core : &self->has_no_bonus) = TRUE;
      else if (token->kind == TOKEN_NUMBER && (token->number >= MIN_TOTAL || is_whole))
        read_total (self, token->number, is_whole, line);
      else if (token->kind == TOKEN_NUMBER && n_pieces > 0)
        read_stray_number (self, token, line, n_pieces);

      /* “Total: 75” is the whole, and “Core total: 94” and “Total core: 94” are not. */
      if (token == (const Token *) (gpointer) tokens->data || token->kind != TOKEN_TOTAL)
        is_whole = token->kind == TOKEN_TOTAL;
      if (token == (const Token *) (gpointer) tokens->data && token->kind == TOKEN_TERRAIN)
        self->section = SECTION_NONE;
      token++;
    }
}

void
muster_armati_footer_clear (Footer *self)
{
  g_array_unref (self->terrain);
  g_string_free (self->marks, TRUE);
}

gboolean
muster_armati_footer_has_limits (const Footer *self)
{
  return self->max_terrain != MUSTER_UNKNOWN || self->n_core_totals > 0;
}

char *
muster_armati_footer_format_terrain (const Footer *self, Section section, guint first)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < self->terrain->len; i++)
    {
      const TerrainText *piece = &g_array_index (self->terrain, TerrainText, i);

      for (guint j = 0; piece->section == section && j < piece->n_types; j++)
        {
          g_string_append (text, j > 0 ? " / " : text->len > 0 ? "; " : "");
          if (piece->counts[j] != MUSTER_UNKNOWN)
            g_string_append_printf (text, "%d ", piece->counts[j]);
          g_string_append (text, piece->types[j]->id);
        }
      if (piece->section == section && piece->region != NULL)
        g_string_append_printf (text, " (%s)", piece->region);
    }

  return g_string_free (text, FALSE);
}
