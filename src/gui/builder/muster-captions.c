#include "gui/builder/muster-captions.h"

#include "core/muster-event-words.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

void
muster_captions_show_core (GtkInscription *caption, const MusterRoster *roster)
{
  if (roster->core_terrain != NULL)
    muster_label_printf (caption, _ ("with terrain: %s"), _ (roster->core_terrain->name));
  else
    gtk_inscription_set_text (caption, "");
}

void
muster_captions_show_bonus (GtkInscription *caption, const MusterRoster *roster)
{
  int spent = roster->spent_on[MUSTER_SPENT_ON_UNITS];

  muster_label_printf (caption, ngettext ("%d point", "%d points", spent), spent);
}

void
muster_captions_show_terrain (GtkInscription *caption,
                              const MusterRoster *roster,
                              gboolean is_preview)
{
  int pieces = muster_roster_count_kind (roster, MUSTER_SLOT_TERRAIN);
  int max = roster->list->max_terrain;
  int price = 0;

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_list_get_slot (roster->list, i)->kind == MUSTER_SLOT_TERRAIN)
      price = roster->lines[i].price;

  if (max == MUSTER_UNKNOWN)
    muster_label_printf (
        caption,
        ngettext ("%d point each · limit not known", "%d points each · limit not known", price),
        price);
  else if (is_preview)
    muster_label_printf (caption, ngettext ("up to %d piece", "up to %d pieces", max), max);
  else
    muster_label_printf (
        caption,
        ngettext ("%d point each · %d of %d in all", "%d points each · %d of %d in all", price),
        price, pieces, max);
}

void
muster_captions_show_free_terrain (GtkLabel *label, const MusterVerdict *verdict)
{
  g_autofree char *pieces = muster_event_format_terrain (verdict->army->event, &verdict->roster);

  if (pieces != NULL)
    muster_label_printf_markup (label, _ ("Free at this event: <b>%s</b>"), pieces);
  gtk_widget_set_visible (GTK_WIDGET (label), pieces != NULL);
}
