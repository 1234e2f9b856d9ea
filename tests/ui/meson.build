schema_argument = '-DFR_SCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data')

xlib = dependency('x11', include_type: 'system')

# A window's test lists 'dependencies': driver and 'depends': compiled_schemas.
driver_library = static_library(
  'driver',
  'driver.c',
  c_args: schema_argument,
  dependencies: [core.partial_dependency(compile_args: true, includes: true), adwaita, xlib],
  include_directories: test_includes,
)
driver = declare_dependency(link_with: [driver_library, support_library], dependencies: [ui, xlib])

tests += {
  'monkey': {
    'sources': files('test-monkey.c', 'stand-in-chooser.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
  'puzzle-window': {
    'sources': files('test-puzzle-window.c'),
    'dependencies': driver,
    'depends': compiled_schemas,
  },
}

atspi = dependency('atspi-2', include_type: 'system', required: false)
if atspi.found()
  tests += {
    'accessibility': {
      'sources': files('test-accessibility.c'),
      'dependencies': atspi,
      'c_args': '-DFR_PROGRAM="@0@"'.format(frontier.full_path()),
      'depends': [frontier, compiled_schemas],
    },
  }
endif

subdir('files')
subdir('inspector')
subdir('maze')
