#include "gui/widgets/muster-announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)

/* These calls are newer than the version to which the build pins GTK. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* With GTK_A11Y=test, GTK 4.22 crashes at an announcement. */
static gboolean
can_be_heard (GtkAccessible *accessible)
{
  g_autoptr (GObject) context = G_OBJECT (gtk_accessible_get_at_context (accessible));

  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
}

void
muster_announce (gpointer widget, const char *text)
{
  GtkAccessible *root = GTK_ACCESSIBLE (gtk_widget_get_root (widget));

  if (gtk_widget_get_mapped (widget) && can_be_heard (root))
    gtk_accessible_announce (root, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

G_GNUC_END_IGNORE_DEPRECATIONS

#else

/* This GTK has no announcements, and a status is not read when it changes. But screen readers do
 * read a new description of the control with the focus, so the news is that until the focus moves.
 */

#define BEARER_KEY "muster-news-bearer"
#define NEWS_KEY "muster-news"

typedef struct
{
  GtkWidget *widget;
  char *own_description;
  char *news;
} Bearer;

/* The check returns the value that it found, unless that is the one given. */
static char *
dup_description (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
    return NULL;

  return gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
}

static void
describe (GtkWidget *widget, const char *text)
{
  if (text == NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
}

/* Gives the widget its own description back, unless it has since been given another. */
static void
bearer_release (gpointer data)
{
  Bearer *bearer = data;
  g_autofree char *present = bearer->widget != NULL ? dup_description (bearer->widget) : NULL;

  if (g_strcmp0 (present, bearer->news) == 0)
    describe (bearer->widget, bearer->own_description);

  g_clear_weak_pointer (&bearer->widget);
  g_free (bearer->own_description);
  g_free (bearer->news);
  g_free (bearer);
}

static void
drop_news (GObject *root)
{
  g_signal_handlers_disconnect_by_func (root, drop_news, NULL);
  g_object_set_data (root, BEARER_KEY, NULL);
}

static gboolean
tell_news (gpointer root)
{
  GtkWidget *focus = gtk_root_get_focus (root);
  g_autofree char *news = g_object_steal_data (root, NEWS_KEY);
  Bearer *bearer;

  if (focus == NULL || news == NULL)
    return G_SOURCE_REMOVE;

  drop_news (root);
  bearer = g_new0 (Bearer, 1);
  g_set_weak_pointer (&bearer->widget, focus);
  bearer->own_description = dup_description (focus);
  bearer->news = g_steal_pointer (&news);
  describe (focus, bearer->news);

  g_object_set_data_full (root, BEARER_KEY, bearer, bearer_release);
  g_signal_connect (root, "notify::focus-widget", G_CALLBACK (drop_news), NULL);

  return G_SOURCE_REMOVE;
}

/* It waits, as the change that is news may yet move the focus. */
void
muster_announce (gpointer widget, const char *text)
{
  GObject *root = G_OBJECT (gtk_widget_get_root (widget));

  if (!gtk_widget_get_mapped (widget))
    return;

  g_object_set_data_full (root, NEWS_KEY, g_strdup (text), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, tell_news, g_object_ref (root), g_object_unref);
}

#endif
