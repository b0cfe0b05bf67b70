package dev.throng.server.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.store.Rig;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import tools.jackson.databind.JsonNode;

/** A small realtime world whose client keeps sending it commands. Each must be answered, and none may be lost. */
final class InnocentWorld {
    private static final int HP = 1_000_000;

    private final AtomicBoolean playing = new AtomicBoolean();
    private CompletableFuture<Void> client = CompletableFuture.allOf();
    private volatile int acknowledged;

    void create(Http api) {
        api.yaml()
                .put("/archetypes/bystander", "{health: " + HP + ", tree: wander}")
                .expect(201);
        api.yaml()
                .post("/worlds", "{name: innocent, spawns: [{archetype: bystander}]}")
                .expect(201);
    }

    void play(Http api) {
        assertThatNothingIsLost(api);
        playing.set(true);
        client = CompletableFuture.runAsync(() -> hurtUntilTold(api), work -> new Thread(work).start());
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // one thread writes it
    private void hurtUntilTold(Http api) {
        do {
            api.post("/worlds/innocent/agents/1/damage", "{\"amount\": 1}").expect(200);
            acknowledged++;
            long tick = status(api).get("tick").asLong();
            Rig.eventually(() -> status(api).get("tick").asLong() > tick + 5);
        } while (playing.get());
    }

    /** Throws whatever went wrong for the client. */
    void rest(Http api) {
        playing.set(false);
        client.join();
        assertThatNothingIsLost(api);
        assertThat(status(api).get("fault").isNull()).isTrue();
    }

    private void assertThatNothingIsLost(Http api) {
        JsonNode agent = api.get("/worlds/innocent/agents/1").expect(200).json();
        assertThat(agent.get("hp").asInt()).isEqualTo(HP - acknowledged);
    }

    private static JsonNode status(Http api) {
        return api.get("/worlds/innocent").expect(200).json();
    }
}
