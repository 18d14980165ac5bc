// Parses a text and flattens its tree in one call, because each crossing from
// Go into C costs more than visiting a node does.

#include "flatten.h"

#include <stdbool.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "arena.h"

// The part of tree-sitter's C interface that is called here. The Go module
// supplies the definitions at link time, but its headers are not on our path.
typedef struct TSLanguage TSLanguage;
typedef struct TSParser TSParser;
typedef struct TSTree TSTree;
typedef struct { uint32_t words[4]; const void *pointers[2]; } TSNode;
typedef struct { const void *pointers[2]; uint32_t words[3]; } TSTreeCursor;
typedef struct { uint32_t row, column; } TSPoint;
typedef struct {
  void *payload;
  const char *(*read)(void *payload, uint32_t offset, TSPoint position, uint32_t *length);
  int encoding; // 0 is UTF-8
} TSInput;

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));
uint32_t ts_language_symbol_count(const TSLanguage *);
const char *ts_language_symbol_name(const TSLanguage *, uint16_t);
uint32_t ts_language_field_count(const TSLanguage *);
const char *ts_language_field_name_for_id(const TSLanguage *, uint16_t);
TSParser *ts_parser_new(void);
void ts_parser_delete(TSParser *);
bool ts_parser_set_language(TSParser *, const TSLanguage *);
void ts_parser_set_cancellation_flag(TSParser *, const size_t *);
TSTree *ts_parser_parse(TSParser *, const TSTree *, TSInput);
TSNode ts_tree_root_node(const TSTree *);
uint32_t ts_node_descendant_count(TSNode);
uint16_t ts_node_symbol(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
bool ts_node_is_named(TSNode);
bool ts_node_is_extra(TSNode);
bool ts_node_is_error(TSNode);
bool ts_node_is_missing(TSNode);
bool ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);

uint32_t lo_symbol_count(lo_grammar g) { return ts_language_symbol_count(g); }
const char *lo_symbol_name(lo_grammar g, uint16_t s) { return ts_language_symbol_name(g, s); }
uint32_t lo_field_count(lo_grammar g) { return ts_language_field_count(g); }
const char *lo_field_name(lo_grammar g, uint16_t f) { return ts_language_field_name_for_id(g, f); }

void lo_install_allocator(void) {
#ifdef __GLIBC__
  // By itself, glibc lets each thread keep as much as the largest parse has freed.
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
  ts_set_allocator(lo_arena_malloc, lo_arena_calloc, lo_arena_realloc, lo_arena_free);
}

// Most trees are sound, and then no node is asked about errors.
static lo_node describe(const TSTreeCursor *cursor, TSNode node, uint32_t parent, bool sound) {
  uint8_t flags = 0;
  if (ts_node_is_named(node)) flags |= LO_NAMED;
  if (!sound && ts_node_is_missing(node)) flags |= LO_MISSING;
  if (!sound && ts_node_has_error(node)) flags |= LO_HAS_ERROR;
  // Recovery marks skipped text as extra too, but it holds code worth reading.
  if (!sound && ts_node_is_error(node)) flags |= LO_ERROR | LO_HAS_ERROR;
  else if (ts_node_is_extra(node)) flags |= LO_EXTRA;
  return (lo_node){
      .start = ts_node_start_byte(node),
      .end = ts_node_end_byte(node),
      .parent = parent,
      .symbol = ts_node_symbol(node),
      .field = (uint8_t)ts_tree_cursor_current_field_id(cursor),
      .flags = flags,
  };
}

// Walks without recursion: a tree can be as deep as its text is long.
static uint32_t flatten(TSNode root, lo_node *nodes, uint32_t capacity) {
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  uint32_t count = 0, parent = 0;
  bool sound = !ts_node_has_error(root);
  for (;;) {
    uint32_t current = count++;
    TSNode node = ts_tree_cursor_current_node(&cursor);
    nodes[current] = describe(&cursor, node, parent, sound);
    uint32_t size = ts_node_descendant_count(node);
    nodes[current].after = current + size;
    if (size > 1 && count < capacity && ts_tree_cursor_goto_first_child(&cursor)) {
      parent = current;
      continue;
    }
    nodes[current].after = count;
    while (count == capacity || count == nodes[parent].after || !ts_tree_cursor_goto_next_sibling(&cursor)) {
      if (!ts_tree_cursor_goto_parent(&cursor)) return count;
      nodes[parent].after = count;
      parent = nodes[parent].parent;
    }
  }
}

typedef struct {
  lo_grammar grammar;
  const char *text;
  uint32_t length;
  lo_meter meter;
  lo_tree tree;
} job;

// Hands out the text in small pieces and charges for each, because a lexer that
// rereads the same stretch again and again allocates nothing.
static const char *read_piece(void *argument, uint32_t offset, TSPoint position, uint32_t *length) {
  enum { PIECE_BYTES = 128, PIECE_STEPS = 8 };
  (void)position;
  const job *j = argument;
  if (offset >= j->length || !lo_arena_spend(PIECE_STEPS)) {
    *length = 0;
    return "";
  }
  *length = j->length - offset < PIECE_BYTES ? j->length - offset : PIECE_BYTES;
  return j->text + offset;
}

// The tree and the cursor are never deleted: they go with the arena.
static void parse(void *argument) {
  job *j = argument;
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, j->grammar);
  ts_parser_set_cancellation_flag(parser, &j->meter.spent);
  TSTree *tree = ts_parser_parse(parser, NULL, (TSInput){j, read_piece, 0});
  ts_parser_delete(parser); // Python's scanner holds a few bytes outside the arena
  if (!tree || j->meter.spent) {
    j->tree.status = LO_OUT_OF_STEPS;
    return;
  }
  TSNode root = ts_tree_root_node(tree);
  uint32_t capacity = ts_node_descendant_count(root);
  j->tree.nodes = malloc((size_t)capacity * sizeof(lo_node));
  if (!j->tree.nodes) {
    j->tree.status = LO_OUT_OF_MEMORY;
    return;
  }
  j->tree.count = flatten(root, j->tree.nodes, capacity);
}

lo_tree lo_parse(lo_grammar grammar, const char *text, uint32_t length, size_t max_bytes, int64_t max_steps) {
  job j = {grammar, text, length, {max_steps, 0}, {NULL, 0, LO_OK, 0}};
  if (!lo_arena_run(max_bytes, &j.meter, parse, &j)) j.tree.status = LO_OUT_OF_MEMORY;
  j.tree.steps_left = j.meter.steps_left;
  return j.tree;
}
