#include "config.h"

#include "gui/event/muster-event-roll.h"

#include "core/muster-event-words.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-list-keys.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-events.h"

#include <glib/gi18n.h>

#define LIST_KEY "muster-list"

struct _MusterEventRoll
{
  GtkBox parent_instance;

  GtkLabel *count;
  GtkLabel *hint;
  GtkListBox *rows;

  MusterEvent *draft;
  MusterOwnLists *own;
  gboolean is_showing;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterEventRoll, muster_event_roll, GTK_TYPE_BOX)

static MusterList *
get_list (gpointer row)
{
  return g_object_get_data (row, LIST_KEY);
}

static gboolean
is_in_file (MusterEventRoll *self, const MusterList *list)
{
  return muster_event_lookup_list (self->draft, list->id) != NULL;
}

/* No player has the organiser's own list, unless the event's file brings it. */
static gboolean
is_left_at_home (MusterEventRoll *self, const MusterList *list)
{
  return muster_catalogue_lookup (list->id) == NULL && !is_in_file (self, list);
}

static int
get_rank (MusterEventRoll *self, const MusterList *list)
{
  MusterEligibility eligibility = muster_event_judge_list (self->draft, list);

  if (is_in_file (self, list) || is_left_at_home (self, list))
    return 0;

  return eligibility == MUSTER_ELIGIBLE ? 1 : muster_eligibility_rules_out (eligibility) ? 3 : 2;
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer self)
{
  int order = get_rank (self, get_list (a)) - get_rank (self, get_list (b));

  return order != 0 ? order : g_utf8_collate (get_list (a)->name, get_list (b)->name);
}

static gboolean
is_of_edition (GtkListBoxRow *row, gpointer data)
{
  MusterEventRoll *self = data;

  return self->draft->edition == NULL || get_list (row)->edition == self->draft->edition ||
         is_in_file (self, get_list (row));
}

static char *
describe (MusterEventRoll *self, const MusterList *list)
{
  const MusterList *latest = muster_own_lists_lookup (self->own, list->id);

  if (is_left_at_home (self, list))
    return g_strdup (_ ("Yours. Tick it to send it with the event."));
  if (is_in_file (self, list) && latest != NULL &&
      !g_str_equal (latest->whole_hash, list->whole_hash))
    return g_strdup (_ ("Your copy has changed. Clear the tick and tick it again to send that."));

  return muster_event_judge_list (self->draft, list) != MUSTER_ELIGIBLE
             ? muster_event_explain_list (self->draft, list)
             : muster_event_caption_list (self->draft, list);
}

static void
show_rows (MusterEventRoll *self)
{
  g_autoptr (GPtrArray) lists = muster_event_collect_lists (self->draft, NULL);
  g_autofree char *count = muster_event_count_lists (self->draft, lists);
  gpointer row;

  self->is_showing = TRUE;
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    {
      const MusterList *list = get_list (row);
      MusterEligibility eligibility = is_left_at_home (self, list)
                                          ? MUSTER_INELIGIBLE_BARRED
                                          : muster_event_judge_list (self->draft, list);
      g_autofree char *subtitle = describe (self, list);

      adw_action_row_set_subtitle (row, subtitle);
      g_object_set (adw_action_row_get_activatable_widget (row), "active",
                    eligibility == MUSTER_ELIGIBLE, "inconsistent",
                    eligibility != MUSTER_ELIGIBLE && !muster_eligibility_rules_out (eligibility),
                    NULL);
    }
  self->is_showing = FALSE;
  gtk_label_set_text (self->count, count);
}

static void
attach_list (gpointer row, MusterList *list)
{
  g_object_set_data_full (row, LIST_KEY, muster_list_ref (list),
                          (GDestroyNotify) muster_list_unref);
}

/* The rows keep their order, so that none moves from under the pointer. */
static void
on_ticked (MusterEventRoll *self, GtkWidget *tick)
{
  GtkWidget *row = gtk_widget_get_ancestor (tick, ADW_TYPE_ACTION_ROW);
  MusterList *latest = muster_own_lists_lookup (self->own, get_list (row)->id);

  if (self->is_showing)
    return;

  if (is_in_file (self, get_list (row)))
    muster_event_remove_list (self->draft, get_list (row)->id);
  else if (is_left_at_home (self, get_list (row)))
    {
      if (latest != NULL)
        attach_list (row, latest);
      muster_event_put_list (self->draft, get_list (row));
    }
  else
    muster_event_admit (self->draft, get_list (row),
                        gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)));
  show_rows (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_row (MusterEventRoll *self, MusterList *list)
{
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", list->name, "activatable-widget", tick, NULL);
  adw_action_row_add_prefix (row, tick);
  attach_list (row, list);
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_ticked), self);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
muster_event_roll_finalize (GObject *object)
{
  MusterEventRoll *self = MUSTER_EVENT_ROLL (object);

  g_clear_pointer (&self->draft, muster_event_unref);
  g_clear_object (&self->own);

  G_OBJECT_CLASS (muster_event_roll_parent_class)->finalize (object);
}

static void
muster_event_roll_class_init (MusterEventRollClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_roll_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_EVENT_ROLL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-roll.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventRoll, count);
  gtk_widget_class_bind_template_child (widget_class, MusterEventRoll, hint);
  gtk_widget_class_bind_template_child (widget_class, MusterEventRoll, rows);
}

static void
muster_event_roll_init (MusterEventRoll *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_list_keys_add (self->rows);
  gtk_list_box_set_sort_func (self->rows, compare_rows, self, NULL);
  gtk_list_box_set_filter_func (self->rows, is_of_edition, self, NULL);
}

void
muster_event_roll_set_draft (MusterEventRoll *self, MusterEvent *draft, MusterOwnLists *own)
{
  g_autoptr (GPtrArray) own_lists = muster_own_lists_get_all (own);
  g_autoptr (GPtrArray) lists = muster_event_collect_lists (draft, own_lists);

  muster_list_box_clear (self->rows);
  g_clear_pointer (&self->draft, muster_event_unref);
  self->draft = muster_event_ref (draft);
  g_set_object (&self->own, own);
  for (guint i = 0; i < lists->len; i++)
    add_row (self, lists->pdata[i]);
  gtk_label_set_text (self->hint,
                      draft->game->has_collections
                          ? _ ("Each player builds a deck from their own collection.")
                          : _ ("Change a tick to make an exception. Players may also bring in a "
                               "list of their own that meets the rules."));
  show_rows (self);
}

void
muster_event_roll_update (MusterEventRoll *self)
{
  show_rows (self);
  gtk_list_box_invalidate_filter (self->rows);
  gtk_list_box_invalidate_sort (self->rows);
}

const char *
muster_event_roll_get_count (MusterEventRoll *self)
{
  return gtk_label_get_text (self->count);
}
