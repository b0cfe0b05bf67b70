package dev.throng.bench.crowd;

import dev.throng.bench.Levels;
import dev.throng.bench.versus.ServerProcess;
import dev.throng.engine.space.Vec;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One run of a scene. It goes through the REST API, which every build has. Overlaps are shares of a body's width, and
 * are looked at ten times a second.
 *
 * @param seconds until the last arrival
 * @param meanOverlap the deepest of each look, on average
 */
record Trial(long arrived, double seconds, double worstOverlap, double meanOverlap) {
    private static final String WORLD = "/worlds/" + Scene.WORLD;
    private static final int LONGEST_SECONDS = 300;
    private static final int LOOKS_A_SECOND = 10;
    private static final JsonNode STEP =
            JsonMapper.shared().createObjectNode().put("ticks", Levels.TICK_RATE / LOOKS_A_SECOND);

    static Trial run(ServerProcess server, Scene scene, int seed) throws IOException, InterruptedException {
        server.send("POST", "/worlds", scene.shaken(seed));
        DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();
        LongSummaryStatistics arrivalTicks = new LongSummaryStatistics();
        long lastEvent = 0;
        for (int second = 0;
                second < LONGEST_SECONDS
                        && arrivalTicks.getCount() < scene.trips().size();
                second++) {
            for (int look = 0; look < LOOKS_A_SECOND; look++) {
                server.post(WORLD + "/step", STEP);
                overlaps.accept(deepestOverlap(server.get(WORLD + "/agents?limit=1000")));
            }
            JsonNode page = server.get(WORLD + "/events?limit=1000&after=" + lastEvent);
            lastEvent = page.get("next").asLong();
            for (JsonNode event : page.get("events")) {
                if (event.get("type").asString().equals("signal")) {
                    arrivalTicks.accept(event.get("tick").asLong());
                }
            }
        }
        server.send("DELETE", WORLD, "");
        double seconds = (double) Math.max(0, arrivalTicks.getMax()) / Levels.TICK_RATE;
        return new Trial(arrivalTicks.getCount(), seconds, overlaps.getMax(), overlaps.getAverage());
    }

    private static double deepestOverlap(JsonNode page) {
        List<Vec> places = page.get("agents")
                .valueStream()
                .map(agent -> new Vec(
                        agent.at("/position/x").asDouble(),
                        agent.at("/position/y").asDouble()))
                .toList();
        double deepest = 0;
        for (int i = 0; i < places.size(); i++) {
            for (Vec other : places.subList(0, i)) {
                deepest = Math.max(deepest, 1 - places.get(i).distanceTo(other));
            }
        }
        return deepest;
    }
}
