/* One instant of a timeline: all that a picture of it, or a list beside it, depends on. */
#pragma once

#include "run/job.h"
#include "run/replay.h"

typedef enum {
  FR_TRACK_SEARCH, /* a trace's steps */
  FR_TRACK_PATH,   /* a path's moves */
} FrTrack;

#define FR_N_TRACKS 2

/* Everything is borrowed. */
typedef struct {
  FrProblem *problem;     /* NULL when the timeline shows no run and no moves */
  const FrJob *job;       /* with its trace and beliefs; NULL for moves that no search found */
  const FrResult *result; /* NULL until the job has finished */
  FrPath *path;           /* NULL until there is one */
  FrReplay *replay;       /* of `path` */

  FrTrack track;
  uint32_t step;     /* of the track: what lists and labels show */
  double position;   /* near `step`, with the fraction that animates it */
  FrNodeId selected; /* on the Search track: a node to show in place of the step's own */
} FrMoment;

/* The step of its trace whose lists the moment shows: the last exact one, if it is past that. The
 * moment has a trace. */
uint32_t fr_moment_exact_step(const FrMoment *moment);

/* The node that the Search track is at. FR_NO_NODE on the Path track, or without a trace. */
FrNodeId fr_moment_node(const FrMoment *moment);
