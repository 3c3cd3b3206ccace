#include "config.h"

#include "gui/table/muster-table-page.h"

#include "gui/muster-themes.h"
#include "gui/prompts/muster-prompt-list.h"
#include "gui/table/muster-box-children.h"
#include "gui/table/muster-field-view.h"
#include "gui/table/muster-notices.h"
#include "gui/table/muster-panel-view.h"
#include "gui/table/muster-phase-rail.h"
#include "gui/table/muster-room.h"
#include "gui/table/muster-score-bar.h"
#include "gui/table/muster-side-view.h"
#include "gui/table/muster-table-actions.h"
#include "gui/table/muster-table-controls.h"
#include "gui/table/muster-table-header.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

struct _MusterTablePage
{
  AdwBin parent_instance;

  MusterWidthBin *vast;
  MusterWidthBin *roomy;
  MusterWidthBin *wide;
  MusterTableHeader *header;
  GtkWidget *top_bar;
  GtkWidget *turn;
  MusterPhaseRail *rail;
  GtkWidget *top_place;
  MusterTableControls *controls;
  MusterScoreBar *bar_b;
  GtkScrolledWindow *scroller;
  MusterSideView *side_b;
  MusterFieldView *field; /* made when first needed */
  GtkWidget *between;
  MusterPanelView *panel;
  GtkWidget *aside;
  GtkWidget *notices_place;
  MusterNotices *notices;
  GtkWidget *prompts_card;
  GtkWidget *prompts_place;
  MusterPromptList *prompts;
  MusterSideView *side_a;
  GtkWidget *sheet;
  MusterScoreBar *bar_a;
  GtkWidget *notice_sheet;
  GtkWidget *bottom_place;
  GtkShortcutController *keys;

  MusterTabletop *tabletop;
  GActionMap *actions;
  char *hand; /* as it was last shown */
  guint awake_cookie;
};

G_DEFINE_FINAL_TYPE (MusterTablePage, muster_table_page, ADW_TYPE_BIN)

/* A phone. */
static gboolean
is_narrow (MusterTablePage *self)
{
  return muster_width_bin_get_narrow (self->wide);
}

/* That, or an upright tablet: the controls stand at the foot, and open the prompts and notices. */
static gboolean
is_upright (MusterTablePage *self)
{
  return muster_width_bin_get_narrow (self->roomy);
}

static gboolean
is_scoreboard (MusterTablePage *self)
{
  return muster_state_get (muster_tabletop_get_state (self->tabletop), MUSTER_THE_BATTLE,
                           MUSTER_BATTLE_SCOREBOARD);
}

static gboolean
is_covered (MusterTablePage *self)
{
  return gtk_widget_get_visible (self->sheet) || gtk_widget_get_visible (self->notice_sheet);
}

static gboolean
has_notices (MusterTablePage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->notices));
}

static void
count_prompts (MusterTablePage *self)
{
  gboolean has_button = is_upright (self) && !is_scoreboard (self);
  guint n_prompts;

  g_object_get (self->prompts, "n-prompts", &n_prompts, NULL);
  muster_table_controls_count_prompts (self->controls, has_button ? (int) n_prompts : -1);
  if (!has_button)
    gtk_widget_set_visible (self->sheet, FALSE);
}

static void
show_turn (MusterTablePage *self, const MusterState *state)
{
  int turn = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
  g_autofree char *number =
      g_strdup_printf ("<span size='190%%' weight='bold' alpha='100%%'>%d</span>", turn);
  g_autofree char *words = g_markup_escape_text (_ ("Turn %s"), -1);
  g_autoptr (GString) markup = g_string_new (words);
  gboolean is_timeless = muster_tabletop_get_board (self->tabletop)->is_timeless;

  g_string_replace (markup, "%s", number, 1);
  muster_label_set_markup (self->turn, markup->str);
  gtk_widget_set_visible (self->turn, turn > 0 && !is_narrow (self) && !is_timeless);

  muster_phase_rail_show (self->rail, state, is_narrow (self));
  gtk_widget_set_visible (GTK_WIDGET (self->rail), !is_scoreboard (self) && !is_timeless);
  gtk_widget_set_hexpand (self->top_place, is_timeless);
  gtk_widget_set_halign (self->top_place, GTK_ALIGN_END);
  gtk_widget_set_hexpand (self->turn, is_scoreboard (self));
  gtk_widget_set_visible (self->top_bar, is_timeless ? !is_upright (self)
                                                     : !is_scoreboard (self) || !is_narrow (self));
}

static void
show_field (MusterTablePage *self, const MusterBoard *board)
{
  if (self->field == NULL && board->sectors->len > 0)
    {
      self->field = g_object_new (MUSTER_TYPE_FIELD_VIEW, NULL);
      gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->between)),
                                  GTK_WIDGET (self->field), GTK_WIDGET (self->side_b));
    }
  if (self->field != NULL)
    muster_field_view_show (self->field, self->tabletop, is_narrow (self), is_upright (self));
}

static void
show_middle (MusterTablePage *self)
{
  /* A scoreboard still has its deployment and its result. */
  gboolean has_panel =
      !is_scoreboard (self) || muster_tabletop_get_board (self->tabletop)->panel.title != NULL;
  gboolean has_prompts = !is_scoreboard (self) && !is_upright (self);

  if (has_panel)
    muster_panel_view_show (self->panel, self->tabletop, is_narrow (self));
  gtk_widget_set_visible (GTK_WIDGET (self->panel), has_panel);
  muster_widget_set_class (self->between, "bare", !has_panel);

  muster_notices_show (self->notices, self->tabletop);
  gtk_widget_set_visible (self->prompts_card, has_prompts);
  gtk_widget_set_hexpand (self->aside, !has_panel);
  gtk_widget_set_visible (self->notices_place, has_notices (self));
  gtk_widget_set_visible (self->aside, has_prompts || (has_notices (self) && !is_upright (self)));
}

/* The notices give way once they are dealt with, or one of them has put a matter in the panel. */
static void
close_spent_notices (MusterTablePage *self, const MusterBoard *board)
{
  char *hand = board->hand != NULL ? muster_command_to_line (board->hand) : NULL;

  if (!has_notices (self) || !is_upright (self) ||
      (hand != NULL && g_strcmp0 (hand, self->hand) != 0))
    gtk_widget_set_visible (self->notice_sheet, FALSE);

  g_free (self->hand);
  self->hand = hand;
}

static void
on_sheet_toggled (MusterTablePage *self, G_GNUC_UNUSED GParamSpec *pspec, GtkWidget *sheet)
{
  if (gtk_widget_get_visible (sheet))
    gtk_widget_set_visible (sheet == self->sheet ? self->notice_sheet : self->sheet, FALSE);
  if (self->tabletop != NULL)
    muster_table_actions_update (self->actions, self->tabletop, is_covered (self));
}

static void
update (MusterTablePage *self)
{
  const MusterBoard *board = muster_tabletop_get_board (self->tabletop);

  muster_table_actions_update (self->actions, self->tabletop, is_covered (self));
  muster_table_header_show (self->header, board, is_narrow (self));
  muster_table_controls_show (self->controls, self->tabletop, is_upright (self), is_narrow (self));
  show_turn (self, board->state);
  show_field (self, board);
  show_middle (self);
  close_spent_notices (self, board);
  count_prompts (self);
}

static void
arrange (MusterTablePage *self)
{
  gboolean upright = is_upright (self);
  GtkWidget *content = adw_bin_get_child (ADW_BIN (self->wide));

  muster_widget_set_class (content, "narrow", is_narrow (self));
  muster_widget_set_class (content, "upright", upright);
  muster_widget_set_class (content, "vast", !muster_width_bin_get_narrow (self->vast));
  muster_side_view_set_narrow (self->side_a, is_narrow (self));
  muster_side_view_set_narrow (self->side_b, is_narrow (self));
  muster_score_bar_fit (self->bar_a, upright, is_narrow (self));
  muster_score_bar_fit (self->bar_b, upright, is_narrow (self));

  muster_box_adopt (upright ? self->bottom_place : self->top_place, self->controls);
  muster_box_adopt (upright ? self->sheet : self->prompts_place, self->prompts);
  muster_box_adopt (upright ? self->notice_sheet : self->notices_place, self->notices);
  gtk_widget_set_visible (self->top_place, !upright);
  gtk_widget_set_visible (self->bottom_place, upright);
  update (self);
}

static void
clear (MusterTablePage *self)
{
  if (!is_covered (self))
    muster_tabletop_hold (self->tabletop, NULL);
  gtk_widget_set_visible (self->sheet, FALSE);
  gtk_widget_set_visible (self->notice_sheet, FALSE);
}

/* The actions can outlive the page, and these hold the sheets with all that is in them. */
static void
release_sheets (GActionMap *actions)
{
  g_action_map_remove_action (actions, "show-prompts");
  g_action_map_remove_action (actions, "show-notices");
}

static void
add_own_actions (MusterTablePage *self)
{
  static const MusterAction actions[] = { { "clear", G_CALLBACK (clear) }, { NULL } };
  g_autoptr (GPropertyAction) show_prompts =
      g_property_action_new ("show-prompts", self->sheet, "visible");
  g_autoptr (GPropertyAction) show_notices =
      g_property_action_new ("show-notices", self->notice_sheet, "visible");

  muster_actions_add (self->actions, actions, self);
  g_action_map_add_action (self->actions, G_ACTION (show_prompts));
  g_action_map_add_action (self->actions, G_ACTION (show_notices));
  g_signal_connect_object (self, "destroy", G_CALLBACK (release_sheets), self->actions,
                           G_CONNECT_SWAPPED);
}

static void
bring_up_to_date (gpointer page)
{
  muster_tabletop_tell_warning (MUSTER_TABLE_PAGE (page)->tabletop, page);
  muster_tabletop_take_up_rules (MUSTER_TABLE_PAGE (page)->tabletop, page);
}

static void
muster_table_page_map (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (muster_table_page_parent_class)->map (widget);

  MUSTER_TABLE_PAGE (widget)->awake_cookie =
      gtk_application_inhibit (gtk_window_get_application (window), window,
                               GTK_APPLICATION_INHIBIT_IDLE, _ ("A battle is on the table"));
}

static void
muster_table_page_unmap (GtkWidget *widget)
{
  MusterTablePage *self = MUSTER_TABLE_PAGE (widget);

  if (self->awake_cookie != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->awake_cookie);
  self->awake_cookie = 0;

  /* Whoever comes back to the table may be the other player. */
  if (self->tabletop != NULL && muster_tabletop_get_board (self->tabletop)->is_private)
    muster_tabletop_hold (self->tabletop, NULL);

  GTK_WIDGET_CLASS (muster_table_page_parent_class)->unmap (widget);
}

static void
muster_table_page_finalize (GObject *object)
{
  g_clear_object (&MUSTER_TABLE_PAGE (object)->tabletop);
  g_free (MUSTER_TABLE_PAGE (object)->hand);

  G_OBJECT_CLASS (muster_table_page_parent_class)->finalize (object);
}

static void
muster_table_page_class_init (MusterTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_table_page_finalize;
  widget_class->map = muster_table_page_map;
  widget_class->unmap = muster_table_page_unmap;

  g_type_ensure (MUSTER_TYPE_NOTICES);
  g_type_ensure (MUSTER_TYPE_PANEL_VIEW);
  g_type_ensure (MUSTER_TYPE_PHASE_RAIL);
  g_type_ensure (MUSTER_TYPE_PROMPT_LIST);
  g_type_ensure (MUSTER_TYPE_ROOM);
  g_type_ensure (MUSTER_TYPE_SCORE_BAR);
  g_type_ensure (MUSTER_TYPE_SIDE_VIEW);
  g_type_ensure (MUSTER_TYPE_TABLE_CONTROLS);
  g_type_ensure (MUSTER_TYPE_TABLE_HEADER);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, vast);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, roomy);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, wide);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, header);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, top_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, turn);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, rail);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, top_place);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, controls);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, bar_b);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, side_b);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, between);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, notices_place);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, panel);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, aside);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, notices);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, prompts_card);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, prompts_place);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, prompts);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, side_a);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, sheet);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, bar_a);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, notice_sheet);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, bottom_place);
  gtk_widget_class_bind_template_child (widget_class, MusterTablePage, keys);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_toggled);
}

static void
muster_table_page_init (MusterTablePage *self)
{
  muster_themes_complete ();
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
  self->actions = muster_table_actions_install (self, self->keys);
  add_own_actions (self);
}

MusterTablePage *
muster_table_page_new (MusterTabletop *tabletop)
{
  MusterTablePage *self = g_object_new (MUSTER_TYPE_TABLE_PAGE, NULL);

  self->tabletop = g_object_ref (tabletop);
  muster_table_header_attach (self->header, tabletop, muster_phase_rail_get_menu (self->rail));
  muster_score_bar_attach (self->bar_a, tabletop, MUSTER_SIDE_A);
  muster_score_bar_attach (self->bar_b, tabletop, MUSTER_SIDE_B);
  muster_side_view_attach (self->side_a, tabletop, MUSTER_SIDE_A);
  muster_side_view_attach (self->side_b, tabletop, MUSTER_SIDE_B);
  muster_prompt_list_attach (self->prompts, tabletop);

  g_signal_connect_object (tabletop, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->prompts, "notify::n-prompts", G_CALLBACK (count_prompts), self,
                           G_CONNECT_SWAPPED);
  arrange (self);
  muster_widget_after_first_frame (self, bring_up_to_date);

  return self;
}

MusterTabletop *
muster_table_page_get_tabletop (MusterTablePage *self)
{
  return self->tabletop;
}

void
muster_table_page_focus_panel (MusterTablePage *self)
{
  muster_panel_view_hold_focus (self->panel);
}
