#include "print/muster-typesetter.h"

#include "core/muster-text.h"
#include "print/muster-glyph.h"

#define FAMILIES "Cantarell,Noto Sans,DejaVu Sans,sans-serif"
#define POINTS_PER_INCH 72

/* Figures line up in columns, and no ligature spoils a search in the PDF. */
#define FEATURES "tnum=1,liga=0,clig=0"

/* All text is set at this size, and scaled as it is drawn. Without hinting the result is the same,
 * and loading a font for each size would take a quarter of an export's time. */
#define SET_SIZE 10.0

/* In points, well within what Pango's units can hold. */
#define MAX_LENGTH 1e5

/* More than any box holds; shaping the rest would only take time. */
#define MAX_CHARACTERS 4000

/* A usual character is wider than this, in sizes of its type. */
#define NARROW_CHARACTER 0.4

struct MusterTypesetter
{
  PangoContext *context;
  GHashTable *layouts; /* by Request */
  GHashTable *recordings;
  GStringChunk *texts; /* of the requests that are keys */
};

/* The arguments of muster_typesetter_set(), with sizes in Pango's units. */
typedef struct
{
  const char *text;
  const char *strong;
  MusterStyle style;
  PangoAlignment alignment;
  int width;
  int height;
} Request;

static const struct
{
  double size;
  PangoWeight weight;
  double tracking;
} styles[MUSTER_N_STYLES] = {
  [MUSTER_STYLE_BODY] = { 9, PANGO_WEIGHT_NORMAL },
  [MUSTER_STYLE_SMALL] = { 8, PANGO_WEIGHT_NORMAL },
  [MUSTER_STYLE_TINY] = { 7, PANGO_WEIGHT_NORMAL },
  [MUSTER_STYLE_CAPITALS] = { 7, PANGO_WEIGHT_BOLD, 0.3 },
  [MUSTER_STYLE_SECTION] = { 9.5, PANGO_WEIGHT_ULTRABOLD },
  [MUSTER_STYLE_SUBTITLE] = { 10, PANGO_WEIGHT_NORMAL },
  [MUSTER_STYLE_LONG_TITLE] = { 15, PANGO_WEIGHT_ULTRABOLD },
  [MUSTER_STYLE_TITLE] = { 23, PANGO_WEIGHT_ULTRABOLD },
};

/* From points on the page to Pango's units in a layout. */
static int
to_units (double length, MusterStyle style)
{
  return pango_units_from_double (MIN (length, MAX_LENGTH) / muster_style_get_scale (style));
}

static PangoAttrList *
new_attributes (const Request *request, const char *text)
{
  const char *strong = request->strong;
  const char *found = strong != NULL ? strstr (text, strong) : NULL;
  int tracking = to_units (styles[request->style].tracking, request->style);
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_font_features_new (FEATURES));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  if (tracking != 0)
    pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (tracking));
  if (found != NULL)
    {
      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->start_index = (guint) (found - text);
      bold->end_index = bold->start_index + (guint) strlen (strong);
      pango_attr_list_insert (attributes, bold);
    }

  return attributes;
}

static char *
dup_text (const Request *request)
{
  const char *text = request->text;

  if (request->style == MUSTER_STYLE_CAPITALS)
    return g_utf8_strup (text, -1);
  return muster_text_cut (text, MAX_CHARACTERS);
}

static PangoLayout *
new_layout (MusterTypesetter *self, const Request *request)
{
  PangoLayout *layout = pango_layout_new (self->context);
  PangoFontDescription *font = pango_font_description_new ();
  g_autofree char *text = dup_text (request);
  PangoAttrList *attributes = new_attributes (request, text);

  pango_font_description_set_family_static (font, FAMILIES);
  pango_font_description_set_weight (font, styles[request->style].weight);
  pango_font_description_set_absolute_size (font, SET_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, request->alignment);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, request->width);
  if (request->height >= 0)
    {
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_height (layout, request->height);
    }

  pango_attr_list_unref (attributes);
  pango_font_description_free (font);

  return layout;
}

static guint
hash_request (gconstpointer data)
{
  const Request *request = data;

  return (g_str_hash (request->text) * 31 + (guint) request->width) * 31 + request->style;
}

static gboolean
equal_requests (gconstpointer first, gconstpointer second)
{
  const Request *a = first;
  const Request *b = second;

  return a->style == b->style && a->alignment == b->alignment && a->width == b->width &&
         a->height == b->height && g_str_equal (a->text, b->text) &&
         g_strcmp0 (a->strong, b->strong) == 0;
}

static PangoLayout *
get_layout (MusterTypesetter *self, const Request *request)
{
  PangoLayout *layout = g_hash_table_lookup (self->layouts, request);
  Request *key;

  if (layout != NULL)
    return layout;

  key = g_memdup2 (request, sizeof *request);
  key->text = g_string_chunk_insert (self->texts, request->text);
  if (request->strong != NULL)
    key->strong = g_string_chunk_insert (self->texts, request->strong);
  layout = new_layout (self, request);
  g_hash_table_insert (self->layouts, key, layout);

  return layout;
}

void
muster_typesetter_warm_up (void)
{
  /* A new font map reads the configuration in a thread of its own. */
  pango_cairo_font_map_get_default ();
}

MusterTypesetter *
muster_typesetter_new (void)
{
  MusterTypesetter *self = g_rc_box_new0 (MusterTypesetter);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);

  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (self->context, options);
  pango_cairo_context_set_resolution (self->context, POINTS_PER_INCH);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  self->layouts = g_hash_table_new_full (hash_request, equal_requests, g_free, g_object_unref);
  self->recordings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify) cairo_surface_destroy);
  self->texts = g_string_chunk_new (4096);

  cairo_font_options_destroy (options);

  return self;
}

MusterTypesetter *
muster_typesetter_ref (MusterTypesetter *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MusterTypesetter *self = data;

  g_hash_table_unref (self->layouts);
  g_hash_table_unref (self->recordings);
  g_string_chunk_free (self->texts);
  g_object_unref (self->context);
}

void
muster_typesetter_unref (MusterTypesetter *self)
{
  g_rc_box_release_full (self, clear);
}

PangoLayout *
muster_typesetter_set (MusterTypesetter *self,
                       const MusterPhrase *phrase,
                       MusterStyle style,
                       PangoAlignment alignment,
                       double width,
                       double height)
{
  Request request = { phrase->text, phrase->strong, style, PANGO_ALIGN_LEFT, -1, -1 };
  PangoLayout *layout;
  int size;

  /* Most texts fit on a line, and then one layout serves every box. Paragraphs skip the attempt. */
  if ((double) g_utf8_strlen (phrase->text, -1) * NARROW_CHARACTER * styles[style].size <= width)
    {
      layout = get_layout (self, &request);
      pango_layout_get_size (layout, &size, NULL);
      if (size <= to_units (width, style))
        return layout;
    }

  request.alignment = alignment;
  request.width = MAX (to_units (width, style), 0);
  layout = get_layout (self, &request);
  pango_layout_get_size (layout, NULL, &size);
  if (size <= to_units (height, style))
    return layout;

  request.height = to_units (height, style);
  return get_layout (self, &request);
}

cairo_surface_t *
muster_typesetter_record_glyph (MusterTypesetter *self, const char *name, double grey)
{
  g_autofree char *key = g_strdup_printf ("%s %d", name, (int) (grey * 255));
  cairo_surface_t *recording = g_hash_table_lookup (self->recordings, key);
  cairo_t *cr;

  if (recording != NULL)
    return recording;

  recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ 0, 0, MUSTER_RECORDING_SIZE, MUSTER_RECORDING_SIZE });
  cr = cairo_create (recording);
  cairo_set_source_rgb (cr, grey, grey, grey);
  muster_glyph_draw (cr, name, 0, 0, MUSTER_RECORDING_SIZE);
  cairo_destroy (cr);
  g_hash_table_insert (self->recordings, g_steal_pointer (&key), recording);

  return recording;
}

double
muster_style_get_size (MusterStyle style)
{
  return styles[style].size;
}

double
muster_style_get_scale (MusterStyle style)
{
  return styles[style].size / SET_SIZE;
}
