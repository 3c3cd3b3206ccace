#include "config.h"

#include "gui/table/muster-offer-button.h"

#include "core/muster-text.h"
#include "gui/table/muster-offer-menu.h"
#include "gui/table/muster-panel-keys.h"
#include "gui/table/muster-side-style.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

#define ONE_PERCENT 0.01
#define MOST_TOOL_CHARS 10
#define STACKED_TOOL_CHARS 6

struct _MusterOfferButton
{
  GtkButton parent_instance;

  MusterLook look;
  guint place;
  char *key_hint;
  GtkWidget *label; /* each look has only some of the others */
  GtkWidget *glyph;
  GtkWidget *mark;
  GtkWidget *arrow;
  GtkWidget *detail;
  GtkWidget *odds;
  GtkWidget *chance;
  GtkWidget *ways;

  MusterTabletop *tabletop;
  const MusterOffer *offer;
};

G_DEFINE_FINAL_TYPE (MusterOfferButton, muster_offer_button, GTK_TYPE_BUTTON)

static const struct
{
  const char *resource;
  const char *css_class;
} looks[] = {
  [MUSTER_LOOK_CHIP] = { UI_PATH "offer-chip.ui", "chip" },
  [MUSTER_LOOK_TOOL] = { UI_PATH "offer-tool.ui", "tool" },
  [MUSTER_LOOK_OUTCOME] = { UI_PATH "offer-outcome.ui", "outcome" },
  [MUSTER_LOOK_BRIEF] = { UI_PATH "offer-brief.ui", "outcome" },
  [MUSTER_LOOK_KEY] = { UI_PATH "offer-key.ui", "key" },
  [MUSTER_LOOK_FACE] = { UI_PATH "offer-key.ui", "face" },
  [MUSTER_LOOK_PICK] = { UI_PATH "offer-key.ui", "pick" },
  [MUSTER_LOOK_SYMBOL] = { UI_PATH "offer-key.ui", "pick" },
};

char *
muster_offer_format_chance (double chance)
{
  if (chance > 0 && chance < ONE_PERCENT)
    return g_strdup (_ ("< 1%"));

  /* Translators: a percentage. */
  return chance >= 0 ? g_strdup_printf (_ ("%.0f%%"), 100 * chance) : NULL;
}

/* An outcome gives its digit up while the panel asks for a number. */
static gboolean
has_its_key (MusterOfferButton *self)
{
  return self->key_hint != NULL &&
         muster_panel_find_keyed_offer (&muster_tabletop_get_board (self->tabletop)->panel,
                                        self->place) == self->offer;
}

static void
describe (MusterOfferButton *self, const MusterOffer *offer)
{
  g_autoptr (GString) words = g_string_new (offer->label);
  g_autofree char *chance = muster_offer_format_chance (offer->chance);

  muster_text_join (words, " ", offer->figure);
  muster_text_join (words, " · ", offer->detail != offer->figure ? offer->detail : NULL);
  muster_text_join (words, " · ", offer->obstacle);
  muster_text_join (words, " · ", chance);
  muster_text_join (words, " · ", offer->flags & MUSTER_OFFER_ASSUMED ? _ ("Assumed") : NULL);
  muster_text_join (words, " · ", has_its_key (self) ? self->key_hint : NULL);
  muster_widget_explain (self, words->str);

  if (offer->flags & MUSTER_OFFER_TOGGLE)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED,
                                 (offer->flags & MUSTER_OFFER_ACTIVE) != 0, -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED);
}

static void
show_chip (MusterOfferButton *self, const MusterOffer *offer)
{
  gboolean is_iconic = offer->flags & MUSTER_OFFER_ICONIC && offer->glyph != NULL;
  gboolean is_ticked = offer->flags & MUSTER_OFFER_ACTIVE && offer->glyph == NULL;
  const char *label = offer->label != NULL ? offer->label : "";

  muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (self->glyph), is_ticked ? "check" : offer->glyph);
  gtk_widget_set_visible (self->glyph, is_ticked || offer->glyph != NULL);
  if (offer->figure != NULL)
    muster_label_printf_markup (self->label, "%s <b>%s</b>", label, offer->figure);
  else
    muster_label_printf_markup (self->label, "%s", label);
  gtk_widget_set_visible (self->label, !is_iconic);
  gtk_widget_set_visible (self->mark, (offer->flags & MUSTER_OFFER_ASSUMED) != 0);
  gtk_widget_set_visible (self->arrow, offer->kind == MUSTER_OFFER_MENU && !is_iconic);
  muster_widget_set_class (self, "iconic", is_iconic);
}

/* A tool is narrow, so several words stand one above another. */
static void
stack_words (GtkLabel *label)
{
  gboolean has_several = strchr (gtk_label_get_text (label), ' ') != NULL;

  gtk_label_set_wrap (label, has_several);
  gtk_label_set_ellipsize (label, has_several ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (label, has_several ? STACKED_TOOL_CHARS : MOST_TOOL_CHARS);
}

static void
show_tool (MusterOfferButton *self, const MusterOffer *offer)
{
  muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (self->glyph), offer->glyph);
  gtk_widget_set_visible (self->glyph, offer->glyph != NULL);
  muster_label_show (self->label, self->look == MUSTER_LOOK_FACE || self->look == MUSTER_LOOK_SYMBOL
                                      ? offer->brief
                                      : offer->label);
  if (offer->flags & MUSTER_OFFER_ICONIC && offer->glyph != NULL)
    gtk_widget_set_visible (self->label, FALSE);
  if (self->look == MUSTER_LOOK_TOOL)
    stack_words (GTK_LABEL (self->label));
}

static void
show_outcome (MusterOfferButton *self, const MusterOffer *offer)
{
  gboolean is_brief = self->look == MUSTER_LOOK_BRIEF && offer->brief != NULL;
  g_autofree char *chance = muster_offer_format_chance (offer->chance);

  muster_label_show (self->label, offer->label);
  muster_label_show (self->detail, is_brief ? offer->brief : offer->detail);
  muster_label_show (self->chance, chance);
  if (self->ways != NULL)
    muster_label_show (self->ways, offer->ways);
  gtk_widget_set_visible (self->odds, chance != NULL);
}

static void
muster_offer_button_clicked (GtkButton *button)
{
  MusterOfferButton *self = MUSTER_OFFER_BUTTON (button);

  /* A key's activation comes a moment after the key, when the offer may have gone. */
  if (self->offer == NULL)
    return;

  if (self->offer->kind == MUSTER_OFFER_MENU)
    muster_offer_menu_popup (self->tabletop, GTK_WIDGET (self), NULL, self->offer->choices);
  else
    muster_tabletop_take (self->tabletop, GTK_WIDGET (self), self->offer);
}

static void
muster_offer_button_finalize (GObject *object)
{
  g_free (MUSTER_OFFER_BUTTON (object)->key_hint);

  G_OBJECT_CLASS (muster_offer_button_parent_class)->finalize (object);
}

static void
muster_offer_button_class_init (MusterOfferButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_offer_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = muster_offer_button_clicked;
}

static void
muster_offer_button_init (MusterOfferButton *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

GtkWidget *
muster_offer_button_new (MusterLook look, guint place)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (looks[look].resource);
  MusterOfferButton *self = g_object_new (MUSTER_TYPE_OFFER_BUTTON, "child",
                                          gtk_builder_get_object (ui, "content"), NULL);

  self->look = look;
  self->place = place;
  if ((look == MUSTER_LOOK_OUTCOME || look == MUSTER_LOOK_BRIEF || look == MUSTER_LOOK_FACE) &&
      place < MUSTER_N_OFFER_KEYS)
    /* Translators: the digit on the keyboard that chooses an outcome. */
    self->key_hint = g_strdup_printf (_ ("Press %u"), place + 1);
  self->label = GTK_WIDGET (gtk_builder_get_object (ui, "label"));
  self->glyph = GTK_WIDGET (gtk_builder_get_object (ui, "glyph"));
  self->mark = GTK_WIDGET (gtk_builder_get_object (ui, "mark"));
  self->arrow = GTK_WIDGET (gtk_builder_get_object (ui, "arrow"));
  self->detail = GTK_WIDGET (gtk_builder_get_object (ui, "detail"));
  self->odds = GTK_WIDGET (gtk_builder_get_object (ui, "odds"));
  self->chance = GTK_WIDGET (gtk_builder_get_object (ui, "chance"));
  self->ways = GTK_WIDGET (gtk_builder_get_object (ui, "ways"));
  gtk_widget_add_css_class (GTK_WIDGET (self), looks[look].css_class);
  muster_widget_set_class (self, "named", look == MUSTER_LOOK_PICK);

  return GTK_WIDGET (self);
}

void
muster_offer_button_show (MusterOfferButton *self,
                          MusterTabletop *tabletop,
                          const MusterOffer *offer)
{
  self->tabletop = tabletop;
  self->offer = offer;
  gtk_widget_set_visible (GTK_WIDGET (self), offer != NULL);
  if (offer == NULL)
    return;

  if (self->look == MUSTER_LOOK_CHIP)
    show_chip (self, offer);
  else if (self->look == MUSTER_LOOK_TOOL || self->look >= MUSTER_LOOK_KEY)
    show_tool (self, offer);
  else
    show_outcome (self, offer);

  muster_widget_set_tint (self, offer->side);
  muster_widget_set_class (self, "toggle-off",
                           offer->flags & MUSTER_OFFER_TOGGLE &&
                               !(offer->flags & MUSTER_OFFER_ACTIVE));
  muster_widget_set_class (self, "toggle-on", (offer->flags & MUSTER_OFFER_ACTIVE) != 0);
  muster_widget_set_class (self, "usual", (offer->flags & MUSTER_OFFER_SUGGESTED) != 0);
  muster_widget_set_class (self, "barred", offer->obstacle != NULL);
  describe (self, offer);
}

const MusterOffer *
muster_offer_button_get_offer (MusterOfferButton *self)
{
  return self->offer;
}
