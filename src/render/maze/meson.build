core_sources += files(
  'agent-marks.c',
  'cell-colours.c',
  'cell-painter.c',
  'legend.c',
  'maze-painter.c',
  'overview.c',
  'palette.c',
  'pieces.c',
  'route.c',
  'search-marks.c',
  'stencil.c',
  'visits.c',
)
