#include "support.h"

#include "games/muster-registry.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-purchases-json.h"

static const char *const awkward_texts[] = {
  "Goths & <Huns>", "a/b: 50%?", "Åke Łódź Σπάρτη Русь", "\"quoted\" \\ %s %n", "Iron Crown",
};

static const char *
pick_text (GRand *rand)
{
  return awkward_texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (awkward_texts))];
}

static MusterArmyData *
new_army (MusterList *list)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));

  return muster_army_data_new (list, rules);
}

#if defined(__SANITIZE_ADDRESS__) && !GLIB_CHECK_VERSION(2, 76, 0)
#include <sanitizer/lsan_interface.h>
#include <stdio.h>

/* GLib abandons the names of each test's folders on purpose, and no suppression can single them
 * out. */
static void
excuse_folders (void)
{
  gconstpointer names[] = {
    g_get_home_dir (),           g_get_user_cache_dir (),   g_get_user_config_dir (),
    g_get_user_data_dir (),      g_get_user_state_dir (),   g_get_user_runtime_dir (),
    g_get_system_config_dirs (), g_get_system_data_dirs (),
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    __lsan_ignore_object (names[i]);
}

/* A test's result is printed while its folders are still the current ones. */
static void
print_and_excuse_folders (const char *text)
{
  if (g_str_has_prefix (text, "ok "))
    excuse_folders ();
  fputs (text, stdout);
  fflush (stdout);
}
#define EXCUSE_FOLDERS() g_set_print_handler (print_and_excuse_folders)
#else
#define EXCUSE_FOLDERS()
#endif

void
test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  EXCUSE_FOLDERS ();
  muster_init ();
}

MusterArmyData *
test_new_army (const char *list_id, const char *purchases)
{
  g_autofree char *text = g_strdup_printf ("{'purchases': {%s}}", purchases);
  g_autoptr (JsonNode) node = json_from_string (g_strdelimit (text, "'", '"'), NULL);
  g_autoptr (GError) error = NULL;
  MusterArmyData *army = new_army (muster_catalogue_lookup (list_id));
  MusterJsonReader reader;
  MusterJson root = muster_json_reader_begin (&reader, node, NULL);

  muster_purchases_read (army, &root);
  muster_json_reader_end (&root, &error);
  g_assert_no_error (error);

  return army;
}

MusterSheet *
test_build_sheet (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);

  return army->list->game->sheets->build (&(MusterSheetOrder){ verdict });
}

GPtrArray *
test_get_lists (void)
{
  GPtrArray *lists = g_ptr_array_new ();

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    g_ptr_array_extend_and_steal (lists, muster_catalogue_get_lists (*game));

  return lists;
}

int
test_random_purchase (GRand *rand, const MusterList *list, const MusterSlot *slot)
{
  int n_values = 0;

  if (muster_slot_is_fixed (slot))
    return 0;
  if (slot->kind == MUSTER_SLOT_SWITCH)
    return g_rand_boolean (rand);
  if (slot->kind == MUSTER_SLOT_CHOICE)
    while (slot->choices[n_values].id != NULL)
      n_values++;
  else if (slot->kind == MUSTER_SLOT_UNIT_PICK)
    for (n_values = MUSTER_PICK_FIRST_SLOT;
         muster_slot_is_unit (muster_list_get_slot (list, n_values - MUSTER_PICK_FIRST_SLOT));)
      n_values++;
  else
    n_values = g_rand_boolean (rand) ? 1 : 4;

  return g_rand_int_range (rand, 0, n_values);
}

MusterArmyData *
test_new_random_army (GRand *rand)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();
  MusterList *list = lists->pdata[g_rand_int_range (rand, 0, (int) lists->len)];
  MusterArmyData *army = new_army (list);

  for (guint i = 0; i < list->slots->len; i++)
    army->purchases[i] = test_random_purchase (rand, list, muster_list_get_slot (list, i));
  if (muster_game_has_points (list->game))
    army->budget = g_rand_boolean (rand) ? army->budget : g_rand_int_range (rand, 0, 200);
  muster_text_assign (&army->name, pick_text (rand));
  muster_text_assign (&army->player, pick_text (rand));
  muster_text_assign (&army->club, pick_text (rand));
  muster_text_assign (&army->notes, g_rand_boolean (rand) ? "One\r\n\ttwo \x1f 🎲" : "");

  return army;
}
