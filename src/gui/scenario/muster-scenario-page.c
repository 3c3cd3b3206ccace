#include "config.h"

#include "gui/scenario/muster-scenario-page.h"

#include "core/muster-text.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/export/muster-export-window.h"
#include "gui/import/muster-adding.h"
#include "gui/scenario/muster-scenario-parts.h"
#include "gui/scenario/muster-scenario-play.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-width-bin.h"
#include "gui/widgets/muster-wrap-bin.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

struct _MusterScenarioPage
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkLabel *name;
  GtkLabel *caption;
  GtkBox *tools;
  GtkLabel *errors;
  GtkBox *sides;
  GtkWidget *invitation;
  GtkBox *notes;
  GtkLabel *origin;
  GtkWidget *revert;

  MusterList *scenario;
};

G_DEFINE_FINAL_TYPE (MusterScenarioPage, muster_scenario_page, ADW_TYPE_BIN)

static GtkWindow *
get_window (MusterScenarioPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
edit (MusterScenarioPage *self)
{
  muster_adding_edit_list (get_window (self), self->scenario, NULL);
}

static void
new_scenario (MusterScenarioPage *self)
{
  g_autoptr (MusterList) list = muster_scenario_new (self->scenario->game, self->scenario->edition);

  muster_adding_edit_list (get_window (self), list, NULL);
}

static void
print (MusterScenarioPage *self)
{
  MusterLibrary *library = muster_window_get_library (muster_window_find_under (get_window (self)));

  muster_export_window_show_list (get_window (self), muster_library_get_player (library),
                                  self->scenario);
}

static void
open_resolver (MusterScenarioPage *self)
{
  muster_scenario_open_resolver (get_window (self), self->scenario->game, self->scenario->edition);
}

static void
on_width_changed (MusterScenarioPage *self)
{
  gboolean is_narrow = muster_width_bin_get_narrow (self->width);
  GtkOrientation orientation = is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  g_object_set (self->tools, "orientation", orientation, NULL);
  g_object_set (self->sides, "orientation", orientation, "homogeneous", !is_narrow, NULL);
}

static void
show_notes (MusterScenarioPage *self, gboolean lacks_forces)
{
  const MusterList *list = self->scenario;
  g_autofree char *source = muster_list_format_source (list);
  g_autoptr (GString) origin = g_string_new (NULL);

  muster_box_clear (self->notes);
  for (guint i = 0; i < list->notes->len; i++)
    gtk_box_append (self->notes, muster_paragraph_new (list->notes->pdata[i], NULL));
  /* The invitation says what a built-in scenario's gap does. */
  for (guint i = 0; (muster_list_is_own (list) || !lacks_forces) && i < list->gaps->len; i++)
    gtk_box_append (self->notes, muster_paragraph_new (list->gaps->pdata[i], "gap"));
  gtk_widget_set_visible (GTK_WIDGET (self->notes),
                          gtk_widget_get_first_child (GTK_WIDGET (self->notes)) != NULL);

  if (muster_scenario_get_original (list) != NULL)
    g_string_append (origin, _ ("With your changes"));
  else if (muster_list_is_own (list))
    g_string_append (origin, _ ("Your own scenario"));
  muster_text_join (origin, " · ", source);
  gtk_label_set_text (self->origin, origin->str);
  gtk_widget_set_visible (self->revert, muster_scenario_get_original (list) != NULL &&
                                            MUSTER_IS_CATALOGUE_WINDOW (get_window (self)));
}

static void
muster_scenario_page_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_SCENARIO_PAGE (object)->scenario, muster_list_unref);

  G_OBJECT_CLASS (muster_scenario_page_parent_class)->finalize (object);
}

static void
muster_scenario_page_class_init (MusterScenarioPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_scenario_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "scenario-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, width);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, name);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, errors);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, sides);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, notes);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, origin);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, revert);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioPage, tools);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
muster_scenario_page_init (MusterScenarioPage *self)
{
  static const MusterAction actions[] = {
    { "edit", G_CALLBACK (edit) },
    { "new", G_CALLBACK (new_scenario) },
    { "print", G_CALLBACK (print) },
    { "resolver", G_CALLBACK (open_resolver) },
    { NULL },
  };

  muster_actions_insert (self, "scenario", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  on_width_changed (self);
}

void
muster_scenario_page_show (MusterScenarioPage *self, MusterList *scenario)
{
  g_autofree char *years = muster_list_format_years (scenario);
  g_autoptr (GString) caption = g_string_new (years);
  gboolean lacks_forces = FALSE;

  muster_list_ref (scenario);
  g_clear_pointer (&self->scenario, muster_list_unref);
  self->scenario = scenario;

  muster_text_join (caption, " · ", _ (scenario->edition->name));
  gtk_label_set_text (self->name, scenario->name);
  gtk_label_set_text (self->caption, caption->str);
  muster_scenario_show_errors (self->errors, scenario);

  muster_box_clear (self->sides);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      gtk_box_append (self->sides, muster_wrap_bin_new (muster_scenario_card_new (scenario, side)));
      lacks_forces |= muster_scenario_count (scenario, side, NULL) == 0;
    }
  gtk_widget_set_visible (self->invitation, lacks_forces);
  show_notes (self, lacks_forces);
}

void
muster_scenario_page_preview (MusterScenarioPage *self, MusterList *scenario)
{
  g_autofree char *source = muster_list_format_source (scenario);

  muster_scenario_page_show (self, scenario);
  gtk_label_set_text (self->origin, source);
  gtk_widget_hide (GTK_WIDGET (self->tools));
  gtk_widget_hide (self->invitation);
}
