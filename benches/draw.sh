#!/usr/bin/env bash
# How long the draw of a contest takes, for whole schedules.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release

TIMEFORMAT='%R s'
for contest in '200 1' '200 10' '200 20' '500 20' '24 20'; do
  read -r players rounds <<<"$contest"
  printf '%s people, %s rounds: ' "$players" "$rounds"
  time target/release/dicecup draw --players "$players" --rounds "$rounds" --seed 1 --json >/dev/null
done
