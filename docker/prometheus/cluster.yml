global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: throng
    metrics_path: /actuator/prometheus
    authorization:
      credentials_file: /secrets/throng/throng.tokens.viewer
    static_configs:
      - targets: [throng-1:8080, throng-2:8080, throng-3:8080]
