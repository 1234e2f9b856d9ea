tests += {'cli': {'sources': files('test-cli.c'), 'dependencies': json, 'depends': frontier_cli}}
