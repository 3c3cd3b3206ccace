#include "import/muster-claim-private.h"

/* Each of these is a share of 1. */
#define LEAST_NAME 0.4   /* of a list that is offered for its name */
#define LEAST_ROWS 0.9   /* of one that is offered for its rows */
#define SURE_ROWS 0.5    /* of a list of just that name */
#define SURE_OTHER 0.8   /* of one with a longer or a shorter name */
#define SURE_MARGIN 0.15 /* of its score over the next */

#define YEARS_SCORE 0.3
#define RATING_SCORE 0.05

typedef struct
{
  MusterList *list;
  double score;
  gboolean is_convincing;
} Candidate;

static int
measure_nearest (const MusterPart *entry, const MusterSlot *row, const MusterList *list)
{
  int nearest = MUSTER_CLAIM_UNLIKE;

  for (guint i = 0; i < list->slots->len && nearest > 0; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      int distance = slot->kind == row->kind ? muster_claim_measure_row (entry, row, &slot->profile)
                                             : MUSTER_CLAIM_UNLIKE;

      nearest = MIN (nearest, distance);
    }

  return nearest;
}

/* A row with a slip in it counts as half. */
static double
share_rows (const MusterPart *entry, const MusterList *list)
{
  double found = 0;
  guint n_rows = 0;

  for (guint i = 0; i < entry->list->slots->len; i++)
    {
      const MusterSlot *row = muster_list_get_slot (entry->list, i);
      int distance;

      if (!muster_slot_is_unit (row))
        continue;

      n_rows++;
      distance = measure_nearest (entry, row, list);
      if (distance != MUSTER_CLAIM_UNLIKE)
        found += muster_claim_has_same_figures (distance) ? 1 : 0.5;
    }

  return found / MAX (n_rows, 1);
}

static double
score_years (const MusterYears *given, const MusterYears *listed)
{
  if (!given->known || !listed->known)
    return 0;
  if (given->first == listed->first && given->last == listed->last)
    return YEARS_SCORE;

  return given->first >= listed->first && given->last <= listed->last ? YEARS_SCORE / 2
                                                                      : -YEARS_SCORE;
}

static gboolean
are_apart (const MusterYears *a, const MusterYears *b)
{
  return a->known && b->known && (a->last <= b->first || b->last <= a->first) &&
         score_years (a, b) < 0;
}

/* Rows alone never convince: the lists of neighbours and successors have much the same. */
static void
consider (GArray *found, const MusterPart *entry, MusterList *list)
{
  gboolean is_within;
  double name = muster_claim_compare_names (entry->list->name, list->name, &is_within);
  double rows = share_rows (entry, list);
  double years = score_years (&entry->list->years, &list->years);
  Candidate candidate = { list, name + rows + years };

  if (name < LEAST_NAME && !is_within && rows < LEAST_ROWS)
    return;

  for (guint i = 0; list->game->ratings[i].id != NULL; i++)
    candidate.score += entry->list->ratings[i] == list->ratings[i] ? RATING_SCORE : 0;

  if (name == 1 || (is_within && years == YEARS_SCORE))
    candidate.is_convincing = rows >= SURE_ROWS && !are_apart (&entry->list->years, &list->years);
  else if (is_within || (name >= LEAST_NAME && years == YEARS_SCORE))
    candidate.is_convincing = rows >= SURE_OTHER && years >= 0;
  g_array_append_val (found, candidate);
}

static gboolean
have_same_figures (const MusterGame *game, const MusterSlot *a, const MusterSlot *b)
{
  guint parts = muster_patch_between (&a->profile, &b->profile).parts;
  guint figures = MUSTER_PATCH_TYPE | MUSTER_PATCH_COUNT;

  if (a->kind == MUSTER_SLOT_BONUS)
    figures |= MUSTER_PATCH_COST;
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (field->required || (field->section == NULL && field->kind == MUSTER_FIELD_FLAG))
      figures |= muster_field_get_parts (field);

  return (parts & figures) == 0;
}

static gboolean
has_rows_of (const MusterList *list, const MusterList *other)
{
  for (guint i = 0; i < other->slots->len; i++)
    {
      const MusterSlot *row = muster_list_get_slot (other, i);
      const MusterSlot *twin = muster_list_find_row (list, row->kind, row->number);

      if (muster_slot_is_unit (row) && !muster_slot_is_variant (row) &&
          (twin == NULL || !have_same_figures (list->game, row, twin)))
        return FALSE;
    }

  return TRUE;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  return (second->score > first->score) - (second->score < first->score);
}

/* Whether @own is @list brought in again as text, which has lost its restrictions on the way. */
static gboolean
is_retyped (const MusterList *own, const MusterList *list)
{
  if (!muster_list_is_own (own) || muster_list_is_own (list) || own->edition != list->edition ||
      memcmp (own->ratings, list->ratings, sizeof own->ratings) != 0 ||
      muster_claim_compare_names (own->name, list->name, NULL) < LEAST_NAME)
    return FALSE;

  for (guint i = 0; i < own->restrictions->len; i++)
    if (!((const MusterRestriction *) own->restrictions->pdata[i])->unsure)
      return FALSE;

  return has_rows_of (own, list) && has_rows_of (list, own);
}

static void
drop_retyped (GArray *found)
{
  for (guint i = found->len; i-- > 0;)
    for (guint j = 0; j < found->len; j++)
      if (g_array_index (found, Candidate, j).is_convincing &&
          is_retyped (g_array_index (found, Candidate, i).list,
                      g_array_index (found, Candidate, j).list))
        {
          g_array_remove_index (found, i);
          break;
        }
}

GPtrArray *
muster_claim_rank_lists (const MusterPart *entry, const GPtrArray *candidates, gboolean *is_sure)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GPtrArray *lists = g_ptr_array_new ();
  const Candidate *best;

  for (guint i = 0; i < candidates->len; i++)
    if (((const MusterList *) candidates->pdata[i])->game == entry->list->game)
      consider (found, entry, candidates->pdata[i]);
  drop_retyped (found);
  g_array_sort (found, compare_scores);

  for (guint i = 0; i < found->len; i++)
    g_ptr_array_add (lists, g_array_index (found, Candidate, i).list);

  best = found->len > 0 ? &g_array_index (found, Candidate, 0) : NULL;
  if (is_sure != NULL)
    *is_sure = best != NULL && best->is_convincing &&
               (found->len == 1 || best->score - best[1].score >= SURE_MARGIN);

  return lists;
}

gboolean
muster_claim_names_list (const MusterPart *entry, const MusterList *list)
{
  gboolean is_within;
  double name = muster_claim_compare_names (entry->list->name, list->name, &is_within);

  return list->game == entry->list->game && (name >= LEAST_NAME || is_within);
}
