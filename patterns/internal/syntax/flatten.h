#ifndef LOOKOVER_FLATTEN_H
#define LOOKOVER_FLATTEN_H

#include <stddef.h>
#include <stdint.h>

// lo_grammar points to a TSLanguage.
typedef const void *lo_grammar;

typedef enum { LO_OK, LO_OUT_OF_MEMORY, LO_OUT_OF_STEPS } lo_status;

enum { LO_NAMED = 1, LO_EXTRA = 2, LO_ERROR = 4, LO_MISSING = 8, LO_HAS_ERROR = 16 };

// One node of a tree laid out in pre-order. The record type in node.go mirrors it.
typedef struct {
  uint32_t start, end;
  uint32_t parent;
  uint32_t after; // index of the first node that is not a descendant
  uint16_t symbol;
  uint8_t field;
  uint8_t flags;
} lo_node;

typedef struct {
  lo_node *nodes; // the caller frees it
  uint32_t count;
  lo_status status;
  int64_t steps_left;
} lo_tree;

// Must be called once before any parse: it replaces tree-sitter's global allocator.
void lo_install_allocator(void);

lo_tree lo_parse(lo_grammar grammar, const char *text, uint32_t length, size_t max_bytes, int64_t max_steps);

// Returns a grammar that parses alike but faster, and takes two bytes for each cell of its table. It is never freed.
lo_grammar lo_with_full_table(lo_grammar grammar);
size_t lo_table_cells(lo_grammar grammar);

uint32_t lo_symbol_count(lo_grammar grammar);
const char *lo_symbol_name(lo_grammar grammar, uint16_t symbol);
uint32_t lo_field_count(lo_grammar grammar);
const char *lo_field_name(lo_grammar grammar, uint16_t field);

#endif
