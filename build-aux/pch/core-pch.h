/* Precompiled, since reading it takes longer than compiling most files does. */
#include <gio/gio.h>
