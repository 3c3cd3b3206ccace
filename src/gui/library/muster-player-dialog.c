#include "config.h"

#include "gui/library/muster-player-dialog.h"

#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

#define FIRST_TEXT_KEY "muster-first-text"

/* A field that was left alone gives way to @stored, which may have been changed elsewhere. */
static char *
dup_field (GObject *fields, const char *name, const char *stored)
{
  gpointer entry = g_object_get_data (fields, name);
  const char *text = gtk_editable_get_text (entry);

  return g_strstrip (
      g_strdup (g_str_equal (text, g_object_get_data (entry, FIRST_TEXT_KEY)) ? stored : text));
}

static void
on_accepted (gpointer fields, G_GNUC_UNUSED const char *text)
{
  MusterLibrary *library = g_object_get_data (fields, "library");
  MusterPlayer *player = muster_library_get_player (library);
  g_autofree char *name = dup_field (fields, "name", muster_player_get_name (player));
  g_autofree char *club = dup_field (fields, "club", muster_player_get_club (player));
  g_autoptr (GError) error = NULL;

  muster_library_set_identity (library, name, club);
  if (!muster_player_save (player, &error))
    muster_dialog_tell (g_object_get_data (fields, "parent"), _ ("Could Not Save Your Name"),
                        error->message);
}

static GtkWidget *
prepare_field (GtkBuilder *ui, const char *name, const char *text)
{
  GObject *entry = gtk_builder_get_object (ui, name);

  g_object_set (entry, "text", text, "max-length", MUSTER_MAX_NAME_LENGTH, NULL);
  g_object_set_data_full (entry, FIRST_TEXT_KEY, g_strdup (text), g_free);
  g_object_set_data (gtk_builder_get_object (ui, "fields"), name, entry);

  return GTK_WIDGET (entry);
}

void
muster_player_dialog_show (GtkWidget *parent, MusterLibrary *library)
{
  g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (UI_PATH "player-fields.ui");
  MusterPlayer *player = muster_library_get_player (library);
  GObject *fields = gtk_builder_get_object (ui, "fields");
  GtkWidget *name = prepare_field (ui, "name", muster_player_get_name (player));
  MusterQuestion question = { _ ("Name and Club"), _ ("They go on the sheets of all your armies."),
                              .accept = _ ("_Done"), .extra = GTK_WIDGET (fields) };

  prepare_field (ui, "club", muster_player_get_club (player));
  g_object_set_data (fields, "library", library);
  g_object_set_data (fields, "parent", parent);
  muster_dialog_ask (parent, &question, on_accepted, fields);
  gtk_widget_grab_focus (name);
}
