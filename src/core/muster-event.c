#include "core/muster-event.h"

#include "core/muster-optional-rules.h"

#include <glib/gi18n.h>

static void
clear_event (gpointer data)
{
  MusterEvent *self = data;

  g_free (self->id);
  g_free (self->name);
  g_free (self->date);
  g_ptr_array_unref (self->periods);
  g_ptr_array_unref (self->allowed);
  g_ptr_array_unref (self->barred);
  g_ptr_array_unref (self->lists);
  g_hash_table_unref (self->list_hashes);
  g_array_unref (self->free_terrain);
  muster_rule_values_unref (self->rules);
}

static void
make_arrays (MusterEvent *self)
{
  self->periods = g_ptr_array_new_with_free_func (g_free);
  self->allowed = g_ptr_array_new_with_free_func (g_free);
  self->barred = g_ptr_array_new_with_free_func (g_free);
  self->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  self->list_hashes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->free_terrain = g_array_new (FALSE, FALSE, sizeof (MusterFreeTerrain));
}

static void
copy_texts (GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, g_strdup (from->pdata[i]));
}

static void
copy_hash (gpointer id, gpointer hash, gpointer table)
{
  g_hash_table_insert (table, g_strdup (id), g_strdup (hash));
}

static void
remove_text (GPtrArray *texts, const char *text)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (texts, text, g_str_equal, &index))
    g_ptr_array_remove_index (texts, index);
}

static gboolean
texts_equal (GPtrArray *a, GPtrArray *b)
{
  for (guint i = 0; i < a->len; i++)
    if (!g_ptr_array_find_with_equal_func (b, a->pdata[i], g_str_equal, NULL))
      return FALSE;

  return a->len == b->len;
}

static gboolean
is_missing_from (gpointer id, gpointer hash, gpointer table)
{
  return g_strcmp0 (g_hash_table_lookup (table, id), hash) != 0;
}

/* An army's copy has only the hashes, which leave out the prose. */
static gboolean
lists_equal (const MusterEvent *a, const MusterEvent *b)
{
  for (guint i = 0; i < a->lists->len; i++)
    {
      const MusterList *one = a->lists->pdata[i];
      const MusterList *other = muster_event_lookup_list (b, one->id);

      if (other != NULL && !g_str_equal (one->whole_hash, other->whole_hash))
        return FALSE;
    }

  return g_hash_table_size (a->list_hashes) == g_hash_table_size (b->list_hashes) &&
         g_hash_table_find (a->list_hashes, is_missing_from, b->list_hashes) == NULL;
}

static gboolean
terrain_equal (const MusterEvent *a, const MusterEvent *b)
{
  for (guint i = 0; i < a->free_terrain->len; i++)
    {
      const MusterFreeTerrain *piece = &g_array_index (a->free_terrain, MusterFreeTerrain, i);

      if (piece->count != muster_event_get_free_terrain (b, piece->type))
        return FALSE;
    }

  return a->free_terrain->len == b->free_terrain->len;
}

static gboolean
years_equal (const MusterYears *a, const MusterYears *b)
{
  return a->known ? b->known && a->first == b->first && a->last == b->last : !b->known;
}

MusterEvent *
muster_event_new (const MusterGame *game, const MusterRuleBook *book)
{
  MusterEvent *self = g_atomic_rc_box_new0 (MusterEvent);

  make_arrays (self);
  self->id = g_uuid_string_random ();
  self->revision = 1;
  self->name = g_strdup (_ ("Tournament"));
  self->date = g_strdup ("");
  self->game = game;
  /* A scenario holds both sides, so its edition never meets another. */
  self->edition = game->has_scenarios ? NULL : &game->editions[0];
  self->budget = MUSTER_UNKNOWN;
  self->statuses = 1U << MUSTER_STATUS_TOURNAMENT | 1U << MUSTER_STATUS_RULEBOOK;
  self->rules = muster_rule_values_new (book);
  muster_event_set_optional_rules (self, muster_optional_rules_in_force (game, self->rules));

  return self;
}

MusterEvent *
muster_event_copy (const MusterEvent *self)
{
  MusterEvent *copy = g_atomic_rc_box_dup (sizeof *self, (MusterEvent *) self);

  make_arrays (copy);
  copy->id = g_strdup (self->id);
  copy->name = g_strdup (self->name);
  copy->date = g_strdup (self->date);
  copy_texts (copy->periods, self->periods);
  copy_texts (copy->allowed, self->allowed);
  copy_texts (copy->barred, self->barred);
  for (guint i = 0; i < self->lists->len; i++)
    g_ptr_array_add (copy->lists, muster_list_ref (self->lists->pdata[i]));
  g_hash_table_foreach (self->list_hashes, copy_hash, copy->list_hashes);
  g_array_append_vals (copy->free_terrain, self->free_terrain->data, self->free_terrain->len);
  copy->rules = muster_rule_values_copy (self->rules);

  return copy;
}

MusterEvent *
muster_event_dup_terms (MusterEvent *self)
{
  MusterEvent *terms;

  if (self->lists->len == 0)
    return muster_event_ref (self);

  terms = muster_event_copy (self);
  g_ptr_array_set_size (terms->lists, 0);

  return terms;
}

MusterEvent *
muster_event_ref (MusterEvent *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_event_unref (MusterEvent *self)
{
  g_atomic_rc_box_release_full (self, clear_event);
}

void
muster_event_put_list (MusterEvent *self, MusterList *list)
{
  MusterList *kept = muster_list_ref (list);

  muster_event_remove_list (self, list->id);
  remove_text (self->barred, list->id);
  g_ptr_array_add (self->lists, kept);
  g_hash_table_insert (self->list_hashes, g_strdup (list->id), g_strdup (list->hash));
}

void
muster_event_remove_list (MusterEvent *self, const char *id)
{
  MusterList *list = muster_event_lookup_list (self, id);

  g_hash_table_remove (self->list_hashes, id);
  g_ptr_array_remove (self->lists, list);
}

void
muster_event_set_free_terrain (MusterEvent *self, const MusterType *type, int count)
{
  MusterFreeTerrain piece = { type, count };

  for (guint i = self->free_terrain->len; i > 0; i--)
    if (g_array_index (self->free_terrain, MusterFreeTerrain, i - 1).type == type)
      g_array_remove_index (self->free_terrain, i - 1);
  if (count > 0)
    g_array_append_val (self->free_terrain, piece);
}

void
muster_event_set_optional_rules (MusterEvent *self, guint set)
{
  for (guint i = 0; i < muster_optional_rules_count (self->game); i++)
    muster_rule_values_set (self->rules, muster_optional_rules_get (self->game, self->rules, i),
                            (set & 1U << i) != 0, MUSTER_RULE_CONFIRMED);
}

void
muster_event_admit (MusterEvent *self, const MusterList *list, gboolean is_in)
{
  MusterEligibility usual;

  remove_text (self->allowed, list->id);
  remove_text (self->barred, list->id);
  usual = muster_event_judge_list (self, list);
  if (is_in && usual != MUSTER_ELIGIBLE)
    g_ptr_array_add (self->allowed, g_strdup (list->id));
  else if (!is_in && !muster_eligibility_rules_out (usual))
    g_ptr_array_add (self->barred, g_strdup (list->id));
}

MusterList *
muster_event_lookup_list (const MusterEvent *self, const char *id)
{
  for (guint i = 0; i < self->lists->len; i++)
    if (g_str_equal (((const MusterList *) self->lists->pdata[i])->id, id))
      return self->lists->pdata[i];

  return NULL;
}

gboolean
muster_event_owns_list (const MusterEvent *self, const MusterList *list)
{
  return g_strcmp0 (g_hash_table_lookup (self->list_hashes, list->id), list->hash) == 0;
}

gboolean
muster_event_may_give_terrain (const MusterEvent *self)
{
  return self->game->terrain_types[0].id != NULL && !self->game->has_scenarios;
}

int
muster_event_get_free_terrain (const MusterEvent *self, const MusterType *type)
{
  for (guint i = 0; i < self->free_terrain->len; i++)
    if (g_array_index (self->free_terrain, MusterFreeTerrain, i).type == type)
      return g_array_index (self->free_terrain, MusterFreeTerrain, i).count;

  return 0;
}

int
muster_event_get_budget (const MusterEvent *self, const MusterList *list)
{
  if (list->game != self->game || !muster_game_has_points (self->game))
    return 0;

  return self->budget != MUSTER_UNKNOWN ? self->budget : muster_list_get_budget (list, self->rules);
}

int
muster_event_get_points (const MusterEvent *self)
{
  MusterList any = { .game = self->game, .edition = self->edition };

  if (self->edition == NULL && self->budget == MUSTER_UNKNOWN)
    return 0;

  return muster_event_get_budget (self, &any);
}

gboolean
muster_event_is_budget_rule (const MusterEvent *self, const MusterRule *rule)
{
  MusterList any = { .game = self->game, .edition = self->game->editions };

  for (; muster_game_has_points (self->game) && any.edition->id != NULL; any.edition++)
    if (g_str_equal (rule->id, self->game->get_budget_rule (&any)))
      return TRUE;

  return FALSE;
}

GPtrArray *
muster_event_collect_periods (const MusterEvent *self)
{
  GPtrArray *names = g_ptr_array_new ();

  for (const MusterTerm *period = self->game->periods; period != NULL && period->id != NULL;
       period++)
    g_ptr_array_add (names, (gpointer) period->name);
  for (guint i = 0; i < self->periods->len; i++)
    if (!g_ptr_array_find_with_equal_func (names, self->periods->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (names, self->periods->pdata[i]);

  return names;
}

gboolean
muster_event_sets_rule (const MusterEvent *self, const MusterRule *rule)
{
  return self != NULL &&
         muster_rule_book_lookup (muster_rule_values_get_book (self->rules), rule->id) == rule &&
         muster_rule_values_get_state (self->rules, rule) != MUSTER_RULE_UNSET;
}

gboolean
muster_event_names_same_lists (const MusterEvent *a, const MusterEvent *b)
{
  return texts_equal (a->allowed, b->allowed) && texts_equal (a->barred, b->barred) &&
         lists_equal (a, b);
}

gboolean
muster_event_equal (const MusterEvent *a, const MusterEvent *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;

  return g_str_equal (a->id, b->id) && g_str_equal (a->name, b->name) &&
         g_str_equal (a->date, b->date) && a->game == b->game && a->edition == b->edition &&
         a->budget == b->budget && texts_equal (a->periods, b->periods) &&
         years_equal (&a->years, &b->years) && a->statuses == b->statuses &&
         muster_event_names_same_lists (a, b) && terrain_equal (a, b) &&
         muster_rule_values_equal (a->rules, b->rules);
}
