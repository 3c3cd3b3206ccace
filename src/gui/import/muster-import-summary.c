#include "config.h"

#include "gui/import/muster-import-summary.h"

#include "core/muster-figures.h"
#include "core/muster-scenario.h"
#include "core/muster-verdict.h"
#include "gui/import/muster-import-finish.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterImportSummary
{
  GtkBox parent_instance;

  MusterGlyphIcon *glyph;
  GtkInscription *title;
  GtkInscription *detail;
  GtkWidget *steps;
};

G_DEFINE_FINAL_TYPE (MusterImportSummary, muster_import_summary, GTK_TYPE_BOX)

G_GNUC_PRINTF (3, 4)
static void
join_if (GString *text, guint count, const char *format, ...)
{
  va_list arguments;

  if (count == 0)
    return;

  if (text->len > 0)
    g_string_append (text, " · ");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
append_points (GString *text, MusterImport *import)
{
  MusterArmyData *army = muster_import_get_outcome (import, 0)->army;
  MusterPlayer *player = muster_library_get_player (muster_import_get_library (import));
  g_autoptr (MusterVerdict) verdict =
      muster_verdict_new (army, muster_player_get_rules (player, army->list->game));

  g_string_append_printf (text, ngettext ("%d of %d point", "%d of %d points", army->budget),
                          verdict->roster.spent, army->budget);
}

/* Without points there is no core and no bonus, and the ratings that the rows come to matter. */
static void
append_units (GString *text, MusterImport *import)
{
  const MusterPartOutcome *first = muster_import_get_outcome (import, 0);
  const MusterGame *game = first->list->game;
  const MusterRuleValues *rules = muster_player_get_rules (
      muster_library_get_player (muster_import_get_library (import)), game);
  g_autoptr (MusterArmyData) army = first->army != NULL ? muster_army_data_ref (first->army)
                                                        : muster_army_data_new (first->list, rules);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, rules);
  guint n_parts = muster_import_count_parts (import);
  guint n_units;

  if (n_parts > 1)
    {
      join_if (text, n_parts,
               game->has_scenarios ? ngettext ("%u scenario", "%u scenarios", n_parts)
                                   : ngettext ("%u list", "%u lists", n_parts),
               n_parts);
      return;
    }

  /* Every figure is of the army that will be added, though its text may claim more. */
  n_units = (guint) (game->has_scenarios ? muster_scenario_count (first->list, 0, NULL) +
                                               muster_scenario_count (first->list, 1, NULL)
                                         : muster_roster_count_units (&verdict->roster));
  join_if (text, n_units, ngettext ("%u unit", "%u units", n_units), n_units);
  for (guint i = 0; game->ratings[i].id != NULL; i++)
    join_if (text,
             game->ratings[i].kind == MUSTER_RATING_DERIVED &&
                 verdict->roster.ratings[i] != MUSTER_UNKNOWN,
             "%s %d",
             game->ratings[i].notation != NULL ? game->ratings[i].notation
                                               : _ (game->ratings[i].name),
             verdict->roster.ratings[i]);
}

static void
show_contents (MusterImportSummary *self, MusterImport *import, guint n_remarks)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_core = 0;
  guint n_bonus = 0;
  guint n_notes = 0;

  for (guint i = 0; i < muster_import_count_parts (import); i++)
    {
      const MusterPart *part = muster_import_get_outcome (import, i)->part;

      n_core += part->n_core_rows;
      n_bonus += part->n_rows - part->n_core_rows;
      n_notes += muster_list_count_by_hand (part->list);
    }

  if (!muster_game_has_points (muster_import_get_reading (import)->game))
    {
      append_units (text, import);
      n_core = 0;
    }
  else if (muster_import_count_parts (import) == 1 &&
           muster_import_get_outcome (import, 0)->claimed != NULL)
    append_points (text, import);
  join_if (text, n_core, ngettext ("%u core row", "%u core rows", n_core), n_core);
  if (muster_import_get_reading (import)->game->has_collections)
    join_if (text, n_bonus, ngettext ("%u card", "%u cards", n_bonus), n_bonus);
  else
    join_if (text, n_bonus, ngettext ("%u bonus row", "%u bonus rows", n_bonus), n_bonus);
  join_if (text, n_notes,
           ngettext ("%u note to check by hand", "%u notes to check by hand", n_notes), n_notes);
  join_if (text, n_remarks, ngettext ("%u remark", "%u remarks", n_remarks), n_remarks);
  gtk_inscription_set_text (self->detail, text->str);
}

static void
show_title (MusterImportSummary *self, MusterDoubtLevel level, const char *title)
{
  muster_glyph_icon_set_glyph (self->glyph, muster_doubt_level_get_glyph (level));
  muster_widget_set_standing (self->glyph, level == MUSTER_DOUBT_FATAL ? MUSTER_STANDING_ILLEGAL
                                           : level == MUSTER_DOUBT_REMARK
                                               ? MUSTER_STANDING_LEGAL
                                               : MUSTER_STANDING_BY_HAND);
  gtk_inscription_set_text (self->title, title);
}

static void
muster_import_summary_class_init (MusterImportSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "import-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterImportSummary, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterImportSummary, title);
  gtk_widget_class_bind_template_child (widget_class, MusterImportSummary, detail);
  gtk_widget_class_bind_template_child (widget_class, MusterImportSummary, steps);
}

static void
muster_import_summary_init (MusterImportSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->detail);
}

void
muster_import_summary_show (MusterImportSummary *self,
                            MusterImport *import,
                            const MusterGlosses *glosses)
{
  const MusterGloss *fatal = muster_glosses_find_fatal (glosses);
  guint n_remarks = muster_glosses_count (glosses, MUSTER_DOUBT_REMARK);
  guint n_warnings = muster_glosses_count (glosses, MUSTER_DOUBT_WARNING);
  guint n_doubts = n_warnings + muster_glosses_count (glosses, MUSTER_DOUBT_GUESS);
  g_autofree char *title = NULL;

  gtk_widget_set_sensitive (self->steps, fatal != NULL || n_doubts + n_remarks > 0);
  if (muster_import_get_reading (import) == NULL)
    {
      muster_glyph_icon_set_glyph (self->glyph, NULL);
      gtk_inscription_set_text (self->title, _ ("No list yet"));
      gtk_inscription_set_text (self->detail, _ ("The text is kept if you close this window"));
    }
  else if (fatal != NULL)
    {
      title = g_strdup_printf (_ ("Cannot be added: see line %u"), fatal->first_line + 1);
      show_title (self, MUSTER_DOUBT_FATAL, title);
      gtk_inscription_set_text (self->detail, fatal->text);
    }
  else
    {
      title = g_strdup_printf (ngettext ("%u doubt to look at", "%u doubts to look at", n_doubts),
                               n_doubts);
      show_title (self,
                  n_warnings > 0 ? MUSTER_DOUBT_WARNING
                  : n_doubts > 0 ? MUSTER_DOUBT_GUESS
                                 : MUSTER_DOUBT_REMARK,
                  n_doubts > 0 ? title : _ ("No doubts"));
      show_contents (self, import, n_remarks);
    }
}
