#include "core/muster-army.h"
#include "samples.h"
#include "storage/muster-army-file.h"

static MusterArmy *
new_army (void)
{
  g_autoptr (MusterArmyData) data = test_new_army (LOMBARDS, "");

  return muster_army_new (data, NULL);
}

static void
buy (MusterArmy *army, const char *id, int count)
{
  muster_army_set_purchase (
      army, muster_list_find_slot (muster_army_get_data (army)->list, id)->index, count);
}

static int
get_spent (MusterArmy *army)
{
  return muster_army_get_verdict (army)->roster.spent;
}

static void
note_change (GString *log)
{
  g_string_append (log, "changed ");
}

static void
note_edit (GString *log)
{
  g_string_append (log, "edited ");
}

static GString *
watch (MusterArmy *army)
{
  GString *log = g_string_new (NULL);

  g_signal_connect_swapped (army, "changed", G_CALLBACK (note_change), log);
  g_signal_connect_swapped (army, "edited", G_CALLBACK (note_edit), log);

  return log;
}

static void
edit_at_random (MusterArmy *army, GRand *rand)
{
  const MusterList *list = muster_army_get_data (army)->list;
  const MusterSlot *slot =
      muster_list_get_slot (list, g_rand_int_range (rand, 0, (int) list->slots->len));
  g_autofree char *text = g_strdup_printf ("%d", g_rand_int_range (rand, 0, 3));

  switch (g_rand_int_range (rand, 0, 10))
    {
    case 0:
      muster_army_set_name (army, text);
      break;
    case 1:
      muster_army_set_notes (army, text);
      break;
    case 2:
      muster_army_set_budget (army, g_rand_int_range (rand, 0, 100));
      break;
    case 3:
      muster_army_undo (army);
      break;
    case 4:
      muster_army_redo (army);
      break;
    default:
      if (!muster_slot_is_fixed (slot))
        muster_army_set_purchase (army, slot->index, test_random_purchase (rand, list, slot));
    }
}

static void
assert_shows (MusterArmy *army, MusterArmyData *data)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (data, NULL);

  g_assert_true (muster_army_data_equal (muster_army_get_data (army), data));
  g_assert_cmpint (get_spent (army), ==, verdict->roster.spent);
  g_assert_cmpint (muster_army_get_verdict (army)->standing, ==, verdict->standing);
}

static void
test_undo_and_redo_everything (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (MusterArmyData) start = test_new_random_army (rand);
      g_autoptr (MusterArmyData) untouched = muster_army_data_copy (start);
      g_autoptr (MusterArmy) army = muster_army_new (start, NULL);
      g_autoptr (MusterArmyData) end = NULL;

      for (int j = 0; j < 40; j++)
        edit_at_random (army, rand);
      muster_army_set_name (army, "The End");
      end = muster_army_data_copy (muster_army_get_data (army));

      while (muster_army_get_undo_label (army) != NULL)
        muster_army_undo (army);
      assert_shows (army, untouched);

      while (muster_army_get_redo_label (army) != NULL)
        muster_army_redo (army);
      assert_shows (army, end);
    }
}

static void
test_steps_are_named (void)
{
  g_autoptr (MusterArmy) army = new_army ();

  buy (army, "b2", 2);
  buy (army, "b2", 1);
  g_assert_cmpstr (muster_army_get_undo_label (army), ==, "Drop HC Skilpors");

  muster_army_undo (army);
  g_assert_cmpstr (muster_army_get_undo_label (army), ==, "Buy HC Skilpors");
  g_assert_cmpstr (muster_army_get_redo_label (army), ==, "Drop HC Skilpors");

  buy (army, "W", 1);
  g_assert_null (muster_army_get_redo_label (army));
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (MusterArmy) army = new_army ();

  muster_army_set_notes (army, "H");
  muster_army_set_notes (army, "Hold");
  buy (army, "b2", 1);
  muster_army_set_notes (army, "Hold the hill");

  muster_army_undo (army);
  g_assert_cmpstr (muster_army_get_data (army)->notes, ==, "Hold");
  muster_army_undo (army);
  muster_army_undo (army);
  g_assert_cmpstr (muster_army_get_data (army)->notes, ==, "");
  g_assert_null (muster_army_get_undo_label (army));
}

static void
test_only_changes_are_signalled (void)
{
  g_autoptr (MusterArmy) army = new_army ();
  g_autoptr (GString) log = watch (army);
  g_autoptr (MusterRuleValues) rules = sample_new_rules ("bp-levy", "4", MUSTER_RULE_CONFIRMED);

  buy (army, "b2", 0);
  muster_army_set_budget (army, 75);
  muster_army_undo (army);
  g_assert_cmpstr (log->str, ==, "");

  buy (army, "b2", 1);
  muster_army_set_player_rules (army, rules);
  g_assert_cmpstr (log->str, ==, "changed edited changed ");
}

static void
test_signature_outlasts_undo (void)
{
  g_autoptr (MusterArmy) army = new_army ();

  buy (army, "b2", 1);
  muster_army_sign (army, "A. Player", "A Club");
  muster_army_undo (army);

  g_assert_cmpint (get_spent (army), ==, 0);
  g_assert_cmpstr (muster_army_get_data (army)->player, ==, "A. Player");
  g_assert_null (muster_army_get_undo_label (army));
}

static void
test_reload_is_a_step_but_no_edit (void)
{
  g_autoptr (MusterArmy) army = new_army ();
  g_autoptr (GString) log = watch (army);
  g_autoptr (MusterArmyData) outside = test_new_army (NUMIDIANS, "'b1': 2");

  muster_army_reload (army, outside);
  assert_shows (army, outside);
  g_assert_cmpstr (log->str, ==, "changed ");

  muster_army_undo (army);
  g_assert_cmpstr (muster_army_get_data (army)->list->id, ==, LOMBARDS);
}

static void
test_submitted_copy_is_locked (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (MusterArmyData) draft = test_new_army (LOMBARDS, "'b3': 2");
  g_autoptr (MusterArmyData) copy = muster_army_data_submit (draft, NULL);
  g_autoptr (MusterArmy) army = muster_army_new (copy, NULL);
  g_autoptr (GString) log = watch (army);

  g_assert_false (muster_army_data_is_locked (draft));
  g_assert_true (muster_army_data_is_locked (copy));
  g_assert_true (g_regex_match_simple ("^\\d{4}-\\d\\d-\\d\\d$", copy->submitted, 0, 0));

  for (int i = 0; i < 100; i++)
    edit_at_random (army, rand);
  muster_army_sign (army, "A. Player", "A Club");
  muster_army_edit (army, draft, "Unlock");
  g_assert_cmpstr (log->str, ==, "");
  g_assert_true (muster_army_get_data (army) == copy);
}

static void
test_undo_cannot_unlock (void)
{
  g_autoptr (MusterArmy) army = new_army ();
  g_autoptr (MusterArmyData) copy = muster_army_data_submit (muster_army_get_data (army), NULL);

  buy (army, "b2", 1);
  muster_army_reload (army, copy);
  muster_army_undo (army);

  assert_shows (army, copy);
}

static void
test_numbers_stay_within_the_format (void)
{
  g_autoptr (MusterArmy) army = new_army ();
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (MusterArmyData) loaded = NULL;
  g_autoptr (GError) error = NULL;

  buy (army, "b5", MUSTER_MAX_COUNT + 1);
  muster_army_set_budget (army, G_MAXINT);
  contents = muster_army_file_format (muster_army_get_data (army), NULL);
  loaded = muster_army_file_parse (contents, &error);

  g_assert_no_error (error);
  g_assert_cmpint (loaded->budget, ==, MUSTER_MAX_BUDGET);
  g_assert_cmpint (get_spent (army), ==, 2 * MUSTER_MAX_COUNT);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/army/undo-and-redo-everything", test_undo_and_redo_everything);
  g_test_add_func ("/army/steps-are-named", test_steps_are_named);
  g_test_add_func ("/army/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/army/only-changes-are-signalled", test_only_changes_are_signalled);
  g_test_add_func ("/army/signature-outlasts-undo", test_signature_outlasts_undo);
  g_test_add_func ("/army/reload-is-a-step-but-no-edit", test_reload_is_a_step_but_no_edit);
  g_test_add_func ("/army/submitted-copy-is-locked", test_submitted_copy_is_locked);
  g_test_add_func ("/army/undo-cannot-unlock", test_undo_cannot_unlock);
  g_test_add_func ("/army/numbers-stay-within-the-format", test_numbers_stay_within_the_format);

  return g_test_run ();
}
