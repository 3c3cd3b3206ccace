/* The one user of GtkFileChooserNative, which GtkFileDialog replaces in GTK 4.10. */

#include "gui/widgets/muster-file-chooser.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-dialogs.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

#define CHOOSER_KEY "muster-file-chooser"
#define CONTENTS_KEY "muster-file-contents"
#define CALLBACK_KEY "muster-file-func"

static void
on_response (GtkFileChooser *chooser, int response, gpointer owner)
{
  MusterFileFunc chosen = g_object_get_data (G_OBJECT (chooser), CALLBACK_KEY);
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      chosen (owner, file);
    }
}

static void
on_response_for_all (GtkFileChooser *chooser, int response, gpointer owner)
{
  MusterFilesFunc chosen = g_object_get_data (G_OBJECT (chooser), CALLBACK_KEY);
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  if (files != NULL)
    chosen (owner, files);
}

static GtkFileChooser *
new_chooser (GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));

  return GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, window, action, NULL, NULL));
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

/* Nothing else keeps a native dialog alive, so its owner does, until the next one. */
static void
show_with (GtkFileChooser *chooser, GCallback respond, gpointer chosen, gpointer owner)
{
  g_object_set_data (G_OBJECT (chooser), CALLBACK_KEY, chosen);
  g_object_set_data_full (owner, CHOOSER_KEY, chooser, g_object_unref);
  g_signal_connect (chooser, "response", respond, owner);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
show (GtkFileChooser *chooser, MusterFileFunc chosen, gpointer owner)
{
  show_with (chooser, G_CALLBACK (on_response), chosen, owner);
}

static gboolean
write_file (GFile *file, GBytes *contents, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return muster_file_write (g_file_peek_path (file), contents, error);

  return g_file_replace_contents (file, g_bytes_get_data (contents, NULL),
                                  g_bytes_get_size (contents), NULL, FALSE, G_FILE_CREATE_NONE,
                                  NULL, NULL, error);
}

static void
save_contents (gpointer parent, GFile *file)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  if (write_file (file, g_object_get_data (parent, CONTENTS_KEY), &error))
    {
      message = g_strdup_printf (_ ("Saved “%s”"), name);
      muster_toast (parent, message);
      return;
    }

  g_prefix_error (&error, "%s: ", path);
  muster_dialog_tell (parent, _ ("Could Not Save the File"), error->message);
}

/* A list may come as any kind of text, so no filter hides one. */
static void
open_any (
    GtkWidget *parent, const char *title, gboolean several, MusterFileFunc chosen, gpointer owner)
{
  GtkFileChooser *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN);

  gtk_file_chooser_set_select_multiple (chooser, several);
  show (chooser, chosen, owner);
}

void
muster_file_chooser_open_army (GtkWidget *parent, MusterFileFunc chosen, gpointer owner)
{
  GtkFileChooser *chooser = new_chooser (parent, _ ("Open Army"), GTK_FILE_CHOOSER_ACTION_OPEN);

  add_filter (chooser, _ ("Army Files"), "*.json");
  add_filter (chooser, _ ("Tournament Sheets"), "*.pdf");
  add_filter (chooser, _ ("All Files"), "*");
  show (chooser, chosen, owner);
}

void
muster_file_chooser_open_sent_army (GtkWidget *parent, MusterFileFunc chosen, gpointer owner)
{
  open_any (parent, _ ("Open Army"), FALSE, chosen, owner);
}

void
muster_file_chooser_open_armies (GtkWidget *parent, MusterFileFunc chosen, gpointer owner)
{
  open_any (parent, _ ("Open Armies, Lists or a Club Pack"), TRUE, chosen, owner);
}

void
muster_file_chooser_open_list (GtkWidget *parent, MusterFileFunc chosen, gpointer owner)
{
  open_any (parent, _ ("Open List"), FALSE, chosen, owner);
}

void
muster_file_chooser_open_entries (GtkWidget *parent, MusterFilesFunc chosen, gpointer owner)
{
  GtkFileChooser *chooser = new_chooser (parent, _ ("Add Entries"), GTK_FILE_CHOOSER_ACTION_OPEN);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  show_with (chooser, G_CALLBACK (on_response_for_all), chosen, owner);
}

void
muster_file_chooser_open_entry_folder (GtkWidget *parent, MusterFilesFunc chosen, gpointer owner)
{
  show_with (
      new_chooser (parent, _ ("Add a Folder of Entries"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER),
      G_CALLBACK (on_response_for_all), chosen, owner);
}

void
muster_file_chooser_save (GtkWidget *parent,
                          const char *name,
                          const char *extension,
                          GBytes *contents)
{
  GtkFileChooser *chooser = new_chooser (parent, _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE);
  g_autofree char *file_name = muster_text_to_file_name (name, extension);

  gtk_file_chooser_set_current_name (chooser, file_name);
  g_object_set_data_full (G_OBJECT (parent), CONTENTS_KEY, g_bytes_ref (contents),
                          (GDestroyNotify) g_bytes_unref);
  show (chooser, save_contents, parent);
}
