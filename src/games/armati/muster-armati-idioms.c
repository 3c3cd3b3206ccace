#include "games/armati/muster-armati-idioms.h"

#include <glib/gi18n.h>

// clang-format off
const MusterIdiom muster_armati_idioms[] = {
  { "cap", N_ ("No more than 6 bowmen in all") },
  { "ratio", N_ ("At least 2 squires for each knight") },
  { "package", N_ ("If any Huns are bought, then at least 3") },
  { "all-or-none", N_ ("Buy all the allied foot, or none of it") },
  { "minimum-spend", N_ ("If any allies are bought, then 25 points of them") },
  { "needs", N_ ("The cataphracts need one, some or all of the horse archers") },
  { "excludes", N_ ("Either Berbers or Arabs, but not both") },
  { "one-of", N_ ("One of two allies must be taken, for at least 25 points") },
  { "terrain-needs", N_ ("Woods only with the hill tribes") },
  { "bars-pick", N_ ("With the guard, no other unit may be made a veteran"),
    N_ ("Veterans That Bar Another") },
  { "dates", N_ ("Up to 795, or from 796 without the allies") },
  { "cores", N_ ("The core has either 2 FT or 2 LHI") },
  { "choice", N_ ("A Sui army or a T’ang army") },
  { "raise-rating", N_ ("One more heavy division may be bought for 4 points"),
    N_ ("Extra Heavy Division"), "heavy", N_ ("Extra heavy division") },
  { "switch", N_ ("Something to take or leave, free or for points") },
  { "ratings", N_ ("Before 715 the army controls 2 heavy divisions") },
  { "absence", N_ ("No Frisians after 840, and only one Breton") },
  { "flag-by-numbers", N_ ("With 3 or more Numeri, all of them are key units"),
    N_ ("Key by Numbers"), "key" },
  { "change", N_ ("Another profile, cost or core terrain, under a condition") },
  { "apart", N_ ("Allies and Aztecs never share a division") },
  { "alone", N_ ("The longbows share a division with no others") },
  { "together", N_ ("All the eagle knights go in one division") },
  { "attached", N_ ("Each escort is in an elephant’s division") },
  { "by-hand", N_ ("Garrisons only against Franks, which Muster cannot check") },
  { NULL },
};
// clang-format on
