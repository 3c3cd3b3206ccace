#pragma once

#include "core/muster-types.h"

#include <adwaita.h>

/* Every text here is plain, and every callback is dropped once @owner has gone. */

typedef void (*MusterAnswerFunc) (gpointer owner, const char *text);

void muster_dialog_tell (GtkWidget *parent, const char *heading, const char *body);

typedef struct
{
  const char *heading;
  const char *body;
  const char *decline; /* “Cancel” if NULL */
  const char *accept;
  gboolean destructive;
  const char *text; /* to edit; NULL for none */
  GtkWidget *extra; /* may be NULL */
} MusterQuestion;

/* Calls @accepted, with the text if there is one, unless the player declines. */
void muster_dialog_ask (GtkWidget *parent,
                        const MusterQuestion *question,
                        MusterAnswerFunc accepted,
                        gpointer owner);

/* Offers @answers, whose names are translated, and calls @chosen with the id of one. */
void muster_dialog_choose (GtkWidget *parent,
                           const char *heading,
                           const MusterTerm *answers,
                           MusterAnswerFunc chosen,
                           gpointer owner);

/* Shows a toast in the window of @widget, whose content is an AdwToastOverlay that owns it. */
AdwToast *muster_toast (GtkWidget *widget, const char *text);

/* The same, with an “Undo” button that does nothing yet, and more time to press it. */
AdwToast *muster_toast_with_undo (GtkWidget *widget, const char *text);
