#include "games/impetus/text/muster-impetus-listing.h"

#include <glib/gi18n.h>

static MusterPattern second_edition = { "[(,-]? ?" MUSTER_IMPETUS_SECOND_PATTERN "\\)?" };

static void
explain (Listing *self, const Piece *piece, MusterItemRole role, const char *meaning)
{
  listing_get_item (self, piece)->role = role;
  listing_get_item (self, piece)->meaning =
      meaning != NULL || role == MUSTER_ITEM_ROW ? meaning : piece->text;
}

static const Piece *
find_first_row (const Listing *self)
{
  const Piece *piece = self->pieces;

  while (piece->kind != PIECE_ROW && piece->kind != PIECE_BROKEN_ROW)
    piece++;

  return piece;
}

/* The line with the VDT or a label, or else the last short one above the rows. */
static const Piece *
find_title (const Listing *self)
{
  static MusterPattern sentence = { "^(?!\")(?:.{80}|.*[a-z]{5}[.!?]$)" };
  const Piece *title = NULL;

  for (const Piece *piece = self->pieces, *end = find_first_row (self); piece < end; piece++)
    if (piece->kind == PIECE_TITLE ||
        (piece->kind == PIECE_PROSE &&
         (title == NULL || (title->kind == PIECE_PROSE && !g_str_has_suffix (piece->text, ":") &&
                            !muster_pattern_find (&sentence, piece->text, NULL)))))
      title = piece;

  return title;
}

static void
read_title (Listing *self, const Piece *piece)
{
  static MusterPattern vdt = { "[[(]?\\s*" MUSTER_IMPETUS_VDT_PATTERN ".*" };
  static MusterPattern game = { "[(,-] ?basic impetus\\)?|^\\W*basic impetus ?[:-]" };
  g_autofree char *title = g_strdup (piece->text);
  char *unquoted = *title == '"' ? strrchr (title, '"') : title;

  if (muster_pattern_blank (&vdt, unquoted))
    self->vdt = piece;
  muster_pattern_blank (&second_edition, unquoted);
  muster_pattern_blank (&game, unquoted);
  muster_heading_read_title (&self->heading, title, self->reading->strings);
  explain (self, piece, MUSTER_ITEM_HEADER, self->heading.name);
}

/* A line above the first list speaks for those after it too. */
static void
settle_edition (Listing *self)
{
  static MusterPattern second = { "(?<![\\d.])2(?!\\d)|second" };
  const Piece *first_row = find_first_row (self);

  if (self->index > 0)
    self->edition = (int) (muster_reading_get_part (self->reading, self->index - 1)->list->edition -
                           muster_impetus.editions);

  for (const Piece *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    if (piece->kind == PIECE_EDITION)
      self->edition = muster_pattern_find (&second, piece->text, NULL);
    else if (piece < first_row && (piece->kind == PIECE_PROSE || piece->kind == PIECE_TITLE) &&
             muster_pattern_find (&second_edition, piece->text, NULL))
      self->edition = EDITION_2_0;

  self->edition =
      muster_reading_get_answer (self->reading, self->index, MUSTER_ANSWER_EDITION, self->edition);
  self->edition = CLAMP (self->edition, EDITION_FIRST, EDITION_2_0);
}

void
muster_impetus_listing_leave_out (Listing *self, const Piece *piece)
{
  listing_get_item (self, piece)->role = MUSTER_ITEM_UNREAD;
  muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "unread",
                        _ ("Muster cannot read this line, and leaves it out."));
}

static void
refuse_row (Listing *self, const Piece *piece)
{
  g_autofree char *fault = muster_impetus_text_explain_line (piece->text);

  muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_FATAL, "row",
                        /* Translators: the reason follows. */
                        _ ("This is not a whole Basic Impetus row. %s."), fault);
}

static void
add_row (Listing *self, const Piece *piece, gboolean is_optional)
{
  MusterImpetusRowText row = piece->row;

  if (!muster_impetus_listing_vet_row (self, &row, piece->first_line))
    return;

  if (is_optional && row.profile.count > 0)
    {
      row.profile.count = 0;
      muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "spare-row",
                            _ ("The text does not say what this row replaces, so it is left out of "
                               "the army. Write it as “option: 1 FP out, in:” and then the row."));
    }
  else if (!row.has_count)
    muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_GUESS, "count",
                          _ ("The row gives no number of units, and is taken as one."))
        ->needs_checker = TRUE;

  explain (self, piece, MUSTER_ITEM_ROW, NULL);
  listing_get_item (self, piece)->row = self->rows->len;
  g_array_append_val (self->rows, row);
}

static void
read_prose (Listing *self, const Piece *piece, const Piece *first_row)
{
  static MusterPattern figures = { "^\\d.*\\d[\\s,;]+\\d|\\bVBU\\b.*\\bVD\\b" };
  static MusterPattern address = { "^<?https?://\\S+$" };
  gboolean is_over_row = piece + 1 < self->pieces + self->n_pieces && piece[1].kind == PIECE_ROW;

  if (muster_pattern_find (&address, piece->text, NULL))
    {
      muster_heading_read_source (&self->heading, piece->text, self->reading->strings);
      explain (self, piece, MUSTER_ITEM_HEADER, NULL);
    }
  else if (piece->kind == PIECE_FIGURE || muster_pattern_find (&figures, piece->text, NULL))
    muster_impetus_listing_leave_out (self, piece);
  else if (piece < first_row)
    explain (self, piece, MUSTER_ITEM_IGNORED, NULL);
  else
    explain (self, piece, is_over_row ? MUSTER_ITEM_HEADING : MUSTER_ITEM_REMARK, piece->text);
}

/* What needs no other line. */
static void
lay_out (Listing *self)
{
  const Piece *first_row = find_first_row (self);
  const Piece *title = find_title (self);
  gboolean is_optional = FALSE;

  for (const Piece *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    {
      MusterItem item = { MUSTER_ITEM_UNREAD, piece->first_line, piece->last_line, self->index,
                          piece->text };
      PieceKind kind = piece->kind;

      g_array_append_val (self->reading->items, item);
      is_optional |= kind == PIECE_OPTIONS_HEADING && piece > first_row;
      if (piece == title)
        read_title (self, piece);
      else if (kind == PIECE_ROW)
        add_row (self, piece, is_optional);
      else if (kind == PIECE_BROKEN_ROW)
        refuse_row (self, piece);
      else if (kind == PIECE_PROSE || kind == PIECE_FIGURE || kind == PIECE_TITLE)
        read_prose (self, piece, first_row);
      else if (kind == PIECE_CLUTTER || kind == PIECE_OPTIONS_HEADING || kind == PIECE_ID)
        explain (self, piece, MUSTER_ITEM_IGNORED, NULL);
      else if (kind == PIECE_EDITION)
        explain (self, piece, MUSTER_ITEM_HEADER, _ (muster_impetus.editions[self->edition].name));
      else if (kind == PIECE_SOURCE || kind == PIECE_PLAYER || kind == PIECE_CLUB)
        explain (self, piece, MUSTER_ITEM_HEADER, piece->text);
      else if (kind == PIECE_VDT || kind == PIECE_SUMS)
        explain (self, piece, MUSTER_ITEM_TOTALS, piece->text);
      else
        explain (self, piece, MUSTER_ITEM_REMARK, piece->text);

      if (kind == PIECE_SOURCE)
        muster_heading_read_source (&self->heading, piece->text, self->reading->strings);
      else if (kind == PIECE_PLAYER || kind == PIECE_CLUB)
        *(kind == PIECE_PLAYER ? &self->part.player : &self->part.club) = piece->text;
      else if (kind == PIECE_VDT && self->vdt == NULL)
        self->vdt = piece;
      else if (kind == PIECE_ID)
        g_ptr_array_add (self->told_ids, g_strndup (piece->text, strcspn (piece->text, " \t,;")));
    }
}

/* Options speak of rows, and special rules of the options' rows too. */
static void
read_prose_lines (Listing *self)
{
  const Piece *end = self->pieces + self->n_pieces;

  for (const Piece *piece = self->pieces; piece < end; piece++)
    if (piece->kind == PIECE_OPTION)
      muster_impetus_listing_read_option (self, piece);
  muster_impetus_listing_settle_choices (self);

  for (const Piece *piece = self->pieces; piece < end; piece++)
    {
      if (piece->kind == PIECE_SPECIAL)
        muster_impetus_listing_read_special (self, piece);

      if (piece->kind == PIECE_BY_HAND)
        muster_impetus_listing_read_by_hand (self, piece);
      else if (listing_get_item (self, piece)->role == MUSTER_ITEM_REMARK &&
               piece->kind != PIECE_TYPE && piece->kind != PIECE_VARIANT)
        muster_reader_add_sentence (self->reading, self->json,
                                    piece->kind == PIECE_GAP ? "gaps" : "notes", piece->text,
                                    piece->first_line);
    }
}

void
muster_impetus_text_post_general (MusterPart *part, const MusterSlot *row)
{
  part->purchases[muster_list_find_slot (part->list, MUSTER_IMPETUS_GENERAL_SLOT)->index] =
      MUSTER_PICK_FIRST_SLOT + (int) row->index;
}

/* The first row that @words speak of, and one marked (*) before any other; or NULL. */
static const MusterSlot *
find_led_row (const Listing *self, const char *words)
{
  for (int is_marked = TRUE; is_marked >= FALSE; is_marked--)
    for (guint i = 0; i < self->part.n_rows; i++)
      if (listing_get_row (self, i)->profile.stats[MUSTER_IMPETUS_LEADS] == is_marked &&
          muster_impetus_listing_is_row_meant (self, words, i))
        return muster_list_find_row (self->part.list, MUSTER_SLOT_CORE, i + 1);

  return NULL;
}

/* An entry has “General: with the Legionaries”, or “(general)” on a row. */
static void
read_general (Listing *self)
{
  static MusterPattern line = {
    "^\\W*(?:the )?(?:general|c-?in-?c)(?::| is| joins| with)"
    "(?: (?:with|in|joins|attached to|the|first|one|of)\\b)* *(.+?)\\.?$"
  };
  static MusterPattern mark = { "(?:[(,\\t]| -| with) ?(?:the )?(?:general|c-?in-?c)(?:\\)|$)" };

  for (const Piece *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    {
      const MusterSlot *row = NULL;
      MusterCaptures match;

      if (piece->kind == PIECE_ROW && muster_pattern_find (&mark, piece->text, NULL))
        row = listing_get_item (self, piece)->slot;
      else if (piece->kind == PIECE_PROSE && muster_pattern_find (&line, piece->text, &match))
        row = find_led_row (self, muster_captures_keep (&match, 1, self->reading->strings));

      if (row != NULL)
        muster_impetus_text_post_general (&self->part, row);
    }
}

/* Returns where a line speaks of units that are in no row, or NULL. */
static const char *
find_left_over (const Listing *self, const Piece *piece)
{
  static MusterPattern units = {
    "\\b(?:\\d{1,2} ?x? ?|an? |one |two |three |another )(?:more |extra "
    ")?(?-i:" MUSTER_IMPETUS_TYPE_PATTERN ")\\b"
  };
  static MusterPattern again = { "^\\d.*\\d.*?\\K\\(?\\bx ?\\d\\b|\\bVBU\\b.*?\\K\\bVBU ?[:=]" };
  MusterItemRole role = listing_get_item (self, piece)->role;
  const char *rest = piece->text;
  MusterCaptures match;

  if (muster_text_line_is_long (rest) ||
      (role != MUSTER_ITEM_ROW && role != MUSTER_ITEM_REMARK && role != MUSTER_ITEM_OPTION))
    return NULL;
  if (role != MUSTER_ITEM_ROW)
    return muster_pattern_find (&units, rest, NULL) ? rest : NULL;

  if (muster_pattern_find (&units, rest, &match))
    rest += match.end[0];
  if (muster_pattern_find (&units, rest, &match))
    return rest + match.start[0];

  return muster_pattern_find (&again, piece->text, &match) ? piece->text + match.start[0] : NULL;
}

/* In a list such words are a name, a note or an option. In an entry they may be meant to count. */
static void
check_left_overs (Listing *self)
{
  for (const Piece *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    {
      const char *words = find_left_over (self, piece);

      if (words != NULL)
        muster_reader_ask_checker (self->reading, piece->first_line, "entry-left-over", words);
    }
}

static gboolean
finish (Listing *self, GError **error)
{
  if (!muster_reader_make_list (&self->part, self->json, error))
    return FALSE;

  muster_reader_link_rows (self->reading, &self->part, self->first_item);
  muster_impetus_listing_check_sums (self);
  if (self->part.kind == MUSTER_PART_ENTRY)
    check_left_overs (self);
  read_general (self);
  g_array_append_val (self->reading->parts, self->part);

  return TRUE;
}

gboolean
muster_impetus_listing_read (MusterReading *reading,
                             const Piece *pieces,
                             guint n_pieces,
                             GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MusterImpetusRowText));
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autoptr (GPtrArray) told_ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonObject) json = NULL;
  Listing self = {
    .reading = reading,
    .part = { .first_line = pieces->first_line, .may_be_entry = TRUE },
    .index = reading->parts->len,
    .pieces = pieces,
    .n_pieces = n_pieces,
    .first_item = reading->items->len,
    .rows = rows,
    .ids = ids,
    .told_ids = told_ids,
  };

  settle_edition (&self);
  lay_out (&self);
  self.part.n_rows = self.part.n_core_rows = rows->len;
  self.part.kind = (MusterPartKind) muster_reading_get_answer (
      reading, self.index, MUSTER_ANSWER_KIND, MUSTER_PART_LIST);

  self.json = json = muster_heading_to_json (&self.heading, reading, pieces->first_line);
  json_object_set_string_member (json, "edition", muster_impetus.editions[self.edition].id);
  read_prose_lines (&self);
  muster_impetus_listing_write_rows (&self);
  muster_impetus_listing_write_vdt (&self);

  return finish (&self, error);
}
