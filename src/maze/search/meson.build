core_sources += files(
  'automatic.c',
  'goals.c',
  'maze-search.c',
  'moves.c',
  'workspace.c',
)
