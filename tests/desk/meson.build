desk_support = static_library('desk-support', 'desk-support.c', dependencies: support_dep)

foreach name : ['checker', 'desk', 'desk-cli', 'post', 'tampering']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: [desk_support, share_support, cli_support],
      dependencies: support_dep,
    ),
    depends: muster_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'desk',
    timeout: 300,
  )
endforeach
