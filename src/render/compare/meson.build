core_sources += files(
  'race-painter.c',
  'scoreboard-painter.c',
  'series.c',
  'study-painter.c',
)
