#include "core/muster-text.h"
#include "storage/upgrade/muster-facts.h"

#include <glib/gi18n.h>

static const char *const restriction_kinds[] = {
  [MUSTER_RESTRICTION_CAP] = N_ ("a maximum"),
  [MUSTER_RESTRICTION_RATIO] = N_ ("a ratio"),
  [MUSTER_RESTRICTION_NEEDS] = N_ ("a requirement"),
  [MUSTER_RESTRICTION_EXCLUDES] = N_ ("at most one of several"),
  [MUSTER_RESTRICTION_ONE_OF] = N_ ("exactly one of several"),
  [MUSTER_RESTRICTION_ALL_OR_NONE] = N_ ("all or none"),
  [MUSTER_RESTRICTION_MINIMUM_SPEND] = N_ ("a minimum of points"),
  [MUSTER_RESTRICTION_BY_HAND] = N_ ("checked by hand"),
};

static const char *const countings[] = {
  [MUSTER_COUNTS_ALL] = N_ ("core and bonus units"),
  [MUSTER_COUNTS_BONUS] = N_ ("bonus units only"),
  [MUSTER_COUNTS_BY_RULE] = N_ ("as your rule values say"),
};

static const char *const mixing_kinds[] = {
  [MUSTER_MIXING_APART] = N_ ("kept apart"),
  [MUSTER_MIXING_ALONE] = N_ ("kept by themselves"),
  [MUSTER_MIXING_TOGETHER] = N_ ("kept together"),
  [MUSTER_MIXING_ATTACHED] = N_ ("attached to others"),
};

static char *
dup_title (const MusterFactSource *source, guint index)
{
  const MusterSlot *slot = muster_list_get_slot (source->list, index);
  const MusterSlot *target =
      source->list == source->match->before ? source->match->targets[index] : slot;

  return target != NULL ? muster_slot_dup_title (source->match->after, target)
                        : muster_slot_dup_label (slot);
}

static char *
format_group (const MusterFactSource *source, const MusterGroup *group)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; group != NULL && i < group->slots->len; i++)
    g_ptr_array_add (titles, dup_title (source, g_array_index (group->slots, guint, i)));
  g_ptr_array_sort (titles, muster_text_compare_elements);
  g_ptr_array_add (titles, NULL);

  return g_strjoinv (", ", (char **) titles->pdata);
}

static char *
format_groups (const MusterFactSource *source, const GPtrArray *groups)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < groups->len; i++)
    {
      g_autofree char *members = format_group (source, groups->pdata[i]);

      muster_text_join (text, " | ", members);
    }

  return g_string_free (text, FALSE);
}

static char *
format_clause (const MusterFactSource *source, const MusterClause *clause)
{
  const MusterSlot *slot = muster_list_get_slot (source->list, clause->slot);
  g_autofree char *name = NULL;

  if (clause->group == NULL)
    {
      name = slot->choices != NULL ? g_strdup (slot->choices[clause->min].name)
                                   : dup_title (source, clause->slot);
      return g_strdup_printf (clause->negated ? _ ("without “%s”") : _ ("with “%s”"), name);
    }

  name = format_group (source, clause->group);
  if (clause->max == G_MAXINT)
    return g_strdup_printf (_ ("with at least %d of %s"), clause->min, name);
  return g_strdup_printf (_ ("with %d to %d of %s"), clause->min, clause->max, name);
}

static void
add_condition (GArray *facts, const MusterFactSource *source, const GArray *when)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; when != NULL && i < when->len; i++)
    {
      g_autofree char *clause = format_clause (source, &g_array_index (when, MusterClause, i));

      muster_text_join (text, "; ", clause);
    }

  muster_facts_take (facts, _ ("Condition"), g_string_free (text, FALSE));
}

static char *
format_amount (const MusterRestriction *restriction)
{
  int amount = restriction->amount;

  if (restriction->kind == MUSTER_RESTRICTION_CAP)
    return g_strdup_printf (_ ("at most %d"), amount);
  if (restriction->kind == MUSTER_RESTRICTION_RATIO)
    return g_strdup_printf (restriction->at_least ? _ ("at least %d for every %d")
                                                  : _ ("at most %d for every %d"),
                            amount, restriction->per);
  if (restriction->all)
    return g_strdup (_ ("all"));

  return amount > 0 ? g_strdup_printf (_ ("at least %d"), amount) : NULL;
}

static char *
format_rating_change (const MusterEffect *effect, guint rating)
{
  GString *text = g_string_new (NULL);

  if (effect->ratings[rating] != MUSTER_UNKNOWN)
    g_string_printf (text, "%d", effect->ratings[rating]);
  if (effect->raise[rating] != 0)
    g_string_append_printf (text, "%+d", effect->raise[rating]);

  return g_string_free (text, FALSE);
}

/* The rows that a swap takes out, for a @sign of -1, or brings in. */
static char *
format_swapped (const MusterFactSource *source, const MusterSlot *option, int value, int sign)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < source->list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (source->list->swaps, MusterSwap, i);
      g_autofree char *title = NULL;

      if (swap->option != option->index || swap->value != value || swap->change * sign <= 0)
        continue;

      title = dup_title (source, swap->row);
      g_ptr_array_add (rows, g_strdup_printf ("%d × %s", swap->change * sign, title));
    }
  g_ptr_array_sort (rows, muster_text_compare_elements);
  g_ptr_array_add (rows, NULL);

  return g_strjoinv (", ", (char **) rows->pdata);
}

static char *
format_swap (const MusterFactSource *source, const MusterSlot *option, int value)
{
  g_autofree char *out = format_swapped (source, option, value, -1);
  g_autofree char *in = format_swapped (source, option, value, 1);

  if (*out != '\0' && *in != '\0')
    /* Translators: the units that a swap takes out, and puts in. */
    return g_strdup_printf (_ ("%s out, %s in"), out, in);
  if (*out != '\0')
    /* Translators: the units that a swap takes out. */
    return g_strdup_printf (_ ("%s out"), out);
  /* Translators: the units that a swap puts in. */
  return *in != '\0' ? g_strdup_printf (_ ("%s in"), in) : g_strdup ("");
}

char *
muster_facts_describe_swaps (const MusterFactSource *source, const MusterSlot *option)
{
  GString *text;

  if (option->choices == NULL)
    return format_swap (source, option, TRUE);

  text = g_string_new (NULL);
  for (int i = 0; option->choices[i].id != NULL; i++)
    {
      g_autofree char *swap = format_swap (source, option, i);

      muster_text_join (text, "; ", swap);
    }

  return g_string_free (text, FALSE);
}

GArray *
muster_facts_of_swap (const MusterFactSource *source, const MusterSlot *option, int value)
{
  GArray *facts = muster_facts_new ();

  muster_facts_take (facts, _ ("Takes out"), format_swapped (source, option, value, -1));
  muster_facts_take (facts, _ ("Brings in"), format_swapped (source, option, value, 1));

  return facts;
}

GArray *
muster_facts_of_restriction (const MusterFactSource *source, gconstpointer restriction)
{
  const MusterRestriction *self = restriction;
  GArray *facts = muster_facts_new ();
  gboolean is_ratio = self->kind == MUSTER_RESTRICTION_RATIO;

  muster_facts_add_prose (facts, _ ("Wording"), self->text);
  muster_facts_take (facts, _ ("Kind"), g_strdup (_ (restriction_kinds[self->kind])));
  muster_facts_take (facts, _ ("Applies to"),
                     self->groups != NULL ? format_groups (source, self->groups)
                                          : format_group (source, self->group));
  muster_facts_take (facts, _ ("Limit"), format_amount (self));
  muster_facts_take (facts, _ ("Counted against"), format_group (source, self->other));
  muster_facts_take (facts, _ ("Counts"), is_ratio ? g_strdup (_ (countings[self->counts])) : NULL);
  muster_facts_take (facts, _ ("In doubt"), g_strdup (self->unsure ? _ ("yes") : _ ("no")));
  add_condition (facts, source, self->when);

  return facts;
}

GArray *
muster_facts_of_effect (const MusterFactSource *source, gconstpointer effect)
{
  const MusterEffect *self = effect;
  const MusterGame *game = source->list->game;
  GArray *facts = muster_facts_new ();

  muster_facts_add_prose (facts, _ ("Wording"), self->text);
  muster_facts_take (facts, _ ("Applies to"), format_group (source, self->group));
  muster_facts_add_profile (facts, game, &self->patch.values, self->patch.parts);
  for (guint i = 0; game->ratings[i].id != NULL; i++)
    muster_facts_take (facts, _ (game->ratings[i].name), format_rating_change (self, i));
  muster_facts_take (facts, _ ("Core terrain"),
                     self->core_terrain != NULL ? g_strdup (_ (self->core_terrain->name)) : NULL);
  add_condition (facts, source, self->when);

  return facts;
}

GArray *
muster_facts_of_mixing_rule (const MusterFactSource *source, gconstpointer rule)
{
  const MusterMixingRule *self = rule;
  GArray *facts = muster_facts_new ();

  muster_facts_add_prose (facts, _ ("Wording"), self->text);
  muster_facts_take (facts, _ ("Kind"), g_strdup (_ (mixing_kinds[self->kind])));
  muster_facts_take (facts, _ ("Applies to"), format_groups (source, self->groups));
  add_condition (facts, source, self->when);

  return facts;
}
