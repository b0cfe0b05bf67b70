package dev.throng.bench.match;

import dev.throng.bench.Levels;
import dev.throng.bench.versus.Build;
import dev.throng.bench.versus.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A build's server, which plays the games in real time and gets each player's position on every tick. Between turns its
 * process is suspended. Requests to stop the clocks would keep its compiler busy with code that a match never runs.
 */
final class ServerHost implements Host {
    /** Not timed, so that the server has found its pace again. */
    private static final int LEAD_IN_TICKS = 6;

    private final Build build;
    private final ServerProcess server;
    private final List<ServedGame> games = new ArrayList<>();

    ServerHost(Build build, List<Path> archetypes, List<Game> planned) throws IOException, InterruptedException {
        this.build = build;
        server = new ServerProcess(build, archetypes);
        try {
            for (Game game : planned) {
                games.add(new ServedGame(server, game));
            }
            for (ServedGame game : games) {
                game.startClock();
            }
            server.suspend();
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public String name() {
        return build.name();
    }

    @Override
    public void warmUp(int seconds) throws IOException, InterruptedException {
        server.resume();
        movePlayers(seconds * Levels.TICK_RATE);
        server.suspend();
    }

    @Override
    public Turn play(int seconds) throws IOException, InterruptedException {
        server.resume();
        movePlayers(LEAD_IN_TICKS);
        games.forEach(ServedGame::startTiming);
        long before = server.cpuNanos();
        movePlayers(seconds * Levels.TICK_RATE);
        long cpu = server.cpuNanos() - before;
        long enemyTicks = games.stream().mapToLong(ServedGame::stopTiming).sum();
        server.suspend();
        return new Turn(cpu, enemyTicks);
    }

    @Override
    public long takeBlows() throws IOException, InterruptedException {
        server.resume();
        long blows = 0;
        for (ServedGame game : games) {
            blows += game.takeBlows();
        }
        server.suspend();
        return blows;
    }

    private void movePlayers(int ticks) throws InterruptedException {
        long start = System.nanoTime();
        for (int tick = 1; tick <= ticks; tick++) {
            games.forEach(ServedGame::movePlayers);
            TimeUnit.NANOSECONDS.sleep(start + TimeUnit.SECONDS.toNanos(tick) / Levels.TICK_RATE - System.nanoTime());
        }
    }

    @Override
    public void close() throws IOException {
        games.forEach(ServedGame::disconnect);
        server.close();
    }
}
