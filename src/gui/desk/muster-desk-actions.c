#include "core/muster-text.h"
#include "desk/muster-desk-export.h"
#include "gui/battles/muster-start-window.h"
#include "gui/desk/muster-desk-book.h"
#include "gui/desk/muster-desk-pile.h"
#include "gui/desk/muster-desk-players-window.h"
#include "gui/desk/muster-desk-rival-window.h"
#include "gui/desk/muster-desk-window-private.h"
#include "gui/export/muster-export-window.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"

#include <glib/gi18n.h>

#define REPLY_KEY "muster-reply-toast"
#define ASKED_KEY "muster-asked-entry"
#define REMOVED_KEY "muster-removed-entry"
#define REMOVAL_KEY "muster-removal-toast"

/* What has just been typed counts, so it is checked first. */
static MusterDeskEntry *
get_entry (MusterDeskWindow *self)
{
  muster_desk_pane_commit (self->pane);

  return muster_desk_table_get_selected (self->table);
}

static AdwToast *
toast_about (MusterDeskWindow *self, char *message, gboolean has_undo)
{
  g_autofree char *taken = message;
  g_autofree char *line = muster_text_to_line (taken);

  return (has_undo ? muster_toast_with_undo : muster_toast) (GTK_WIDGET (self), line);
}

static void
forget_reply_toast (GObject *window)
{
  g_object_set_data (window, REPLY_KEY, NULL);
}

static void
copy_reply (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = get_entry (self);
  g_autofree char *reply = muster_desk_write_reply (self->desk, entry);
  AdwToast *toast = g_object_get_data (G_OBJECT (self), REPLY_KEY);

  /* It would come back after this one, and name a reply that is no longer on the clipboard. */
  if (toast != NULL)
    adw_toast_dismiss (toast);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), reply);
  toast = toast_about (
      self, g_strdup_printf (_ ("Copied the reply to %s"), muster_desk_entry_get_title (entry)),
      FALSE);
  g_object_set_data (G_OBJECT (self), REPLY_KEY, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_reply_toast), self,
                           G_CONNECT_SWAPPED);
}

static void
on_reason_given (gpointer window, const char *reason)
{
  muster_desk_entry_accept (g_object_get_data (window, ASKED_KEY), reason);
}

static void
accept_entry (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = get_entry (self);
  const char *reason = muster_desk_entry_get_reason (entry);
  MusterQuestion question = {
    _ ("Reason for Accepting"),
    _ ("The findings stay on show. Your reason goes into the reply and the CSV file."),
    .accept = _ ("_Accept"), .text = reason != NULL ? reason : ""
  };

  g_object_set_data_full (G_OBJECT (self), ASKED_KEY, g_object_ref (entry), g_object_unref);
  muster_dialog_ask (GTK_WIDGET (self), &question, on_reason_given, self);
}

static void
withdraw (MusterDeskWindow *self)
{
  muster_desk_entry_accept (get_entry (self), NULL);
}

static void
reinstate (MusterDeskWindow *self)
{
  muster_desk_reinstate (self->desk, get_entry (self));
}

static void
compare (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = get_entry (self);

  if (muster_desk_entry_get_rival (entry) != NULL)
    muster_desk_rival_window_show (GTK_WINDOW (self), self->desk, entry);
}

static gboolean
revise (MusterDeskWindow *self, MusterEvent *changed)
{
  MusterEvents *events = muster_library_get_events (muster_window_get_library (self->main_window));
  g_autoptr (GError) error = NULL;

  if (muster_events_revise (events, changed, &error))
    return TRUE;

  muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Save the Event"), error->message);
  return FALSE;
}

static void
adopt (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = get_entry (self);
  g_autoptr (MusterCheck) check = muster_check_ref (muster_desk_entry_get_check (entry));
  g_autoptr (MusterEvent) event = muster_event_copy (muster_desk_get_event (self->desk));
  gboolean is_new;
  AdwToast *toast;

  if (!muster_desk_book_may_adopt (entry))
    return;

  is_new = muster_event_lookup_list (event, check->adoptable->id) == NULL;
  muster_event_put_list (event, check->adoptable);
  if (!revise (self, event))
    return;

  muster_desk_entry_choose_list (entry, check->adoptable->id);
  toast = toast_about (
      self, g_strdup_printf (_ ("The event now has the list “%s”"), check->adoptable->name),
      is_new);
  if (is_new)
    {
      adw_toast_set_action_target (toast, "s", check->adoptable->id);
      adw_toast_set_action_name (toast, "desk.disown");
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

static void
disown (MusterDeskWindow *self, GVariant *list_id)
{
  g_autoptr (MusterEvent) event = muster_event_copy (muster_desk_get_event (self->desk));

  muster_event_remove_list (event, g_variant_get_string (list_id, NULL));
  revise (self, event);
}

static void
put_back (MusterDeskWindow *self, MusterDeskEntry *entry)
{
  muster_desk_put_back (self->desk, entry);
  g_ptr_array_remove (self->removed, entry);
  muster_desk_window_refresh (self);
  muster_desk_table_select (self->table, entry);
}

static void
on_undo_clicked (MusterDeskWindow *self, GObject *toast)
{
  put_back (self, g_object_get_data (toast, REMOVED_KEY));
}

static void
forget_removal_toast (GObject *toast)
{
  GObject *entry = g_object_get_data (toast, REMOVED_KEY);

  if (g_object_get_data (entry, REMOVAL_KEY) == toast)
    g_object_set_data (entry, REMOVAL_KEY, NULL);
}

/* An earlier toast comes back when a later one goes, so each must undo its own removal. */
static void
offer_to_put_back (MusterDeskWindow *self, MusterDeskEntry *entry)
{
  AdwToast *toast = toast_about (
      self, g_strdup_printf (_ ("Removed “%s”"), muster_desk_entry_get_title (entry)), TRUE);

  g_object_set_data_full (G_OBJECT (toast), REMOVED_KEY, g_object_ref (entry), g_object_unref);
  g_object_set_data (G_OBJECT (entry), REMOVAL_KEY, toast);
  g_signal_connect (toast, "dismissed", G_CALLBACK (forget_removal_toast), NULL);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_clicked), self,
                           G_CONNECT_SWAPPED);
}

static void
remove_entry (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = get_entry (self);
  g_autoptr (MusterDeskEntry) first = NULL;

  g_ptr_array_add (self->removed, g_object_ref (entry));
  muster_desk_remove (self->desk, entry);
  self->shows_entry = FALSE;
  muster_desk_window_refresh (self);

  /* A search that has nothing left is over. */
  first = g_list_model_get_item (muster_desk_table_get_sorted (self->table), 0);
  if (first != NULL && muster_desk_table_get_selected (self->table) == NULL)
    muster_desk_table_select (self->table, first);
  if (first != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
  offer_to_put_back (self, entry);
}

static void
undo (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = self->removed->pdata[self->removed->len - 1];
  AdwToast *toast = g_object_get_data (G_OBJECT (entry), REMOVAL_KEY);

  if (toast != NULL)
    adw_toast_dismiss (toast);
  put_back (self, entry);
}

static void
fight (MusterDeskWindow *self)
{
  g_autoptr (MusterArmyData) army = muster_desk_entry_dup_army (get_entry (self));

  if (army == NULL)
    return;

  gtk_window_present (GTK_WINDOW (self->main_window));
  muster_start_window_show_against (self->main_window, army);
}

static void
show_sheets (MusterDeskWindow *self, GListModel *entries, const char *title)
{
  guint n_left_out;
  g_autoptr (GPtrArray) verdicts = muster_desk_collect_sheets (entries, &n_left_out);
  g_autofree char *notice = NULL;

  if (verdicts->len == 0)
    {
      muster_dialog_tell (GTK_WIDGET (self), _ ("No Sheet Yet"),
                          _ ("An entry has a sheet once it has been checked against its list, or "
                             "you have accepted it."));
      return;
    }

  if (n_left_out > 0)
    notice = g_strdup_printf (
        ngettext ("%u entry is left out until you have settled or accepted it.",
                  "%u entries are left out until you have settled or accepted them.", n_left_out),
        n_left_out);
  muster_export_window_show_batch (GTK_WINDOW (self), title, verdicts, notice);
}

static void
show_sheet (MusterDeskWindow *self)
{
  MusterDeskEntry *entry = get_entry (self);
  g_autoptr (GListStore) alone = g_list_store_new (MUSTER_TYPE_DESK_ENTRY);

  g_list_store_append (alone, entry);
  show_sheets (self, G_LIST_MODEL (alone), muster_desk_entry_get_title (entry));
}

static void
show_all_sheets (MusterDeskWindow *self)
{
  muster_desk_pane_commit (self->pane);
  show_sheets (self, muster_desk_table_get_sorted (self->table),
               muster_desk_get_event (self->desk)->name);
}

static void
save_csv (MusterDeskWindow *self)
{
  g_autoptr (GBytes) contents = NULL;
  char *csv;

  muster_desk_pane_commit (self->pane);
  csv = muster_desk_write_csv (self->desk, muster_desk_table_get_sorted (self->table));
  contents = g_bytes_new_take (csv, strlen (csv));
  muster_file_chooser_save (GTK_WIDGET (self), muster_desk_get_event (self->desk)->name, "csv",
                            contents);
}

static void
show_players (MusterDeskWindow *self)
{
  muster_desk_players_window_show (GTK_WINDOW (self), self->desk);
}

void
muster_desk_actions_install (MusterDeskWindow *self)
{
  static const MusterAction actions[] = {
    { "accept", G_CALLBACK (accept_entry) },
    { "adopt", G_CALLBACK (adopt) },
    { "compare", G_CALLBACK (compare) },
    { "copy-reply", G_CALLBACK (copy_reply) },
    { "csv", G_CALLBACK (save_csv) },
    { "disown", G_CALLBACK (disown), "s" },
    { "fight", G_CALLBACK (fight) },
    { "players", G_CALLBACK (show_players) },
    { "reinstate", G_CALLBACK (reinstate) },
    { "remove", G_CALLBACK (remove_entry) },
    { "sheet", G_CALLBACK (show_sheet) },
    { "sheets", G_CALLBACK (show_all_sheets) },
    { "undo", G_CALLBACK (undo) },
    { "withdraw", G_CALLBACK (withdraw) },
    { NULL },
  };

  muster_actions_add (self->actions, actions, self);
}

void
muster_desk_actions_update (MusterDeskWindow *self)
{
  static const char *const of_entry[] = { "accept", "compare", "copy-reply", "reinstate",
                                          "remove", "rename",  "sheet",      "withdraw" };
  MusterDeskEntry *entry = muster_desk_table_get_selected (self->table);
  gboolean has_entries = g_list_model_get_n_items (G_LIST_MODEL (self->desk)) > 0;
  gboolean is_whole = has_entries && !muster_desk_is_busy (self->desk);

  muster_actions_enable (self->actions, "back", has_entries);
  muster_actions_enable (self->actions, "search", has_entries);
  for (guint i = 0; i < G_N_ELEMENTS (of_entry); i++)
    muster_actions_enable (self->actions, of_entry[i], entry != NULL);
  muster_actions_enable (self->actions, "adopt",
                         entry != NULL && muster_desk_book_may_adopt (entry));
  muster_actions_enable (
      self->actions, "fight",
      entry != NULL && muster_check_get_figures (muster_desk_entry_get_check (entry)) != NULL);
  muster_actions_enable (self->actions, "csv", is_whole);
  muster_actions_enable (self->actions, "sheets", is_whole);
  muster_actions_enable (self->actions, "undo", self->removed->len > 0);
}
