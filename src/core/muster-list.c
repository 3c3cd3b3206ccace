#include "core/muster-list.h"

#include "core/muster-rules.h"

#include <glib/gi18n.h>

const MusterTerm muster_list_statuses[] = {
  [MUSTER_STATUS_TOURNAMENT] = { "tournament", N_ ("Tournament list") },
  [MUSTER_STATUS_RULEBOOK] = { "rulebook", N_ ("Rulebook list") },
  [MUSTER_STATUS_DRAFT] = { "draft", N_ ("Draft list") },
  [MUSTER_STATUS_HISTORICAL] = { "historical", N_ ("Historical list") },
  [MUSTER_STATUS_EXPERIMENTAL] = { "experimental", N_ ("Experimental list") },
  [MUSTER_STATUS_FAN] = { "fan", N_ ("Fan list") },
  [MUSTER_STATUS_UNSTATED] = { "unstated", N_ ("List of unknown status") },
  { NULL, NULL },
};

static void
free_slot (gpointer data)
{
  MusterSlot *slot = data;

  g_free (slot->choices);
  g_free (slot->choice_years);
  g_free (slot);
}

static void
clear_list (gpointer data)
{
  MusterList *self = data;

  g_ptr_array_unref (self->slots);
  g_array_unref (self->swaps);
  g_ptr_array_unref (self->types);
  g_ptr_array_unref (self->groups);
  g_ptr_array_unref (self->restrictions);
  g_ptr_array_unref (self->effects);
  g_ptr_array_unref (self->mixing_rules);
  g_ptr_array_unref (self->periods);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->gaps);
  g_clear_pointer (&self->due_changes, g_array_unref);
  g_hash_table_unref (self->slots_by_id);
  g_string_chunk_free (self->strings);
  g_free (self->json);
}

/* Kept strings are unique, so equal sentences are the same pointer. */
static void
add_once (GPtrArray *notes, const char *text)
{
  if (!g_ptr_array_find (notes, text, NULL))
    g_ptr_array_add (notes, (gpointer) text);
}

MusterList *
muster_list_new (const MusterGame *game)
{
  MusterList *self = g_atomic_rc_box_new0 (MusterList);

  self->game = game;
  self->slots = g_ptr_array_new_with_free_func (free_slot);
  self->swaps = g_array_new (FALSE, FALSE, sizeof (MusterSwap));
  self->types = g_ptr_array_new_with_free_func (g_free);
  self->groups = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_group_free);
  self->restrictions = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_restriction_free);
  self->effects = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_effect_free);
  self->mixing_rules = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_mixing_rule_free);
  self->periods = g_ptr_array_new ();
  self->notes = g_ptr_array_new ();
  self->gaps = g_ptr_array_new ();
  self->slots_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->strings = g_string_chunk_new (1024);

  return self;
}

MusterList *
muster_list_ref (MusterList *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_list_unref (MusterList *self)
{
  g_atomic_rc_box_release_full (self, clear_list);
}

const char *
muster_list_keep_string (MusterList *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (self->strings, text) : NULL;
}

MusterSlot *
muster_list_add_slot (MusterList *self, MusterSlotKind kind, const char *id)
{
  MusterSlot *slot;

  if (g_hash_table_contains (self->slots_by_id, id))
    return NULL;

  slot = g_new0 (MusterSlot, 1);
  slot->id = muster_list_keep_string (self, id);
  slot->kind = kind;
  slot->index = slot->row = self->slots->len;
  slot->profile = (MusterProfile){ .name = "", .weapon = "", .count = 1 };
  g_ptr_array_add (self->slots, slot);
  g_hash_table_insert (self->slots_by_id, (gpointer) slot->id, slot);

  return slot;
}

const MusterSlot *
muster_list_find_slot (const MusterList *self, const char *id)
{
  return g_hash_table_lookup (self->slots_by_id, id);
}

const MusterSlot *
muster_list_find_row (const MusterList *self, MusterSlotKind kind, guint number)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self, i);

      if (slot->kind == kind && slot->number == number)
        return slot;
    }

  return NULL;
}

const MusterSlot *
muster_list_find_option (const MusterList *self, const char *id, int *value)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self, i);
      int found = slot->kind == MUSTER_SLOT_CHOICE ? muster_terms_find (slot->choices, id) : -1;

      if (slot->kind == MUSTER_SLOT_SWITCH && g_str_equal (slot->id, id))
        found = 1;
      if (found >= 0)
        {
          *value = found;
          return slot;
        }
    }

  return NULL;
}

int
muster_list_get_budget (const MusterList *self, const MusterRuleValues *rules)
{
  return muster_game_has_points (self->game)
             ? MAX (muster_rule_values_lookup (rules, self->game->get_budget_rule (self)), 0)
             : 0;
}

char *
muster_years_format (const MusterYears *years)
{
  int first = years->first;
  int last = years->last;

  if (!years->known)
    return g_strdup ("");
  if (first == last)
    return first < 0 ? g_strdup_printf (_ ("%d BC"), -first) : g_strdup_printf (_ ("%d AD"), first);
  if (last < 0)
    return g_strdup_printf (_ ("%d–%d BC"), -first, -last);
  if (first < 0)
    return g_strdup_printf (_ ("%d BC–%d AD"), -first, last);
  return g_strdup_printf (_ ("%d–%d AD"), first, last);
}

char *
muster_list_format_years (const MusterList *self)
{
  return muster_years_format (&self->years);
}

char *
muster_list_format_source (const MusterList *self)
{
  if (self->source_page == NULL)
    return g_strdup (self->source_name);
  if (self->source_name == NULL)
    return g_strdup_printf (_ ("page %s"), self->source_page);
  return g_strdup_printf (_ ("%s, page %s"), self->source_name, self->source_page);
}

GPtrArray *
muster_list_collect_notes (const MusterList *self)
{
  GPtrArray *notes = g_ptr_array_new ();

  for (guint i = 0; i < self->restrictions->len; i++)
    {
      const MusterRestriction *restriction = self->restrictions->pdata[i];

      if (!restriction->unsure)
        add_once (notes, restriction->text);
    }
  for (guint i = 0; i < self->effects->len; i++)
    {
      const MusterEffect *effect = self->effects->pdata[i];

      if (effect->core_terrain == NULL)
        add_once (notes, effect->text);
    }
  for (guint i = 0; i < self->mixing_rules->len; i++)
    add_once (notes, ((const MusterMixingRule *) self->mixing_rules->pdata[i])->text);
  for (guint i = 0; i < self->notes->len; i++)
    add_once (notes, self->notes->pdata[i]);

  return notes;
}

gboolean
muster_list_is_for_tournaments (const MusterList *self)
{
  return self->status == MUSTER_STATUS_TOURNAMENT || self->status == MUSTER_STATUS_RULEBOOK;
}
