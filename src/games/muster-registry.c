#include "games/muster-registry.h"

#include "core/muster-text.h"
#include "games/armati/muster-armati.h"
#include "muster-game-resources.h"

static const MusterGame *const games[] = {
  &muster_armati,
  NULL,
};

void
muster_init (void)
{
  muster_init_locale ();
  muster_games_register (games);

  /* A static library's resources are linked only if something refers to them. */
  muster_games_get_resource ();
}
