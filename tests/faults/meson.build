stores = static_library('stores', 'disk.c', 'stores.c', dependencies: samples_dep)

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

scene = static_library('scene', 'scene.c', dependencies: [window_deps, samples_dep])

foreach name, program : {
  'window-faults': 'test-window',
  'window-disk': 'test-window-disk',
  'window-sync': 'test-window-sync',
}
  test(
    name,
    with_display,
    args: executable(
      program,
      program + '.c',
      link_with: [scene, window_support, cli_support, stores],
      dependencies: [window_deps, samples_dep],
    ),
    depends: [compiled_schemas, muster_cli],
    env: window_test_env,
    protocol: 'tap',
    suite: ['faults', 'window'],
    timeout: 300,
  )
endforeach
