#include "config.h"

#include "gui/editor/restrictions/muster-troops-row.h"

#include "core/muster-text.h"
#include "gui/editor/restrictions/muster-proviso-rows.h"
#include "gui/editor/rows/muster-row-values.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

/* A check button, for one slot or for a row with all its variants. */
typedef struct
{
  GtkCheckButton *check;
  GtkWidget *heading;
  char *words; /* for the search */
  guint first;
  guint n_slots;
} Tick;

struct _MusterTroopsRow
{
  AdwExpanderRow parent_instance;

  GtkEditable *search;
  GtkBox *checks;

  MusterTroops *troops;
  MusterTroopsFlags flags;
  const char *if_none;
  GArray *ticks; /* empty until the row is first opened */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MusterTroopsRow, muster_troops_row, ADW_TYPE_EXPANDER_ROW)

static void
clear_tick (gpointer data)
{
  g_free (((Tick *) data)->words);
}

static void
set_tick (MusterTroopsRow *self, const Tick *tick, gboolean ticked)
{
  for (guint i = 0; i < tick->n_slots; i++)
    self->troops->ticked[tick->first + i] = ticked;
}

static void
update (MusterTroopsRow *self)
{
  g_autofree char *words = muster_troops_describe_all (self->troops);
  g_autofree char *markup =
      g_markup_escape_text (muster_troops_count (self->troops) > 0 ? words : self->if_none, -1);

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), markup);

  self->is_updating = TRUE;
  for (guint i = 0; i < self->ticks->len; i++)
    {
      const Tick *tick = &g_array_index (self->ticks, Tick, i);
      guint n_ticked = 0;

      for (guint j = 0; j < tick->n_slots; j++)
        n_ticked += self->troops->ticked[tick->first + j];
      gtk_check_button_set_active (tick->check, n_ticked == tick->n_slots);
      gtk_check_button_set_inconsistent (tick->check, n_ticked > 0 && n_ticked < tick->n_slots);
    }
  self->is_updating = FALSE;
}

static void
on_toggled (MusterTroopsRow *self, GtkCheckButton *check)
{
  if (self->is_updating)
    return;

  for (guint i = 0; i < self->ticks->len; i++)
    if (g_array_index (self->ticks, Tick, i).check == check)
      set_tick (self, &g_array_index (self->ticks, Tick, i), gtk_check_button_get_active (check));
  update (self);
  muster_proviso_row_announce (self);
}

/* Only the starts of words count, so that “li” finds LI and not javelins. */
static gboolean
is_found (MusterTroopsRow *self, const Tick *tick, gboolean by_type_name)
{
  const MusterType *type = muster_list_get_slot (self->troops->list, tick->first)->profile.type;

  return g_str_match_string (gtk_editable_get_text (self->search),
                             by_type_name && type != NULL ? _ (type->name) : tick->words, TRUE);
}

static gboolean
finds_any (MusterTroopsRow *self, gboolean by_type_name)
{
  for (guint i = 0; i < self->ticks->len; i++)
    if (is_found (self, &g_array_index (self->ticks, Tick, i), by_type_name))
      return TRUE;

  return FALSE;
}

static void
filter (MusterTroopsRow *self)
{
  gboolean by_type_name = !finds_any (self, FALSE);
  const GtkWidget *shown_heading = NULL;

  for (guint i = 0; i < self->ticks->len; i++)
    {
      const Tick *tick = &g_array_index (self->ticks, Tick, i);
      gboolean matches = is_found (self, tick, by_type_name);

      if (matches)
        shown_heading = tick->heading;
      gtk_widget_set_visible (GTK_WIDGET (tick->check), matches);
      gtk_widget_set_visible (tick->heading, tick->heading == shown_heading);
    }
}

/* Enter ticks what was found, and with nothing typed it closes the row. */
static void
on_search_activated (MusterTroopsRow *self)
{
  if (*gtk_editable_get_text (self->search) == '\0')
    {
      adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self), FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self));
      return;
    }
  if (!finds_any (self, FALSE) && !finds_any (self, TRUE))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  for (guint i = 0; i < self->ticks->len; i++)
    if (gtk_widget_get_visible (GTK_WIDGET (g_array_index (self->ticks, Tick, i).check)))
      set_tick (self, &g_array_index (self->ticks, Tick, i), TRUE);
  gtk_editable_set_text (self->search, "");
  update (self);
  muster_proviso_row_announce (self);
}

static gboolean
is_offered (MusterTroopsRow *self, const MusterSlot *slot)
{
  if ((self->flags & MUSTER_TROOPS_TERRAIN_ONLY) && slot->kind != MUSTER_SLOT_TERRAIN)
    return FALSE;
  if (muster_slot_is_unit (slot) || self->troops->ticked[slot->index])
    return TRUE;
  if (slot->kind == MUSTER_SLOT_CHOICE || (self->flags & MUSTER_TROOPS_UNITS_ONLY))
    return FALSE;

  /* What every army has sets no army apart. */
  return slot->profile.count != 0 && !(slot->extra != NULL && slot->extra->is_automatic) &&
         !g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT);
}

static char *
dup_heading (const MusterGame *game, const MusterSlot *slot)
{
  const char *part = muster_row_name_section (game, slot->kind);

  if (!muster_slot_is_unit (slot))
    return g_strdup (slot->kind == MUSTER_SLOT_TERRAIN ? _ ("Terrain") : _ ("Extras and Options"));
  return slot->under != NULL ? g_strdup_printf (_ ("%s: %s"), part, slot->under) : g_strdup (part);
}

/* Rows of one name differ by their figures. */
static char *
dup_figures (const MusterList *list, const MusterSlot *slot)
{
  GString *figures = g_string_new (NULL);

  if (!muster_slot_is_unit (slot))
    return g_string_free (figures, FALSE);

  if (!muster_slot_is_variant (slot))
    g_string_append_printf (figures, "×%d", slot->profile.count);
  for (const MusterColumn *column = list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell =
          column->is_main && column->glyph == NULL ? column->format (&slot->profile) : NULL;

      muster_text_join (figures, " · ", cell);
    }
  muster_text_join (figures, " · ", slot->profile.weapon);
  if (!muster_slot_is_fixed (slot) && muster_game_has_points (list->game))
    g_string_append_printf (g_string_append (figures, " · "),
                            ngettext ("%d point", "%d points", slot->profile.cost),
                            slot->profile.cost);

  return g_string_free (figures, FALSE);
}

static void
add_tick (MusterTroopsRow *self, GtkWidget *heading, const MusterSlot *slot, guint n_slots)
{
  gboolean is_part = n_slots == 1 && (slot->n_variants > 0 || muster_slot_is_variant (slot));
  g_autofree char *name = muster_slot_dup_label (slot);
  g_autofree char *figures = dup_figures (self->troops->list, slot);
  g_autofree char *words =
      g_strjoin (" ", gtk_label_get_text (GTK_LABEL (heading)), name, figures, NULL);
  GtkWidget *label = muster_paragraph_new (NULL, NULL);
  Tick tick = { GTK_CHECK_BUTTON (gtk_check_button_new ()), heading, g_strdup (words), slot->index,
                n_slots };

  if (is_part && !muster_slot_is_variant (slot))
    gtk_label_set_text (GTK_LABEL (label), _ ("As listed"));
  else
    muster_label_printf_markup (label, "%s  <span alpha='60%%' size='small'>%s</span>",
                                is_part ? slot->text : name, figures);
  if (is_part)
    gtk_widget_add_css_class (GTK_WIDGET (tick.check), "part");

  gtk_check_button_set_child (tick.check, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tick.check), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  -1);
  g_signal_connect_swapped (tick.check, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (self->checks, GTK_WIDGET (tick.check));
  g_array_append_val (self->ticks, tick);
}

static void
add_ticks (MusterTroopsRow *self)
{
  const MusterList *list = self->troops->list;
  GtkWidget *heading = NULL;

  for (guint i = 0; i < list->slots->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);
      g_autofree char *title = dup_heading (list->game, slot);

      if (!is_offered (self, slot))
        continue;

      if (heading == NULL || !g_str_equal (gtk_label_get_text (GTK_LABEL (heading)), title))
        {
          heading = muster_paragraph_new (title, "caption-heading");
          gtk_box_append (self->checks, heading);
        }
      if (slot->n_variants > 0)
        add_tick (self, heading, slot, 1 + slot->n_variants);
      add_tick (self, heading, slot, 1);
    }
}

static void
on_expanded (MusterTroopsRow *self)
{
  AdwExpanderRow *row = ADW_EXPANDER_ROW (self);

  /* Tab must not go back in while the row is still sliding shut. */
  gtk_widget_set_can_focus (gtk_widget_get_ancestor (GTK_WIDGET (self->checks), GTK_TYPE_LIST_BOX),
                            adw_expander_row_get_expanded (row));
  if (!adw_expander_row_get_expanded (row))
    return;

  if (self->ticks->len == 0)
    {
      add_ticks (self);
      update (self);
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* The row that can be activated is inside. */
static gboolean
muster_troops_row_grab_focus (GtkWidget *widget)
{
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), GTK_DIR_TAB_FORWARD);
}

static void
muster_troops_row_finalize (GObject *object)
{
  g_array_unref (MUSTER_TROOPS_ROW (object)->ticks);

  G_OBJECT_CLASS (muster_troops_row_parent_class)->finalize (object);
}

static void
muster_troops_row_class_init (MusterTroopsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_troops_row_finalize;
  widget_class->grab_focus = muster_troops_row_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "troops-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTroopsRow, search);
  gtk_widget_class_bind_template_child (widget_class, MusterTroopsRow, checks);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_expanded);
}

static void
muster_troops_row_init (MusterTroopsRow *self)
{
  self->ticks = g_array_new (FALSE, FALSE, sizeof (Tick));
  g_array_set_clear_func (self->ticks, clear_tick);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_troops_row_new (const char *title,
                       const char *if_none,
                       MusterTroops *troops,
                       MusterTroopsFlags flags)
{
  MusterTroopsRow *self = g_object_new (MUSTER_TYPE_TROOPS_ROW, "title", title, NULL);
  AdwExpanderRow *row = ADW_EXPANDER_ROW (self);

  self->troops = troops;
  self->flags = flags;
  self->if_none = if_none != NULL ? if_none : _ ("Nothing is ticked yet");
  if (!(flags & MUSTER_TROOPS_UNNAMED))
    {
      adw_expander_row_add_row (row,
                                muster_words_row_new (_ ("Call them (optional)"), &troops->name));
      adw_expander_row_add_row (
          row, muster_words_row_new (_ ("Call one of them (optional)"), &troops->one));
    }
  update (self);

  return GTK_WIDGET (self);
}
