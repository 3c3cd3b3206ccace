nameless = executable('nameless', 'nameless.c', dependencies: gui_dep)

# The checks of keys know the order of GTK 4.8's stops.
checks = ['names']
if dependency('gtk4').version().version_compare('<4.10')
  checks += ['jobs', 'keys']
endif

foreach check : checks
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
