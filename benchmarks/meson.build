benchmark_env = environment()
benchmark_env.set('LC_ALL', 'C.UTF-8')
# Meson would have malloc() scribble over every block.
benchmark_env.set('MALLOC_PERTURB_', '0')

benchmark_dep = declare_dependency(
  link_with: static_library('benchmark-support', 'benchmark.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)

foreach name, args : {
  'verdict': [],
  'advisor': [],
  'battle-file': [],
  'reading': [],
  'desk': [],
  'check': [muster_cli],
  'pdf': [muster_cli],
}
  benchmark(
    name,
    executable('benchmark-' + name, 'benchmark-' + name + '.c', dependencies: benchmark_dep),
    args: args,
    env: benchmark_env,
    timeout: 600,
    verbose: true,
  )
endforeach

window_benchmark_env = benchmark_env
window_benchmark_env.set('GSETTINGS_BACKEND', 'keyfile')
window_benchmark_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')

empty_window = executable(
  'empty-window',
  'empty-window.c',
  'window-probe.c',
  dependencies: dependency('libadwaita-1'),
)
probed_muster = executable(
  'probed-muster',
  'probed-muster.c',
  'window-probe.c',
  dependencies: gui_dep,
)

foreach name, runs : {
  'start': {'-1000': [empty_window, probed_muster, '1000'], '-10000': [empty_window, probed_muster, '10000']},
  'library': {'-1000': ['1000'], '-10000': ['10000']},
  'click': {'': []},
  'desk-table': {'': []},
  'table': {'': []},
  'preview': {'': []},
}
  program = executable(
    'benchmark-' + name,
    'benchmark-' + name + '.c',
    'benchmark-app.c',
    dependencies: [benchmark_dep, gui_dep],
  )
  foreach suffix, args : runs
    benchmark(
      name + suffix,
      with_display,
      args: [program, args],
      depends: compiled_schemas,
      env: window_benchmark_env,
      timeout: 600,
      verbose: true,
    )
  endforeach
endforeach
