#include "gui/desk/muster-desk-headings.h"

#include "gui/desk/muster-desk-pile.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  const char *explanation;
  const char *property; /* NULL for the verdict */
  const char *style;
  gboolean is_figure;
  gboolean expands;
} columns[] = {
  { N_ ("Player"), N_ ("Sort by Player"), "title", "desk-player", .expands = TRUE },
  { N_ ("Received"), N_ ("Sort by Date Received"), "received", "desk-received" },
  { N_ ("List"), N_ ("Sort by List"), "list-name", "desk-list", .expands = TRUE },
  { N_ ("Points"), N_ ("Sort by Points"), "points", "desk-points", TRUE },
  { "BP", N_ ("Sort by Break Point"), "break-point", "desk-break-point", TRUE },
  { N_ ("Verdict"), N_ ("Sort by Verdict"), NULL, "desk-verdict" },
};

#define N_COLUMNS G_N_ELEMENTS (columns)

struct _MusterDeskHeadings
{
  GtkBox parent_instance;

  GtkButton *buttons[N_COLUMNS];
  GtkSorter *sorter;
  GHashTable *keys; /* by entry: they are too slow to make at each comparison */
  guint column;
  int direction;
};

G_DEFINE_FINAL_TYPE (MusterDeskHeadings, muster_desk_headings, GTK_TYPE_BOX)

static char *
dup_collation_key (GObject *entry, const char *property)
{
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;

  g_object_get (entry, property, &text, NULL);
  folded = g_utf8_casefold (text != NULL ? text : "", -1);

  /* This kind of key puts “Table 9” before “Table 10”. */
  return g_utf8_collate_key_for_filename (folded, -1);
}

static char *
dup_figure_key (gpointer entry, const char *property)
{
  int figure = (int) muster_pile_of (entry);

  if (property != NULL)
    g_object_get (entry, property, &figure, NULL);

  return g_strdup_printf ("%010" G_GINT64_FORMAT, (gint64) figure - G_MININT);
}

static const char *
get_key (MusterDeskHeadings *self, gpointer entry)
{
  const char *property = columns[self->column].property;
  char *key = g_hash_table_lookup (self->keys, entry);

  if (key == NULL)
    {
      key = property == NULL || columns[self->column].is_figure
                ? dup_figure_key (entry, property)
                : dup_collation_key (entry, property);
      g_hash_table_insert (self->keys, g_object_ref (entry), key);
    }

  return key;
}

static int
compare (gconstpointer a, gconstpointer b, gpointer data)
{
  MusterDeskHeadings *self = data;

  return self->direction * g_strcmp0 (get_key (self, (gpointer) a), get_key (self, (gpointer) b));
}

static void
show_order (MusterDeskHeadings *self)
{
  const char *arrow = self->direction > 0 ? " ▴" : " ▾";

  for (guint i = 0; i < N_COLUMNS; i++)
    {
      muster_label_printf (gtk_button_get_child (self->buttons[i]), "%s%s", _ (columns[i].title),
                           i == self->column ? arrow : "");
      muster_widget_set_class (self->buttons[i], "sorted", i == self->column);
    }
}

static void
on_clicked (MusterDeskHeadings *self, GtkButton *button)
{
  guint column = 0;

  while (self->buttons[column] != button)
    column++;
  self->direction = column == self->column ? -self->direction : 1;
  self->column = column;
  show_order (self);
  muster_desk_headings_sort_again (self);
}

static void
muster_desk_headings_finalize (GObject *object)
{
  g_hash_table_unref (MUSTER_DESK_HEADINGS (object)->keys);
  g_object_unref (MUSTER_DESK_HEADINGS (object)->sorter);

  G_OBJECT_CLASS (muster_desk_headings_parent_class)->finalize (object);
}

static void
muster_desk_headings_class_init (MusterDeskHeadingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_desk_headings_finalize;
}

static void
muster_desk_headings_init (MusterDeskHeadings *self)
{
  self->direction = 1;
  self->keys = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
  self->sorter = GTK_SORTER (gtk_custom_sorter_new (compare, self, NULL));
  for (guint i = 0; i < N_COLUMNS; i++)
    {
      GtkWidget *title =
          g_object_new (GTK_TYPE_INSCRIPTION, "xalign", columns[i].is_figure ? 1.0 : 0.0,
                        "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", title, "has-frame", FALSE, "hexpand",
                        columns[i].expands, "focus-on-click", FALSE, NULL);

      gtk_widget_add_css_class (button, columns[i].style);
      muster_widget_explain (button, _ (columns[i].explanation));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (GTK_BOX (self), button);
      self->buttons[i] = GTK_BUTTON (button);
    }
  show_order (self);
}

GtkSorter *
muster_desk_headings_get_sorter (MusterDeskHeadings *self)
{
  return self->sorter;
}

void
muster_desk_headings_set_narrow (MusterDeskHeadings *self, gboolean narrow)
{
  for (guint i = 1; i < N_COLUMNS - 1; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), !narrow);
}

void
muster_desk_headings_sort_again (MusterDeskHeadings *self)
{
  g_hash_table_remove_all (self->keys);
  gtk_sorter_changed (self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
}
