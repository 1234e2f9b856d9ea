benchmarks += {
  'maze-race': {'sources': files('race.c') + yardstick_sources, 'dependencies': solving},
  'maze-sizes': {'sources': files('sizes.c'), 'dependencies': solving},
}
