#include "config.h"

#include "gui/battles/muster-battle-row.h"

#include "gui/library/muster-entry-toasts.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

#define ITEM_KEY "muster-unreadable-battle"

struct _MusterBattleRow
{
  GtkGrid parent_instance;

  GtkLabel *title;
  MusterGlyphIcon *glyph;
  GtkInscription *status;
  GtkLabel *date;

  GSignalGroup *item_signals;
  MusterBattleItem *item;
};

G_DEFINE_FINAL_TYPE (MusterBattleRow, muster_battle_row, GTK_TYPE_GRID)

/* The shortest way to tell a time from those around it. */
static char *
format_date (gint64 seconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) time = seconds != 0 ? g_date_time_new_from_unix_local (seconds) : NULL;

  if (time == NULL)
    return g_strdup ("");
  if (g_date_time_get_year (time) != g_date_time_get_year (now))
    /* Translators: a month and a year, as for strftime(). */
    return g_date_time_format (time, _ ("%b %Y"));
  if (g_date_time_get_day_of_year (time) != g_date_time_get_day_of_year (now))
    /* Translators: a day and a month, as for strftime(). */
    return g_date_time_format (time, _ ("%-d %b"));

  return g_strdup (_ ("Today"));
}

/* The title names the file already. */
static const char *
get_cause (MusterBattleItem *item)
{
  const char *problem = muster_battle_item_get_problem (item);
  g_autofree char *path = g_filename_display_name (muster_battle_item_get_path (item));

  if (!g_str_has_prefix (problem, path))
    return problem;

  return problem + strlen (path) + strspn (problem + strlen (path), ": ");
}

static const char *
get_glyph (MusterBattleItem *item)
{
  if (muster_battle_item_get_problem (item) != NULL)
    return "warning";
  return muster_battle_item_is_over (item) ? NULL : "melee";
}

static void
update (MusterBattleRow *self)
{
  MusterBattleItem *item = self->item;
  gboolean unreadable = muster_battle_item_get_problem (item) != NULL;
  const char *status = unreadable ? get_cause (item) : muster_battle_item_get_status (item);
  g_autofree char *date = format_date (muster_battle_item_get_last_played (item));
  gboolean is_copy = muster_file_is_conflict_copy (muster_battle_item_get_path (item));
  const char *mark = is_copy ? _ ("Conflict copy") : NULL;
  g_autofree char *all = g_strjoin ("\n", muster_battle_item_get_title (item), status, mark, NULL);

  gtk_label_set_text (self->title, muster_battle_item_get_title (item));
  gtk_inscription_set_text (self->status, is_copy && !unreadable ? mark : status);
  gtk_label_set_text (self->date, date);
  muster_glyph_icon_set_glyph (self->glyph, get_glyph (item));
  muster_widget_set_class (self->glyph, "illegal", unreadable);
  muster_widget_set_class (self->status, "illegal", unreadable);
  muster_widget_set_class (self, "unfinished", !unreadable && !muster_battle_item_is_over (item));
  muster_widget_explain (self, all);
}

static void
delete_unreadable (gpointer window, G_GNUC_UNUSED const char *text)
{
  g_autoptr (MusterBattleItem) item = g_object_steal_data (window, ITEM_KEY);

  muster_entry_toasts_delete_battle (window, item);
}

static void
open_battle (MusterWindow *window, MusterBattleItem *item)
{
  MusterBattleLibrary *battles = muster_library_get_battles (muster_window_get_library (window));
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file =
      muster_battle_library_open (battles, muster_battle_item_get_path (item), &error);
  MusterQuestion question = { _ ("Could Not Open the Battle"), .decline = _ ("_Close"),
                              .accept = _ ("_Delete File"), .destructive = TRUE };

  if (file != NULL)
    {
      muster_window_show_battle (window, file);
      return;
    }

  question.body = error->message;
  g_object_set_data_full (G_OBJECT (window), ITEM_KEY, g_object_ref (item), g_object_unref);
  muster_dialog_ask (GTK_WIDGET (window), &question, delete_unreadable, window);
}

static void
on_activated (GtkWidget *list_view, guint position)
{
  GListModel *items = G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list_view)));
  g_autoptr (MusterBattleItem) item = g_list_model_get_item (items, position);
  GtkWidget *popover = gtk_widget_get_ancestor (list_view, GTK_TYPE_POPOVER);
  MusterWindow *window = MUSTER_WINDOW (gtk_widget_get_root (list_view));

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  if (item != NULL)
    open_battle (window, item);
}

static void
on_setup (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *cell)
{
  gtk_list_item_set_child (cell, g_object_new (MUSTER_TYPE_BATTLE_ROW, NULL));
}

static void
on_bind (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *cell)
{
  MusterBattleRow *self = MUSTER_BATTLE_ROW (gtk_list_item_get_child (cell));

  g_set_object (&self->item, gtk_list_item_get_item (cell));
  g_signal_group_set_target (self->item_signals, self->item);
  update (self);
}

static void
muster_battle_row_dispose (GObject *object)
{
  g_clear_object (&MUSTER_BATTLE_ROW (object)->item_signals);
  g_clear_object (&MUSTER_BATTLE_ROW (object)->item);

  G_OBJECT_CLASS (muster_battle_row_parent_class)->dispose (object);
}

static void
muster_battle_row_class_init (MusterBattleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_battle_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "battle-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBattleRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleRow, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleRow, status);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleRow, date);
}

static void
muster_battle_row_init (MusterBattleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->item_signals = g_signal_group_new (MUSTER_TYPE_BATTLE_ITEM);
  g_signal_group_connect_swapped (self->item_signals, "changed", G_CALLBACK (update), self);
}

MusterBattleItem *
muster_battle_row_get_item (MusterBattleRow *self)
{
  return self->item;
}

void
muster_battle_row_serve (GtkListView *list_view)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (list_view, "activate", G_CALLBACK (on_activated), NULL);
  g_object_set (list_view, "factory", factory, "single-click-activate", TRUE, NULL);
}
