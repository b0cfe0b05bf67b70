# BUILD_IMAGE needs a JDK 17 and Maven. RUN_IMAGE needs a Java 25 runtime, and curl or apt.
ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-17
ARG RUN_IMAGE=eclipse-temurin:25-jre-noble

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY pom.xml LICENSE ./
COPY .mvn .mvn
COPY clients clients
COPY config config
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip=true package

FROM ${RUN_IMAGE}
# For the health check.
RUN command -v curl \
    || (apt-get update && apt-get install --yes --no-install-recommends curl && rm -rf /var/lib/apt/lists/*)
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin throng \
    && install -d -o throng -g throng /data
WORKDIR /app
# Unpacked, and with the classes of a trial start loaded and linked in an AOT cache, the server starts sooner.
RUN --mount=from=build,source=/build/target/throng.jar,target=/tmp/throng.jar \
    java -Djarmode=tools -jar /tmp/throng.jar extract --destination /app
COPY --chmod=644 docker/jvm.options /app/
RUN java @/app/jvm.options -XX:AOTCacheOutput=/app/throng.aot -Dspring.context.exit=onRefresh -jar /app/throng.jar \
        --throng.data-dir=/tmp/trial > /dev/null \
    && rm -rf /tmp/trial
USER 10001:10001

# Mount your own archetypes and worlds at /app/config. Without them the packed demo runs.
ENV SERVER_ADDRESS=0.0.0.0 \
    SERVER_PORT=8080 \
    THRONG_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
# With server.ssl.* only https answers, and its certificate will not name 127.0.0.1.
HEALTHCHECK --interval=10s --timeout=3s --start-period=60s \
    CMD for scheme in http https; do \
        curl --fail --silent --insecure --noproxy '*' "$scheme://127.0.0.1:$SERVER_PORT/actuator/health" && exit 0; \
    done; exit 1
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:AOTCache=/app/throng.aot", "-jar", "/app/throng.jar"]
