/* The terminal: taking it over, waiting on it, and giving it back. A process has one. */
#ifndef KJ_GAME_SHELL_TERMINAL_H
#define KJ_GAME_SHELL_TERMINAL_H

#include <killerjewels/base.h>

#include "game/shell/event.h"

/* Follow it with terminal_close even if it fails. */
bool terminal_open(kj_error *error);
void terminal_close(void);

/* Sleeps until there is an event. `deadline` is when ON_TICK is due on the monotonic clock, in
 * microseconds, or zero for never. */
event terminal_wait(int64_t deadline);

/* Makes terminal_wait return ON_NEWS. Any thread may call it, at any time. */
void terminal_wake(void);

/* The answer to ON_SUSPEND: gives the terminal back until the process is continued. */
void terminal_suspend(void);

/* If ON_STOP came from a signal, dies of it, which is how the parent learns of it. */
void terminal_pass_on_signal(void);

void terminal_ring(void);

#endif
