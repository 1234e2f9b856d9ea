test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  },
)

test_includes = include_directories('.')
support_library = static_library(
  'support',
  'support/corpus.c',
  'support/shell.c',
  'support/x-server.c',
  c_args: [
    '-DFR_BUILD_DIR="@0@"'.format(meson.project_build_root()),
    '-DFR_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  ],
  dependencies: core.partial_dependency(compile_args: true, includes: true),
  include_directories: test_includes,
)
support = declare_dependency(
  link_with: support_library,
  dependencies: core,
  include_directories: test_includes,
)

# Each folder lists its programs here, by name: {'sources': …}, and if needed 'dependencies',
# 'c_args' and 'depends'.
tests = {}
benchmarks = {}

subdir('core')
subdir('search')
subdir('optimal')
subdir('anytime')
subdir('maze')
subdir('formats')
subdir('run')
subdir('inspect')
subdir('render')
subdir('export')
subdir('cli')
subdir('install')
subdir('ui')
subdir('bench')

foreach name, program : tests + benchmarks
  is_test = name in tests
  binary = executable(
    (is_test ? 'test-' : 'bench-') + name,
    program['sources'],
    c_args: program.get('c_args', []),
    dependencies: [support, program.get('dependencies', [])],
    build_by_default: is_test,
  )
  depends = program.get('depends', [])
  if is_test
    test(name, binary, env: test_env, depends: depends, protocol: 'tap', timeout: 180)
  else
    benchmark(name, binary, env: test_env, depends: depends, timeout: 0, verbose: true)
  endif
endforeach
