stores = static_library('stores', 'stores.c', dependencies: samples_dep)

foreach name : ['bin', 'full-disk', 'kill', 'meddling']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: stores, dependencies: samples_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'faults',
    timeout: 120,
  )
endforeach

test(
  'window-faults',
  with_display,
  args: executable(
    'test-window',
    'test-window.c',
    link_with: [window_support, cli_support, stores],
    dependencies: [window_deps, samples_dep],
  ),
  depends: compiled_schemas,
  env: window_test_env,
  protocol: 'tap',
  suite: ['faults', 'window'],
  timeout: 300,
)
