/* The card of prompts and the search, in the real window. */

#include "gui/prompts/muster-prompt-editor.h"
#include "gui/prompts/muster-prompt-list.h"
#include "gui/prompts/muster-prompt-row.h"
#include "gui/prompts/muster-rule-search.h"
#include "gui/rules/muster-rule-row.h"
#include "storage/muster-file.h"
#include "table-support.h"

#define IMPETUS "Outscored by impetus"
#define OWN "Goths & <Huns> first"

static GtkWidget *
start_melee (MusterWindow *window)
{
  start_battle (window);
  advance_to (window, "melee");
  wait_until (find_text (window, IMPETUS) != NULL);

  return find_widget (window, MUSTER_TYPE_PROMPT_LIST, 0);
}

static GtkWidget *
open_search (MusterWindow *window, const char *query)
{
  GtkWidget *search;

  focus_window (window);
  press ("ctrl+f");
  search = await_window (MUSTER_TYPE_RULE_SEARCH);
  type_text (query);

  return search;
}

static void
close_search (void)
{
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_RULE_SEARCH) == NULL);
}

static void
hide (MusterWindow *window)
{
  GtkWidget *list = start_melee (window);

  click_text (list, IMPETUS);
  wait_until (find_text (list, "Impetus counts against") != NULL);
  click_text (list, "Hide");
  wait_until (find_text (list, IMPETUS) == NULL);

  wait_until (find_text (window, "Prompt hidden") != NULL);
  click_text (gtk_widget_get_parent (gtk_widget_get_parent (find_text (window, "Prompt hidden"))),
              "Undo");
  click_text (list, IMPETUS);
  click_text (list, "Hide");
  wait_until (find_text (list, IMPETUS) == NULL);
}

static void
show_again (MusterWindow *window)
{
  GtkWidget *list;

  start_battle (window);
  advance_to (window, "melee");
  wait_until (find_text (window, "Flanked by heavies") != NULL);
  list = find_widget (window, MUSTER_TYPE_PROMPT_LIST, 0);
  g_assert_null (find_text (list, IMPETUS));

  click_text (list, "Hidden");
  click_text (list, IMPETUS);
  click_text (list, "Show Again");
  wait_until (find_text (list, "Hidden") == NULL);
  g_assert_nonnull (find_text (list, IMPETUS));
}

static void
test_hide (void)
{
  run_app ("hide", NULL);
  run_app ("show-again", NULL);
}

static void
save_in_editor (MusterWindow *window, const char *text)
{
  await_window (MUSTER_TYPE_PROMPT_EDITOR);
  press ("ctrl+a");
  type_text (text);
  press ("ctrl+Return");
  wait_until (find_window (MUSTER_TYPE_PROMPT_EDITOR) == NULL);
  focus_window (window);
}

static void
own_prompts (MusterWindow *window)
{
  GtkWidget *list = start_melee (window);
  GtkWidget *search;

  click (find_widget (list, GTK_TYPE_BUTTON, 0));
  save_in_editor (window, "A draft");
  click_text (list, "A draft");
  click_text (list, "Edit…");
  save_in_editor (window, OWN);
  wait_until (find_text (list, OWN) != NULL);

  click_text (list, IMPETUS);
  click_text (list, "Note…");
  save_in_editor (window, "Ask the huns");
  wait_until (find_text (list, "Ask the huns") != NULL);

  tap_next (window);
  wait_until (find_text (list, OWN) == NULL);

  search = open_search (window, "huns");
  wait_until (find_text (search, "Delete") != NULL);
  g_assert_nonnull (find_text (search, IMPETUS));
  click_text (search, "Delete");
  wait_until (find_text (search, OWN) == NULL);
  click_text (search, "Undo");
  wait_until (find_text (search, OWN) != NULL);
}

static void
test_own_prompts (void)
{
  run_app ("own-prompts", NULL);
}

static void
search_rules (MusterWindow *window)
{
  GtkWidget *search;

  start_melee (window);
  give_command (window, "set scale=optimal");

  search = open_search (window, "ruling 8");
  wait_until (find_text (search, "If the middle unit of three breaks") != NULL);
  close_search ();

  search = open_search (window, "reach of a rout");
  wait_until (find_text (search, "2″ on this table") != NULL &&
              find_widget (search, MUSTER_TYPE_RULE_ROW, 1) == NULL);
  click (find_widget (find_widget (search, MUSTER_TYPE_RULE_ROW, 0), GTK_TYPE_ENTRY, 0));
  press ("ctrl+a 6 Return");
  wait_until (find_text (search, "4″ on this table") != NULL);
  close_search ();

  g_assert_cmpint (muster_rule_values_lookup (get_state (window)->rules, "rout-distance"), ==, 6);
  g_assert_nonnull (find_text (window, "Friends within 4″"));
}

static void
test_search (void)
{
  run_app ("search-rules", NULL);
}

static void
keep_rows (MusterWindow *window)
{
  GtkWidget *list = start_melee (window);
  MusterPromptRow *row = MUSTER_PROMPT_ROW (find_widget (list, MUSTER_TYPE_PROMPT_ROW, 0));
  g_autoptr (MusterPrompt) before = muster_prompt_ref (muster_prompt_row_get_prompt (row));

  give_command (window, "hit unit=a1");
  g_assert_true (muster_prompt_row_get_prompt (row) == before);

  give_command (window, "next");
  g_assert_cmpstr (muster_prompt_row_get_prompt (row)->id, ==, "breakthrough");
}

static void
test_rows_are_kept (void)
{
  run_app ("keep-rows", NULL);
}

static void
tell_of_fault (MusterWindow *window)
{
  click (find_widget (start_melee (window), GTK_TYPE_BUTTON, 0));
  g_assert_nonnull (find_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "notebook.json: Line 1"));
}

static void
test_unreadable_notebook (void)
{
  g_autofree char *path = muster_file_build_data_path ("notebook.json");

  g_assert_true (muster_file_make_parents (path, NULL));
  g_assert_true (g_file_set_contents (path, "{", -1, NULL));
  run_app ("tell-of-fault", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "hide", hide },
    { "show-again", show_again },
    { "own-prompts", own_prompts },
    { "search-rules", search_rules },
    { "keep-rows", keep_rows },
    { "tell-of-fault", tell_of_fault },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/prompts/hide", test_hide);
  g_test_add_func ("/prompts/own", test_own_prompts);
  g_test_add_func ("/prompts/search", test_search);
  g_test_add_func ("/prompts/rows-are-kept", test_rows_are_kept);
  g_test_add_func ("/prompts/unreadable-notebook", test_unreadable_notebook);

  return g_test_run ();
}
