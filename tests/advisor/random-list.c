#include "random-list.h"

#include "storage/muster-catalogue.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-list-json.h"

#define N_BONUS_ROWS 4
#define N_GROUPS 4

#define pick(rand, ...)                                                                            \
  (((const char *[]){ __VA_ARGS__ })[g_rand_int_range (                                            \
      rand, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))])

static int
roll (GRand *rand, int least, int most)
{
  return g_rand_int_range (rand, least, most + 1);
}

static void
write_row (GString *json, GRand *rand, const char *id, gboolean has_variant)
{
  g_string_append_printf (json, "{'id': '%s', 'name': 'Row %s', 'fv': [3, 1, 1], 'prot': 1", id,
                          id);
  g_string_append_printf (json, ", 'type': '%s'", pick (rand, "HC", "FT", "LC", "SI"));
  g_string_append_printf (json, ", 'key': %s", pick (rand, "true", "false"));
  g_string_append_printf (json, ", 'count': %d", roll (rand, 1, has_variant ? 2 : 3));
  g_string_append_printf (json, ", 'cost': %d", roll (rand, 1, 7));
  if (has_variant)
    {
      g_string_append_printf (json, ", 'variants': [{'id': 'v', 'text': 'Other', 'cost': %d",
                              roll (rand, 0, 6));
      g_string_append (json, pick (rand, "}]", ", 'type': 'LC'}]", ", 'type': 'HC', 'key': true}]",
                                   ", 'count': 1}]"));
    }
  g_string_append (json, "}");
}

/* The last holds only bonus rows, so that an effect can change any part of them. */
static void
write_groups (GString *json, GRand *rand, const char *varied)
{
  g_autofree char *variant = g_strconcat (varied, "/v", NULL);
  g_autofree char *plain = g_strconcat (varied, "/plain", NULL);

  for (int i = 0; i < N_GROUPS; i++)
    {
      g_string_append_printf (json, "%s{'id': 'g%d', 'name': 'g%d', 'members': ['b%d'",
                              i > 0 ? ", " : "", i, i, i + 1);
      if (i + 1 < N_GROUPS && g_rand_boolean (rand))
        g_string_append_printf (json, ", '%s'",
                                pick (rand, "c1", "b4", "W", "veteran", "hired", variant, plain));
      g_string_append (json, "]}");
    }
}

static void
write_condition (GString *json, GRand *rand)
{
  int group = roll (rand, 0, N_GROUPS - 1);

  if (g_rand_boolean (rand))
    g_string_append_printf (json, ", 'when': [{'group': 'g%d', %s}]", group,
                            pick (rand, "'at_least': 1", "'at_least': 2", "'at_most': 0",
                                  "'at_least': 1, 'at_most': 2"));
  else
    g_string_append_printf (json, ", 'when': [{%s}]",
                            pick (rand, "'option': 'late'", "'not': 'late'", "'option': 'hired'"));
}

static void
write_restriction (GString *json, GRand *rand, int number)
{
  int one = roll (rand, 0, N_GROUPS - 1);
  int other = (one + roll (rand, 1, N_GROUPS - 1)) % N_GROUPS;
  int amount = roll (rand, 1, 2);
  int kind = roll (rand, 0, 8);

  g_string_append_printf (json, "{'id': 'r%d', 'text': 'Rule %d.', ", number, number);
  if (kind <= 1)
    g_string_append_printf (json, "'groups': ['g%d', 'g%d'], 'kind': '%s'", one, other,
                            kind == 0 ? "excludes" : "one-of");
  else
    g_string_append_printf (json, "'group': 'g%d', 'kind': ", one);

  if (kind == 2)
    g_string_append_printf (json, "'cap', 'max': %d", amount);
  else if (kind == 3 || kind == 4)
    g_string_append_printf (json, "'ratio', '%s': %d, 'per': %d, 'of': 'g%d'",
                            kind == 3 ? "at_least" : "at_most", amount, roll (rand, 1, 2), other);
  else if (kind == 5)
    g_string_append_printf (json, "'needs', 'needs': 'g%d', %s", other,
                            pick (rand, "'min': 1", "'min': 2", "'all': true"));
  else if (kind == 6)
    g_string_append (json, "'all-or-none'");
  else if (kind == 7)
    g_string_append_printf (json, "'minimum-spend', 'points': %d", 5 * amount);
  else if (kind == 8)
    g_string_append (json, "'by-hand'");

  if (kind != 8 && roll (rand, 0, 7) == 0)
    g_string_append (json, ", 'unsure': true");
  if (roll (rand, 0, 3) == 0)
    write_condition (json, rand);
  g_string_append (json, "}");
}

static void
write_effect (GString *json, GRand *rand, int number)
{
  g_string_append_printf (
      json, "{'id': 'e%d', 'text': 'Effect %d.', %s", number, number,
      pick (rand, "'group': 'g3', 'set': {'cost': 1}", "'group': 'g3', 'set': {'cost': 8}",
            "'group': 'g3', 'set': {'count': 1}", "'group': 'g3', 'set': {'count': 3}",
            "'group': 'g3', 'set': {'key': true}", "'group': 'g3', 'set': {'type': 'LC'}",
            "'group': 'core', 'set': {'count': 1}", "'raise': {'break_point': 1}"));
  write_condition (json, rand);
  g_string_append (json, "}");
}

static void
write_some (GString *json, GRand *rand, int count, void (*write) (GString *, GRand *, int))
{
  for (int i = 0; i < count; i++)
    {
      g_string_append (json, i > 0 ? ", " : "");
      write (json, rand, i);
    }
}

MusterList *
random_list_new (GRand *rand)
{
  const char *varied = pick (rand, "c1", "b4");
  g_autoptr (GString) json = g_string_new (
      "{'format': 'muster-list', 'version': 1, 'id': 'armati/random', 'game': 'armati', "
      "'edition': '2nd', 'name': 'Random', 'status': 'tournament', "
      "'ratings': {'heavy': 4, 'light': 2, 'break_point': 2, 'initiative': 5}, "
      "'terrain': {'max': 1, 'bonus': [{'type': 'W', 'max': 2}]}, 'core': [");
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = NULL;
  MusterList *list;

  write_row (json, rand, "c1", g_str_equal (varied, "c1"));
  g_string_append (json, "], 'bonus': [");
  for (int i = 1; i <= N_BONUS_ROWS; i++)
    {
      g_autofree char *id = g_strdup_printf ("b%d", i);

      write_row (json, rand, id, g_str_equal (varied, id));
      g_string_append (json, i < N_BONUS_ROWS ? ", " : "], ");
    }
  g_string_append_printf (json,
                          "'options': [{'id': 'hired', 'name': 'Hired', 'cost': %d}, "
                          "{'id': 'date', 'name': 'Date', 'choices': "
                          "[{'id': 'early', 'name': 'Early'}, {'id': 'late', 'name': 'Late'}]}], "
                          "'groups': [{'id': 'core', 'name': 'core', 'members': ['c1']}, ",
                          roll (rand, 0, 2));
  write_groups (json, rand, varied);
  g_string_append (json, "], 'restrictions': [");
  write_some (json, rand, roll (rand, 1, 3), write_restriction);
  g_string_append (json, "], 'effects': [");
  write_some (json, rand, roll (rand, 0, 2), write_effect);
  g_string_append (json, "]}");

  root = muster_json_parse_checked (g_strdelimit (json->str, "'", '"'), json->len, &error);
  g_assert_no_error (error);
  list = muster_list_from_json (json_node_get_object (root), &error);
  g_assert_no_error (error);

  return list;
}

MusterArmyData *
random_list_new_army (GRand *rand, MusterList *list)
{
  const MusterRuleBook *book = muster_catalogue_get_rules (list->game);
  MusterArmyData *army = muster_army_data_new_blank (list, book);
  int restraint = roll (rand, 1, 9);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (rule->buying && rule->choices != NULL && roll (rand, 0, 2) == 0)
      muster_army_data_set_rule (army, rule, roll (rand, rule->min, rule->max), MUSTER_RULE_KEPT);

  army->budget = roll (rand, 6, 30);
  for (guint i = 0; i < list->slots->len; i++)
    if (roll (rand, 0, restraint) == 0)
      army->purchases[i] = test_random_purchase (rand, list, muster_list_get_slot (list, i));

  return army;
}
