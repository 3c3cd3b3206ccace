#include "gui/import/muster-intake.h"

#include "gui/event/muster-event-files.h"
#include "gui/import/muster-adding.h"
#include "gui/import/muster-import-window.h"
#include "gui/import/muster-list-file-window.h"
#include "gui/import/muster-receiving.h"
#include "gui/pack/muster-pack-windows.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "gui/widgets/muster-inbox.h"
#include "import/muster-text-decoder.h"
#include "share/muster-code.h"
#include "share/muster-pdf-armies.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-list-json.h"
#include "storage/muster-pack.h"

#include <glib/gi18n.h>

#define PASTED_KEY "muster-pasted-text"

/* A file can come from the desktop while dialogs are open. */
static GtkWindow *
find_topmost (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (ADW_IS_WINDOW (item->data) && gtk_window_get_transient_for (item->data) == window &&
        gtk_window_get_modal (item->data) && gtk_widget_get_visible (item->data))
      return find_topmost (item->data);

  return window;
}

static MusterImportWindow *
present (GtkWindow *window)
{
  GtkWindow *top = find_topmost (window);
  MusterImportWindow *import =
      MUSTER_IS_IMPORT_WINDOW (top) ? MUSTER_IMPORT_WINDOW (top) : muster_import_window_new (top);

  gtk_window_present (GTK_WINDOW (import));

  return import;
}

static gboolean
is_list (JsonNode *root)
{
  JsonNode *format =
      root != NULL ? json_object_get_member (json_node_get_object (root), "format") : NULL;

  return format != NULL && JSON_NODE_HOLDS_VALUE (format) &&
         g_strcmp0 (json_node_get_string (format), MUSTER_LIST_FORMAT) == 0;
}

/* @path is NULL for what was pasted. */
static gboolean
take_list (GtkWindow *window, GBytes *contents, const char *path)
{
  g_autoptr (JsonNode) root = muster_json_parse (contents, NULL);
  g_autoptr (MusterList) list = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_list (root))
    return FALSE;

  list = muster_list_from_json (json_node_get_object (root), &error);
  if (list == NULL && path != NULL)
    muster_file_prefix_error (&error, path);

  if (list != NULL)
    gtk_window_present (muster_list_file_window_new (find_topmost (window), list));
  else
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Open the List"), error->message);

  return TRUE;
}

/* Takes a PDF, or a text that may have codes in it. @path is NULL for what was pasted. */
static void
take_delivery (GtkWindow *window, GBytes *contents, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDelivery) delivery = muster_delivery_new (contents, &error);

  if (delivery == NULL)
    {
      if (path != NULL)
        muster_file_prefix_error (&error, path);
      muster_dialog_tell (GTK_WIDGET (find_topmost (window)), _ ("Could Not Open the Army"),
                          error->message);
      return;
    }

  if (delivery->rest != NULL)
    muster_import_window_set_text (present (window), delivery->rest);
  muster_receiving_take (find_topmost (window), delivery);
}

static void
take_text (GtkWindow *window, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  if (!muster_text_check_size (strlen (text), &error))
    muster_import_window_refuse (present (window), _ ("Cannot Read This Text"), error->message);
  else if (!muster_text_is_json (contents) || !take_list (window, contents, NULL))
    take_delivery (window, contents, NULL);
}

/* Opening a file may close @dialog, as a PDF does on its way to the main window. */
static void
open_file (gpointer dialog, GFile *file)
{
  g_autoptr (GtkWindow) window = g_object_ref (dialog);
  MusterWindow *main_window = muster_window_find_under (window);
  MusterEntry *before = muster_window_get_entry (main_window);

  muster_window_open_file (main_window, file);
  if (gtk_widget_get_visible (GTK_WIDGET (window)) &&
      muster_window_get_entry (main_window) != before &&
      muster_window_get_entry (main_window) != NULL)
    muster_adding_show_army (window, muster_window_get_entry (main_window));
}

static void
take_files (GtkWindow *dialog, GListModel *files)
{
  g_autoptr (GtkWindow) window = g_object_ref (dialog);
  GtkWindow *main_window = GTK_WINDOW (muster_window_find_under (window));
  guint n_files = g_list_model_get_n_items (files);

  for (guint i = 0; i < n_files; i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      open_file (i + 1 == n_files && gtk_widget_get_visible (GTK_WIDGET (window)) ? window
                                                                                  : main_window,
                 file);
    }
}

static void
refuse_paste (GtkWindow *window)
{
  muster_toast (GTK_WIDGET (present (window)), _ ("There is no text to paste"));
}

static const MusterInbox inbox = { take_text, take_files, refuse_paste };

static void
paste (GtkWindow *window)
{
  muster_inbox_paste (&inbox, window);
}

static void
choose_file (GtkWindow *window)
{
  muster_file_chooser_open_list (GTK_WIDGET (window), open_file, window);
}

static void
take_pasted_text (gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autofree char *text = g_object_steal_data (data, PASTED_KEY);

  if (text != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)))
    take_text (window, text);
}

/* The window may close, which must wait until the buffer has finished. */
static void
divert_code (GtkTextBuffer *buffer,
             G_GNUC_UNUSED GtkTextIter *place,
             const char *text,
             int length,
             GtkWindow *window)
{
  g_autofree char *pasted = g_strndup (text, (gsize) length);

  if (muster_code_find (pasted) == NULL || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  g_signal_stop_emission_by_name (buffer, "insert-text");
  g_object_set_data_full (G_OBJECT (window), PASTED_KEY, g_steal_pointer (&pasted), g_free);
  g_idle_add_once (take_pasted_text, g_object_ref (window));
}

void
muster_intake_catch_codes (GtkWindow *window, GtkTextBuffer *buffer)
{
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (divert_code), window, 0);
}

void
muster_intake_catch_pastes (GtkWidget *field)
{
  muster_inbox_catch_pastes (field, "intake.paste");
}

void
muster_intake_catch_files (GtkWidget *widget)
{
  muster_inbox_catch_files (&inbox, widget);
}

void
muster_intake_install (GtkWindow *window)
{
  static const MusterAction actions[] = {
    { "type", G_CALLBACK (present) },
    { "paste", G_CALLBACK (paste) },
    { "open", G_CALLBACK (choose_file) },
    { NULL },
  };

  muster_actions_insert (window, "intake", actions);
  muster_inbox_install (&inbox, window, "intake.paste");
}

gboolean
muster_intake_take_file (GtkWindow *window, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *text = NULL;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  contents = muster_delivery_read_file (path, &error);
  if (contents != NULL && muster_pdf_sniff (contents))
    {
      take_delivery (window, contents, path);
      return TRUE;
    }
  if (contents != NULL && muster_event_file_sniff (contents))
    {
      muster_event_files_open (muster_window_find_under (window), contents, path);
      return TRUE;
    }
  if (contents != NULL && muster_pack_sniff (contents))
    {
      muster_pack_window_open (find_topmost (window),
                               muster_window_get_library (muster_window_find_under (window)), path);
      return TRUE;
    }
  if (contents != NULL && muster_text_is_json (contents))
    return take_list (window, contents, path);
  if (g_str_has_suffix (path, ".json"))
    return FALSE;

  text = contents != NULL ? muster_text_decode (contents, &error) : NULL;
  if (text == NULL)
    muster_file_prefix_error (&error, path);

  if (text != NULL)
    take_delivery (window, contents, path);
  else
    muster_import_window_refuse (present (window), _ ("Cannot Read This File"), error->message);

  return TRUE;
}
