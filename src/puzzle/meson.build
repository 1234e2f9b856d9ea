core_sources += files(
  'board.c',
  'goal.c',
  'scramble.c',
  'solvability.c',
)

subdir('anytime')
subdir('optimal')
subdir('search')
