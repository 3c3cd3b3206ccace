#include "config.h"

#include "gui/editor/restrictions/muster-exchange-line.h"

#include "core/muster-text.h"
#include "gui/editor/restrictions/muster-proviso-rows.h"
#include "gui/editor/rows/muster-field-text.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define MOST_UNITS 99
#define FIGURES_ACROSS 2

struct _MusterExchangeLine
{
  GtkBox parent_instance;

  MusterGlyphIcon *glyph;
  GtkLabel *words;
  GtkBox *count;
  GtkWidget *remove;
  GtkGrid *figures;

  const MusterExchange *exchange;
  MusterExchangeItem *item;
  GtkWidget *count_spin;
  GtkWidget *main_spin;
};

enum
{
  REMOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterExchangeLine, muster_exchange_line, GTK_TYPE_BOX)

static void
on_remove (MusterExchangeLine *self)
{
  g_signal_emit (self, signals[REMOVED], 0);
}

static void
add_figure (MusterExchangeLine *self, const MusterField *field, int nth)
{
  const MusterColumn *column = muster_game_find_column (self->exchange->list->game, field->id);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (field->name), "xalign", 0.0, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *spin =
      muster_number_spin_new (&self->item->profile.stats[field->stat], field->min, field->max);

  gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (field->name), -1);
  gtk_widget_add_css_class (title, "caption-heading");
  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), spin);
  gtk_grid_attach (self->figures, box, nth % FIGURES_ACROSS, nth / FIGURES_ACROSS, 1, 1);
  gtk_widget_show (GTK_WIDGET (self->figures));
  if (self->main_spin == NULL || (column != NULL && column->is_main))
    self->main_spin = spin;
}

static char *
dup_figures (const MusterGame *game, const MusterProfile *profile)
{
  GString *text = g_string_new (NULL);

  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell = column->is_notation ? column->format (profile) : NULL;

      if (muster_text_is_empty (cell))
        continue;

      muster_text_join (text, " · ", column->title);
      muster_text_join (text, "\u00a0", cell);
    }

  return g_string_free (text, FALSE);
}

static void
muster_exchange_line_class_init (MusterExchangeLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[REMOVED] = g_signal_new ("removed", MUSTER_TYPE_EXCHANGE_LINE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "exchange-line.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeLine, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeLine, words);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeLine, count);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeLine, remove);
  gtk_widget_class_bind_template_child (widget_class, MusterExchangeLine, figures);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
muster_exchange_line_init (MusterExchangeLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_exchange_line_new (const MusterExchange *exchange, MusterExchangeItem *item)
{
  MusterExchangeLine *self = g_object_new (MUSTER_TYPE_EXCHANGE_LINE, NULL);
  int n_figures = 0;

  self->exchange = exchange;
  self->item = item;
  self->count_spin = muster_number_spin_new (&item->count, 1, MAX (item->count, MOST_UNITS));
  gtk_box_append (self->count, self->count_spin);
  muster_glyph_icon_set_glyph (self->glyph, item->profile.type->glyph);
  for (const MusterField *field = exchange->list->game->fields; field->id != NULL; field++)
    if (item->row == NULL && field->required && field->kind == MUSTER_FIELD_NUMBER &&
        field->length == 0)
      add_figure (self, field, n_figures++);
  muster_exchange_line_refresh (self);

  return GTK_WIDGET (self);
}

MusterExchangeItem *
muster_exchange_line_get_item (MusterExchangeLine *self)
{
  return self->item;
}

void
muster_exchange_line_refresh (MusterExchangeLine *self)
{
  const MusterExchangeItem *item = self->item;
  GtkSpinButton *spin = GTK_SPIN_BUTTON (self->count_spin);
  g_autofree char *label = muster_exchange_dup_label (self->exchange, &item->profile);
  g_autofree char *figures = dup_figures (self->exchange->list->game, &item->profile);
  g_autofree char *counted =
      g_strdup_printf (item->way == MUSTER_EXCHANGE_OUT ? _ ("Units of %s that go out")
                                                        : _ ("Units of %s that come in"),
                       label);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s from the Swap"), label);

  muster_label_printf_markup (self->words, "%s\n<span size='small' alpha='66%%'>%s</span>", label,
                              item->row != NULL ? figures : _ ("A new row"));
  muster_widget_explain (self->remove, remove);
  gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL, counted,
                                  -1);
  if (gtk_widget_get_focus_child (self->count_spin) == NULL &&
      gtk_spin_button_get_value_as_int (spin) != item->count)
    gtk_spin_button_set_value (spin, item->count);
}

void
muster_exchange_line_focus_figure (MusterExchangeLine *self)
{
  gtk_widget_grab_focus (self->main_spin != NULL ? self->main_spin : self->count_spin);
}
