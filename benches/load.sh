#!/usr/bin/env bash
# Every figure of docs/load.md in one run, beside boardgame.io. Needs Linux and Node.js.
set -euo pipefail
cd "$(dirname "$0")/.."

peer=target/peers/boardgame-io
mkdir -p "$peer" && cp benches/peers/boardgame-io/* "$peer"
(cd "$peer" && npm install --silent)
cargo bench --quiet --bench load --no-run

ours() { printf '%-66s' "dicecup $*" && cargo bench --quiet --bench load -- "$@"; }

for _ in 1 2 3; do
  printf '%-66s' "boardgame.io, in memory" && node "$peer/drive.js" mem 0
  ours --tables 100
  ours --tables 100 --pages
done
ours --tables 100 --rounds-before 100
for _ in 1 2 3; do
  ours --tables 2000 --period 1000 --seconds 20
  ours --tables 2000 --period 1000 --seconds 20 --pages
  ours --tables 2000 --period 1000 --seconds 20 --pages --odds
done
