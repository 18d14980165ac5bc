#ifndef LOOKOVER_ARENA_H
#define LOOKOVER_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Counts a parse's work, so that where it stops depends on its text alone.
typedef struct {
  int64_t steps_left;
  size_t spent; // becomes 1 once no step is left; tree-sitter polls it
} lo_meter;

// Calls work(argument) with a fresh arena for this thread and frees the arena
// afterwards. If work asks for more than max_bytes it is abandoned where it
// stands and the result is false. Each allocation is charged to the meter.
bool lo_arena_run(size_t max_bytes, lo_meter *meter, void (*work)(void *), void *argument);

// Counts steps of work against the meter, and reports whether it has any left.
bool lo_arena_spend(size_t steps);

// These may only be called under lo_arena_run. They never return NULL.
void *lo_arena_malloc(size_t size);
void *lo_arena_calloc(size_t count, size_t size);
void *lo_arena_realloc(void *old, size_t size);
void lo_arena_free(void *old);

#endif
