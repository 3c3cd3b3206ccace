#pragma once

#include <gtk/gtk.h>

/* A glyph for each of an army's pieces, in lines that run in the widget's direction. */
#define MUSTER_TYPE_PIECE_STRIP (muster_piece_strip_get_type ())
G_DECLARE_FINAL_TYPE (MusterPieceStrip, muster_piece_strip, MUSTER, PIECE_STRIP, GtkWidget)

/* Those beyond the @n_shared that the other army has too stand out. */
GtkWidget *muster_piece_strip_new (const char *glyph, int n_pieces, int n_shared);
