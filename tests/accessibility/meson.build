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
