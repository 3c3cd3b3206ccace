#include "gui/builder/muster-ratings.h"

#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterRatings
{
  GtkBox parent_instance;

  const MusterGame *game;
  GtkLabel *values[MUSTER_MAX_RATINGS];
};

G_DEFINE_FINAL_TYPE (MusterRatings, muster_ratings, GTK_TYPE_BOX)

static void
set_game (MusterRatings *self, const MusterGame *game)
{
  self->game = game;
  muster_box_clear (GTK_BOX (self));

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      self->values[i] = GTK_LABEL (gtk_label_new (NULL));
      gtk_box_append (GTK_BOX (tile), gtk_label_new (game->ratings[i].notation));
      gtk_box_append (GTK_BOX (tile), GTK_WIDGET (self->values[i]));
      muster_widget_explain (tile, _ (game->ratings[i].name));
      gtk_box_append (GTK_BOX (self), tile);
    }
}

static void
muster_ratings_class_init (MusterRatingsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ratings");
}

static void
muster_ratings_init (MusterRatings *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}

void
muster_ratings_show (MusterRatings *self, const MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;

  if (self->game != roster->list->game)
    set_game (self, roster->list->game);

  for (guint i = 0; self->game->ratings[i].id != NULL; i++)
    {
      muster_label_printf (self->values[i], "%d", roster->ratings[i]);
      muster_widget_set_class (gtk_widget_get_parent (GTK_WIDGET (self->values[i])), "raised",
                               roster->ratings[i] != roster->listed_ratings[i]);
    }
}
