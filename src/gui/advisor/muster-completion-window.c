#include "config.h"

#include "gui/advisor/muster-completion-window.h"

#include "advisor/muster-completions.h"
#include "core/muster-figures.h"
#include "gui/advisor/muster-completion-card.h"
#include "gui/advisor/muster-errand.h"
#include "gui/advisor/muster-goal-chooser.h"
#include "gui/advisor/muster-way-out.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-transient.h"
#include "gui/widgets/muster-width-bin.h"
#include "gui/widgets/muster-wrap-bin.h"

#include <glib/gi18n.h>

struct _MusterCompletionWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  MusterWidthBin *width;
  GtkScrolledWindow *scroller;
  MusterGoalChooser *goals;
  GtkLabel *remark;
  GtkBox *answers;
  GtkWidget *status;
  GtkSpinner *spinner;
  MusterGlyphIcon *status_glyph;
  GtkLabel *status_title;
  GtkLabel *status_text;
  MusterWayOut *way_out;

  GtkWidget *cards[MUSTER_COMPLETIONS];
  MusterArmy *army;
  MusterVerdict *asked;
  MusterAdvice *advice; /* NULL while the next is sought */
  GCancellable *errand;
  guint grace;
  gboolean has_answered;
};

G_DEFINE_FINAL_TYPE (MusterCompletionWindow, muster_completion_window, ADW_TYPE_WINDOW)

/* With no @glyph, it spins. */
static void
show_status (MusterCompletionWindow *self, const char *glyph, const char *title, const char *text)
{
  gtk_spinner_set_spinning (self->spinner, glyph == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), glyph == NULL);
  muster_glyph_icon_set_glyph (self->status_glyph, glyph);
  gtk_label_set_text (self->status_title, title);
  gtk_label_set_text (self->status_text, text);
  gtk_widget_show (self->status);
  gtk_widget_hide (GTK_WIDGET (self->answers));
  gtk_widget_hide (GTK_WIDGET (self->remark));
}

/* Returns a new sentence on what the goal comes to. */
static char *
describe_score (const MusterGoal *goal, const MusterSuggestion *best, const MusterVerdict *asked)
{
  const MusterGame *game = asked->roster.list->game;
  int left = asked->army->budget - asked->roster.spent - best->cost;
  g_autofree char *units = NULL;

  if (goal->kind == MUSTER_GOAL_SPEND && left == 0)
    return g_strdup (_ ("Every point can be used."));
  if (goal->kind == MUSTER_GOAL_SPEND)
    return g_strdup_printf (ngettext ("%d point is left over.", "%d points are left over.", left),
                            left);
  if (goal->kind == MUSTER_GOAL_RATING)
    /* Translators: as in “BP comes to 7.” */
    return g_strdup_printf (_ ("%s comes to %d."),
                            muster_rating_get_label (&game->ratings[goal->index]), best->score);

  units = muster_game_count_units (game, best->score);
  /* Translators: as in “Heavy cavalry: 9 units in all.” */
  return g_strdup_printf (_ ("%s: %s in all."), goal->name, units);
}

static const char *
get_assurance (const MusterAdvice *advice)
{
  if (!advice->is_proven)
    return _ ("This is the best found in the time, and there may be better.");

  return ((MusterSuggestion *) advice->suggestions->pdata[0])->standing == MUSTER_STANDING_LEGAL
             ? _ ("Nothing legal that keeps your choices does better.")
             : _ ("Every way to complete it leaves something to check by hand.");
}

static void
show_answers (MusterCompletionWindow *self)
{
  const GPtrArray *suggestions = self->advice->suggestions;
  g_autofree char *score = describe_score (muster_goal_chooser_get_goal (self->goals),
                                           suggestions->pdata[0], self->asked);

  muster_label_printf_markup (self->remark, "<b>%s</b> %s", score, get_assurance (self->advice));
  for (guint i = 0; i < MUSTER_COMPLETIONS; i++)
    {
      gtk_widget_set_visible (self->cards[i], i < suggestions->len);
      if (i < suggestions->len)
        muster_completion_card_show (MUSTER_COMPLETION_CARD (self->cards[i]), self->advice, i,
                                     self->asked);
    }

  gtk_spinner_stop (self->spinner);
  gtk_widget_hide (self->status);
  gtk_widget_show (GTK_WIDGET (self->answers));
  gtk_widget_show (GTK_WIDGET (self->remark));
  if (!self->has_answered)
    muster_completion_card_focus (MUSTER_COMPLETION_CARD (self->cards[0]));
}

static void
stop (MusterCompletionWindow *self)
{
  muster_errand_cancel (&self->errand);
  g_clear_handle_id (&self->grace, g_source_remove);
  g_clear_pointer (&self->advice, muster_advice_free);
}

static void
on_found (gpointer data, gpointer answer)
{
  MusterCompletionWindow *self = data;
  MusterAdvice *advice = answer;
  const MusterSuggestion *best =
      advice->suggestions->len > 0 ? advice->suggestions->pdata[0] : NULL;
  g_autofree char *why = best == NULL ? muster_advice_explain (advice, self->asked) : NULL;

  stop (self);
  self->advice = advice;
  if (best == NULL)
    show_status (self, "warning",
                 advice->is_proven ? _ ("It Cannot Be Completed") : _ ("None Found in the Time"),
                 why);
  else if (best->steps == 0 && advice->suggestions->len == 1 && advice->is_proven)
    show_status (self, muster_standing_get_glyph (best->standing), _ ("Nothing to Add"),
                 _ ("Nothing more is sure to fit the points and the limits. Drop something to see "
                    "other ways."));
  else
    show_answers (self);

  if (best != NULL)
    self->has_answered = TRUE;
  else if (self->asked->standing == MUSTER_STANDING_ILLEGAL)
    muster_way_out_seek (self->way_out, self->army);
}

static void
on_grace_over (gpointer data)
{
  MusterCompletionWindow *self = data;

  self->grace = 0;
  show_status (self, NULL, _ ("Searching…"), "");
}

static void
search (MusterCompletionWindow *self)
{
  g_autofree char *size = NULL;

  stop (self);
  muster_way_out_close (self->way_out);
  g_clear_pointer (&self->asked, muster_verdict_unref);
  self->asked = muster_verdict_ref (muster_army_get_verdict (self->army));
  size = muster_verdict_dup_size (self->asked, FALSE);
  adw_window_title_set_subtitle (self->title, size);

  if (!muster_verdict_has_budget (self->asked))
    {
      show_status (self, "points", _ ("No Budget Is Set"),
                   _ ("Choose “Set a Budget” in the summary first."));
      return;
    }

  self->errand = muster_errand_seek_completions (
      self->asked, muster_goal_chooser_get_goal (self->goals)->id, on_found, self);
  self->grace = g_timeout_add_once (MUSTER_ERRAND_GRACE_MS, on_grace_over, self);
}

/* Another program may change the army's file meanwhile. The goals are those of one list. */
static void
on_army_changed (MusterCompletionWindow *self)
{
  const MusterVerdict *now = muster_army_get_verdict (self->army);

  if (!g_str_equal (now->army->list->json, self->asked->army->list->json) ||
      !muster_completion_window_suits (now->army))
    gtk_window_close (GTK_WINDOW (self));
  else if (!muster_errand_holds (self->asked, now))
    search (self);
}

static void
leave_army (MusterCompletionWindow *self)
{
  stop (self);
  if (self->army != NULL)
    g_signal_handlers_disconnect_by_data (self->army, self);
  g_clear_object (&self->army);
}

static void
use (MusterCompletionWindow *self, GVariant *parameter)
{
  guint index = g_variant_get_uint32 (parameter);
  g_autoptr (MusterArmy) army = NULL;
  g_autoptr (MusterArmyData) data = NULL;

  if (self->advice == NULL || index >= self->advice->suggestions->len)
    return;

  army = g_object_ref (self->army);
  data = muster_errand_dup_result (army, self->advice->suggestions->pdata[index]);
  leave_army (self);
  muster_army_edit (army, data, gtk_window_get_title (GTK_WINDOW (self)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
update_layout (MusterCompletionWindow *self)
{
  gboolean narrow = muster_width_bin_get_narrow (self->width);
  GtkOrientation orientation = narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  g_object_set (self->goals, "orientation", orientation, "halign",
                narrow ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER, NULL);
  g_object_set (self->answers, "orientation", orientation, "homogeneous", !narrow, NULL);
}

static void
muster_completion_window_dispose (GObject *object)
{
  MusterCompletionWindow *self = MUSTER_COMPLETION_WINDOW (object);

  leave_army (self);
  g_clear_pointer (&self->asked, muster_verdict_unref);

  G_OBJECT_CLASS (muster_completion_window_parent_class)->dispose (object);
}

static void
muster_completion_window_class_init (MusterCompletionWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_completion_window_dispose;

  g_type_ensure (MUSTER_TYPE_GOAL_CHOOSER);
  g_type_ensure (MUSTER_TYPE_WAY_OUT);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "completion-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, goals);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, remark);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, answers);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, status);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, status_glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, status_title);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, status_text);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionWindow, way_out);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
}

static void
muster_completion_window_init (MusterCompletionWindow *self)
{
  static const MusterAction actions[] = {
    { "use", G_CALLBACK (use), "u" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_actions_insert (self, "completion", actions);
  muster_scroller_follow_focus (self->scroller);
  for (guint i = 0; i < MUSTER_COMPLETIONS; i++)
    {
      self->cards[i] = g_object_new (MUSTER_TYPE_COMPLETION_CARD, NULL);
      gtk_box_append (self->answers, muster_wrap_bin_new (self->cards[i]));
    }
}

gboolean
muster_completion_window_suits (const MusterArmyData *army)
{
  return muster_game_has_points (army->list->game) && !muster_army_data_is_locked (army);
}

const char *
muster_completion_window_get_title (const MusterGame *game)
{
  return muster_game_say (game, "complete-army", _ ("Complete My Army"));
}

void
muster_completion_window_show (GtkWindow *parent, MusterArmy *army)
{
  const MusterArmyData *data = muster_army_get_data (army);
  MusterCompletionWindow *self;

  g_return_if_fail (muster_completion_window_suits (data));

  self = g_object_new (MUSTER_TYPE_COMPLETION_WINDOW, "transient-for", parent, "title",
                       muster_completion_window_get_title (data->list->game), NULL);
  self->army = g_object_ref (army);
  g_signal_connect_swapped (army, "changed", G_CALLBACK (on_army_changed), self);
  muster_goal_chooser_fill (self->goals, data->list);
  search (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
}
