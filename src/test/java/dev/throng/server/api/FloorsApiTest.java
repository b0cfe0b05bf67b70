package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.floors.Meshes;
import dev.throng.server.Http;
import dev.throng.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FloorsApiTest {
    private static final String WORLD = "/worlds/floors-api";
    private static final String GATE =
            "obstacles: [{name: gate, height: 1, points: [{x: 1, y: 9, z: 0}, {x: 2, y: 9, z: 0}, {x: 1, y: 11, z: 0}]}]\n";

    private final Http api = TestServer.shared().api();

    @AfterEach
    void deleteWorlds() {
        api.delete(WORLD);
        api.delete(WORLD + "-fork");
    }

    private void create(String level) {
        api.yaml()
                .post("/worlds", level + "name: floors-api\nclock: manual\ndurable: true")
                .expect(201);
    }

    @Test
    void theLevelIsReadReplacedAndReplayedFromTheJournal() {
        create(Meshes.BRIDGE);
        api.yaml().put(WORLD + "/level", Meshes.SOLID_BRIDGE + GATE).expect(200);
        api.post(WORLD + "/step", "{}").expect(200);
        JsonNode source = api.get(WORLD + "/level?source=true").json();
        api.put(WORLD + "/level", source.toString()).expect(200);
        api.post(WORLD + "/step", "{\"ticks\": 2}").expect(200);
        api.yaml()
                .post("/worlds", "{name: floors-api-fork, from: {world: floors-api, tick: 2}}")
                .expect(201);

        assertThat(source.at("/navmesh/vertices/6")).hasToString("[26.0,0.0,2.0]");
        assertThat(source.at("/navmesh/occluders/triangles/1")).hasToString("[0,2,3]");
        assertThat(source.at("/obstacles/0/height").asDouble()).isEqualTo(1);
        assertThat(api.get(WORLD + "-fork/level?source=true").json()).isEqualTo(source);
    }

    @Test
    void aWorldStaysFlatOrKeepsItsFloors() {
        create(Meshes.BRIDGE);
        assertThat(api.yaml()
                        .put(WORLD + "/level", "walls: []")
                        .expect(409)
                        .json()
                        .toString())
                .contains("has a 'navmesh'");
        api.delete(WORLD).expect(204);
        create("");
        assertThat(api.yaml()
                        .put(WORLD + "/level", Meshes.BRIDGE)
                        .expect(409)
                        .json()
                        .toString())
                .contains("is flat");
    }

    @Test
    void pathsAndRaysHaveHeights() {
        create(Meshes.SOLID_BRIDGE);

        JsonNode way = api.yaml()
                .post(WORLD + "/path", "{from: {x: 6, y: 8}, to: {x: 6, y: 8, z: 2}}")
                .expect(200)
                .json();
        JsonNode ray = api.yaml()
                .post(WORLD + "/raycast", "{from: {x: 6, y: 8}, to: {x: 6, y: 8, z: 2}}")
                .expect(200)
                .json();

        assertThat(way.get("length").asDouble()).isBetween(42.0, 44.0);
        assertThat(way.get("points").valueStream().map(point -> point.get("z").asDouble()))
                .startsWith(0.0)
                .endsWith(2.0);
        assertThat(ray.get("clear").asBoolean()).isFalse();
        assertThat(ray.at("/point/z").asDouble()).isBetween(1.89, 1.91);
    }
}
