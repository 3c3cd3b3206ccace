#include "config.h"

#include "gui/event/muster-event-editor.h"

#include "core/muster-text.h"
#include "gui/event/muster-event-form.h"
#include "gui/event/muster-event-offers.h"
#include "gui/event/muster-event-roll.h"
#include "gui/event/muster-event-values.h"
#include "gui/widgets/muster-game-switcher.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-width-bin.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

struct _MusterEventEditor
{
  AdwWindow parent_instance;

  MusterWidthBin *width;
  GtkButton *accept;
  GtkLabel *problem;
  GtkScrolledWindow *scroller;
  GtkBox *page;
  MusterGameSwitcher *switcher;
  MusterEventRoll *roll;
  GtkToggleButton *roll_toggle;
  GtkLabel *roll_label;
  MusterEventForm *form; /* these two are made afresh for each draft */
  MusterEventValues *values;

  MusterEvent *base; /* NULL for a new event */
  MusterEvent *draft;
};

G_DEFINE_FINAL_TYPE (MusterEventEditor, muster_event_editor, ADW_TYPE_WINDOW)

static MusterWindow *
get_window (MusterEventEditor *self)
{
  return MUSTER_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

/* A narrow window has room for one pane, and a button that leads to the other. */
static void
update_panes (MusterEventEditor *self)
{
  gboolean is_narrow = muster_width_bin_get_narrow (self->width);
  gboolean shows_roll = gtk_toggle_button_get_active (self->roll_toggle);

  gtk_widget_set_visible (GTK_WIDGET (self->scroller), !is_narrow || !shows_roll);
  g_object_set (self->roll, "visible", !is_narrow || shows_roll, "hexpand", is_narrow, NULL);
  gtk_label_set_text (self->roll_label, shows_roll ? _ ("Back to the Rules")
                                                   : muster_event_roll_get_count (self->roll));
}

static void
on_changed (MusterEventEditor *self)
{
  gtk_widget_hide (GTK_WIDGET (self->problem));
  update_panes (self);
}

static void
on_form_changed (MusterEventEditor *self)
{
  muster_event_roll_update (self->roll);
  on_changed (self);
}

/* Takes @draft. */
static void
set_draft (MusterEventEditor *self, MusterEvent *draft)
{
  MusterLibrary *library = muster_window_get_library (get_window (self));

  if (self->draft != NULL)
    {
      gtk_box_remove (self->page, GTK_WIDGET (self->form));
      gtk_box_remove (self->page, GTK_WIDGET (self->values));
      muster_event_unref (self->draft);
    }

  self->draft = draft;
  self->form = muster_event_form_new (draft);
  self->values = muster_event_values_new (
      draft, muster_player_get_rules (muster_library_get_player (library), draft->game),
      self->width);
  gtk_box_append (self->page, GTK_WIDGET (self->form));
  gtk_box_append (self->page, GTK_WIDGET (self->values));
  g_signal_connect_object (self->form, "changed", G_CALLBACK (on_form_changed), self,
                           G_CONNECT_SWAPPED);
  muster_event_roll_set_draft (self->roll, draft, muster_library_get_lists (library));
  on_changed (self);
}

static MusterEvent *
new_draft (const MusterGame *game, const char *name, const char *date)
{
  MusterEvent *draft = muster_event_new (game, muster_catalogue_get_rules (game));

  muster_text_assign (&draft->name, name);
  muster_text_assign (&draft->date, date);

  return draft;
}

static void
on_game_chosen (MusterEventEditor *self)
{
  const MusterGame *game = muster_game_switcher_get_game (self->switcher);

  if (self->draft != NULL && game != self->draft->game)
    set_draft (self, new_draft (game, self->draft->name, self->draft->date));
}

static void
refuse (MusterEventEditor *self, const char *problem)
{
  gtk_label_set_text (self->problem, problem);
  gtk_widget_show (GTK_WIDGET (self->problem));
}

static void
accept (MusterEventEditor *self)
{
  MusterWindow *window = get_window (self);
  g_autoptr (MusterEvent) event = NULL;
  g_autoptr (GError) error = NULL;
  const char *fault;

  gtk_toggle_button_set_active (self->roll_toggle, FALSE);
  fault = muster_event_form_find_fault (self->form);
  if (fault == NULL && !muster_event_values_commit (self->values))
    fault = _ ("One of the rule values is not a number that it can take.");
  if (fault != NULL)
    {
      refuse (self, fault);
      return;
    }

  event = muster_event_copy (self->draft);
  if (!muster_events_revise_over (muster_library_get_events (muster_window_get_library (window)),
                                  event, self->base, &error))
    {
      refuse (self, error->message);
      return;
    }

  gtk_window_destroy (GTK_WINDOW (self));
  muster_window_show_event (window, event->id);
  muster_event_offer_update (window, event);
}

static void
muster_event_editor_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_EVENT_EDITOR (object)->base, muster_event_unref);
  muster_event_unref (MUSTER_EVENT_EDITOR (object)->draft);

  G_OBJECT_CLASS (muster_event_editor_parent_class)->finalize (object);
}

static void
muster_event_editor_class_init (MusterEventEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_editor_finalize;

  g_type_ensure (MUSTER_TYPE_EVENT_ROLL);
  g_type_ensure (MUSTER_TYPE_GAME_SWITCHER);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, width);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, accept);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, page);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, switcher);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, roll);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, roll_toggle);
  gtk_widget_class_bind_template_child (widget_class, MusterEventEditor, roll_label);
  gtk_widget_class_bind_template_callback (widget_class, accept);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update_panes);
}

static void
muster_event_editor_init (MusterEventEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

/* Takes @draft. */
static void
present (MusterWindow *window, MusterEvent *draft, gboolean is_new)
{
  MusterEventEditor *self =
      g_object_new (MUSTER_TYPE_EVENT_EDITOR, "transient-for", window, "title",
                    is_new ? _ ("New Event") : _ ("Edit Event"), NULL);

  self->base = is_new ? NULL : muster_event_copy (draft);
  gtk_button_set_label (self->accept, is_new ? _ ("C_reate") : _ ("_Save"));
  muster_game_switcher_set_game (self->switcher, draft->game);
  gtk_widget_set_visible (GTK_WIDGET (self->switcher), is_new);
  set_draft (self, draft);
  muster_window_fit_parent (GTK_WINDOW (self));
  muster_event_form_focus (self->form);
  gtk_window_present (GTK_WINDOW (self));
}

void
muster_event_editor_create (MusterWindow *window, const MusterGame *game)
{
  present (window, new_draft (game, "", ""), TRUE);
}

void
muster_event_editor_edit (MusterWindow *window, const MusterEvent *event)
{
  present (window, muster_event_copy (event), FALSE);
}
