#include "config.h"

#include "gui/event/muster-event-shelf.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterEventShelf
{
  GtkBox parent_instance;

  GtkListBox *rows;
  GtkWidget *problems;
  GtkLabel *problems_label;

  MusterEvents *events;
  GPtrArray *shown; /* the event of each row */
  char *query;
  char *selected_id;
};

G_DEFINE_FINAL_TYPE (MusterEventShelf, muster_event_shelf, GTK_TYPE_BOX)

static void
add_row (MusterEventShelf *self, MusterEvent *event)
{
  g_autofree char *date = muster_event_format_date (event);
  g_autofree char *summary = muster_event_dup_summary (event);
  g_autoptr (GString) detail = g_string_new (date);
  g_autofree char *words = g_strjoin (" ", event->name, event->game->name, summary, date, NULL);
  g_autofree char *folded = muster_text_fold (words);
  GtkWidget *box;

  if (!muster_text_matches (folded, self->query))
    return;

  muster_text_join (detail, " · ", summary);
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (box, "army-row");
  gtk_box_append (GTK_BOX (box), muster_line_new (event->name, "heading"));
  gtk_box_append (GTK_BOX (box), muster_line_new (detail->str, "detail"));
  gtk_list_box_append (self->rows, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  g_ptr_array_add (self->shown, muster_event_ref (event));
}

static void
show_selection (MusterEventShelf *self)
{
  gtk_list_box_unselect_all (self->rows);
  for (guint i = 0; i < self->shown->len; i++)
    if (g_strcmp0 (((const MusterEvent *) self->shown->pdata[i])->id, self->selected_id) == 0)
      gtk_list_box_select_row (self->rows, gtk_list_box_get_row_at_index (self->rows, (int) i));
}

static void
update (MusterEventShelf *self)
{
  g_autoptr (GPtrArray) events = muster_events_get_all (self->events);
  g_autoptr (GPtrArray) problems = muster_events_get_problems (self->events);

  muster_list_box_clear (self->rows);
  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; i < events->len; i++)
    add_row (self, events->pdata[i]);
  show_selection (self);

  muster_label_printf (
      self->problems_label,
      ngettext ("%u event cannot be read", "%u events cannot be read", problems->len),
      problems->len);
  gtk_widget_set_visible (self->problems, problems->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), self->shown->len > 0 || problems->len > 0);
}

static void
on_row_activated (MusterEventShelf *self, GtkListBoxRow *row)
{
  const MusterEvent *event = self->shown->pdata[gtk_list_box_row_get_index (row)];

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-event", "s", event->id);
}

static void
tell_problems (MusterEventShelf *self)
{
  g_autoptr (GPtrArray) problems = muster_events_get_problems (self->events);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    muster_text_join (text, "\n\n", problems->pdata[i]);
  muster_dialog_tell (GTK_WIDGET (self), _ ("These Files Were Left as They Are"), text->str);
}

static void
muster_event_shelf_finalize (GObject *object)
{
  MusterEventShelf *self = MUSTER_EVENT_SHELF (object);

  g_object_unref (self->events);
  g_ptr_array_unref (self->shown);
  g_free (self->query);
  g_free (self->selected_id);

  G_OBJECT_CLASS (muster_event_shelf_parent_class)->finalize (object);
}

static void
muster_event_shelf_class_init (MusterEventShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_shelf_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventShelf, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterEventShelf, problems);
  gtk_widget_class_bind_template_child (widget_class, MusterEventShelf, problems_label);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, tell_problems);
}

static void
muster_event_shelf_init (MusterEventShelf *self)
{
  self->shown = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_event_unref);
  self->query = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterEventShelf *
muster_event_shelf_new (MusterEvents *events)
{
  MusterEventShelf *self = g_object_new (MUSTER_TYPE_EVENT_SHELF, NULL);

  self->events = g_object_ref (events);
  g_signal_connect_object (events, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

void
muster_event_shelf_search (MusterEventShelf *self, const char *folded_query)
{
  g_free (self->query);
  self->query = g_strdup (folded_query);
  update (self);
}

void
muster_event_shelf_select (MusterEventShelf *self, const char *id)
{
  g_free (self->selected_id);
  self->selected_id = g_strdup (id);
  show_selection (self);
}
