#include "gui/muster-army-actions.h"

#include "core/muster-optional-rules.h"
#include "gui/advisor/muster-completion-window.h"
#include "gui/battles/muster-start-window.h"
#include "gui/compare/muster-compare-window.h"
#include "gui/export/muster-export-window.h"
#include "gui/export/muster-export.h"
#include "gui/import/muster-adding.h"
#include "gui/library/muster-entry-toasts.h"
#include "gui/upgrade/muster-upgrade-window.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

/* @owner is the window or, for the edits, an army that is in no library. */
static MusterArmy *
get_army (gpointer owner)
{
  return MUSTER_IS_ARMY (owner) ? owner : muster_entry_get_army (muster_window_get_entry (owner));
}

static MusterVerdict *
get_verdict (MusterWindow *window)
{
  return muster_army_get_verdict (get_army (window));
}

static void
set_purchase (gpointer owner, GVariant *parameter)
{
  guint slot;
  int value;

  g_variant_get (parameter, "(ui)", &slot, &value);
  muster_army_set_purchase (get_army (owner), slot, value);
}

static void
set_budget (gpointer owner, GVariant *budget)
{
  muster_army_set_budget (get_army (owner), g_variant_get_int32 (budget));
}

static void
set_optional_rules (gpointer owner, GVariant *set)
{
  g_autoptr (MusterArmyData) data = muster_army_data_copy (muster_army_get_data (get_army (owner)));

  muster_optional_rules_give (data, g_variant_get_uint32 (set));
  muster_army_edit (get_army (owner), data, _ ("Change the Optional Rules"));
}

static void
set_notes (gpointer owner, GVariant *notes)
{
  muster_army_set_notes (get_army (owner), g_variant_get_string (notes, NULL));
}

static void
undo (gpointer owner)
{
  muster_army_undo (get_army (owner));
}

static void
redo (gpointer owner)
{
  muster_army_redo (get_army (owner));
}

static void
rename_army (MusterWindow *window)
{
  MusterQuestion question = {
    muster_game_say (get_verdict (window)->army->list->game, "rename-army", _ ("Rename Army")),
    .accept = _ ("_Rename"), .text = muster_army_get_data (get_army (window))->name
  };

  muster_dialog_ask (GTK_WIDGET (window), &question, (MusterAnswerFunc) muster_army_set_name,
                     get_army (window));
}

static void
complete (MusterWindow *window)
{
  muster_completion_window_show (GTK_WINDOW (window), get_army (window));
}

static void
duplicate (MusterWindow *window)
{
  muster_window_show_entry (window,
                            muster_library_add_own (muster_window_get_library (window),
                                                    muster_army_get_data (get_army (window))));
}

static void
keep (MusterWindow *window)
{
  muster_entry_keep (muster_window_get_entry (window));
}

static void
retry_save (MusterWindow *window)
{
  if (!muster_entry_flush (muster_window_get_entry (window)))
    muster_toast (GTK_WIDGET (window), _ ("It still cannot be saved"));
}

static void
submit (MusterWindow *window)
{
  const MusterVerdict *verdict = get_verdict (window);
  g_autoptr (MusterArmyData) data = muster_army_data_submit (verdict->army, verdict->rules);

  muster_entry_toasts_offer (window, muster_library_add (muster_window_get_library (window), data),
                             verdict->standing == MUSTER_STANDING_ILLEGAL
                                 ? _ ("Kept a locked copy, but it is illegal")
                                 : _ ("Kept a locked copy, dated today"));
}

static void
delete_army (MusterWindow *window)
{
  muster_entry_toasts_delete (window, muster_window_get_entry (window));
}

/* After a deletion another army is open, and its history is not what the player means. */
static void
undo_latest (MusterWindow *window)
{
  if (!muster_entry_toasts_undo (window) && muster_window_get_entry (window) != NULL &&
      get_army (window) != NULL)
    undo (window);
}

static void
preview (MusterWindow *window)
{
  muster_export_window_show (GTK_WINDOW (window), muster_window_get_library (window),
                             muster_window_get_entry (window));
}

static void
save_pdf (MusterWindow *window)
{
  muster_export_save (GTK_WIDGET (window),
                      muster_export_new_printout (get_verdict (window), MUSTER_FORMAT_PDF), NULL);
}

static void
copy_as (MusterWindow *window, MusterFormatId format)
{
  g_autoptr (MusterPrintout) printout = muster_export_new_printout (get_verdict (window), format);

  muster_export_copy (GTK_WIDGET (window), printout);
}

static void
copy_text (MusterWindow *window)
{
  copy_as (window, MUSTER_FORMAT_TEXT);
}

static void
copy_code (MusterWindow *window)
{
  copy_as (window, MUSTER_FORMAT_CODE);
}

static void
save_copy (MusterWindow *window)
{
  muster_export_save_army (GTK_WIDGET (window), get_verdict (window));
}

static void
edit_list (MusterWindow *window)
{
  muster_adding_edit_list (GTK_WINDOW (window), get_verdict (window)->army->list, NULL);
}

static const MusterAction edit_actions[] = {
  { "set-purchase", G_CALLBACK (set_purchase), "(ui)" },
  { "set-budget", G_CALLBACK (set_budget), "i" },
  { "set-optional-rules", G_CALLBACK (set_optional_rules), "u" },
  { "set-notes", G_CALLBACK (set_notes), "s" },
  { "undo", G_CALLBACK (undo) },
  { "redo", G_CALLBACK (redo) },
  { NULL },
};

static const MusterAction army_actions[] = {
  { "rename", G_CALLBACK (rename_army) },
  { "complete", G_CALLBACK (complete) },
  { "duplicate", G_CALLBACK (duplicate) },
  { "compare", G_CALLBACK (muster_compare_window_show) },
  { "keep", G_CALLBACK (keep) },
  { "retry-save", G_CALLBACK (retry_save) },
  { "submit", G_CALLBACK (submit) },
  { "delete", G_CALLBACK (delete_army) },
  { "close", G_CALLBACK (delete_army) },
  { "preview", G_CALLBACK (preview) },
  { "save-pdf", G_CALLBACK (save_pdf) },
  { "copy-text", G_CALLBACK (copy_text) },
  { "copy-code", G_CALLBACK (copy_code) },
  { "save-copy", G_CALLBACK (save_copy) },
  { "edit-list", G_CALLBACK (edit_list) },
  { "edit-list-copy", G_CALLBACK (edit_list) },
  { "upgrade", G_CALLBACK (muster_upgrade_window_show) },
  { "move-to-list", G_CALLBACK (muster_upgrade_window_choose_list) },
  { NULL },
};

static gboolean
suits (const char *action, MusterEntry *entry)
{
  static const char *const edits[] = {
    "set-purchase", "set-budget", "set-optional-rules", "set-notes", "rename", "submit", NULL,
  };
  MusterArmy *army = muster_entry_get_army (entry);

  if (g_str_equal (action, "delete"))
    return !muster_entry_is_outside (entry);
  if (g_str_equal (action, "close"))
    return muster_entry_is_outside (entry);
  if (army == NULL)
    return FALSE;
  if (g_str_has_prefix (action, "edit-list"))
    return muster_list_is_own (muster_army_get_data (army)->list) ==
           g_str_equal (action, "edit-list");
  if (g_str_equal (action, "complete"))
    return muster_completion_window_suits (muster_army_get_data (army));
  if (muster_army_get_data (army)->event != NULL &&
      (g_str_equal (action, "set-budget") || g_str_equal (action, "set-optional-rules")))
    return FALSE;
  if (g_str_equal (action, "undo"))
    return muster_army_get_undo_label (army) != NULL;
  if (g_str_equal (action, "redo"))
    return muster_army_get_redo_label (army) != NULL;

  return !g_strv_contains (edits, action) ||
         !muster_army_data_is_locked (muster_army_get_data (army));
}

static void
enable_suited (GActionMap *map, const MusterAction *actions, MusterEntry *entry)
{
  for (const MusterAction *action = actions; action->name != NULL; action++)
    muster_actions_enable (map, action->name, entry != NULL && suits (action->name, entry));
}

GActionMap *
muster_army_actions_install (MusterWindow *window)
{
  static const MusterAction always[] = {
    { "undo-latest", G_CALLBACK (undo_latest) },
    { "start-battle", G_CALLBACK (muster_start_window_show) },
    { NULL },
  };
  GActionMap *actions = muster_actions_insert (window, "army", army_actions);

  muster_actions_add (actions, edit_actions, window);
  muster_actions_add (actions, always, window);

  return actions;
}

void
muster_army_actions_install_edits (GtkWidget *widget, MusterArmy *army)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  muster_actions_add (G_ACTION_MAP (group), edit_actions, army);
  gtk_widget_insert_action_group (widget, "army", G_ACTION_GROUP (group));
}

void
muster_army_actions_update (GActionMap *actions, MusterEntry *entry)
{
  enable_suited (actions, edit_actions, entry);
  enable_suited (actions, army_actions, entry);
}
