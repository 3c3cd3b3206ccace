/* An entry on a list that the organiser lacks, which can be held only against itself and the book.
 */

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "desk/muster-check-private.h"
#include "import/muster-claim.h"
#include "storage/muster-list-json.h"
#include "storage/upgrade/muster-facts.h"

#include <glib/gi18n.h>

static void
add_row (MusterInquiry *self, char *row)
{
  g_ptr_array_add (self->check->book_rows, row);
}

/* A text gives the army's ratings, so the list's are those less what the purchases add. */
static void
lower_ratings (MusterInquiry *self, JsonObject *json, MusterList *written)
{
  g_autoptr (MusterArmyData) army = muster_claim_make_army (
      self->submission->reading, self->submission->part, written, self->event->rules, NULL);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);

  for (guint i = 0; written->game->ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &written->game->ratings[i];
      int raise = verdict->roster.ratings[i] - written->ratings[i];

      if (rating->kind != MUSTER_RATING_LISTED || raise <= 0)
        continue;

      if (raise < written->ratings[i])
        json_object_set_int_member (muster_json_ensure_object (json, "ratings"), rating->id,
                                    written->ratings[i] - raise);
      else
        muster_remarks_add (self->check->remarks, "entry-rating", MUSTER_SEVERITY_MANUAL, 0,
                            _ ("The entry gives %s as %d, but its purchases alone add %d. That is "
                               "taken to be the list’s figure."),
                            muster_rating_get_label (rating), written->ratings[i], raise);
    }
}

static MusterList *
make_list_of_rows (MusterInquiry *self)
{
  MusterList *written =
      muster_reading_get_part (self->submission->reading, self->submission->part)->list;
  g_autoptr (JsonObject) json = muster_list_to_json (written);
  JsonObject *mark;
  MusterList *list;

  lower_ratings (self, json, written);
  /* The rest of the text is the player's talk, and no note of the list's. */
  json_object_remove_member (json, "notes");
  json_object_remove_member (json, "restrictions");
  mark = muster_json_add_item (json, "restrictions", MUSTER_PARTIAL_LIST_RESTRICTION);
  json_object_set_string_member (mark, "kind", "by-hand");
  json_object_set_string_member (
      mark, "text",
      _ ("This list was made from one entry. It has only the rows and numbers bought there, and "
         "none of the book’s notes. Check those in the book, or complete the list and remove this "
         "note."));
  list = muster_list_from_json (json, NULL);

  return list != NULL ? list : muster_list_ref (written);
}

static void
list_ratings (MusterInquiry *self, const MusterRoster *roster)
{
  const MusterRating *ratings = roster->list->game->ratings;

  for (guint i = 0; ratings[i].id != NULL; i++)
    {
      const char *label = muster_rating_get_label (&ratings[i]);

      if (ratings[i].kind != MUSTER_RATING_LISTED)
        continue;

      add_row (self, roster->listed_ratings[i] == roster->ratings[i]
                         ? g_strdup_printf ("%s %d", label, roster->ratings[i])
                         /* Translators: as in “BP 2, which this army raises to 6”. */
                         : g_strdup_printf (_ ("%s %d, which this army raises to %d"), label,
                                            roster->listed_ratings[i], roster->ratings[i]));
    }
}

static void
list_slot (MusterInquiry *self, const MusterRoster *roster, const MusterSlot *slot)
{
  g_autofree char *title = muster_slot_dup_title (roster->list, slot);
  g_autofree char *figures = muster_slot_dup_figures (roster->list->game, slot);
  g_autoptr (GString) row = g_string_new (NULL);
  int count = roster->lines[slot->index].count;
  int most = slot->profile.count;
  g_autofree char *number = NULL;

  if (muster_slot_is_fixed (slot))
    number = g_strdup_printf (ngettext ("%d unit", "%d units", most), most);
  else if (muster_list_is_partial (roster->list) || most == MUSTER_UNKNOWN)
    number = g_strdup_printf (ngettext ("%d is allowed", "%d are allowed", count), count);
  else
    number = g_strdup_printf (_ ("up to %d, with %d bought"), most, count);

  muster_text_join (row, ", ", figures);
  muster_text_join (row, ", ", number);
  add_row (self, g_strdup_printf ("%s: %s", title, row->str));
}

/* A copy is adopted whole, so all of it is to be ticked, and not only what this army buys. */
static void
list_book_rows (MusterInquiry *self, const MusterRoster *roster)
{
  const MusterList *list = roster->list;
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);

  list_ratings (self, roster);
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (muster_slot_is_unit (slot) ||
          (slot->kind == MUSTER_SLOT_TERRAIN &&
           (roster->lines[i].count > 0 ||
            (slot->profile.count > 0 && !muster_list_is_partial (list)))))
        list_slot (self, roster, slot);
    }
  if (roster->core_terrain != NULL)
    add_row (self, g_strdup_printf (_ ("Core terrain: %s"), _ (roster->core_terrain->name)));

  for (guint i = 0; i < notes->len; i++)
    add_row (self, g_strdup (notes->pdata[i]));
  add_row (self, g_strdup (notes->len > 0 ? _ ("The army breaks no other note in the book")
                                          : _ ("The army breaks no note in the book")));
}

static MusterList *
dup_under_free_id (MusterList *list, const GPtrArray *lists)
{
  for (guint i = 0; i < lists->len; i++)
    if (g_str_equal (((const MusterList *) lists->pdata[i])->id, list->id))
      {
        g_autoptr (JsonObject) json = muster_list_to_json (list);

        muster_list_json_make_own (json);
        return muster_list_from_json (json, NULL);
      }

  return muster_list_ref (list);
}

void
muster_inquiry_judge_alone (MusterInquiry *self, const GPtrArray *lists)
{
  MusterArmyData *sent = self->submission->army;
  g_autoptr (MusterList) list =
      sent != NULL ? muster_list_ref (sent->list) : make_list_of_rows (self);
  MusterVerdict *verdict = sent != NULL ? muster_inquiry_judge_copy (self, list)
                                        : muster_inquiry_judge_rows (self, list);

  self->check->unproven = verdict;
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      /* A text's edition and status are only guesses. */
      if (finding->severity == MUSTER_SEVERITY_ERROR &&
          (sent != NULL || finding->kind != &muster_finding_event_list))
        muster_inquiry_add_finding (self, verdict, finding, finding->severity);
    }

  list_book_rows (self, &verdict->roster);
  self->check->adoptable = dup_under_free_id (list, lists);
}
