#include "storage/proviso/muster-proviso-gaps.h"

#include <glib/gi18n.h>

static gboolean
may_lack_first_troops (const MusterProviso *self)
{
  return self->kind == MUSTER_PROVISO_NEEDS || self->kind == MUSTER_PROVISO_BY_HAND ||
         (self->kind == MUSTER_PROVISO_EFFECT && self->parts == 0);
}

static const char *
check_troops (const MusterProviso *self)
{
  for (guint i = may_lack_first_troops (self) ? 1 : 0; i < self->troops->len; i++)
    if (muster_troops_count (muster_proviso_get_troops (self, i)) == 0)
      return i == 0 ? _ ("Tick the rows that it is about.") : _ ("Tick the other rows too.");

  for (guint i = 0; muster_proviso_has_alternatives (self) && i < self->troops->len; i++)
    for (guint j = 0; j < i; j++)
      if (muster_troops_overlap (self->troops->pdata[i], self->troops->pdata[j]))
        return _ ("A row is ticked in two of the alternatives.");

  return NULL;
}

static const char *
check_changes (const MusterProviso *self)
{
  gboolean changes = self->parts != 0 || self->core_terrain != NULL;

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    changes = changes || self->ratings[i] != MUSTER_UNKNOWN || self->raise[i] > 0;

  return changes ? NULL : _ ("Add what changes.");
}

static const char *
check_clause (const MusterProvisoClause *clause)
{
  if (clause->option != NULL)
    return NULL;
  if (muster_troops_count (clause->troops) == 0)
    return _ ("Tick the rows that the condition counts.");
  if (clause->at_least == MUSTER_UNKNOWN && clause->at_most == MUSTER_UNKNOWN)
    return _ ("Give the condition a least or a greatest number.");
  if (clause->at_most != MUSTER_UNKNOWN && clause->at_least > clause->at_most)
    return _ ("The condition’s least number is above its greatest.");
  return NULL;
}

static const char *
check_choice (const MusterProvisoChoice *choice)
{
  if ((choice->first_year == MUSTER_UNKNOWN) != (choice->last_year == MUSTER_UNKNOWN))
    return _ ("Give a choice both its years, or neither.");
  if (choice->first_year > choice->last_year)
    return _ ("A choice’s first year is after its last. Years BC are negative.");
  if (*choice->name == '\0' && choice->first_year == MUSTER_UNKNOWN &&
      muster_exchange_is_empty (choice->exchange))
    return muster_game_has_points (choice->exchange->list->game)
               ? _ ("Give each choice a name, or its years.")
               : _ ("Give each choice its swap, or a name.");
  return NULL;
}

static const char *
check_swaps (const MusterProviso *self)
{
  const char *gap = NULL;

  if (self->needs_swap && !muster_proviso_has_swap (self))
    return _ ("Say which units go out, and which come in.");
  for (guint i = 0; gap == NULL && i < muster_proviso_count_exchanges (self); i++)
    gap = muster_exchange_find_gap (muster_proviso_get_exchange (self, i));

  return gap;
}

const char *
muster_proviso_find_gap (const MusterProviso *self)
{
  const char *gap = check_troops (self);

  if (check_swaps (self) != NULL)
    return check_swaps (self);
  if (*self->text == '\0' && muster_proviso_is_option (self) && !muster_proviso_has_swap (self))
    return _ ("Give the option a name.");
  if (*self->text == '\0' && self->kind == MUSTER_PROVISO_BY_HAND)
    return _ ("Write what is to be checked.");

  if (muster_proviso_lacks_figure (self))
    return self->kind == MUSTER_PROVISO_RATIO
               ? _ ("Give both figures as whole numbers above 0. For 1.5 to 1, give 3 for every 2.")
               : _ ("Give the figure as a whole number.");

  if (gap == NULL && self->kind == MUSTER_PROVISO_EFFECT)
    gap = check_changes (self);
  for (guint i = 0; gap == NULL && i < self->when->len; i++)
    gap = check_clause (self->when->pdata[i]);
  for (guint i = 0; gap == NULL && i < self->choices->len; i++)
    gap = check_choice (self->choices->pdata[i]);

  return gap;
}
