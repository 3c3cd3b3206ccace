#include "config.h"

#include "gui/export/muster-opponent-rows.h"

#include "core/muster-text.h"
#include "gui/battles/muster-army-picker.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-file-chooser.h"
#include "gui/widgets/muster-label.h"
#include "share/muster-delivery.h"

#include <glib/gi18n.h>

#define SOURCE_KEY "export-opponent"
#define SAVED_KEY "export-opponent-army"
#define FILE_KEY "export-opponent-file"

/* As in the template and the settings' schema. */
typedef enum
{
  SOURCE_BLANK,
  SOURCE_SAVED,
  SOURCE_FILE,
} Source;

struct _MusterOpponentRows
{
  AdwBin parent_instance;

  AdwComboRow *source;
  GtkWidget *saved_row;
  GtkDropDown *saved;
  AdwActionRow *file_row;

  MusterLibrary *library;
  MusterEntry *own;
  MusterVerdict *from_file;
};

G_DEFINE_FINAL_TYPE (MusterOpponentRows, muster_opponent_rows, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean
can_fight (MusterOpponentRows *self, const MusterArmyData *army)
{
  return army->list->game == muster_entry_get_data (self->own)->list->game;
}

static void
load_file (MusterOpponentRows *self, const char *path)
{
  MusterPlayer *player = muster_library_get_player (self->library);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmyData) army = muster_delivery_load_army (path, &error);
  g_autofree char *file_name = g_filename_display_basename (path);
  g_autofree char *name = NULL;

  g_clear_pointer (&self->from_file, muster_verdict_unref);
  if (army == NULL || !can_fight (self, army))
    {
      name = g_strdup_printf (_ ("Cannot use “%s”"), file_name);
      g_object_set (self->file_row, "title", name, "subtitle",
                    army == NULL ? error->message : _ ("That army is for another game"), NULL);
      return;
    }

  name = muster_text_to_line (army->name);
  self->from_file = muster_verdict_new (army, muster_player_get_rules (player, army->list->game));
  g_object_set (self->file_row, "title", name, "subtitle", file_name, NULL);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file) != NULL ? g_file_peek_path (file) : name;

  load_file (data, path);
  muster_settings_set_path (FILE_KEY, path);
  g_signal_emit (data, changed_signal, 0);
}

static void
choose_file (MusterOpponentRows *self)
{
  muster_file_chooser_open_sent_army (GTK_WIDGET (self), on_file_chosen, self);
}

static void
on_saved_changed (MusterOpponentRows *self)
{
  MusterEntry *entry = gtk_drop_down_get_selected_item (self->saved);

  if (self->library == NULL || entry == NULL)
    return;

  muster_settings_set_path (SAVED_KEY, muster_entry_get_path (entry));
  g_signal_emit (self, changed_signal, 0);
}

static void
fill_saved (MusterOpponentRows *self)
{
  GListModel *entries = muster_library_get_entries (self->library);
  g_autofree char *last = muster_settings_dup_path (SAVED_KEY);

  muster_army_picker_fill (self->saved, self->library,
                           muster_entry_get_data (self->own)->list->game);
  muster_army_picker_pick (self->saved, self->own, FALSE);
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);

      if (entry != self->own && g_str_equal (muster_entry_get_path (entry), last))
        muster_army_picker_pick (self->saved, entry, TRUE);
    }
  g_signal_connect_object (self->saved, "notify::selected-item", G_CALLBACK (on_saved_changed),
                           self, G_CONNECT_SWAPPED);
}

static void
show_source (MusterOpponentRows *self)
{
  Source source = adw_combo_row_get_selected (self->source);
  g_autofree char *path = muster_settings_dup_path (FILE_KEY);

  if (source == SOURCE_SAVED && gtk_drop_down_get_model (self->saved) == NULL)
    fill_saved (self);
  if (source == SOURCE_FILE && *path != '\0')
    load_file (self, path);
  gtk_widget_set_visible (self->saved_row, source == SOURCE_SAVED);
  gtk_widget_set_visible (GTK_WIDGET (self->file_row), source == SOURCE_FILE);
}

static void
on_source_changed (MusterOpponentRows *self)
{
  if (self->library == NULL)
    return;

  g_settings_set_enum (muster_settings_get (), SOURCE_KEY,
                       (int) adw_combo_row_get_selected (self->source));
  show_source (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
muster_opponent_rows_dispose (GObject *object)
{
  MusterOpponentRows *self = MUSTER_OPPONENT_ROWS (object);

  g_clear_object (&self->library);
  g_clear_object (&self->own);
  g_clear_pointer (&self->from_file, muster_verdict_unref);

  G_OBJECT_CLASS (muster_opponent_rows_parent_class)->dispose (object);
}

static void
muster_opponent_rows_class_init (MusterOpponentRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_opponent_rows_dispose;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_OPPONENT_ROWS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "opponent-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentRows, source);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentRows, saved_row);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentRows, saved);
  gtk_widget_class_bind_template_child (widget_class, MusterOpponentRows, file_row);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, on_source_changed);
}

static void
muster_opponent_rows_init (MusterOpponentRows *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_labels_allow_short_text (self);
}

void
muster_opponent_rows_open (MusterOpponentRows *self, MusterLibrary *library, MusterEntry *own)
{
  if (self->library != NULL)
    return;

  adw_combo_row_set_selected (self->source,
                              (guint) g_settings_get_enum (muster_settings_get (), SOURCE_KEY));
  self->library = g_object_ref (library);
  self->own = g_object_ref (own);
  show_source (self);
}

MusterVerdict *
muster_opponent_rows_get_verdict (MusterOpponentRows *self)
{
  Source source = adw_combo_row_get_selected (self->source);
  MusterEntry *entry = gtk_drop_down_get_selected_item (self->saved);

  if (source == SOURCE_SAVED && entry != NULL && can_fight (self, muster_entry_get_data (entry)))
    return muster_army_get_verdict (muster_entry_get_army (entry));

  return source == SOURCE_FILE ? self->from_file : NULL;
}
