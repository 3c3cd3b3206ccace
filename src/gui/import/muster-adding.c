#include "gui/import/muster-adding.h"

#include "core/muster-scenario.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/editor/muster-editor-window.h"
#include "gui/import/muster-replacement.h"
#include "gui/scenario/muster-scenario-editor.h"
#include "gui/scenario/muster-scenario-start.h"
#include "gui/upgrade/muster-repaste.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-transient.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

#define CALLBACK_KEY "muster-list-added-func"

static MusterLibrary *
get_library (GtkWindow *window)
{
  return muster_window_get_library (muster_window_find_under (window));
}

static void
put (gpointer window, MusterList *list)
{
  MusterListAddedFunc added = g_object_get_data (window, CALLBACK_KEY);
  g_autoptr (MusterList) kept = muster_list_ref (list);
  g_autoptr (GError) error = NULL;

  if (muster_own_lists_put (muster_library_get_lists (get_library (window)), kept, &error))
    added (window, kept);
  else
    muster_dialog_tell (window, _ ("Could Not Save the List"), error->message);
}

/* An army goes to the main window, or to a catalogue that was opened to choose an opponent. */
static GtkWindow *
close_down_to_taker (GtkWindow *window)
{
  while (!MUSTER_IS_WINDOW (window))
    {
      GtkWindow *parent = gtk_window_get_transient_for (window);

      if (MUSTER_IS_CATALOGUE_WINDOW (window) && !MUSTER_IS_WINDOW (parent))
        break;

      muster_window_dismiss (window);
      window = parent;
    }

  return window;
}

static void
add_army (GtkWindow *window, MusterArmyData *army)
{
  GtkWindow *taker = close_down_to_taker (window);

  if (muster_list_is_scenario (army->list))
    muster_scenario_start_show_side (taker, army, NULL);
  else if (MUSTER_IS_WINDOW (taker))
    muster_window_show_entry (MUSTER_WINDOW (taker),
                              muster_library_add_own (get_library (taker), army));
  else
    muster_catalogue_window_choose (MUSTER_CATALOGUE_WINDOW (taker), army);
}

/* The editor closes itself, and must not go with its parent before that. */
static void
on_army_from_editor (GtkWindow *editor, MusterArmyData *army)
{
  GtkWindow *parent = gtk_window_get_transient_for (editor);

  gtk_window_set_transient_for (editor, NULL);
  add_army (parent, army);
}

MusterWindow *
muster_window_find_under (GtkWindow *window)
{
  while (!MUSTER_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  return MUSTER_WINDOW (window);
}

void
muster_adding_add_list (GtkWindow *window, MusterList *list, MusterListAddedFunc added)
{
  MusterOwnLists *lists = muster_library_get_lists (get_library (window));
  g_autoptr (GPtrArray) all = muster_own_lists_get_all (lists);
  g_autoptr (MusterList) fresh = muster_list_ref (list);
  MusterList *earlier = muster_own_lists_lookup (lists, fresh->id);

  if (earlier == NULL)
    earlier = muster_list_find_earlier (all, fresh);

  g_object_set_data (G_OBJECT (window), CALLBACK_KEY, added);
  if (earlier == NULL)
    put (window, fresh);
  else if (g_str_equal (earlier->whole_hash, fresh->whole_hash))
    added (window, earlier);
  else
    muster_repaste_ask (window, earlier, fresh, put, window);
}

void
muster_adding_add_list_file (GtkWindow *window, MusterList *list, MusterListAddedFunc added)
{
  g_autoptr (MusterList) own =
      muster_list_is_own (list) ? muster_list_ref (list) : muster_list_copy_as_own (list, NULL);
  MusterList *earlier =
      muster_own_lists_lookup (muster_library_get_lists (get_library (window)), own->id);

  g_object_set_data (G_OBJECT (window), CALLBACK_KEY, added);
  if (earlier == NULL)
    put (window, own);
  else if (g_str_equal (earlier->whole_hash, own->whole_hash))
    added (window, earlier);
  else
    muster_replacement_ask (window, earlier, own, put);
}

void
muster_adding_show_army (GtkWindow *window, MusterEntry *entry)
{
  GtkWindow *taker = close_down_to_taker (window);

  if (MUSTER_IS_WINDOW (taker))
    muster_window_show_entry (MUSTER_WINDOW (taker), entry);
  else if (muster_entry_get_data (entry) != NULL)
    muster_catalogue_window_choose (MUSTER_CATALOGUE_WINDOW (taker), muster_entry_get_data (entry));
}

void
muster_adding_start_army (GtkWindow *window, MusterList *list)
{
  MusterPlayer *player = muster_library_get_player (get_library (window));
  g_autoptr (MusterArmyData) army =
      muster_army_data_new (list, muster_player_get_rules (player, list->game));

  add_army (window, army);
}

void
muster_adding_close_with (GtkWindow *window, MusterList *list)
{
  GtkWindow *parent = gtk_window_get_transient_for (window);
  g_autofree char *message = g_strdup_printf (_ ("“%s” is in your lists"), list->name);

  if (MUSTER_IS_CATALOGUE_WINDOW (parent))
    muster_catalogue_window_show_list (MUSTER_CATALOGUE_WINDOW (parent), list->id);
  gtk_window_destroy (window);
  muster_toast (GTK_WIDGET (parent), message);
}

static GtkWindow *
new_list_editor (GtkWindow *parent, MusterList *list, const char *page)
{
  MusterLibrary *library = get_library (parent);
  MusterList *latest = muster_own_lists_lookup (muster_library_get_lists (library), list->id);
  g_autoptr (MusterList) own = muster_list_is_own (list)
                                   ? muster_list_ref (latest != NULL ? latest : list)
                                   : muster_list_copy_as_own (list, NULL);
  GtkWindow *editor = muster_editor_window_new (parent, library, own);

  if (page != NULL)
    muster_editor_window_show_page (MUSTER_EDITOR_WINDOW (editor), page);
  g_signal_connect (editor, "chosen", G_CALLBACK (on_army_from_editor), NULL);

  return editor;
}

void
muster_adding_edit_list (GtkWindow *parent, MusterList *list, const char *page)
{
  GtkWindow *editor = muster_list_is_scenario (list)
                          ? muster_scenario_editor_new (parent, get_library (parent), list)
                          : new_list_editor (parent, list, page);

  if (MUSTER_IS_CATALOGUE_WINDOW (parent))
    muster_catalogue_window_wait_for (MUSTER_CATALOGUE_WINDOW (parent), editor);
  gtk_window_present (editor);
}
