samples_dep = declare_dependency(
  link_with: static_library(
    'samples',
    'battle-samples.c',
    'edit-support.c',
    'samples.c',
    dependencies: support_dep,
  ),
  dependencies: support_dep,
)

foreach name : [
  'amendments',
  'army',
  'army-file',
  'bad-input',
  'battle-bad-input',
  'battle-file',
  'battle-library',
  'comparison',
  'contradictions',
  'event',
  'impetus-army',
  'impetus-lists',
  'library',
  'light-division',
  'list-file',
  'own-lists',
  'pack',
  'player',
  'postings',
  'prose',
  'provisos',
  'rule-values',
  'scenarios',
  'swap-edits',
  'upgrade',
  'upgrade-games',
  'verdict',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: samples_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 120,
  )
endforeach
