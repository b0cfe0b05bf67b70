package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Datum;
import dev.throng.engine.agent.Effect;
import dev.throng.engine.agent.Effects;
import dev.throng.engine.agent.Neighbours;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Objects;

/** Applies what agents did in a tick, in the order of their ids, whichever threads ran them. */
final class Aftermath {
    private final Parts world;
    private final Agent cursor;
    private final Notices notices;
    private final RefList victims = new RefList();
    private final RefList leaving = new RefList();

    /** One entry for each agent that did something: its id above the index of its run of effects. */
    private final RefList order = new RefList();

    /** Each run's buffer, above its first index there. */
    private final RefList runs = new RefList();

    Aftermath(Parts world) {
        this.world = world;
        cursor = new Agent(world.stage);
        notices = new Notices(world.breeds, cursor);
    }

    /** Empties the buffers. Each agent's effects lie side by side in one of them. */
    void apply(List<Effects> buffers) {
        for (int buffer = 0; buffer < buffers.size(); buffer++) {
            findRuns(buffer, buffers.get(buffer));
        }
        order.sort();
        for (int i = 0; i < order.size(); i++) {
            long run = runs.get(Refs.seat(order.get(i)));
            Effects effects = buffers.get((int) (run >> 32));
            long actor = effects.get((int) run).actor;
            for (int index = (int) run; index < effects.size() && effects.get(index).actor == actor; index++) {
                apply(effects.get(index));
            }
        }
        notices.deliver();
        order.clear();
        runs.clear();
        buffers.forEach(Effects::clear);

        world.lives.layOutTheFallen();
        for (int i = 0; i < leaving.size(); i++) {
            if (cursor.others().current(leaving.get(i)) != Refs.NONE) {
                world.lives.despawn(leaving.get(i));
            }
        }
        leaving.clear();
    }

    private void findRuns(int buffer, Effects effects) {
        for (int index = 0; index < effects.size(); index++) {
            long actor = effects.get(index).actor;
            if (index == 0 || actor != effects.get(index - 1).actor) {
                order.add(actor - Refs.seat(actor) + runs.size());
                runs.add((long) buffer << 32 | index);
            }
        }
    }

    private void apply(Effect effect) {
        long actor = effect.actor;
        switch (effect.action) {
            case DAMAGE -> world.lives.damage(effect.target, effect.amount, Refs.id(actor), actor);
            case BLAST -> blast(effect);
            case HEAL -> world.lives.heal(effect.target, effect.amount, Refs.id(actor));
            case DESPAWN -> leaving.add(actor);
            case SIGNAL -> world.events.add(EventType.SIGNAL, cursor.at(actor), (Datum.Entries) effect.data);
            case SPAWN -> spawn(effect);
            case NOTIFY -> notices.add(effect);
            case REQUEST_TASK ->
                world.tasks.request(cursor.at(actor), effect.slot, effect.name, (Datum.Entries) effect.data);
            case CANCEL_TASK -> world.tasks.cancel(cursor.at(actor), effect.slot);
            case FIND_PATH -> world.paths.add(actor);
            case ERROR -> world.errors.report(cursor.at(actor), effect.name);
        }
    }

    /** The index still shows the living as they were when the tick began. */
    private void blast(Effect effect) {
        Population population = cursor.others();
        Neighbours near = cursor.neighbours();
        int count =
                near.find(effect.x, effect.y, effect.radius, population.team(effect.actor), Neighbours.EVERYBODY, 0);
        victims.clear();
        for (int i = 0; i < count; i++) {
            if (population.isAlive(near.get(i))) {
                victims.add(near.get(i));
            }
        }
        victims.sort();
        for (int i = 0; i < victims.size(); i++) {
            world.lives.damage(victims.get(i), effect.amount, Refs.id(effect.actor), effect.actor);
        }
    }

    /** Several agents may each have seen room for their own. Those with lower ids get it. */
    private void spawn(Effect effect) {
        Population population = cursor.others();
        Breed breed = Objects.requireNonNull(world.breeds.find(effect.name));
        String team = population.teams().name(population.team(effect.actor)).value();
        Command.Spawn spawn = new Command.Spawn(
                effect.name,
                (int) effect.amount,
                new Vec(effect.x, effect.y),
                0,
                0,
                team,
                null,
                null,
                false,
                ((Datum.Entries) effect.data).entries());
        for (int i = 0; i < spawn.count() && world.lives.hasRoomFor(1); i++) {
            world.lives.spawn(breed, spawn);
        }
    }
}
