#include "config.h"

#include "gui/muster-window-private.h"

#include "core/muster-scenario.h"
#include "gui/import/muster-intake.h"
#include "gui/muster-settings.h"
#include "gui/scenario/muster-scenario-start.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-first-frame.h"
#include "storage/muster-army-file.h"

#include <glib/gi18n.h>

static void
open_battle (MusterWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterBattleFile) file =
      muster_battle_library_open (muster_library_get_battles (self->library), path, &error);

  if (file != NULL)
    muster_window_show_battle (self, file);
  else
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Battle"), error->message);
}

/* A side of a scenario is played, and does not join the armies. Returns whether @file is one. */
static gboolean
offer_scenario (MusterWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (MusterArmyData) army = path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                        ? muster_army_file_load (path, NULL)
                                        : NULL;

  if (army == NULL || !muster_list_is_scenario (army->list))
    return FALSE;

  muster_scenario_start_show_side (GTK_WINDOW (self), army, NULL);
  return TRUE;
}

/* Tries again where the player can be told why not, which is only once. */
static void
explain_lost_battle (gpointer window)
{
  g_autofree char *path = muster_settings_dup_path ("open-battle");

  muster_settings_set_path ("open-battle", "");
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    open_battle (window, path);
}

void
muster_window_open_file (MusterWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) error = NULL;
  MusterEntry *entry = NULL;

  if (g_file_peek_path (file) != NULL && muster_battle_file_sniff (g_file_peek_path (file)))
    {
      open_battle (self, g_file_peek_path (file));
      return;
    }

  if (muster_intake_take_file (GTK_WINDOW (self), file) || offer_scenario (self, file))
    return;

  if (g_file_peek_path (file) != NULL)
    entry = muster_library_open (self->library, g_file_peek_path (file), &error);
  else
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("%s: Muster opens only files on this computer"), name);

  if (entry != NULL)
    muster_window_show_entry (self, entry);
  else
    muster_dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Army"), error->message);
}

void
muster_window_restore (MusterWindow *self)
{
  g_autofree char *path = muster_settings_dup_path ("last-army");
  g_autofree char *battle_path = muster_settings_dup_path ("open-battle");
  g_autoptr (MusterBattleFile) battle = NULL;
  MusterEntry *entry;

  /* If it has gone, another is opened; if it is unreadable, the sidebar will say so. */
  entry = *path != '\0' ? muster_library_open (self->library, path, NULL) : NULL;
  if (entry != NULL)
    muster_window_show_entry (self, entry);

  if (*battle_path == '\0')
    return;

  battle =
      muster_battle_library_open (muster_library_get_battles (self->library), battle_path, NULL);
  if (battle != NULL)
    muster_window_show_battle (self, battle);
  else
    muster_widget_after_first_frame (self, explain_lost_battle);
}
