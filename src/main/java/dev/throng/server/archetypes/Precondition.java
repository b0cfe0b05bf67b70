package dev.throng.server.archetypes;

import dev.throng.engine.document.Spelling;
import dev.throng.server.error.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;
import org.springframework.http.HttpHeaders;

/** What an edit expects to find, as RFC 9110 defines it. An empty list expects nothing. */
public record Precondition(List<ETag> ifMatch, List<ETag> ifNoneMatch) {

    /** From the lines of the two headers. */
    public static Precondition of(List<String> ifMatch, List<String> ifNoneMatch) {
        return new Precondition(tags(HttpHeaders.IF_MATCH, ifMatch), tags(HttpHeaders.IF_NONE_MATCH, ifNoneMatch));
    }

    private static List<ETag> tags(String header, List<String> lines) {
        String value = String.join(",", lines);
        List<ETag> tags = ETag.parse(value);
        if (tags.isEmpty() && !lines.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    header + " must be * or an ETag with its double quotes, but is " + Spelling.quote(value));
        }
        return tags;
    }

    /** Throws a {@link Refusal} unless it holds. {@code present} is null if there is no such archetype. */
    void check(String name, @Nullable Tagged present) {
        String subject = "archetype " + Spelling.quote(name);
        if (present == null) {
            if (!ifMatch.isEmpty()) {
                throw failed(subject + " does not exist, so If-Match cannot hold");
            }
            return;
        }
        ETag tag = ETag.create(present.tag());
        String now = "at revision " + present.archetype().source().revision();
        if (!ifMatch.isEmpty() && !matches(ifMatch, tag, true)) {
            throw failed(
                    ifMatch.stream().allMatch(ETag::weak)
                            ? "If-Match never holds for a weak tag; send the ETag without W/"
                            : subject + " has changed, and is " + now + "; read it again, and redo the edit");
        }
        if (matches(ifNoneMatch, tag, false)) {
            throw failed(subject + " already exists " + now + ", so If-None-Match does not hold");
        }
    }

    private static boolean matches(List<ETag> wanted, ETag tag, boolean strong) {
        return wanted.stream().anyMatch(each -> each.isWildcard() || each.compare(tag, strong));
    }

    private static Refusal failed(String message) {
        return new Refusal(Refusal.Kind.PRECONDITION_FAILED, message);
    }
}
