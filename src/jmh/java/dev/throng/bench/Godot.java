package dev.throng.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the {@code godot} on the PATH, headless. */
public final class Godot {
    private Godot() {}

    /** Runs a script of the project as the main loop. Its frames have a fixed length, and never wait for the clock. */
    public static Process start(Path project, String script, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("godot", "--headless", "--no-header"));
        command.addAll(List.of("--fixed-fps", String.valueOf(Levels.TICK_RATE)));
        command.addAll(List.of("--path", project.toString(), "--script", script, "--"));
        for (Object argument : arguments) {
            command.add(argument.toString());
        }
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** The rest of the next line that has this prefix. Warnings are passed on, and an error ends Godot. */
    public static String answer(Process godot, String prefix) throws IOException {
        BufferedReader output = godot.inputReader();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(prefix)) {
                return line.substring(prefix.length());
            }
            if (line.contains("ERROR: ")) {
                godot.toHandle().destroyForcibly();
            }
            System.err.println(line);
        }
        throw new IOException("Godot ended without an answer");
    }
}
