#include "share/muster-seal.h"

#include "share/muster-army-code.h"
#include "share/muster-code.h"
#include "share/muster-parcel.h"

#include <glib/gi18n.h>

/* Short enough to be quoted a few times without being wrapped. */
#define LINE_WIDTH 64

static void
keep (MusterGist *self, gunichar c, guint place)
{
  g_string_append_unichar (self->letters, c);
  while (self->places->len < self->letters->len)
    g_array_append_val (self->places, place);
}

/* Whether the short code holds all of the army, which it does not for a locked copy. */
static gboolean
fits_short_code (const MusterArmyData *army)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autoptr (MusterArmyData) copy = NULL;
  g_autofree char *label = NULL;

  if (!muster_army_code_check (army, NULL))
    return FALSE;

  label = muster_army_code_write (army, TRUE, body);
  copy = muster_army_code_read (label, &(MusterWire){ body->data, body->len }, NULL);

  return copy != NULL && muster_army_data_equal (copy, army);
}

static char *
spell (const MusterArmyData *army, const GString *letters, GError **error)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  muster_wire_put_number (body, (guint32) letters->len);
  muster_wire_put_number (body, muster_wire_digest (letters->str, letters->len));
  if (fits_short_code (army))
    {
      g_autofree char *label = muster_army_code_write (army, TRUE, body);

      return muster_code_spell (label, body);
    }

  g_ptr_array_add (armies, (gpointer) army);

  return muster_parcel_write (armies, body, error) ? muster_code_spell (MUSTER_PARCEL_LABEL, body)
                                                   : NULL;
}

char *
muster_seal_text (const char *text, const MusterArmyData *army, GError **error)
{
  g_autoptr (GString) out = g_string_new (text);
  g_auto (MusterGist) gist = { 0 };
  g_autofree char *code = NULL;

  g_string_append_printf (
      out, "\n%s\n",
      muster_game_say (army->list->game, "how-to-open",
                       _ ("To open this army, paste the whole text into Muster.")));
  muster_gist_init (&gist, out->str);
  code = spell (army, gist.letters, error);
  if (code == NULL)
    return NULL;

  for (gsize i = 0, length = strlen (code); i < length; i += LINE_WIDTH)
    g_string_append_printf (out, "%.*s\n", LINE_WIDTH, code + i);

  return g_string_free (g_steal_pointer (&out), FALSE);
}

/* Letters, digits and the signs of numbers count, and so does a gap between two digits. */
void
muster_gist_init (MusterGist *self, const char *text)
{
  gboolean follows_digit = FALSE;
  gunichar before = ' ';

  *self = (MusterGist){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (guint)) };
  for (const char *place = text; *place != '\0'; place = g_utf8_next_char (place))
    {
      gunichar c = g_utf8_get_char (place);
      gboolean is_minus = (c == '-' || c == 0x2212) && !g_unichar_isalnum (before) &&
                          g_ascii_isdigit (*g_utf8_next_char (place));

      if (g_unichar_isdigit (c) && follows_digit && !g_unichar_isdigit (before))
        keep (self, ' ', (guint) (place - text));
      if (g_unichar_isalnum (c) || c == '+' || is_minus)
        {
          keep (self, is_minus ? '-' : c, (guint) (place - text));
          follows_digit = g_unichar_isdigit (c);
        }
      before = c;
    }
}

void
muster_gist_clear (MusterGist *self)
{
  if (self->letters != NULL)
    g_string_free (self->letters, TRUE);
  g_clear_pointer (&self->places, g_array_unref);
}

gboolean
muster_seal_check (MusterWire *body, const MusterGist *gist, gsize *start)
{
  guint length = muster_wire_get_number (body, G_MAXUINT32);
  guint end = 0;

  if (length == 0)
    return TRUE;

  while (end < gist->places->len && g_array_index (gist->places, guint, end) < *start)
    end++;
  if (length > end || muster_wire_get_number (body, G_MAXUINT32) !=
                          muster_wire_digest (gist->letters->str + end - length, length))
    return FALSE;

  *start = g_array_index (gist->places, guint, end - length);
  return TRUE;
}
