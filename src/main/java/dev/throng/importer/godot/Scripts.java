package dev.throng.importer.godot;

import dev.throng.engine.document.Utf8;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a project's scripts, and the scripts that they extend. */
public final class Scripts {
    private static final int MOST_BASES = 32;
    private static final int MOST_FILES_SEARCHED = 100_000;
    private static final Pattern NATIVE = Pattern.compile("|BT(Task|Action|Condition|Decorator|Composite)");
    private static final Pattern CLASS_NAME = Pattern.compile("\\bclass_name\\s++([\\p{L}0-9_]++)");

    private final Project project;
    private final Map<Section, ScriptExports> known = new HashMap<>();
    private @Nullable Map<String, Path> classes;

    public Scripts(Project project) {
        this.project = project;
    }

    /** What the script on a resource exports, with what it inherits. */
    public ScriptExports exportsOf(Resource owner) {
        Section script = owner.target(owner.get("script"));
        return script == null
                ? new ScriptReader().exports(null)
                : known.computeIfAbsent(script, unused -> read(new Resource(owner.file(), script)));
    }

    private ScriptExports read(Resource script) {
        Deque<List<String>> basesFirst = new ArrayDeque<>();
        String gap = null;
        try {
            Path file = script.file().location();
            if (script.section().tag().equals("sub_resource")) {
                basesFirst.push(ScriptStatements.of(script.text("script/source")));
            } else {
                file = project.locate(file, script.section().attribute("path"), ".gd");
                basesFirst.push(statementsOf(file));
            }
            String base = ScriptReader.baseOf(basesFirst.getFirst());
            while (!NATIVE.matcher(base).matches()) {
                if (basesFirst.size() > MOST_BASES) {
                    throw new Project.Unreachable(base, "extends itself, or more than " + MOST_BASES + " scripts");
                }
                file = project.locate(
                        file, base.startsWith("\"") ? base.substring(1, base.length() - 1) : pathOfClass(base), ".gd");
                basesFirst.push(statementsOf(file));
                base = ScriptReader.baseOf(basesFirst.getFirst());
            }
        } catch (Project.Unreachable unreachable) {
            gap = unreachable.getMessage();
        }
        ScriptReader reader = new ScriptReader();
        basesFirst.forEach(reader::read);
        return reader.exports(gap);
    }

    private String pathOfClass(String name) throws Project.Unreachable {
        if (classes == null) {
            classes = findClasses();
        }
        Path file = classes.get(name);
        if (file == null) {
            throw new Project.Unreachable("the class " + name, "is in none of the scripts at hand");
        }
        return file.toString();
    }

    private Map<String, Path> findClasses() throws Project.Unreachable {
        Map<String, Path> found = new HashMap<>();
        Path root = project.root();
        try (Stream<Path> files = root == null
                ? Stream.empty()
                : Files.find(root, Integer.MAX_VALUE, (path, kind) -> kind.isRegularFile())) {
            for (Path file : files.limit(MOST_FILES_SEARCHED)
                    .filter(path -> path.toString().endsWith(".gd"))
                    .sorted()
                    .toList()) {
                // A script that the tree does not use must not stop the import, whatever bytes it holds.
                ScriptStatements.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8)).stream()
                        .map(CLASS_NAME::matcher)
                        .filter(Matcher::find)
                        .findFirst()
                        .ifPresent(name -> found.putIfAbsent(name.group(1), file));
            }
        } catch (IOException | UncheckedIOException e) {
            throw new Project.Unreachable("the project's folder", "cannot be searched: " + e.getMessage());
        }
        return found;
    }

    private static List<String> statementsOf(Path file) throws Project.Unreachable {
        try {
            return ScriptStatements.of(Utf8.decode(Files.readAllBytes(file), file.toString()));
        } catch (IOException e) {
            throw new Project.Unreachable(file.toString(), "cannot be read");
        }
    }
}
