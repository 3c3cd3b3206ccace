#include "config.h"

#include "gui/compare/muster-compare-window.h"

#include "gui/battles/muster-army-picker.h"
#include "gui/compare/muster-army-chooser.h"
#include "gui/compare/muster-compare-view.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterCompareWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  MusterArmyChooser *first_chooser;
  MusterArmyChooser *second_chooser;
  MusterCompareView *view;

  GActionMap *actions;
  GListModel *offered;
  MusterEntry *entries[MUSTER_N_SIDES]; /* NULL where there is no army to show */
};

G_DEFINE_FINAL_TYPE (MusterCompareWindow, muster_compare_window, ADW_TYPE_WINDOW)

static gboolean
is_offered (MusterCompareWindow *self, MusterEntry *entry)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->offered); i++)
    {
      g_autoptr (MusterEntry) candidate = g_list_model_get_item (self->offered, i);

      if (candidate == entry)
        return TRUE;
    }

  return FALSE;
}

/* A submitted copy keeps its army's name, and is what a player most often checks against. */
static int
rate_likeness (MusterEntry *entry, MusterEntry *other)
{
  const MusterArmyData *a = muster_entry_get_data (entry);
  const MusterArmyData *b = other != NULL ? muster_entry_get_data (other) : NULL;

  if (b == NULL || !g_str_equal (a->list->id, b->list->id))
    return 0;
  if (g_str_equal (a->name, b->name))
    return 3;

  return g_str_has_prefix (a->name, b->name) || g_str_has_prefix (b->name, a->name) ? 2 : 1;
}

/* Returns an entry that the library owns, or NULL. @other may be NULL. */
static MusterEntry *
find_likest (MusterCompareWindow *self, MusterEntry *other)
{
  MusterEntry *best = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (self->offered); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (self->offered, i);

      if (entry != other &&
          (best == NULL || rate_likeness (entry, other) > rate_likeness (best, other)))
        best = entry;
    }

  return best;
}

static MusterVerdict *
get_verdict (MusterCompareWindow *self, int side)
{
  return muster_army_get_verdict (muster_entry_get_army (self->entries[side]));
}

static void
show_armies (MusterCompareWindow *self)
{
  guint n_differences;
  g_autofree char *count = NULL;

  muster_army_chooser_show (self->first_chooser, get_verdict (self, 0)->army);
  muster_army_chooser_show (self->second_chooser, get_verdict (self, 1)->army);
  muster_compare_view_show (self->view, get_verdict (self, 0), get_verdict (self, 1));

  n_differences = muster_compare_view_get_comparison (self->view)->n_differences;
  count =
      g_strdup_printf (ngettext ("%u difference", "%u differences", n_differences), n_differences);
  adw_window_title_set_subtitle (self->title, n_differences > 0 ? count : _ ("No differences"));
}

/* An army that has gone gives way to another. */
static void
update (MusterCompareWindow *self)
{
  gboolean has_both;

  if (self->offered == NULL)
    return;

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    if (!is_offered (self, self->entries[side]))
      g_set_object (&self->entries[side], find_likest (self, self->entries[!side]));

  has_both = self->entries[0] != NULL && self->entries[1] != NULL;
  gtk_stack_set_visible_child_name (self->stack, has_both ? "armies" : "alone");
  muster_actions_enable (self->actions, "swap", has_both);
  if (has_both)
    show_armies (self);
  else
    adw_window_title_set_subtitle (self->title, "");
}

static void
swap (MusterCompareWindow *self)
{
  MusterEntry *first = self->entries[0];

  self->entries[0] = self->entries[1];
  self->entries[1] = first;
  update (self);
}

static void
on_chosen (MusterCompareWindow *self, MusterEntry *entry, MusterArmyChooser *chooser)
{
  int side = chooser == self->second_chooser;

  if (entry == self->entries[!side])
    swap (self);
  else if (g_set_object (&self->entries[side], entry))
    update (self);
}

static void
on_entry_changed (MusterCompareWindow *self, MusterEntry *entry)
{
  if (entry == self->entries[0] || entry == self->entries[1])
    update (self);
}

static void
muster_compare_window_dispose (GObject *object)
{
  MusterCompareWindow *self = MUSTER_COMPARE_WINDOW (object);

  g_clear_object (&self->offered);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    g_clear_object (&self->entries[side]);

  G_OBJECT_CLASS (muster_compare_window_parent_class)->dispose (object);
}

static void
muster_compare_window_class_init (MusterCompareWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_compare_window_dispose;

  g_type_ensure (MUSTER_TYPE_ARMY_CHOOSER);
  g_type_ensure (MUSTER_TYPE_COMPARE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "compare-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCompareWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareWindow, first_chooser);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareWindow, second_chooser);
  gtk_widget_class_bind_template_child (widget_class, MusterCompareWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
muster_compare_window_init (MusterCompareWindow *self)
{
  static const MusterAction actions[] = { { "swap", G_CALLBACK (swap) }, { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = muster_actions_insert (self, "compare", actions);
}

void
muster_compare_window_show (MusterWindow *window)
{
  MusterLibrary *library = muster_window_get_library (window);
  MusterEntry *entry = muster_window_get_entry (window);
  MusterCompareWindow *self =
      g_object_new (MUSTER_TYPE_COMPARE_WINDOW, "transient-for", window, NULL);

  self->offered = muster_army_picker_new_model (library, muster_entry_get_data (entry)->list->game);
  self->entries[0] = g_object_ref (entry);
  muster_army_chooser_offer (self->first_chooser, self->offered, _ ("First army"));
  muster_army_chooser_offer (self->second_chooser, self->offered, _ ("Second army"));
  g_signal_connect_object (self->offered, "items-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "entry-changed", G_CALLBACK (on_entry_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);

  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_child_focus (GTK_WIDGET (self->second_chooser), GTK_DIR_TAB_FORWARD);
}
