test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
}

# For a test with G_TEST_OPTION_ISOLATE_DIRS: only the slow unwinder sees whose leak that is.
isolating_env = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=6'}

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
# 'c_args', 'depends' and 'env'.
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
subdir('locale')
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
  env = test_env + program.get('env', {})
  depends = program.get('depends', [])
  if is_test
    test(name, binary, env: env, depends: depends, protocol: 'tap', timeout: 180)
  else
    benchmark(name, binary, env: env, depends: depends, timeout: 0, verbose: true)
  endif
endforeach
