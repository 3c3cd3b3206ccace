/* What the player does in the paste window: answering doubts, replacing the text, and adding it. */

#include "gui/import/muster-import-finish.h"
#include "gui/import/muster-import-window-private.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

#define UNDO_KEY "muster-undo-data"

static void
forget_toast (MusterImportWindow *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* Takes @data, which the toast keeps for @undo. Only the latest step has a toast. */
static void
offer_undo (MusterImportWindow *self, const char *message, GCallback undo, gpointer data)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  g_set_weak_pointer (&self->toast, muster_toast_with_undo (GTK_WIDGET (self), message));
  g_object_set_data_full (G_OBJECT (self->toast), UNDO_KEY, data, g_free);
  g_signal_connect_object (self->toast, "button-clicked", undo, self, 0);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
}

static void
withdraw_answer (GObject *toast, MusterImportWindow *self)
{
  muster_import_withdraw (self->import, g_object_get_data (toast, UNDO_KEY));
}

/* A doubt goes once it is answered, and its button with it. */
static void
take_offer (MusterImportWindow *self, const MusterGloss *gloss)
{
  if (!g_str_equal (gloss->answer.id, MUSTER_ANSWER_CORE_ROWS))
    offer_undo (self, gloss->offer, G_CALLBACK (withdraw_answer),
                g_memdup2 (&gloss->answer, sizeof gloss->answer));
  muster_import_answer (self->import, &gloss->answer);
}

void
muster_import_window_act_on_gloss (MusterImportWindow *self, const MusterGloss *gloss)
{
  MusterPartChoices *choices = muster_import_get_choices (self->import, gloss->part);

  switch (gloss->deed)
    {
    case MUSTER_DEED_ANSWER:
      take_offer (self, gloss);
      break;
    case MUSTER_DEED_TOGGLE_AMENDMENT:
      choices->declines_amendment = !choices->declines_amendment;
      muster_import_update (self->import);
      break;
    case MUSTER_DEED_PASTE_LIST:
      gtk_window_present (GTK_WINDOW (muster_import_window_new (GTK_WINDOW (self))));
      break;
    case MUSTER_DEED_CLAIM_NEAREST:
      g_free (choices->claimed_id);
      choices->claimed_id =
          g_strdup (muster_import_get_outcome (self->import, gloss->part)->nearest->id);
      muster_import_update (self->import);
      break;
    case MUSTER_DEED_NONE:
      muster_import_window_go_to_gloss (self, gloss);
      muster_import_window_focus_text (self);
      break;
    }
}

static void
step_to_doubt (MusterImportWindow *self, GVariant *step)
{
  gtk_toggle_button_set_active (self->preview_tab, TRUE);
  muster_preview_step_to_doubt (self->preview, g_variant_get_int32 (step));
}

static void
move_divider (MusterImportWindow *self, GVariant *step)
{
  MusterAnswer answer = { self->part, MUSTER_ANSWER_CORE_ROWS };
  const MusterPart *part;

  if (muster_import_count_parts (self->import) == 0)
    return;

  part = muster_import_get_outcome (self->import, self->part)->part;
  answer.value = (int) part->n_core_rows + g_variant_get_int32 (step);
  if (part->kind != MUSTER_PART_FORCE && answer.value >= 1 && answer.value <= (int) part->n_rows)
    muster_import_answer (self->import, &answer);
}

static void
add (MusterImportWindow *self)
{
  muster_import_finish (GTK_WINDOW (self), self->import,
                        self->is_for_entry ? MUSTER_SEQUEL_CLOSE : MUSTER_SEQUEL_ARMY);
}

static void
add_and_edit (MusterImportWindow *self)
{
  muster_import_finish (GTK_WINDOW (self), self->import, MUSTER_SEQUEL_EDITOR);
}

static void
add_and_stay (MusterImportWindow *self)
{
  muster_import_window_focus_text (self);
  muster_import_finish (GTK_WINDOW (self), self->import, MUSTER_SEQUEL_ANOTHER);
}

/* The shortcut of a disabled action would reach the text, and break its line. */
static void
run_if_able (MusterImportWindow *self, const char *action)
{
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), action))
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, NULL);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static void
add_if_able (MusterImportWindow *self)
{
  run_if_able (self, "add");
}

static void
add_and_stay_if_able (MusterImportWindow *self)
{
  run_if_able (self, "add-and-stay");
}

static void
restore_text (GObject *toast, MusterImportWindow *self)
{
  muster_source_view_replace (self->source, g_object_get_data (toast, UNDO_KEY));
}

void
muster_import_window_add_actions (MusterImportWindow *self)
{
  static const MusterAction actions[] = {
    { "add", G_CALLBACK (add) },
    { "add-if-able", G_CALLBACK (add_if_able) },
    { "add-and-edit", G_CALLBACK (add_and_edit) },
    { "add-and-stay", G_CALLBACK (add_and_stay) },
    { "add-and-stay-if-able", G_CALLBACK (add_and_stay_if_able) },
    { "move-divider", G_CALLBACK (move_divider), "i" },
    { "step", G_CALLBACK (step_to_doubt), "i" },
    { NULL },
  };

  self->actions = muster_actions_insert (self, "import", actions);
}

void
muster_import_window_set_text (MusterImportWindow *self, const char *text)
{
  g_autofree char *before = muster_source_view_dup_text (self->source);

  gtk_toggle_button_set_active (self->preview_tab, TRUE);
  if (g_str_equal (before, text))
    return;

  muster_source_view_replace (self->source, text);
  if (*before == '\0' || g_str_equal (before, muster_import_get_text (self->import)))
    return;

  offer_undo (self, _ ("Replaced the text that was here"), G_CALLBACK (restore_text),
              g_steal_pointer (&before));
}
