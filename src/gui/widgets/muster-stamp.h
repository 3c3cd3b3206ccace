#pragma once

#include <gtk/gtk.h>

/* A glyph, perhaps on a rounded ground. Each is drawn once and kept as a texture, which also lets
 * GTK see that it needs no repainting. */
typedef struct
{
  const char *glyph;
  graphene_rect_t square; /* of the glyph, within the stamp */
  GdkRGBA ink;
  GdkRGBA ground;
  float radius;
  gboolean dashed; /* outlines the ground in ink */
} MusterStamp;

void muster_stamp_snapshot (const MusterStamp *self,
                            GtkWidget *widget,
                            GtkSnapshot *snapshot,
                            const graphene_rect_t *bounds);
