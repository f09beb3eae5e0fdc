# Starts a Slurm cluster of three nodes, and checks that the arrays of clast slurm give the files of a
# single run. It must run as root, in new network, UTS and PID namespaces.
set -eu
work=$(mktemp -d)
trap 'status=$?; [ $status = 0 ] || tail -n 20 "$work"/*.log; rm -rf "$work"; exit $status' EXIT
chmod 755 "$work"
cd "$work"

# await COMMAND... repeats a command until it succeeds.
await() {
	for _ in $(seq 600); do
		if "$@"; then return; fi
		sleep 0.1
	done
	echo "gave up waiting for: $*"
	exit 1
}
nodes_idle() { [ "$(sinfo --noheader --states=idle --Node 2>/dev/null | wc -l)" = 3 ]; }
queue_empty() { [ -z "$(squeue --noheader)" ]; }

hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # without a second address, name look-up ignores IPv4
mkdir state node1 node2 node3
head -c 128 /dev/urandom > munge.key
chmod 600 munge.key
export SLURM_CONF="$work/slurm.conf"
cat > slurm.conf <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/%n
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/%n.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
NodeName=node1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=6821 CPUs=2 RealMemory=4000
NodeName=node2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=6822 CPUs=2 RealMemory=4000
NodeName=node3 NodeHostname=localhost NodeAddr=127.0.0.1 Port=6823 CPUs=1
PartitionName=all Nodes=node1,node2 Default=YES State=UP
PartitionName=uncounted Nodes=node3 State=UP
END
munged --foreground --key-file="$work/munge.key" --socket="$work/munge.socket" --pid-file="$work/munge.pid" --seed-file="$work/munge.seed" > munged.log 2>&1 &
await test -S munge.socket
slurmctld -D > slurmctld.log 2>&1 &
for node in node1 node2 node3; do slurmd -D -N $node > $node.log 2>&1 & done
await nodes_idle

scene="it's a \$HOME \"scene\".yaml"
cat > "$scene" <<END
extent: [0, 0, 300, 200]
bottom:
  bed: {relief_m: 0.2}
  rocks: [{preset: glacial_till}, {preset: dropstones}]
END
files=height.tif,rock_id.tif,rocks.csv,preview.png,height.npy
clast field "$scene" -o single --write $files

out='out $(of) `the` way'
clast slurm "$scene" -o "$out" --write $files --shards 3 --submit
await queue_empty
diff -r single "$out"

# This program is clast, but the first time it freezes task 1 as soon as that has finished a tile.
cat > freezing <<'END'
#!/bin/sh
if [ "${SLURM_ARRAY_TASK_ID:-}" != 1 ] || [ -e frozen ]; then exec clast "$@"; fi
clast "$@" &
until [ -s killed/shards/1-of-2/marks.jsonl ]; do :; done
kill -STOP $!
touch frozen
wait
END
chmod +x freezing
clast slurm "$scene" -o killed --write $files --shards 2 --program ./freezing > submit.sh
array=$(sh submit.sh | sed -n 's/^array //p')
await test -e frozen
scancel --signal=KILL "${array}_1"
await queue_empty # Slurm drops the merge
test ! -e killed/manifest.json

array=$(sh submit.sh | sed -n 's/^array //p')
await queue_empty
grep 'finished before, and is intact' "clast-${array}_0.log"
grep resuming "clast-${array}_1.log"
diff -r single killed

# submit DIR OPTION... submits the field in four shards, and sets array and merge to the jobs' ids.
submit() {
	dir=$1
	shift
	ids=$(clast slurm "$scene" -o "$dir" --write $files --shards 4 --submit "$@")
	array=$(echo "$ids" | sed -n 's/^array //p')
	merge=$(echo "$ids" | sed -n 's/^merge //p')
}
# has JOB TEXT checks what Slurm knows of a job.
has() { scontrol show job "$1" | grep -q -- "$2" || { scontrol show job "$1"; echo "job $1 lacks $2"; exit 1; }; }

# The array waits for the user's job, and one merge for the array. Neither needs the environment.
first=$(sbatch --parsable --hold --wrap=true)
mkdir logs
submit options --sbatch=--dep=afterok:"$first" --sbatch=-a --sbatch=0-3%2 --sbatch=--export=NONE --sbatch=--chdir=logs --sbatch=--output=all.log
has "$array" "Dependency=afterok:$first"
has "$array" ArrayTaskThrottle=2
has "$array" MinMemoryNode=544M
has "$merge" "Dependency=afterok:${array}_"
has "$merge" MinMemoryNode=544M
test "$(squeue --noheader --array --name=clast-merge | wc -l)" = 1
scontrol release "$first"
await queue_empty
diff -r single options
test "$(grep -c 'is ready for clast merge' logs/all.log)" = 4

# The user's own memory wins, and releasing a held array starts the whole run.
submit held --sbatch=--hold --sbatch=--mem-per-cpu=700
has "$array" JobHeldUser
has "$array" MinMemoryCPU=700M
scontrol release "$array"
export SBATCH_MEM_PER_CPU=800
submit environment --sbatch=--hold
has "$merge" MinMemoryCPU=800M
scancel "$array" "$merge"
unset SBATCH_MEM_PER_CPU

# A node whose memory was never configured has 1 MB.
submit uncounted --sbatch=--partition=uncounted --sbatch=--wait
diff -r single uncounted
await queue_empty
diff -r single held
