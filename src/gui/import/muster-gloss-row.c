#include "config.h"

#include "gui/import/muster-gloss-row.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/builder/muster-slot-row.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-spoken-names.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

static const char *const bodies[] = {
  [MUSTER_GLOSS_MEANING] = UI_PATH "gloss-meaning.ui",
  [MUSTER_GLOSS_UNIT] = UI_PATH "gloss-unit.ui",
  [MUSTER_GLOSS_DOUBT] = UI_PATH "gloss-doubt.ui",
  [MUSTER_GLOSS_SECTION] = UI_PATH "gloss-section.ui",
};

struct _MusterGlossRow
{
  GtkBox parent_instance;

  GtkInscription *number;
  GtkBuilder *body; /* the widgets for a gloss of this kind and game */
  MusterGlossKind kind;
  const MusterGame *game;
  const char *style;
  char *summary;
  gboolean is_showing;
};

enum
{
  OFFER_TAKEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterGlossRow, muster_gloss_row, GTK_TYPE_BOX)

static char *
format_count (const MusterProfile *profile)
{
  return profile->count != MUSTER_UNKNOWN ? g_strdup_printf ("%d", profile->count) : g_strdup ("");
}

static gpointer
get (MusterGlossRow *self, const char *id)
{
  return gtk_builder_get_object (self->body, id);
}

static void
take_offer (MusterGlossRow *self)
{
  if (!self->is_showing)
    g_signal_emit (self, signals[OFFER_TAKEN], 0);
}

static void
build_body (MusterGlossRow *self, const MusterGame *game, MusterGlossKind kind)
{
  if (self->body != NULL)
    gtk_box_remove (GTK_BOX (self), get (self, "body"));
  g_clear_object (&self->body);

  self->body = gtk_builder_new_from_resource (bodies[kind]);
  self->kind = kind;
  self->game = game;
  gtk_widget_set_valign (GTK_WIDGET (self->number),
                         kind == MUSTER_GLOSS_MEANING ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_box_append (GTK_BOX (self), get (self, "body"));

  if (get (self, "offer") != NULL)
    g_signal_connect_swapped (get (self, "offer"), "clicked", G_CALLBACK (take_offer), self);
  if (kind == MUSTER_GLOSS_DOUBT)
    g_signal_connect_swapped (get (self, "switch"), "notify::active", G_CALLBACK (take_offer),
                              self);
  if (get (self, "cost") != NULL)
    gtk_widget_set_visible (get (self, "cost"), muster_game_has_points (game));
  if (kind == MUSTER_GLOSS_SECTION)
    muster_slot_row_append_titles (get (self, "cells"), game);
  if (kind == MUSTER_GLOSS_UNIT)
    {
      muster_slot_row_prepend_cells (get (self, "cells"), game);
      muster_label_reveal_when_cut (get (self, "name"));
      gtk_widget_set_child_visible (get (self, "offer"), muster_game_has_points (game));
      gtk_widget_set_visible (get (self, "type"), !game->has_scenarios);
    }
}

static char *
dup_name (const MusterGame *game, const MusterSlot *slot)
{
  GString *name = g_string_new (muster_slot_get_name (slot));

  if (game->get_name_mark != NULL)
    muster_text_join (name, " ", game->get_name_mark (&slot->profile));

  return g_string_free (name, FALSE);
}

static void
show_unit (MusterGlossRow *self, const MusterGloss *gloss, gboolean compact)
{
  const MusterProfile *profile = &gloss->slot->profile;
  g_autofree char *name = dup_name (self->game, gloss->slot);
  g_autofree char *title =
      self->game->has_collections && !compact
          ? g_markup_printf_escaped ("%s  <small><span alpha='70%%'>%s</span></small>", name,
                                     profile->weapon)
          : g_markup_escape_text (name, -1);
  g_autofree char *details =
      compact ? muster_slot_row_format_details (self->game, profile, profile->cost) : NULL;
  g_autofree char *markup = g_strconcat (title, details, NULL);
  g_autofree char *count = format_count (profile);

  muster_glyph_icon_set_glyph (get (self, "glyph"), profile->type->glyph);
  muster_widget_update_tooltip (get (self, "glyph"), _ (profile->type->name));
  muster_label_printf (get (self, "count"), "%s", count);
  muster_label_printf (get (self, "type"), "%s", muster_type_get_tag (profile->type));
  /* A row has room for two lines. */
  if (self->game->has_collections && strchr (markup, '\n') != strrchr (markup, '\n'))
    *strrchr (markup, '\n') = ' ';
  muster_label_set_markup (get (self, "name"), markup);
  muster_slot_row_show_cells (get (self, "cells"), self->game, profile);
  if (profile->cost > 0)
    muster_label_printf (get (self, "cost"), "%d", profile->cost);
  else
    muster_label_printf (get (self, "cost"), "–");

  gtk_widget_set_visible (get (self, "cells"), !compact);
  gtk_widget_set_sensitive (get (self, "offer"), gloss->offer != NULL);
  gtk_accessible_update_state (get (self, "offer"), GTK_ACCESSIBLE_STATE_HIDDEN,
                               gloss->offer == NULL, -1);
  /* GTK 4.22 can show a hidden button to screen readers. */
  if (gloss->offer != NULL)
    muster_widget_explain (get (self, "offer"), gloss->offer);
  else
    muster_spoken_names_set (get (self, "offer"), _ ("End the Core After This Row"));
}

static void
show_doubt (MusterGlossRow *self, const MusterGloss *gloss, gboolean compact)
{
  gboolean has_switch = gloss->deed == MUSTER_DEED_TOGGLE_AMENDMENT;

  muster_glyph_icon_set_glyph (get (self, "glyph"), gloss->glyph);
  if (gloss->caption != NULL)
    muster_label_printf_markup (get (self, "text"), "<b>%s</b>\n%s", gloss->caption, gloss->text);
  else
    gtk_label_set_text (get (self, "text"), gloss->text);

  gtk_orientable_set_orientation (get (self, "words"),
                                  compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (get (self, "offer"), gloss->offer != NULL);
  gtk_label_set_text (get (self, "offer_label"), gloss->offer != NULL ? gloss->offer : "");
  gtk_label_set_ellipsize (get (self, "offer_label"),
                           compact ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_visible (get (self, "switch"), has_switch);
  gtk_switch_set_active (get (self, "switch"), gloss->is_on);
}

static void
show_words (MusterGlossRow *self, const MusterGloss *gloss, gboolean compact)
{
  muster_label_printf (get (self, "caption"), "%s", gloss->caption);
  if (gloss->kind == MUSTER_GLOSS_SECTION)
    gtk_widget_set_visible (get (self, "titles"), !compact);
  else
    {
      gtk_label_set_text (get (self, "text"), gloss->text);
      gtk_orientable_set_orientation (get (self, "body"), compact ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
    }
}

/* Returns all that the body shows as a new string, for a screen reader and to compare. */
static char *
summarize (const MusterGame *game, const MusterGloss *gloss)
{
  GString *summary = g_string_new (gloss->caption);

  muster_text_join (summary, ": ", gloss->text);
  if (gloss->slot != NULL)
    {
      const MusterProfile *profile = &gloss->slot->profile;
      g_autofree char *name = dup_name (game, gloss->slot);
      g_autofree char *count = format_count (profile);

      g_string_printf (summary, "%s %s %s", count, profile->type->id, name);
      for (const MusterColumn *column = game->columns; column->id != NULL; column++)
        {
          g_autofree char *text = column->format (profile);

          muster_text_join (summary, ", ", text);
        }
      if (muster_game_has_points (game))
        g_string_append_printf (g_string_append (summary, ", "),
                                ngettext ("%d point", "%d points", profile->cost), profile->cost);
    }
  muster_text_join (summary, " · ", gloss->offer);

  return g_string_free (summary, FALSE);
}

static void
set_style (MusterGlossRow *self, const char *style)
{
  if (self->style != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (self), self->style);
  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), style);
  self->style = style;
}

static void
muster_gloss_row_finalize (GObject *object)
{
  g_clear_object (&MUSTER_GLOSS_ROW (object)->body);
  g_free (MUSTER_GLOSS_ROW (object)->summary);

  G_OBJECT_CLASS (muster_gloss_row_parent_class)->finalize (object);
}

static void
muster_gloss_row_class_init (MusterGlossRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_gloss_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gloss");

  signals[OFFER_TAKEN] = g_signal_new ("offer-taken", MUSTER_TYPE_GLOSS_ROW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_gloss_row_init (MusterGlossRow *self)
{
  self->number = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "min-chars", 0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->number), "line-number");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->number));
}

void
muster_gloss_row_show (MusterGlossRow *self,
                       const MusterGame *game,
                       const MusterGloss *gloss,
                       gboolean compact)
{
  g_autofree char *summary = summarize (game, gloss);
  gboolean is_new = self->game != game || self->kind != gloss->kind;

  if (gloss->is_numbered)
    muster_label_printf (self->number, "%u", gloss->first_line + 1);
  else
    gtk_inscription_set_text (self->number, "");

  muster_widget_set_class (self, "new-part", gloss->begins_part);
  if (!is_new && self->style == gloss->style && g_str_equal (summary, self->summary) &&
      compact == gtk_widget_has_css_class (GTK_WIDGET (self), "compact") &&
      gloss->deed != MUSTER_DEED_TOGGLE_AMENDMENT)
    return;

  if (is_new)
    build_body (self, game, gloss->kind);
  set_style (self, gloss->style);
  muster_widget_set_class (self, "compact", compact);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, summary,
                                  -1);
  g_free (self->summary);
  self->summary = g_steal_pointer (&summary);

  self->is_showing = TRUE;
  if (gloss->kind == MUSTER_GLOSS_UNIT)
    show_unit (self, gloss, compact);
  else if (gloss->kind == MUSTER_GLOSS_DOUBT)
    show_doubt (self, gloss, compact);
  else
    show_words (self, gloss, compact);
  self->is_showing = FALSE;
}
