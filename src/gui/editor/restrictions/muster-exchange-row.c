#include "config.h"

#include "gui/editor/restrictions/muster-exchange-row.h"

#include "core/muster-text.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/restrictions/muster-exchange-line.h"
#include "gui/editor/restrictions/muster-proviso-rows.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-first-frame.h"
#include "storage/proviso/muster-totals.h"

#include <glib/gi18n.h>

struct _MusterExchangeRow
{
  GtkListBoxRow parent_instance;

  GtkMenuButton *take_out;
  GtkMenuButton *bring_in;
  GtkMenuButton *alter;
  GtkBox *outgoing;
  GtkBox *incoming;
  GtkEditable *entry;
  GtkLabel *fault;
  GtkLabel *totals;

  MusterExchange *exchange;
  const char *id;
};

G_DEFINE_FINAL_TYPE (MusterExchangeRow, muster_exchange_row, GTK_TYPE_LIST_BOX_ROW)

static GtkBox *
get_box (MusterExchangeRow *self, const MusterExchangeItem *item)
{
  return item->way == MUSTER_EXCHANGE_OUT ? self->outgoing : self->incoming;
}

static void
on_removed (MusterExchangeRow *self, MusterExchangeLine *line)
{
  MusterExchangeItem *item = muster_exchange_line_get_item (line);
  GtkBox *box = get_box (self, item);

  gtk_widget_grab_focus (GTK_WIDGET (box == self->outgoing ? self->take_out : self->bring_in));
  gtk_box_remove (box, GTK_WIDGET (line));
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
  g_ptr_array_remove (self->exchange->items, item);
  muster_proviso_row_announce (self);
}

static MusterExchangeLine *
ensure_line (MusterExchangeRow *self, MusterExchangeItem *item)
{
  GtkBox *box = get_box (self, item);
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (box));

  while (line != NULL && muster_exchange_line_get_item (MUSTER_EXCHANGE_LINE (line)) != item)
    line = gtk_widget_get_next_sibling (line);

  if (line == NULL)
    {
      line = muster_exchange_line_new (self->exchange, item);
      g_signal_connect_swapped (line, "removed", G_CALLBACK (on_removed), self);
      gtk_box_append (box, line);
      gtk_widget_show (GTK_WIDGET (box));
    }

  return MUSTER_EXCHANGE_LINE (line);
}

static void
refresh_lines (MusterExchangeRow *self)
{
  for (guint i = 0; i < self->exchange->items->len; i++)
    muster_exchange_line_refresh (ensure_line (self, self->exchange->items->pdata[i]));
}

static const MusterSlot *
get_row (MusterExchangeRow *self, GVariant *index)
{
  return muster_list_get_slot (self->exchange->list, g_variant_get_uint32 (index));
}

static void
take_out (MusterExchangeRow *self, GVariant *index)
{
  muster_exchange_add (self->exchange, MUSTER_EXCHANGE_OUT, get_row (self, index));
  muster_proviso_row_announce (self);
}

static void
bring_in (MusterExchangeRow *self, GVariant *index)
{
  muster_exchange_add (self->exchange, MUSTER_EXCHANGE_IN, get_row (self, index));
  muster_proviso_row_announce (self);
}

static void
alter (MusterExchangeRow *self, GVariant *index)
{
  MusterExchangeItem *item = muster_exchange_add_altered (self->exchange, get_row (self, index));

  muster_proviso_row_announce (self);
  gtk_menu_button_popdown (self->alter);
  muster_exchange_line_focus_figure (ensure_line (self, item));
}

static gboolean
keep (gpointer entry)
{
  MusterExchangeRow *self =
      MUSTER_EXCHANGE_ROW (gtk_widget_get_ancestor (entry, MUSTER_TYPE_EXCHANGE_ROW));
  g_autofree char *text = g_strstrip (muster_text_to_line (gtk_editable_get_text (entry)));
  g_autoptr (GError) error = NULL;

  if (*text != '\0' && muster_exchange_add_typed (self->exchange, text, &error) != NULL)
    {
      gtk_editable_set_text (entry, "");
      muster_proviso_row_announce (self);
    }
  muster_typing_show_fault (entry, self->fault, error);

  return error == NULL;
}

/* With nothing typed, Enter saves, as in the form's other fields. */
static void
on_entered (MusterExchangeRow *self)
{
  if (*gtk_editable_get_text (self->entry) == '\0')
    gtk_widget_activate_default (GTK_WIDGET (self->entry));
  else
    keep (self->entry);
}

static void
offer_rows (MusterExchangeRow *self, GtkMenuButton *button, const char *action)
{
  const MusterList *list = self->exchange->list;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *row = muster_list_get_slot (list, i);
      g_autoptr (GString) label = NULL;
      g_autoptr (GMenuItem) item = NULL;
      g_autofree char *name = NULL;

      if (!muster_slot_is_fixed (row))
        continue;

      name = muster_exchange_dup_label (self->exchange, &row->profile);
      label = g_string_new (name);
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, action, "u", i);
      g_menu_append_item (menu, item);
    }

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    muster_menu_button_defer (button, G_MENU_MODEL (menu));
}

static gboolean
muster_exchange_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

static void
muster_exchange_row_class_init (MusterExchangeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = muster_exchange_row_focus;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "exchange-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, take_out);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, bring_in);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, alter);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, outgoing);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, incoming);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, fault);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeRow, totals);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
muster_exchange_row_init (MusterExchangeRow *self)
{
  static const MusterAction actions[] = {
    { "take-out", G_CALLBACK (take_out), "u" },
    { "bring-in", G_CALLBACK (bring_in), "u" },
    { "alter", G_CALLBACK (alter), "u" },
    { NULL },
  };

  muster_actions_insert (self, "exchange", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_typing_watch (self->entry, keep);
}

GtkWidget *
muster_exchange_row_new (MusterExchange *exchange, const char *id)
{
  MusterExchangeRow *self = g_object_new (MUSTER_TYPE_EXCHANGE_ROW, NULL);
  g_autofree char *hint = g_strdup_printf (_ ("New row: %s"), exchange->list->game->row_example);

  self->exchange = exchange;
  self->id = id;
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), hint);
  offer_rows (self, self->take_out, "exchange.take-out");
  offer_rows (self, self->bring_in, "exchange.bring-in");
  offer_rows (self, self->alter, "exchange.alter");
  refresh_lines (self);

  return GTK_WIDGET (self);
}

void
muster_exchange_rows_refresh (GtkWidget *widget, MusterList *saved)
{
  if (MUSTER_IS_EXCHANGE_ROW (widget))
    {
      MusterExchangeRow *self = MUSTER_EXCHANGE_ROW (widget);
      g_autofree char *totals =
          saved != NULL ? muster_totals_describe_option (saved, self->id) : g_strdup ("");

      refresh_lines (self);
      gtk_label_set_text (self->totals, totals);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    muster_exchange_rows_refresh (child, saved);
}
