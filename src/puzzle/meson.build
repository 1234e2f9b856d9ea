core_sources += files(
  'board.c',
  'goal.c',
  'notation.c',
  'scramble.c',
  'solvability.c',
)

subdir('anytime')
subdir('optimal')
subdir('search')
