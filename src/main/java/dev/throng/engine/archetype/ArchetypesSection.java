package dev.throng.engine.archetype;

import dev.throng.engine.document.Format;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import java.io.IOException;
import java.util.List;

/** The text of the archetypes that a world holds. Their wording is no part of the checksum. */
public final class ArchetypesSection {
    public static final SectionType TYPE = SectionType.original("archetypes");

    private ArchetypesSection() {}

    public static SavedSection save(List<ArchetypeSource> sources) {
        return new SavedSection(
                TYPE,
                out -> out.putList(sources, source -> {
                    out.putText(source.name());
                    out.putLong(source.revision());
                    out.putWord(source.format().name());
                    out.putText(source.text());
                }),
                out -> {});
    }

    public static List<ArchetypeSource> read(Decoder in) throws IOException {
        return in.getList(
                () -> new ArchetypeSource(in.getText(), in.getLong(), Format.valueOf(in.getWord()), in.getText()));
    }
}
