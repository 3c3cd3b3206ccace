#include "core/muster-error.h"
#include "core/muster-text.h"
#include "desk/muster-mime.h"
#include "desk/muster-pdf-pages.h"
#include "desk/muster-pdf-text.h"
#include "desk/muster-post-private.h"
#include "import/muster-text-decoder.h"
#include "share/muster-pdf-armies.h"
#include "storage/muster-army-file.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

#define MAX_SIZE (64 * 1024 * 1024)

typedef struct
{
  MusterPostKind kind;
  const char *bytes;
  gsize offset;
} Signature;

static const Signature signatures[] = {
  { MUSTER_POST_PICTURE, "\xff\xd8\xff" }, { MUSTER_POST_PICTURE, "\x89PNG" },
  { MUSTER_POST_PICTURE, "GIF8" },         { MUSTER_POST_PICTURE, "II*" },
  { MUSTER_POST_PICTURE, "WEBPVP8", 8 },   { MUSTER_POST_PICTURE, "ftyp", 4 },
  { MUSTER_POST_DOCUMENT, "PK\3\4" },      { MUSTER_POST_DOCUMENT, "\xd0\xcf\x11\xe0" },
  { MUSTER_POST_DOCUMENT, "{\\rtf" },
};

static void read_contents (MusterPost *self, GBytes *contents);

static void
free_submission (gpointer data)
{
  MusterSubmission *self = data;

  g_clear_pointer (&self->army, muster_army_data_unref);
  g_ptr_array_unref (self->remarks);
  g_free (self->trouble);
  g_free (self);
}

static void
clear_post (gpointer data)
{
  MusterPost *self = data;

  g_free (self->name);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_free (self->checksum);
  g_free (self->text);
  g_ptr_array_unref (self->submissions);
  g_free (self->trouble);
  g_ptr_array_unref (self->readings);
  g_ptr_array_unref (self->letters);
}

static MusterPost *
new_post (const char *name)
{
  MusterPost *self = g_atomic_rc_box_new0 (MusterPost);

  self->name = g_utf8_make_valid (name, -1);
  self->kind = MUSTER_POST_UNREADABLE;
  self->submissions = g_ptr_array_new_with_free_func (free_submission);
  self->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_reading_free);
  self->letters = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_letter_free);

  return self;
}

static gboolean
read_signature (MusterPost *self, GBytes *contents)
{
  for (const Signature *each = signatures; each < signatures + G_N_ELEMENTS (signatures); each++)
    {
      gsize length = strlen (each->bytes);
      const char *start = g_bytes_get_region (contents, 1, each->offset, length);

      if (start == NULL || memcmp (start, each->bytes, length) != 0)
        continue;

      self->kind = each->kind;
      muster_post_fail (self,
                        each->kind == MUSTER_POST_PICTURE
                            ? _ ("This is a picture, so its rows have to be typed.")
                            : _ ("This is a word processor’s, a spreadsheet’s or a packed file, so "
                                 "its rows have to be copied out of it."));
      return TRUE;
    }

  return FALSE;
}

static void
read_json (MusterPost *self, GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  MusterArmyData *army;

  if (g_bytes_get_size (contents) > (gsize) MUSTER_MAX_FILE_SIZE)
    {
      self->trouble = g_strdup_printf (_ ("The file is larger than %d MB"),
                                       MUSTER_MAX_FILE_SIZE / (1024 * 1024));
      return;
    }

  army = muster_army_file_parse (contents, &error);
  if (army != NULL)
    {
      self->kind = MUSTER_POST_ARMY_FILE;
      muster_post_add_submission (self, NULL, 0)->army = army;
    }
  else if (muster_event_file_sniff (contents))
    {
      self->kind = MUSTER_POST_EVENT;
      muster_post_fail (self, _ ("This is an event’s file, and not an entry."));
    }
  else
    muster_post_fail (self, error->message);
}

static void
read_own_pdf (MusterPost *self, GBytes *contents, const GPtrArray *armies)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < armies->len; i++)
    muster_post_add_submission (self, NULL, 0)->army = muster_army_data_ref (armies->pdata[i]);

  self->text = muster_pdf_text_read (contents, &error);
  if (self->text != NULL)
    muster_pdf_pages_compare (self->text, self->submissions);
  else if (!g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    for (guint i = 0; i < armies->len; i++)
      muster_remarks_add (
          muster_post_get_submission (self, i)->remarks, "pdf-pages", MUSTER_SEVERITY_MANUAL, 0,
          _ ("The pages could not be compared with the army that the file carries. %s"),
          error->message);
}

static void
read_pdf (MusterPost *self, GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) armies = muster_pdf_armies_read (contents, &error);
  g_autofree char *text = NULL;

  self->kind = MUSTER_POST_PDF;
  if (armies != NULL)
    {
      read_own_pdf (self, contents, armies);
      return;
    }

  if (!g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW))
    {
      g_clear_error (&error);
      text = muster_pdf_text_read (contents, &error);
    }

  if (text != NULL)
    muster_post_read_text (self, text);
  else if (!g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    self->kind = MUSTER_POST_UNREADABLE;
  if (self->submissions->len == 0)
    muster_post_fail (self, error != NULL ? error->message
                                          : _ ("No army was found in the words of this PDF. If it "
                                               "is a scan, its rows have to be typed."));
}

/* Whether @letter has brought @army already, or for NULL anything at all. */
static gboolean
has_brought (const MusterPost *self, const MusterLetter *letter, const MusterArmyData *army)
{
  for (guint i = 0; i < self->submissions->len; i++)
    {
      const MusterSubmission *other = muster_post_get_submission (self, i);

      if (other->letter == letter &&
          (army == NULL || (other->army != NULL && muster_army_data_equal (other->army, army))))
        return TRUE;
    }

  return FALSE;
}

static MusterLetter *
find_letter (const MusterPost *self, guint line)
{
  guint index = self->letters->len - 1;

  while (((const MusterLetter *) self->letters->pdata[index])->first_line > line)
    index--;

  return self->letters->pdata[index];
}

/* An army that is both pasted and attached is one entry. */
static void
take_submissions (MusterPost *self, MusterPost *attached, MusterLetter *letter)
{
  while (attached->submissions->len > 0)
    {
      MusterSubmission *submission = g_ptr_array_steal_index (attached->submissions, 0);

      submission->is_attached = TRUE;
      submission->letter = letter;
      if (submission->remarks->len == 0 && submission->army != NULL &&
          has_brought (self, letter, submission->army))
        free_submission (submission);
      else
        g_ptr_array_add (self->submissions, submission);
    }
  g_ptr_array_extend_and_steal (self->readings, g_steal_pointer (&attached->readings));
  attached->readings = g_ptr_array_new ();
}

static void
read_attachment (MusterPost *self, const MusterAttachment *attachment)
{
  g_autoptr (MusterPost) attached = new_post (attachment->name);
  MusterLetter *letter = find_letter (self, attachment->line);

  read_contents (attached, attachment->contents);
  take_submissions (self, attached, letter);
  if (attached->trouble == NULL || attached->kind == MUSTER_POST_EVENT)
    return;

  /* Beside an army, a picture is mostly a club's badge. */
  if (!has_brought (self, letter, NULL) ||
      (attached->kind != MUSTER_POST_PICTURE && !attached->holds_no_army))
    muster_post_add_submission (self, letter, 0)->trouble =
        g_strdup_printf (_ ("The attachment “%s”: %s"), attached->name, attached->trouble);
}

static void
read_mail (MusterPost *self, GBytes *contents)
{
  g_autoptr (GArray) attachments = NULL;
  g_autofree char *text = muster_mime_unpack (contents, &attachments);

  self->kind = MUSTER_POST_TEXT;
  if (text != NULL)
    muster_post_read_text (self, text);
  else
    muster_post_fail (self, _ ("The e-mail has too many parts."));
  for (guint i = 0; self->trouble == NULL && i < attachments->len; i++)
    read_attachment (self, &g_array_index (attachments, MusterAttachment, i));
}

static void
read_plain_text (MusterPost *self, GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = muster_text_decode (contents, &error);

  if (text == NULL)
    {
      muster_post_fail (self, error->message);
      return;
    }

  self->kind = MUSTER_POST_TEXT;
  muster_post_read_text (self, text);
}

static void
read_contents (MusterPost *self, GBytes *contents)
{
  if (read_signature (self, contents))
    return;

  if (muster_pdf_sniff (contents))
    read_pdf (self, contents);
  else if (muster_file_has_extension (self->name, "json") || muster_text_is_json (contents))
    read_json (self, contents);
  else if (self->contents != NULL && muster_mime_sniff (contents)) /* so none within another */
    read_mail (self, contents);
  else
    read_plain_text (self, contents);

  if (self->submissions->len > 0 || self->trouble != NULL)
    return;

  self->holds_no_army = self->letters->len == 1; /* an e-mail was surely meant to bring one */
  muster_post_fail (self, _ ("No army was found in this text."));
}

GBytes *
muster_post_read_file (const char *path, GError **error)
{
  return muster_file_read_up_to (path, MAX_SIZE, error);
}

MusterSubmission *
muster_post_add_submission (MusterPost *self, MusterLetter *letter, guint line)
{
  MusterSubmission *submission = g_new0 (MusterSubmission, 1);

  submission->letter = letter;
  submission->line = line;
  submission->remarks = muster_remarks_new ();
  g_ptr_array_add (self->submissions, submission);

  return submission;
}

void
muster_post_fail (MusterPost *self, const char *trouble)
{
  if (self->trouble == NULL)
    self->trouble = g_strdup (trouble);
}

MusterPost *
muster_post_new (const char *name, GBytes *contents)
{
  MusterPost *self = new_post (name);

  self->contents = g_bytes_ref (contents);
  self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  read_contents (self, contents);

  return self;
}

MusterPost *
muster_post_new_for_text (const char *text)
{
  g_autoptr (GBytes) contents = g_string_free_to_bytes (g_string_new (text));

  return muster_post_new ("", contents);
}

MusterPost *
muster_post_new_for_path (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = muster_post_read_file (path, &error);

  return contents != NULL ? muster_post_new (name, contents)
                          : muster_post_new_unreadable (name, error->message);
}

MusterPost *
muster_post_new_unreadable (const char *name, const char *trouble)
{
  MusterPost *self = new_post (name);
  g_autofree char *both = g_strjoin ("\n", name, trouble, NULL);

  self->checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, both, -1);
  muster_post_fail (self, trouble);

  return self;
}

MusterPost *
muster_post_ref (MusterPost *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_post_unref (MusterPost *self)
{
  g_atomic_rc_box_release_full (self, clear_post);
}

const char *
muster_submission_get_player (const MusterSubmission *self)
{
  const char *player = self->army != NULL ? self->army->player : NULL;

  if (self->reading != NULL)
    player = muster_reading_get_part (self->reading, self->part)->player;
  if (muster_text_is_empty (player) && self->letter != NULL)
    player = self->letter->sender;

  return player != NULL ? player : "";
}
