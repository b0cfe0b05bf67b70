package dev.throng.clients;

import dev.throng.server.Program;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A client library, and how to start the program that speaks {@link Driver}'s protocol for it. */
enum Client {
    JAVASCRIPT {
        @Override
        Program start(Path scratch) throws Exception {
            Tools.require("Node 20.10 or newer", "", "node", "--experimental-websocket", "-e", "WebSocket");
            return Program.start(Path.of("."), "node", "--experimental-websocket", "src/test/js/conformance.js");
        }
    },
    CSHARP {
        @Override
        Program start(Path scratch) throws Exception {
            return DotNet.start("conformance");
        }
    },
    GODOT {
        @Override
        Program start(Path scratch) throws Exception {
            return GodotProject.start("test/conformance.gd");
        }

        @Override
        void checkDrawing(List<JsonNode> held, List<JsonNode> truth, String output) {
            GodotProject.assertClean(output);
            for (int i = 0; i < truth.size(); i++) {
                GodotScenes.assertShows(held.get(i).get("scene"), truth.get(i));
            }
        }
    };

    /** Skips the test if a tool is missing. The client has the empty folder {@code scratch} to itself. */
    abstract Program start(Path scratch) throws Exception;

    /** For a client that also draws: checks the fields that its program adds to the agents, and all its output. */
    void checkDrawing(List<JsonNode> held, List<JsonNode> truth, String output) {}
}
