#include "config.h"

#include "gui/battles/muster-record-bar.h"

#include "gui/battles/muster-battle-row.h"
#include "gui/table/muster-keepsakes.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterRecordBar
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *tally;
  GtkLabel *count;

  MusterBattleLibrary *battles;
  GListStore *items;
  char *source; /* the name of the army's file in the library, or NULL */
};

G_DEFINE_FINAL_TYPE (MusterRecordBar, muster_record_bar, ADW_TYPE_BIN)

static MusterRecord *
dup_record (MusterRecordBar *self)
{
  return muster_battle_library_dup_record (self->battles, self->source != NULL ? self->source : "");
}

static void
update (MusterRecordBar *self)
{
  g_autoptr (MusterRecord) record = NULL;

  /* A battle changes at every tap of the table, when nobody can see the record. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  record = dup_record (self);
  gtk_widget_set_visible (GTK_WIDGET (self->button), record->battles->len > 0);
  muster_label_printf (self->tally, _ ("Won %u · Drawn %u · Lost %u"), record->won, record->drawn,
                       record->lost);
  muster_label_printf (self->count, ngettext ("%u battle", "%u battles", record->battles->len),
                       record->battles->len);
}

static void
prepare_popover (GtkMenuButton *button, gpointer data)
{
  MusterRecordBar *self = data;
  g_autoptr (MusterRecord) record = dup_record (self);

  if (self->items == NULL)
    {
      g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "record-popover.ui");

      self->items = G_LIST_STORE (gtk_builder_get_object (ui, "items"));
      muster_battle_row_serve (GTK_LIST_VIEW (gtk_builder_get_object (ui, "list_view")));
      gtk_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (ui, "popover")));
    }

  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       record->battles->pdata, record->battles->len);
}

static void
muster_record_bar_finalize (GObject *object)
{
  g_clear_object (&MUSTER_RECORD_BAR (object)->battles);
  g_free (MUSTER_RECORD_BAR (object)->source);

  G_OBJECT_CLASS (muster_record_bar_parent_class)->finalize (object);
}

static void
muster_record_bar_class_init (MusterRecordBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_record_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "record-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRecordBar, button);
  gtk_widget_class_bind_template_child (widget_class, MusterRecordBar, tally);
  gtk_widget_class_bind_template_child (widget_class, MusterRecordBar, count);
}

static void
muster_record_bar_init (MusterRecordBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
}

GtkWidget *
muster_record_bar_new (MusterBattleLibrary *battles)
{
  MusterRecordBar *self = g_object_new (MUSTER_TYPE_RECORD_BAR, NULL);

  self->battles = g_object_ref (battles);
  g_signal_connect_object (muster_battle_library_get_items (battles), "items-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (battles, "item-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);

  return GTK_WIDGET (self);
}

void
muster_record_bar_set_entry (MusterRecordBar *self, MusterEntry *entry)
{
  g_autofree char *source = muster_keepsakes_dup_source (entry);

  if (g_strcmp0 (source, self->source) == 0)
    return;

  g_free (self->source);
  self->source = g_steal_pointer (&source);
  update (self);
}
