#include "config.h"

#include "gui/event/muster-event-values.h"

#include "core/muster-optional-rules.h"
#include "core/muster-text.h"
#include "gui/rules/muster-rule-row.h"
#include "gui/widgets/muster-containers.h"

#include <glib/gi18n.h>

#define MAX_FOUND 8

struct _MusterEventValues
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkListBox *rows;
  GtkLabel *remark;
  GtkWidget *take_button;

  MusterWidthBin *width;
  MusterEvent *draft;
  MusterRuleValues *players;
};

G_DEFINE_FINAL_TYPE (MusterEventValues, muster_event_values, GTK_TYPE_BOX)

/* The points and the optional rules have controls of their own. */
static gboolean
belongs (MusterEventValues *self, const MusterRule *rule)
{
  const MusterEvent *draft = self->draft;

  return !muster_optional_rules_include (draft->game, rule) &&
         (draft->edition == NULL || muster_rule_is_for_edition (rule, draft->edition->id)) &&
         !muster_event_is_budget_rule (draft, rule);
}

static gboolean
is_players_to_take (MusterEventValues *self, const MusterRule *rule)
{
  return belongs (self, rule) &&
         muster_rule_values_get_state (self->players, rule) != MUSTER_RULE_UNSET;
}

static void
on_edited (MusterEventValues *self, int value, MusterRuleState state, MusterRuleRow *row)
{
  muster_rule_values_set (self->draft->rules, muster_rule_row_get_rule (row), value,
                          state == MUSTER_RULE_UNSET ? MUSTER_RULE_UNSET : MUSTER_RULE_CONFIRMED);
  muster_rule_row_show (row, self->draft->rules, NULL);
}

static void
add_row (MusterEventValues *self, const MusterRule *rule)
{
  MusterRuleRow *row = muster_rule_row_new (self->draft->game, rule);

  muster_rule_row_show (row, self->draft->rules, NULL);
  g_object_bind_property (self->width, "narrow", row, "compact", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (row, "edited", G_CALLBACK (on_edited), self);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
fill (MusterEventValues *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->draft->rules);
  g_autofree char *query = g_strstrip (muster_text_fold (gtk_editable_get_text (self->search)));
  gboolean is_searching = *query != '\0';
  guint n_found = 0;

  muster_event_values_commit (self);
  muster_list_box_clear (self->rows);
  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (is_searching
            ? belongs (self, rule) && muster_rule_values_matches (self->draft->rules, rule, query)
            : muster_event_sets_rule (self->draft, rule) &&
                  !muster_optional_rules_include (self->draft->game, rule))
      if (++n_found <= MAX_FOUND || !is_searching)
        add_row (self, rule);

  gtk_widget_set_visible (GTK_WIDGET (self->rows), n_found > 0);
  gtk_label_set_text (self->remark, n_found > 0 ? _ ("More values match. Add a word to find them.")
                                                : _ ("No rule value matches."));
  gtk_widget_set_visible (GTK_WIDGET (self->remark),
                          is_searching && (n_found == 0 || n_found > MAX_FOUND));
}

static void
take_players (MusterEventValues *self)
{
  const MusterRuleBook *book = muster_rule_values_get_book (self->players);

  muster_event_values_commit (self);
  muster_list_box_clear (self->rows);
  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (is_players_to_take (self, rule))
      muster_rule_values_set (self->draft->rules, rule,
                              muster_rule_values_get (self->players, rule), MUSTER_RULE_CONFIRMED);
  gtk_editable_set_text (self->search, "");
  fill (self);
}

static void
muster_event_values_finalize (GObject *object)
{
  MusterEventValues *self = MUSTER_EVENT_VALUES (object);

  muster_event_unref (self->draft);
  muster_rule_values_unref (self->players);

  G_OBJECT_CLASS (muster_event_values_parent_class)->finalize (object);
}

static void
muster_event_values_class_init (MusterEventValuesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_values_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-values.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventValues, search);
  gtk_widget_class_bind_template_child (widget_class, MusterEventValues, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterEventValues, remark);
  gtk_widget_class_bind_template_child (widget_class, MusterEventValues, take_button);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, take_players);
}

static void
muster_event_values_init (MusterEventValues *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterEventValues *
muster_event_values_new (MusterEvent *draft, MusterRuleValues *players, MusterWidthBin *width)
{
  MusterEventValues *self = g_object_new (MUSTER_TYPE_EVENT_VALUES, NULL);

  self->width = width;
  self->draft = muster_event_ref (draft);
  self->players = muster_rule_values_ref (players);
  gtk_widget_set_visible (self->take_button, !muster_rule_values_is_empty (players));
  fill (self);

  return self;
}

gboolean
muster_event_values_commit (MusterEventValues *self)
{
  gboolean is_valid = TRUE;
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    is_valid = muster_rule_row_commit (MUSTER_RULE_ROW (row)) && is_valid;

  return is_valid;
}
