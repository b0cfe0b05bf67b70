# Throng's settings, each at its default. Remove the "# " from the lines that you need, and from their parents.
# This file is read from ./config at start. A setting can also be an argument (--server.port=9000) or an environment
# variable (SERVER_PORT=9000), and both win over the file.

# server:
#   address: 127.0.0.1          # 0.0.0.0 serves other machines, and then a token is needed
#   port: 8080

# throng:
#   config-dir: config          # holds archetypes/ and worlds/; if it does not exist, the packed samples are used
#   data-dir: data              # the store
#   threads: 0                  # threads that share a large tick; 0 is one for each core
#   history: 10m                # how far back a durable world can be forked
#   stall-after: 10s            # a loop that makes no progress for this long turns health DOWN
#   temporary-idle: 2m          # how long a temporary fork outlives its last reader
#   discard-journal: false      # for one start: drop the journals that only an earlier release can replay
#   allowed-origins: []         # web pages that may call the server, such as [https://game.example]

#   tokens:                     # with any of them set, every API call needs one; prefer THRONG_TOKENS_ADMIN and so on
#     viewer: ""                # reads
#     game: ""                  # also sends commands, creates and deletes worlds and issues tickets
#     admin: ""                 # also changes archetypes and handles snapshots

#   store:                      # PostgreSQL in place of SQLite in data-dir
#     url: ""                   # jdbc:postgresql://HOST:5432/DATABASE
#     username: ""
#     password: ""              # prefer THRONG_STORE_PASSWORD

#   cluster:                    # servers on one PostgreSQL store that set the url share its worlds: docs/cluster.md
#     url: ""                   # where the other members reach this one's API, such as http://10.0.0.1:8080
#     port: 17355               # for the members' own traffic, on that URL's host; keep it private

#   feed:
#     stall-timeout: 15s        # a client that reads nothing for this long is closed
#     ticket-lifetime: 60s

#   limits:
#     body: 4MB                 # of a request
#     level-body: 16MB          # of a new world or a level
#     snapshot: 512MB           # of an upload, packed and unpacked
#     memory: 0                 # heap that all worlds together may fill; 0 is two fifths of (heap - 56 MB)
#     tick-time: 8s             # of one tick, or one batch of commands
#     worlds: 1000
#     world-agents: 1000000
#     spawn-count: 100000       # agents spawned by one request
#     batch-commands: 10000
#     step-ticks: 100000
#     queued-requests: 1024     # waiting for one world; more get 429
#     idempotency-keys: 100000  # remembered by one world
#     feed-clients: 2000        # a tenth of these sockets is kept for token holders
#     feed-buffer: 1MB          # unsent to one client
#     tree-depth: 64
#     tree-nodes: 10000         # with subtrees and YAML aliases expanded
#     expression-terms: 200000  # in all the expressions of one archetype
#     string-bytes: 1024
#     description-bytes: 16384
#     list-items: 1024
#     event-data-bytes: 16384
#     wall-vertices: 20000      # in one world
#     tile-vertices: 200000     # that the tiles of one world merge into
#     mesh-vertices: 200000     # of a navmesh, and of its occluders
#     mesh-triangles: 400000
#     coordinate: 1000000       # the farthest x or y
