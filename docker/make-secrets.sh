#!/bin/sh
# Makes each secret on the first run, readable by the container user that needs it.
set -eu
cd "$1"
mkdir -p throng grafana

secret() {
  [ -s "$1" ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$1"
  chown "$2" "$1"
  chmod "$3" "$1"
}

secret throng/throng.tokens.admin 10001 400
secret throng/throng.tokens.game 10001 400
secret throng/throng.tokens.viewer 10001 444
secret throng/throng.store.password 10001 400
secret grafana/password 472 400
