/* An X server of the test's own, which ends with it. */
#pragma once

/* Sets DISPLAY, and the rest of an environment in which GTK draws in software and keeps nothing. */
void fr_x_server_start(void);

/* For g_subprocess_launcher_set_child_setup(): the child ends when this process does. */
void fr_end_with_parent(void *unused);
