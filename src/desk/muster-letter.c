#include "desk/muster-letter.h"

#include "import/muster-reader.h"

#define QUOTING "^[>\\s]*+"
#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+\\.?"
#define MAX_NAME_WORDS 4

static MusterPattern header = {
  QUOTING "\\*?(from|date|sent|to|cc|bcc|subject|reply-to|message-id|in-reply-to|references|"
          "received|return-path|delivered-to|importance|attachments|mime-version|content-[a-z-]++|"
          "x-[a-z-]++):\\*?\\s*+(.*)$"
};

static gboolean
find (MusterPattern *pattern, const char *line, MusterCaptures *match)
{
  return !muster_text_line_is_long (line) && muster_pattern_find (pattern, line, match);
}

void
muster_letter_free (MusterLetter *self)
{
  g_array_unref (self->courtesies);
  g_free (self->sender);
  g_free (self->date);
  g_free (self);
}

static int
get_month (const MusterCaptures *match, guint group)
{
  static const char months[] = "janfebmaraprmayjunjulaugsepoctnovdec";

  for (gsize i = 0; months[i] != '\0'; i += 3)
    if (g_ascii_strncasecmp (months + i, match->text + match->start[group], 3) == 0)
      return (int) (i / 3) + 1;

  return 0;
}

static char *
spell_date (int year, int month, int day)
{
  g_autoptr (GDateTime) date = g_date_time_new_utc (year, month, day, 0, 0, 0);

  return date != NULL ? g_strdup_printf ("%04d-%02d-%02d", year, month, day) : NULL;
}

/* “03/04/2026” is left alone, since nothing says which is the month. */
static char *
read_date (const char *text)
{
  static MusterPattern day_first = { "\\b(\\d\\d?)(?:st|nd|rd|th)?[ -]" MONTH ",?[ -](\\d{4})" };
  static MusterPattern month_first = { "\\b" MONTH " (\\d\\d?)(?:st|nd|rd|th)?,? (\\d{4})" };
  static MusterPattern year_first = { "\\b(\\d{4})-(\\d\\d)-(\\d\\d)" };
  MusterCaptures match;

  if (find (&day_first, text, &match))
    return spell_date (muster_captures_get_int (&match, 3, 0), get_month (&match, 2),
                       muster_captures_get_int (&match, 1, 0));
  if (find (&month_first, text, &match))
    return spell_date (muster_captures_get_int (&match, 3, 0), get_month (&match, 1),
                       muster_captures_get_int (&match, 2, 0));
  if (find (&year_first, text, &match))
    return spell_date (muster_captures_get_int (&match, 1, 0),
                       muster_captures_get_int (&match, 2, 0),
                       muster_captures_get_int (&match, 3, 0));

  return NULL;
}

static char *
read_sender (const char *text)
{
  static MusterPattern named = { "^[\"' ]*+([^<\\[\"]+?)[\"' ]*(?:<|\\[mailto:|$)" };
  static MusterPattern address = { "([^<\\s\"]+@[^>\\s\"]+)" };
  MusterCaptures match;

  return find (&named, text, &match) || find (&address, text, &match)
             ? muster_captures_dup (&match, 1)
             : NULL;
}

static gboolean
is_header (const MusterCaptures *match, const char *name)
{
  return g_ascii_strncasecmp (match->text + match->start[1], name, strlen (name)) == 0;
}

/* A list may say where it is from too, so it takes an address or a second header to make a letter.
 */
static gboolean
read_headers (MusterLetter *self, char *const *lines)
{
  gboolean has_address = FALSE;
  MusterCaptures match;

  for (; lines[self->body_line] != NULL && find (&header, lines[self->body_line], &match);
       self->body_line++)
    {
      g_autofree char *value = g_strchomp (muster_captures_dup (&match, 2));

      if (is_header (&match, "from") && self->sender == NULL)
        {
          self->sender = read_sender (value);
          has_address = strchr (value, '@') != NULL;
        }
      else if ((is_header (&match, "date") || is_header (&match, "sent")) && self->date == NULL)
        self->date = read_date (value);
    }

  return self->sender != NULL && (has_address || self->body_line - self->first_line > 1);
}

static gboolean
is_name (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", MAX_NAME_WORDS + 1);
  guint n_words = g_strv_length (words);

  return n_words > 0 && n_words <= MAX_NAME_WORDS && strpbrk (text, G_CSET_DIGITS ":") == NULL &&
         !g_unichar_islower (g_utf8_get_char (words[0])) &&
         !g_unichar_islower (g_utf8_get_char (words[n_words - 1]));
}

static gboolean
take_name (MusterLetter *self, const char *text)
{
  g_autofree char *name = g_strchomp (g_strdup (text + strspn (text, "> \t")));

  if (muster_text_line_is_long (name) || !is_name (name))
    return FALSE;

  if (self->sender == NULL)
    self->sender = g_steal_pointer (&name);
  return TRUE;
}

static gboolean
is_blank (const char *line)
{
  return line[strspn (line, "> \t")] == '\0';
}

static void
find_farewell (MusterLetter *self, char *const *lines)
{
  static MusterPattern farewell = {
    QUOTING "(?:(?:(?:best|kind|kindest|warm) )?(?:regards|wishes)|cheers|(?:many )?thanks|"
            "thank you|all the best|best|yours(?: sincerely| truly)?|sincerely)\\b[,.!\\s]*+(.*)$"
  };
  static MusterPattern aside = {
    QUOTING "(?:sent from \\D*|get outlook for \\D*|on .* wrote:|begin forwarded message:|"
            "-++ ?(?:original|forwarded) message ?-++|(?:see you|looking forward to) "
            "(?:there|then|soon|it|the (?:event|weekend)|on [a-z]+day)[.!]*+)\\s*+$"
  };
  static MusterPattern dashes = { QUOTING "--\\s*+$" };
  gboolean expects_name = FALSE;
  MusterCaptures match;

  self->signature_line = self->end_line;
  for (guint i = self->body_line; i < self->end_line; i++)
    {
      gboolean is_courtesy = TRUE;

      if (is_blank (lines[i]))
        continue;

      if (find (&farewell, lines[i], &match))
        {
          expects_name = !muster_captures_has (&match, 1);
          is_courtesy = expects_name || take_name (self, lines[i] + match.start[1]);
        }
      else if (find (&dashes, lines[i], NULL))
        self->signature_line = i;
      else if (!find (&aside, lines[i], NULL))
        {
          is_courtesy = expects_name && take_name (self, lines[i]);
          expects_name = FALSE;
        }

      if (is_courtesy)
        g_array_append_val (self->courtesies, i);
    }
}

static MusterLetter *
new_letter (guint line)
{
  MusterLetter *self = g_new0 (MusterLetter, 1);

  self->first_line = self->body_line = line;
  self->courtesies = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

GPtrArray *
muster_letters_find (char *const *lines)
{
  GPtrArray *letters = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_letter_free);
  guint end = 0;

  g_ptr_array_add (letters, new_letter (0));
  while (lines[end] != NULL)
    {
      MusterLetter *letter = new_letter (end);
      gboolean is_letter = read_headers (letter, lines);

      end = MAX (letter->body_line, end + 1);
      if (is_letter)
        g_ptr_array_add (letters, letter);
      else
        muster_letter_free (letter);
    }

  for (guint i = letters->len; i-- > 0;)
    {
      MusterLetter *letter = letters->pdata[i];

      letter->end_line = end;
      find_farewell (letter, lines);
      end = letter->first_line;
    }

  return letters;
}

gboolean
muster_letter_is_courtesy (const MusterLetter *self, guint line)
{
  for (guint i = 0; i < self->courtesies->len; i++)
    if (g_array_index (self->courtesies, guint, i) == line)
      return TRUE;

  return FALSE;
}
