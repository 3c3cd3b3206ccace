#include "config.h"

#include "gui/builder/muster-slot-row.h"

#include "core/muster-figures.h"
#include "gui/builder/muster-stepper.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterSlotRow
{
  GtkBox parent_instance;

  MusterGlyphIcon *glyph;
  GtkLabel *type;
  GtkInscription *name;
  MusterGlyphIcon *mark;
  GtkBox *cells;
  GtkLabel *cost;
  GtkInscription *points;
  GtkBox *badge;

  MusterStepper *stepper; /* or else count */
  GtkLabel *count;

  guint slot;
  gboolean is_unit;
  gboolean has_points;
  gboolean writes_note; /* under the name, and not behind a mark */
  gboolean has_note;
  gboolean compact;
  MusterLine shown;
  char *title;
  char *details;
};

enum
{
  PROP_COMPACT = 1,
};

G_DEFINE_FINAL_TYPE (MusterSlotRow, muster_slot_row, GTK_TYPE_BOX)

static void
show_cells (MusterSlotRow *self, const MusterGame *game, const MusterLine *line)
{
  muster_slot_row_show_cells (self->cells, game, &line->profile);
  muster_widget_set_class (self->cost, "dim-label", line->price == 0);
  if (line->price == 0)
    gtk_label_set_text (self->cost, C_ ("of cost", "free"));
  else
    muster_label_printf (self->cost, "%d", line->price);
}

static void
show_name (MusterSlotRow *self)
{
  g_autofree char *markup = g_strconcat (self->title, self->compact ? self->details : NULL, NULL);

  muster_label_set_markup (self->name, markup);
}

static char *
describe (const MusterGame *game, const MusterProfile *profile)
{
  return game->describe_row != NULL ? game->describe_row (profile) : NULL;
}

/* Without the columns of points there is room to write a row's note out. */
static char *
format_title (MusterSlotRow *self, const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterProfile *profile = &roster->lines[self->slot].profile;
  const MusterProfile *of_row = &roster->lines[slot->row].profile;
  g_autofree char *name = muster_roster_dup_name (roster, self->slot);
  g_autofree char *note = NULL;

  if (slot->text != NULL && !self->has_points && profile->type == of_row->type)
    /* Translators: stands under a row, as in “or: With sling”. */
    return g_markup_printf_escaped ("<span alpha='70%%'>%s</span> %s", _ ("or:"), slot->text);
  if (slot->text != NULL)
    return g_markup_printf_escaped ("%s <small>· %s</small>", name, slot->text);
  if (!self->writes_note || self->compact ||
      (note = describe (roster->list->game, profile)) == NULL)
    return g_markup_escape_text (name, -1);

  return g_markup_printf_escaped ("%s\n<small><span alpha='70%%'>%s</span></small>", name, note);
}

static void
show_note (MusterSlotRow *self, const MusterGame *game, const MusterProfile *profile)
{
  g_autofree char *text = describe (game, profile);

  if (text != NULL || self->has_note)
    muster_widget_explain (self->mark, text != NULL ? text : "");
  self->has_note = text != NULL && !self->writes_note;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->mark), self->has_note);
}

/* A note borrows the place of a finding's mark, and so takes no room from the name. */
static void
show_mark (MusterSlotRow *self, MusterSeverity severity)
{
  const char *glyph = muster_widget_set_severity (self, severity);
  gboolean shows_note = glyph == NULL && self->has_note;

  muster_glyph_icon_set_glyph (self->mark, shows_note ? "note" : glyph);
  muster_widget_set_class (self->mark, "row-note", shows_note);
}

static gboolean
differs_only_by_weapon (MusterSlotRow *self, const MusterRoster *roster, const MusterSlot *slot)
{
  MusterPatch patch =
      muster_patch_between (&roster->lines[slot->row].profile, &roster->lines[self->slot].profile);

  return !self->has_points && muster_slot_is_variant (slot) &&
         (patch.parts & ~(guint) (MUSTER_PATCH_WEAPON | MUSTER_PATCH_NAME | MUSTER_PATCH_COUNT)) ==
             0;
}

static void
show_profile (MusterSlotRow *self, const MusterRoster *roster, const MusterSlot *slot)
{
  const MusterLine *line = &roster->lines[self->slot];

  muster_glyph_icon_set_glyph (self->glyph, line->profile.type->glyph);
  gtk_label_set_text (self->type, muster_type_get_tag (line->profile.type));
  muster_widget_update_tooltip (self->badge, _ (line->profile.type->name));
  if (self->is_unit)
    {
      show_cells (self, roster->list->game, line);
      show_note (self, roster->list->game, &line->profile);
    }

  g_free (self->title);
  g_free (self->details);
  self->title = format_title (self, roster, slot);
  self->details =
      self->is_unit && !differs_only_by_weapon (self, roster, slot)
          ? muster_slot_row_format_details (roster->list->game, &line->profile, line->price)
          : NULL;
  show_name (self);
}

static void
show_count (MusterSlotRow *self, const MusterRoster *roster, const MusterSlot *slot)
{
  int count = roster->lines[self->slot].count;
  int max = muster_roster_get_max (roster, self->slot);

  /* Without points, one variant takes the place of another. */
  if (!self->has_points && muster_slot_is_variant (slot) && slot->profile.count == MUSTER_UNKNOWN)
    max = roster->lines[slot->row].profile.count;

  if (self->stepper != NULL && max == MUSTER_UNKNOWN && roster->list->game->has_collections)
    muster_stepper_show_plain (self->stepper, count);
  else if (self->stepper != NULL)
    muster_stepper_show (self->stepper, count, max);
  else if (muster_slot_is_fixed (slot) && count == 0 && slot->profile.count == 0 &&
           !self->has_points)
    /* Translators: in place of a row's count, until an option brings its units. */
    gtk_label_set_text (self->count, _ ("by option"));
  else if (muster_slot_is_fixed (slot))
    muster_label_printf_markup (self->count, ngettext ("<b>%d</b> unit", "<b>%d</b> units", count),
                                count);
  else if (max == MUSTER_UNKNOWN)
    gtk_label_set_text (self->count,
                        roster->list->game->has_collections ? _ ("no limit") : _ ("not known"));
  else
    muster_label_printf_markup (self->count, _ ("up to <b>%d</b>"), max);

  muster_widget_set_class (self, "full", max != MUSTER_UNKNOWN && count >= max);
  muster_widget_set_class (
      self, "absent",
      count == 0 && (muster_slot_is_fixed (slot) || roster->lines[slot->row].profile.count == 0));
}

static void
show_points (MusterSlotRow *self, const MusterSlot *slot, const MusterLine *line)
{
  int points = line->count * line->price;

  muster_widget_set_class (self->points, "dim-label", points == 0);
  if (points > 0)
    muster_label_printf (self->points, "%d", points);
  else
    gtk_inscription_set_text (self->points,
                              self->stepper != NULL && slot->kind == MUSTER_SLOT_BONUS ? "–" : "");
}

static void
on_requested (MusterSlotRow *self, int count)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "army.set-purchase", "(ui)", self->slot, count);
}

static void
set_compact (MusterSlotRow *self, gboolean compact)
{
  self->compact = compact;
  /* The name is made again when the row is next shown. */
  self->shown.profile.type = NULL;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->badge),
                                  compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_xalign (self->type, compact ? 0.5F : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->cells), self->is_unit && !compact);
  gtk_widget_set_visible (GTK_WIDGET (self->points), self->is_unit && !compact && self->has_points);
}

static void
muster_slot_row_finalize (GObject *object)
{
  g_free (MUSTER_SLOT_ROW (object)->title);
  g_free (MUSTER_SLOT_ROW (object)->details);

  G_OBJECT_CLASS (muster_slot_row_parent_class)->finalize (object);
}

static void
muster_slot_row_set_property (GObject *object,
                              G_GNUC_UNUSED guint id,
                              const GValue *value,
                              G_GNUC_UNUSED GParamSpec *pspec)
{
  set_compact (MUSTER_SLOT_ROW (object), g_value_get_boolean (value));
}

static void
muster_slot_row_class_init (MusterSlotRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_slot_row_finalize;
  G_OBJECT_CLASS (klass)->set_property = muster_slot_row_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "slot-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, badge);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, type);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, mark);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, cells);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, cost);
  gtk_widget_class_bind_template_child (widget_class, MusterSlotRow, points);
}

static void
muster_slot_row_init (MusterSlotRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->name);
}

GtkWidget *
muster_slot_row_new (const MusterList *list, const MusterSlot *slot, gboolean preview)
{
  MusterSlotRow *self = g_object_new (MUSTER_TYPE_SLOT_ROW, NULL);
  g_autofree char *label = muster_slot_dup_label (slot);
  GtkWidget *counter;

  self->slot = slot->index;
  self->is_unit = muster_slot_is_unit (slot);
  self->has_points = muster_game_has_points (list->game);
  self->writes_note = !self->has_points || list->game->has_collections;
  gtk_widget_set_visible (GTK_WIDGET (self->cost), self->has_points);
  muster_widget_set_class (self, "variant", muster_slot_is_variant (slot));
  muster_widget_set_class (self, "terrain", !self->is_unit);

  if (self->is_unit)
    muster_slot_row_prepend_cells (self->cells, list->game);

  if (preview || muster_slot_is_fixed (slot))
    self->count = GTK_LABEL (counter = gtk_label_new (NULL));
  else
    {
      self->stepper = MUSTER_STEPPER (counter = g_object_new (MUSTER_TYPE_STEPPER, NULL));
      muster_stepper_set_subject (self->stepper, label);
      g_signal_connect_swapped (counter, "requested", G_CALLBACK (on_requested), self);
    }
  gtk_widget_add_css_class (counter, "count-cell");
  gtk_box_insert_child_after (GTK_BOX (self), counter, GTK_WIDGET (self->cells));
  set_compact (self, FALSE);

  return GTK_WIDGET (self);
}

void
muster_slot_row_show (MusterSlotRow *self, const MusterVerdict *verdict)
{
  const MusterRoster *roster = &verdict->roster;
  const MusterSlot *slot = muster_list_get_slot (roster->list, self->slot);
  const MusterLine *line = &roster->lines[self->slot];
  MusterSeverity severity = self->stepper != NULL
                                ? muster_verdict_get_severity (verdict, self->slot)
                                : MUSTER_SEVERITY_NONE;

  if (line->price != self->shown.price ||
      !muster_profile_equal (&line->profile, &self->shown.profile))
    show_profile (self, roster, slot);
  self->shown = *line;

  show_count (self, roster, slot);
  show_points (self, slot, line);
  show_mark (self, severity);
  if (self->stepper != NULL)
    gtk_widget_set_sensitive (GTK_WIDGET (self->stepper),
                              !muster_army_data_is_locked (verdict->army));
}

GtkWidget *
muster_slot_row_get_stepper (MusterSlotRow *self)
{
  return GTK_WIDGET (self->stepper);
}
