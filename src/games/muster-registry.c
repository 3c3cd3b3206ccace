#include "games/muster-registry.h"

#include "core/muster-text.h"
#include "games/acies/muster-acies.h"
#include "games/armati/muster-armati.h"
#include "games/impetus/muster-impetus.h"
#include "games/medieval/muster-medieval.h"
#include "muster-game-resources.h"

#include <glib/gi18n.h>

static const MusterGame *const games[] = {
  &muster_armati, &muster_impetus, &muster_medieval, &muster_acies, NULL,
};

void
muster_init (void)
{
  muster_init_locale ();
  muster_games_register (games);

  /* A static library's resources are linked only if something refers to them. */
  muster_games_get_resource ();
}

const char *
muster_games_introduce (void)
{
  return _ ("Build and print an army for Armati or Basic Impetus or a deck for Acies, or pick a "
            "scenario of Commands &amp; Colors: Medieval. At the table, Muster walks you through "
            "each turn and keeps the score.");
}
