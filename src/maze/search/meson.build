core_sources += files(
  'automatic.c',
  'goals.c',
  'jump-points.c',
  'maze-search.c',
  'moves.c',
  'stops.c',
  'workspace.c',
)
