#include "config.h"

#include "gui/muster-army-page.h"

#include "core/muster-text.h"
#include "games/muster-registry.h"
#include "gui/battles/muster-record-bar.h"
#include "gui/event/muster-event-bar.h"
#include "gui/muster-window.h"
#include "gui/scenario/muster-scenario-page.h"
#include "gui/upgrade/muster-upgrade-bar.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-spoken-names.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

struct _MusterArmyPage
{
  AdwBin parent_instance;

  GMenuModel *army_menu;
  GtkWidget *history;
  GtkWidget *undo;
  GtkWidget *redo;
  AdwWindowTitle *title;
  GtkWidget *outputs;
  GtkWidget *battle_button;
  GtkMenuButton *menu_button;
  AdwBin *event;
  MusterBuilder *builder;
  AdwBin *status;
  AdwBin *record;
  AdwBin *upgrade;
  GtkWidget *notice;
  MusterGlyphIcon *notice_glyph;
  GtkLabel *notice_label;
  GtkButton *notice_button;

  GSignalGroup *entry_signals;
  const MusterGame *game; /* whose words the header has */
  gboolean folded;
};

enum
{
  PROP_FOLDED = 1,
};

G_DEFINE_FINAL_TYPE (MusterArmyPage, muster_army_page, ADW_TYPE_BIN)

/* Returns the new, shown status page of a file in ui/. */
static AdwStatusPage *
show_status (MusterArmyPage *self, GtkBuilder *ui)
{
  AdwStatusPage *page = ADW_STATUS_PAGE (gtk_builder_get_object (ui, "page"));

  adw_bin_set_child (self->status, GTK_WIDGET (page));
  adw_window_title_set_title (self->title, "");
  adw_window_title_set_subtitle (self->title, "");

  return page;
}

static void
show_welcome (MusterArmyPage *self)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "welcome.ui");

  gtk_button_set_label (
      GTK_BUTTON (gtk_builder_get_object (ui, "without_army")),
      muster_game_say (muster_games_find_without_army (), "welcome-without-army", ""));
  adw_status_page_set_description (show_status (self, ui), muster_games_introduce ());
}

static void
show_unreadable (MusterArmyPage *self, MusterEntry *entry)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "unreadable.ui");
  g_autofree char *path = g_filename_display_name (muster_entry_get_path (entry));
  g_autofree char *description =
      g_markup_printf_escaped (_ ("%s.\n\nThe file has been left as it is:\n%s"),
                               muster_entry_get_read_problem (entry), path);

  adw_status_page_set_description (show_status (self, ui), description);
  adw_window_title_set_title (self->title, muster_entry_get_name (entry));
}

/* An item with a “phrase” takes the game's wording, and keeps its own as “usual”. */
static void
reword_menu (GMenuModel *menu, const MusterGame *game)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (menu, i);
      g_autoptr (GMenuModel) section = g_menu_item_get_link (item, G_MENU_LINK_SECTION);
      g_autofree char *phrase = NULL;
      g_autofree char *usual = NULL;

      if (section != NULL)
        reword_menu (section, game);
      if (!g_menu_item_get_attribute (item, "phrase", "s", &phrase))
        continue;

      if (!g_menu_item_get_attribute (item, "usual", "s", &usual))
        g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_LABEL, "s", &usual);
      g_menu_item_set_attribute (item, "usual", "s", usual);
      g_menu_item_set_label (item, muster_game_say (game, phrase, usual));
      g_menu_remove (G_MENU (menu), i);
      g_menu_insert_item (G_MENU (menu), i, item);
    }
}

static void
reword (MusterArmyPage *self, const MusterGame *game)
{
  const char *menu_name = muster_game_say (game, "army-menu", _ ("Army Menu"));

  if (game == self->game)
    return;

  self->game = game;
  reword_menu (self->army_menu, game);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->menu_button), menu_name);
  muster_spoken_names_set (GTK_WIDGET (self->menu_button), menu_name);
  gtk_widget_set_tooltip_text (
      self->battle_button, muster_game_say (game, "to-table", _ ("Take this army to the table")));
}

static void
show_heading (MusterArmyPage *self, MusterArmy *army)
{
  const MusterArmyData *data = muster_army_get_data (army);
  const char *undo_label = muster_army_get_undo_label (army);
  const char *redo_label = muster_army_get_redo_label (army);
  g_autofree char *undo = undo_label ? g_strdup_printf (_ ("Undo: %s"), undo_label) : NULL;
  g_autofree char *redo = redo_label ? g_strdup_printf (_ ("Redo: %s"), redo_label) : NULL;
  g_autofree char *name = muster_text_to_line (data->name);
  g_autofree char *years = muster_list_format_years (data->list);
  g_autoptr (GString) subtitle = g_string_new (data->list->name);

  reword (self, data->list->game);
  muster_text_join (subtitle, ", ", years);
  muster_text_join (subtitle, " · ", _ (data->list->edition->name));
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, subtitle->str);
  muster_widget_explain (self->undo, undo != NULL ? undo : _ ("Undo"));
  muster_widget_explain (self->redo, redo != NULL ? redo : _ ("Redo"));
}

static void
set_notice (MusterArmyPage *self, const char *glyph, const char *button, const char *action)
{
  muster_glyph_icon_set_glyph (self->notice_glyph, glyph);
  muster_widget_set_class (self->notice, "illegal", g_str_equal (glyph, "warning"));
  gtk_button_set_label (self->notice_button, button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->notice_button), action);
}

/* Returns whether there is anything to say about the army's file. */
static gboolean
show_notice (MusterArmyPage *self, MusterEntry *entry)
{
  g_autofree char *date = muster_army_data_format_submitted (muster_entry_get_data (entry));
  g_autofree char *path = g_filename_display_name (muster_entry_get_path (entry));
  g_autofree char *name = g_path_get_basename (path);

  muster_widget_update_tooltip (self->notice_label, path);
  if (muster_entry_get_save_problem (entry) != NULL)
    {
      g_autofree char *problem =
          g_strdup_printf (_ ("%s: %s"), path, muster_entry_get_save_problem (entry));

      muster_label_printf (self->notice_label,
                           _ ("Not saved: %s. Your changes are only in this window."), problem);
      set_notice (self, "warning", _ ("_Try Again"), "army.retry-save");
    }
  else if (muster_entry_is_gone (entry))
    {
      gtk_label_set_text (
          self->notice_label,
          _ ("The file was deleted or moved. This version is only in this window."));
      set_notice (self, "warning", _ ("_Keep This Version"), "army.keep");
    }
  else if (muster_entry_get_read_problem (entry) != NULL)
    {
      muster_label_printf (self->notice_label, _ ("The file can no longer be read. %s."),
                           muster_entry_get_read_problem (entry));
      set_notice (self, "warning", _ ("_Keep This Version"), "army.keep");
    }
  else if (muster_entry_is_outside (entry))
    {
      muster_label_printf (self->notice_label,
                           _ ("“%s” is not in your library. An edit makes a copy there."), name);
      set_notice (self, "option", _ ("_Add to Library"), "army.keep");
    }
  else if (date != NULL)
    {
      muster_label_printf (self->notice_label, _ ("Submitted on %s, and locked."), date);
      set_notice (self, "lock", _ ("_Edit a Copy"), "army.duplicate");
    }
  else
    return FALSE;

  return TRUE;
}

static void
show_upgrade (MusterArmyPage *self, MusterEntry *entry)
{
  GtkWidget *bar = adw_bin_get_child (self->upgrade);
  const MusterArmyData *data = entry != NULL ? muster_entry_get_data (entry) : NULL;

  if (bar != NULL)
    muster_upgrade_bar_set_list (MUSTER_UPGRADE_BAR (bar), data != NULL ? data->list : NULL);
}

static void
show_event (MusterArmyPage *self, MusterEntry *entry)
{
  const MusterArmyData *army = entry != NULL ? muster_entry_get_data (entry) : NULL;
  MusterWindow *window = MUSTER_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (adw_bin_get_child (self->event) == NULL && army != NULL && army->event != NULL)
    adw_bin_set_child (self->event, muster_event_bar_new (muster_library_get_events (
                                        muster_window_get_library (window))));
  if (adw_bin_get_child (self->event) != NULL)
    muster_event_bar_set_entry (MUSTER_EVENT_BAR (adw_bin_get_child (self->event)), entry);
}

/* A side of a scenario has nothing to build. */
static void
show_scenario (MusterArmyPage *self)
{
  g_autoptr (MusterEntry) entry =
      self->entry_signals != NULL ? g_signal_group_dup_target (self->entry_signals) : NULL;
  const MusterArmyData *data = entry != NULL ? muster_entry_get_data (entry) : NULL;
  MusterWindow *window = MUSTER_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  MusterOwnLists *lists;

  if (data == NULL || !muster_list_is_scenario (data->list))
    return;

  lists = muster_library_get_lists (muster_window_get_library (window));
  if (!MUSTER_IS_SCENARIO_PAGE (adw_bin_get_child (self->status)))
    adw_bin_set_child (self->status, g_object_new (MUSTER_TYPE_SCENARIO_PAGE, NULL));
  muster_scenario_page_show (MUSTER_SCENARIO_PAGE (adw_bin_get_child (self->status)),
                             muster_scenario_get_current (lists, data->list));
}

static void
show_entry (MusterArmyPage *self, MusterEntry *entry)
{
  MusterArmy *army = entry != NULL ? muster_entry_get_army (entry) : NULL;
  gboolean is_built = army != NULL && !muster_list_is_scenario (muster_army_get_data (army)->list);

  muster_builder_set_army (self->builder, is_built ? army : NULL);
  show_scenario (self);
  if (army != NULL)
    show_heading (self, army);
  else if (entry != NULL)
    show_unreadable (self, entry);
  else
    show_welcome (self);

  if (adw_bin_get_child (self->record) != NULL)
    muster_record_bar_set_entry (MUSTER_RECORD_BAR (adw_bin_get_child (self->record)), entry);
  show_upgrade (self, entry);
  show_event (self, entry);

  gtk_widget_set_visible (GTK_WIDGET (self->builder), is_built);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !is_built);
  gtk_widget_set_visible (self->history, army != NULL);
  gtk_widget_set_visible (self->outputs, army != NULL);
  gtk_widget_set_visible (self->notice, army != NULL && show_notice (self, entry));
}

static void
add_bars (gpointer data)
{
  MusterArmyPage *self = data;
  MusterLibrary *library = muster_window_get_library (MUSTER_WINDOW (gtk_widget_get_root (data)));
  g_autoptr (MusterEntry) entry = g_signal_group_dup_target (self->entry_signals);
  GtkWidget *bar = muster_record_bar_new (muster_library_get_battles (library));

  muster_record_bar_set_entry (MUSTER_RECORD_BAR (bar), entry);
  adw_bin_set_child (self->record, bar);
  adw_bin_set_child (self->upgrade, muster_upgrade_bar_new (muster_library_get_lists (library)));
  show_upgrade (self, entry);
  g_signal_connect_object (muster_library_get_lists (library), "changed",
                           G_CALLBACK (show_scenario), self, G_CONNECT_SWAPPED);
}

static void
muster_army_page_dispose (GObject *object)
{
  g_clear_object (&MUSTER_ARMY_PAGE (object)->entry_signals);

  G_OBJECT_CLASS (muster_army_page_parent_class)->dispose (object);
}

static void
muster_army_page_get_property (GObject *object,
                               G_GNUC_UNUSED guint id,
                               GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, MUSTER_ARMY_PAGE (object)->folded);
}

static void
muster_army_page_set_property (GObject *object,
                               G_GNUC_UNUSED guint id,
                               const GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  MUSTER_ARMY_PAGE (object)->folded = g_value_get_boolean (value);
}

static void
muster_army_page_class_init (MusterArmyPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_army_page_dispose;
  object_class->get_property = muster_army_page_get_property;
  object_class->set_property = muster_army_page_set_property;

  g_object_class_install_property (
      object_class, PROP_FOLDED,
      g_param_spec_boolean ("folded", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MUSTER_TYPE_BUILDER);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "army-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, army_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, history);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, undo);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, redo);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, title);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, outputs);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, battle_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, event);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, builder);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, status);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, record);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, upgrade);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, notice_glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyPage, notice_button);
}

static void
muster_army_page_init (MusterArmyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer (self->menu_button, self->army_menu);
  muster_widget_after_first_frame (self, add_bars);

  self->entry_signals = g_signal_group_new (MUSTER_TYPE_ENTRY);
  g_signal_group_connect_swapped (self->entry_signals, "changed", G_CALLBACK (show_entry), self);
}

void
muster_army_page_set_entry (MusterArmyPage *self, MusterEntry *entry)
{
  g_signal_group_set_target (self->entry_signals, entry);
  show_entry (self, entry);
}

MusterBuilder *
muster_army_page_get_builder (MusterArmyPage *self)
{
  return self->builder;
}
