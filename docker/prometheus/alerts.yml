groups:
  - name: throng
    rules:
      - alert: ThrongDown
        expr: up{job="throng"} == 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: Throng at {{ $labels.instance }} does not answer, or refuses the viewer token.

      - alert: ThrongTicksOverrun
        expr: rate(throng_tick_overruns_total[1m]) > 0.05 * rate(throng_tick_seconds_count[1m])
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: More than 5% of the ticks of world {{ $labels.world }} are late.

      - alert: ThrongRequestsFail
        expr: sum by (instance, status) (rate(http_server_requests_seconds_count{job="throng", status=~"429|5.."}[1m])) > 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: Throng keeps answering {{ $labels.status }}. See /actuator/health and its log.

      - alert: ThrongHeapNearlyFull
        expr: jvm_gc_live_data_size_bytes{job="throng"} > 0.85 * jvm_gc_max_data_size_bytes{job="throng"}
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Live data fills more than 85% of Throng's heap.
