#include "config.h"

#include "gui/desk/muster-desk-pane.h"

#include "gui/desk/muster-desk-findings.h"
#include "gui/desk/muster-desk-pile.h"
#include "gui/desk/muster-desk-source.h"
#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-inbox.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

#define FINDINGS_WIDTH 310
#define FINDINGS_HEIGHT 290
#define MAX_NAMES_IN_MENU 100

struct _MusterDeskPane
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkEditable *player;
  GtkMenuButton *awaited;
  GtkEditable *received;
  GtkPaned *panes;
  MusterDeskFindings *findings;
  MusterDeskSource *source;
  GtkWidget *accept;

  MusterDesk *desk;
  MusterDeskEntry *entry;
  GStrv offered; /* the names in the menu */
  gboolean player_is_edited;
  gboolean received_is_edited;
};

G_DEFINE_FINAL_TYPE (MusterDeskPane, muster_desk_pane, ADW_TYPE_BIN)

static void
show_text (GtkEditable *field, const char *text, gboolean *is_edited)
{
  if (*is_edited)
    return;

  if (!g_str_equal (gtk_editable_get_text (field), text))
    gtk_editable_set_text (field, text);
  *is_edited = FALSE;
}

static void
update (MusterDeskPane *self)
{
  guint pile = muster_pile_of_alone (self->entry);
  g_auto (GStrv) awaited = muster_desk_dup_awaited (self->desk);

  show_text (self->player, muster_desk_entry_get_player (self->entry), &self->player_is_edited);
  show_text (self->received, muster_desk_entry_get_received (self->entry),
             &self->received_is_edited);
  gtk_widget_set_visible (GTK_WIDGET (self->awaited), *awaited != NULL);
  gtk_widget_set_visible (self->accept,
                          pile != MUSTER_OUTCOME_LEGAL && pile < MUSTER_PILE_ACCEPTED);
  muster_desk_findings_show (self->findings, self->desk, self->entry);
  muster_desk_source_show (self->source, self->entry);
}

static void
on_edited (MusterDeskPane *self, GtkEditable *field)
{
  *(field == self->player ? &self->player_is_edited : &self->received_is_edited) = TRUE;
}

static void
commit_player (MusterDeskPane *self)
{
  g_autofree char *name = NULL;

  if (self->entry == NULL || !self->player_is_edited)
    return;

  name = g_strdup (gtk_editable_get_text (self->player));
  self->player_is_edited = FALSE;
  muster_desk_entry_set_player (self->entry, g_strstrip (name));
  update (self);
}

static void
commit_received (MusterDeskPane *self)
{
  g_autofree char *date = NULL;

  if (self->entry == NULL || !self->received_is_edited)
    return;

  date = g_strdup (gtk_editable_get_text (self->received));
  self->received_is_edited = FALSE;
  if (!muster_desk_entry_set_received (self->entry, g_strstrip (date)) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    muster_toast (GTK_WIDGET (self), _ ("Write the date as YYYY-MM-DD"));
  update (self);
}

static void
offer_awaited (GtkMenuButton *button, gpointer data)
{
  MusterDeskPane *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  g_strfreev (self->offered);
  self->offered = muster_desk_dup_awaited (self->desk);
  for (int i = 0; self->offered[i] != NULL && i < MAX_NAMES_IN_MENU; i++)
    muster_choice_append (menu, self->offered[i], i);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_awaited_chosen (MusterDeskPane *self, GVariant *index)
{
  gtk_editable_set_text (self->player, self->offered[g_variant_get_int32 (index)]);
  commit_player (self);
}

static void
on_line_chosen (MusterDeskPane *self, guint line)
{
  muster_desk_source_go_to_line (self->source, line);
}

static void
update_layout (MusterDeskPane *self)
{
  gboolean narrow = muster_width_bin_get_narrow (self->width);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->panes),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_paned_set_position (self->panes, narrow ? FINDINGS_HEIGHT : FINDINGS_WIDTH);
}

/* It goes to where the organiser has something to do. */
static gboolean
muster_desk_pane_grab_focus (GtkWidget *widget)
{
  MusterDeskPane *self = MUSTER_DESK_PANE (widget);

  if (self->entry == NULL)
    return FALSE;

  return (muster_pile_of (self->entry) != MUSTER_OUTCOME_TO_TYPE &&
          gtk_widget_grab_focus (GTK_WIDGET (self->findings))) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->source));
}

static void
muster_desk_pane_dispose (GObject *object)
{
  MusterDeskPane *self = MUSTER_DESK_PANE (object);

  if (self->entry != NULL)
    g_signal_handlers_disconnect_by_data (self->entry, self);
  g_clear_object (&self->entry);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->offered, g_strfreev);

  G_OBJECT_CLASS (muster_desk_pane_parent_class)->dispose (object);
}

static void
muster_desk_pane_class_init (MusterDeskPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_desk_pane_dispose;
  muster_widget_class_set_first_focus (widget_class, muster_desk_pane_grab_focus);

  g_type_ensure (MUSTER_TYPE_DESK_FINDINGS);
  g_type_ensure (MUSTER_TYPE_DESK_SOURCE);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, width);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, player);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, awaited);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, received);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, panes);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, findings);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, source);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskPane, accept);
  gtk_widget_class_bind_template_callback (widget_class, commit_player);
  gtk_widget_class_bind_template_callback (widget_class, commit_received);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
}

static void
muster_desk_pane_init (MusterDeskPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_simple_action_set_state (
      muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_awaited_chosen)),
      g_variant_new_int32 (-1));
  muster_inbox_catch_pastes (GTK_WIDGET (self->player), "desk.paste");
  muster_inbox_catch_pastes (GTK_WIDGET (self->received), "desk.paste");
  gtk_menu_button_set_create_popup_func (self->awaited, offer_awaited, self, NULL);
  update_layout (self);
}

void
muster_desk_pane_show (MusterDeskPane *self, MusterDesk *desk, MusterDeskEntry *entry)
{
  g_set_object (&self->desk, desk);
  if (entry != self->entry)
    {
      muster_desk_pane_commit (self);
      if (self->entry != NULL)
        g_signal_handlers_disconnect_by_data (self->entry, self);
      g_set_object (&self->entry, entry);
      self->player_is_edited = self->received_is_edited = FALSE;
      if (entry != NULL)
        g_signal_connect_swapped (entry, "changed", G_CALLBACK (update), self);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->width), entry != NULL);
  if (entry != NULL)
    update (self);
}

void
muster_desk_pane_commit (MusterDeskPane *self)
{
  commit_player (self);
  commit_received (self);
  muster_desk_source_commit (self->source);
}

void
muster_desk_pane_focus_player (MusterDeskPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->player));
}
