package dev.throng.console;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** A frozen world with a wall and one guard, agent 1, at (-10, 0). The world and the guard's archetype share a name. */
record Yard(Http api, String name) implements AutoCloseable {
    /** Node ids: 0 selector, 1 sequence, 2 condition, 3 move_to, 4 selector, 5 cooldown, 6 play_animation, 7 wait. */
    static final String GUARD = """
            team: red
            radius: 1
            clips:
              Wave: {frames: 20, fps: 10}
            blackboard:
              patience: 5
              motto: none
              home: {x: 1, y: 2}
              alert: false
            modules:
              perception: {view_distance: 8, use_fov: false}
            tree:
              dynamic_selector:
                - dynamic_sequence:
                    - condition: ai_can_see
                    - move_to: {target: ai_target, speed: 3, arrive_dist: 1.5}
                - selector:
                    - cooldown:
                        duration: 10
                        child:
                          play_animation: {action: Wave, blend_in: 10}
                    - wait: patience
            """;

    private static final AtomicInteger MADE = new AtomicInteger();

    static Yard on(TestServer server) {
        return on(server.api());
    }

    static Yard on(Http api) {
        Yard yard = new Yard(api, "yard" + MADE.incrementAndGet());
        api.yaml().put("/archetypes/" + yard.name, GUARD).expect(201);
        yard.create();
        return yard;
    }

    /** Deletes the world, and makes another of the same name. */
    void remake() {
        api.delete("/worlds/" + name).expect(204);
        create();
    }

    private void create() {
        api.yaml().post("/worlds", """
                        name: %s
                        clock: manual
                        tick_rate: 10
                        bounds: {min: {x: -20, y: -15}, max: {x: 20, y: 15}}
                        walls: [[{x: 4, y: -5}, {x: 6, y: -5}, {x: 6, y: 5}, {x: 4, y: 5}]]
                        spawns: [{archetype: %1$s, position: {x: -10, y: 0}}]
                        """.formatted(name)).expect(201);
    }

    String query() {
        return "?world=" + name;
    }

    JsonNode get(String path) {
        return api.get("/worlds/" + name + path).expect(200).json();
    }

    void step(int ticks) {
        api.post("/worlds/" + name + "/step", "{\"ticks\": " + ticks + "}").expect(200);
    }

    /** A command is written in YAML's flow style. */
    void command(String command) {
        api.yaml()
                .post("/worlds/" + name + "/commands", "commands: [" + command + "]")
                .expect(200);
    }

    @Override
    public void close() {
        api.delete("/worlds/" + name);
        api.delete("/archetypes/" + name);
    }
}
