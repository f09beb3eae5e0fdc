// Package slurm spreads a field over a Slurm cluster, as a job array of shards and a merge that
// waits for them. It follows the manual of sbatch(1).
package slurm
