test_env = environment()
test_env.set('G_DEBUG', 'gc-friendly,fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('LC_ALL', 'C.UTF-8')
# Tests that compare Muster with reference files are skipped when this folder is absent.
test_env.set('MUSTER_REFERENCE', meson.project_source_root() / '..' / 'shared')

support_dep = declare_dependency(
  link_with: static_library('support', 'pdf-support.c', 'sheet-support.c', 'support.c', dependencies: games_dep),
  include_directories: include_directories('.'),
  dependencies: games_dep,
)

foreach name : [
  'battle-sheet',
  'catalogue',
  'glyph',
  'sheet',
  'sheet-cutouts',
  'sheet-match',
  'sheet-pdf',
  'sheet-reference',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach

test(
  'sheet-kinds',
  executable(
    'test-sheet-kinds',
    'test-sheet-kinds.c',
    link_args: '-Wl,--wrap=cairo_surface_finish',
    dependencies: support_dep,
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

printed_support = static_library('printed-support', 'format-readers.c', 'printed-support.c', dependencies: support_dep)

foreach name : ['formats', 'sheet-impetus', 'sheet-medieval']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: printed_support, dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

cli_support = static_library(
  'cli-support',
  'cli-support.c',
  c_args: '-DMUSTER_CLI_PATH="@0@"'.format(muster_cli.full_path()),
  dependencies: support_dep,
)

foreach name : [
  'cli',
  'cli-acies-battle',
  'cli-battle',
  'cli-cases',
  'cli-decks',
  'cli-errors',
  'cli-event',
  'cli-export',
  'cli-impetus-army',
  'cli-impetus-battle',
  'cli-medieval',
  'cli-rules',
  'cli-scenarios',
  'cli-suggest',
  'cli-texts',
  'cli-upgrade',
]
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: cli_support,
      dependencies: support_dep,
    ),
    depends: muster_cli,
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

subdir('battle')
subdir('model')
subdir('advisor')
subdir('share')
subdir('desk')
subdir('text')
subdir('fuzz')

with_display = find_program('with-display')
subdir('window')
subdir('accessibility')
subdir('faults')
subdir('languages')
