package dev.throng.engine.attention;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Intent;
import dev.throng.engine.agent.Neighbours;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.team.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Delivers a tick's {@code notify} calls and noises, at a cost that follows the size of a crowd and not its square. */
public final class NotifyDelivery implements WorldSystem {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new NotifyDelivery(environment))
            .withOps(AddThreatCommand.OP, NoiseCommand.OP);

    /** Calls from one place reach much the same allies, and each overwrites the one before. So only the last few count. */
    private static final int MOST_PER_PLACE = 16;

    /** A square of the plane or a cube, from a quarter to half as wide as the calls' radius. */
    private record Place(int team, String variable, int scale, long column, long row, long layer) {}

    private final ArchetypeRunners runners;
    private final Agent cursor;
    private final List<Intent> calls = new ArrayList<>();

    private NotifyDelivery(Environment environment) {
        runners = environment.system(ArchetypeRunners.class);
        cursor = new Agent(environment);
    }

    @Override
    public void abandonTick() {
        calls.clear();
    }

    /** Calls come in the order of the callers' ids. */
    public void add(Intent call) {
        if (call.action == Intent.Action.NOTIFY || runners.anyInUse(ArchetypeRunner::listens)) {
            calls.add(call);
        }
    }

    /** Must run while the index still shows the living as they were when the tick began. */
    public void deliver() {
        if (calls.size() > MOST_PER_PLACE) {
            dropOverwrittenCalls();
        }
        for (int i = 0; i < calls.size(); i++) {
            cursor.environment().allowance().checkTime();
            deliver(calls.get(i));
        }
        calls.clear();
    }

    private void deliver(Intent call) {
        Neighbours near = cursor.neighbours();
        int count = near.find(call.x, call.y, call.radius, SpatialIndex.NO_GROUP, Neighbours.EVERYBODY, 0);
        for (int i = 0; i < count; i++) {
            long other = near.get(i);
            if (!cursor.environment().isInReach(other, call.x, call.y, call.z, call.radius)) {
                continue;
            }
            if (call.action == Intent.Action.NOISE) {
                runners.of(other).hear(cursor.at(other), call.actor, call.data);
            } else if (other != call.actor && cursor.environment().relation(call.actor, other) == Relation.ALLY) {
                cursor.population().activate(other);
                runners.of(other).write(cursor.at(other), call.name, call.data);
            }
        }
    }

    private void dropOverwrittenCalls() {
        Map<Place, Integer> heard = new HashMap<>();
        Collections.reverse(calls);
        calls.removeIf(call -> heard.merge(placeOf(call), 1, Integer::sum) > MOST_PER_PLACE);
        Collections.reverse(calls);
    }

    private Place placeOf(Intent call) {
        int scale = Math.getExponent(call.radius) - 1;
        return new Place(
                cursor.population().team(call.actor),
                call.name,
                scale,
                (long) Math.floor(Math.scalb(call.x, -scale)),
                (long) Math.floor(Math.scalb(call.y, -scale)),
                (long) Math.floor(Math.scalb(call.z, -scale)));
    }
}
