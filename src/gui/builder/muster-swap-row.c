#include "config.h"

#include "gui/builder/muster-swap-row.h"

#include "core/muster-figures.h"
#include "core/muster-swap.h"
#include "core/muster-text.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define MOST_UNBROKEN_CHARACTERS 28

struct _MusterSwapRow
{
  GtkBox parent_instance;

  GtkCheckButton *check;
  GtkWidget *content;
  GtkLabel *title;
  GtkLabel *units;
  GtkBox *glyphs;
  MusterGlyphIcon *mark;
  GtkLabel *gain;

  guint option;
  int value;
  gboolean is_choice;
  gboolean is_taken;
};

G_DEFINE_FINAL_TYPE (MusterSwapRow, muster_swap_row, GTK_TYPE_BOX)

static void
on_toggled (MusterSwapRow *self)
{
  gboolean is_active = gtk_check_button_get_active (self->check);

  if (is_active != self->is_taken && (is_active || !self->is_choice))
    gtk_widget_activate_action (GTK_WIDGET (self), "army.set-purchase", "(ui)", self->option,
                                is_active ? self->value : 0);
}

static void
append_glyphs (MusterSwapRow *self, const MusterList *list, MusterSwapWay way)
{
  for (guint i = 0; i < list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (list->swaps, MusterSwap, i);
      GtkWidget *glyph;

      if (swap->option != self->option || swap->value != self->value || swap->change * way <= 0)
        continue;

      glyph =
          muster_glyph_icon_new (muster_slot_get_glyph (muster_list_get_slot (list, swap->row)));
      gtk_widget_add_css_class (glyph, way == MUSTER_SWAP_IN ? "swapped-in" : "swapped-out");
      gtk_box_append (self->glyphs, glyph);
    }
}

/* A short part is kept whole, so that a narrow row wraps between the two. */
static void
join_units (GString *markup, const char *heading, const char *units)
{
  g_autoptr (GString) text = g_string_new (units);
  g_autofree char *part = NULL;
  gboolean is_short = g_utf8_strlen (units, -1) <= MOST_UNBROKEN_CHARACTERS;

  if (is_short)
    g_string_replace (text, " ", "\u00A0", 0);
  part = g_markup_printf_escaped ("<b>%s</b>\u00A0%s", heading, text->str);
  muster_text_join (markup, is_short ? "   " : "\n", *units != '\0' ? part : NULL);
}

static void
show_swap (MusterSwapRow *self, const MusterList *list, const MusterSlot *option)
{
  const char *name =
      self->is_choice ? option->choices[self->value].name : muster_slot_get_name (option);
  g_autofree char *out = muster_swap_dup_units (list, option, self->value, MUSTER_SWAP_OUT);
  g_autofree char *in = muster_swap_dup_units (list, option, self->value, MUSTER_SWAP_IN);
  g_autoptr (GString) markup = g_string_new (NULL);

  /* Translators: these stand before the units that a swap takes away, and those that it brings. */
  join_units (markup, _ ("Out:"), out);
  join_units (markup, _ ("In:"), in);
  gtk_label_set_text (self->title, name);
  gtk_label_set_markup (self->units, markup->str);
  gtk_widget_set_visible (GTK_WIDGET (self->units), markup->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->gain),
                          markup->len > 0 && muster_game_is_sized_by_rating (list->game));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->check), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->units), -1);

  append_glyphs (self, list, MUSTER_SWAP_OUT);
  if (*out != '\0' && *in != '\0')
    gtk_box_append (self->glyphs, gtk_label_new ("→"));
  append_glyphs (self, list, MUSTER_SWAP_IN);
}

static void
show_verdict (MusterSwapRow *self, const MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;
  int gain = muster_swap_get_gain (verdict, muster_list_get_slot (list, self->option), self->value);
  const char *sign = gain == 0 ? "±" : gain > 0 ? "+" : "−";
  MusterSeverity severity = muster_verdict_get_severity (verdict, self->option);

  self->is_taken = verdict->army->purchases[self->option] == self->value;
  gtk_check_button_set_active (self->check, self->is_taken);
  gtk_widget_set_sensitive (GTK_WIDGET (self->check), !muster_army_data_is_locked (verdict->army));
  muster_glyph_icon_set_glyph (
      self->mark,
      muster_widget_set_severity (self, self->is_taken ? severity : MUSTER_SEVERITY_NONE));
  muster_label_printf (self->gain, "%s %s%d", muster_rating_get_label (list->game->ratings), sign,
                       ABS (gain));
}

static void
muster_swap_row_class_init (MusterSwapRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "swap-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, check);
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, content);
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, units);
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, glyphs);
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, mark);
  gtk_widget_class_bind_template_child (widget_class, MusterSwapRow, gain);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
muster_swap_row_init (MusterSwapRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* In one group, the arrow keys could not pass over the choices without taking them. So each is a
 * radio button in a group of its own, and the verdict keeps one of them on. */
static void
make_radio (MusterSwapRow *self)
{
  GtkWidget *partner = g_object_new (GTK_TYPE_CHECK_BUTTON, "visible", FALSE, NULL);

  gtk_box_prepend (GTK_BOX (self), partner);
  gtk_check_button_set_group (self->check, GTK_CHECK_BUTTON (partner));
}

static void
append_row (
    GtkBox *table, const MusterList *list, const MusterSlot *option, int value, gboolean preview)
{
  MusterSwapRow *self = g_object_new (MUSTER_TYPE_SWAP_ROW, NULL);

  self->option = option->index;
  self->value = value;
  self->is_choice = option->kind == MUSTER_SLOT_CHOICE;
  show_swap (self, list, option);
  if (self->is_choice)
    make_radio (self);

  gtk_widget_set_visible (GTK_WIDGET (self->check), !preview);
  if (preview)
    gtk_box_append (GTK_BOX (self), self->content);
  else
    gtk_check_button_set_child (self->check, self->content);
  gtk_box_append (table, GTK_WIDGET (self));
}

void
muster_swap_rows_append (GtkBox *table,
                         const MusterList *list,
                         const MusterSlot *option,
                         gboolean preview)
{
  if (option->kind != MUSTER_SLOT_CHOICE)
    {
      append_row (table, list, option, TRUE, preview);
      return;
    }

  gtk_box_append (table, muster_paragraph_new (muster_slot_get_name (option), "sub-heading"));
  for (int i = 0; option->choices[i].id != NULL; i++)
    append_row (table, list, option, i, preview);
}

void
muster_swap_rows_show (GtkBox *table, const MusterVerdict *verdict, gboolean compact)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (table)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (MUSTER_IS_SWAP_ROW (row))
      {
        show_verdict (MUSTER_SWAP_ROW (row), verdict);
        gtk_widget_set_visible (GTK_WIDGET (MUSTER_SWAP_ROW (row)->glyphs), !compact);
      }
}
