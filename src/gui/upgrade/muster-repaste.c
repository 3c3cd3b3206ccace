#include "gui/upgrade/muster-repaste.h"

#include "gui/upgrade/muster-review-window.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"
#include "storage/upgrade/muster-facts.h"
#include "storage/upgrade/muster-list-diff.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

/* A row of the earlier list that the text may no longer have. Its answers are its candidates, and
 * then these. */
enum
{
  ANSWER_REMOVE,
  ANSWER_KEEP,
};

typedef struct
{
  const MusterSlot *slot;
  GPtrArray *candidates; /* rows of the fresh list */
  MusterReviewRow *row;
  int answer;
} Question;

typedef struct
{
  MusterReviewWindow *window;
  GtkListBox *orphans;
  GtkListBox *changes;

  MusterMatch *match;
  GArray *questions;
  MusterList *merged; /* or NULL */
  MusterRepasteFunc done;
  GWeakRef owner;
} Repaste;

static void
clear_question (gpointer question)
{
  g_ptr_array_unref (((Question *) question)->candidates);
}

static void
free_repaste (gpointer data)
{
  Repaste *self = data;

  g_array_unref (self->questions);
  muster_match_free (self->match);
  g_clear_pointer (&self->merged, muster_list_unref);
  g_weak_ref_clear (&self->owner);
  g_free (self);
}

static char *
describe_row (const MusterList *list, const MusterSlot *slot)
{
  g_autofree char *title = muster_slot_dup_title (list, slot);
  g_autofree char *figures = muster_slot_dup_figures (list->game, slot);

  return *figures != '\0' ? g_strdup_printf ("%s · %s", title, figures) : g_steal_pointer (&title);
}

/* The guess comes first. */
static GPtrArray *
list_candidates (const MusterMatch *match, const MusterSlot *slot)
{
  GPtrArray *candidates = g_ptr_array_new ();

  for (guint i = 0; i < match->after->slots->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (match->after, i);
      const MusterSlot *source = muster_match_find_source (match, other);

      if (other->kind == slot->kind && other->side == slot->side && muster_slot_is_row (other) &&
          (source == NULL || match->doubts[source->index]))
        g_ptr_array_insert (candidates, source == slot ? 0 : -1, (gpointer) other);
    }

  return candidates;
}

static void
add_question (Repaste *self, GtkListBox *section, const MusterSlot *slot)
{
  const MusterList *fresh = self->match->after;
  gboolean has_guess = self->match->targets[slot->index] != NULL;
  Question question = { slot, list_candidates (self->match, slot) };
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title = describe_row (self->match->before, slot);
  g_autofree char *guess = has_guess ? describe_row (fresh, question.candidates->pdata[0]) : NULL;
  g_autofree char *detail = has_guess ? g_strdup_printf (_ ("It may now be %s."), guess)
                                      : g_strdup (_ ("The text has no row like it."));

  for (guint i = 0; i < question.candidates->len; i++)
    g_ptr_array_add (answers, muster_slot_dup_title (fresh, question.candidates->pdata[i]));
  g_ptr_array_add (answers, g_strdup (_ ("Remove the Row")));
  g_ptr_array_add (answers, g_strdup (_ ("Keep the Row as It Is")));

  question.answer =
      has_guess ? MUSTER_REVIEW_UNANSWERED : (int) question.candidates->len + ANSWER_REMOVE;
  question.row = muster_review_section_add (section, title, detail);
  muster_review_row_ask (question.row, answers, question.answer);
  g_array_append_val (self->questions, question);
}

static const MusterSlot *
get_target (const Question *question)
{
  return question->answer >= 0 && question->answer < (int) question->candidates->len
             ? question->candidates->pdata[question->answer]
             : NULL;
}

/* A row of the text can be only one of the list's, so an earlier claim to it is asked again. */
static void
take_answer (Repaste *self, Question *question)
{
  question->answer = muster_review_row_get_answer (question->row);
  muster_match_settle (self->match, question->slot, get_target (question));

  for (guint i = 0; get_target (question) != NULL && i < self->questions->len; i++)
    {
      Question *other = &g_array_index (self->questions, Question, i);

      if (other == question || get_target (other) != get_target (question))
        continue;

      other->answer = MUSTER_REVIEW_UNANSWERED;
      muster_review_row_set_answer (other->row, other->answer);
    }
}

/* Returns how many are open, and adds the rows that are to be kept to @kept. */
static guint
take_answers (Repaste *self, GPtrArray *kept)
{
  guint n_open = 0;

  for (guint i = 0; i < self->questions->len; i++)
    {
      Question *question = &g_array_index (self->questions, Question, i);

      if (question->answer != muster_review_row_get_answer (question->row))
        take_answer (self, question);
    }

  for (guint i = 0; i < self->questions->len; i++)
    {
      const Question *question = &g_array_index (self->questions, Question, i);

      n_open += question->answer == MUSTER_REVIEW_UNANSWERED;
      if (question->answer == (int) question->candidates->len + ANSWER_KEEP)
        g_ptr_array_add (kept, (gpointer) question->slot);
    }

  return n_open;
}

static void
show_changes (Repaste *self, const GPtrArray *orphans, guint n_open)
{
  g_autoptr (GPtrArray) differences = muster_list_diff_copies (self->match->before, self->merged);
  g_autofree char *open = g_strdup_printf (
      ngettext ("%u row needs your answer.", "%u rows need your answer.", n_open), n_open);
  const char *kept = self->merged->game->has_scenarios
                         ? _ ("Battles that have begun keep their copy.")
                         : _ ("Armies on this list keep their copy until you upgrade them.");
  const char *status = differences->len > 0 ? kept : _ ("The text is the same as your list.");

  for (guint i = 0; i < orphans->len; i++)
    muster_review_row_mark (muster_review_section_add (self->orphans, orphans->pdata[i], NULL),
                            FALSE);
  muster_review_section_add_differences (self->changes, differences);
  if (differences->len == 0)
    muster_review_section_add (self->changes, _ ("Nothing would change"), NULL);
  muster_review_window_set_status (self->window, n_open > 0 ? open : status,
                                   differences->len > 0 ? _ ("_Update") : _ ("_Use Mine"),
                                   n_open == 0);
}

static void
update (gpointer data)
{
  Repaste *self = data;
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_autoptr (GPtrArray) orphans = NULL;
  g_autoptr (GError) error = NULL;
  guint n_open = take_answers (self, kept);

  muster_review_section_clear (self->orphans);
  muster_review_section_clear (self->changes);
  g_clear_pointer (&self->merged, muster_list_unref);
  self->merged = muster_list_merge (self->match, kept, &orphans, &error);
  if (self->merged != NULL)
    {
      show_changes (self, orphans, n_open);
      return;
    }

  muster_review_section_add (self->changes, _ ("The two cannot be made into one list"),
                             error->message);
  muster_review_window_set_status (self->window, _ ("You can still keep both."), _ ("_Update"),
                                   FALSE);
}

/* Takes @list. */
static void
finish (Repaste *self, MusterList *list)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&self->owner);
  MusterRepasteFunc done = self->done;

  muster_window_dismiss (GTK_WINDOW (self->window));
  if (owner != NULL)
    done (owner, list);
  muster_list_unref (list);
}

static void
accept (gpointer data)
{
  finish (data, muster_list_ref (((Repaste *) data)->merged));
}

static void
keep_both (Repaste *self)
{
  const MusterList *fresh = self->match->after;
  g_autofree char *name = g_str_equal (fresh->name, self->match->before->name)
                              ? g_strdup_printf (_ ("%s (pasted again)"), fresh->name)
                              : NULL;

  finish (self, muster_list_copy_as_own (fresh, name));
}

void
muster_repaste_ask (GtkWindow *parent,
                    MusterList *earlier,
                    MusterList *fresh,
                    MusterRepasteFunc done,
                    gpointer owner)
{
  static const MusterReviewFuncs funcs = { update, accept, free_repaste };
  Repaste *self = g_new0 (Repaste, 1);
  g_autofree char *intro = g_strdup_printf (
      earlier->game->has_scenarios
          ? _ ("You have this scenario already, as “%s”. Updating it keeps your notes.")
          : _ ("You have this list already, as “%s”. Updating it keeps your "
               "restrictions, options and variants."),
      earlier->name);
  GtkListBox *questions;

  self->done = done;
  g_weak_ref_init (&self->owner, owner);
  self->match = muster_match_new (earlier, fresh, MUSTER_MATCH_BY_PROFILE);
  self->questions = g_array_new (FALSE, FALSE, sizeof (Question));
  g_array_set_clear_func (self->questions, clear_question);

  self->window = muster_review_window_new (
      parent, earlier->game->has_scenarios ? _ ("Update Scenario") : _ ("Update List"),
      earlier->name, &funcs, self);
  muster_review_window_add_widget (self->window, muster_paragraph_new (intro, NULL));
  questions = muster_review_window_add_section (self->window, _ ("Rows in Doubt"),
                                                _ ("Say which row of the text each one is."));
  self->orphans = muster_review_window_add_section (self->window, _ ("Rules That Would Be Removed"),
                                                    _ ("The rows that they name have gone."));
  self->changes =
      muster_review_window_add_section (self->window, C_ ("between versions", "Changes"), NULL);
  muster_review_window_offer (self->window, _ ("_Keep Both"), G_CALLBACK (keep_both));

  for (guint i = 0; i < earlier->slots->len; i++)
    if (muster_slot_is_row (muster_list_get_slot (earlier, i)) &&
        (self->match->targets[i] == NULL || self->match->doubts[i]) &&
        !muster_match_is_left_over (self->match, muster_list_get_slot (earlier, i)))
      add_question (self, questions, muster_list_get_slot (earlier, i));

  muster_review_window_present (self->window);
}
