#include "config.h"

#include "gui/editor/muster-details-page.h"

#include "gui/editor/muster-detail-values.h"
#include "gui/editor/muster-editor-toast.h"
#include "gui/editor/muster-terrain-values.h"
#include "gui/editor/muster-troop-values.h"
#include "gui/editor/muster-typing.h"
#include "gui/editor/muster-value-row.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

struct _MusterDetailsPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *columns;
  GtkListBox *heading;
  GtkLabel *notice;
  GtkListBox *ratings;
  GtkListBox *source;
  GtkWidget *terrain_section;
  GtkListBox *terrain;
  GtkBox *types;
  GtkWidget *add_type;
  GtkLabel *type_fault;
  GtkLabel *notes_hint;
  GtkListBox *notes;
  GtkListBox *gaps;
  GtkWidget *ratings_title;
  GtkWidget *gaps_title;
  GtkWidget *gaps_hint;
  GtkWidget *types_title;

  MusterListDraft *draft;
  guint n_types;
};

G_DEFINE_FINAL_TYPE (MusterDetailsPage, muster_details_page, ADW_TYPE_BIN)

static void
on_width_changed (MusterDetailsPage *self, G_GNUC_UNUSED GParamSpec *pspec, MusterWidthBin *width)
{
  gboolean narrow = muster_width_bin_get_narrow (width);

  g_object_set (self->columns, "homogeneous", !narrow, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
}

static void
on_add_type (MusterDetailsPage *self)
{
  g_autoptr (GError) error = NULL;

  if (muster_troop_type_add (self->draft, &error))
    gtk_widget_child_focus (gtk_widget_get_last_child (GTK_WIDGET (self->types)),
                            GTK_DIR_TAB_FORWARD);
  muster_typing_show_fault (self->add_type, self->type_fault, error);
  muster_scroller_await_focus (self->scroller);
}

static void
on_remove_type (MusterDetailsPage *self, GObject *button)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (button, "index"));
  g_autoptr (GError) error = NULL;

  if (muster_troop_type_remove (self->draft, index, &error))
    muster_editor_toast_undo (GTK_WIDGET (self), self->draft, _ ("Troop type removed"), NULL);
  else
    muster_typing_show_fault (button, g_object_get_data (button, "fault"), error);
}

static void
append_type (MusterDetailsPage *self, const MusterGame *game, guint index)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "troop-type.ui");
  GObject *remove = gtk_builder_get_object (ui, "remove");

  muster_value_rows_append (GTK_LIST_BOX (gtk_builder_get_object (ui, "values")), self->draft,
                            muster_troop_values_collect (game, index));
  g_object_set_data (remove, "index", GUINT_TO_POINTER (index));
  g_object_set_data (remove, "fault", gtk_builder_get_object (ui, "fault"));
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_type), self);
  gtk_box_append (self->types, GTK_WIDGET (gtk_builder_get_object (ui, "type")));
}

static void
refresh (MusterDetailsPage *self)
{
  const MusterList *list = muster_list_draft_get_list (self->draft);

  if (self->n_types != list->types->len)
    {
      if (muster_focus_find_child (self->types) != NULL)
        gtk_widget_grab_focus (self->add_type);
      muster_box_clear (self->types);
      for (self->n_types = 0; self->n_types < list->types->len; self->n_types++)
        append_type (self, list->game, self->n_types);
    }

  muster_value_rows_refresh (GTK_WIDGET (self));
}

static MusterValueRow *
append_terrain (MusterDetailsPage *self, MusterListValue value)
{
  MusterValueRow *row = muster_value_row_new (self->draft, &value);

  gtk_list_box_append (self->terrain, GTK_WIDGET (row));

  return row;
}

static void
fill_terrain (MusterDetailsPage *self, const MusterGame *game)
{
  append_terrain (self, muster_terrain_value_for_core (game));
  append_terrain (self, muster_terrain_value_for_max (NULL));
  for (const MusterType *type = game->terrain_types; type->id != NULL; type++)
    {
      MusterListValue region = muster_terrain_value_for_region (type);

      muster_value_row_add (append_terrain (self, muster_terrain_value_for_max (type)),
                            _ (type->name), &region);
    }
}

static void
suit_collection (MusterDetailsPage *self)
{
  gpointer unused[] = { self->ratings_title, self->ratings,     self->gaps_title, self->gaps_hint,
                        self->gaps,          self->types_title, self->add_type };

  for (guint i = 0; i < G_N_ELEMENTS (unused); i++)
    gtk_widget_hide (unused[i]);
  gtk_label_set_text (self->notes_hint, _ ("One a line. They are shown with the list."));
}

static gboolean
muster_details_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (
      gtk_widget_get_first_child (GTK_WIDGET (MUSTER_DETAILS_PAGE (widget)->heading)),
      GTK_DIR_TAB_FORWARD);
}

static void
muster_details_page_finalize (GObject *object)
{
  g_object_unref (MUSTER_DETAILS_PAGE (object)->draft);

  G_OBJECT_CLASS (muster_details_page_parent_class)->finalize (object);
}

static void
muster_details_page_class_init (MusterDetailsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_details_page_finalize;
  muster_widget_class_set_first_focus (widget_class, muster_details_page_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "details-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, columns);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, terrain_section);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, notes_hint);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, ratings);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, source);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, terrain);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, types);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, add_type);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, type_fault);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, notes);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, gaps);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, ratings_title);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, gaps_title);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, gaps_hint);
  gtk_widget_class_bind_template_child (widget_class, MusterDetailsPage, types_title);
  gtk_widget_class_bind_template_callback (widget_class, on_add_type);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
muster_details_page_init (MusterDetailsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

GtkWidget *
muster_details_page_new (MusterListDraft *draft)
{
  MusterDetailsPage *self = g_object_new (MUSTER_TYPE_DETAILS_PAGE, NULL);
  const MusterGame *game = muster_list_draft_get_list (draft)->game;

  self->draft = g_object_ref (draft);
  muster_value_rows_append (self->heading, draft, muster_values_collect_heading (game));
  muster_value_rows_append (self->ratings, draft, muster_values_collect_ratings (game));
  muster_value_rows_append (self->source, draft, muster_values_collect_source ());
  muster_value_rows_append (self->notes, draft, muster_values_collect_notes ());
  muster_value_rows_append (self->gaps, draft, muster_values_collect_gaps ());
  gtk_widget_set_visible (self->terrain_section, game->terrain_types[0].id != NULL);
  if (game->terrain_types[0].id != NULL)
    fill_terrain (self, game);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), game->notice != NULL);
  if (game->notice != NULL)
    gtk_label_set_text (self->notice, _ (game->notice));
  if (game->has_collections)
    suit_collection (self);
  if (!muster_game_has_points (game))
    gtk_label_set_text (
        self->notes_hint,
        _ ("One a line. They are shown with the list; a swap belongs under Options."));
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
