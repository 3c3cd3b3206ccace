#include "config.h"

#include "gui/table/muster-table-header.h"

#include "gui/battles/muster-clock.h"
#include "gui/widgets/muster-first-frame.h"

#include <glib/gi18n.h>

struct _MusterTableHeader
{
  AdwBin parent_instance;

  MusterClock *clock;
  AdwWindowTitle *title;
  GtkMenuButton *phase_button;
  AdwWindowTitle *phase_title;
  GtkWidget *report;
  GtkWidget *search;
  GtkWidget *fullscreen;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (MusterTableHeader, muster_table_header, ADW_TYPE_BIN)

static void
set_titles (AdwWindowTitle *widget, const char *title, const char *subtitle)
{
  adw_window_title_set_title (widget, title);
  adw_window_title_set_subtitle (widget, subtitle != NULL ? subtitle : "");
}

static void
show_phase (MusterTableHeader *self, const MusterState *state)
{
  int turn = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
  g_autofree char *subtitle = turn > 0 ? g_strdup_printf (_ ("Turn %d"), turn) : NULL;

  set_titles (self->phase_title, _ (state->game->play->phases[muster_state_get_phase (state)].name),
              subtitle);
}

static void
muster_table_header_class_init (MusterTableHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_CLOCK);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "table-header.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, clock);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, title);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, phase_button);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, phase_title);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, report);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, search);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, fullscreen);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MusterTableHeader, menu);
}

static void
muster_table_header_init (MusterTableHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer (self->menu_button, self->menu);
}

void
muster_table_header_attach (MusterTableHeader *self, MusterTabletop *tabletop, GMenuModel *phases)
{
  muster_clock_attach (self->clock, tabletop);
  muster_menu_button_defer (self->phase_button, phases);
}

void
muster_table_header_show (MusterTableHeader *self, const MusterBoard *board, gboolean narrow)
{
  const MusterState *state = board->state;
  gboolean has_phase = narrow && !board->is_timeless && !muster_state_is_over (state) &&
                       !muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_SCOREBOARD);
  g_autofree char *title = muster_state_dup_title (state);
  g_autofree char *status = narrow && !board->is_timeless ? muster_state_dup_status (state) : NULL;
  g_autoptr (GDateTime) deadline = narrow ? muster_state_dup_deadline (state) : NULL;
  gboolean has_clock = !narrow || (deadline != NULL && !muster_state_is_over (state));

  if (has_phase)
    show_phase (self, state);
  else
    set_titles (self->title, title, narrow ? status : board->subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !has_phase);
  gtk_widget_set_visible (GTK_WIDGET (self->phase_button), has_phase);

  /* A phone has room for one button besides the title. All of them are in the menu too. */
  gtk_widget_set_visible (GTK_WIDGET (self->clock), has_clock);
  gtk_widget_set_visible (self->report, !narrow);
  gtk_widget_set_visible (self->search, !narrow || !has_clock);
  gtk_widget_set_visible (self->fullscreen, !narrow);
}
