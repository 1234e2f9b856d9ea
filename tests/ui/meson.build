# A window's test lists 'dependencies': driver and 'depends': compiled_schemas.
driver_library = static_library(
  'driver',
  'driver.c',
  c_args: '-DFR_SCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
  dependencies: [core.partial_dependency(compile_args: true, includes: true), adwaita],
  include_directories: test_includes,
)
driver = declare_dependency(link_with: driver_library, dependencies: ui)

tests += {
  'puzzle-window': {
    'sources': files('test-puzzle-window.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
}

subdir('files')
subdir('inspector')
subdir('maze')
