/* Printing and sharing, from the real window. */

#include "gui/battles/muster-start-window.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/export/muster-export-window.h"
#include "gui/export/muster-export.h"
#include "gui/export/muster-opponent-rows.h"
#include "gui/export/muster-page-view.h"
#include "gui/muster-settings.h"
#include "share/muster-delivery.h"
#include "storage/muster-catalogue.h"
#include "window-support.h"

#include <sys/resource.h>

#define N_OTHERS 12

static GtkWidget *
open_export (void)
{
  press ("ctrl+p");

  return await_window (MUSTER_TYPE_EXPORT_WINDOW);
}

static MusterPageView *
await_pages (GtkWidget *export)
{
  MusterPageView *pages;

  wait_until (find_widget (export, MUSTER_TYPE_PAGE_VIEW, 0) != NULL);
  pages = MUSTER_PAGE_VIEW (find_widget (export, MUSTER_TYPE_PAGE_VIEW, 0));
  wait_until (!muster_page_view_is_counting (pages));

  return pages;
}

static void
choose_format (GtkWidget *export, MusterFormatId format)
{
  GtkWidget *bar = find_widget (export, GTK_TYPE_FLOW_BOX, 0);

  g_signal_emit_by_name (find_widget (bar, GTK_TYPE_TOGGLE_BUTTON, format), "clicked");
}

static void
choose_kind (GtkWidget *export, const MusterSheetKind *kind)
{
  GtkWidget *row =
      gtk_widget_get_ancestor (find_text (export, kind->description), ADW_TYPE_ACTION_ROW);

  gtk_list_box_select_row (GTK_LIST_BOX (gtk_widget_get_parent (row)), GTK_LIST_BOX_ROW (row));
}

static AdwComboRow *
find_choice (GtkWidget *export, const char *title)
{
  GtkWidget *row;

  for (guint i = 0; (row = find_widget (export, ADW_TYPE_COMBO_ROW, i)) != NULL; i++)
    if (find_text (row, title) != NULL)
      break;
  g_assert_nonnull (row);

  return ADW_COMBO_ROW (row);
}

static const MusterGame *
get_game (MusterWindow *window)
{
  return get_verdict (window)->army->list->game;
}

static char *
dup_shown_text (GtkWidget *export)
{
  char *text;

  g_object_get (
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (find_widget (export, GTK_TYPE_TEXT_VIEW, 0))),
      "text", &text, NULL);

  return text;
}

static void
choose_path (const char *path)
{
  press ("ctrl+a");
  type_text (path);
  press ("Return");
  wait_until (find_window (GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL);
}

static void
save_as (const char *proposed, const char *path)
{
  GtkWidget *chooser;
  g_autofree char *name = NULL;

  press ("ctrl+s");
  chooser = await_window (GTK_TYPE_FILE_CHOOSER_DIALOG);
  name = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (chooser));
  g_assert_cmpstr (name, ==, proposed);
  choose_path (path);
}

static void
check_copy (GtkWidget *export, MusterFormatId format, GBytes *expected)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (export);
  g_autofree char *copied = NULL;
  g_autofree char *shown = NULL;

  gdk_clipboard_set_text (clipboard, "stale");
  gtk_widget_activate_action (export, "export.copy", NULL);
  if (format == MUSTER_FORMAT_PNG)
    {
      g_assert_nonnull (
          gtk_picture_get_paintable (GTK_PICTURE (find_widget (export, GTK_TYPE_PICTURE, 0))));
      g_assert_true (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                                        GDK_TYPE_TEXTURE));
      return;
    }

  /* A file has a byte order mark, or a last line break, that the clipboard goes without. */
  copied = dup_copied (export);
  assert_contains ((const char *) g_bytes_get_data (expected, NULL), copied);
  g_assert_cmpuint (strlen (copied) + 3, >=, g_bytes_get_size (expected));
  if (format == MUSTER_FORMAT_CODE)
    g_assert_nonnull (find_text (export, copied));
  else
    g_assert_cmpstr (shown = dup_shown_text (export), ==, copied);
}

static void
check_format (GtkWidget *export, const MusterPrintout *printout)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) expected = muster_printout_write (printout, &error);

  choose_format (export, printout->format);
  if (expected == NULL)
    {
      g_assert_nonnull (find_text (export, error->message));
      g_assert_nonnull (find_text (export, "Use a PDF"));
      gtk_widget_activate_action (export, "export.use-pdf", NULL);
    }
  if (expected == NULL || printout->format == MUSTER_FORMAT_PDF)
    g_assert_cmpuint (muster_page_view_get_count (await_pages (export)), >, 0);
  else
    check_copy (export, printout->format, expected);
}

static void
try_everything (MusterWindow *window)
{
  g_autoptr (MusterPrintout) printout =
      muster_export_new_printout (get_verdict (window), MUSTER_FORMAT_PDF);
  GtkWidget *export = open_export ();

  for (; printout->kind->id != NULL; printout->kind++)
    {
      /* Whatever format came before, the new sheet is shown. */
      choose_kind (export, printout->kind);
      g_assert_null (find_text (export, "Use a PDF"));
      for (printout->format = 0; muster_formats[printout->format].id != NULL; printout->format++)
        check_format (export, printout);
    }
}

static void
use_shortcuts (MusterWindow *window)
{
  g_autofree char *sheet = build_sheet_text (get_verdict (window));
  g_autofree char *text = NULL;
  g_autofree char *code = NULL;
  g_autoptr (MusterDelivery) delivery = NULL;

  press ("ctrl+shift+c");
  wait_until (find_text (window, "Copied the sheet") != NULL);
  g_assert_cmpstr (text = dup_copied (window), ==, sheet);

  press ("ctrl+shift+k");
  delivery = muster_delivery_new_for_text (code = dup_copied (window), NULL);
  g_assert_cmpuint (delivery->arrivals->len, ==, 1);
  g_assert_cmpstr (muster_delivery_get_arrival (delivery, 0)->army->name, ==, "A/B <&>");
}

static void
choose_by_keys (MusterWindow *window)
{
  GtkWidget *export = open_export ();
  g_autofree char *sheet = build_sheet_text (get_verdict (window));
  g_autofree char *copied = NULL;

  press ("Down Up Tab shift+Tab Tab Tab space");
  wait_until (find_widget (export, GTK_TYPE_TEXT_VIEW, 0) != NULL);
  press ("ctrl+c");
  g_assert_cmpstr (copied = dup_copied (export), ==, sheet);
}

static void
choose_match (MusterWindow *window)
{
  GtkWidget *export = open_export ();

  choose_kind (export, muster_game_find_sheet (get_game (window), MUSTER_SHEET_TAKES_OPPONENT));
  adw_combo_row_set_selected (find_choice (export, "Paper"), MUSTER_PAPER_LETTER);
  adw_combo_row_set_selected (find_choice (export, "Opponent"), 1);
  choose_kind (export, muster_game_find_sheet (get_game (window), MUSTER_SHEET_SHOWS_DISTANCES));
  adw_combo_row_set_selected (find_choice (export, "Scale"), 1);

  click_text (export, "More Armies");
  wait_until (find_widget (export, GTK_TYPE_CHECK_BUTTON, 0) != NULL);
  click_text (find_widget (export, GTK_TYPE_POPOVER, 0), "All");
  wait_until (find_text (export, "13 armies") != NULL);
  press ("Escape");
  wait_until (find_widget (export, GTK_TYPE_POPOVER, 0) == NULL);
  /* GTK 4.8 leaks a hidden popover if the focus is displaced again before the next frame. */
  settle (export);
  choose_format (export, MUSTER_FORMAT_MARKDOWN);
}

static void
quit_with_checklist (G_GNUC_UNUSED MusterWindow *window)
{
  GtkWidget *export = open_export ();

  click_text (export, "More Armies");
  wait_until (find_widget (export, GTK_TYPE_CHECK_BUTTON, 0) != NULL);
}

static void
add_short_name (G_GNUC_UNUSED MusterWindow *window)
{
  GtkWidget *export = open_export ();

  click_text (export, "More Armies");
  wait_until (find_widget (export, GTK_TYPE_CHECK_BUTTON, 0) != NULL);
  click_text (find_widget (export, GTK_TYPE_POPOVER, 0), "All");
  wait_until (find_text (export, "2 armies") != NULL);
  settle (export);
}

static void
find_choices (MusterWindow *window)
{
  GtkWidget *export = open_export ();
  g_autofree char *markdown = dup_shown_text (export);
  g_autofree char *path = build_home_path ("all.pdf");
  MusterPageView *pages;

  g_assert_true (g_str_has_prefix (markdown, "# "));
  g_assert_cmpuint (adw_combo_row_get_selected (find_choice (export, "Scale")), ==, 1);
  choose_format (export, MUSTER_FORMAT_PDF);
  g_assert_cmpuint (adw_combo_row_get_selected (find_choice (export, "Paper")), ==,
                    MUSTER_PAPER_LETTER);
  choose_kind (export, muster_game_find_sheet (get_game (window), MUSTER_SHEET_TAKES_OPPONENT));
  wait_until (find_text (export, "Other 1") != NULL);

  choose_kind (export, get_game (window)->sheets);
  pages = await_pages (export);
  settle (export);
  gtk_widget_grab_focus (GTK_WIDGET (pages));
  press ("End");
  wait_until (find_text (export, "Page 13 of 13") != NULL);
  save_as ("A-B -&- and 12 more.pdf", path);
  wait_until (find_text (export, "Saved “all.pdf”") != NULL);
}

static void
meet_opponent_in_pdf (MusterWindow *window)
{
  g_autofree char *path = build_home_path ("sent.pdf");
  const MusterSheetKind *match =
      muster_game_find_sheet (get_game (window), MUSTER_SHEET_TAKES_OPPONENT);
  GtkWidget *export = open_export ();

  save_as ("A-B -&-.pdf", path);
  muster_settings_set_path ("export-opponent-file", path);
  choose_kind (export, match);
  adw_combo_row_set_selected (find_choice (export, "Opponent"), 2);
  wait_until (find_text (find_widget (export, MUSTER_TYPE_OPPONENT_ROWS, 0), "A/B <&>") != NULL);

  g_assert_true (g_file_set_contents (path, "%PDF-1.4 and no more", -1, NULL));
  adw_combo_row_set_selected (find_choice (export, "Opponent"), 0);
  adw_combo_row_set_selected (find_choice (export, "Opponent"), 2);
  wait_until (find_text (export, "Cannot use “sent.pdf”") != NULL);
  g_assert_cmpuint (muster_page_view_get_count (await_pages (export)), ==, 1);
}

static void
save_to_full_disk (G_GNUC_UNUSED MusterWindow *window)
{
  g_autofree char *path = build_home_path ("old.pdf");
  g_autofree char *contents = NULL;
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  open_export ();
  press ("ctrl+s");
  await_window (GTK_TYPE_FILE_CHOOSER_DIALOG);
  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  press ("ctrl+a");
  type_text (path);
  press ("Return");

  await_window (GTK_TYPE_MESSAGE_DIALOG);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4000, limit.rlim_max }));
  press ("alt+r");
  g_assert_nonnull (find_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "old.pdf"));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "old");
}

static void
print_before_battle (MusterWindow *window)
{
  GtkWidget *export;

  press ("ctrl+b");
  await_window (MUSTER_TYPE_START_WINDOW);
  press ("ctrl+p");
  export = await_window (MUSTER_TYPE_EXPORT_WINDOW);
  g_assert_nonnull (find_text (
      export, muster_game_find_sheet (get_game (window), MUSTER_SHEET_TAKES_OPPONENT)->name));
  g_assert_cmpuint (muster_page_view_get_count (await_pages (export)), ==, 1);
}

static void
print_without_army (MusterWindow *window)
{
  GListModel *entries = muster_library_get_entries (muster_window_get_library (window));
  GtkWidget *export;

  press ("ctrl+n");
  gtk_widget_activate_action (await_window (MUSTER_TYPE_CATALOGUE_WINDOW), "catalogue.print-blank",
                              NULL);
  export = await_window (MUSTER_TYPE_EXPORT_WINDOW);
  g_assert_nonnull (find_text (export, "nothing that you have bought"));
  g_assert_cmpuint (muster_page_view_get_count (await_pages (export)), >, 0);
  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, 1);
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_EXPORT_WINDOW) == NULL);
  await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_CATALOGUE_WINDOW) == NULL);
}

static void
print_scenario (MusterWindow *window)
{
  MusterList *harim = muster_catalogue_lookup ("medieval/harim-1164");
  g_autofree char *text = NULL;
  GtkWidget *export;

  muster_export_window_show_list (
      GTK_WINDOW (window), muster_library_get_player (muster_window_get_library (window)), harim);
  export = await_window (MUSTER_TYPE_EXPORT_WINDOW);
  g_assert_nonnull (find_text (export, "It shows both sides"));
  g_assert_cmpuint (muster_page_view_get_count (await_pages (export)), ==, 1);

  choose_kind (export, &harim->game->sheets[1]);
  choose_format (export, MUSTER_FORMAT_TEXT);
  text = dup_shown_text (export);
  assert_contains (text, "Turks against Crusaders");
}

static void
test_game_without_points (void)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, "impetus/french-1150-1330", "A/B <&>", "'genoese': true");
  run_app ("try-everything", path);
}

static void
test_scenario (gconstpointer name)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, LOMBARDS, "A/B <&>", "'b3': 2");
  run_app (name, path);
}

static void
test_restart (void)
{
  g_autofree char *pdf = build_home_path ("all.pdf");
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (MusterDelivery) delivery = NULL;

  for (int i = 1; i <= N_OTHERS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Other %d.json", i);
      g_autofree char *path = build_army_path (name);

      save_army (path, LOMBARDS, name, "");
    }
  test_scenario ("choose-match");
  run_app ("find-choices", NULL);

  contents = muster_delivery_read_file (pdf, NULL);
  delivery = muster_delivery_new (contents, NULL);
  g_assert_cmpuint (delivery->arrivals->len, ==, 1 + N_OTHERS);
}

static void
test_quit_with_checklist (void)
{
  g_autofree char *path = build_army_path ("other.json");

  save_army (path, LOMBARDS, "Other", "");
  test_scenario ("quit-with-checklist");
}

/* The name is narrower than the ellipsis that would stand for it. */
static void
test_short_name (void)
{
  g_autofree char *path = build_army_path ("other.json");

  save_army (path, LOMBARDS, "I", "");
  test_scenario ("add-short-name");
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "try-everything", try_everything },
    { "print-scenario", print_scenario },
    { "use-shortcuts", use_shortcuts },
    { "choose-match", choose_match },
    { "find-choices", find_choices },
    { "print-without-army", print_without_army },
    { "meet-opponent-in-pdf", meet_opponent_in_pdf },
    { "print-before-battle", print_before_battle },
    { "save-to-full-disk", save_to_full_disk },
    { "choose-by-keys", choose_by_keys },
    { "quit-with-checklist", quit_with_checklist },
    { "add-short-name", add_short_name },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/export/everything", "try-everything", test_scenario);
  g_test_add_data_func ("/export/shortcuts", "use-shortcuts", test_scenario);
  g_test_add_data_func ("/export/blank-list", "print-without-army", test_scenario);
  g_test_add_data_func ("/export/opponent-file", "meet-opponent-in-pdf", test_scenario);
  g_test_add_data_func ("/export/new-battle", "print-before-battle", test_scenario);
  g_test_add_data_func ("/export/full-disk", "save-to-full-disk", test_scenario);
  g_test_add_data_func ("/export/keyboard", "choose-by-keys", test_scenario);
  g_test_add_data_func ("/export/scenario", "print-scenario", test_scenario);
  g_test_add_func ("/export/game-without-points", test_game_without_points);
  g_test_add_func ("/export/restart", test_restart);
  g_test_add_func ("/export/quit-with-checklist", test_quit_with_checklist);
  g_test_add_func ("/export/short-name", test_short_name);

  return g_test_run ();
}
