#include "config.h"

#include "gui/desk/muster-desk-row.h"

#include "core/muster-text.h"
#include "gui/desk/muster-desk-pile.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterDeskRow
{
  GtkBox parent_instance;

  GtkInscription *player;
  GtkInscription *caption;
  GtkInscription *received;
  GtkInscription *list;
  GtkInscription *points;
  GtkInscription *break_point;
  GtkWidget *standing;
  MusterGlyphIcon *glyph;
  GtkInscription *verdict;

  GSignalGroup *entry;
};

enum
{
  PROP_NARROW = 1
};

G_DEFINE_FINAL_TYPE (MusterDeskRow, muster_desk_row, GTK_TYPE_BOX)

static void
show_line (GtkInscription *cell, const char *text)
{
  g_autofree char *line = muster_text_to_line (text);

  gtk_inscription_set_text (cell, line);
}

static void
show_figure (GtkInscription *cell, int figure)
{
  if (figure == MUSTER_UNKNOWN)
    gtk_inscription_set_text (cell, "–");
  else
    muster_label_printf (cell, "%d", figure);
}

static void
show_caption (MusterDeskRow *self, int points)
{
  g_autoptr (GString) caption = g_string_new (NULL);
  g_autofree char *spoken = NULL;

  if (points != MUSTER_UNKNOWN)
    g_string_printf (caption, ngettext ("%d point", "%d points", points), points);
  muster_text_join (caption, " · ", muster_label_get_text (self->list));
  muster_text_join (caption, " · ", muster_label_get_text (self->received));
  gtk_inscription_set_text (self->caption, caption->str);

  spoken = g_strjoin (", ", muster_label_get_text (self->player),
                      muster_label_get_text (self->verdict), caption->str, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
update (MusterDeskRow *self, MusterDeskEntry *entry)
{
  const MusterCheck *check = muster_desk_entry_get_check (entry);
  guint pile = muster_pile_of (entry);
  g_autofree char *list_name = NULL;

  g_object_get (entry, "list-name", &list_name, NULL);
  show_line (self->player, muster_desk_entry_get_title (entry));
  show_line (self->list, list_name != NULL ? list_name : "");
  gtk_inscription_set_text (self->received, muster_desk_entry_get_received (entry));
  show_figure (self->points, muster_check_get_points (check));
  show_figure (self->break_point, muster_check_get_break_point (check));

  gtk_inscription_set_text (self->verdict, muster_pile_get_name (pile));
  muster_glyph_icon_set_glyph (self->glyph, muster_pile_get_glyph (pile));
  muster_pile_style (pile, self->standing);
  muster_widget_set_class (self, "replaced", pile == MUSTER_PILE_REPLACED);
  show_caption (self, muster_check_get_points (check));
}

static void
muster_desk_row_set_property (GObject *object,
                              G_GNUC_UNUSED guint id,
                              const GValue *value,
                              G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterDeskRow *self = MUSTER_DESK_ROW (object);
  GtkInscription *columns[] = { self->received, self->list, self->points, self->break_point };
  gboolean narrow = g_value_get_boolean (value);

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    gtk_widget_set_visible (GTK_WIDGET (columns[i]), !narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), narrow);
  muster_widget_set_class (self, "narrow", narrow);
}

static void
muster_desk_row_dispose (GObject *object)
{
  g_clear_object (&MUSTER_DESK_ROW (object)->entry);

  G_OBJECT_CLASS (muster_desk_row_parent_class)->dispose (object);
}

static void
muster_desk_row_class_init (MusterDeskRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_desk_row_dispose;
  object_class->set_property = muster_desk_row_set_property;
  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, player);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, received);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, list);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, points);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, break_point);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, standing);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskRow, verdict);
}

static void
muster_desk_row_init (MusterDeskRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->player);
  muster_label_reveal_when_cut (self->list);
  self->entry = g_signal_group_new (MUSTER_TYPE_DESK_ENTRY);
  g_signal_group_connect_swapped (self->entry, "changed", G_CALLBACK (update), self);
}

void
muster_desk_row_set_entry (MusterDeskRow *self, MusterDeskEntry *entry)
{
  g_signal_group_set_target (self->entry, entry);
  if (entry != NULL)
    update (self, entry);
}
