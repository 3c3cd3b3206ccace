#include "config.h"

#include "gui/catalogue/muster-list-page.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/builder/muster-list-notes.h"
#include "gui/builder/muster-list-view.h"
#include "gui/builder/muster-ratings.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

struct _MusterListPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *name;
  GtkLabel *caption;
  GtkLabel *check;
  MusterRatings *ratings;
  MusterListView *list_view;
  GtkBox *notes;
};

G_DEFINE_FINAL_TYPE (MusterListPage, muster_list_page, ADW_TYPE_BIN)

static void
show_check (MusterListPage *self, const MusterList *list)
{
  g_autofree char *check = muster_list_page_describe_check (list);
  g_autoptr (GString) text = g_string_new (check != NULL ? check : _ ("Not proofread yet"));

  if (check != NULL)
    muster_text_join (text, " · ", list->checked_on);
  gtk_label_set_text (self->check, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->check),
                          muster_list_is_own (list) && !list->game->has_collections);
}

/* An army has these in its verdict. */
static void
prepend_notes_to_check (GtkBox *box, const MusterList *list)
{
  for (guint i = list->restrictions->len; i > 0; i--)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i - 1];
      GtkWidget *note;

      if (restriction->kind != MUSTER_RESTRICTION_BY_HAND)
        continue;

      note = muster_paragraph_new (NULL, NULL);
      muster_label_printf_markup (note, _ ("<b>Check by hand:</b> %s"), restriction->text);
      gtk_box_prepend (box, note);
    }
}

static void
muster_list_page_class_init (MusterListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_LIST_VIEW);
  g_type_ensure (MUSTER_TYPE_RATINGS);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, name);
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, check);
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, ratings);
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterListPage, notes);
}

static void
muster_list_page_init (MusterListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_list_page_show (MusterListPage *self, MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autofree char *caption = muster_list_page_describe (army->list, TRUE);

  gtk_label_set_text (self->name, army->list->name);
  gtk_label_set_text (self->caption, caption);
  show_check (self, army->list);
  muster_ratings_show (self->ratings, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->ratings), army->list->game->ratings->id != NULL);
  muster_list_view_show (self->list_view, verdict);
  muster_list_notes_fill (self->notes, army->list);
  prepend_notes_to_check (self->notes, army->list);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* That of the default army, by which players match one list with another. */
static void
append_size (GString *text, const MusterList *list)
{
  g_autoptr (MusterArmyData) army =
      muster_army_data_new_blank ((MusterList *) list, muster_catalogue_get_rules (list->game));
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autofree char *size = muster_verdict_dup_size (verdict, TRUE);
  int n_units = muster_roster_count_units (&verdict->roster);
  g_autofree char *units = g_strdup_printf (ngettext ("%d unit", "%d units", n_units), n_units);

  muster_text_join (text, " · ", units);
  muster_text_join (text, " · ", size);
}

static char *
describe_collection (const MusterList *list)
{
  int n_rows = 0;

  while (muster_slot_is_unit (muster_list_get_slot (list, (guint) n_rows)))
    n_rows++;

  return muster_game_count_units (list->game, n_rows);
}

static char *
describe_published (const MusterList *list, gboolean in_full)
{
  g_autofree char *years = muster_list_format_years (list);
  gboolean has_size = muster_game_is_sized_by_rating (list->game);
  GString *text = g_string_new (list->years.known || has_size ? years : _ ("Undated"));

  if (has_size && !in_full)
    append_size (text, list);
  for (guint i = 0; i < list->periods->len && (i == 0 || in_full); i++)
    muster_text_join (text, i == 0 ? " · " : ", ", list->periods->pdata[i]);
  if (in_full || list->edition != list->game->editions)
    muster_text_join (text, " · ", _ (list->edition->name));
  if (in_full)
    muster_text_join (text, " · ", _ (muster_list_statuses[list->status].name));

  return g_string_free (text, FALSE);
}

char *
muster_list_page_describe (const MusterList *list, gboolean in_full)
{
  return list->game->has_collections ? describe_collection (list)
                                     : describe_published (list, in_full);
}

char *
muster_list_page_describe_check (const MusterList *list)
{
  return list->checked_by != NULL ? g_strdup_printf (_ ("Checked by %s"), list->checked_by) : NULL;
}
