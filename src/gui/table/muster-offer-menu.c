#include "gui/table/muster-offer-menu.h"

#include "core/muster-text.h"
#include "gui/muster-settings.h"

#include <glib/gi18n.h>

#define MENU_KEY "muster-offer-menu"

/* It belongs to its popover. */
typedef struct
{
  MusterTabletop *tabletop;
  GSimpleActionGroup *actions; /* each is named after its offer's index */
  GArray *offers;
  GStringChunk *strings;
  const MusterOffer *chosen;
  GWeakRef focus; /* where it was before */
} Menu;

static void
menu_free (gpointer data)
{
  Menu *menu = data;

  g_object_unref (menu->tabletop);
  g_object_unref (menu->actions);
  g_array_unref (menu->offers);
  g_string_chunk_free (menu->strings);
  g_weak_ref_clear (&menu->focus);
  g_free (menu);
}

static const char *
keep_text (Menu *menu, const char *text)
{
  return text != NULL ? g_string_chunk_insert (menu->strings, text) : NULL;
}

static void
keep_offer (Menu *menu, const MusterOffer *offer)
{
  MusterOffer copy = {
    .kind = offer->kind,
    .flags = offer->flags,
    .label = keep_text (menu, offer->label),
    .detail = keep_text (menu, offer->detail),
    .command = keep_text (menu, offer->command),
    .then = keep_text (menu, offer->then),
    .side = offer->side,
    .chance = offer->chance,
  };

  g_array_append_val (menu->offers, copy);
}

static void
on_activated (GtkPopover *popover, G_GNUC_UNUSED GVariant *parameter, GAction *action)
{
  Menu *menu = g_object_get_data (G_OBJECT (popover), MENU_KEY);
  guint64 index = g_ascii_strtoull (g_action_get_name (action), NULL, 10);

  menu->chosen = &g_array_index (menu->offers, MusterOffer, index);
  gtk_popover_popdown (popover);
}

/* Returns the detailed name of a new action. */
static char *
add_action (Menu *menu, GtkWidget *popover, const MusterOffer *offer)
{
  g_autofree char *name = g_strdup_printf ("%u", menu->offers->len);
  g_autoptr (GSimpleAction) action =
      offer->flags & MUSTER_OFFER_TOGGLE
          ? g_simple_action_new_stateful (
                name, NULL, g_variant_new_boolean ((offer->flags & MUSTER_OFFER_ACTIVE) != 0))
          : g_simple_action_new (name, NULL);

  keep_offer (menu, offer);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_activated), popover,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (menu->actions), G_ACTION (action));

  return g_strconcat ("offer.", name, NULL);
}

static char *
format_label (const MusterOffer *offer)
{
  GString *label = g_string_new (offer->label);

  muster_text_join (label, "  ", offer->figure);
  if (offer->flags & MUSTER_OFFER_ASSUMED)
    /* Translators: after a figure that rests on an unconfirmed rule value. */
    muster_text_join (label, " ", _ ("(assumed)"));
  g_string_replace (label, "_", "__", 0);

  return g_string_free (label, FALSE);
}

static GMenuModel *
build_model (Menu *menu, GtkWidget *popover, const GPtrArray *offers)
{
  GMenu *model = g_menu_new ();
  gboolean may_roll = g_settings_get_boolean (muster_settings_get (), "show-roll");

  for (guint i = 0; i < offers->len; i++)
    {
      const MusterOffer *offer = offers->pdata[i];
      g_autofree char *label = format_label (offer);

      if (offer->flags & MUSTER_OFFER_ROLLS && !may_roll)
        continue;

      if (offer->kind != MUSTER_OFFER_MENU)
        {
          g_autofree char *action = add_action (menu, popover, offer);

          g_menu_append (model, label, action);
        }
      else if (offer->choices->len > 0)
        {
          g_autoptr (GMenuModel) choices = build_model (menu, popover, offer->choices);

          g_menu_append_submenu (model, label, choices);
        }
    }

  return G_MENU_MODEL (model);
}

static void
finish (gpointer data)
{
  g_autoptr (GtkWidget) popover = data;
  Menu *menu = g_object_get_data (G_OBJECT (popover), MENU_KEY);
  g_autoptr (GtkWidget) focus = g_weak_ref_get (&menu->focus);
  GtkWidget *parent = gtk_widget_get_parent (popover);

  if (parent == NULL)
    return;

  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
  gtk_widget_unparent (popover);
  if (menu->chosen != NULL)
    muster_tabletop_take (menu->tabletop, parent, menu->chosen);
}

/* A menu closes before its item is activated, and the offer may take the menu's parent away. */
static void
on_closed (GtkWidget *popover)
{
  g_idle_add_once (finish, g_object_ref (popover));
}

/* Towards the middle of the window, where there is most room. */
static GtkPositionType
choose_position (GtkWidget *parent)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (parent, root, &bounds) &&
                 2 * bounds.origin.y + bounds.size.height > (float) gtk_widget_get_height (root)
             ? GTK_POS_TOP
             : GTK_POS_BOTTOM;
}

void
muster_offer_menu_popup (MusterTabletop *tabletop,
                         GtkWidget *parent,
                         const GdkRectangle *area,
                         const GPtrArray *offers)
{
  g_autoptr (GMenuModel) model = NULL;
  GtkWidget *popover;
  Menu *menu;

  if (offers->len == 0)
    return;

  menu = g_new0 (Menu, 1);
  menu->tabletop = g_object_ref (tabletop);
  menu->actions = g_simple_action_group_new ();
  menu->offers = g_array_new (FALSE, FALSE, sizeof (MusterOffer));
  menu->strings = g_string_chunk_new (BUFSIZ);
  g_weak_ref_init (&menu->focus, gtk_root_get_focus (gtk_widget_get_root (parent)));

  popover = gtk_popover_menu_new_from_model (NULL);
  g_object_set_data_full (G_OBJECT (popover), MENU_KEY, menu, menu_free);
  model = build_model (menu, popover, offers);
  gtk_widget_insert_action_group (popover, "offer", G_ACTION_GROUP (menu->actions));
  gtk_widget_add_css_class (popover, "offers");
  gtk_widget_set_parent (popover, parent);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (popover), model);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), area);
  gtk_popover_set_position (GTK_POPOVER (popover), choose_position (parent));

  g_signal_connect (popover, "closed", G_CALLBACK (on_closed), NULL);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_widget_unparent), popover,
                           G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}
