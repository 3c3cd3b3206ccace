#include "storage/upgrade/muster-list-diff.h"

#include "core/muster-text.h"
#include "storage/proviso/muster-exchange.h"
#include "storage/upgrade/muster-diff-private.h"
#include "storage/upgrade/muster-facts.h"

#include <glib/gi18n.h>

const char *const muster_weight_titles[] = {
  [MUSTER_WEIGHT_THIS_ARMY] = N_ ("Changes That Touch This Army"),
  [MUSTER_WEIGHT_OTHER_ARMIES] = N_ ("Other Changes"),
  [MUSTER_WEIGHT_PROSE] = N_ ("Wording"),
};

static void
free_difference (gpointer data)
{
  MusterDifference *self = data;

  g_free (self->subject);
  g_free (self->change);
  g_clear_pointer (&self->slots, g_array_unref);
  g_free (self);
}

void
muster_diff_begin (Diff *self, char *subject, gboolean concerns_all)
{
  g_free (self->subject);
  self->subject = subject;
  g_clear_pointer (&self->slots, g_array_unref);
  self->slots = concerns_all ? NULL : g_array_new (FALSE, FALSE, sizeof (guint));
}

void
muster_diff_add (Diff *self, char *change, gboolean is_prose)
{
  MusterDifference *difference = g_new0 (MusterDifference, 1);

  difference->subject = g_strdup (self->subject);
  difference->change = change;
  difference->is_prose = is_prose;
  difference->slots = self->slots != NULL ? g_array_ref (self->slots) : NULL;
  g_ptr_array_add (self->differences, difference);
}

void
muster_diff_compare (Diff *self, GArray *before, GArray *after)
{
  for (guint i = 0; i < before->len; i++)
    {
      const MusterListFact *old = &g_array_index (before, MusterListFact, i);
      const MusterListFact *new = &g_array_index (after, MusterListFact, i);

      if (!g_str_equal (old->value, new->value))
        muster_diff_add (self,
                         /* Translators: as in “Cost: 9 → 10”. */
                         g_strdup_printf (_ ("%s: %s → %s"), new->name,
                                          *old->value != '\0' ? old->value : C_ ("value", "none"),
                                          *new->value != '\0' ? new->value : C_ ("value", "none")),
                         new->is_prose);
    }

  g_array_unref (before);
  g_array_unref (after);
}

gboolean *
muster_diff_find_moved (const int *places, guint length)
{
  g_autofree guint *runs = g_new0 (guint, length + 1);
  gboolean *moved = g_new0 (gboolean, length + 1);
  guint wanted = 0;
  int limit = G_MAXINT;

  for (guint i = 0; i < length; i++)
    {
      runs[i] = places[i] >= 0;
      for (guint j = 0; j < i; j++)
        if (places[j] >= 0 && places[j] < places[i])
          runs[i] = MAX (runs[i], runs[j] + 1);
      wanted = MAX (wanted, runs[i]);
    }

  for (guint i = length; i-- > 0;)
    if (places[i] >= 0 && runs[i] == wanted && places[i] < limit)
      {
        limit = places[i];
        wanted--;
      }
    else
      moved[i] = places[i] >= 0;

  return moved;
}

static char *
describe_slot (const MusterFactSource *source, const MusterSlot *slot, gboolean is_added)
{
  g_autofree char *figures = muster_slot_is_unit (slot) || source->list->swaps->len == 0
                                 ? muster_slot_dup_figures (source->list->game, slot)
                                 : muster_facts_describe_swaps (source, slot);
  int count = slot->profile.count;
  g_autofree char *units = g_strdup_printf (
      muster_slot_is_fixed (slot) ? ngettext ("%d unit", "%d units", count)
                                  : ngettext ("up to %d unit", "up to %d units", count),
      count);
  g_autoptr (GString) text = g_string_new (figures);

  if (count == 0 && muster_exchange_find_arrival (source->list, slot) != NULL)
    muster_text_join (text, ", ", _ ("only with an option"));
  else if (muster_slot_is_row (slot) && count != MUSTER_UNKNOWN)
    muster_text_join (text, ", ", units);
  if (text->len == 0)
    return g_strdup (is_added ? _ ("Added") : C_ ("from a list", "Removed"));
  return g_strdup_printf (is_added ? _ ("Added: %s") : _ ("Removed: %s"), text->str);
}

static void
compare_swaps (Diff *self, const MusterSlot *option, const MusterSlot *target)
{
  const MusterFactSource before = { self->match, self->match->before };
  const MusterFactSource after = { self->match, self->match->after };

  if (option->kind == MUSTER_SLOT_SWITCH)
    muster_diff_compare (self, muster_facts_of_swap (&before, option, TRUE),
                         muster_facts_of_swap (&after, target, TRUE));

  for (int i = 0; option->choices != NULL && option->choices[i].id != NULL; i++)
    {
      int choice = muster_match_find_choice (self->match, option, i, target);

      if (choice < 0)
        continue;

      muster_diff_begin (
          self,
          g_strdup_printf (C_ ("option", "%s: %s"), option->profile.name, option->choices[i].name),
          TRUE);
      muster_diff_compare (self, muster_facts_of_swap (&before, option, i),
                           muster_facts_of_swap (&after, target, choice));
    }
}

static void
compare_slots (Diff *self)
{
  const MusterMatch *match = self->match;
  const MusterFactSource before = { match, match->before };
  const MusterFactSource after = { match, match->after };
  guint n_slots = match->before->slots->len;
  g_autofree int *places = g_new (int, n_slots);
  g_autofree gboolean *moved = NULL;

  for (guint i = 0; i < n_slots; i++)
    places[i] = match->targets[i] != NULL && muster_slot_is_row (match->targets[i])
                    ? (int) match->targets[i]->index
                    : -1;
  moved = muster_diff_find_moved (places, n_slots);

  for (guint i = 0; i < n_slots; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (match->before, i);
      const MusterSlot *target = match->targets[i];

      muster_diff_begin (self, muster_slot_dup_title (match->before, slot),
                         slot->kind == MUSTER_SLOT_CHOICE);
      if (self->slots != NULL)
        for (guint j = i; j <= i + slot->n_variants; j++)
          g_array_append_val (self->slots, j);

      if (target == NULL)
        muster_diff_add (self, describe_slot (&before, slot, FALSE), FALSE);
      else
        muster_diff_compare (self, muster_facts_of_slot (match->before, slot),
                             muster_facts_of_slot (match->after, target));
      if (target != NULL && moved[i])
        muster_diff_add (
            self, g_strdup_printf (_ ("Moved: row %u → %u"), slot->number, target->number), FALSE);
      if (target != NULL)
        compare_swaps (self, slot, target);
    }

  for (guint i = 0; i < match->after->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (match->after, i);

      if (muster_match_find_source (match, slot) != NULL)
        continue;

      muster_diff_begin (self, muster_slot_dup_title (match->after, slot),
                         (muster_slot_is_fixed (slot) && slot->profile.count > 0) ||
                             slot->kind == MUSTER_SLOT_CHOICE);
      muster_diff_add (self, describe_slot (&after, slot, TRUE), FALSE);
    }
}

static void
compare_ratings (Diff *self)
{
  const MusterList *before = self->match->before;
  const MusterList *after = self->match->after;

  muster_diff_begin (self, g_strdup (_ ("Ratings")), TRUE);
  muster_diff_compare (self, muster_facts_of_ratings (before->game, before->ratings),
                       muster_facts_of_ratings (after->game, after->ratings));

  for (guint i = 0; after->side_slot != NULL && i < MUSTER_N_SIDES; i++)
    {
      muster_diff_begin (self, g_strdup (after->side_slot->choices[i].name), TRUE);
      muster_diff_compare (self, muster_facts_of_ratings (before->game, before->side_ratings[i]),
                           muster_facts_of_ratings (after->game, after->side_ratings[i]));
    }
}

static const MusterType *
find_type (const MusterList *list, const char *id)
{
  for (guint i = 0; i < list->types->len; i++)
    if (g_str_equal (((const MusterType *) list->types->pdata[i])->id, id))
      return list->types->pdata[i];

  return NULL;
}

/* Goes through the types of @list, which is either of the two. */
static void
compare_types (Diff *self, const MusterList *list, const MusterList *other)
{
  gboolean is_before = list == self->match->before;

  for (guint i = 0; i < list->types->len; i++)
    {
      const MusterType *type = list->types->pdata[i];
      const MusterType *twin = find_type (other, type->id);

      muster_diff_begin (self, g_strdup_printf (_ ("Troop type %s"), type->id), FALSE);
      for (guint j = 0; is_before && j < list->slots->len; j++)
        if (muster_list_get_slot (list, j)->profile.type == type)
          g_array_append_val (self->slots, j);

      if (twin == NULL)
        muster_diff_add (self, g_strdup (is_before ? C_ ("from a list", "Removed") : _ ("Added")),
                         FALSE);
      else if (is_before)
        muster_diff_compare (self, muster_facts_of_type (list, type),
                             muster_facts_of_type (other, twin));
    }
}

static void
compare_lines (Diff *self, const char *subject, GPtrArray *before, GPtrArray *after)
{
  muster_diff_begin (self, g_strdup (subject), FALSE);
  for (guint i = 0; i < before->len; i++)
    if (!g_ptr_array_find_with_equal_func (after, before->pdata[i], g_str_equal, NULL))
      muster_diff_add (self, g_strdup_printf (_ ("Removed: %s"), (const char *) before->pdata[i]),
                       TRUE);
  for (guint i = 0; i < after->len; i++)
    if (!g_ptr_array_find_with_equal_func (before, after->pdata[i], g_str_equal, NULL))
      muster_diff_add (self, g_strdup_printf (_ ("Added: %s"), (const char *) after->pdata[i]),
                       TRUE);
}

/* Ids, unused groups and the names of groups are in the hashes, but are no facts. */
static void
account_for_hashes (Diff *self)
{
  const MusterList *before = self->match->before;
  const MusterList *after = self->match->after;
  gboolean is_told = g_str_equal (before->hash, after->hash);

  for (guint i = 0; i < self->differences->len; i++)
    is_told = is_told || !((const MusterDifference *) self->differences->pdata[i])->is_prose;

  muster_diff_begin (self, g_strdup (_ ("The list’s file")), FALSE);
  if (!is_told)
    muster_diff_add (
        self,
        g_strdup_printf (_ ("Version %s → %s: its ids or its layout differ, but no row or rule"),
                         before->version, after->version),
        FALSE);
  else if (self->differences->len == 0 && !g_str_equal (before->whole_hash, after->whole_hash))
    muster_diff_add (self, g_strdup (_ ("The name of a group, or the order of the notes, differs")),
                     TRUE);
}

GPtrArray *
muster_list_diff (const MusterMatch *match)
{
  const MusterList *before = match->before;
  const MusterList *after = match->after;
  Diff self = { match, g_ptr_array_new_with_free_func (free_difference) };

  muster_diff_begin (
      &self, g_strdup (after->game->has_scenarios ? _ ("The scenario") : _ ("The list")), TRUE);
  muster_diff_compare (&self, muster_facts_of_heading (before), muster_facts_of_heading (after));
  compare_ratings (&self);
  compare_types (&self, before, after);
  compare_types (&self, after, before);
  compare_slots (&self);
  muster_diff_begin (&self, g_strdup (_ ("Terrain")), TRUE);
  muster_diff_compare (&self, muster_facts_of_terrain (before), muster_facts_of_terrain (after));
  muster_diff_rules (&self);
  compare_lines (&self, _ ("Notes"), before->notes, after->notes);
  compare_lines (&self, _ ("Gaps in the copy"), before->gaps, after->gaps);
  account_for_hashes (&self);
  muster_diff_begin (&self, NULL, TRUE);

  return self.differences;
}

GPtrArray *
muster_list_diff_copies (MusterList *before, MusterList *after)
{
  g_autoptr (MusterMatch) match = muster_match_new (before, after, MUSTER_MATCH_BY_ID);

  return muster_list_diff (match);
}

MusterWeight
muster_difference_weigh (const MusterDifference *self, const MusterRoster *roster)
{
  if (self->is_prose)
    return MUSTER_WEIGHT_PROSE;

  for (guint i = 0; self->slots != NULL && i < self->slots->len; i++)
    if (roster->lines[g_array_index (self->slots, guint, i)].count > 0)
      return MUSTER_WEIGHT_THIS_ARMY;

  return self->slots == NULL ? MUSTER_WEIGHT_THIS_ARMY : MUSTER_WEIGHT_OTHER_ARMIES;
}

char *
muster_difference_dup_line (const MusterDifference *self)
{
  /* Translators: a part of a list, and how it has changed. */
  return g_strdup_printf (_ ("%s — %s"), self->subject, self->change);
}

char *
muster_differences_dup_lines (const GPtrArray *differences)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < differences->len; i++)
    {
      g_autofree char *line = muster_difference_dup_line (differences->pdata[i]);

      muster_text_join (text, "\n", line);
    }

  return g_string_free (text, FALSE);
}
