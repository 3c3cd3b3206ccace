#include "storage/upgrade/muster-list-diff.h"

#include "core/muster-text.h"
#include "storage/proviso/muster-exchange.h"
#include "storage/upgrade/muster-facts.h"

#include <glib/gi18n.h>

/* The differences so far, and what the next ones are about. */
typedef struct
{
  const MusterMatch *match;
  GPtrArray *differences;
  char *subject;
  GArray *slots;
} Diff;

/* Restrictions, effects and mixing rules all begin so. */
typedef struct
{
  const char *id;
  const char *text;
} Rule;

typedef struct
{
  const char *subject; /* untranslated */
  GArray *(*list_facts) (const MusterFactSource *source, gconstpointer rule);
  const MusterGroup *(*get_scope) (gconstpointer rule); /* NULL for all armies */
} RuleKind;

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

/* Takes @subject. What follows concerns every army, or else the slots that are then added. */
static void
begin (Diff *self, char *subject, gboolean concerns_all)
{
  g_free (self->subject);
  self->subject = subject;
  g_clear_pointer (&self->slots, g_array_unref);
  self->slots = concerns_all ? NULL : g_array_new (FALSE, FALSE, sizeof (guint));
}

/* Takes @change. */
static void
add (Diff *self, char *change, gboolean is_prose)
{
  MusterDifference *difference = g_new0 (MusterDifference, 1);

  difference->subject = g_strdup (self->subject);
  difference->change = change;
  difference->is_prose = is_prose;
  difference->slots = self->slots != NULL ? g_array_ref (self->slots) : NULL;
  g_ptr_array_add (self->differences, difference);
}

/* Takes both arrays. */
static void
compare (Diff *self, GArray *before, GArray *after)
{
  for (guint i = 0; i < before->len; i++)
    {
      const MusterFact *old = &g_array_index (before, MusterFact, i);
      const MusterFact *new = &g_array_index (after, MusterFact, i);

      if (!g_str_equal (old->value, new->value))
        add (self,
             /* Translators: as in “Cost: 9 → 10”. */
             g_strdup_printf (_ ("%s: %s → %s"), new->name,
                              *old->value != '\0' ? old->value : C_ ("value", "none"),
                              *new->value != '\0' ? new->value : C_ ("value", "none")),
             new->is_prose);
    }

  g_array_unref (before);
  g_array_unref (after);
}

/* Returns, new, whether each of @places is out of the longest run that has kept its order. Those
 * below 0 have none. */
static gboolean *
find_moved (const int *places, guint length)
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
  else if (muster_slot_is_row (slot))
    muster_text_join (text, ", ", units);
  if (text->len == 0)
    return g_strdup (is_added ? _ ("Added") : _ ("Removed"));
  return g_strdup_printf (is_added ? _ ("Added: %s") : _ ("Removed: %s"), text->str);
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
  moved = find_moved (places, n_slots);

  for (guint i = 0; i < n_slots; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (match->before, i);
      const MusterSlot *target = match->targets[i];

      begin (self, muster_slot_dup_title (match->before, slot), slot->kind == MUSTER_SLOT_CHOICE);
      if (self->slots != NULL)
        for (guint j = i; j <= i + slot->n_variants; j++)
          g_array_append_val (self->slots, j);

      if (target == NULL)
        add (self, describe_slot (&before, slot, FALSE), FALSE);
      else
        compare (self, muster_facts_of_slot (&before, slot), muster_facts_of_slot (&after, target));
      if (target != NULL && moved[i])
        add (self, g_strdup_printf (_ ("Moved: row %u → %u"), slot->number, target->number), FALSE);
    }

  for (guint i = 0; i < match->after->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (match->after, i);

      if (muster_match_find_source (match, slot) != NULL)
        continue;

      begin (self, muster_slot_dup_title (match->after, slot),
             (muster_slot_is_fixed (slot) && slot->profile.count > 0) ||
                 slot->kind == MUSTER_SLOT_CHOICE);
      add (self, describe_slot (&after, slot, TRUE), FALSE);
    }
}

static void
compare_ratings (Diff *self)
{
  const MusterList *before = self->match->before;
  const MusterList *after = self->match->after;

  begin (self, g_strdup (_ ("Ratings")), TRUE);
  compare (self, muster_facts_of_ratings (before->game, before->ratings),
           muster_facts_of_ratings (after->game, after->ratings));

  for (guint i = 0; after->side_slot != NULL && i < MUSTER_N_SIDES; i++)
    {
      begin (self, g_strdup (after->side_slot->choices[i].name), TRUE);
      compare (self, muster_facts_of_ratings (before->game, before->side_ratings[i]),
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

      begin (self, g_strdup_printf (_ ("Troop type %s"), type->id), FALSE);
      for (guint j = 0; is_before && j < list->slots->len; j++)
        if (muster_list_get_slot (list, j)->profile.type == type)
          g_array_append_val (self->slots, j);

      if (twin == NULL)
        add (self, g_strdup (is_before ? _ ("Removed") : _ ("Added")), FALSE);
      else if (is_before)
        compare (self, muster_facts_of_type (list, type), muster_facts_of_type (other, twin));
    }
}

static const MusterGroup *
get_restriction_scope (gconstpointer rule)
{
  const MusterRestriction *self = rule;

  if (self->kind == MUSTER_RESTRICTION_RATIO && self->at_least)
    return self->other;
  return self->kind == MUSTER_RESTRICTION_EXCLUDES ? self->any : self->group;
}

static const MusterGroup *
get_effect_scope (gconstpointer rule)
{
  return ((const MusterEffect *) rule)->group;
}

static const MusterGroup *
get_mixing_scope (gconstpointer rule)
{
  return ((const MusterMixingRule *) rule)->groups->pdata[0];
}

/* One of @old and @new may be NULL, and @text is that of the later. */
static void
compare_rule (Diff *self, const RuleKind *kind, const char *text, const Rule *old, const Rule *new)
{
  const MusterMatch *match = self->match;
  const MusterGroup *old_scope = old != NULL ? kind->get_scope (old) : NULL;
  const MusterGroup *new_scope = new != NULL ? kind->get_scope (new) : NULL;

  /* Translators: a kind of rule, and its text. */
  begin (self, g_strdup_printf (C_ ("rule", "%s “%s”"), _ (kind->subject), text),
         (old != NULL && old_scope == NULL) || (new != NULL &&new_scope == NULL));
  for (guint i = 0; self->slots != NULL && i < match->before->slots->len; i++)
    if ((old_scope != NULL && muster_group_has (old_scope, i)) ||
        (new_scope != NULL && match->targets[i] != NULL &&
         muster_group_has (new_scope, match->targets[i]->index)))
      g_array_append_val (self->slots, i);

  if (old == NULL || new == NULL)
    add (self, g_strdup (new != NULL ? _ ("Added") : _ ("Removed")), FALSE);
  else
    compare (self, kind->list_facts (&(MusterFactSource){ match, match->before }, old),
             kind->list_facts (&(MusterFactSource){ match, match->after }, new));
}

/* Returns, new, the place in @after of each rule of @before, or -1: by its id and its text, else by
 * either. */
static int *
match_rules (const GPtrArray *before, const GPtrArray *after, gboolean *taken)
{
  int *places = g_new (int, before->len + 1);

  for (guint i = 0; i <= before->len; i++)
    places[i] = -1;

  for (guint pass = 0; pass < 3; pass++)
    for (guint i = 0; i < before->len; i++)
      for (guint j = 0; places[i] < 0 && j < after->len; j++)
        {
          const Rule *old = before->pdata[i];
          const Rule *new = after->pdata[j];

          if (taken[j] || (pass != 1 && !g_str_equal (old->id, new->id)) ||
              (pass != 2 && !g_str_equal (old->text, new->text)))
            continue;

          places[i] = (int) j;
          taken[j] = TRUE;
        }

  return places;
}

static void
compare_rules (Diff *self, const RuleKind *kind, const GPtrArray *before, const GPtrArray *after)
{
  g_autofree gboolean *taken = g_new0 (gboolean, after->len + 1);
  g_autofree int *places = match_rules (before, after, taken);
  g_autofree gboolean *moved = find_moved (places, before->len);

  for (guint i = 0; i < before->len; i++)
    {
      const Rule *old = before->pdata[i];
      const Rule *new = places[i] >= 0 ? after->pdata[places[i]] : NULL;

      compare_rule (self, kind, new != NULL ? new->text : old->text, old, new);
      if (moved[i])
        add (self, g_strdup_printf (_ ("Moved: place %u → %d"), i + 1, places[i] + 1), FALSE);
    }

  for (guint i = 0; i < after->len; i++)
    if (!taken[i])
      compare_rule (self, kind, ((const Rule *) after->pdata[i])->text, NULL, after->pdata[i]);
}

static void
compare_lines (Diff *self, const char *subject, GPtrArray *before, GPtrArray *after)
{
  begin (self, g_strdup (subject), FALSE);
  for (guint i = 0; i < before->len; i++)
    if (!g_ptr_array_find_with_equal_func (after, before->pdata[i], g_str_equal, NULL))
      add (self, g_strdup_printf (_ ("Removed: %s"), (const char *) before->pdata[i]), TRUE);
  for (guint i = 0; i < after->len; i++)
    if (!g_ptr_array_find_with_equal_func (before, after->pdata[i], g_str_equal, NULL))
      add (self, g_strdup_printf (_ ("Added: %s"), (const char *) after->pdata[i]), TRUE);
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

  begin (self, g_strdup (_ ("The list’s file")), FALSE);
  if (!is_told)
    add (self,
         g_strdup_printf (_ ("Version %s → %s: its ids or its layout differ, but no row or rule"),
                          before->version, after->version),
         FALSE);
  else if (self->differences->len == 0 && !g_str_equal (before->whole_hash, after->whole_hash))
    add (self, g_strdup (_ ("The name of a group, or the order of the notes, differs")), TRUE);
}

GPtrArray *
muster_list_diff (const MusterMatch *match)
{
  static const RuleKind restrictions = { N_ ("Restriction"), muster_facts_of_restriction,
                                         get_restriction_scope };
  static const RuleKind effects = { N_ ("Effect"), muster_facts_of_effect, get_effect_scope };
  static const RuleKind mixing_rules = { N_ ("Rule on divisions"), muster_facts_of_mixing_rule,
                                         get_mixing_scope };
  const MusterList *before = match->before;
  const MusterList *after = match->after;
  Diff self = { match, g_ptr_array_new_with_free_func (free_difference) };

  begin (&self, g_strdup (after->game->has_scenarios ? _ ("The scenario") : _ ("The list")), TRUE);
  compare (&self, muster_facts_of_heading (before), muster_facts_of_heading (after));
  compare_ratings (&self);
  compare_types (&self, before, after);
  compare_types (&self, after, before);
  compare_slots (&self);
  begin (&self, g_strdup (_ ("Terrain")), TRUE);
  compare (&self, muster_facts_of_terrain (before), muster_facts_of_terrain (after));
  compare_rules (&self, &restrictions, before->restrictions, after->restrictions);
  compare_rules (&self, &effects, before->effects, after->effects);
  compare_rules (&self, &mixing_rules, before->mixing_rules, after->mixing_rules);
  compare_lines (&self, _ ("Notes"), before->notes, after->notes);
  compare_lines (&self, _ ("Gaps in the copy"), before->gaps, after->gaps);
  account_for_hashes (&self);
  begin (&self, NULL, TRUE);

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
