#include "samples.h"

#include "games/armati/muster-armati.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"

char *
sample_read_path (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);

  return text;
}

static char *
requote (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

static int
parse_value (const char *id, const char *text)
{
  int value = 0;

  g_assert_true (muster_rule_parse (sample_get_rule (id), text, &value, NULL));

  return value;
}

char *
sample_read (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", name, NULL);

  return sample_read_path (path);
}

char *
sample_edit (const char *name, const char *before, const char *after)
{
  g_autofree char *sample = sample_read (name);
  g_autofree char *old = requote (before);
  g_autofree char *new = requote (after);
  GString *text = g_string_new (sample);

  assert_contains (sample, old);
  g_string_replace (text, old, new, 1);

  return g_string_free (text, FALSE);
}

char *
sample_write (const char *name, const char *contents, gssize length)
{
  char *path = muster_file_build_data_path (name);

  g_assert_true (muster_file_make_parents (path, NULL));
  g_assert_true (g_file_set_contents (path, contents, length, NULL));

  return path;
}

MusterArmyData *
sample_parse_army (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return muster_army_file_parse (bytes, error);
}

MusterArmyData *
sample_new_army (const char *purchases)
{
  g_autofree char *list = sample_read ("list-v1.json");
  g_autofree char *text = g_strdup_printf (
      "{'format': 'muster-army', 'version': 1, 'budget': 75, 'purchases': {%s}, 'list': %s}",
      purchases, list);
  g_autoptr (GError) error = NULL;
  MusterArmyData *army = sample_parse_army (g_strdelimit (text, "'", '"'), &error);

  g_assert_no_error (error);

  return army;
}

const MusterRule *
sample_get_rule (const char *id)
{
  const MusterRule *rule =
      muster_rule_book_lookup (muster_catalogue_get_rules (&muster_armati), id);

  g_assert_nonnull (rule);

  return rule;
}

MusterRuleValues *
sample_new_rules (const char *id, const char *value, MusterRuleState state)
{
  MusterRuleValues *rules = muster_rule_values_new (muster_catalogue_get_rules (&muster_armati));

  muster_rule_values_set (rules, sample_get_rule (id), parse_value (id, value), state);

  return rules;
}

void
sample_set_rule (MusterArmyData *army, const char *id, const char *value)
{
  muster_army_data_set_rule (army, sample_get_rule (id), parse_value (id, value), MUSTER_RULE_KEPT);
}

void
sample_assert_file_holds (const char *path, const char *expected)
{
  g_autofree char *text = sample_read_path (path);

  g_assert_cmpstr (text, ==, expected);
}

void
sample_count (guint *counter)
{
  (*counter)++;
}
