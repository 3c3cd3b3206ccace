/* The list editor's Restrictions page and its forms, in the real window. */

#include "gui/editor/muster-editor-window.h"
#include "gui/editor/restrictions/muster-proviso-form.h"
#include "gui/editor/restrictions/muster-proviso-row.h"
#include "gui/editor/restrictions/muster-proviso-window.h"
#include "gui/widgets/muster-cancel-button.h"
#include "storage/muster-catalogue.h"
#include "storage/proviso/muster-proviso-json.h"
#include "window-support.h"

#define ROW(id, type, name)                                                                        \
  "{'id': '" id "', 'type': '" type "', 'name': '" name                                            \
  "', 'count': 3, 'cost': 8, 'fv': [4, 1, 1], 'prot': 1}"
#define NOTE "Two <allies> & no more, kept from the nobles."

/* Single quotes stand for double ones. */
static MusterList *
new_list (const char *more)
{
  // clang-format off
  g_autofree char *text = g_strconcat (
      "{'format': 'muster-list', 'version': 1, 'id': 'x', 'game': 'armati', 'edition': '2nd',"
      "'name': 'Hill Kings', 'status': 'fan', 'terrain': {'max': 2, 'bonus': [{'type': 'W', 'max': 2}]},"
      "'ratings': {'heavy': 3, 'light': 3, 'break_point': 2, 'initiative': 4},"
      "'core': [" ROW ("c1", "HC", "Nobles") "],"
      "'bonus': [" ROW ("b1", "FT", "Spears & <Shields>") "," ROW ("b2", "LC", "Huns") "," ROW ("b3", "SI", "Slingers") "]",
      more, "}", NULL);
  // clang-format on
  g_autoptr (JsonNode) node = json_from_string (g_strdelimit (text, "'", '"'), NULL);

  muster_list_json_make_own (json_node_get_object (node));

  return muster_list_from_json (json_node_get_object (node), NULL);
}

static GtkWidget *
open_editor (MusterWindow *window, const char *more)
{
  g_autoptr (MusterList) list = new_list (more);
  GtkWindow *editor =
      muster_editor_window_new (GTK_WINDOW (window), muster_window_get_library (window), list);

  muster_editor_window_show_page (MUSTER_EDITOR_WINDOW (editor), "restrictions");
  gtk_window_present (editor);

  return await_window (MUSTER_TYPE_EDITOR_WINDOW);
}

static MusterList *
get_list (GtkWidget *editor)
{
  return muster_list_draft_get_list (
      muster_editor_window_get_draft (MUSTER_EDITOR_WINDOW (editor)));
}

/* @purchases are as in “b1=2 b2=1”. */
static MusterVerdict *
judge (GtkWidget *editor, const char *purchases)
{
  MusterList *list = get_list (editor);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  g_autoptr (MusterArmyData) army = muster_army_data_new (list, rules);
  g_auto (GStrv) words = g_strsplit_set (purchases, " =", -1);

  for (guint i = 0; words[i] != NULL; i += 2)
    army->purchases[muster_list_find_slot (list, words[i])->index] =
        (int) g_ascii_strtoll (words[i + 1], NULL, 10);

  return muster_verdict_new (army, NULL);
}

static void
assert_standing (GtkWidget *editor, const char *purchases, MusterStanding standing)
{
  g_autoptr (MusterVerdict) verdict = judge (editor, purchases);

  g_assert_cmpint (verdict->standing, ==, standing);
}

static void
choose_kind (const char *words)
{
  GtkWidget *dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);

  type_text (words);
  press ("Return");
  wait_until (find_widget (dialog, MUSTER_TYPE_PROVISO_FORM, 0) != NULL);
  settle (dialog);
}

static void
begin (const char *kind)
{
  press ("alt+a");
  choose_kind (kind);
}

/* Opens the troops that have the focus, ticks what @words find, and closes them. */
static void
tick (const char *words)
{
  GtkWidget *dialog = find_window (MUSTER_TYPE_PROVISO_WINDOW);

  press ("Return");
  wait_until (GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (dialog))));
  type_text (words);
  press ("Return Return");
  wait_until (GTK_IS_LIST_BOX_ROW (gtk_root_get_focus (GTK_ROOT (dialog))));
}

static void
finish (GtkWidget *editor, const char *keys)
{
  press (keys);
  wait_until (find_window (MUSTER_TYPE_PROVISO_WINDOW) == NULL);
  focus_window (editor);
  settle (editor);
}

static void
add_by_keyboard (MusterWindow *window)
{
  GtkWidget *editor = open_editor (window, "");

  begin ("ratio");
  press ("Tab 2 Tab");
  tick ("slingers");
  press ("Tab Tab");
  tick ("spears");
  finish (editor, "ctrl+Return");
  g_assert_nonnull (find_text (editor, "at most 2 SI Slingers for every 1 FT Spears & <Shields>."));
  assert_standing (editor, "b1=1 b3=2", MUSTER_STANDING_LEGAL);
  assert_standing (editor, "b1=1 b3=3", MUSTER_STANDING_ILLEGAL);

  begin ("terrain");
  tick ("woods");
  press ("Tab");
  tick ("huns");
  press ("alt+o");
  wait_until (find_text (find_window (MUSTER_TYPE_PROVISO_WINDOW), "It applies only") != NULL);
  finish (editor, "ctrl+Return");
  assert_standing (editor, "W=1", MUSTER_STANDING_ILLEGAL);
  assert_standing (editor, "W=1 b2=1", MUSTER_STANDING_LEGAL);
  assert_standing (editor, "W=1 tournament=0", MUSTER_STANDING_LEGAL);

  /* The new row has the focus. */
  press ("Delete");
  wait_until (get_list (editor)->restrictions->len == 1);
  click_text (editor, "Undo");
  wait_until (get_list (editor)->restrictions->len == 2);
}

static void
add_options (MusterWindow *window)
{
  GtkWidget *editor = open_editor (window, "");
  const MusterSlot *date;
  g_autofree char *early = NULL;
  g_autofree char *late = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  begin ("dates");
  press ("Tab Tab Tab 7 0 0 Tab 7 4 9 Tab");
  tick ("huns");
  press ("Tab Tab 7 5 0 Tab 7 9 9");
  finish (editor, "Return");
  g_assert_nonnull (
      find_text (editor, "The list has no LC Huns. This applies only with “Date: 750–799 AD”."));

  begin ("ratings that");
  finish (editor, "5 Return");
  date = muster_list_get_slot (get_list (editor), get_list (editor)->slots->len - 2);
  early = g_strdup_printf ("b2=1 %s=0", date->id);
  late = g_strdup_printf ("b2=1 %s=1", date->id);
  verdict = judge (editor, early);
  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (verdict->roster.ratings[0], ==, 5);
  assert_standing (editor, late, MUSTER_STANDING_ILLEGAL);

  gtk_widget_grab_focus (find_widget (editor, MUSTER_TYPE_PROVISO_ROW, 0));
  press ("Delete");
  dismiss_dialog ("The list has no LC Huns.");
  g_assert_cmpuint (get_list (editor)->effects->len, ==, 0);
  focus_window (editor);
  press ("ctrl+z");
  wait_until (get_list (editor)->effects->len == 2);
}

static void
remove_choice (MusterWindow *window)
{
  GtkWidget *editor = open_editor (
      window, ", 'options': [{'id': 'date', 'name': 'Date', 'choices': [{'id': 'a', 'name': 'A'},"
              "{'id': 'b', 'name': 'B'}, {'id': 'c', 'name': 'C'}]}], 'effects': [{'id': 'e',"
              "'when': [{'option': 'c'}], 'raise': {'heavy': 1}, 'text': 'Late armies drill.'}]");
  GtkWidget *dialog;

  gtk_widget_activate (find_widget (editor, MUSTER_TYPE_PROVISO_ROW, 0));
  dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);
  gtk_widget_activate_action (find_widget (dialog, MUSTER_TYPE_PROVISO_FORM, 0),
                              "form.remove-choice", "u", 2);
  press ("ctrl+Return");
  dialog = await_window (ADW_TYPE_MESSAGE_DIALOG);
  g_assert_nonnull (find_text (dialog, "Late armies drill."));
  g_assert_cmpuint (get_list (editor)->effects->len, ==, 0);
  click_text (dialog, "Undo");
  wait_until (get_list (editor)->effects->len == 1);
}

static void
cancel_when_narrow (MusterWindow *window)
{
  GtkWidget *dialog;

  open_editor (window, "");
  press ("alt+a");
  dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);
  g_assert_nonnull (find_text (dialog, "Cancel"));
  gtk_window_set_default_size (GTK_WINDOW (dialog), 360, 600);
  wait_until (gtk_widget_get_width (dialog) <= 360 && find_text (dialog, "Cancel") == NULL);
  settle (dialog);
  click (find_widget (dialog, MUSTER_TYPE_CANCEL_BUTTON, 0));
  wait_until (find_window (MUSTER_TYPE_PROVISO_WINDOW) == NULL);
}

static void
settle_notes (MusterWindow *window)
{
  GtkWidget *editor = open_editor (
      window,
      ", 'groups': [{'id': 'n1', 'name': 'marked', 'members': ['b2', 'b3']}], 'restrictions': ["
      "{'id': 'n1', 'kind': 'by-hand', 'text': '" NOTE "'},"
      "{'id': 'n2', 'kind': 'by-hand', 'text': 'Spears only against Huns.'},"
      "{'id': 'n3', 'kind': 'by-hand', 'text': 'Written in winter.'}]");
  GtkWidget *dialog;

  click_text (editor, "Turn into a Restriction");
  choose_kind ("shared");
  dialog = find_window (MUSTER_TYPE_PROVISO_WINDOW);
  g_assert_nonnull (find_text (dialog, NOTE));
  press ("2 alt+a");
  wait_until (find_text (dialog, "1 part of this note is saved") != NULL);
  choose_kind ("apart");
  press ("Tab");
  tick ("nobles");
  finish (editor, "ctrl+Return");
  g_assert_cmpuint (get_list (editor)->mixing_rules->len, ==, 1);
  g_assert_cmpuint (get_list (editor)->notes->len, ==, 0);

  /* The focus has gone on to the next note. */
  gtk_widget_activate_action (gtk_root_get_focus (GTK_ROOT (editor)), "row.limit", NULL);
  await_window (MUSTER_TYPE_PROVISO_WINDOW);
  tick ("spears");
  finish (editor, "ctrl+Return");
  assert_standing (editor, "b2=1", MUSTER_STANDING_BY_HAND);

  press ("alt+k");
  wait_until (find_text (editor, "Notes to Settle") == NULL);
  g_assert_cmpstr (get_list (editor)->notes->pdata[0], ==, "Written in winter.");
  assert_standing (editor, "b2=1 b3=1", MUSTER_STANDING_LEGAL);
  assert_standing (editor, "b2=2 b3=1", MUSTER_STANDING_ILLEGAL);
  assert_standing (editor, "b1=1", MUSTER_STANDING_BY_HAND);
}

static void
mend_contradiction (MusterWindow *window)
{
  GtkWidget *editor = open_editor (window, "");

  begin ("shared");
  press ("2 Tab");
  tick ("nobles");
  finish (editor, "ctrl+Return");
  g_assert_nonnull (find_text (editor, "No army can be legal."));

  press ("Return");
  await_window (MUSTER_TYPE_PROVISO_WINDOW);
  finish (editor, "3 Return");
  g_assert_null (find_text (editor, "No army can be legal."));
  g_assert_nonnull (find_text (editor, "at most 3 HC Nobles"));
}

static GtkWidget *
open_note (MusterWindow *window, const char *text)
{
  g_autofree char *more =
      g_strconcat (", 'groups': [{'id': 'n1', 'name': 'marked', 'members': ['b2', 'b3']}],"
                   "'restrictions': [{'id': 'n1', 'kind': 'by-hand', 'text': '",
                   text, "'}]", NULL);
  GtkWidget *editor = open_editor (window, more);

  click_text (editor, "Turn into a Restriction");

  return editor;
}

static void
take_figure_from_note (MusterWindow *window)
{
  GtkWidget *editor = open_note (window, "At most 3 of these.");

  choose_kind ("shared");
  finish (editor, "Return");
  assert_standing (editor, "b2=2 b3=1", MUSTER_STANDING_LEGAL);
  assert_standing (editor, "b2=2 b3=2", MUSTER_STANDING_ILLEGAL);

  /* The words do not follow the figure, and each page says so. */
  press ("Return");
  await_window (MUSTER_TYPE_PROVISO_WINDOW);
  finish (editor, "4 Return");
  g_assert_nonnull (find_text (editor, "The words say 3, but Muster checks 4."));
  press ("alt+4");
  wait_until (find_text (editor, "mean: The army may have at most 4 LC Huns") != NULL);

  press ("alt+2 Down Down Down Delete");
  wait_until (find_text (editor, "deleted, and taken out of 1 rule") != NULL);
}

static void
keep_note_until_done (MusterWindow *window)
{
  GtkWidget *editor = open_note (window, "No more than 4 of these, for at least 16 points.");
  GtkWidget *dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);

  choose_kind ("shared");
  g_assert_nonnull (find_text (dialog, "Give the figure"));
  press ("Return 3 period 5 Return");
  settle (dialog);
  g_assert_cmpuint (get_list (editor)->restrictions->len, ==, 1);

  press ("ctrl+a 4 Return");
  wait_until (find_text (dialog, "Figures not used yet: 16.") != NULL);
  assert_standing (editor, "b2=1", MUSTER_STANDING_BY_HAND);

  choose_kind ("spend");
  finish (editor, "Tab 1 6 Return");
  assert_standing (editor, "b2=1", MUSTER_STANDING_ILLEGAL);
  assert_standing (editor, "b2=2 b3=2", MUSTER_STANDING_LEGAL);
  assert_standing (editor, "b2=3 b3=2", MUSTER_STANDING_ILLEGAL);
}

static void
take_cores_from_marks (MusterWindow *window)
{
  /* Of two members with one name, the later counts. */
  GtkWidget *editor = open_editor (
      window, ", 'core': [" ROW ("c1", "HC", "Nobles") "," ROW (
                  "c2", "FT",
                  "Guards") "],"
                            "'groups': [{'id': 'n1', 'name': 'marked', 'members': ['c1', 'c2']}],"
                            "'restrictions': [{'id': 'n1', 'kind': 'by-hand', 'text': 'One line or "
                            "the other.'}]");
  g_autoptr (MusterVerdict) verdict = NULL;
  GtkWidget *dialog;

  click_text (editor, "Turn into a Restriction");
  choose_kind ("cores");
  press ("Return");
  wait_until (get_list (editor)->effects->len == 2);
  finish (editor, "alt+d");
  verdict = judge (editor, "b1=1");
  g_assert_cmpint (verdict->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_cmpint (verdict->roster.lines[0].count, ==, 3);
  g_assert_cmpint (verdict->roster.lines[1].count, ==, 0);

  gtk_widget_activate (find_widget (editor, MUSTER_TYPE_PROVISO_ROW, 0));
  dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);
  press ("alt+h");
  wait_until (find_text (dialog, "Name of choice 3") != NULL);
  type_text ("Levies");
  wait_until (find_text (dialog, "has the rows of all the others") != NULL);
}

/* Returns how many kinds the game is offered, each with a title and an example. */
static guint
count_kinds (MusterList *list)
{
  guint n_kinds = 0;

  for (const MusterProvisoPattern *pattern = muster_proviso_patterns; pattern->id != NULL;
       pattern++)
    {
      g_autoptr (MusterProviso) proviso = muster_proviso_pattern_begin (pattern, list);

      if (proviso == NULL)
        continue;

      g_assert_nonnull (muster_proviso_pattern_get_title (pattern, list->game));
      g_assert_cmpstr (muster_proviso_pattern_get_example (pattern, list->game), !=, "");
      n_kinds++;
    }

  return n_kinds;
}

static void
offer_by_idiom (G_GNUC_UNUSED MusterWindow *window)
{
  g_autoptr (MusterList) list = new_list ("");
  g_autoptr (GPtrArray) impetus = muster_catalogue_get_lists (muster_games_lookup ("impetus"));

  g_assert_cmpuint (count_kinds (list), ==, 24);
  g_assert_cmpuint (count_kinds (impetus->pdata[0]), ==, 11);
}

/* A form must not change what it only shows. */
static void
open_every_form (G_GNUC_UNUSED MusterWindow *window)
{
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint i = 0; i < lists->len; i++)
    {
      MusterList *list = lists->pdata[i];
      g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
      g_autoptr (JsonObject) json = muster_list_to_json (list);
      g_autoptr (MusterList) saved = NULL;

      while (provisos->len > 0)
        {
          MusterProviso *proviso = g_ptr_array_steal_index (provisos, 0);
          g_autoptr (MusterProvisoForm) form = g_object_ref_sink (
              muster_proviso_form_new (proviso, muster_proviso_pattern_for_kind (proviso->kind)));

          g_ptr_array_unref (muster_proviso_write (proviso, json));
        }
      saved = muster_list_from_json (json, NULL);
      g_assert_cmpstr (saved->whole_hash, ==, list->whole_hash);
    }
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "add-by-keyboard", add_by_keyboard },
    { "add-options", add_options },
    { "remove-choice", remove_choice },
    { "cancel-when-narrow", cancel_when_narrow },
    { "settle-notes", settle_notes },
    { "mend-contradiction", mend_contradiction },
    { "take-figure-from-note", take_figure_from_note },
    { "keep-note-until-done", keep_note_until_done },
    { "take-cores-from-marks", take_cores_from_marks },
    { "offer-by-idiom", offer_by_idiom },
    { "open-every-form", open_every_form },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    {
      g_autofree char *path = g_strconcat ("/restrictions/", scenario->name, NULL);

      g_test_add_data_func (path, scenario->name, run_in_turn);
    }

  return g_test_run ();
}
