#include "core/muster-text.h"
#include "games/impetus/text/muster-impetus-listing.h"
#include "storage/upgrade/muster-list-merge.h"

#include <glib/gi18n.h>

/* Room is left for a restriction and an effect for each. */
#define MAX_OPTIONS 64
#define MAX_CHOICES 32

static gboolean
is_free (const Listing *self, const char *id)
{
  static MusterPattern usable = { "^(?!(?:c\\d+|" MUSTER_IMPETUS_GENERAL_SLOT
                                  "|" MUSTER_TOURNAMENT_SLOT ")$)[a-z\\d-]{1,60}$" };

  return muster_pattern_find (&usable, id, NULL) && g_str_is_ascii (id) &&
         !g_ptr_array_find_with_equal_func (self->ids, id, g_str_equal, NULL) &&
         muster_json_find_item (self->json, "options", id, NULL) == NULL;
}

/* Adds an option or a choice to @parent. An option with choices is not @is_shown by its own id. */
static JsonObject *
add_named (Listing *self, JsonObject *parent, const char *name, gboolean is_shown)
{
  const char *stem = muster_reading_keep (self->reading, muster_reader_make_id (name));
  const char *id = is_shown && self->ids->len < self->told_ids->len
                       ? self->told_ids->pdata[self->ids->len]
                       : stem;
  g_autofree char *cut = muster_text_cut (name, MUSTER_MAX_NAME_LENGTH);
  JsonObject *json;

  for (guint n = 2; !is_free (self, id); n++)
    id = muster_reading_printf (self->reading, "%s-%u", stem, n);
  json = muster_json_add_item (parent, parent == self->json ? "options" : "choices", id);
  json_object_set_string_member (json, "name", cut);
  if (is_shown)
    g_ptr_array_add (self->ids, (gpointer) id);

  return json;
}

static void
set_swap (Listing *self, JsonObject *json, const Deal *deal)
{
  for (guint i = 0; i < deal->len; i++)
    if (deal->changes[i].change != 0)
      json_object_set_int_member (
          muster_json_ensure_object (json, "swap"),
          muster_reading_printf (self->reading, "c%u", deal->changes[i].row + 1),
          deal->changes[i].change);
}

/* “2 S” and “1 T Genoese (VBU 4)”, for the units that go or that come. */
static const char *
list_units (Listing *self, const Deal *deal, int sign)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < deal->len; i++)
    {
      const MusterImpetusRowText *row = listing_get_row (self, deal->changes[i].row);
      int count = sign * deal->changes[i].change;

      if (count <= 0)
        continue;

      g_string_append_printf (text, "%s%d %s", text->len > 0 ? " + " : "", count,
                              row->own_type != NULL ? row->own_type : row->profile.type->id);
      muster_text_join (text, " ", row->profile.name);
      if (row->profile.count == 0)
        g_string_append_printf (text, " (VBU %d)", row->profile.stats[MUSTER_IMPETUS_VBU]);
    }

  return muster_reading_keep (self->reading, g_string_free (text, FALSE));
}

static const char *
describe (Listing *self, const Deal *deal)
{
  const char *gains = list_units (self, deal, 1);
  const char *losses = list_units (self, deal, -1);

  if (*gains == '\0')
    return *losses != '\0' ? muster_reading_printf (self->reading, "Without %s", losses)
                           : "No change";
  return *losses != '\0' ? muster_reading_printf (self->reading, "%s for %s", gains, losses)
                         : gains;
}

/* After the troops that it brings, if they have a name. */
static const char *
name_option (Listing *self, const GArray *deals)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < deals->len; i++)
    {
      const Deal *deal = &g_array_index (deals, Deal, i);

      for (guint j = 0; j < deal->len; j++)
        {
          const char *own = listing_get_row (self, deal->changes[j].row)->profile.name;

          if (deal->changes[j].change > 0 && strstr (name->str, own) == NULL &&
              name->len < MUSTER_MAX_LINE_LENGTH)
            muster_text_join (name, " / ", own);
        }
    }

  return name->len > 0 ? g_string_chunk_insert (self->reading->strings, name->str)
                       : describe (self, &g_array_index (deals, Deal, 0));
}

JsonObject *
muster_impetus_listing_add_clause (Listing *self,
                                   const char *key,
                                   const char *id,
                                   gboolean is_taken)
{
  JsonObject *json =
      muster_json_add_item (self->json, key,
                            muster_reading_printf (self->reading, "%s-%u", key,
                                                   muster_json_count_items (self->json, key) + 1));

  if (id != NULL)
    muster_reader_add_condition (json, id, is_taken);

  return json;
}

static JsonObject *
add_by_hand (Listing *self, const char *id, gboolean is_taken, const char *text)
{
  JsonObject *restriction = muster_impetus_listing_add_clause (self, "restrictions", id, is_taken);
  g_autofree char *cut = muster_text_cut (text, MUSTER_MAX_LIST_TEXT_LENGTH);

  json_object_set_string_member (restriction, "kind", "by-hand");
  json_object_set_string_member (restriction, "text", cut);

  return restriction;
}

static const char *
get_last_id (const Listing *self)
{
  return self->ids->pdata[self->ids->len - 1];
}

/* The player can still say that the army takes it. */
static void
keep_unread (Listing *self, const Piece *piece, const char *name, const char *text)
{
  add_named (self, self->json,
             name != NULL
                 ? name
                 : muster_reading_printf (self->reading, "Option %u",
                                          muster_json_count_items (self->json, "options") + 1),
             TRUE);
  add_by_hand (self, get_last_id (self), TRUE, text);
  listing_get_item (self, piece)->role = MUSTER_ITEM_NOTE;
  muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_WARNING, "option",
                        _ ("Muster cannot tell which units this option changes, so it is kept as a "
                           "note to check by hand. Muster reads “2 S out, in: 1 T 6 4 0 1”."));
}

/* Returns what the preview says of it. */
static const char *
add_option (Listing *self, const char *name, const GArray *deals, const char *open_text)
{
  JsonObject *option = add_named (self, self->json, name, deals->len == 1);
  GString *meaning = g_string_new (NULL);

  if (deals->len > 1)
    add_named (self, option, "No change", TRUE);
  if (open_text != NULL)
    json_object_set_string_member (
        add_by_hand (self, get_last_id (self), deals->len == 1, open_text), "id",
        muster_reading_printf (self->reading, MUSTER_READERS_NOTE "%u", self->ids->len));

  for (guint i = 0; i < deals->len; i++)
    {
      const Deal *deal = &g_array_index (deals, Deal, i);
      const char *words = describe (self, deal);

      set_swap (self, deals->len > 1 ? add_named (self, option, words, TRUE) : option, deal);
      muster_text_join (meaning, "\n", words);
    }

  return muster_reading_keep (self->reading, g_string_free (meaning, FALSE));
}

/* Muster writes each choice on a line of its own, one after another. */
static const char *
add_choice (Listing *self, const char *name, const MusterCaptures *match, const Deal *deal)
{
  guint n_options = muster_json_count_items (self->json, "options");
  JsonObject *option =
      n_options > 0 ? muster_json_get_item (self->json, "options", n_options - 1) : NULL;
  const char *choice = muster_captures_keep (match, 2, self->reading->strings);
  guint n_choices = option != NULL ? muster_json_count_items (option, "choices") : 0;

  if (n_choices == 0 || n_choices == MAX_CHOICES ||
      !g_str_equal (json_object_get_string_member (option, "name"), name))
    option = add_named (self, self->json, name, FALSE);

  set_swap (self, add_named (self, option, choice, TRUE), deal);
  if (muster_captures_has (match, 3))
    json_object_set_string_member (option, "default", get_last_id (self));

  return describe (self, deal);
}

void
muster_impetus_listing_read_option (Listing *self, const Piece *piece)
{
  static MusterPattern named = { "^\"(\\S.*?)\"(?:, choice \"(\\S.*?)\"( \\(default\\))?)?: *" };
  MusterCaptures match;
  gboolean has_name = muster_pattern_find (&named, piece->text, &match);
  const char *name = has_name ? muster_captures_keep (&match, 1, self->reading->strings) : NULL;
  const char *text =
      has_name && piece->text[match.end[0]] != '\0' ? piece->text + match.end[0] : piece->text;
  MusterItem *item = listing_get_item (self, piece);
  g_autoptr (GArray) deals = NULL;
  gboolean lacks_count = FALSE;
  const char *doubt = NULL;

  if (muster_json_count_items (self->json, "options") == MAX_OPTIONS)
    {
      item->role = MUSTER_ITEM_UNREAD;
      muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_FATAL, "options",
                            ngettext ("A text can have at most %d option.",
                                      "A text can have at most %d options.", MAX_OPTIONS),
                            MAX_OPTIONS);
      return;
    }

  deals =
      g_ascii_strcasecmp (text, "no change") == 0
          ? g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Deal)), 1)
          : muster_impetus_listing_read_deals (self, text, piece->first_line, &doubt, &lacks_count);
  if (deals == NULL)
    {
      keep_unread (self, piece, name, text);
      return;
    }

  item->role = MUSTER_ITEM_OPTION;
  if (has_name && muster_captures_has (&match, 2) && deals->len == 1)
    item->meaning = add_choice (self, name, &match, &g_array_index (deals, Deal, 0));
  else
    item->meaning = add_option (
        self, has_name ? name : name_option (self, deals), deals,
        lacks_count ? muster_reading_printf (self->reading,
                                             "The list does not say how many units: “%s”", text)
                    : NULL);
  if (doubt != NULL)
    muster_reading_doubt (self->reading, piece->first_line, MUSTER_DOUBT_GUESS, "option-open", "%s",
                          doubt);
}

/* A choice needs another beside it. */
void
muster_impetus_listing_settle_choices (Listing *self)
{
  for (guint i = 0; i < muster_json_count_items (self->json, "options"); i++)
    {
      JsonObject *option = muster_json_get_item (self->json, "options", i);

      if (muster_json_count_items (option, "choices") == 1)
        {
          add_named (self, option, "No change", TRUE);
          if (!json_object_has_member (option, "default"))
            json_object_set_string_member (option, "default", get_last_id (self));
        }
    }
}

static gboolean
is_called (JsonObject *json, const char *name, gboolean is_whole)
{
  g_autofree char *own = muster_text_to_words (json_object_get_string_member (json, "name"));
  g_autofree char *wanted = muster_text_to_words (name);

  return is_whole ? g_str_equal (own, wanted) : *wanted != '\0' && strstr (own, wanted) != NULL;
}

const char *
muster_impetus_listing_find_option (const Listing *self, const char *name)
{
  for (int is_whole = TRUE; is_whole >= FALSE; is_whole--)
    for (guint i = 0; i < muster_json_count_items (self->json, "options"); i++)
      {
        JsonObject *option = muster_json_get_item (self->json, "options", i);
        guint n_choices = muster_json_count_items (option, "choices");

        if (n_choices == 0 && is_called (option, name, is_whole))
          return json_object_get_string_member (option, "id");
        for (guint j = 0; is_whole && j < n_choices; j++)
          if (is_called (muster_json_get_item (option, "choices", j), name, TRUE))
            return json_object_get_string_member (muster_json_get_item (option, "choices", j),
                                                  "id");
      }

  return NULL;
}

/* “Check by hand with "Arab archers": …” */
void
muster_impetus_listing_read_by_hand (Listing *self, const Piece *piece)
{
  static MusterPattern when = { "^(?: with(out)? \"(.{1,400}?)\")?: *(?=\\S)" };
  MusterItem *item = listing_get_item (self, piece);
  const char *id = NULL;
  MusterCaptures match;

  if (!muster_pattern_find (&when, piece->text, &match) ||
      muster_json_count_items (self->json, "restrictions") >= 2 * MAX_OPTIONS)
    {
      muster_impetus_listing_leave_out (self, piece);
      return;
    }

  if (muster_captures_has (&match, 2))
    id = muster_impetus_listing_find_option (
        self, muster_captures_keep (&match, 2, self->reading->strings));
  item->role = id != NULL ? MUSTER_ITEM_REMARK : MUSTER_ITEM_NOTE;
  item->meaning = piece->text + match.end[0];
  add_by_hand (self, id, !muster_captures_has (&match, 1), item->meaning);
}
