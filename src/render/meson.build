core_sources += files(
  'board-painter.c',
  'camera.c',
  'drawing.c',
  'plot.c',
  'puzzle-moment.c',
  'scene.c',
  'theme.c',
)

subdir('compare')
subdir('maze')
subdir('tree')
