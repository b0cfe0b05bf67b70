package dev.throng.bench.versus;

import dev.throng.bench.Armies;
import dev.throng.engine.command.Command;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.spec.WorldSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One build's server with the battle on a manual clock. */
final class Contender implements AutoCloseable {
    private final ServerProcess server;
    private final Armies armies;
    private int agents;

    Contender(Build build, Path archetypes, int strength) throws IOException, InterruptedException {
        server = new ServerProcess(build, List.of(archetypes));
        armies = new Armies(strength, 1);
        WorldSpec level = armies.level("battle", false);
        ObjectNode world = JsonMapper.shared()
                .createObjectNode()
                .put("name", level.name())
                .put("seed", level.seed())
                .put("clock", "manual")
                .put("durable", false);
        world.putPOJO("bounds", level.level().bounds())
                .putPOJO("walls", level.level().walls());
        try {
            server.post("/worlds", world);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Replaces the dead and steps, so many times. Gives the ticks' times in milliseconds, as the server took them. */
    double[] run(int ticks) throws IOException, InterruptedException {
        for (int tick = 0; tick < ticks; tick++) {
            ObjectNode batch = JsonMapper.shared().createObjectNode();
            ArrayNode commands = batch.putArray("commands");
            for (Command command : armies.reinforcements(agents)) {
                SpawnCommand squad = (SpawnCommand) command;
                commands.addObject()
                        .put("op", "spawn")
                        .put("archetype", squad.archetype())
                        .put("count", squad.count())
                        .put("spread", squad.spread())
                        .put("team", squad.team())
                        .putPOJO("position", squad.position());
            }
            if (!commands.isEmpty()) {
                for (JsonNode result :
                        server.post("/worlds/battle/commands", batch).get("results")) {
                    if (!result.get("ok").asBoolean()) {
                        throw new IOException("a spawn was refused, so the two battles would differ: " + result);
                    }
                }
            }
            agents = server.post("/worlds/battle/step", JsonMapper.shared().createObjectNode())
                    .get("agent_count")
                    .asInt();
        }
        double[] recent = server.get("/worlds/battle/stats")
                .get("recent_seconds")
                .valueStream()
                .mapToDouble(seconds -> 1000 * seconds.asDouble())
                .toArray();
        return Arrays.copyOfRange(recent, recent.length - ticks, recent.length);
    }

    int replaced() {
        return armies.replaced();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
