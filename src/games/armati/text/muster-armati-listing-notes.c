#include "core/muster-text.h"
#include "games/armati/text/muster-armati-listing.h"
#include "import/muster-pattern.h"

#include <glib/gi18n.h>

/* These leave room among a list's restrictions for the player's own. */
#define MAX_NOTES 100
#define MAX_LOST_MARKS 20
#define MAX_NAMED_ROWS 3

/* A note's text, with room for the names of its rows. */
#define MAX_NOTE_LENGTH (MUSTER_MAX_LIST_TEXT_LENGTH - 500)
#define MAX_LABEL_LENGTH 60

typedef struct
{
  Listing *listing;
  GHashTable *texts; /* that the list has already */
  guint n_written;
  guint n_left_out;
  guint first_left_out; /* its line */
} Writer;

static gboolean
bears (const ListingRow *row, const char *mark)
{
  return muster_armati_marks_hold (row->text.marks, mark) ||
         muster_armati_marks_hold (row->heading_marks, mark);
}

static char *
dup_label (const ListingRow *row)
{
  const MusterProfile *profile = &row->text.profile;
  g_autoptr (GString) label =
      g_string_new (profile->type != NULL ? profile->type->id : row->text.invented_type);

  muster_text_join (label, " ", profile->name);

  return muster_text_cut (label->str, MAX_LABEL_LENGTH);
}

/* The list keeps no marks, so a note begins with the names of the rows that bore its mark. */
static char *
name_marked (const Listing *self, const char *mark)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < self->rows->len && names->len <= MAX_NAMED_ROWS; i++)
    {
      const ListingRow *row = listing_get_row (self, i);
      g_autofree char *name = NULL;

      if (!bears (row, mark))
        continue;

      name = row->under != NULL && muster_armati_marks_hold (row->heading_marks, mark)
                 ? muster_text_cut (row->under, MAX_LABEL_LENGTH)
                 : dup_label (row);
      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names,
                         names->len < MAX_NAMED_ROWS ? g_steal_pointer (&name) : g_strdup ("..."));
    }

  return names->len > 0 ? g_strjoinv (", ", (char **) names->pdata) : NULL;
}

/* Returns whether there are such rows, and few enough for a group. */
static gboolean
group_marked (Listing *self, const char *id, const char *mark)
{
  JsonArray *members;
  guint n_marked = 0;

  for (guint i = 0; i < self->rows->len; i++)
    n_marked += bears (listing_get_row (self, i), mark);
  if (n_marked == 0 || n_marked > MUSTER_MAX_ITEMS)
    return FALSE;

  members = muster_armati_listing_add_group (
      self, id, muster_reading_printf (self->reading, "units marked %s", mark));
  for (guint i = 0; i < self->rows->len; i++)
    if (bears (listing_get_row (self, i), mark))
      json_array_add_string_element (members, muster_armati_listing_get_row_id (self, i));

  return TRUE;
}

/* A note binds whatever is bought: its mark may be missing or wrong, and it may demand a purchase.
 */
static void
write_note (Writer *self, const char *mark, const char *text, guint line)
{
  Listing *listing = self->listing;
  g_autofree char *names = NULL;
  g_autofree char *id = NULL;
  char *sentence;

  if (self->n_written == MAX_NOTES)
    {
      if (self->n_left_out++ == 0)
        self->first_left_out = line;
      return;
    }

  names = mark != NULL ? name_marked (listing, mark) : NULL;
  sentence = names != NULL ? g_strdup_printf ("%s: %s", names, text) : g_strdup (text);
  if (!g_hash_table_add (self->texts, sentence))
    return;

  id = g_strdup_printf ("note-%u", ++self->n_written);
  muster_armati_listing_add_restriction (listing, id, "by-hand", sentence);
  if (mark != NULL)
    group_marked (listing, id, mark);
}

static void
write_long_note (Writer *self, const ListingNote *note)
{
  for (const char *rest = note->text->str; *rest != '\0';)
    {
      gsize length = strnlen (rest, MAX_NOTE_LENGTH);
      g_autofree char *text = NULL;

      for (gsize end = length; rest[length] != '\0' && end > MAX_NOTE_LENGTH / 2; end--)
        if (rest[end] == ' ')
          {
            length = end;
            break;
          }
      while ((rest[length] & 0xc0) == 0x80)
        length--;

      text = g_strndup (rest, length);
      write_note (self, note->mark, text, note->line);
      rest += length + (rest[length] == ' ');
    }
}

static void
write_lost_note (Listing *self, const char *mark, guint line, guint number)
{
  g_autofree char *id = g_strdup_printf ("lost-note-%u", number);
  g_autofree char *names = name_marked (self, mark);
  const char *text = muster_reading_printf (
      self->reading, "%s: the text lacks the note marked %s. Check it in the published list.",
      names != NULL ? names : "Terrain", mark);
  JsonObject *restriction = muster_armati_listing_add_restriction (self, id, "by-hand", text);

  if (group_marked (self, id, mark))
    json_object_set_string_member (restriction, "group", id);
  muster_reading_doubt (
      self->reading, line, MUSTER_DOUBT_WARNING, "lost-note",
      _ ("The text has no note marked %s. An army that it concerns is to be checked by hand."),
      mark);
}

static void
write_lost_notes (Listing *self, GHashTable *known, const char *marks, guint line, guint *n_lost)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    if (*each[i] != '\0' && *n_lost < MAX_LOST_MARKS &&
        g_hash_table_add (known, g_strdup (each[i])))
      write_lost_note (self, each[i], line, ++*n_lost);
}

static void
find_lost_notes (Listing *self)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GArray *terrain = self->footer.terrain;
  guint n_lost = 0;

  for (guint i = 0; i < self->notes->len; i++)
    if (g_array_index (self->notes, ListingNote, i).mark != NULL)
      g_hash_table_add (known, g_strdup (g_array_index (self->notes, ListingNote, i).mark));

  for (guint i = 0; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);

      write_lost_notes (self, known, row->heading_marks, row->heading_line, &n_lost);
      write_lost_notes (self, known, row->text.marks, row->line, &n_lost);
    }
  if (terrain->len > 0)
    write_lost_notes (self, known, self->footer.marks->str,
                      g_array_index (terrain, TerrainText, terrain->len - 1).line, &n_lost);
}

static void
collect_texts (GHashTable *texts, JsonObject *json, const char *key)
{
  for (guint i = 0; i < muster_json_count_items (json, key); i++)
    g_hash_table_add (texts, g_strdup (json_object_get_string_member (
                                 muster_json_get_item (json, key, i), "text")));
}

static void
add_row_note (Listing *self, const ListingRow *row, const char *text)
{
  g_autofree char *label = dup_label (row);

  muster_armati_listing_add_note (
      self, NULL, muster_reading_printf (self->reading, "%s: %s", label, text), row->line);
}

/* “Nobles (max 1 before 300)”, “HC or LC” and “Swords (BP 5)” say more than a row can hold. */
static void
note_rule_within (Listing *self, const ListingRow *row, const char *words)
{
  static MusterPattern more = { "^or\\s|\\bbp[\\s:=]*\\d" };

  if (!muster_armati_text_has_limit (words) && !muster_pattern_find (&more, words, NULL))
    return;

  muster_reading_doubt (self->reading, row->line, MUSTER_DOUBT_GUESS, "rule-in-row",
                        _ ("“%s” seems to hold a rule, so it also stands as a note."), words);
  add_row_note (self, row, words);
}

static void
note_minimum (Listing *self, const ListingRow *row)
{
  int minimum = row->text.minimum;

  muster_reading_doubt (self->reading, row->line, MUSTER_DOUBT_GUESS, "minimum",
                        _ ("This row’s count is read as %d. Its minimum of %d is kept as a note."),
                        row->text.profile.count, minimum);
  add_row_note (self, row,
                muster_reading_printf (self->reading,
                                       minimum == 1 ? "at least %d unit." : "at least %d units.",
                                       minimum));
}

static void
add_strays (Listing *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const ListingRow *row = listing_get_row (self, i);

      if (*row->text.remark != '\0')
        add_row_note (self, row, row->text.remark);
      if (row->text.minimum > 0)
        note_minimum (self, row);
      if (self->part.kind == MUSTER_PART_ENTRY)
        continue;

      note_rule_within (self, row, row->text.profile.name);
      note_rule_within (self, row, row->text.profile.weapon);
    }

  for (guint i = 0; self->part.kind != MUSTER_PART_ENTRY && i < self->extras->len; i++)
    {
      const Piece *piece = self->extras->pdata[i];
      g_autofree char *text = muster_text_lines_to_prose (self->style->lines, piece->text, -1);

      muster_armati_listing_add_note (self, NULL, text, piece->first_line);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const ListingNote *) a)->line - (int) ((const ListingNote *) b)->line;
}

/* A note that came from a row or a heading has its own doubt there. */
static guint
find_line_of_notes (const Listing *self)
{
  const GArray *items = self->reading->items;
  guint line = self->header_line;

  for (guint i = items->len; i > 0 && g_array_index (items, MusterItem, i - 1).part == self->index;
       i--)
    if (g_array_index (items, MusterItem, i - 1).role == MUSTER_ITEM_NOTE)
      line = g_array_index (items, MusterItem, i - 1).first_line;

  return line;
}

/* It counts those about what the text lacks too, as the editor will. */
static void
remark_on_notes (Listing *self)
{
  JsonArray *restrictions = json_object_get_array_member (self->json, "restrictions");
  guint count = 0;

  for (guint i = 0; i < json_array_get_length (restrictions); i++)
    count += g_str_equal (
        json_object_get_string_member (json_array_get_object_element (restrictions, i), "kind"),
        "by-hand");

  muster_reading_doubt (
      self->reading, find_line_of_notes (self), MUSTER_DOUBT_REMARK, "notes",
      ngettext ("%u note stands as “check by hand” until you settle it in the editor.",
                "%u notes stand as “check by hand” until you settle them in the editor.", count),
      count);
}

void
muster_armati_listing_write_notes (Listing *self)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Writer writer = { self, texts };

  add_strays (self);
  g_array_sort (self->notes, compare_lines);
  collect_texts (texts, self->json, "restrictions");
  collect_texts (texts, self->json, "effects");
  for (guint i = 0; i < self->notes->len; i++)
    write_long_note (&writer, &g_array_index (self->notes, ListingNote, i));
  find_lost_notes (self);

  if (writer.n_left_out > 0)
    muster_reading_doubt (
        self->reading, writer.first_left_out, MUSTER_DOUBT_FATAL, "notes",
        ngettext (
            "A list can take %d note, and the text has more. Leave out those that are no rules.",
            "A list can take %d notes, and the text has more. Leave out those that are no rules.",
            MAX_NOTES),
        MAX_NOTES);
  else if (writer.n_written > 0 && self->part.kind != MUSTER_PART_ENTRY)
    remark_on_notes (self);
}
