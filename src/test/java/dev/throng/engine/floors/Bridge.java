package dev.throng.engine.floors;

import dev.throng.engine.Arena;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.space.Vec;
import java.util.List;

/** A world on {@link Meshes#BRIDGE}, with a puppet archetype "player". */
final class Bridge {
    final Arena arena;

    private int kinds;

    Bridge(String... lines) {
        this(false, lines);
    }

    Bridge(boolean hasOccluders, String... lines) {
        arena = new Arena(hasOccluders ? Meshes.SOLID_BRIDGE : Meshes.BRIDGE, String.join("\n", lines));
        arena.define("player", "team: players");
    }

    long spawn(String yaml, double x, double y, double z) {
        arena.define("kind" + ++kinds, yaml);
        return place("kind" + kinds, x, y, z);
    }

    long place(String archetype, double x, double y, double z) {
        return arena.must("op: spawn, archetype: " + archetype + ", position: " + vector(x, y, z))
                .get(0);
    }

    void move(long agent, double x, double y, double z) {
        arena.must("op: update, agent: " + agent + ", position: " + vector(x, y, z));
    }

    Vec at(long agent) {
        return arena.agent(agent).position();
    }

    double hp(long agent) {
        return arena.agent(agent).hp();
    }

    String evaluate(long agent, String expression) {
        Value text = Format.YAML.parse('"' + expression + '"', Limits.DEFAULT);
        return arena.world()
                .query()
                .evaluate(agent, Formula.ANY.readDocument(text, Limits.DEFAULT), Limits.DEFAULT)
                .toJson()
                .toString()
                .replace("\"", "");
    }

    /** The events since the last call, as JSON. */
    List<String> events() {
        return arena.newEvents().stream()
                .map(event -> event.toJson().toString())
                .toList();
    }

    static String vector(double x, double y, double z) {
        return "{x: " + x + ", y: " + y + ", z: " + z + "}";
    }
}
