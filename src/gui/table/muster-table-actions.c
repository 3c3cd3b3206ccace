#include "gui/table/muster-table-actions.h"

#include "core/muster-rule-grid.h"
#include "gui/battles/muster-command-form.h"
#include "gui/battles/muster-report-window.h"
#include "gui/export/muster-rules-printout.h"
#include "gui/muster-settings.h"
#include "gui/prompts/muster-rule-search.h"
#include "gui/rules/muster-grid-window.h"
#include "gui/table/muster-offer-button.h"
#include "gui/table/muster-panel-keys.h"
#include "gui/widgets/muster-actions.h"

static MusterTabletop *
get_tabletop (MusterTablePage *page)
{
  return muster_table_page_get_tabletop (page);
}

static const MusterState *
get_state (MusterTablePage *page)
{
  return muster_tabletop_get_state (get_tabletop (page));
}

static MusterBoard *
get_board (MusterTablePage *page)
{
  return muster_tabletop_get_board (get_tabletop (page));
}

static gboolean
is_scoreboard (const MusterState *state)
{
  return muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_SCOREBOARD);
}

static void
give (MusterTablePage *page, const char *command)
{
  muster_tabletop_do (get_tabletop (page), GTK_WIDGET (page), command, NULL);
}

static void
take (MusterTablePage *page, const MusterOffer *offer)
{
  if (offer->kind != MUSTER_OFFER_MENU)
    muster_tabletop_take (get_tabletop (page), GTK_WIDGET (page), offer);
}

static void
show_form (MusterTablePage *page, const char *command)
{
  muster_command_form_show (GTK_WIDGET (page), get_tabletop (page), command, NULL);
}

static void
undo (MusterTablePage *page)
{
  give (page, "undo");
}

static void
redo (MusterTablePage *page)
{
  give (page, "redo");
}

static void
print_rules (MusterTablePage *page)
{
  const MusterState *state = muster_tabletop_get_state (get_tabletop (page));
  int budget = muster_fields_find (state->game, MUSTER_SUBJECT_BATTLE, "budget");

  muster_rules_printout_show (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))), state->game,
      state->armies[0] != NULL ? state->armies[0]->army : NULL, state->rules,
      budget >= 0 ? muster_state_get (state, MUSTER_THE_BATTLE, (guint) budget) : 0);
}

static void
show_report (MusterTablePage *page)
{
  muster_report_window_show (GTK_WIDGET (page), get_tabletop (page));
}

static void
next (MusterTablePage *page)
{
  if (get_board (page)->next != NULL)
    take (page, get_board (page)->next);
  else
    show_report (page);
}

static void
next_turn (MusterTablePage *page)
{
  give (page, "next-turn roll=no");
}

static void
go_to_phase (MusterTablePage *page, GVariant *parameter)
{
  const MusterState *state = get_state (page);
  int phase = g_variant_get_int32 (parameter);
  g_autofree char *command =
      g_strdup_printf ("phase to=%s roll=no", state->game->play->phases[phase].id);

  if (phase != muster_state_get_phase (state))
    give (page, command);
}

static void
take_digit (MusterTablePage *page, GVariant *parameter)
{
  const MusterOffer *offer =
      muster_panel_find_keyed_offer (&get_board (page)->panel, g_variant_get_uint32 (parameter));

  muster_table_page_focus_panel (page);
  if (offer != NULL)
    take (page, offer);
}

static void
roll (MusterTablePage *page)
{
  const GPtrArray *tools = get_board (page)->panel.tools;

  for (guint i = 0; i < tools->len; i++)
    if (((const MusterOffer *) tools->pdata[i])->flags & MUSTER_OFFER_ROLLS)
      {
        take (page, tools->pdata[i]);
        return;
      }
}

static void
add_note (MusterTablePage *page)
{
  show_form (page, "note");
}

static void
set_clock (MusterTablePage *page)
{
  show_form (page, "clock");
}

static void
edit_options (MusterTablePage *page)
{
  show_form (page, "set");
}

static void
end (MusterTablePage *page)
{
  show_form (page, "end");
}

static void
reopen (MusterTablePage *page)
{
  give (page, "reopen");
}

static void
toggle_scoreboard (MusterTablePage *page)
{
  give (page, is_scoreboard (get_state (page)) ? "set scoreboard=no" : "set scoreboard=yes");
}

static void
search (MusterTablePage *page)
{
  muster_rule_search_show (GTK_WIDGET (page), get_tabletop (page), NULL);
}

static void
show_grid (MusterTablePage *page)
{
  muster_grid_window_show_for_battle (GTK_WIDGET (page), get_tabletop (page), NULL);
}

static void
toggle_fullscreen (GtkWidget *page)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (page));

  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
change_rule (MusterTablePage *page, GVariant *rule_id)
{
  muster_rule_search_show (GTK_WIDGET (page), get_tabletop (page),
                           g_variant_get_string (rule_id, NULL));
}

static void
confirm_rule (MusterTablePage *page, GVariant *rule_id)
{
  const MusterRuleValues *values = get_state (page)->rules;
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (values),
                                                    g_variant_get_string (rule_id, NULL));
  g_autofree char *value = muster_rule_spell (rule, muster_rule_values_get (values, rule));

  muster_tabletop_set_rule (get_tabletop (page), GTK_WIDGET (page), rule, value);
}

static void
add_stateful (GActionMap *actions, const MusterAction *entry, GVariant *state, gpointer page)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      entry->name, (const GVariantType *) entry->parameter_type, state);

  g_signal_connect_object (action, "activate", entry->activate, page, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (action));
}

static void
add_setting (GActionMap *actions, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (muster_settings_get (), key);

  g_action_map_add_action (actions, action);
}

static void
set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}

GActionMap *
muster_table_actions_install (MusterTablePage *page, GtkShortcutController *keys)
{
  static const MusterAction table_actions[] = {
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "next", G_CALLBACK (next) },
    { "next-turn", G_CALLBACK (next_turn) },
    { "digit", G_CALLBACK (take_digit), "u" },
    { "roll", G_CALLBACK (roll) },
    { "note", G_CALLBACK (add_note) },
    { "clock", G_CALLBACK (set_clock) },
    { "options", G_CALLBACK (edit_options) },
    { "end", G_CALLBACK (end) },
    { "reopen", G_CALLBACK (reopen) },
    { "report", G_CALLBACK (show_report) },
    { "print-rules", G_CALLBACK (print_rules) },
    { "search", G_CALLBACK (search) },
    { "grid", G_CALLBACK (show_grid) },
    { "fullscreen", G_CALLBACK (toggle_fullscreen) },
    { NULL },
  };
  /* At the table, the mark for assumptions concerns the battle and not the open army. */
  static const MusterAction window_actions[] = {
    { "confirm-rule", G_CALLBACK (confirm_rule), "s" },
    { "show-rule", G_CALLBACK (change_rule), "s" },
    { NULL },
  };
  GActionMap *actions = muster_actions_insert (page, "table", table_actions);

  muster_actions_insert (page, "win", window_actions);
  add_stateful (actions, &(MusterAction){ "phase", G_CALLBACK (go_to_phase), "i" },
                g_variant_new_int32 (0), page);
  add_stateful (actions, &(MusterAction){ "scoreboard", G_CALLBACK (toggle_scoreboard) },
                g_variant_new_boolean (FALSE), page);
  add_setting (actions, "show-odds");
  add_setting (actions, "show-roll");

  /* They count as they lie on the keyboard, with 0 after 9. */
  for (guint digit = 0; digit < 10; digit++)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new_with_arguments (
                  gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_0 + digit, 0),
                                               gtk_keyval_trigger_new (GDK_KEY_KP_0 + digit, 0)),
                  gtk_named_action_new ("table.digit"), "u", (digit + 9) % 10));

  return actions;
}

void
muster_table_actions_update (GActionMap *actions, MusterTabletop *tabletop, gboolean is_covered)
{
  MusterBattle *battle = muster_tabletop_get_battle (tabletop);
  const MusterState *state = muster_battle_get_state (battle);
  gboolean is_over = muster_state_is_over (state);

  muster_actions_enable (actions, "undo", muster_battle_get_undo_entry (battle) > 0);
  muster_actions_enable (actions, "redo", muster_battle_get_redo_entry (battle) > 0);
  muster_actions_enable (actions, "next-turn", !is_over);
  muster_actions_enable (actions, "phase", !is_over);
  muster_actions_enable (actions, "digit", !is_scoreboard (state) && !is_covered);
  muster_actions_enable (actions, "roll", !is_scoreboard (state) && !is_covered);
  muster_actions_enable (actions, "grid",
                         muster_rule_book_get_grid (muster_rule_values_get_book (state->rules)) !=
                             NULL);
  muster_actions_enable (actions, "print-rules",
                         muster_game_find_sheet (state->game, MUSTER_SHEET_RULES_ONLY) != NULL);
  muster_actions_enable (actions, "clock", !is_over);
  muster_actions_enable (actions, "end", !is_over);
  muster_actions_enable (actions, "reopen", is_over);
  set_state (actions, "phase", g_variant_new_int32 (muster_state_get_phase (state)));
  set_state (actions, "scoreboard", g_variant_new_boolean (is_scoreboard (state)));
}
