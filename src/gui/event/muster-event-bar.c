#include "config.h"

#include "gui/event/muster-event-bar.h"

#include "core/muster-event-words.h"
#include "gui/event/muster-event-offers.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-event-armies.h"

#include <glib/gi18n.h>

struct _MusterEventBar
{
  GtkBox parent_instance;

  GMenuModel *menu;
  GtkLabel *label;
  GtkWidget *update_button;
  GtkMenuButton *menu_button;

  GActionMap *actions;
  MusterEvents *events;
  MusterArmyData *army; /* NULL unless it is for an event */
  gboolean is_outside;
};

G_DEFINE_FINAL_TYPE (MusterEventBar, muster_event_bar, GTK_TYPE_BOX)

static MusterWindow *
get_window (MusterEventBar *self)
{
  return MUSTER_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* The player's copy of the whole event, or NULL. */
static MusterEvent *
get_kept (MusterEventBar *self)
{
  return muster_events_lookup (self->events, self->army->event->id);
}

static void
update (MusterEventBar *self)
{
  g_autofree char *title = NULL;
  gboolean has_news;

  gtk_widget_set_visible (GTK_WIDGET (self), self->army != NULL);
  if (self->army == NULL)
    return;

  title = muster_event_dup_title (self->army->event);
  has_news = get_kept (self) != NULL && muster_event_is_news_to (get_kept (self), self->army);
  if (has_news)
    muster_label_printf_markup (self->label, _ ("The rules of <b>%s</b> have changed."),
                                self->army->event->name);
  else
    /* Translators: %s is an event's name and date. */
    muster_label_printf_markup (self->label, _ ("For <b>%s</b>"), title);
  gtk_widget_set_visible (self->update_button, has_news && !self->is_outside);
  muster_actions_enable (self->actions, "show-event", get_kept (self) != NULL);
  muster_actions_enable (self->actions, "withdraw", !muster_army_data_is_locked (self->army));
}

static void
offer_update (MusterEventBar *self)
{
  muster_event_offer_update (get_window (self), get_kept (self));
}

static void
show_event (MusterEventBar *self)
{
  muster_window_show_event (get_window (self), self->army->event->id);
}

static void
withdraw (MusterEventBar *self)
{
  g_autoptr (MusterArmyData) data = muster_army_data_copy (self->army);

  muster_army_data_set_event (data, NULL);
  muster_army_edit (muster_entry_get_army (muster_window_get_entry (get_window (self))), data,
                    _ ("Withdraw from the Event"));
}

static void
muster_event_bar_finalize (GObject *object)
{
  MusterEventBar *self = MUSTER_EVENT_BAR (object);

  g_clear_object (&self->events);
  g_clear_pointer (&self->army, muster_army_data_unref);

  G_OBJECT_CLASS (muster_event_bar_parent_class)->finalize (object);
}

static void
muster_event_bar_class_init (MusterEventBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventBar, menu);
  gtk_widget_class_bind_template_child (widget_class, MusterEventBar, label);
  gtk_widget_class_bind_template_child (widget_class, MusterEventBar, update_button);
  gtk_widget_class_bind_template_child (widget_class, MusterEventBar, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, offer_update);
}

static void
muster_event_bar_init (MusterEventBar *self)
{
  static const MusterAction actions[] = {
    { "show-event", G_CALLBACK (show_event) },
    { "withdraw", G_CALLBACK (withdraw) },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "bar", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer (self->menu_button, self->menu);
}

GtkWidget *
muster_event_bar_new (MusterEvents *events)
{
  MusterEventBar *self = g_object_new (MUSTER_TYPE_EVENT_BAR, NULL);

  self->events = g_object_ref (events);
  g_signal_connect_object (events, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
muster_event_bar_set_entry (MusterEventBar *self, MusterEntry *entry)
{
  MusterArmyData *army = entry != NULL ? muster_entry_get_data (entry) : NULL;
  g_autoptr (MusterArmyData) old = self->army;

  self->is_outside = entry != NULL && muster_entry_is_outside (entry);
  self->army = army != NULL && army->event != NULL ? muster_army_data_ref (army) : NULL;
  update (self);
}
