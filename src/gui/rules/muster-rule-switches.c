#include "gui/rules/muster-rule-switches.h"

#include "core/muster-text.h"

#include <glib/gi18n.h>

struct _MusterRuleSwitches
{
  AdwBin parent_instance;

  const MusterGame *game;
  GPtrArray *switches;
  guint in_force;
};

G_DEFINE_FINAL_TYPE (MusterRuleSwitches, muster_rule_switches, ADW_TYPE_BIN)

static guint changed_signal;

static void
show_set (MusterRuleSwitches *self, guint in_force)
{
  self->in_force = in_force;
  for (guint i = 0; i < self->switches->len; i++)
    gtk_switch_set_active (self->switches->pdata[i], (in_force & 1U << i) != 0);
}

static void
on_switched (MusterRuleSwitches *self, G_GNUC_UNUSED GParamSpec *pspec, GtkSwitch *toggle)
{
  gboolean on = gtk_switch_get_active (toggle);
  guint index;

  if (!g_ptr_array_find (self->switches, toggle, &index) ||
      on == ((self->in_force & 1U << index) != 0))
    return;

  show_set (self, muster_optional_rules_switch (self->game, self->in_force, index, on));
  g_signal_emit (self, changed_signal, 0);
}

static char *
describe (const MusterRule *rule, guint needs)
{
  g_autofree char *numbers = muster_optional_rules_format (needs);
  g_autofree char *more = g_strdup_printf (
      strchr (numbers, ',') != NULL ? _ ("It needs rules %s.") : _ ("It needs rule %s."), numbers);
  GString *text = g_string_new (_ (rule->detail));

  muster_text_join (text, " ", needs != 0 ? more : NULL);

  return g_string_free (text, FALSE);
}

static GtkWidget *
new_row (MusterRuleSwitches *self, const MusterRuleValues *values, guint index)
{
  g_autofree char *title = muster_optional_rules_dup_title (self->game, values, index);
  g_autofree char *subtitle = describe (muster_optional_rules_get (self->game, values, index),
                                        self->game->optional_rules[index].needs);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  g_object_set (row, "title", title, "subtitle", subtitle, "activatable-widget", toggle, NULL);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_switched), self);
  g_ptr_array_add (self->switches, toggle);

  return row;
}

static void
fill (MusterRuleSwitches *self, const MusterRuleValues *values)
{
  GtkWidget *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  g_ptr_array_set_size (self->switches, 0);
  gtk_widget_add_css_class (rows, "boxed-list");
  for (guint i = 0; i < muster_optional_rules_count (self->game); i++)
    gtk_list_box_append (GTK_LIST_BOX (rows), new_row (self, values, i));
  adw_bin_set_child (ADW_BIN (self), rows);
}

static void
muster_rule_switches_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_RULE_SWITCHES (object)->switches);

  G_OBJECT_CLASS (muster_rule_switches_parent_class)->finalize (object);
}

static void
muster_rule_switches_class_init (MusterRuleSwitchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_rule_switches_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_rule_switches_init (MusterRuleSwitches *self)
{
  self->switches = g_ptr_array_new ();
  gtk_widget_hide (GTK_WIDGET (self));
}

void
muster_rule_switches_show (MusterRuleSwitches *self,
                           const MusterGame *game,
                           const MusterRuleValues *values)
{
  gtk_widget_set_visible (GTK_WIDGET (self), game->optional_rules != NULL);
  if (game->optional_rules == NULL)
    return;

  if (game != self->game)
    {
      self->game = game;
      fill (self, values);
    }
  show_set (self, muster_optional_rules_in_force (game, values));
}

guint
muster_rule_switches_get (MusterRuleSwitches *self)
{
  return self->in_force;
}
