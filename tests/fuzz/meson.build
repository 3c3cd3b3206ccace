fuzz_dep = declare_dependency(
  link_with: static_library(
    'fuzz',
    'fuzz-battle.c',
    'fuzz-checks.c',
    'fuzz-event.c',
    'fuzz-expand.c',
    'fuzz-files.c',
    'fuzz-json.c',
    'fuzz-sent.c',
    'fuzz-text.c',
    'fuzz.c',
    c_args: '-DTESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests'),
    dependencies: games_dep,
  ),
  link_args: '-Wl,--wrap=muster_wire_digest',
  dependencies: games_dep,
)

test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', dependencies: [fuzz_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'fuzz',
  timeout: 300,
)

# Every build compiles it, and the one that build-aux/fuzz sets up links it.
fuzzer = static_library('fuzzer-entry', 'fuzzer.c', dependencies: games_dep)
if get_option('fuzzer')
  executable('fuzzer', link_whole: fuzzer, dependencies: fuzz_dep, link_args: '-fsanitize=fuzzer')
endif
