package dev.throng.server.archetypes;

import dev.throng.engine.archetype.Archetype;
import java.nio.charset.StandardCharsets;
import org.springframework.util.DigestUtils;

/** An archetype with the number of the library's change that put it, which deletes and restarts never reuse. */
public record Tagged(Archetype archetype, long change) {
    /** The ETag, with its quotes. A fresh store counts from 1 again, so the text is part of it. */
    public String tag() {
        String digest = DigestUtils.md5DigestAsHex(archetype.source().text().getBytes(StandardCharsets.UTF_8));
        return '"' + (change + "-" + digest.substring(0, 16)) + '"';
    }
}
