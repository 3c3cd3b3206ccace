share_support = static_library('share-support', 'share-support.c', dependencies: support_dep)

foreach name : ['code', 'pdf', 'sent-roster', 'sent-text', 'sent-cli']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: [share_support, cli_support],
      dependencies: support_dep,
    ),
    depends: muster_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'share',
    timeout: 300,
  )
endforeach
