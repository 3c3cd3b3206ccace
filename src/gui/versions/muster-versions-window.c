#include "config.h"

#include "gui/versions/muster-versions-window.h"

#include "gui/desk/muster-desk-window.h"
#include "gui/versions/muster-version-words.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define VERSION_KEY "muster-version"
#define MAX_LINES 200

struct _MusterVersionsWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *page;
  GtkBox *cards;

  MusterWindow *main_window;
  GPtrArray *versions;
  guint place; /* of the card last acted on, where the focus returns */
};

G_DEFINE_FINAL_TYPE (MusterVersionsWindow, muster_versions_window, ADW_TYPE_WINDOW)

static MusterVersionsWindow *
get_window (GtkWidget *card)
{
  return MUSTER_VERSIONS_WINDOW (gtk_widget_get_root (card));
}

/* The card stays until the folder's watch has seen the change. */
static void
retire (GtkWidget *card)
{
  MusterVersionsWindow *self = get_window (card);

  g_ptr_array_find (self->versions, g_object_get_data (G_OBJECT (card), VERSION_KEY), &self->place);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (card, FALSE);
}

static void
use (GtkWidget *card)
{
  const MusterVersion *version = g_object_get_data (G_OBJECT (card), VERSION_KEY);
  MusterVersionsWindow *self = get_window (card);
  g_autofree char *event_id = muster_version_dup_event_id (version);
  g_autoptr (GError) error = NULL;

  if (!muster_version_use (version, &error))
    {
      muster_dialog_tell (card, _ ("Could Not Use This Version"), error->message);
      return;
    }

  retire (card);
  muster_toast (card, _ ("The two versions have changed places"));
  if (version->kind == MUSTER_VERSION_DESK)
    muster_desk_window_reload (self->main_window, event_id);
}

static void
erase (gpointer card, G_GNUC_UNUSED const char *text)
{
  g_autoptr (GError) error = NULL;

  if (muster_version_erase (g_object_get_data (card, VERSION_KEY), &error))
    retire (card);
  else
    muster_dialog_tell (card, _ ("Could Not Delete It"), error->message);
}

static void
ask_to_erase (GtkWidget *card)
{
  const MusterVersion *version = g_object_get_data (G_OBJECT (card), VERSION_KEY);
  g_autofree char *name = g_filename_display_basename (version->path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” cannot be restored after this."), name);
  MusterQuestion question = { _ ("Delete for Good?"), body, .accept = _ ("_Delete"),
                              .destructive = TRUE };

  muster_dialog_ask (card, &question, erase, card);
}

static char *
describe_file (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  GStatBuf status;
  g_autoptr (GDateTime) time =
      g_stat (path, &status) == 0 ? g_date_time_new_from_unix_local (status.st_mtime) : NULL;
  g_autofree char *day = time != NULL ? g_date_time_format (time, _ ("%-d %B %Y")) : NULL;

  return g_strjoin (" · ", name, day, NULL);
}

static void
add_changes (GtkBox *box, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint n_lines = g_strv_length (lines);

  for (guint i = 0; i < MIN (n_lines, MAX_LINES); i++)
    gtk_box_append (box, muster_paragraph_new (lines[i], NULL));
  if (n_lines > MAX_LINES)
    gtk_box_append (box, muster_paragraph_new ("…", NULL));
}

static GtkWidget *
add_card (MusterVersionsWindow *self, MusterVersion *version)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "version-card.ui");
  g_autoptr (GError) error = NULL;
  g_autofree char *title =
      muster_version_dup_title (version, muster_window_get_library (self->main_window));
  g_autofree char *file = describe_file (version->path);
  g_autofree char *changes = muster_version_describe_changes (version, &error);
  GObject *card = gtk_builder_get_object (ui, "card");
  GObject *button = gtk_builder_get_object (ui, "use");
  GtkLabel *lead = GTK_LABEL (gtk_builder_get_object (ui, "lead"));

  g_object_set (gtk_builder_get_object (ui, "title"), "label", title, NULL);
  g_object_set (gtk_builder_get_object (ui, "file"), "label", file, NULL);
  if (changes == NULL)
    gtk_label_set_text (lead, _ ("Could not be read"));
  else if (*changes == '\0')
    gtk_label_set_text (lead, _ ("It differs only in small details."));
  add_changes (GTK_BOX (gtk_builder_get_object (ui, "changes")),
               changes != NULL ? changes : error->message);
  gtk_widget_set_visible (GTK_WIDGET (button), changes != NULL);

  g_object_set_data (card, VERSION_KEY, version);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (use), card);
  g_signal_connect_swapped (gtk_builder_get_object (ui, "erase"), "clicked",
                            G_CALLBACK (ask_to_erase), card);
  gtk_box_append (self->cards, GTK_WIDGET (card));

  return GTK_WIDGET (card);
}

static void
muster_versions_window_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_VERSIONS_WINDOW (object)->versions, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_versions_window_parent_class)->finalize (object);
}

static void
muster_versions_window_class_init (MusterVersionsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_versions_window_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "versions-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterVersionsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterVersionsWindow, empty);
  gtk_widget_class_bind_template_child (widget_class, MusterVersionsWindow, page);
  gtk_widget_class_bind_template_child (widget_class, MusterVersionsWindow, cards);
}

static void
muster_versions_window_init (MusterVersionsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterVersionsWindow *
muster_versions_window_show (MusterWindow *main_window)
{
  MusterVersionsWindow *self =
      g_object_new (MUSTER_TYPE_VERSIONS_WINDOW, "transient-for", main_window, NULL);

  self->main_window = main_window;
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));

  return self;
}

void
muster_versions_window_set_versions (MusterVersionsWindow *self, GPtrArray *versions)
{
  GtkWidget *focus = self->empty;

  /* Keys would go on being sent to a card that has gone. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  muster_box_clear (self->cards);
  g_clear_pointer (&self->versions, g_ptr_array_unref);
  self->versions = g_ptr_array_ref (versions);

  for (guint i = 0; i < versions->len; i++)
    {
      GtkWidget *card = add_card (self, versions->pdata[i]);

      focus = i <= self->place ? card : focus;
    }
  gtk_stack_set_visible_child (self->stack, versions->len > 0 ? self->page : self->empty);
  gtk_widget_child_focus (focus, GTK_DIR_TAB_FORWARD);
}
