#include "editor-support.h"

#include "storage/muster-own-lists.h"

MusterEditorWindow *
open_editor (MusterWindow *window, const char *list_id)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_autoptr (JsonObject) json =
      list_id != NULL ? muster_list_to_json (muster_own_lists_find_latest (
                            muster_library_get_lists (library), list_id))
                      : muster_list_json_new (muster_games_lookup ("armati"), "Untitled");
  g_autoptr (MusterList) list = NULL;

  muster_list_json_make_own (json);
  list = muster_list_from_json (json, NULL);
  gtk_window_present (muster_editor_window_new (GTK_WINDOW (window), library, list));

  return MUSTER_EDITOR_WINDOW (await_window (MUSTER_TYPE_EDITOR_WINDOW));
}

MusterList *
get_edited (MusterEditorWindow *editor)
{
  return muster_list_draft_get_list (muster_editor_window_get_draft (editor));
}

const MusterSlot *
get_row (MusterEditorWindow *editor, MusterSlotKind kind, guint number)
{
  return muster_list_find_row (get_edited (editor), kind, number);
}

void
enter (const char *text)
{
  type_text (text);
  press ("Return");
}

void
close_editor (MusterEditorWindow *editor)
{
  g_autoptr (MusterListDraft) draft = g_object_ref (muster_editor_window_get_draft (editor));
  g_autoptr (MusterOwnLists) disk = muster_own_lists_new ();
  const MusterList *list;

  find_text (editor, "a search that fails meets every widget");
  press ("ctrl+w");
  wait_until (find_window (MUSTER_TYPE_EDITOR_WINDOW) == NULL);
  list = muster_list_draft_get_list (draft);
  g_assert_cmpstr (muster_own_lists_lookup (disk, list->id)->json, ==, list->json);
}
