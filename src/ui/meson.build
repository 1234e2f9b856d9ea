ui_sources = files(
  'application.c',
  'page.c',
  'result-line.c',
  'settings.c',
  'solver-panel.c',
  'timeline/jumps.c',
  'timeline/timeline.c',
  'widgets/canvas.c',
  'widgets/choice-row.c',
  'widgets/menus.c',
  'widgets/panes.c',
  'widgets/seed-entry.c',
  'window.c',
)
ui_resources = [
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'fr_ui'),
  data_resources,
]

subdir('app')
subdir('files')
subdir('inspector')
subdir('maze')
subdir('puzzle')

# Generated code is not held to the strict warnings.
resource_library = static_library('frontier-resources', ui_resources, dependencies: gio)
ui_library = static_library(
  'frontier-ui',
  ui_sources,
  c_args: strict_args,
  c_pch: '../../build-aux/pch/ui-pch.h',
  dependencies: [core.partial_dependency(compile_args: true, includes: true), adwaita],
)
ui = declare_dependency(link_with: ui_library, link_whole: resource_library, dependencies: [core, adwaita])
ui_main = files('main.c')
