/* muster-cli rules, for the games that have grids. */

#include "cli-support.h"

static void
test_search (void)
{
  cli_assert_says ("rules impetus Pike Block", 0, "pike-block [published]");
  cli_assert_says ("rules impetus sling", 0,
                   "\nfire-sling-4-mounted = ? [ask, unconfirmed]  Sling · Range 4");
  cli_assert_says ("rules medieval armor", 0, "armour [published]");
  cli_assert_says ("rules medieval unit-heavy-cavalry-dice", 0, "= 4 [assumed, unconfirmed]");
}

static void
test_set_and_reset (void)
{
  cli_assert_says ("rules impetus --set fire-sling-1-foot=−1 --set edition=2008", 0,
                   "fire-sling-1-foot = -1 [ask, confirmed]");
  cli_assert_says ("rules impetus zone of control", 0, "A disordered or engaged unit has none.");

  cli_assert_says ("rules impetus --reset fire-sling-1-foot --set edition=1999", 2,
                   "--set edition=1999: “1999” is not one of");
  cli_assert_says ("rules impetus --set fire-sling-1-foot", 2, "A value is needed");
  cli_assert_says ("rules impetus --reset wheel", 2, "no rule value “wheel”");
  cli_assert_says ("rules impetus sling --reset edition", 2, "cannot go with");
  cli_assert_says ("rules impetus fire-sling-1-foot", 0, "= -1 [ask, confirmed]");

  cli_assert_says ("rules impetus --reset fire-sling-1-foot", 0,
                   "fire-sling-1-foot = ? [ask, unconfirmed]");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  cli_add_test ("/cli-rules/search", test_search, NULL);
  cli_add_test ("/cli-rules/set-and-reset", test_set_and_reset, NULL);

  return g_test_run ();
}
