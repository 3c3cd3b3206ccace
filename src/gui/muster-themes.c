#include "gui/muster-themes.h"

#include <adwaita.h>

#define STYLE_PATH "/io/github/muster/Muster/"

static GtkCssProvider *incomplete; /* while it has only main.css */

static void
follow (AdwStyleManager *manager, GParamSpec *property, GtkStyleProvider *provider)
{
  GdkDisplay *display = gdk_display_get_default ();
  gboolean is_on;

  g_object_get (manager, property->name, &is_on, NULL);
  gtk_style_context_remove_provider_for_display (display, provider);
  if (is_on)
    gtk_style_context_add_provider_for_display (display, provider,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

static void
install (const char *property)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkCssProvider *provider = gtk_css_provider_new ();
  g_autofree char *path = g_strconcat (STYLE_PATH, property, ".css", NULL);
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  gtk_css_provider_load_from_resource (provider, path);
  g_signal_connect_data (manager, signal, G_CALLBACK (follow), provider,
                         (GClosureNotify) g_object_unref, G_CONNECT_DEFAULT);
  follow (manager, g_object_class_find_property (G_OBJECT_GET_CLASS (manager), property),
          GTK_STYLE_PROVIDER (provider));
}

static void
on_windows_changed (GListModel *windows)
{
  if (g_list_model_get_n_items (windows) > 1)
    muster_themes_complete ();
}

void
muster_themes_complete (void)
{
  g_autoptr (GtkCssProvider) provider = g_steal_pointer (&incomplete);

  if (provider != NULL)
    gtk_css_provider_load_from_resource (provider, STYLE_PATH "all.css");
}

void
muster_themes_install (void)
{
  incomplete = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (incomplete, STYLE_PATH "main.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (incomplete),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);

  install ("dark");
  install ("high-contrast");
}
