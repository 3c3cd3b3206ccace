#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"
#include "games/armati/text/muster-armati-text-details.h"
#include "import/muster-heading.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

#define MAX_ALTERNATIVES 8

static void
write_ratings (Listing *self)
{
  g_autoptr (GString) missing = g_string_new (NULL);

  for (guint i = 0; muster_armati.ratings[i].id != NULL; i++)
    if (self->header.ratings[i] == MUSTER_UNKNOWN)
      muster_text_join (missing, ", ", muster_armati.ratings[i].notation);
    else
      json_object_set_int_member (json_object_get_object_member (self->json, "ratings"),
                                  muster_armati.ratings[i].id, self->header.ratings[i]);

  if (missing->len > 0)
    muster_reading_doubt (self->reading, self->header_line, MUSTER_DOUBT_FATAL, "ratings",
                          _ ("The text does not give %s. Above the rows it needs a line such as "
                             "“CR: H:4; L:2; BP:2; Init:5”."),
                          missing->str);
}

void
muster_armati_listing_write_heading (Listing *self)
{
  const Header *header = &self->header;
  MusterHeading heading = { header->name, header->years, header->source, header->page };

  self->json = muster_heading_to_json (&heading, self->reading, self->header_line);
  json_object_set_string_member (self->json, "edition", muster_armati.editions[self->edition].id);
  write_ratings (self);
  if (header->period != NULL)
    json_array_add_string_element (muster_json_ensure_array (self->json, "periods"),
                                   header->period);
}

static void
warn (Listing *self, const ListingRow *row, const char *id, const char *message)
{
  muster_reading_doubt (self->reading, row->line, MUSTER_DOUBT_WARNING, id, "%s", message);
}

/* What the text leaves out cannot be made up, so an army with such a row is checked by hand. */
static void
mark_gap (Listing *self, guint row, const char *id, const char *text)
{
  JsonObject *group = muster_json_find_item (self->json, "groups", id, NULL);
  JsonObject *restriction = muster_json_find_item (self->json, "restrictions", id, NULL);
  JsonArray *members = group != NULL
                           ? json_object_get_array_member (group, "members")
                           : muster_armati_listing_add_group (self, id, "units of incomplete rows");

  if (restriction == NULL)
    {
      restriction = muster_armati_listing_add_restriction (self, id, "by-hand", text);
      json_object_set_string_member (restriction, "group", id);
    }

  if (json_array_get_length (members) < MUSTER_MAX_ITEMS)
    json_array_add_string_element (members, muster_armati_listing_get_row_id (self, row));
  else
    json_object_remove_member (restriction, "group");
}

static void
report_gaps (Listing *self, guint index)
{
  const ListingRow *row = listing_get_row (self, index);
  gboolean is_for_sale = index >= self->part.n_core_rows && self->part.kind == MUSTER_PART_LIST;

  if (row->text.is_swapped)
    muster_reading_doubt (self->reading, row->line, MUSTER_DOUBT_REMARK, "swapped",
                          _ ("FV and PROT are swapped here. They are read the right way round."));
  if (!row->text.has_count)
    {
      warn (self, row, "no-count",
            _ ("This row has no number of units. It stands at 1 until you mend it."));
      mark_gap (self, index, MUSTER_READERS_GAP "count",
                "The text gave no number of units for these rows.");
    }
  if (!row->text.has_prot)
    {
      warn (self, row, "no-prot", _ ("This row has no PROT. It stands at 0 until you mend it."));
      mark_gap (self, index, MUSTER_READERS_GAP "prot", "The text gave no PROT for these rows.");
    }
  if (is_for_sale && row->printed_cost == MUSTER_UNKNOWN)
    {
      warn (self, row, "no-cost",
            _ ("This bonus row has no cost. It stands at 0 until you mend it."));
      mark_gap (self, index, MUSTER_READERS_GAP "cost",
                "The text gave no cost for these rows, so the points are too low.");
    }
  if (*row->text.remark != '\0')
    muster_reading_doubt (self->reading, row->line, MUSTER_DOUBT_GUESS, "remark",
                          _ ("“%s” is left over at the end of this row. It is kept as a note."),
                          row->text.remark);
}

/* Only mounted troops have no special FV, and few of them a front FV above 6. */
static const char *
guess_likeness (const MusterProfile *profile)
{
  return profile->stats[MUSTER_ARMATI_FV_SPECIAL] == 0 &&
                 profile->stats[MUSTER_ARMATI_FV_FRONT] <= 6
             ? "HC"
             : "FT";
}

static void
write_invented_type (Listing *self, guint index)
{
  const ListingRow *row = listing_get_row (self, index);
  const char *id = row->text.invented_type;
  const char *like = guess_likeness (&row->text.profile);
  JsonObject *type = muster_json_find_item (self->json, "types", id, NULL);

  if (type != NULL)
    return;

  type = muster_json_add_item (self->json, "types", id);
  json_object_set_string_member (type, "name", id);
  json_object_set_string_member (type, "like", like);
  muster_reading_doubt (
      self->reading, row->line, MUSTER_DOUBT_WARNING, "new-type",
      _ ("%s is not one of Armati’s troop types. It is added as a new type that behaves "
         "like %s, which the editor can change."),
      id, like);
  muster_armati_listing_add_note (
      self, NULL,
      muster_reading_printf (
          self->reading,
          "%s is a new troop type, taken to behave like %s. Check that, and its unit BP.", id,
          like),
      row->line);
}

static void
write_row (Listing *self, guint index)
{
  const ListingRow *row = listing_get_row (self, index);
  gboolean is_core = index < self->part.n_core_rows;
  JsonObject *json = muster_json_add_item (self->json, is_core ? "core" : "bonus",
                                           muster_armati_listing_get_row_id (self, index));
  MusterType invented = { row->text.invented_type };
  MusterPatch patch = { row->text.profile, G_MAXUINT };

  if (patch.values.type == NULL)
    {
      write_invented_type (self, index);
      patch.values.type = &invented;
    }
  if (patch.values.cost == MUSTER_UNKNOWN && is_core)
    patch.parts &= ~(guint) MUSTER_PATCH_COST;
  patch.values.cost = MAX (patch.values.cost, 0);

  muster_list_json_set_row (json, &muster_armati, &patch);
  muster_json_set_text (json, "under", row->under);
  report_gaps (self, index);
}

static char *
describe_rows (const Listing *self, const char *under)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < self->part.n_core_rows && words->len < MUSTER_MAX_NAME_LENGTH; i++)
    {
      const RowText *row = &listing_get_row (self, i)->text;

      if (listing_get_row (self, i)->under != under)
        continue;

      g_string_append_printf (words, "%s%d %s", words->len > 0 ? ", " : "", row->profile.count,
                              row->profile.type != NULL ? row->profile.type->id
                                                        : row->invented_type);
      muster_text_join (words, " ", row->profile.name);
    }

  return g_string_free (words, FALSE);
}

/* Taking one alternative leaves out the rows of the others. */
static void
write_alternative (Listing *self, const char *const *headings, guint n_headings, guint taken)
{
  const MusterTerm option = { CORE_OPTION, "Core" };
  g_autofree char *id = g_strdup_printf ("core-%u", taken + 1);
  g_autofree char *name = describe_rows (self, headings[taken]);
  g_autofree char *text = g_strdup_printf ("One choice of core has %s.", name);
  JsonObject *effect =
      muster_armati_listing_add_choice (self, &option, &(MusterTerm){ id, name }, text);
  JsonArray *members = muster_armati_listing_add_group (self, id, "units of the other cores");

  json_object_set_string_member (effect, "group", id);
  json_object_set_int_member (muster_json_ensure_object (effect, "set"), "count", 0);
  for (guint i = 0; i < self->part.n_core_rows; i++)
    for (guint j = 0; j < n_headings; j++)
      if (j != taken && listing_get_row (self, i)->under == headings[j])
        json_array_add_string_element (members, muster_armati_listing_get_row_id (self, i));
}

/* Returns the row after the run of alternatives that @first, the first row under “or”, is in. */
static guint
write_alternative_cores (Listing *self, guint first)
{
  const char *headings[MAX_ALTERNATIVES] = { listing_get_row (self, first - 1)->under };
  guint n_headings = 1;
  guint end = first;

  for (; end < self->part.n_core_rows &&
         muster_armati_text_is_or (listing_get_row (self, end)->under);
       end++)
    if (listing_get_row (self, end)->under != headings[n_headings - 1])
      {
        if (n_headings == MAX_ALTERNATIVES)
          break;
        headings[n_headings++] = listing_get_row (self, end)->under;
      }

  for (guint i = 0; i < n_headings; i++)
    write_alternative (self, headings, n_headings, i);
  muster_reading_doubt (
      self->reading, listing_get_row (self, first)->heading_line, MUSTER_DOUBT_GUESS,
      "alternatives",
      _ ("These rows are read as another core, in place of those under the heading above."));

  return end;
}

static void
write_alternatives (Listing *self)
{
  gboolean has_option = FALSE;

  for (guint i = 1; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);
      const char *before = listing_get_row (self, i - 1)->under;

      if (row->under == before || !muster_armati_text_is_or (row->under))
        continue;

      if (i < self->part.n_core_rows && self->part.n_core_rows <= MUSTER_MAX_ITEMS &&
          before != NULL && !has_option)
        {
          i = write_alternative_cores (self, i) - 1;
          has_option = TRUE;
          continue;
        }

      muster_reading_doubt (
          self->reading, row->heading_line, MUSTER_DOUBT_WARNING, "alternatives",
          _ ("The text does not show which rows are the alternatives. All are kept, with a "
             "note to check by hand."));
      muster_armati_listing_add_note (
          self, NULL, "The rows after “or” are an alternative to some of those before it.",
          row->heading_line);
    }
}

void
muster_armati_listing_write_rows (Listing *self)
{
  for (guint i = 0; i < self->details->len; i++)
    muster_armati_details_read_type (self->json, ((const Piece *) self->details->pdata[i])->text,
                                     self->style);
  for (guint i = 0; i < self->rows->len; i++)
    write_row (self, i);
  write_alternatives (self);

  for (guint i = 0; i < self->details->len; i++)
    {
      const Piece *piece = self->details->pdata[i];

      if (muster_armati_details_read (self->json, piece->text, self->style))
        continue;

      muster_reading_doubt (
          self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "unread",
          _ ("This line does not fit the rows, so it stands as a note to check by hand."));
      muster_armati_listing_add_note (
          self, NULL, muster_reading_keep_prose (self->reading, piece->text), piece->first_line);
    }
}
