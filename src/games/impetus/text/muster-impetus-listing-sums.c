#include "games/impetus/text/muster-impetus-listing.h"

#include <glib/gi18n.h>

/* The totals that a text prints. They are kept and compared, and never trusted. */

static void
set_printed (JsonObject *json, const MusterCaptures *match, guint first_group)
{
  for (guint i = 0; i < 2; i++)
    if (muster_captures_get_int (match, first_group + i, 0) > 0)
      json_object_set_int_member (muster_json_ensure_object (json, "ratings"),
                                  muster_impetus.ratings[MUSTER_IMPETUS_PRINTED_VDT + i].id,
                                  muster_captures_get_int (match, first_group + i, 0));
}

/* “with Carroccio 18/9” */
static void
write_vdt_of_option (Listing *self, const MusterCaptures *match)
{
  static MusterPattern nameless = { "^(?:the )?options?$" };
  const char *name = muster_captures_keep (match, 1, self->reading->strings);
  const char *id = muster_pattern_find (&nameless, name, NULL) && self->ids->len == 1
                       ? self->ids->pdata[0]
                       : muster_impetus_listing_find_option (self, name);
  int vdt = muster_captures_get_int (match, 2, 0);
  JsonObject *effect;

  if (id == NULL || vdt == 0 || vdt > MUSTER_MAX_RATING ||
      muster_captures_get_int (match, 3, 0) > MUSTER_MAX_RATING)
    {
      muster_reading_doubt (self->reading, self->vdt->first_line, MUSTER_DOUBT_REMARK, "option-vdt",
                            _ ("No one option goes with the VDT for “%s”, so that is left out."),
                            name);
      return;
    }

  effect = muster_impetus_listing_add_clause (self, "effects", id, TRUE);
  set_printed (effect, match, 2);
  json_object_set_string_member (
      effect, "text",
      muster_reading_printf (self->reading, "With %s, the list prints VDT %d.", name, vdt));
}

void
muster_impetus_listing_write_vdt (Listing *self)
{
  static MusterPattern vdt = { MUSTER_IMPETUS_VDT_PATTERN };
  static MusterPattern with = {
    "\\bwith ([^;]+?)[\\s:=]+(?:VDT ?=? ?)?(\\d{1,3})(?: ?/ ?(\\d{1,3}))?"
    "(?=\\s*(?:[;,)]|$))"
  };
  MusterCaptures match;

  if (self->vdt == NULL || !muster_pattern_find (&vdt, self->vdt->text, &match))
    return;

  set_printed (self->json, &match, 1);
  while (muster_pattern_find (&with, match.text + match.end[0], &match))
    write_vdt_of_option (self, &match);
}

static void
check_sums_line (Listing *self, const Piece *piece, int n_units, int vdt)
{
  static MusterPattern sums = { "^(\\d+) units?[\\s,;]+VDT?[ =:]*(\\d+)" };
  MusterCaptures match;

  if (muster_pattern_find (&sums, piece->text, &match) &&
      (muster_captures_get_int (&match, 1, 0) != n_units ||
       muster_captures_get_int (&match, 2, 0) != vdt))
    muster_reading_doubt (
        self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "sums",
        ngettext ("The rows come to %d unit and VD %d. Is a row missing or mistyped?",
                  "The rows come to %d units and VD %d. Is a row missing or mistyped?", n_units),
        n_units, vdt);
}

static void
check_printed (Listing *self, int vdt)
{
  const int *ratings = self->part.list->ratings;
  int printed = ratings[MUSTER_IMPETUS_PRINTED_VDT];
  int printed_break = ratings[MUSTER_IMPETUS_PRINTED_BREAK_POINT];
  int break_point = muster_impetus_get_break_point (vdt);
  MusterItem *item = listing_get_item (self, self->vdt);

  if (item->role == MUSTER_ITEM_HEADER)
    item->meaning =
        muster_reading_printf (self->reading, "%s · VDT %d", self->part.list->name, printed);

  if (printed > 0 && printed != vdt)
    muster_reading_doubt (self->reading, self->vdt->first_line, MUSTER_DOUBT_WARNING, "vdt",
                          _ ("The text prints VDT %d, but its rows come to %d. Muster shows both, "
                             "and goes by the rows."),
                          printed, vdt);
  else if (self->edition == EDITION_FIRST && printed_break > 0 && printed_break != break_point)
    muster_reading_doubt (self->reading, self->vdt->first_line, MUSTER_DOUBT_WARNING, "break-point",
                          _ ("The text prints a break point of %d, but half of VDT %d, rounded up, "
                             "is %d. Muster shows both, and goes by the rows."),
                          printed_break, vdt, break_point);
}

void
muster_impetus_listing_check_sums (Listing *self)
{
  int n_units;
  int vdt = muster_impetus_text_sum_up (self->part.list, &n_units);

  /* A row that could not be read would explain any difference. */
  if (muster_reading_find_fatal (self->reading) != NULL)
    return;

  if (self->vdt != NULL)
    check_printed (self, vdt);
  for (guint i = 0; i < self->n_pieces; i++)
    if (self->pieces[i].kind == PIECE_SUMS)
      check_sums_line (self, &self->pieces[i], n_units, vdt);
}

int
muster_impetus_text_sum_up (const MusterList *list, int *n_units)
{
  gboolean is_led = FALSE;
  int vdt = 0;

  *n_units = 0;
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      const MusterProfile *profile = &slot->profile;
      gboolean leads = !is_led && profile->stats[MUSTER_IMPETUS_LEADS];

      if (!muster_slot_is_fixed (slot) || profile->count == 0)
        continue;

      *n_units += profile->count;
      vdt += muster_impetus_get_vd (profile, leads) +
             (profile->count - 1) * muster_impetus_get_vd (profile, FALSE);
      is_led |= leads;
    }

  return vdt;
}
