#include "gui/advisor/muster-goal-chooser.h"

#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterGoalChooser
{
  GtkBox parent_instance;

  GtkMenuButton *most;
  GtkLabel *most_label;

  MusterList *list;
  GPtrArray *goals;
  GSimpleAction *choose;
  guint chosen;
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterGoalChooser, muster_goal_chooser, GTK_TYPE_BOX)

static gboolean
is_for_most (const MusterGoal *goal)
{
  return goal->kind == MUSTER_GOAL_TYPE || goal->kind == MUSTER_GOAL_ROW;
}

static void
show_choice (MusterGoalChooser *self)
{
  const MusterGoal *goal = muster_goal_chooser_get_goal (self);

  g_simple_action_set_state (self->choose, g_variant_new_int32 ((int) self->chosen));
  muster_widget_set_class (self->most, "chosen", is_for_most (goal));
  if (is_for_most (goal))
    /* Translators: a goal. %s is a kind of troops, as “Heavy cavalry”. */
    muster_label_printf (self->most_label, _ ("Most: %s"), goal->name);
  else
    gtk_label_set_text (self->most_label, _ ("Most of one kind"));
}

static void
on_chosen (MusterGoalChooser *self, GVariant *number)
{
  if (self->chosen == (guint) g_variant_get_int32 (number))
    return;

  self->chosen = (guint) g_variant_get_int32 (number);
  show_choice (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
append_section (MusterGoalChooser *self, GMenu *menu, MusterGoalKind kind, const char *heading)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < self->goals->len; i++)
    {
      const MusterGoal *goal = self->goals->pdata[i];

      if (goal->kind == kind)
        muster_choice_append (section, goal->name, (int) i);
    }

  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, heading, G_MENU_MODEL (section));
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  MusterGoalChooser *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  append_section (self, menu, MUSTER_GOAL_TYPE,
                  muster_game_say (self->list->game, "type", _ ("Type")));
  append_section (self, menu, MUSTER_GOAL_ROW,
                  muster_game_say (self->list->game, "rows", _ ("Bonus")));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
append_toggle (MusterGoalChooser *self, const MusterGoal *goal, guint number)
{
  GtkWidget *toggle = gtk_toggle_button_new_with_label (goal->name);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (toggle), "choice.choose");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (toggle), "i", (int) number);
  gtk_box_append (GTK_BOX (self), toggle);
}

static void
muster_goal_chooser_finalize (GObject *object)
{
  MusterGoalChooser *self = MUSTER_GOAL_CHOOSER (object);

  g_clear_pointer (&self->goals, g_ptr_array_unref);
  g_clear_pointer (&self->list, muster_list_unref);

  G_OBJECT_CLASS (muster_goal_chooser_parent_class)->finalize (object);
}

static void
muster_goal_chooser_class_init (MusterGoalChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_goal_chooser_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_GOAL_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_goal_chooser_init (MusterGoalChooser *self)
{
  self->choose = muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_chosen));
}

void
muster_goal_chooser_fill (MusterGoalChooser *self, MusterList *list)
{
  g_return_if_fail (self->goals == NULL && muster_game_has_points (list->game));

  self->list = muster_list_ref (list);
  self->goals = muster_goals_new (list);
  for (guint i = 0; i < self->goals->len && !is_for_most (self->goals->pdata[i]); i++)
    append_toggle (self, self->goals->pdata[i], i);

  self->most = muster_choice_button_new (&self->most_label);
  gtk_menu_button_set_create_popup_func (self->most, create_menu, self, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->most_label), TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->most), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->most),
                          is_for_most (self->goals->pdata[self->goals->len - 1]));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->most));
  show_choice (self);
}

const MusterGoal *
muster_goal_chooser_get_goal (MusterGoalChooser *self)
{
  return self->goals->pdata[self->chosen];
}
