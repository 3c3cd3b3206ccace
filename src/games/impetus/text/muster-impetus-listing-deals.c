#include "games/impetus/text/muster-impetus-listing.h"

#include <glib/gi18n.h>

/* An option's words as changes to the counts of rows. Each function returns a new array of Deal,
 * with one for each way to read its words, which is empty if there is none. */

#define MAX_DEALS 31
#define UNCOUNTED 0
#define ALL (-1)

typedef struct
{
  Listing *listing;
  guint line;
  const char *doubt;
  gboolean lacks_count;
} Dealer;

typedef GArray *(*ReadFunc) (Dealer *self, const char *words, int sign);

static GArray *
new_deals (void)
{
  return g_array_new (FALSE, TRUE, sizeof (Deal));
}

static gboolean
add_change (Deal *deal, guint row, int change)
{
  guint i = 0;

  while (i < deal->len && deal->changes[i].row != row)
    i++;
  if (i == MAX_CHANGES)
    return FALSE;

  deal->len = MAX (deal->len, i + 1);
  deal->changes[i].row = row;
  deal->changes[i].change += change;

  return ABS (deal->changes[i].change) <= MUSTER_MAX_COUNT;
}

static void
add_deal (GArray *deals, guint row, int change)
{
  Deal deal = { 0 };

  if (add_change (&deal, row, change))
    g_array_append_val (deals, deal);
}

/* Each of @first with each of @second, both of which it takes. */
static GArray *
multiply (GArray *first, GArray *second)
{
  GArray *product = new_deals ();

  for (guint i = 0; first->len * second->len <= MAX_DEALS && i < first->len * second->len; i++)
    {
      Deal deal = g_array_index (first, Deal, i % first->len);
      const Deal *other = &g_array_index (second, Deal, i / first->len);
      gboolean fits = TRUE;

      for (guint j = 0; j < other->len; j++)
        fits &= add_change (&deal, other->changes[j].row, other->changes[j].change);
      if (fits)
        g_array_append_val (product, deal);
    }
  g_array_unref (first);
  g_array_unref (second);

  return product;
}

static int
take_count (const char **words)
{
  static MusterPattern count = { "^\\s*(?:(\\d++) ?x?|(a second|another|one|an?)|(two)|(three)|"
                                 "(four)|(both|all))(?: more)?\\s+" };
  MusterCaptures match;

  if (!muster_pattern_find (&count, *words, &match))
    return UNCOUNTED;

  *words += match.end[0];
  for (guint group = 2; group <= 5; group++)
    if (muster_captures_has (&match, group))
      return (int) group - 1;

  return muster_captures_get_int (&match, 1, ALL);
}

/* “one VBU 5 FP”: some units of a row of the default army. */
static GArray *
read_units (Dealer *self, const char *words, int sign)
{
  GArray *deals = new_deals ();
  int count = take_count (&words);

  for (guint i = 0; i < self->listing->part.n_rows && deals->len <= MAX_DEALS; i++)
    {
      int held = listing_get_row (self->listing, i)->profile.count;
      int least = count == ALL ? held : MAX (count, 1);
      int most = count == UNCOUNTED && sign < 0 ? MIN (held, MAX_DEALS + 1) : least;

      if ((sign < 0 && least > held) ||
          !muster_impetus_listing_is_row_meant (self->listing, words, i))
        continue;

      self->lacks_count |= count == UNCOUNTED && (sign > 0 || held > 1);
      for (int n = least; n <= most; n++)
        add_deal (deals, i, sign * n);
    }

  if (deals->len > 1)
    self->doubt = _ ("The option does not say which units, or how many. Each way to read it is a "
                     "choice.");
  return deals;
}

/* Returns the place of a row that only options bring. */
static guint
add_row (Dealer *self, MusterImpetusRowText row)
{
  GArray *rows = self->listing->rows;

  row.profile.count = 0;
  for (guint i = 0; i < rows->len; i++)
    if (muster_profile_equal (&listing_get_row (self->listing, i)->profile, &row.profile) &&
        g_strcmp0 (listing_get_row (self->listing, i)->own_type, row.own_type) == 0)
      return i;

  g_array_append_val (rows, row);
  return rows->len - 1;
}

/* A whole row, or more units of one above. */
static GArray *
read_gain (Dealer *self, const char *words, int sign)
{
  MusterImpetusRowText row;
  GArray *deals;

  if (!muster_impetus_text_parse_row (words, self->listing->reading->strings, &row))
    return read_units (self, words, sign);

  deals = new_deals ();
  self->lacks_count |= !row.has_count;
  if (muster_impetus_listing_vet_row (self->listing, &row, self->line))
    add_deal (deals, add_row (self, row), row.profile.count);

  return deals;
}

/* Moves units to a row like theirs, whose VBU is @vbu, or else differs by @raise. */
static GArray *
read_change (Dealer *self, const char *words, int vbu, int raise)
{
  GArray *deals = read_units (self, words, -1);

  for (guint i = 0; i < deals->len; i++)
    {
      Deal *deal = &g_array_index (deals, Deal, i);
      MusterImpetusRowText row = *listing_get_row (self->listing, deal->changes[0].row);
      int *stat = &row.profile.stats[MUSTER_IMPETUS_VBU];

      *stat = vbu > 0 ? vbu : *stat + raise;
      if (*stat < 1 || *stat > MUSTER_IMPETUS_MAX_STAT)
        g_array_set_size (deals, 0);
      else
        add_change (deal, add_row (self, row), -deal->changes[0].change);
    }

  return deals;
}

/* Reads the parts of @words between matches of @between, as alternatives or else all together. */
static GArray *
read_parts (Dealer *self,
            const char *words,
            int sign,
            MusterPattern *between,
            gboolean are_alternatives,
            ReadFunc read)
{
  MusterCaptures match;
  g_autofree char *first = NULL;
  GArray *deals;
  GArray *others;

  if (!muster_pattern_find (between, words, &match))
    return read (self, words, sign);

  first = g_strndup (words, (gsize) match.start[0]);
  deals = read (self, first, sign);
  if (deals->len == 0)
    return deals;

  others = read_parts (self, words + match.end[0], sign, between, are_alternatives, read);
  if (!are_alternatives || others->len == 0)
    return multiply (deals, others);

  g_array_append_vals (deals, others->data, others->len);
  g_array_unref (others);
  return deals;
}

static GArray *
read_all_losses (Dealer *self, const char *words, int sign)
{
  static MusterPattern and = { ",? and |, | \\+ " };

  return read_parts (self, words, sign, &and, FALSE, read_units);
}

static GArray *
read_all_gains (Dealer *self, const char *words, int sign)
{
  static MusterPattern and = { " (?:\\+|and) (?=\\d|one |two )" };

  return read_parts (self, words, sign, &and, FALSE, read_gain);
}

static GArray *
read_side (Dealer *self, const MusterCaptures *match, guint group, int sign)
{
  static MusterPattern or_loss = { ",? or " };
  static MusterPattern or_gain = { "\\s*[|\\t]\\s*or:? |,? or:? (?=\\d+ ?x? ?[a-z])" };
  g_autofree char *words = muster_captures_dup (match, group);

  if (g_ascii_strcasecmp (words, "nothing") == 0)
    return g_array_set_size (new_deals (), 1);

  return sign < 0 ? read_parts (self, words, sign, &or_loss, TRUE, read_all_losses)
                  : read_parts (self, words, sign, &or_gain, TRUE, read_all_gains);
}

static GArray *
read_form (Dealer *self, const char *text)
{
  static MusterPattern improved = {
    "^(.+?) out[,;] (.+?) (?:goes|go|rises?) to VBU ?(\\d\\d?)\\.?$"
  };
  static MusterPattern traded = { "^(.+?) ([+-]\\d) VBU(?: \\([^()]*\\))? in exchange for "
                                  "([+-]\\d) VBU on (.+?)\\.?$" };
  static MusterPattern swapped = {
    "^(?|(.+?) out[,;]? +in(?: either| \\([^()]*\\))?: *(.+)|(.+?) out[,;] *(.+) in\\.?|"
    "(?:you (?:can|may) )?(?:replace|swap|exchange) (.+?) (?:with|for|by):? (.+?)\\.?|"
    "(.+?) (?:can|may) be replaced (?:with|by):? (.+?)\\.?)$"
  };
  GStringChunk *strings = self->listing->reading->strings;
  MusterCaptures match;
  GArray *first;

  if (muster_pattern_find (&improved, text, &match))
    {
      first = read_side (self, &match, 1, -1);
      return multiply (first, read_change (self, muster_captures_keep (&match, 2, strings),
                                           muster_captures_get_int (&match, 3, 0), 0));
    }
  if (muster_pattern_find (&traded, text, &match))
    {
      first = read_change (self, muster_captures_keep (&match, 1, strings), 0,
                           muster_captures_get_int (&match, 2, 0));
      return multiply (first, read_change (self, muster_captures_keep (&match, 4, strings), 0,
                                           muster_captures_get_int (&match, 3, 0)));
    }
  if (!muster_pattern_find (&swapped, text, &match))
    return new_deals ();

  first = read_side (self, &match, 1, -1);
  return multiply (first, read_side (self, &match, 2, 1));
}

GArray *
muster_impetus_listing_read_deals (
    Listing *self, const char *text, guint line, const char **doubt, gboolean *lacks_count)
{
  Dealer dealer = { self, line };
  guint n_rows = self->rows->len;
  g_autoptr (GArray) deals = read_form (&dealer, text);

  if (deals->len == 0)
    {
      g_array_set_size (self->rows, n_rows);
      return NULL;
    }

  *lacks_count = dealer.lacks_count;
  *doubt = dealer.doubt == NULL && dealer.lacks_count
               ? _ ("The option does not say how many units come in, and one is taken.")
               : dealer.doubt;
  return g_steal_pointer (&deals);
}
