#include "config.h"

#include "gui/editor/restrictions/muster-proviso-form.h"

#include "core/muster-text.h"
#include "gui/editor/restrictions/muster-exchange-row.h"
#include "gui/editor/restrictions/muster-proviso-changes.h"
#include "gui/editor/restrictions/muster-proviso-parts.h"
#include "gui/editor/restrictions/muster-proviso-rows.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "storage/proviso/muster-proviso-doubts.h"
#include "storage/proviso/muster-proviso-gaps.h"
#include "storage/proviso/muster-proviso-json.h"
#include "storage/proviso/muster-proviso-words.h"

#include <glib/gi18n.h>

struct _MusterProvisoForm
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *rule;
  GtkBox *choices;
  GtkBox *condition;
  GtkBox *doubt;
  GtkWidget *add_troops;
  GtkWidget *add_change;
  GtkWidget *add_choice;
  GtkWidget *add_clause;
  GtkWidget *wording;
  GtkWidget *sentence_view;
  GtkTextBuffer *sentence;
  GtkWidget *recompose;
  GtkLabel *meaning;
  GtkLabel *warning;
  GtkLabel *gap;

  MusterProviso *proviso;
  const MusterProvisoPattern *pattern;
  gboolean is_composing;
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterProvisoForm, muster_proviso_form, GTK_TYPE_BOX)

/* Whether Muster can word it, which it cannot for a check by hand or an option's name. */
static gboolean
can_compose (MusterProvisoForm *self)
{
  return self->proviso->kind != MUSTER_PROVISO_BY_HAND && !muster_proviso_is_option (self->proviso);
}

static void
show_meaning (MusterProvisoForm *self)
{
  const char *gap = muster_proviso_find_gap (self->proviso);
  g_autofree char *doubts = gap == NULL ? muster_proviso_find_doubts (self->proviso) : NULL;
  g_autofree char *meaning = muster_proviso_explain (self->proviso);
  g_autofree char *text = muster_proviso_dup_text (self->proviso);

  if (muster_proviso_is_option (self->proviso))
    gtk_label_set_text (self->meaning, meaning);
  else
    muster_label_printf (self->meaning, _ ("Muster takes it to mean: %s"), meaning);
  gtk_widget_set_visible (GTK_WIDGET (self->meaning),
                          *meaning != '\0' && !g_str_equal (meaning, text));
  gtk_widget_set_visible (self->recompose, can_compose (self) && *self->proviso->text != '\0');

  muster_label_show (self->warning, doubts);
  muster_label_show (self->gap, gap);
  gtk_widget_remove_css_class (GTK_WIDGET (self->gap), "error");
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
set_sentence (MusterProvisoForm *self, const char *text)
{
  self->is_composing = TRUE;
  gtk_text_buffer_set_text (self->sentence, text, -1);
  self->is_composing = FALSE;
}

static void
show_swaps (MusterProvisoForm *self)
{
  g_autoptr (MusterList) saved =
      muster_proviso_has_swap (self->proviso) ? muster_proviso_try (self->proviso) : NULL;

  if (muster_proviso_is_option (self->proviso))
    muster_exchange_rows_refresh (GTK_WIDGET (self->scroller), saved);
}

static void
update (MusterProvisoForm *self)
{
  const MusterProviso *proviso = self->proviso;
  g_autofree char *composed = muster_proviso_compose (proviso);

  if (can_compose (self) && *proviso->text == '\0')
    set_sentence (self, composed);

  gtk_widget_set_visible (GTK_WIDGET (self->condition), proviso->when->len > 0);
  gtk_widget_set_sensitive (self->add_troops, proviso->troops->len < MUSTER_PROVISO_MAX_PARTS);
  gtk_widget_set_sensitive (self->add_clause, proviso->when->len < MUSTER_PROVISO_MAX_PARTS);
  gtk_widget_set_sensitive (self->add_choice, proviso->choices->len < MUSTER_PROVISO_MAX_CHOICES);
  show_swaps (self);
  show_meaning (self);
}

static void
on_sentence_typed (MusterProvisoForm *self)
{
  g_autofree char *typed = NULL;

  if (self->is_composing)
    return;

  g_object_get (self->sentence, "text", &typed, NULL);
  g_free (self->proviso->text);
  self->proviso->text = g_strstrip (muster_text_to_line (typed));
  show_meaning (self);
}

static void
recompose (MusterProvisoForm *self)
{
  gtk_widget_grab_focus (self->sentence_view);
  *self->proviso->text = '\0';
  update (self);
}

static void
focus_within (GtkWidget *widget)
{
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* Rows point into the proviso, so a section is emptied before one of its parts is freed. */
static void
empty_section (GtkBox *section, GtkWidget *to_focus)
{
  gtk_widget_set_sensitive (to_focus, TRUE);
  gtk_widget_grab_focus (to_focus);
  muster_box_clear (section);
}

static void
add_troops (MusterProvisoForm *self)
{
  GtkListBox *card;

  muster_box_clear (self->rule);
  muster_proviso_add_troops (self->proviso);
  muster_proviso_fill_rule (self->rule, self->proviso, self->pattern);
  card = GTK_LIST_BOX (gtk_widget_get_first_child (GTK_WIDGET (self->rule)));
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (card, (int) self->proviso->troops->len - 1)));
  update (self);
}

static void
remove_troops (MusterProvisoForm *self, GVariant *nth)
{
  empty_section (self->rule, self->add_troops);
  g_ptr_array_remove_index (self->proviso->troops, g_variant_get_uint32 (nth));
  muster_proviso_fill_rule (self->rule, self->proviso, self->pattern);
  update (self);
}

static void
add_change (MusterProvisoForm *self, GVariant *number)
{
  muster_box_clear (self->rule);
  muster_proviso_set_change (self->proviso, g_variant_get_uint32 (number), TRUE);
  focus_within (
      muster_proviso_fill_changes (self->rule, self->proviso, g_variant_get_uint32 (number)));
  update (self);
}

static void
remove_change (MusterProvisoForm *self, GVariant *number)
{
  guint removed = g_variant_get_uint32 (number);

  empty_section (self->rule, self->add_change);
  muster_proviso_set_change (self->proviso, removed, FALSE);
  muster_proviso_fill_changes (self->rule, self->proviso, removed);
  update (self);
}

static void
add_choice (MusterProvisoForm *self)
{
  muster_box_clear (self->choices);
  muster_proviso_add_choice (self->proviso);
  muster_proviso_fill_choices (self->choices, self->proviso);
  focus_within (gtk_widget_get_last_child (GTK_WIDGET (self->choices)));
  update (self);
}

static void
remove_choice (MusterProvisoForm *self, GVariant *nth)
{
  GPtrArray *choices = self->proviso->choices;
  gboolean was_default =
      ((MusterProvisoChoice *) choices->pdata[g_variant_get_uint32 (nth)])->is_default;

  empty_section (self->choices, self->add_choice);
  g_ptr_array_remove_index (choices, g_variant_get_uint32 (nth));
  ((MusterProvisoChoice *) choices->pdata[0])->is_default |= was_default;
  muster_proviso_fill_choices (self->choices, self->proviso);
  update (self);
}

static void
add_clause (MusterProvisoForm *self)
{
  muster_box_clear (self->condition);
  muster_proviso_add_clause (self->proviso);
  muster_proviso_fill_condition (self->condition, self->proviso);
  update (self);
  focus_within (gtk_widget_get_last_child (GTK_WIDGET (self->condition)));
}

static void
remove_clause (MusterProvisoForm *self, GVariant *nth)
{
  empty_section (self->condition, self->add_clause);
  g_ptr_array_remove_index (self->proviso->when, g_variant_get_uint32 (nth));
  muster_proviso_fill_condition (self->condition, self->proviso);
  update (self);
}

static void
fill (MusterProvisoForm *self)
{
  MusterProviso *proviso = self->proviso;
  gboolean is_effect = proviso->kind == MUSTER_PROVISO_EFFECT;
  g_autoptr (GMenuModel) menu =
      is_effect ? muster_proviso_changes_build_menu (proviso->list->game) : NULL;

  if (is_effect)
    muster_proviso_fill_changes (self->rule, proviso, G_MAXUINT);
  else
    muster_proviso_fill_rule (self->rule, proviso, self->pattern);
  muster_proviso_fill_choices (self->choices, proviso);
  muster_proviso_fill_condition (self->condition, proviso);
  if (muster_proviso_is_restriction (proviso) && can_compose (self))
    gtk_list_box_append (
        muster_proviso_card_add (self->doubt),
        muster_flag_row_new (_ ("Unsure"),
                             _ ("Breaking it gives “check by hand”, and not “illegal”"),
                             &proviso->unsure));

  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->add_change), menu);
  gtk_widget_set_visible (self->add_change, is_effect);
  gtk_widget_set_visible (self->add_troops, muster_proviso_has_alternatives (proviso));
  gtk_widget_set_visible (self->add_choice, proviso->kind == MUSTER_PROVISO_CHOICE);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), proviso->kind == MUSTER_PROVISO_CHOICE);
  gtk_widget_set_visible (self->add_clause, !muster_proviso_is_option (proviso));
  gtk_widget_set_visible (self->wording, !muster_proviso_is_option (proviso));
  set_sentence (self, proviso->text);
  update (self);
}

/* Enter in a field saves. A default button would also take Enter from the rows that it opens. */
static void
activate_default (GtkWidget *widget,
                  G_GNUC_UNUSED const char *action,
                  G_GNUC_UNUSED GVariant *parameter)
{
  gtk_widget_activate_action (widget, "proviso.save", NULL);
}

static gboolean
muster_proviso_form_grab_focus (GtkWidget *widget)
{
  focus_within (gtk_scrolled_window_get_child (MUSTER_PROVISO_FORM (widget)->scroller));

  return TRUE;
}

static void
muster_proviso_form_finalize (GObject *object)
{
  muster_proviso_free (MUSTER_PROVISO_FORM (object)->proviso);

  G_OBJECT_CLASS (muster_proviso_form_parent_class)->finalize (object);
}

static void
muster_proviso_form_class_init (MusterProvisoFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_proviso_form_finalize;
  widget_class->grab_focus = muster_proviso_form_grab_focus;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_PROVISO_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_default);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "proviso-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, rule);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, choices);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, condition);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, doubt);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, add_troops);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, add_change);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, add_choice);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, add_clause);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, wording);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, sentence_view);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, sentence);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, recompose);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, meaning);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, warning);
  gtk_widget_class_bind_template_child (widget_class, MusterProvisoForm, gap);
  gtk_widget_class_bind_template_callback (widget_class, on_sentence_typed);
}

static void
muster_proviso_form_init (MusterProvisoForm *self)
{
  static const MusterAction actions[] = {
    { "changed", G_CALLBACK (update) },
    { "recompose", G_CALLBACK (recompose) },
    { "add-troops", G_CALLBACK (add_troops) },
    { "remove-troops", G_CALLBACK (remove_troops), "u" },
    { "add-change", G_CALLBACK (add_change), "u" },
    { "remove-change", G_CALLBACK (remove_change), "u" },
    { "add-choice", G_CALLBACK (add_choice) },
    { "remove-choice", G_CALLBACK (remove_choice), "u" },
    { "add-clause", G_CALLBACK (add_clause) },
    { "remove-clause", G_CALLBACK (remove_clause), "u" },
    { NULL },
  };

  muster_actions_insert (self, "form", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
}

MusterProvisoForm *
muster_proviso_form_new (MusterProviso *proviso, const MusterProvisoPattern *pattern)
{
  MusterProvisoForm *self = g_object_new (MUSTER_TYPE_PROVISO_FORM, NULL);

  self->proviso = proviso;
  self->pattern = pattern;
  fill (self);

  return self;
}

MusterProviso *
muster_proviso_form_get_proviso (MusterProvisoForm *self)
{
  return self->proviso;
}

void
muster_proviso_form_show_error (MusterProvisoForm *self, const char *message)
{
  gtk_label_set_text (self->gap, message);
  gtk_widget_add_css_class (GTK_WIDGET (self->gap), "error");
  gtk_widget_set_visible (GTK_WIDGET (self->gap), TRUE);
}
