# Starts a Slurm cluster of two nodes, and checks that the arrays of clast slurm give the files of a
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
nodes_idle() { [ "$(sinfo --noheader --states=idle --format=%D 2>/dev/null)" = 2 ]; }
queue_empty() { [ -z "$(squeue --noheader)" ]; }

hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # without a second address, name look-up ignores IPv4
mkdir state node1 node2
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
NodeName=node1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=6821 CPUs=1
NodeName=node2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=6822 CPUs=1
PartitionName=all Nodes=ALL Default=YES State=UP
END
munged --foreground --key-file="$work/munge.key" --socket="$work/munge.socket" --pid-file="$work/munge.pid" --seed-file="$work/munge.seed" > munged.log 2>&1 &
await test -S munge.socket
slurmctld -D > slurmctld.log 2>&1 &
slurmd -D -N node1 > node1.log 2>&1 &
slurmd -D -N node2 > node2.log 2>&1 &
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
