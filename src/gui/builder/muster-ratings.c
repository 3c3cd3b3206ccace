#include "gui/builder/muster-ratings.h"

#include "core/muster-figures.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterRatings
{
  GtkBox parent_instance;

  const MusterGame *game;
  GtkWidget *tiles[MUSTER_MAX_RATINGS];
  GtkLabel *values[MUSTER_MAX_RATINGS];
  GtkLabel *misprints[MUSTER_MAX_RATINGS]; /* for the derived ratings */
};

G_DEFINE_FINAL_TYPE (MusterRatings, muster_ratings, GTK_TYPE_BOX)

static GtkLabel *
append_label (GtkWidget *tile, const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (tile), label);

  return GTK_LABEL (label);
}

static void
set_game (MusterRatings *self, const MusterGame *game)
{
  self->game = game;
  muster_box_clear (GTK_BOX (self));
  muster_widget_set_class (self, "headline", muster_game_is_sized_by_rating (game));

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &game->ratings[i];
      GtkWidget *tile = self->tiles[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      append_label (tile, muster_rating_get_label (rating), "rating-name");
      self->values[i] = append_label (tile, NULL, "rating-value");
      self->misprints[i] =
          rating->kind == MUSTER_RATING_DERIVED ? append_label (tile, NULL, "misprint") : NULL;
      muster_widget_explain (tile, _ (rating->name));
      gtk_box_append (GTK_BOX (self), tile);
    }
}

static void
show_misprint (GtkLabel *label, int misprint)
{
  gtk_widget_set_opacity (GTK_WIDGET (label), misprint != 0);
  /* Translators: under a figure, the different one that the list gives. */
  muster_label_printf (label, _ ("printed as %d"), misprint);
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
      gtk_widget_set_visible (self->tiles[i], muster_roster_has_figure (roster, i));
      if (self->misprints[i] != NULL)
        gtk_widget_set_visible (GTK_WIDGET (self->misprints[i]),
                                muster_roster_get_misprint (roster, i) != 0);
    }
  muster_ratings_preview (self, verdict);
}

void
muster_ratings_preview (MusterRatings *self, const MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;

  for (guint i = 0; self->game->ratings[i].id != NULL; i++)
    {
      muster_label_printf (self->values[i], "%d", roster->ratings[i]);
      if (self->misprints[i] != NULL)
        show_misprint (self->misprints[i], muster_roster_get_misprint (roster, i));
      else
        muster_widget_set_class (self->tiles[i], "raised",
                                 roster->ratings[i] != roster->listed_ratings[i]);
    }
}
