/* Cards from spreadsheets and typed lines. All of them are made up. */

#include "games/acies/muster-acies.h"
#include "import/muster-reading.h"
#include "support.h"

#define TITLE "Acies cards: My Cards\n"
#define HEADER "Name\tKind\tCost\tCohesion\tAbilities\tText\tCopies\n"
#define TWO_CARDS                                                                                  \
  "Bows\tinfantry\t25\t2\tscout, fire\t\t\nRuse\ttactical\t10\t\t\tWait, then go\t\n"

#define LIKE_OTHER_LINES                                                                           \
  "Note: hold\ttactical\t5\t\t\t\t\nSource: Nile\ttactical\t5\t\t\t\t\n"                           \
  "Acies: triplex\ttactical\t2\t\t\t\t\nCard\ttactical\t1\t\t\tPoints\t\n"

static MusterReading *
read_cards (const char *text)
{
  g_autoptr (GError) error = NULL;
  MusterReading *reading = muster_reading_new (text, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (reading->game->id, ==, "acies");

  return reading;
}

static void
assert_reads (const char *text, const char *rows)
{
  g_autoptr (MusterReading) reading = read_cards (text);
  g_autofree char *written = muster_acies.format_list (muster_reading_get_part (reading, 0)->list);
  g_autofree char *expected = g_strconcat (TITLE HEADER, rows, NULL);
  g_autoptr (MusterReading) again = read_cards (written);

  g_assert_null (muster_reading_find_fatal (reading));
  g_assert_cmpstr (written, ==, expected);
  g_assert_cmpuint (again->doubts->len, ==, 0);
  g_assert_cmpstr (muster_reading_get_part (again, 0)->list->json, ==,
                   muster_reading_get_part (reading, 0)->list->json);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    HEADER TWO_CARDS,
    "```\nsep=\t\n# Exported today\n" HEADER TWO_CARDS "```\n",
    TWO_CARDS,
    "name,kind,cost,coh,abilities,text\r\nBows,Infantry,25,2,\"Scout, "
    "Fire\",\r\nRuse,Tactical,10,,,\"Wait, then go\"\r\n",
    "Notes;COH;Abilities;Points;Type;Card\n;2;fire/scout;25,00;INF;Bows\nWait, then "
    "go;-;;10;tactic;Ruse\n",
    "Card,Type,Cost,Cohesion,Scout,Encircle,Flank,Fire,Text\nBows,foot,25,2,x,,no,TRUE,\nRuse,"
    "tactical,10,,0,0,0,0,\"Wait, then\ngo\"\n",
    ",,,\n,Name,Kind,Cost,Cohesion,Abilities\n\n,Bows,infantry,25,2,scout and "
    "fire\n,Ruse,tactical,10,,\"Wait, then go\"\n,Total,,35\n",
    "infantry,Bows,25,2,scout fire\ntactical,Ruse,10,,,\"Wait, then go\"\n",
    "Bows infantry 25 2 scout fire\nRuse tactical 10: Wait, then go\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], TWO_CARDS);
}

static void
test_awkward_cards (void)
{
  assert_reads ("Name,Kind,Cost\n\"Foot, heavy\",infantry,30\n",
                "Foot, heavy\tinfantry\t30\t\t\t\t\n");
  assert_reads ("3x Heavy cavalry cavalry 60 3 flank position\n",
                "Heavy cavalry\tcavalry\t60\t3\tflank\t\t3\n");
  assert_reads (HEADER "Cavalry\tinfantry\t0\t1\tFire arrows\t\t0\n",
                "Cavalry\tinfantry\t0\t1\t\tFire arrows\t0\n");
  assert_reads (HEADER "\"\"\"Hold\"\" <b>\"\ttactical\t5\n",
                "\"\"\"Hold\"\" <b>\"\ttactical\t5\t\t\t\t\n");
  assert_reads ("Name,Kind,Text,Cost\nRuse,tactical,\"Wait,\nthen go,\n,and\nstop\",10\n",
                "Ruse\ttactical\t10\t\t\tWait, then go, ,and stop\t\n");
  assert_reads (HEADER "=1+1\ttactical\t5\t\t\t-1 to fire\n@Home\ttactical\t5\t\t\t\"'=so\"\n",
                "'=1+1\ttactical\t5\t\t\t'-1 to fire\t\n'@Home\ttactical\t5\t\t\t\"'=so\"\t\n");
  assert_reads (HEADER LIKE_OTHER_LINES, LIKE_OTHER_LINES);
  assert_reads (HEADER "10th\tinfantry\t5\n", "10th\tinfantry\t5\t\t\t\t\n");
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { HEADER "Beast\telephant\t30\n", "“elephant” is no kind of card" },
    { HEADER "Foot\tinfantry\t\t4\n", "needs a cost" },
    { HEADER "Foot\tinfantry\t-3\n", "The cost “-3”" },
    { HEADER "Foot\tinfantry\t2.5\n", "The cost “2.5”" },
    { HEADER "Foot\tinfantry\t1000\n", "from 0 to 999" },
    { HEADER "Foot\tinfantry\t30\t100\n", "The cohesion “100”" },
    { HEADER "Foot\tinfantry\t30\t1\t\t\tmany\n", "copies “many”" },
    { "Name,Kind,Cost,Scout\nFoot,infantry,30,maybe\n", "neither yes nor no" },
    { "Name,Kind,Cost,Text\nFoot,infantry,30,one,two\n", "beyond the last column" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterReading) reading = read_cards (cases[i][0]);
      const MusterDoubt *fatal = muster_reading_find_fatal (reading);

      g_assert_nonnull (fatal);
      g_assert_cmpuint (fatal->line, ==, 1);
      assert_contains (fatal->message, cases[i][1]);
    }
}

static void
test_too_many (void)
{
  g_autoptr (GString) text = g_string_new (HEADER);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 600; i++)
    g_string_append (text, "Foot\tinfantry\t30\n");
  g_assert_null (muster_reading_new (text->str, NULL, &error));
  assert_contains (error->message, "more than");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/acies/spellings", test_spellings);
  g_test_add_func ("/text/acies/awkward-cards", test_awkward_cards);
  g_test_add_func ("/text/acies/faults", test_faults);
  g_test_add_func ("/text/acies/too-many", test_too_many);

  return g_test_run ();
}
