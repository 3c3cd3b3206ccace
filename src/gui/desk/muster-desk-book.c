#include "config.h"

#include "gui/desk/muster-desk-book.h"

#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterDeskBook
{
  GtkBox parent_instance;

  GtkListBox *rows;
  GtkLabel *progress;
  GtkWidget *adopt;

  MusterDeskEntry *entry;
  MusterCheck *check; /* whose rows are on show */
  GPtrArray *ticks;   /* a check button for each */
};

G_DEFINE_FINAL_TYPE (MusterDeskBook, muster_desk_book, GTK_TYPE_BOX)

static guint
count_ticked (MusterDeskEntry *entry)
{
  guint n_ticked = 0;

  for (guint i = 0; i < muster_desk_entry_get_check (entry)->book_rows->len; i++)
    n_ticked += muster_desk_entry_is_ticked (entry, i);

  return n_ticked;
}

static GtkWidget *
get_row (MusterDeskBook *self, guint index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, (int) index));
}

/* The focus moves on, so that Space alone goes down the page. */
static void
on_toggled (MusterDeskBook *self, GtkCheckButton *tick)
{
  gboolean is_ticked = gtk_check_button_get_active (tick);
  guint row;

  if (!g_ptr_array_find (self->ticks, tick, &row) ||
      is_ticked == muster_desk_entry_is_ticked (self->entry, row))
    return;

  muster_desk_entry_set_ticked (self->entry, row, is_ticked);
  if (is_ticked && gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (self->adopt))))
    gtk_widget_grab_focus (row + 1 < self->ticks->len ? get_row (self, row + 1) : self->adopt);
}

static void
make_rows (MusterDeskBook *self)
{
  g_ptr_array_set_size (self->ticks, 0);
  muster_list_box_clear (self->rows);
  for (guint i = 0; i < self->check->book_rows->len; i++)
    {
      GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER,
                                      "can-focus", FALSE, NULL);
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

      g_object_set (row, "title", self->check->book_rows->pdata[i], "activatable-widget", tick,
                    NULL);
      adw_action_row_add_prefix (row, tick);
      g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_toggled), self);
      g_ptr_array_add (self->ticks, tick);
      gtk_list_box_append (self->rows, GTK_WIDGET (row));
    }
}

static gboolean
muster_desk_book_grab_focus (GtkWidget *widget)
{
  MusterDeskBook *self = MUSTER_DESK_BOOK (widget);

  for (guint i = 0; i < self->ticks->len; i++)
    if (!gtk_check_button_get_active (self->ticks->pdata[i]))
      return gtk_widget_grab_focus (get_row (self, i));

  return gtk_widget_grab_focus (self->adopt);
}

static void
muster_desk_book_finalize (GObject *object)
{
  MusterDeskBook *self = MUSTER_DESK_BOOK (object);

  g_clear_object (&self->entry);
  g_clear_pointer (&self->check, muster_check_unref);
  g_ptr_array_unref (self->ticks);

  G_OBJECT_CLASS (muster_desk_book_parent_class)->finalize (object);
}

static void
muster_desk_book_class_init (MusterDeskBookClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_desk_book_finalize;
  widget_class->grab_focus = muster_desk_book_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-book.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskBook, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskBook, progress);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskBook, adopt);
}

static void
muster_desk_book_init (MusterDeskBook *self)
{
  self->ticks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_desk_book_show (MusterDeskBook *self, MusterDeskEntry *entry)
{
  MusterCheck *check = muster_desk_entry_get_check (entry);
  guint n_rows = check->book_rows->len;

  g_set_object (&self->entry, entry);
  if (check != self->check)
    {
      g_clear_pointer (&self->check, muster_check_unref);
      self->check = muster_check_ref (check);
      make_rows (self);
    }

  for (guint i = 0; i < n_rows; i++)
    gtk_check_button_set_active (self->ticks->pdata[i], muster_desk_entry_is_ticked (entry, i));
  muster_label_printf (self->progress,
                       ngettext ("%u of %u line ticked", "%u of %u lines ticked", n_rows),
                       count_ticked (entry), n_rows);
  gtk_widget_set_visible (self->adopt, check->adoptable != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          n_rows > 0 && check->outcome != MUSTER_OUTCOME_WHICH_LIST);
}

gboolean
muster_desk_book_may_adopt (MusterDeskEntry *entry)
{
  const MusterCheck *check = muster_desk_entry_get_check (entry);

  return check->adoptable != NULL && count_ticked (entry) == check->book_rows->len;
}
