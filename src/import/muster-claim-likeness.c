#include "core/muster-text.h"
#include "import/muster-claim-private.h"

/* A figure outweighs any number of slips in words and marks. */
#define FIGURE_WEIGHT 100
#define WORD_WEIGHT 10
#define MARK_WEIGHT 4

/* More, and it is another row, not a slip of the pen. */
#define MAX_DIFFERENCES 2

static const char *const empty_words[] = {
  "ad", "bc", "ce", "bce", "a", "b", "c", "d", "the", "of", "to", "and", "army", "list", NULL,
};

/* Returns the words as a new set, without years or the endings of plurals. */
static GHashTable *
collect_words (const char *text)
{
  g_autofree char *folded = muster_text_to_words (text);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GHashTable *set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **word = words; *word != NULL; word++)
    {
      gsize length = strlen (*word);
      const char *after_digits = *word + strspn (*word, G_CSET_DIGITS);

      if (*after_digits != '\0' && !g_strv_contains (empty_words, after_digits))
        g_hash_table_add (set, g_strndup (*word, length - g_str_has_suffix (*word, "s")));
    }

  return set;
}

double
muster_claim_compare_names (const char *a, const char *b, gboolean *is_within)
{
  g_autoptr (GHashTable) first = collect_words (a);
  g_autoptr (GHashTable) second = collect_words (b);
  guint n_first = g_hash_table_size (first);
  guint n_second = g_hash_table_size (second);
  guint n_shared = 0;
  GHashTableIter iter;
  gpointer word;

  g_hash_table_iter_init (&iter, first);
  while (g_hash_table_iter_next (&iter, &word, NULL))
    n_shared += g_hash_table_contains (second, word);

  if (is_within != NULL)
    *is_within = n_shared > 0 && n_shared == MIN (n_first, n_second);

  return n_shared > 0 ? 2.0 * n_shared / (n_first + n_second) : 0;
}

gboolean
muster_claim_words_clash (const char *a, const char *b)
{
  return *a != '\0' && *b != '\0' && !g_str_equal (a, b) &&
         muster_claim_compare_names (a, b, NULL) == 0;
}

gboolean
muster_claim_states (const MusterPart *entry, const MusterSlot *row, const MusterField *field)
{
  if (field->required || row->profile.stats[field->stat] != 0)
    return TRUE;
  if (field->kind != MUSTER_FIELD_FLAG || field->section != NULL)
    return FALSE;

  /* A missing mark means something only where other rows bear it. */
  for (guint i = 0; i < entry->list->slots->len; i++)
    if (muster_list_get_slot (entry->list, i)->profile.stats[field->stat] != 0)
      return TRUE;

  return FALSE;
}

gboolean
muster_claim_fits_price (const MusterPart *entry, const MusterSlot *slot, int price)
{
  int count = slot->kind == MUSTER_SLOT_UNIT_PICK ? 1 : entry->purchases[slot->index];
  int points = entry->points[slot->index];

  /* The reader had to guess whether a printed cost is the line's or each unit's. */
  return slot->kind == MUSTER_SLOT_CORE || points == MUSTER_UNKNOWN || points == count * price ||
         (slot->kind == MUSTER_SLOT_BONUS && slot->profile.cost == count * price);
}

static gboolean
names_rows (const MusterPart *entry)
{
  for (guint i = 0; i < entry->n_rows && i < entry->list->slots->len; i++)
    if (*muster_list_get_slot (entry->list, i)->profile.name != '\0')
      return TRUE;

  return FALSE;
}

static int
measure_words (const char *given, const char *listed)
{
  if (*given == '\0' || g_str_equal (given, listed))
    return 0;

  return (int) (WORD_WEIGHT * (1 - muster_claim_compare_names (given, listed, NULL)));
}

int
muster_claim_measure_row (const MusterPart *entry,
                          const MusterSlot *row,
                          const MusterProfile *listed)
{
  const MusterProfile *given = &row->profile;
  gboolean is_same_type = g_str_equal (given->type->id, listed->type->id);
  int figures = !muster_claim_fits_price (entry, row, listed->cost);
  int marks = !is_same_type;
  int clashes;

  if (!is_same_type && given->type->traits != listed->type->traits)
    return MUSTER_CLAIM_UNLIKE;

  for (const MusterField *field = entry->list->game->fields; field->id != NULL; field++)
    for (guint i = field->stat; i < field->stat + MAX (field->length, 1); i++)
      if (given->stats[i] != listed->stats[i] && field->required)
        figures++;
      else if (given->stats[i] != listed->stats[i] && muster_claim_states (entry, row, field))
        marks++;
  if (figures > MAX_DIFFERENCES)
    return MUSTER_CLAIM_UNLIKE;

  /* Where other rows are named, one without a name is the list's row without. */
  marks += *given->name == '\0' && *listed->name != '\0' && names_rows (entry);
  clashes = muster_claim_words_clash (given->name, listed->name) +
            muster_claim_words_clash (given->weapon, listed->weapon);
  if (figures + clashes > MAX_DIFFERENCES)
    return MUSTER_CLAIM_UNLIKE;

  return figures * FIGURE_WEIGHT + marks * MARK_WEIGHT + measure_words (given->name, listed->name) +
         measure_words (given->weapon, listed->weapon);
}

gboolean
muster_claim_has_same_figures (int distance)
{
  return distance < FIGURE_WEIGHT;
}
