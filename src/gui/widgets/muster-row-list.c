#include "gui/widgets/muster-row-list-private.h"

#include "gui/widgets/muster-focus.h"

#include <adwaita.h>

#define NOWHERE GTK_INVALID_LIST_POSITION

/* Rows stand among their siblings in the order of their positions, with the spare ones anywhere. */
#define MUSTER_TYPE_LIST_ROW (muster_list_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterListRow, muster_list_row, MUSTER, LIST_ROW, AdwBin)

struct _MusterListRow
{
  AdwBin parent_instance;

  guint position; /* NOWHERE while it is spare */
  GObject *item;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE (MusterListRow, muster_list_row, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE_WITH_CODE (MusterRowList,
                               muster_row_list,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* For screen readers, which offer a widget's actions. */
static void
on_row_action (GtkWidget *row, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
  MusterRowList *list = MUSTER_ROW_LIST (gtk_widget_get_parent (row));
  guint position = MUSTER_LIST_ROW (row)->position;

  if (position >= muster_row_list_count (list))
    return;

  if (g_str_equal (name, "row.select"))
    gtk_single_selection_set_selected (list->selection, position);
  else
    g_signal_emit_by_name (list, "activated", position);
}

static void
muster_list_row_dispose (GObject *object)
{
  g_clear_object (&MUSTER_LIST_ROW (object)->item);

  G_OBJECT_CLASS (muster_list_row_parent_class)->dispose (object);
}

static void
muster_list_row_class_init (MusterListRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_list_row_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "row.select", NULL, on_row_action);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "row.open", NULL, on_row_action);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "row");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
muster_list_row_init (MusterListRow *self)
{
  self->position = NOWHERE;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "activatable");
  /* Without this state, a row is not said to be selectable. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, FALSE, -1);
}

static MusterListRow *
get_first_row (MusterRowList *self)
{
  return (MusterListRow *) gtk_widget_get_first_child (GTK_WIDGET (self));
}

static MusterListRow *
get_next_row (MusterListRow *row)
{
  return (MusterListRow *) gtk_widget_get_next_sibling (GTK_WIDGET (row));
}

static MusterListRow *
find_row (MusterRowList *self, guint position)
{
  MusterListRow *row = get_first_row (self);

  while (row != NULL && row->position != position)
    row = get_next_row (row);

  return row;
}

static void
update_row (MusterRowList *self, MusterListRow *row)
{
  GtkWidget *widget = GTK_WIDGET (row);
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->selection), row->position);
  gboolean selected = row->position == gtk_single_selection_get_selected (self->selection);

  if (g_set_object (&row->item, item))
    self->show_item (adw_bin_get_child (ADW_BIN (row)), item);

  if (selected == ((gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_SELECTED) != 0))
    return;

  if (selected)
    gtk_widget_set_state_flags (widget, GTK_STATE_FLAG_SELECTED, FALSE);
  else
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_SELECTED);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

static void
put_in_order (MusterRowList *self, MusterListRow *row)
{
  MusterListRow *before = NULL;
  gboolean is_in_order = gtk_widget_get_parent (GTK_WIDGET (row)) != NULL;
  gboolean is_passed = FALSE;

  for (MusterListRow *other = get_first_row (self); other != NULL; other = get_next_row (other))
    if (other == row)
      is_passed = TRUE;
    else if (other->position != NOWHERE)
      {
        before = other->position < row->position ? other : before;
        is_in_order = is_in_order && is_passed == (other->position > row->position);
      }

  if (!is_in_order)
    gtk_widget_insert_after (GTK_WIDGET (row), GTK_WIDGET (self), (GtkWidget *) before);
}

static MusterListRow *
ensure_row (MusterRowList *self, guint position)
{
  MusterListRow *row = find_row (self, position);

  if (row == NULL)
    {
      row = find_row (self, NOWHERE);
      if (row == NULL)
        row = g_object_new (MUSTER_TYPE_LIST_ROW, "child", self->new_content (self->data), NULL);
      row->position = position;
      put_in_order (self, row);
      gtk_widget_set_child_visible (GTK_WIDGET (row), TRUE);
    }
  update_row (self, row);

  return row;
}

/* Gives rows to the positions from @start up to @end. The row with the focus stays as well. */
static void
cover (MusterRowList *self, guint start, guint end)
{
  guint focus = muster_row_list_get_focus (self);

  for (MusterListRow *row = get_first_row (self); row != NULL; row = get_next_row (row))
    if (row->position == focus && focus < muster_row_list_count (self))
      update_row (self, row);
    else if (row->position < start || row->position >= end)
      row->position = NOWHERE;

  for (guint position = start; position < end; position++)
    ensure_row (self, position);
}

/* Any row will do, as they are all of a size. */
static int
measure_row (MusterRowList *self, GtkOrientation orientation, int *natural)
{
  int minimum = 0;

  if (get_first_row (self) != NULL)
    gtk_widget_measure (GTK_WIDGET (get_first_row (self)), orientation, -1, &minimum, natural, NULL,
                        NULL);

  return minimum;
}

static int
update_adjustment (MusterRowList *self, int height)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double row_height = self->row_height;
  double upper = MAX (muster_row_list_count (self) * row_height, height);
  double offset = gtk_adjustment_get_value (adjustment);

  if (self->wanted != NOWHERE)
    offset =
        MIN (MAX (offset, (self->wanted + 1) * row_height - height), self->wanted * row_height);
  self->wanted = NOWHERE;

  g_signal_handlers_block_by_func (adjustment, gtk_widget_queue_resize, self);
  gtk_adjustment_configure (adjustment, offset, 0, upper, row_height, height * 0.9, height);
  g_signal_handlers_unblock_by_func (adjustment, gtk_widget_queue_resize, self);

  return (int) gtk_adjustment_get_value (adjustment);
}

/* Rows are made and filled here. GTK allows that only while every ancestor is being laid out too,
 * which is why each change queues a resize and not just an allocation. */
static void
muster_row_list_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  MusterRowList *self = MUSTER_ROW_LIST (widget);
  int row_height = self->row_height = MAX (measure_row (self, GTK_ORIENTATION_VERTICAL, NULL), 1);
  int offset = update_adjustment (self, height);
  int overhang = row_height / 4; /* for the rows that show in the list's padding */

  cover (
      self, (guint) (MAX (offset - overhang, 0) / row_height),
      MIN ((guint) ((offset + height + overhang) / row_height + 1), muster_row_list_count (self)));

  for (MusterListRow *row = get_first_row (self); row != NULL; row = get_next_row (row))
    {
      GtkWidget *child = GTK_WIDGET (row);
      GtkRequisition least;

      gtk_widget_set_child_visible (child, row->position != NOWHERE);
      if (row->position == NOWHERE)
        continue;

      gtk_widget_get_preferred_size (child, &least, NULL);
      gtk_widget_size_allocate (child,
                                &(GtkAllocation){ 0, (int) row->position * row_height - offset,
                                                  MAX (width, least.width),
                                                  MAX (row_height, least.height) },
                                -1);
    }
}

static void
muster_row_list_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         G_GNUC_UNUSED int for_size,
                         int *minimum,
                         int *natural,
                         G_GNUC_UNUSED int *minimum_baseline,
                         G_GNUC_UNUSED int *natural_baseline)
{
  *minimum = measure_row (MUSTER_ROW_LIST (widget), orientation, natural);
}

static gboolean
muster_row_list_grab_focus (GtkWidget *widget)
{
  MusterRowList *self = MUSTER_ROW_LIST (widget);
  guint selected;

  if (muster_row_list_count (self) == 0)
    return FALSE;

  selected = gtk_single_selection_get_selected (self->selection);
  return muster_row_list_focus_row (self, selected != NOWHERE ? selected : 0);
}

static gboolean
muster_row_list_move_focus (GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && muster_row_list_grab_focus (widget);
}

static void
on_selected (MusterRowList *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (muster_row_list_get_focus (self) != NOWHERE && selected < muster_row_list_count (self))
    gtk_widget_grab_focus (GTK_WIDGET (ensure_row (self, selected)));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_items_changed (MusterRowList *self, guint position, guint n_removed, guint n_added)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double offset = gtk_adjustment_get_value (adjustment);
  guint focus = muster_row_list_get_focus (self);
  guint length = muster_row_list_count (self);

  /* What is in view stays still while rows come and go above it. */
  if (offset > 0 && ((double) position + n_removed) * self->row_height <= offset)
    {
      double shift = ((double) n_added - n_removed) * self->row_height;

      gtk_adjustment_set_upper (adjustment, gtk_adjustment_get_upper (adjustment) + shift);
      gtk_adjustment_set_value (adjustment, offset + shift);
    }

  /* There must be a row to measure. */
  if (length > 0 && get_first_row (self) == NULL)
    ensure_row (self, 0);
  if (length > 0 && focus != NOWHERE && focus >= length)
    muster_row_list_focus_row (self, length - 1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
set_adjustment (MusterRowList *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **field = &self->adjustments[orientation];

  if (*field != NULL)
    g_signal_handlers_disconnect_by_data (*field, self);
  g_clear_object (field);

  *field =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*field, "value-changed", G_CALLBACK (gtk_widget_queue_resize), self,
                           G_CONNECT_SWAPPED);
}

static void
muster_row_list_set_property (GObject *object,
                              guint id,
                              const GValue *value,
                              G_GNUC_UNUSED GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (MUSTER_ROW_LIST (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
muster_row_list_get_property (GObject *object,
                              guint id,
                              GValue *value,
                              G_GNUC_UNUSED GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MUSTER_ROW_LIST (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
muster_row_list_dispose (GObject *object)
{
  MusterRowList *self = MUSTER_ROW_LIST (object);

  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  g_clear_object (&self->selection);
  while (get_first_row (self) != NULL)
    gtk_widget_unparent (GTK_WIDGET (get_first_row (self)));

  G_OBJECT_CLASS (muster_row_list_parent_class)->dispose (object);
}

static void
muster_row_list_finalize (GObject *object)
{
  g_object_unref (MUSTER_ROW_LIST (object)->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_object_unref (MUSTER_ROW_LIST (object)->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (muster_row_list_parent_class)->finalize (object);
}

static void
muster_row_list_class_init (MusterRowListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_row_list_dispose;
  object_class->finalize = muster_row_list_finalize;
  object_class->get_property = muster_row_list_get_property;
  object_class->set_property = muster_row_list_set_property;
  widget_class->measure = muster_row_list_measure;
  widget_class->size_allocate = muster_row_list_size_allocate;
  widget_class->grab_focus = muster_row_list_grab_focus;
  widget_class->focus = muster_row_list_move_focus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_signal_new ("activated", MUSTER_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("menu-wanted", MUSTER_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  gtk_widget_class_set_css_name (widget_class, "listview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
muster_row_list_init (MusterRowList *self)
{
  self->wanted = NOWHERE;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  muster_row_list_add_input (self);
}

void
muster_row_list_bind (MusterRowList *self,
                      GtkSingleSelection *selection,
                      MusterRowNewFunc new_content,
                      MusterRowShowFunc show_item,
                      gpointer data)
{
  self->selection = g_object_ref (selection);
  self->new_content = new_content;
  self->show_item = show_item;
  self->data = data;
  g_signal_connect_swapped (selection, "items-changed", G_CALLBACK (on_items_changed), self);
  g_signal_connect_swapped (selection, "notify::selected", G_CALLBACK (on_selected), self);
  on_items_changed (self, 0, 0, muster_row_list_count (self));
}

guint
muster_row_list_count (MusterRowList *self)
{
  return self->selection != NULL ? g_list_model_get_n_items (G_LIST_MODEL (self->selection)) : 0;
}

guint
muster_row_list_get_focus (MusterRowList *self)
{
  GtkWidget *row = muster_focus_find_child (self);

  return row != NULL ? MUSTER_LIST_ROW (row)->position : NOWHERE;
}

gboolean
muster_row_list_focus_row (MusterRowList *self, guint position)
{
  muster_row_list_scroll_to (self, position);

  return gtk_widget_grab_focus (GTK_WIDGET (ensure_row (self, position)));
}

void
muster_row_list_scroll_to (MusterRowList *self, guint position)
{
  if (position == NOWHERE)
    return;

  self->wanted = position;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
