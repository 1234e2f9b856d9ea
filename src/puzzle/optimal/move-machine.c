#include "puzzle/optimal/move-machine.h"

#include "base/vector.h"

enum {
  BITS_PER_CELL = 5,
  SEQUENCES_BETWEEN_POLLS = 4096,
};

/* The first sequences are the empty ones, one for each cell. They are nobody's children. */
#define NO_CHILD 0

/* An allowed sequence of moves from some cell. */
typedef struct {
  __uint128_t effect; /* for each cell, the cell that its content came from */
  uint32_t children[FR_N_STRAIGHT_DIRECTIONS];
  uint32_t parent;
  uint32_t suffix; /* the same without its first move */
  uint32_t state;
  uint8_t blank;
  bool remembered; /* a forbidden sequence begins with it, so it is a state of the machine */
} Sequence;

typedef struct {
  const FrBoard *board;
  int32_t depth;
  FrBudget *budget;
  FrVector sequences; /* shorter ones first */
  FrVector slots;     /* a hash table of their indices plus one, by effect */
  uint32_t slot_mask;
} Maker;

static Sequence *sequence_at(const Maker *maker, uint32_t index) {
  return &fr_vector_at(&maker->sequences, Sequence, index);
}

static __uint128_t swap_cells(__uint128_t effect, int32_t a, int32_t b) {
  const __uint128_t difference = (effect >> a * BITS_PER_CELL ^ effect >> b * BITS_PER_CELL) & 31;
  return effect ^ difference << a * BITS_PER_CELL ^ difference << b * BITS_PER_CELL;
}

/* The slot of the sequence with this effect, or the empty one that it would take. */
static uint32_t *find_slot(const Maker *maker, __uint128_t effect, int32_t blank) {
  const uint64_t folded = (uint64_t)effect + (uint64_t)(effect >> 64) * 0xBF58476D1CE4E5B9U;
  const uint64_t hash = ((folded ^ folded >> 32) + (uint64_t)blank) * 0x9E3779B97F4A7C15U;
  for (uint32_t i = (uint32_t)(hash >> 40);; i++) {
    uint32_t *slot = &fr_vector_at(&maker->slots, uint32_t, i & maker->slot_mask);
    const Sequence *held = *slot ? sequence_at(maker, *slot - 1) : NULL;
    if (!held || (held->effect == effect && held->blank == blank))
      return slot;
  }
}

static bool make_room(Maker *maker, size_t n_sequences) {
  if (2 * n_sequences <= maker->slot_mask)
    return true;
  fr_vector_clear(&maker->slots, maker->budget);
  maker->slot_mask = (1U << g_bit_storage(2 * n_sequences)) - 1;
  if (!fr_vector_reserve_bytes(&maker->slots, maker->budget,
                               (maker->slot_mask + (size_t)1) * sizeof(uint32_t)))
    return false;
  for (uint32_t i = 0; i < maker->sequences.length; i++)
    *find_slot(maker, sequence_at(maker, i)->effect, sequence_at(maker, i)->blank) = i + 1;
  return true;
}

static bool add_sequence(Maker *maker, Sequence sequence, uint32_t *slot) {
  Sequence *added = fr_vector_push(&maker->sequences, maker->budget, Sequence);
  if (!added)
    return false;
  *added = sequence;
  *slot = (uint32_t)maker->sequences.length;
  return true;
}

static bool add_empty_sequences(Maker *maker) {
  const int32_t n_cells = maker->board->n_cells;
  __uint128_t identity = 0;
  for (int32_t cell = 0; cell < n_cells; cell++)
    identity |= (__uint128_t)cell << cell * BITS_PER_CELL;

  bool added = make_room(maker, (size_t)n_cells);
  for (int32_t cell = 0; added && cell < n_cells; cell++) {
    const Sequence empty = {.effect = identity, .blank = (uint8_t)cell, .remembered = true};
    added = add_sequence(maker, empty, find_slot(maker, identity, cell));
  }
  return added;
}

static bool extend(Maker *maker, uint32_t index, FrDirection move) {
  const Sequence parent = *sequence_at(maker, index);
  const bool is_empty = index < (uint32_t)maker->board->n_cells;
  if (!is_empty && sequence_at(maker, parent.suffix)->children[move] == NO_CHILD)
    return true;
  const int32_t blank = fr_board_neighbour(maker->board, parent.blank, move);
  if (blank < 0)
    return true;

  const Sequence child = {
      .effect = swap_cells(parent.effect, parent.blank, blank),
      .parent = index,
      .suffix = is_empty ? (uint32_t)blank : sequence_at(maker, parent.suffix)->children[move],
      .blank = (uint8_t)blank,
  };
  uint32_t *slot = find_slot(maker, child.effect, blank);
  if (*slot) {
    for (Sequence *prefix = sequence_at(maker, index); !prefix->remembered;
         prefix = sequence_at(maker, prefix->parent))
      prefix->remembered = true;
    return true;
  }
  sequence_at(maker, index)->children[move] = (uint32_t)maker->sequences.length;
  return add_sequence(maker, child, slot);
}

/* Breadth first, so that of the sequences with one effect the first to be met is allowed. */
static bool list_sequences(Maker *maker) {
  if (!add_empty_sequences(maker))
    return false;
  uint32_t index = 0;
  for (int32_t length = 0; length < maker->depth; length++) {
    const size_t end = maker->sequences.length;
    if (!make_room(maker, end + 3 * (end - index)))
      return false;
    for (; index < end; index++) {
      if (index % SEQUENCES_BETWEEN_POLLS == 0 && fr_budget_poll(maker->budget) != FR_LIMIT_NONE)
        return false;
      for (FrDirection move = 0; move < (int)FR_N_STRAIGHT_DIRECTIONS; move++)
        if (!extend(maker, index, move))
          return false;
    }
  }
  return true;
}

/* The machine forgets all but the longest ending that may yet become forbidden. */
static FrTransition transition_to(const Maker *maker, uint32_t index, FrDirection move) {
  const Sequence *sequence = sequence_at(maker, index);
  while (!sequence->remembered)
    sequence = sequence_at(maker, sequence->suffix);
  uint32_t n_moves = 0;
  for (int32_t i = 0; i < FR_N_STRAIGHT_DIRECTIONS; i++)
    n_moves += sequence->children[i] != NO_CHILD;
  return (FrTransition){(uint8_t)(sequence->blank * 4U + move), n_moves & 7,
                        sequence->state & 0x1FFFFF};
}

static FrItem compile(const Maker *maker) {
  uint32_t n_states = 0;
  for (uint32_t i = 0; i < maker->sequences.length; i++)
    if (sequence_at(maker, i)->remembered)
      sequence_at(maker, i)->state = n_states++;

  FrMoveMachine *machine;
  const size_t bytes = sizeof *machine + n_states * sizeof *machine->moves;
  machine = fr_budget_alloc(maker->budget, bytes);
  if (!machine)
    return (FrItem){0};

  for (uint32_t cell = 0; cell < (uint32_t)maker->board->n_cells; cell++)
    machine->starts[cell] = transition_to(maker, cell, FR_DIRECTION_UP);
  for (uint32_t i = 0; i < maker->sequences.length; i++) {
    const Sequence *sequence = sequence_at(maker, i);
    FrTransition *next = machine->moves[sequence->state];
    for (FrDirection move = 0; sequence->remembered && move < (int)FR_N_STRAIGHT_DIRECTIONS; move++)
      if (sequence->children[move] != NO_CHILD)
        *next++ = transition_to(maker, sequence->children[move], move);
  }
  return (FrItem){machine, bytes};
}

static FrItem make_machine(FrBudget *budget, void *data) {
  Maker *maker = data;
  maker->budget = budget;
  const FrItem item = list_sequences(maker) ? compile(maker) : (FrItem){0};
  fr_vector_clear(&maker->sequences, budget);
  fr_vector_clear(&maker->slots, budget);
  return item;
}

const FrMoveMachine *fr_move_machine_get(FrLease *lease, const FrBoard *board, int32_t depth) {
  const FrItemKey key = {FR_ITEM_MOVE_MACHINE, board->width, board->height, {(uint32_t)depth}};
  return fr_lease_get(lease, key, make_machine, &(Maker){.board = board, .depth = depth});
}
