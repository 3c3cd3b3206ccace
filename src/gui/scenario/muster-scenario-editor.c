#include "config.h"

#include "gui/scenario/muster-scenario-editor.h"

#include "gui/editor/muster-editor-toast.h"
#include "gui/scenario/muster-scenario-parts.h"
#include "gui/scenario/muster-scenario-start.h"
#include "gui/scenario/muster-scenario-texts.h"
#include "gui/scenario/muster-side-form.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-unsaved.h"
#include "gui/widgets/muster-width-bin.h"
#include "storage/muster-scenario-json.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

struct _MusterScenarioEditor
{
  AdwWindow parent_instance;

  GtkWidget *revert;
  GtkLabel *unsaved;
  GtkLabel *refusal;
  GtkLabel *errors;
  MusterWidthBin *width;
  GtkScrolledWindow *scroller;
  GtkBox *details;
  GtkWidget *name;
  GtkWidget *year;
  GtkDropDown *edition;
  GtkBox *sides;
  GtkBox *first_side;
  GtkBox *second_side;
  GtkWidget *first_name;
  GtkWidget *second_name;
  GtkWidget *notes;

  MusterOwnLists *lists;
  MusterListDraft *draft;
  MusterScenarioTexts *texts;
  GActionMap *actions;
  MusterList *pristine; /* the built-in scenario as a version of the player's, or NULL */
  MusterList *stored;   /* what the library was last known to hold, or NULL */
  gboolean was_held_open;
};

G_DEFINE_FINAL_TYPE (MusterScenarioEditor, muster_scenario_editor, ADW_TYPE_WINDOW)

static MusterList *
get_list (MusterScenarioEditor *self)
{
  return muster_list_draft_get_list (self->draft);
}

static gboolean
is_pristine (MusterScenarioEditor *self)
{
  return self->pristine != NULL &&
         g_str_equal (self->pristine->whole_hash, get_list (self)->whole_hash);
}

static void
save (MusterScenarioEditor *self)
{
  MusterList *list = get_list (self);
  g_autoptr (GError) error = NULL;

  if (is_pristine (self) ? muster_own_lists_remove (self->lists, list->id, &error)
                         : muster_own_lists_put_over (self->lists, list, self->stored, &error))
    {
      g_clear_pointer (&self->stored, muster_list_unref);
      self->stored = is_pristine (self) ? NULL : muster_list_ref (list);
    }
  else
    muster_label_printf (self->unsaved, _ ("Your changes are not saved yet. %s"), error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->unsaved), error != NULL);
}

static void
show (MusterScenarioEditor *self)
{
  MusterList *list = get_list (self);

  gtk_window_set_title (GTK_WINDOW (self), list->name);
  gtk_drop_down_set_selected (self->edition, (guint) (list->edition - list->game->editions));
  muster_scenario_show_errors (self->errors, list);
  muster_actions_enable (self->actions, "undo",
                         muster_list_draft_get_undo_label (self->draft) != NULL);
  muster_actions_enable (self->actions, "redo",
                         muster_list_draft_get_redo_label (self->draft) != NULL);
  muster_actions_enable (self->actions, "revert", self->pristine != NULL && !is_pristine (self));
}

static void
on_draft_changed (MusterScenarioEditor *self)
{
  self->was_held_open = FALSE;
  save (self);
  show (self);
}

static void
on_edition_chosen (MusterScenarioEditor *self)
{
  const MusterList *list = get_list (self);
  guint edition = gtk_drop_down_get_selected (self->edition);
  g_autoptr (JsonObject) json = NULL;

  if (edition == GTK_INVALID_LIST_POSITION || &list->game->editions[edition] == list->edition)
    return;

  json = muster_list_draft_begin (self->draft);
  muster_scenario_json_set_edition (json, list->game, edition);
  muster_list_draft_commit (self->draft, json, C_ ("of scenarios", "Set"), NULL);
}

static void
undo (MusterScenarioEditor *self)
{
  muster_scenario_texts_finish (self->texts);
  muster_list_draft_undo (self->draft);
}

static void
redo (MusterScenarioEditor *self)
{
  muster_scenario_texts_finish (self->texts);
  muster_list_draft_redo (self->draft);
}

static void
revert (MusterScenarioEditor *self)
{
  g_autoptr (JsonObject) json = muster_list_to_json (self->pristine);

  muster_scenario_texts_finish (self->texts);
  muster_list_draft_commit (self->draft, json, _ ("Revert"), NULL);
  muster_editor_toast_undo (GTK_WIDGET (self), self->draft, _ ("Your changes are taken out"), NULL);
}

/* Returns whether all that the player has entered is on the disk. */
static gboolean
finish (MusterScenarioEditor *self)
{
  gboolean is_taken = muster_scenario_texts_finish (self->texts);

  if (gtk_widget_get_visible (GTK_WIDGET (self->unsaved)))
    save (self);

  return is_taken && !gtk_widget_get_visible (GTK_WIDGET (self->unsaved));
}

static gboolean
try_to_save (gpointer editor)
{
  MusterScenarioEditor *self = editor;

  return !gtk_widget_get_visible (GTK_WIDGET (self->unsaved)) || finish (self);
}

static void
play (MusterScenarioEditor *self)
{
  if (finish (self))
    muster_scenario_start_show (
        GTK_WINDOW (self),
        is_pristine (self) ? muster_scenario_get_original (self->pristine) : get_list (self), NULL);
}

static void
on_width_changed (MusterScenarioEditor *self)
{
  gboolean is_narrow = muster_width_bin_get_narrow (self->width);
  GtkOrientation orientation = is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  g_object_set (self->details, "orientation", orientation, "homogeneous", !is_narrow, NULL);
  g_object_set (self->sides, "orientation", orientation, "homogeneous", !is_narrow, NULL);
}

/* The first try leaves the window open on whatever could not be kept. */
static gboolean
muster_scenario_editor_close_request (GtkWindow *window)
{
  MusterScenarioEditor *self = MUSTER_SCENARIO_EDITOR (window);

  if (finish (self) || self->was_held_open)
    return GTK_WINDOW_CLASS (muster_scenario_editor_parent_class)->close_request (window);

  self->was_held_open = TRUE;
  muster_toast (GTK_WIDGET (self), _ ("Close again to leave without this change"));
  return GDK_EVENT_STOP;
}

static void
muster_scenario_editor_dispose (GObject *object)
{
  MusterScenarioEditor *self = MUSTER_SCENARIO_EDITOR (object);

  if (self->texts != NULL)
    {
      muster_scenario_texts_finish (self->texts);
      g_signal_handlers_disconnect_by_data (self->edition, self);
      g_signal_handlers_disconnect_by_data (self->draft, self);
    }
  g_clear_object (&self->texts);
  g_clear_object (&self->draft);
  g_clear_object (&self->lists);
  g_clear_pointer (&self->pristine, muster_list_unref);
  g_clear_pointer (&self->stored, muster_list_unref);

  G_OBJECT_CLASS (muster_scenario_editor_parent_class)->dispose (object);
}

static void
muster_scenario_editor_class_init (MusterScenarioEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_scenario_editor_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = muster_scenario_editor_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "scenario-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, revert);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, unsaved);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, refusal);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, errors);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, width);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, details);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, year);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, edition);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, sides);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, first_side);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, second_side);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, first_name);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, second_name);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
muster_scenario_editor_init (MusterScenarioEditor *self)
{
  static const MusterAction actions[] = {
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "revert", G_CALLBACK (revert) },
    { "play", G_CALLBACK (play) },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "editor", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
  muster_unsaved_guard (self, try_to_save);
  on_width_changed (self);
}

/* Returns a new reference to the own list that changes to @scenario go into. */
static MusterList *
dup_own (MusterOwnLists *lists, MusterList *scenario)
{
  MusterList *latest = muster_own_lists_find_latest (lists, scenario->id);

  if (latest != NULL)
    scenario = muster_scenario_get_current (lists, latest);
  if (muster_list_is_own (scenario))
    return muster_list_ref (scenario);

  return latest != NULL ? muster_scenario_new_version (scenario)
                        : muster_list_copy_as_own (scenario, NULL);
}

static void
add_forms (MusterScenarioEditor *self)
{
  GtkWidget *const fields[] = { self->name, self->year, self->first_name, self->second_name,
                                self->notes };
  g_autoptr (GtkStringList) editions = gtk_string_list_new (NULL);

  for (const MusterTerm *term = get_list (self)->game->editions; term->id != NULL; term++)
    gtk_string_list_append (editions, _ (term->name));
  gtk_drop_down_set_model (self->edition, G_LIST_MODEL (editions));
  gtk_box_append (self->first_side, muster_side_form_new (self->draft, 0));
  gtk_box_append (self->second_side, muster_side_form_new (self->draft, 1));
  self->texts = muster_scenario_texts_new (self->draft, fields, self->refusal);
}

GtkWindow *
muster_scenario_editor_new (GtkWindow *parent, MusterLibrary *library, MusterList *scenario)
{
  MusterScenarioEditor *self =
      g_object_new (MUSTER_TYPE_SCENARIO_EDITOR, "transient-for", parent, NULL);
  g_autoptr (MusterList) own = dup_own (muster_library_get_lists (library), scenario);
  const MusterList *original = muster_scenario_get_original (own);

  self->lists = g_object_ref (muster_library_get_lists (library));
  self->draft = muster_list_draft_new (own);
  if (original != NULL)
    self->pristine = muster_scenario_new_version (original);
  if (muster_own_lists_lookup (self->lists, own->id) != NULL)
    self->stored = muster_list_ref (own);

  add_forms (self);
  gtk_widget_set_visible (self->revert, original != NULL);
  show (self);
  g_signal_connect_swapped (self->draft, "changed", G_CALLBACK (on_draft_changed), self);
  g_signal_connect_swapped (self->edition, "notify::selected", G_CALLBACK (on_edition_chosen),
                            self);
  muster_window_fit_parent (GTK_WINDOW (self));
  if (original == NULL && self->stored == NULL)
    gtk_widget_grab_focus (self->name);

  return GTK_WINDOW (self);
}
