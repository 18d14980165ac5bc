// A grammar stores most states of its parse table as lists, and tree-sitter
// searches one for every token and every reduction. A full table is indexed.

#include <stdlib.h>
#include <string.h>

#include "flatten.h"

// A TSLanguage of ABI 14, with names only for what is used here.
typedef struct {
  uint32_t abi, symbols, unused_counts[3], states, full_states, more_counts[3];
  const uint16_t *rows, *lists;
  const uint32_t *list_starts;
  const void *rest[21];
} language;

size_t lo_table_cells(lo_grammar grammar) {
  const language *l = grammar;
  return (size_t)l->states * l->symbols;
}

lo_grammar lo_with_full_table(lo_grammar grammar) {
  const language *packed = grammar;
  if (packed->abi != 14) return grammar;
  language *full = calloc(1, sizeof(language) + lo_table_cells(grammar) * sizeof(uint16_t));
  if (!full) return grammar;
  uint16_t *rows = (uint16_t *)(full + 1);
  memcpy(rows, packed->rows, (size_t)packed->full_states * packed->symbols * sizeof(uint16_t));
  for (uint32_t state = packed->full_states; state < packed->states; state++) {
    uint16_t *row = rows + (size_t)state * packed->symbols;
    // A list is a count of groups. Each has a value, a count of symbols, and those symbols.
    const uint16_t *list = packed->lists + packed->list_starts[state - packed->full_states];
    for (uint16_t groups = *list++; groups > 0; groups--, list += 2 + list[1]) {
      for (uint16_t i = 0; i < list[1]; i++) row[list[2 + i]] = list[0];
    }
  }
  *full = *packed;
  full->rows = rows;
  full->full_states = full->states;
  return full;
}
