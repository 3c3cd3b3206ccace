#include "storage/muster-rules-json.h"

#include <glib/gi18n.h>

#define RULE_BOOK_FORMAT "muster-rules"
#define RULE_BOOK_VERSION 1
#define MAX_RULES 1000

static MusterTerm *
read_terms (const MusterJson *array)
{
  guint n_terms = muster_json_count (array, MAX_RULES);
  MusterTerm *terms = g_new0 (MusterTerm, n_terms + 1);

  for (guint i = 0; i < n_terms; i++)
    {
      MusterJson term = muster_json_element (array, i);

      terms[i].id = muster_json_get_string (&term, "id");
      terms[i].name = muster_json_get_string (&term, "name");
    }

  return terms;
}

static void
read_range (MusterRule *rule, const MusterJson *item)
{
  MusterJson array = muster_json_member (item, "choices");
  guint n_choices = muster_json_count (&array, MAX_RULES);

  if (n_choices == 0)
    {
      rule->min = muster_json_get_int (item, "min", -MUSTER_MAX_BUDGET, MUSTER_MAX_BUDGET);
      rule->max = muster_json_get_int (item, "max", rule->min, MUSTER_MAX_BUDGET);
      return;
    }

  rule->choices = read_terms (&array);
  rule->max = (int) n_choices - 1;
}

static void
read_basis (MusterRule *rule, const MusterJson *item)
{
  rule->basis = (MusterBasis) muster_json_get_term (item, "basis", muster_bases);
  rule->value = MUSTER_UNKNOWN;
  if (rule->basis != MUSTER_BASIS_ASK)
    {
      MusterJson value = muster_json_member (item, "value");

      rule->value = muster_rule_read_value (rule, &value);
    }
}

static MusterRule
read_rule (const MusterJson *item, const char *topic, const MusterTerm *editions)
{
  MusterRule rule = { .topic = topic };

  rule.id = muster_json_get_string (item, "id");
  rule.title = muster_json_get_string (item, "title");
  rule.detail = muster_json_get_string (item, "detail");
  rule.source = muster_json_get_string (item, "source");
  rule.buying = muster_json_get_flag (item, "buying");
  if (muster_json_has (item, "edition"))
    rule.edition = editions[muster_json_get_term (item, "edition", editions)].id;
  read_range (&rule, item);
  read_basis (&rule, item);

  return rule;
}

/* A row's “cells” gives those that are known. Without it, the row has every cell, all unknown. */
static void
read_grid_row (GArray *rules, MusterRule rule, const MusterJson *row, const MusterJson *columns)
{
  const MusterRuleGrid *grid = rule.grid;
  MusterJson cells = muster_json_member (row, "cells");

  for (; grid->columns[rule.column].id != NULL; rule.column++)
    {
      const MusterTerm *across = &grid->columns[rule.column];
      MusterJson column = muster_json_element (columns, rule.column);
      MusterJson cell = muster_json_member (&cells, across->id);

      if (cells.node != NULL && cell.node == NULL)
        continue;

      rule.id = g_strjoin ("-", grid->id, grid->rows[rule.row].id, across->id, NULL);
      /* build-aux/extract-rules.py gives translators each of these titles whole. */
      rule.title = g_strjoin (" · ", grid->rows[rule.row].name, across->name, NULL);
      rule.detail = muster_json_has (&column, "detail") ? muster_json_get_string (&column, "detail")
                                                        : grid->detail;
      rule.index = rules->len;
      rule.choices = NULL;
      rule.min = 0;
      read_range (&rule, &column);
      if (cell.node != NULL)
        read_basis (&rule, &cell);
      g_array_append_val (rules, rule);
    }
}

static MusterRuleHeading *
read_headings (const MusterJson *columns, const MusterRuleGrid *grid)
{
  MusterRuleHeading *headings = g_new0 (MusterRuleHeading, grid->n_columns);

  for (guint i = 0; i < grid->n_columns; i++)
    {
      MusterJson column = muster_json_element (columns, i);

      headings[i].label = muster_json_has (&column, "label")
                              ? muster_json_get_string (&column, "label")
                              : grid->columns[i].name;
      if (muster_json_has (&column, "group"))
        headings[i].group = muster_json_get_string (&column, "group");
    }

  return headings;
}

static void
read_grid (GArray *rules, const MusterJson *item, const char *topic)
{
  MusterJson rows = muster_json_member (item, "rows");
  MusterJson columns = muster_json_member (item, "columns");
  MusterRuleGrid *grid = g_new (MusterRuleGrid, 1);
  MusterRule rule = {
    .topic = topic, .basis = MUSTER_BASIS_ASK, .value = MUSTER_UNKNOWN, .grid = grid
  };

  grid->id = muster_json_get_string (item, "id");
  grid->title = muster_json_get_string (item, "title");
  grid->detail = muster_json_get_string (item, "detail");
  grid->rows = read_terms (&rows);
  grid->columns = read_terms (&columns);
  grid->n_rows = muster_json_count (&rows, MAX_RULES);
  grid->n_columns = muster_json_count (&columns, MAX_RULES);
  grid->headings = read_headings (&columns, grid);
  rule.source = muster_json_get_string (item, "source");
  for (; grid->rows[rule.row].id != NULL; rule.row++)
    {
      MusterJson row = muster_json_element (&rows, rule.row);

      read_grid_row (rules, rule, &row, &columns);
    }
}

static void
read_topic (GArray *rules, const MusterJson *topic, const MusterTerm *editions)
{
  MusterJson items = muster_json_member (topic, "rules");
  MusterJson grid = muster_json_member (topic, "grid");

  for (guint i = 0; i < muster_json_count (&items, MAX_RULES); i++)
    {
      MusterJson item = muster_json_element (&items, i);
      MusterRule rule = read_rule (&item, muster_json_get_string (topic, "name"), editions);

      rule.index = rules->len;
      g_array_append_val (rules, rule);
    }
  if (grid.node != NULL)
    read_grid (rules, &grid, muster_json_get_string (topic, "name"));
}

static void
read_confirmations (MusterRuleValues *values, const MusterJson *ids)
{
  for (guint i = 0; i < muster_json_count (ids, MAX_RULES); i++)
    {
      MusterJson id = muster_json_element (ids, i);
      const MusterRule *rule = muster_rule_book_find (muster_rule_values_get_book (values), &id,
                                                      muster_json_to_string (&id));

      if (rule != NULL)
        muster_rule_values_set (values, rule, muster_rule_values_get (values, rule),
                                MUSTER_RULE_CONFIRMED);
    }
}

MusterRuleBook *
muster_rule_book_read (JsonNode *node, const MusterTerm *editions, GError **error)
{
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);
  MusterJson topics = muster_json_member (&root, "topics");
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (MusterRule));
  MusterRuleBook *book;

  muster_json_expect_format (&root, RULE_BOOK_FORMAT, RULE_BOOK_VERSION);
  for (guint i = 0; i < muster_json_count (&topics, MAX_RULES); i++)
    {
      MusterJson topic = muster_json_element (&topics, i);

      read_topic (rules, &topic, editions);
    }
  if (!muster_json_reader_end (&root, error))
    return NULL;

  book = g_new0 (MusterRuleBook, 1);
  book->n_rules = rules->len;
  book->rules = g_array_steal (rules, NULL);
  book->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < book->n_rules; i++)
    g_hash_table_insert (book->by_id, (gpointer) book->rules[i].id, &book->rules[i]);

  return book;
}

const MusterRule *
muster_rule_book_find (const MusterRuleBook *book, const MusterJson *place, const char *id)
{
  const MusterRule *rule = muster_rule_book_lookup (book, id);

  if (rule == NULL)
    muster_json_fail (place, _ ("Muster has no rule value “%s”"), id);

  return rule;
}

int
muster_rule_read_value (const MusterRule *rule, const MusterJson *place)
{
  return rule->choices != NULL ? muster_json_to_term (place, rule->choices)
                               : muster_json_to_int (place, rule->min, rule->max);
}

void
muster_rule_values_read (MusterRuleValues *values, const MusterJson *object)
{
  MusterJson rules = muster_json_member (object, "rules");
  MusterJson confirmed = muster_json_member (object, "confirmed");
  g_autoptr (GList) ids = muster_json_list_keys (&rules);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson value = muster_json_member (&rules, id->data);
      const MusterRule *rule =
          muster_rule_book_find (muster_rule_values_get_book (values), &value, id->data);

      if (rule != NULL)
        muster_rule_values_set (values, rule, muster_rule_read_value (rule, &value),
                                MUSTER_RULE_KEPT);
    }

  read_confirmations (values, &confirmed);
}

void
muster_rule_values_write (const MusterRuleValues *values, JsonObject *object)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  JsonObject *rules = json_object_new ();
  JsonArray *confirmed = json_array_new ();

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      MusterRuleState state = muster_rule_values_get_state (values, rule);
      int value = muster_rule_values_get (values, rule);

      if (state == MUSTER_RULE_UNSET)
        continue;

      if (rule->choices != NULL)
        json_object_set_string_member (rules, rule->id, rule->choices[value].id);
      else
        json_object_set_int_member (rules, rule->id, value);
      if (state == MUSTER_RULE_CONFIRMED)
        json_array_add_string_element (confirmed, rule->id);
    }

  json_object_set_object_member (object, "rules", rules);
  json_object_set_array_member (object, "confirmed", confirmed);
}
