package dev.throng.bench.match;

import dev.throng.bench.Cpu;
import dev.throng.bench.Levels;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.state.Workers;
import dev.throng.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Steps the games in this process, one after the other and as fast as it can, with no server. */
final class EngineHost implements Host {
    private final List<Played> games;

    EngineHost(List<Game> games, ArchetypeLibrary library) {
        this.games = games.stream().map(game -> new Played(game, library)).toList();
    }

    @Override
    public String name() {
        return "This build, with no server";
    }

    @Override
    public Turn play(int seconds) {
        int ticks = seconds * Levels.TICK_RATE;
        long before = Cpu.nanosOf(ProcessHandle.current());
        for (int tick = 0; tick < ticks; tick++) {
            games.forEach(Played::tick);
        }
        long cpu = Cpu.nanosOf(ProcessHandle.current()) - before;
        return new Turn(cpu, ticks * games.stream().mapToLong(Played::enemies).sum());
    }

    @Override
    public long takeBlows() {
        return games.stream().mapToLong(Played::takeBlows).sum();
    }

    @Override
    public void close() {}

    private static final class Played {
        private final World world;
        private final List<Lap> laps;
        private final List<Long> players = new ArrayList<>();
        private long lastEvent;

        Played(Game game, ArchetypeLibrary library) {
            world = World.create(Levels.read(game.document(), library.names()), library, Limits.DEFAULT);
            laps = game.players();
            world.installFor(Game.PLAYER, library).ifPresent(world::apply);
            for (Lap lap : laps) {
                players.addAll(((Outcome.Done) world.apply(SpawnCommand.of(Game.PLAYER, 1, lap.at(0), 0, null))).ids());
            }
        }

        void tick() {
            for (int i = 0; i < laps.size(); i++) {
                world.apply(new UpdateCommand(
                        players.get(i), laps.get(i).at(world.tick()), null, null, null, null, null, null, Map.of()));
            }
            world.tick(Workers.SOLO);
        }

        int enemies() {
            return world.agentCount() - players.size();
        }

        long takeBlows() {
            var page = world.events().after(lastEvent, EventLog.CAPACITY);
            lastEvent = page.next();
            return page.events().stream()
                    .filter(event -> event.type() == EventType.DAMAGED && players.contains(event.agent()))
                    .count();
        }
    }
}
