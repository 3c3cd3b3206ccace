benchmark_env = environment()
benchmark_env.set('LC_ALL', 'C.UTF-8')
# Meson would have malloc() scribble over every block.
benchmark_env.set('MALLOC_PERTURB_', '0')

benchmark_dep = declare_dependency(
  link_with: static_library('benchmark-support', 'benchmark.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)

foreach name, args : {'verdict': [], 'check': [muster_cli], 'pdf': [muster_cli]}
  benchmark(
    name,
    executable('benchmark-' + name, 'benchmark-' + name + '.c', dependencies: benchmark_dep),
    args: args,
    env: benchmark_env,
    timeout: 600,
    verbose: true,
  )
endforeach
