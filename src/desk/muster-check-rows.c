/* An entry that comes as rows of text. */

#include "desk/muster-check-private.h"
#include "import/muster-claim.h"
#include "storage/upgrade/muster-match.h"

#include <glib/gi18n.h>

static const MusterPart *
get_part (const MusterScrutiny *self)
{
  return muster_reading_get_part (self->submission->reading, self->submission->part);
}

static int
count_core_pieces (const MusterPart *part, const MusterSlot *slot)
{
  const MusterSlot *given = muster_list_find_slot (part->list, slot->id);

  return part->core_pieces != NULL && given != NULL ? part->core_pieces[given->index] : 0;
}

static gboolean
has_several_core_pieces (const MusterPart *part)
{
  int count = 0;

  for (guint i = 0; part->core_pieces != NULL && i < part->list->slots->len; i++)
    count += part->core_pieces[i];

  return count > 1;
}

/* The pieces that the list and the event give, less those that the entry has with its core. */
static int
count_spare_pieces (const MusterScrutiny *self, const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterPart *part = get_part (self);
  gboolean is_core = slot->profile.type == roster->core_terrain;
  int count = muster_event_get_free_terrain (self->event, slot->profile.type) +
              (is_core ? muster_event_get_free_terrain (self->event, NULL) : 0);

  if (has_several_core_pieces (part))
    return count + is_core - count_core_pieces (part, slot);

  /* Muster's own sheet, which names its options, never has the core's piece among its rows. */
  return count + (is_core && part->list->core_terrain == NULL && part->options == NULL);
}

static void
check_core_pieces (MusterScrutiny *self, const MusterRoster *roster)
{
  for (guint i = 0; i < roster->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (roster->list, i);
      int spare = slot->kind == MUSTER_SLOT_TERRAIN ? count_spare_pieces (self, roster, slot) : 0;
      int given = count_core_pieces (get_part (self), slot);

      if (spare < 0)
        muster_remarks_add (self->check->remarks, "entry-core-terrain", MUSTER_SEVERITY_MANUAL, 0,
                            /* Translators: the first is a type of terrain, such as “Woods”. */
                            _ ("%s: the entry takes %d for nothing, and the list and the event "
                               "give %d."),
                            muster_slot_get_name (slot), given, given + spare);
    }
}

/* An entry may write the terrain that it is given among its purchases, at no cost. */
static gboolean
drop_free_terrain (const MusterScrutiny *self, MusterArmyData *army)
{
  const MusterPart *part = get_part (self);
  g_autoptr (MusterVerdict) verdict = NULL;
  gboolean any = FALSE;

  if (part->points == NULL)
    return FALSE;

  verdict = muster_verdict_new (army, NULL);
  for (guint i = 0; i < army->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (army->list, i);
      const MusterSlot *given = muster_list_find_slot (part->list, slot->id);
      int price = verdict->roster.lines[i].price;
      int n_free;
      int n_unpaid;

      if (slot->kind != MUSTER_SLOT_TERRAIN || given == NULL || price <= 0 ||
          part->points[given->index] == MUSTER_UNKNOWN)
        continue;

      n_free = MAX (count_spare_pieces (self, &verdict->roster, slot), 0);
      n_unpaid = CLAMP (army->purchases[i] - part->points[given->index] / price, 0, n_free);
      army->purchases[i] -= n_unpaid;
      any |= n_unpaid > 0;
    }

  return any;
}

static gboolean
is_terrain_cost (const MusterMismatch *mismatch, const MusterList *list)
{
  for (guint i = 0; g_str_equal (mismatch->id, "entry-cost") && i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind == MUSTER_SLOT_TERRAIN &&
          strstr (mismatch->message, muster_slot_get_name (slot)) != NULL)
        return TRUE;
    }

  return FALSE;
}

/* A signature's lines are no part of the army, but one with a figure in it is still pointed out. */
static MusterSeverity
weigh_unread_line (const MusterScrutiny *self, const MusterMismatch *mismatch)
{
  const MusterLetter *letter = self->submission->is_attached ? NULL : self->submission->letter;
  const char *line = self->submission->reading->text.lines->pdata[mismatch->line];

  if (letter != NULL && muster_letter_is_courtesy (letter, mismatch->line))
    return MUSTER_SEVERITY_NONE;
  if (letter == NULL || mismatch->line < letter->signature_line)
    return mismatch->severity;

  if (self->event->game->weigh_line (line) > 0)
    return mismatch->severity;
  return strpbrk (line, G_CSET_DIGITS) != NULL ? MUSTER_SEVERITY_WARNING : MUSTER_SEVERITY_NONE;
}

static MusterSeverity
weigh (MusterScrutiny *self, const MusterMismatch *mismatch, const MusterList *list)
{
  if (g_str_equal (mismatch->id, "entry-unread"))
    {
      MusterSeverity severity = weigh_unread_line (self, mismatch);

      /* It may be a unit, or only talk that begins with a number. */
      self->n_doubts += severity == MUSTER_SEVERITY_ERROR ? 1 : 0;
      return severity;
    }
  if (g_str_equal (mismatch->id, "entry-core-terrain") && has_several_core_pieces (get_part (self)))
    return MUSTER_SEVERITY_NONE;
  if (mismatch->claims_more)
    return MAX (mismatch->severity, MUSTER_SEVERITY_MANUAL);
  if (g_str_equal (mismatch->id, "entry-unknown-row") && muster_list_is_partial (list))
    self->n_doubts++;

  /* Units beyond the list's core would be had for nothing. */
  if (g_str_equal (mismatch->id, "entry-core") && mismatch->severity == MUSTER_SEVERITY_MANUAL)
    {
      self->n_doubts += get_part (self)->core_is_guess ? 1 : 0;
      return MUSTER_SEVERITY_ERROR;
    }

  return mismatch->severity;
}

static gboolean
is_concerned (const MusterSlot *row, const MusterVerdict *verdict, const MusterFinding *finding)
{
  const MusterList *list = verdict->army->list;

  for (guint i = 0; row->kind == MUSTER_SLOT_BONUS && i < finding->concerns->slots->len; i++)
    {
      guint index = g_array_index (finding->concerns->slots, guint, i);
      const MusterSlot *slot = muster_list_get_slot (list, index);

      if (slot->kind == row->kind && verdict->roster.lines[index].count > 0 &&
          muster_rows_look_alike (list->game, row, slot))
        return TRUE;
    }

  return FALSE;
}

guint
muster_scrutiny_find_line (const MusterScrutiny *self,
                           const MusterVerdict *verdict,
                           const MusterFinding *finding)
{
  const MusterReading *reading = self->submission->reading;

  if (reading == NULL || self->submission->is_attached)
    return 0;

  for (guint i = 0; i < reading->items->len; i++)
    {
      const MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      if (item->part == self->submission->part && item->slot != NULL &&
          is_concerned (item->slot, verdict, finding))
        return item->first_line + 1;
    }

  return 0;
}

MusterVerdict *
muster_scrutiny_judge_rows (MusterScrutiny *self, MusterList *list)
{
  const MusterSubmission *submission = self->submission;
  g_autoptr (GPtrArray) mismatches = NULL;
  g_autoptr (MusterArmyData) claimed = muster_claim_make_army (
      submission->reading, submission->part, list, self->rules, &mismatches);
  g_autoptr (MusterArmyData) army =
      muster_scrutiny_new_army (self, list, claimed, claimed->purchases);
  gboolean has_free_terrain = drop_free_terrain (self, army);
  MusterVerdict *verdict = muster_verdict_new (army, NULL);

  for (guint i = 0; i < mismatches->len; i++)
    {
      const MusterMismatch *mismatch = mismatches->pdata[i];
      MusterSeverity severity = weigh (self, mismatch, list);

      if (has_free_terrain &&
          (is_terrain_cost (mismatch, list) || (g_str_equal (mismatch->id, "entry-total") &&
                                                get_part (self)->total == verdict->roster.spent)))
        continue;

      if (severity != MUSTER_SEVERITY_NONE)
        muster_remarks_add (self->check->remarks, mismatch->id, severity,
                            submission->is_attached ? 0 : mismatch->line + 1, "%s",
                            mismatch->message);
    }
  if (has_several_core_pieces (get_part (self)))
    check_core_pieces (self, &verdict->roster);
  muster_scrutiny_compare_budget (self, get_part (self)->budget, verdict);

  return verdict;
}
