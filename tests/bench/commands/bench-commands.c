/* Times frontier-cli as a whole process on each reader, writer, export, command and puzzle solver:
 * at a usual size and at ten times the work, on inputs that are new in each run. An argument picks
 * the jobs whose names contain it. */
#include "formats/read.h"
#include "inputs.h"
#include "support/shell.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

typedef struct {
  const char *name;
  int sizes[2];        /* $N in the commands */
  const char *prepare; /* leaves the file `in` */
  const char *timed;   /* the arguments of frontier-cli */
  InputFunc rewrite;   /* if set, `in` is put in another form with this */
} Job;

#define MAZE "frontier-cli generate --size ${N}x$N --seed $SEED --output in --format "
#define BLOCKS MAZE "frontier"
#define THIN MAZE "frontier --style thin"
#define TERRAIN MAZE "frontier --generator terrain"
#define BOARD "frontier-cli scramble --size ${N}x$N --random --seed $SEED >in"
#define BOARDS(how) "frontier-cli scramble --count $N --seed $SEED --size " how " >in"
#define SCENARIOS                                                                                  \
  "frontier-cli generate --size 65x65 --seed $SEED --output in.map && awk -v n=$N 'function c() "  \
  "{ return 1 + 2 * int(32 * rand()) } BEGIN { while (n--) print 0, \"in.map\", 65, 65, c(), "     \
  "c(), c(), c(), 0 }' >in"

#define WRITE "convert in /dev/null --format "
#define READ WRITE "frontier"
#define SEARCH "maze in --algorithm astar "
#define BY_ROWS "puzzle in --algorithm by-rows "
#define BATCH "puzzle in --batch --json --threads 1 --algorithm "
#define FILL "puzzle in --json --memory-limit $N --algorithm "

static const Job jobs[] = {
    {"read frontier", {1001, 3163}, BLOCKS, READ},
    {"read text", {1001, 3163}, MAZE "text", READ},
    {"read moving-ai", {1001, 3163}, MAZE "moving-ai", READ},
    {"read csv", {1001, 3163}, MAZE "csv", READ},
    {"read micromouse", {1001, 3163}, MAZE "micromouse --style thin", READ},
    {"read underscores", {1001, 3163}, THIN, READ, write_underscores},
    {"read wall list", {317, 1001}, THIN, READ, write_wall_list},
    {"read png of cells", {1001, 3163}, MAZE "png", READ},
    {"read png of lines", {100, 317}, THIN, READ, write_lines_picture},
    {"read png, tilted", {100, 317}, THIN, READ, write_tilted_picture},
    {"read board", {63, 200}, BOARD, READ},

    {"write text", {1001, 3163}, BLOCKS, WRITE "text"},
    {"write text, thin", {1001, 3163}, THIN, WRITE "text"},
    {"write moving-ai", {1001, 3163}, BLOCKS, WRITE "moving-ai"},
    {"write csv", {1001, 3163}, BLOCKS, WRITE "csv"},
    {"write micromouse", {1001, 3163}, THIN, WRITE "micromouse"},
    {"write png", {1001, 3163}, BLOCKS, WRITE "png"},

    {"export maze png", {101, 317}, BLOCKS, SEARCH "--export out.png"},
    {"export large maze png", {1001, 3163}, BLOCKS, SEARCH "--export out.png"},
    {"export maze svg", {101, 317}, BLOCKS, SEARCH "--export out.svg"},
    {"export maze pdf", {101, 317}, BLOCKS, SEARCH "--export out.pdf"},
    {"export maze gif", {101, 317}, BLOCKS, SEARCH "--export out.gif"},
    {"export terrain svg", {101, 317}, TERRAIN, SEARCH "--export out.svg"},
    {"export handout", {101, 317}, THIN, "maze in --export out.pdf --export-as handout"},
    {"export overlay", {1001, 3163}, MAZE "png", "maze in --export out.png --export-as overlay"},
    {"export maze trace", {317, 1001}, TERRAIN, SEARCH "--trace out.csv"},
    {"export board png", {10, 32}, BOARD, BY_ROWS "--export out.png"},
    {"export board svg", {10, 32}, BOARD, BY_ROWS "--export out.svg"},
    {"export board gif", {4, 13}, BOARD, BY_ROWS "--export out.gif"},
    {"export sheet", {4, 7}, BOARD, BY_ROWS "--export out.pdf --export-as sheet"},
    {"export board trace", {16, 160}, "N=4; " BOARD, FILL "bfs --trace out.csv"},

    {"generate", {1001, 3163}, "", "generate --size ${N}x$N"},
    {"scramble", {20000, 200000}, "", "scramble --size 4x4 --random --count $N"},
    {"scramble --steps", {1000000, 10000000}, "", "scramble --size 20x20 --steps $N"},
    {"maze", {1001, 3163}, BLOCKS, "maze in"},
    {"maze --json", {1001, 3163}, BLOCKS, "maze in --json"},
    {"maze --scenarios", {5000, 50000}, SCENARIOS, "maze in.map --scenarios in --json"},
    {"compare maze", {317, 1001}, TERRAIN, "compare in"},
    {"compare --boards", {5, 50}, "", "compare --seed $SEED --boards $N"},
    {"puzzle --batch", {2000, 20000}, BOARDS("3x3 --steps 2"), "puzzle in --batch"},

    {"solve auto 3x3", {1000, 10000}, BOARDS("3x3 --random"), BATCH "auto"},
    {"solve auto 4x4", {20, 200}, BOARDS("4x4 --random"), BATCH "auto"},
    {"solve by-rows", {93, 200}, BOARD, BY_ROWS},
    {"solve idastar", {200, 2000}, BOARDS("4x4 --steps 30"), BATCH "idastar"},
    {"solve idastar, conflicts",
     {200, 2000},
     BOARDS("4x4 --steps 30"),
     BATCH "idastar --heuristic linear-conflict"},
    {"solve idastar, patterns",
     {200, 2000},
     BOARDS("4x4 --steps 30"),
     BATCH "idastar --heuristic pattern-database"},
    {"solve weighted-astar", {10, 100}, BOARDS("4x4 --random"), BATCH "weighted-astar"},
    {"solve greedy", {20, 200}, BOARDS("4x4 --random"), BATCH "greedy"},
    {"solve capped-astar", {10, 100}, BOARDS("4x4 --steps 40"), BATCH "capped-astar"},
    {"solve beam", {10, 100}, BOARDS("4x4 --random"), BATCH "beam"},
    {"solve astar to a limit", {16, 160}, "N=5; " BOARD, FILL "astar"},
    {"solve bfs to a limit", {16, 160}, "N=5; " BOARD, FILL "bfs"},
    {"solve dfs to a limit", {16, 160}, "N=5; " BOARD, FILL "dfs"},
    {"solve bidirectional to a limit", {16, 160}, "N=5; " BOARD, FILL "bidirectional"},
};

static const char *wanted = "";

/* In a process of its own, since a child's peak memory starts from its parent's. */
static void rewrite_input(InputFunc rewrite) {
  fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    g_autoptr(GMappedFile) file = g_mapped_file_new("in", FALSE, NULL);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autoptr(FrContents) contents = fr_read_bytes(bytes, NULL, NULL, NULL);
    rewrite(contents->maze, "in");
    _exit(0);
  }
  int status = 0;
  g_assert_no_errno(waitpid(child, &status, 0));
  g_assert_cmpint(status, ==, 0);
}

static double to_milliseconds(struct timeval time) {
  return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static void time_command(const char *arguments) {
  g_autofree char *command = g_strconcat("exec frontier-cli ", arguments, NULL);
  GPid child = 0;
  g_assert_true(g_spawn_async(NULL, (char *[]){"sh", "-c", command, NULL}, NULL,
                              G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                  G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                              NULL, NULL, &child, NULL));
  int status = 0;
  struct rusage usage;
  g_assert_no_errno(wait4(child, &status, 0, &usage));
  const bool is_answered =
      WIFEXITED(status) && (WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == 3);
  printf(" %7.0f %5ld", to_milliseconds(usage.ru_utime) + to_milliseconds(usage.ru_stime),
         usage.ru_maxrss / 1024);
  if (!is_answered)
    g_test_fail_printf("%s failed", command);
}

static void set_number(const char *variable, int value) {
  g_autofree char *text = g_strdup_printf("%d", value);
  g_setenv(variable, text, TRUE);
}

static void time_jobs(void) {
  set_number("SEED", g_test_rand_int_range(1, G_MAXINT32));
  printf("%-30s %9s %7s %5s %9s %7s %5s\n", "", "size", "ms", "MiB", "size", "ms", "MiB");
  for (const Job *job = jobs; job < jobs + G_N_ELEMENTS(jobs); job++) {
    if (!strstr(job->name, wanted))
      continue;
    printf("%-30s", job->name);
    for (size_t i = 0; i < G_N_ELEMENTS(job->sizes); i++) {
      set_number("N", job->sizes[i]);
      g_free(fr_shell_output("%s", job->prepare));
      if (job->rewrite)
        rewrite_input(job->rewrite);
      printf(" %9d", job->sizes[i]);
      time_command(job->timed);
    }
    putchar('\n');
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  wanted = argc > 1 ? argv[1] : wanted;
  g_test_add_func("/commands", time_jobs);
  return fr_shell_run_tests();
}
