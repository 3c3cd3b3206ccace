#include "games/armati/muster-armati.h"
#include "games/armati/text/muster-armati-listing.h"

#include <glib/gi18n.h>

#define UNNAMED_CORE "core-not-named"

static const TerrainText *
get_piece (const Listing *self, guint index)
{
  return &g_array_index (self->footer.terrain, TerrainText, index);
}

static guint
get_types (const TerrainText *piece)
{
  guint types = 0;

  for (guint i = 0; i < piece->n_types; i++)
    types |= 1U << (piece->types[i] - muster_armati.terrain_types);

  return types;
}

static void
leave_to_player (Listing *self, const TerrainText *piece)
{
  g_autofree char *words = muster_armati_footer_format_terrain (&self->footer, piece->section, 0);

  muster_reading_doubt (
      self->reading, piece->line, MUSTER_DOUBT_WARNING, "terrain",
      _ ("A list cannot hold this terrain exactly, so it also stands as a note to check by hand."));
  muster_armati_listing_add_note (self, NULL,
                                  muster_reading_printf (self->reading,
                                                         piece->section == SECTION_CORE
                                                             ? "The core terrain is %s."
                                                             : "The bonus terrain is %s.",
                                                         words),
                                  piece->line);
}

static void
offer_core (Listing *self, const MusterType *type)
{
  const MusterTerm option = { "core-terrain", "Core terrain" };
  g_autofree char *id = g_strconcat ("core-", type->glyph, NULL);
  g_autofree char *text = g_strdup_printf ("The core terrain is %s, if you choose it.", type->id);

  json_object_set_string_member (
      muster_armati_listing_add_choice (self, &option, &(MusterTerm){ id, type->name }, text),
      "core_terrain", type->id);
}

static void
let_player_name_core (Listing *self)
{
  const MusterTerm option = { "core-terrain", "Core terrain" };
  JsonObject *restriction =
      muster_armati_listing_add_restriction (self, LOST_CORE_TERRAIN, "by-hand",
                                             "The text gave no core terrain. Check the piece "
                                             "that you named against the published list.");

  muster_reader_add_condition (restriction, UNNAMED_CORE, FALSE);
  muster_armati_listing_add_choice (self, &option, &(MusterTerm){ UNNAMED_CORE, "Not named" },
                                    NULL);
  for (const MusterType *type = muster_armati.terrain_types; type->id != NULL; type++)
    offer_core (self, type);
}

/* Returns whether the text gives any. */
static gboolean
write_core (Listing *self, JsonObject *terrain)
{
  const TerrainText *core = NULL;
  guint n_pieces = 0;
  guint types;

  for (guint i = 0; i < self->footer.terrain->len; i++)
    if (get_piece (self, i)->section == SECTION_CORE)
      {
        core = core != NULL ? core : get_piece (self, i);
        n_pieces += (guint) MAX (get_piece (self, i)->counts[0], 1);
      }
  if (core == NULL)
    return self->footer.has_no_core;

  types = get_types (core);
  json_object_set_string_member (terrain, "core", core->types[0]->id);
  for (guint i = 0; (types & (types - 1)) != 0 && i < N_TERRAIN_TYPES; i++)
    if (types & (1U << i))
      offer_core (self, &muster_armati.terrain_types[i]);
  if (n_pieces > 1)
    leave_to_player (self, core);
  if (core->region != NULL)
    json_array_add_string_element (muster_json_ensure_array (self->json, "notes"),
                                   muster_reading_printf (self->reading,
                                                          "The core terrain is %s (%s).",
                                                          core->types[0]->id, core->region));

  return TRUE;
}

static JsonObject *
find_offer (JsonArray *offers, const MusterType *type)
{
  for (guint i = 0; i < json_array_get_length (offers); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (offers, i), "type"),
            type->id))
      return json_array_get_object_element (offers, i);

  return NULL;
}

static JsonObject *
add_offer (JsonArray *offers, const MusterType *type)
{
  JsonObject *offer = json_object_new ();

  json_object_set_string_member (offer, "type", type->id);
  json_array_add_object_element (offers, offer);

  return offer;
}

static void
offer_bonus (JsonArray *offers, const TerrainText *piece)
{
  for (guint i = 0; i < piece->n_types; i++)
    {
      JsonObject *offer = find_offer (offers, piece->types[i]);
      gint64 max = offer != NULL ? json_object_get_int_member_with_default (offer, "max", 0) : 0;

      if (offer == NULL)
        offer = add_offer (offers, piece->types[i]);
      if (piece->counts[i] != MUSTER_UNKNOWN)
        json_object_set_int_member (offer, "max", MIN (max + piece->counts[i], MUSTER_MAX_COUNT));
      if (piece->region != NULL)
        muster_json_set_text (offer, "region", piece->region);
    }
}

static gboolean
has_one_count (const TerrainText *piece)
{
  for (guint i = 0; i < piece->n_types; i++)
    if (piece->counts[i] != piece->counts[0] || piece->counts[i] == MUSTER_UNKNOWN)
      return FALSE;

  return TRUE;
}

/* “1 W or RG, 1 RG” allows two pieces of those types in all. Choices that overlap need more than a
 * cap. */
static void
cap_choice (Listing *self, const TerrainText *choice)
{
  guint types = get_types (choice);
  g_autofree char *id = g_strdup_printf ("terrain-%u", types);
  g_autoptr (GString) names = g_string_new (NULL);
  JsonArray *members;
  JsonObject *cap;
  int max = 0;

  if (muster_json_find_item (self->json, "groups", id, NULL) != NULL)
    return;

  for (guint i = 0; i < self->footer.terrain->len; i++)
    {
      const TerrainText *piece = get_piece (self, i);

      if (piece->section != SECTION_BONUS || (get_types (piece) & types) == 0)
        continue;
      if ((get_types (piece) & ~types) != 0 || !has_one_count (piece))
        {
          leave_to_player (self, choice);
          return;
        }
      max = MIN (max + piece->counts[0], MUSTER_MAX_COUNT);
    }

  for (guint i = 0; i < choice->n_types; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "/" : "", choice->types[i]->id);
  members = muster_armati_listing_add_group (
      self, id, muster_reading_printf (self->reading, "pieces of %s", names->str));
  for (guint i = 0; i < choice->n_types; i++)
    json_array_add_string_element (members, choice->types[i]->id);
  cap = muster_armati_listing_add_restriction (
      self, id, "cap",
      muster_reading_printf (self->reading,
                             max == 1 ? "The army may buy at most %d piece of %s in all."
                                      : "The army may buy at most %d pieces of %s in all.",
                             max, names->str));
  json_object_set_string_member (cap, "group", id);
  json_object_set_int_member (cap, "max", max);
}

static void
write_bonus (Listing *self, JsonObject *terrain)
{
  const Footer *footer = &self->footer;
  JsonArray *offers = muster_json_ensure_array (terrain, "bonus");
  guint seen_singly = 0;
  guint capped = 0;

  if (footer->max_terrain != MUSTER_UNKNOWN)
    json_object_set_int_member (terrain, "max", footer->max_terrain);

  for (guint i = 0; i < footer->terrain->len; i++)
    {
      const TerrainText *piece = get_piece (self, i);
      guint types = get_types (piece);

      if (piece->section != SECTION_BONUS)
        continue;

      offer_bonus (offers, piece);
      if (piece->n_types > 1 && (capped & (1U << types)) == 0)
        cap_choice (self, piece);
      if (piece->n_types > 1)
        capped |= 1U << types;
      else if (seen_singly & types)
        muster_reading_doubt (self->reading, piece->line, MUSTER_DOUBT_GUESS, "terrain",
                              _ ("%s is named twice. The two are added up."), piece->types[0]->id);
      else
        seen_singly |= types;
    }
}

static void
offer_the_rest (JsonArray *offers)
{
  for (const MusterType *type = muster_armati.terrain_types; type->id != NULL; type++)
    if (find_offer (offers, type) == NULL)
      add_offer (offers, type);
}

void
muster_armati_listing_write_terrain (Listing *self)
{
  const Footer *footer = &self->footer;
  JsonObject *terrain = muster_json_ensure_object (self->json, "terrain");
  gboolean lacks_core = !write_core (self, terrain) && self->edition == EDITION_2ND;
  guint last_line = listing_get_row (self, self->rows->len - 1)->line;
  JsonArray *offers;
  gboolean lacks_bonus;

  write_bonus (self, terrain);
  if (self->part.kind != MUSTER_PART_LIST)
    return;

  offers = json_object_get_array_member (terrain, "bonus");
  lacks_bonus =
      json_array_get_length (offers) == 0 && !footer->has_no_bonus && footer->max_terrain != 0;
  if (lacks_bonus || footer->is_cut_off)
    offer_the_rest (offers);
  if (lacks_core)
    let_player_name_core (self);

  if (footer->is_cut_off)
    muster_reading_doubt (self->reading, footer->cut_line, MUSTER_DOUBT_WARNING, "terrain",
                          _ ("This line seems to be cut off. The other terrain can be bought, to "
                             "be checked by hand."));
  if (lacks_core || lacks_bonus)
    muster_reading_doubt (
        self->reading, last_line, MUSTER_DOUBT_WARNING, "no-terrain", "%s",
        !lacks_bonus
            ? _ ("The text gives no core terrain. Any can be named, to be checked by hand.")
        : !lacks_core
            ? _ ("The text gives no bonus terrain. Any can be bought, to be checked by hand.")
            : _ ("The text gives no terrain. Any can be taken, to be checked by hand."));
}
