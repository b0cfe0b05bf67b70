package dev.throng.engine.world;

import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.combat.Fighting;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.ErrorReports;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.snapshot.LevelSection;
import dev.throng.engine.snapshot.WorldSetup;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.state.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of one world, wired together. */
final class WorldParts {
    final WorldSetup setup;
    final Environment environment;
    final ArchetypeRunners runners;
    final EventLog events;
    final RemoteTasks tasks;
    final ErrorReports errors;
    final Locator locator;
    final PathQueue paths;
    final LifeCycle lifeCycle;
    final Fighting fighting;
    final RegionEvents regionEvents;
    final LevelChanges levelChanges;
    final @Nullable Dormancy dormancy;
    boolean paused;

    WorldParts(
            WorldSetup setup,
            LevelSection.Saved saved,
            Clock clock,
            ArchetypeLibrary library,
            EventLog events,
            @Nullable DormancyRules rules,
            Limits limits,
            Supervisor building) {
        this.setup = setup;
        this.events = events;
        Level level = Level.of(null, List.of());
        level.checkTimeWith(building::checkTime);
        level.restore(saved.level().plan(), saved.revision());
        Population population = new Population(events.values(), saved.level().navmesh() != null);
        if (rules != null) {
            population.allowDormancy(rules, clock);
        }
        environment = new Environment(clock, population, level, setup.maxAgents(), limits);

        runners = new ArchetypeRunners(environment, library);
        level.checkTimeWith(environment.allowance()::checkTime);
        tasks = new RemoteTasks(events);
        errors = new ErrorReports(events);
        locator = new Locator(environment, runners);
        paths = new PathQueue(environment, runners);
        regionEvents = new RegionEvents(environment, events);
        lifeCycle = new LifeCycle(setup.seed(), environment, runners, events, locator, regionEvents);
        fighting = lifeCycle.fighting();
        levelChanges = new LevelChanges(this, saved.level());
        DormantAgents dormant = population.dormant();
        dormancy = dormant == null ? null : new Dormancy(this, dormant);
    }
}
