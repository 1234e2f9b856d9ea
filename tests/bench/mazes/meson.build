benchmarks += {
  'maze-race': {'sources': files('race.c') + yardstick_sources, 'dependencies': solving},
  'maze-sizes': {
    'sources': files(
      'comparing.c',
      'editing.c',
      'gauge.c',
      'generating.c',
      'landscapes.c',
      'live.c',
      'searching.c',
      'sizes.c',
      'walking.c',
    ),
    'dependencies': solving,
  },
}
