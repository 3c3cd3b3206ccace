#include "games/impetus/text/muster-impetus-text.h"

#include "core/muster-error.h"
#include "games/impetus/text/muster-impetus-listing.h"
#include "games/impetus/text/muster-impetus-text-roster.h"

#include <glib/gi18n.h>

static gboolean
is_row (const Piece *piece)
{
  return piece->kind == PIECE_ROW || piece->kind == PIECE_BROKEN_ROW;
}

static gboolean
follows_gap (const Piece *piece)
{
  return piece[-1].last_line + 1 < piece->first_line;
}

/* Prose over rows is a title if it stands apart, or has the names of columns under it. */
static gboolean
is_title (const Piece *piece, const Piece *row)
{
  static MusterPattern heading = { ":$|^\\W*(?:cavalry|mounted|infantry|foot|allies)\\W*$" };

  return piece->kind == PIECE_TITLE ||
         (piece->kind == PIECE_PROSE && !muster_pattern_find (&heading, piece->text, NULL) &&
          (piece + 1 < row
               ? piece[1].kind == PIECE_CLUTTER || piece[1].kind == PIECE_VDT || follows_gap (piece)
               : follows_gap (piece) || piece[-1].kind == PIECE_SOURCE ||
                     piece[-1].kind == PIECE_GAP || piece[-1].kind == PIECE_EDITION));
}

/* A source above a title is its own if a gap, or the same layout in the list before, says so. */
static const Piece *
find_top (const Piece *title, gboolean sources_lead)
{
  const Piece *top = title;

  for (const Piece *piece = title; !follows_gap (piece); piece--)
    {
      PieceKind above = piece[-1].kind;

      if (above != PIECE_SOURCE && above != PIECE_GAP && above != PIECE_EDITION &&
          above != PIECE_PLAYER && above != PIECE_CLUB)
        break;
      if (follows_gap (piece - 1) || (above == PIECE_SOURCE && sources_lead))
        top = piece - 1;
    }

  return top;
}

/* An army ends where a title follows its rows, and has rows of its own. */
static const Piece *
find_end_of_part (const Piece *start, const Piece *end)
{
  const Piece *last_row = NULL;

  for (const Piece *row = start; row < end; row++)
    if (is_row (row))
      {
        const Piece *title = NULL;

        for (const Piece *piece = row - 1; last_row != NULL && piece > last_row; piece--)
          if (is_title (piece, row) &&
              (title == NULL || (piece->kind == PIECE_TITLE && title->kind != PIECE_TITLE)))
            title = piece;
        if (title != NULL)
          return find_top (title, start->kind == PIECE_SOURCE);
        last_row = row;
      }

  return end;
}

guint
muster_impetus_weigh_line (const char *line)
{
  static MusterPattern sign = {
    "\\b(?:VBU|VDT|basic impetus|BI2)\\b|^(?:C[PML]|F[PL]) ?(?:\\(\\*\\))?$|"
    "(?<![\\w'])" MUSTER_IMPETUS_TYPE_PATTERN "\\d? ?(?:\\(\\*\\)|\\*?[\\s,;]+\\d+U?[\\s,;]+\\d)|"
    "^\\d+ ?x?\\s*(?:C[PML]|F[PL])\\b|^\\d+\\s+[a-z]+\\d?(?:\\s+\\d+){4}(?:$| [a-z])",
    .is_hot = TRUE
  };

  return muster_pattern_find (&sign, line, NULL) ? MUSTER_WEIGHT_SURE : 0;
}

static gboolean
read_parts (MusterReading *reading, GError **error)
{
  g_autoptr (GArray) pieces = muster_impetus_text_find_pieces (reading, error);
  const Piece *start;
  const Piece *end;

  if (pieces == NULL)
    return FALSE;

  start = &g_array_index (pieces, Piece, 0);
  end = start + pieces->len;
  while (start < end)
    {
      const Piece *next = find_end_of_part (start, end);

      if (!muster_impetus_listing_read (reading, start, (guint) (next - start), error))
        return FALSE;
      start = next;
    }

  return TRUE;
}

gboolean
muster_impetus_read_text (MusterReading *reading, GError **error)
{
  g_autoptr (GArray) rosters = muster_impetus_rosters_unfold (reading, error);

  if (rosters == NULL || !read_parts (reading, error))
    return FALSE;

  muster_impetus_rosters_apply (rosters, reading);
  return TRUE;
}

static char *
find_fault (const char *line,
            const MusterList *list,
            GStringChunk *strings,
            MusterImpetusRowText *row)
{
  if (muster_text_line_is_long (line))
    return g_strdup (_ ("This is too long for a row"));
  if (!muster_impetus_text_parse_row (line, strings, row))
    return muster_impetus_text_explain_line (line);
  if (!row->has_count || row->lacks_move || row->lacks_bonus)
    return muster_impetus_text_explain_line ("");
  if (row->own_type != NULL &&
      (row->profile.type = muster_text_find_own_type (list, row->own_type)) == NULL)
    return g_strdup_printf (_ ("The list has no troop type “%s”"), row->own_type);
  if (row->left_out != NULL)
    return g_strdup_printf (_ ("“%s” is left over: a row has only M, VBU, I and VD"),
                            row->left_out);
  if (row->n_weapons > 1)
    return g_strdup (_ ("Type the row with one weapon, and add the others as its variants"));
  return muster_impetus_text_check_row (row);
}

gboolean
muster_impetus_read_row (const MusterList *list,
                         const char *text,
                         GStringChunk *strings,
                         MusterPatch *patch,
                         GError **error)
{
  g_autofree char *line = g_strstrip (muster_text_to_plain (text));
  MusterImpetusRowText row = { 0 };
  g_autofree char *fault = find_fault (line, list, strings, &row);

  if (fault != NULL)
    return muster_fail (error, "%s", fault);

  *patch = (MusterPatch){ row.profile, ~(guint) MUSTER_PATCH_COST };
  return TRUE;
}
