#include "gui/upgrade/muster-upgrade-window.h"

#include "core/muster-text.h"
#include "gui/builder/muster-verdict-card.h"
#include "gui/upgrade/muster-review-window.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-catalogue.h"
#include "storage/upgrade/muster-facts.h"
#include "storage/upgrade/muster-upgrade.h"

#include <glib/gi18n.h>

#define MOST_LISTS_OFFERED 8

typedef struct
{
  MusterReviewWindow *window;
  MusterReviewRow *outcome;
  MusterVerdictCard *card;
  GtkListBox *losses;
  GPtrArray *questions; /* for each carry, its row if it asks anything */

  MusterWindow *parent;
  MusterEntry *entry;
  MusterUpgrade *upgrade;
} Review;

static void
free_review (gpointer data)
{
  Review *self = data;

  g_ptr_array_unref (self->questions);
  muster_upgrade_free (self->upgrade);
  g_object_unref (self->entry);
  g_free (self);
}

static const MusterRuleValues *
get_rules (const Review *self)
{
  return muster_player_get_rules (
      muster_library_get_player (muster_window_get_library (self->parent)),
      self->upgrade->army->list->game);
}

static gboolean
is_bought (const Review *self)
{
  return muster_game_has_points (self->upgrade->army->list->game);
}

static void
show_outcome (Review *self, const MusterVerdict *before, const MusterVerdict *after)
{
  g_autofree char *verdicts = muster_upgrade_compare_verdicts (before, after);
  g_autoptr (GString) text = g_string_new (verdicts);

  if (muster_upgrade_count_undecided (self->upgrade) > 0)
    muster_text_join (text, "\n", _ ("This leaves out what is still in doubt."));
  muster_review_row_set_detail (self->outcome, text->str);
  muster_verdict_card_show (self->card, after);
}

static void
show_status (Review *self, const MusterVerdict *after)
{
  gboolean is_locked = muster_army_data_is_locked (self->upgrade->army);
  guint n_open = muster_upgrade_count_undecided (self->upgrade);
  g_autofree char *verdict = muster_upgrade_describe_verdict (after);
  g_autofree char *status =
      n_open > 0
          ? g_strdup_printf (is_bought (self) ? ngettext ("%u purchase needs your answer.",
                                                          "%u purchases need your answer.", n_open)
                                              : ngettext ("%u choice needs your answer.",
                                                          "%u choices need your answer.", n_open),
                             n_open)
          : g_strdup_printf (_ ("Afterwards: %s"), verdict);

  muster_review_window_set_status (self->window, status,
                                   is_locked ? _ ("_Make Copy") : _ ("_Upgrade"), n_open == 0);
}

static void
update (gpointer data)
{
  Review *self = data;
  g_autoptr (MusterVerdict) before = muster_verdict_new (self->upgrade->army, get_rules (self));
  g_autoptr (MusterVerdict) after = NULL;
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (GPtrArray) losses = NULL;

  for (guint i = 0; i < self->questions->len; i++)
    {
      MusterCarry *carry = self->upgrade->carries->pdata[i];
      MusterReviewRow *row = self->questions->pdata[i];
      int answer = row != NULL ? muster_review_row_get_answer (row) : MUSTER_REVIEW_UNANSWERED;

      if (answer != MUSTER_REVIEW_UNANSWERED)
        carry->chosen = answer < (int) carry->places->len ? answer : MUSTER_CARRY_LET_GO;
    }

  army = muster_upgrade_apply (self->upgrade, get_rules (self), &losses);
  after = muster_verdict_new (army, get_rules (self));
  show_outcome (self, before, after);
  show_status (self, after);

  muster_review_section_clear (self->losses);
  for (guint i = 0; muster_upgrade_count_undecided (self->upgrade) == 0 && i < losses->len; i++)
    muster_review_row_mark (muster_review_section_add (self->losses, losses->pdata[i], NULL),
                            FALSE);
}

static void
accept (gpointer data)
{
  Review *self = data;
  MusterWindow *parent = self->parent;
  g_autoptr (MusterArmyData) army = muster_upgrade_apply (self->upgrade, get_rules (self), NULL);

  if (!muster_army_data_equal (muster_entry_get_data (self->entry), self->upgrade->army))
    muster_dialog_tell (GTK_WIDGET (parent), _ ("The Army Was Not Upgraded"),
                        _ ("Another program has changed it in the meantime. Look again at what "
                           "the upgrade would do."));
  else if (muster_army_data_is_locked (self->upgrade->army))
    muster_window_show_entry (parent,
                              muster_library_add_own (muster_window_get_library (parent), army));
  else
    muster_army_edit (muster_entry_get_army (self->entry), army, _ ("Upgrade List"));

  gtk_window_destroy (GTK_WINDOW (self->window));
}

static char *
describe_guess (const MusterPlace *guess, const MusterGame *game)
{
  g_autofree char *figures = muster_slot_dup_figures (game, guess->row);

  /* Translators: a row, and its figures. */
  return g_strdup_printf (_ ("It may now be %s · %s."), guess->label, figures);
}

static MusterReviewRow *
add_question (GtkListBox *section, const MusterCarry *carry, const MusterGame *game)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *detail =
      carry->has_guess ? describe_guess (&g_array_index (carry->places, MusterPlace, 0), game)
                       : g_strdup (carry->is_barred ? _ ("The list no longer allows that unit.")
                                                    : _ ("The list no longer has this."));
  MusterReviewRow *row = muster_review_section_add (section, carry->label, detail);

  for (guint i = 0; i < carry->places->len; i++)
    g_ptr_array_add (answers, g_strdup (g_array_index (carry->places, MusterPlace, i).label));
  g_ptr_array_add (answers, g_strdup (_ ("Let It Go")));
  muster_review_row_ask (row, answers, carry->places->len > 0 ? MUSTER_REVIEW_UNANSWERED : 0);

  return row;
}

static void
add_carries (Review *self, GtkListBox *asked, GtkListBox *kept)
{
  for (guint i = 0; i < self->upgrade->carries->len; i++)
    {
      const MusterCarry *carry = self->upgrade->carries->pdata[i];
      g_autofree char *fate = carry->is_sure ? muster_carry_describe_move (carry) : NULL;

      g_ptr_array_add (
          self->questions,
          carry->is_sure ? NULL : add_question (asked, carry, self->upgrade->army->list->game));
      if (carry->is_sure)
        muster_review_row_mark (muster_review_section_add (kept, carry->label, fate), TRUE);
    }
}

static void
add_differences (Review *self)
{
  const MusterRoster *roster =
      &muster_army_get_verdict (muster_entry_get_army (self->entry))->roster;

  for (MusterWeight weight = 0; weight < MUSTER_N_WEIGHTS; weight++)
    {
      g_autoptr (GPtrArray) differences = g_ptr_array_new ();

      for (guint i = 0; i < self->upgrade->differences->len; i++)
        {
          MusterDifference *difference = self->upgrade->differences->pdata[i];

          if (muster_difference_weigh (difference, roster) == weight)
            g_ptr_array_add (differences, difference);
        }

      muster_review_section_add_differences (
          muster_review_window_add_section (self->window, _ (muster_weight_titles[weight]), NULL),
          differences);
    }
}

static void
review (MusterWindow *parent, MusterList *list)
{
  static const MusterReviewFuncs funcs = { update, accept, free_review };
  Review *self = g_new0 (Review, 1);
  MusterArmyData *army = muster_entry_get_data (muster_window_get_entry (parent));
  MusterReviewWindow *window = muster_review_window_new (
      GTK_WINDOW (parent), muster_game_say (army->list->game, "upgrade-army", _ ("Upgrade Army")),
      army->name, &funcs, self);
  GtkListBox *asked;

  self->window = window;
  self->parent = parent;
  self->entry = g_object_ref (muster_window_get_entry (parent));
  self->upgrade = muster_upgrade_new (army, list);
  self->questions = g_ptr_array_new ();

  if (muster_army_data_is_locked (army))
    muster_review_window_add_widget (
        window, muster_paragraph_new (
                    _ ("A submitted army never changes. The upgrade is made on a copy."), NULL));
  asked = muster_review_window_add_section (
      window, is_bought (self) ? _ ("Purchases in Doubt") : _ ("Choices in Doubt"),
      _ ("Choose where each one goes, or let it go."));
  self->losses = muster_review_window_add_section (
      window, _ ("Let Go"),
      muster_game_say (army->list->game, "into-notes",
                       _ ("This will be written into the army’s notes.")));
  self->outcome = muster_review_section_add (muster_review_window_add_section (window, NULL, NULL),
                                             _ ("Before and After"), NULL);
  self->card = g_object_new (MUSTER_TYPE_VERDICT_CARD, NULL);
  muster_review_window_add_widget (window, GTK_WIDGET (self->card));
  add_differences (self);
  add_carries (self, asked,
               muster_review_window_add_section (
                   window, is_bought (self) ? _ ("Purchases Kept") : _ ("Choices Kept"), NULL));
  muster_review_window_present (window);
}

static MusterOwnLists *
get_lists (MusterWindow *window)
{
  return muster_library_get_lists (muster_window_get_library (window));
}

static const MusterList *
get_open_list (MusterWindow *window)
{
  MusterEntry *entry = muster_window_get_entry (window);
  const MusterArmyData *army = entry != NULL ? muster_entry_get_data (entry) : NULL;

  return army != NULL ? army->list : NULL;
}

static void
on_list_chosen (gpointer window, const char *id)
{
  MusterList *list = muster_own_lists_find_latest (get_lists (window), id);
  const MusterList *present = get_open_list (window);

  if (list != NULL && present != NULL && list->game == present->game)
    review (window, list);
}

void
muster_upgrade_window_show (MusterWindow *window)
{
  MusterList *list = muster_upgrade_find_list (get_lists (window), get_open_list (window));

  if (list != NULL)
    review (window, list);
  else if (muster_own_lists_find_latest (get_lists (window), get_open_list (window)->id) != NULL)
    muster_toast (GTK_WIDGET (window), _ ("This army’s list is up to date"));
  else
    muster_toast (GTK_WIDGET (window), _ ("You have no other copy of this army’s list"));
}

void
muster_upgrade_window_choose_list (MusterWindow *window)
{
  const MusterList *list = get_open_list (window);
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (get_lists (window));
  g_autoptr (GPtrArray) built_in = muster_catalogue_get_lists (list->game);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) kin = NULL;
  MusterTerm answers[MOST_LISTS_OFFERED + 1] = { 0 };

  for (guint i = 0; i < built_in->len; i++)
    g_ptr_array_add (lists, muster_list_ref (built_in->pdata[i]));
  kin = muster_list_find_kin (lists, list);

  for (guint i = 0; i < MIN (kin->len, MOST_LISTS_OFFERED); i++)
    {
      const MusterList *other = kin->pdata[i];

      g_ptr_array_add (names, g_strdup_printf (muster_list_is_own (other) ? _ ("%s (yours)")
                                                                          : _ ("%s (built in)"),
                                               other->name));
      answers[i] = (MusterTerm){ other->id, names->pdata[i] };
    }

  if (kin->len == 0)
    muster_dialog_tell (GTK_WIDGET (window), _ ("No List Is Like This One"),
                        _ ("An army can move to a list with much the same rows, such as a copy of "
                           "its list that you have edited."));
  else
    muster_dialog_choose (GTK_WIDGET (window), _ ("Move this army to which list?"), answers,
                          on_list_chosen, window);
}
