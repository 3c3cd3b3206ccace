/* A game's columns, as titles, as cells, and as text for a narrow row. */

#include "core/muster-text.h"
#include "gui/builder/muster-slot-row.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

static const char *
get_cell_class (const MusterColumn *column)
{
  if (column->glyph != NULL)
    return "mark-cell";
  if (!column->is_notation)
    return "text-cell";
  return column->is_main ? "main-cell" : "figure-cell";
}

static const char *
get_title (const MusterColumn *column)
{
  return column->is_notation ? column->title : _ (column->title);
}

static GtkWidget *
new_cell (const MusterColumn *column)
{
  GtkWidget *cell;

  if (column->glyph == NULL && !column->is_notation)
    {
      cell = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                           GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
      muster_label_reveal_when_cut (cell);
    }
  else
    {
      cell = column->glyph != NULL ? muster_glyph_icon_new (NULL) : gtk_label_new (NULL);
      muster_widget_update_tooltip (cell, _ (column->description));
    }
  gtk_widget_add_css_class (cell, get_cell_class (column));

  return cell;
}

static void
show_cell (GtkWidget *cell, const MusterColumn *column, const char *text)
{
  if (column->glyph == NULL)
    {
      muster_label_printf (cell, "%s", text);
      return;
    }

  muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (cell), *text != '\0' ? column->glyph : NULL);
  gtk_widget_set_has_tooltip (cell, *text != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

/* Plain numbers in a line would run together, so each has its title. */
static char *
format_titled_details (const MusterGame *game, const MusterProfile *profile, int price)
{
  g_autoptr (GString) figures = g_string_new (NULL);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *note = game->describe_row != NULL ? game->describe_row (profile) : NULL;
  g_autofree char *escaped = NULL;

  if (price > 0)
    /* Translators: short for “point”. */
    g_string_printf (figures, ngettext ("%d pt", "%d pts", price), price);
  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      g_autofree char *text = column->format (profile);
      g_autofree char *figure = g_markup_printf_escaped ("%s\u00A0<b>%s</b>", column->title, text);

      if (column->is_notation)
        muster_text_join (figures, "   ", *text != '\0' ? figure : NULL);
      else
        muster_text_join (words, " · ", text);
    }
  muster_text_join (words, " · ", note);
  escaped = g_markup_escape_text (words->str, -1);

  return g_strdup_printf ("\n<small>%s%s<span alpha='70%%'>%s</span></small>", figures->str,
                          words->len > 0 ? "\n" : "", escaped);
}

void
muster_slot_row_append_titles (GtkBox *box, const MusterGame *game)
{
  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      GtkWidget *title = gtk_label_new (get_title (column));

      gtk_label_set_xalign (GTK_LABEL (title), column->is_notation || column->glyph ? 0.5F : 0);
      gtk_widget_add_css_class (title, get_cell_class (column));
      muster_widget_explain (title, _ (column->description));
      gtk_box_append (box, title);
    }
}

void
muster_slot_row_prepend_cells (GtkBox *box, const MusterGame *game)
{
  GtkWidget *previous = NULL;

  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      GtkWidget *cell = new_cell (column);

      gtk_box_insert_child_after (box, cell, previous);
      previous = cell;
    }
}

void
muster_slot_row_show_cells (GtkBox *box, const MusterGame *game, const MusterProfile *profile)
{
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      g_autofree char *text = column->format (profile);

      show_cell (cell, column, text);
      cell = gtk_widget_get_next_sibling (cell);
    }
}

char *
muster_slot_row_format_details (const MusterGame *game, const MusterProfile *profile, int price)
{
  g_autoptr (GString) figures = g_string_new (NULL);
  g_autoptr (GString) words = g_string_new (NULL);

  if (!muster_game_has_points (game) || game->has_collections)
    return format_titled_details (game, profile, price);

  if (price > 0)
    g_string_printf (words, ngettext ("%d pt", "%d pts", price), price);
  for (const MusterColumn *column = game->columns; column->id != NULL; column++)
    {
      g_autofree char *text = column->format (profile);

      muster_text_join (column->is_notation ? figures : words, column->is_notation ? " " : "  ",
                        text);
    }

  return g_markup_printf_escaped ("\n<small><b>%s</b>  <span alpha='70%%'>%s</span></small>",
                                  figures->str, words->str);
}
