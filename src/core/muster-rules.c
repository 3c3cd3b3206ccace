#include "core/muster-rules.h"

#include "core/muster-error.h"
#include "core/muster-game.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

typedef struct
{
  int value;
  MusterRuleState state;
} Entry;

struct MusterRuleValues
{
  const MusterRuleBook *book;
  Entry entries[];
};

const MusterTerm muster_bases[] = {
  [MUSTER_BASIS_PUBLISHED] = { "published", N_ ("Published") },
  [MUSTER_BASIS_DERIVED] = { "derived", N_ ("Derived") },
  [MUSTER_BASIS_ASSUMED] = { "assumed", N_ ("Assumed") },
  [MUSTER_BASIS_ASK] = { "ask", N_ ("Unknown") },
  { NULL, NULL },
};

static gsize
values_size (const MusterRuleBook *book)
{
  return sizeof (MusterRuleValues) + book->n_rules * sizeof (Entry);
}

static gboolean
parse_choice (const MusterRule *rule, const char *text, int *value, GError **error)
{
  int index = muster_terms_find (rule->choices, text);
  g_autofree char *ids = NULL;

  if (index >= 0)
    {
      *value = index;
      return TRUE;
    }

  ids = muster_terms_join_ids (rule->choices);
  return muster_fail (error, _ ("“%s” is not one of: %s"), text, ids);
}

/* Books and word processors set a minus as a longer dash, and some put a space after it. */
static gboolean
parse_number (const MusterRule *rule, const char *text, gint64 *number)
{
  static const char *const minuses[] = { "−", "–", "—", "‐", "‑", "- " };
  g_autoptr (GString) plain = g_string_new (text);

  for (guint i = 0; i < G_N_ELEMENTS (minuses); i++)
    g_string_replace (plain, minuses[i], "-", 1);
  g_string_replace (plain, "+ ", "+", 1);

  return g_ascii_string_to_signed (plain->str, 10, rule->min, rule->max, number, NULL);
}

const MusterRule *
muster_rule_book_lookup (const MusterRuleBook *book, const char *id)
{
  return g_hash_table_lookup (book->by_id, id);
}

gboolean
muster_rule_is_for_edition (const MusterRule *rule, const char *edition)
{
  return rule->edition == NULL || g_str_equal (rule->edition, edition);
}

char *
muster_rule_dup_full_title (const MusterRule *rule)
{
  return rule->grid != NULL ? g_strdup_printf ("%s · %s", _ (rule->grid->title), _ (rule->title))
                            : g_strdup (_ (rule->title));
}

gboolean
muster_rule_parse (const MusterRule *rule, const char *text, int *value, GError **error)
{
  gint64 number;

  if (rule->choices != NULL)
    return parse_choice (rule, text, value, error);

  if (!parse_number (rule, text, &number))
    return muster_fail (error, _ ("“%s” is not a whole number from %d to %d"), text, rule->min,
                        rule->max);

  *value = (int) number;
  return TRUE;
}

char *
muster_rule_spell (const MusterRule *rule, int value)
{
  if (value == MUSTER_UNKNOWN)
    return g_strdup ("?");
  if (rule->choices != NULL)
    return g_strdup (rule->choices[value].id);
  return g_strdup_printf ("%d", value);
}

char *
muster_rule_format (const MusterRule *rule, int value)
{
  if (value == MUSTER_UNKNOWN)
    return g_strdup (_ ("Not known"));
  if (rule->choices != NULL)
    return g_strdup (_ (rule->choices[value].name));
  return g_strdup_printf ("%d", value);
}

MusterRuleValues *
muster_rule_values_new (const MusterRuleBook *book)
{
  MusterRuleValues *self = g_atomic_rc_box_alloc0 (values_size (book));

  self->book = book;
  for (guint i = 0; i < book->n_rules; i++)
    self->entries[i].value = book->rules[i].value;

  return self;
}

MusterRuleValues *
muster_rule_values_copy (const MusterRuleValues *self)
{
  return g_atomic_rc_box_dup (values_size (self->book), (MusterRuleValues *) self);
}

MusterRuleValues *
muster_rule_values_ref (MusterRuleValues *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_rule_values_unref (MusterRuleValues *self)
{
  g_atomic_rc_box_release (self);
}

MusterRuleValues *
muster_rule_values_merge (const MusterRuleValues *upper, const MusterRuleValues *lower)
{
  MusterRuleValues *merged = muster_rule_values_copy (upper);

  for (guint i = 0; lower != NULL && i < upper->book->n_rules; i++)
    {
      Entry *entry = &merged->entries[i];
      const Entry *below = &lower->entries[i];

      if (entry->state == MUSTER_RULE_UNSET)
        *entry = *below;
      else if (entry->value == below->value)
        entry->state = MAX (entry->state, below->state);
    }

  return merged;
}

const MusterRuleBook *
muster_rule_values_get_book (const MusterRuleValues *self)
{
  return self->book;
}

int
muster_rule_values_get (const MusterRuleValues *self, const MusterRule *rule)
{
  return self->entries[rule->index].value;
}

MusterRuleState
muster_rule_values_get_state (const MusterRuleValues *self, const MusterRule *rule)
{
  return self->entries[rule->index].state;
}

void
muster_rule_values_set (MusterRuleValues *self,
                        const MusterRule *rule,
                        int value,
                        MusterRuleState state)
{
  if (state == MUSTER_RULE_UNSET || value == MUSTER_UNKNOWN)
    self->entries[rule->index] = (Entry){ rule->value, MUSTER_RULE_UNSET };
  else
    self->entries[rule->index] = (Entry){ value, state };
}

int
muster_rule_values_lookup (const MusterRuleValues *self, const char *id)
{
  const MusterRule *rule = muster_rule_book_lookup (self->book, id);

  g_return_val_if_fail (rule != NULL, 0);

  return muster_rule_values_get (self, rule);
}

gboolean
muster_rule_values_is_unconfirmed (const MusterRuleValues *self, const MusterRule *rule)
{
  return rule->basis >= MUSTER_BASIS_ASSUMED &&
         self->entries[rule->index].state != MUSTER_RULE_CONFIRMED;
}

gboolean
muster_rule_values_matches (const MusterRuleValues *self,
                            const MusterRule *rule,
                            const char *folded_query)
{
  g_autofree char *value = muster_rule_format (rule, muster_rule_values_get (self, rule));
  g_autofree char *text =
      g_strjoin (" ", rule->id, _ (rule->topic), _ (rule->title), _ (rule->detail),
                 _ (rule->source), _ (muster_bases[rule->basis].name), value, NULL);
  g_autofree char *folded = muster_text_fold (text);

  return muster_text_matches (folded, folded_query);
}

gboolean
muster_rule_values_agree (const MusterRuleValues *a,
                          const MusterRuleValues *b,
                          const MusterRule *rule)
{
  return memcmp (&a->entries[rule->index], &b->entries[rule->index], sizeof (Entry)) == 0;
}

gboolean
muster_rule_values_is_empty (const MusterRuleValues *self)
{
  for (guint i = 0; i < self->book->n_rules; i++)
    if (self->entries[i].state != MUSTER_RULE_UNSET)
      return FALSE;

  return TRUE;
}

gboolean
muster_rule_values_equal (const MusterRuleValues *a, const MusterRuleValues *b)
{
  return a->book == b->book &&
         memcmp (a->entries, b->entries, a->book->n_rules * sizeof (Entry)) == 0;
}
