package dev.throng.importer;

/**
 * Something that an import dropped, or that means something else now.
 *
 * @param path names the task: its nearest named ancestor, its own name and its id in the file
 */
public record Warning(String file, String path, int line, String message) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + path + ": " + message;
    }
}
