#include "config.h"

#include "gui/advisor/muster-fix-button.h"

#include "gui/advisor/muster-change-list.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterFixButton
{
  GtkButton parent_instance;

  MusterChangeList *changes;
  GtkLabel *cost;
  GtkWidget *caveat;

  guint index;
  graphene_point_t pointer; /* where it was when the fix appeared */
  gboolean is_previewed;
};

G_DEFINE_FINAL_TYPE (MusterFixButton, muster_fix_button, GTK_TYPE_BUTTON)

static graphene_point_t
locate_pointer (GtkWidget *widget)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  double x = -1;
  double y = -1;

  if (pointer != NULL && surface != NULL)
    gdk_surface_get_device_position (surface, pointer, &x, &y, NULL);

  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static void
begin_preview (MusterFixButton *self)
{
  self->is_previewed = TRUE;
  gtk_widget_activate_action (GTK_WIDGET (self), "advice.preview", "u", self->index);
}

static void
end_preview (MusterFixButton *self)
{
  if (!self->is_previewed)
    return;

  self->is_previewed = FALSE;
  gtk_widget_activate_action (GTK_WIDGET (self), "advice.end-preview", NULL);
}

/* Undo brings a fix back under a resting pointer, and a preview would seem to make it again. */
static void
on_motion (MusterFixButton *self)
{
  graphene_point_t pointer = locate_pointer (GTK_WIDGET (self));

  if (graphene_point_equal (&pointer, &self->pointer))
    return;

  self->pointer = pointer;
  begin_preview (self);
}

static void
on_pointer_left (MusterFixButton *self)
{
  self->pointer = locate_pointer (GTK_WIDGET (self));
  end_preview (self);
}

static void
muster_fix_button_clicked (GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "advice.apply", "u",
                              MUSTER_FIX_BUTTON (button)->index);
}

static void
muster_fix_button_class_init (MusterFixButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = muster_fix_button_clicked;

  g_type_ensure (MUSTER_TYPE_CHANGE_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "fix-button.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterFixButton, changes);
  gtk_widget_class_bind_template_child (widget_class, MusterFixButton, cost);
  gtk_widget_class_bind_template_child (widget_class, MusterFixButton, caveat);
  gtk_widget_class_bind_template_callback (widget_class, begin_preview);
  gtk_widget_class_bind_template_callback (widget_class, end_preview);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_left);
}

static void
muster_fix_button_init (MusterFixButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Returns a new string, for screen readers. */
static char *
describe_outcome (const MusterSuggestion *fix, gboolean has_points)
{
  GString *text = g_string_new (fix->standing == MUSTER_STANDING_LEGAL
                                    ? _ ("Makes it legal.")
                                    : _ ("Leaves it to be checked by hand."));
  int points = ABS (fix->cost);

  if (has_points && points > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            fix->cost > 0
                                ? ngettext ("Costs %d point.", "Costs %d points.", points)
                                : ngettext ("Saves %d point.", "Saves %d points.", points),
                            points);

  return g_string_free (text, FALSE);
}

void
muster_fix_button_show (MusterFixButton *self,
                        const MusterAdvice *fixes,
                        guint index,
                        const MusterVerdict *verdict)
{
  const MusterSuggestion *fix = fixes->suggestions->pdata[index];
  gboolean has_points = muster_game_has_points (verdict->roster.list->game);
  g_autofree char *changes = muster_change_list_show (self->changes, fix, verdict);
  g_autofree char *outcome = describe_outcome (fix, has_points);
  const char *sign = fix->cost == 0 ? "±" : fix->cost > 0 ? "+" : "−";

  self->index = index;
  self->pointer = locate_pointer (GTK_WIDGET (self));
  muster_label_printf (self->cost, "%s%d", sign, ABS (fix->cost));
  gtk_widget_set_visible (GTK_WIDGET (self->cost), has_points);
  gtk_widget_set_visible (self->caveat, fix->standing != MUSTER_STANDING_LEGAL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, changes,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, outcome, -1);
}
