package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class LevelRoutesTest {
    private static final String TRIANGLE = "[{x: 0, y: 0}, {x: 1, y: 0}, {x: 0, y: 1}]";
    private static final String LEVEL = """
            tiles:
              size: 2
              rows: ["#######", "#g...~#", "#######"]
              legend: {"#": wall, "~": {region: water}, g: {spawn: {archetype: grunt, team: '7', hp: 5}}, ".": floor}
            obstacles: [{name: gate, points: [{x: 6, y: 2}, {x: 8, y: 2}, {x: 8, y: 4}, {x: 6, y: 4}]}]
            regions: [{name: water, speed_scale: 0.4, cost: 3}]
            links: [{name: ledge, from: {x: 3, y: 3}, to: {x: 4, y: 3}, enabled: false}]
            """;
    private static final String ACROSS = "from: {x: 3, y: 3}\nto: {x: 9, y: 3}\n";
    private static final String OPEN = "commands: [{op: set_obstacle, obstacle: gate, enabled: false}]";

    @AutoClose
    private final TestWorld world = TestWorld.create();

    private final Http yaml = world.http().yaml();

    @Test
    void anEmptyLevelHasTheShapeOfAnyOther() {
        String parts = "\"bounds\":null,\"walls\":[],\"obstacles\":[],\"regions\":[],\"links\":[]}";
        assertThat(world.read("/level")).hasToString("{\"revision\":0," + parts);
        assertThat(world.read("/level?source=true")).hasToString("{" + parts);
        world.http().put("/level", "{" + parts).expect(200);
    }

    @Test
    void aLevelIsReplacedSpawnsNobodyAndGivesItsSourceBack() {
        assertThat(yaml.put("/level", LEVEL).expect(200).json().get("revision").asInt())
                .isEqualTo(1);

        JsonNode level = world.read("/level");
        assertThat(level.get("walls")).hasSize(2);
        assertThat(level.at("/regions/0/areas/0/0")).hasToString("{\"x\":10,\"y\":2}");
        assertThat(level.at("/obstacles/0/blocks")).hasToString("[\"movement\",\"sight\",\"projectiles\"]");
        assertThat(world.read("").get("agent_count").asInt()).isZero();

        JsonNode source = world.read("/level?source=true");
        assertThat(source.get("walls")).isEmpty();
        assertThat(source.at("/tiles/legend/g/spawn")).hasToString("{\"archetype\":\"grunt\",\"team\":\"7\",\"hp\":5}");
        world.http().put("/level", source.toString()).expect(200);
        assertThat(world.read("/level?source=true")).isEqualTo(source);
    }

    @Test
    void aLinkShowsWhatItCostsAndItsSourceWhatWasWritten() {
        yaml.put("/level", "links: [{name: lift, from: {x: 3, y: 0}, to: {x: 30, y: 0}, duration: 20}]")
                .expect(200);
        String across = "from: {x: 0, y: 0}\nto: {x: 33, y: 0}";

        assertThat(world.read("/level").at("/links/0/cost").asDouble()).isEqualTo(60);
        assertThat(world.read("/level?source=true").at("/links/0/cost").isNumber())
                .isFalse();
        assertThat(yaml.post("/path", across).json().get("points")).hasSize(2);

        yaml.post("/commands", "commands: [{op: set_link, link: lift, cost: 2}]")
                .expect(200);

        assertThat(world.read("/level?source=true").at("/links/0/cost").asDouble())
                .isEqualTo(2);
        assertThat(yaml.post("/path", across).json().get("points")).hasSize(4);
    }

    @Test
    void aForkHasTheLevelOfItsTick() {
        yaml.put("/level", LEVEL).expect(200);
        world.step(2);
        yaml.post("/commands", OPEN).expect(200);
        world.step(2);

        for (int tick : new int[] {1, 4}) {
            try (TestWorld fork = new TestWorld(world.api(), world.name() + "-fork")) {
                world.api()
                        .yaml()
                        .post(
                                "/worlds",
                                "{name: %s, from: {world: %s, tick: %d}}".formatted(fork.name(), world.name(), tick))
                        .expect(201);
                assertThat(fork.read("/level").at("/obstacles/0/enabled").asBoolean())
                        .isEqualTo(tick == 1);
                assertThat(fork.read("/checksum").equals(world.read("/checksum")))
                        .isEqualTo(tick == 4);
            }
        }
    }

    @Test
    void pathsAndRaysFollowADoorAndChangeNothing() {
        yaml.put("/level", LEVEL).expect(200);
        world.spawn("tree: {move_to: self}");
        JsonNode checksum = world.read("/checksum");

        for (String radius : List.of("radius: 0.5", "radius: 0.3")) {
            assertThat(yaml.post("/path", ACROSS + radius).json())
                    .hasToString("{\"reachable\":false,\"length\":0,\"points\":[]}");
        }
        assertThat(yaml.post("/raycast", ACROSS).json()).hasToString("{\"clear\":false,\"point\":{\"x\":6,\"y\":3}}");
        assertThat(world.read("/checksum")).isEqualTo(checksum);

        yaml.post("/commands", OPEN).expect(200);
        for (String radius : List.of("radius: 0.5", "radius: 0.3")) {
            assertThat(yaml.post("/path", ACROSS + radius).json().get("length").asDouble())
                    .isCloseTo(6, within(1e-6));
        }
        assertThat(yaml.post("/raycast", ACROSS).json()).hasToString("{\"clear\":true,\"point\":null}");
    }

    @Test
    void aViewerMayAskButNotChange() {
        Http api = TestServer.guarded().api().yaml();
        api.withToken(TestServer.GAME)
                .post("/worlds", "{name: asked, clock: manual}")
                .expect(201);
        Http viewer = api.withToken(TestServer.VIEWER);

        viewer.post("/worlds/asked/path", ACROSS).expect(200);
        viewer.post("/worlds/asked/raycast", ACROSS).expect(200);
        viewer.put("/worlds/asked/level", LEVEL).expect(403);
        api.post("/worlds/asked/path", ACROSS).expect(401);
        api.withToken(TestServer.GAME).delete("/worlds/asked").expect(204);
    }

    @Test
    void tilesSpawnAndTooNarrowOnesEarnAWarning() {
        String document = "name: %s-tiles\nclock: manual\n".formatted(world.name())
                + LEVEL.replace("grunt", world.define("tree: wander"));
        for (double size : new double[] {0.9, 2}) {
            try (TestWorld tiled = new TestWorld(world.api(), world.name() + "-tiles")) {
                JsonNode reply = world.api()
                        .yaml()
                        .post("/worlds", document.replace("size: 2", "size: " + size))
                        .expect(201)
                        .json();

                assertThat(reply.has("warnings")).isEqualTo(size < 1);
                if (size < 1) {
                    assertThat(reply.at("/warnings/0").toString()).contains("\"line\":4", "does not fit the corridors");
                } else {
                    assertThat(tiled.read("/agents/1").get("position")).hasToString("{\"x\":3,\"y\":3}");
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            obstacles: [{name: a, points: $}, {name: a, points: $}]      | obstacles[1].name      | two obstacles are named 'a'
            obstacles: [{name: a, points: [{x: 0, y: 0}, {x: 1, y: 1}]}] | obstacles[0].points    | fewer than 3
            obstacles: [{name: a, points: $, blocks: [site]}]            | obstacles[0].blocks[0] | expected one of
            regions: [{name: a}]                                         | regions[0]             | needs 'points'
            regions: [{name: a, points: $, cost: 0.5}]                   | regions[0].cost        | from 1 to
            links: [{name: a, from: {x: 0, y: 0}}]                       | links[0].to            | is required
            tiles: {rows: [a], legend: {a: {region: b}}}                 | tiles.legend.a.region  | must be listed in 'regions'
            tiles: {rows: [a], legend: {ab: wall}}                       | tiles.legend.ab        | one character
            tiles: {rows: [a], legend: {a: wal}}                         | tiles.legend.a         | did you mean 'wall'
            tiles: {rows: [null]}                                        | tiles.rows[0]          | quote it
            tiles: {rows: [aa], size: 1000000}                           | tiles                  | throng.limits.coordinate
            """)
    void aFaultNamesItsPlaceAndChangesNothing(String level, String path, String message) {
        JsonNode errors = yaml.put("/level", level.replace("$", TRIANGLE))
                .expect(400)
                .json()
                .get("errors");

        assertThat(errors).hasSize(1);
        assertThat(errors.at("/0/path").asString()).isEqualTo(path);
        assertThat(errors.at("/0/message").asString()).contains(message);
        assertThat(world.read("/level").get("revision").asInt()).isZero();
    }

    @Test
    void pastALimitItIsRefused() {
        String chessboard = IntStream.range(0, 400)
                .mapToObj(row -> "'" + (row % 2 == 0 ? "#." : ".#").repeat(200) + "'")
                .toList()
                .toString();
        assertThat(yaml.put("/level", "tiles: {rows: " + chessboard + "}")
                        .expect(400)
                        .text())
                .contains("tile-vertices");
        assertThat(yaml.put("/level", "tiles: {rows: [" + "a".repeat(1025) + "]}")
                        .expect(400)
                        .text())
                .contains("list-items");

        yaml.put(
                        "/level",
                        "obstacles: "
                                + IntStream.range(0, 1024)
                                        .mapToObj(i ->
                                                "{name: o%d, enabled: false, points: [{x: %1$d, y: 0}, {x: %1$d.5, y: 0}, {x: %1$d, y: 1}]}"
                                                        .formatted(i))
                                        .toList())
                .expect(200);
        JsonNode result = yaml.post(
                        "/commands", "commands: [{op: set_obstacle, obstacle: more, points: " + TRIANGLE + "}]")
                .json()
                .at("/results/0");
        assertThat(result.toString()).contains("409", "list-items");
    }
}
