board_set_sources = files('board-set.c')

benchmarks += {
  'optimal': {
    'sources': files('bench-optimal.c') + board_set_sources + yardstick_sources,
    'c_args': '-DFR_CLI="@0@"'.format(frontier_cli.full_path()),
    'depends': frontier_cli,
  },
  'textbook': {'sources': files('bench-textbook.c') + board_set_sources},
}
