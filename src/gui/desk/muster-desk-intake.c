#include "gui/desk/muster-desk-rival-window.h"
#include "gui/desk/muster-desk-window-private.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "gui/widgets/muster-inbox.h"

#include <glib/gi18n.h>

static char *
describe_intake (guint n_added, guint n_known, gboolean was_cancelled)
{
  if (was_cancelled)
    return g_strdup_printf (
        ngettext ("Stopped after %u entry", "Stopped after %u entries", n_added), n_added);
  if (n_added == 0 && n_known > 0)
    return g_strdup (ngettext ("The desk has that already", "The desk has those already", n_known));
  if (n_added == 0)
    return g_strdup (_ ("Found no entries there"));
  if (n_known > 0)
    return g_strdup_printf (ngettext ("Added %u new entry", "Added %u new entries", n_added),
                            n_added);

  return g_strdup_printf (ngettext ("Added %u entry", "Added %u entries", n_added), n_added);
}

/* An entry that comes alone is asked about at once. */
static void
show_added (MusterDeskWindow *self, MusterDeskEntry *entry)
{
  muster_desk_window_open_entry (self, entry);
  if (muster_desk_entry_get_rival (entry) != NULL)
    muster_desk_rival_window_show (GTK_WINDOW (self), self->desk, entry);
  else if (*muster_desk_entry_get_player (entry) == '\0')
    muster_desk_pane_focus_player (self->pane);
}

static void
on_taken (GObject *desk, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterDeskWindow) self = data;
  g_autoptr (GError) error = NULL;
  guint n_known = 0;
  g_autoptr (GPtrArray) added =
      muster_desk_take_finish (MUSTER_DESK (desk), result, &n_known, &error);
  gboolean was_cancelled = g_cancellable_is_cancelled (self->taking);
  guint n_added = added != NULL ? added->len : 0;
  g_autofree char *message = describe_intake (n_added, n_known, was_cancelled);

  if (--self->n_taking == 0)
    g_cancellable_reset (self->taking);
  if (self->is_closing && self->n_taking == 0)
    gtk_window_close (GTK_WINDOW (self));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  muster_desk_window_refresh (self);
  if (error != NULL && !was_cancelled)
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Add the Entries"), error->message);
  else if (n_added != 1 || was_cancelled)
    muster_toast (GTK_WIDGET (self), message);
  if (n_added == 1)
    show_added (self, added->pdata[0]);
}

static void
take_text (GtkWindow *window, const char *text)
{
  MusterDeskWindow *self = MUSTER_DESK_WINDOW (window);

  self->n_taking++;
  muster_desk_take_text_async (self->desk, text, self->taking, on_taken, g_object_ref (self));
}

static void
take_files (GtkWindow *window, GListModel *files)
{
  MusterDeskWindow *self = MUSTER_DESK_WINDOW (window);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  /* A file that has no path becomes a row that names it, and says that it cannot be read. */
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      g_autofree char *uri = g_file_get_uri (file);

      g_strv_builder_add (builder, g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
    }

  paths = g_strv_builder_end (builder);
  self->n_taking++;
  muster_desk_take_paths_async (self->desk, (const char *const *) paths, self->taking, on_taken,
                                g_object_ref (self));
}

static void
refuse_paste (GtkWindow *window)
{
  muster_toast (GTK_WIDGET (window), _ ("There is no text to paste"));
}

static const MusterInbox inbox = { take_text, take_files, refuse_paste };

static void
paste (GtkWindow *window)
{
  muster_inbox_paste (&inbox, window);
}

static void
add_files (GtkWidget *window)
{
  muster_file_chooser_open_entries (window, (MusterFilesFunc) take_files, window);
}

static void
add_folder (GtkWidget *window)
{
  muster_file_chooser_open_entry_folder (window, (MusterFilesFunc) take_files, window);
}

static void
cancel (MusterDeskWindow *self)
{
  if (self->n_taking > 0)
    g_cancellable_cancel (self->taking);
}

void
muster_desk_intake_install (MusterDeskWindow *self)
{
  static const MusterAction actions[] = {
    { "add-files", G_CALLBACK (add_files) },
    { "add-folder", G_CALLBACK (add_folder) },
    { "cancel", G_CALLBACK (cancel) },
    { "paste", G_CALLBACK (paste) },
    { NULL },
  };

  muster_actions_add (self->actions, actions, self);
  muster_inbox_install (&inbox, GTK_WINDOW (self), "desk.paste");
  muster_inbox_catch_files (&inbox, GTK_WIDGET (self->pages));
}
