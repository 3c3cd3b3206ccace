#include "config.h"

#include "gui/muster-window.h"

#include "core/battle/muster-scenario-battle.h"
#include "core/muster-scenario.h"
#include "gui/import/muster-intake.h"
#include "gui/library/muster-sidebar.h"
#include "gui/muster-army-actions.h"
#include "gui/muster-army-page.h"
#include "gui/muster-settings.h"
#include "gui/muster-window-actions.h"
#include "gui/scenario/muster-scenario-start.h"
#include "gui/table/muster-table-page.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-split-view.h"
#include "gui/widgets/muster-style.h"
#include "storage/muster-army-file.h"

#include <glib/gi18n.h>

struct _MusterWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  MusterSplitView *split_view;
  MusterSidebar *sidebar;
  MusterArmyPage *page;
  MusterTablePage *table; /* only while a battle is on it */

  MusterLibrary *library;
  MusterEntry *entry;
  GActionMap *army_actions;
  gboolean told_of_save_problem;
};

G_DEFINE_FINAL_TYPE (MusterWindow, muster_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (MusterWindow *self)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);
  g_autofree char *battle =
      tabletop != NULL ? muster_state_dup_title (muster_tabletop_get_state (tabletop)) : NULL;
  const char *title = battle != NULL        ? battle
                      : self->entry != NULL ? muster_entry_get_name (self->entry)
                                            : _ ("Muster");

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
update_for_table (MusterWindow *self)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);

  update_title (self);
  muster_actions_enable (G_ACTION_MAP (self), "swap-sides",
                         tabletop != NULL &&
                             muster_battle_has_return_game (muster_tabletop_get_state (tabletop)));
}

/* NULL returns to the library. */
static void
set_table (MusterWindow *self, MusterTablePage *table)
{
  MusterTablePage *previous = self->table;

  self->table = table;
  if (table != NULL)
    gtk_stack_add_child (self->stack, GTK_WIDGET (table));
  gtk_stack_set_visible_child (self->stack,
                               table != NULL ? GTK_WIDGET (table) : GTK_WIDGET (self->split_view));
  if (previous != NULL)
    gtk_stack_remove (self->stack, GTK_WIDGET (previous));
  update_for_table (self);
}

static void
close_table (MusterWindow *self)
{
  if (self->table == NULL)
    return;

  set_table (self, NULL);
  muster_settings_set_path ("open-battle", "");
  gtk_window_unfullscreen (GTK_WINDOW (self));
}

static void
open_battle (MusterWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file =
      muster_battle_library_open (muster_library_get_battles (self->library), path, &error);

  if (file != NULL)
    muster_window_show_battle (self, file);
  else
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Battle"), error->message);
}

/* A side of a scenario is played, and does not join the armies. Returns whether @file is one. */
static gboolean
offer_scenario (MusterWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (MusterArmyData) army = path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                        ? muster_army_file_load (path, NULL)
                                        : NULL;

  if (army == NULL || !muster_list_is_scenario (army->list))
    return FALSE;

  muster_scenario_start_show (GTK_WINDOW (self), army->list, muster_scenario_get_side_of (army),
                              NULL);
  return TRUE;
}

/* Tries again where the player can be told why not, which is only once. */
static void
explain_lost_battle (gpointer window)
{
  g_autofree char *path = muster_settings_dup_path ("open-battle");

  muster_settings_set_path ("open-battle", "");
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    open_battle (window, path);
}

static void
update_for_entry (MusterWindow *self)
{
  update_title (self);
  muster_army_actions_update (self->army_actions, self->entry);
}

static void
remember_entry (MusterWindow *self)
{
  if (self->entry != NULL)
    muster_settings_set_path ("last-army", muster_entry_get_path (self->entry));
}

static void
set_entry (MusterWindow *self, MusterEntry *entry)
{
  g_set_object (&self->entry, entry);
  update_for_entry (self);
  muster_army_page_set_entry (self->page, entry);
  muster_sidebar_select (self->sidebar, entry);
  remember_entry (self);
}

static gboolean
is_listed (MusterWindow *self, MusterEntry *entry)
{
  return entry != NULL &&
         g_list_store_find (G_LIST_STORE (muster_library_get_entries (self->library)), entry, NULL);
}

/* Something is always open, unless the library is empty. */
static void
ensure_entry (MusterWindow *self)
{
  if (is_listed (self, self->entry) ||
      (self->entry == NULL && !muster_library_is_loaded (self->library)))
    return;

  set_entry (self, muster_sidebar_get_nearest (self->sidebar));
  muster_split_view_show_content (self->split_view, self->entry == NULL);
}

static void
on_loaded (MusterWindow *self)
{
  const char *problem = muster_library_get_problem (self->library);

  ensure_entry (self);
  if (problem != NULL)
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Read Your Armies"), problem);
}

static void
on_entry_changed (MusterWindow *self, MusterEntry *entry)
{
  gboolean unsaved = muster_entry_get_save_problem (entry) != NULL;
  g_autofree char *message = NULL;

  /* The open army's page shows its own trouble. */
  if (entry == self->entry)
    update_for_entry (self);
  else if (unsaved && !self->told_of_save_problem)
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
on_battle_moved (MusterWindow *self, G_GNUC_UNUSED const char *old_path, MusterBattleFile *file)
{
  MusterTabletop *tabletop = muster_window_get_tabletop (self);

  if (tabletop == NULL || muster_tabletop_get_file (tabletop) != file)
    return;

  muster_settings_set_path ("open-battle", muster_battle_file_get_path (file));
  muster_dialog_tell (GTK_WIDGET (self), _ ("Both Versions Were Kept"),
                      _ ("Another program changed this battle’s file. That file is left as it is, "
                         "and the battle goes on in a new one."));
}

static void
on_chosen (MusterWindow *self, MusterEntry *entry, gboolean go)
{
  if (entry != self->entry)
    set_entry (self, entry);
  if (!go)
    return;

  close_table (self);
  muster_split_view_show_content (self->split_view, TRUE);
  muster_builder_focus_bonus (muster_army_page_get_builder (self->page));
}

static void
load_library (gpointer window)
{
  muster_library_load (MUSTER_WINDOW (window)->library);
}

static void
search (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  muster_split_view_show_content (MUSTER_WINDOW (widget)->split_view, FALSE);
  muster_sidebar_focus_search (MUSTER_WINDOW (widget)->sidebar);
}

static void
edit_notes (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  muster_builder_focus_notes (muster_army_page_get_builder (MUSTER_WINDOW (widget)->page));
}

static void
leave_table (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  muster_split_view_show_content (MUSTER_WINDOW (widget)->split_view, FALSE);
  close_table (MUSTER_WINDOW (widget));
}

static void
close_anyway (gpointer window, G_GNUC_UNUSED const char *text)
{
  gtk_window_destroy (window);
}

static gboolean
muster_window_close_request (GtkWindow *window)
{
  MusterWindow *self = MUSTER_WINDOW (window);
  MusterEntry *unsaved = muster_library_flush (self->library);
  MusterQuestion question = { _ ("An Army Is Not Saved"), .decline = _ ("_Keep Open"),
                              .accept = _ ("_Discard Changes"), .destructive = TRUE };
  g_autofree char *body = NULL;

  if (unsaved == NULL)
    return GTK_WINDOW_CLASS (muster_window_parent_class)->close_request (window);

  question.body = body =
      g_strdup_printf (_ ("The latest changes to “%s” could not be written: %s."),
                       muster_entry_get_name (unsaved), muster_entry_get_save_problem (unsaved));
  muster_window_show_entry (self, unsaved);
  muster_dialog_ask (GTK_WIDGET (self), &question, close_anyway, self);

  return GDK_EVENT_STOP;
}

static void
muster_window_unmap (GtkWidget *widget)
{
  GSettings *settings = muster_settings_get ();
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (muster_window_parent_class)->unmap (widget);
}

static void
muster_window_dispose (GObject *object)
{
  MusterWindow *self = MUSTER_WINDOW (object);

  /* An edit may have moved the army to another file since it was opened. */
  remember_entry (self);
  if (self->library != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->library, self);
      g_signal_handlers_disconnect_by_data (muster_library_get_entries (self->library), self);
    }
  g_clear_object (&self->entry);
  self->table = NULL;

  G_OBJECT_CLASS (muster_window_parent_class)->dispose (object);
}

static void
muster_window_finalize (GObject *object)
{
  g_clear_object (&MUSTER_WINDOW (object)->library);

  G_OBJECT_CLASS (muster_window_parent_class)->finalize (object);
}

static void
muster_window_class_init (MusterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_window_finalize;
  widget_class->unmap = muster_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = muster_window_close_request;

  g_type_ensure (MUSTER_TYPE_ARMY_PAGE);
  g_type_ensure (MUSTER_TYPE_SIDEBAR);

  gtk_widget_class_install_action (widget_class, "win.search", NULL, search);
  gtk_widget_class_install_action (widget_class, "win.edit-notes", NULL, edit_notes);
  gtk_widget_class_install_action (widget_class, "win.leave-table", NULL, leave_table);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
muster_window_init (MusterWindow *self)
{
  GSettings *settings = muster_settings_get ();
  int width;
  int height;

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_window_actions_install (self);
  self->army_actions = muster_army_actions_install (self);
  muster_intake_install (GTK_WINDOW (self));

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (self, "default-width", MAX (width, 0), "default-height", MAX (height, 0),
                "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
}

MusterWindow *
muster_window_new (GtkApplication *application, MusterLibrary *library)
{
  MusterWindow *self = g_object_new (MUSTER_TYPE_WINDOW, "application", application, NULL);

  self->library = g_object_ref (library);
  muster_sidebar_set_library (self->sidebar, library);
  update_for_entry (self);

  g_signal_connect_swapped (library, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (library, "entry-changed", G_CALLBACK (on_entry_changed), self);
  g_signal_connect_swapped (library, "conflict", G_CALLBACK (on_conflict), self);
  g_signal_connect_object (muster_library_get_lists (library), "conflict",
                           G_CALLBACK (on_list_conflict), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (muster_library_get_entries (library), "items-changed",
                            G_CALLBACK (ensure_entry), self);
  muster_widget_after_first_frame (self, load_library);

  return self;
}

MusterLibrary *
muster_window_get_library (MusterWindow *self)
{
  return self->library;
}

MusterEntry *
muster_window_get_entry (MusterWindow *self)
{
  return self->entry;
}

void
muster_window_show_entry (MusterWindow *self, MusterEntry *entry)
{
  on_chosen (self, entry, TRUE);
}

MusterTabletop *
muster_window_get_tabletop (MusterWindow *self)
{
  return self->table != NULL ? muster_table_page_get_tabletop (self->table) : NULL;
}

void
muster_window_show_battle (MusterWindow *self, MusterBattleFile *file)
{
  g_autoptr (MusterTabletop) tabletop = muster_tabletop_new (file, self->library);

  set_table (self, muster_table_page_new (tabletop));
  g_signal_connect_object (tabletop, "changed", G_CALLBACK (update_for_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_handlers_disconnect_by_func (file, on_battle_moved, self);
  g_signal_connect_object (file, "moved", G_CALLBACK (on_battle_moved), self, G_CONNECT_SWAPPED);
  muster_settings_set_path ("open-battle", muster_battle_file_get_path (file));
}

void
muster_window_open_file (MusterWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) error = NULL;
  MusterEntry *entry = NULL;

  if (g_file_peek_path (file) != NULL && muster_battle_file_sniff (g_file_peek_path (file)))
    {
      open_battle (self, g_file_peek_path (file));
      return;
    }

  if (muster_intake_take_file (GTK_WINDOW (self), file) || offer_scenario (self, file))
    return;

  if (g_file_peek_path (file) != NULL)
    entry = muster_library_open (self->library, g_file_peek_path (file), &error);
  else
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("%s: Muster opens only files on this computer"), name);

  if (entry != NULL)
    muster_window_show_entry (self, entry);
  else
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Army"), error->message);
}

void
muster_window_restore (MusterWindow *self)
{
  g_autofree char *path = muster_settings_dup_path ("last-army");
  g_autofree char *battle_path = muster_settings_dup_path ("open-battle");
  g_autoptr (MusterBattleFile) battle = NULL;
  MusterEntry *entry;

  /* If it has gone, another is opened; if it is unreadable, the sidebar will say so. */
  entry = *path != '\0' ? muster_library_open (self->library, path, NULL) : NULL;
  if (entry != NULL)
    muster_window_show_entry (self, entry);

  if (*battle_path == '\0')
    return;

  battle =
      muster_battle_library_open (muster_library_get_battles (self->library), battle_path, NULL);
  if (battle != NULL)
    muster_window_show_battle (self, battle);
  else
    muster_widget_after_first_frame (self, explain_lost_battle);
}
