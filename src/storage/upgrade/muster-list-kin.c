#include "core/muster-text.h"
#include "storage/upgrade/muster-match.h"

/* Of the rows of two lists, the percentage that makes one a copy of the other. */
#define KIN_SHARE 75
#define NAMESAKE_SCORE 100

typedef struct
{
  MusterList *list;
  guint score;
} Kin;

static guint
count_rows (const MusterList *list)
{
  guint n_rows = 0;

  for (guint i = 0; i < list->slots->len; i++)
    n_rows += muster_slot_is_row (muster_list_get_slot (list, i));

  return n_rows;
}

/* Neighbouring armies share profiles, so the names count too, where both rows have one. */
static gboolean
is_same_row (const MusterGame *game, const MusterSlot *a, const MusterSlot *b)
{
  /* Where nothing is bought, it is mostly their numbers that tell armies apart. */
  if (!muster_game_has_points (game) &&
      (a->profile.count != b->profile.count || a->side != b->side))
    return FALSE;

  return muster_slot_is_row (a) && muster_slot_is_row (b) && muster_rows_look_alike (game, a, b) &&
         (*a->profile.name == '\0' || *b->profile.name == '\0' ||
          g_ascii_strcasecmp (a->profile.name, b->profile.name) == 0);
}

/* Core and bonus are not told apart, since a text may not say where one ends. */
static guint
measure_share (const MusterList *a, const MusterList *b)
{
  g_autofree gboolean *taken = g_new0 (gboolean, b->slots->len);
  guint n_rows = count_rows (a) + count_rows (b);
  guint n_shared = 0;

  for (guint i = 0; i < a->slots->len; i++)
    for (guint j = 0; j < b->slots->len; j++)
      if (!taken[j] &&
          is_same_row (a->game, muster_list_get_slot (a, i), muster_list_get_slot (b, j)))
        {
          taken[j] = TRUE;
          n_shared += 2;
          break;
        }

  return n_rows > 0 ? 100 * n_shared / n_rows : 0;
}

static gboolean
is_namesake (const MusterList *a, const MusterList *b)
{
  g_autofree char *one = muster_text_fold (a->name);
  g_autofree char *other = muster_text_fold (b->name);

  return a->edition == b->edition && g_str_equal (one, other);
}

static int
compare_kin (gconstpointer a, gconstpointer b)
{
  return (int) ((const Kin *) b)->score - (int) ((const Kin *) a)->score;
}

static GArray *
rank (const GPtrArray *lists, const MusterList *list)
{
  GArray *ranked = g_array_new (FALSE, FALSE, sizeof (Kin));

  for (guint i = 0; i < lists->len; i++)
    {
      Kin kin = { lists->pdata[i] };

      if (kin.list->game != list->game)
        continue;

      kin.score =
          measure_share (kin.list, list) + (is_namesake (kin.list, list) ? NAMESAKE_SCORE : 0);
      if (kin.score >= KIN_SHARE)
        g_array_append_val (ranked, kin);
    }
  g_array_sort (ranked, compare_kin);

  return ranked;
}

GPtrArray *
muster_list_find_kin (const GPtrArray *lists, const MusterList *list)
{
  g_autoptr (GArray) ranked = rank (lists, list);
  GPtrArray *kin = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);

  for (guint i = 0; i < ranked->len; i++)
    if (!g_str_equal (g_array_index (ranked, Kin, i).list->id, list->id))
      g_ptr_array_add (kin, muster_list_ref (g_array_index (ranked, Kin, i).list));

  return kin;
}

MusterList *
muster_list_find_earlier (const GPtrArray *own_lists, const MusterList *fresh)
{
  g_autoptr (GArray) ranked = NULL;

  for (guint i = 0; i < own_lists->len; i++)
    if (g_str_equal (((const MusterList *) own_lists->pdata[i])->id, fresh->id))
      return own_lists->pdata[i];

  ranked = rank (own_lists, fresh);

  return ranked->len > 0 ? g_array_index (ranked, Kin, 0).list : NULL;
}
