package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Intent;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.command.Command;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.index.ScratchLongs;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Objects;

/** Applies what agents did in a tick, in the order of their ids, whichever threads ran them. */
final class IntentApplier {
    private final WorldParts world;
    private final Agent cursor;
    private final NotifyDelivery notices;
    private final Blasts blasts;

    /** One entry for each agent that did something: its id above the index of its run of intents. */
    private final ScratchLongs order = new ScratchLongs();

    /** Each run's buffer, above its first index there. */
    private final ScratchLongs runs = new ScratchLongs();

    IntentApplier(WorldParts world) {
        this.world = world;
        cursor = new Agent(world.environment);
        notices = new NotifyDelivery(world.runners, cursor);
        blasts = new Blasts(world);
        world.lifeCycle.settleWith(this::applyAtOnce);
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
        blasts.finish();
        notices.deliver();
        order.clear();
        runs.clear();
        buffers.forEach(Intents::clear);

        world.lifeCycle.finishDepartures();
    }

    /** Outside the agents' turn nothing is gathered, and no index of the tick's start is at hand. */
    private void applyAtOnce(Intent intent) {
        boolean searches = intent.action == Intent.Action.BLAST
                || intent.action == Intent.Action.NOTIFY
                || intent.action == Intent.Action.NOISE;
        if (searches) {
            world.locator.everybodyMoved();
            world.locator.prepareTick(Workers.SOLO);
        }
        apply(intent);
        if (searches) {
            blasts.finish();
            notices.deliver();
        }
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
            case DAMAGE -> strike(intent);
            case COMBAT -> world.fighting.apply(actor, Objects.requireNonNull(intent.combat));
            case BLAST -> blasts.apply(intent);
            case HEAL -> world.lifeCycle.heal(intent.target, intent.amount, Refs.id(actor));
            case CLEAR_THREAT -> world.runners.of(actor).clearThreat(cursor.at(actor));
            case DESPAWN -> world.lifeCycle.leave(actor);
            case SIGNAL -> world.events.add(EventType.SIGNAL, cursor.at(actor), (Datum.Entries) intent.data);
            case SPAWN -> spawn(intent);
            case NOTIFY, NOISE -> notices.add(intent);
            case REQUEST_TASK ->
                world.tasks.request(cursor.at(actor), intent.slot, intent.name, (Datum.Entries) intent.data);
            case CANCEL_TASK -> world.tasks.cancel(cursor.at(actor), intent.slot);
            case FIND_PATH -> world.paths.add(actor);
            case SWITCH_OBSTACLE -> world.levelChanges.askToSwitch(intent.name, intent.data.equals(Datum.TRUE));
            case ERROR -> world.errors.report(cursor.at(actor), intent.name);
        }
    }

    private void strike(Intent blow) {
        if (blow.knockback > 0 && cursor.others().isAlive(blow.target)) {
            cursor.at(blow.actor);
            world.fighting.pushes().knockBack(blow.target, blow.knockback, cursor.x(), cursor.y(), blow.actor);
        }
        world.lifeCycle.damage(blow.target, blow.amount, Refs.id(blow.actor), blow.actor);
    }

    /** Several agents may each have seen room for their own. Those with lower ids get it. */
    private void spawn(Intent intent) {
        Population population = cursor.others();
        ArchetypeRunner runner = Objects.requireNonNull(world.runners.find(intent.name));
        String team = intent.team != null
                ? intent.team
                : population.teams().name(population.team(intent.actor)).value();
        Command.Spawn spawn = new Command.Spawn(
                intent.name,
                (int) intent.amount,
                world.environment.vec(intent.x, intent.y, intent.z),
                intent.radius,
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
