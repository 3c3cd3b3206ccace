#include "config.h"

#include "gui/battles/muster-clock.h"

#include "gui/battles/muster-command-form.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define MINUTE 60
#define HOUR (60 * MINUTE)
#define CLOSING_SECONDS (10 * MINUTE) /* from here on, seconds are shown */
#define CALL_SECONDS 30

struct _MusterClock
{
  GtkWidget parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;

  /* The popover's, once it has been opened. */
  GtkEditable *until;
  GtkSpinButton *minutes;
  GtkWidget *problem;

  MusterTabletop *tabletop;
  GActionMap *actions;
  gint64 deadline; /* in seconds since 1970; 0 while the clock is stopped or the battle over */
  gint64 called;   /* the deadline that the players have been told of */
  guint timer;
};

G_DEFINE_FINAL_TYPE (MusterClock, muster_clock, GTK_TYPE_WIDGET)

static char *
format_remainder (gint64 seconds)
{
  int minutes = (int) ((seconds + MINUTE - 1) / MINUTE);

  if (seconds <= 0)
    return g_strdup (_ ("Time’s up"));
  if (seconds < CLOSING_SECONDS)
    return g_strdup_printf ("%d:%02d", (int) seconds / MINUTE, (int) seconds % MINUTE);
  if (minutes * MINUTE < HOUR)
    /* Translators: minutes left on the clock. */
    return g_strdup_printf (_ ("%d min"), minutes);

  /* Translators: hours and minutes left on the clock. */
  return g_strdup_printf (_ ("%d h %02d"), minutes * MINUTE / HOUR, minutes % (HOUR / MINUTE));
}

static char *
format_time_of_day (gint64 seconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  return g_date_time_format (time, "%H:%M");
}

static gint64
get_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static void
end_on_time (MusterClock *self)
{
  gtk_menu_button_popdown (self->button);
  if (self->deadline != 0)
    muster_command_form_show (GTK_WIDGET (self), self->tabletop, "end by=time winner=draw", NULL);
}

static void
call_time (MusterClock *self)
{
  AdwToast *toast = muster_toast (GTK_WIDGET (self), _ ("Time is up"));

  self->called = self->deadline;
  adw_toast_set_timeout (toast, CALL_SECONDS);
  adw_toast_set_button_label (toast, _ ("_End on Time…"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (end_on_time), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (adw_toast_dismiss), toast, G_CONNECT_SWAPPED);
}

static void
show_time (MusterClock *self)
{
  gint64 left = self->deadline - get_now ();
  gboolean is_up = self->deadline != 0 && left <= 0;
  g_autofree char *text = self->deadline != 0 ? format_remainder (left) : g_strdup ("");
  g_autofree char *until = NULL;
  g_autofree char *explanation = NULL;

  if (is_up && self->called != self->deadline && gtk_widget_get_mapped (GTK_WIDGET (self)))
    call_time (self);
  if (g_str_equal (text, gtk_label_get_text (self->label)))
    return;

  until = format_time_of_day (self->deadline);
  explanation =
      g_strdup_printf (is_up ? _ ("Time ran out at %s") : _ ("Time runs out at %s"), until);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->label), self->deadline != 0);
  muster_widget_explain (self->button, self->deadline != 0 ? explanation : _ ("Set the Clock"));
  muster_widget_set_class (self, "closing", self->deadline != 0 && left < CLOSING_SECONDS);
  muster_widget_set_class (self, "time-up", is_up);
  muster_actions_enable (self->actions, "stop", self->deadline != 0);
  muster_actions_enable (self->actions, "end", is_up);
}

static gboolean
on_tick (gpointer self)
{
  show_time (self);

  return G_SOURCE_CONTINUE;
}

/* The timer only wakes the clock, which reads the time afresh: sleep stops timers. */
static void
update (MusterClock *self)
{
  const MusterState *state = muster_tabletop_get_state (self->tabletop);
  g_autoptr (GDateTime) deadline =
      !muster_state_is_over (state) ? muster_state_dup_deadline (state) : NULL;

  self->deadline = deadline != NULL ? g_date_time_to_unix (deadline) : 0;
  if (self->deadline == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add_seconds (1, on_tick, self);
  show_time (self);
}

static void
start (MusterClock *self)
{
  g_autofree char *until = g_strstrip (g_strdup (gtk_editable_get_text (self->until)));
  g_autoptr (MusterCommand) command = muster_command_new ("clock");
  g_autoptr (MusterLogEntry) entry = NULL;
  g_autofree char *line = NULL;

  muster_command_set (command, "until", until);
  entry = muster_battle_plan (muster_tabletop_get_battle (self->tabletop),
                              &(MusterRequest){ command }, NULL);
  gtk_widget_set_visible (self->problem, entry == NULL);
  if (entry == NULL)
    return;

  line = muster_command_to_line (command);
  gtk_menu_button_popdown (self->button);
  muster_tabletop_do (self->tabletop, GTK_WIDGET (self), line, NULL);
}

static void
stop (MusterClock *self)
{
  gtk_menu_button_popdown (self->button);
  muster_tabletop_do (self->tabletop, GTK_WIDGET (self), "clock until=off", NULL);
}

/* A length is only another way to fill in the time of day. */
static void
on_minutes_changed (MusterClock *self)
{
  gint64 minutes = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (self->minutes)), NULL, 10);
  g_autofree char *until = NULL;

  if (minutes <= 0 || minutes >= 24 * HOUR / MINUTE)
    return;

  until = format_time_of_day (get_now () + minutes * MINUTE + MINUTE / 2);
  gtk_editable_set_text (self->until, until);
}

static void
build_popover (MusterClock *self)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "clock-popover.ui");

  self->until = GTK_EDITABLE (gtk_builder_get_object (ui, "until"));
  self->minutes = GTK_SPIN_BUTTON (gtk_builder_get_object (ui, "minutes"));
  self->problem = GTK_WIDGET (gtk_builder_get_object (ui, "problem"));
  g_signal_connect_swapped (self->minutes, "changed", G_CALLBACK (on_minutes_changed), self);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->minutes)), "activates-default", TRUE,
                NULL);
  gtk_menu_button_set_popover (self->button, GTK_WIDGET (gtk_builder_get_object (ui, "popover")));
}

static void
prepare_popover (G_GNUC_UNUSED GtkMenuButton *button, gpointer data)
{
  MusterClock *self = data;
  g_autofree char *until = self->deadline != 0 ? format_time_of_day (self->deadline) : NULL;

  if (self->until == NULL)
    build_popover (self);

  gtk_spin_button_set_value (self->minutes, 0);
  gtk_editable_set_text (self->until, until != NULL ? until : "");
  gtk_widget_set_visible (self->problem, FALSE);
}

static void
muster_clock_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_clock_parent_class)->map (widget);
  update (MUSTER_CLOCK (widget));
}

static void
muster_clock_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&MUSTER_CLOCK (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (muster_clock_parent_class)->unmap (widget);
}

static void
muster_clock_dispose (GObject *object)
{
  MusterClock *self = MUSTER_CLOCK (object);

  g_clear_object (&self->tabletop);
  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_CLOCK);

  G_OBJECT_CLASS (muster_clock_parent_class)->dispose (object);
}

static void
muster_clock_class_init (MusterClockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_clock_dispose;
  widget_class->map = muster_clock_map;
  widget_class->unmap = muster_clock_unmap;

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);

  gtk_widget_class_set_css_name (widget_class, "clock");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "clock.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterClock, button);
  gtk_widget_class_bind_template_child (widget_class, MusterClock, label);
}

static void
muster_clock_init (MusterClock *self)
{
  static const MusterAction actions[] = {
    { "start", G_CALLBACK (start) },
    { "stop", G_CALLBACK (stop) },
    { "end", G_CALLBACK (end_on_time) },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "clock", actions);
  muster_actions_enable (self->actions, "stop", FALSE);
  muster_actions_enable (self->actions, "end", FALSE);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_explain (self->button, _ ("Set the Clock"));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
}

void
muster_clock_attach (MusterClock *self, MusterTabletop *tabletop)
{
  self->tabletop = g_object_ref (tabletop);
  g_signal_connect_object (tabletop, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
