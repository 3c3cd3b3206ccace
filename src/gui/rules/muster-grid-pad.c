#include "config.h"

#include "gui/rules/muster-grid-pad.h"

#include "gui/rules/muster-rule-row.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

/* With one key more for any other value, they make two lines in the narrowest window. */
#define MAX_KEYS 13
#define KEYS_ON_A_LINE 7
#define TWO_LINES 92

struct _MusterGridPad
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *basis;
  GtkLabel *fault;
  GtkBox *keys;

  const MusterRule *keyed; /* a cell of the column that the keys are for */
};

enum
{
  PROP_COMPACT = 1,
};

G_DEFINE_FINAL_TYPE (MusterGridPad, muster_grid_pad, GTK_TYPE_BOX)

static GtkWidget *
new_key (const char *label)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
}

static GtkWidget *
new_value_key (const MusterRule *cell, int value)
{
  g_autofree char *label = muster_rule_grid_format_cell (cell, value);
  GtkWidget *key = new_key (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (key), "i", value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (key), "grid.enter");

  return key;
}

static GtkWidget *
new_other_key (void)
{
  GtkWidget *key = new_key ("…");

  muster_widget_explain (key, _ ("Another Value"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (key), "grid.other");

  return key;
}

static void
make_keys (MusterGridPad *self, const MusterRule *cell)
{
  int first = MAX (cell->min, MIN (-MAX_KEYS / 2, cell->max - MAX_KEYS + 1));
  int last = MIN (cell->max, first + MAX_KEYS - 1);
  int n_keys = last - first + 1 + (first > cell->min || last < cell->max);
  int on_a_line = n_keys > KEYS_ON_A_LINE ? (n_keys + 1) / 2 : n_keys;
  GtkBox *line = NULL;

  muster_box_clear (self->keys);
  for (int i = 0; i < n_keys; i++)
    {
      if (i % on_a_line == 0)
        {
          line = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);
          gtk_box_append (self->keys, GTK_WIDGET (line));
        }
      gtk_box_append (line, first + i <= last ? new_value_key (cell, first + i) : new_other_key ());
    }
  self->keyed = cell;
}

/* Its height is the same for every column, so that no key moves under a finger. */
static void
muster_grid_pad_set_property (GObject *object,
                              G_GNUC_UNUSED guint id,
                              const GValue *value,
                              G_GNUC_UNUSED GParamSpec *pspec)
{
  gboolean is_compact = g_value_get_boolean (value);

  g_object_set (MUSTER_GRID_PAD (object)->keys, "orientation",
                is_compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                "height-request", is_compact ? TWO_LINES : -1, NULL);
}

static void
muster_grid_pad_class_init (MusterGridPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = muster_grid_pad_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "grid-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterGridPad, title);
  gtk_widget_class_bind_template_child (widget_class, MusterGridPad, basis);
  gtk_widget_class_bind_template_child (widget_class, MusterGridPad, fault);
  gtk_widget_class_bind_template_child (widget_class, MusterGridPad, keys);
}

static void
muster_grid_pad_init (MusterGridPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_grid_pad_show (MusterGridPad *self, const MusterRule *cell, const MusterRuleValues *values)
{
  g_autofree char *basis = muster_rule_describe_basis (cell, values);
  const MusterRule *keyed = self->keyed;

  gtk_label_set_text (self->title, _ (cell->title));
  gtk_label_set_text (self->basis, basis);
  muster_widget_set_class (self->basis, "unconfirmed",
                           muster_rule_values_is_unconfirmed (values, cell));
  muster_widget_set_class (self->basis, "confirmed",
                           muster_rule_values_get_state (values, cell) == MUSTER_RULE_CONFIRMED);
  gtk_widget_hide (GTK_WIDGET (self->fault));

  if (keyed == NULL || keyed->min != cell->min || keyed->max != cell->max ||
      keyed->choices != cell->choices)
    make_keys (self, cell);
}

void
muster_grid_pad_refuse (MusterGridPad *self, const char *cause)
{
  /* Translators: %s says what is wrong with a value that was typed or pasted. */
  muster_label_printf (self->fault, _ ("%s. Nothing was changed."), cause);
  gtk_widget_show (GTK_WIDGET (self->fault));
}
