// Times Qhull, with the triangulated output (Qt) that clast gives too.
#include <libqhull_r/qhull_ra.h>

#include "harness.h"

int main(int argc, char **argv) {
  return run(argc, argv, [](double *points, int n, Answer *answer) {
    qhT qh;
    char options[] = "qhull Qt";
    qh_zero(&qh, stderr);
    if (qh_new_qhull(&qh, 3, n, points, False, options, nullptr, stderr) != 0) std::exit(1);
    if (answer) {
      qh_getarea(&qh, qh.facet_list);
      *answer = {qh.num_vertices, qh.totvol};
    }
    int pieces, bytes;
    qh_freeqhull(&qh, !qh_ALL);
    qh_memfreeshort(&qh, &pieces, &bytes);
  });
}
