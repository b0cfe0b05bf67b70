package dev.throng.engine.world;

import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Stage;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Level;
import dev.throng.engine.state.Clock;

/** The parts of one world, wired together. */
final class Parts {
    final Setup setup;
    final Stage stage;
    final Breeds breeds;
    final EventLog events;
    final RemoteTasks tasks;
    final ErrorReports errors;
    final Locator locator;
    final PathQueue paths;
    final Lives lives;
    boolean paused;

    Parts(Setup setup, Clock clock, ArchetypeLibrary library, EventLog events, Limits limits) {
        this.setup = setup;
        this.events = events;
        stage = new Stage(clock, new Population(), Level.of(setup.bounds(), setup.walls()), setup.maxAgents(), limits);

        breeds = new Breeds(stage, library);
        tasks = new RemoteTasks(events);
        errors = new ErrorReports(events);
        locator = new Locator(stage, breeds);
        paths = new PathQueue(stage, breeds);
        lives = new Lives(setup.seed(), stage, breeds, events, tasks, errors, locator);
    }
}
