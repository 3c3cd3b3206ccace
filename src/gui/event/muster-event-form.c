#include "config.h"

#include "gui/event/muster-event-form.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "gui/rules/muster-rule-switches.h"
#include "gui/widgets/muster-glyph-icon.h"

#include <glib/gi18n.h>

#define TYPE_KEY "muster-terrain-type"

struct _MusterEventForm
{
  GtkBox parent_instance;

  GtkEditable *name;
  GtkEditable *date;
  GtkCalendar *calendar;
  AdwComboRow *edition;
  GtkWidget *points_row;
  GtkSpinButton *points;
  GtkAdjustment *budget;
  GtkWidget *sources;
  GtkWidget *periods_row;
  GtkFlowBox *periods;
  GtkEditable *first_year;
  GtkEditable *last_year;
  GtkFlowBox *statuses;
  GtkWidget *terrain_group;
  AdwExpanderRow *terrain;
  MusterRuleSwitches *switches;

  MusterEvent *draft;
  gboolean is_ready; /* FALSE while the form itself sets its fields */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterEventForm, muster_event_form, GTK_TYPE_BOX)

static char *
dup_text (GtkEditable *field)
{
  return g_strstrip (muster_text_to_line (gtk_editable_get_text (field)));
}

static GtkCheckButton *
get_tick (GtkFlowBox *box, int index)
{
  GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index (box, index);

  return cell != NULL ? GTK_CHECK_BUTTON (gtk_flow_box_child_get_child (cell)) : NULL;
}

static gboolean
read_years (MusterEventForm *self, MusterYears *years)
{
  g_autofree char *first = dup_text (self->first_year);
  g_autofree char *last = dup_text (self->last_year);

  return muster_event_parse_years (first, last, years);
}

static void
read_form (MusterEventForm *self)
{
  MusterEvent *draft = self->draft;
  GtkCheckButton *tick;

  if (!self->is_ready)
    return;

  g_free (draft->name);
  draft->name = dup_text (self->name);
  g_free (draft->date);
  draft->date = dup_text (self->date);
  read_years (self, &draft->years);

  g_ptr_array_set_size (draft->periods, 0);
  for (int i = 0; (tick = get_tick (self->periods, i)) != NULL; i++)
    if (gtk_check_button_get_active (tick))
      g_ptr_array_add (draft->periods, g_strdup (gtk_check_button_get_label (tick)));
  draft->statuses = 0;
  for (int i = 0; (tick = get_tick (self->statuses, i)) != NULL; i++)
    draft->statuses |= (guint) gtk_check_button_get_active (tick) << i;
  muster_event_set_optional_rules (draft, muster_rule_switches_get (self->switches));

  g_signal_emit (self, changed_signal, 0);
}

static void
show_budget (MusterEventForm *self)
{
  gboolean was_ready = self->is_ready;

  self->is_ready = FALSE;
  gtk_adjustment_set_value (self->budget, muster_event_get_points (self->draft));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->points_row),
                               self->draft->budget != MUSTER_UNKNOWN       ? ""
                               : muster_event_get_points (self->draft) > 0 ? _ ("As in the rules")
                               : self->draft->edition == NULL ? _ ("As in each edition’s rules")
                                                              : _ ("Not set"));
  self->is_ready = was_ready;
}

static void
on_budget_changed (MusterEventForm *self)
{
  int points = (int) gtk_adjustment_get_value (self->budget);

  if (!self->is_ready)
    return;

  self->draft->budget = points > 0 ? points : MUSTER_UNKNOWN;
  show_budget (self);
  read_form (self);
}

/* The row after the last edition stands for any. */
static void
on_edition_chosen (MusterEventForm *self)
{
  const MusterTerm *edition;

  if (!self->is_ready)
    return;

  edition = &self->draft->game->editions[adw_combo_row_get_selected (self->edition)];
  self->draft->edition = edition->id != NULL ? edition : NULL;
  show_budget (self);
  read_form (self);
}

static void
turn_calendar (MusterEventForm *self)
{
  g_autofree char *noon = g_strconcat (self->draft->date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) day = g_date_time_new_from_iso8601 (noon, NULL);

  if (day != NULL)
    gtk_calendar_select_day (self->calendar, day);
}

static void
on_day_selected (MusterEventForm *self)
{
  g_autoptr (GDateTime) day = gtk_calendar_get_date (self->calendar);
  g_autofree char *date = g_date_time_format (day, "%F");

  gtk_editable_set_text (self->date, date);
}

static void
show_terrain (MusterEventForm *self)
{
  g_autofree char *pieces = muster_event_format_terrain (self->draft, NULL);
  g_autofree char *markup =
      g_markup_escape_text (pieces != NULL ? pieces : C_ ("terrain", "None"), -1);

  adw_expander_row_set_subtitle (self->terrain, markup);
}

static void
on_terrain_changed (MusterEventForm *self, GtkSpinButton *spin)
{
  muster_event_set_free_terrain (self->draft, g_object_get_data (G_OBJECT (spin), TYPE_KEY),
                                 gtk_spin_button_get_value_as_int (spin));
  show_terrain (self);
}

static void
add_terrain (MusterEventForm *self, const MusterType *type)
{
  const char *name = type != NULL ? _ (type->name) : _ ("Extra core piece");
  GtkWidget *spin = gtk_spin_button_new_with_range (0, MUSTER_MAX_FREE_TERRAIN, 1);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "activatable-widget", spin, NULL);

  g_object_set (spin, "valign", GTK_ALIGN_CENTER, "value",
                (double) muster_event_get_free_terrain (self->draft, type), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data (G_OBJECT (spin), TYPE_KEY, (gpointer) type);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_terrain_changed), self);
  adw_action_row_add_prefix (row, muster_glyph_icon_new (type != NULL ? type->glyph : "plus"));
  adw_action_row_add_suffix (row, spin);
  adw_expander_row_add_row (self->terrain, GTK_WIDGET (row));
}

static void
add_tick (MusterEventForm *self, GtkFlowBox *box, const char *label, gboolean is_active)
{
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", is_active, NULL);

  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (read_form), self);
  gtk_flow_box_append (box, tick);
  gtk_widget_set_focusable (gtk_widget_get_parent (tick), FALSE);
}

static void
fill_sources (MusterEventForm *self)
{
  const MusterEvent *draft = self->draft;
  g_autoptr (GPtrArray) periods = muster_event_collect_periods (draft);
  g_autofree char *first = muster_event_spell_year (&draft->years, draft->years.first);
  g_autofree char *last = muster_event_spell_year (&draft->years, draft->years.last);

  for (guint i = 0; i < periods->len; i++)
    add_tick (
        self, self->periods, periods->pdata[i],
        g_ptr_array_find_with_equal_func (draft->periods, periods->pdata[i], g_str_equal, NULL));
  for (guint i = 0; muster_list_statuses[i].id != NULL; i++)
    add_tick (self, self->statuses, _ (muster_list_statuses[i].name),
              (draft->statuses & 1U << i) != 0);
  gtk_editable_set_text (self->first_year, first);
  gtk_editable_set_text (self->last_year, last);
  gtk_widget_set_visible (self->periods_row, periods->len > 0);
  gtk_widget_set_visible (self->sources, !draft->game->has_collections);
}

static void
fill_editions (MusterEventForm *self)
{
  const MusterTerm *editions = self->draft->game->editions;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint count = 0;

  for (; editions[count].id != NULL; count++)
    gtk_string_list_append (names, _ (editions[count].name));
  gtk_string_list_append (names, _ ("Any edition"));
  adw_combo_row_set_model (self->edition, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->edition, self->draft->edition != NULL
                                                 ? (guint) (self->draft->edition - editions)
                                                 : count);
  gtk_widget_set_visible (GTK_WIDGET (self->edition), count > 1);
}

static const char *
blame (gpointer field, const char *fault)
{
  gtk_widget_grab_focus (field);

  return fault;
}

static void
muster_event_form_finalize (GObject *object)
{
  muster_event_unref (MUSTER_EVENT_FORM (object)->draft);

  G_OBJECT_CLASS (muster_event_form_parent_class)->finalize (object);
}

static void
muster_event_form_class_init (MusterEventFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_form_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_EVENT_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_RULE_SWITCHES);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, name);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, date);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, calendar);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, edition);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, points_row);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, points);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, budget);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, sources);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, periods_row);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, periods);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, first_year);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, last_year);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, statuses);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, terrain_group);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, terrain);
  gtk_widget_class_bind_template_child (widget_class, MusterEventForm, switches);
  gtk_widget_class_bind_template_callback (widget_class, on_budget_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_day_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_edition_chosen);
  gtk_widget_class_bind_template_callback (widget_class, read_form);
  gtk_widget_class_bind_template_callback (widget_class, turn_calendar);
}

static void
muster_event_form_init (MusterEventForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->budget, MUSTER_MAX_BUDGET);
}

MusterEventForm *
muster_event_form_new (MusterEvent *draft)
{
  MusterEventForm *self = g_object_new (MUSTER_TYPE_EVENT_FORM, NULL);

  self->draft = muster_event_ref (draft);
  gtk_editable_set_text (self->name, draft->name);
  gtk_editable_set_text (self->date, draft->date);
  fill_editions (self);
  gtk_widget_set_visible (self->points_row, muster_game_has_points (draft->game));
  show_budget (self);
  fill_sources (self);
  for (const MusterType *type = draft->game->terrain_types; type->id != NULL; type++)
    add_terrain (self, type);
  add_terrain (self, NULL);
  show_terrain (self);
  gtk_widget_set_visible (self->terrain_group, muster_event_may_give_terrain (draft));
  muster_rule_switches_show (self->switches, draft->game, draft->rules);
  self->is_ready = TRUE;

  return self;
}

const char *
muster_event_form_find_fault (MusterEventForm *self)
{
  MusterYears years;

  gtk_spin_button_update (self->points);
  if (*self->draft->name == '\0')
    return blame (self->name, _ ("Give the event a name."));
  if (*self->draft->date != '\0' && !muster_text_is_date (self->draft->date))
    return blame (self->date, _ ("Give the date as in 2027-03-14, or leave it out."));
  if (!read_years (self, &years))
    return blame (self->first_year, _ ("Give both years or neither, the earlier first, as in "
                                       "“200 BC” and “1066”."));

  return NULL;
}

void
muster_event_form_focus (MusterEventForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
