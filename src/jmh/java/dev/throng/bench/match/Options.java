package dev.throng.bench.match;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark's arguments, all optional: the word {@code engine} for no server, a mesh's {@code .tres} file, and two
 * numbers, which are the seconds that warm up and the turns that are timed.
 */
record Options(boolean engineOnly, @Nullable Path mesh, int warmUpSeconds, int turns) {
    private static final int WARM_UP_SECONDS = 60;
    private static final int TURNS = 15;

    static Options of(String[] args) {
        boolean engineOnly = false;
        Path mesh = null;
        List<Integer> numbers = new ArrayList<>();
        for (String word : args) {
            if (word.equals("engine")) {
                engineOnly = true;
            } else if (word.endsWith(".tres")) {
                mesh = Path.of(word).toAbsolutePath();
                if (!Files.isRegularFile(mesh)) {
                    throw new IllegalArgumentException("the mesh " + mesh + " is missing");
                }
            } else if (word.matches("[1-9][0-9]{0,5}") && numbers.size() < 2) {
                numbers.add(Integer.valueOf(word));
            } else {
                throw new IllegalArgumentException(
                        "expected engine, a .tres file, the seconds that warm up or the number of turns, not " + word);
            }
        }
        return new Options(
                engineOnly,
                mesh,
                numbers.isEmpty() ? WARM_UP_SECONDS : numbers.get(0),
                numbers.size() < 2 ? TURNS : numbers.get(1));
    }
}
