#include "config.h"

#include "gui/import/muster-preview.h"

#include "gui/import/muster-gloss-row.h"
#include "gui/widgets/muster-focus.h"

struct _MusterPreview
{
  AdwBin parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;

  /* The model only counts. A row shows the gloss at its position, so that a keystroke changes the
   * rows in place and makes no widget. */
  GListStore *places;
  GPtrArray *bound; /* of GtkListItem */
  const MusterGlosses *glosses;
  gboolean compact;
  gboolean is_following;
};

enum
{
  GLOSS_CHOSEN,
  GLOSS_ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterPreview, muster_preview, ADW_TYPE_BIN)

static guint
count_places (MusterPreview *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->places));
}

static void
emit (MusterPreview *self, guint signal, guint position)
{
  MusterGloss gloss;

  if (self->glosses == NULL || position >= self->glosses->all->len)
    return;

  /* A handler may replace the glosses. */
  gloss = *muster_glosses_get (self->glosses, position);
  g_signal_emit (self, signals[signal], 0, &gloss);
}

static void
show_item (MusterPreview *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  if (position < self->glosses->all->len)
    muster_gloss_row_show (MUSTER_GLOSS_ROW (gtk_list_item_get_child (item)), self->glosses->game,
                           muster_glosses_get (self->glosses, position), self->compact);
}

static void
show_items (MusterPreview *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    show_item (self, self->bound->pdata[i]);
}

static void
on_activated (MusterPreview *self, guint position)
{
  emit (self, GLOSS_ACTIVATED, position);
}

static void
on_offer_taken (GtkWidget *row, GtkListItem *item)
{
  on_activated (MUSTER_PREVIEW (gtk_widget_get_ancestor (row, MUSTER_TYPE_PREVIEW)),
                gtk_list_item_get_position (item));
}

static void
on_setup (G_GNUC_UNUSED MusterPreview *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (MUSTER_TYPE_GLOSS_ROW, NULL);

  g_signal_connect_object (row, "offer-taken", G_CALLBACK (on_offer_taken), item, 0);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (MusterPreview *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_item (self, item);
}

static void
on_unbind (MusterPreview *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_selected (MusterPreview *self)
{
  if (!self->is_following)
    emit (self, GLOSS_CHOSEN, gtk_single_selection_get_selected (self->selection));
}

static void
select_quietly (MusterPreview *self, guint position)
{
  self->is_following = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->is_following = FALSE;
}

static void
scroll_to (MusterPreview *self, guint position)
{
  if (position < count_places (self))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static guint
find_first_difference (const MusterGlosses *a, const MusterGlosses *b)
{
  guint index = 0;

  while (a != NULL && index < MIN (a->all->len, b->all->len) &&
         muster_glosses_get (a, index)->kind == muster_glosses_get (b, index)->kind)
    index++;

  return index;
}

static void
resize (MusterPreview *self, guint position, guint length)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint old_length = count_places (self);

  while (old_length + added->len < length)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));

  self->is_following = TRUE;
  if (length != old_length)
    g_list_store_splice (self->places, position, old_length + added->len - length, added->pdata,
                         added->len);
  self->is_following = FALSE;
}

static gboolean
focus_selected (MusterPreview *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_selected (self->bound->pdata[i]))
      return gtk_widget_grab_focus (
          gtk_widget_get_parent (gtk_list_item_get_child (self->bound->pdata[i])));

  return FALSE;
}

/* The list is one stop for Tab, and not one a row. */
static gboolean
muster_preview_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (gtk_widget_get_focus_child (widget) != NULL && is_tab)
    return FALSE;
  if (gtk_widget_get_focus_child (widget) == NULL && focus_selected (MUSTER_PREVIEW (widget)))
    return TRUE;

  return GTK_WIDGET_CLASS (muster_preview_parent_class)->focus (widget, direction);
}

static void
muster_preview_dispose (GObject *object)
{
  MUSTER_PREVIEW (object)->glosses = NULL;

  G_OBJECT_CLASS (muster_preview_parent_class)->dispose (object);
}

static void
muster_preview_finalize (GObject *object)
{
  g_object_unref (MUSTER_PREVIEW (object)->places);
  g_ptr_array_unref (MUSTER_PREVIEW (object)->bound);

  G_OBJECT_CLASS (muster_preview_parent_class)->finalize (object);
}

static void
muster_preview_class_init (MusterPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_preview_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_preview_finalize;
  widget_class->focus = muster_preview_focus;

  signals[GLOSS_CHOSEN] = g_signal_new ("gloss-chosen", MUSTER_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[GLOSS_ACTIVATED] =
      g_signal_new ("gloss-activated", MUSTER_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "preview.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPreview, list);
  gtk_widget_class_bind_template_child (widget_class, MusterPreview, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
muster_preview_init (MusterPreview *self)
{
  self->places = g_list_store_new (G_TYPE_OBJECT);
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->places));
}

void
muster_preview_show (MusterPreview *self, const MusterGlosses *glosses)
{
  guint position = find_first_difference (self->glosses, glosses);
  gboolean had_focus = muster_focus_find_child (self) != NULL;
  guint selected = gtk_single_selection_get_selected (self->selection);

  self->glosses = glosses;
  resize (self, position, glosses->all->len);
  show_items (self);

  /* An answered doubt goes, and what takes its place takes the focus. */
  if (had_focus && count_places (self) > 0)
    {
      select_quietly (self, MIN (selected, count_places (self) - 1));
      focus_selected (self);
    }
}

void
muster_preview_set_compact (MusterPreview *self, gboolean compact)
{
  self->compact = compact;
  show_items (self);
}

void
muster_preview_follow_line (MusterPreview *self, guint line)
{
  guint position = muster_glosses_find_line (self->glosses, line);
  guint last = position;

  if (position >= count_places (self))
    return;

  if (position + 1 < count_places (self) &&
      muster_glosses_get (self->glosses, position + 1)->kind == MUSTER_GLOSS_DOUBT)
    last++;

  select_quietly (self, position);
  scroll_to (self, last);
  scroll_to (self, position);
}

void
muster_preview_step_to_doubt (MusterPreview *self, int step)
{
  guint length = count_places (self);
  guint position = MIN (gtk_single_selection_get_selected (self->selection), length - 1);

  for (guint i = 0; i < length; i++)
    {
      position = (position + length + (guint) step) % length;
      if (muster_glosses_get (self->glosses, position)->kind != MUSTER_GLOSS_DOUBT)
        continue;

      gtk_single_selection_set_selected (self->selection, position);
      scroll_to (self, position > 0 && step < 0 ? position - 1 : position);
      focus_selected (self);
      return;
    }
}
