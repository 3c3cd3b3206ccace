#include "config.h"

#include "gui/rules/muster-rule-row.h"

#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define LONGEST_WHOLE_BASIS 28
#define CHOICE_CHARACTERS 20

struct _MusterRuleRow
{
  GtkListBoxRow parent_instance;

  GtkOrientable *box;
  GtkLabel *title;
  GtkLabel *scaled;
  GtkLabel *detail;
  GtkOrientable *provenance;
  GtkLabel *basis;
  GtkLabel *source;
  GtkLabel *remark;
  GtkBox *controls;
  GtkWidget *confirm;
  GtkWidget *reset;

  GtkWidget *editor; /* an entry for a number, or else a menu button */
  GtkLabel *choice;
  GSimpleAction *choose;
  const MusterRule *rule;
  int value;
  gboolean confirmed;
};

enum
{
  PROP_COMPACT = 1,
  PROP_BRIEF,
};

enum
{
  EDITED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterRuleRow, muster_rule_row, GTK_TYPE_LIST_BOX_ROW)

static void
request (MusterRuleRow *self, int value, MusterRuleState state)
{
  g_signal_emit (self, signals[EDITED], 0, value, state);
}

static void
on_confirm (MusterRuleRow *self)
{
  gtk_widget_grab_focus (self->editor);
  request (self, self->value, MUSTER_RULE_CONFIRMED);
}

static void
on_reset (MusterRuleRow *self)
{
  gtk_widget_grab_focus (self->editor);
  request (self, self->rule->value, MUSTER_RULE_UNSET);
}

static void
on_chosen (MusterRuleRow *self, GVariant *value)
{
  request (self, g_variant_get_int32 (value), MUSTER_RULE_CONFIRMED);
}

/* GTK 4.22 gives a label that can shrink no room beside text that wraps. */
static void
fit_choice (MusterRuleRow *self)
{
  gboolean is_long = g_utf8_strlen (gtk_label_get_text (self->choice), -1) > CHOICE_CHARACTERS;
  gboolean is_beside = gtk_orientable_get_orientation (self->box) == GTK_ORIENTATION_HORIZONTAL;

  gtk_label_set_wrap (self->choice, is_long || !is_beside);
  gtk_label_set_width_chars (self->choice, is_long && is_beside ? CHOICE_CHARACTERS : -1);
}

static void
show_value (MusterRuleRow *self)
{
  g_autofree char *text = muster_rule_format (self->rule, self->value);

  if (self->choose != NULL)
    {
      gtk_label_set_text (self->choice, text);
      fit_choice (self);
      g_simple_action_set_state (self->choose, g_variant_new_int32 (self->value));
      return;
    }

  gtk_editable_set_text (GTK_EDITABLE (self->editor), self->value != MUSTER_UNKNOWN ? text : "");
  gtk_widget_remove_css_class (self->editor, "error");
}

/* Escape goes on to close the window, which would take up what was typed. */
static gboolean
on_key_pressed (MusterRuleRow *self, guint key)
{
  if (key == GDK_KEY_Escape)
    show_value (self);

  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
new_number_editor (MusterRuleRow *self)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "xalign", 0.5,
                    "placeholder-text", "?", "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (entry, "activate", G_CALLBACK (muster_rule_row_commit), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (muster_rule_row_commit), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (entry, focus);
  gtk_widget_add_controller (entry, keys);

  return entry;
}

static GtkWidget *
new_choice_editor (MusterRuleRow *self)
{
  GtkMenuButton *button = muster_choice_button_new (&self->choice);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_object_set (self->choice, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "max-width-chars", CHOICE_CHARACTERS, "xalign", 0.0, NULL);
  self->choose = muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_chosen));
  for (int i = 0; i <= self->rule->max; i++)
    muster_choice_append (menu, _ (self->rule->choices[i].name), i);
  muster_menu_button_defer (button, G_MENU_MODEL (menu));

  return GTK_WIDGET (button);
}

static char *
describe_basis (const MusterRule *rule, int value, gboolean confirmed)
{
  g_autofree char *usual = muster_rule_format (rule, rule->value);
  const char *basis = _ (muster_bases[rule->basis].name);

  if (!confirmed)
    return g_strdup (basis);
  if (rule->value == MUSTER_UNKNOWN)
    return g_strdup (_ ("Entered by you"));
  if (value == rule->value)
    /* Translators: %s is “Published”, “Derived” or “Assumed”. */
    return g_strdup_printf (_ ("%s · Confirmed by you"), basis);
  return g_strdup_printf (_ ("%s: %s · Changed by you"), basis, usual);
}

static void
show_basis (MusterRuleRow *self, gboolean unconfirmed, const MusterRuleCheck *check)
{
  const MusterRule *rule = self->rule;
  g_autofree char *usual = muster_rule_format (rule, rule->value);
  g_autofree char *own = describe_basis (rule, self->value, self->confirmed);
  const char *basis = _ (muster_bases[rule->basis].name);
  gboolean is_long;

  if (check == NULL)
    gtk_label_set_text (self->basis, own);
  else if (self->value == rule->value || rule->value == MUSTER_UNKNOWN)
    muster_label_printf (self->basis, _ ("Checked by %s on %s"), check->by, check->on);
  else
    muster_label_printf (self->basis, _ ("Checked by %s on %s · %s: %s"), check->by, check->on,
                         basis, usual);

  /* A label that may be cut loses its room to the source beside it. */
  is_long = g_utf8_strlen (gtk_label_get_text (self->basis), -1) > LONGEST_WHOLE_BASIS;
  gtk_label_set_ellipsize (self->basis, is_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_width_chars (self->basis, is_long ? LONGEST_WHOLE_BASIS : -1);
  muster_widget_set_class (self->basis, "unconfirmed", unconfirmed);
  muster_widget_set_class (self->basis, "confirmed", self->confirmed);
}

static void
muster_rule_row_set_property (GObject *object,
                              guint id,
                              const GValue *value,
                              G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterRuleRow *self = MUSTER_RULE_ROW (object);
  gboolean set = g_value_get_boolean (value);
  GtkOrientation orientation = set ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  if (id == PROP_BRIEF)
    {
      gtk_widget_set_visible (gtk_widget_get_parent (self->confirm), !set);
      return;
    }

  gtk_orientable_set_orientation (self->box, orientation);
  gtk_orientable_set_orientation (self->provenance, orientation);
  if (self->choice != NULL)
    fit_choice (self);
}

static void
muster_rule_row_class_init (MusterRuleRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = muster_rule_row_set_property;

  g_object_class_install_property (object_class, PROP_COMPACT,
                                   g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags));
  /* Without its own buttons to confirm and reset. */
  g_object_class_install_property (object_class, PROP_BRIEF,
                                   g_param_spec_boolean ("brief", NULL, NULL, FALSE, flags));
  signals[EDITED] = g_signal_new ("edited", MUSTER_TYPE_RULE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "rule-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, box);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, scaled);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, detail);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, provenance);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, basis);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, source);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, remark);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, controls);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, confirm);
  gtk_widget_class_bind_template_child (widget_class, MusterRuleRow, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
muster_rule_row_init (MusterRuleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->basis);
}

MusterRuleRow *
muster_rule_row_new (const MusterGame *game, const MusterRule *rule)
{
  MusterRuleRow *self = g_object_new (MUSTER_TYPE_RULE_ROW, NULL);
  int edition = rule->edition != NULL ? muster_terms_find (game->editions, rule->edition) : -1;

  self->rule = rule;
  if (edition >= 0)
    muster_label_printf_markup (self->title, "%s <small>· %s</small>", _ (rule->title),
                                _ (game->editions[edition].name));
  else
    gtk_label_set_text (self->title, _ (rule->title));
  gtk_label_set_text (self->detail, _ (rule->detail));
  gtk_label_set_text (self->source, _ (rule->source));

  self->editor = rule->choices != NULL ? new_choice_editor (self) : new_number_editor (self);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->editor),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->title, NULL, -1);
  gtk_box_prepend (self->controls, self->editor);

  return self;
}

const MusterRule *
muster_rule_row_get_rule (MusterRuleRow *self)
{
  return self->rule;
}

void
muster_rule_row_show (MusterRuleRow *self,
                      const MusterRuleValues *rules,
                      const MusterRuleValues *army_rules)
{
  int armys = muster_rule_values_get (army_rules != NULL ? army_rules : rules, self->rule);
  g_autofree char *armys_text = muster_rule_format (self->rule, armys);

  self->value = muster_rule_values_get (rules, self->rule);
  self->confirmed = muster_rule_values_get_state (rules, self->rule) == MUSTER_RULE_CONFIRMED;
  show_value (self);
  show_basis (self, muster_rule_values_is_unconfirmed (rules, self->rule), NULL);

  muster_label_printf (self->remark, _ ("The open army keeps its own value: %s."), armys_text);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), armys != self->value);
  gtk_widget_set_visible (self->reset, self->confirmed);
  gtk_widget_set_visible (self->confirm, !self->confirmed);
  gtk_widget_set_sensitive (self->confirm, self->value != MUSTER_UNKNOWN);
}

void
muster_rule_row_show_check (MusterRuleRow *self, const MusterRuleCheck *check)
{
  if (check != NULL && self->confirmed)
    show_basis (self, FALSE, check);
}

void
muster_rule_row_show_for_battle (MusterRuleRow *self,
                                 const MusterRuleValues *rules,
                                 const char *scaled)
{
  muster_rule_row_show (self, rules, NULL);
  gtk_widget_hide (self->reset);
  muster_label_show (self->scaled, scaled);
}

gboolean
muster_rule_row_commit (MusterRuleRow *self)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  int value;

  if (self->choose != NULL)
    return TRUE;

  text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->editor))));
  value = self->value;
  if (*text != '\0' && !muster_rule_parse (self->rule, text, &value, &error))
    {
      gtk_widget_add_css_class (self->editor, "error");
      gtk_label_set_text (self->remark, error->message);
      gtk_widget_show (GTK_WIDGET (self->remark));
      return FALSE;
    }

  if (value != self->value)
    request (self, value, MUSTER_RULE_CONFIRMED);
  else if (*text == '\0' || gtk_widget_has_css_class (self->editor, "error"))
    {
      show_value (self);
      gtk_widget_hide (GTK_WIDGET (self->remark));
    }

  return TRUE;
}

char *
muster_rule_describe_basis (const MusterRule *rule, const MusterRuleValues *values)
{
  return describe_basis (rule, muster_rule_values_get (values, rule),
                         muster_rule_values_get_state (values, rule) == MUSTER_RULE_CONFIRMED);
}
