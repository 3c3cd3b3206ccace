#include "gui/advisor/muster-change-list.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"

#define LEAST_CHARACTERS 12

struct _MusterChangeList
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterChangeList, muster_change_list, GTK_TYPE_BOX)

static GtkWidget *
append_line (MusterChangeList *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *glyph = muster_glyph_icon_new (NULL);
  GtkWidget *label = muster_paragraph_new (NULL, NULL);

  g_object_set (label, "width-chars", LEAST_CHARACTERS, "max-width-chars", LEAST_CHARACTERS,
                "hexpand", TRUE, NULL);
  gtk_widget_set_valign (glyph, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (line), glyph);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (self), line);

  return line;
}

static void
muster_change_list_class_init (MusterChangeListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "changes");
}

static void
muster_change_list_init (MusterChangeList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  /* If it were hidden while empty, GTK 4.8 would not notice that its next lines wrap. */
  append_line (self);
}

char *
muster_change_list_show (MusterChangeList *self,
                         const MusterSuggestion *suggestion,
                         const MusterVerdict *verdict)
{
  const MusterList *list = verdict->roster.list;
  g_autoptr (GPtrArray) changes = muster_suggestion_describe (suggestion, verdict);
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self));
  GString *spoken = g_string_new (NULL);

  for (guint slot = 0, next = 0; slot < list->slots->len && next < changes->len; slot++)
    {
      if (suggestion->army->purchases[slot] == verdict->army->purchases[slot])
        continue;

      if (line == NULL)
        line = append_line (self);
      muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (gtk_widget_get_first_child (line)),
                                   muster_slot_get_glyph (muster_list_get_slot (list, slot)));
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (line)), changes->pdata[next]);
      muster_text_join (spoken, "\n", changes->pdata[next++]);
      gtk_widget_show (line);
      line = gtk_widget_get_next_sibling (line);
    }
  for (; line != NULL; line = gtk_widget_get_next_sibling (line))
    gtk_widget_hide (line);

  return g_string_free (spoken, FALSE);
}
