text_support_dep = declare_dependency(
  link_with: static_library('text-support', 'text-support.c', dependencies: samples_dep),
  dependencies: samples_dep,
)

foreach name : [
  'text-acies',
  'text-doubts',
  'text-impetus',
  'text-impetus-lists',
  'text-lines',
  'text-medieval',
  'text-reference',
  'text-slips',
  'text-styles',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: text_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'text',
    timeout: 120,
  )
endforeach
