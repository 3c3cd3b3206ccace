#include "config.h"

#include "gui/builder/muster-list-view.h"

#include "core/muster-swap.h"
#include "gui/builder/muster-captions.h"
#include "gui/builder/muster-core-glance.h"
#include "gui/builder/muster-option-row.h"
#include "gui/builder/muster-slot-row.h"
#include "gui/builder/muster-swap-row.h"
#include "gui/rules/muster-rule-switches.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

/* A longer list starts with its core folded, so that all that can be bought is in view. */
#define MOST_ROWS_UNFOLDED 12

struct _MusterListView
{
  GtkBox parent_instance;

  GtkBox *choices;
  GtkToggleButton *core_toggle;
  GtkLabel *core_heading;
  GtkLabel *core_count_title;
  GtkInscription *core_caption;
  GtkBox *core_glance;
  GtkWidget *core_titles;
  GtkBox *core_columns;
  GtkImage *core_arrow;
  GtkBox *core;
  GtkWidget *swaps_heading;
  GtkBox *swaps;
  GtkInscription *bonus_caption;
  GtkWidget *bonus_titles;
  GtkBox *bonus_columns;
  GtkLabel *count_title;
  GtkLabel *points_title;
  GtkBox *bonus;
  GtkOrientable *halves;
  GtkWidget *terrain_section;
  GtkLabel *free_terrain;
  GtkInscription *terrain_caption;
  GtkBox *terrain;
  GtkWidget *extras_section;
  GtkLabel *extras_heading;
  GtkBox *extras;
  GtkLabel *bonus_heading;
  GtkButton *edit_rows;
  MusterRuleSwitches *switches;

  MusterVerdict *verdict;
  MusterList *list; /* the verdict's */
  GPtrArray *rows;  /* by slot; NULL where one is not shown */
  gboolean compact;
  gboolean preview;
  gboolean prefers_unfolded;
};

enum
{
  PROP_COMPACT = 1,
  PROP_PREVIEW,
  N_PROPS
};

enum
{
  CORE_TOGGLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterListView, muster_list_view, GTK_TYPE_BOX)

static GtkBox *
choose_table (MusterListView *self, const MusterSlot *slot)
{
  if (slot->kind == MUSTER_SLOT_CORE)
    return self->core;
  if (slot->kind == MUSTER_SLOT_BONUS)
    return self->bonus;
  if (slot->kind == MUSTER_SLOT_TERRAIN)
    return self->terrain;
  /* What every army has comes first. */
  return slot->kind == MUSTER_SLOT_CHOICE || (slot->extra != NULL && slot->extra->is_automatic)
             ? self->choices
             : self->extras;
}

static GtkWidget *
add_row (MusterListView *self, GtkBox *table, const MusterSlot *slot)
{
  const MusterSlot *before =
      slot->index > 0 ? muster_list_get_slot (self->list, slot->index - 1) : NULL;
  const char *under_before = before != NULL && before->kind == slot->kind ? before->under : NULL;
  GtkWidget *row = slot->profile.type != NULL
                       ? muster_slot_row_new (self->list, slot, self->preview)
                       : muster_option_row_new (slot);

  if (g_strcmp0 (slot->under, under_before) != 0)
    gtk_box_append (table, muster_paragraph_new (slot->under != NULL ? slot->under : _ ("Others"),
                                                 "sub-heading"));
  if (self->compact && MUSTER_IS_SLOT_ROW (row))
    g_object_set (row, "compact", TRUE, NULL);
  gtk_box_append (table, row);

  return row;
}

static gboolean
is_in_view (MusterListView *self, const MusterSlot *slot)
{
  /* Terrain that the list does not offer can come only from a file. */
  if (slot->kind == MUSTER_SLOT_TERRAIN)
    return slot->profile.count != 0 || self->verdict->army->purchases[slot->index] > 0;
  if (slot->kind == MUSTER_SLOT_CORE)
    return gtk_toggle_button_get_active (self->core_toggle);
  if ((self->list->game->has_collections || self->verdict->army->event != NULL) &&
      g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
    return FALSE;

  return slot->kind == MUSTER_SLOT_BONUS ||
         (!self->preview && !muster_swap_is_offered_by (self->list, slot));
}

/* A row is made when it first comes into view. */
static void
show_rows (MusterListView *self)
{
  gboolean has_extras = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->list, i);
      gboolean in_view = is_in_view (self, slot);
      GtkWidget *row = self->rows->pdata[i];

      has_extras |= in_view && choose_table (self, slot) == self->extras;
      if (row == NULL && in_view)
        self->rows->pdata[i] = add_row (self, choose_table (self, slot), slot);
      else if (row != NULL)
        gtk_widget_set_visible (row, in_view);
    }

  /* Filling a row works out its style, which the next row to be added would undo. */
  for (guint i = 0; i < self->rows->len; i++)
    if (MUSTER_IS_SLOT_ROW (self->rows->pdata[i]))
      muster_slot_row_show (self->rows->pdata[i], self->verdict);
    else if (self->rows->pdata[i] != NULL)
      muster_option_row_show (self->rows->pdata[i], self->verdict);

  gtk_widget_set_visible (self->extras_section, has_extras);
  if (self->verdict != NULL)
    muster_swap_rows_show (self->swaps, self->verdict, self->compact);
  gtk_widget_set_visible (GTK_WIDGET (self->choices),
                          gtk_widget_get_first_child (GTK_WIDGET (self->choices)) != NULL);
}

static gboolean
suits_unfolded_core (const MusterList *list)
{
  guint n_rows = 0;

  for (const MusterSlot *slot; muster_slot_is_unit (slot = muster_list_get_slot (list, n_rows));
       n_rows++)
    if (slot->kind == MUSTER_SLOT_CORE && muster_slot_is_variant (slot))
      return TRUE;

  return n_rows <= MOST_ROWS_UNFOLDED;
}

static void
update_core_heading (MusterListView *self)
{
  gboolean unfolded = gtk_toggle_button_get_active (self->core_toggle);

  gtk_widget_set_visible (GTK_WIDGET (self->core),
                          unfolded && gtk_widget_get_visible (GTK_WIDGET (self->core_toggle)));
  gtk_widget_set_visible (GTK_WIDGET (self->core_glance), !unfolded);
  gtk_widget_set_visible (GTK_WIDGET (self->core_caption), unfolded || !self->compact);
  gtk_widget_set_visible (self->core_titles, unfolded && !self->compact);
  gtk_image_set_from_icon_name (self->core_arrow,
                                unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
  show_rows (self);
  g_signal_emit (self, signals[CORE_TOGGLED], 0);
}

static void
update_layout (MusterListView *self)
{
  muster_widget_set_class (self, "compact", self->compact);
  gtk_widget_set_visible (self->bonus_titles, !self->compact);
  gtk_orientable_set_orientation (self->halves, self->compact ? GTK_ORIENTATION_VERTICAL
                                                              : GTK_ORIENTATION_HORIZONTAL);
  for (guint i = 0; i < self->rows->len; i++)
    if (MUSTER_IS_SLOT_ROW (self->rows->pdata[i]))
      g_object_set (self->rows->pdata[i], "compact", self->compact, NULL);

  gtk_toggle_button_set_active (
      self->core_toggle, self->preview || !gtk_widget_get_visible (GTK_WIDGET (self->bonus)) ||
                             (self->prefers_unfolded && !self->compact));
  update_core_heading (self);
}

/* Without points there is no core or bonus, but only units. */
static void
suit_game (MusterListView *self, const MusterGame *game)
{
  gboolean has_points = muster_game_has_points (game);

  muster_widget_set_class (self, "without-points", !has_points);
  gtk_label_set_text (self->core_heading, has_points ? _ ("Core") : _ ("Units"));
  /* Translators: heads the numbers of core units, which cannot be changed. */
  gtk_label_set_text (self->core_count_title, has_points ? _ ("Fixed") : _ ("In the Army"));
  gtk_label_set_text (
      self->extras_heading,
      muster_game_say (game, "extras", has_points ? _ ("Extras") : C_ ("heading", "Play")));
  gtk_label_set_text (self->bonus_heading, muster_game_say (game, "rows", _ ("Bonus")));
  gtk_label_set_text (self->count_title, self->preview
                                             ? _ ("Limit")
                                             : muster_game_say (game, "row-count", _ ("Bought")));
  muster_widget_set_class (self, "collection", game->has_collections);
  gtk_widget_set_visible (GTK_WIDGET (self->core_toggle), !game->has_collections);
  gtk_widget_set_visible (GTK_WIDGET (self->edit_rows), game->has_collections && !self->preview);
  gtk_button_set_label (self->edit_rows, muster_game_say (game, "edit-list", _ ("_Edit")));
  muster_widget_explain (self->core_toggle,
                         has_points ? _ ("Show or hide the core") : _ ("Show or hide the units"));
  gtk_widget_set_visible (GTK_WIDGET (self->bonus), has_points);
  gtk_widget_set_visible (self->terrain_section, game->terrain_types->id != NULL);
}

static void
add_swaps (MusterListView *self, MusterSlotKind kind)
{
  for (guint i = 0; i < self->list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (self->list, i);

      if (slot->kind == kind && muster_swap_is_offered_by (self->list, slot))
        muster_swap_rows_append (self->swaps, self->list, slot, self->preview);
    }
}

static void
set_list (MusterListView *self, MusterList *list)
{
  GtkBox *boxes[] = { self->choices, self->core_columns, self->core,   self->bonus_columns,
                      self->bonus,   self->terrain,      self->extras, self->swaps };

  /* The focus would otherwise leave the list with its row. */
  if (muster_focus_find_child (self) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->core_toggle))
                               ? GTK_WIDGET (self->core_toggle)
                               : GTK_WIDGET (self->edit_rows));
  for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
    muster_box_clear (boxes[i]);
  g_ptr_array_set_size (self->rows, 0);
  self->list = list;

  muster_slot_row_append_titles (self->core_columns, list->game);
  muster_slot_row_append_titles (self->bonus_columns, list->game);
  g_ptr_array_set_size (self->rows, (int) list->slots->len);
  self->prefers_unfolded = suits_unfolded_core (list);
  suit_game (self, list->game);
  /* After a choice, a switch would seem to stand under its heading. */
  add_swaps (self, MUSTER_SLOT_SWITCH);
  add_swaps (self, MUSTER_SLOT_CHOICE);
  gtk_widget_set_visible (self->swaps_heading, list->swaps->len > 0);
  /* If it were hidden while empty, GTK 4.8 would not notice that its next rows wrap. */
  muster_widget_set_class (self->swaps, "table", list->swaps->len > 0);
  update_layout (self);
}

static void
show_captions (MusterListView *self, const MusterVerdict *verdict)
{
  muster_captions_show_core (self->core_caption, &verdict->roster);
  if (!self->preview)
    muster_captions_show_bonus (self->bonus_caption, &verdict->roster);
  muster_captions_show_terrain (self->terrain_caption, &verdict->roster, self->preview);
  muster_captions_show_free_terrain (self->free_terrain, verdict);
}

/* By position on the screen, Down would pass over the terrain. */
static gboolean
move_between_rows (GtkWidget *widget, GVariant *direction, G_GNUC_UNUSED gpointer data)
{
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);

  return gtk_widget_child_focus (widget, (GtkDirectionType) g_variant_get_int32 (direction));
}

static void
on_rules_switched (MusterListView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "army.set-optional-rules", "u",
                              muster_rule_switches_get (self->switches));
}

static void
muster_list_view_finalize (GObject *object)
{
  MusterListView *self = MUSTER_LIST_VIEW (object);

  g_clear_pointer (&self->verdict, muster_verdict_unref);
  g_ptr_array_unref (self->rows);

  G_OBJECT_CLASS (muster_list_view_parent_class)->finalize (object);
}

static void
muster_list_view_set_property (GObject *object,
                               guint id,
                               const GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterListView *self = MUSTER_LIST_VIEW (object);

  if (id == PROP_COMPACT)
    self->compact = g_value_get_boolean (value);
  else if ((self->preview = g_value_get_boolean (value)))
    {
      gtk_widget_hide (self->extras_section);
      gtk_label_set_text (self->points_title, "");
      gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
    }

  update_layout (self);
}

static void
muster_list_view_class_init (MusterListViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = muster_list_view_finalize;
  object_class->set_property = muster_list_view_set_property;

  g_object_class_install_property (object_class, PROP_COMPACT,
                                   g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_PREVIEW,
                                   g_param_spec_boolean ("preview", NULL, NULL, FALSE, flags));

  signals[CORE_TOGGLED] = g_signal_new ("core-toggled", MUSTER_TYPE_LIST_VIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, move_between_rows, "i",
                                GTK_DIR_TAB_BACKWARD);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, move_between_rows, "i",
                                GTK_DIR_TAB_FORWARD);

  g_type_ensure (MUSTER_TYPE_RULE_SWITCHES);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterListView, choices);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_toggle);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_caption);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_glance);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_titles);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_columns);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_arrow);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, bonus_caption);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, bonus_titles);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, bonus_columns);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, count_title);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, points_title);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, bonus);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, halves);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, terrain_caption);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, terrain);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, extras_section);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, extras);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, core_count_title);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, swaps_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, swaps);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, terrain_section);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, free_terrain);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, extras_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, bonus_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, edit_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterListView, switches);
  gtk_widget_class_bind_template_callback (widget_class, update_core_heading);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_switched);
}

static void
muster_list_view_init (MusterListView *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_list_view_show (MusterListView *self, MusterVerdict *verdict)
{
  g_autoptr (MusterVerdict) previous = self->verdict;

  self->verdict = muster_verdict_ref (verdict);
  if (verdict->army->list != self->list)
    set_list (self, verdict->army->list);
  else
    show_rows (self);
  muster_core_glance_show (self->core_glance, &verdict->roster);
  show_captions (self, verdict);
  if (!self->preview)
    muster_rule_switches_show (self->switches, self->list->game, verdict->rules);
  gtk_widget_set_sensitive (GTK_WIDGET (self->switches),
                            !muster_army_data_is_locked (verdict->army) &&
                                verdict->army->event == NULL);
}

GtkWidget *
muster_list_view_get_row (MusterListView *self, guint slot)
{
  return slot < self->rows->len ? self->rows->pdata[slot] : NULL;
}

const MusterSlot *
muster_list_view_find_slot (MusterListView *self, GtkWidget *widget)
{
  for (guint slot; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (g_ptr_array_find (self->rows, widget, &slot))
      return muster_list_get_slot (self->list, slot);

  return NULL;
}

void
muster_list_view_focus_bonus (MusterListView *self)
{
  const MusterSlot *first =
      self->list != NULL ? muster_list_find_row (self->list, MUSTER_SLOT_BONUS, 1) : NULL;

  if (first != NULL)
    gtk_widget_grab_focus (muster_slot_row_get_stepper (self->rows->pdata[first->index]));
  else if (self->list != NULL)
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}
