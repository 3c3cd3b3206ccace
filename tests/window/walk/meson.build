walk_link_args = []
foreach function : [
  'adw_toast_overlay_add_toast',
  'g_rand_new',
  'g_task_run_in_thread',
  'g_timeout_add',
  'g_timeout_add_full',
  'g_timeout_add_once',
  'gtk_file_chooser_get_files',
  'gtk_native_dialog_show',
  'gtk_print_operation_run',
  'gtk_show_uri',
]
  walk_link_args += '-Wl,--wrap=' + function
endforeach

test(
  'window-walk',
  with_display,
  args: executable(
    'test-walk',
    'test-walk.c',
    'walk-deeds.c',
    'walk-shortcuts.c',
    'walk-starts.c',
    'walk-world.c',
    include_directories: include_directories('..'),
    link_args: walk_link_args,
    link_with: window_support,
    dependencies: [window_deps, dependency('x11')],
  ),
  depends: compiled_schemas,
  env: window_test_env,
  protocol: 'tap',
  suite: 'window',
  timeout: 300,
)
