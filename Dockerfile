# BUILD_IMAGE needs a JDK 17 and Maven. RUN_IMAGE needs a Java 17 runtime and curl.
ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-17
ARG RUN_IMAGE=eclipse-temurin:17-jre-jammy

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
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin throng \
    && install -d -o throng -g throng /data
WORKDIR /app
# Unpacked, and with the classes of a trial start in an archive that the JVM maps, the server starts sooner.
RUN --mount=from=build,source=/build/target/throng.jar,target=/tmp/throng.jar \
    java -Djarmode=tools -jar /tmp/throng.jar extract --destination /app \
    && java -Xshare:dump > /dev/null \
    && java -XX:ArchiveClassesAtExit=/app/throng.jsa -Dspring.context.exit=onRefresh -jar /app/throng.jar \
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
# The memory budget counts on compressed references. Asking for them keeps the heap under 32 GB on a larger machine.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=75", "-XX:+UseCompressedOops", \
    "-XX:SharedArchiveFile=/app/throng.jsa", "-jar", "/app/throng.jar"]
