#include "games/armati/text/muster-armati-text.h"
#include "core/muster-error.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"
#include "games/armati/text/muster-armati-text-sheet.h"

#include <glib/gi18n.h>

static gboolean
read_part (MusterReading *reading,
           const RowStyle *style,
           const Piece *pieces,
           guint n_pieces,
           GError **error)
{
  guint first_item = reading->items->len;
  g_auto (Listing) self;

  muster_armati_listing_init (&self, reading, style);
  muster_armati_listing_lay_out (&self, pieces, n_pieces);

  muster_armati_listing_settle_keys (&self);
  muster_armati_listing_settle_edition (&self);
  muster_armati_listing_settle_core (&self);
  muster_armati_listing_settle_kind (&self);
  muster_armati_listing_settle_costs (&self);

  muster_armati_listing_write_heading (&self);
  muster_armati_listing_write_rows (&self);
  muster_armati_listing_write_terrain (&self);
  muster_armati_listing_write_notes (&self);
  if (!muster_reader_make_list (&self.part, self.json, error))
    return FALSE;

  muster_armati_listing_check_figures (&self);
  muster_armati_listing_note_purchases (&self);
  for (guint i = 0; i < self.rows->len; i++)
    g_array_index (reading->items, MusterItem, listing_get_row (&self, i)->item).row = i;
  muster_reader_link_rows (reading, &self.part, first_item);
  g_array_append_val (reading->parts, self.part);

  return TRUE;
}

static gboolean
names_army (const MusterReading *reading, const Piece *ratings)
{
  g_auto (Header) header;

  muster_armati_header_init (&header);
  muster_armati_header_read_ratings (&header, &reading->text, ratings->text);

  return header.name != NULL;
}

/* A further army begins with the facts and the name above its ratings. */
static const Piece *
find_top (const MusterReading *reading, const Piece *ratings)
{
  gboolean has_name = names_army (reading, ratings);
  const Piece *top = ratings;

  for (;; top--)
    if (top[-1].kind == PIECE_PROSE && !has_name && !muster_text_line_is_long (top[-1].text) &&
        !muster_armati_text_is_sentence (top[-1].text) &&
        !muster_armati_text_is_extra (top[-1].text))
      has_name = TRUE;
    else if (top[-1].kind != PIECE_FACT || top[-1].last_line + 1 < top->first_line)
      return top;
}

/* An army ends where ratings follow its rows, and have rows of their own. */
static const Piece *
find_end_of_part (const MusterReading *reading, const Piece *start, const Piece *end)
{
  const Piece *ratings = NULL;
  gboolean has_rows = FALSE;

  for (const Piece *piece = start; piece < end; piece++)
    {
      if (piece->kind == PIECE_ROW && ratings != NULL)
        return find_top (reading, ratings);

      has_rows |= piece->kind == PIECE_ROW;
      if (piece->kind == PIECE_RATINGS && has_rows &&
          muster_armati_header_count_ratings (piece->text) > 2)
        ratings = piece;
    }

  return end;
}

guint
muster_armati_weigh_line (const char *line)
{
  static MusterPattern sign = {
    "\\d\\s*[[({]\\s*\\d+\\s*[])}]\\s*\\d|\\b(?:FV|PROT|Init|armati)\\b", .is_hot = TRUE
  };

  return muster_pattern_find (&sign, line, NULL) ? MUSTER_WEIGHT_SURE
         : muster_armati_text_has_fv (line)      ? MUSTER_WEIGHT_LIKELY
                                                 : 0;
}

gboolean
muster_armati_read_text (MusterReading *reading, GError **error)
{
  RowStyle style = { &reading->text, reading->strings };
  g_autoptr (GArray) sheets = muster_armati_sheets_unfold (reading, error);
  g_autoptr (GArray) pieces =
      sheets != NULL ? muster_armati_text_find_pieces (reading, &style, error) : NULL;
  const Piece *start;
  const Piece *end;

  if (pieces == NULL)
    return FALSE;

  start = &g_array_index (pieces, Piece, 0);
  end = start + pieces->len;
  while (start < end)
    {
      const Piece *next = find_end_of_part (reading, start, end);

      muster_armati_sheets_announce (sheets, reading, start->first_line, next[-1].last_line);
      if (!read_part (reading, &style, start, (guint) (next - start), error))
        return FALSE;
      start = next;
    }
  muster_armati_sheets_apply (sheets, reading);

  return TRUE;
}

static char *
find_fault (const char *line, RowText *row, const RowStyle *style, const MusterList *list)
{
  if (muster_text_line_is_long (line))
    return g_strdup (_ ("This is too long for a row"));
  if (!muster_armati_text_has_fv (line))
    return g_strdup (_ ("A row needs an FV, such as 5[1]0"));
  if (!muster_armati_text_parse_row (style, line, row) || !row->has_count)
    return g_strdup (_ ("A row begins with a number of units and a troop type, as in “2 HC”"));
  if (row->profile.type == NULL &&
      (row->profile.type = muster_text_find_own_type (list, row->invented_type)) == NULL)
    return g_strdup_printf (_ ("The list has no troop type “%s”"), row->invented_type);
  if (!row->has_prot)
    return g_strdup (_ ("A row needs a PROT after its FV, such as +1"));
  if (*row->remark != '\0')
    return g_strdup_printf (_ ("“%s” is left over after the cost"), row->remark);
  return NULL;
}

gboolean
muster_armati_read_row (const MusterList *list,
                        const char *text,
                        GStringChunk *strings,
                        MusterPatch *patch,
                        GError **error)
{
  g_auto (MusterTextLines) lines = { .separator = '\t' };
  g_autofree char *line = g_strstrip (muster_text_to_plain (text));
  RowStyle style = { &lines, strings };
  RowText row = { 0 };
  g_autofree char *fault = find_fault (line, &row, &style, list);

  if (fault != NULL)
    return muster_fail (error, "%s", fault);

  *patch = (MusterPatch){ row.profile, G_MAXUINT };
  if (row.profile.cost == MUSTER_UNKNOWN)
    {
      patch->values.cost = 0;
      patch->parts &= ~(guint) MUSTER_PATCH_COST;
    }

  return TRUE;
}
