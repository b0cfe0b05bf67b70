package dev.throng.server.web;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Utf8;
import dev.throng.engine.document.Value;
import dev.throng.server.settings.ServerLimits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.HandlerMapping;

/** A request's body, as JSON or YAML text. A handler gets one by taking it as an argument. */
public final class Body {
    /** What curl -d and a browser's fetch send when nobody names a type. */
    private static final Set<String> DEFAULT_TYPES =
            Set.of(MediaType.APPLICATION_FORM_URLENCODED_VALUE, MediaType.TEXT_PLAIN_VALUE);

    private static final Set<String> LEVEL_ROUTES = Set.of("POST /api/v1/worlds", "PUT /api/v1/worlds/{world}/level");
    private static final Pattern NAVMESH = Pattern.compile("navmesh", Pattern.CASE_INSENSITIVE);

    private static final String BYTES = Body.class.getName();

    private final String text;
    private final @Nullable Format declared;
    private final Limits limits;
    private @Nullable Value document;

    private Body(String text, @Nullable Format declared, Limits limits) {
        this.text = text;
        this.declared = declared;
        this.limits = limits;
    }

    static Body of(HttpServletRequest request, ServerLimits limits) {
        Format declared = declaredFormat(request.getContentType());
        return new Body(Utf8.decode(bytesOf(request, limits)), declared, limits.engine());
    }

    /** They stay with the request, because a cluster may need them before the handler does. */
    public static byte[] bytesOf(HttpServletRequest request, ServerLimits limits) {
        if (request.getAttribute(BYTES) instanceof byte[] known) {
            return known;
        }
        boolean mayBeLarger = limits.levelBody().compareTo(limits.body()) > 0 && takesLevel(request);
        int most = (int) Math.min((mayBeLarger ? limits.levelBody() : limits.body()).toBytes(), Integer.MAX_VALUE - 1);
        if (request.getContentLengthLong() > most) {
            throw tooLarge(limits, mayBeLarger);
        }
        byte[] bytes;
        try {
            bytes = request.getInputStream().readNBytes(most + 1);
        } catch (IOException e) {
            throw new Problem(HttpStatus.BAD_REQUEST, "the body broke off before its end");
        }
        if (bytes.length > most || (bytes.length > limits.body().toBytes() && !namesMesh(bytes))) {
            throw tooLarge(limits, mayBeLarger);
        }
        request.setAttribute(BYTES, bytes);
        return bytes;
    }

    static boolean takesLevel(HttpServletRequest request) {
        return LEVEL_ROUTES.contains(
                request.getMethod() + " " + request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
    }

    static boolean namesMesh(byte[] bytes) {
        return NAVMESH.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).find();
    }

    static Problem tooLarge(ServerLimits limits) {
        return tooLarge(limits, false);
    }

    private static Problem tooLarge(ServerLimits limits, boolean mayBeLarger) {
        String forMeshes =
                "; with a 'navmesh' " + Limits.past(limits.levelBody().toBytes(), "bytes", "level-body");
        return new Problem(
                HttpStatus.CONTENT_TOO_LARGE,
                "the body is too large: " + Limits.past(limits.body().toBytes(), "bytes", "body")
                        + (mayBeLarger ? forMeshes : ""));
    }

    /** The text as it came, once it is known to parse. */
    public String wellFormedText() {
        document();
        return text;
    }

    public Format format() {
        return Objects.requireNonNullElse(declared, Format.JSON);
    }

    /** The parsed text. An absent body is an empty map. */
    public Value document() {
        if (document == null) {
            document = text.isBlank() ? new Value.Entries(Place.root(1), Map.of()) : parse();
        }
        return document;
    }

    /** The body as a {@code type}, or an {@link InvalidDocumentException} with all its faults. */
    public <T> T read(Type<T> type) {
        return type.readDocument(document(), limits);
    }

    /** Gives their lines to faults that were found after reading, and so know only their path. */
    public List<Fault> locate(List<Fault> faults) {
        return faults.stream()
                .map(fault -> fault.line() > 0
                        ? fault
                        : new Fault(fault.path(), document().lineOf(fault.path()), fault.message()))
                .toList();
    }

    private Value parse() {
        try {
            return format().parseAsWritten(text, limits);
        } catch (InvalidDocumentException malformed) {
            if (declared != null) {
                throw malformed;
            }
            Fault fault = malformed.faults().get(0);
            String hint = fault.message() + "; if it is YAML, send Content-Type: application/yaml";
            throw new InvalidDocumentException(List.of(new Fault(fault.path(), fault.line(), hint)));
        }
    }

    static @Nullable Format declaredFormat(@Nullable String contentType) {
        String type = contentType == null ? "" : Spelling.keyword(contentType.replaceFirst(";.*", ""));
        if (type.isEmpty() || DEFAULT_TYPES.contains(type)) {
            return null;
        } else if (type.matches("\\w+/(.+\\+)?json")) {
            return Format.JSON;
        } else if (type.matches("\\w+/(.+\\+|x-)?ya?ml")) {
            return Format.YAML;
        }
        throw new Problem(
                HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                "cannot read a body of type " + Spelling.quote(type) + "; send application/json or application/yaml");
    }
}
