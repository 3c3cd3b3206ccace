#include "games/armati/muster-armati-formula.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"

#include <glib/gi18n.h>

#define ANSWER_MARK_IS_KEY "mark-is-key"
#define ANSWER_ALL_KEY "all-key"

/* How far a cost may be from the formula's and still be on its scale. */
#define COST_TOLERANCE 3
#define MIN_TELLING_COST 6

static gboolean
has_note (const Listing *self, const char *mark)
{
  for (guint i = 0; i < self->notes->len; i++)
    if (g_strcmp0 (g_array_index (self->notes, ListingNote, i).mark, mark) == 0)
      return TRUE;

  return FALSE;
}

static const ListingRow *
find_marked (const Listing *self, const char *mark)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (muster_armati_marks_hold (listing_get_row (self, i)->text.marks, mark))
      return listing_get_row (self, i);

  return NULL;
}

static guint
count_key (const Listing *self)
{
  guint count = 0;

  for (guint i = 0; i < self->rows->len; i++)
    count += listing_get_row (self, i)->text.profile.stats[MUSTER_ARMATI_KEY] != 0;

  return count;
}

static void
make_mark_key (Listing *self, const char *mark)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      RowText *row = &listing_get_row (self, i)->text;
      g_autoptr (GString) marks = g_string_new (" ");
      g_autofree char *word = g_strconcat (" ", mark, " ", NULL);

      g_string_append (marks, row->marks);
      if (g_string_replace (marks, word, " ", 1) == 0)
        continue;

      row->profile.stats[MUSTER_ARMATI_KEY] = TRUE;
      row->marks = g_string_chunk_insert_const (self->reading->strings, marks->str + 1);
    }
  self->star_is_key = *mark == '*';
}

/* “#” and “*” are footnote marks, unless the text has no other way of writing key. */
static void
settle_key_mark (Listing *self)
{
  const char *mark = find_marked (self, "#") != NULL ? "#" : "*";
  const ListingRow *row = find_marked (self, mark);
  gboolean is_key = muster_armati_listing_get_answer (self, ANSWER_MARK_IS_KEY,
                                                      *mark == '#' || !has_note (self, mark));
  MusterDoubt *doubt;

  if (row == NULL)
    return;
  if (is_key)
    make_mark_key (self, mark);
  if (is_key && !has_note (self, mark) && (*mark == '#' || self->extras->len > 0))
    return;

  doubt = muster_reading_doubt (self->reading, row->line, MUSTER_DOUBT_GUESS, "key-mark",
                                is_key ? _ ("“%s” is read as the mark of a key unit.")
                                       : _ ("“%s” is read as the mark of a footnote."),
                                mark);
  muster_reader_offer (self->reading, doubt, is_key ? _ ("It Is a Footnote") : _ ("It Means Key"),
                       ANSWER_MARK_IS_KEY, !is_key);
}

void
muster_armati_listing_settle_keys (Listing *self)
{
  const char legend[] = { self->header.key_legend, '\0' };
  gboolean all_key = muster_armati_listing_get_answer (self, ANSWER_ALL_KEY, FALSE);
  MusterDoubt *doubt;

  if (*legend == '#' || *legend == '*')
    make_mark_key (self, legend);
  else if (count_key (self) == 0)
    settle_key_mark (self);
  if (count_key (self) > 0)
    return;

  for (guint i = 0; i < self->rows->len; i++)
    listing_get_row (self, i)->text.profile.stats[MUSTER_ARMATI_KEY] = all_key;
  doubt = muster_reading_doubt (
      self->reading, listing_get_row (self, 0)->line,
      all_key ? MUSTER_DOUBT_REMARK : MUSTER_DOUBT_WARNING, "no-key", "%s",
      all_key ? _ ("The text marks no unit as key. As you chose, all are.")
              : _ ("No unit is marked as key, so no loss would count towards the break point."));
  muster_reader_offer (self->reading, doubt, all_key ? _ ("Make None Key") : _ ("Make All Key"),
                       ANSWER_ALL_KEY, !all_key);
}

static int
price (const ListingRow *row)
{
  return row->text.profile.type != NULL ? muster_armati_price_unit (&row->text.profile)
                                        : MUSTER_UNKNOWN;
}

int
muster_armati_listing_expect_cost (const Listing *self, const ListingRow *row)
{
  int cost = price (row);

  /* Advanced Armati's costs are a little under half. */
  return cost != MUSTER_UNKNOWN && self->edition == EDITION_ADVANCED ? MAX (cost / 2, 1) : cost;
}

int
muster_armati_listing_weigh_cost (const Listing *self, const ListingRow *row)
{
  int expected = muster_armati_listing_expect_cost (self, row);
  int count = row->text.profile.count;
  int miss;

  if (expected == MUSTER_UNKNOWN || row->printed_cost == MUSTER_UNKNOWN || count < 2)
    return 0;

  miss = ABS (row->printed_cost - count * expected);
  return miss < count * ABS (row->printed_cost - expected) &&
                 miss < count * MIN (COST_TOLERANCE, expected)
             ? 1
             : -1;
}

/* Positive if the costs are on the 2nd edition's scale, and negative if on the smaller one. */
static int
weigh_scale (const Listing *self)
{
  int votes = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);
      int expected = price (row);

      if (expected == MUSTER_UNKNOWN || row->printed_cost == MUSTER_UNKNOWN)
        continue;

      if (3 * row->printed_cost < 2 * expected)
        votes--;
      else if (expected >= MIN_TELLING_COST &&
               (ABS (row->printed_cost - expected) < COST_TOLERANCE ||
                3 * row->printed_cost > 2 * expected * row->text.profile.count))
        votes++;
    }

  return votes;
}

static gboolean
has_advanced_period (const Listing *self)
{
  return g_strcmp0 (self->header.period, "Age of Cavalry") == 0 ||
         g_strcmp0 (self->header.period, "Renaissance") == 0;
}

static gboolean
has_advanced_type (const Listing *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (listing_get_row (self, i)->text.profile.type == muster_armati_text_find_type ("SK", -1))
      return TRUE;

  return FALSE;
}

void
muster_armati_listing_settle_edition (Listing *self)
{
  int answer = muster_armati_listing_get_answer (self, MUSTER_ANSWER_EDITION, self->header.edition);
  int scale = weigh_scale (self);
  const char *message = NULL;
  MusterDoubt *doubt;

  self->edition = answer >= EDITION_ADVANCED ? EDITION_ADVANCED : EDITION_2ND;
  if (answer >= 0)
    return;

  if (has_advanced_period (self))
    message = _ ("This is read as a list for Advanced Armati, because only that has this period.");
  else if (scale < 0)
    message = _ (
        "This is read as a list for Advanced Armati, because its costs are on that smaller scale.");
  else if (scale == 0 && has_advanced_type (self))
    message = _ ("This is read as a list for Advanced Armati, because it calls skirmishers SK.");
  if (message != NULL)
    self->edition = EDITION_ADVANCED;
  else if (scale == 0)
    message = _ ("Nothing shows which edition this is for. It is read as the 2nd.");
  else
    return;

  doubt = muster_reading_doubt (self->reading, self->header_line, MUSTER_DOUBT_GUESS, "edition",
                                "%s", message);
  muster_reader_offer (self->reading, doubt,
                       self->edition == EDITION_2ND ? _ ("It Is Advanced Armati")
                                                    : _ ("It Is the 2nd Edition"),
                       MUSTER_ANSWER_EDITION, self->edition == EDITION_2ND);
}
