// A capped allocator for one parse. tree-sitter aborts the process when memory
// runs out, and a few kilobytes of ambiguous text can get there before its
// steps run out; leaving by a long jump and dropping the arena survives that.

#include "arena.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// On Windows longjmp unwinds through the system, which Go's threads do not expect.
#if defined(__MINGW32__) && defined(__x86_64__)
typedef void *exit_point[5];
#define MARK_EXIT(point) __builtin_setjmp(point)
#define TAKE_EXIT(point) __builtin_longjmp(point, 1)
#else
typedef jmp_buf exit_point;
#define MARK_EXIT(point) setjmp(point)
#define TAKE_EXIT(point) longjmp(point, 1)
#endif

enum {
  CHUNK_BYTES = 64 * 1024, // small enough for malloc to reuse between parses
  STEP = 16,               // small blocks come in multiples of this; larger ones double
  SMALL_CLASSES = 32,
  CLASSES = SMALL_CLASSES + 32,
  BYTES_PER_STEP = 64, // filling a block takes time in proportion to its size
};

// Stands before every block and every chunk, and keeps what follows 8-byte aligned.
typedef union header {
  uint64_t size_class; // of a block in use
  union header *next;  // of a free block, or of a chunk
} header;

typedef struct {
  exit_point exhausted;
  size_t budget;
  lo_meter *meter;
  header *chunks;
  char *unused;
  size_t unused_bytes;
  header *free_blocks[CLASSES];
} arena;

static _Thread_local arena *current;

static size_t class_bytes(unsigned size_class) {
  if (size_class <= SMALL_CLASSES) return (size_t)size_class * STEP;
  return (size_t)SMALL_CLASSES * STEP << (size_class - SMALL_CLASSES);
}

static unsigned class_for(size_t bytes) {
  if (bytes <= SMALL_CLASSES * STEP) return (unsigned)((bytes + STEP - 1) / STEP);
  unsigned size_class = SMALL_CLASSES + 1;
  while (class_bytes(size_class) < bytes) size_class++;
  return size_class;
}

static char *new_chunk(arena *a, size_t bytes) {
  header *chunk = bytes <= a->budget ? malloc(sizeof(header) + bytes) : NULL;
  if (!chunk) TAKE_EXIT(a->exhausted);
  a->budget -= bytes;
  chunk->next = a->chunks;
  a->chunks = chunk;
  return (char *)(chunk + 1);
}

static header *new_block(arena *a, size_t bytes) {
  if (bytes > CHUNK_BYTES / 4) return (header *)new_chunk(a, bytes);
  if (bytes > a->unused_bytes) {
    a->unused = new_chunk(a, CHUNK_BYTES);
    a->unused_bytes = CHUNK_BYTES;
  }
  header *block = (header *)a->unused;
  a->unused += bytes;
  a->unused_bytes -= bytes;
  return block;
}

static bool spend(lo_meter *meter, size_t steps) {
  meter->steps_left -= (int64_t)steps;
  meter->spent = meter->steps_left < 0;
  return !meter->spent;
}

bool lo_arena_spend(size_t steps) { return spend(current->meter, steps); }

void *lo_arena_malloc(size_t size) {
  arena *a = current;
  if (size > INT32_MAX / 2) TAKE_EXIT(a->exhausted);
  spend(a->meter, 1 + size / BYTES_PER_STEP);
  unsigned size_class = class_for(sizeof(header) + size);
  header *block = a->free_blocks[size_class];
  if (block) a->free_blocks[size_class] = block->next;
  else block = new_block(a, class_bytes(size_class));
  block->size_class = size_class;
  return block + 1;
}

void *lo_arena_calloc(size_t count, size_t size) {
  if (size && count > SIZE_MAX / size) TAKE_EXIT(current->exhausted);
  return memset(lo_arena_malloc(count * size), 0, count * size);
}

void lo_arena_free(void *old) {
  if (!old) return;
  header *block = (header *)old - 1;
  header **list = &current->free_blocks[block->size_class];
  block->next = *list;
  *list = block;
}

void *lo_arena_realloc(void *old, size_t size) {
  if (!old) return lo_arena_malloc(size);
  size_t room = class_bytes((unsigned)((header *)old - 1)->size_class) - sizeof(header);
  if (size <= room) return old;
  void *grown = memcpy(lo_arena_malloc(size), old, room);
  lo_arena_free(old);
  return grown;
}

// Apart from lo_arena_run, so that no local variable lives across the jump.
static __attribute__((noinline)) bool attempt(arena *a, void (*work)(void *), void *argument) {
  if (MARK_EXIT(a->exhausted)) return false;
  work(argument);
  return true;
}

bool lo_arena_run(size_t max_bytes, lo_meter *meter, void (*work)(void *), void *argument) {
  arena a = {.budget = max_bytes, .meter = meter};
  current = &a;
  bool finished = attempt(&a, work, argument);
  current = NULL;
  while (a.chunks) {
    header *next = a.chunks->next;
    free(a.chunks);
    a.chunks = next;
  }
  return finished;
}
