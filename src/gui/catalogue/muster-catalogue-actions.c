#include "gui/catalogue/muster-catalogue-actions.h"

#include "core/muster-text.h"
#include "gui/battles/muster-start-window.h"
#include "gui/export/muster-export-window.h"
#include "gui/import/muster-adding.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "storage/muster-scenario-json.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

#define LIST_KEY "muster-deleted-list"
#define TOAST_KEY "muster-deletion-toast"
#define MAX_PROBLEMS_SHOWN 5

static MusterOwnLists *
get_lists (GtkWidget *window)
{
  return muster_library_get_lists (
      muster_window_get_library (muster_window_find_under (GTK_WINDOW (window))));
}

static MusterList *
get_list (GtkWidget *window)
{
  return muster_catalogue_window_get_list (MUSTER_CATALOGUE_WINDOW (window));
}

static void
restore (GtkWidget *window, AdwToast *toast)
{
  g_autoptr (GError) error = NULL;

  if (!muster_own_lists_put (get_lists (window), g_object_get_data (G_OBJECT (toast), LIST_KEY),
                             &error))
    muster_dialog_tell (window, _ ("Could Not Restore the List"), error->message);
}

static void
on_dismissed (GObject *window, AdwToast *toast)
{
  if (g_object_get_data (window, TOAST_KEY) == toast)
    g_object_set_data (window, TOAST_KEY, NULL);
}

static void
offer_undo (GtkWidget *window, MusterList *list)
{
  g_autofree char *message = g_strdup_printf (muster_scenario_get_original (list) != NULL
                                                  ? _ ("Deleted your changes to “%s”")
                                                  : _ ("Deleted “%s”"),
                                              list->name);
  AdwToast *toast = muster_toast_with_undo (window, message);

  g_object_set_data_full (G_OBJECT (toast), LIST_KEY, muster_list_ref (list),
                          (GDestroyNotify) muster_list_unref);
  g_object_set_data_full (G_OBJECT (window), TOAST_KEY, g_object_ref (toast), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (restore), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), window,
                           G_CONNECT_SWAPPED);
}

/* The offer outlasts the catalogue. */
static void
hand_toast_down (GtkWindow *window)
{
  GObject *toast = g_object_get_data (G_OBJECT (window), TOAST_KEY);
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (window));

  if (toast != NULL && MUSTER_IS_WINDOW (parent) && gtk_widget_get_mapped (parent))
    offer_undo (parent, g_object_get_data (toast, LIST_KEY));
}

static void
copy_text (GtkWidget *window)
{
  const MusterList *list = get_list (window);
  g_autofree char *text = list->game->format_list (list);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  muster_toast (window, _ ("Copied the list as text"));
}

static void
print_blank (GtkWidget *window)
{
  MusterList *list = get_list (window);
  MusterLibrary *library =
      muster_window_get_library (muster_window_find_under (GTK_WINDOW (window)));
  MusterRuleValues *rules =
      muster_player_get_rules (muster_library_get_player (library), list->game);
  g_autoptr (MusterArmyData) data = muster_army_data_new (list, rules);
  g_autoptr (MusterArmy) army = muster_army_new (data, rules);

  muster_export_window_show_sheet (
      GTK_WINDOW (window), muster_game_find_sheet (list->game, MUSTER_SHEET_LIST_ONLY), army, NULL);
}

static void
save_text (GtkWidget *window)
{
  const MusterList *list = get_list (window);
  char *text = list->game->format_list (list);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  muster_file_chooser_save (window, list->name, "txt", contents);
}

static void
save_file (GtkWidget *window)
{
  const MusterList *list = get_list (window);
  char *text = g_strconcat (list->json, "\n", NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  muster_file_chooser_save (window, list->name, "json", contents);
}

static void
delete_list (GtkWidget *window)
{
  MusterList *list = get_list (window);
  g_autoptr (MusterList) deleted = muster_list_ref (list);
  g_autoptr (GError) error = NULL;

  if (!muster_own_lists_remove (get_lists (window), deleted->id, &error))
    {
      muster_dialog_tell (window, _ ("Could Not Delete the List"), error->message);
      return;
    }

  offer_undo (window, deleted);
}

static void
undo (GtkWidget *window)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (window), TOAST_KEY);

  if (toast == NULL)
    return;

  restore (window, toast);
  adw_toast_dismiss (toast);
}

static void
new_list (GtkWidget *window)
{
  const MusterGame *game = muster_catalogue_window_get_game (MUSTER_CATALOGUE_WINDOW (window));
  g_autoptr (JsonObject) json =
      muster_list_json_new (game, muster_game_say (game, "new-list", _ ("New List")));
  g_autoptr (MusterList) list = game->has_scenarios ? muster_scenario_new (game, game->editions)
                                                    : muster_list_from_json (json, NULL);

  muster_adding_edit_list (GTK_WINDOW (window), list, game->has_collections ? "rows" : "details");
}

static void
start_battle (GtkWidget *window)
{
  const MusterGame *game = muster_catalogue_window_get_game (MUSTER_CATALOGUE_WINDOW (window));
  MusterWindow *main_window = muster_window_find_under (GTK_WINDOW (window));

  gtk_window_destroy (GTK_WINDOW (window));
  muster_start_window_show_without_army (main_window, game);
}

static void
edit (GtkWidget *window)
{
  muster_adding_edit_list (GTK_WINDOW (window), get_list (window), NULL);
}

static void
edit_copy (GtkWidget *window)
{
  g_autoptr (MusterList) copy = muster_list_copy_as_own (get_list (window), NULL);

  muster_adding_edit_list (GTK_WINDOW (window), copy, NULL);
}

static void
show_problems (GtkWidget *window)
{
  g_autoptr (GPtrArray) problems = muster_own_lists_get_problems (get_lists (window));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (problems->len, MAX_PROBLEMS_SHOWN); i++)
    muster_text_join (text, "\n\n", problems->pdata[i]);
  muster_dialog_tell (window, _ ("These Files Are Left as They Are"), text->str);
}

static const MusterAction list_actions[] = {
  { "edit", G_CALLBACK (edit) },           { "edit-copy", G_CALLBACK (edit_copy) },
  { "copy-text", G_CALLBACK (copy_text) }, { "save-text", G_CALLBACK (save_text) },
  { "save-file", G_CALLBACK (save_file) }, { NULL },
};

void
muster_catalogue_actions_add (GActionMap *actions, MusterCatalogueWindow *window)
{
  static const MusterAction others[] = {
    { "edit-own", G_CALLBACK (edit) },
    { "delete", G_CALLBACK (delete_list) },
    { "new-list", G_CALLBACK (new_list) },
    { "start-battle", G_CALLBACK (start_battle) },
    { "show-problems", G_CALLBACK (show_problems) },
    { "print-blank", G_CALLBACK (print_blank) },
    { "undo", G_CALLBACK (undo) },
    { NULL },
  };

  muster_actions_add (actions, list_actions, window);
  muster_actions_add (actions, others, window);
  g_signal_connect (window, "unmap", G_CALLBACK (hand_toast_down), NULL);
}

void
muster_catalogue_actions_update (GActionMap *actions, const MusterList *list)
{
  for (const MusterAction *action = list_actions; action->name != NULL; action++)
    muster_actions_enable (actions, action->name, list != NULL);
  muster_actions_enable (actions, "print-blank",
                         list != NULL && !muster_list_is_scenario (list) &&
                             muster_game_find_sheet (list->game, MUSTER_SHEET_LIST_ONLY) != NULL);
  muster_actions_enable (actions, "edit-own", list != NULL && muster_list_is_own (list));
  muster_actions_enable (actions, "delete", list != NULL && muster_list_is_own (list));
}
