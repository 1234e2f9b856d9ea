benchmarks += {
  'maze-race': {'sources': files('race.c') + yardstick_sources, 'dependencies': solving},
  'maze-sizes': {'sources': files('landscapes.c', 'live.c', 'sizes.c'), 'dependencies': solving},
}
