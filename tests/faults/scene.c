#include "scene.h"

#include "gui/event/muster-event-editor.h"
#include "gui/prompts/muster-prompt-editor.h"
#include "storage/muster-file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

void
save_elsewhere (const char *kind, int mark)
{
  g_autoptr (GObject) store = store_get_kind (kind)->open ();

  store_save (store_get_kind (kind), store, mark);
}

int
read_mark (const char *kind)
{
  return store_read (store_get_kind (kind));
}

char *
find_file (const char *part)
{
  g_autoptr (GPtrArray) paths = store_list_files ();
  const char *found = NULL;

  for (guint i = 0; i < paths->len; i++)
    if (strstr ((char *) paths->pdata[i] + strlen (g_get_user_data_dir ()), part) != NULL)
      {
        g_assert_null (found);
        found = paths->pdata[i];
      }
  g_assert_nonnull (found);

  return g_strdup (found);
}

void
overwrite (const char *path, const char *text)
{
  int fd = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);

  g_assert_cmpint (muster_file_write_all (fd, text, strlen (text)), ==, 0);
  close (fd);
}

void
cut_short (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_no_errno (truncate (path, status.st_size / 2));
}

GtkWidget *
await_dialog (const char *text)
{
  GtkWidget *dialog = await_window (ADW_TYPE_MESSAGE_DIALOG);

  await_text (dialog, text);

  return dialog;
}

void
answer (GtkWidget *dialog, const char *button)
{
  g_autoptr (GtkWidget) held = g_object_ref (dialog);

  click_text (held, button);
  wait_until (!gtk_widget_get_mapped (held));
}

MusterEditorWindow *
edit_list (MusterWindow *window)
{
  MusterLibrary *library = muster_window_get_library (window);
  MusterOwnLists *lists = muster_library_get_lists (library);

  wait_until (muster_own_lists_lookup (lists, STORE_LIST_ID) != NULL);
  gtk_window_present (muster_editor_window_new (GTK_WINDOW (window), library,
                                                muster_own_lists_lookup (lists, STORE_LIST_ID)));

  return MUSTER_EDITOR_WINDOW (await_window (MUSTER_TYPE_EDITOR_WINDOW));
}

void
mark_list (MusterEditorWindow *editor, const char *text)
{
  MusterListDraft *draft = muster_editor_window_get_draft (editor);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);

  json_object_set_string_member (json, "name", text);
  g_assert_true (muster_list_draft_commit (draft, json, "Name", NULL));
}

MusterDeskWindow *
open_desk (MusterWindow *window)
{
  wait_until (muster_events_lookup (get_events (window), STORE_EVENT_ID) != NULL);
  muster_desk_window_show (window, STORE_EVENT_ID);

  return MUSTER_DESK_WINDOW (await_window (MUSTER_TYPE_DESK_WINDOW));
}

void
mark_desk (MusterDeskWindow *desk, const char *text)
{
  muster_desk_set_expected (desk->desk, (const char *const[]){ text, NULL });
}

static GtkWidget *
type_in (GType type, const char *text)
{
  GtkWidget *editor = await_window (type);

  press ("ctrl+a");
  type_text (text);

  return editor;
}

GtkWidget *
type_note (MusterWindow *window, const char *text)
{
  g_autoptr (MusterPrompt) prompt =
      muster_prompt_new (MUSTER_PROMPT_RULE, STORE_PROMPT_ID, "Remember");

  muster_prompt_editor_show (GTK_WIDGET (window), muster_window_get_tabletop (window), prompt);

  return type_in (MUSTER_TYPE_PROMPT_EDITOR, text);
}

GtkWidget *
type_event_name (MusterWindow *window, const char *text)
{
  muster_event_editor_edit (window, muster_events_lookup (get_events (window), STORE_EVENT_ID));

  return type_in (MUSTER_TYPE_EVENT_EDITOR, text);
}

GtkWidget *
type_player_name (MusterWindow *window, const char *text)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-player", NULL);

  return type_in (ADW_TYPE_MESSAGE_DIALOG, text);
}

MusterPlayer *
get_player (MusterWindow *window)
{
  return muster_library_get_player (muster_window_get_library (window));
}

MusterEvents *
get_events (MusterWindow *window)
{
  return muster_library_get_events (muster_window_get_library (window));
}
