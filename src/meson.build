# Everything below the two programs. It needs no display and does not link GTK.
core_sources = []
subdir('base')
subdir('search')
subdir('puzzle')
subdir('maze')
subdir('formats')
subdir('run')
subdir('render')
subdir('export')

core_dependencies = [gio, pixbuf, pangocairo, libpng, cgif, xxhash, libm]
core_library = static_library(
  'frontier-core',
  core_sources,
  c_args: strict_args,
  c_pch: '../build-aux/pch/core-pch.h',
  dependencies: core_dependencies,
  include_directories: includes,
)
core = declare_dependency(
  link_with: core_library,
  dependencies: core_dependencies,
  include_directories: includes,
)

subdir('cli')
subdir('ui')
