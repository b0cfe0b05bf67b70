package dev.throng.bench.match;

import dev.throng.bench.versus.ServerProcess;
import java.io.IOException;
import java.util.ArrayList;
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
    private long lastEvent;

    ServedGame(ServerProcess server, Game game) throws IOException, InterruptedException {
        this.server = server;
        path = "/worlds/" + game.name();
        laps = game.players();
        server.send("POST", "/worlds", game.document());
        for (Lap lap : laps) {
            JsonNode spawn = JsonMapper.shared()
                    .createObjectNode()
                    .put("archetype", Game.PLAYER)
                    .putPOJO("position", lap.at(0));
            players.add(server.post(path + "/agents", spawn).get("ids").get(0).asLong());
        }
        socket = new GameSocket(server.socket(path + "/feed?" + GameSocket.EMPTY_VIEW));
    }

    void setClock(String mode) throws IOException, InterruptedException {
        server.send("PATCH", path, "clock: " + mode);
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

    long tick() {
        return socket.tick();
    }

    long living() throws IOException, InterruptedException {
        JsonNode agents = server.get(path + "/agents?limit=" + PAGE).get("agents");
        return agents.valueStream()
                        .filter(agent -> !agent.get("dead").asBoolean())
                        .count()
                - players.size();
    }

    /** Those that players took in the ticks after {@code from}, up to {@code to}. Each call must ask for later ticks. */
    long blows(long from, long to) throws IOException, InterruptedException {
        long blows = 0;
        JsonNode page;
        do {
            page = server.get(path + "/events?limit=" + PAGE + "&after=" + lastEvent);
            lastEvent = page.get("next").asLong();
            for (JsonNode event : page.get("events")) {
                long tick = event.get("tick").asLong();
                if (event.get("type").asString().equals("damaged")
                        && players.contains(event.get("agent").asLong())
                        && tick > from
                        && tick <= to) {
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
