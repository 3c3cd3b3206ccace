#include "config.h"

#include "gui/library/muster-army-row.h"

#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

struct _MusterArmyRow
{
  GtkGrid parent_instance;

  GtkInscription *name;
  MusterGlyphIcon *glyph;
  GtkInscription *caption;
  GtkInscription *points;

  MusterEntry *entry;
};

G_DEFINE_FINAL_TYPE (MusterArmyRow, muster_army_row, GTK_TYPE_GRID)

/* What is wrong with the file, or NULL. */
static const char *
get_trouble (MusterEntry *entry)
{
  if (muster_entry_get_save_problem (entry) != NULL)
    return _ ("Not saved");
  if (muster_entry_is_gone (entry))
    /* Translators: under an army's name. There is little room. */
    return _ ("File deleted");

  return muster_entry_get_read_problem (entry) != NULL ? _ ("Could not be read") : NULL;
}

static void
show_caption (MusterArmyRow *self, const MusterArmyData *data)
{
  g_autofree char *date = data != NULL ? muster_army_data_format_submitted (data) : NULL;
  const char *trouble = get_trouble (self->entry);

  muster_widget_set_class (self->caption, "illegal", trouble != NULL);
  if (trouble != NULL || data == NULL)
    gtk_inscription_set_text (self->caption, trouble);
  else if (muster_entry_is_outside (self->entry))
    gtk_inscription_set_text (self->caption, _ ("Not in your library"));
  else if (muster_file_is_conflict_copy (muster_entry_get_path (self->entry)))
    /* Translators: a file that a sync tool has kept from a conflict. There is little room. */
    gtk_inscription_set_text (self->caption, _ ("Conflict copy"));
  else if (date != NULL)
    muster_label_printf (self->caption, _ ("Submitted %s"), date);
  else
    gtk_inscription_set_text (self->caption, data->list->name);
}

static void
update (MusterArmyRow *self)
{
  const MusterArmyData *data = muster_entry_get_data (self->entry);
  MusterStanding standing =
      data != NULL ? muster_entry_get_standing (self->entry) : MUSTER_STANDING_ILLEGAL;

  gtk_inscription_set_text (self->name, muster_entry_get_name (self->entry));
  show_caption (self, data);
  muster_glyph_icon_set_glyph (self->glyph, muster_standing_get_glyph (standing));
  muster_widget_set_standing (self->glyph, standing);
  muster_widget_explain (self->glyph, data != NULL ? _ (muster_standings[standing].name)
                                                   : _ ("Could not be read"));
  gtk_inscription_set_text (self->points, data != NULL ? muster_entry_get_size (self->entry) : "");
}

static void
muster_army_row_dispose (GObject *object)
{
  muster_army_row_set_entry (MUSTER_ARMY_ROW (object), NULL);

  G_OBJECT_CLASS (muster_army_row_parent_class)->dispose (object);
}

static void
muster_army_row_class_init (MusterArmyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_army_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "army-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, points);
}

static void
muster_army_row_init (MusterArmyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->name);
}

void
muster_army_row_set_entry (MusterArmyRow *self, MusterEntry *entry)
{
  if (self->entry != NULL)
    g_signal_handlers_disconnect_by_data (self->entry, self);

  g_set_object (&self->entry, entry);
  if (entry == NULL)
    return;

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (update), self);
  update (self);
}
