/* The generators themselves. Each gives up as soon as fr_site_work() is false. */
#pragma once

#include "maze/generators/lattice.h"

/* growing.c: one tree, grown a room at a time. */
void fr_generate_backtracker(FrLattice *lattice);
void fr_generate_prim(FrLattice *lattice);
void fr_generate_wilson(FrLattice *lattice);
void fr_generate_hunt_and_kill(FrLattice *lattice);

/* merging.c: many pieces, joined until they are one. */
void fr_generate_kruskal(FrLattice *lattice);
void fr_generate_rooms(FrLattice *lattice);

/* sweeping.c: a row at a time. */
void fr_generate_eller(FrLattice *lattice);
void fr_generate_binary_tree(FrLattice *lattice);
void fr_generate_sidewinder(FrLattice *lattice);

/* division.c */
void fr_generate_recursive_division(FrLattice *lattice);

/* land.c: open country, cell by cell, from a maze of road. They place the start and the goal. */
void fr_generate_caves(FrSite *site);
void fr_generate_obstacles(FrSite *site);
void fr_generate_terrain(FrSite *site);
