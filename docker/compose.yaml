# Throng with Prometheus and Grafana. docs/operations.md shows how to read the tokens that the first run makes.
name: throng

x-service: &service
  restart: unless-stopped
  depends_on:
    secrets:
      condition: service_completed_successfully

services:
  secrets:
    image: busybox:1.37
    command: [sh, /make-secrets.sh, /secrets]
    volumes:
      - ./make-secrets.sh:/make-secrets.sh:ro
      - secrets:/secrets

  throng:
    <<: *service
    build: ..
    # Time to write every world's snapshot.
    stop_grace_period: 1m
    ports:
      - 127.0.0.1:8080:8080
    environment:
      # Each file there is one setting.
      SPRING_CONFIG_IMPORT: configtree:/secrets/throng/
    volumes:
      - ../config:/app/config:ro
      - secrets:/secrets:ro
      - store:/data

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - secrets:/secrets:ro
      - metrics:/prometheus

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    ports:
      - 127.0.0.1:3000:3000
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /secrets/grafana/password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/throng.json
    volumes:
      - ./grafana/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/dashboards:/etc/grafana/provisioning/dashboards:ro
      - secrets:/secrets:ro

volumes:
  secrets:
  store:
  metrics:
