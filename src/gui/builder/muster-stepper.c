#include "config.h"

#include "gui/builder/muster-stepper.h"

#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterStepper
{
  GtkWidget parent_instance;

  GtkWidget *minus;
  GtkInscription *label;
  GtkWidget *plus;

  int count;
  int max;
  gboolean is_unknown;
  gboolean may_be_unknown;
};

enum
{
  REQUESTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterStepper, muster_stepper, GTK_TYPE_WIDGET)

static void
request (MusterStepper *self, int count)
{
  g_signal_emit (self, signals[REQUESTED], 0,
                 count < 0 && self->may_be_unknown ? MUSTER_UNKNOWN
                                                   : CLAMP (count, 0, MUSTER_MAX_COUNT));
}

/* Its buttons take no focus, so that a row is one stop for the keyboard. */
static void
on_pressed (MusterStepper *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_clicked (MusterStepper *self, GtkWidget *button)
{
  request (self, self->count + (button == self->plus ? 1 : -1));
}

static gboolean
step (GtkWidget *widget, GVariant *by, G_GNUC_UNUSED gpointer data)
{
  request (MUSTER_STEPPER (widget), MUSTER_STEPPER (widget)->count + g_variant_get_int32 (by));

  return GDK_EVENT_STOP;
}

static gboolean
jump (GtkWidget *widget, GVariant *to, G_GNUC_UNUSED gpointer data)
{
  request (MUSTER_STEPPER (widget), g_variant_get_int32 (to));

  return GDK_EVENT_STOP;
}

static void
muster_stepper_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MUSTER_TYPE_STEPPER);

  G_OBJECT_CLASS (muster_stepper_parent_class)->dispose (object);
}

static void
add_key_bindings (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding (widget_class, GDK_KEY_plus, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_equal, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Add, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_minus, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Subtract, 0, step, "i", -1);
  for (int digit = 0; digit <= 9; digit++)
    {
      gtk_widget_class_add_binding (widget_class, GDK_KEY_0 + digit, 0, jump, "i", digit);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_0 + digit, 0, jump, "i", digit);
    }
}

static void
muster_stepper_class_init (MusterStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_stepper_dispose;

  signals[REQUESTED] = g_signal_new ("requested", MUSTER_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  add_key_bindings (widget_class);

  gtk_widget_class_set_css_name (widget_class, "stepper");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SPIN_BUTTON);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterStepper, minus);
  gtk_widget_class_bind_template_child (widget_class, MusterStepper, label);
  gtk_widget_class_bind_template_child (widget_class, MusterStepper, plus);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
muster_stepper_init (MusterStepper *self)
{
  self->count = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_count (MusterStepper *self)
{
  muster_widget_set_class (self, "taken", self->count > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) self->count, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  muster_label_get_text (self->label), -1);
}

void
muster_stepper_show (MusterStepper *self, int count, int max)
{
  if (self->count == count && self->max == max)
    return;

  self->count = count;
  self->max = max;
  if (max == MUSTER_UNKNOWN)
    /* Translators: a count whose maximum is not known. */
    muster_label_printf_markup (self->label, _ ("<b>%d</b> of ?"), count);
  else
    muster_label_printf_markup (self->label, _ ("<b>%d</b> of %d"), count, max);

  gtk_widget_set_sensitive (self->minus, count > 0);
  muster_widget_set_class (self, "over", max != MUSTER_UNKNOWN && count > max);
  show_count (self);
}

void
muster_stepper_show_plain (MusterStepper *self, int count)
{
  if (self->count == count && !self->is_unknown)
    return;

  self->is_unknown = count == MUSTER_UNKNOWN;
  self->count = MAX (count, 0);
  if (self->is_unknown)
    muster_label_set_markup (self->label, "<b>?</b>");
  else
    muster_label_printf_markup (self->label, "<b>%d</b>", count);
  gtk_widget_set_sensitive (self->minus, count != (self->may_be_unknown ? MUSTER_UNKNOWN : 0));
  show_count (self);
}

void
muster_stepper_allow_unknown (MusterStepper *self)
{
  self->may_be_unknown = TRUE;
}

void
muster_stepper_set_subject (MusterStepper *self, const char *subject)
{
  g_autofree char *buy = g_strdup_printf (_ ("Add %s"), subject);
  g_autofree char *drop = g_strdup_printf (_ ("Drop %s"), subject);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, subject,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->plus), GTK_ACCESSIBLE_PROPERTY_LABEL, buy,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->minus), GTK_ACCESSIBLE_PROPERTY_LABEL, drop,
                                  -1);
}
