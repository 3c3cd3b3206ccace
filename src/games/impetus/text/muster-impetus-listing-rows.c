#include "games/impetus/text/muster-impetus-listing.h"

#include <glib/gi18n.h>

/* What would be a fault in the first edition may be right in 2.0. */
static void
doubt_edition (Listing *self, guint line, MusterDoubtLevel level, const char *id, char *message)
{
  g_autofree char *taken = message;
  gboolean is_first = self->edition == EDITION_FIRST;
  MusterDoubt *doubt = muster_reading_doubt (
      self->reading, line, is_first ? level : MUSTER_DOUBT_REMARK, id, "%s", taken);

  if (is_first)
    muster_reader_offer (self->reading, doubt, _ ("It’s Basic Impetus 2.0"), MUSTER_ANSWER_EDITION,
                         EDITION_2_0);
}

/* Finds the line “Type CP2: like CP, Knights”. */
static const Piece *
find_type_line (const Listing *self, const char *id, MusterCaptures *match)
{
  static MusterPattern line = { "^(\\S+): like (" MUSTER_IMPETUS_TYPE_PATTERN ")\\b[\\s,]*(.*)" };

  for (const Piece *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    if (piece->kind == PIECE_TYPE && muster_pattern_find (&line, piece->text, match) &&
        (gsize) match->end[1] == strlen (id) &&
        g_ascii_strncasecmp (piece->text, id, strlen (id)) == 0)
      return piece;

  return NULL;
}

/* A column is told of once, and not at each row. */
static gboolean
has_told (const Listing *self, const char *id)
{
  for (guint i = self->reading->doubts->len; i-- > 0;)
    {
      const MusterDoubt *doubt = &g_array_index (self->reading->doubts, MusterDoubt, i);

      if (doubt->line >= self->part.first_line && g_str_equal (doubt->id, id))
        return TRUE;
    }

  return FALSE;
}

gboolean
muster_impetus_listing_vet_row (Listing *self, const MusterImpetusRowText *row, guint line)
{
  g_autofree char *fault = muster_impetus_text_check_row (row);
  MusterCaptures match;

  if (fault != NULL)
    {
      muster_reading_doubt (self->reading, line, MUSTER_DOUBT_FATAL, "figure", "%s.", fault);
      return FALSE;
    }

  if (row->own_type != NULL && find_type_line (self, row->own_type, &match) == NULL)
    doubt_edition (self, line, MUSTER_DOUBT_WARNING, "type",
                   g_strdup_printf (_ ("The first edition has no troop type “%s”. The list gets it "
                                       "as a type of its own, like %s."),
                                    row->own_type, row->profile.type->id));
  if (row->left_out != NULL && !has_told (self, "left-out"))
    doubt_edition (self, line, MUSTER_DOUBT_WARNING, "left-out",
                   g_strdup_printf (_ ("Muster keeps M, VBU, I and VD. It leaves out “%s”, and any "
                                       "such figures in the rows below."),
                                    row->left_out));
  if ((row->lacks_move || row->lacks_bonus) && !has_told (self, "lacks-figure"))
    doubt_edition (self, line, MUSTER_DOUBT_FATAL, "lacks-figure",
                   g_strdup_printf (self->edition == EDITION_FIRST
                                        ? _ ("The row gives no %s, which the first edition needs.")
                                        : _ ("Where a row gives no %s, it is shown as 0."),
                                    row->lacks_move ? "M" : "I"));
  if (row->profile.stats[MUSTER_IMPETUS_VD_WITH_GENERAL] > 0)
    muster_reading_doubt (self->reading, line, MUSTER_DOUBT_GUESS, "two-vds",
                          _ ("The VD is taken as %d, or %d for the unit with the general."),
                          row->profile.stats[MUSTER_IMPETUS_VD],
                          row->profile.stats[MUSTER_IMPETUS_VD_WITH_GENERAL]);

  return TRUE;
}

static void
add_own_type (Listing *self, const MusterImpetusRowText *row)
{
  MusterCaptures match;
  const MusterType *like = row->profile.type;
  const char *name = row->own_type;
  JsonObject *type;

  if (muster_json_find_item (self->json, "types", row->own_type, NULL) != NULL)
    return;

  if (find_type_line (self, row->own_type, &match) != NULL)
    {
      like =
          muster_impetus_text_find_type (muster_captures_keep (&match, 2, self->reading->strings));
      if (muster_captures_has (&match, 3))
        name = match.text + match.start[3];
    }
  type = muster_json_add_item (self->json, "types", row->own_type);
  json_object_set_string_member (type, "name", name);
  json_object_set_string_member (type, "like", like->id);
}

/* A profile holds only the type that a list's own is like. */
static void
write_type (Listing *self, JsonObject *json, const MusterImpetusRowText *row)
{
  if (row->own_type != NULL)
    add_own_type (self, row);
  json_object_set_string_member (json, "type",
                                 row->own_type != NULL ? row->own_type : row->profile.type->id);
}

/* Its id is the weapon's without the class, as in the catalogue. */
static JsonObject *
add_variant (JsonObject *row, const char *text, const MusterPatch *patch)
{
  static MusterPattern class = { " [A-C]$" };
  gboolean has_weapon = patch->parts & MUSTER_PATCH_WEAPON && *patch->values.weapon != '\0';
  g_autofree char *words = g_strdup (has_weapon ? patch->values.weapon : text);
  g_autofree char *id = NULL;
  JsonObject *variant;

  muster_pattern_blank (&class, words);
  id = muster_reader_make_id (words);
  if (g_str_equal (id, "plain") || muster_json_find_item (row, "variants", id, NULL) != NULL)
    {
      g_free (id);
      id = g_strdup_printf ("variant-%u", muster_json_count_items (row, "variants") + 1);
    }

  variant = muster_json_add_item (row, "variants", id);
  json_object_set_string_member (variant, "text", text);
  muster_list_json_set_patch (variant, &muster_impetus, patch);

  return variant;
}

static void
write_weapons (JsonObject *json, const MusterImpetusRowText *row)
{
  for (guint i = 1; i < row->n_weapons; i++)
    {
      const MusterImpetusWeaponText *each = &row->weapons[i];
      MusterPatch patch = { { .name = each->bearers, .weapon = each->weapon },
                            MUSTER_PATCH_WEAPON | (each->bearers != NULL ? MUSTER_PATCH_NAME : 0) };
      g_autofree char *weapon = g_strdup (each->weapon);
      g_autofree char *text = NULL;

      *weapon = g_ascii_tolower (*weapon);
      text = each->bearers != NULL ? g_strdup_printf ("%s, with %s", each->bearers, weapon)
                                   : g_strdup_printf ("With %s", weapon);
      add_variant (json, text, &patch);
    }
}

/* “Variant of row 5 "Balearics": S 8 2 0 1 sling” */
static void
read_variant (Listing *self, const Piece *piece)
{
  static MusterPattern line = { "^(\\d+) \"(.+?)\": (.+)" };
  MusterImpetusRowText variant;
  MusterCaptures match;
  MusterPatch patch;
  JsonObject *json;
  guint row = muster_pattern_find (&line, piece->text, &match)
                  ? (guint) muster_captures_get_int (&match, 1, 0) - 1
                  : G_MAXUINT;

  listing_get_item (self, piece)->role = MUSTER_ITEM_UNREAD;
  if (row >= self->rows->len || !muster_impetus_text_parse_row (piece->text + match.start[3],
                                                                self->reading->strings, &variant))
    muster_impetus_listing_leave_out (self, piece);
  else if (muster_impetus_listing_vet_row (self, &variant, piece->first_line))
    {
      patch = muster_patch_between (&listing_get_row (self, row)->profile, &variant.profile);
      patch.parts &= ~(guint) MUSTER_PATCH_COUNT;
      json = add_variant (muster_json_get_item (self->json, "core", row),
                          muster_captures_keep (&match, 2, self->reading->strings), &patch);
      if (g_strcmp0 (variant.own_type, listing_get_row (self, row)->own_type) != 0)
        write_type (self, json, &variant);
      listing_get_item (self, piece)->role = MUSTER_ITEM_OPTION;
    }
}

void
muster_impetus_listing_write_rows (Listing *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const MusterImpetusRowText *row = listing_get_row (self, i);
      JsonObject *json = muster_json_add_item (self->json, "core",
                                               muster_reading_printf (self->reading, "c%u", i + 1));

      muster_list_json_set_row (json, &muster_impetus,
                                &(MusterPatch){ row->profile, ~(guint) MUSTER_PATCH_COST });
      write_weapons (json, row);
      write_type (self, json, row);
    }

  for (guint i = 0; i < self->n_pieces; i++)
    if (self->pieces[i].kind == PIECE_VARIANT)
      read_variant (self, &self->pieces[i]);
}
