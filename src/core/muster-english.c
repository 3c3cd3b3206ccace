#include "core/muster-english.h"

#include <locale.h>

struct MusterEnglish
{
  locale_t plain;
  locale_t before;
};

MusterEnglish *
muster_english_begin (void)
{
  MusterEnglish *self = g_new (MusterEnglish, 1);

  /* In the C locale gettext translates nothing, whatever LANGUAGE says. */
  self->plain = newlocale (LC_ALL_MASK, "C", (locale_t) 0);
  self->before = uselocale (self->plain);

  return self;
}

void
muster_english_end (MusterEnglish *self)
{
  uselocale (self->before);
  freelocale (self->plain);
  g_free (self);
}
