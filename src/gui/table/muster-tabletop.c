#include "gui/table/muster-tabletop.h"

#include "core/battle/muster-rule-actions.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "gui/battles/muster-command-form.h"
#include "gui/rules/muster-grid-window.h"
#include "gui/rules/muster-rule-dialogs.h"
#include "gui/table/muster-discretion.h"
#include "gui/table/muster-keepsakes.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

/* A command that waits for the player's word in a dialog. */
typedef struct
{
  char *line;
  char *then;
  gboolean force;
  GtkWidget *window; /* weak */
} Pending;

struct _MusterTabletop
{
  GObject parent_instance;

  MusterBattleFile *file;
  MusterLibrary *library;
  GRand *dice;

  char *hand;
  MusterBoard *board;
  guint n_entries; /* that the board was made from, with its turn and phase */
  int turn;
  int phase;

  gboolean is_giving;
  Pending pending;
  char *told_warning;
};

G_DEFINE_FINAL_TYPE (MusterTabletop, muster_tabletop, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean give (MusterTabletop *self, GtkWidget *parent, const Pending *order);

static void
replace_text (char **text, const char *value)
{
  char *copy = g_strdup (value);

  g_free (*text);
  *text = copy;
}

static void
replace_board (MusterTabletop *self)
{
  const MusterState *state = muster_tabletop_get_state (self);
  g_autoptr (MusterBoard) previous = self->board;

  self->board = muster_board_new (state, self->hand);
  muster_discretion_apply (self->board, muster_battle_file_get_path (self->file));
  self->n_entries = muster_battle_get_n_entries (muster_tabletop_get_battle (self));
  self->turn = muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
  self->phase = muster_state_get_phase (state);

  g_signal_emit (self, changed_signal, 0);
}

static gboolean
has_been_undone (MusterTabletop *self)
{
  MusterBattle *battle = muster_tabletop_get_battle (self);

  for (guint number = self->n_entries + 1; number <= muster_battle_get_n_entries (battle); number++)
    {
      MusterLogKind kind = muster_battle_get_entry (battle, number)->kind;

      if (kind == MUSTER_LOG_UNDO || kind == MUSTER_LOG_REDO)
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_moved_on (MusterTabletop *self)
{
  const MusterState *state = muster_tabletop_get_state (self);

  return self->phase != muster_state_get_phase (state) ||
         self->turn != muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN);
}

static void
catch_up (MusterTabletop *self)
{
  MusterBattle *battle = muster_tabletop_get_battle (self);

  if (self->is_giving || self->n_entries == muster_battle_get_n_entries (battle))
    return;

  if (has_moved_on (self))
    g_clear_pointer (&self->hand, g_free);
  else if (has_been_undone (self))
    replace_text (&self->hand, self->board->empty_hand);
  if (self->turn == 0 && muster_state_get (muster_battle_get_state (battle), MUSTER_THE_BATTLE,
                                           MUSTER_BATTLE_TURN) > 0)
    muster_keepsakes_keep_lines (self->library, battle);
  replace_board (self);
}

static void
give_pending (gpointer owner, const char *answer)
{
  MusterTabletop *self = owner;
  g_autofree char *line = g_strdup (answer != NULL ? answer : self->pending.line);
  g_autofree char *then = g_strdup (self->pending.then);
  Pending order = { line, then, self->pending.force || answer == NULL };

  if (self->pending.window != NULL)
    give (self, self->pending.window, &order);
}

static void
ask (MusterTabletop *self, const char *question, const GPtrArray *answers)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree MusterTerm *terms = g_new0 (MusterTerm, answers->len + 1);

  for (guint i = 0; i < answers->len; i++)
    {
      const MusterReply *answer = answers->pdata[i];

      g_ptr_array_add (lines, muster_command_to_line (answer->command));
      terms[i] = (MusterTerm){ lines->pdata[i], answer->label };
    }

  muster_dialog_choose (self->pending.window, question, terms, give_pending, self);
}

static void
explain (MusterTabletop *self, const GError *error, const GPtrArray *answers)
{
  GtkWidget *window = self->pending.window;
  MusterQuestion refusal = { _ ("Against the Rules"), error->message, .accept = _ ("_Do It Anyway"),
                             .destructive = TRUE };

  if (g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_REFUSED))
    muster_dialog_ask (window, &refusal, give_pending, self);
  else if (answers != NULL)
    ask (self, error->message, answers);
  else if (error->domain != MUSTER_ERROR || error->code == MUSTER_ERROR_CHANGED_OUTSIDE)
    muster_dialog_tell (window, _ ("Not Saved, and So Not Done"), error->message);
  else if (error->code != MUSTER_ERROR_NO_CHANGE)
    muster_dialog_tell (window, _ ("That Cannot Be Done"), error->message);
}

static void
follow_up (MusterTabletop *self, GtkWidget *parent, const MusterCommand *command, const char *then)
{
  static const char *const asides[] = { "rule", "rules", "note", "clock", NULL };
  g_autoptr (GError) error = NULL;

  if (then != NULL || !g_strv_contains (asides, command->name))
    replace_text (&self->hand, then != NULL ? then : self->board->empty_hand);

  if (g_str_equal (command->name, "rule") &&
      !muster_keepsakes_keep_rule (self->library, muster_tabletop_get_battle (self),
                                   muster_command_get (command, "id"), &error))
    muster_rule_dialogs_tell_unsaved (parent, error);
}

static gboolean
give (MusterTabletop *self, GtkWidget *parent, const Pending *order)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterCommand) command = muster_command_parse (order->line, &error);
  MusterRequest request = { command, order->force, self->dice };
  gboolean is_done;

  self->is_giving = TRUE;
  is_done = command != NULL && muster_battle_file_do (self->file, &request, &error);
  self->is_giving = FALSE;

  if (is_done)
    follow_up (self, parent, command, order->then);
  else
    {
      replace_text (&self->pending.line, order->line);
      replace_text (&self->pending.then, order->then);
      self->pending.force = order->force;
      g_set_weak_pointer (&self->pending.window, GTK_WIDGET (gtk_widget_get_root (parent)));
      explain (self, error, request.answers);
    }

  muster_tabletop_tell_warning (self, parent);
  g_clear_pointer (&request.answers, g_ptr_array_unref);
  catch_up (self);

  return is_done;
}

static void
muster_tabletop_finalize (GObject *object)
{
  MusterTabletop *self = MUSTER_TABLETOP (object);

  g_clear_pointer (&self->board, muster_board_free);
  g_clear_object (&self->file);
  g_clear_object (&self->library);
  g_clear_weak_pointer (&self->pending.window);
  g_rand_free (self->dice);
  g_free (self->hand);
  g_free (self->pending.line);
  g_free (self->pending.then);
  g_free (self->told_warning);

  G_OBJECT_CLASS (muster_tabletop_parent_class)->finalize (object);
}

static void
muster_tabletop_class_init (MusterTabletopClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_tabletop_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_TABLETOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
muster_tabletop_init (MusterTabletop *self)
{
  self->dice = g_rand_new ();
  muster_discretion_watch (G_CALLBACK (replace_board), self);
}

MusterTabletop *
muster_tabletop_new (MusterBattleFile *file, MusterLibrary *library)
{
  MusterTabletop *self = g_object_new (MUSTER_TYPE_TABLETOP, NULL);

  self->file = g_object_ref (file);
  self->library = g_object_ref (library);
  g_signal_connect_object (muster_battle_file_get_battle (file), "changed", G_CALLBACK (catch_up),
                           self, G_CONNECT_SWAPPED);
  replace_board (self);

  return self;
}

MusterBattleFile *
muster_tabletop_get_file (MusterTabletop *self)
{
  return self->file;
}

MusterBattle *
muster_tabletop_get_battle (MusterTabletop *self)
{
  return muster_battle_file_get_battle (self->file);
}

MusterLibrary *
muster_tabletop_get_library (MusterTabletop *self)
{
  return self->library;
}

const MusterState *
muster_tabletop_get_state (MusterTabletop *self)
{
  return muster_battle_get_state (muster_tabletop_get_battle (self));
}

MusterBoard *
muster_tabletop_get_board (MusterTabletop *self)
{
  return self->board;
}

gboolean
muster_tabletop_do (MusterTabletop *self, GtkWidget *parent, const char *command, const char *then)
{
  g_autofree char *line = g_strdup (command);
  g_autofree char *hand = g_strdup (then);

  return give (self, parent, &(Pending){ line, hand });
}

gboolean
muster_tabletop_set_rule (MusterTabletop *self,
                          GtkWidget *parent,
                          const MusterRule *rule,
                          const char *value)
{
  g_autoptr (MusterCommand) command = muster_command_new ("rule");
  g_autofree char *line = NULL;

  muster_command_set (command, "id", rule->id);
  muster_command_set (command, "value", value);
  line = muster_command_to_line (command);

  return muster_tabletop_do (self, parent, line, NULL);
}

void
muster_tabletop_take_up_rules (MusterTabletop *self, GtkWidget *parent)
{
  const MusterState *state = muster_tabletop_get_state (self);
  g_autofree char *command = muster_rule_actions_catch_up (
      state, muster_player_get_rules (muster_library_get_player (self->library), state->game));

  if (command != NULL)
    muster_tabletop_do (self, parent, command, NULL);
}

void
muster_tabletop_wave_away (MusterTabletop *self, const MusterRule *rule)
{
  muster_discretion_wave_away (rule, muster_battle_file_get_path (self->file));
}

void
muster_tabletop_tell_warning (MusterTabletop *self, GtkWidget *parent)
{
  const char *warning = muster_battle_file_get_warning (self->file);

  if (warning != NULL && g_strcmp0 (self->told_warning, warning) != 0)
    muster_dialog_tell (parent, _ ("The Last Entry Was Incomplete"), warning);
  replace_text (&self->told_warning, warning);
}

void
muster_tabletop_hold (MusterTabletop *self, const char *hand)
{
  replace_text (&self->hand, hand != NULL ? hand : self->board->empty_hand);
  replace_board (self);
}

void
muster_tabletop_take (MusterTabletop *self, GtkWidget *parent, const MusterOffer *offer)
{
  g_return_if_fail (offer->kind != MUSTER_OFFER_MENU);

  if (offer->kind == MUSTER_OFFER_HOLD)
    muster_tabletop_hold (self, offer->command);
  else if (offer->kind == MUSTER_OFFER_REPLAY)
    gtk_widget_activate_action (parent, "win.swap-sides", NULL);
  else if (offer->kind == MUSTER_OFFER_GRID)
    muster_grid_window_show_for_battle (
        parent, self,
        muster_rule_book_lookup (
            muster_rule_values_get_book (muster_tabletop_get_state (self)->rules), offer->command));
  else if (offer->kind == MUSTER_OFFER_ASK)
    muster_command_form_show (parent, self, offer->command, offer->then);
  else
    muster_tabletop_do (self, parent, offer->command, offer->then);
}
