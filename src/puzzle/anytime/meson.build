core_sources += files(
  'automatic.c',
  'by-rows.c',
  'hand.c',
  'lines.c',
)
