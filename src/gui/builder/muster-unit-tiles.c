/* One widget draws every tile, because a widget each would slow every click. */

#include "gui/builder/muster-unit-tiles.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "core/muster-unit-label.h"
#include "gui/builder/muster-tile-groups.h"
#include "gui/widgets/muster-stamp.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define TILE_WIDTH 38
#define TILE_HEIGHT 46
#define GLYPH_SIZE 28
#define GLYPH_TOP 3
#define BADGE_SIZE 14
#define LABEL_PIXELS 10
#define RADIUS 6
#define GAP 4
#define GROUP_GAP 10

struct _MusterUnitTiles
{
  GtkWidget parent_instance;

  MusterVerdict *verdict;
  GArray *tiles;
  GArray *groups;
  GHashTable *labels; /* text → PangoLayout */
  gboolean measured;
};

G_DEFINE_FINAL_TYPE (MusterUnitTiles, muster_unit_tiles, GTK_TYPE_WIDGET)

static void
set_heading (PangoLayout *layout, const MusterUnitTileGroup *group)
{
  g_autofree char *count = muster_tile_group_format_count (group);
  g_autofree char *markup = g_markup_printf_escaped ("%s  <b>%s</b>", _ (group->type->name), count);

  pango_layout_set_markup (layout, markup, -1);
}

static void
measure_headings (MusterUnitTiles *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);

  for (guint i = 0; i < self->groups->len; i++)
    {
      MusterUnitTileGroup *group = &g_array_index (self->groups, MusterUnitTileGroup, i);
      int width;

      set_heading (layout, group);
      pango_layout_get_pixel_size (layout, &width, &group->heading_height);
      group->heading_span = (width + GROUP_GAP + TILE_WIDTH + GAP - 1) / (TILE_WIDTH + GAP);
    }
  self->measured = TRUE;
}

/* Places everything on a grid, with small groups side by side, and returns the height. */
static int
arrange (MusterUnitTiles *self, int width)
{
  int per_line = MAX ((width + GAP) / (TILE_WIDTH + GAP), 1);
  int column = per_line;
  int top = 0;
  int bottom = -GROUP_GAP;
  guint next = 0;

  for (guint i = 0; i < self->groups->len; i++)
    {
      MusterUnitTileGroup *group = &g_array_index (self->groups, MusterUnitTileGroup, i);
      int heading_height = group->heading_height;
      int span = MAX (group->heading_span, (int) (group->end - next));

      if (column + span > per_line)
        {
          column = 0;
          top = bottom + GROUP_GAP;
        }

      graphene_rect_init (&group->heading, (float) (column * (TILE_WIDTH + GAP)), (float) top,
                          (float) (width - column * (TILE_WIDTH + GAP)), (float) heading_height);
      for (int n = 0; next < group->end; n++, next++)
        {
          int x = (column + n % per_line) * (TILE_WIDTH + GAP);
          int y = top + heading_height + GAP + n / per_line * (TILE_HEIGHT + GAP);

          graphene_rect_init (&g_array_index (self->tiles, MusterUnitTile, next).bounds, (float) x,
                              (float) y, TILE_WIDTH, TILE_HEIGHT);
          bottom = MAX (bottom, y + TILE_HEIGHT);
        }
      column += span;
    }

  return MAX (bottom, 0);
}

static void
draw_text (GtkSnapshot *snapshot, PangoLayout *layout, float x, float y, const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

static MusterStamp
make_stamp (GtkWidget *widget, const MusterUnitTile *tile)
{
  MusterStamp stamp = {
    .glyph = tile->type->glyph,
    .square =
        GRAPHENE_RECT_INIT ((TILE_WIDTH - GLYPH_SIZE) / 2.0F, GLYPH_TOP, GLYPH_SIZE, GLYPH_SIZE),
    .radius = RADIUS,
    .dashed = tile->kind >= MUSTER_UNIT_TILE_ADDED,
  };

  if (tile->kind == MUSTER_UNIT_TILE_WANTED)
    stamp.ink = muster_color_look_up_faded (widget, "error_color", 0.7F);
  else if (tile->kind == MUSTER_UNIT_TILE_ADDED)
    {
      stamp.ink = muster_color_look_up (widget, "success_color");
      stamp.ground = muster_color_look_up_faded (widget, "success_bg_color", 0.16F);
    }
  else if (tile->kind == MUSTER_UNIT_TILE_BOUGHT)
    {
      stamp.ink = muster_color_look_up (widget, "accent_fg_color");
      stamp.ground = muster_color_look_up (widget, "accent_bg_color");
    }
  else
    {
      stamp.ink = muster_color_look_up (widget, "window_fg_color");
      stamp.ground = muster_color_look_up_faded (widget, "view_fg_color", 0.08F);
    }

  return stamp;
}

static PangoLayout *
get_label (MusterUnitTiles *self, const MusterUnitTile *tile)
{
  g_autofree char *text =
      tile->kind == MUSTER_UNIT_TILE_WANTED
          ? g_strdup ("+")
          : muster_unit_label_new (muster_type_get_tag (tile->type), tile->number);
  PangoLayout *layout = g_hash_table_lookup (self->labels, text);
  g_autoptr (PangoAttrList) style = NULL;

  if (layout != NULL)
    return layout;

  style = pango_attr_list_new ();
  pango_attr_list_insert (style, pango_attr_size_new_absolute (LABEL_PIXELS * PANGO_SCALE));
  pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  pango_layout_set_attributes (layout, style);
  pango_layout_set_width (layout, TILE_WIDTH * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_START);
  g_hash_table_insert (self->labels, g_steal_pointer (&text), layout);

  return layout;
}

static void
draw_tile (MusterUnitTiles *self, GtkSnapshot *snapshot, const MusterUnitTile *tile)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MusterStamp stamp = make_stamp (widget, tile);
  graphene_point_t at = tile->bounds.origin;

  muster_stamp_snapshot (&stamp, widget, snapshot, &tile->bounds);
  draw_text (snapshot, get_label (self, tile), at.x, at.y + GLYPH_TOP + GLYPH_SIZE, &stamp.ink);
  if (tile->badge == NULL)
    return;

  stamp = (MusterStamp){ tile->badge,
                         GRAPHENE_RECT_INIT (1, 1, BADGE_SIZE - 2, BADGE_SIZE - 2),
                         { 0, 0, 0, 1 },
                         muster_color_look_up (widget, "yellow_3"),
                         BADGE_SIZE / 2.0F };
  muster_stamp_snapshot (&stamp, widget, snapshot,
                         &GRAPHENE_RECT_INIT (at.x - 2, at.y - 2, BADGE_SIZE, BADGE_SIZE));
}

static void
draw_heading (GtkWidget *widget, GtkSnapshot *snapshot, const MusterUnitTileGroup *group)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  GdkRGBA ink =
      muster_color_look_up (widget, group->wanted > 0 ? "error_color" : "window_fg_color");

  set_heading (layout, group);
  pango_layout_set_width (layout, (int) group->heading.size.width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  draw_text (snapshot, layout, group->heading.origin.x, group->heading.origin.y, &ink);
}

static char *
describe_tile (MusterUnitTiles *self, const MusterUnitTile *tile)
{
  const MusterRoster *roster = &self->verdict->roster;
  g_autofree char *name = muster_roster_dup_name (roster, tile->slot);
  GString *text = g_string_new (name);

  for (const MusterColumn *column = roster->list->game->columns; column->id != NULL; column++)
    {
      g_autofree char *cell = column->format (&roster->lines[tile->slot].profile);

      /* Bare figures say nothing without their titles. */
      if (column->is_notation && column->glyph == NULL && *cell != '\0')
        g_string_append_printf (text, " · %s %s", column->title, cell);
      else
        muster_text_join (text, " · ", cell);
    }

  return g_string_free (text, FALSE);
}

static gboolean
muster_unit_tiles_query_tooltip (
    GtkWidget *widget, int x, int y, G_GNUC_UNUSED gboolean keyboard, GtkTooltip *tooltip)
{
  MusterUnitTiles *self = MUSTER_UNIT_TILES (widget);

  for (guint i = 0; i < self->tiles->len; i++)
    {
      const MusterUnitTile *tile = &g_array_index (self->tiles, MusterUnitTile, i);
      g_autofree char *text = NULL;

      if (!graphene_rect_contains_point (&tile->bounds, &GRAPHENE_POINT_INIT (x, y)))
        continue;

      text = describe_tile (self, tile);
      gtk_tooltip_set_text (tooltip, text);
      return TRUE;
    }

  return FALSE;
}

static void
muster_unit_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterUnitTiles *self = MUSTER_UNIT_TILES (widget);

  arrange (self, gtk_widget_get_width (widget));
  for (guint i = 0; i < self->groups->len; i++)
    draw_heading (widget, snapshot, &g_array_index (self->groups, MusterUnitTileGroup, i));
  for (guint i = 0; i < self->tiles->len; i++)
    draw_tile (self, snapshot, &g_array_index (self->tiles, MusterUnitTile, i));
}

static GtkSizeRequestMode
muster_unit_tiles_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_unit_tiles_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           G_GNUC_UNUSED int *minimum_baseline,
                           G_GNUC_UNUSED int *natural_baseline)
{
  MusterUnitTiles *self = MUSTER_UNIT_TILES (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL || !self->measured)
    measure_headings (self);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? TILE_WIDTH
                            : arrange (self, for_size < 0 ? G_MAXINT16 : for_size);
}

static void
muster_unit_tiles_finalize (GObject *object)
{
  MusterUnitTiles *self = MUSTER_UNIT_TILES (object);

  g_clear_pointer (&self->verdict, muster_verdict_unref);
  g_array_unref (self->tiles);
  g_array_unref (self->groups);
  g_hash_table_unref (self->labels);

  G_OBJECT_CLASS (muster_unit_tiles_parent_class)->finalize (object);
}

static void
muster_unit_tiles_class_init (MusterUnitTilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_unit_tiles_finalize;
  widget_class->get_request_mode = muster_unit_tiles_get_request_mode;
  widget_class->measure = muster_unit_tiles_measure;
  widget_class->query_tooltip = muster_unit_tiles_query_tooltip;
  widget_class->snapshot = muster_unit_tiles_snapshot;

  gtk_widget_class_set_css_name (widget_class, "unittiles");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_unit_tiles_init (MusterUnitTiles *self)
{
  self->tiles = g_array_new (FALSE, FALSE, sizeof (MusterUnitTile));
  self->groups = g_array_new (FALSE, FALSE, sizeof (MusterUnitTileGroup));
  self->labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

void
muster_unit_tiles_show (MusterUnitTiles *self, MusterVerdict *verdict)
{
  muster_unit_tiles_show_change (self, verdict, verdict);
}

void
muster_unit_tiles_show_change (MusterUnitTiles *self, MusterVerdict *before, MusterVerdict *verdict)
{
  g_autoptr (MusterVerdict) previous = self->verdict;
  g_autoptr (GString) spoken = g_string_new (NULL);

  self->verdict = muster_verdict_ref (verdict);
  self->measured = FALSE;
  muster_tile_groups_collect (self->groups, self->tiles, verdict, &before->roster);

  for (guint i = 0; i < self->groups->len; i++)
    {
      const MusterUnitTileGroup *group = &g_array_index (self->groups, MusterUnitTileGroup, i);
      g_autofree char *count = muster_tile_group_format_count (group);

      g_string_append_printf (spoken, "%s: %s. ", _ (group->type->name), count);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
