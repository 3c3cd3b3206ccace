install_man('muster.1')

completion = files('muster-cli.bash')
install_data(
  completion,
  rename: 'muster-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

# The page is made from --help, so a cross build that cannot run the program goes without.
if meson.can_run_host_binaries()
  manual_page = custom_target(
    input: 'muster-cli.1.in',
    output: 'muster-cli.1',
    command: [
      find_program('python3'),
      files('../../build-aux/write-manual-page.py'),
      muster_cli,
      '@INPUT@',
      '@OUTPUT@',
    ],
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )

  test(
    'cli-guides',
    find_program('../../tests/test-cli-guides.sh'),
    args: [muster_cli, manual_page, completion],
    protocol: 'tap',
    suite: 'data',
    timeout: 120,
  )
endif
