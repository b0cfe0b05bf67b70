package dev.throng.server.scratch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/**
 * A temporary folder that closing deletes. Its process holds a file lock in it, so the next one that is made can tell
 * the folders of killed processes, and deletes them.
 */
public final class ScratchFolder implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ScratchFolder.class);
    private static final String PREFIX = "throng-scratch-";
    private static final String LOCK = "lock";
    private static final String FILES = "files";

    /** A process loses its lock on a file when it closes any channel to it, so it must not try its own. */
    private static final Set<Path> OPEN = new HashSet<>();

    private final Path root;
    private final FileChannel lock;

    private ScratchFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    public static Path systemFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    public static ScratchFolder in(Path parent) throws IOException {
        synchronized (OPEN) {
            Path root = Files.createTempDirectory(parent.toRealPath(), PREFIX);
            FileChannel lock =
                    FileChannel.open(root.resolve(LOCK), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock.lock();
            lock.write(ByteBuffer.allocate(1)); // an empty file's process has yet to lock it
            Files.createDirectory(root.resolve(FILES));
            OPEN.add(root);
            try (DirectoryStream<Path> all = Files.newDirectoryStream(parent.toRealPath(), PREFIX + "*")) {
                all.forEach(other -> deleteIfAbandoned(other, root));
            } catch (AccessDeniedException e) {
                log.debug("{} may be written but not listed", parent, e);
            }
            return new ScratchFolder(root, lock);
        }
    }

    private static void deleteIfAbandoned(Path other, Path own) {
        try {
            if (OPEN.contains(other)
                    || !Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                    || !Files.getOwner(other).equals(Files.getOwner(own))) {
                return;
            }
            try (FileChannel theirs = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
                if (theirs.size() == 0 || theirs.tryLock() == null) {
                    return;
                }
            }
            delete(other);
        } catch (IOException e) {
            log.debug("{} stays", other, e);
        }
    }

    /** The lock goes last. Windows cannot delete a library that is loaded, and a later process then tries again. */
    private static void delete(Path root) throws IOException {
        FileSystemUtils.deleteRecursively(root.resolve(FILES));
        FileSystemUtils.deleteRecursively(root);
    }

    public Path path() {
        return root.resolve(FILES);
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            try {
                lock.close();
                delete(root);
            } catch (IOException e) {
                log.debug("{} stays", root, e);
            }
            OPEN.remove(root);
        }
    }
}
