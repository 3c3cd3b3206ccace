#include "config.h"

#include "gui/scenario/muster-scenario-start.h"

#include "core/battle/muster-scenario-battle.h"
#include "gui/battles/muster-battle-options.h"
#include "gui/builder/muster-stepper.h"
#include "gui/import/muster-adding.h"
#include "gui/rules/muster-grid-window.h"
#include "gui/scenario/muster-scenario-parts.h"
#include "gui/scenario/muster-scenario-play.h"
#include "gui/table/muster-keepsakes.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-transient.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

#define VALUE_KEY "muster-handicap"

struct _MusterScenarioStart
{
  AdwWindow parent_instance;

  GtkLabel *problem;
  GtkScrolledWindow *scroller;
  GtkToggleButton *first_side;
  GtkToggleButton *second_side;
  GtkLabel *first_name;
  GtkLabel *second_name;
  GtkWidget *no_forces;
  GtkLabel *keep_title;
  GtkWidget *keep_button;
  GtkBox *handicaps;
  GtkWidget *values;
  GtkLabel *values_title;
  GtkLabel *values_detail;
  MusterParamList *options;
  GtkWidget *start_button;

  MusterLibrary *library;
  MusterList *scenario;
  MusterEvent *event; /* may be NULL */
  char *sources[MUSTER_N_SIDES];
  int ratings[MUSTER_N_SIDES][MUSTER_MAX_RATINGS];
};

G_DEFINE_FINAL_TYPE (MusterScenarioStart, muster_scenario_start, ADW_TYPE_WINDOW)

static MusterRuleValues *
get_rules (MusterScenarioStart *self)
{
  return muster_player_get_rules (muster_library_get_player (self->library), self->scenario->game);
}

static void
on_requested (MusterStepper *stepper, int count)
{
  int *value = g_object_get_data (G_OBJECT (stepper), VALUE_KEY);

  *value = MIN (count, MUSTER_MAX_RATING);
  muster_stepper_show_plain (stepper, *value);
}

static void
add_handicap (MusterScenarioStart *self, guint index)
{
  const MusterRating *rating = &self->scenario->game->ratings[index];
  GtkWidget *heading = muster_paragraph_new (_ (rating->name), "heading");
  GtkBox *table = muster_scenario_table_new ();

  gtk_box_append (self->handicaps, heading);
  gtk_box_append (self->handicaps, GTK_WIDGET (table));
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      const char *name = muster_scenario_get_side_name (self->scenario, side);
      g_autofree char *subject = g_strdup_printf ("%s: %s", name, _ (rating->name));
      MusterStepper *stepper = g_object_new (MUSTER_TYPE_STEPPER, NULL);

      g_object_set_data (G_OBJECT (stepper), VALUE_KEY, &self->ratings[side][index]);
      g_signal_connect (stepper, "requested", G_CALLBACK (on_requested), NULL);
      muster_stepper_set_subject (stepper, subject);
      muster_stepper_show_plain (stepper, self->ratings[side][index]);
      muster_scenario_table_add (table, rating->glyph, name, GTK_WIDGET (stepper));
    }
}

static void
show_values (MusterScenarioStart *self)
{
  g_autoptr (MusterRuleValues) rules =
      self->event != NULL ? muster_rule_values_merge (self->event->rules, get_rules (self))
                          : muster_rule_values_ref (get_rules (self));
  guint count = muster_scenario_count_unknown_values (self->scenario, rules);

  if (count > 0)
    muster_label_printf (self->values_title,
                         ngettext ("%u unit value is unknown", "%u unit values are unknown", count),
                         count);
  else
    gtk_label_set_text (self->values_title, _ ("Every unit has its values"));
  gtk_widget_set_visible (GTK_WIDGET (self->values_detail), count > 0);
  muster_widget_set_class (self->values, "by-hand", count > 0);
}

static void
enter_values (MusterScenarioStart *self)
{
  g_autofree const char **rows = muster_scenario_list_type_ids (self->scenario);

  muster_grid_window_show (GTK_WIDGET (self), self->library, self->scenario->game, NULL, rows);
}

/* A scenario that came in a PDF, a code or a side's file may be new to the player. */
static void
offer_to_keep (MusterScenarioStart *self)
{
  const MusterList *own =
      muster_own_lists_lookup (muster_library_get_lists (self->library), self->scenario->id);
  gboolean is_kept = own != NULL ? g_str_equal (own->whole_hash, self->scenario->whole_hash)
                                 : muster_catalogue_lookup (self->scenario->id) != NULL;

  gtk_label_set_text (self->keep_title, own != NULL ? _ ("Your copy of this scenario differs")
                                                    : _ ("This is not among your scenarios"));
  gtk_widget_set_visible (gtk_widget_get_parent (self->keep_button), !is_kept);
}

static void
on_kept (gpointer window, G_GNUC_UNUSED MusterList *kept)
{
  MusterScenarioStart *self = window;

  gtk_label_set_text (self->keep_title, _ ("Kept among your scenarios"));
  gtk_widget_grab_focus (self->start_button);
  gtk_widget_set_sensitive (self->keep_button, FALSE);
}

static void
keep (MusterScenarioStart *self)
{
  muster_adding_add_list_file (GTK_WINDOW (self), self->scenario, on_kept);
}

static void
enlist (MusterScenarioStart *self, MusterBattleHeader *header, GPtrArray *settings, int seat)
{
  int side = gtk_toggle_button_get_active (self->first_side) ? seat : 1 - seat;
  MusterCommand *set = muster_battle_add_side_setting (settings, MUSTER_SIDE_A + seat);
  const MusterRating *ratings = self->scenario->game->ratings;

  header->armies[seat] = muster_scenario_new_army (self->scenario, side, get_rules (self));
  muster_army_data_set_event (header->armies[seat], self->event);
  header->sources[seat] = g_strdup (self->sources[side]);
  for (guint i = 0; ratings[i].id != NULL; i++)
    if (self->ratings[side][i] != self->scenario->side_ratings[side][i])
      muster_command_set_number (set, ratings[i].id, self->ratings[side][i]);
}

static void
start (MusterScenarioStart *self)
{
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (GError) error = NULL;

  for (int seat = 0; seat < MUSTER_N_SIDES; seat++)
    enlist (self, &header, settings, seat);
  file = muster_battle_options_start (self->options, self->library, &header, settings, &error);
  if (file != NULL)
    muster_scenario_show_battle (GTK_WINDOW (self), file);
  else
    muster_label_show (self->problem, error->message);
}

static void
muster_scenario_start_finalize (GObject *object)
{
  MusterScenarioStart *self = MUSTER_SCENARIO_START (object);

  g_object_unref (self->library);
  muster_list_unref (self->scenario);
  g_clear_pointer (&self->event, muster_event_unref);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    g_free (self->sources[side]);

  G_OBJECT_CLASS (muster_scenario_start_parent_class)->finalize (object);
}

static void
muster_scenario_start_class_init (MusterScenarioStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_scenario_start_finalize;

  g_type_ensure (MUSTER_TYPE_PARAM_LIST);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "scenario-start.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, problem);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, first_side);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, second_side);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, first_name);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, second_name);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, no_forces);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, keep_title);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, keep_button);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, handicaps);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, values);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, values_title);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, values_detail);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, options);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioStart, start_button);
  gtk_widget_class_bind_template_callback (widget_class, enter_values);
  gtk_widget_class_bind_template_callback (widget_class, keep);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
muster_scenario_start_init (MusterScenarioStart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

static void
show (GtkWindow *parent, MusterList *scenario, int side, MusterEntry *entry, MusterEvent *event)
{
  MusterScenarioStart *self =
      g_object_new (MUSTER_TYPE_SCENARIO_START, "transient-for", parent, NULL);

  self->library = g_object_ref (muster_window_get_library (muster_window_find_under (parent)));
  if (event != NULL)
    self->event = muster_event_ref (event);
  else
    scenario = muster_scenario_get_current (muster_library_get_lists (self->library), scenario);
  self->scenario = muster_list_ref (scenario);
  memcpy (self->ratings, scenario->side_ratings, sizeof self->ratings);
  self->sources[side] = muster_keepsakes_dup_source (entry);

  gtk_window_set_title (GTK_WINDOW (self), scenario->name);
  muster_scenario_show_errors (self->problem, scenario);
  gtk_label_set_text (self->first_name, muster_scenario_get_side_name (scenario, 0));
  gtk_label_set_text (self->second_name, muster_scenario_get_side_name (scenario, 1));
  gtk_toggle_button_set_active (side == 0 ? self->first_side : self->second_side, TRUE);
  gtk_widget_set_visible (self->no_forces, muster_scenario_count (scenario, 0, NULL) == 0 ||
                                               muster_scenario_count (scenario, 1, NULL) == 0);
  for (guint i = 0; scenario->game->ratings[i].id != NULL; i++)
    if (scenario->game->ratings[i].is_handicap)
      add_handicap (self, i);
  muster_battle_options_ask (self->options, self->library, scenario->game);
  g_signal_connect_object (muster_library_get_player (self->library), "changed",
                           G_CALLBACK (show_values), self, G_CONNECT_SWAPPED);
  show_values (self);
  offer_to_keep (self);

  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->start_button);
  gtk_window_present (GTK_WINDOW (self));
}

void
muster_scenario_start_show (GtkWindow *parent, MusterList *scenario, MusterEvent *event)
{
  show (parent, scenario, 0, NULL, event);
}

void
muster_scenario_start_show_side (GtkWindow *parent, const MusterArmyData *side, MusterEntry *entry)
{
  gboolean has_event = side->event != NULL && side->event->game == side->list->game;

  show (parent, side->list, muster_scenario_get_side_of (side), entry,
        has_event ? side->event : NULL);
}
