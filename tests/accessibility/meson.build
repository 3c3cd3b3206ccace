# Later versions show hidden pages and menus in other ways, which the checks do not know.
if dependency('gtk4').version().version_compare('>=4.10')
  subdir_done()
endif

nameless = executable('nameless', 'nameless.c', dependencies: gui_dep)

foreach check : ['keys', 'names']
  test(
    'accessibility-' + check,
    find_program('run'),
    args: [meson.project_build_root(), check],
    depends: [compiled_schemas, muster, muster_cli, nameless],
    env: window_test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach
