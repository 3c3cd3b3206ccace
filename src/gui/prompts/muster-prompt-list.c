#include "config.h"

#include "gui/prompts/muster-prompt-list.h"

#include "gui/prompts/muster-prompt-changes.h"
#include "gui/prompts/muster-prompt-detail.h"
#include "gui/prompts/muster-prompt-editor.h"
#include "gui/prompts/muster-prompt-row.h"
#include "gui/prompts/muster-rule-search.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-list-keys.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

#define DETAIL_WIDTH 340
#define MAX_DETAIL_HEIGHT 420

struct _MusterPromptList
{
  GtkWidget parent_instance;

  GtkWidget *box;
  GtkInscription *count;
  GtkWidget *fault;
  GtkToggleButton *show_hidden;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  GtkWidget *empty;

  GtkWidget *popover; /* made when first needed */
  MusterTabletop *tabletop;
  guint n_prompts;
  int phase;
};

enum
{
  PROP_N_PROMPTS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterPromptList, muster_prompt_list, GTK_TYPE_WIDGET)

static MusterNotebook *
get_notebook (MusterPromptList *self)
{
  return muster_prompt_changes_get_notebook (self->tabletop);
}

/* Returns how many were hidden. They are taken out or, if the player asks to see them, go first. */
static guint
sort_out_hidden (GPtrArray *prompts, gboolean wanted)
{
  guint n_hidden = 0;

  for (guint i = 0; i < prompts->len; i++)
    if (((const MusterPrompt *) prompts->pdata[i])->is_hidden)
      g_ptr_array_insert (prompts, (int) n_hidden++, g_ptr_array_steal_index (prompts, i));

  if (!wanted)
    g_ptr_array_remove_range (prompts, 0, n_hidden);

  return n_hidden;
}

static void
scroll_to_top (MusterPromptList *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
show_prompts (MusterPromptList *self, GPtrArray *prompts)
{
  gboolean wanted = gtk_toggle_button_get_active (self->show_hidden);
  guint n_hidden = sort_out_hidden (prompts, wanted);
  guint n_prompts = prompts->len - (wanted ? n_hidden : 0);

  if (muster_prompt_rows_show (self->rows, prompts) && self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));
  gtk_widget_set_visible (self->empty, prompts->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->show_hidden), n_hidden > 0);

  if (self->n_prompts != n_prompts)
    {
      self->n_prompts = n_prompts;
      muster_label_printf (self->count, "%u", n_prompts);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_PROMPTS]);
    }
  if (n_hidden == 0)
    gtk_toggle_button_set_active (self->show_hidden, FALSE);
}

static void
update (MusterPromptList *self)
{
  const MusterState *state = muster_tabletop_get_state (self->tabletop);
  g_autoptr (GPtrArray) prompts = NULL;

  if (self->phase != muster_state_get_phase (state))
    {
      self->phase = muster_state_get_phase (state);
      gtk_toggle_button_set_active (self->show_hidden, FALSE);
      scroll_to_top (self);
    }

  prompts = muster_notebook_list_prompts (get_notebook (self), state, MUSTER_PROMPTS_OF_PHASE);
  show_prompts (self, prompts);
  gtk_widget_set_visible (self->fault,
                          muster_prompt_changes_get_fault (get_notebook (self)) != NULL);
}

static void
pop_up_detail (MusterPromptList *self, MusterPromptRow *row)
{
  GtkWidget *detail = muster_prompt_detail_new (self->tabletop, muster_prompt_row_get_prompt (row));
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", detail,
                                      "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  graphene_rect_t bounds;
  int height;

  if (self->popover == NULL)
    {
      self->popover = g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_LEFT, NULL);
      gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    }

  /* A scroller would measure the paragraphs at their narrowest, and so come out too tall. */
  gtk_popover_set_child (GTK_POPOVER (self->popover), scroller);
  gtk_widget_measure (detail, GTK_ORIENTATION_VERTICAL, DETAIL_WIDTH, NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (scroller, DETAIL_WIDTH, MIN (height, MAX_DETAIL_HEIGHT));

  if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self), &bounds))
    gtk_popover_set_pointing_to (
        GTK_POPOVER (self->popover),
        &(GdkRectangle){ 0, (int) bounds.origin.y, 1, (int) bounds.size.height });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

/* The card is too low for a prompt's detail, so that goes beside it if there is room. */
static void
on_row_activated (MusterPromptList *self, MusterPromptRow *row)
{
  GtkWidget *surface = GTK_WIDGET (gtk_widget_get_native (GTK_WIDGET (self)));

  if (muster_prompt_row_is_open (row))
    muster_prompt_row_open (row, NULL);
  else if (gtk_widget_get_width (surface) - gtk_widget_get_width (GTK_WIDGET (self)) > DETAIL_WIDTH)
    pop_up_detail (self, row);
  else
    muster_prompt_row_open (row, self->tabletop);
}

static void
on_show_hidden (MusterPromptList *self)
{
  update (self);
  scroll_to_top (self);
}

static void
on_add (MusterPromptList *self)
{
  muster_prompt_editor_show (muster_widget_leave_popover (self), self->tabletop, NULL);
}

static void
on_search (MusterPromptList *self)
{
  muster_rule_search_show (muster_widget_leave_popover (self), self->tabletop, NULL);
}

static void
on_fault (MusterPromptList *self)
{
  muster_dialog_tell (muster_widget_leave_popover (self), _ ("Could Not Read Your Notes"),
                      muster_prompt_changes_get_fault (get_notebook (self)));
}

static void
muster_prompt_list_get_property (GObject *object,
                                 G_GNUC_UNUSED guint id,
                                 GValue *value,
                                 G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_uint (value, MUSTER_PROMPT_LIST (object)->n_prompts);
}

static void
muster_prompt_list_dispose (GObject *object)
{
  MusterPromptList *self = MUSTER_PROMPT_LIST (object);

  g_clear_object (&self->tabletop);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_pointer (&self->box, gtk_widget_unparent);

  G_OBJECT_CLASS (muster_prompt_list_parent_class)->dispose (object);
}

static void
muster_prompt_list_class_init (MusterPromptListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_prompt_list_get_property;
  object_class->dispose = muster_prompt_list_dispose;

  properties[PROP_N_PROMPTS] = g_param_spec_uint ("n-prompts", NULL, NULL, 0, G_MAXUINT, 0,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "prompts");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "prompt-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, box);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, count);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, fault);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, show_hidden);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterPromptList, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_show_hidden);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_fault);
}

static void
muster_prompt_list_init (MusterPromptList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_list_keys_add (self->rows);
  muster_scroller_follow_focus (self->scroller);
}

void
muster_prompt_list_attach (MusterPromptList *self, MusterTabletop *tabletop)
{
  self->tabletop = g_object_ref (tabletop);
  g_signal_connect_object (tabletop, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_notebook (self), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
