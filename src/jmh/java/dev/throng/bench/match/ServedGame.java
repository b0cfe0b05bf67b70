package dev.throng.bench.match;

import dev.throng.bench.versus.ServerProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** A game on a server, as the game's own server sees it. */
final class ServedGame {
    private static final int PAGE = 10_000;

    private final ServerProcess server;
    private final String path;
    private final List<Lap> laps;
    private final List<Long> players = new ArrayList<>();
    private final GameSocket socket;
    private final int enemies;
    private final BitSet timedTicks = new BitSet();
    private long firstTick;
    private long lastEvent;

    ServedGame(ServerProcess server, Game game) throws IOException, InterruptedException {
        this.server = server;
        path = "/worlds/" + game.name();
        laps = game.players();
        enemies = server.send("POST", "/worlds", game.document())
                .get("agent_count")
                .asInt();
        for (Lap lap : laps) {
            JsonNode spawn = JsonMapper.shared()
                    .createObjectNode()
                    .put("archetype", Game.PLAYER)
                    .putPOJO("position", lap.at(0));
            players.add(server.post(path + "/agents", spawn).get("ids").get(0).asLong());
        }
        socket = new GameSocket(server.socket(path + "/feed?" + GameSocket.EMPTY_VIEW));
    }

    void startClock() throws IOException, InterruptedException {
        server.send("PATCH", path, "clock: realtime");
    }

    /** By the world's own tick, so that they run no faster in a world that falls behind. */
    void movePlayers() {
        ArrayNode commands = JsonMapper.shared().createArrayNode();
        for (int i = 0; i < laps.size(); i++) {
            commands.addObject()
                    .put("op", "update")
                    .put("agent", players.get(i))
                    .putPOJO("position", laps.get(i).at(socket.tick() + 1));
        }
        socket.send(commands);
    }

    void startTiming() {
        firstTick = socket.tick();
    }

    /** Gives the enemy-ticks since {@link #startTiming}. */
    long stopTiming() {
        long lastTick = socket.tick();
        timedTicks.set(Math.toIntExact(firstTick + 1), Math.toIntExact(lastTick + 1));
        return (lastTick - firstTick) * enemies;
    }

    /** Those that players took in timed ticks, since the last call. */
    long takeBlows() throws IOException, InterruptedException {
        long blows = 0;
        JsonNode page;
        do {
            page = server.get(path + "/events?limit=" + PAGE + "&after=" + lastEvent);
            lastEvent = page.get("next").asLong();
            for (JsonNode event : page.get("events")) {
                if (event.get("type").asString().equals("damaged")
                        && players.contains(event.get("agent").asLong())
                        && timedTicks.get(event.get("tick").asInt())) {
                    blows++;
                }
            }
        } while (page.get("events").size() == PAGE);
        return blows;
    }

    void disconnect() {
        socket.abort();
    }
}
