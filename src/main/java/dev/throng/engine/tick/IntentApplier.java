package dev.throng.engine.tick;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Intent;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.attention.NotifyDelivery;
import dev.throng.engine.combat.Blasts;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.lifecycle.LifeCycle;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.navigation.PathQueue;
import dev.throng.engine.remote.RemoteTasks;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.index.ScratchLongs;
import dev.throng.engine.state.Workers;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Objects;

/** Applies what agents did in a tick, in the order of their ids, whichever threads ran them. */
final class IntentApplier {
    private final Environment environment;
    private final EventLog events;
    private final ArchetypeRunners runners;
    private final LifeCycle lifeCycle;
    private final Agent cursor;
    private final NotifyDelivery notices;
    private final Blasts blasts;

    /** One entry for each agent that did something: its id above the index of its run of intents. */
    private final ScratchLongs order = new ScratchLongs();

    /** Each run's buffer, above its first index there. */
    private final ScratchLongs runs = new ScratchLongs();

    IntentApplier(Environment environment, EventLog events) {
        this.environment = environment;
        this.events = events;
        cursor = new Agent(environment);
        runners = environment.system(ArchetypeRunners.class);
        lifeCycle = environment.system(LifeCycle.class);
        notices = environment.system(NotifyDelivery.class);
        blasts = environment.system(Blasts.class);
        lifeCycle.applyIntentsWith(this::applyAtOnce);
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

        lifeCycle.finishDepartures();
    }

    /** Outside the agents' turn nothing is gathered, and no index of the tick's start is at hand. */
    private void applyAtOnce(Intent intent) {
        boolean searches = (intent.ofSystem != null && intent.ofSystem.searches())
                || intent.action == Intent.Action.NOTIFY
                || intent.action == Intent.Action.NOISE;
        if (searches) {
            environment.locator().everybodyMoved();
            environment.locator().prepareTick(Workers.SOLO);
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
            case DAMAGE -> lifeCycle.damage(intent.target, intent.amount, Refs.id(actor), actor);
            case SYSTEM -> Objects.requireNonNull(intent.ofSystem).apply(environment, actor);
            case HEAL -> lifeCycle.heal(intent.target, intent.amount, Refs.id(actor));
            case DESPAWN -> lifeCycle.leave(actor);
            case SIGNAL -> events.add(EventType.SIGNAL, cursor.at(actor), (Datum.Entries) intent.data);
            case SPAWN -> spawn(intent);
            case NOTIFY, NOISE -> notices.add(intent);
            case REQUEST_TASK ->
                environment
                        .system(RemoteTasks.class)
                        .request(cursor.at(actor), intent.slot, intent.name, (Datum.Entries) intent.data);
            case CANCEL_TASK -> environment.system(RemoteTasks.class).cancel(cursor.at(actor), intent.slot);
            case FIND_PATH -> environment.system(PathQueue.class).add(actor);
            case SWITCH_OBSTACLE ->
                environment.system(LevelChanges.class).askToSwitch(intent.name, intent.data.equals(Datum.TRUE));
            case ERROR -> environment.system(ErrorReports.class).report(cursor.at(actor), intent.name);
        }
    }

    /** Several agents may each have seen room for their own. Those with lower ids get it. */
    private void spawn(Intent intent) {
        Population population = cursor.population();
        ArchetypeRunner runner = Objects.requireNonNull(runners.find(intent.name));
        String team = intent.team != null ? intent.team : population.teamName(intent.actor);
        SpawnCommand spawn = new SpawnCommand(
                intent.name,
                (int) intent.amount,
                environment.vec(intent.x, intent.y, intent.z),
                intent.radius,
                0,
                team,
                null,
                null,
                false,
                ((Datum.Entries) intent.data).entries());
        for (int i = 0; i < spawn.count() && lifeCycle.hasRoomFor(1); i++) {
            lifeCycle.spawn(runner, spawn);
        }
    }
}
