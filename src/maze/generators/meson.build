core_sources += files(
  'division.c',
  'generation.c',
  'generators.c',
  'growing.c',
  'land.c',
  'lattice.c',
  'merging.c',
  'sweeping.c',
)
