#include "gui/builder/muster-core-glance.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#define SHOWN_KEY "muster-glance"

static int
count_core (const MusterRoster *roster, const MusterType *type, guint end)
{
  int count = 0;

  for (guint i = 0; i < end; i++)
    if (muster_list_get_slot (roster->list, i)->kind == MUSTER_SLOT_CORE &&
        roster->lines[i].profile.type == type)
      count += roster->lines[i].count;

  return count;
}

void
muster_core_glance_show (GtkBox *box, const MusterRoster *roster)
{
  g_autoptr (GPtrArray) types = g_ptr_array_new ();
  g_autoptr (GString) glance = g_string_new (NULL);
  guint end = roster->list->slots->len;

  for (guint i = 0; muster_list_get_slot (roster->list, i)->kind == MUSTER_SLOT_CORE; i++)
    {
      const MusterType *type = roster->lines[i].profile.type;

      if (roster->lines[i].count == 0 || count_core (roster, type, i) > 0)
        continue;

      g_ptr_array_add (types, (gpointer) type);
      g_string_append_printf (glance, "%s%d %s", glance->len > 0 ? ", " : "",
                              count_core (roster, type, end), type->id);
    }
  if (roster->core_terrain != NULL)
    muster_text_join (glance, ", ", roster->core_terrain->id);
  if (g_strcmp0 (g_object_get_data (G_OBJECT (box), SHOWN_KEY), glance->str) == 0)
    return;

  g_object_set_data_full (G_OBJECT (box), SHOWN_KEY, g_strdup (glance->str), g_free);
  muster_widget_explain (box, glance->str);
  muster_box_clear (box);
  for (guint i = 0; i < types->len; i++)
    {
      const MusterType *type = types->pdata[i];
      GtkWidget *count = gtk_label_new (NULL);

      muster_label_printf (GTK_LABEL (count), "%d", count_core (roster, type, end));
      gtk_box_append (box, count);
      gtk_box_append (box, muster_glyph_icon_new (type->glyph));
    }
  if (roster->core_terrain != NULL)
    gtk_box_append (box, muster_glyph_icon_new (roster->core_terrain->glyph));
}
