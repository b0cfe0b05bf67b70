# How the server is put together. The settings meant for users are listed in config/application.yaml.
server:
  address: 127.0.0.1
  port: 8080
  mime-mappings:
    ts: text/plain # throng.d.ts would otherwise be served as a video
  tomcat:
    # A client that is still sending a refused body would otherwise see a broken connection, not the refusal.
    max-swallow-size: 64MB
    # A request holds its thread while it waits for its world. Twice a world's queue leaves room for all the others.
    threads:
      max: 2048

spring:
  application:
    name: throng
  main:
    banner-mode: "off"
    log-startup-info: false
  jackson:
    property-naming-strategy: SNAKE_CASE
  mvc:
    formcontent:
      filter:
        enabled: false
    servlet:
      load-on-startup: 1
  servlet:
    multipart:
      resolve-lazily: true

management:
  endpoints:
    web:
      exposure:
        include: health, info, prometheus
  endpoint:
    health:
      show-details: when-authorized
  health:
    # It looks at the working folder. The store has its own indicator.
    diskspace:
      enabled: false

springdoc:
  paths-to-match: /api/**
  api-docs:
    enabled: true
  swagger-ui:
    enabled: true
    disable-swagger-default-url: true

logging:
  level:
    root: warn
    dev.throng: info
    # It would announce a failed start in Spring's terms, just before the report that says the same in the user's.
    org.springframework.boot.web.server.servlet.context: error
  pattern:
    console: "%clr(%d{yyyy-MM-dd HH:mm:ss}){faint} %clr(%-5p) %m%n%wEx"
