/* A change to random bytes mostly ends at the check of the syntax. These changes get further. */

#include "fuzz.h"

#include "storage/muster-json-syntax.h"

static const char *const odd_values[] = {
  "0",
  "1",
  "2",
  "-1",
  "7",
  "20",
  "99",
  "100",
  "255",
  "999",
  "1000",
  "9999",
  "2147483647",
  "-2147483648",
  "true",
  "false",
  "null",
  "[]",
  "{}",
  "\"\"",
  "\" \"",
  "\"0\"",
  "\"-1\"",
  "\"99\"",
  "\"a\"",
  "\"b\"",
  "\"a1\"",
  "\"b40\"",
  "\"none\"",
  "\"<&%s\"",
  "\"é†\"",
  "\"\\n\"",
  "\"\\u202e\"",
  "\"0001-01-01\"",
  "\"9999-12-31\"",
  "99999999999999",
};

/* An element of an array, or a member of an object. */
typedef struct
{
  MusterSpan key; /* with its colon; empty for an element */
  MusterSpan value;
} Item;

static guint
pick (GRand *rand, gsize count)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) count);
}

static gsize
skip_string (const char *text, gsize size, gsize at)
{
  for (at++; at < size && text[at] != '"'; at++)
    at += text[at] == '\\';

  return MIN (at + 1, size);
}

static gsize
skip_value (const char *text, gsize size, gsize at)
{
  int depth = 0;

  while (at < size && (depth > 0 || strchr (",:]}\n", text[at]) == NULL))
    {
      depth += (text[at] == '[' || text[at] == '{') - (text[at] == ']' || text[at] == '}');
      at = text[at] == '"' ? skip_string (text, size, at) : at + 1;
    }

  return at;
}

static gsize
skip_spaces (const char *text, gsize size, gsize at)
{
  while (at < size && g_ascii_isspace (text[at]))
    at++;

  return at;
}

static GArray *
find_items (const char *text, gsize size)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  for (gsize at = 0; at < size; at = text[at] == '"' ? skip_string (text, size, at) : at + 1)
    if (text[at] == '[' || text[at] == '{' || text[at] == ',')
      {
        gsize start = skip_spaces (text, size, at + 1);
        gsize end = skip_value (text, size, start);
        gsize value = end < size && text[end] == ':' ? skip_spaces (text, size, end + 1) : start;
        Item item = { { start, value - start }, { value, skip_value (text, size, value) - value } };

        if (item.value.length > 0)
          g_array_append_val (items, item);
      }

  return items;
}

static char *
dup_span (const char *text, MusterSpan span)
{
  return g_strndup (text + span.start, span.length);
}

/* Prefers an item with the same key, and then one whose value is of the same type. */
static Item
pick_like (GRand *rand, const GArray *items, const char *text, const char *key, char first)
{
  gboolean wants_key = *key != '\0' && pick (rand, 8) > 0;
  guint start = pick (rand, items->len);
  Item item = { 0 };

  for (guint i = 0; i < items->len; i++)
    {
      item = g_array_index (items, Item, (start + i) % items->len);
      if (wants_key ? item.key.length == strlen (key) &&
                          memcmp (text + item.key.start, key, item.key.length) == 0
                    : text[item.value.start] == first ||
                          (g_ascii_isdigit (first) && g_ascii_isdigit (text[item.value.start])))
        break;
    }

  return item;
}

static void
replace (GString *text, MusterSpan span, const char *words)
{
  g_string_erase (text, (gssize) span.start, (gssize) span.length);
  g_string_insert (text, (gssize) span.start, words);
}

static void
drop (GString *text, Item item)
{
  gsize start = item.key.start;
  gsize end = item.value.start + item.value.length;

  if (text->str[end] == ',')
    end++;
  else
    {
      while (start > 0 && g_ascii_isspace (text->str[start - 1]))
        start--;
      start -= start > 0 && text->str[start - 1] == ',';
    }

  replace (text, (MusterSpan){ start, end - start }, "");
}

gboolean
fuzz_mutate_json (GRand *rand, GString *text, GBytes *other)
{
  g_autoptr (GArray) items = find_items (text->str, text->len);
  gsize size = text->len;
  const char *source = g_rand_boolean (rand) ? text->str : g_bytes_get_data (other, &size);
  g_autoptr (GArray) donors = find_items (source, size);
  g_autofree char *key = NULL;
  g_autofree char *value = NULL;
  g_autofree char *whole = NULL;
  Item donor;
  Item item;

  if (items->len == 0 || donors->len == 0 || memchr (text->str, '{', text->len) == NULL)
    return FALSE;

  item = g_array_index (items, Item, pick (rand, items->len));
  key = dup_span (text->str, item.key);
  donor = pick_like (rand, donors, source, key, text->str[item.value.start]);
  value = dup_span (source, donor.value);

  switch (pick (rand, 8))
    {
    case 0:
      drop (text, item);
      break;
    case 1:
      replace (text, item.value, odd_values[pick (rand, G_N_ELEMENTS (odd_values))]);
      break;
    case 2:
      /* A member needs a key that its object lacks, and an element needs to be like the others. */
      if (*key != '\0')
        donor = g_array_index (donors, Item, pick (rand, donors->len));
      whole = g_strdup_printf ("%.*s%.*s,", *key != '\0' ? (int) donor.key.length : 0,
                               source + donor.key.start, (int) donor.value.length,
                               source + donor.value.start);
      replace (text, (MusterSpan){ item.key.start, 0 }, whole);
      break;
    default:
      if (g_ascii_isdigit (text->str[item.value.start]))
        whole = g_strdup_printf ("%u", pick (rand, 1U << pick (rand, 11)));
      replace (text, item.value, whole != NULL ? whole : value);
    }

  return TRUE;
}
