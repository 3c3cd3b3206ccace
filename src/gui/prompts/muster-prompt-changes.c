#include "gui/prompts/muster-prompt-changes.h"

#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

#define NOTEBOOK_KEY "muster-notebook"
#define FAULT_KEY "muster-fault"
#define JOTTING_KEY "muster-jotting"

static MusterJotting *
dup_jotting (MusterTabletop *tabletop, const char *id)
{
  return muster_notebook_dup (muster_prompt_changes_get_notebook (tabletop),
                              muster_tabletop_get_state (tabletop)->game, id);
}

/* It changes only once its file has been read. */
static void
on_notebook_changed (GObject *notebook)
{
  g_object_set_data (notebook, FAULT_KEY, NULL);
}

static void
on_undo (GObject *toast, GtkWidget *window)
{
  muster_prompt_changes_save (window, g_object_get_data (toast, NOTEBOOK_KEY),
                              g_object_get_data (toast, JOTTING_KEY));
}

/* Without @message there is no toast. */
static void
save_with_undo (GtkWidget *widget,
                MusterTabletop *tabletop,
                const MusterJotting *jotting,
                const char *message)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  MusterNotebook *notebook = muster_prompt_changes_get_notebook (tabletop);
  g_autoptr (MusterJotting) before = dup_jotting (tabletop, jotting->id);
  AdwToast *toast;

  if (!muster_prompt_changes_save (window, notebook, jotting) || message == NULL)
    return;

  toast = muster_toast_with_undo (window, message);
  g_object_set_data_full (G_OBJECT (toast), NOTEBOOK_KEY, g_object_ref (notebook), g_object_unref);
  g_object_set_data_full (G_OBJECT (toast), JOTTING_KEY, g_steal_pointer (&before),
                          (GDestroyNotify) muster_jotting_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), window, 0);
}

MusterNotebook *
muster_prompt_changes_get_notebook (MusterTabletop *tabletop)
{
  GObject *library = G_OBJECT (muster_tabletop_get_library (tabletop));
  MusterNotebook *notebook = g_object_get_data (library, NOTEBOOK_KEY);
  g_autoptr (GError) error = NULL;

  if (notebook != NULL)
    return notebook;

  notebook = muster_notebook_new ();
  g_object_set_data_full (library, NOTEBOOK_KEY, notebook, g_object_unref);
  if (!muster_notebook_load (notebook, &error))
    g_object_set_data_full (G_OBJECT (notebook), FAULT_KEY, g_strdup (error->message), g_free);
  g_signal_connect (notebook, "changed", G_CALLBACK (on_notebook_changed), NULL);

  return notebook;
}

MusterNotebook *
muster_prompt_changes_peek_notebook (MusterLibrary *library)
{
  return g_object_get_data (G_OBJECT (library), NOTEBOOK_KEY);
}

const char *
muster_prompt_changes_get_fault (MusterNotebook *notebook)
{
  return g_object_get_data (G_OBJECT (notebook), FAULT_KEY);
}

gboolean
muster_prompt_changes_save (GtkWidget *widget,
                            MusterNotebook *notebook,
                            const MusterJotting *jotting)
{
  g_autoptr (GError) error = NULL;

  if (muster_notebook_put (notebook, jotting, &error))
    return TRUE;

  muster_dialog_tell (widget, _ ("Could Not Keep the Change"), error->message);
  return FALSE;
}

void
muster_prompt_changes_toggle_hidden (GtkWidget *widget, MusterTabletop *tabletop, const char *id)
{
  g_autoptr (MusterJotting) jotting = dup_jotting (tabletop, id);

  jotting->is_hidden = !jotting->is_hidden;
  save_with_undo (widget, tabletop, jotting, jotting->is_hidden ? _ ("Prompt hidden") : NULL);
}

void
muster_prompt_changes_delete (GtkWidget *widget, MusterTabletop *tabletop, const char *id)
{
  g_autoptr (MusterJotting) nothing =
      muster_jotting_new (muster_tabletop_get_state (tabletop)->game, id);

  save_with_undo (widget, tabletop, nothing, _ ("Prompt deleted"));
}
