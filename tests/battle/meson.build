battle_support_dep = declare_dependency(
  link_with: static_library(
    'battle-support',
    'acies-support.c',
    'battle-support.c',
    'impetus-support.c',
    'medieval-support.c',
    dependencies: support_dep,
  ),
  dependencies: support_dep,
)

foreach name : [
  'acies-random',
  'acies-rules',
  'acies-secrets',
  'armati-board',
  'armati-deployment',
  'armati-evade',
  'armati-melee',
  'armati-melee-board',
  'armati-prompts',
  'armati-random',
  'armati-rulings',
  'armati-shooting',
  'armati-special-rows',
  'armati-splits',
  'game-prompts',
  'impetus-combat',
  'impetus-errata',
  'impetus-random',
  'log',
  'medieval-combat',
  'medieval-random',
  'medieval-rulings',
  'notebook',
  'rule-grids',
]
  test(
    'battle-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: battle_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'battle',
    timeout: 300,
  )
endforeach
