#include "config.h"

#include "gui/import/muster-import-window-private.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "gui/import/muster-adding.h"
#include "gui/import/muster-import-finish.h"
#include "gui/import/muster-intake.h"
#include "gui/import/muster-kept-import.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

#define TEXT_PERCENT 39

G_DEFINE_FINAL_TYPE (MusterImportWindow, muster_import_window, ADW_TYPE_WINDOW)

static GtkTextBuffer *
get_buffer (MusterImportWindow *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->source));
}

static const char *
get_file_name (MusterImportWindow *self)
{
  return self->is_for_entry ? "unfinished-list-for-entry.txt" : "unfinished-list.txt";
}

static void
update_layout (MusterImportWindow *self)
{
  gboolean narrow = muster_width_bin_get_narrow (self->width);
  gboolean compact = muster_width_bin_get_narrow (self->preview_width);
  gboolean on_text = gtk_toggle_button_get_active (self->text_tab);

  gtk_widget_set_visible (self->text_pane, !narrow || on_text);
  gtk_widget_set_visible (GTK_WIDGET (self->pages), !narrow || !on_text);
  gtk_orientable_set_orientation (self->bar,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  muster_widget_set_class (self, "narrow", narrow);
  gtk_widget_set_hexpand (GTK_WIDGET (self->add_button), narrow);
  muster_part_details_set_narrow (self->details, compact);
  muster_preview_set_compact (self->preview, compact);
}

void
muster_import_window_focus_text (MusterImportWindow *self)
{
  gtk_toggle_button_set_active (self->text_tab, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->source));
}

static void
explain (MusterImportWindow *self, const char *title, const char *explanation)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->explanation, explanation);
  gtk_label_set_text (self->example, muster_settings_get_game ()->text_example);
  gtk_stack_set_visible_child_name (self->pages, "help");
}

static void
invite (MusterImportWindow *self)
{
  const MusterGame *game = muster_settings_get_game ();
  g_autoptr (GString) text = g_string_new (muster_game_say (
      game, "how-to-paste",
      game->has_scenarios
          ? _ ("Paste a scenario that another Muster has copied, or type its sides and their "
               "forces.")
          : _ ("Paste a table from a web page, a forum post or an e-mail, drop a spreadsheet saved "
               "as CSV, or type the list from the book. A finished army or the forces of a "
               "scenario will do too.")));

  if (game->notice != NULL)
    muster_text_join (text, "\n\n", _ (game->notice));
  explain (self,
           self->is_for_entry    ? _ ("Bring In the Army’s List")
           : game->has_scenarios ? _ ("Bring In a Scenario")
                                 : muster_game_say (game, "paste-title", _ ("Bring In Any List")),
           text->str);
}

static void
show_part (MusterImportWindow *self, guint part)
{
  guint n_parts = muster_import_count_parts (self->import);

  self->part = n_parts > 0 ? MIN (part, n_parts - 1) : 0;
  if (n_parts > 0)
    muster_part_details_show (self->details, self->import, self->part);
}

/* In some languages the two buttons fit a narrow window only on two lines. */
static void
let_wrap (GtkWidget *label)
{
  g_object_set (label, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static void
update_buttons (MusterImportWindow *self)
{
  guint n_parts = muster_import_count_parts (self->import);
  guint n_lists = muster_import_count_lists (self->import);
  gboolean can_add = n_parts > 0 && muster_glosses_find_fatal (self->glosses) == NULL;
  gboolean is_one_list = n_parts <= 1 && n_lists == n_parts;
  const MusterReading *reading = muster_import_get_reading (self->import);
  const char *usual = _ ("Start an _Army");
  const char *start =
      reading != NULL ? muster_game_say (reading->game, "start-army", usual) : usual;
  g_autofree char *armies =
      g_strdup_printf (ngettext ("_Add %u Army", "_Add %u Armies", n_parts), n_parts);
  gboolean is_scenario = self->glosses->game != NULL && self->glosses->game->has_scenarios;
  const char *only = is_scenario          ? _ ("_Add Scenario")
                     : self->is_for_entry ? _ ("_Add List")
                                          : start;
  const char *label = is_one_list    ? only
                      : n_lists > 0  ? _ ("_Add All")
                      : n_parts == 1 ? _ ("_Add Army")
                                     : armies;

  if (g_strcmp0 (adw_split_button_get_label (self->add_button), label) != 0)
    adw_split_button_set_label (self->add_button, label);
  let_wrap (adw_split_button_get_child (self->add_button));
  let_wrap (gtk_button_get_child (GTK_BUTTON (self->edit_button)));
  gtk_widget_set_visible (self->edit_button, is_one_list);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), can_add);
  muster_actions_enable (self->actions, "add", can_add);
  muster_actions_enable (self->actions, "add-and-edit", can_add && is_one_list);
  muster_actions_enable (self->actions, "add-and-stay", can_add);
}

static void
mark_doubts (MusterImportWindow *self)
{
  muster_source_view_clear_marks (self->source);
  for (guint i = 0; i < self->glosses->all->len; i++)
    {
      const MusterGloss *gloss = muster_glosses_get (self->glosses, i);

      if (gloss->kind == MUSTER_GLOSS_DOUBT)
        muster_source_view_mark (self->source, gloss->first_line, gloss->level, gloss->glyph);
    }
}

static void
on_import_changed (MusterImportWindow *self)
{
  g_autoptr (MusterGlosses) previous = self->glosses;
  const GError *error = muster_import_get_error (self->import);

  self->glosses = muster_glosses_new (self->import);
  muster_preview_show (self->preview, self->glosses);
  mark_doubts (self);
  muster_import_summary_show (self->summary, self->import, self->glosses);
  show_part (self, self->part);
  update_buttons (self);

  if (muster_import_get_reading (self->import) != NULL)
    gtk_stack_set_visible_child_name (self->pages, "preview");
  else if (error != NULL)
    explain (self,
             error->code == MUSTER_ERROR_NOT_FOUND ? _ ("No List Yet")
                                                   : _ ("Cannot Read This Text"),
             error->message);
  else
    invite (self);

  /* It has been added. */
  if (*muster_import_get_text (self->import) == '\0' &&
      gtk_text_buffer_get_char_count (get_buffer (self)) > 0)
    muster_source_view_replace (self->source, "");
}

static void
on_cursor_moved (MusterImportWindow *self)
{
  guint line = muster_source_view_get_line (self->source);

  if (self->is_following || self->glosses->all->len == 0)
    return;

  muster_preview_follow_line (self->preview, line);
  show_part (
      self,
      muster_glosses_get (self->glosses, muster_glosses_find_line (self->glosses, line))->part);
}

static void
on_mark_set (MusterImportWindow *self, G_GNUC_UNUSED const GtkTextIter *place, GtkTextMark *mark)
{
  if (mark == gtk_text_buffer_get_insert (get_buffer (self)))
    on_cursor_moved (self);
}

static void
on_text_changed (MusterImportWindow *self)
{
  g_autofree char *text = muster_source_view_dup_text (self->source);

  muster_import_set_text (self->import, text);
  on_cursor_moved (self);
}

void
muster_import_window_go_to_gloss (MusterImportWindow *self, const MusterGloss *gloss)
{
  self->is_following = TRUE;
  muster_source_view_go_to_line (self->source, gloss->first_line);
  self->is_following = FALSE;
  show_part (self, gloss->part);
}

static void
muster_import_window_dispose (GObject *object)
{
  MusterImportWindow *self = MUSTER_IMPORT_WINDOW (object);

  if (self->import != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->import, self);
      g_signal_handlers_disconnect_by_data (get_buffer (self), self);
    }
  g_clear_object (&self->import);
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (muster_import_window_parent_class)->dispose (object);
}

static void
muster_import_window_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_IMPORT_WINDOW (object)->glosses, muster_glosses_free);

  G_OBJECT_CLASS (muster_import_window_parent_class)->finalize (object);
}

static void
muster_import_window_unmap (GtkWidget *widget)
{
  MusterImportWindow *self = MUSTER_IMPORT_WINDOW (widget);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GError) error = NULL;

  if (self->import != NULL &&
      !muster_kept_import_save (self->import, get_file_name (self), &error) && parent != NULL &&
      gtk_widget_get_mapped (GTK_WIDGET (parent)))
    muster_toast (GTK_WIDGET (parent), _ ("The text is kept only until Muster closes"));

  GTK_WIDGET_CLASS (muster_import_window_parent_class)->unmap (widget);
}

static void
muster_import_window_class_init (MusterImportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_import_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_import_window_finalize;
  widget_class->unmap = muster_import_window_unmap;

  g_type_ensure (MUSTER_TYPE_IMPORT_SUMMARY);
  g_type_ensure (MUSTER_TYPE_PART_DETAILS);
  g_type_ensure (MUSTER_TYPE_PREVIEW);
  g_type_ensure (MUSTER_TYPE_SOURCE_VIEW);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "import-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, text_tab);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, preview_tab);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, text_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, source);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, explanation);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, example);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, preview_width);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, details);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MusterImportWindow, add_button);
  gtk_widget_class_bind_template_callback (widget_class, muster_import_window_focus_text);
  gtk_widget_class_bind_template_callback (widget_class, muster_import_window_act_on_gloss);
  gtk_widget_class_bind_template_callback (widget_class, muster_import_window_go_to_gloss);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
}

static void
muster_import_window_init (MusterImportWindow *self)
{
  muster_import_window_add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_intake_install (GTK_WINDOW (self));
  muster_intake_catch_files (self->text_pane);
  muster_intake_catch_codes (GTK_WINDOW (self), get_buffer (self));
}

MusterImportWindow *
muster_import_window_new (GtkWindow *parent)
{
  MusterImportWindow *self =
      g_object_new (MUSTER_TYPE_IMPORT_WINDOW, "transient-for", parent, NULL);
  GtkTextBuffer *buffer = get_buffer (self);
  int width;
  int height;

  self->is_for_entry = MUSTER_IS_IMPORT_WINDOW (parent);
  self->import = g_object_ref (
      muster_kept_import_get (muster_window_find_under (parent), get_file_name (self)));
  gtk_text_buffer_set_text (buffer, muster_import_get_text (self->import), -1);
  muster_source_view_go_to_line (self->source, 0);

  g_signal_connect_swapped (self->import, "changed", G_CALLBACK (on_import_changed), self);
  g_signal_connect_swapped (buffer, "changed", G_CALLBACK (on_text_changed), self);
  g_signal_connect_swapped (buffer, "mark-set", G_CALLBACK (on_mark_set), self);
  muster_import_update (self->import);

  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_paned_set_position (self->panes, width * TEXT_PERCENT / 100);
  gtk_widget_grab_focus (GTK_WIDGET (self->source));

  return self;
}

void
muster_import_window_refuse (MusterImportWindow *self, const char *title, const char *message)
{
  if (*muster_import_get_text (self->import) != '\0')
    muster_dialog_tell (GTK_WIDGET (self), title, message);
  else
    explain (self, title, message);
}
