#include "storage/upgrade/muster-diff-private.h"

#include <glib/gi18n.h>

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
  muster_diff_begin (self, g_strdup_printf (C_ ("rule", "%s “%s”"), _ (kind->subject), text),
                     (old != NULL && old_scope == NULL) || (new != NULL &&new_scope == NULL));
  for (guint i = 0; self->slots != NULL && i < match->before->slots->len; i++)
    if ((old_scope != NULL && muster_group_has (old_scope, i)) ||
        (new_scope != NULL && match->targets[i] != NULL &&
         muster_group_has (new_scope, match->targets[i]->index)))
      g_array_append_val (self->slots, i);

  if (old == NULL || new == NULL)
    muster_diff_add (self, g_strdup (new != NULL ? _ ("Added") : C_ ("from a list", "Removed")),
                     FALSE);
  else
    muster_diff_compare (self, kind->list_facts (&(MusterFactSource){ match, match->before }, old),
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
  g_autofree gboolean *moved = muster_diff_find_moved (places, before->len);

  for (guint i = 0; i < before->len; i++)
    {
      const Rule *old = before->pdata[i];
      const Rule *new = places[i] >= 0 ? after->pdata[places[i]] : NULL;

      compare_rule (self, kind, new != NULL ? new->text : old->text, old, new);
      if (moved[i])
        muster_diff_add (self, g_strdup_printf (_ ("Moved: place %u → %d"), i + 1, places[i] + 1),
                         FALSE);
    }

  for (guint i = 0; i < after->len; i++)
    if (!taken[i])
      compare_rule (self, kind, ((const Rule *) after->pdata[i])->text, NULL, after->pdata[i]);
}

void
muster_diff_rules (Diff *self)
{
  static const RuleKind restrictions = { N_ ("Restriction"), muster_facts_of_restriction,
                                         get_restriction_scope };
  static const RuleKind effects = { N_ ("Effect"), muster_facts_of_effect, get_effect_scope };
  static const RuleKind mixing_rules = { N_ ("Rule on divisions"), muster_facts_of_mixing_rule,
                                         get_mixing_scope };
  const MusterList *before = self->match->before;
  const MusterList *after = self->match->after;

  compare_rules (self, &restrictions, before->restrictions, after->restrictions);
  compare_rules (self, &effects, before->effects, after->effects);
  compare_rules (self, &mixing_rules, before->mixing_rules, after->mixing_rules);
}
