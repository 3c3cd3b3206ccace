#pragma once

#include <gtk/gtk.h>

/* What a window does with the texts and files that are dropped or pasted on it. It is static. */
typedef struct
{
  void (*take_text) (GtkWindow *window, const char *text); /* valid UTF-8 */
  void (*take_files) (GtkWindow *window, GListModel *files);
  void (*refuse_paste) (GtkWindow *window); /* the clipboard holds neither */
} MusterInbox;

/* Lets @window take drops. Ctrl+V activates @paste_action, unless a text field has the keys. */
void muster_inbox_install (const MusterInbox *self, GtkWindow *window, const char *paste_action);

/* Takes files that are dropped on a text field in @widget, which would take their names. */
void muster_inbox_catch_files (const MusterInbox *self, GtkWidget *widget);

/* Activates @paste_action for a text of several lines, or a code, that is pasted into the one-line
 * @field. */
void muster_inbox_catch_pastes (GtkWidget *field, const char *paste_action);

void muster_inbox_paste (const MusterInbox *self, GtkWindow *window);
