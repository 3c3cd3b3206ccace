#include "config.h"

#include "gui/muster-application.h"

#include "gui/help/muster-help.h"
#include "gui/muster-fonts-ahead.h"
#include "gui/muster-settings.h"
#include "gui/muster-themes.h"
#include "gui/muster-window.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-focus-guard.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-list-keys.h"
#include "gui/widgets/muster-popover-guard.h"
#include "gui/widgets/muster-split-view.h"
#include "gui/widgets/muster-spoken-names.h"
#include "gui/widgets/muster-width-bin.h"
#include "muster-ui-resources.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _MusterApplication
{
  AdwApplication parent_instance;

  MusterLibrary *library;
  GThread *icon_reader;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (MusterApplication, muster_application, ADW_TYPE_APPLICATION)

static MusterWindow *
find_window (MusterApplication *self)
{
  for (GList *item = gtk_application_get_windows (GTK_APPLICATION (self)); item; item = item->next)
    if (MUSTER_IS_WINDOW (item->data))
      return item->data;

  return NULL;
}

static MusterWindow *
present_window (MusterApplication *self, gboolean restore)
{
  MusterWindow *window = find_window (self);
  g_autoptr (GError) error = NULL;

  if (window == NULL)
    {
      muster_player_load (muster_library_get_player (self->library), &error);
      window = muster_window_new (GTK_APPLICATION (self), self->library);
      if (restore)
        muster_window_restore (window);
    }

  gtk_window_present (GTK_WINDOW (window));
  if (error != NULL)
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Read Your Name and Rule Values"),
                        error->message);

  return window;
}

static gboolean
on_quit_signal (gpointer application)
{
  g_application_quit (application);

  return G_SOURCE_CONTINUE;
}

static void
quit (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer data)
{
  MusterWindow *window = find_window (data);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
}

static void
show_about (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer data)
{
  adw_show_about_window (
      gtk_application_get_active_window (data), "application-name", "Muster", "application-icon",
      APP_ID, "version", PACKAGE_VERSION, "developer-name", _ ("The Muster contributors"),
      "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("An unofficial aid for wargamers: you still need the rules. Each list names its source."),
      NULL);
}

/* Reading the army once leaves its list and its game's rules parsed and cached. */
static gpointer
read_ahead (gpointer path)
{
  muster_stored_army_free (muster_stored_army_read (path));

  return NULL;
}

/* Starting up changes the icon theme's paths, so GTK would read it again at the first icon. It
 * allows lookups from any thread, and this one overlaps the building of the window. */
static gpointer
read_icon_theme (gpointer theme)
{
  gtk_icon_theme_has_icon (theme, APP_ID);

  return NULL;
}

static void
muster_application_startup (GApplication *application)
{
  MusterApplication *self = MUSTER_APPLICATION (application);
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autofree char *last_army = muster_settings_dup_path ("last-army");
  GThread *reader = g_thread_new ("read-ahead", read_ahead, last_army);
  GThread *fonts;

  gtk_init ();
  fonts = muster_fonts_ahead_begin ();
  G_APPLICATION_CLASS (muster_application_parent_class)->startup (application);
  g_thread_join (reader);
  self->icon_reader = g_thread_new ("icon-theme", read_icon_theme,
                                    gtk_icon_theme_get_for_display (gdk_display_get_default ()));

  muster_themes_install ();
  muster_help_install (GTK_APPLICATION (self));
  muster_spoken_names_install ();
  muster_list_keys_install ();
  muster_focus_install ();
  muster_focus_guard_install ();
  muster_popover_guard_install ();
  g_type_ensure (MUSTER_TYPE_GLYPH_ICON);
  g_type_ensure (MUSTER_TYPE_SPLIT_VIEW);
  g_type_ensure (MUSTER_TYPE_WIDTH_BIN);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  muster_fonts_ahead_finish (fonts);
  self->library = muster_library_new (player);
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
}

static void
muster_application_shutdown (GApplication *application)
{
  MusterApplication *self = MUSTER_APPLICATION (application);
  MusterWindow *window = find_window (self);

  muster_library_flush (self->library);
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  g_clear_object (&self->library);
  g_clear_pointer (&self->icon_reader, g_thread_join);
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (muster_application_parent_class)->shutdown (application);
}

static void
muster_application_activate (GApplication *application)
{
  present_window (MUSTER_APPLICATION (application), TRUE);
}

static void
muster_application_open (GApplication *application,
                         GFile **files,
                         int n_files,
                         G_GNUC_UNUSED const char *hint)
{
  MusterWindow *window = present_window (MUSTER_APPLICATION (application), FALSE);

  for (int i = 0; i < n_files; i++)
    muster_window_open_file (window, files[i]);
}

static void
muster_application_class_init (MusterApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = muster_application_startup;
  application_class->shutdown = muster_application_shutdown;
  application_class->activate = muster_application_activate;
  application_class->open = muster_application_open;

  /* A static library's resources are linked only if something refers to them. */
  muster_ui_get_resource ();
}

static void
muster_application_init (MusterApplication *self)
{
  static const GActionEntry actions[] = {
    { "about", show_about },
    { "quit", quit },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

MusterApplication *
muster_application_new (void)
{
  g_set_application_name ("Muster");

  return g_object_new (MUSTER_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
