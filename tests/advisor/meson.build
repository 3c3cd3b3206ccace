advisor_support = static_library(
  'advisor-support',
  'brute-force.c',
  'random-list.c',
  dependencies: support_dep,
)

foreach name : ['advice', 'against-brute-force']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: advisor_support, dependencies: samples_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'advisor',
    timeout: 300,
  )
endforeach
