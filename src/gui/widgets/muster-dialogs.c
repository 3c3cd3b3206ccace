/* The one user of AdwMessageDialog, which AdwAlertDialog replaces in libadwaita 1.5. */

#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10

static GQuark
callback_quark (void)
{
  return g_quark_from_static_string ("muster-answer-func");
}

static AdwMessageDialog *
new_dialog (GtkWidget *parent, const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body));
}

/* In libadwaita 1.9, a dialog can open lower than the least height that it claims, and GTK warns.
 */
static void
present (AdwMessageDialog *dialog)
{
  int least_height;

  gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL,
                      NULL);
  g_object_set (dialog, "height-request", least_height, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_accepted (AdwMessageDialog *dialog, G_GNUC_UNUSED const char *response, gpointer owner)
{
  MusterAnswerFunc accepted = g_object_get_qdata (G_OBJECT (dialog), callback_quark ());
  GtkWidget *extra = adw_message_dialog_get_extra_child (dialog);
  g_autofree char *text =
      GTK_IS_ENTRY (extra) ? g_strdup (gtk_editable_get_text (GTK_EDITABLE (extra))) : NULL;

  accepted (owner, text != NULL ? g_strstrip (text) : NULL);
}

static void
on_chosen (GObject *dialog, const char *response, gpointer owner)
{
  MusterAnswerFunc chosen = g_object_get_qdata (dialog, callback_quark ());

  if (!g_str_equal (response, "close"))
    chosen (owner, response);
}

static void
on_text_changed (GtkEditable *entry, AdwMessageDialog *dialog)
{
  const char *text = gtk_editable_get_text (entry);

  adw_message_dialog_set_response_enabled (dialog, "accept", text[strspn (text, " \t")] != '\0');
}

static GtkWidget *
new_entry (AdwMessageDialog *dialog, const MusterQuestion *question)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", question->text, "max-length", MUSTER_MAX_NAME_LENGTH,
                    "activates-default", TRUE, "truncate-multiline", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->heading, -1);
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_text_changed), dialog, 0);

  return entry;
}

void
muster_dialog_tell (GtkWidget *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = new_dialog (parent, heading, body);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  present (dialog);
}

void
muster_dialog_ask (GtkWidget *parent,
                   const MusterQuestion *question,
                   MusterAnswerFunc accepted,
                   gpointer owner)
{
  AdwMessageDialog *dialog = new_dialog (parent, question->heading, question->body);
  GtkWidget *entry = question->text != NULL ? new_entry (dialog, question) : NULL;

  adw_message_dialog_add_responses (dialog, "close",
                                    question->decline != NULL ? question->decline : _ ("_Cancel"),
                                    "accept", question->accept, NULL);
  adw_message_dialog_set_response_appearance (
      dialog, "accept", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question->destructive ? "close" : "accept");
  adw_message_dialog_set_extra_child (dialog, entry != NULL ? entry : question->extra);
  if (entry != NULL)
    on_text_changed (GTK_EDITABLE (entry), dialog);

  g_object_set_qdata (G_OBJECT (dialog), callback_quark (), accepted);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_accepted), owner, 0);
  present (dialog);
  if (entry != NULL)
    gtk_widget_grab_focus (entry);
}

void
muster_dialog_choose (GtkWidget *parent,
                      const char *heading,
                      const MusterTerm *answers,
                      MusterAnswerFunc chosen,
                      gpointer owner)
{
  AdwMessageDialog *dialog = new_dialog (parent, NULL, heading);

  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  for (const MusterTerm *answer = answers; answer->id != NULL; answer++)
    {
      g_autoptr (GString) label = g_string_new (answer->name);

      g_string_replace (label, "_", "__", 0);
      adw_message_dialog_add_response (dialog, answer->id, label->str);
    }

  g_object_set_qdata (G_OBJECT (dialog), callback_quark (), chosen);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_chosen), owner, 0);
  present (dialog);
}

static gboolean
has_size (GtkWidget *widget)
{
  return gtk_widget_get_width (widget) > 1;
}

static gboolean
add_toast_when_sized (GtkWidget *overlay, G_GNUC_UNUSED GdkFrameClock *clock, gpointer toast)
{
  if (!has_size (overlay))
    return G_SOURCE_CONTINUE;

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (toast));
  return G_SOURCE_REMOVE;
}

AdwToast *
muster_toast (GtkWidget *widget, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  g_autoptr (AdwToastOverlay) overlay = NULL;
  AdwToast *toast = adw_toast_new (markup);

  g_object_get (gtk_widget_get_root (widget), "content", &overlay, NULL);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);

  /* A new window may first be laid out at no size, which a toast cannot bear. */
  if (has_size (GTK_WIDGET (overlay)))
    adw_toast_overlay_add_toast (overlay, toast);
  else
    gtk_widget_add_tick_callback (GTK_WIDGET (overlay), add_toast_when_sized, toast,
                                  g_object_unref);

  return toast;
}

AdwToast *
muster_toast_with_undo (GtkWidget *widget, const char *text)
{
  AdwToast *toast = muster_toast (widget, text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);

  return toast;
}
