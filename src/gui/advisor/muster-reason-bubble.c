#include "gui/advisor/muster-reason-bubble.h"

#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

#define MOST_CHARACTERS 70

struct _MusterReasonBubble
{
  AdwBin parent_instance;

  GtkLabel *label;
  MusterListView *view;
  GPtrArray *prospects;
  GtkWidget *subject; /* weak: a part of a row */
  graphene_point_t pointer;
  gboolean knows_pointer;
};

G_DEFINE_FINAL_TYPE (MusterReasonBubble, muster_reason_bubble, ADW_TYPE_BIN)

static gboolean
would_cover_subject (MusterReasonBubble *self)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (self));
  graphene_rect_t bounds;
  int natural_width;
  int height;

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural_width, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL,
                      MIN (natural_width, gtk_widget_get_width (overlay)), NULL, &height, NULL,
                      NULL);

  return gtk_widget_compute_bounds (self->subject, overlay, &bounds) &&
         bounds.origin.y + bounds.size.height > (float) (gtk_widget_get_height (overlay) - height);
}

static void
update (MusterReasonBubble *self)
{
  const MusterSlot *slot =
      self->prospects != NULL && self->subject != NULL && gtk_widget_get_mapped (self->subject)
          ? muster_list_view_find_slot (self->view, self->subject)
          : NULL;
  const char *reason = slot != NULL ? self->prospects->pdata[slot->index] : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), reason != NULL);
  if (reason == NULL)
    return;

  /* Translators: the name of a row that is dimmed, and then why. */
  muster_label_printf_markup (self->label,
                              slot->profile.type != NULL ? _ ("<b>%s: no more will fit</b>\n%s")
                                                         : _ ("<b>%s does not fit</b>\n%s"),
                              muster_slot_get_name (slot), reason);
  gtk_widget_set_valign (GTK_WIDGET (self),
                         would_cover_subject (self) ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void
set_subject (MusterReasonBubble *self, GtkWidget *subject)
{
  if (g_set_weak_pointer (&self->subject, subject))
    update (self);
}

static void
point_at (MusterReasonBubble *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  self->knows_pointer = TRUE;
  set_subject (self,
               gtk_widget_pick (gtk_widget_get_parent (GTK_WIDGET (self)), x, y, GTK_PICK_DEFAULT));
}

/* GTK repeats the last motion after each layout, which must not take the word from the keyboard.
 * The first may be such a repeat, if the window opened under a resting pointer. */
static void
on_motion (MusterReasonBubble *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);

  if (self->knows_pointer && !graphene_point_equal (&self->pointer, &pointer))
    point_at (self, x, y);
  self->pointer = pointer;
  self->knows_pointer = TRUE;
}

static void
on_pressed (MusterReasonBubble *self, G_GNUC_UNUSED int n_presses, double x, double y)
{
  point_at (self, x, y);
}

/* A finger that lifts has not gone elsewhere. */
static void
on_pointer_left (MusterReasonBubble *self, GtkEventController *controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  if (device == NULL || gdk_device_get_source (device) != GDK_SOURCE_TOUCHSCREEN)
    set_subject (self, NULL);
}

static void
on_focus_moved (MusterReasonBubble *self, G_GNUC_UNUSED GParamSpec *pspec, GtkRoot *root)
{
  set_subject (self, gtk_root_get_focus (root));
}

static void
muster_reason_bubble_dispose (GObject *object)
{
  MusterReasonBubble *self = MUSTER_REASON_BUBBLE (object);

  g_clear_weak_pointer (&self->subject);
  g_clear_pointer (&self->prospects, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_reason_bubble_parent_class)->dispose (object);
}

static void
muster_reason_bubble_class_init (MusterReasonBubbleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_reason_bubble_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "reason");
}

static void
muster_reason_bubble_init (MusterReasonBubble *self)
{
  self->label = GTK_LABEL (muster_paragraph_new (NULL, NULL));
  gtk_label_set_max_width_chars (self->label, MOST_CHARACTERS);
  g_object_set (self, "child", self->label, "visible", FALSE, "can-target", FALSE, "halign",
                GTK_ALIGN_START, NULL);
}

MusterReasonBubble *
muster_reason_bubble_install (GtkOverlay *overlay, MusterListView *view)
{
  MusterReasonBubble *self = g_object_new (MUSTER_TYPE_REASON_BUBBLE, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *tap = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (overlay));

  self->view = view;
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (tap, GTK_PHASE_CAPTURE);
  g_signal_connect_object (tap, "pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (on_motion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "leave", G_CALLBACK (on_pointer_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (overlay), tap);
  gtk_widget_add_controller (GTK_WIDGET (overlay), motion);

  return self;
}

void
muster_reason_bubble_show (MusterReasonBubble *self, GPtrArray *prospects)
{
  g_clear_pointer (&self->prospects, g_ptr_array_unref);
  self->prospects = prospects != NULL ? g_ptr_array_ref (prospects) : NULL;
  update (self);
}
