#include "gui/scenario/muster-scenario-parts.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "print/muster-battle-sheet.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

#define N_TILE_COLUMNS 2

static GtkBox *
new_box (GtkOrientation orientation, const char *css_class)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  gtk_widget_add_css_class (box, css_class);

  return GTK_BOX (box);
}

/* Unlike a paragraph, it may be as narrow as a word. */
static GtkWidget *
new_words (const char *text, const char *css_class)
{
  GtkWidget *label = muster_paragraph_new (text, css_class);

  g_object_set (label, "width-chars", -1, "hexpand", TRUE, NULL);

  return label;
}

static GtkWidget *
new_figure (int value)
{
  GtkWidget *label = gtk_label_new ("?");

  if (value != MUSTER_UNKNOWN)
    muster_label_printf (label, "%d", value);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Not known"), -1);
  gtk_widget_add_css_class (label, "figure");

  return label;
}

static GtkWidget *
new_banner (const MusterList *scenario, int side)
{
  GtkBox *banner = new_box (GTK_ORIENTATION_HORIZONTAL, "banner");
  GtkBox *words = new_box (GTK_ORIENTATION_VERTICAL, "words");
  g_autofree char *forces = muster_scenario_describe_forces (scenario, side);
  g_autoptr (GString) caption = g_string_new (forces);
  const MusterRating *ratings = scenario->game->ratings;

  gtk_box_append (banner, muster_glyph_icon_new (muster_side_get_emblem (MUSTER_SIDE_A + side)));
  gtk_box_append (banner, GTK_WIDGET (words));
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (ratings[i].is_exclusive && scenario->side_ratings[side][i])
      gtk_box_append (banner, g_object_new (GTK_TYPE_LABEL, "label", _ (ratings[i].name), "valign",
                                            GTK_ALIGN_CENTER, NULL));
    else if (ratings[i].kind == MUSTER_RATING_FLAG && scenario->side_ratings[side][i])
      muster_text_join (caption, " · ", _ (ratings[i].name));
  gtk_box_append (words, new_words (muster_scenario_get_side_name (scenario, side), "title-3"));
  gtk_box_append (words, new_words (caption->str, "caption"));

  return GTK_WIDGET (banner);
}

static GtkWidget *
new_tiles (const MusterList *scenario, int side)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  const MusterRating *ratings = scenario->game->ratings;
  int n_tiles = 0;

  for (guint i = 0; ratings[i].id != NULL; i++)
    if (ratings[i].kind != MUSTER_RATING_FLAG && muster_scenario_has_rating (scenario, &ratings[i]))
      {
        GtkBox *tile = new_box (GTK_ORIENTATION_HORIZONTAL, "tile");

        gtk_box_append (tile, muster_glyph_icon_new (ratings[i].glyph));
        gtk_box_append (tile, new_figure (scenario->side_ratings[side][i]));
        gtk_box_append (tile, new_words (_ (ratings[i].name), "detail"));
        gtk_grid_attach (grid, GTK_WIDGET (tile), n_tiles % N_TILE_COLUMNS,
                         n_tiles / N_TILE_COLUMNS, 1, 1);
        n_tiles++;
      }

  return GTK_WIDGET (grid);
}

GtkBox *
muster_scenario_table_new (void)
{
  return new_box (GTK_ORIENTATION_VERTICAL, "table");
}

GtkWidget *
muster_scenario_table_add (GtkBox *table, const char *glyph, const char *name, GtkWidget *end)
{
  GtkBox *row = new_box (GTK_ORIENTATION_HORIZONTAL, "scenario-row");
  GtkWidget *label = new_words (name, NULL);

  gtk_widget_set_valign (end, GTK_ALIGN_CENTER);
  gtk_box_append (row, muster_glyph_icon_new (glyph));
  gtk_box_append (row, label);
  gtk_box_append (row, end);
  gtk_box_append (table, GTK_WIDGET (row));

  return GTK_WIDGET (row);
}

void
muster_scenario_show_errors (GtkLabel *label, MusterList *scenario)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (scenario->game));
  g_autoptr (GString) text = g_string_new (NULL);

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      g_autoptr (MusterArmyData) army = muster_scenario_new_army (scenario, side, rules);
      g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);

      for (guint i = 0; i < verdict->findings->len; i++)
        {
          const MusterFinding *finding = verdict->findings->pdata[i];
          g_autofree char *message = muster_finding_dup_message (finding, &verdict->roster);

          if (finding->severity == MUSTER_SEVERITY_ERROR && strstr (text->str, message) == NULL)
            muster_text_join (text, "\n", message);
        }
    }

  muster_label_show (label, text->str);
}

char *
muster_scenario_describe_forces (const MusterList *scenario, int side)
{
  int count = muster_scenario_count (scenario, side, NULL);

  return count > 0 ? g_strdup_printf (ngettext ("%d unit", "%d units", count), count)
                   : g_strdup (_ ("Forces not known"));
}

GtkWidget *
muster_scenario_card_new (const MusterList *scenario, int side)
{
  GtkBox *card = muster_scenario_table_new ();

  gtk_widget_add_css_class (GTK_WIDGET (card), "scenario-card");
  gtk_widget_add_css_class (GTK_WIDGET (card), side == 0 ? "a" : "b");
  gtk_widget_set_valign (GTK_WIDGET (card), GTK_ALIGN_START);
  gtk_box_append (card, new_banner (scenario, side));
  gtk_box_append (card, new_tiles (scenario, side));
  for (const MusterType *type = scenario->game->troop_types; type->id != NULL; type++)
    if (muster_scenario_count (scenario, side, type) > 0)
      muster_scenario_table_add (card, type->glyph, _ (type->name),
                                 new_figure (muster_scenario_count (scenario, side, type)));

  return GTK_WIDGET (card);
}
