# Three members on one PostgreSQL, behind a proxy, with Prometheus and Grafana. See docs/cluster.md.
name: throng-cluster

x-settings: &settings
  # Each file there is one setting: the tokens, and the database's password.
  SPRING_CONFIG_IMPORT: configtree:/secrets/throng/
  THRONG_STORE_URL: jdbc:postgresql://postgres:5432/throng
  THRONG_STORE_USERNAME: throng
  # The members share this machine's memory.
  _JAVA_OPTIONS: -XX:MaxRAMPercentage=20

x-member: &member
  build: ..
  # A member that the others have given up exits, and joins anew.
  restart: unless-stopped
  # Time to hand every world over.
  stop_grace_period: 1m
  depends_on:
    postgres:
      condition: service_healthy
  volumes:
    - ../config:/app/config:ro
    - secrets:/secrets:ro

services:
  secrets:
    extends: {file: compose.yaml, service: secrets}

  postgres:
    image: postgres:17
    restart: unless-stopped
    depends_on:
      secrets:
        condition: service_completed_successfully
    environment:
      POSTGRES_USER: throng
      POSTGRES_PASSWORD_FILE: /secrets/throng/throng.store.password
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=throng]
      interval: 2s
      start_period: 1m
    volumes:
      - secrets:/secrets:ro
      - store:/var/lib/postgresql/data

  throng-1:
    <<: *member
    environment:
      <<: *settings
      THRONG_CLUSTER_URL: http://throng-1:8080

  throng-2:
    <<: *member
    environment:
      <<: *settings
      THRONG_CLUSTER_URL: http://throng-2:8080

  throng-3:
    <<: *member
    environment:
      <<: *settings
      THRONG_CLUSTER_URL: http://throng-3:8080

  proxy:
    image: caddy:2.10
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro

  prometheus:
    extends: {file: compose.yaml, service: prometheus}
    command: [--config.file=/etc/prometheus/cluster.yml, --storage.tsdb.path=/prometheus]

  grafana:
    extends: {file: compose.yaml, service: grafana}

volumes:
  secrets:
  store:
  metrics:
