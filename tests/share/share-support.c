#include "share-support.h"

#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-list-json.h"

static const char *const names[] = {
  "Plain", "Ἀλέξανδρος & <b>Łódź</b>", "*a* _b_ | `c`", "虎牢關 12 3", "muster1-x-0", "",
};

static MusterArmyData *
new_army (MusterList *list)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));

  return muster_army_data_new (list, rules);
}

static const char *
pick_name (GRand *rand)
{
  return names[g_rand_int_range (rand, 0, G_N_ELEMENTS (names))];
}

MusterArmyData *
share_new_full_army (MusterList *list)
{
  MusterArmyData *army = new_army (list);

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind == MUSTER_SLOT_BONUS && !muster_slot_is_variant (slot))
        army->purchases[i] = MAX (slot->profile.count, 1);
      else if (slot->kind == MUSTER_SLOT_UNIT_PICK)
        army->purchases[i] = MUSTER_PICK_FIRST_SLOT;
      else if (slot->kind == MUSTER_SLOT_TERRAIN || slot->extra != NULL)
        army->purchases[i] = 1;
    }

  return army;
}

MusterArmyData *
share_new_random_army (GRand *rand, MusterList *list)
{
  const MusterRuleBook *book = muster_catalogue_get_rules (list->game);
  MusterArmyData *army = new_army (list);

  for (guint i = 0; i < list->slots->len; i++)
    army->purchases[i] = test_random_purchase (rand, list, muster_list_get_slot (list, i));
  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (muster_rule_values_get_state (army->rules, rule) != MUSTER_RULE_UNSET &&
        g_rand_int_range (rand, 0, 4) == 0)
      muster_army_data_set_rule (army, rule, g_rand_int_range (rand, rule->min, rule->max + 1),
                                 g_rand_boolean (rand) ? MUSTER_RULE_KEPT : MUSTER_RULE_CONFIRMED);
  if (muster_game_has_points (list->game))
    army->budget = g_rand_int_range (rand, 0, 300);
  muster_text_assign (&army->name, pick_name (rand));
  muster_text_assign (&army->player, pick_name (rand));
  muster_text_assign (&army->club, pick_name (rand));
  muster_text_assign (&army->notes, "Hold the left");

  return army;
}

MusterArmyData *
share_new_lombards (void)
{
  MusterArmyData *army = test_new_army (LOMBARDS, "'b1': 1, 'b3': 2, 'veteran': 'c1'");

  muster_text_assign (&army->name, "Liutprand’s host");

  return army;
}

MusterArmyData *
share_new_on_own_list (void)
{
  g_autoptr (JsonObject) json = muster_list_to_json (muster_catalogue_lookup (LOMBARDS));
  g_autoptr (MusterList) list = NULL;

  json_object_set_string_member (json, "id", "user/6f1c2a34-5b6d-4e7f-8a90-1b2c3d4e5f60");
  list = muster_list_from_json (json, NULL);

  return share_new_full_army (list);
}

GBytes *
share_export (const char *kind, MusterFormatId format, MusterArmyData *const *armies)
{
  g_autoptr (GPtrArray) verdicts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);
  MusterPrintout printout = { verdicts, .kind = armies[0]->list->game->sheets, .format = format };
  g_autoptr (GError) error = NULL;
  GBytes *contents;

  while (!g_str_equal (printout.kind->id, kind))
    printout.kind++;
  for (; *armies != NULL; armies++)
    g_ptr_array_add (verdicts, muster_verdict_new (*armies, NULL));
  contents = muster_printout_write (&printout, &error);
  g_assert_no_error (error);

  return contents;
}

char *
share_export_text (MusterArmyData *army, MusterFormatId format)
{
  g_autoptr (GBytes) text =
      share_export (army->list->game->sheets->id, format, (MusterArmyData *[]){ army, NULL });

  return g_strdup (g_bytes_get_data (text, NULL));
}

void
share_assert_opens_as (GBytes *contents, MusterArmyData *const *armies)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new (contents, &error);
  guint i;

  g_assert_no_error (error);
  g_assert_cmpstr (delivery->rest, ==, NULL);
  for (i = 0; armies[i] != NULL; i++)
    {
      g_autoptr (MusterArmyData) expected = muster_army_data_copy (armies[i]);

      muster_text_assign (&expected->notes, NULL);
      g_assert_cmpuint (i, <, delivery->arrivals->len);
      g_assert_cmpstr (muster_delivery_get_arrival (delivery, i)->lack, ==, NULL);
      g_assert_true (
          muster_army_data_equal (muster_delivery_get_arrival (delivery, i)->army, expected));
    }
  g_assert_cmpuint (i, ==, delivery->arrivals->len);
}

void
share_assert_text_opens_as (const char *text, MusterArmyData *army)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  share_assert_opens_as (contents, (MusterArmyData *[]){ army, NULL });
}

GBytes *
share_read_sample (const char *name)
{
  GBytes *contents = muster_file_read (g_test_get_filename (G_TEST_DIST, "data", name, NULL), NULL);

  g_assert_nonnull (contents);

  return contents;
}

char *
share_replace (const char *text, const char *before, const char *after)
{
  GString *copy = g_string_new (text);

  assert_contains (text, before);
  g_string_replace (copy, before, after, 1);

  return g_string_free (copy, FALSE);
}

void
share_mutate (GRand *rand, GByteArray *bytes)
{
  for (int n = g_rand_int_range (rand, 1, 4); n > 0 && bytes->len > 1; n--)
    {
      guint place = (guint) g_rand_int_range (rand, 0, (int) bytes->len);
      int deed = g_rand_int_range (rand, 0, 10);

      if (deed == 0)
        g_byte_array_set_size (bytes, place + 1);
      else if (deed < 3)
        g_byte_array_remove_index (bytes, place);
      else
        bytes->data[place] = (guint8) g_rand_int_range (rand, 0, 256);
    }
}
