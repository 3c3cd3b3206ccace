#include "config.h"

#include "gui/editor/muster-editor-window.h"

#include "advisor/muster-list-check.h"
#include "gui/editor/muster-amendment-banner.h"
#include "gui/editor/muster-details-page.h"
#include "gui/editor/muster-proof-page.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/restrictions/muster-restrictions-page.h"
#include "gui/editor/rows/muster-rows-page.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-unsaved.h"
#include "storage/muster-own-lists.h"
#include "storage/proviso/muster-proviso-doubts.h"

#include <glib/gi18n.h>

struct _MusterEditorWindow
{
  AdwWindow parent_instance;

  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *unsaved;
  GtkLabel *unsaved_label;
  MusterAmendmentBanner *amendment;
  AdwViewStack *pages;
  AdwViewStackPage *restrictions_tab;
  GtkButton *create_button;
  AdwBin *details;
  AdwBin *rows;
  AdwBin *restrictions;
  AdwBin *proof;

  MusterLibrary *library;
  MusterListDraft *draft;
  GActionMap *actions;
  MusterList *stored; /* what the library was last known to hold, or NULL */
  gboolean is_saving;
  gboolean was_held_open; /* for a text that is refused */
};

enum
{
  CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterEditorWindow, muster_editor_window, ADW_TYPE_WINDOW)

static MusterList *
get_list (MusterEditorWindow *self)
{
  return muster_list_draft_get_list (self->draft);
}

static MusterRuleValues *
get_rules (MusterEditorWindow *self)
{
  return muster_player_get_rules (muster_library_get_player (self->library), get_list (self)->game);
}

static gboolean
is_stored (MusterEditorWindow *self, const MusterList *list)
{
  return self->stored != NULL && g_str_equal (self->stored->whole_hash, list->whole_hash);
}

static void
note_stored (MusterEditorWindow *self, MusterList *list)
{
  g_clear_pointer (&self->stored, muster_list_unref);
  self->stored = list != NULL ? muster_list_ref (list) : NULL;
}

static gboolean
save (MusterEditorWindow *self)
{
  MusterOwnLists *lists = muster_library_get_lists (self->library);
  g_autoptr (GError) error = NULL;

  self->is_saving = TRUE;
  if (is_stored (self, get_list (self)) ||
      muster_own_lists_put_over (lists, get_list (self), self->stored, &error))
    note_stored (self, get_list (self));
  else
    muster_label_printf (self->unsaved_label, _ ("Your changes are not saved yet. %s"),
                         error->message);
  self->is_saving = FALSE;
  gtk_widget_set_visible (self->unsaved, error != NULL);

  return error == NULL;
}

static gboolean
try_to_save (gpointer editor)
{
  MusterEditorWindow *self = editor;

  return !gtk_widget_get_visible (self->unsaved) || save (self);
}

static void
show_loss (MusterEditorWindow *self)
{
  muster_label_printf (self->unsaved_label, _ ("Your changes are not saved yet. %s"),
                       _ ("This list’s file is gone, or can no longer be read."));
  gtk_widget_show (self->unsaved);
}

static void
on_lists_changed (MusterEditorWindow *self, MusterOwnLists *lists)
{
  MusterList *list;

  if (self->draft == NULL || self->is_saving)
    return;

  list = muster_own_lists_lookup (lists, get_list (self)->id);
  /* The pages are made for one game. */
  if (list != NULL && list->game != get_list (self)->game)
    list = NULL;
  if (list != NULL && is_stored (self, list))
    return;

  /* Saving keeps both versions. */
  if (list != NULL && gtk_widget_get_visible (self->unsaved))
    {
      save (self);
      return;
    }

  if (list == NULL && self->stored != NULL)
    show_loss (self);
  note_stored (self, list);
  if (list == NULL)
    return;

  muster_list_draft_replace (self->draft, list, _ ("Change Made Elsewhere"));
  muster_toast (GTK_WIDGET (self), _ ("The list was changed elsewhere"));
}

static void
show_history (MusterEditorWindow *self)
{
  const char *undone = muster_list_draft_get_undo_label (self->draft);
  const char *redone = muster_list_draft_get_redo_label (self->draft);
  g_autofree char *undo =
      undone != NULL ? g_strdup_printf (_ ("Undo: %s"), undone) : g_strdup (_ ("Undo"));
  g_autofree char *redo =
      redone != NULL ? g_strdup_printf (_ ("Redo: %s"), redone) : g_strdup (_ ("Redo"));

  muster_actions_enable (self->actions, "undo", undone != NULL);
  muster_actions_enable (self->actions, "redo", redone != NULL);
  muster_widget_explain (self->undo, undo);
  muster_widget_explain (self->redo, redo);
  gtk_window_set_title (GTK_WINDOW (self), get_list (self)->name);
}

/* It counts what the player has still to see to. */
static void
show_badge (MusterEditorWindow *self)
{
  MusterList *list = get_list (self);
  g_autoptr (GPtrArray) contradictions = muster_list_find_contradictions (list, get_rules (self));
  g_autoptr (GPtrArray) provisos = muster_provisos_read (list);
  guint count = contradictions->len;

  for (guint i = 0; i < provisos->len; i++)
    {
      const MusterProviso *proviso = provisos->pdata[i];
      g_autofree char *doubts = muster_proviso_find_doubts (proviso);

      count += proviso->kind == MUSTER_PROVISO_BY_HAND || doubts != NULL;
    }

  adw_view_stack_page_set_badge_number (self->restrictions_tab, count);
  adw_view_stack_page_set_needs_attention (self->restrictions_tab, contradictions->len > 0);
}

static void
on_draft_changed (MusterEditorWindow *self)
{
  self->was_held_open = FALSE;
  save (self);
  show_history (self);
  show_badge (self);
}

static void
undo (MusterEditorWindow *self)
{
  muster_typing_finish (self);
  muster_list_draft_undo (self->draft);
}

static void
redo (MusterEditorWindow *self)
{
  muster_typing_finish (self);
  muster_list_draft_redo (self->draft);
}

static void
create_army (MusterEditorWindow *self)
{

  g_autoptr (MusterArmyData) army = NULL;

  if (!muster_typing_finish (self) || !save (self))
    return;

  army = muster_army_data_new (get_list (self), get_rules (self));
  g_signal_emit (self, signals[CHOSEN], 0, army);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
focus_page (MusterEditorWindow *self)
{
  GtkWidget *page = adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages)));

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
correct (MusterEditorWindow *self, GVariant *place)
{
  const char *page;
  const char *id;

  g_variant_get (place, "(&s&s)", &page, &id);
  muster_editor_window_show_page (self, page);
  if (*id != '\0')
    muster_rows_page_go_to (MUSTER_ROWS_PAGE (adw_bin_get_child (self->rows)),
                            muster_list_find_slot (get_list (self), id));
}

static void
show_page (MusterEditorWindow *self, GVariant *name)
{
  muster_editor_window_show_page (self, g_variant_get_string (name, NULL));
}

static void
on_discarded (gpointer self, G_GNUC_UNUSED const char *text)
{
  gtk_window_destroy (self);
}

static gboolean
muster_editor_window_close_request (GtkWindow *window)
{
  MusterEditorWindow *self = MUSTER_EDITOR_WINDOW (window);
  MusterQuestion question = { _ ("The List Is Not Saved"), .decline = _ ("_Keep Editing"),
                              .accept = _ ("_Discard Changes"), .destructive = TRUE };

  if (!muster_typing_may_close (window, &self->was_held_open))
    return GDK_EVENT_STOP;
  if (try_to_save (self))
    return GDK_EVENT_PROPAGATE;

  question.body = gtk_label_get_text (self->unsaved_label);
  muster_dialog_ask (GTK_WIDGET (self), &question, on_discarded, self);

  return GDK_EVENT_STOP;
}

static void
muster_editor_window_dispose (GObject *object)
{
  MusterEditorWindow *self = MUSTER_EDITOR_WINDOW (object);

  if (self->draft != NULL)
    {
      muster_typing_finish (self);
      g_signal_handlers_disconnect_by_data (self->draft, self);
    }
  g_clear_object (&self->draft);
  g_clear_object (&self->library);
  note_stored (self, NULL);

  G_OBJECT_CLASS (muster_editor_window_parent_class)->dispose (object);
}

static void
muster_editor_window_class_init (MusterEditorWindowClass *klass)
{
  static const char *const pages[] = { "details", "rows", "restrictions", "proof" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_editor_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = muster_editor_window_close_request;

  signals[CHOSEN] = g_signal_new ("chosen", MUSTER_TYPE_EDITOR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK,
                                       "editor.create-army", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, "editor.show",
                                         "s", pages[i]);

  g_type_ensure (MUSTER_TYPE_AMENDMENT_BANNER);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "editor-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, redo);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, unsaved);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, unsaved_label);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, amendment);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, restrictions_tab);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, create_button);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, details);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, restrictions);
  gtk_widget_class_bind_template_child (widget_class, MusterEditorWindow, proof);
}

static void
muster_editor_window_init (MusterEditorWindow *self)
{
  static const MusterAction actions[] = {
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "save", G_CALLBACK (save) },
    { "create-army", G_CALLBACK (create_army) },
    { "show", G_CALLBACK (show_page), "s" },
    { "correct", G_CALLBACK (correct), "(ss)" },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "editor", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_typing_bind_history (self);
  muster_unsaved_guard (self, try_to_save);
  g_signal_connect (self, "map", G_CALLBACK (focus_page), NULL);
}

/* It has no restrictions, and no book to be proofread against. */
static void
suit_collection (MusterEditorWindow *self, const MusterGame *game)
{
  gtk_button_set_label (self->create_button,
                        muster_game_say (game, "editor-new-army", _ ("_New Army")));
  adw_view_stack_page_set_title (adw_view_stack_get_page (self->pages, GTK_WIDGET (self->rows)),
                                 muster_game_say (game, "rows", _ ("Rows")));
  adw_view_stack_page_set_visible (
      adw_view_stack_get_page (self->pages, GTK_WIDGET (self->restrictions)), FALSE);
  adw_view_stack_page_set_visible (adw_view_stack_get_page (self->pages, GTK_WIDGET (self->proof)),
                                   FALSE);
}

GtkWindow *
muster_editor_window_new (GtkWindow *parent, MusterLibrary *library, MusterList *list)
{
  MusterOwnLists *lists = muster_library_get_lists (library);
  MusterEditorWindow *self;

  g_return_val_if_fail (!list->game->has_scenarios, NULL);

  self = g_object_new (MUSTER_TYPE_EDITOR_WINDOW, "transient-for", parent, NULL);
  self->library = g_object_ref (library);
  self->draft = muster_list_draft_new (list);
  note_stored (self, muster_own_lists_lookup (lists, list->id));
  g_signal_connect_swapped (self->draft, "changed", G_CALLBACK (on_draft_changed), self);
  g_signal_connect_object (lists, "changed", G_CALLBACK (on_lists_changed), self,
                           G_CONNECT_SWAPPED);

  adw_bin_set_child (self->details, muster_details_page_new (self->draft));
  adw_bin_set_child (self->rows,
                     muster_rows_page_new (self->draft, muster_library_get_player (library)));
  adw_bin_set_child (self->proof, muster_proof_page_new (self->draft, library));
  adw_bin_set_child (self->restrictions, muster_restrictions_page_new (
                                             self->draft, muster_library_get_player (library)));

  muster_amendment_banner_watch (self->amendment, self->draft);
  if (!muster_game_has_points (list->game))
    g_object_set (self->restrictions_tab, "title", _ ("Options"), "icon-name",
                  "media-playlist-shuffle-symbolic", NULL);
  if (list->game->has_collections)
    suit_collection (self, list->game);
  show_history (self);
  show_badge (self);
  muster_editor_window_show_page (
      self, muster_slot_is_unit (muster_list_get_slot (get_list (self), 0)) ? "rows" : "details");
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}

void
muster_editor_window_show_page (MusterEditorWindow *self, const char *name)
{
  if (!muster_typing_finish (self))
    return;

  adw_view_stack_set_visible_child_name (self->pages, name);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_page (self);
}

MusterListDraft *
muster_editor_window_get_draft (MusterEditorWindow *self)
{
  return self->draft;
}
