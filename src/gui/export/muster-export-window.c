#include "config.h"

#include "gui/export/muster-export-window.h"

#include "core/muster-text.h"
#include "gui/export/muster-export-choices.h"
#include "gui/export/muster-export-preview.h"
#include "gui/export/muster-export-words.h"
#include "gui/export/muster-export.h"
#include "gui/library/muster-player-dialog.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

#define CHOICES_WIDTH 360

struct _MusterExportWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  MusterWidthBin *width;
  GtkToggleButton *show_preview;
  GtkWidget *unsigned_notice;
  GtkLabel *notice;
  MusterExportChoices *choices;
  MusterExportPreview *preview;
  GtkOrientable *foot;
  GtkLabel *contents;
  GtkWidget *print_button;
  GtkWidget *copy_button;
  GtkWidget *spinner;

  GActionMap *actions;
  MusterLibrary *library; /* may be NULL */
  MusterArmy *army;       /* NULL for a batch */
};

G_DEFINE_FINAL_TYPE (MusterExportWindow, muster_export_window, ADW_TYPE_WINDOW)

static void
update_panes (MusterExportWindow *self)
{
  gboolean is_narrow = muster_width_bin_get_narrow (self->width);
  gboolean shows_preview = gtk_toggle_button_get_active (self->show_preview);

  gtk_widget_set_visible (GTK_WIDGET (self->choices), !is_narrow || !shows_preview);
  gtk_widget_set_size_request (GTK_WIDGET (self->choices), is_narrow ? -1 : CHOICES_WIDTH, -1);
  gtk_widget_set_hexpand (GTK_WIDGET (self->choices), is_narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), !is_narrow || shows_preview);
  gtk_orientable_set_orientation (self->foot, is_narrow ? GTK_ORIENTATION_VERTICAL
                                                        : GTK_ORIENTATION_HORIZONTAL);
}

static void
update (MusterExportWindow *self)
{
  g_autoptr (MusterPrintout) printout = muster_export_choices_new_printout (self->choices);
  const MusterArmyData *army = ((const MusterVerdict *) printout->armies->pdata[0])->army;
  g_autoptr (GError) error = NULL;
  gboolean can_be = muster_export_preview_show (self->preview, printout, &error);
  gboolean is_pdf = printout->format == MUSTER_FORMAT_PDF;
  g_autofree char *name = muster_text_to_line (muster_export_get_title (printout));
  g_autofree char *contents = can_be ? muster_export_describe_contents (printout) : NULL;

  adw_window_title_set_subtitle (self->title, name);
  gtk_label_set_text (self->contents, can_be ? contents : error->message);
  muster_widget_set_class (self->contents, "error", !can_be);
  muster_actions_enable (self->actions, "print", can_be && is_pdf);
  muster_actions_enable (self->actions, "copy", can_be && !is_pdf);
  muster_actions_enable (self->actions, "save", can_be);
  gtk_widget_set_visible (self->print_button, is_pdf);
  gtk_widget_set_visible (self->copy_button, !is_pdf);
  gtk_widget_set_visible (self->unsigned_notice,
                          self->library != NULL && !army->list->game->has_scenarios &&
                              *army->player == '\0' && !muster_army_data_is_locked (army));
}

static void
print (MusterExportWindow *self)
{
  g_autoptr (MusterPrintout) printout = muster_export_choices_new_printout (self->choices);

  muster_export_print (GTK_WIDGET (self), printout);
}

static void
on_ready_to_save (gpointer self)
{
  gtk_widget_hide (MUSTER_EXPORT_WINDOW (self)->spinner);
}

static void
save (MusterExportWindow *self)
{
  if (gtk_widget_get_visible (self->spinner))
    return;

  gtk_widget_show (self->spinner);
  muster_export_save (GTK_WIDGET (self), muster_export_choices_new_printout (self->choices),
                      on_ready_to_save);
}

static void
copy (MusterExportWindow *self)
{
  g_autoptr (MusterPrintout) printout = muster_export_choices_new_printout (self->choices);

  muster_export_copy (GTK_WIDGET (self), printout);
}

static void
use_pdf (MusterExportWindow *self)
{
  muster_export_choices_set_format (self->choices, MUSTER_FORMAT_PDF);
}

static void
zoom (MusterExportWindow *self, GVariant *steps)
{
  muster_export_preview_zoom (self->preview, g_variant_get_int32 (steps));
}

static void
edit_player (MusterExportWindow *self)
{
  muster_player_dialog_show (GTK_WIDGET (self), self->library);
}

/* An army from outside the library is signed only when the player asks for it here. */
static void
on_player_changed (MusterExportWindow *self, MusterPlayer *player)
{
  if (*muster_army_get_data (self->army)->player == '\0')
    muster_army_sign (self->army, muster_player_get_name (player), muster_player_get_club (player));
}

static void
muster_export_window_finalize (GObject *object)
{
  g_clear_object (&MUSTER_EXPORT_WINDOW (object)->library);
  g_clear_object (&MUSTER_EXPORT_WINDOW (object)->army);

  G_OBJECT_CLASS (muster_export_window_parent_class)->finalize (object);
}

static void
bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int steps;
  } zooms[] = {
    { GDK_KEY_plus, 1 },   { GDK_KEY_equal, 1 },        { GDK_KEY_KP_Add, 1 },
    { GDK_KEY_minus, -1 }, { GDK_KEY_KP_Subtract, -1 }, { GDK_KEY_0, 0 },
  };
  const GdkModifierType control = GDK_CONTROL_MASK;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, control, "export.print", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, control, "export.save", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, control, "export.save", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, control, "export.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, control | GDK_SHIFT_MASK,
                                       "export.copy", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    gtk_widget_class_add_binding_action (widget_class, zooms[i].key, control, "export.zoom", "i",
                                         zooms[i].steps);
}

static void
muster_export_window_class_init (MusterExportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_export_window_finalize;

  g_type_ensure (MUSTER_TYPE_EXPORT_CHOICES);
  g_type_ensure (MUSTER_TYPE_EXPORT_PREVIEW);
  g_type_ensure (MUSTER_TYPE_WIDTH_BIN);
  bind_keys (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "export-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, show_preview);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, unsigned_notice);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, choices);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, foot);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, print_button);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, copy_button);
  gtk_widget_class_bind_template_child (widget_class, MusterExportWindow, spinner);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, update_panes);
}

static void
muster_export_window_init (MusterExportWindow *self)
{
  static const MusterAction actions[] = {
    { "print", G_CALLBACK (print) },
    { "save", G_CALLBACK (save) },
    { "copy", G_CALLBACK (copy) },
    { "use-pdf", G_CALLBACK (use_pdf) },
    { "zoom", G_CALLBACK (zoom), "i" },
    { "edit-player", G_CALLBACK (edit_player) },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "export", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  update_panes (self);
}

static void
present (MusterExportWindow *self, MusterArmy *army)
{
  if (g_set_object (&self->army, army))
    g_signal_connect_object (army, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  muster_export_choices_focus (self->choices);
  gtk_window_present (GTK_WINDOW (self));
}

void
muster_export_window_show (GtkWindow *parent, MusterLibrary *library, MusterEntry *entry)
{
  MusterExportWindow *self =
      g_object_new (MUSTER_TYPE_EXPORT_WINDOW, "transient-for", parent, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (muster_library_get_player (library), "changed",
                           G_CALLBACK (on_player_changed), self, G_CONNECT_SWAPPED);
  muster_export_choices_offer_all (self->choices, library, entry);
  present (self, muster_entry_get_army (entry));
}

void
muster_export_window_show_sheet (GtkWindow *parent,
                                 const MusterSheetKind *kind,
                                 MusterArmy *army,
                                 MusterArmy *opponent)
{
  MusterExportWindow *self =
      g_object_new (MUSTER_TYPE_EXPORT_WINDOW, "transient-for", parent, NULL);

  muster_export_choices_offer_like (self->choices, kind, army, opponent);
  present (self, army);
}

void
muster_export_window_show_list (GtkWindow *parent, MusterPlayer *player, MusterList *list)
{
  MusterRuleValues *rules = muster_player_get_rules (player, list->game);
  g_autoptr (MusterArmyData) data = muster_army_data_new (list, rules);
  g_autoptr (MusterArmy) army = muster_army_new (data, rules);

  muster_export_window_show_sheet (
      parent, muster_game_find_sheet (list->game, MUSTER_SHEET_LIST_ONLY), army, NULL);
}

void
muster_export_window_show_batch (GtkWindow *parent,
                                 const char *title,
                                 GPtrArray *verdicts,
                                 const char *notice)
{
  MusterExportWindow *self =
      g_object_new (MUSTER_TYPE_EXPORT_WINDOW, "transient-for", parent, NULL);

  muster_label_show (self->notice, notice);
  muster_export_choices_offer_batch (self->choices, title, verdicts);
  present (self, NULL);
}
