package dev.throng.bench.match;

import dev.throng.bench.Cpu;
import dev.throng.bench.Godot;
import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** Plays the matches in GDScript, in one headless Godot that runs as fast as it can and has no network. */
final class GodotHost implements Host {
    private final Path planFile = Files.createTempFile("throng-match", ".json");
    private final Process godot;
    private long blows;

    GodotHost(Path mesh, List<MatchPlan> plans) throws IOException {
        JsonMapper.shared().writeValue(planFile, plans);
        godot = Godot.start(Samples.folder("godot-match"), "main.gd", mesh, planFile);
    }

    @Override
    public String name() {
        return "Godot";
    }

    @Override
    public Turn play(int seconds) throws IOException {
        long before = Cpu.nanosOf(godot.toHandle());
        godot.outputWriter().append(seconds * Levels.TICK_RATE + "\n").flush();
        String[] counts = Godot.answer(godot, "played ").split(" ", -1);
        blows += Long.parseLong(counts[1]);
        return new Turn(Cpu.nanosOf(godot.toHandle()) - before, Long.parseLong(counts[0]));
    }

    @Override
    public long takeBlows() {
        long taken = blows;
        blows = 0;
        return taken;
    }

    @Override
    public void close() throws IOException {
        godot.destroyForcibly().onExit().join();
        Files.delete(planFile);
    }
}
