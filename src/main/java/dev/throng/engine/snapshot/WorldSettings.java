package dev.throng.engine.snapshot;

import java.io.IOException;

/** What a server keeps beside a world, and an exported file carries. It is no part of the state or of the checksum. */
public record WorldSettings(String description, boolean hotReload) {
    public static final SectionType SECTION = SectionType.optional("settings", 1);

    /** Those of a snapshot without the section. */
    public static final WorldSettings DEFAULT = new WorldSettings("", true);

    public SavedSection save() {
        return new SavedSection(SECTION, out -> {
            out.putText(description);
            out.putByte(hotReload ? 1 : 0);
        });
    }

    public static WorldSettings read(SectionReader sections) throws IOException {
        Decoder in = sections.decoder();
        return sections.enter(SECTION) ? new WorldSettings(in.getText(), in.getByte() != 0) : DEFAULT;
    }
}
