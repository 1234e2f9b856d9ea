/* Small texts in every form, with what each must be read as. */
#pragma once

typedef struct {
  const char *text;
  /* A board in slash notation; rows of S G R # parted by slashes, with thin walls made into cells;
   * or "!" and a part of the error. */
  const char *reading;
} Sample;

/* It ends with an empty one. */
extern const Sample samples[];
