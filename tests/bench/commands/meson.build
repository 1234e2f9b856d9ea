benchmarks += {'commands': {'sources': files('bench-commands.c', 'inputs.c'), 'depends': frontier_cli}}
