/* muster-cli rules, for the games that have grids. */

#include "cli-support.h"

static void
assert_run (const char *arguments, int status, const char *words)
{
  g_autoptr (CliRun) run = cli_run ("rules %s", arguments);

  g_assert_cmpint (run->status, ==, status);
  assert_contains (status == 0 ? run->out : run->err, words);
}

static void
test_search (void)
{
  assert_run ("impetus Pike Block", 0, "pike-block [published]");
  assert_run ("impetus sling", 0, "\nfire-sling-4-mounted = ? [ask, unconfirmed]  Sling · Range 4");
  assert_run ("medieval armor", 0, "armour [published]");
  assert_run ("medieval unit-heavy-cavalry-dice", 0, "= 4 [assumed, unconfirmed]");
}

static void
test_set_and_reset (void)
{
  assert_run ("impetus --set fire-sling-1-foot=−1 --set edition=2008", 0,
              "fire-sling-1-foot = -1 [ask, confirmed]");
  assert_run ("impetus zone of control", 0, "A disordered or engaged unit has none.");

  assert_run ("impetus --reset fire-sling-1-foot --set edition=1999", 2,
              "--set edition=1999: “1999” is not one of");
  assert_run ("impetus --set fire-sling-1-foot", 2, "A value is needed");
  assert_run ("impetus --reset wheel", 2, "no rule value “wheel”");
  assert_run ("impetus sling --reset edition", 2, "cannot go with");
  assert_run ("impetus fire-sling-1-foot", 0, "= -1 [ask, confirmed]");

  assert_run ("impetus --reset fire-sling-1-foot", 0, "fire-sling-1-foot = ? [ask, unconfirmed]");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  cli_add_test ("/cli-rules/search", test_search, NULL);
  cli_add_test ("/cli-rules/set-and-reset", test_set_and_reset, NULL);

  return g_test_run ();
}
