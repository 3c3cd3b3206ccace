#include "gui/muster-themes.h"

#include <adwaita.h>

#define STYLE_PATH "/io/github/muster/Muster/"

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

void
muster_themes_install (void)
{
  install ("dark");
  install ("high-contrast");
}
