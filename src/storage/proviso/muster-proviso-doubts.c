#include "storage/proviso/muster-proviso-doubts.h"

#include "core/muster-text.h"
#include "storage/proviso/muster-prose.h"

#include <glib/gi18n.h>

static char *
doubt_figures (const MusterProviso *self)
{
  g_autoptr (MusterProse) prose = NULL;
  g_autofree char *figures = NULL;

  if (*self->text == '\0' || !muster_proviso_is_restriction (self))
    return NULL;

  prose = muster_prose_new (self->list->game, self->text);
  if (!muster_prose_disagrees (prose, self))
    return NULL;

  figures = muster_prose_list_unused (prose);
  if (self->kind == MUSTER_PROVISO_RATIO)
    return g_strdup_printf (_ ("The words say %s, but Muster checks %d for every %d."), figures,
                            self->amount, self->per);
  return g_strdup_printf (_ ("The words say %s, but Muster checks %d."), figures, self->amount);
}

/* Returns MUSTER_UNKNOWN unless they are all whole rows with a count that nothing changes. */
static int
count_units (const MusterTroops *troops)
{
  const MusterList *list = troops->list;
  int count = 0;

  if (list->swaps->len > 0)
    return MUSTER_UNKNOWN;

  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterPatch *patch = &((const MusterEffect *) list->effects->pdata[i])->patch;

      if ((patch->parts & MUSTER_PATCH_COUNT) && patch->values.count > 0)
        return MUSTER_UNKNOWN;
    }

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (!troops->ticked[i] || (muster_slot_is_variant (slot) && troops->ticked[slot->row]))
        continue;
      if (!muster_slot_is_unit (slot) || muster_slot_is_variant (slot) ||
          slot->profile.count == MUSTER_UNKNOWN)
        return MUSTER_UNKNOWN;
      count += slot->profile.count;
    }

  return count;
}

/* A footnote's mark is often on only one of the rows that share its limit. */
static char *
doubt_reach (const MusterProviso *self)
{
  int count = self->kind == MUSTER_PROVISO_CAP ? count_units (self->troops->pdata[0]) : 0;

  if (count <= 0 || count > self->amount)
    return NULL;

  return g_strdup_printf (
      ngettext ("Its rows have only %d unit, so it limits nothing. Is a row missing?",
                "Its rows have only %d units, so it limits nothing. Is a row missing?", count),
      count);
}

/* Typing a name ticks the core's row along with its bonus namesake. */
static char *
doubt_need (const MusterProviso *self)
{
  const MusterTroops *needed;
  int count = 0;

  if ((self->kind != MUSTER_PROVISO_NEEDS && self->kind != MUSTER_PROVISO_PACKAGE) || self->all ||
      self->list->swaps->len > 0)
    return NULL;

  needed = muster_proviso_get_troops (self, self->troops->len - 1);
  for (guint i = 0; i < self->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->list, i);

      if (needed->ticked[i] && slot->kind == MUSTER_SLOT_CORE && !muster_slot_is_variant (slot) &&
          slot->n_variants == 0)
        count += slot->profile.count;
    }

  if (count < self->amount)
    return NULL;
  return g_strdup (muster_game_has_points (self->list->game)
                       ? _ ("The core as listed meets this need by itself.")
                       : _ ("The army as listed meets this need by itself."));
}

static char *
doubt_sides (const MusterProviso *self)
{
  return self->kind == MUSTER_PROVISO_RATIO &&
                 muster_troops_overlap (self->troops->pdata[0], self->troops->pdata[1])
             ? g_strdup (_ ("A row counts on both sides of the ratio."))
             : NULL;
}

/* Troops keep the name of their sub-heading when a row is added under it. */
static char *
doubt_heading (const MusterProviso *self)
{
  for (guint i = 0; i < self->troops->len; i++)
    for (guint j = 0; j < self->list->slots->len; j++)
      {
        const MusterTroops *troops = muster_proviso_get_troops (self, i);
        const MusterSlot *slot = muster_list_get_slot (self->list, j);
        g_autofree char *label = NULL;

        if (troops->ticked[j] || muster_slot_is_variant (slot) ||
            g_strcmp0 (slot->under, troops->name) != 0)
          continue;

        label = muster_slot_dup_label (slot);
        return g_strdup_printf (_ ("It leaves out %s, under “%s”."), label, slot->under);
      }

  return NULL;
}

/* The rows that a choice lacks are taken away by a change, and a late one has none. */
static char *
doubt_late_choice (const MusterProviso *self)
{
  if (self->is_new || self->list->effects->len == 0 || !muster_game_has_points (self->list->game))
    return NULL;

  for (guint i = 0; i < self->choices->len; i++)
    {
      const MusterProvisoChoice *choice = self->choices->pdata[i];
      int value;

      if (muster_list_find_option (self->list, choice->id, &value) == NULL)
        return g_strdup (_ ("A choice added now has the rows of all the others. Take away those "
                            "that it lacks with “Rows That Come and Go”."));
    }

  return NULL;
}

static char *
doubt_swaps (const MusterProviso *self)
{
  char *doubt = NULL;

  for (guint i = 0; doubt == NULL && i < muster_proviso_count_exchanges (self); i++)
    doubt = muster_exchange_find_doubt (muster_proviso_get_exchange (self, i));

  return doubt;
}

char *
muster_proviso_find_doubts (const MusterProviso *self)
{
  static char *(*const checks[]) (const MusterProviso *) = {
    doubt_figures, doubt_reach,       doubt_need,  doubt_sides,
    doubt_heading, doubt_late_choice, doubt_swaps,
  };
  GString *doubts = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      g_autofree char *doubt = checks[i](self);

      muster_text_join (doubts, " ", doubt);
    }

  return g_string_free (doubts, doubts->len == 0);
}
