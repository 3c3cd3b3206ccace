#include "gui/muster-window-private.h"

#include "desk/muster-desk-drawer.h"
#include "gui/prompts/muster-prompt-changes.h"
#include "gui/versions/muster-version-words.h"
#include "gui/versions/muster-versions-window.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "storage/muster-file.h"
#include "storage/muster-folder.h"
#include "storage/muster-shelf.h"

#include <glib/gi18n.h>

struct MusterWindowSync
{
  MusterFolder *data_folder;
  MusterFolder *list_folder;
  GHashTable *desk_folders; /* an event's id → MusterFolder */
  GPtrArray *versions;      /* NULL until they have been looked for */
  guint search_source;
  GtkWidget *button;            /* in the sidebar, once there has been a version */
  MusterVersionsWindow *window; /* weak */
  gboolean told_of_player;
  gboolean told_of_notebook;
};

/* A dialog over a window that is itself covered would not be seen. */
static GtkWidget *
get_front_window (MusterWindow *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_is_active (item->data) && gtk_widget_get_visible (item->data) &&
        ADW_IS_WINDOW (item->data))
      return item->data;

  return GTK_WIDGET (self);
}

static void
show_versions (MusterWindow *self)
{
  MusterWindowSync *sync = self->sync;

  if (sync->window != NULL && gtk_widget_get_visible (GTK_WIDGET (sync->window)))
    return;

  g_set_weak_pointer (&sync->window, muster_versions_window_show (self));
  muster_versions_window_set_versions (sync->window, sync->versions);
}

static void
compare (gpointer window, G_GNUC_UNUSED const char *text)
{
  show_versions (window);
}

static void
tell_of_version (MusterWindow *self, const MusterVersion *version)
{
  g_autofree char *title = muster_version_dup_title (version, self->library);
  /* Translators: %s is a title, such as “Your name and rule values”. */
  g_autofree char *body = g_strdup_printf (_ ("%s\n\nThis was changed in two places. One version "
                                              "is in use, and the other is kept until you choose."),
                                           title);
  MusterQuestion question = { _ ("Both Versions Were Kept"), body, _ ("_Later"), _ ("_Compare") };

  muster_dialog_ask (get_front_window (self), &question, compare, self);
}

static gboolean
has_path (gconstpointer version, gconstpointer path)
{
  return g_str_equal (((const MusterVersion *) version)->path, path);
}

static const MusterVersion *
find_new (GPtrArray *before, const GPtrArray *after)
{
  for (guint i = 0; i < after->len; i++)
    if (!g_ptr_array_find_with_equal_func (before, ((const MusterVersion *) after->pdata[i])->path,
                                           has_path, NULL))
      return after->pdata[i];

  return NULL;
}

static MusterFolder *
watch (MusterWindow *self, const char *name, MusterFolderFunc func)
{
  MusterFolder *folder = muster_folder_new (name, "json", func, self);

  muster_folder_watch (folder);

  return folder;
}

static void
show_count (MusterWindow *self)
{
  GtkWidget *sidebar = GTK_WIDGET (self->sidebar);
  MusterWindowSync *sync = self->sync;
  guint count = sync->versions->len;
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u other version", "%u other versions", count), count);

  if (sync->button == NULL && count == 0)
    return;

  if (sync->button == NULL)
    {
      sync->button = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.show-versions",
                                   "margin-start", 6, "margin-end", 6, "margin-top", 6, NULL);
      gtk_widget_add_css_class (sync->button, "notice");
      gtk_widget_insert_after (sync->button, sidebar, gtk_widget_get_first_child (sidebar));
    }
  g_object_set (sync->button, "label", label, "visible", count > 0, NULL);
}

/* What is there at the start shows in the sidebar alone. */
static void
search (gpointer window)
{
  MusterWindow *self = window;
  MusterWindowSync *sync = self->sync;
  g_autoptr (GPtrArray) before = sync->versions;
  const MusterVersion *fresh;

  sync->search_source = 0;
  sync->versions = muster_versions_find (self->library);
  show_count (self);
  for (guint i = 0; i < sync->versions->len; i++)
    if (((const MusterVersion *) sync->versions->pdata[i])->kind == MUSTER_VERSION_DESK)
      {
        g_autofree char *event_id = muster_version_dup_event_id (sync->versions->pdata[i]);

        muster_window_watch_desk (self, event_id);
      }

  fresh = before != NULL ? find_new (before, sync->versions) : NULL;
  if (sync->window != NULL && gtk_widget_get_visible (GTK_WIDGET (sync->window)))
    muster_versions_window_set_versions (sync->window, sync->versions);
  else if (fresh != NULL)
    tell_of_version (self, fresh);
}

static void
search_soon (gpointer window, G_GNUC_UNUSED const char *path)
{
  MusterWindowSync *sync = MUSTER_WINDOW (window)->sync;

  if (sync->search_source == 0)
    sync->search_source = g_idle_add_once (search, window);
}

static void
keep_player (gpointer window, G_GNUC_UNUSED const char *text)
{
  g_autofree char *path = muster_file_build_data_path (MUSTER_PLAYER_FILE);
  g_autoptr (GError) error = NULL;

  if (!muster_file_set_aside (path, &error) ||
      !muster_player_save (muster_library_get_player (MUSTER_WINDOW (window)->library), &error))
    muster_dialog_tell (window, _ ("Could Not Keep the Change"), error->message);
}

static void
keep_notebook (gpointer window, G_GNUC_UNUSED const char *text)
{
  g_autofree char *path = muster_file_build_data_path (MUSTER_NOTEBOOK_FILE);
  g_autoptr (GError) error = NULL;

  if (!muster_file_set_aside (path, &error) ||
      !muster_notebook_flush (muster_prompt_changes_peek_notebook (MUSTER_WINDOW (window)->library),
                              &error))
    muster_dialog_tell (window, _ ("Could Not Keep the Change"), error->message);
}

static void
offer_to_keep (MusterWindow *self, const char *heading, const GError *error, MusterAnswerFunc keep)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s.\n\nThis window still has its own version. If you keep that, the file is set aside."),
      error->message);
  MusterQuestion question = { heading, body, _ ("_Later"), _ ("_Keep This Version") };

  muster_dialog_ask (get_front_window (self), &question, keep, self);
}

static void
on_data_file_changed (gpointer window, const char *path)
{
  MusterWindow *self = window;
  MusterNotebook *notebook = muster_prompt_changes_peek_notebook (self->library);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (name, MUSTER_PLAYER_FILE))
    {
      if (!muster_player_refresh (muster_library_get_player (self->library), &error) &&
          !self->sync->told_of_player)
        offer_to_keep (self, _ ("Could Not Read Your Name and Rule Values"), error, keep_player);
      self->sync->told_of_player = error != NULL;
    }
  else if (g_str_equal (name, MUSTER_NOTEBOOK_FILE) && notebook != NULL)
    {
      if (!muster_notebook_refresh (notebook, &error) && !self->sync->told_of_notebook)
        offer_to_keep (self, _ ("Could Not Read Your Prompts and Notes"), error, keep_notebook);
      self->sync->told_of_notebook = error != NULL;
    }

  search_soon (self, path);
}

void
muster_window_start_sync (MusterWindow *self)
{
  static const MusterAction actions[] = {
    { "show-versions", G_CALLBACK (show_versions) },
    { NULL },
  };

  self->sync = g_new0 (MusterWindowSync, 1);
  self->sync->data_folder = watch (self, NULL, on_data_file_changed);
  self->sync->list_folder = watch (self, MUSTER_LIST_FOLDER, search_soon);
  g_signal_connect_swapped (muster_library_get_events (self->library), "changed",
                            G_CALLBACK (search_soon), self);
  self->sync->desk_folders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) muster_folder_free);
  muster_actions_add (G_ACTION_MAP (self), actions, self);
  search (self);
}

void
muster_window_stop_sync (MusterWindow *self)
{
  g_autofree MusterWindowSync *sync = g_steal_pointer (&self->sync);

  if (sync == NULL)
    return;

  g_signal_handlers_disconnect_by_func (muster_library_get_events (self->library), search_soon,
                                        self);
  g_clear_handle_id (&sync->search_source, g_source_remove);
  g_clear_weak_pointer (&sync->window);
  g_ptr_array_unref (sync->versions);
  g_hash_table_unref (sync->desk_folders);
  muster_folder_free (sync->list_folder);
  muster_folder_free (sync->data_folder);
}

void
muster_window_watch_desk (MusterWindow *self, const char *event_id)
{
  g_autofree char *name = g_build_filename (MUSTER_DESK_FOLDER, event_id, NULL);

  if (self->sync == NULL || g_hash_table_contains (self->sync->desk_folders, event_id))
    return;

  g_hash_table_insert (self->sync->desk_folders, g_strdup (event_id),
                       watch (self, name, search_soon));
  search_soon (self, NULL);
}
