#include "config.h"

#include "gui/muster-window-private.h"

#include "core/muster-text.h"
#include "gui/library/muster-entry-toasts.h"
#include "gui/prompts/muster-prompt-changes.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-unsaved.h"

#include <glib/gi18n.h>

static void
on_loaded (MusterWindow *self)
{
  const char *problem = muster_library_get_problem (self->library);

  if (problem != NULL)
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Read Your Armies"), problem);
  if (self->sync == NULL)
    muster_window_start_sync (self);
}

static void
on_entry_changed (MusterWindow *self, MusterEntry *entry)
{
  gboolean unsaved = muster_entry_get_save_problem (entry) != NULL;
  g_autofree char *message = NULL;

  /* The open army's page shows its own trouble. */
  if (entry != self->entry && unsaved && !self->told_of_save_problem)
    {
      message = g_strdup_printf (_ ("“%s” could not be saved"), muster_entry_get_name (entry));
      muster_toast (GTK_WIDGET (self), message);
    }
  self->told_of_save_problem = unsaved;
}

static void
on_conflict (MusterWindow *self, MusterEntry *entry)
{
  g_autofree char *body =
      g_strdup_printf (_ ("Another program changed the file of “%s” while you were editing it. "
                          "Your version and the other are both in the list."),
                       muster_entry_get_name (entry));

  muster_dialog_tell (GTK_WIDGET (self), _ ("Both Versions Were Kept"), body);
}

static void
on_list_conflict (MusterWindow *self, const MusterList *copy)
{
  g_autofree char *body =
      g_strdup_printf (_ ("Another program changed a list while you were editing it. Its version "
                          "is among your lists as “%s”."),
                       copy->name);

  muster_dialog_tell (GTK_WIDGET (self), _ ("Both Versions Were Kept"), body);
}

static void
on_event_conflict (MusterWindow *self, const MusterEvent *copy)
{
  g_autofree char *body =
      g_strdup_printf (_ ("Another program changed an event while you were editing it. Its version "
                          "is among your events as “%s”."),
                       copy->name);

  muster_dialog_tell (GTK_WIDGET (self), _ ("Both Versions Were Kept"), body);
}

static gboolean
keep_deleted_battle (MusterWindow *self, GError **error)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);
  MusterBattleFile *file = tabletop != NULL ? muster_tabletop_get_file (tabletop) : NULL;

  return file == NULL || g_file_test (muster_battle_file_get_path (file), G_FILE_TEST_EXISTS) ||
         muster_battle_file_keep (file, error);
}

/* Adds to @problems what could not be written. */
static void
flush_own_files (MusterWindow *self, GString *problems)
{
  MusterNotebook *notebook = muster_prompt_changes_peek_notebook (self->library);
  g_autoptr (GError) player_error = NULL;
  g_autoptr (GError) notebook_error = NULL;
  g_autoptr (GError) battle_error = NULL;

  if (!muster_player_flush (muster_library_get_player (self->library), &player_error))
    muster_text_join (problems, "\n\n", player_error->message);
  if (notebook != NULL && !muster_notebook_flush (notebook, &notebook_error))
    muster_text_join (problems, "\n\n", notebook_error->message);
  if (!keep_deleted_battle (self, &battle_error))
    muster_text_join (problems, "\n\n", battle_error->message);
}

/* An army that has been opened outlasts its file, but only in memory. */
static MusterEntry *
find_army_without_file (MusterWindow *self)
{
  GListModel *entries = muster_library_get_entries (self->library);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);

      if (muster_entry_get_read_problem (entry) != NULL && !muster_entry_is_outside (entry) &&
          muster_entry_get_data (entry) != NULL)
        return entry;
    }

  return NULL;
}

static void
close_anyway (gpointer window, G_GNUC_UNUSED const char *text)
{
  gtk_window_destroy (window);
}

void
muster_window_watch_for_troubles (MusterWindow *self)
{
  g_signal_connect_swapped (self->library, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (self->library, "entry-changed", G_CALLBACK (on_entry_changed), self);
  g_signal_connect_swapped (self->library, "conflict", G_CALLBACK (on_conflict), self);
  g_signal_connect_object (muster_library_get_lists (self->library), "conflict",
                           G_CALLBACK (on_list_conflict), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_library_get_events (self->library), "conflict",
                           G_CALLBACK (on_event_conflict), self, G_CONNECT_SWAPPED);
}

gboolean
muster_window_save_or_ask (MusterWindow *self)
{
  GtkWindow *other = muster_unsaved_find ();
  MusterEntry *unsaved;
  g_autoptr (GString) body = g_string_new (NULL);
  MusterQuestion question = { .decline = _ ("_Keep Open"),
                              .accept = _ ("_Discard Changes"),
                              .destructive = TRUE };

  muster_entry_toasts_dismiss (self);
  unsaved = muster_library_flush (self->library);

  /* It asks for itself. */
  if (other != NULL)
    {
      gtk_window_present (other);
      gtk_window_close (other);
      return FALSE;
    }

  if (unsaved != NULL)
    {
      g_autofree char *path = g_filename_display_name (muster_entry_get_path (unsaved));

      g_string_printf (body, _ ("The latest changes to “%s” could not be written: %s."),
                       muster_entry_get_name (unsaved), muster_entry_get_save_problem (unsaved));
      muster_text_join (body, "\n", path);
    }
  else if ((unsaved = find_army_without_file (self)) != NULL)
    g_string_printf (
        body,
        _ ("The file of “%s” is gone or cannot be read. This version is only in this window."),
        muster_entry_get_name (unsaved));
  if (unsaved != NULL)
    muster_window_show_entry (self, unsaved);
  flush_own_files (self, body);
  if (body->len == 0)
    return TRUE;

  question.heading =
      unsaved != NULL ? _ ("An Army Is Not Saved") : _ ("Some Changes Are Not Saved");
  question.body = body->str;
  muster_dialog_ask (GTK_WIDGET (self), &question, close_anyway, self);

  return FALSE;
}
