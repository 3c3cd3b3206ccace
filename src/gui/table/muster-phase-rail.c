#include "config.h"

#include "gui/table/muster-phase-rail.h"

#include "core/battle/muster-play.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define TRACK_WIDTH 2
#define PASSED_ALPHA 0.35F
#define AHEAD_ALPHA 0.13F

typedef struct
{
  int phase;
  GtkWidget *button;
  GtkOrientable *content;
  MusterGlyphIcon *glyph;
  GtkLabel *label;
  GtkWidget *segment;
} Step;

struct _MusterPhaseRail
{
  GtkBox parent_instance;

  GtkBox *steps;
  GtkMenuButton *strip;
  GtkBox *segments;
  GMenu *menu;

  GArray *shown; /* of Step */
  guint phases;
  int present;
};

G_DEFINE_FINAL_TYPE (MusterPhaseRail, muster_phase_rail, GTK_TYPE_BOX)

static void
add_step (MusterPhaseRail *self, int phase, const char *name)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "phase-step.ui");
  g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);
  Step step = {
    phase,
    GTK_WIDGET (gtk_builder_get_object (ui, "button")),
    GTK_ORIENTABLE (gtk_builder_get_object (ui, "content")),
    MUSTER_GLYPH_ICON (gtk_builder_get_object (ui, "glyph")),
    GTK_LABEL (gtk_builder_get_object (ui, "label")),
    adw_bin_new (),
  };

  gtk_label_set_text (step.label, name);
  muster_widget_explain (step.button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (step.button), "i", phase);
  gtk_widget_set_hexpand (step.button, TRUE);
  gtk_box_append (self->steps, step.button);
  gtk_box_append (self->segments, step.segment);
  g_array_append_val (self->shown, step);

  g_menu_item_set_action_and_target (item, "table.phase", "i", phase);
  g_menu_append_item (self->menu, item);
}

static void
set_phases (MusterPhaseRail *self, const MusterPlay *play, guint phases)
{
  self->phases = phases;
  muster_box_clear (self->steps);
  muster_box_clear (self->segments);
  g_menu_remove_all (self->menu);
  g_array_set_size (self->shown, 0);

  for (int phase = 0; play->phases[phase].id != NULL; phase++)
    if (phases & MUSTER_PHASE_BIT (phase))
      add_step (self, phase, _ (play->phases[phase].name));
}

static void
mark_step (const Step *step, const MusterPlay *play, int present)
{
  gboolean is_present = step->phase == present;
  gboolean is_passed = step->phase < present;

  muster_glyph_icon_set_glyph (step->glyph, is_present  ? play->phase_glyphs[present]
                                            : is_passed ? "check"
                                                        : NULL);
  gtk_orientable_set_orientation (step->content, is_present ? GTK_ORIENTATION_HORIZONTAL
                                                            : GTK_ORIENTATION_VERTICAL);
  gtk_label_set_ellipsize (step->label, is_present ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  gtk_widget_set_halign (step->button, is_present ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (step->button), GTK_ACCESSIBLE_STATE_PRESSED,
                               is_present, -1);
  muster_widget_set_class (step->button, "present", is_present);
  muster_widget_set_class (step->button, "passed", is_passed);
  muster_widget_set_class (step->segment, "present", is_present);
  muster_widget_set_class (step->segment, "passed", is_passed);
}

/* The track runs from dot to dot, and stops at the present phase's pill. */
static graphene_rect_t
locate_stop (MusterPhaseRail *self, const Step *step)
{
  GtkWidget *stop = step->phase == self->present ? step->button : GTK_WIDGET (step->glyph);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (stop, GTK_WIDGET (self), &bounds) ? bounds
                                                                      : *graphene_rect_zero ();
}

static void
snapshot_track (MusterPhaseRail *self, GtkSnapshot *snapshot, const Step *from, const Step *to)
{
  graphene_rect_t first = locate_stop (self, from);
  graphene_rect_t second = locate_stop (self, to);
  const graphene_rect_t *dot = from->phase == self->present ? &second : &first;
  float left = MIN (first.origin.x + first.size.width, second.origin.x + second.size.width);
  float right = MAX (first.origin.x, second.origin.x);
  float top = roundf (dot->origin.y + (dot->size.height - TRACK_WIDTH) / 2);
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &colour);
  colour.alpha *= to->phase <= self->present ? PASSED_ALPHA : AHEAD_ALPHA;
  gtk_snapshot_append_color (snapshot, &colour,
                             &GRAPHENE_RECT_INIT (left, top, right - left, TRACK_WIDTH));
}

static void
muster_phase_rail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPhaseRail *self = MUSTER_PHASE_RAIL (widget);

  for (guint i = 1; gtk_widget_get_visible (GTK_WIDGET (self->steps)) && i < self->shown->len; i++)
    snapshot_track (self, snapshot, &g_array_index (self->shown, Step, i - 1),
                    &g_array_index (self->shown, Step, i));

  GTK_WIDGET_CLASS (muster_phase_rail_parent_class)->snapshot (widget, snapshot);
}

static void
muster_phase_rail_finalize (GObject *object)
{
  g_array_unref (MUSTER_PHASE_RAIL (object)->shown);

  G_OBJECT_CLASS (muster_phase_rail_parent_class)->finalize (object);
}

static void
muster_phase_rail_class_init (MusterPhaseRailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_phase_rail_finalize;
  widget_class->snapshot = muster_phase_rail_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "phase-rail.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPhaseRail, steps);
  gtk_widget_class_bind_template_child (widget_class, MusterPhaseRail, strip);
  gtk_widget_class_bind_template_child (widget_class, MusterPhaseRail, segments);
  gtk_widget_class_bind_template_child (widget_class, MusterPhaseRail, menu);
}

static void
muster_phase_rail_init (MusterPhaseRail *self)
{
  self->shown = g_array_new (FALSE, FALSE, sizeof (Step));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->segments)), GTK_ALIGN_FILL);
  gtk_widget_set_halign (GTK_WIDGET (self->segments), GTK_ALIGN_FILL);
  muster_menu_button_defer (self->strip, G_MENU_MODEL (self->menu));
}

void
muster_phase_rail_show (MusterPhaseRail *self, const MusterState *state, gboolean narrow)
{
  const MusterPlay *play = state->game->play;
  guint phases = muster_state_get_phases (state);
  int present = muster_state_get_phase (state);

  gtk_widget_set_visible (GTK_WIDGET (self->steps), !narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), narrow);

  if (present >= play->first_phase)
    phases &= ~(MUSTER_PHASE_BIT (play->first_phase) - 1);
  if (phases == self->phases && present == self->present)
    return;

  if (phases != self->phases)
    set_phases (self, play, phases);
  self->present = present;
  for (guint i = 0; i < self->shown->len; i++)
    mark_step (&g_array_index (self->shown, Step, i), play, present);
}

GMenuModel *
muster_phase_rail_get_menu (MusterPhaseRail *self)
{
  return G_MENU_MODEL (self->menu);
}
