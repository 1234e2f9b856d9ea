core_sources += files(
  'csv.c',
  'figures.c',
  'race.c',
  'scoreboard.c',
  'study-run.c',
  'study.c',
)
