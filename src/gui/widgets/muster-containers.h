#pragma once

#include <gtk/gtk.h>

void muster_box_clear (GtkBox *box);
void muster_list_box_clear (GtkListBox *box);
