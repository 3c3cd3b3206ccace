#include "advisor/muster-list-check.h"

#include "advisor/muster-army-search.h"
#include "core/muster-swap.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const MusterList *list;
  MusterArmySearch *search;
  GPtrArray *binding; /* the restrictions that can make an army illegal */
  int budget;
  GPtrArray *found;
} Check;

/* One reason why there is no army, or none with a row. */
typedef struct
{
  MusterContradiction contradiction;
  gboolean rests_on_budget;
} Proof;

static void
free_proof (gpointer data)
{
  MusterContradiction *self = data;

  g_free (self->summary);
  g_free (self->message);
  g_ptr_array_unref (self->restrictions);
  g_ptr_array_unref (self->rows);
  g_free (self);
}

/* A row may be bought as any of its variants. */
static MusterSearchResult
search (const Check *check, const GPtrArray *restrictions, int budget, const MusterSlot *row)
{
  MusterSearchResult result = muster_army_search_run (check->search, restrictions, budget, row);

  for (guint i = 1; row != NULL && i <= row->n_variants && result == MUSTER_SEARCH_NONE; i++)
    result = muster_army_search_run (check->search, restrictions, budget,
                                     muster_list_get_slot (check->list, row->index + i));

  return result;
}

/* Returns the new set of restrictions that is left once each that is not needed has been let go. */
static GPtrArray *
narrow_down (const Check *check, int budget, const MusterSlot *row)
{
  GPtrArray *culprits = g_ptr_array_copy (check->binding, NULL, NULL);

  for (guint i = culprits->len; i-- > 0;)
    {
      gpointer suspect = g_ptr_array_remove_index (culprits, i);

      if (search (check, culprits, budget, row) != MUSTER_SEARCH_NONE)
        g_ptr_array_insert (culprits, (int) i, suspect);
    }

  return culprits;
}

/* Returns the proof with just these restrictions, which it adds if there is none yet. */
static Proof *
ensure_proof (Check *check, GPtrArray *culprits, gboolean rests_on_budget)
{
  Proof *proof;

  for (guint i = 0; i < check->found->len; i++)
    {
      const GPtrArray *others;

      proof = check->found->pdata[i];
      others = proof->contradiction.restrictions;
      if (proof->rests_on_budget == rests_on_budget && others->len == culprits->len &&
          memcmp (others->pdata, culprits->pdata, culprits->len * sizeof (gpointer)) == 0)
        return proof;
    }

  proof = g_new0 (Proof, 1);
  proof->contradiction.restrictions = g_ptr_array_ref (culprits);
  proof->contradiction.rows = g_ptr_array_new ();
  proof->rests_on_budget = rests_on_budget;
  g_ptr_array_add (check->found, proof);

  return proof;
}

/* Returns whether the restrictions rule out every army with @row, or every army for NULL. */
static gboolean
examine (Check *check, const MusterSlot *row)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GPtrArray) culprits = NULL;
  gboolean rests_on_budget;
  Proof *proof;

  if (search (check, check->binding, check->budget, row) != MUSTER_SEARCH_NONE ||
      search (check, none, check->budget, row) != MUSTER_SEARCH_FOUND)
    return FALSE;

  culprits = narrow_down (check, check->budget, row);
  rests_on_budget = search (check, culprits, G_MAXINT, row) != MUSTER_SEARCH_NONE;
  proof = ensure_proof (check, culprits, rests_on_budget);
  if (row != NULL)
    g_ptr_array_add (proof->contradiction.rows, (gpointer) row);

  return TRUE;
}

static void
examine_rows (Check *check)
{
  for (guint i = 0; i < check->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (check->list, i);
      gboolean is_swap =
          slot->kind == MUSTER_SLOT_SWITCH && muster_swap_is_offered_by (check->list, slot);

      if ((is_swap || (muster_slot_is_unit (slot) && !muster_slot_is_fixed (slot))) &&
          examine (check, slot))
        i += slot->n_variants;
    }
}

static char *
summarize (const Proof *proof, const MusterGame *game, int budget)
{
  const GPtrArray *rows = proof->contradiction.rows;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *label = muster_slot_dup_label (rows->pdata[i]);

      muster_text_join (names, ", ", label);
    }

  if (rows->len > 0 && !muster_game_has_points (game))
    return g_strdup_printf (_ ("No legal army can take %s."), names->str);
  if (!proof->rests_on_budget)
    return rows->len == 0 ? g_strdup (_ ("No army can be legal."))
                          : g_strdup_printf (_ ("No legal army can buy %s."), names->str);
  if (rows->len == 0)
    return g_strdup_printf (ngettext ("No army of %d point can be legal.",
                                      "No army of %d points can be legal.", budget),
                            budget);
  return g_strdup_printf (ngettext ("No legal army of %d point can buy %s.",
                                    "No legal army of %d points can buy %s.", budget),
                          budget, names->str);
}

static void
word (Proof *proof, const MusterGame *game, int budget)
{
  MusterContradiction *self = &proof->contradiction;
  g_autoptr (GString) texts = g_string_new (NULL);

  for (guint i = 0; i < self->restrictions->len; i++)
    {
      const MusterRestriction *restriction = self->restrictions->pdata[i];
      g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), restriction->text);

      muster_text_join (texts, " ", quoted);
    }

  self->summary = summarize (proof, game, budget);
  /* Translators: a sentence such as “No army can be legal.”, then sentences in quotation marks. */
  self->message = g_strdup_printf (ngettext ("%s This restriction is the cause: %s",
                                             "%s These restrictions contradict each other: %s",
                                             self->restrictions->len),
                                   self->summary, texts->str);
}

GPtrArray *
muster_list_find_contradictions (MusterList *list, const MusterRuleValues *rules)
{
  g_autoptr (MusterArmySearch) army_search = muster_army_search_new (list, rules);
  g_autoptr (GPtrArray) binding = g_ptr_array_new ();
  Check check = {
    .list = list,
    .search = army_search,
    .binding = binding,
    .budget = muster_list_get_budget (list, rules),
    .found = g_ptr_array_new_with_free_func (free_proof),
  };

  for (guint i = 0; i < list->restrictions->len; i++)
    if (!((const MusterRestriction *) list->restrictions->pdata[i])->unsure)
      g_ptr_array_add (binding, list->restrictions->pdata[i]);

  if (binding->len > 0 && !examine (&check, NULL))
    examine_rows (&check);
  for (guint i = 0; i < check.found->len; i++)
    word (check.found->pdata[i], list->game, check.budget);

  return check.found;
}
