package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import java.util.Collections;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LargeMeshTest {
    private static final int SIDE = 280;
    private static final int USUAL_BODY = 4 << 20;
    private static final String TRIANGLE = "\"vertices\": [[0,0,0],[4,0,0],[0,4,0]], \"polygons\": ";

    private final Http api = TestServer.shared().api();

    /** Hills of 150,000 triangles, with a ditch that is open at its far end. */
    private static String hills() {
        StringJoiner vertices = new StringJoiner(", ");
        StringJoiner polygons = new StringJoiner(", ");
        for (int y = 0; y <= SIDE; y++) {
            for (int x = 0; x <= SIDE; x++) {
                int first = y * (SIDE + 1) + x;
                vertices.add("[" + x + ".125, " + y + ".125, 0." + (x * 7 + y * 13) % 50 + "]");
                if (x < SIDE && y < SIDE && (x != SIDE / 2 || y == SIDE - 1)) {
                    polygons.add("[" + first + ", " + (first + 1) + ", " + (first + SIDE + 2) + "]");
                    polygons.add("[" + first + ", " + (first + SIDE + 2) + ", " + (first + SIDE + 1) + "]");
                }
            }
        }
        return "\"navmesh\": {\"vertices\": [" + vertices + "], \"polygons\": [" + polygons + "]}";
    }

    @Test
    void aMeshMayBeLargerThanOtherBodies() {
        String mesh = hills();
        assertThat(mesh.length()).isGreaterThan(USUAL_BODY);
        api.post("/worlds", "{\"name\": \"hills\", \"clock\": \"manual\", \"durable\": false, " + mesh + "}")
                .expect(201);
        try {
            JsonNode way = api.post(
                            "/worlds/hills/path", "{\"from\": {\"x\": 140, \"y\": 1}, \"to\": {\"x\": 142, \"y\": 1}}")
                    .expect(200)
                    .json();
            assertThat(way.get("length").asDouble()).isBetween(557.0, 558.0);

            String padding = " ".repeat(USUAL_BODY);
            api.put("/worlds/hills/level", "{\"navmesh\": {" + TRIANGLE + "[[0,1,2]]}}" + padding)
                    .expect(200);
            assertThat(api.put("/worlds/hills/level", "{}" + padding.repeat(4))
                            .expect(413)
                            .detail())
                    .contains("throng.limits.level-body");
            assertThat(api.post("/worlds/hills/step", "{}" + padding)
                            .expect(413)
                            .detail())
                    .contains("throng.limits.body");
        } finally {
            api.delete("/worlds/hills");
        }
    }

    @Test
    void aMeshPastItsLimitIsRefused() {
        String polygon = "[" + String.join(",", Collections.nCopies(1002, "0")) + "]";
        String polygons = "[" + String.join(",", Collections.nCopies(401, polygon)) + "]";

        assertThat(api.post("/worlds", "{\"name\": \"huge\", \"navmesh\": {" + TRIANGLE + polygons + "}}")
                        .expect(400)
                        .detail())
                .contains("401,000 triangles", "throng.limits.mesh-triangles");
    }
}
