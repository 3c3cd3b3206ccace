#include "gui/pack/muster-pack-rows.h"
#include "gui/pack/muster-pack-windows.h"
#include "gui/rules/muster-rule-dialogs.h"
#include "gui/upgrade/muster-review-window.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-pack-plan.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 30

enum
{
  ANSWER_REPLACE,
  ANSWER_KEEP_BOTH,
};

typedef struct
{
  MusterReviewWindow *window;
  GPtrArray *list_rows; /* these two follow the plan's arrays */
  GPtrArray *value_rows;

  MusterLibrary *library;
  MusterPackPlan *plan;
} Review;

typedef struct
{
  GtkWidget *window; /* which owns the toast */
  MusterLibrary *library;
  MusterPackPlan *plan;
} Undo;

static void
free_review (gpointer data)
{
  Review *self = data;

  g_ptr_array_unref (self->list_rows);
  g_ptr_array_unref (self->value_rows);
  muster_pack_plan_unref (self->plan);
  g_object_unref (self->library);
  g_free (self);
}

static void
free_undo (gpointer data, G_GNUC_UNUSED GClosure *closure)
{
  Undo *self = data;

  muster_pack_plan_unref (self->plan);
  g_object_unref (self->library);
  g_free (self);
}

/* Armies are offered the player's values only if the pack bears on one of them. */
static void
offer_values (GtkWidget *window, MusterLibrary *library, const MusterPackPlan *plan)
{
  for (guint i = 0; i < plan->values->len; i++)
    {
      const MusterPlannedValue *item = &g_array_index (plan->values, MusterPlannedValue, i);

      if (item->is_taken && item->present != item->value->value)
        {
          muster_rule_dialogs_offer_update (window, library);
          return;
        }
    }
}

static void
on_undo (Undo *self)
{
  g_autoptr (GError) error = NULL;

  if (muster_pack_plan_undo (self->plan, &error))
    offer_values (self->window, self->library, self->plan);
  else
    muster_dialog_tell (self->window, _ ("Not All of the Pack Was Taken Back"), error->message);
}

static void
offer_undo (const Review *self, GtkWidget *window)
{
  g_autofree char *summary = muster_pack_plan_summarize (self->plan);
  /* Translators: %s is, say, “2 lists and 1 rule value”. */
  g_autofree char *message = g_strdup_printf (_ ("Added %s"), summary);
  AdwToast *toast = muster_toast_with_undo (window, message);
  Undo *undo = g_new (Undo, 1);

  *undo = (Undo){ window, g_object_ref (self->library), muster_pack_plan_ref (self->plan) };
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_undo), undo, free_undo,
                         G_CONNECT_SWAPPED);
}

static void
accept (gpointer data)
{
  Review *self = data;
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (self->window));
  GtkWindow *main_window = window;
  g_autoptr (GError) error = NULL;

  if (!muster_pack_plan_apply (self->plan, &error))
    {
      muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Add the Pack"), error->message);
      return;
    }

  while (gtk_window_get_transient_for (main_window) != NULL)
    main_window = gtk_window_get_transient_for (main_window);
  gtk_window_destroy (window);
  offer_undo (self, GTK_WIDGET (main_window));
  offer_values (GTK_WIDGET (main_window), self->library, self->plan);
}

static void
update (gpointer data)
{
  Review *self = data;
  g_autofree char *summary = NULL;
  g_autofree char *status = NULL;

  for (guint i = 0; i < self->list_rows->len; i++)
    {
      MusterPlannedList *item = &g_array_index (self->plan->lists, MusterPlannedList, i);

      item->is_taken = muster_review_row_is_ticked (self->list_rows->pdata[i]);
      item->goes_beside =
          muster_review_row_get_answer (self->list_rows->pdata[i]) == ANSWER_KEEP_BOTH;
    }
  for (guint i = 0; i < self->value_rows->len; i++)
    g_array_index (self->plan->values, MusterPlannedValue, i).is_taken =
        muster_review_row_is_ticked (self->value_rows->pdata[i]);

  summary = muster_pack_plan_summarize (self->plan);
  status = summary != NULL
               ? g_strdup_printf (
                     _ ("Adds %s. Your armies keep their lists until you upgrade them."), summary)
               : g_strdup (_ ("Nothing would be added or changed."));
  muster_review_window_set_status (self->window, status, _ ("_Add"), summary != NULL);
}

static void
add_differences (MusterReviewRow *row, const GPtrArray *differences)
{
  g_autofree char *lines = muster_differences_dup_lines (differences);
  g_autofree char *label = g_strdup_printf (
      ngettext ("%u difference", "%u differences", differences->len), differences->len);

  muster_review_row_add_lines (row, label, lines);
}

static MusterReviewRow *
add_list (GtkListBox *section, const MusterPlannedList *item)
{
  g_autofree char *detail = muster_planned_list_describe (item);
  MusterReviewRow *row = muster_review_section_add (section, item->list->name, detail);
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();

  if (item->is_taken)
    muster_review_row_set_ticked (row, TRUE);
  if (item->differences != NULL)
    add_differences (row, item->differences);
  if (item->news == MUSTER_PACK_CHANGED)
    {
      g_ptr_array_add (answers, _ ("Replace Mine"));
      g_ptr_array_add (answers, _ ("Keep Mine Beside It"));
      muster_review_row_ask (row, answers, ANSWER_REPLACE);
      muster_review_row_mark (row, FALSE);
    }

  return row;
}

/* @sections are by MusterPackNews. A value that would replace the player's is theirs to weigh. */
static void
add_values (Review *self, GtkListBox *const *sections)
{
  const GArray *values = self->plan->values;
  g_autoptr (GArray) orders = muster_pack_row_orders_new ();
  g_autoptr (GPtrArray) rows = NULL;

  for (guint i = 0; i < values->len; i++)
    {
      const MusterPlannedValue *item = &g_array_index (values, MusterPlannedValue, i);
      MusterPackRowOrder order = { item->value, sections[item->news],
                                   muster_planned_value_describe (item),
                                   item->news == MUSTER_PACK_CHANGED };

      g_array_append_val (orders, order);
    }

  rows = muster_pack_rows_add (orders);
  for (guint i = 0; i < values->len; i++)
    {
      const MusterPlannedValue *item = &g_array_index (values, MusterPlannedValue, i);

      if (item->is_taken)
        muster_review_row_set_ticked (rows->pdata[i], TRUE);
      if (item->news == MUSTER_PACK_CHANGED)
        muster_review_row_mark (rows->pdata[i], FALSE);
    }
  g_ptr_array_extend (self->value_rows, rows, NULL, NULL);
}

/* What would replace something of the player's comes first. */
static void
add_sections (Review *self)
{
  const MusterPackPlan *plan = self->plan;
  g_autofree char *check = muster_pack_describe_check (plan->pack);
  GtkListBox *lists[MUSTER_PACK_SAME + 1];
  GtkListBox *values[MUSTER_PACK_SAME + 1];
  GtkListBox *scenarios;

  muster_review_window_add_widget (self->window, muster_paragraph_new (check, "title-4"));
  lists[MUSTER_PACK_CHANGED] =
      muster_review_window_add_section (self->window, _ ("Lists That Differ From Yours"), NULL);
  values[MUSTER_PACK_CHANGED] = muster_review_window_add_section (
      self->window, _ ("Rule Values That Differ From Yours"), _ ("You have set these already."));
  lists[MUSTER_PACK_NEW] = muster_review_window_add_section (self->window, _ ("New Lists"), NULL);
  scenarios = muster_review_window_add_section (self->window, _ ("New Scenarios"), NULL);
  values[MUSTER_PACK_NEW] =
      muster_review_window_add_section (self->window, _ ("Rule Values"), NULL);
  lists[MUSTER_PACK_SAME] = values[MUSTER_PACK_SAME] =
      muster_review_window_add_section (self->window, _ ("The Same as Yours"), NULL);
  muster_review_section_offer_all (lists[MUSTER_PACK_NEW]);
  muster_review_section_offer_all (scenarios);
  muster_review_section_offer_all (values[MUSTER_PACK_NEW]);

  for (guint i = 0; i < plan->lists->len; i++)
    {
      const MusterPlannedList *item = &g_array_index (plan->lists, MusterPlannedList, i);
      gboolean is_new_scenario = item->news == MUSTER_PACK_NEW && item->list->game->has_scenarios;

      g_ptr_array_add (self->list_rows,
                       add_list (is_new_scenario ? scenarios : lists[item->news], item));
    }
  add_values (self, values);
}

void
muster_pack_window_open (GtkWindow *parent, MusterLibrary *library, const char *path)
{
  static const MusterReviewFuncs funcs = { update, accept, free_review };
  g_autoptr (GError) error = NULL;
  MusterPack *pack = muster_pack_load (path, &error);
  Review *self;

  if (pack == NULL)
    {
      muster_dialog_tell (GTK_WIDGET (parent), _ ("Could Not Open the Pack"), error->message);
      return;
    }

  self = g_new0 (Review, 1);
  self->library = g_object_ref (library);
  self->plan = muster_pack_plan_new (pack, muster_library_get_lists (library),
                                     muster_library_get_player (library));
  self->list_rows = g_ptr_array_new ();
  self->value_rows = g_ptr_array_new ();
  self->window = muster_review_window_new (parent, _ ("Club Pack"), pack->title, &funcs, self);
  add_sections (self);
  muster_review_window_present (self->window);
}
