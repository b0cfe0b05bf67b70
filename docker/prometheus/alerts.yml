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

      - alert: ThrongWorldStopped
        expr: throng_world_fault == 1
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: World {{ $labels.world }} stands still. Its fault in GET /api/v1/worlds says why.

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
          summary: Live data fills more than 85% of Throng's heap. Give it more with -Xmx.

      - alert: ThrongMemberUnreachable
        expr: max(throng_cluster_members{status="unreachable"}) > 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: A member is unreachable and has not been given up. Check the database, which decides that.

      - alert: ThrongWorldsWithoutMember
        expr: min(throng_cluster_worlds_waiting) > 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: No member runs {{ $value }} worlds. Add a member, or memory.

      - alert: ThrongWorldsKeepMoving
        expr: sum(rate(throng_cluster_worlds_taken_total[5m])) > 0 and sum(changes(process_start_time_seconds{job="throng"}[10m])) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: For half an hour members have kept restarting, and worlds moving. See their logs.
