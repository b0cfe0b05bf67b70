package dev.throng.importer.godot;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Utf8;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows references from one file to another, and never out of the Godot project's folder. */
public final class Project {
    private static final String PROJECT_PATH = "res://";

    private final @Nullable Path root;
    private final boolean isMarked;
    private final Map<Path, GodotFile> opened = new HashMap<>();

    /** A reference leads to a file that cannot be had. The message says which, and why. */
    public static final class Unreachable extends Exception {
        Unreachable(String path, String reason) {
            super(path + " " + reason, null, false, false);
        }
    }

    private Project(@Nullable Path root, boolean isMarked) {
        this.root = root;
        this.isMarked = isMarked;
    }

    /** The nearest folder above a file that holds a project.godot; failing that, the file's own folder. */
    public static Project around(GodotFile file) {
        Path location = file.location();
        Path folder =
                location == null ? null : location.toAbsolutePath().normalize().getParent();
        for (Path above = folder; above != null; above = above.getParent()) {
            if (Files.exists(above.resolve("project.godot"))) {
                return new Project(above, true);
            }
        }
        return new Project(folder, false);
    }

    /** The resource that a value in {@code owner} refers to; null if it is no reference. */
    public @Nullable Resource follow(Resource owner, Variant reference) throws Unreachable {
        Section target = owner.target(reference);
        if (target == null || target.tag().equals("sub_resource")) {
            return target == null ? null : new Resource(owner.file(), target);
        }
        return open(owner, reference, ".tres").main();
    }

    public GodotFile scene(Resource owner, Variant reference) throws Unreachable {
        return open(owner, reference, ".tscn");
    }

    /** A value in project.godot, by its key within its section. Godot leaves out those that are at their default. */
    public Optional<String> setting(String key) {
        if (root == null || !isMarked) {
            return Optional.empty();
        }
        Path file = root.resolve("project.godot");
        return Utf8.decode(GodotFile.bytesOf(file.toString(), file), file.toString())
                .lines()
                .map(line -> line.split("=", 2))
                .filter(pair -> pair.length == 2 && pair[0].strip().equals(key))
                .map(pair -> pair[1].strip())
                .findFirst();
    }

    @Nullable
    Path root() {
        return root;
    }

    private GodotFile open(Resource owner, Variant reference, String extension) throws Unreachable {
        return opened.computeIfAbsent(
                locate(owner.file().location(), owner.pathOf(reference), extension),
                path -> GodotFile.read(spelledLike(owner.file(), path), path));
    }

    /** Messages name a file by a relative path if the one that led to it was given so. */
    private static String spelledLike(GodotFile referrer, Path file) {
        Path here = Path.of("").toAbsolutePath();
        boolean isRelative = !Path.of(referrer.name()).isAbsolute() && Objects.equals(here.getRoot(), file.getRoot());
        return (isRelative ? here.relativize(file) : file).toString();
    }

    /** The file that a path in the file {@code from} leads to. */
    Path locate(@Nullable Path from, String path, String extension) throws Unreachable {
        if (root == null || from == null) {
            throw new Unreachable(path, "is another file, which only the import command can open");
        } else if (!Spelling.keyword(path).endsWith(extension)) {
            throw new Unreachable(path, "is not a " + extension + " file");
        }
        try {
            Path found = path.startsWith(PROJECT_PATH)
                    ? under(root, path.substring(PROJECT_PATH.length()))
                    : from.toAbsolutePath().resolveSibling(path);
            if (!(found.normalize().startsWith(root) || found.normalize().startsWith(root.toRealPath()))
                    || !found.toRealPath().startsWith(root.toRealPath())) {
                throw new Unreachable(path, "is outside the project's folder");
            } else if (!Files.isRegularFile(found)) {
                throw new Unreachable(path, "is not a file");
            }
            return found.toRealPath();
        } catch (IOException | InvalidPathException e) {
            throw new Unreachable(
                    path,
                    isMarked
                            ? "is not in the project"
                            : "is not beside the file that names it, and no project.godot is above that");
        }
    }

    /** In a folder that was copied out of its project, a path's first parts may be missing. */
    private Path under(Path folder, String path) {
        String rest = path;
        while (!isMarked && !Files.exists(folder.resolve(rest)) && rest.contains("/")) {
            rest = rest.substring(rest.indexOf('/') + 1);
        }
        return folder.resolve(rest);
    }
}
