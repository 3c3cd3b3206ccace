#include "games/armati/text/muster-armati-text-words.h"

#include "games/armati/muster-armati-troops.h"
#include "import/muster-pattern.h"

/* Neither a word in brackets nor one with a capital, as in “Counts”, makes a sentence. */
static MusterPattern verb = {
  "(?:\\([^()]*\\)|(?-i:\\b[A-Z][a-z]+))(*SKIP)(*FAIL)|"
  "(?<!-)\\b(?:can|cannot|may|must|is|are|be|has|have|becomes?|dismounts?|counts? as|"
  "costs|gets?|fights?|needs?|upgraded?|instead)\\b(?!-)",
  .is_hot = TRUE
};
static MusterPattern mark = { MARK_PATTERN };

gboolean
muster_armati_text_is_sentence (const char *text)
{
  return muster_pattern_find (&verb, text, NULL);
}

gboolean
muster_armati_text_has_limit (const char *text)
{
  static MusterPattern limit = {
    "\\b(?:only|max(?:imum)?|min(?:imum)?|up to|at (?:most|least)|one of|choose|no more|if|unless|"
    "never|not (?:with|in)|(?:before|after|until|from) (?:ad )?\\d+)\\b|^no\\s"
  };

  return muster_pattern_find (&limit, text, NULL);
}

gboolean
muster_armati_text_begins_row (const char *text)
{
  static MusterPattern start = { "^(?:[-*]\\s+)?\\d+\\s*(?:x |-)?\\s*([a-z0-9/]+)" };
  MusterCaptures match;

  return muster_pattern_find (&start, text, &match) &&
         muster_armati_text_find_type (text + match.start[1], match.end[1] - match.start[1]) !=
             NULL;
}

const MusterType *
muster_armati_text_find_type (const char *word, gssize length)
{
  gsize size = length < 0 ? strlen (word) : (gsize) length;

  for (const MusterType *type = muster_armati_troop_types; type->id != NULL; type++)
    if (strlen (type->id) == size && g_ascii_strncasecmp (type->id, word, size) == 0)
      return type;

  return NULL;
}

void
muster_armati_text_take_marks (char *text, GString *marks)
{
  MusterCaptures match;

  for (; muster_pattern_find (&mark, text, &match); text += match.end[0])
    {
      g_string_append_len (marks, text + match.start[0], match.end[0] - match.start[0]);
      g_string_append_c (marks, ' ');
      muster_captures_blank (&match, text);
    }
}
