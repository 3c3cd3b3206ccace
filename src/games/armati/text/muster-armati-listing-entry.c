#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"
#include "import/muster-pattern.h"

#include <glib/gi18n.h>

#define MAX_EXTRA_LENGTH 80
#define NOT_UNITS "\\b(?:vet(?:erans?)?|division|gr|sh|rg|w|woods?|gentle|steep|rough)\\b(?!/)"

static MusterPattern extra = {
  "^(?:[-*]\\s+)?(?:\\+?\\s*(\\d)\\s*[x-]?\\s*|(?:one|an?)\\s+)?"
  "(?:(vet(?:erans?)?)\\b|(?:extra|additional|bonus)\\s+light\\s+(?:div[a-z]*|control|cr)\\b|"
  "light div[a-z]*\\b)"
};

/* Whether @text names something that can be bought. */
static gboolean
names_purchase (const char *text)
{
  static MusterPattern word = { "[a-z0-9/]+" };
  static MusterPattern other = { NOT_UNITS };
  MusterCaptures match;

  for (const char *rest = text; muster_pattern_find (&word, rest, &match); rest += match.end[0])
    if (muster_armati_text_find_type (rest + match.start[0], match.end[0] - match.start[0]) != NULL)
      return TRUE;

  return muster_pattern_find (&other, text, NULL);
}

/* A line buys one thing, so a second must not pass for a remark on the first. */
static void
check_end_of_row (Listing *self, const ListingRow *row)
{
  const char *remark = row->text.remark;

  if (strpbrk (remark, G_CSET_DIGITS) != NULL || names_purchase (remark))
    muster_reader_ask_checker (self->reading, row->line, "entry-left-over", remark);
}

/* A unit without a number, as in “veteran, core HC”, is the one that it is for. */
static void
check_end_of_extra (Listing *self, guint line, const char *rest)
{
  static MusterPattern more = {
    "(?:[,;&+]|\\b(?:and|plus)\\b)\\s*((?:(?:\\d++|an?\\b|one\\b|two\\b)\\s*+"
    "(?!(?:pts?|points?|bp)\\b)[a-z]|(?:extra|light div)|" NOT_UNITS ").*)"
  };
  MusterCaptures match;

  if (muster_pattern_find (&more, rest, &match))
    muster_reader_ask_checker (self->reading, line, "entry-left-over", rest + match.start[1]);
}

static gboolean
has_word (const char *text, const char *word)
{
  g_autofree char *escaped = g_regex_escape_string (word, -1);
  g_autofree char *pattern = g_strconcat ("(?<![\\w])", escaped, "(?![a-z])", NULL);

  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

/* The veteran is left unnamed unless the line fits one row better than any other. */
static int
find_veteran (const Listing *self, const char *text)
{
  const MusterList *list = self->part.list;
  int pick = MUSTER_PICK_UNNAMED;
  int best = 0;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      int fit;

      if (!muster_slot_is_unit (slot))
        continue;

      fit = has_word (text, slot->profile.type->id) +
            (!muster_text_is_empty (slot->profile.name) && has_word (text, slot->profile.name));
      if (fit > 0)
        fit = 2 * fit + has_word (text, slot->kind == MUSTER_SLOT_CORE ? "core" : "bonus");
      if (fit > 0 && fit >= best)
        pick = fit > best ? MUSTER_PICK_FIRST_SLOT + (int) i : MUSTER_PICK_UNNAMED;
      best = MAX (best, fit);
    }

  return pick;
}

static void
note_extra (Listing *self, const Piece *piece)
{
  static MusterPattern points = {
    "(?<![\\w)\\]+])\\(?(\\d{1,3})(?:\\s*(?:pts?\\.?|points?))?\\)?$"
  };
  static MusterPattern refusal = { "\\b(?:no|none)\\b" };
  MusterPart *part = &self->part;
  MusterCaptures match;
  gboolean is_veteran;
  guint slot;
  int count;

  if (!muster_pattern_find (&extra, piece->text, &match) ||
      muster_pattern_find (&refusal, piece->text, NULL))
    return;

  check_end_of_extra (self, piece->first_line, piece->text + match.end[0]);
  is_veteran = muster_captures_has (&match, 2);
  count = muster_captures_get_int (&match, 1, 1);
  slot = muster_list_find_slot (part->list, is_veteran ? MUSTER_ARMATI_VETERAN_SLOT
                                                       : MUSTER_ARMATI_LIGHT_DIVISION_SLOT)
             ->index;
  if (count > 1 || (count == 1 && part->purchases[slot] != 0))
    muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "extra", "%s",
                          is_veteran ? _ ("An army can buy only one veteran unit.")
                                     : _ ("An army can buy only one extra light division."))
        ->is_breach = TRUE;
  if (count == 0 || part->purchases[slot] != 0)
    return;

  part->purchases[slot] = is_veteran ? find_veteran (self, piece->text + match.end[0]) : 1;
  if (muster_pattern_find (&points, piece->text + match.end[0], &match))
    part->points[slot] = muster_captures_get_int (&match, 1, MUSTER_UNKNOWN);
}

static void
note_terrain (Listing *self, const TerrainText *piece)
{
  static MusterPattern gift = { "\\b(?:free|event)\\b" };
  MusterPart *part = &self->part;
  guint slot = muster_list_find_slot (part->list, piece->types[0]->id)->index;
  int count = piece->counts[0] != MUSTER_UNKNOWN ? piece->counts[0] : 1;
  int *pieces = piece->section == SECTION_CORE ? part->core_pieces : part->purchases;

  pieces[slot] = MIN (pieces[slot] + count, MUSTER_MAX_COUNT);
  if (piece->section == SECTION_CORE)
    return;

  if (piece->points != MUSTER_UNKNOWN ||
      (piece->region != NULL && muster_pattern_find (&gift, piece->region, NULL)))
    part->points[slot] = MAX (part->points[slot], 0) + MAX (piece->points, 0);
}

gboolean
muster_armati_text_is_extra (const char *text)
{
  return strlen (text) <= MAX_EXTRA_LENGTH && muster_pattern_find (&extra, text, NULL) &&
         !muster_armati_text_is_sentence (text);
}

void
muster_armati_listing_note_purchases (Listing *self)
{
  MusterPart *part = &self->part;
  const MusterList *list = part->list;

  if (self->header.player != NULL)
    part->player = muster_reading_keep (self->reading, g_strdup (self->header.player));
  if (self->header.club != NULL)
    part->club = muster_reading_keep (self->reading, g_strdup (self->header.club));
  if (part->kind != MUSTER_PART_ENTRY)
    return;

  part->total =
      self->footer.total != MUSTER_UNKNOWN ? self->footer.total : self->footer.bonus_total;
  for (guint i = part->n_core_rows; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);
      guint slot = muster_list_find_slot (list, muster_armati_listing_get_row_id (self, i))->index;

      part->purchases[slot] = row->text.profile.count;
      if (row->printed_cost != MUSTER_UNKNOWN)
        part->points[slot] =
            row->printed_cost * (self->bonus_costs_are_totals ? 1 : row->text.profile.count);
    }
  for (guint i = 0; i < self->rows->len; i++)
    check_end_of_row (self, listing_get_row (self, i));
  part->core_pieces = g_new0 (int, list->slots->len);
  for (guint i = 0; i < self->footer.terrain->len; i++)
    note_terrain (self, &g_array_index (self->footer.terrain, TerrainText, i));
  for (guint i = 0; i < self->extras->len; i++)
    note_extra (self, self->extras->pdata[i]);
}
