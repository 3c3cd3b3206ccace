#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"
#include "import/muster-pattern.h"

#include <glib/gi18n.h>

#define MAX_HEADING_LENGTH 100
#define MAX_HEADING_WORDS 8

/* Where the walk down an army's pieces has got to. */
typedef struct
{
  Listing *listing;
  const Piece *first_row;
  const Piece *last_row;
  const Piece *ratings;
  const Piece *name;
  Section section;
  ListingRow next; /* what the next row inherits */
  gboolean has_title;
} Walk;

static MusterItem *
add_item (Walk *self, const Piece *piece, MusterItemRole role, const char *meaning)
{
  GArray *items = self->listing->reading->items;
  MusterItem item = { role, piece->first_line, piece->last_line, self->listing->index, meaning };

  g_array_append_val (items, item);

  return &g_array_index (items, MusterItem, items->len - 1);
}

static const char *
keep_prose (Walk *self, const char *text)
{
  return muster_reading_keep_prose (self->listing->reading, text);
}

static gboolean
begins_with_mark (const char *text, MusterCaptures *match)
{
  static MusterPattern mark = { "^(" MARK_PATTERN ")[\\s:)-]*" };

  return muster_pattern_find (&mark, text, match);
}

/* An e-mail breaks a note in the middle of a sentence. */
static gboolean
continues_note (const Walk *self, const Piece *piece)
{
  const GArray *items = self->listing->reading->items;
  const GArray *notes = self->listing->notes;
  const MusterItem *item =
      notes->len > 0 ? &g_array_index (items, MusterItem, items->len - 1) : NULL;
  const GString *text;

  if (item == NULL || item->role != MUSTER_ITEM_NOTE || item->last_line + 1 != piece->first_line)
    return FALSE;

  text = g_array_index (notes, ListingNote, notes->len - 1).text;
  return g_ascii_islower (*piece->text) && text->len > MAX_HEADING_LENGTH / 2 &&
         strchr (".!?", text->str[text->len - 1]) == NULL;
}

static void
add_note (Walk *self, const Piece *piece)
{
  Listing *listing = self->listing;
  const char *text = keep_prose (self, piece->text);
  const char *mark = NULL;
  MusterCaptures match;

  if (begins_with_mark (text, &match))
    {
      mark = muster_reading_keep (listing->reading, g_strndup (text, (gsize) match.end[1]));
      text += match.end[0];
    }

  if (*text == '\0')
    {
      add_item (self, piece, MUSTER_ITEM_IGNORED, keep_prose (self, piece->text));
      return;
    }
  if (continues_note (self, piece))
    muster_text_join (g_array_index (listing->notes, ListingNote, listing->notes->len - 1).text,
                      " ", text);
  else
    muster_armati_listing_add_note (listing, mark, text, piece->first_line);
  add_item (self, piece, MUSTER_ITEM_NOTE, keep_prose (self, piece->text));
}

static const char *
explain_unread (const char *text)
{
  if (!muster_armati_text_has_fv (text))
    return _ ("This line was not read. A row needs an FV, such as 5[1]0.");
  return _ ("This line was not read. A row needs a number of units, a troop type such as HC, and "
            "an FV of no more than 20.");
}

static void
add_unread (Walk *self, const Piece *piece)
{
  Listing *listing = self->listing;
  const char *text = keep_prose (self, piece->text);

  add_item (self, piece, MUSTER_ITEM_UNREAD, text);
  muster_reading_doubt (listing->reading, piece->first_line, MUSTER_DOUBT_WARNING, "unread", "%s",
                        explain_unread (piece->text));
  muster_armati_listing_add_note (
      listing, NULL, muster_reading_printf (listing->reading, "This line was not read: %s", text),
      piece->first_line);
}

static guint
count_words (const char *text)
{
  guint count = 0;

  for (const char *c = text; *c != '\0'; c++)
    count += g_ascii_isalpha (*c) && (c == text || g_ascii_isspace (c[-1]));

  return count;
}

static gboolean
is_plainly_heading (const char *text)
{
  static MusterPattern sign = { ":$|^(?:o|•)\\s|\\b(?:all(?:y|ied|ies)|option[a-z]*|subjects?|"
                                "mercenar[a-z]*)\\b|^(?:and|or|either)$" };

  return muster_pattern_find (&sign, text, NULL);
}

static gboolean
may_be_heading (const char *text)
{
  if (g_str_has_suffix (text, ":") && !begins_with_mark (text, NULL))
    return TRUE;

  return strlen (text) <= MAX_HEADING_LENGTH && !begins_with_mark (text, NULL) &&
         !muster_armati_text_is_sentence (text) &&
         !(g_str_has_suffix (text, ".") && count_words (text) > MAX_HEADING_WORDS);
}

static void
add_heading (Walk *self, const Piece *piece)
{
  static MusterPattern bullet = { "^(?:(?:o|•|-)\\s|option(?:\\t| {2}))" };
  static MusterPattern ending = { "[\\s:]+$" };
  MusterReading *reading = self->listing->reading;
  g_autoptr (GString) marks = g_string_new (NULL);
  g_autofree char *text = g_strdup (piece->text);
  const char *heading;

  muster_pattern_blank (&bullet, text);
  muster_armati_text_take_marks (text, marks);
  muster_pattern_blank (&ending, text);
  heading = keep_prose (self, text);

  /* The submission format has no other way back to the rows under no heading. */
  self->next.under =
      *heading != '\0' && g_ascii_strcasecmp (heading, "others") != 0 ? heading : NULL;
  self->next.heading_marks = g_string_chunk_insert (reading->strings, marks->str);
  self->next.heading_line = piece->first_line;
  add_item (self, piece, MUSTER_ITEM_HEADING, heading);
  if (muster_armati_text_has_limit (heading))
    muster_armati_listing_add_note (self->listing, NULL, heading, piece->first_line);
  if (!is_plainly_heading (piece->text))
    muster_reading_doubt (reading, piece->first_line, MUSTER_DOUBT_GUESS, "heading",
                          _ ("“%s” is not a row. It is read as a heading over the rows below."),
                          heading);
}

static void
add_title (Walk *self, const Piece *piece)
{
  if (!muster_text_line_is_long (piece->text))
    muster_armati_header_read_title (&self->listing->header, piece->text);
  add_item (self, piece, MUSTER_ITEM_IGNORED, keep_prose (self, piece->text));
  if (!self->has_title)
    muster_reading_doubt (self->listing->reading, piece->first_line, MUSTER_DOUBT_REMARK, "title",
                          _ ("What stands above the list’s header is left out."));
  self->has_title = TRUE;
}

static gboolean
looks_like_row (const char *text)
{
  return !begins_with_mark (text, NULL) && !muster_armati_text_is_sentence (text) &&
         (muster_armati_text_begins_row (text) ||
          (g_ascii_isdigit (*text) && muster_armati_text_has_fv (text)));
}

static void
add_prose_among_rows (Walk *self, const Piece *piece)
{
  const char *text = piece->text;
  gboolean has_figures = g_ascii_isdigit (*text) || muster_armati_text_has_fv (text);

  if (has_figures && !g_str_has_suffix (text, ":") && !begins_with_mark (text, NULL))
    add_unread (self, piece);
  else if (may_be_heading (text) && (piece > self->first_row || is_plainly_heading (text)))
    add_heading (self, piece);
  else
    add_note (self, piece);
}

static void
add_prose (Walk *self, const Piece *piece)
{
  gboolean is_long = muster_text_line_is_long (piece->text);
  const Piece *header = self->name != NULL ? self->name : self->ratings;

  if (!is_long && looks_like_row (piece->text))
    add_unread (self, piece);
  else if (header != NULL && piece < header && piece < self->first_row)
    add_title (self, piece);
  else if (!is_long && muster_armati_text_is_extra (piece->text))
    {
      g_ptr_array_add (self->listing->extras, (gpointer) piece);
      add_item (self, piece, MUSTER_ITEM_EXTRA, keep_prose (self, piece->text));
    }
  else if (!is_long && piece < self->last_row)
    add_prose_among_rows (self, piece);
  else
    add_note (self, piece);
}

static void
add_row (Walk *self, const Piece *piece)
{
  Listing *listing = self->listing;
  ListingRow row = self->next;

  row.text = piece->row;
  row.line = piece->first_line;
  row.item = listing->reading->items->len;
  row.printed_cost = piece->row.profile.cost;
  row.follows_gap = piece > self->first_row && piece[-1].last_line + 1 < piece->first_line;
  if (row.text.section != SECTION_NONE)
    self->section = row.text.section;
  row.text.section = self->section;
  add_item (self, piece, MUSTER_ITEM_ROW, NULL)->row = listing->rows->len;
  g_array_append_val (listing->rows, row);
  self->next.follows_columns = FALSE;
}

static void
add_section (Walk *self, const Piece *piece, Section section)
{
  self->listing->footer.section = section;
  if (piece > self->last_row)
    {
      add_item (self, piece, MUSTER_ITEM_IGNORED, keep_prose (self, piece->text));
      return;
    }

  self->section = section;
  self->next = (ListingRow){ 0 };
  add_item (self, piece, MUSTER_ITEM_SECTION,
            section == SECTION_CORE ? _ ("Core units") : _ ("Bonus units"));
}

static const char *
word_terrain (Walk *self, guint first, gboolean has_max, const Piece *piece)
{
  const Footer *footer = &self->listing->footer;
  g_autofree char *core = muster_armati_footer_format_terrain (footer, SECTION_CORE, first);
  g_autofree char *bonus = muster_armati_footer_format_terrain (footer, SECTION_BONUS, first);
  g_autofree char *max = g_strdup_printf (_ ("at most %d in all"), footer->max_terrain);
  g_autofree char *core_words = g_strdup_printf (_ ("Core terrain: %s"), core);
  g_autofree char *bonus_words = g_strdup_printf (_ ("Bonus terrain: %s"), bonus);
  g_autoptr (GString) words = g_string_new (*core != '\0' ? core_words : NULL);

  muster_text_join (words, " · ", *bonus != '\0' ? bonus_words : NULL);
  muster_text_join (words, " · ", has_max ? max : NULL);

  return keep_prose (self, words->len > 0 ? words->str : piece->text);
}

/* Terrain under no label is the bonus terrain if there is a choice of it. */
static void
place_unlabelled_terrain (Walk *self, guint first, const Piece *piece)
{
  Footer *footer = &self->listing->footer;
  gboolean is_core = footer->terrain->len == 1 && footer->max_terrain == MUSTER_UNKNOWN;

  for (guint i = first; i < footer->terrain->len; i++)
    {
      TerrainText *terrain = &g_array_index (footer->terrain, TerrainText, i);

      if (terrain->section != SECTION_NONE)
        continue;

      is_core &= terrain->counts[0] <= 1;
      terrain->section = is_core ? SECTION_CORE : SECTION_BONUS;
      if (is_core)
        muster_reading_doubt (
            self->listing->reading, piece->first_line, MUSTER_DOUBT_GUESS, "terrain",
            _ ("The text does not say whether this terrain is core or bonus. It is "
               "read as the core terrain."));
    }
}

static void
add_footer (Walk *self, const Piece *piece)
{
  Listing *listing = self->listing;
  guint first = listing->footer.terrain->len;
  int max = listing->footer.max_terrain;

  muster_armati_footer_read (&listing->footer, listing->style, piece->text, piece->first_line);
  if (piece->kind == PIECE_TOTALS)
    {
      add_item (self, piece, MUSTER_ITEM_TOTALS, keep_prose (self, piece->text));
      return;
    }

  place_unlabelled_terrain (self, first, piece);
  add_item (self, piece, MUSTER_ITEM_TERRAIN,
            word_terrain (self, first, max != listing->footer.max_terrain, piece));
  if (muster_armati_footer_classify (piece->text) != FOOTER_TERRAIN_AND_MORE)
    return;

  muster_reading_doubt (
      listing->reading, piece->first_line, MUSTER_DOUBT_WARNING, "terrain",
      _ ("Not all of this terrain line was understood, so it also stands as a note to "
         "check by hand."));
  muster_armati_listing_add_note (listing, NULL, keep_prose (self, piece->text), piece->first_line);
}

static const char *
word_ratings (Walk *self)
{
  const Header *header = &self->listing->header;
  g_autoptr (GString) words = g_string_new (self->name == self->ratings ? header->name : NULL);

  for (guint i = 0; muster_armati.ratings[i].id != NULL; i++)
    {
      g_string_append (words, words->len == 0 ? "" : i == 0 ? " · " : " ");
      g_string_append_printf (words, header->ratings[i] != MUSTER_UNKNOWN ? "%s:%d" : "%s:?",
                              muster_armati.ratings[i].notation, header->ratings[i]);
    }

  return g_string_chunk_insert (self->listing->reading->strings, words->str);
}

/* “Bonus: 75 points” over the bonus rows gives the budget, and no total. */
static gboolean
is_bonus_section (const Walk *self, const Piece *piece)
{
  return piece->kind == PIECE_BONUS ||
         (piece->kind == PIECE_TOTALS && piece < self->last_row && piece > self->first_row &&
          g_ascii_strncasecmp (piece->text, "bonus", strlen ("bonus")) == 0);
}

static void
add_piece (Walk *self, const Piece *piece)
{
  if (piece == self->ratings)
    add_item (self, piece, MUSTER_ITEM_HEADER, word_ratings (self));
  else if (piece == self->name || piece->kind == PIECE_FACT)
    add_item (self, piece, MUSTER_ITEM_HEADER, keep_prose (self, piece->text));
  else if (piece->kind == PIECE_ROW)
    add_row (self, piece);
  else if (piece->kind == PIECE_CORE || is_bonus_section (self, piece))
    add_section (self, piece, piece->kind == PIECE_CORE ? SECTION_CORE : SECTION_BONUS);
  else if (piece->kind == PIECE_TERRAIN || piece->kind == PIECE_TOTALS)
    add_footer (self, piece);
  else if (piece->kind == PIECE_DETAIL)
    {
      g_ptr_array_add (self->listing->details, (gpointer) piece);
      add_item (self, piece, MUSTER_ITEM_EXTRA, keep_prose (self, piece->text));
    }
  else if (piece->kind == PIECE_COLUMNS || piece->kind == PIECE_CLUTTER)
    {
      self->next.follows_columns |= piece->kind == PIECE_COLUMNS;
      add_item (self, piece, MUSTER_ITEM_IGNORED, keep_prose (self, piece->text));
    }
  else
    add_prose (self, piece);
}

static gboolean
may_be_name (const Piece *piece)
{
  return piece->kind == PIECE_PROSE && !muster_text_line_is_long (piece->text) &&
         !begins_with_mark (piece->text, NULL) && !looks_like_row (piece->text);
}

/* The name is with the ratings, or else the nearest line above them, or else the first below. */
static void
read_header (Walk *self, const Piece *pieces, guint n_pieces)
{
  const MusterTextLines *lines = &self->listing->reading->text;
  Header *header = &self->listing->header;
  const Piece *anchor =
      self->ratings != NULL ? MIN (self->ratings, self->first_row) : self->first_row;

  if (self->ratings != NULL)
    muster_armati_header_read_ratings (header, lines, self->ratings->text);
  if (header->name != NULL)
    self->name = self->ratings;
  for (const Piece *piece = pieces; piece < pieces + n_pieces; piece++)
    if (piece->kind == PIECE_FACT)
      muster_armati_header_read_fact (header, lines, piece->text);
  if (header->name != NULL)
    return;

  for (const Piece *piece = pieces; piece < self->first_row; piece++)
    if (may_be_name (piece) && (piece < anchor || self->name == NULL))
      self->name = piece;
  if (self->name != NULL)
    muster_armati_header_read_name (header, lines, self->name->text);
}

void
muster_armati_listing_lay_out (Listing *self, const Piece *pieces, guint n_pieces)
{
  Walk walk = { self };

  for (const Piece *piece = pieces; piece < pieces + n_pieces; piece++)
    if (piece->kind == PIECE_ROW)
      {
        walk.first_row = walk.first_row != NULL ? walk.first_row : piece;
        walk.last_row = piece;
      }
    else if (piece->kind == PIECE_RATINGS && (walk.ratings == NULL || walk.first_row == NULL))
      walk.ratings = piece;
  g_assert (walk.first_row != NULL);

  read_header (&walk, pieces, n_pieces);
  self->part.first_line = pieces->first_line;
  self->header_line = (walk.ratings != NULL ? walk.ratings : walk.first_row)->first_line;
  for (const Piece *piece = pieces; piece < pieces + n_pieces; piece++)
    add_piece (&walk, piece);
  self->part.n_rows = self->rows->len;
}
