#include "config.h"

#include "gui/builder/muster-option-row.h"

#include "core/muster-text.h"
#include "core/muster-unit-label.h"
#include "gui/builder/muster-stepper.h"
#include "gui/widgets/muster-choice.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define PICK_CHARACTERS 11

struct _MusterOptionRow
{
  GtkBox parent_instance;

  MusterGlyphIcon *glyph;
  GtkInscription *title;
  MusterGlyphIcon *mark;

  GtkWidget *control; /* a switch, or a menu button with these two */
  GtkLabel *value;
  GSimpleAction *choose;
  MusterVerdict *verdict;
  guint slot;
};

G_DEFINE_FINAL_TYPE (MusterOptionRow, muster_option_row, GTK_TYPE_BOX)

static const MusterSlot *
get_slot (MusterOptionRow *self, guint index)
{
  return muster_list_get_slot (self->verdict->roster.list, index);
}

/* Returns a new string. A unit is named by its own label, as “HC1 Skilpors”. */
static char *
name_value (MusterOptionRow *self, int value)
{
  const MusterRoster *roster = &self->verdict->roster;
  const MusterSlot *slot = get_slot (self, self->slot);
  g_autofree char *label = NULL;
  g_autofree char *name = NULL;
  guint unit;

  if (slot->kind == MUSTER_SLOT_CHOICE)
    return g_strdup (slot->choices[value].name);
  if (value < MUSTER_PICK_FIRST_SLOT)
    return g_strdup (value == MUSTER_PICK_NONE ? C_ ("units", "None") : _ ("Name Later"));

  unit = (guint) (value - MUSTER_PICK_FIRST_SLOT);
  if (roster->lines[unit].count == 0)
    return muster_slot_dup_label (get_slot (self, unit));

  name = muster_roster_dup_name (roster, unit);
  label = muster_unit_label_new (roster->lines[unit].profile.type->id,
                                 muster_roster_get_first_number (roster, unit));
  return g_strjoin (" ", label, name, NULL);
}

static void
append_value (MusterOptionRow *self, GMenu *menu, int value)
{
  g_autofree char *name = name_value (self, value);

  muster_choice_append (menu, name, value);
}

/* If the extra suits none of the army's units, it is offered them all. */
static gboolean
is_choosy (MusterOptionRow *self)
{
  for (guint i = 0; i < self->verdict->roster.list->slots->len; i++)
    if (muster_roster_may_pick (&self->verdict->roster, get_slot (self, self->slot)->extra, i))
      return TRUE;

  return FALSE;
}

static void
append_units (MusterOptionRow *self, GMenu *menu, MusterSlotKind kind, const char *heading)
{
  const MusterRoster *roster = &self->verdict->roster;
  const MusterExtra *extra = get_slot (self, self->slot)->extra;
  gboolean choosy = is_choosy (self);
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (get_slot (self, i)->kind == kind && roster->lines[i].count > 0 &&
        (!choosy || muster_roster_may_pick (roster, extra, i)))
      append_value (self, section, MUSTER_PICK_FIRST_SLOT + (int) i);

  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, muster_game_has_points (roster->list->game) ? heading : NULL,
                           G_MENU_MODEL (section));
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  MusterOptionRow *self = data;
  const MusterSlot *slot = get_slot (self, self->slot);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (slot->kind == MUSTER_SLOT_CHOICE)
    for (int i = 0; slot->choices[i].id != NULL; i++)
      append_value (self, menu, i);
  else
    {
      append_value (self, menu, MUSTER_PICK_NONE);
      if (!slot->extra->is_automatic || !is_choosy (self))
        append_value (self, menu, MUSTER_PICK_UNNAMED);
      append_units (self, menu, MUSTER_SLOT_CORE, _ ("Core"));
      append_units (self, menu, MUSTER_SLOT_BONUS, _ ("Bonus"));
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_title (MusterOptionRow *self, const MusterSlot *slot)
{
  const MusterGame *game = self->verdict->roster.list->game;
  int price = self->verdict->roster.lines[self->slot].price;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *description = slot->extra != NULL && game->describe_extra != NULL
                                     ? game->describe_extra (self->verdict, slot)
                                     : NULL;

  if (price > 0 && slot->kind == MUSTER_SLOT_AMOUNT)
    g_string_printf (text, ngettext ("%d point each", "%d points each", price), price);
  else if (price > 0)
    g_string_printf (text, ngettext ("%d point", "%d points", price), price);
  muster_text_join (text, " · ", description);
  if (g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
    g_string_assign (text, _ ("Turn off for a friendly game"));

  muster_label_printf_markup (self->title, "%s%s<span size='smaller' alpha='70%%'>%s</span>",
                              muster_slot_get_name (slot), text->len > 0 ? "\n" : "", text->str);
}

static void
request (MusterOptionRow *self, int value)
{
  if (value != self->verdict->army->purchases[self->slot])
    gtk_widget_activate_action (GTK_WIDGET (self), "army.set-purchase", "(ui)", self->slot, value);
}

static void
on_toggled (MusterOptionRow *self)
{
  request (self, gtk_switch_get_active (GTK_SWITCH (self->control)));
}

static void
on_chosen (MusterOptionRow *self, GVariant *value)
{
  request (self, g_variant_get_int32 (value));
}

static GtkWidget *
new_switch (MusterOptionRow *self)
{
  GtkWidget *toggle = gtk_switch_new ();

  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_toggled), self);

  return toggle;
}

static GtkWidget *
new_stepper (MusterOptionRow *self, const MusterSlot *slot)
{
  GtkWidget *stepper = g_object_new (MUSTER_TYPE_STEPPER, NULL);

  muster_stepper_set_subject (MUSTER_STEPPER (stepper), muster_slot_get_name (slot));
  gtk_widget_add_css_class (stepper, "count-cell");
  g_signal_connect_swapped (stepper, "requested", G_CALLBACK (request), self);

  return stepper;
}

static GtkWidget *
new_menu_button (MusterOptionRow *self, const MusterSlot *slot)
{
  GtkMenuButton *button = muster_choice_button_new (&self->value);

  /* A button that grew with a unit's name would move the steppers beside it. */
  if (slot->extra != NULL && !slot->extra->is_automatic)
    g_object_set (self->value, "width-chars", PICK_CHARACTERS, "max-width-chars", PICK_CHARACTERS,
                  NULL);

  self->choose = muster_choice_install (GTK_WIDGET (self), G_CALLBACK (on_chosen));
  gtk_menu_button_set_create_popup_func (button, create_menu, self, NULL);

  return GTK_WIDGET (button);
}

static void
muster_option_row_finalize (GObject *object)
{
  MusterOptionRow *self = MUSTER_OPTION_ROW (object);

  g_clear_pointer (&self->verdict, muster_verdict_unref);

  G_OBJECT_CLASS (muster_option_row_parent_class)->finalize (object);
}

static void
muster_option_row_class_init (MusterOptionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_option_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "option-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOptionRow, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterOptionRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterOptionRow, mark);
}

static void
muster_option_row_init (MusterOptionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_reveal_when_cut (self->title);
}

GtkWidget *
muster_option_row_new (const MusterSlot *slot)
{
  MusterOptionRow *self = g_object_new (MUSTER_TYPE_OPTION_ROW, NULL);

  self->slot = slot->index;
  muster_glyph_icon_set_glyph (self->glyph, muster_slot_get_glyph (slot));
  muster_widget_set_class (self, "extra", slot->extra != NULL && !slot->extra->is_automatic);

  self->control = slot->kind == MUSTER_SLOT_SWITCH   ? new_switch (self)
                  : slot->kind == MUSTER_SLOT_AMOUNT ? new_stepper (self, slot)
                                                     : new_menu_button (self, slot);
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  muster_slot_get_name (slot), -1);
  gtk_box_append (GTK_BOX (self), self->control);

  return GTK_WIDGET (self);
}

void
muster_option_row_show (MusterOptionRow *self, MusterVerdict *verdict)
{
  g_autoptr (MusterVerdict) previous = self->verdict;
  gboolean locked = muster_army_data_is_locked (verdict->army);
  int value = verdict->army->purchases[self->slot];
  const MusterSlot *picked = muster_roster_get_picked (&verdict->roster, self->slot);
  MusterSeverity severity = muster_verdict_get_severity (verdict, self->slot);
  g_autofree char *name = NULL;

  self->verdict = muster_verdict_ref (verdict);
  show_title (self, get_slot (self, self->slot));
  muster_glyph_icon_set_glyph (self->mark, muster_widget_set_severity (self, severity));
  gtk_widget_set_sensitive (self->control, !locked);

  if (MUSTER_IS_STEPPER (self->control))
    {
      muster_stepper_show_plain (MUSTER_STEPPER (self->control), value);
      return;
    }
  if (get_slot (self, self->slot)->kind == MUSTER_SLOT_SWITCH)
    {
      gtk_switch_set_active (GTK_SWITCH (self->control), value);
      return;
    }

  if (picked != NULL)
    value = MUSTER_PICK_FIRST_SLOT + (int) picked->index;
  name = name_value (self, value);
  gtk_label_set_text (self->value, name);
  g_simple_action_set_state (self->choose, g_variant_new_int32 (value));
}

GtkWidget *
muster_option_row_get_control (MusterOptionRow *self)
{
  return self->control;
}
