#include "gui/editor/muster-editor-toast.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

static void
on_undo (gpointer draft, G_GNUC_UNUSED const char *text)
{
  muster_list_draft_undo (draft);
}

/* A toast would cut the texts short. */
static void
tell_of_loss (GtkWidget *widget, MusterListDraft *draft, const char *heading, const GPtrArray *lost)
{
  g_autoptr (GString) body =
      g_string_new (ngettext ("This rule depended on it, and went too:",
                              "These rules depended on it, and went too:", lost->len));
  MusterQuestion question = { heading, .decline = _ ("_Close"), .accept = _ ("_Undo") };

  for (guint i = 0; i < lost->len; i++)
    muster_text_join (body, "\n\n", lost->pdata[i]);
  question.body = body->str;
  muster_dialog_ask (widget, &question, on_undo, draft);
}

void
muster_editor_toast_undo (GtkWidget *widget,
                          MusterListDraft *draft,
                          const char *text,
                          const GPtrArray *lost)
{
  AdwToast *toast;

  if (lost != NULL && lost->len > 0)
    {
      tell_of_loss (widget, draft, text, lost);
      return;
    }

  toast = muster_toast_with_undo (widget, text);
  adw_toast_set_action_name (toast, "editor.undo");
  g_signal_connect_object (draft, "changed", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
}
