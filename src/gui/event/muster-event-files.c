#include "gui/event/muster-event-files.h"

#include "core/muster-event-words.h"
#include "gui/event/muster-event-offers.h"
#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-file-chooser.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

#define EVENT_KEY "muster-event"

static MusterEvents *
get_events (MusterWindow *window)
{
  return muster_library_get_events (muster_window_get_library (window));
}

static void
attach_event (gpointer object, MusterEvent *event)
{
  g_object_set_data_full (object, EVENT_KEY, muster_event_ref (event),
                          (GDestroyNotify) muster_event_unref);
}

static gboolean
keep (MusterWindow *window, MusterEvent *event)
{
  g_autoptr (GError) error = NULL;

  if (!muster_events_put (get_events (window), event, &error))
    {
      muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Keep the Event"), error->message);
      return FALSE;
    }

  muster_window_show_event (window, event->id);
  return TRUE;
}

static void
bring_back (MusterWindow *window, GObject *toast)
{
  keep (window, g_object_get_data (toast, EVENT_KEY));
}

static void
offer_undo (MusterWindow *window, const char *message, MusterEvent *earlier)
{
  AdwToast *toast = muster_toast_with_undo (GTK_WIDGET (window), message);

  attach_event (toast, earlier);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (bring_back), window,
                           G_CONNECT_SWAPPED);
}

static void
replace (MusterWindow *window, MusterEvent *earlier, MusterEvent *event)
{
  g_autofree char *changes = muster_event_describe_changes (earlier, event);
  g_autofree char *message = g_strdup_printf (_ ("Updated “%s”"), event->name);
  g_autoptr (MusterEvent) held = muster_event_ref (earlier);

  if (!keep (window, event) || *changes == '\0')
    return;

  offer_undo (window, message, held);
  if (!muster_event_offer_update (window, event) && event->revision > held->revision)
    muster_dialog_tell (GTK_WIDGET (window), _ ("The Event Has Changed"), changes);
}

static void
on_replacement_accepted (gpointer window, G_GNUC_UNUSED const char *text)
{
  g_autoptr (MusterEvent) event = g_object_steal_data (window, EVENT_KEY);
  MusterEvent *earlier =
      event != NULL ? muster_events_lookup (get_events (window), event->id) : NULL;

  if (earlier != NULL)
    replace (window, earlier, event);
  else if (event != NULL)
    keep (window, event);
}

static void
ask_to_replace (MusterWindow *window, const MusterEvent *earlier, MusterEvent *event)
{
  g_autofree char *changes = muster_event_describe_changes (earlier, event);
  g_autofree char *body = g_strdup_printf (_ ("Using the file would change this:\n\n%s"), changes);
  MusterQuestion question = {
    event->revision < earlier->revision ? _ ("You Have a Newer Version of This Event")
                                        : _ ("You Have Another Version of This Event"),
    body,
    _ ("_Keep Mine"),
    _ ("_Use the File"),
    .destructive = TRUE,
  };

  muster_window_show_event (window, earlier->id);
  attach_event (window, event);
  muster_dialog_ask (GTK_WIDGET (window), &question, on_replacement_accepted, window);
}

void
muster_event_files_open (MusterWindow *window, GBytes *contents, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterEvent) event = muster_event_file_parse (contents, &error);
  MusterEvent *earlier;

  if (event == NULL)
    {
      muster_file_prefix_error (&error, path);
      muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Open the Event"), error->message);
      return;
    }

  earlier = muster_events_lookup (get_events (window), event->id);
  if (earlier == NULL)
    keep (window, event);
  else if (event->revision > earlier->revision)
    replace (window, earlier, event);
  else if (muster_event_equal (earlier, event))
    muster_window_show_event (window, earlier->id);
  else
    ask_to_replace (window, earlier, event);
}

void
muster_event_files_save (MusterWindow *window, const MusterEvent *event)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = muster_event_file_format (event, &error);

  if (contents != NULL)
    muster_file_chooser_save (GTK_WIDGET (window), event->name, MUSTER_EVENT_EXTENSION, contents);
  else
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Save the Event"), error->message);
}

void
muster_event_files_delete (MusterWindow *window, MusterEvent *event)
{
  g_autoptr (MusterEvent) held = muster_event_ref (event);
  g_autofree char *message = g_strdup_printf (_ ("Deleted “%s”"), held->name);
  g_autoptr (GError) error = NULL;

  if (muster_events_remove (get_events (window), held->id, &error))
    offer_undo (window, message, held);
  else
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Delete the Event"), error->message);
}
