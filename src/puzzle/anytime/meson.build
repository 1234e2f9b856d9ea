core_sources += files(
  'attempt.c',
  'automatic.c',
  'beam.c',
  'bound.c',
  'by-rows.c',
  'field.c',
  'goal-aim.c',
  'hand.c',
  'line-aim.c',
  'lines.c',
  'pace.c',
  'round.c',
)
