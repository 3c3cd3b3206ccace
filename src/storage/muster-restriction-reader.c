#include "storage/muster-list-reader-private.h"

#include <glib/gi18n.h>

#define MAX_CLAUSES 16
#define MAX_GROUPS_COMPARED 16

static const MusterTerm restriction_kinds[] = {
  [MUSTER_RESTRICTION_CAP] = { "cap" },
  [MUSTER_RESTRICTION_RATIO] = { "ratio" },
  [MUSTER_RESTRICTION_NEEDS] = { "needs" },
  [MUSTER_RESTRICTION_EXCLUDES] = { "excludes" },
  [MUSTER_RESTRICTION_ONE_OF] = { "one-of" },
  [MUSTER_RESTRICTION_ALL_OR_NONE] = { "all-or-none" },
  [MUSTER_RESTRICTION_MINIMUM_SPEND] = { "minimum-spend" },
  [MUSTER_RESTRICTION_BY_HAND] = { "by-hand" },
  { NULL },
};

static const MusterTerm countings[] = {
  [MUSTER_COUNTS_ALL] = { "all" },
  [MUSTER_COUNTS_BONUS] = { "bonus" },
  { NULL },
};

static const MusterTerm mixing_kinds[] = {
  [MUSTER_MIXING_APART] = { "apart" },
  [MUSTER_MIXING_ALONE] = { "alone" },
  [MUSTER_MIXING_TOGETHER] = { "together" },
  [MUSTER_MIXING_ATTACHED] = { "attached" },
  { NULL },
};

/* Groups, restrictions, effects and mixing rules all begin with their id. */
static gconstpointer
find_by_id (const GPtrArray *items, const char *id)
{
  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (*(const char *const *) items->pdata[i], id))
      return items->pdata[i];

  return NULL;
}

static const char *
read_new_id (MusterList *list, const MusterJson *item, const GPtrArray *others)
{
  const char *id = muster_list_read_id (list, item);

  if (find_by_id (others, id) != NULL)
    muster_json_fail (item, _ ("the id “%s” is taken"), id);

  return id;
}

static void
read_member (const MusterList *list, const MusterJson *place, MusterGroup *group)
{
  const char *id = muster_json_to_string (place);
  gboolean plain = g_str_has_suffix (id, "/plain");
  g_autofree char *slot_id = g_strndup (id, strlen (id) - (plain ? strlen ("/plain") : 0));
  const MusterSlot *slot = muster_list_find_slot (list, slot_id);

  if (slot == NULL || slot->kind == MUSTER_SLOT_CHOICE)
    muster_json_fail (place,
                      _ ("the list has no row, terrain or switch “%s”, which the group “%s” names"),
                      id, group->name);
  else
    for (guint i = 0; i <= (plain ? 0 : slot->n_variants); i++)
      muster_group_add (group, slot->index + i);
}

static void
read_group (MusterList *list, const MusterJson *item)
{
  MusterGroup *group = muster_group_new ();
  MusterJson members = muster_json_member (item, "members");

  group->id = read_new_id (list, item, list->groups);
  group->name = muster_list_read_text (list, item, "name");
  group->one = muster_list_read_optional_text (list, item, "one");
  g_ptr_array_add (list->groups, group);

  if (muster_json_count (&members, MUSTER_MAX_ITEMS) == 0)
    muster_json_fail (&members, _ ("at least one is needed here"));
  for (guint i = 0; i < muster_json_count (&members, MUSTER_MAX_ITEMS); i++)
    {
      MusterJson member = muster_json_element (&members, i);

      read_member (list, &member, group);
    }
}

/* The sentence of the restriction, effect or rule on divisions in which @place lies. */
static const char *
get_owner_text (const MusterJson *place)
{
  for (; place != NULL; place = place->parent)
    if (place->node != NULL && JSON_NODE_HOLDS_OBJECT (place->node) &&
        muster_json_has (place, "text"))
      return muster_json_get_string (place, "text");

  return "";
}

static const MusterGroup *
to_group (const MusterList *list, const MusterJson *place)
{
  const char *id = muster_json_to_string (place);
  const MusterGroup *group = find_by_id (list->groups, id);

  if (group == NULL)
    muster_json_fail (place, _ ("the list has no group “%s”, which is named by “%s”"), id,
                      get_owner_text (place));

  return group;
}

static const MusterGroup *
get_group (const MusterList *list, const MusterJson *object, const char *key)
{
  MusterJson place = muster_json_member (object, key);

  return to_group (list, &place);
}

static const MusterGroup *
get_optional_group (const MusterList *list, const MusterJson *object)
{
  return muster_json_has (object, "group") ? get_group (list, object, "group") : NULL;
}

static GPtrArray *
get_groups (const MusterList *list, const MusterJson *object, guint min, guint max)
{
  MusterJson ids = muster_json_member (object, "groups");
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < MAX (muster_json_count (&ids, max), min); i++)
    {
      MusterJson id = muster_json_element (&ids, i);

      g_ptr_array_add (groups, (gpointer) to_group (list, &id));
    }

  return groups;
}

static MusterClause
read_clause (const MusterList *list, const MusterJson *item)
{
  MusterClause clause = { .negated = muster_json_has (item, "not") };
  MusterJson option;
  const MusterSlot *slot;

  if (!clause.negated && muster_json_has (item, "group"))
    {
      clause.group = get_group (list, item, "group");
      clause.min = muster_json_get_int_or (item, "at_least", 0, MUSTER_MAX_COUNT, 0);
      clause.max = muster_json_get_int_or (item, "at_most", 0, MUSTER_MAX_COUNT, G_MAXINT);
      return clause;
    }

  option = muster_json_member (item, clause.negated ? "not" : "option");
  slot = muster_list_find_option (list, muster_json_to_string (&option), &clause.min);
  if (slot == NULL)
    muster_json_fail (&option, _ ("the list has no switch or choice “%s”, which is named by “%s”"),
                      muster_json_to_string (&option), get_owner_text (item));
  else
    clause.slot = slot->index;
  clause.max = clause.min;

  return clause;
}

static GArray *
read_when (const MusterList *list, const MusterJson *object)
{
  MusterJson clauses = muster_json_member (object, "when");
  GArray *when = g_array_new (FALSE, FALSE, sizeof (MusterClause));

  for (guint i = 0; i < muster_json_count (&clauses, MAX_CLAUSES); i++)
    {
      MusterJson item = muster_json_element (&clauses, i);
      MusterClause clause = read_clause (list, &item);

      g_array_append_val (when, clause);
    }

  return when;
}

static void
read_ratio (const MusterList *list, const MusterJson *item, MusterRestriction *ratio)
{
  ratio->group = get_group (list, item, "group");
  ratio->other = get_group (list, item, "of");
  ratio->at_least = muster_json_has (item, "at_least");
  ratio->amount =
      muster_json_get_int (item, ratio->at_least ? "at_least" : "at_most", 1, MUSTER_MAX_COUNT);
  ratio->per = muster_json_get_int (item, "per", 1, MUSTER_MAX_COUNT);
  ratio->counts = muster_json_has (item, "counts")
                      ? (MusterCounts) muster_json_get_term (item, "counts", countings)
                      : MUSTER_COUNTS_BY_RULE;
  /* Without points there are no bonus units to count apart. */
  if (!muster_game_has_points (list->game))
    ratio->counts = MUSTER_COUNTS_ALL;
}

static void
read_figures (const MusterList *list, const MusterJson *item, MusterRestriction *restriction)
{
  switch (restriction->kind)
    {
    case MUSTER_RESTRICTION_CAP:
      restriction->group = get_group (list, item, "group");
      restriction->amount = muster_json_get_int (item, "max", 0, MUSTER_MAX_COUNT);
      break;
    case MUSTER_RESTRICTION_RATIO:
      read_ratio (list, item, restriction);
      break;
    case MUSTER_RESTRICTION_NEEDS:
      restriction->group = get_optional_group (list, item);
      restriction->other = get_group (list, item, "needs");
      restriction->all = muster_json_get_flag (item, "all");
      if (!restriction->all)
        restriction->amount = muster_json_get_int_or (item, "min", 1, MUSTER_MAX_COUNT, 1);
      break;
    case MUSTER_RESTRICTION_EXCLUDES:
    case MUSTER_RESTRICTION_ONE_OF:
      restriction->groups = get_groups (list, item, 2, MAX_GROUPS_COMPARED);
      break;
    case MUSTER_RESTRICTION_ALL_OR_NONE:
      restriction->group = get_group (list, item, "group");
      break;
    case MUSTER_RESTRICTION_MINIMUM_SPEND:
      if (!muster_game_has_points (list->game))
        muster_json_fail (item, _ ("%s has no points"), list->game->name);
      restriction->group = get_group (list, item, "group");
      restriction->amount = muster_json_get_int (item, "points", 1, MUSTER_MAX_COUNT);
      break;
    case MUSTER_RESTRICTION_BY_HAND:
      restriction->group = get_optional_group (list, item);
      break;
    }
}

static void
read_restriction (MusterList *list, const MusterJson *item)
{
  MusterRestriction *restriction = g_new0 (MusterRestriction, 1);

  restriction->id = read_new_id (list, item, list->restrictions);
  restriction->kind =
      (MusterRestrictionKind) muster_json_get_term (item, "kind", restriction_kinds);
  restriction->text = muster_list_read_text (list, item, "text");
  restriction->unsure = muster_json_get_flag (item, "unsure");
  restriction->when = read_when (list, item);
  read_figures (list, item, restriction);
  if (!muster_json_failed (item))
    muster_restriction_compile (restriction);

  g_ptr_array_add (list->restrictions, restriction);
}

static void
read_rating_changes (const MusterList *list, const MusterJson *item, MusterEffect *effect)
{
  MusterJson ratings = muster_json_member (item, "ratings");
  MusterJson raise = muster_json_member (item, "raise");

  for (guint i = 0; i < MUSTER_MAX_RATINGS; i++)
    effect->ratings[i] = MUSTER_UNKNOWN;

  for (guint i = 0; list->game->ratings[i].id != NULL; i++)
    {
      const char *id = list->game->ratings[i].id;

      if (list->game->ratings[i].kind == MUSTER_RATING_DERIVED &&
          (muster_json_has (&ratings, id) || muster_json_has (&raise, id)))
        muster_json_fail (item, _ ("“%s” is worked out from the rows, and cannot be changed"), id);

      effect->ratings[i] =
          muster_json_get_int_or (&ratings, id, 0, MUSTER_MAX_RATING, MUSTER_UNKNOWN);
      effect->raise[i] = muster_json_get_int_or (&raise, id, 0, MUSTER_MAX_RATING, 0);
    }
}

static void
read_effect_patch (MusterList *list, const MusterJson *item, MusterEffect *effect)
{
  MusterJson set = muster_json_member (item, "set");

  effect->group = get_group (list, item, "group");
  effect->patch = muster_list_read_patch (list, &set, FALSE);
  if (effect->patch.parts == 0)
    muster_json_fail (&set, _ ("this is missing"));

  for (guint i = 0; !muster_json_failed (item) && i < effect->group->slots->len; i++)
    if (!muster_slot_is_unit (
            muster_list_get_slot (list, g_array_index (effect->group->slots, guint, i))))
      muster_json_fail (&set, _ ("only a group of units can be changed"));
}

static void
read_effect (MusterList *list, const MusterJson *item)
{
  MusterEffect *effect = g_new0 (MusterEffect, 1);

  effect->id = read_new_id (list, item, list->effects);
  effect->text = muster_list_read_text (list, item, "text");
  effect->when = read_when (list, item);
  read_rating_changes (list, item, effect);
  if (muster_json_has (item, "group") || muster_json_has (item, "set"))
    read_effect_patch (list, item, effect);
  if (muster_json_has (item, "core_terrain"))
    effect->core_terrain = muster_list_read_type (item, "core_terrain", list->game->terrain_types);

  g_ptr_array_add (list->effects, effect);
}

static void
read_mixing_rule (MusterList *list, const MusterJson *item)
{
  MusterMixingRule *rule = g_new0 (MusterMixingRule, 1);
  guint n_groups;

  if (!muster_game_has_points (list->game))
    muster_json_fail (item, _ ("%s has no divisions"), list->game->name);

  rule->id = read_new_id (list, item, list->mixing_rules);
  rule->kind = (MusterMixingKind) muster_json_get_term (item, "kind", mixing_kinds);
  rule->text = muster_list_read_text (list, item, "text");
  rule->when = read_when (list, item);
  n_groups = rule->kind == MUSTER_MIXING_APART || rule->kind == MUSTER_MIXING_ATTACHED ? 2 : 1;
  rule->groups = get_groups (list, item, n_groups,
                             rule->kind == MUSTER_MIXING_APART ? MAX_GROUPS_COMPARED : n_groups);

  g_ptr_array_add (list->mixing_rules, rule);
}

void
muster_list_read_restrictions (MusterList *list, const MusterJson *root)
{
  muster_list_read_each (list, root, "groups", read_group);
  muster_list_read_each (list, root, "restrictions", read_restriction);
  muster_list_read_each (list, root, "effects", read_effect);
  muster_list_read_each (list, root, "divisions", read_mixing_rule);
}
