game_resources = gnome.compile_resources(
  'muster-game-resources',
  'games.gresource.xml',
  c_name: 'muster_games',
)

# The files whose prose is translated.
rule_books = []
foreach line : import('fs').read('games.gresource.xml').split('\n')
  name = line.strip().replace('<file>', '').replace('</file>', '')
  if name.split('/')[-1] in ['amendments.json', 'prompts.json', 'rules.json']
    rule_books += files(name)
  endif
endforeach
