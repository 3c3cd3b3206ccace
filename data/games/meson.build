game_resources = gnome.compile_resources(
  'muster-game-resources',
  'games.gresource.xml',
  c_name: 'muster_games',
)

rule_books = files(
  'acies/prompts.json',
  'acies/rules.json',
  'armati/amendments.json',
  'armati/prompts.json',
  'armati/rules.json',
  'impetus/prompts.json',
  'impetus/rules.json',
  'medieval/prompts.json',
  'medieval/rules.json',
)
