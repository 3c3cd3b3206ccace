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
add_row (MusterScrutiny *self, char *row)
{
  g_ptr_array_add (self->check->book_rows, row);
}

/* A text gives the army's ratings, so the list's are those less what the purchases add. */
static void
lower_ratings (MusterScrutiny *self, JsonObject *json, MusterList *written)
{
  g_autoptr (MusterArmyData) army = muster_claim_make_army (
      self->submission->reading, self->submission->part, written, self->rules, NULL);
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
make_list_of_rows (MusterScrutiny *self)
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
list_ratings (MusterScrutiny *self, const MusterRoster *roster)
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

static char *
dup_place (const MusterSlot *slot)
{
  g_autofree char *row = slot->kind == MUSTER_SLOT_CORE
                             ? g_strdup_printf (_ ("Core %u"), slot->number)
                             : g_strdup_printf (_ ("Bonus %u"), slot->number);

  if (!muster_slot_is_unit (slot))
    return g_strdup (_ ("Terrain"));

  return muster_slot_is_variant (slot) ? g_strdup_printf ("%s (%s)", row, slot->text)
                                       : g_steal_pointer (&row);
}

static char *
dup_number (const MusterRoster *roster, const MusterSlot *slot)
{
  int count = roster->lines[slot->index].count;
  int most = slot->profile.count;

  if (muster_slot_is_fixed (slot))
    return g_strdup_printf (ngettext ("%d unit", "%d units", most), most);
  if (muster_list_is_partial (roster->list) || most == MUSTER_UNKNOWN)
    return g_strdup_printf (ngettext ("%d bought", "%d bought", count), count);

  return g_strdup_printf (ngettext ("%d bought of up to %d", "%d bought of up to %d", count), count,
                          most);
}

static void
list_slot (MusterScrutiny *self, const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterGame *game = roster->list->game;
  gboolean is_unit = muster_slot_is_unit (slot);
  g_autofree char *place = dup_place (slot);
  g_autofree char *figures = muster_slot_dup_figures (game, slot);
  g_autofree char *number = dup_number (roster, slot);
  g_autofree char *more =
      is_unit && game->describe_row != NULL ? game->describe_row (&slot->profile) : NULL;
  g_autoptr (GString) row = g_string_new (slot->profile.type->id);

  muster_text_join (row, " ", is_unit ? slot->profile.name : muster_slot_get_name (slot));
  if (is_unit && game->get_name_mark != NULL)
    muster_text_join (row, " ", game->get_name_mark (&slot->profile));
  muster_text_join (row, ", ", figures);
  muster_text_join (row, ", ", number);
  muster_text_join (row, ". ", more);
  add_row (self, g_strdup_printf ("%s: %s", place, row->str));
}

static void
list_slots (MusterScrutiny *self, const MusterRoster *roster)
{
  const MusterList *list = roster->list;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      gboolean is_offered = slot->profile.count > 0 && !muster_list_is_partial (list);

      if (muster_slot_is_unit (slot) ||
          (slot->kind == MUSTER_SLOT_TERRAIN && (is_offered || roster->lines[i].count > 0)))
        list_slot (self, roster, slot);
    }

  if (list->max_terrain != MUSTER_UNKNOWN && list->max_terrain > 0)
    add_row (self, g_strdup_printf (ngettext ("Terrain: up to %d bonus piece",
                                              "Terrain: up to %d bonus pieces", list->max_terrain),
                                    list->max_terrain));
  if (roster->core_terrain != NULL)
    add_row (self, g_strdup_printf (_ ("Core terrain: %s"), _ (roster->core_terrain->name)));
}

/* A rule's sentence may say one thing while its figures do another, so both are given. */
static void
list_rule (MusterScrutiny *self, GArray *facts)
{
  GString *row = g_string_new (NULL);

  for (guint i = 0; i < facts->len; i++)
    {
      const MusterListFact *fact = &g_array_index (facts, MusterListFact, i);
      g_autofree char *named = g_strdup_printf ("%s: %s", fact->name, fact->value);

      if (*fact->value != '\0')
        muster_text_join (row, " · ", fact->is_prose ? fact->value : named);
    }
  add_row (self, g_string_free (row, FALSE));
  g_array_unref (facts);
}

/* A copy is adopted whole, so all of it is to be ticked, and not only what this army buys. */
static void
list_book_rows (MusterScrutiny *self, const MusterVerdict *verdict)
{
  MusterList *list = verdict->army->list;
  g_autoptr (MusterMatch) match = muster_match_new (list, list, MUSTER_MATCH_BY_ID);
  MusterFactSource source = { match, list };
  guint n_rules = muster_list_is_partial (list) ? 0 : list->restrictions->len;

  list_ratings (self, &verdict->roster);
  list_slots (self, &verdict->roster);
  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      g_autofree char *swaps =
          list->swaps->len > 0 && slot->extra == NULL &&
                  (slot->kind == MUSTER_SLOT_SWITCH || slot->kind == MUSTER_SLOT_CHOICE)
              ? muster_facts_describe_swaps (&source, slot)
              : NULL;

      if (!muster_text_is_empty (swaps))
        add_row (self, g_strdup_printf ("%s: %s", muster_slot_get_name (slot), swaps));
    }
  for (guint i = 0; i < n_rules; i++)
    list_rule (self, muster_facts_of_restriction (&source, list->restrictions->pdata[i]));
  for (guint i = 0; i < list->effects->len; i++)
    list_rule (self, muster_facts_of_effect (&source, list->effects->pdata[i]));
  add_row (self, g_strdup (n_rules > 0 ? _ ("The army breaks no other note in the book")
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
muster_scrutiny_judge_alone (MusterScrutiny *self, const GPtrArray *lists)
{
  MusterArmyData *sent = self->submission->army;
  g_autoptr (MusterList) list =
      sent != NULL ? muster_list_ref (sent->list) : make_list_of_rows (self);
  MusterVerdict *verdict = sent != NULL ? muster_scrutiny_judge_copy (self, list)
                                        : muster_scrutiny_judge_rows (self, list);

  self->check->unproven = verdict;
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      /* A text's edition and status are only guesses. */
      if (finding->severity == MUSTER_SEVERITY_ERROR &&
          (sent != NULL || finding->kind != &muster_finding_event_list))
        muster_scrutiny_add_finding (self, verdict, finding, finding->severity);
    }

  list_book_rows (self, verdict);
  self->check->adoptable = dup_under_free_id (list, lists);
}
