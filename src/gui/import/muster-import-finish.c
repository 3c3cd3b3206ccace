#include "gui/import/muster-import-finish.h"

#include "gui/import/muster-adding.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-dialogs.h"
#include "storage/muster-amendments.h"

#include <glib/gi18n.h>

#define PROGRESS_KEY "muster-import-progress"

typedef struct
{
  MusterImport *import; /* the window's */
  MusterSequel sequel;
  guint next_part;
  MusterList *last_list;
} Progress;

static void add_next_list (gpointer window, MusterList *added);

static void
free_progress (gpointer data)
{
  g_clear_pointer (&((Progress *) data)->last_list, muster_list_unref);
  g_free (data);
}

/* Returns the last of them, or NULL. */
static MusterEntry *
add_armies (MusterImport *import)
{
  MusterLibrary *library = muster_import_get_library (import);
  MusterEntry *entry = NULL;

  for (guint i = 0; i < muster_import_count_parts (import); i++)
    {
      MusterArmyData *army = muster_import_get_outcome (import, i)->army;

      /* An entry that names its player may be an opponent's. */
      if (army != NULL && *army->player != '\0')
        entry = muster_library_add (library, army);
      else if (army != NULL)
        entry = muster_library_add_own (library, army);
    }

  return entry;
}

static void
go_on (GtkWindow *window, MusterImport *import, MusterSequel sequel, MusterList *list)
{
  GtkWindow *parent = gtk_window_get_transient_for (window);
  guint n_parts = muster_import_count_parts (import);
  MusterEntry *entry = add_armies (import);
  g_autofree char *message = NULL;

  muster_import_set_text (import, "");
  if (sequel == MUSTER_SEQUEL_ANOTHER)
    {
      /* Translators: the name of a list, a scenario or an army, of any gender. */
      message = g_strdup_printf (_ ("Added “%s”"),
                                 list != NULL ? list->name : muster_entry_get_name (entry));
      muster_toast (GTK_WIDGET (window), message);
    }
  else if (sequel == MUSTER_SEQUEL_EDITOR && list != NULL)
    {
      gtk_window_destroy (window);
      muster_adding_edit_list (parent, list,
                               muster_list_count_by_hand (list) > 0 ? "restrictions" : NULL);
    }
  else if (entry != NULL)
    muster_adding_show_army (window, entry);
  else if (sequel == MUSTER_SEQUEL_ARMY && n_parts == 1 && !list->game->has_scenarios)
    muster_adding_start_army (window, list);
  else
    muster_adding_close_with (window, list);
}

/* The player has seen the amendment, so the editor must not apply one that was declined. */
static void
remember_amendment (const MusterList *added)
{
  gboolean is_declined = muster_amendments_find (added, NULL) != NULL;

  if (is_declined != muster_settings_get_kept_as_printed (added->id))
    muster_settings_set_kept_as_printed (added->id, is_declined);
}

static void
add_next_list (gpointer window, MusterList *added)
{
  Progress *progress = g_object_get_data (window, PROGRESS_KEY);
  g_autoptr (MusterList) last = NULL;

  if (added != NULL)
    {
      remember_amendment (added);
      g_clear_pointer (&progress->last_list, muster_list_unref);
      progress->last_list = muster_list_ref (added);
    }

  while (progress->next_part < muster_import_count_parts (progress->import))
    {
      const MusterPartOutcome *outcome =
          muster_import_get_outcome (progress->import, progress->next_part++);

      if (outcome->part->kind == MUSTER_PART_LIST)
        {
          muster_adding_add_list (window, outcome->list, add_next_list);
          return;
        }
    }

  last = g_steal_pointer (&progress->last_list);
  go_on (window, progress->import, progress->sequel, last);
}

void
muster_import_finish (GtkWindow *window, MusterImport *import, MusterSequel sequel)
{
  Progress progress = { import, sequel };

  g_object_set_data_full (G_OBJECT (window), PROGRESS_KEY, g_memdup2 (&progress, sizeof progress),
                          free_progress);
  add_next_list (window, NULL);
}

guint
muster_import_count_lists (MusterImport *import)
{
  guint count = 0;

  for (guint i = 0; i < muster_import_count_parts (import); i++)
    count += muster_import_get_outcome (import, i)->part->kind == MUSTER_PART_LIST;

  return count;
}

guint
muster_list_count_by_hand (const MusterList *list)
{
  guint count = 0;

  for (guint i = 0; i < list->restrictions->len; i++)
    count += ((const MusterRestriction *) list->restrictions->pdata[i])->kind ==
             MUSTER_RESTRICTION_BY_HAND;

  return count;
}
