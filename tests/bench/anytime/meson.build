benchmarks += {
  'anytime': {'sources': files('bench-anytime.c') + board_set_sources},
}
