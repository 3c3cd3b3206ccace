#include "games/impetus/muster-impetus-idioms.h"

#include <glib/gi18n.h>

// clang-format off
const MusterIdiom muster_impetus_idioms[] = {
  { "swap", N_ ("2 S out and 1 T in, or 1 S out to raise one CP to VBU 7") },
  { "either-swap", N_ ("1 FP out, and either the Carroccio or 1 CL in") },
  { "cap", N_ ("No more than 2 S with short bows") },
  { "all-or-none", N_ ("All the skirmishers change to slings, or none does") },
  { "needs", N_ ("The Carroccio only with at least 2 FP") },
  { "excludes", N_ ("Either the Genoese or the peasants, but not both") },
  { "dates", N_ ("Up to 1250, or from 1251 with other troops") },
  { "switch", N_ ("Something to take or leave, on which a restriction or a change depends") },
  { "ratings", N_ ("With its option, the list prints VDT 17"), N_ ("Printed VDT with an Option") },
  { "change", N_ ("With the option, all the FP have pikes") },
  { "variant", N_ ("Crossbow B or short bow B: add a variant in the row’s own form"),
    N_ ("Choice of Weapon") },
  { "by-hand", N_ ("The list does not say how many come in, so agree on it first") },
  { NULL },
};
// clang-format on
