#include "config.h"

#include "gui/editor/rows/muster-row-form.h"

#include "gui/editor/muster-editor-toast.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/muster-value-row.h"
#include "gui/editor/rows/muster-row-changes.h"
#include "gui/editor/rows/muster-row-values.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "storage/upgrade/muster-facts.h"

#include <glib/gi18n.h>

struct _MusterRowForm
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back;
  GtkScrolledWindow *scroller;
  GtkBox *sections;
  GtkWidget *variant_section;
  GtkLabel *variant_hint;
  GtkListBox *variants;
  GtkWidget *delete_variant;

  MusterListDraft *draft;
  const char *row_id;
  const char *id; /* of the row, or of the variant on show */
  gboolean was_held_open;
};

G_DEFINE_FINAL_TYPE (MusterRowForm, muster_row_form, ADW_TYPE_WINDOW)

static const MusterSlot *
find_slot (MusterRowForm *self, const char *id)
{
  return muster_list_find_slot (muster_list_draft_get_list (self->draft), id);
}

static GtkListBox *
append_section (MusterRowForm *self, const char *title)
{
  GtkWidget *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  if (title != NULL)
    gtk_box_append (self->sections, muster_paragraph_new (title, "form-title"));
  gtk_widget_add_css_class (rows, "table");
  gtk_box_append (self->sections, rows);

  return GTK_LIST_BOX (rows);
}

static void
append_value (MusterRowForm *self, GtkListBox *rows, MusterListValue value)
{
  value.slot_id = self->id;
  gtk_list_box_append (rows, GTK_WIDGET (muster_value_row_new (self->draft, &value)));
}

static void
append_variant_profile (MusterRowForm *self, const MusterGame *game, gboolean is_core)
{
  g_autoptr (GArray) values = muster_row_values_collect_printed (game);
  MusterListValue limit = g_array_index (values, MusterListValue, 0);
  MusterListValue cost = g_array_index (values, MusterListValue, values->len - 1);
  gboolean has_cost = muster_game_has_points (game);
  GtkListBox *rows = append_section (self, NULL);

  limit.name = _ ("Most units");
  limit.description = NULL;
  /* Translators: no limit. */
  limit.absent = _ ("Any");
  cost.description = is_core
                         ? _ ("Points for each core unit that is replaced; 0 for a free swap")
                         : _ ("The whole price of a unit, which counts towards the row’s maximum");
  append_value (self, rows, muster_row_value_for_variant_text (self->id));
  if (has_cost)
    append_value (self, rows, cost);
  append_value (self, rows, limit);

  rows = append_section (self, _ ("Profile"));
  for (guint i = 1; i < values->len - has_cost; i++)
    append_value (self, rows, g_array_index (values, MusterListValue, i));
}

static void
append_fields (MusterRowForm *self, const MusterGame *game)
{
  const char *section = NULL;
  GtkListBox *rows = NULL;

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    {
      if (field->section == NULL)
        continue;

      if (g_strcmp0 (field->section, section) != 0)
        rows = append_section (self, _ (field->section));
      section = field->section;
      append_value (self, rows, muster_row_value_for_field (field, self->id));
    }
}

static void
append_variant (MusterRowForm *self, const MusterSlot *variant)
{
  const MusterGame *game = muster_list_draft_get_list (self->draft)->game;
  g_autofree char *figures = muster_slot_dup_figures (game, variant);
  int cost = variant->profile.cost;
  g_autofree char *price = g_strdup_printf (ngettext ("%d point", "%d points", cost), cost);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", variant->text, "subtitle",
                muster_game_has_points (game) ? price : figures, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", variant->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "editor.show");
  gtk_list_box_append (self->variants, row);
}

static void
show_present (MusterRowForm *self)
{
  const MusterSlot *row = find_slot (self, self->row_id);
  g_autofree char *label = muster_slot_dup_label (row);

  adw_window_title_set_title (self->title, label);
  gtk_window_set_title (GTK_WINDOW (self), label);
  muster_list_box_clear (self->variants);
  for (guint i = 1; i <= row->n_variants; i++)
    append_variant (
        self, muster_list_get_slot (muster_list_draft_get_list (self->draft), row->index + i));
  gtk_widget_set_visible (GTK_WIDGET (self->variants), row->n_variants > 0);
  muster_value_rows_refresh (GTK_WIDGET (self->sections));
}

static const char *
explain_variants (const MusterGame *game, gboolean is_core)
{
  if (!muster_game_has_points (game))
    return _ ("Another weapon or profile that any of these units may have");
  return is_core ? _ ("A paid upgrade or a free swap of these units")
                 : _ ("Another profile or cost at which these units may be bought");
}

static void
show (MusterRowForm *self, const MusterSlot *slot)
{
  const MusterGame *game = muster_list_draft_get_list (self->draft)->game;
  gboolean is_variant = muster_slot_is_variant (slot);
  gboolean is_core = slot->kind == MUSTER_SLOT_CORE;

  self->id = g_intern_string (slot->id);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  muster_box_clear (self->sections);
  if (is_variant)
    append_variant_profile (self, game, is_core);
  else
    append_value (self, append_section (self, NULL), muster_row_value_for_heading (self->id));
  append_fields (self, game);

  adw_window_title_set_subtitle (self->title, is_variant ? _ ("Variant") : "");
  gtk_label_set_text (self->variant_hint, explain_variants (game, is_core));
  gtk_widget_set_visible (self->back, is_variant);
  gtk_widget_set_visible (self->delete_variant, is_variant);
  gtk_widget_set_visible (self->variant_section, !is_variant && !game->has_collections);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_child_focus (GTK_WIDGET (self->sections), GTK_DIR_TAB_FORWARD);
  show_present (self);
}

static void
on_draft_changed (MusterRowForm *self)
{
  self->was_held_open = FALSE;
  if (find_slot (self, self->row_id) == NULL)
    {
      muster_box_clear (self->sections);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  else if (find_slot (self, self->id) == NULL)
    show (self, find_slot (self, self->row_id));
  else
    show_present (self);
}

static void
show_variant (MusterRowForm *self, GVariant *id)
{
  if (muster_typing_finish (self))
    show (self, find_slot (self, g_variant_get_string (id, NULL)));
}

static void
go_back (MusterRowForm *self)
{
  if (self->id == self->row_id)
    gtk_window_close (GTK_WINDOW (self));
  else if (muster_typing_finish (self))
    show (self, find_slot (self, self->row_id));
}

static void
add_variant (MusterRowForm *self)
{
  g_autoptr (GError) error = NULL;
  const MusterSlot *row;

  if (!muster_typing_finish (self))
    return;
  if (!muster_row_add_variant (self->draft, find_slot (self, self->row_id), &error))
    {
      muster_toast (GTK_WIDGET (self), error->message);
      return;
    }

  row = find_slot (self, self->row_id);
  show (self, muster_list_get_slot (muster_list_draft_get_list (self->draft),
                                    row->index + row->n_variants));
}

static void
delete_variant (MusterRowForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lost = muster_row_delete (self->draft, find_slot (self, self->id), &error);

  if (lost != NULL)
    muster_editor_toast_undo (GTK_WIDGET (self), self->draft, _ ("Variant deleted"), lost);
  else
    muster_toast (GTK_WIDGET (self), error->message);
}

static void
undo (MusterRowForm *self)
{
  muster_typing_finish (self);
  muster_list_draft_undo (self->draft);
}

static void
redo (MusterRowForm *self)
{
  muster_typing_finish (self);
  muster_list_draft_redo (self->draft);
}

static gboolean
muster_row_form_close_request (GtkWindow *window)
{
  return !muster_typing_may_close (window, &MUSTER_ROW_FORM (window)->was_held_open);
}

static void
muster_row_form_dispose (GObject *object)
{
  MusterRowForm *self = MUSTER_ROW_FORM (object);

  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (muster_row_form_parent_class)->dispose (object);
}

static void
muster_row_form_class_init (MusterRowFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_row_form_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = muster_row_form_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "editor.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "row-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, title);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, back);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, sections);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, variant_section);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, variant_hint);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, variants);
  gtk_widget_class_bind_template_child (widget_class, MusterRowForm, delete_variant);
}

static void
muster_row_form_init (MusterRowForm *self)
{
  static const MusterAction actions[] = {
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "back", G_CALLBACK (go_back) },
    { "show", G_CALLBACK (show_variant), "s" },
    { "add-variant", G_CALLBACK (add_variant) },
    { "delete-variant", G_CALLBACK (delete_variant) },
    { NULL },
  };

  muster_actions_insert (self, "editor", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_typing_bind_history (self);
  muster_scroller_follow_focus (self->scroller);
}

GtkWindow *
muster_row_form_new (GtkWindow *parent, MusterListDraft *draft, const MusterSlot *slot)
{
  MusterRowForm *self = g_object_new (MUSTER_TYPE_ROW_FORM, "transient-for", parent, NULL);

  self->draft = g_object_ref (draft);
  self->row_id =
      g_intern_string (muster_list_get_slot (muster_list_draft_get_list (draft), slot->row)->id);
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (on_draft_changed), self);
  show (self, slot);
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}
