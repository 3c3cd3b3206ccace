/* The editor's table of rows, and a row's form, in the real window. */

#include "editor-support.h"
#include "gui/editor/rows/muster-row-cell.h"
#include "gui/editor/rows/muster-row-form.h"

#define CORE MUSTER_SLOT_CORE
#define BONUS MUSTER_SLOT_BONUS

static void
correct_cells (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);

  type_text ("1000\t");
  g_assert_nonnull (find_text (editor, "from 0 to 999"));
  press ("Escape");
  assert_last_step (editor, NULL);

  type_text ("3\tkn\tLords & <Co>\t \t \t6 (2) 1\t-1\tMaces\t9");
  press ("Down");
  assert_edited_has (editor, "\"count\": 3, \"type\": \"KN\", \"name\": \"Lords & <Co>\"");
  g_assert_nonnull (find_text (editor, "Lords & <Co>"));
  g_assert_nonnull (find_text (editor, "6[2]1"));
  assert_edited_has (editor, "\"prot\": -1");
  assert_last_step (editor, "Change “Cost” of KN Lords & <Co>");

  enter ("20");
  g_assert_cmpint (get_row (editor, CORE, 2)->profile.cost, ==, 20);
  press ("ctrl+equal");
  g_assert_cmpint (get_row (editor, CORE, 2)->profile.cost, ==, 9);
  g_assert_nonnull (find_text (editor, "Core value"));

  press ("Down Down Down");
  enter ("30");
  g_assert_cmpint (get_row (editor, BONUS, 1)->profile.cost, ==, 30);

  press ("Home");
  type_text ("5");
  close_editor (editor);
}

static void
rearrange (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  g_autofree char *hash = g_strdup (get_edited (editor)->whole_hash);

  press ("alt+Down alt+Down");
  g_assert_cmpstr (get_row (editor, CORE, 3)->id, ==, "c1");
  press ("ctrl+equal ctrl+m");
  g_assert_cmpstr (get_row (editor, BONUS, 1)->id, ==, "c1");

  press ("ctrl+i");
  enter ("1 LI Scouts 3[1]2 +1 Javelins 5");
  enter ("1 LI Guides 3[1]2 +1 Javelins 5");
  press ("Escape ctrl+d");
  g_assert_cmpstr (get_row (editor, BONUS, 2)->profile.name, ==, "Guides");
  g_assert_cmpstr (get_row (editor, BONUS, 3)->id, ==, "c1");
  g_assert_true (muster_profile_equal (&get_row (editor, BONUS, 3)->profile,
                                       &get_row (editor, BONUS, 4)->profile));

  press ("shift+F10");
  click_text (editor, "Delete");
  wait_until (find_text (editor, "deleted") != NULL);
  g_assert_cmpstr (get_row (editor, BONUS, 4)->id, ==, "b1");

  while (muster_list_draft_get_undo_label (muster_editor_window_get_draft (editor)) != NULL)
    press ("ctrl+z");
  g_assert_cmpstr (get_edited (editor)->whole_hash, ==, hash);
  close_editor (editor);
}

static void
delete_restricted (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  g_autofree char *text =
      g_strdup (((MusterRestriction *) get_edited (editor)->restrictions->pdata[0])->text);
  guint n_restrictions = get_edited (editor)->restrictions->len;
  GtkWidget *dialog;

  press ("Delete Down Down Down Delete");
  dialog = await_window (ADW_TYPE_MESSAGE_DIALOG);
  g_assert_nonnull (find_text (dialog, text));
  g_assert_cmpuint (get_edited (editor)->restrictions->len, <, n_restrictions);
  click_text (dialog, "Undo");
  wait_until (get_edited (editor)->restrictions->len == n_restrictions);
  focus_window (editor);
  close_editor (editor);
}

static void
fill_form (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, LOMBARDS);
  const MusterSlot *variant;
  GtkWidget *form;

  press ("alt+Return");
  form = await_window (MUSTER_TYPE_ROW_FORM);
  type_text ("Household\r0\r");
  g_assert_nonnull (find_text (form, "from 1 to"));
  press ("ctrl+a");
  enter ("4");
  press ("space");
  wait_until (strstr (get_edited (editor)->json, "\"veteran\": true") != NULL);
  assert_edited_has (editor, "\"bp\": 4");

  press ("alt+v");
  wait_until (get_row (editor, CORE, 1)->n_variants == 1);
  type_text ("With bows\r2\r1\rLC\r");
  variant = muster_list_get_slot (get_edited (editor), 1);
  g_assert_cmpstr (variant->text, ==, "With bows");
  g_assert_cmpstr (variant->profile.type->id, ==, "LC");
  g_assert_cmpint (variant->profile.cost, ==, 2);
  g_assert_cmpint (variant->profile.count, ==, 1);

  press ("alt+d");
  wait_until (get_row (editor, CORE, 1)->n_variants == 0);
  press ("ctrl+z");
  wait_until (find_text (form, "With bows") != NULL);
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_ROW_FORM) == NULL);
  wait_until (find_text (editor, "1 variant · Unit BP: 4 · Veterans") != NULL);
  g_assert_nonnull (find_text (editor, "Household"));
  focus_window (editor);
  press ("ctrl+m");
  g_assert_cmpint (muster_list_get_slot (get_edited (editor), get_row (editor, BONUS, 1)->index + 1)
                       ->profile.cost,
                   ==, 13);
  close_editor (editor);
}

static void
fill_to_limit (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, NULL);
  MusterListDraft *draft = muster_editor_window_get_draft (editor);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);

  for (int i = 1; i <= MUSTER_MAX_ROWS; i++)
    {
      g_autofree char *name = g_strdup_printf ("band-%d", i);
      MusterPatch patch = { { get_edited (editor)->game->troop_types, name, .count = 1 },
                            G_MAXUINT };

      muster_list_json_set_row (muster_json_add_item (json, "bonus", name),
                                get_edited (editor)->game, &patch);
    }
  g_assert_true (muster_list_draft_commit (draft, json, "Fill", NULL));

  press ("alt+2");
  enter ("1 FT 5[1]1 +1 Spears");
  g_assert_nonnull (find_text (editor, "room for 500 rows"));
  settle (editor);
  g_assert_null (find_widget (editor, MUSTER_TYPE_ROW_CELL, 500));

  press ("Escape");
  gtk_widget_activate_action (GTK_WIDGET (editor), "editor.correct", "(ss)", "rows", "band-499");
  press ("Down");
  enter ("6");
  g_assert_cmpint (get_row (editor, BONUS, 500)->profile.count, ==, 6);
  wait_until (find_text (editor, "band-490") != NULL);

  press ("alt+4");
  press ("--delay 1 --repeat 60 space");
  wait_until (find_text (editor, "60 of 503 lines") != NULL);
  close_editor (editor);
}

/* A collection has no core for its first row to move into. */
static void
move_cards (MusterWindow *window)
{
  g_autoptr (JsonObject) json = muster_list_json_new (muster_games_lookup ("acies"), "Cards");
  g_autoptr (MusterList) cards = muster_list_from_json (json, NULL);
  MusterEditorWindow *editor;

  gtk_window_present (
      muster_editor_window_new (GTK_WINDOW (window), muster_window_get_library (window), cards));
  editor = MUSTER_EDITOR_WINDOW (await_window (MUSTER_TYPE_EDITOR_WINDOW));
  press ("alt+2");
  enter ("Test bows infantry 25 2 scout fire");
  enter ("2x Test ruse tactical 10: Nothing happens");
  press ("Up alt+Up alt+Up");
  settle (editor);
  g_assert_cmpstr (get_row (editor, BONUS, 1)->profile.name, ==, "Test ruse");
  g_assert_null (find_text (editor, "has no core"));
  close_editor (editor);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "/editor-rows/cells", correct_cells },
    { "/editor-rows/rearrange", rearrange },
    { "/editor-rows/move-cards", move_cards },
    { "/editor-rows/delete-restricted", delete_restricted },
    { "/editor-rows/form", fill_form },
    { "/editor-rows/limit", fill_to_limit },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    g_test_add_data_func (scenario->name, scenario->name, run_in_turn);

  return g_test_run ();
}
