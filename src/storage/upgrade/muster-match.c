#include "storage/upgrade/muster-match.h"

#include "core/muster-text.h"

/* What two rows have in common. */
typedef enum
{
  SAME_ID = 1 << 0,
  SAME_LIST = 1 << 1, /* the lists share an id, so the rows' ids have one history */
  SAME_TYPE = 1 << 2,
  SAME_FIGURES = 1 << 3,
  SAME_WEAPON = 1 << 4,
  SAME_NAME = 1 << 5,
  IS_NAMED = 1 << 6,
  SAME_TERMS = 1 << 7, /* the cost, the count and the heading */

  SAME_PROFILE = SAME_TYPE | SAME_FIGURES | SAME_WEAPON,
  SHARED_NAME = SAME_NAME | IS_NAMED,
} Likeness;

typedef enum
{
  SURE_IF_EVEN, /* as many such rows before as after: their order settles it */
  SURE_IF_ALONE,
  NEVER_SURE,
} Sureness;

typedef struct
{
  guint likeness;
  Sureness sureness;
} Pass;

/* Each pass pairs, in order, the rows that those before it have left. */
static const Pass passes[] = {
  { SAME_ID | SAME_LIST | SAME_PROFILE | SAME_NAME, SURE_IF_ALONE },
  { SAME_ID | SAME_PROFILE | SAME_NAME | SAME_TERMS, SURE_IF_ALONE },
  { SAME_PROFILE | SAME_NAME | SAME_TERMS, SURE_IF_EVEN },
  { SAME_PROFILE | SAME_NAME, SURE_IF_EVEN },
  { SAME_ID | SAME_TYPE | SHARED_NAME, SURE_IF_ALONE },
  { SAME_ID | SAME_TYPE | SAME_FIGURES, SURE_IF_ALONE },
  { SAME_ID | SAME_FIGURES | SHARED_NAME, SURE_IF_ALONE },
  { SAME_TYPE | SAME_FIGURES | SHARED_NAME, SURE_IF_ALONE },
  { SAME_PROFILE, SURE_IF_ALONE },
  { SAME_TYPE | SAME_WEAPON | SHARED_NAME, SURE_IF_ALONE },
  { SAME_ID | SAME_LIST | SAME_TYPE, SURE_IF_ALONE },
  { SAME_TYPE | SHARED_NAME, NEVER_SURE },
  { SAME_TYPE | SAME_FIGURES, NEVER_SURE },
  { SAME_ID | SAME_FIGURES, NEVER_SURE },
  { SHARED_NAME, NEVER_SURE },
  { SAME_TYPE | SAME_WEAPON, NEVER_SURE },
  { SAME_TYPE, NEVER_SURE },
};

typedef struct
{
  const MusterSlot *slot;
  char *name; /* folded */
  char *weapon;
  guint n_suitors; /* in the present pass */
  gboolean is_paired;
} Row;

static void
clear_row (gpointer data)
{
  Row *row = data;

  g_free (row->name);
  g_free (row->weapon);
}

static GArray *
list_rows (const MusterList *list, MusterSlotKind kind)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, clear_row);
  for (guint i = 0; i < list->slots->len; i++)
    {
      Row row = { muster_list_get_slot (list, i) };

      if (row.slot->kind != kind || muster_slot_is_variant (row.slot))
        continue;

      row.name = muster_text_fold (row.slot->profile.name);
      row.weapon = muster_text_fold (row.slot->profile.weapon);
      g_array_append_val (rows, row);
    }

  return rows;
}

static gboolean
have_same_figures (const MusterGame *game, const MusterProfile *a, const MusterProfile *b)
{
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (field->required && memcmp (&a->stats[field->stat], &b->stats[field->stat],
                                   MAX (field->length, 1) * sizeof (int)) != 0)
      return FALSE;

  return TRUE;
}

static guint8
compare_rows (const MusterMatch *self, const Row *a, const Row *b)
{
  const MusterProfile *one = &a->slot->profile;
  const MusterProfile *other = &b->slot->profile;
  gboolean same_id = self->mode == MUSTER_MATCH_BY_ID && g_str_equal (a->slot->id, b->slot->id);
  gboolean same_terms = one->cost == other->cost && one->count == other->count &&
                        g_strcmp0 (a->slot->under, b->slot->under) == 0;

  if (a->slot->side != b->slot->side)
    return 0;

  return (guint8) ((same_id ? SAME_ID : 0) |
                   (same_id && g_str_equal (self->before->id, self->after->id) ? SAME_LIST : 0) |
                   (g_str_equal (one->type->id, other->type->id) ? SAME_TYPE : 0) |
                   (have_same_figures (self->before->game, one, other) ? SAME_FIGURES : 0) |
                   (g_str_equal (a->weapon, b->weapon) ? SAME_WEAPON : 0) |
                   (g_str_equal (a->name, b->name) ? SAME_NAME : 0) |
                   (*a->name != '\0' ? IS_NAMED : 0) | (same_terms ? SAME_TERMS : 0));
}

/* A choice of weapon is the same whatever it is called. */
static gboolean
are_armed_alike (const MusterSlot *row, const MusterSlot *a, const MusterSlot *b)
{
  return !g_str_equal (a->profile.weapon, row->profile.weapon) &&
         g_ascii_strcasecmp (a->profile.weapon, b->profile.weapon) == 0 &&
         memcmp (a->profile.stats, b->profile.stats, sizeof a->profile.stats) == 0;
}

/* A variant's id is its row's, a stroke and its own. */
static const MusterSlot *
find_variant (const MusterList *list, const MusterSlot *row, const MusterSlot *variant)
{
  for (guint i = 1; i <= row->n_variants; i++)
    if (g_str_equal (muster_list_get_slot (list, row->index + i)->text, variant->text))
      return muster_list_get_slot (list, row->index + i);

  for (guint i = 1; i <= row->n_variants; i++)
    if (are_armed_alike (row, muster_list_get_slot (list, row->index + i), variant))
      return muster_list_get_slot (list, row->index + i);

  for (guint i = 1; i <= row->n_variants; i++)
    if (g_str_equal (strchr (muster_list_get_slot (list, row->index + i)->id, '/'),
                     strchr (variant->id, '/')))
      return muster_list_get_slot (list, row->index + i);

  return NULL;
}

static void
pair (MusterMatch *self, const MusterSlot *row, const MusterSlot *target, gboolean is_doubtful)
{
  for (guint i = 0; i <= row->n_variants; i++)
    self->targets[row->index + i] = NULL;
  self->targets[row->index] = target;
  self->doubts[row->index] = is_doubtful;

  for (guint i = row->index + 1; i <= row->index + row->n_variants; i++)
    {
      const MusterSlot *variant =
          target != NULL
              ? find_variant (self->after, target, muster_list_get_slot (self->before, i))
              : NULL;

      if (variant != NULL && muster_match_find_source (self, variant) == NULL)
        self->targets[i] = variant;
      self->doubts[i] = is_doubtful && self->targets[i] != NULL;
    }
}

static gboolean
suit (const Row *a, const Row *b, guint likeness, const Pass *pass)
{
  return !a->is_paired && !b->is_paired && (likeness & pass->likeness) == pass->likeness;
}

static gboolean
is_sure (const Row *a, const Row *b, const Pass *pass)
{
  return pass->sureness != NEVER_SURE && a->n_suitors == b->n_suitors &&
         (pass->sureness == SURE_IF_EVEN || a->n_suitors == 1);
}

static void
run_pass (MusterMatch *self, GArray *before, GArray *after, const guint8 *table, const Pass *pass)
{
  for (guint j = 0; j < after->len; j++)
    g_array_index (after, Row, j).n_suitors = 0;

  for (guint i = 0; i < before->len; i++)
    {
      Row *a = &g_array_index (before, Row, i);

      a->n_suitors = 0;
      for (guint j = 0; j < after->len; j++)
        if (suit (a, &g_array_index (after, Row, j), table[i * after->len + j], pass))
          {
            a->n_suitors++;
            g_array_index (after, Row, j).n_suitors++;
          }
    }

  for (guint i = 0; i < before->len; i++)
    for (guint j = 0; j < after->len; j++)
      {
        Row *a = &g_array_index (before, Row, i);
        Row *b = &g_array_index (after, Row, j);

        if (!suit (a, b, table[i * after->len + j], pass))
          continue;

        pair (self, a->slot, b->slot, !is_sure (a, b, pass));
        a->is_paired = b->is_paired = TRUE;
      }
}

static void
match_rows (MusterMatch *self, MusterSlotKind kind)
{
  g_autoptr (GArray) before = list_rows (self->before, kind);
  g_autoptr (GArray) after = list_rows (self->after, kind);
  g_autofree guint8 *table = g_malloc0_n (before->len + 1, after->len + 1);

  for (guint i = 0; i < before->len; i++)
    for (guint j = 0; j < after->len; j++)
      table[i * after->len + j] =
          compare_rows (self, &g_array_index (before, Row, i), &g_array_index (after, Row, j));

  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    run_pass (self, before, after, table, &passes[i]);
}

MusterMatch *
muster_match_new (MusterList *before, MusterList *after, MusterMatchMode mode)
{
  MusterMatch *self = g_new0 (MusterMatch, 1);

  self->before = muster_list_ref (before);
  self->after = muster_list_ref (after);
  self->mode = mode;
  self->targets = g_new0 (const MusterSlot *, before->slots->len);
  self->doubts = g_new0 (gboolean, before->slots->len);
  match_rows (self, MUSTER_SLOT_CORE);
  match_rows (self, MUSTER_SLOT_BONUS);
  muster_match_options (self);

  return self;
}

void
muster_match_free (MusterMatch *self)
{
  muster_list_unref (self->before);
  muster_list_unref (self->after);
  g_free (self->targets);
  g_free (self->doubts);
  g_free (self);
}

const MusterSlot *
muster_match_find_source (const MusterMatch *self, const MusterSlot *target)
{
  for (guint i = 0; i < self->before->slots->len; i++)
    if (self->targets[i] == target)
      return muster_list_get_slot (self->before, i);

  return NULL;
}

void
muster_match_settle (MusterMatch *self, const MusterSlot *row, const MusterSlot *target)
{
  const MusterSlot *rival = target != NULL ? muster_match_find_source (self, target) : NULL;

  if (rival != NULL)
    pair (self, rival, NULL, FALSE);
  pair (self, row, target, FALSE);
  muster_match_options (self);
}

gboolean
muster_rows_look_alike (const MusterGame *game, const MusterSlot *a, const MusterSlot *b)
{
  return have_same_figures (game, &a->profile, &b->profile) &&
         g_str_equal (a->profile.type->id, b->profile.type->id);
}
