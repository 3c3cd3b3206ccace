#include "gui/widgets/muster-game-switcher.h"

#include "gui/widgets/muster-tooltip.h"

#define GAME_KEY "muster-game"
#define NAME_CHARACTERS 8

struct _MusterGameSwitcher
{
  GtkBox parent_instance;

  const MusterGame *game;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterGameSwitcher, muster_game_switcher, GTK_TYPE_BOX)

static void
on_toggled (MusterGameSwitcher *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->game = g_object_get_data (G_OBJECT (button), GAME_KEY);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_button (MusterGameSwitcher *self, const MusterGame *game)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkWidget *button =
      gtk_toggle_button_new_with_label (game->short_name != NULL ? game->short_name : game->name);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", NAME_CHARACTERS, NULL);
  /* The player goes on typing in the search. */
  g_object_set (button, "group", first, "active", first == NULL, "focus-on-click", FALSE, NULL);
  g_object_set_data (G_OBJECT (button), GAME_KEY, (gpointer) game);
  muster_widget_explain (button, game->name);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (GTK_BOX (self), button);
}

static void
muster_game_switcher_class_init (MusterGameSwitcherClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_game_switcher_init (MusterGameSwitcher *self)
{
  self->game = muster_games_get_all ()[0];
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-switcher");
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    add_button (self, *game);
}

const MusterGame *
muster_game_switcher_get_game (MusterGameSwitcher *self)
{
  return self->game;
}

void
muster_game_switcher_set_game (MusterGameSwitcher *self, const MusterGame *game)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (g_object_get_data (G_OBJECT (button), GAME_KEY) == game)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
}
