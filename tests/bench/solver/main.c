/* bench-solver SEED               times kj_solve on each class of levels, on one core
 * bench-solver SEED CLASS COUNT   prints levels of a class as JSON Lines */
#include <glib.h>
#include <killerjewels/format.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "solver/solver.h"
#include "tests/bench/solver/original.h"
#include "tests/solver/odd_levels.h"

static const struct {
  const char *name;
  level_class shape;
  /* How many levels the solver is timed on, and how many of them the original method too. */
  int count, raced;
} classes[] = {
    {"jam-8", {7, 4, 4, 0, 0, 0, {2, 9}}, 20000, 2000},
    {"small-12", {8, 6, 6, 0, 0, 0, {2, 9}}, 10000, 50},
    {"medium-16", {10, 8, 8, 0, 0, 0, {2, 9}}, 4000, 0},
    {"maze-16", {10, 7, 7, 2, 10, 24, {2, 9}}, 2000, 0},
    {"dense-20", {6, 11, 9, 0, 0, 0, {2, 9}}, 4000, 0},
    {"large-24", {14, 12, 12, 0, 0, 0, {2, 9}}, 2000, 0},
    {"rich-24", {14, 12, 12, 0, 0, 0, {4, 14}}, 2000, 0},
    {"maze-24", {14, 11, 11, 2, 20, 48, {2, 9}}, 400, 0},
    {"huge-32", {16, 16, 16, 0, 0, 0, {3, 12}}, 1000, 0},
    {"maze-32", {16, 15, 15, 2, 20, 40, {2, 9}}, 40, 0},
    {"huge-48", {20, 24, 24, 0, 0, 0, {3, 12}}, 400, 0},
    {"huge-64", {24, 32, 32, 0, 0, 0, {3, 12}}, 400, 0},
    {"limits", {64, 28, 28, 8, 400, 1200, {2, 9}}, 0, 0},
};

enum { MOST_MILLISECONDS = 5000 };

static kj_level connected_level(size_t row, const char *seed, int index) {
  static kj_map map;
  kj_random random = kj_random_from(seed, (uint64_t)row << 32 | index);
  for (;;) {
    kj_level level = level_of_class(&random, classes[row].shape);
    kj_map_build(&map, &level, level.start);
    if (kj_count(map.reachable) == level.item_count &&
        map.distance[KJ_START_STOP][KJ_TELEPORTER_STOP] != KJ_NO_WAY)
      return level;
  }
}

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_seconds(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_class(kj_solver *solver, size_t row, const char *seed) {
  int count = classes[row].count, within_a_second = 0;
  g_autofree double *seconds = g_new(double, count);
  double total = 0, ours = 0, original = 0;
  for (int i = 0; i < count; i++) {
    kj_level level = connected_level(row, seed, i);
    kj_solution solution;
    double began = seconds_now();
    kj_solve(solver, &level, (kj_budget){.milliseconds = MOST_MILLISECONDS}, &solution);
    total += seconds[i] = seconds_now() - began;
    within_a_second += seconds[i] <= 1;
    if (i >= classes[row].raced)
      continue;
    began = seconds_now();
    if (original_least_energy(&level) != solution.upper_bound)
      g_error("the two methods disagree on level %d of %s", i + 1, classes[row].name);
    original += seconds_now() - began;
    ours += seconds[i];
  }
  qsort(seconds, count, sizeof *seconds, compare_seconds);
  printf("%-10s %6d %9.3f %9.3f %9.3f %8.1f%%", classes[row].name, count, total / count * 1e3,
         seconds[count / 2] * 1e3, seconds[count * 95 / 100] * 1e3,
         100.0 * within_a_second / count);
  if (classes[row].raced)
    printf("  %.0fx on %d levels", original / ours, classes[row].raced);
  putchar('\n');
  fflush(stdout);
}

static void time_classes(const char *seed) {
  printf("%-10s %6s %9s %9s %9s %9s  %s\n", "class", "levels", "mean ms", "median", "95th",
         "in 1 s", "against the original");
  kj_solver *solver = kj_solver_new(NULL);
  for (size_t row = 0; row < G_N_ELEMENTS(classes); row++)
    if (classes[row].count)
      time_class(solver, row, seed);
  kj_solver_free(solver);
}

static void print_levels(size_t row, const char *seed, long count) {
  for (int i = 0; i < count; i++) {
    kj_level level = connected_level(row, seed, i);
    g_autofree char *name = g_strdup_printf("%s-%d", classes[row].name, i + 1);
    g_autofree char *json = kj_level_to_json(&level, name, NULL, NULL);
    puts(g_strchomp(json));
  }
}

int main(int argc, char **argv) {
  if (argc == 2) {
    time_classes(argv[1]);
    return EXIT_SUCCESS;
  }
  for (size_t row = 0; argc == 4 && row < G_N_ELEMENTS(classes); row++)
    if (strcmp(classes[row].name, argv[2]) == 0) {
      print_levels(row, argv[1], strtol(argv[3], NULL, 10));
      return EXIT_SUCCESS;
    }
  fputs("Usage: bench-solver SEED [CLASS COUNT]\n", stderr);
  return EXIT_FAILURE;
}
