package dev.throng.importer.tiled;

import dev.throng.importer.Warnings;

/** Something in a map that a message can be about. */
record Subject(Element element, String label) implements Warnings.Source {
    @Override
    public String file() {
        return element.file().toString();
    }

    @Override
    public int line() {
        return element.line();
    }
}
