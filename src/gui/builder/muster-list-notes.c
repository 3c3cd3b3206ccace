#include "gui/builder/muster-list-notes.h"

#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

void
muster_list_notes_fill (GtkBox *box, const MusterList *list)
{
  g_autoptr (GPtrArray) notes = muster_list_collect_notes (list);
  GtkWidget *source = muster_paragraph_new (NULL, "source");
  const char *status =
      muster_game_say (list->game, "list-status", _ (muster_list_statuses[list->status].name));
  g_autofree char *book = muster_list_format_source (list);
  const char *scheme = list->source_url != NULL ? g_uri_peek_scheme (list->source_url) : NULL;

  muster_box_clear (box);
  for (guint i = 0; i < notes->len; i++)
    gtk_box_append (box, muster_paragraph_new (notes->pdata[i], NULL));
  for (guint i = 0; i < list->gaps->len; i++)
    gtk_box_append (box, muster_paragraph_new (list->gaps->pdata[i], "gap"));

  /* A list can come from anyone, so only a web address becomes a link. */
  if (g_strcmp0 (scheme, "http") == 0 || g_strcmp0 (scheme, "https") == 0)
    muster_label_printf_markup (
        GTK_LABEL (source), _ ("%s from <a href=\"%s\">%s</a> · version %s"), status,
        list->source_url, book != NULL ? book : list->source_url, list->version);
  else if (book != NULL)
    /* Translators: the list’s status, its source and its version. */
    muster_label_printf (GTK_LABEL (source), _ ("%s from %s · version %s"), status, book,
                         list->version);
  else
    muster_label_printf (GTK_LABEL (source), _ ("%s · version %s"), status, list->version);
  gtk_box_append (box, source);
}
