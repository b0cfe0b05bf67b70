package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Intent;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.agent.Neighbours;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.command.Command;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Objects;

/** Applies what agents did in a tick, in the order of their ids, whichever threads ran them. */
final class IntentApplier {
    private final WorldParts world;
    private final Agent cursor;
    private final NotifyDelivery notices;
    private final RefList victims = new RefList();
    private final RefList leaving = new RefList();

    /** One entry for each agent that did something: its id above the index of its run of intents. */
    private final RefList order = new RefList();

    /** Each run's buffer, above its first index there. */
    private final RefList runs = new RefList();

    IntentApplier(WorldParts world) {
        this.world = world;
        cursor = new Agent(world.environment);
        notices = new NotifyDelivery(world.runners, cursor);
    }

    /** Empties the buffers. Each agent's intents lie side by side in one of them. */
    void apply(List<Intents> buffers) {
        for (int buffer = 0; buffer < buffers.size(); buffer++) {
            findRuns(buffer, buffers.get(buffer));
        }
        order.sort();
        for (int i = 0; i < order.size(); i++) {
            long run = runs.get(Refs.seat(order.get(i)));
            Intents intents = buffers.get((int) (run >> 32));
            long actor = intents.get((int) run).actor;
            for (int index = (int) run; index < intents.size() && intents.get(index).actor == actor; index++) {
                apply(intents.get(index));
            }
        }
        notices.deliver();
        order.clear();
        runs.clear();
        buffers.forEach(Intents::clear);

        world.lifeCycle.abortTreesOfTheDead();
        for (int i = 0; i < leaving.size(); i++) {
            if (cursor.others().current(leaving.get(i)) != Refs.NONE) {
                world.lifeCycle.despawn(leaving.get(i));
            }
        }
        leaving.clear();
    }

    private void findRuns(int buffer, Intents intents) {
        for (int index = 0; index < intents.size(); index++) {
            long actor = intents.get(index).actor;
            if (index == 0 || actor != intents.get(index - 1).actor) {
                order.add(actor - Refs.seat(actor) + runs.size());
                runs.add((long) buffer << 32 | index);
            }
        }
    }

    private void apply(Intent intent) {
        long actor = intent.actor;
        switch (intent.action) {
            case DAMAGE -> world.lifeCycle.damage(intent.target, intent.amount, Refs.id(actor), actor);
            case BLAST -> blast(intent);
            case HEAL -> world.lifeCycle.heal(intent.target, intent.amount, Refs.id(actor));
            case DESPAWN -> leaving.add(actor);
            case SIGNAL -> world.events.add(EventType.SIGNAL, cursor.at(actor), (Datum.Entries) intent.data);
            case SPAWN -> spawn(intent);
            case NOTIFY -> notices.add(intent);
            case REQUEST_TASK ->
                world.tasks.request(cursor.at(actor), intent.slot, intent.name, (Datum.Entries) intent.data);
            case CANCEL_TASK -> world.tasks.cancel(cursor.at(actor), intent.slot);
            case FIND_PATH -> world.paths.add(actor);
            case ERROR -> world.errors.report(cursor.at(actor), intent.name);
        }
    }

    /** The index still shows the living as they were when the tick began. */
    private void blast(Intent intent) {
        Population population = cursor.others();
        Neighbours near = cursor.neighbours();
        int count =
                near.find(intent.x, intent.y, intent.radius, population.team(intent.actor), Neighbours.EVERYBODY, 0);
        victims.clear();
        for (int i = 0; i < count; i++) {
            if (population.isAlive(near.get(i))) {
                victims.add(near.get(i));
            }
        }
        victims.sort();
        for (int i = 0; i < victims.size(); i++) {
            world.lifeCycle.damage(victims.get(i), intent.amount, Refs.id(intent.actor), intent.actor);
        }
    }

    /** Several agents may each have seen room for their own. Those with lower ids get it. */
    private void spawn(Intent intent) {
        Population population = cursor.others();
        ArchetypeRunner runner = Objects.requireNonNull(world.runners.find(intent.name));
        String team = population.teams().name(population.team(intent.actor)).value();
        Command.Spawn spawn = new Command.Spawn(
                intent.name,
                (int) intent.amount,
                new Vec(intent.x, intent.y),
                0,
                0,
                team,
                null,
                null,
                false,
                ((Datum.Entries) intent.data).entries());
        for (int i = 0; i < spawn.count() && world.lifeCycle.hasRoomFor(1); i++) {
            world.lifeCycle.spawn(runner, spawn);
        }
    }
}
