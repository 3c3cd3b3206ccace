window_test_env = test_env
window_test_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
# GTK 4.8's file chooser and inscriptions leak, so these tests count Muster's objects instead.
window_test_env.set('ASAN_OPTIONS', 'detect_leaks=0')

window_deps = [support_dep, gui_dep, dependency('gtk4-x11')]
window_support = static_library(
  'window-support',
  'advisor-support.c',
  'editor-support.c',
  'table-support.c',
  'window-support.c',
  dependencies: window_deps,
)

window_tests = [
  'acies-table',
  'advisor',
  'battles',
  'builder',
  'compare',
  'completing',
  'decks',
  'desk',
  'dialogs',
  'editor',
  'editor-rows',
  'editor-swaps',
  'events',
  'export',
  'files',
  'grid',
  'help',
  'impetus-builder',
  'impetus-table',
  'import',
  'leaks',
  'medieval-table',
  'prompts',
  'receiving',
  'report',
  'restrictions',
  'rules',
  'scenarios',
  'sidebar',
  'styles',
  'table',
  'table-lines',
  'table-panel',
  'upgrade',
]

foreach name : window_tests
  test(
    'window-' + name,
    with_display,
    args: executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: [window_support, cli_support],
      dependencies: window_deps,
    ),
    depends: [compiled_schemas, muster_cli],
    env: window_test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

test(
  'line-layout',
  executable('test-line-layout', 'test-line-layout.c', dependencies: window_deps),
  env: test_env,
  protocol: 'tap',
  suite: 'window',
)

test(
  'manual',
  executable('test-manual', 'test-manual.c', dependencies: window_deps),
  env: test_env,
  protocol: 'tap',
  suite: 'window',
)

subdir('walk')
