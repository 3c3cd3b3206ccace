python = find_program('python3')
walk_window = executable(
  'walk-window',
  'look.c',
  'walk-window.c',
  include_directories: include_directories('../window'),
  link_with: [window_support, cli_support],
  dependencies: window_deps,
)
cut_words = executable(
  'cut-words',
  'cut-words.c',
  link_args: '-Wl,--wrap=pango_cairo_show_layout',
  dependencies: support_dep,
)

foreach name, program : {
  'catalogues': muster_cli,
  'commands': muster_cli,
  'literals': [],
  'sheets': cut_words,
}
  test(
    'languages-' + name,
    python,
    args: ['-B', files('test-' + name + '.py'), program],
    env: test_env,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

test(
  'window-languages',
  python,
  args: ['-B', files('test-window.py'), walk_window],
  depends: compiled_schemas,
  env: window_test_env,
  protocol: 'tap',
  suite: 'window',
  timeout: 1200,
)
