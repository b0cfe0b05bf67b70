package dev.throng.server;

import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** A fresh world on a manual clock, reached over HTTP. Closing deletes it. */
public record TestWorld(Http api, String name) implements AutoCloseable {
    private static final AtomicInteger COUNT = new AtomicInteger();

    /** On the shared server, at 10 ticks a second. {@code more} is further lines of the world's YAML. */
    public static TestWorld create(String... more) {
        Http api = TestServer.shared().api();
        String name = "test-" + COUNT.incrementAndGet();
        api.yaml()
                .post("/worlds", "name: " + name + "\nclock: manual\ntick_rate: 10\n" + String.join("\n", more))
                .expect(201);
        return new TestWorld(api, name);
    }

    /** Requests whose paths start under this world. */
    public Http http() {
        return new Http(URI.create(api.base() + "/worlds/" + name), api.headers(), api.check());
    }

    /** Saves an archetype under a new name, and returns that name. */
    public String define(String yaml) {
        String archetype = "kind-" + COUNT.incrementAndGet();
        api.yaml().put("/archetypes/" + archetype, yaml).expect(201);
        return archetype;
    }

    /** Spawns one agent of a new archetype and returns its path, such as /agents/1. */
    public String spawn(String archetypeYaml) {
        return "/agents/"
                + http().yaml()
                        .post("/agents", "archetype: " + define(archetypeYaml))
                        .expect(201)
                        .json()
                        .at("/ids/0");
    }

    public JsonNode step(int ticks) {
        return http().yaml().post("/step", "ticks: " + ticks).expect(200).json();
    }

    public JsonNode read(String path) {
        return http().get(path).expect(200).json();
    }

    @Override
    public void close() {
        http().delete("").expect(204);
    }
}
