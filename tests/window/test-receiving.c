/* Opening a PDF, and pasting a text or a code, in the real window. */

#include "gui/import/muster-import-window.h"
#include "share/muster-printout.h"
#include "storage/muster-file.h"
#include "window-support.h"

static GBytes *
export_army (const char *name, MusterFormatId format)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b3': 2");
  g_autoptr (GPtrArray) verdicts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);

  muster_text_assign (&army->name, name);
  g_ptr_array_add (verdicts, muster_verdict_new (army, NULL));

  return muster_printout_write (
      &(MusterPrintout){ verdicts, .kind = army->list->game->sheets, .format = format }, NULL);
}

static void
paste (GtkWidget *window, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  focus_window (window);
  press ("ctrl+v");
}

static void
await_army (MusterWindow *window, const char *name, guint n_armies)
{
  GListModel *entries = muster_library_get_entries (muster_window_get_library (window));

  wait_until (muster_window_get_entry (window) != NULL &&
              g_str_equal (muster_entry_get_name (muster_window_get_entry (window)), name));
  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, n_armies);
}

static void
receive (MusterWindow *window)
{
  g_autoptr (GBytes) code = export_army ("By code", MUSTER_FORMAT_CODE);
  g_autoptr (GBytes) text = export_army ("By text", MUSTER_FORMAT_TEXT);
  g_autofree char *cut = g_strndup (g_bytes_get_data (code, NULL), 60);
  g_autoptr (GString) edited = g_string_new (g_bytes_get_data (text, NULL));

  await_army (window, "By PDF", 1);
  paste (GTK_WIDGET (window), g_bytes_get_data (code, NULL));
  await_army (window, "By code", 2);

  paste (GTK_WIDGET (window), cut);
  dismiss_dialog ("mistyped or cut off");

  gtk_widget_activate_action (GTK_WIDGET (window), "intake.type", NULL);
  paste (await_window (MUSTER_TYPE_IMPORT_WINDOW), g_bytes_get_data (text, NULL));
  await_army (window, "By text", 3);
  wait_until (find_window (MUSTER_TYPE_IMPORT_WINDOW) == NULL);

  paste (GTK_WIDGET (window), g_bytes_get_data (code, NULL));
  await_army (window, "By code", 3);

  g_assert_cmpuint (g_string_replace (edited, "\n2 ", "\n3 ", 1), ==, 1);
  paste (GTK_WIDGET (window), edited->str);
  dismiss_dialog ("was changed after Muster wrote it");
  g_assert_nonnull (find_window (MUSTER_TYPE_IMPORT_WINDOW));
  await_army (window, "By code", 3);
}

static void
receive_cut_off (MusterWindow *window)
{
  g_autoptr (GBytes) bytes = export_army ("Cut off", MUSTER_FORMAT_TEXT);
  g_autofree char *text = g_strdup (g_bytes_get_data (bytes, NULL));
  GtkWidget *import;

  *strstr (text, "\nTerrain") = '\0';
  paste (GTK_WIDGET (window), text);
  import = await_window (MUSTER_TYPE_IMPORT_WINDOW);
  wait_until (find_text (import, "breaks off before its totals") != NULL);
  g_assert_nonnull (find_text (import, "1 doubt to look at"));
}

/* The first file closes the dialog that both were given to. */
static void
receive_in_dialog (MusterWindow *window)
{
  g_autofree char *path = build_home_path ("sent.txt");
  g_autoptr (GBytes) text = export_army ("In a dialog", MUSTER_FORMAT_CODE);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GSList) files = NULL;

  g_assert_true (muster_file_write (path, text, NULL));
  for (int i = 0; i < 2; i++)
    {
      files = g_slist_prepend (files, file);
      gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (window)), GDK_TYPE_FILE_LIST, files);
      focus_window (window);
      press ("ctrl+i");
      gtk_widget_activate_action (await_window (MUSTER_TYPE_IMPORT_WINDOW), "intake.paste", NULL);
      wait_until (find_window (MUSTER_TYPE_IMPORT_WINDOW) == NULL);
      await_army (window, "In a dialog", 1);
    }
}

static void
test_in_dialog (void)
{
  run_app ("receive-in-dialog", NULL);
}

static void
test_cut_off (void)
{
  run_app ("receive-cut-off", NULL);
}

static void
test_receive (void)
{
  g_autofree char *path = build_home_path ("sent.pdf");
  g_autofree char *folder = build_army_path (NULL);
  g_autoptr (GBytes) pdf = export_army ("By PDF", MUSTER_FORMAT_PDF);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GPtrArray) saved = NULL;

  g_assert_true (muster_file_make_parents (path, NULL) && muster_file_write (path, pdf, NULL));
  run_app ("receive", path);

  after = muster_file_read (path, NULL);
  g_assert_true (g_bytes_equal (after, pdf));
  saved = muster_file_list (folder, "json", NULL);
  g_assert_cmpuint (saved->len, ==, 3);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "receive", receive },
    { "receive-cut-off", receive_cut_off },
    { "receive-in-dialog", receive_in_dialog },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/receiving/pdf-code-and-text", test_receive);
  g_test_add_func ("/receiving/cut-off-text", test_cut_off);
  g_test_add_func ("/receiving/files-in-a-dialog", test_in_dialog);

  return g_test_run ();
}
